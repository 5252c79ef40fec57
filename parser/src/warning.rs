//! What was legal in a command but probably not meant.

use crate::eval::RollWarning;
use crate::reading::ReadingWarning;

/// A remark that comes with a [`Roll`](crate::Roll). `Display` gives one whole sentence.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Warning {
    /// The evaluator noticed this while it rolled.
    #[error(transparent)]
    Roll(#[from] RollWarning),
    /// The reading stage noticed this in what was typed.
    #[error(transparent)]
    Reading(#[from] ReadingWarning),
    /// A replayed roll has its warnings as the sentences that its [`Record`](crate::Record) stored.
    #[error("{0}")]
    Text(String),
}
