//! The commands that change a community's or a person's settings.

pub mod conf;
pub mod language;
pub mod notation;
pub mod setup;
