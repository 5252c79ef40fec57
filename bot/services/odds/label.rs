//! What a row or a bar of a chart stands for, and how that is written.

use std::fmt;

use dicebot_locales::text;
use diceparser::Number;

use super::answer::ContestResult;
use super::chance::decimal;

#[derive(Clone, PartialEq)]
pub enum Label {
    Contest(ContestResult),
    /// A text that the command gives, or the name of a game's outcome.
    Text(String),
    /// The rolls that give none of the listed texts.
    AnythingElse,
    /// The texts that have no row of their own, and how many they are if that is known.
    Others(Option<usize>),
    Exactly(Edge),
    /// The whole numbers from the first to the second, both included.
    Between(i128, i128),
    /// The numbers from the first up to the second, which is not included.
    HalfOpen(Edge, Edge),
    AtLeast(Edge),
    AtMost(Edge),
    Below(Edge),
}

/// A number at which a bar starts or ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    Outcome(Number),
    Whole(i128),
    Decimal { value: f64, places: usize },
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Contest(ContestResult::Win) => f.write_str(&text!("odds-label-win")),
            Self::Contest(ContestResult::Tie) => f.write_str(&text!("odds-label-tie")),
            Self::Contest(ContestResult::Loss) => f.write_str(&text!("odds-label-loss")),
            Self::Text(text) if text.is_empty() => f.write_str(&text!("odds-label-empty")),
            Self::Text(text) => f.write_str(text),
            Self::AnythingElse => f.write_str(&text!("odds-label-anything-else")),
            Self::Others(Some(count)) => f.write_str(&text!("odds-label-count-of-others", count)),
            Self::Others(None) => f.write_str(&text!("odds-label-others")),
            Self::Exactly(number) => write!(f, "{number}"),
            // A dash would be hard to tell from the minus sign.
            &Self::Between(low @ ..0, high) => f.write_str(&text!(
                "odds-label-between",
                low = Edge::Whole(low),
                high = Edge::Whole(high)
            )),
            Self::Between(low, high) => write!(f, "{low}–{high}"),
            Self::HalfOpen(start, end) => f.write_str(&text!("odds-label-up-to-below", start, end)),
            Self::AtLeast(start) => write!(f, "≥{start}"),
            Self::AtMost(end) => write!(f, "≤{end}"),
            Self::Below(end) => write!(f, "<{end}"),
        }
    }
}

/// An edge has a true minus sign, as another bot may take a line that starts with `-` for a command.
impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = match *self {
            Self::Outcome(number) => number.to_string(),
            Self::Whole(number) => number.to_string(),
            Self::Decimal { value, places } => decimal(value, places),
        };
        f.write_str(&digits.replace('-', "−"))
    }
}
