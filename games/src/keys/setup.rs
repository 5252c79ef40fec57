//! What a game is made from.

use serde::{Deserialize, Serialize};

use super::random::Random;

/// The number that decides the maze, the keys and the ghost's way, and where it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Seed {
    /// A number drawn at random.
    Random(u64),
    /// A number that the player chose. It gives the same game as a random one, as practice.
    Chosen(u64),
    /// The seed of a day, counted from 1 January 1970 in UTC.
    Daily(u32),
}

impl Seed {
    pub(super) fn generator(self) -> Random {
        match self {
            Self::Random(number) | Self::Chosen(number) => Random(number),
            // The day is scrambled, so that nobody can rehearse the daily maze by choosing its
            // number as a seed.
            Self::Daily(day) => Random(Random(day.into()).next()),
        }
    }
}

/// The size of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Size {
    /// 19 × 7 tiles, with the outer wall.
    Small,
    /// 21 × 11 tiles, with the outer wall.
    Large,
}

impl Size {
    pub(super) fn width_and_height(self) -> (usize, usize) {
        match self {
            Self::Small => (19, 7),
            Self::Large => (21, 11),
        }
    }
}

/// How far the ghost sees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// The ghost sees two tiles.
    Easy,
    /// The ghost sees four tiles.
    #[default]
    Normal,
    /// The ghost sees up to the next wall.
    Hard,
}

impl Difficulty {
    /// How many tiles the ghost sees; `None` for any distance.
    pub fn sight(self) -> Option<usize> {
        match self {
            Self::Easy => Some(2),
            Self::Normal => Some(4),
            Self::Hard => None,
        }
    }
}
