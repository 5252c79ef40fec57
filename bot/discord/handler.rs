//! Hands each gateway event to its handler, once.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use dicebot_framework::router::Router;
use quick_cache::sync::Cache;
use serenity::all::{ApplicationId, GuildId, MessageType, Permissions, RoleId, UserId};
use tracing::{info, warn};

use super::api::Api;
use super::gateway::{Event, Ready};
use super::model::{Message, Role};
use super::{ids, interaction, message, registration, welcome};

/// The invitation link asks for these permissions: viewing, sending, sending in threads, replying
/// and attaching files.
const LEAST_PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::ATTACH_FILES);

pub struct Handler {
    router: Arc<Router>,
    api: Api,
    me: OnceLock<UserId>,
    own_roles: Cache<GuildId, Option<RoleId>>,
    has_registered: AtomicBool,
    /// The events that were handled already, which a resumed session may replay.
    seen: Mutex<SeenIds>,
}

impl Handler {
    pub fn new(router: Arc<Router>, api: Api) -> Self {
        Self {
            router,
            api,
            me: OnceLock::new(),
            own_roles: Cache::new(1_000),
            has_registered: AtomicBool::new(false),
            seen: Mutex::default(),
        }
    }

    fn is_new(&self, id: u64) -> bool {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner).insert(id)
    }

    /// Handles an event. A request takes its place in its sender's queue before this returns, so
    /// order is kept.
    pub fn handle(self: &Arc<Self>, event: Event) {
        match event {
            Event::Ready { shard, ready } => self.ready(shard, &ready),
            Event::Message(message) => self.message(*message),
            Event::Joined(server) => {
                let (Some(&me), handler) = (self.me.get(), Arc::clone(self)) else { return };
                tokio::spawn(async move {
                    welcome::greet(&handler.router, &handler.api, *server, me).await
                });
            }
            Event::Interaction { interaction, is_replayed } => {
                if self.is_new(interaction.id.get()) {
                    interaction::answer(&self.router, self.api.clone(), *interaction, is_replayed);
                }
            }
        }
    }

    fn ready(self: &Arc<Self>, shard: u32, ready: &Ready) {
        self.me.get_or_init(|| ready.user.id);
        if shard == 0 && !self.has_registered.swap(true, Ordering::Relaxed) {
            let (application, permissions) = (ready.application.id, LEAST_PERMISSIONS.bits());
            info!(
                "invite the bot with https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={permissions}"
            );
            tokio::spawn(Arc::clone(self).register(application));
        }
    }

    async fn register(self: Arc<Self>, application: ApplicationId) {
        if !registration::register(&self.api.rest, application, self.router.commands).await {
            self.has_registered.store(false, Ordering::Relaxed);
        }
    }

    fn message(self: &Arc<Self>, message: Message) {
        let Some(&me) = self.me.get() else { return };
        // Discord's own notices, such as of a thread's new name, have the person who caused them as
        // their author.
        let is_typed = matches!(message.kind, MessageType::Regular | MessageType::InlineReply);
        if !is_typed || message.author.id == me || !self.is_new(message.id.get()) {
            return;
        }
        if message.guild_id.is_none() {
            self.api.poster.heard_in_private(message.channel_id);
        }
        let (person, channel) = (message::sender(&message).id, ids::channel(message.channel_id));
        let handler = Arc::clone(self);
        let request = async move {
            let mut ours = message::mentions(me).to_vec();
            if let Some(guild) = message.guild_id.filter(|_| message.content.starts_with("<@&")) {
                ours.extend(handler.own_role(guild, me).await.map(|role| format!("<@&{role}>")));
            }
            message::request(handler.api.clone(), &ours, message)
        };
        drop(self.router.accept_pending(&person, &channel, request));
    }

    /// Finds the role that the invitation made for the bot. It has the bot's name, so people
    /// mention it when they mean the bot.
    async fn own_role(&self, guild: GuildId, me: UserId) -> Option<RoleId> {
        let looking = async {
            let is_ours = |role: &Role| role.tags.bot_id == Some(me);
            let server = self.api.server(guild).await;
            server.map(|server| server.roles.into_iter().find(is_ours).map(|role| role.id))
        };
        let found = self.own_roles.get_or_insert_async(&guild, Box::pin(looking)).await;
        found.inspect_err(|error| warn!(%error, "cannot look up the bot's own role")).ok()?
    }
}

/// Remembers at least the latest 50,000 ids, in two generations.
#[derive(Default)]
struct SeenIds {
    recent: HashSet<u64>,
    older: HashSet<u64>,
}

impl SeenIds {
    fn insert(&mut self, id: u64) -> bool {
        if self.recent.len() == 50_000 {
            self.older = std::mem::take(&mut self.recent);
        }
        !self.older.contains(&id) && self.recent.insert(id)
    }
}
