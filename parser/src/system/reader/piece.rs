//! What the reader makes of each stretch of text after a keyword.

use std::ops::Range;

use crate::error::Error;

pub struct Piece {
    /// The piece's bytes in the command.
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

/// Why a piece is asked about.
pub struct Doubt {
    pub why: Error,
    /// Each way to take the piece, the likeliest first.
    pub readings: Vec<Reading>,
    /// Whether the roll cannot be made as it was typed, so that other ways to read it are tried.
    pub is_fault: bool,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Reading {
    AsTyped,
    AsLabel,
    /// Other text for the piece, in which a `#` may start words for the label.
    Spelled(String),
}

impl Piece {
    pub fn is_argument(&self) -> bool {
        matches!(self.role, Role::Own | Role::Rule { .. })
    }
}

impl Doubt {
    pub fn new(why: String, readings: Vec<Reading>) -> Self {
        Self { why: Error::new(why), readings, is_fault: false }
    }

    /// The piece is either one of these `spellings` or a part of the label.
    pub fn or_label(why: String, spellings: impl IntoIterator<Item = String>) -> Self {
        let spelled = spellings.into_iter().map(Reading::Spelled);
        Self::new(why, spelled.chain([Reading::AsLabel]).collect())
    }

    pub fn fault(why: Error) -> Self {
        Self { why, readings: vec![Reading::AsLabel], is_fault: true }
    }
}
