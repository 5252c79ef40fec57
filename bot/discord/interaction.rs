//! Slash commands, buttons and autocomplete, each answered or deferred within Discord's three seconds.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use reqwest::Method;
use serde::Serialize;
use serde_json::json;
use serenity::all::{
    ChannelId, ChannelType, CreateAutocompleteResponse, CreateInteractionResponse as Response,
    CreateInteractionResponseMessage, GuildId, InteractionContext, InteractionType, Mentionable,
    MessageId, Permissions, RoleId,
};
use tokio::sync::Mutex;
use tokio::time::timeout;
use tracing::warn;

use super::api::{self, Api};
use super::error::{Error, Refusal};
use super::markup::{Rendered, render, render_without_files};
use super::message::manages;
use super::model::{Interaction, Resolved};
use super::rest::Call;
use super::route::{Route, Token};
use super::{components, ids, message_menu, slash, tracker};
use crate::framework::Suggestion;
use crate::identity::{Id, Person, Role};
use crate::monitor::metrics;
use crate::reply::{Audience, Reply};
use crate::request::{Capabilities, FormerIds, Input, Request, Venue};
use crate::router::Router;

/// Half of the three seconds; the rest is for the network.
const DEFER_AFTER: Duration = Duration::from_millis(1_500);

const NEW_MESSAGE: u8 = 4;
const UPDATE_MESSAGE: u8 = 7;
const ALREADY_ACKNOWLEDGED: u32 = 40060;

struct InteractionVenue {
    api: Api,
    token: Token,
    asker: Id,
    channel: ChannelId,
    guild: Option<GuildId>,
    roles: Vec<RoleId>,
    /// The one whose button was pressed.
    message: Option<MessageId>,
    is_manager: bool,
    is_button: bool,
    may_attach: bool,
    resolved: Resolved,
    stage: Mutex<Stage>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Fresh,
    /// A public "thinking…" waits to be replaced.
    Thinking,
    Answered,
}

/// Which message shows a reply.
enum Delivered {
    Original,
    FollowUp(Option<MessageId>),
}

pub fn answer(router: &Arc<Router>, api: Api, interaction: Interaction) {
    let Interaction { data, mut member, guild_id: guild, channel: place, .. } = interaction;
    let input = match interaction.kind {
        InteractionType::Command | InteractionType::Autocomplete => {
            message_menu::input(&data, router.commands).unwrap_or_else(|| slash::input(&data))
        }
        InteractionType::Component => Input::Button(components::command(&data)),
        _ => return,
    };
    let user = member.as_mut().and_then(|member| member.user.take()).or(interaction.user);
    let channel = interaction.channel_id.or(place.as_ref().map(|place| place.id));
    let Some((user, channel)) = user.zip(channel) else {
        warn!("an interaction from Discord names no user or no channel");
        return metrics::unreadable();
    };
    let token = Token {
        application: interaction.application_id,
        interaction: interaction.id,
        secret: interaction.token.into(),
    };
    let may_attach = interaction.app_permissions.is_none_or(Permissions::attach_files);
    let message = interaction.message.map(|message| message.id);
    let focused = (interaction.kind == InteractionType::Autocomplete)
        .then(|| slash::focused(&data).unwrap_or_default());
    let is_group = interaction.context == Some(InteractionContext::PrivateChannel)
        || place.is_some_and(|place| place.kind == Some(ChannelType::GroupDm));
    let person = ids::person(&user, member.as_ref().and_then(|member| member.nick.as_deref()));
    let venue = Arc::new(InteractionVenue {
        api,
        token,
        asker: person.id.clone(),
        channel,
        guild,
        roles: member.as_ref().map(|member| member.roles.clone()).unwrap_or_default(),
        message,
        is_manager: guild.is_none()
            || member.and_then(|member| member.permissions).is_some_and(manages),
        is_button: matches!(input, Input::Button(_)),
        may_attach,
        resolved: data.resolved,
        stage: Mutex::new(Stage::Fresh),
    });
    let (community, former) = match ids::community(guild, &person) {
        own if is_group => (ids::group(channel), Some(own)),
        community => (community, None),
    };
    let request = Request {
        person,
        channel: ids::channel(channel),
        community,
        former: FormerIds { person: None, community: former },
        input,
        from_bot: false,
        venue: Arc::clone(&venue) as _,
    };
    if let Some(focused) = focused {
        let router = Arc::clone(router);
        tokio::spawn(async move {
            let found = timeout(DEFER_AFTER, router.complete(&request, &focused)).await;
            venue.suggest(found.unwrap_or_default()).await;
        });
    } else {
        let answered = timeout(DEFER_AFTER, router.accept(request));
        tokio::spawn(async move {
            if answered.await.is_err()
                && let Err(error) = venue.defer().await
            {
                warn!(%error, "cannot defer an interaction");
            }
        });
    }
}

impl InteractionVenue {
    async fn suggest(&self, suggestions: Vec<Suggestion>) {
        let response =
            CreateAutocompleteResponse::new().set_choices(components::suggested(suggestions));
        // A second try would come after the next keystroke.
        let call = self.response(Response::Autocomplete(response));
        if let Err(error) = self.api.rest.send_once(&call).await {
            warn!(%error, "cannot send suggestions");
        }
    }

    fn response(&self, body: impl Serialize) -> Call {
        Call::new(Method::POST, Route::Callback(self.token.clone()), body)
    }

    async fn respond(&self, response: Call) -> Result<(), Error> {
        match self.api.rest.send(response).await {
            // A try that seemed to fail did arrive.
            Ok(_) | Err(Error::Refused(Refusal { code: ALREADY_ACKNOWLEDGED, .. })) => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// The message of the first response, or that of the button if the response was an update.
    fn original(&self) -> Route {
        Route::Original(self.token.clone())
    }

    async fn edit(&self, message: Rendered) -> Result<(), Error> {
        let call = Call::new(Method::PATCH, self.original(), message.json(false));
        self.api.rest.send(call.with_files(message.files)).await.map(drop)
    }

    async fn follow_up(&self, message: Rendered, is_private: bool) -> Result<Delivered, Error> {
        let route = Route::FollowUps(self.token.clone());
        let call = Call::new(Method::POST, route, message.json(is_private));
        let sent = self.api.rest.send(call.with_files(message.files)).await?;
        Ok(Delivered::FollowUp(tracker::message_id(&sent)))
    }

    async fn defer(&self) -> Result<(), Error> {
        let mut stage = self.stage.lock().await;
        if *stage == Stage::Fresh {
            let (response, next) = match self.is_button {
                true => (Response::Acknowledge, Stage::Answered),
                false => {
                    (Response::Defer(CreateInteractionResponseMessage::new()), Stage::Thinking)
                }
            };
            self.respond(self.response(response)).await?;
            *stage = next;
        }
        Ok(())
    }

    async fn deliver_as(&self, reply: &Reply, rendered: Rendered) -> Result<Delivered, Error> {
        let mut stage = self.stage.lock().await;
        let is_update = reply.is_update && self.is_button;
        match *stage {
            Stage::Fresh => {
                let body = match is_update {
                    true => json!({"type": UPDATE_MESSAGE, "data": rendered.json(false)}),
                    false => {
                        json!({"type": NEW_MESSAGE, "data": rendered.json(reply.is_for_asker())})
                    }
                };
                self.respond(self.response(body).with_files(rendered.files)).await?;
            }
            // A follow-up would take the place of the public "thinking…", and be public too.
            Stage::Thinking if reply.is_for_asker() => {
                self.edit(render(&Reply::new("Answered in private."))).await?;
                *stage = Stage::Answered;
                return self.follow_up(rendered, true).await;
            }
            Stage::Thinking => self.edit(rendered).await?,
            Stage::Answered if is_update => self.edit(rendered).await?,
            Stage::Answered => return self.follow_up(rendered, reply.is_for_asker()).await,
        }
        *stage = Stage::Answered;
        Ok(Delivered::Original)
    }

    /// Without its files, if Discord refuses those. A failure is logged.
    async fn deliver(&self, reply: &Reply) -> Option<Delivered> {
        let rendered = render(reply);
        let has_files = !rendered.files.is_empty();
        let delivered = match self.deliver_as(reply, rendered).await {
            Err(Error::Refused(refusal)) if has_files && refusal.may_be_of_a_part() => {
                self.deliver_as(reply, render_without_files(reply)).await
            }
            delivered => delivered,
        };
        delivered.inspect_err(|error| warn!(%error, "cannot answer an interaction")).ok()
    }

    async fn send_with_tracker(&self, reply: Reply) {
        let moves = reply.tracker.as_ref().is_some_and(|it| it.moves_here) && !reply.is_for_asker();
        let is_update = reply.is_update && self.is_button;
        let delivered = self.deliver(&reply.clone().with_tracker()).await;
        let message = match delivered.filter(|_| moves) {
            None => None,
            Some(Delivered::FollowUp(message)) => message,
            Some(Delivered::Original) if is_update => self.message,
            Some(Delivered::Original) => {
                let fetched = self.api.rest.send(Call::get(self.original())).await;
                fetched.ok().and_then(|body| tracker::message_id(&body))
            }
        };
        // An edit pings nobody.
        if is_update && reply.called.as_ref().is_some_and(|called| called.id != self.asker) {
            self.deliver(&Reply { is_update: false, ..reply.clone() }).await;
        }
        tracker::follow(&self.api, self.channel, reply, message);
    }
}

#[async_trait]
impl Venue for InteractionVenue {
    async fn send(&self, reply: Reply) {
        match reply.tracker {
            Some(_) => self.send_with_tracker(reply).await,
            None => _ = self.deliver(&reply).await,
        }
    }

    async fn whisper(&self, to: &Person, reply: Reply) -> bool {
        if to.id == self.asker {
            self.deliver(&reply.shown_to(Audience::Private)).await.is_some()
        } else {
            self.api.direct_message(to, &reply).await
        }
    }

    async fn is_manager(&self) -> anyhow::Result<bool> {
        Ok(self.is_manager)
    }

    async fn find_person(&self, name: &str) -> Option<Person> {
        // In a text parameter, it stands as in a message.
        let name = name.trim_matches(['<', '@', '!', '>']);
        let user =
            self.resolved.users.values().find(|user| !user.bot && user.id.to_string() == name)?;
        Some(ids::person(
            user,
            self.resolved.members.get(&user.id).and_then(|member| member.nick.as_deref()),
        ))
    }

    async fn find_role(&self, word: &str) -> Option<Role> {
        self.api.role(self.guild, word).await
    }

    fn roles(&self) -> Vec<String> {
        self.roles.iter().map(ToString::to_string).collect()
    }

    async fn locate(&self, person: &Person, role: Option<&Role>) -> Option<Person> {
        self.api.has_role(self.guild, person, role).await.then(|| person.clone())
    }

    async fn attachment(&self) -> anyhow::Result<Option<Vec<u8>>> {
        self.api.download(self.resolved.attachments.values().next()).await
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities { images: self.may_attach, ..api::CAPABILITIES }
    }

    fn channel_name(&self) -> String {
        self.channel.mention().to_string()
    }
}
