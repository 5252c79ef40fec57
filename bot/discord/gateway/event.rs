//! What the gateway sends, as far as the bot reads it.

use dicebot_app::monitor::metrics;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use serenity::all::ApplicationId;
use tracing::warn;

use crate::json;
use crate::model::{Identified, Interaction, Message, User, or_default};
use crate::welcome::Server;

pub enum Event {
    Ready {
        shard: u32,
        ready: Box<Ready>,
    },
    Message(Box<Message>),
    Interaction {
        interaction: Box<Interaction>,
        /// The interaction came while the shard was disconnected, so it may have expired.
        is_replayed: bool,
    },
    /// The bot has just been invited to this server.
    Joined(Box<Server>),
}

#[derive(Deserialize)]
pub struct Frame {
    pub op: u8,
    #[serde(rename = "s")]
    pub sequence: Option<u64>,
    #[serde(rename = "t")]
    pub name: Option<String>,
    #[serde(rename = "d")]
    data: Option<Box<RawValue>>,
}

#[derive(Deserialize)]
pub struct Hello {
    pub heartbeat_interval: u64,
}

#[derive(Deserialize)]
pub struct Ready {
    pub session_id: String,
    #[serde(default, deserialize_with = "or_default")]
    pub resume_gateway_url: String,
    pub user: User,
    pub application: Identified<ApplicationId>,
}

impl Frame {
    pub fn read(bytes: &[u8]) -> Option<Self> {
        parse(bytes, None)
    }

    pub fn data<T: DeserializeOwned>(&self) -> Option<T> {
        parse(self.data.as_deref().map_or("null", RawValue::get).as_bytes(), self.name.as_deref())
    }
}

/// Parses an event. An event that cannot be read is logged and counted.
fn parse<T: DeserializeOwned>(text: &[u8], event: Option<&str>) -> Option<T> {
    let report = |cause: &json::Unreadable| {
        warn!(event, %cause, "cannot read an event from Discord");
        metrics::unreadable();
    };
    json::read(text).inspect_err(report).ok()
}
