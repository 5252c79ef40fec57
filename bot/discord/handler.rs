//! Gateway events, each taken once.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use async_trait::async_trait;
use quick_cache::sync::Cache;
use serenity::all::{
    Context, EventHandler, GuildId, Http, Interaction, Message, Permissions, Ready, Role, RoleId,
    UserId,
};
use tracing::{info, warn};

use super::api::Api;
use super::rest::{describe, retrying};
use super::{interaction, message, slash};
use crate::router::Router;

/// Viewing, sending, sending in threads, replying and attaching files.
const LEAST_PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::ATTACH_FILES);

pub struct Handler {
    router: Arc<Router>,
    web: reqwest::Client,
    me: OnceLock<UserId>,
    own_roles: Cache<GuildId, Option<RoleId>>,
    has_registered: AtomicBool,
    /// A resumed session replays events.
    seen: Mutex<Seen>,
}

impl Handler {
    pub fn new(router: Arc<Router>, web: reqwest::Client) -> Self {
        Self {
            router,
            web,
            me: OnceLock::new(),
            own_roles: Cache::new(1_000),
            has_registered: AtomicBool::new(false),
            seen: Mutex::default(),
        }
    }

    fn is_new(&self, id: u64) -> bool {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner).insert(id)
    }

    /// An invitation makes a role with the bot's name, and people pick it when they mean the bot.
    async fn own_role(&self, http: &Http, guild: GuildId, me: UserId) -> Option<RoleId> {
        let looking = async {
            let is_ours = |role: &Role| role.tags.bot_id == Some(me);
            http.get_guild(guild)
                .await
                .map(|server| server.roles.into_values().find(is_ours).map(|role| role.id))
        };
        self.own_roles.get_or_insert_async(&guild, looking).await.ok()?
    }

    fn api(&self, context: Context) -> Api {
        Api { http: context.http, web: self.web.clone() }
    }
}

#[async_trait]
impl EventHandler for Handler {
    async fn ready(&self, context: Context, ready: Ready) {
        self.me.get_or_init(|| ready.user.id);
        info!(name = ready.user.name, shard = context.shard_id.0, "connected to Discord");
        if context.shard_id.0 != 0 || self.has_registered.swap(true, Ordering::Relaxed) {
            return;
        }
        let (application, permissions) = (ready.application.id, LEAST_PERMISSIONS.bits());
        info!(
            "invite the bot with https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={permissions}"
        );
        context.http.set_application_id(application);
        let http = &context.http;
        let register =
            |for_users| retrying(move || slash::register(http, self.router.commands, for_users));
        let mut registered = register(true).await;
        if registered.as_ref().is_err_and(|error| super::rest::status(error) == Some(400)) {
            warn!(
                "to let people install the slash commands for themselves, switch on User Install in the Developer Portal"
            );
            registered = register(false).await;
        }
        if let Err(error) = registered {
            warn!(error = describe(&error), "cannot register the slash commands");
            self.has_registered.store(false, Ordering::Relaxed);
        }
    }

    async fn message(&self, context: Context, message: Message) {
        // Each event has its own task, so this one can overtake `ready`. A bot's two ids are almost always equal.
        let me = self
            .me
            .get()
            .copied()
            .or_else(|| context.http.application_id().map(|id| id.get().into()));
        if Some(message.author.id) == me || !self.is_new(message.id.get()) {
            return;
        }
        let mut ours: Vec<String> = me.into_iter().flat_map(message::mentions).collect();
        if let (Some(guild), Some(me), true) =
            (message.guild_id, me, message.content.starts_with("<@&"))
        {
            ours.extend(
                self.own_role(&context.http, guild, me).await.map(|role| format!("<@&{role}>")),
            );
        }
        drop(self.router.accept(message::request(self.api(context), &ours, message)));
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        if self.is_new(interaction.id().get()) {
            interaction::answer(&self.router, self.api(context), interaction).await;
        }
    }
}

/// At least the latest 50,000 ids, in two generations.
#[derive(Default)]
struct Seen {
    recent: HashSet<u64>,
    older: HashSet<u64>,
}

impl Seen {
    fn insert(&mut self, id: u64) -> bool {
        if self.recent.len() == 50_000 {
            self.older = std::mem::take(&mut self.recent);
        }
        !self.older.contains(&id) && self.recent.insert(id)
    }
}
