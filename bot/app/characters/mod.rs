//! Characters as they are stored: their stats, and which one a person plays where.

mod counter;
pub mod file;
pub mod formulas;
mod roster;

use std::collections::HashMap;

pub use counter::Counter;
use dicebot_chat::words::MINUS_SIGNS;
use dicebot_store::Stored;
use diceparser::{Notation, Number, Stats};
pub use roster::{Active, Deleted, Roster};
use serde::{Deserialize, Serialize};

pub const MOST_CHARACTERS: usize = 100;
pub const MOST_STATS: usize = 500;
pub const LONGEST_ROLL: usize = 500;
pub const LONGEST_NAME: usize = 32;
pub const MOST_UNDONE: usize = 10;

/// The first of these that a character has is its hit points.
const HIT_POINTS: [&str; 3] = ["hp", "hit points", "health"];

/// It belongs to a person, and is stored under its name's [key](Stats::key).
#[derive(Clone, Serialize, Deserialize)]
pub struct Character {
    pub name: String,
    /// In the order in which they were first set.
    pub stats: Vec<Stat>,
    /// The latest last.
    #[serde(default)]
    undo: Vec<Undo>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Stat {
    pub name: String,
    pub value: Value,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    Number(Number),
    Counter(Counter),
    /// A formula if it has a `number`, which [`formulas`] keeps up to date, and else a saved roll.
    Text {
        text: String,
        notation: Notation,
        number: Option<Number>,
    },
}

/// What takes one change back.
#[derive(Clone, Serialize, Deserialize)]
struct Undo {
    /// In milliseconds since 1970.
    at: u64,
    added: Vec<String>,
    /// Each with its place on the sheet.
    replaced: Vec<(usize, Stat)>,
    /// Someone other than the character's owner made the change, in a fight.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_by_other: bool,
}

impl Stored for Character {
    const KIND: &'static str = "character";
    const KEPT_DAYS: Option<u32> = None;
}

impl Character {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), stats: Vec::new(), undo: Vec::new() }
    }

    pub fn key(&self) -> String {
        Stats::key(&self.name)
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        let key = Stats::key(name);
        self.stats.iter().position(|stat| Stats::key(&stat.name) == key)
    }

    pub fn stat(&self, name: &str) -> Option<&Stat> {
        self.position(name).map(|at| &self.stats[at])
    }

    pub fn hit_points(&self) -> Option<&Stat> {
        let is_number = |stat: &&Stat| !matches!(stat.value, Value::Text { .. });
        HIT_POINTS.iter().find_map(|name| self.stat(name).filter(is_number))
    }

    /// As rolls read them.
    pub fn for_rolls(&self) -> Stats {
        let mut stats = Stats::new();
        self.stats.iter().for_each(|stat| stat.add_to(&mut stats));
        stats
    }

    /// Notes what takes it back to the stats that it had `before`.
    pub fn remember(&mut self, before: &[Stat]) {
        self.undo.extend(self.undo_to(before));
        while self.has_too_many_undos() {
            self.undo.remove(0);
        }
    }

    /// Notes what takes back a change that someone else has made to the values of some stats. Such
    /// changes push nothing out of the owner's undo: once that is full, they are taken back together.
    pub fn remember_change_by_other(&mut self, before: &[Stat]) {
        self.undo.extend(self.undo_to(before).map(|undo| Undo { is_by_other: true, ..undo }));
        if self.has_too_many_undos()
            && let [.., earlier, latest] = &mut self.undo[..]
            && earlier.is_by_other
            && latest.is_by_other
        {
            latest.replaced.retain(|(at, _)| earlier.replaced.iter().all(|(old, _)| old != at));
            earlier.replaced.append(&mut latest.replaced);
            earlier.replaced.sort_by_key(|(at, _)| *at);
            earlier.at = latest.at;
            self.undo.pop();
        }
    }

    /// Each roll reads the whole document, so its undo holds about one more sheet at most.
    fn has_too_many_undos(&self) -> bool {
        let replaced: usize = self.undo.iter().map(|it| it.replaced.len()).sum();
        self.undo.len() > MOST_UNDONE || replaced > MOST_STATS
    }

    /// `None` if nothing has changed since `before`.
    fn undo_to(&self, before: &[Stat]) -> Option<Undo> {
        let mut now: HashMap<&str, &Stat> = self.stats.iter().map(|it| (&*it.name, it)).collect();
        let differs = |(_, old): &(usize, &Stat)| now.remove(&*old.name) != Some(old);
        let replaced = before.iter().enumerate().filter(differs);
        let replaced: Vec<_> = replaced.map(|(at, old)| (at, old.clone())).collect();
        let added = self.stats.iter().map(|it| &it.name).filter(|name| now.contains_key(&***name));
        let added: Vec<_> = added.cloned().collect();
        let has_changed = !added.is_empty() || !replaced.is_empty();
        has_changed.then(|| Undo { at: now_in_ms(), added, replaced, is_by_other: false })
    }

    pub fn changed_at(&self) -> u64 {
        self.undo.last().map_or(0, |undo| undo.at)
    }

    /// Takes back the last change, and gives the names of the stats that it was to.
    pub fn undo(&mut self) -> Option<Vec<String>> {
        let Undo { added: mut names, replaced, .. } = self.undo.pop()?;
        names.extend(replaced.iter().map(|(_, stat)| stat.name.clone()));
        self.stats.retain(|stat| !names.contains(&stat.name));
        for (at, stat) in replaced {
            self.stats.insert(at.min(self.stats.len()), stat);
        }
        Some(names)
    }
}

impl Stat {
    fn add_to(&self, stats: &mut Stats) {
        match (&self.value, self.value.number()) {
            (_, Some(number)) => stats.set_number(&self.name, number),
            (Value::Text { text, notation, .. }, _) => stats.set_roll(&self.name, text, *notation),
            _ => {}
        }
    }
}

impl Value {
    /// `3`, `21/28`, or else a formula or a roll, which is yet to be checked.
    pub fn read(typed: &str, notation: Notation) -> Result<Self, String> {
        let plain = diceparser::narrowed(typed).replace(MINUS_SIGNS, "-");
        if let Ok(number) = plain.trim_end_matches('%').parse() {
            return Ok(Self::Number(number));
        }
        if let Some(counter) = Counter::read(&plain) {
            return counter.map(Self::Counter);
        }
        let numbers = plain.split('/').map(|part| part.trim().parse::<i64>());
        match numbers.collect::<Result<Vec<_>, _>>().as_deref() {
            // Some sheets give a skill with its half and its fifth.
            Ok(&[whole, half, fifth]) if [half, fifth] == [whole / 2, whole / 5] => {
                return Ok(Self::Number(whole.into()));
            }
            Ok(_) => return Err("a stat is one number, or a counter such as 21/28".to_owned()),
            Err(_) => {}
        }
        if typed.chars().nth(LONGEST_ROLL).is_some() {
            return Err(format!("a formula or a roll has at most {LONGEST_ROLL} characters"));
        }
        Ok(Self::Text { text: typed.to_owned(), notation, number: None })
    }

    /// `None` for a saved roll.
    pub fn number(&self) -> Option<Number> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Counter(counter) => Some(counter.now.into()),
            Self::Text { number, .. } => *number,
        }
    }

    /// With `amount` added. A counter takes its whole part, and stops at its top.
    pub fn plus(&self, amount: Number) -> Result<Self, String> {
        match self {
            Self::Number(number) => number.checked_add(amount).map(Self::Number),
            Self::Counter(counter) => counter.plus(amount).map(Self::Counter),
            Self::Text { .. } => return Err("only a number or a counter can go up or down".into()),
        }
        .ok_or_else(|| "that number is too large".to_owned())
    }

    /// The same counter at another number, or else `new` itself.
    pub fn replaced_by(&self, new: Self) -> Result<Self, String> {
        match (self, new) {
            (Self::Counter(counter), Self::Number(number)) => {
                let at = Counter { now: 0, ..*counter }.plus(number);
                at.map(Self::Counter).ok_or_else(|| "that number is too large".to_owned())
            }
            (Self::Counter(counter), Self::Text { text, .. }) => match &*text.to_lowercase() {
                "max" | "full" => Ok(Self::Counter(Counter { now: counter.top, ..*counter })),
                _ => Err(format!("it is a counter, so it takes a number, max or {counter}")),
            },
            (_, new) => Ok(new),
        }
    }
}

/// As it is typed.
impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Counter(counter) => counter.fmt(f),
            Self::Text { text, .. } => f.write_str(text),
        }
    }
}

/// A character's, a combatant's or a condition's. It stands before rolls, so it cannot look like one.
pub fn check_name(name: &str) -> Result<(), String> {
    let is_sign = |c: char| c.is_control() || (c.is_ascii_punctuation() && !"-'._".contains(c));
    let fits = name.starts_with(char::is_alphabetic)
        && name.chars().count() <= LONGEST_NAME
        && !name.contains(is_sign);
    fits.then_some(()).ok_or_else(|| {
        format!(
            "a name starts with a letter, and has up to {LONGEST_NAME} letters, digits and spaces"
        )
    })
}

fn now_in_ms() -> u64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}
