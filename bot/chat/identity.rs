//! Who and where, in terms that hold on every platform.

pub use dicebot_tabletop::identity::{Id, Person, fingerprint};
use serde::{Deserialize, Serialize};

/// Someone on IRC who has no services account, as they were just seen.
#[derive(Clone)]
pub struct Sighting {
    /// What the ids of their network start with, such as `irc:libera`.
    pub network: String,
    pub user_at_host: String,
    /// The nicks that their connection is known to have had, case-folded, the present one last.
    pub nicks: Vec<String>,
}

impl Sighting {
    pub fn nick(&self) -> &str {
        self.nicks.last().map_or("", String::as_str)
    }
}

/// Who wrote a stored command, such as an alias or a panel's button. It runs as whoever uses it, but
/// with no right that its author lacks.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Author {
    /// Someone who managed the community when they wrote it.
    Manager,
    Member(Id),
    /// An unknown author counts as a member who runs nothing.
    Unknown,
}

/// A group of people in a community, on a platform that has them.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Role {
    pub id: String,
    pub name: String,
}
