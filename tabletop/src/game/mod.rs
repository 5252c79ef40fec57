//! What a pack says of its game beside the dice, and the engine that plays by it.
//!
//! A [`Game`] gives a sheet its derived [values](Game::values). A [`Creature`] is a sheet with its game.
//! What a player types becomes an [`Intent`]: a [`Check`], an [`Action`] or a move. An action is rolled into an
//! [`Impact`](crate::sheet::Impact) for each target, and the pack's rules then say what follows from that.
//! No game is named here. `docs/packs.md` describes the format.

mod action;
mod checks;
mod condition_text;
mod conversion;
mod creature;
mod dice;
mod effects;
mod entry;
mod error;
mod examples;
mod formula;
mod impact;
mod intent;
mod moves;
mod odds;
mod pack;
mod plan;
mod resolution;
mod rolled;
mod rules;
mod translated;
mod usage;
mod validation;
mod values;

pub use action::{Action, ActionError};
pub use checks::Check;
pub use condition_text::{Ending, WrittenCondition, split_conditions};
pub use creature::{ARMOR_CLASS, Creature, TEMPORARY_HIT_POINTS};
pub use dice::{Degree, Dice, Verdict};
pub use effects::Modifier;
pub use entry::EntryError;
pub use error::PlayError;
pub use examples::Example;
pub use intent::{Intent, Unknown};
pub use moves::{Moved, Recharge};
pub use odds::ActionOdds;
pub use pack::{Combat, ConditionRules, Game, Group, GroupKind, Move, SheetRules, Tracks};
pub use resolution::{Cast, MOST_STRIKES, Resolved, Strike};
pub use rolled::GameRoll;
pub use rules::Note;
pub use usage::{Usage, UsageError};
pub use validation::Mistake;
pub use values::{INITIATIVE, Values, score_of};
