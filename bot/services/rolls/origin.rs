//! How a roll came about, as far as its readers cannot see that for themselves.

use dicebot_locales::{term, text};
use diceparser::Notation;

use super::before::Before;

/// What a reply must say besides the roll. It is stored with a roll that may be shown again.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Origin {
    /// The command, if the readers have not seen it typed.
    pub echo: Option<String>,
    /// Macros or variables changed the command, so the working alone does not say what was typed.
    pub is_rewritten: bool,
    /// What the roller's own macros made of the command. Nobody else can list those, and `1d20` could mean
    /// `1d[18..20]`.
    pub own_macro: Option<String>,
    /// What was typed, if a game system made a formula of it that would tell a player nothing.
    pub system_roll: Option<String>,
    /// The name of the character whose stats or saved roll the command used.
    pub character: Option<String>,
    /// The stat that a check is of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stat: Option<String>,
    /// The game's rules have changed the sheet for this roll.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_changed_sheet: bool,
    /// The name of a check, with what conditions have added to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub purpose: Option<String>,
    /// The notation that the command was read in, if that is not the community's.
    pub other_notation: Option<Notation>,
    /// The roll as it was before, if some of its dice were rolled again.
    pub before: Option<Before>,
}

/// Puts the stored purpose of a check into the current language.
pub fn shown_purpose(stored: &str) -> String {
    match stored.split_once(", with ") {
        Some((roll, modifiers)) => text!("actions-with-modifiers", roll = term(roll), modifiers),
        None => term(stored).to_owned(),
    }
}
