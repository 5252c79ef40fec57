//! What an instruction says beside its number.

use std::fmt;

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
        match *self {
            Self::Verdict(true) => f.write_str("success"),
            Self::Verdict(false) => f.write_str("failure"),
            Self::Count { successes, doubles, failures, dice } => {
                match dice {
                    1 => write!(f, "{successes} of 1 die")?,
                    _ => write!(f, "{successes} of {dice} dice")?,
                }
                if doubles > 0 {
                    write!(f, ", {doubles} doubled")?;
                }
                match failures {
                    0 => Ok(()),
                    1 => f.write_str(", less 1 failure"),
                    _ => write!(f, ", less {failures} failures"),
                }
            }
            Self::Botches(1) => f.write_str("1 botch"),
            Self::Botches(count) => write!(f, "{count} botches"),
            Self::Criticals(1) => f.write_str("1 critical"),
            Self::Criticals(count) => write!(f, "{count} criticals"),
            Self::Fumbles(1) => f.write_str("1 fumble"),
            Self::Fumbles(count) => write!(f, "{count} fumbles"),
        }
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
