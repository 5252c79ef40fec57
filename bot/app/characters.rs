//! Loads the character that a person plays in a channel, and stores their choice.

use dicebot_chat::identity::Id;
use dicebot_store::{Profile, Store, StoreError, Write};
use dicebot_tabletop::sheet::{Character, Roster};
use diceparser::Stats;

/// This setting is in the profile of whoever has had a character. Others' rolls then need no query.
const HAS_CHARACTERS: &str = "characters";

/// The character whose stats a person's rolls read.
pub struct Active {
    pub character: Character,
    pub stats: Stats,
    /// The character was chosen in this channel, and is not just the last one used.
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
        if !profile.settings.contains_key(HAS_CHARACTERS) {
            return Ok(None);
        }
        let roster = store.load::<Roster>(person, "").await?.value.unwrap_or_default();
        let Some(key) = roster.active_in(channel) else { return Ok(None) };
        let character = store.load::<Character>(person, key).await?.value;
        Ok(character.map(|character| Self::new(character, roster.chosen_in(channel).is_some())))
    }

    /// Gives the writes that make the person's character with this `key` active in `channel`.
    pub async fn choosing(
        store: &Store,
        person: &Id,
        channel: &Id,
        key: &str,
    ) -> Result<Vec<Write>, StoreError> {
        let mut roster = store.load::<Roster>(person, "").await?;
        // Whoever has a roster has the setting too, as the two are saved together.
        let mut writes = match roster.value {
            Some(_) => Vec::new(),
            None => Vec::from_iter(store.switching_on(person, HAS_CHARACTERS).await?),
        };
        roster.value.get_or_insert_default().choose(channel, key);
        writes.push(roster.to_write()?);
        Ok(writes)
    }
}
