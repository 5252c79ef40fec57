//! Which of their characters a person plays in each channel.

use serde::{Deserialize, Serialize};

use crate::identity::Id;

pub const MOST_CHARACTERS: usize = 100;

/// Beyond so many, the channel in which a character was chosen longest ago is forgotten.
const MOST_CHANNELS: usize = 500;

#[derive(Default, Serialize, Deserialize)]
pub struct Roster {
    /// Each channel with the key of its character. The latest choice is last.
    active: Vec<(Id, String)>,
}

impl Roster {
    pub fn choose(&mut self, channel: &Id, key: &str) {
        self.active.retain(|(other, _)| other != channel);
        self.active.push((channel.clone(), key.to_owned()));
        self.active.drain(..self.active.len().saturating_sub(MOST_CHANNELS));
    }

    pub fn channels(&self) -> Vec<Id> {
        self.active.iter().map(|(channel, _)| channel.clone()).collect()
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
