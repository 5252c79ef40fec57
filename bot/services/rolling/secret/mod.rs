//! Rolls that the channel does not see: how they wait to be revealed, and how they reach their readers.

mod delivery;
mod reroll;
pub mod waiting;

pub use delivery::{SecretEvent, deliver, deliver_blind, marked_secret};
pub use reroll::continue_latest;
