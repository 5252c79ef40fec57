//! Whose spellings a command is read in.

use std::fmt;
use std::str::FromStr;

use crate::error::Error;

/// Some spellings mean different things to different rollers, such as `r2`, `e6`, `k3` and `>`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Notation {
    /// Rolisteam DiceParser's.
    #[default]
    DiceParser,
    /// Avrae's, which is that of the d20 package.
    Avrae,
    /// Roll20's.
    Roll20,
    /// Dice Maiden's.
    Maiden,
}

impl Notation {
    /// All of them.
    pub const ALL: &[Self] = &[Self::DiceParser, Self::Avrae, Self::Roll20, Self::Maiden];

    /// As people type it: `diceparser`, `avrae`, `roll20` or `maiden`.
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

/// Reads its [`name`](Self::name), in any letter case.
impl FromStr for Notation {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().find(|known| name.eq_ignore_ascii_case(known.name()));
        found.copied().ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|known| known.name()).collect();
            Error::new(format!("the notations are {}", names.join(", ")))
        })
    }
}

impl TryFrom<String> for Notation {
    type Error = Error;

    fn try_from(name: String) -> Result<Self, Error> {
        name.parse()
    }
}
