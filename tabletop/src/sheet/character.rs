//! A character as it is stored, with the changes that can be taken back.

use std::collections::HashMap;

use diceparser::{Number, Stats};
use serde::{Deserialize, Serialize};

use super::condition::Condition;
use super::value::{Stat, Value, ValueError};

pub const MOST_STATS: usize = 500;
pub const LONGEST_NAME: usize = 32;
pub const MOST_UNDONE: usize = 10;

/// The stat that names a sheet's game. As a stat, it is exported and taken back like any other.
pub const GAME: &str = "game";

/// A character's hit points are the first of these stats that it has.
const HIT_POINTS: [&str; 5] = ["hp", "hit points", "health", "pv", "хп"];

/// A character belongs to a person, and is stored under its [key](Self::key).
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Character {
    pub name: String,
    /// The stats stand in the order in which they were first set.
    pub stats: Vec<Stat>,
    /// Only the sheet of a game has conditions. Those of others are in their fight.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub conditions: Vec<Condition>,
    /// The latest change is last.
    #[serde(default)]
    undo: Vec<Undo>,
}

/// All that is needed to take one change back.
#[derive(Debug, Clone, Serialize, Deserialize)]
struct Undo {
    /// The time of the change, in milliseconds since 1970.
    at: u64,
    added: Vec<String>,
    /// Each stat as it was, with its place on the sheet.
    replaced: Vec<(usize, Stat)>,
    /// The conditions as they were, if they changed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    conditions: Option<Vec<Condition>>,
    /// Someone other than the character's owner made the change, in a fight.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_by_other: bool,
    /// The same command has changed other creatures too.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_shared: bool,
}

impl Character {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), stats: Vec::new(), conditions: Vec::new(), undo: Vec::new() }
    }

    /// The name, in the form in which names are compared.
    pub fn key(&self) -> String {
        Stats::key(&self.name)
    }

    /// The character as it is now, without its undo.
    pub fn snapshot(&self) -> Self {
        Self {
            stats: self.stats.clone(),
            conditions: self.conditions.clone(),
            ..Self::new(&self.name)
        }
    }

    /// The name of the game whose sheet this is.
    pub fn game(&self) -> Option<&str> {
        self.stats.iter().find(|stat| stat.name == GAME)?.value.words()
    }

    /// Adds a stat or replaces its value, with none of the checks of an [`Editor`](super::Editor).
    pub fn set(&mut self, name: &str, value: Value) {
        match self.position(name) {
            Some(at) => self.stats[at].value = value,
            None => self.stats.push(Stat::new(name, value)),
        }
    }

    pub fn unset(&mut self, name: &str) {
        self.position(name).map(|at| self.stats.remove(at));
    }

    fn position(&self, name: &str) -> Option<usize> {
        let key = Stats::key(name);
        self.stats.iter().position(|stat| Stats::has_key(&stat.name, &key))
    }

    pub fn stat(&self, name: &str) -> Option<&Stat> {
        self.position(name).map(|at| &self.stats[at])
    }

    pub fn hit_points(&self) -> Option<&Stat> {
        let is_number = |stat: &&Stat| matches!(stat.value, Value::Number(_) | Value::Counter(_));
        HIT_POINTS.iter().find_map(|name| self.stat(name).filter(is_number))
    }

    /// The name of the stat that holds the hit points, or that will once there are any.
    pub fn hit_points_name(&self) -> &str {
        self.hit_points().map_or(HIT_POINTS[0], |stat| &stat.name)
    }

    /// The stats, as rolls read them.
    pub fn for_rolls(&self) -> Stats {
        let mut stats = Stats::new();
        self.stats.iter().for_each(|stat| stat.add_to(&mut stats));
        stats
    }

    /// Takes each cost off the stat of its name, but no more than that stat has. Gives the stats
    /// that changed, each with how far it moved.
    pub fn spend(&mut self, costs: &[(String, Number)]) -> Result<Vec<(Stat, Number)>, ValueError> {
        let (before, zero) = (self.stats.clone(), Number::from(0));
        for (name, cost) in costs {
            let Some(at) = self.position(name) else { continue };
            let value = &mut self.stats[at].value;
            let cost = (*cost).min(value.number().unwrap_or(zero).max(zero));
            *value = value.plus(zero.checked_sub(cost).unwrap_or(zero))?;
        }
        let changed = self.stats.iter().zip(&before).filter(|(new, old)| new != old);
        Ok(changed
            .filter_map(|(new, old)| Some((new.clone(), new.value.difference_from(&old.value)?)))
            .collect())
    }

    /// Makes all that has changed since the [snapshot](Self::snapshot) `before` one change that can be undone.
    /// `now` is in milliseconds since 1970.
    pub fn remember(&mut self, before: &Self, now: u64) {
        self.undo.extend(self.undo_to(before, now));
        while self.has_too_many_undos() {
            self.undo.remove(0);
        }
    }

    /// Remembers a change that someone else has made to the values of some stats. Such changes push
    /// nothing out of the owner's undo: once that is full, they are taken back together.
    pub fn remember_change_by_other(&mut self, before: &Self, now: u64) {
        self.undo.extend(self.undo_to(before, now).map(|undo| Undo { is_by_other: true, ..undo }));
        if self.has_too_many_undos()
            && let [.., earlier, latest] = &mut self.undo[..]
            && earlier.is_by_other
            && latest.is_by_other
        {
            latest.replaced.retain(|(at, stat)| {
                earlier.replaced.iter().all(|(old, _)| old != at)
                    && !earlier.added.contains(&stat.name)
            });
            earlier.replaced.append(&mut latest.replaced);
            earlier.replaced.sort_by_key(|(at, _)| *at);
            earlier.added.append(&mut latest.added);
            earlier.conditions = earlier.conditions.take().or(latest.conditions.take());
            earlier.at = latest.at;
            self.undo.pop();
        }
    }

    /// Each roll reads the whole character, so its undo holds about one more sheet at most.
    fn has_too_many_undos(&self) -> bool {
        let replaced: usize = self.undo.iter().map(|undo| undo.replaced.len()).sum();
        self.undo.len() > MOST_UNDONE || replaced > MOST_STATS
    }

    /// Gives `None` if nothing has changed since `before`.
    fn undo_to(&self, before: &Self, at: u64) -> Option<Undo> {
        let mut unseen: HashMap<_, _> = self.stats.iter().map(|stat| (&stat.name, stat)).collect();
        let differs = |(_, old): &(usize, &Stat)| unseen.remove(&old.name) != Some(old);
        let replaced = before.stats.iter().enumerate().filter(differs);
        let replaced: Vec<_> = replaced.map(|(at, old)| (at, old.clone())).collect();
        let names = self.stats.iter().map(|stat| &stat.name);
        let added: Vec<_> = names.filter(|name| unseen.contains_key(name)).cloned().collect();
        let conditions = (before.conditions != self.conditions).then(|| before.conditions.clone());
        let has_changed = !added.is_empty() || !replaced.is_empty() || conditions.is_some();
        has_changed.then_some(Undo {
            at,
            added,
            replaced,
            conditions,
            is_by_other: false,
            is_shared: false,
        })
    }

    /// Notes that the last change is a part of one command that has changed other creatures too.
    pub fn share_last_change(&mut self) {
        self.undo.last_mut().into_iter().for_each(|last| last.is_shared = true);
    }

    /// Whether the last change is the owner's, by a command that has changed other creatures too.
    pub fn has_last_changed_others(&self) -> bool {
        self.undo.last().is_some_and(|last| last.is_shared && !last.is_by_other)
    }

    /// The time of the change that [`undo`](Self::undo) would take back, or 0 if there is none.
    pub fn changed_at(&self) -> u64 {
        self.undo.last().map_or(0, |undo| undo.at)
    }

    /// Takes back the last change, and gives the names of the stats that it had changed.
    pub fn undo(&mut self) -> Option<Vec<String>> {
        let Undo { added: mut names, replaced, conditions, .. } = self.undo.pop()?;
        if let Some(conditions) = conditions {
            self.conditions = conditions;
        }
        names.extend(replaced.iter().map(|(_, stat)| stat.name.clone()));
        self.stats.retain(|stat| !names.contains(&stat.name));
        for (at, stat) in replaced {
            self.stats.insert(at.min(self.stats.len()), stat);
        }
        Some(names)
    }
}

/// Whether a character, a combatant or a condition can have this name. Names stand before rolls, so
/// they must not look like one.
pub fn is_valid_name(name: &str) -> bool {
    let is_sign = |c: char| c.is_control() || (c.is_ascii_punctuation() && !"-'._".contains(c));
    name.starts_with(char::is_alphabetic)
        && name.chars().count() <= LONGEST_NAME
        && !name.contains(is_sign)
}

/// Makes a character's name of a person's, whose signs could keep others from typing it.
pub fn name_of_player(name: &str) -> String {
    let letters = name.chars().skip_while(|letter| !letter.is_alphabetic());
    let fitting = letters.filter(|letter| is_valid_name(&format!("a{letter}")));
    let name = String::from_iter(fitting.take(LONGEST_NAME));
    if name.is_empty() { "Player".to_owned() } else { name.trim().to_owned() }
}
