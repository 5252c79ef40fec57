//! What messages and interactions share: who and where in our terms, private messages, attachments.

use std::sync::Arc;

use anyhow::{anyhow, ensure};
use serenity::all::{
    Attachment, ChannelId, CreateMessage, GuildId, Http, MessageFlags, User, UserId,
};
use tracing::debug;

use super::markup::{Rendered, render};
use super::rest::{describe, retrying};
use crate::identity::{Id, Person};
use crate::reply::Reply;
use crate::request::{Capabilities, MOST_FILE_BYTES};

/// The lines are those that fit in a message, and on a phone's screen.
pub const CAPABILITIES: Capabilities = Capabilities { lines: 14, images: true, buttons: true };

#[derive(Clone)]
pub struct Api {
    pub http: Arc<Http>,
    /// For attachments, which serenity would fetch with no time-out or size limit.
    pub web: reqwest::Client,
}

pub fn person(user: &User, nick: Option<&str>) -> Person {
    let name = nick.unwrap_or_else(|| user.display_name()).to_owned();
    Person { id: Id::new(format!("discord:user:{}", user.id)), name, address: user.id.to_string() }
}

pub fn channel(id: ChannelId) -> Id {
    Id::new(format!("discord:channel:{id}"))
}

pub fn community(guild: Option<GuildId>, person: &Person) -> Id {
    guild.map_or_else(
        || person.id.direct_messages(),
        |guild| Id::new(format!("discord:server:{guild}")),
    )
}

/// A chat among people that the bot is not in, where someone has brought its commands along.
pub fn group(channel: ChannelId) -> Id {
    Id::new(format!("discord:group:{channel}"))
}

/// Links in users' text get no previews.
pub fn new_message(rendered: Rendered) -> CreateMessage {
    let Rendered { content, components, files, mentions } = rendered;
    CreateMessage::new()
        .content(content)
        .components(components)
        .files(files)
        .allowed_mentions(mentions)
        .flags(MessageFlags::SUPPRESS_EMBEDS)
}

impl Api {
    pub async fn direct_message(&self, to: &Person, reply: &Reply) -> bool {
        let Ok(user) = to.address.parse::<UserId>() else {
            return false;
        };
        let message = new_message(render(reply));
        let sent = retrying(|| user.direct_message(&self.http, message.clone())).await;
        sent.inspect_err(|error| debug!(error = describe(error), "cannot send a direct message"))
            .is_ok()
    }

    pub async fn download(
        &self,
        attachment: Option<&Attachment>,
    ) -> anyhow::Result<Option<Vec<u8>>> {
        let Some(attachment) = attachment else {
            return Ok(None);
        };
        let failed = |_| anyhow!("I could not fetch the attachment; try again");
        let mut response = self
            .web
            .get(&attachment.url)
            .send()
            .await
            .and_then(reqwest::Response::error_for_status)
            .map_err(failed)?;
        let mut content = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(failed)? {
            content.extend_from_slice(&chunk);
            ensure!(
                content.len() <= MOST_FILE_BYTES,
                "the file is over {} MB",
                MOST_FILE_BYTES >> 20
            );
        }
        Ok(Some(content))
    }
}
