//! One of those who fight, as they are stored.

use diceparser::Number;
use serde::{Deserialize, Serialize};

use super::action_cards::Hand;
use crate::deck::PlayingCard;
use crate::identity::{Id, Person};
use crate::sheet::{Condition, Counter, Impact, Stat};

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
    pub(super) conditions: Vec<TimedCondition>,
    /// The saves, defences and actions of a monster, or those that a player's sheet has for this fight only.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stats: Vec<Stat>,
    /// How many attacks the combatant has made in the turn that is under way.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub attacks: u32,
    /// The last round in which the game's rules for the end of the combatant's turn have run.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) last_ended_round: u32,
    /// The last round in which the combatant has rolled for what recharges.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) last_recharge_round: u32,
    /// What players' actions will do to the combatant once a game master confirms them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unconfirmed: Vec<Impact>,
    /// The roll that gave the initiative, for a fight in which it is rolled in each round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub roll: Option<String>,
    /// After a delay: the id of the one whose initiative this is, and how many places behind them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) behind: Option<(u32, u32)>,
    #[serde(default, rename = "action", skip_serializing_if = "Hand::is_unused")]
    pub(super) hand: Hand,
}

/// What most actions and turns change of a combatant. Where nothing else has changed, an undo keeps
/// only this, as each change writes the whole fight and a monster's stats can be long.
#[derive(Serialize, Deserialize)]
pub(super) struct Status {
    pub id: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hp: Option<Counter>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    conditions: Vec<TimedCondition>,
    #[serde(default, skip_serializing_if = "is_zero")]
    attacks: u32,
    #[serde(default, skip_serializing_if = "is_zero")]
    last_ended_round: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

/// What is set for a combatant. A field that is `None` stays as it is.
#[derive(Clone, Default)]
pub struct Fields {
    pub initiative: Option<Number>,
    pub modifier: Option<Number>,
    pub hp: Option<Counter>,
    pub ac: Option<i64>,
    pub is_hidden: Option<bool>,
    /// The roll that gave the `initiative`.
    pub roll: Option<String>,
    pub stats: Option<Vec<Stat>>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct TimedCondition {
    /// The condition has no rounds here, as those follow from the duration.
    #[serde(flatten)]
    pub condition: Condition,
    pub duration: Option<Duration>,
}

/// The rounds that are left follow from the fight's round, so going back a turn gives them back too.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Duration {
    pub rounds: u32,
    /// The condition ends with the turn in this round that counts it.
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
            stats: Vec::new(),
            attacks: 0,
            last_ended_round: 0,
            last_recharge_round: 0,
            unconfirmed: Vec::new(),
            roll: None,
            behind: None,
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

    /// Combatants of one group share a card, or a roll of initiative.
    pub fn group(&self) -> u32 {
        self.hand.group.unwrap_or(self.id)
    }

    pub(super) fn status(&self) -> Status {
        let Self { id, hp, attacks, last_ended_round, .. } = *self;
        Status { id, hp, conditions: self.conditions.clone(), attacks, last_ended_round }
    }

    pub(super) fn with_status(&self, status: Status) -> Self {
        let Status { id, hp, conditions, attacks, last_ended_round } = status;
        Self { id, hp, conditions, attacks, last_ended_round, ..self.clone() }
    }

    pub(super) fn set(&mut self, fields: &Fields) {
        if fields.initiative.is_some() {
            (self.roll, self.behind) = (fields.roll.clone(), None);
        }
        if let Some(stats) = &fields.stats {
            self.stats.clone_from(stats);
        }
        self.initiative = fields.initiative.unwrap_or(self.initiative);
        self.modifier = fields.modifier.unwrap_or(self.modifier);
        self.hp = fields.hp.or(self.hp);
        self.ac = fields.ac.or(self.ac);
        self.is_hidden = fields.is_hidden.unwrap_or(self.is_hidden);
    }
}
