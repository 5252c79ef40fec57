//! What the reader makes of each stretch of text after a keyword.

use std::ops::Range;

use super::ArgumentError;
use crate::error::Error;
use crate::reading::Ambiguity;

pub struct Segment {
    /// The segment's bytes in the command.
    pub at: Range<usize>,
    pub role: Role,
    pub doubt: Option<Doubt>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A number that makes the roll, such as the skill in `coc drive auto 60`.
    Own,
    /// Any other use of the argument with this index.
    Rule {
        argument: usize,
        has_number: bool,
    },
    /// A word that says what the roll is for, or a sign with no meaning.
    Name,
    /// The name of one of the character's numbers or saved rolls.
    Stat,
    Mention,
    Prose,
    /// A number that no argument takes.
    Number,
    /// A rule word that cannot change this roll: another game's, or one that lacks its number.
    Idle {
        is_code: bool,
    },
    /// Anything else that may have been meant as a rule.
    Unclear,
}

/// Why a segment is asked about.
pub struct Doubt {
    pub why: Error,
    /// Each way to take the segment, the likeliest first.
    pub readings: Vec<Reading>,
    /// Whether the roll cannot be made as it was typed, so that other ways to read it are tried.
    pub is_fault: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Reading {
    AsTyped,
    AsLabel,
    /// Other text for the segment, in which a `#` may start words for the label.
    Spelled(String),
    /// The segment gives how many times the roll is made, as `x2` does.
    Count(String),
}

impl Segment {
    pub fn is_argument(&self) -> bool {
        matches!(self.role, Role::Own | Role::Rule { .. })
    }
}

impl Doubt {
    pub fn new(why: impl Into<Error>, readings: impl Into<Vec<Reading>>) -> Self {
        Self { why: why.into(), readings: readings.into(), is_fault: false }
    }

    /// The segment is either one of these `spellings` or a part of the label.
    pub fn or_label(why: impl Into<Error>, spellings: impl IntoIterator<Item = String>) -> Self {
        let spelled = spellings.into_iter().map(Reading::Spelled);
        Self::new(why, Vec::from_iter(spelled.chain([Reading::AsLabel])))
    }

    /// The roll cannot be made unless the segment gets one of these `spellings`, or joins the label.
    pub fn fault(why: impl Into<Error>, spellings: impl IntoIterator<Item = String>) -> Self {
        Self { is_fault: true, ..Self::or_label(why, spellings) }
    }

    pub fn rule_or_label(typed: &str) -> Self {
        Self::new(Ambiguity::RuleOrLabel(typed.into()), [Reading::AsTyped, Reading::AsLabel])
    }

    pub fn stray(word: &str) -> Self {
        Self::fault(ArgumentError::Stray { word: word.into() }, None)
    }
}
