//! The log that proves the dice: its file, how faces follow from its secret, its verification and
//! its recap. `docs/log.md` defines the format, which is released and can never change.

mod chain;
mod drawing;
mod entry;
mod faces;
mod fault;
mod recap;
mod replay;
#[cfg(test)]
mod tests;
mod verify;

pub use chain::Chain;
pub use drawing::{Drawing, Purpose};
pub use entry::{Entry, FaceRun, Hash, Part, RollEntry};
pub use fault::{EntryKind, Fault, Forgery, Unreadable};
pub use recap::{Recap, Tally, recap};
pub use replay::{Replay, Replayed};
pub use verify::{Checked, Verifier};

/// A log of this size takes no more rolls. With its last line, it still fits Discord's 10 MiB.
pub const MOST_BYTES: usize = 8 << 20;
