//! The types of `dicebot_tabletop` that are stored as documents, and for how long.

use dicebot_tabletop::deck::Deck;
use dicebot_tabletop::fight::Fight;
use dicebot_tabletop::sheet::{Character, Deleted, Roster};
use dicebot_tabletop::table::Table;

use crate::documents::Stored;
use crate::history::KEPT_DAYS;

impl Stored for Deck {
    const KIND: &'static str = "deck";
    const KEPT_DAYS: Option<u32> = Some(180);
}

impl Stored for Table {
    const KIND: &'static str = "table";
    const KEPT_DAYS: Option<u32> = None;
}

impl Stored for Character {
    const KIND: &'static str = "character";
    const KEPT_DAYS: Option<u32> = None;
}

impl Stored for Roster {
    const KIND: &'static str = "roster";
    const KEPT_DAYS: Option<u32> = None;
}

impl Stored for Deleted {
    const KIND: &'static str = "deleted character";
    const KEPT_DAYS: Option<u32> = Some(KEPT_DAYS);
}

impl Stored for Fight {
    const KIND: &'static str = "fight";
    const KEPT_DAYS: Option<u32> = Some(30);
}
