//! A fight as it is stored: who is in it, in which order, and whose turn it is.

use std::cmp::Reverse;

use dicebot_app::characters::{Counter, Value};
use dicebot_chat::identity::{Id, Person};
use dicebot_store::Stored;
use diceparser::Number;
use serde::{Deserialize, Serialize};

use super::action_deck::{Action, ActionDeck};

pub const MOST_COMBATANTS: usize = 200;
pub const MOST_CONDITIONS: usize = 20;
pub const MOST_UNDONE: usize = 20;
/// Each change writes the whole fight, so the changes that can be taken back hold at most this many
/// combatants together.
pub const MOST_COMBATANTS_UNDONE: usize = 1_000;
const SLIP_SECONDS: u64 = 600;
/// After its last change.
pub const KEPT_DAYS: u32 = 30;

/// A channel's. One that is over stays until the next opens, so that ending it can be taken back.
#[derive(Serialize, Deserialize)]
pub struct Fight {
    /// Tells its buttons from an earlier fight's.
    pub id: i64,
    /// Counts its changes.
    pub version: i64,
    /// Counts the times that the turn has moved. A Next button works for one of them.
    pub moves: i64,
    /// Whoever took charge of it, with `add`, `begin` or `cards`.
    pub opener: Option<Id>,
    pub last_combatant: u32,
    pub progress: Progress,
    /// In the order of their turns.
    pub combatants: Vec<Combatant>,
    /// The latest last.
    pub undo: Vec<Undo>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub released: Option<Released>,
}

/// The sheets that the latest change took out of the fight, unless their own player made it. An undo
/// within ten minutes mends a slip, and brings back those that have not changed since.
#[derive(Default, Serialize, Deserialize)]
pub struct Released {
    /// In seconds since 1970.
    at: u64,
    /// Each combatant's id, and the version of their sheet.
    pub sheets: Vec<(u32, i64)>,
}

impl Released {
    pub fn now(sheets: Vec<(u32, i64)>) -> Option<Self> {
        (!sheets.is_empty()).then(|| Self { at: seconds_now(), sheets })
    }

    pub fn is_recent(&self) -> bool {
        seconds_now() <= self.at + SLIP_SECONDS
    }
}

fn seconds_now() -> u64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs())
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// 0 before the first turn.
    pub round: u32,
    /// A combatant's id.
    pub turn: Option<u32>,
    pub is_over: bool,
    /// If the order comes from cards.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deck: Option<ActionDeck>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Combatant {
    pub id: u32,
    pub name: String,
    pub initiative: Number,
    /// The higher one wins a tie.
    pub modifier: Number,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<Person>,
    /// The key of the player's character. Its hit points are then those on that sheet.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub character: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hp: Option<Counter>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ac: Option<i64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_hidden: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub conditions: Vec<Condition>,
    #[serde(default, skip_serializing_if = "Action::is_unused")]
    pub action: Action,
}

/// What is left of it follows from the round, so going back a turn also gives its time back.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Condition {
    pub name: String,
    pub duration: Option<Duration>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Duration {
    pub rounds: u32,
    /// It ends with its combatant's turn in this round.
    pub last_round: u32,
}

/// What takes one change back.
#[derive(Serialize, Deserialize)]
pub struct Undo {
    /// The change, in a few words.
    pub what: String,
    pub progress: Progress,
    pub added: Vec<u32>,
    pub replaced: Vec<Combatant>,
    pub hit_points: Vec<SheetChange>,
}

/// To the hit points on a combatant's sheet.
#[derive(Serialize, Deserialize)]
pub struct SheetChange {
    pub combatant: u32,
    pub before: Value,
    pub after: Value,
}

impl Stored for Fight {
    const KIND: &'static str = "fight";
    const KEPT_DAYS: Option<u32> = Some(KEPT_DAYS);
}

impl Combatant {
    pub fn is_played_by(&self, person: &Id) -> bool {
        self.player.as_ref().is_some_and(|player| player.id == *person)
    }
}

impl Fight {
    pub fn new() -> Self {
        Self {
            id: rand::random::<u32>().into(),
            version: 0,
            moves: 0,
            opener: None,
            last_combatant: 0,
            progress: Progress::default(),
            combatants: Vec::new(),
            undo: Vec::new(),
            released: None,
        }
    }

    pub fn place_of(&self, id: u32) -> Option<usize> {
        self.combatants.iter().position(|combatant| combatant.id == id)
    }

    /// The place of the one whose turn it is.
    pub fn current(&self) -> Option<usize> {
        self.place_of(self.progress.turn?)
    }

    /// Of those who tie altogether, whoever came first goes first.
    pub fn sort(&mut self) {
        self.combatants
            .sort_by_key(|it| (Reverse((it.action.card, it.initiative, it.modifier)), it.id));
    }

    pub fn advance(&mut self) {
        let next = self.current().map(|at| at + 1).filter(|&at| at < self.combatants.len());
        if next.is_none() && !self.combatants.is_empty() {
            self.progress.round += 1;
        }
        self.progress.turn = self.combatants.get(next.unwrap_or(0)).map(|it| it.id);
    }

    /// After some have `moved` in the order, the current one among them: the turn goes to the first
    /// who has not `acted`, from where the round had got to.
    pub fn resume(&mut self, acted: &[u32], moved: &[u32]) {
        let is_passed = |it: &Combatant| acted.contains(&it.id) && !moved.contains(&it.id);
        let start = self.combatants.iter().rposition(is_passed).map_or(0, |at| at + 1);
        let mut waiting = self.combatants[start..].iter().map(|it| it.id);
        self.progress.turn = waiting.find(|id| !acted.contains(id));
        if self.progress.turn.is_none() {
            self.advance();
        }
    }

    /// From the first turn, it goes back to before the start.
    pub fn go_back(&mut self) {
        let before = self.current().and_then(|at| at.checked_sub(1));
        if before.is_none() {
            self.progress.round = self.progress.round.saturating_sub(1);
        }
        let combatant = before.map_or(self.combatants.last(), |at| self.combatants.get(at));
        self.progress.turn = combatant.map(|it| it.id).filter(|_| self.progress.round > 0);
    }

    /// If it is the turn of one of them, it passes to the next who stays.
    pub fn remove(&mut self, ids: &[u32]) {
        let stays = self.combatants.iter().any(|it| !ids.contains(&it.id));
        while stays && self.progress.turn.is_some_and(|id| ids.contains(&id)) {
            self.advance();
        }
        self.combatants.retain(|combatant| !ids.contains(&combatant.id));
        self.progress.turn = self.progress.turn.filter(|_| stays);
    }

    /// The round in which the next turn of the one at this place starts.
    pub fn next_round_of(&self, at: usize) -> u32 {
        self.progress.round + u32::from(self.current().is_none_or(|current| at <= current))
    }

    /// Those that still hold, each with the rounds that it has left.
    pub fn conditions_of(&self, at: usize) -> impl Iterator<Item = (&Condition, Option<u32>)> {
        let unfinished = self.next_round_of(at) - u32::from(self.current() == Some(at));
        let left =
            move |it: Duration| (it.last_round + 1).saturating_sub(unfinished).min(it.rounds);
        let all = self.combatants[at].conditions.iter().map(move |it| (it, it.duration.map(left)));
        all.filter(|(_, left)| *left != Some(0))
    }

    /// Notes what takes it back to how it was.
    pub fn remember(
        &mut self,
        what: String,
        was: Progress,
        before: Vec<Combatant>,
        hit_points: Vec<SheetChange>,
    ) {
        let is_new = |it: &&Combatant| before.iter().all(|old| old.id != it.id);
        let added = self.combatants.iter().filter(is_new).map(|it| it.id).collect();
        let replaced = before.into_iter().filter(|old| !self.combatants.contains(old)).collect();
        self.undo.push(Undo { what, progress: was, added, replaced, hit_points });
        let size = |all: &[Undo]| all.iter().map(|it| it.replaced.len()).sum::<usize>();
        while self.undo.len() > MOST_UNDONE || size(&self.undo) > MOST_COMBATANTS_UNDONE {
            self.undo.remove(0);
        }
    }

    /// All but the sheets.
    pub fn take_back(&mut self, undo: &Undo) {
        let is_replaced = |id| undo.replaced.iter().any(|old| old.id == id);
        self.combatants.retain(|it| !undo.added.contains(&it.id) && !is_replaced(it.id));
        self.combatants.extend_from_slice(&undo.replaced);
        self.progress = undo.progress;
        self.sort();
    }
}
