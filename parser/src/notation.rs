//! Whose spellings a command is read in.

use std::fmt;
use std::str::FromStr;

use crate::error::Error;
use crate::reading::ReadingError;

/// A roller's way to write dice. Spellings such as `r2`, `e6`, `k3` and `>` differ in meaning between them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Notation {
    /// The notation of Rolisteam's DiceParser.
    #[default]
    DiceParser,
    /// The notation of Avrae and its d20 package.
    Avrae,
    /// The notation of Roll20.
    Roll20,
    /// The notation of Dice Maiden.
    Maiden,
}

impl Notation {
    /// Every notation, with the default first.
    pub const ALL: &[Self] = &[Self::DiceParser, Self::Avrae, Self::Roll20, Self::Maiden];

    /// The notation's name as people type it: `diceparser`, `avrae`, `roll20` or `maiden`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::DiceParser => "diceparser",
            Self::Avrae => "avrae",
            Self::Roll20 => "roll20",
            Self::Maiden => "maiden",
        }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Reads a notation's [`name`](Self::name), in any letter case.
impl FromStr for Notation {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().find(|known| name.eq_ignore_ascii_case(known.name()));
        found.copied().ok_or_else(|| ReadingError::UnknownNotation.into())
    }
}

impl TryFrom<String> for Notation {
    type Error = Error;

    fn try_from(name: String) -> Result<Self, Error> {
        name.parse()
    }
}
