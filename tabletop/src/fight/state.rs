//! A fight as it is stored, and what can be read from it.

use std::cmp::Reverse;
use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::action_cards::ActionDeck;
use super::combatant::{Combatant, Status};
use crate::identity::Id;
use crate::sheet::Value;

/// A channel's fight. One that is over is kept until the next opens, so that its end can be undone.
#[derive(Default, Serialize, Deserialize)]
pub struct Fight {
    /// The id tells this fight's buttons from those of an earlier one.
    pub id: i64,
    /// How many times the fight has changed.
    pub version: i64,
    /// How many times the turn has moved. A Next button works for one of these counts.
    pub moves: i64,
    /// The person who took charge of the fight.
    pub opener: Option<Id>,
    /// The name of the game that the fight's monsters play by.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// The other channels that may share the fight.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shared_with: Vec<Id>,
    /// The channel whose fight this one shares, with that fight's id. A fight with a link holds nothing else.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<(Id, i64)>,
    /// The combatants are only the characters of a channel that has no fight, and are never stored so.
    #[serde(skip)]
    pub is_party: bool,
    /// The id that was given out last.
    pub(super) last_combatant: u32,
    pub(super) progress: Progress,
    /// The combatants stand in the order of their turns.
    pub(super) combatants: Vec<Combatant>,
    /// The latest change is last.
    pub(super) undo: Vec<Undo>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) released: Option<Released>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Progress {
    /// The round is 0 before the first turn.
    pub round: u32,
    /// The id of the combatant whose turn it is.
    pub turn: Option<u32>,
    pub is_over: bool,
    /// A fight has a deck if its order comes from cards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deck: Option<ActionDeck>,
    #[serde(default, skip_serializing_if = "Order::is_usual")]
    pub order: Order,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Order {
    pub is_lowest_first: bool,
    pub is_rolled_each_round: bool,
}

impl Order {
    fn is_usual(&self) -> bool {
        *self == Self::default()
    }
}

/// All that is needed to take one change back.
#[derive(Serialize, Deserialize)]
pub(super) struct Undo {
    pub step: Step,
    pub who: NameList,
    pub progress: Progress,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub added: Vec<u32>,
    /// The combatants who have left, or changed in more than their status, as they were.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replaced: Vec<Combatant>,
    /// The earlier status of each other combatant who has changed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub statuses: Vec<Status>,
    /// If the step has left a turn, the id of each combatant who had attacked in it, and how often.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub attacks: Vec<(u32, u32)>,
    #[serde(default, rename = "hit_points", skip_serializing_if = "Vec::is_empty")]
    pub sheet_changes: Vec<SheetChange>,
    /// The step is the latest, and an action that its combatant's player has typed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_players: bool,
}

/// The kind of a change that can be taken back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Add,
    Join,
    BringSheet,
    Set,
    Remove,
    HitPoints,
    Conditions,
    NextTurn,
    PreviousTurn,
    UseCards,
    Redraw,
    End,
    Action,
    Order,
    Delay,
    Confirm,
}

/// The first few names of some combatants, and the number of the others.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct NameList {
    pub names: Vec<String>,
    pub more: usize,
}

/// A change to a stat on a combatant's sheet, which is stored apart from the fight.
#[derive(Clone, Serialize, Deserialize)]
pub struct SheetChange {
    pub combatant: u32,
    /// The name of the stat, unless it is the hit points.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stat: Option<String>,
    /// The stat was new if it had no value before.
    pub before: Option<Value>,
    pub after: Value,
}

/// The sheets that the latest change took out of the fight, but for those of whoever made it.
#[derive(Serialize, Deserialize)]
pub(super) struct Released {
    /// The time of the change, in seconds since 1970.
    pub at: u64,
    /// Each combatant's id, with the version of their sheet.
    pub sheets: Vec<(u32, i64)>,
}

impl Index<usize> for Fight {
    type Output = Combatant;

    fn index(&self, place: usize) -> &Combatant {
        &self.combatants[place]
    }
}

impl Fight {
    pub fn new(id: i64) -> Self {
        Self { id, ..Self::default() }
    }

    /// Whether the fight has never been saved.
    pub fn is_new(&self) -> bool {
        self.version == 0
    }

    /// Whether someone may still take charge. Players may join before whoever runs the game does.
    pub fn awaits_opener(&self) -> bool {
        self.opener.is_none() && self.round() == 0
    }

    pub fn is_over(&self) -> bool {
        self.progress.is_over
    }

    /// The round is 0 before the first turn.
    pub fn round(&self) -> u32 {
        self.progress.round
    }

    /// The place of the combatant whose turn it is.
    pub fn current(&self) -> Option<usize> {
        self.place_of(self.progress.turn?)
    }

    pub fn combatants(&self) -> &[Combatant] {
        &self.combatants
    }

    pub fn place_of(&self, id: u32) -> Option<usize> {
        self.combatants.iter().position(|combatant| combatant.id == id)
    }

    pub fn places_where(&self, fits: impl Fn(&Combatant) -> bool) -> Vec<usize> {
        (0..self.combatants.len()).filter(|&at| fits(&self[at])).collect()
    }

    pub fn played_by(&self, person: &Id) -> Vec<usize> {
        self.places_where(|combatant| combatant.is_played_by(person))
    }

    pub fn names(&self, places: &[usize]) -> NameList {
        const MOST_NAMED: usize = 6;
        let names = places.iter().take(MOST_NAMED).map(|&at| self[at].name.clone()).collect();
        NameList { names, more: places.len().saturating_sub(MOST_NAMED) }
    }

    pub(super) fn ids(&self, places: &[usize]) -> Vec<u32> {
        places.iter().map(|&at| self[at].id).collect()
    }

    pub(super) fn places_of(&self, ids: impl IntoIterator<Item = u32>) -> Vec<usize> {
        ids.into_iter().filter_map(|id| self.place_of(id)).collect()
    }

    /// Of combatants who tie altogether, whoever came first goes first.
    pub(super) fn sort(&mut self) {
        let is_lowest_first = self.progress.order.is_lowest_first;
        self.combatants.sort_by(|a, b| {
            let by_initiative = if is_lowest_first {
                a.initiative.cmp(&b.initiative)
            } else {
                b.initiative.cmp(&a.initiative)
            };
            let tie = |each: &Combatant| {
                (Reverse(each.modifier), each.behind.unwrap_or((each.id, 0)), each.id)
            };
            b.card().cmp(&a.card()).then(by_initiative).then(tie(a).cmp(&tie(b)))
        });
    }
}
