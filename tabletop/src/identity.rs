//! People and places, as fights, decks and logs name them.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// A person, channel or community, as the store knows it: `discord:user:42`, `irc:libera:#dice`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Id(Arc<str>);

impl From<String> for Id {
    fn from(id: String) -> Self {
        Self::new(id)
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.as_str().to_owned()
    }
}

impl Id {
    pub fn new(id: impl Into<Arc<str>>) -> Self {
        Self(id.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The community, and channel, of this person's direct messages.
    pub fn direct_messages(&self) -> Self {
        Self::new(format!("{self}:dm"))
    }

    /// Gives a short text that tells this id from others without naming it.
    pub fn fingerprint(&self) -> String {
        fingerprint(&self.0)
    }
}

/// Hashes a text with FNV-1a. Buttons in old messages and stored rows hold these hashes, so the method can never change.
pub fn fingerprint(text: &str) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    format!("#{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Someone who takes part.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub id: Id,
    pub name: String,
    /// Where the adapter that made this person sends them a private message.
    pub address: String,
}
