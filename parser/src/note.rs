//! What an instruction says beside its number.

use std::fmt;

use dicebot_locales::text;

use crate::term::Term;

/// A finding that is no part of the [`result`](crate::Roll::result).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Note {
    /// Whether the total passed a test such as `>=15`.
    Verdict(bool),
    /// How a count such as `5d10>=8` came about.
    #[non_exhaustive]
    Count {
        /// How many dice scored.
        successes: usize,
        /// How many of the successes scored 2.
        doubles: usize,
        /// How many dice took 1 off the count.
        failures: usize,
        /// How many dice were kept.
        dice: usize,
    },
    /// How many dice Dice Maiden's `b` found.
    Botches(usize),
    /// How many dice Roll20's `cs` found.
    Criticals(usize),
    /// How many dice Roll20's `cf` found.
    Fumbles(usize),
}

/// A note prints as `success`, `3 of 5 dice` or `1 botch`.
impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Verdict(true) => text!("dice-note-success"),
            Self::Verdict(false) => text!("dice-note-failure"),
            Self::Count { successes, doubles, failures, dice } => {
                let mut clauses = vec![text!("dice-note-count", successes, dice)];
                clauses.extend((doubles > 0).then(|| text!("dice-note-doubled", count = doubles)));
                clauses.extend(
                    (failures > 0).then(|| text!("dice-note-less-failures", count = failures)),
                );
                clauses.join(", ")
            }
            Self::Botches(count) => text!("dice-note-botches", count),
            Self::Criticals(count) => text!("dice-note-criticals", count),
            Self::Fumbles(count) => text!("dice-note-fumbles", count),
        })
    }
}

impl<'r> Term<'r> {
    /// The notes of an instruction. A term within an instruction has none.
    pub fn notes(self) -> &'r [Note] {
        let notes = self.roll.tree.extras.as_ref().and_then(|extras| extras.notes.get(&self.index));
        notes.map_or(&[], Vec::as_slice)
    }

    /// For an instruction that ends in a test of its total, whether it passed.
    pub fn verdict(self) -> Option<bool> {
        self.notes().iter().find_map(|note| match note {
            Note::Verdict(passed) => Some(*passed),
            _ => None,
        })
    }
}
