//! The types of `dicebot_tabletop` that are stored as documents, and for how long.

use dicebot_tabletop::deck::Deck;
use dicebot_tabletop::table::Table;

use crate::documents::Stored;

impl Stored for Deck {
    const KIND: &'static str = "deck";
    const KEPT_DAYS: Option<u32> = Some(180);
}

impl Stored for Table {
    const KIND: &'static str = "table";
    const KEPT_DAYS: Option<u32> = None;
}
