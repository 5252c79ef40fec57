//! A stat and its value: a number, a counter, a formula, a saved roll, an action or words.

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
    /// The rest that refills this counter.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rest: Option<String>,
    /// The number at which this counter stops, if that is not the usual one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub floor: Option<i64>,
    /// The lowest face of the game's die for recharging on which this counter refills at the start of a turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recharge: Option<i64>,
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
    /// The text of an action, on the sheet of a game.
    Action(String),
    /// A description, a rank such as `trained`, or a list of kinds of damage.
    Words(String),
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
    pub fn new(name: impl Into<String>, value: Value) -> Self {
        Self { name: name.into(), value, rest: None, floor: None, recharge: None }
    }

    /// Whether typing the stat's name rolls it.
    pub fn is_roll(&self) -> bool {
        matches!(self.value, Value::Text { number: None, .. } | Value::Action(_))
    }

    pub(super) fn add_to(&self, stats: &mut Stats) {
        match (&self.value, self.value.number()) {
            (_, Some(number)) => stats.set_number(&self.name, number),
            (Value::Text { text, notation, .. }, _) => stats.set_roll(&self.name, text, *notation),
            (Value::Action(text), _) => stats.set_roll(&self.name, text, Notation::DiceParser),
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
            Self::Action(_) | Self::Words(_) => None,
        }
    }

    /// The number as games count it, which is rounded down.
    pub fn whole(&self) -> Option<i64> {
        self.number().map(|number| number.to_f64().floor() as i64)
    }

    pub fn words(&self) -> Option<&str> {
        if let Self::Words(words) = self { Some(words) } else { None }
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
    pub(crate) fn plus(&self, amount: Number) -> Result<Self, ValueError> {
        match self {
            Self::Number(number) => number.checked_add(amount).map(Self::Number),
            Self::Counter(counter) => counter.plus(amount).map(Self::Counter),
            _ => return Err(ValueError::NotANumber),
        }
        .ok_or(ValueError::TooLarge)
    }

    /// Gives `new`, except that a counter which is set to a number keeps its top.
    pub(crate) fn set_to(&self, new: Self) -> Result<Self, ValueError> {
        match (self, new) {
            (&Self::Counter(counter), Self::Number(number)) => {
                Self::Counter(Counter { now: 0, ..counter }).plus(number)
            }
            (&Self::Counter(old), Self::Text { .. } | Self::Action(_) | Self::Words(_)) => {
                Err(ValueError::TextForCounter(old))
            }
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
            Self::Text { text, .. } | Self::Action(text) | Self::Words(text) => f.write_str(text),
        }
    }
}
