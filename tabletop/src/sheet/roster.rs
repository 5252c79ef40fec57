//! Which of their characters a person plays in each channel, and which one they deleted last.

use serde::{Deserialize, Serialize};

use super::character::Character;
use crate::identity::Id;

pub const MOST_CHARACTERS: usize = 100;

/// Beyond so many, the channel in which a character was chosen longest ago is forgotten.
const MOST_CHANNELS: usize = 500;

#[derive(Default, Serialize, Deserialize)]
pub struct Roster {
    /// Each channel with the key of its character. The latest choice is last.
    active: Vec<(Id, String)>,
}

/// The character that a person deleted last, which an undo brings back.
#[derive(Serialize, Deserialize)]
pub struct Deleted {
    pub character: Character,
    /// The time of the deletion, in milliseconds since 1970.
    pub at: u64,
}

impl Roster {
    pub fn choose(&mut self, channel: &Id, key: &str) {
        self.active.retain(|(other, _)| other != channel);
        self.active.push((channel.clone(), key.to_owned()));
        self.active.drain(..self.active.len().saturating_sub(MOST_CHANNELS));
    }

    pub fn chosen_in(&self, channel: &Id) -> Option<&str> {
        self.active.iter().find(|(other, _)| other == channel).map(|(_, key)| &**key)
    }

    /// The key of the character that was chosen in this channel, or else of the one chosen last.
    pub fn active_in(&self, channel: &Id) -> Option<&str> {
        self.chosen_in(channel).or(self.active.last().map(|(_, key)| &**key))
    }

    pub fn remove(&mut self, key: &str) {
        self.active.retain(|(_, other)| other != key);
    }
}
