//! Slash commands, buttons and autocomplete, each answered or deferred within Discord's three seconds.
//!
//! Discord tells someone whose interaction expires that it failed, and they try again. So a command
//! runs only if its reply can be shown: in the channel if need be, or else after Discord has
//! accepted a deferral.

use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

use async_trait::async_trait;
use dicebot_app::monitor::metrics;
use dicebot_chat::identity::{Id, Person, Role};
use dicebot_chat::reply::{Audience, Reply};
use dicebot_chat::request::{Attached, Capabilities, FormerIds, Input, Request, Venue};
use dicebot_framework::router::Router;
use dicebot_locales::{Language, text};
use serenity::all::{
    ChannelId, GuildId, InteractionId, InteractionType, Mentionable, Permissions, RoleId,
};
use tokio::time::timeout;
use tracing::{info, warn};

use super::api::{self, Api};
use super::message::manages;
use super::model::{Channel, Interaction, Resolved};
use super::response::{Responder, Sent, Trigger};
use super::rest::ApiCall;
use super::route::{Route, Token};
use super::tracker::{self, Posted};
use super::{components, ids, json, message_menu, paste_box, slash};

/// An interaction is deferred after half of its three seconds, as the network needs the rest.
const DEFER_AFTER: Duration = Duration::from_millis(1_500);
/// An interaction that took longer to reach us has no time to spare before its deferral.
const LATE_AFTER: Duration = Duration::from_secs(1);
/// An id's upper bits count the milliseconds since this Unix time, the start of 2015.
const ID_EPOCH_MS: u64 = 1_420_070_400_000;

struct InteractionVenue {
    api: Api,
    responder: Responder,
    asker: Person,
    channel: ChannelId,
    /// What the interaction says of its channel.
    place: Option<Channel>,
    guild: Option<GuildId>,
    roles: Vec<RoleId>,
    is_manager: bool,
    may_attach: bool,
    may_post: bool,
    resolved: Resolved,
}

/// Runs an interaction and answers it. `is_replayed` says that it came while the gateway was
/// disconnected.
pub fn answer(router: &Arc<Router>, api: Api, interaction: Interaction, is_replayed: bool) {
    let (is_group, may_post) = (interaction.is_in_group(), interaction.bot_may_post());
    let locales = [&interaction.locale, &interaction.guild_locale].into_iter().flatten();
    let locale = locales.filter_map(|code| Language::of_code(code)).next();
    let Interaction { data, mut member, guild_id: guild, channel: place, .. } = interaction;
    let data =
        if interaction.kind == InteractionType::Modal { paste_box::submitted(data) } else { data };
    // A form cannot be deferred while the database is asked, so a stored choice of language does not count for it.
    let form = (router.app.language.or(locale).unwrap_or_default())
        .scope(|| paste_box::for_command(&data, router.commands))
        .filter(|_| interaction.kind == InteractionType::Command);
    let (input, trigger) = match interaction.kind {
        InteractionType::Command | InteractionType::Autocomplete | InteractionType::Modal => {
            let input =
                message_menu::input(&data, router.commands).unwrap_or_else(|| slash::input(&data));
            (input, Trigger::Command { is_private: slash::is_private(&data, router.commands) })
        }
        InteractionType::Component => {
            let message = interaction.message.map(|message| message.id);
            (Input::Button(components::command(&data)), Trigger::Control(message))
        }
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
    let focused = (interaction.kind == InteractionType::Autocomplete)
        .then(|| slash::focused(&data).unwrap_or_default());
    let person = ids::person(&user, member.as_ref().and_then(|member| member.nick.as_deref()));
    let venue = Arc::new(InteractionVenue {
        responder: Responder::new(Arc::clone(&api.rest), token, trigger),
        api,
        asker: person.clone(),
        channel,
        place,
        guild,
        roles: member.as_ref().map(|member| member.roles.clone()).unwrap_or_default(),
        is_manager: guild.is_none()
            || member.and_then(|member| member.permissions).is_some_and(manages),
        may_attach: interaction.app_permissions.is_none_or(Permissions::attach_files),
        may_post,
        resolved: data.resolved,
    });
    if let Some(form) = form {
        return drop(tokio::spawn(async move { venue.responder.open_form(form).await }));
    }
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
        locale,
        venue: Arc::clone(&venue) as _,
    };
    let Some(focused) = focused else {
        return run(router, venue, request, is_replayed || age(interaction.id) > LATE_AFTER);
    };
    let router = Arc::clone(router);
    tokio::spawn(async move {
        let found = timeout(DEFER_AFTER, router.complete(&request, &focused)).await;
        venue.responder.suggest(found.unwrap_or_default()).await;
    });
}

/// The time since Discord made an interaction, by the host's clock.
fn age(id: InteractionId) -> Duration {
    let made = UNIX_EPOCH + Duration::from_millis(ID_EPOCH_MS + (id.get() >> 22));
    made.elapsed().unwrap_or_default()
}

/// Queues a request, which is dropped at its turn if its interaction has expired.
fn run(router: &Arc<Router>, venue: Arc<InteractionVenue>, request: Request, is_late: bool) {
    let (person, channel) = (request.person.id.clone(), request.channel.clone());
    let queued = Arc::clone(&venue);
    let admission = async move {
        if is_late || !queued.can_fall_back() {
            queued.responder.defer().await;
        }
        if queued.responder.is_lost().await {
            info!("an interaction that cannot be answered is not run");
            return None;
        }
        Some(request)
    };
    let patience = if is_late { Duration::ZERO } else { DEFER_AFTER };
    let answered = timeout(patience, router.accept_pending(&person, &channel, admission));
    tokio::spawn(async move {
        if answered.await.is_err() {
            venue.responder.defer().await;
        }
    });
}

impl InteractionVenue {
    /// Whether the channel is likely to take a reply that the interaction does not.
    fn can_fall_back(&self) -> bool {
        self.may_post && !self.api.rest.is_failing() && !self.api.poster.is_refused(self.channel)
    }

    /// Shows a reply by the interaction or else in the channel, and gives its message. A reply that
    /// cannot go there is sent to the asker.
    async fn deliver(&self, reply: &Reply) -> Option<Sent> {
        let error = match self.responder.send(reply).await {
            Ok(sent) => return Some(sent),
            Err(error) => error,
        };
        warn!(%error, "cannot answer an interaction");
        let is_public = !reply.is_for_asker();
        // A second copy in the channel would look like a second roll.
        if is_public
            && !error.may_have_arrived()
            && let Some(sent) = self.post(reply).await
        {
            return Some(sent);
        }
        if (is_public && error.may_have_arrived())
            || !self.api.direct_message(&self.asker, reply).await
        {
            self.warn_of_lost_reply().await;
        }
        None
    }

    async fn post(&self, reply: &Reply) -> Option<Sent> {
        if !self.may_post {
            return None;
        }
        let body = self.api.post(self.channel, reply, None).await?;
        Some(Sent { id: json::message_id(&body), route: None, is_edit: false })
    }

    async fn warn_of_lost_reply(&self) {
        let warning = Reply::new(text!("discord-my-answer-may-not", name = self.asker.name));
        let warning = warning.shown_to(Audience::Quiet);
        if self.responder.send(&warning).await.is_err() {
            self.post(&warning).await;
        }
    }

    async fn send_with_tracker(&self, reply: Reply) {
        let moves = reply.tracker.as_ref().is_some_and(|tracker| tracker.moves_here)
            && !reply.is_for_asker();
        let sent = self.deliver(&reply.clone().with_tracker()).await;
        let calls_another = reply.called.as_ref().is_some_and(|called| called.id != self.asker.id);
        // An edit pings nobody.
        if calls_another && sent.as_ref().is_some_and(|sent| sent.is_edit) {
            self.deliver(&Reply { is_update: false, ..reply.clone() }).await;
        }
        let posted = match sent.filter(|_| moves) {
            Some(sent) => self.posted(sent).await,
            None => None,
        };
        let token = (!self.may_post).then(|| self.responder.token.clone());
        tracker::follow(&self.api, self.channel, reply, posted, token);
    }

    /// Works out how to edit a message later. The channel's route is preferred, as it never
    /// expires.
    async fn posted(&self, sent: Sent) -> Option<Posted> {
        let id = match sent.id {
            Some(id) => id,
            None => json::message_id(
                &self.api.rest.send(ApiCall::get(sent.route.clone()?)).await.ok()?,
            )?,
        };
        let route = if self.may_post { Route::Message(self.channel, id) } else { sent.route? };
        Some(Posted { id, route })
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
        let reply = reply.shown_to(Audience::Private);
        if to.id == self.asker.id {
            match self.responder.send(&reply).await {
                Ok(_) => return true,
                Err(error) => warn!(%error, "cannot answer an interaction"),
            }
        }
        self.api.direct_message(to, &reply).await
    }

    fn is_stranger(&self, person: &Person) -> bool {
        self.api.is_stranger(person)
    }

    async fn is_manager(&self) -> anyhow::Result<bool> {
        Ok(self.is_manager)
    }

    async fn find_person(&self, name: &str) -> Option<Person> {
        // In a text parameter, a person is written as in a message: `<@1>`.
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

    async fn parent_channel(&self) -> anyhow::Result<Option<Id>> {
        let parent = match &self.place {
            Some(place) if place.kind.is_some() => self.api.note_parent(place),
            _ if self.guild.is_some() && self.may_post => self.api.parent(self.channel).await?,
            _ => None,
        };
        Ok(parent.map(ids::channel))
    }

    async fn attachment(&self) -> anyhow::Result<Option<Attached>> {
        self.api.download(self.resolved.attachments.values().next()).await
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities { images: self.may_attach, ..api::CAPABILITIES }
    }

    fn find_channel(&self, word: &str) -> Option<Id> {
        ids::mentioned_channel(word)
    }

    fn channel_name(&self) -> String {
        self.channel.mention().to_string()
    }
}
