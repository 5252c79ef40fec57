//! An `[[irc]]` table.

use std::num::NonZeroU16;
use std::path::PathBuf;
use std::time::Duration;

use dicebot_chat::pace::Pace;
use serde::Deserialize;

use super::values::{Secret, is_word};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Irc {
    pub(super) name: Option<Word>,
    pub server: Word,
    port: Option<NonZeroU16>,
    #[serde(default = "yes")]
    pub tls: bool,
    pub ca_file: Option<PathBuf>,
    #[serde(default)]
    pub nickname: Nickname,
    pub password: Option<Secret>,
    pub sasl: Option<Sasl>,
    pub nickserv_password: Option<Secret>,
    #[serde(default)]
    pub channels: Vec<Channel>,
    burst_lines: Option<NonZeroU16>,
    line_interval_ms: Option<u16>,
    timeout_seconds: Option<NonZeroU16>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sasl {
    pub account: Word,
    pub password: Secret,
}

fn yes() -> bool {
    true
}

impl Irc {
    /// The network's name in stored ids, which is its server unless the host has named it.
    pub fn name(&self) -> String {
        self.name.as_ref().unwrap_or(&self.server).as_str().to_ascii_lowercase()
    }

    /// The pace at which lines are sent. InspIRCd allows ten lines at once and then one a second,
    /// and queues some twenty more before it disconnects. Half of the ten are kept for costly
    /// commands and network delays.
    pub fn pace(&self) -> Pace {
        let interval = Duration::from_millis(self.line_interval_ms.unwrap_or(1_000).into());
        Pace { burst: self.burst_lines.map_or(5, NonZeroU16::get).into(), interval }
    }

    pub fn timeout(&self) -> Duration {
        Duration::from_secs(self.timeout_seconds.map_or(60, NonZeroU16::get).into())
    }

    pub fn port(&self) -> u16 {
        self.port.map_or(if self.tls { 6697 } else { 6667 }, NonZeroU16::get)
    }
}

/// Text that is safe as one argument of an IRC command.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Word(String);

impl Word {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Word {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        is_word(&text).then_some(Self(text)).ok_or("expected one word, with no space")
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Nickname(pub String);

impl Default for Nickname {
    fn default() -> Self {
        Self("dicebot".to_owned())
    }
}

impl TryFrom<String> for Nickname {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_legal = |c: char| c.is_alphanumeric() || "-[]\\`_^{|}".contains(c);
        let fits = text.starts_with(|c: char| !c.is_ascii_digit() && c != '-')
            && text.chars().all(is_legal);
        fits.then_some(Self(text))
            .ok_or("a nickname starts with a letter, and has only letters, digits and -_[]{}|^")
    }
}

/// A channel to join, written as `#dice` or `#dice KEY`.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Channel {
    pub name: String,
    pub key: Option<Secret>,
}

impl TryFrom<String> for Channel {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let (name, key) =
            text.split_once(' ').map_or((&*text, None), |(name, key)| (name, Some(key)));
        if !name.starts_with(['#', '&', '+', '!'])
            || name.contains(',')
            || !is_word(name)
            || !key.is_none_or(is_word)
        {
            return Err("a channel looks like \"#dice\", or \"#dice KEY\"");
        }
        Ok(Self {
            name: name.to_owned(),
            key: key.map(|key| key.to_owned().try_into()).transpose()?,
        })
    }
}
