//! Text commands, in servers, threads and direct messages.

use std::sync::Arc;

use anyhow::anyhow;
use async_trait::async_trait;
use serenity::all::{
    CreateMessage, Mentionable, Message, MessageReference, Nonce, Permissions, UserId,
};
use tracing::warn;

use super::api::{self, Api};
use super::markup::render;
use super::rest::{describe, retrying, status};
use crate::identity::Person;
use crate::reply::Reply;
use crate::request::{Capabilities, FormerIds, Input, Request, Venue};

struct MessageVenue {
    api: Api,
    message: Message,
}

/// `ours` are the mentions that mean the bot.
pub fn request(api: Api, ours: &[String], message: Message) -> Request {
    let person = api::person(
        &message.author,
        message.member.as_ref().and_then(|member| member.nick.as_deref()),
    );
    let after_mention =
        ours.iter().find_map(|mention| message.content.trim_start().strip_prefix(mention));
    let mut text = after_mention
        .map_or(&*message.content, |rest| rest.trim_start_matches([':', ',']))
        .to_owned();
    for user in &message.mentions {
        text = mentions(user.id)
            .iter()
            .fold(text, |text, mention| text.replace(mention, &handle(&user.name)));
    }
    // A picture or a sticker in a direct message has no text, and asks for nothing.
    let addressed =
        after_mention.is_some() || (message.guild_id.is_none() && !text.trim().is_empty());
    Request {
        channel: api::channel(message.channel_id),
        community: api::community(message.guild_id, &person),
        former: FormerIds::default(),
        person,
        input: Input::Message { text, addressed },
        from_bot: message.author.bot || message.webhook_id.is_some(),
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

impl MessageVenue {
    /// The nonce makes Discord drop a second copy, if a try that seemed to fail did arrive.
    async fn post(&self, message: CreateMessage) -> serenity::Result<Message> {
        let message = message.nonce(Nonce::String(self.message.id.to_string())).enforce_nonce(true);
        retrying(|| self.message.channel_id.send_message(&self.api.http, message.clone())).await
    }
}

#[async_trait]
impl Venue for MessageVenue {
    /// Replying and attaching each need a permission, so a refused message goes again without them.
    async fn send(&self, reply: Reply) {
        let mut reference = MessageReference::from(&self.message);
        reference.fail_if_not_exists = Some(false);
        let mut sent =
            self.post(api::new_message(render(&reply)).reference_message(reference)).await;
        let is_refused = |sent: &serenity::Result<Message>| {
            sent.as_ref().is_err_and(|error| matches!(status(error), Some(400 | 403)))
        };
        if is_refused(&sent) {
            let rendered = render(&reply);
            let has_files = !rendered.files.is_empty();
            sent = self.post(api::new_message(rendered)).await;
            if has_files && is_refused(&sent) {
                sent = self.post(api::new_message(render(&reply.without_file())).files([])).await;
            }
        }
        if let Err(error) = sent {
            warn!(channel = %self.message.channel_id, error = describe(&error), "cannot send a reply");
        }
    }

    async fn whisper(&self, to: &Person, reply: Reply) -> bool {
        self.api.direct_message(to, &reply).await
    }

    async fn is_manager(&self) -> anyhow::Result<bool> {
        let (http, author) = (&self.api.http, self.message.author.id);
        let Some(guild) = self.message.guild_id else {
            return Ok(true);
        };
        if self.message.webhook_id.is_some() {
            return Ok(false);
        }
        let failed = |error| anyhow!(describe(&error));
        let roles = match &self.message.member {
            Some(member) => member.roles.clone(),
            None => retrying(|| http.get_member(guild, author)).await.map_err(failed)?.roles,
        };
        let server = retrying(|| http.get_guild(guild)).await.map_err(failed)?;
        let mut held = roles
            .into_iter()
            .chain([guild.everyone_role()])
            .filter_map(|role| server.roles.get(&role));
        Ok(server.owner_id == author || held.any(|role| manages(role.permissions)))
    }

    async fn find_person(&self, name: &str) -> Option<Person> {
        let user = self
            .message
            .mentions
            .iter()
            .find(|user| !user.bot && handle(&user.name)[1..].eq_ignore_ascii_case(name))?;
        Some(api::person(user, None))
    }

    async fn attachment(&self) -> anyhow::Result<Option<Vec<u8>>> {
        self.api.download(self.message.attachments.first()).await
    }

    fn capabilities(&self) -> Capabilities {
        api::CAPABILITIES
    }

    fn channel_name(&self) -> String {
        self.message.channel_id.mention().to_string()
    }
}

pub fn manages(permissions: Permissions) -> bool {
    permissions.manage_guild() || permissions.administrator()
}
