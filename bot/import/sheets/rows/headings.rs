//! The headings that say what a row or a column of a sheet holds.

use diceparser::{Stats, WordList};

/// Which way these words run shows which way a grid's stats run.
const USUAL_STATS: [&str; 33] = [
    "hp",
    "max hp",
    "health",
    "hit points",
    "ac",
    "armor class",
    "armour class",
    "armor",
    "level",
    "lvl",
    "speed",
    "init",
    "initiative",
    "str",
    "dex",
    "con",
    "int",
    "wis",
    "cha",
    "pow",
    "edu",
    "siz",
    "strength",
    "dexterity",
    "constitution",
    "intelligence",
    "wisdom",
    "charisma",
    "perception",
    "passive perception",
    "sanity",
    "luck",
    "xp",
];

/// The form in which headings are compared.
pub fn key(heading: &str) -> String {
    Stats::key(&heading.replace('_', " ")).trim_end_matches(':').to_owned()
}

pub fn is_usual_stat(heading: &str) -> bool {
    USUAL_STATS.contains(&&*key(heading)) || WordList::DESCRIPTION.has(heading)
}

pub fn is_name(heading: &str) -> bool {
    key(heading) == "name" || is_character(heading)
}

/// Beside such a heading, a bare `Name` is the player's.
pub fn is_character(heading: &str) -> bool {
    regex!(r"^((character|char|pc|hero|investigator)('s)? ?name|character|pc|hero|investigator)$")
        .is_match(&key(heading))
}

/// Whether a heading names someone who is not the character, and whose name must not be stored.
pub fn is_person(heading: &str) -> bool {
    regex!(r"^(player('?s)?( name)?|played by|real name|owner|e-?mail|discord|dm|gm|keeper|storyteller)$")
        .is_match(&key(heading))
}

/// Whether a heading stands above the names of stats.
pub fn is_list_of_stats(heading: &str) -> bool {
    regex!(r"^(stat|attribute|skill|characteristic)s?$|^abilit(y|ies)$").is_match(&key(heading))
}

pub fn is_saves(heading: &str) -> bool {
    regex!(r"^(saving throws?|saves)$").is_match(&key(heading))
}

/// What a column holds for the stat of each row.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Total,
    Value,
    Current,
    Maximum,
    ToHit,
    Damage,
    /// The column holds a part of the value, or something that follows from it.
    Detail,
}

impl Role {
    pub fn of(heading: &str) -> Option<Self> {
        Some(match &*key(heading) {
            "total" | "final" => Self::Total,
            "value" | "values" | "score" | "roll" | "bonus" | "modifier" | "mod" | "regular" => {
                Self::Value
            }
            "current" | "now" => Self::Current,
            "max" | "maximum" => Self::Maximum,
            "attack" | "to hit" | "hit" | "atk" | "attack bonus" | "atk bonus" => Self::ToHit,
            "damage" | "dmg" => Self::Damage,
            "base" | "points" | "half" | "fifth" | "hard" | "extreme" | "misc" | "ranks" => {
                Self::Detail
            }
            _ => return None,
        })
    }
}
