//! A number with a top, such as hit points.

use std::fmt;

use diceparser::Number;
use serde::{Deserialize, Serialize};

pub const LARGEST_COUNTER: i64 = 1_000_000_000;

/// A counter is never above its top. It can be below 0, as hit points are in many games.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counter {
    pub now: i64,
    pub top: i64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CounterError {
    /// The top is negative, or a number is beyond [`LARGEST_COUNTER`].
    OutOfRange,
    OverTop {
        now: i64,
        top: i64,
    },
}

impl Counter {
    pub fn new(now: i64, top: i64) -> Result<Self, CounterError> {
        if !(0..=LARGEST_COUNTER).contains(&top) || now < -LARGEST_COUNTER {
            return Err(CounterError::OutOfRange);
        }
        if now <= top { Ok(Self { now, top }) } else { Err(CounterError::OverTop { now, top }) }
    }

    pub fn at_top(top: Number) -> Result<Self, CounterError> {
        Self::new(top.to_f64() as i64, top.to_f64() as i64)
    }

    /// Reads `21/28` or `21 of 28`, and gives `None` for any other text.
    pub fn read(typed: &str) -> Option<Result<Self, CounterError>> {
        let (now, top) = typed.split_once('/').or_else(|| typed.split_once(" of "))?;
        Some(Self::new(now.trim().parse().ok()?, top.trim().parse().ok()?))
    }

    pub(super) fn with_top_moved(self, amount: Number) -> Result<Self, CounterError> {
        let top = self.top.saturating_add(amount.to_f64() as i64);
        Self::new(self.now.min(top), top)
    }

    /// A fraction of `amount` is left out, as games round damage down.
    pub(super) fn plus(self, amount: Number) -> Option<Self> {
        let now = self.now.saturating_add(amount.to_f64() as i64).min(self.top);
        (now >= -LARGEST_COUNTER).then_some(Self { now, ..self })
    }
}

impl fmt::Display for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.now, self.top)
    }
}
