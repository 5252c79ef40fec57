//! The commands of a fight. Each loads the fight, checks rights, applies a change and saves it.

pub mod action_cards;
pub mod conditions;
pub mod hit_points;
pub mod members;
pub mod newcomers;
mod rights;
mod rolls;
pub mod shared;
pub mod turns;
