//! The commands of a fight. Each loads the fight, checks rights, applies a change and saves it.

pub mod acting;
pub mod action_cards;
pub mod conditions;
mod course;
pub mod hit_points;
mod hurting;
pub mod link;
pub mod members;
mod monsters;
pub mod newcomers;
pub mod order;
mod rolls;
mod stats;
pub mod turns;
