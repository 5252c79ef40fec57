//! Text commands, in servers, threads and direct messages.

use std::sync::Arc;

use async_trait::async_trait;
use dicebot_chat::identity::{Id, Person, Role};
use dicebot_chat::reply::Reply;
use dicebot_chat::request::{Attached, Capabilities, FormerIds, Input, Request, Venue};
use serenity::all::{Mentionable, Permissions, UserId};

use super::api::{self, Api};
use super::model::Message;
use super::route::Route;
use super::tracker::{self, Posted};
use super::{ids, json, place};

struct MessageVenue {
    api: Api,
    message: Message,
}

pub fn sender(message: &Message) -> Person {
    let nick = message.member.as_ref().and_then(|member| member.nick.as_deref());
    match message.webhook_id {
        Some(webhook) => ids::webhook_person(webhook, &message.author.username),
        None => ids::person(&message.author, nick),
    }
}

/// Turns a message into a request. `ours` are the mentions that mean the bot.
pub fn request(api: Api, ours: &[String], message: Message) -> Request {
    let person = sender(&message);
    // A database may hold data under the webhook's own id. No migration can tell whose it is, so it
    // applies to all who speak through that webhook.
    let former = message.webhook_id.map(|_| ids::person(&message.author, None).id);
    let after_mention =
        ours.iter().find_map(|mention| message.content.trim_start().strip_prefix(mention));
    let mut text = after_mention
        .map_or(&*message.content, |rest| rest.trim_start_matches([':', ',']))
        .to_owned();
    for user in &message.mentions {
        text = mentions(user.id)
            .iter()
            .fold(text, |text, mention| text.replace(mention, &handle(&user.username)));
    }
    let is_in_prose =
        text.contains("[[") && ours.iter().any(|mention| message.content.contains(mention));
    // A picture or a sticker in a direct message has no text, and asks for nothing.
    let addressed = after_mention.is_some()
        || is_in_prose
        || (message.guild_id.is_none() && !text.trim().is_empty());
    Request {
        channel: ids::channel(message.channel_id),
        community: ids::community(message.guild_id, &person),
        former: FormerIds { person: former, community: None },
        person,
        input: Input::Message { text, addressed },
        from_bot: message.author.bot || message.webhook_id.is_some(),
        locale: None,
        venue: Arc::new(MessageVenue { api, message }),
    }
}

pub fn mentions(user: UserId) -> [String; 2] {
    [format!("<@{user}>"), format!("<@!{user}>")]
}

/// A mention as commands see it: one word.
fn handle(username: &str) -> String {
    format!("@{}", username.replace(' ', "_"))
}

#[async_trait]
impl Venue for MessageVenue {
    async fn send(&self, reply: Reply) {
        let channel = self.message.channel_id;
        let tracked = reply.tracker.is_some().then(|| reply.clone());
        let sent = self.api.post(channel, &reply.with_tracker(), Some(self.message.id)).await;
        if let Some(reply) = tracked {
            let id = sent.and_then(|body| json::message_id(&body));
            let posted = id.map(|id| Posted { id, route: Route::Message(channel, id) });
            tracker::follow(&self.api, channel, reply, posted, None);
        }
    }

    async fn whisper(&self, to: &Person, reply: Reply) -> bool {
        self.api.direct_message(to, &reply).await
    }

    fn is_stranger(&self, person: &Person) -> bool {
        self.api.is_stranger(person)
    }

    async fn is_manager(&self) -> anyhow::Result<bool> {
        let author = self.message.author.id;
        let Some(guild) = self.message.guild_id else {
            return Ok(true);
        };
        if self.message.webhook_id.is_some() {
            return Ok(false);
        }
        let roles = match &self.message.member {
            Some(member) => member.roles.clone(),
            None => self.api.member(guild, author).await?.roles,
        };
        let server = self.api.server(guild).await?;
        let mut held = server
            .roles
            .iter()
            .filter(|role| role.id == ids::everyone(guild) || roles.contains(&role.id));
        Ok(server.owner_id == author || held.any(|role| manages(role.permissions)))
    }

    async fn find_person(&self, name: &str) -> Option<Person> {
        let user = self
            .message
            .mentions
            .iter()
            .find(|user| !user.bot && handle(&user.username)[1..].eq_ignore_ascii_case(name))?;
        Some(ids::person(user, user.member.as_ref().and_then(|member| member.nick.as_deref())))
    }

    async fn find_role(&self, word: &str) -> Option<Role> {
        self.api.role(self.message.guild_id, word).await
    }

    fn roles(&self) -> Vec<String> {
        self.message
            .member
            .iter()
            .flat_map(|member| &member.roles)
            .map(ToString::to_string)
            .collect()
    }

    async fn locate(&self, person: &Person, role: Option<&Role>) -> Option<Person> {
        self.api.has_role(self.message.guild_id, person, role).await.then(|| person.clone())
    }

    async fn parent_channel(&self) -> anyhow::Result<Option<Id>> {
        let Message { guild_id, channel_id, channel_type, .. } = self.message;
        if guild_id.is_none() || !channel_type.is_none_or(place::is_thread) {
            return Ok(None);
        }
        Ok(self.api.parent(channel_id).await?.map(ids::channel))
    }

    async fn attachment(&self) -> anyhow::Result<Option<Attached>> {
        self.api.download(self.message.attachments.first()).await
    }

    fn capabilities(&self) -> Capabilities {
        api::CAPABILITIES
    }

    fn find_channel(&self, word: &str) -> Option<Id> {
        ids::mentioned_channel(word)
    }

    fn channel_name(&self) -> String {
        self.message.channel_id.mention().to_string()
    }
}

pub fn manages(permissions: Permissions) -> bool {
    permissions.manage_guild() || permissions.administrator()
}
