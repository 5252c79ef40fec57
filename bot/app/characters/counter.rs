//! A number with a top, such as hit points.

use std::fmt;

use dicebot_chat::reply::with_commas;
use diceparser::Number;
use serde::{Deserialize, Serialize};

const LARGEST: i64 = 1_000_000_000;

/// It can be below 0, as hit points are in many games.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counter {
    pub now: i64,
    pub top: i64,
}

impl Counter {
    pub fn at_top(top: Number) -> Result<Self, String> {
        Self::new(top.to_f64() as i64, top.to_f64() as i64)
    }

    /// `21/28` or `21 of 28`. `None` if it is neither.
    pub fn read(typed: &str) -> Option<Result<Self, String>> {
        let (now, top) = typed.split_once('/').or_else(|| typed.split_once(" of "))?;
        Some(Self::new(now.trim().parse().ok()?, top.trim().parse().ok()?))
    }

    fn new(now: i64, top: i64) -> Result<Self, String> {
        if !(0..=LARGEST).contains(&top) || now < -LARGEST {
            return Err(format!("a counter's top is 0 to {}", with_commas(LARGEST as usize)));
        }
        match now <= top {
            true => Ok(Self { now, top }),
            false => Err(format!("a counter is NOW/TOP, and {now} is over {top}")),
        }
    }

    pub fn with_top_moved(self, amount: Number) -> Result<Self, String> {
        let top = self.top.saturating_add(amount.to_f64() as i64);
        Self::new(self.now.min(top), top)
    }

    /// A fraction of `amount` is left out, as games round damage down.
    pub fn plus(self, amount: Number) -> Option<Self> {
        let now = self.now.saturating_add(amount.to_f64() as i64).min(self.top);
        (now >= -LARGEST).then_some(Self { now, ..self })
    }
}

impl fmt::Display for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.now, self.top)
    }
}
