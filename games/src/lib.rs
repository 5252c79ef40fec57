//! Two turn-based games as plain state machines: the dice game [`pig`] and the maze game [`keys`].
//!
//! There is no I/O here, and randomness is handed in. A refused move changes nothing.
//!
//! Each `Game` is stored, through serde, as its settings and the moves made so far. Loading plays
//! those moves again, so a stored game that the rules could not have produced is an error.

#![warn(missing_docs)]

pub mod keys;
pub mod pig;
