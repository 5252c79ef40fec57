//! Rolls for a person in chat, and keeps what they may want to roll again.

pub mod alias;
mod definitions;
pub mod history;
mod perform;
mod public;
pub mod reroll;
pub mod secrecy;
pub mod secret;

pub use history::COMMAND;
pub use perform::perform;
pub use public::{roll, roll_or_run_alias};
