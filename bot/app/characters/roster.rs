//! Which of their characters a person plays in each channel.

use dicebot_chat::identity::Id;
use dicebot_store::{Document, KEPT_DAYS, Kind, Profile, Store, StoreError, Stored};
use diceparser::Stats;
use serde::{Deserialize, Serialize};

use super::{Character, now_in_ms};

/// Beyond so many, the channel in which a character was chosen longest ago is forgotten.
const MOST_CHANNELS: usize = 500;

/// A setting in the profile of whoever has had a character. Others' rolls then need no query.
const PLAYS: &str = "characters";

#[derive(Default, Serialize, Deserialize)]
pub struct Roster {
    /// A channel and a character's key, the latest last.
    active: Vec<(Id, String)>,
}

impl Stored for Roster {
    const KIND: &'static str = "roster";
    const KEPT_DAYS: Option<u32> = None;
}

/// The character that a person deleted last, for `!char undo`.
#[derive(Serialize, Deserialize)]
pub struct Deleted {
    pub character: Character,
    /// In milliseconds since 1970.
    pub at: u64,
}

impl Stored for Deleted {
    const KIND: &'static str = "deleted character";
    const KEPT_DAYS: Option<u32> = Some(KEPT_DAYS);
}

impl Deleted {
    pub fn now(character: Character) -> Self {
        Self { character, at: now_in_ms() }
    }
}

/// The character whose stats a person's rolls read.
pub struct Active {
    pub character: Character,
    pub stats: Stats,
    /// It was chosen in this channel, and is not just the last one used.
    pub is_chosen_here: bool,
}

impl Active {
    pub fn new(character: Character, is_chosen_here: bool) -> Self {
        Self { stats: character.for_rolls(), character, is_chosen_here }
    }

    pub async fn load(
        store: &Store,
        person: &Id,
        profile: &Profile,
        channel: &Id,
    ) -> Result<Option<Self>, StoreError> {
        if !profile.settings.contains_key(PLAYS) {
            return Ok(None);
        }
        let roster = store.load::<Roster>(person, "").await?.value.unwrap_or_default();
        let here = roster.chosen_in(channel);
        let Some(key) = here.or(roster.active.last().map(|(_, key)| &**key)) else {
            return Ok(None);
        };
        let character = store.load::<Character>(person, key).await?.value;
        Ok(character.map(|character| Self::new(character, here.is_some())))
    }
}

impl Roster {
    /// The person's, with `key` active in `channel`. It is yet to be saved.
    pub async fn choosing(
        store: &Store,
        person: &Id,
        channel: &Id,
        key: &str,
    ) -> Result<Document<Self>, StoreError> {
        if !store.profile(person).await?.settings.contains_key(PLAYS) {
            store.set_entry(person, Kind::Setting, PLAYS, "on").await?;
        }
        let mut document = store.load::<Self>(person, "").await?;
        let active = &mut document.value.get_or_insert_default().active;
        active.retain(|(other, _)| other != channel);
        active.push((channel.clone(), key.to_owned()));
        active.drain(..active.len().saturating_sub(MOST_CHANNELS));
        Ok(document)
    }

    pub fn chosen_in(&self, channel: &Id) -> Option<&str> {
        self.active.iter().find(|(other, _)| other == channel).map(|(_, key)| &**key)
    }

    pub fn remove(&mut self, key: &str) {
        self.active.retain(|(_, other)| other != key);
    }
}
