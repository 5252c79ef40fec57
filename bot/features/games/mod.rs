//! Pig and Keys in chat. Their rules are in the games crate.

mod boards;
pub mod keys;
mod loaded;
mod options;
pub mod pig;
mod view;
