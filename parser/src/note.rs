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
        /// The dice that scored.
        successes: usize,
        /// Those among them that scored 2.
        doubles: usize,
        /// The dice that took 1 off.
        failures: usize,
        /// All that were kept.
        dice: usize,
    },
    /// The dice that Dice Maiden's `b` found.
    Botches(usize),
    /// The dice that Roll20's `cs` found.
    Criticals(usize),
    /// The dice that Roll20's `cf` found.
    Fumbles(usize),
}

/// `success`, `3 of 5 dice`, `1 botch`.
impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counted = |count, one, many| format!("{count} {}", if count == 1 { one } else { many });
        match *self {
            Self::Verdict(passed) => f.write_str(if passed { "success" } else { "failure" }),
            Self::Count { successes, doubles, failures, dice } => {
                write!(f, "{successes} of {}", counted(dice, "die", "dice"))?;
                if doubles > 0 {
                    write!(f, ", {doubles} doubled")?;
                }
                if failures > 0 {
                    write!(f, ", less {}", counted(failures, "failure", "failures"))?;
                }
                Ok(())
            }
            Self::Botches(count) => f.write_str(&counted(count, "botch", "botches")),
            Self::Criticals(count) => f.write_str(&counted(count, "critical", "criticals")),
            Self::Fumbles(count) => f.write_str(&counted(count, "fumble", "fumbles")),
        }
    }
}

impl<'r> Term<'r> {
    /// Those of an instruction. Other terms have none.
    pub fn notes(self) -> &'r [Note] {
        let notes = self.roll.tree.rest.as_ref().and_then(|rest| rest.notes.get(&self.index));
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
