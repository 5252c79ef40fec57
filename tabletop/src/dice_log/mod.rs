//! The log that proves the dice: its file, how faces follow from its secret, its verification and
//! its recap. `docs/log-format.md` defines the format, which is released and can never change.

mod chain;
mod drawing;
mod entry;
mod faces;
mod recap;
#[cfg(test)]
mod tests;
mod verify;

pub use chain::Chain;
pub use drawing::{Drawing, Purpose};
pub use entry::{Dice, Entry, Hash, Part, RollEntry};
pub use recap::{Recap, Tally, recap};
pub use verify::{Checked, Replay, Replayed, Verifier};

/// A log of this size takes no more rolls. With its last line, it still fits Discord's 10 MiB.
pub const MOST_BYTES: usize = 8 << 20;
