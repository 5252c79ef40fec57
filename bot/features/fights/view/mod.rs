//! What the bot says about a fight.

pub mod action_cards;
pub mod hit_points;
pub mod members;
pub mod order;
pub mod questions;
pub mod refusals;
pub mod turns;
