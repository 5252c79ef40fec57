//! A monster that is kept for later fights.

use serde::{Deserialize, Serialize};

use crate::game::ARMOR_CLASS;
use crate::sheet::{Character, Counter, GAME, Stat, Value};

/// The limit on the monsters of one file.
pub const MOST_MONSTERS: usize = 4_000;

/// A monster is stored under its sheet's key.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Monster {
    pub sheet: Character,
    /// The names of the traits, actions and defences that are left to the game master.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub by_hand: Vec<String>,
}

impl Monster {
    /// Makes an unhurt monster of a character's sheet.
    pub fn of(character: &Character) -> Self {
        let mut sheet = Character::new(&character.name);
        sheet.stats.clone_from(&character.stats);
        let hit_points = character.hit_points().and_then(|stat| match stat.value {
            Value::Counter(counter) => Counter::new(counter.top, counter.top).ok(),
            _ => Counter::at_top(stat.value.number()?).ok(),
        });
        hit_points
            .into_iter()
            .for_each(|full| sheet.set(character.hit_points_name(), Value::Counter(full)));
        Self { sheet, by_hand: Vec::new() }
    }

    pub fn hit_points(&self) -> Option<i64> {
        self.sheet.hit_points()?.value.whole()
    }

    pub fn armor_class(&self) -> Option<i64> {
        self.sheet.stat(ARMOR_CLASS)?.value.whole()
    }

    /// The stats that a combatant has beside its fields.
    pub fn stats_in_fight(&self) -> Vec<Stat> {
        let is_field = |stat: &&Stat| {
            [GAME, self.sheet.hit_points_name()].contains(&&*stat.name)
                || (stat.name == ARMOR_CLASS && self.armor_class().is_some())
        };
        self.sheet.stats.iter().filter(|stat| !is_field(stat)).cloned().collect()
    }
}
