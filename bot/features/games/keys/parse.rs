//! Reads the directions and options of Keys, and prints a direction as it is typed.

use dicebot_games::keys::{Difficulty, Direction, Run, Step};

use super::state::{DIFFICULTIES, difficulty_word};
use crate::games::options;

/// What is wrong with the options of `keys new`.
pub enum OptionError {
    Unknown(String),
    Repeated,
    BadSeed,
}

/// The letter that stands for a direction in a button's command.
pub fn letter(direction: Direction) -> char {
    match direction {
        Direction::Up => 'u',
        Direction::Down => 'd',
        Direction::Left => 'l',
        Direction::Right => 'r',
    }
}

pub fn direction(word: &str) -> Option<Direction> {
    let &[Step::Go(direction)] = word.parse::<Run>().ok()?.steps() else { return None };
    Some(direction)
}

/// Reads the options of `keys new`: a difficulty, and the seed of a practice maze.
pub fn new_game(text: &str) -> Result<(Difficulty, Option<u64>), OptionError> {
    let (mut difficulty, mut seed) = (None, None);
    for (name, value) in options::split(text) {
        let named = DIFFICULTIES.into_iter().find(|&known| difficulty_word(known) == name);
        let is_repeated = match (named, value) {
            (Some(named), None) => difficulty.replace(named).is_some(),
            (None, Some(value)) if name == "seed" => {
                seed.replace(value.parse().or(Err(OptionError::BadSeed))?).is_some()
            }
            _ => return Err(OptionError::Unknown(name)),
        };
        if is_repeated {
            return Err(OptionError::Repeated);
        }
    }
    Ok((difficulty.unwrap_or_default(), seed))
}
