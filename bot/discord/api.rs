//! What messages and interactions share: posts, private messages, threads, roles and attachments.

use std::sync::Arc;

use anyhow::anyhow;
use dicebot_chat::identity::{Person, Role};
use dicebot_chat::reply::Reply;
use dicebot_chat::request::{Attached, Capabilities};
use dicebot_chat::text_file::MOST_FILE_BYTES;
use dicebot_locales::text;
use quick_cache::sync::Cache;
use reqwest::Method;
use serde_json::json;
use serenity::all::{ChannelId, GuildId, MessageId, RoleId, UserId};
use tracing::{debug, warn};

use super::error::{Error, NO_SHARED_SERVER};
use super::ids::user_id;
use super::model::{Attachment, Channel, Identified, Member, Server};
use super::post::Poster;
use super::rest::{ApiCall, Rest};
use super::route::Route;
use super::tracker::Trackers;

/// What a reply on Discord can show. Its lines must fit in a message, and on a phone's screen.
pub const CAPABILITIES: Capabilities = Capabilities { lines: 14, images: true, buttons: true };
const MOST_REMEMBERED: usize = 20_000;

#[derive(Clone)]
pub struct Api {
    pub rest: Arc<Rest>,
    pub poster: Arc<Poster>,
    pub trackers: Arc<Trackers>,
    direct_channels: Arc<Cache<UserId, ChannelId>>,
    /// The people whose latest direct message was refused, as they share no server with the bot.
    strangers: Arc<Cache<UserId, ()>>,
    /// Each thread's channel, which never changes. Other channels have `None`.
    parents: Arc<Cache<ChannelId, Option<ChannelId>>>,
}

impl Api {
    pub fn new(rest: Arc<Rest>) -> Self {
        Self {
            rest,
            poster: Arc::new(Poster::new()),
            trackers: Arc::new(Trackers::new()),
            direct_channels: Arc::new(Cache::new(MOST_REMEMBERED)),
            strangers: Arc::new(Cache::new(MOST_REMEMBERED)),
            parents: Arc::new(Cache::new(MOST_REMEMBERED)),
        }
    }

    /// Posts a reply, and returns the message as Discord sends it back. A failure is logged.
    pub async fn post(
        &self,
        channel: ChannelId,
        reply: &Reply,
        answering: Option<MessageId>,
    ) -> Option<Vec<u8>> {
        let sent = self.poster.post(&self.rest, channel, reply, answering).await;
        sent.inspect_err(|error| warn!(%channel, %error, "cannot send a reply")).ok()?
    }

    pub async fn direct_message(&self, to: &Person, reply: &Reply) -> bool {
        let Ok(user) = to.address.parse::<UserId>() else {
            return false;
        };
        let opening = async {
            let open = ApiCall::new(
                Method::POST,
                Route::OpenDirectMessages,
                json!({"recipient_id": user}),
            );
            self.rest.fetch::<Identified<ChannelId>>(open).await.map(|channel| channel.id)
        };
        let sending = async {
            let channel =
                self.direct_channels.get_or_insert_async(&user, Box::pin(opening)).await?;
            self.poster.post(&self.rest, channel, reply, None).await.map(|sent| sent.is_some())
        };
        let sent = sending.await;
        match &sent {
            Err(error) if error.code() == Some(NO_SHARED_SERVER) => self.strangers.insert(user, ()),
            // Nothing was sent during the cooldown, so nothing new is known.
            Ok(false) => {}
            _ => _ = self.strangers.remove(&user),
        }
        sent.unwrap_or_else(|error| {
            match error.status() {
                // Many people take no direct messages, which is no fault of the host's.
                Some(403) => debug!(%error, "cannot send a direct message"),
                _ => warn!(%error, "cannot send a direct message"),
            }
            if error.status() == Some(404) {
                self.direct_channels.remove(&user);
            }
            false
        })
    }

    pub fn is_stranger(&self, person: &Person) -> bool {
        user_id(person).is_some_and(|user| self.strangers.contains_key(&user))
    }

    /// The channel that a thread or a forum post belongs to. Discord is asked once for each.
    pub async fn parent(&self, channel: ChannelId) -> Result<Option<ChannelId>, Error> {
        let looking = async {
            let found = self.rest.fetch::<Channel>(ApiCall::get(Route::Channel(channel))).await;
            found.map(|channel| channel.thread_parent())
        };
        self.parents.get_or_insert_async(&channel, Box::pin(looking)).await
    }

    /// Returns the parent channel that an interaction names, and remembers it for messages, which
    /// name none.
    pub fn note_parent(&self, channel: &Channel) -> Option<ChannelId> {
        channel.thread_parent().inspect(|&parent| self.parents.insert(channel.id, Some(parent)))
    }

    pub async fn server(&self, guild: GuildId) -> Result<Server, Error> {
        self.rest.fetch(ApiCall::get(Route::Server(guild))).await
    }

    pub async fn member(&self, guild: GuildId, user: UserId) -> Result<Member, Error> {
        self.rest.fetch(ApiCall::get(Route::Member(guild, user))).await
    }

    /// The role that `word` mentions.
    pub async fn role(&self, guild: Option<GuildId>, word: &str) -> Option<Role> {
        let id: RoleId = word.strip_prefix("<@&")?.strip_suffix('>')?.parse().ok()?;
        let server = self.server(guild?).await;
        let server = server.inspect_err(|error| warn!(%error, "cannot look up a role")).ok()?;
        let name = server.roles.into_iter().find(|role| role.id == id)?.name;
        Some(Role { id: id.to_string(), name })
    }

    /// Says whether the person still has `role`, which is always so if no role is asked for.
    pub async fn has_role(
        &self,
        guild: Option<GuildId>,
        person: &Person,
        role: Option<&Role>,
    ) -> bool {
        let Some(role) = role else { return true };
        let Some((guild, user)) = guild.zip(user_id(person)) else { return false };
        match self.member(guild, user).await {
            Ok(member) => member.roles.iter().any(|id| id.to_string() == role.id),
            // They have left the server.
            Err(error) if error.status() == Some(404) => false,
            Err(error) => {
                warn!(%error, "cannot look up someone's roles");
                false
            }
        }
    }

    pub async fn download(
        &self,
        attachment: Option<&Attachment>,
    ) -> anyhow::Result<Option<Attached>> {
        let Some(attachment) = attachment else {
            return Ok(None);
        };
        let content = self.rest.download(&attachment.url).await;
        let content = content.inspect_err(|error| warn!(%error, "cannot fetch an attachment"));
        content
            .map(|content| Some(Attached { name: attachment.filename.clone(), content }))
            .map_err(|error| match error {
                Error::TooLarge => {
                    anyhow!(text!("discord-file-too-large", most = MOST_FILE_BYTES >> 20))
                }
                _ => anyhow!(text!("discord-file-not-fetched")),
            })
    }
}
