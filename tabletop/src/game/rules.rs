//! Runs a pack's rules, which set stats and conditions when something has happened.

use std::sync::Arc;

use super::creature::Creature;
use super::error::PlayError;
use super::formula::holds;
use super::pack::Rule;
use crate::sheet::{Condition, Counter, LARGEST_COUNTER, Value};

/// What a rule has to say of a creature.
#[derive(Debug, Clone, PartialEq)]
pub struct Note {
    pub whose: String,
    /// The text goes on from the creature's name: `is stable`.
    pub text: String,
    /// A move that the creature should make now.
    pub offer: Option<String>,
}

/// The numbers of what has happened, by their names in formulas.
pub(super) type Event<'a> = &'a [(String, i64)];

impl Creature {
    /// Runs `rules` in order, each seeing what those before it have set, and then the game's standing rules.
    pub(super) fn follow(
        &mut self,
        rules: &[Rule],
        event: Event<'_>,
    ) -> Result<Vec<Note>, PlayError> {
        let (game, mut notes) = (Arc::clone(&self.game), Vec::new());
        let mut values = self.values();
        for rule in rules.iter().chain(&game.sheet.always) {
            let of_event = |name: &str| {
                let number =
                    event.iter().find(|(known, _)| known == name).map(|(_, number)| *number);
                // A tag or a kind of damage that the event does not have counts as 0.
                number.or_else(|| {
                    (name != "is_character"
                        && (name.starts_with("is_") || name.starts_with("taken_")))
                    .then_some(0)
                })
            };
            if !holds(&rule.when, &|name| of_event(name).or_else(|| values.get(name))) {
                continue;
            }
            for setting in &rule.set {
                let Some(formula) = &setting.formula else { continue };
                let number = formula.required(&|name| of_event(name).or_else(|| values.get(name)));
                self.set(&setting.name, number.map_err(|stat| self.lacks(stat))?)?;
                values = self.values();
            }
            if let Some(text) = &rule.text {
                let lookup = |name: &str| of_event(name).or_else(|| values.get(name));
                let lacks = |stat| self.lacks(stat);
                let offer = rule
                    .offer
                    .as_ref()
                    .map(|offer| offer.filled(&lookup))
                    .transpose()
                    .map_err(lacks)?;
                let text = text.translated(&self.game.name, &lookup).map_err(lacks)?;
                notes.push(Note { whose: self.name().to_owned(), text, offer });
            }
        }
        Ok(notes)
    }

    /// Runs the rules that hold after any change, such as that the stunned stop concentrating.
    pub fn settle(&mut self) -> Result<Vec<Note>, PlayError> {
        self.follow(&[], &[])
    }

    /// Sets a condition of the game or a stat. A condition ends at 0, and a counter stays within its ends.
    pub(super) fn set(&mut self, name: &str, number: i64) -> Result<(), PlayError> {
        let game = Arc::clone(&self.game);
        let number = number.clamp(-LARGEST_COUNTER, LARGEST_COUNTER);
        if let Some(rules) = game.conditions.get(name) {
            let is_it = |held: &Condition| {
                game.condition(&held.name).is_some_and(|(known, _)| known == name)
            };
            let value = Some(number).filter(|_| rules.valued);
            match self.sheet.conditions.iter_mut().find(|held| is_it(held)) {
                _ if number <= 0 => self.sheet.conditions.retain(|held| !is_it(held)),
                Some(held) => held.value = value,
                None => self.add_condition(Condition { value, ..Condition::named(name) })?,
            }
            return Ok(());
        }
        let value = match self.sheet.stat(name).map(|stat| (&stat.value, stat.floor)) {
            Some((&Value::Counter(old), floor)) => Value::Counter(Counter {
                now: number.max(floor.unwrap_or(0).min(old.now)).min(old.top),
                ..old
            }),
            None if number == 0 && self.values().of(name).unwrap_or(0) == 0 => return Ok(()),
            _ => Value::Number(number.into()),
        };
        self.sheet.set(name, value);
        Ok(())
    }
}
