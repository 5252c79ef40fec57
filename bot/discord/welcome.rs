//! Greets a server that has just invited the bot.

use dicebot_framework::router::Router;
use dicebot_locales::Language;
use serde::Deserialize;
use serenity::all::{
    ChannelId, ChannelType, GenericId, GuildId, Permissions, RoleId, Timestamp, UserId,
};
use tracing::{info, warn};

use super::api::Api;
use super::ids;
use super::model::{Identified, or_default};

/// A server counts as new for this long after the bot joined it. Discord also announces every
/// server at each log-in and after an outage, and an invitation may come while the bot is
/// restarting.
const NEW_FOR_SECONDS: i64 = 15 * 60;
/// Several channels are tried, as our own reckoning of the permissions may be out of date.
const MOST_TRIES: usize = 3;
const ROLE_OVERWRITE: u8 = 0;
const MEMBER_OVERWRITE: u8 = 1;

/// The only field that is read of the many servers that are not new.
#[derive(Deserialize)]
pub struct Joined {
    joined_at: Option<Timestamp>,
}

#[derive(Deserialize)]
pub struct Server {
    id: GuildId,
    system_channel_id: Option<ChannelId>,
    rules_channel_id: Option<ChannelId>,
    preferred_locale: Option<String>,
    #[serde(default, deserialize_with = "or_default")]
    channels: Vec<Channel>,
    #[serde(default, deserialize_with = "or_default")]
    roles: Vec<Role>,
    /// The bot is always among these members.
    #[serde(default, deserialize_with = "or_default")]
    members: Vec<Member>,
}

#[derive(Deserialize)]
struct Channel {
    id: ChannelId,
    #[serde(rename = "type")]
    kind: ChannelType,
    #[serde(default, deserialize_with = "or_default")]
    position: i64,
    #[serde(default, deserialize_with = "or_default")]
    permission_overwrites: Vec<Overwrite>,
}

#[derive(Deserialize)]
struct Overwrite {
    id: GenericId,
    #[serde(rename = "type")]
    kind: u8,
    allow: Permissions,
    deny: Permissions,
}

#[derive(Deserialize)]
struct Role {
    id: RoleId,
    permissions: Permissions,
}

#[derive(Deserialize)]
struct Member {
    user: Identified<UserId>,
    roles: Vec<RoleId>,
}

impl Joined {
    pub fn is_new(&self) -> bool {
        let now = Timestamp::now().unix_timestamp();
        self.joined_at.is_some_and(|at| now - at.unix_timestamp() < NEW_FOR_SECONDS)
    }
}

pub async fn greet(router: &Router, api: &Api, server: Server, me: UserId) {
    let locale = server.preferred_locale.as_deref().and_then(Language::of_code);
    let Some(welcome) = router.welcome(&ids::server(server.id), locale).await else { return };
    for channel in server.open_channels(me).into_iter().take(MOST_TRIES) {
        match api.poster.post(&api.rest, channel, &welcome, None).await {
            Ok(Some(_)) => return,
            Ok(None) => {}
            Err(error) if matches!(error.status(), Some(403 | 404)) => {}
            // The greeting may have arrived all the same, so no other channel is tried.
            Err(error) => return warn!(server = %server.id, %error, "cannot greet a new server"),
        }
    }
    info!(server = %server.id, "a new server has no channel in which to greet it");
}

impl Server {
    /// Lists the channels where the bot may write: first the server's channel for greetings, and
    /// then the others from the top.
    fn open_channels(&self, me: UserId) -> Vec<ChannelId> {
        let is_open = |channel: &&Channel| {
            let may = self.permissions(channel, me);
            channel.kind == ChannelType::Text && may.view_channel() && may.send_messages()
        };
        let mut open = Vec::from_iter(self.channels.iter().filter(is_open));
        open.retain(|channel| Some(channel.id) != self.rules_channel_id);
        open.sort_by_key(|channel| {
            (Some(channel.id) != self.system_channel_id, channel.position, channel.id)
        });
        open.into_iter().map(|channel| channel.id).collect()
    }

    fn permissions(&self, channel: &Channel, me: UserId) -> Permissions {
        let everyone = ids::everyone(self.id);
        let member = self.members.iter().find(|member| member.user.id == me);
        let held = member.map_or(&[][..], |member| &member.roles);
        let roles = self.roles.iter().filter(|role| role.id == everyone || held.contains(&role.id));
        let mut may: Permissions = roles.map(|role| role.permissions).collect();
        if may.administrator() {
            return Permissions::all();
        }
        // Everyone's overwrite comes first, then those of all roles as one, and the member's last.
        let mut layers = [(Permissions::empty(), Permissions::empty()); 3];
        for overwrite in &channel.permission_overwrites {
            let id = overwrite.id.get();
            let layer = match overwrite.kind {
                ROLE_OVERWRITE if everyone == id => 0,
                ROLE_OVERWRITE if held.contains(&RoleId::new(id)) => 1,
                MEMBER_OVERWRITE if me == id => 2,
                _ => continue,
            };
            let (denied, allowed) = &mut layers[layer];
            (*denied, *allowed) = (*denied | overwrite.deny, *allowed | overwrite.allow);
        }
        for (denied, allowed) in layers {
            may = (may - denied) | allowed;
        }
        may
    }
}
