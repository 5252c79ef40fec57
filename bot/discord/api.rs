//! What messages and interactions share: private messages, roles and attachments.

use std::sync::Arc;

use anyhow::anyhow;
use quick_cache::sync::Cache;
use reqwest::Method;
use serde_json::json;
use serenity::all::{
    Attachment, ChannelId, GuildId, PartialGuild, PartialMember, PrivateChannel, RoleId, Route,
    UserId,
};
use tracing::debug;

use super::ids::user_id;
use super::post::Poster;
use super::rest::{Call, Error, Rest};
use super::tracker::Trackers;
use crate::identity::{Person, Role};
use crate::reply::Reply;
use crate::request::Capabilities;
use crate::text_file::MOST_FILE_BYTES;

/// The lines are those that fit in a message, and on a phone's screen.
pub const CAPABILITIES: Capabilities = Capabilities { lines: 14, images: true, buttons: true };
const MOST_DIRECT_CHANNELS: usize = 20_000;

#[derive(Clone)]
pub struct Api {
    pub rest: Arc<Rest>,
    pub poster: Arc<Poster>,
    pub trackers: Arc<Trackers>,
    direct_channels: Arc<Cache<UserId, ChannelId>>,
}

impl Api {
    pub fn new(rest: Arc<Rest>) -> Self {
        let direct_channels = Arc::new(Cache::new(MOST_DIRECT_CHANNELS));
        Self {
            rest,
            poster: Arc::new(Poster::new()),
            trackers: Arc::new(Trackers::new()),
            direct_channels,
        }
    }

    pub async fn direct_message(&self, to: &Person, reply: &Reply) -> bool {
        let Ok(user) = to.address.parse::<UserId>() else {
            return false;
        };
        let opening = async {
            let open =
                Call::new(Method::POST, Route::UserMeDmChannels, json!({"recipient_id": user}));
            self.rest.fetch::<PrivateChannel>(open).await.map(|channel| channel.id)
        };
        let sending = async {
            let channel =
                self.direct_channels.get_or_insert_async(&user, Box::pin(opening)).await?;
            self.poster.post(&self.rest, channel, reply, None).await.map(|sent| sent.is_some())
        };
        sending.await.unwrap_or_else(|error| {
            debug!(%error, "cannot send a direct message");
            if error.status() == Some(404) {
                self.direct_channels.remove(&user);
            }
            false
        })
    }

    pub async fn server(&self, guild_id: GuildId) -> Result<PartialGuild, Error> {
        self.rest.fetch(Call::get(Route::Guild { guild_id })).await
    }

    /// The role that `word` mentions.
    pub async fn role(&self, guild: Option<GuildId>, word: &str) -> Option<Role> {
        let id: RoleId = word.strip_prefix("<@&")?.strip_suffix('>')?.parse().ok()?;
        let name = self.server(guild?).await.ok()?.roles.remove(&id)?.name;
        Some(Role { id: id.to_string(), name })
    }

    /// With no role, there is nothing to lose.
    pub async fn has_role(
        &self,
        guild: Option<GuildId>,
        person: &Person,
        role: Option<&Role>,
    ) -> bool {
        let Some(role) = role else { return true };
        let Some((guild_id, user_id)) = guild.zip(user_id(person)) else { return false };
        let member = self.rest.fetch(Call::get(Route::GuildMember { guild_id, user_id })).await;
        member.is_ok_and(|it: PartialMember| it.roles.iter().any(|id| id.to_string() == role.id))
    }

    pub async fn download(
        &self,
        attachment: Option<&Attachment>,
    ) -> anyhow::Result<Option<Vec<u8>>> {
        let Some(attachment) = attachment else {
            return Ok(None);
        };
        self.rest.download(&attachment.url).await.map(Some).map_err(|error| match error {
            Error::TooLarge => anyhow!("the file is over {} MB", MOST_FILE_BYTES >> 20),
            _ => anyhow!("I could not fetch the attachment; try again"),
        })
    }
}
