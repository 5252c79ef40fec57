//! What Discord sends, for one server with a few people in it.

use std::sync::atomic::{AtomicU64, Ordering};

use serde_json::{Value, json};
use serenity::all::{Permissions, Timestamp};

#[derive(Clone, Copy)]
pub struct User {
    pub id: u64,
    pub name: &'static str,
}

pub const BOT: User = User { id: 1, name: "dicebot" };
pub const OWNER: User = User { id: 2, name: "olga" };
/// Ann has a role with Manage Server.
pub const ANN: User = User { id: 3, name: "ann" };
pub const BOB: User = User { id: 4, name: "bob" };
pub const PEOPLE: [User; 3] = [OWNER, ANN, BOB];

const SERVER: &str = "100";
const CHANNEL: &str = "200";
const MANAGERS: &str = "300";
const MANAGE_SERVER: &str = "32";

impl User {
    pub fn json(self) -> Value {
        json!({"id": self.id.to_string(), "username": self.name, "bot": self.id == BOT.id})
    }

    /// The path of the user's direct messages, whose channel has the user's own id.
    pub fn private_path(self) -> String {
        format!("/channels/{}/messages", self.id)
    }

    fn member(self) -> Value {
        let (roles, permissions) =
            if self.id == ANN.id { (vec![MANAGERS], MANAGE_SERVER) } else { (vec![], "0") };
        json!({"user": self.json(), "roles": roles, "permissions": permissions, "deaf": false, "mute": false, "flags": 0})
    }
}

/// An id tells when it was made. These are of the year 2075, so that no event looks late however
/// slowly a test runs, and no test passes on the strength of the host's clock.
fn new_id() -> String {
    static NEXT: AtomicU64 = AtomicU64::new(8_000_000_000_000_000_000);
    NEXT.fetch_add(1, Ordering::Relaxed).to_string()
}

/// `event`, with some fields set.
pub fn with(mut event: Value, fields: Value) -> Value {
    event.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    event
}

pub fn message(user: User, text: &str) -> Value {
    let mentioned =
        [BOT, OWNER, ANN, BOB].into_iter().filter(|user| text.contains(&format!("<@{}>", user.id)));
    json!({
        "id": new_id(), "channel_id": CHANNEL, "guild_id": SERVER, "author": user.json(), "member": user.member(), "content": text,
        "timestamp": "2026-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "mentions": mentioned.map(User::json).collect::<Value>(),
        "mention_roles": [], "attachments": [], "embeds": [], "pinned": false, "type": 0, "channel_type": 0,
    })
}

pub fn message_in(channel: u64, user: User, text: &str) -> Value {
    with(message(user, text), json!({"channel_id": channel.to_string()}))
}

/// A message in the thread with this id. As at Discord, it does not name the thread's channel.
pub fn message_in_thread(thread: u64, user: User, text: &str) -> Value {
    with(message_in(thread, user, text), json!({"channel_type": 11}))
}

/// A thread of the channel `parent`, or else a text channel, whose own parent is a category.
pub fn channel(id: u64, parent: Option<u64>) -> Value {
    let (kind, parent) = parent.map_or((0, 199), |parent| (11, parent));
    json!({"id": id.to_string(), "type": kind, "parent_id": parent.to_string()})
}

/// `interaction`, in a server where only its sender has installed the bot.
pub fn user_installed(interaction: Value) -> Value {
    let owners = json!({"1": interaction["member"]["user"]["id"]});
    with(interaction, json!({"authorizing_integration_owners": owners}))
}

pub fn direct_message(user: User, text: &str) -> Value {
    with(
        message(user, text),
        json!({"guild_id": null, "member": null, "channel_id": user.id.to_string()}),
    )
}

/// An attachment whose content is the script's `attachment`.
pub fn attachment(api_url: &str) -> Value {
    let url = format!("{api_url}/attachments/macros.json");
    json!({"id": "7", "filename": "macros.json", "size": 1, "url": url, "proxy_url": url})
}

fn interaction(user: User, kind: u8, data: Value) -> Value {
    json!({
        "type": kind, "id": new_id(), "application_id": BOT.id.to_string(), "channel_id": CHANNEL, "guild_id": SERVER, "member": user.member(),
        "token": "interaction-secret", "version": 1, "locale": "en-GB", "entitlements": [], "attachment_size_limit": 10 << 20, "data": data,
        "authorizing_integration_owners": {"0": SERVER},
    })
}

/// Makes a slash command, as in `slash(ANN, "macro add", json!({"pattern": "x"}))`. A number stands
/// for the user with that id.
pub fn slash(user: User, command: &str, arguments: Value) -> Value {
    let option = |(name, value): (&String, &Value)| match value {
        Value::Bool(_) => json!({"name": name, "type": 5, "value": value}),
        Value::Number(id) => json!({"name": name, "type": 6, "value": id.to_string()}),
        _ => json!({"name": name, "type": 3, "value": value}),
    };
    let options: Value = arguments.as_object().unwrap().iter().map(option).collect();
    let (name, options) = match command.split_once(' ') {
        Some((name, verb)) => (name, json!([{"name": verb, "type": 1, "options": options}])),
        None => (command, options),
    };
    let users: Value = PEOPLE.into_iter().map(|user| (user.id.to_string(), user.json())).collect();
    interaction(
        user,
        2,
        json!({"id": "9", "name": name, "type": 1, "options": options, "resolved": {"users": users}}),
    )
}

/// "Roll this", from the menu of `message`.
pub fn message_menu(user: User, message: Value) -> Value {
    let id = message["id"].as_str().unwrap().to_owned();
    let resolved = json!({"messages": {&id: message}});
    let data =
        json!({"id": "9", "name": "Roll this", "type": 3, "target_id": id, "resolved": resolved});
    interaction(user, 2, data)
}

/// Asks for suggestions for the command of `/roll`.
pub fn autocomplete(user: User, typed: &str) -> Value {
    autocomplete_option(user, "roll", "command", typed)
}

pub fn autocomplete_option(user: User, command: &str, option: &str, typed: &str) -> Value {
    let mut event = with(slash(user, command, json!({option: typed})), json!({"type": 4}));
    let first = &mut event["data"]["options"][0];
    let focused = if command.contains(' ') { &mut first["options"][0] } else { first };
    focused["focused"] = json!(true);
    event
}

pub fn press(user: User, button: &str) -> Value {
    with(
        interaction(user, 3, json!({"custom_id": button, "component_type": 2})),
        json!({"message": message(BOT, "")}),
    )
}

/// Picks these values from the menu with this id.
pub fn pick(user: User, menu: &str, values: &[&str]) -> Value {
    let data = json!({"custom_id": menu, "component_type": 3, "values": values});
    with(press(user, menu), json!({"data": data}))
}

/// Picks someone from a menu of people.
pub fn pick_person(user: User, menu: &str, picked: User) -> Value {
    let (id, person) = (picked.id.to_string(), picked.json());
    let data = json!({"custom_id": menu, "component_type": 5, "values": [id], "resolved": {"users": {&id: person}}});
    with(press(user, menu), json!({"data": data}))
}

pub fn server() -> Value {
    let role = |id, permissions| {
        json!({
            "id": id, "name": "role", "permissions": permissions, "color": 0, "colors": {"primary_color": 0},
            "hoist": false, "managed": false, "position": 0,
        })
    };
    let bots_own = with(role("301", "0"), json!({"tags": {"bot_id": BOT.id.to_string()}}));
    let sticker = json!({"id": "6", "name": "x", "tags": "", "type": 2, "format_type": null});
    json!({
        "id": SERVER, "name": "Table", "owner_id": OWNER.id.to_string(), "roles": [role(SERVER, "0"), role(MANAGERS, MANAGE_SERVER), bots_own],
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0, "emojis": [], "features": [], "mfa_level": 0,
        "system_channel_flags": 0, "premium_tier": 0, "preferred_locale": "en-GB", "nsfw_level": 0, "stickers": [sticker], "premium_progress_bar_enabled": false,
    })
}

/// The server, which the bot has just joined, and in whose one channel it may write.
pub fn invitation() -> Value {
    let may = Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES;
    let (channel, role) =
        (json!({"id": CHANNEL, "type": 0}), json!({"id": SERVER, "permissions": may}));
    with(server(), json!({"joined_at": Timestamp::now(), "channels": [channel], "roles": [role]}))
}

pub fn private_channel(user: &Value) -> Value {
    let decoration = json!({"asset": "a".repeat(32), "sku_id": null});
    let recipient =
        json!({"id": user, "username": "someone", "avatar_decoration_data": decoration});
    json!({"id": user, "type": 1, "recipients": [recipient]})
}

/// The application, with Message Content Intent and User Install switched on.
pub fn application() -> Value {
    json!({
        "id": BOT.id.to_string(), "name": "Dice", "flags": 1 << 19, "interactions_endpoint_url": null,
        "integration_types_config": {"0": {}, "1": {}},
    })
}

/// Sends the form with this id, with a text for each of its fields.
pub fn fill_in(user: User, form: &str, fields: &[(&str, &str)]) -> Value {
    let row = |(id, value): &(&str, &str)| json!({"type": 1, "components": [{"type": 4, "custom_id": id, "value": value}]});
    interaction(
        user,
        5,
        json!({"custom_id": form, "components": Value::from_iter(fields.iter().map(row))}),
    )
}
