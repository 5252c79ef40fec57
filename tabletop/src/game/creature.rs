//! A character or a monster, with the game that it plays by.

use std::sync::Arc;

use diceparser::Stats;

use super::action::{Action, ActionError};
use super::error::PlayError;
use super::pack::{ConditionRules, Game};
use super::values::Values;
use crate::sheet::{Character, Condition, MOST_CONDITIONS, Value};

pub const ARMOR_CLASS: &str = "ac";
pub const TEMPORARY_HIT_POINTS: &str = "temp hp";

#[derive(Debug, Clone)]
pub struct Creature {
    pub sheet: Character,
    pub game: Arc<Game>,
    /// A player's character may be dying where a monster is simply down.
    pub is_character: bool,
    /// The creature's armour and saves must not be shown.
    pub is_hidden: bool,
    /// How many attacks the creature has made in its turn.
    pub attacks: u32,
}

/// A condition of the game that a creature has, by itself or as a part of another.
pub(super) struct Held<'c> {
    pub name: &'c str,
    pub rules: &'c ConditionRules,
    pub value: i64,
    /// The condition that the creature was given.
    pub given: &'c Condition,
}

impl Creature {
    pub fn of(sheet: Character, game: Arc<Game>) -> Self {
        Self { sheet, game, is_character: true, is_hidden: false, attacks: 0 }
    }

    pub fn name(&self) -> &str {
        &self.sheet.name
    }

    pub(super) fn lacks(&self, stat: impl Into<String>) -> PlayError {
        PlayError::Missing { whose: self.name().to_owned(), stat: stat.into() }
    }

    /// Lists each of the game's conditions once, with its highest value.
    pub(super) fn held(&self) -> Vec<Held<'_>> {
        let mut all = Vec::<Held<'_>>::new();
        for given in &self.sheet.conditions {
            let mut waiting = vec![(&*given.name, given.value.unwrap_or(1))];
            while let Some((name, value)) = waiting.pop() {
                let Some((name, rules)) = self.game.condition(name) else { continue };
                match all.iter_mut().find(|held| held.name == name) {
                    Some(held) => held.value = held.value.max(value),
                    None => {
                        all.push(Held { name, rules, value, given });
                        waiting.extend(rules.includes.iter().map(|name| (name.as_str(), 1)));
                    }
                }
            }
        }
        all
    }

    /// The sheet's numbers, and the value of each of the game's conditions, which is 0 without it.
    pub(super) fn values(&self) -> Values {
        let mut values = self.game.values(&self.sheet);
        for (name, rules) in &self.game.conditions {
            values.set(rules.identifier(name), 0);
        }
        self.held()
            .iter()
            .for_each(|held| values.set(held.rules.identifier(held.name), held.value));
        values.set("is_character", self.is_character.into());
        values
    }

    /// Reads the creature's action of this name. It gives `None` for any other stat.
    pub fn action(&self, name: &str) -> Option<Result<Action, ActionError>> {
        let Value::Action(text) = &self.sheet.stat(name)?.value else { return None };
        Action::read(&self.game, &self.sheet, text).transpose()
    }

    /// The creature's condition that has exactly this name.
    pub fn condition(&self, name: &str) -> Option<&Condition> {
        let key = Stats::key(name);
        self.sheet.conditions.iter().find(|held| Stats::key(&held.name) == key)
    }

    /// Gives the creature a condition in place of any of that name. A value of 0 or less ends it.
    pub fn add_condition(&mut self, condition: Condition) -> Result<(), PlayError> {
        let (key, all) = (Stats::key(&condition.name), &mut self.sheet.conditions);
        all.retain(|held| {
            Stats::key(&held.name) != key && !(held.is_concentration && condition.is_concentration)
        });
        if condition.value.is_none_or(|value| value > 0) {
            if all.len() >= MOST_CONDITIONS {
                return Err(PlayError::TooManyConditions(self.name().to_owned()));
            }
            all.push(condition);
        }
        Ok(())
    }

    /// Ends the condition of this name, or else all whose names start so. Says whether any ended.
    pub fn end_conditions(&mut self, name: &str) -> bool {
        let name = if self.condition(name).is_some() {
            name.to_owned()
        } else {
            self.game.condition_name(name)
        };
        let (key, is_exact, count) =
            (Stats::key(&name), self.condition(&name).is_some(), self.sheet.conditions.len());
        self.sheet.conditions.retain(|held| {
            let other = Stats::key(&held.name);
            if is_exact { other != key } else { !other.starts_with(&key) }
        });
        self.sheet.conditions.len() < count
    }
}
