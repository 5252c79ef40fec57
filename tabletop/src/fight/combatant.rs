//! One of those who fight, as they are stored.

use diceparser::Number;
use serde::{Deserialize, Serialize};

use super::action_cards::Hand;
use crate::deck::PlayingCard;
use crate::identity::{Id, Person};
use crate::sheet::Counter;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Combatant {
    pub id: u32,
    pub name: String,
    pub initiative: Number,
    /// The higher modifier wins a tie of initiative.
    pub modifier: Number,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<Person>,
    /// The key of the player's character, whose sheet has the hit points unless `hp` is set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub character: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hp: Option<Counter>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ac: Option<i64>,
    /// Only whoever may change this combatant is shown their numbers.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_hidden: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) conditions: Vec<Condition>,
    #[serde(default, rename = "action", skip_serializing_if = "Hand::is_unused")]
    pub(super) hand: Hand,
}

/// What is set for a combatant. A field that is `None` stays as it is.
#[derive(Clone, Copy, Default)]
pub struct Fields {
    pub initiative: Option<Number>,
    pub modifier: Option<Number>,
    pub hp: Option<Counter>,
    pub ac: Option<i64>,
    pub is_hidden: Option<bool>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Condition {
    pub name: String,
    pub duration: Option<Duration>,
}

/// The rounds that are left follow from the fight's round, so going back a turn gives them back too.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Duration {
    pub rounds: u32,
    /// The condition ends with its combatant's turn in this round.
    pub last_round: u32,
}

impl Combatant {
    pub(super) fn new(id: u32, name: String) -> Self {
        Self {
            id,
            name,
            initiative: 0.into(),
            modifier: 0.into(),
            player: None,
            character: None,
            hp: None,
            ac: None,
            is_hidden: false,
            conditions: Vec::new(),
            hand: Hand::default(),
        }
    }

    pub fn is_played_by(&self, person: &Id) -> bool {
        self.player.as_ref().is_some_and(|player| player.id == *person)
    }

    /// The card that the combatant acts on in this round.
    pub fn card(&self) -> Option<PlayingCard> {
        self.hand.card
    }

    pub(super) fn set(&mut self, fields: Fields) {
        self.initiative = fields.initiative.unwrap_or(self.initiative);
        self.modifier = fields.modifier.unwrap_or(self.modifier);
        self.hp = fields.hp.or(self.hp);
        self.ac = fields.ac.or(self.ac);
        self.is_hidden = fields.is_hidden.unwrap_or(self.is_hidden);
    }
}
