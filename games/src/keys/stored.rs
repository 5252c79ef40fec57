//! The stored form of a game. Every later release must be able to read it.

use serde::{Deserialize, Serialize};

use super::Direction::{Down, Left, Right, Up};
use super::{Difficulty, Error, Game, Seed, Size, Step};

const LETTERS: [(char, Step); 5] = [
    ('u', Step::Go(Up)),
    ('d', Step::Go(Down)),
    ('l', Step::Go(Left)),
    ('r', Step::Go(Right)),
    ('.', Step::Wait),
];

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedGame {
    seed: Seed,
    size: Size,
    difficulty: Difficulty,
    /// One of the [`LETTERS`] for each step taken.
    steps: String,
}

impl From<Game> for SavedGame {
    fn from(game: Game) -> Self {
        let letter = |step: &Step| LETTERS.iter().find(|(_, known)| known == step);
        Self {
            seed: game.seed(),
            size: game.size(),
            difficulty: game.difficulty(),
            steps: game.history.iter().filter_map(letter).map(|&(letter, _)| letter).collect(),
        }
    }
}

impl TryFrom<SavedGame> for Game {
    type Error = Error;

    fn try_from(stored: SavedGame) -> Result<Self, Error> {
        let mut game = Game::new(stored.seed, stored.size, stored.difficulty);
        for (letter, number) in stored.steps.chars().zip(1_usize..) {
            let known = LETTERS.iter().find(|&&(known, _)| known == letter);
            let report = known.and_then(|&(_, step)| game.run(&step.into()).ok());
            if report.is_none_or(|report| report.taken == 0) {
                return Err(Error::BadStoredStep(number));
            }
        }
        Ok(game)
    }
}
