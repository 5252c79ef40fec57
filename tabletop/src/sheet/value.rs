//! A stat and its value: a number, a counter, a formula or a saved roll.

use std::fmt;

use diceparser::{Notation, Number, Stats};
use serde::{Deserialize, Serialize};

use super::counter::{Counter, CounterError};
use crate::text::MINUS_SIGNS;

pub const LONGEST_ROLL: usize = 500;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Stat {
    pub name: String,
    pub value: Value,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    Number(Number),
    Counter(Counter),
    /// A text is a formula if it has a `number`, which is kept up to date, and else a saved roll.
    Text {
        text: String,
        notation: Notation,
        number: Option<Number>,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ValueError {
    Counter(CounterError),
    /// The text is numbers between slashes that make no counter, such as `+11/+6/+1`.
    SeveralNumbers,
    /// The text is over [`LONGEST_ROLL`].
    TooLong,
    TooLarge,
    /// A formula or a saved roll was to go up or down.
    NotANumber,
    /// This counter was to be set to a formula or a roll.
    TextForCounter(Counter),
}

impl Stat {
    pub(super) fn add_to(&self, stats: &mut Stats) {
        match (&self.value, self.value.number()) {
            (_, Some(number)) => stats.set_number(&self.name, number),
            (Value::Text { text, notation, .. }, _) => stats.set_roll(&self.name, text, *notation),
            _ => {}
        }
    }
}

impl Value {
    /// Reads `3` or `21/28`. Any other text is a formula or a roll, which is yet to be checked.
    pub fn read(typed: &str, notation: Notation) -> Result<Self, ValueError> {
        let plain = diceparser::narrowed(typed).replace(MINUS_SIGNS, "-");
        if let Ok(number) = plain.trim_end_matches('%').parse() {
            return Ok(Self::Number(number));
        }
        if let Some(counter) = Counter::read(&plain) {
            return counter.map(Self::Counter).map_err(ValueError::Counter);
        }
        let numbers = plain.split('/').map(|part| part.trim().parse::<i64>());
        match numbers.collect::<Result<Vec<_>, _>>().as_deref() {
            // Some sheets give a skill with its half and its fifth.
            Ok(&[whole, half, fifth]) if [half, fifth] == [whole / 2, whole / 5] => {
                Ok(Self::Number(whole.into()))
            }
            Ok(_) => Err(ValueError::SeveralNumbers),
            Err(_) if typed.chars().nth(LONGEST_ROLL).is_some() => Err(ValueError::TooLong),
            Err(_) => Ok(Self::Text { text: typed.to_owned(), notation, number: None }),
        }
    }

    /// The number that a roll reads. A saved roll has none.
    pub fn number(&self) -> Option<Number> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Counter(counter) => Some(counter.now.into()),
            Self::Text { number, .. } => *number,
        }
    }

    /// The text of a formula or a saved roll.
    pub fn text(&self) -> Option<&str> {
        if let Self::Text { text, .. } = self { Some(text) } else { None }
    }

    /// Whether someone with these hit points is down.
    pub fn is_down(&self) -> bool {
        self.number().is_some_and(|number| number <= Number::from(0))
    }

    /// How far the value has moved from `old`, if both are plain numbers or counters.
    pub fn difference_from(&self, old: &Self) -> Option<Number> {
        self.number()?.checked_sub(old.number()?).filter(|_| self.text().or(old.text()).is_none())
    }

    /// Adds `amount`. A counter takes its whole part, and stops at its top.
    pub(super) fn plus(&self, amount: Number) -> Result<Self, ValueError> {
        match self {
            Self::Number(number) => number.checked_add(amount).map(Self::Number),
            Self::Counter(counter) => counter.plus(amount).map(Self::Counter),
            Self::Text { .. } => return Err(ValueError::NotANumber),
        }
        .ok_or(ValueError::TooLarge)
    }

    /// Gives `new`, except that a counter which is set to a number keeps its top.
    pub(super) fn set_to(&self, new: Self) -> Result<Self, ValueError> {
        match (self, new) {
            (&Self::Counter(counter), Self::Number(number)) => {
                Self::Counter(Counter { now: 0, ..counter }).plus(number)
            }
            (&Self::Counter(old), Self::Text { .. }) => Err(ValueError::TextForCounter(old)),
            (_, new) => Ok(new),
        }
    }
}

/// A value is shown as it is typed.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Counter(counter) => counter.fmt(f),
            Self::Text { text, .. } => f.write_str(text),
        }
    }
}
