//! The state of a game table as plain state machines: sheets, games' rules, fights, random tables, decks and the log
//! of rolls. The crate does no I/O, knows no chat platform, and leaves the wording of replies to its caller.

pub mod brackets;
pub mod clocks;
pub mod deck;
pub mod dice_log;
pub mod fight;
pub mod game;
pub mod identity;
pub mod monster;
pub mod sheet;
pub mod spreadsheet;
pub mod table;
pub mod text;
pub mod typed;
