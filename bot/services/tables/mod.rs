//! Rolls a community's random tables for any feature: rolls, odds, prose and decks.

mod catalog;
mod parse;
mod roll;
mod view;

pub use catalog::{load_names, names};
pub use dicebot_tabletop::table::KEYWORD as COMMAND_NAME;
pub use roll::{asked, fill, is_meant_in_prose, odds, perform};
pub use view::{no_such_table, table_error};
