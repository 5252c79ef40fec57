//! Rolls for a person in chat, and keeps what they may want to roll again.

pub mod alias;
mod definitions;
pub mod history;
pub mod last_roll;
mod perform;
pub mod reroll;
pub mod roll;
pub mod secret;
