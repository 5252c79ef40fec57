//! Configuration values that check themselves as they are read, so that an error has their line.

use std::fmt;

use dicebot_locales::Language;
use serde::{Deserialize, Deserializer};

/// The text that starts a command.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Prefix(String);

impl Prefix {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Returns what follows the prefix. A prefix that is a word must stand alone, so that `dice`
    /// does not answer `dicey`.
    pub fn strip<'t>(&self, text: &'t str) -> Option<&'t str> {
        let (start, rest) = text.split_at_checked(self.0.len())?;
        let runs_on = self.is_word() && rest.starts_with(char::is_alphabetic);
        (start.to_lowercase() == self.0.to_lowercase() && !runs_on).then(|| rest.trim_start())
    }

    /// Drops a repeated prefix from a command inside another, as in `!secret !1d20`. A prefix that
    /// could be part of a roll stays, or the prefix `d` would turn `d20` into `20`.
    pub fn dropped_from<'t>(&self, text: &'t str) -> &'t str {
        let is_dice_sign = self.0.starts_with(|c| "$@+-*/|;#([{\"".contains(c));
        let stands_apart = || text[self.0.len()..].starts_with(char::is_whitespace);
        self.strip(text)
            .filter(|_| !is_dice_sign && (!self.is_word() || stands_apart()))
            .unwrap_or(text)
    }

    /// Puts the prefix before a command, as a player types it.
    pub fn before(&self, command: &str) -> String {
        format!("{}{}{command}", self.0, if self.is_word() { " " } else { "" })
    }

    fn is_word(&self) -> bool {
        self.0.ends_with(char::is_alphanumeric)
    }
}

impl Default for Prefix {
    fn default() -> Self {
        Self("!".to_owned())
    }
}

/// The text cannot be a [`Prefix`].
#[derive(Debug)]
pub struct InvalidPrefix;

impl fmt::Display for InvalidPrefix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a prefix is 1 to 16 characters, with no space")
    }
}

impl TryFrom<String> for Prefix {
    type Error = InvalidPrefix;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let fits = is_word(&text) && text.chars().count() <= 16;
        fits.then_some(Self(text)).ok_or(InvalidPrefix)
    }
}

/// A token or password. It has no `Debug` or `Display`, so it cannot slip into a log.
#[derive(Clone, Default)]
pub struct Secret(String);

impl Secret {
    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Secret {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.contains(char::is_control) {
            Err("expected one line of text")
        } else {
            Ok(Self(text))
        }
    }
}

impl<'de> Deserialize<'de> for Secret {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // The usual error would quote the value.
        let text = String::deserialize(deserializer).map_err(|_| "expected text in quotes");
        text.and_then(Self::try_from).map_err(serde::de::Error::custom)
    }
}

/// The limit on nesting. It is at most 256, as deeper nesting could overflow a thread's stack.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "usize")]
pub struct Nesting(usize);

impl Nesting {
    pub fn get(self) -> usize {
        self.0
    }
}

impl TryFrom<usize> for Nesting {
    type Error = &'static str;

    fn try_from(levels: usize) -> Result<Self, Self::Error> {
        (1..=256).contains(&levels).then_some(Self(levels)).ok_or("expected 1 to 256")
    }
}

pub fn is_word(text: &str) -> bool {
    !text.is_empty() && !text.contains(|c: char| c.is_whitespace() || c.is_control())
}

pub fn language<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Language>, D::Error> {
    let code = Some(String::deserialize(value)?).filter(|code| code != "auto");
    code.map(|code| code.parse().map_err(serde::de::Error::custom)).transpose()
}
