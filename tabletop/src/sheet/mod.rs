//! A character's sheet: its stats, the changes to them, and taking those back.
//!
//! A change has three steps. An [`Editor`] changes the stats, [`formulas::update`] works out those
//! that depend on them, and [`Character::remember`] makes it all one change that can be undone.

mod character;
mod condition;
mod counter;
mod edit;
pub mod formulas;
mod hit_points;
mod impact;
mod roster;
#[cfg(test)]
mod tests;
mod value;

pub use character::{
    Character, GAME, LONGEST_NAME, MOST_STATS, MOST_UNDONE, is_valid_name, name_of_player,
};
pub use condition::{Condition, DamageRoll, MOST_CONDITIONS, MOST_ROUNDS, OwnEffect, Until};
pub use counter::{Counter, CounterError, LARGEST_COUNTER};
pub use edit::{Edit, EditError, Edited, Editor, Stop};
pub use hit_points::{HitPointChange, HitPointError};
pub use impact::{Damage, Impact};
pub use roster::{MOST_CHARACTERS, Roster};
pub use value::{LONGEST_ROLL, Stat, Value, ValueError};
