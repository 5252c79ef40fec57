//! Discord's objects, with only the fields that the bot uses.
//!
//! A field that is declared here can make a whole event unreadable, so none is declared in advance
//! of its use. serenity's model reads every field, and is stricter about some than Discord is.

use std::collections::HashMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serenity::all::{
    ApplicationId, ChannelId, ChannelType, CommandOptionType, ComponentType, GuildId,
    InteractionContext, InteractionId, InteractionType, MessageId, MessageType, Permissions,
    RoleId, UserId, WebhookId,
};

/// Any object of which only the id is needed.
#[derive(Deserialize)]
pub struct Identified<Id> {
    pub id: Id,
}

#[derive(Deserialize)]
pub struct User {
    pub id: UserId,
    pub username: String,
    pub global_name: Option<String>,
    #[serde(default, deserialize_with = "or_default")]
    pub bot: bool,
    /// This field is present only for a user whom a message mentions.
    pub member: Option<Nicknamed>,
}

/// A member of a server who is mentioned or picked.
#[derive(Deserialize)]
pub struct Nicknamed {
    pub nick: Option<String>,
}

#[derive(Deserialize)]
pub struct Member {
    /// A message's member has no user, as the message names its author.
    pub user: Option<User>,
    pub nick: Option<String>,
    pub roles: Vec<RoleId>,
    /// Only an interaction's member has permissions.
    pub permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub struct Server {
    pub owner_id: UserId,
    pub roles: Vec<Role>,
}

#[derive(Deserialize)]
pub struct Role {
    pub id: RoleId,
    pub name: String,
    pub permissions: Permissions,
    #[serde(default, deserialize_with = "or_default")]
    pub tags: RoleTags,
}

#[derive(Default, Deserialize)]
pub struct RoleTags {
    pub bot_id: Option<UserId>,
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: ChannelId,
    #[serde(rename = "type")]
    pub kind: Option<ChannelType>,
    /// A thread's parent is its channel, and a channel's is its category.
    pub parent_id: Option<ChannelId>,
}

#[derive(Deserialize)]
pub struct Attachment {
    pub url: String,
    #[serde(default, deserialize_with = "or_default")]
    pub filename: String,
}

#[derive(Deserialize)]
pub struct Message {
    pub id: MessageId,
    #[serde(rename = "type")]
    pub kind: MessageType,
    pub channel_id: ChannelId,
    pub channel_type: Option<ChannelType>,
    pub guild_id: Option<GuildId>,
    pub webhook_id: Option<WebhookId>,
    pub author: User,
    pub member: Option<Member>,
    #[serde(default, deserialize_with = "or_default")]
    pub content: String,
    #[serde(default, deserialize_with = "or_default")]
    pub mentions: Vec<User>,
    #[serde(default, deserialize_with = "or_default")]
    pub attachments: Vec<Attachment>,
}

#[derive(Deserialize)]
pub struct Interaction {
    pub id: InteractionId,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    pub application_id: ApplicationId,
    pub token: String,
    pub guild_id: Option<GuildId>,
    pub channel_id: Option<ChannelId>,
    pub channel: Option<Channel>,
    pub context: Option<InteractionContext>,
    /// The language of the sender's own Discord.
    pub locale: Option<String>,
    pub guild_locale: Option<String>,
    /// In a server, the sender is a member. Elsewhere they are a `user`.
    pub member: Option<Member>,
    pub user: Option<User>,
    /// The message whose button or menu was used.
    pub message: Option<Identified<MessageId>>,
    pub app_permissions: Option<Permissions>,
    pub authorizing_integration_owners: Option<Installations>,
    #[serde(default, deserialize_with = "or_default")]
    pub data: InteractionData,
}

/// Who has installed the bot where an interaction takes place.
#[derive(Deserialize)]
pub struct Installations {
    #[serde(rename = "0")]
    pub server: Option<IgnoredAny>,
}

/// A command has a name and options, and a button or a menu has a `custom_id` and values.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct InteractionData {
    pub name: String,
    #[serde(deserialize_with = "or_default")]
    pub options: Vec<CommandOption>,
    /// The message from whose menu the command was picked.
    pub target_id: Option<MessageId>,
    pub custom_id: String,
    pub component_type: Option<ComponentType>,
    #[serde(deserialize_with = "or_default")]
    pub values: Vec<String>,
    #[serde(deserialize_with = "or_default")]
    pub resolved: Resolved,
    /// The rows of a form that was filled in.
    #[serde(deserialize_with = "or_default")]
    pub components: Vec<FormPart>,
}

/// A row of a form, which has components, or one of those, which has a value.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct FormPart {
    pub custom_id: String,
    #[serde(deserialize_with = "or_default")]
    pub value: String,
    #[serde(deserialize_with = "or_default")]
    pub components: Vec<FormPart>,
}

#[derive(Deserialize)]
pub struct CommandOption {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: CommandOptionType,
    #[serde(default)]
    pub value: Value,
    #[serde(default, deserialize_with = "or_default")]
    pub focused: bool,
    /// Only a subcommand has options of its own.
    #[serde(default, deserialize_with = "or_default")]
    pub options: Vec<CommandOption>,
}

/// The objects that an interaction's options name by their ids.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Resolved {
    #[serde(deserialize_with = "or_default")]
    pub users: HashMap<UserId, User>,
    #[serde(deserialize_with = "or_default")]
    pub members: HashMap<UserId, Nicknamed>,
    #[serde(deserialize_with = "or_default")]
    pub attachments: HashMap<String, Attachment>,
    #[serde(deserialize_with = "or_default")]
    pub messages: HashMap<MessageId, MessageText>,
}

#[derive(Deserialize)]
pub struct MessageText {
    #[serde(default, deserialize_with = "or_default")]
    pub content: String,
}

/// Reads a null as the default, since Discord leaves out some empty fields and nulls others.
pub fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    field: D,
) -> Result<T, D::Error> {
    Option::deserialize(field).map(Option::unwrap_or_default)
}
