//! The types of `dicebot_tabletop` that are stored as documents, and for how long.

use dicebot_chat::identity::Id;
use dicebot_tabletop::clocks::Clocks;
use dicebot_tabletop::deck::Deck;
use dicebot_tabletop::fight::Fight;
use dicebot_tabletop::monster::Monster;
use dicebot_tabletop::sheet::{Character, Roster};
use dicebot_tabletop::table::Table;

use crate::{Redact, Stored, redact_on_forget};

impl Stored for Deck {
    const KIND: &'static str = "deck";
    const KEPT_DAYS: Option<u32> = Some(180);

    fn mentions(&self) -> Vec<Id> {
        self.people()
    }
}

impl Redact for Deck {
    fn without(mut self, person: &Id) -> Option<Self> {
        self.forget(person);
        Some(self)
    }
}
redact_on_forget!(Deck);

impl Stored for Clocks {
    const KIND: &'static str = "clocks";
    const KEPT_DAYS: Option<u32> = Some(365);
}

impl Stored for Table {
    const KIND: &'static str = "table";
    const KEPT_DAYS: Option<u32> = None;
}

impl Stored for Monster {
    const KIND: &'static str = "monster";
    const KEPT_DAYS: Option<u32> = None;
}

impl Stored for Character {
    const KIND: &'static str = "character";
    const KEPT_DAYS: Option<u32> = None;
}

impl Stored for Roster {
    const KIND: &'static str = "roster";
    const KEPT_DAYS: Option<u32> = None;

    /// A game master finds the characters of a channel by these.
    fn mentions(&self) -> Vec<Id> {
        self.channels()
    }
}

impl Stored for Fight {
    const KIND: &'static str = "fight";
    const KEPT_DAYS: Option<u32> = Some(30);

    fn mentions(&self) -> Vec<Id> {
        self.people()
    }
}

impl Redact for Fight {
    fn without(mut self, person: &Id) -> Option<Self> {
        self.forget(person);
        (!self.is_abandoned()).then_some(self)
    }
}
redact_on_forget!(Fight);
