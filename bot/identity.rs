//! Who and where, in terms that hold on every platform.

use std::fmt;
use std::sync::Arc;

/// A person, channel or community, as the store knows it: `discord:user:42`, `irc:libera:#dice`.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Id(Arc<str>);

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
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Debug, Clone)]
pub struct Person {
    pub id: Id,
    pub name: String,
    /// Where the adapter that made this person sends them a private message.
    pub address: String,
}
