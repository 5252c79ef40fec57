//! Loads the character that a person plays in a channel, and stores their choice.

use std::sync::{Arc, OnceLock};

use dicebot_chat::request::Request;
use dicebot_store::{Profile, Store, StoreError, Write};
use dicebot_tabletop::game::Game;
use dicebot_tabletop::sheet::{Character, Roster};
use diceparser::Stats;

use crate::systems::Systems;

/// This setting is in the profile of whoever has had a character. Others' rolls then need no query.
const HAS_CHARACTERS: &str = "characters";

/// The character whose stats a person's rolls read.
pub struct Active {
    pub character: Character,
    pub game: Arc<Game>,
    /// Most commands of a fight never read the stats, so those are worked out when first needed.
    stats: OnceLock<Stats>,
    /// The character was chosen in this channel, and is not just the last one used.
    pub is_chosen_here: bool,
    /// The id of the combatant in the channel's fight, if the person acts for one.
    pub combatant: Option<u32>,
    /// That combatant's numbers are hidden.
    pub is_hidden: bool,
}

impl Active {
    pub fn new(character: Character, game: Arc<Game>) -> Self {
        let stats = OnceLock::new();
        Self { character, game, stats, is_chosen_here: false, combatant: None, is_hidden: false }
    }

    /// Marks the character as the combatant with this id, for whom the person acts.
    pub fn as_combatant(self, id: u32, is_hidden: bool) -> Self {
        Self { combatant: Some(id), is_hidden, ..self }
    }

    pub fn stats(&self) -> &Stats {
        self.stats.get_or_init(|| self.game.stats(&self.character))
    }

    /// Loads the character that the sender of a `request` plays where they sent it.
    pub async fn load(
        store: &Store,
        systems: &Systems,
        request: &Request,
        profile: &Profile,
    ) -> Result<Option<Self>, StoreError> {
        if !profile.settings.contains_key(HAS_CHARACTERS) {
            return Ok(None);
        }
        let Request { person, community, channel, .. } = request;
        let roster = store.load::<Roster>(&person.id, "").await?.value.unwrap_or_default();
        // The platform is asked for a thread's channel only where the answer can matter.
        let may_inherit = roster.chosen_in(channel).is_none() && roster.has_several();
        let parent =
            if may_inherit { request.venue.parent_channel().await.ok().flatten() } else { None };
        let Some(key) = roster.active_in(community, parent.as_ref().unwrap_or(channel)) else {
            return Ok(None);
        };
        Ok(store.load::<Character>(&person.id, key).await?.value.map(|character| {
            let (game, is_chosen_here) =
                (systems.game(character.game()), roster.chosen_in(channel).is_some());
            Self { is_chosen_here, ..Self::new(character, game) }
        }))
    }

    /// Gives the writes that make the sender's character with this `key` active where they sent a `request`.
    pub async fn choosing(
        store: &Store,
        request: &Request,
        key: &str,
    ) -> Result<Vec<Write>, StoreError> {
        let person = &request.person.id;
        let mut roster = store.load::<Roster>(person, "").await?;
        // Whoever has a roster has the setting too, as the two are saved together.
        let mut writes = match roster.value {
            Some(_) => Vec::new(),
            None => Vec::from_iter(store.switching_on(person, HAS_CHARACTERS).await?),
        };
        roster.value.get_or_insert_default().choose(&request.community, &request.channel, key);
        writes.push(roster.to_write()?);
        Ok(writes)
    }
}
