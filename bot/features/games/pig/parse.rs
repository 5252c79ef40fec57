//! Reads Pig's moves and options, and prints a move as the command that makes it.

use dicebot_games::pig::{GOAL, Game, Mk, Move, Opponent};

use super::state::opponent_word;
use crate::games::options;

/// What is wrong with the options of `pig new`.
pub enum OptionError {
    Unknown(String),
    Repeated,
    BadRace,
    BadHold,
    BadSeed,
    /// `race=` or `hold=` was given for an opponent that has no such settings.
    OnlyForMk,
}

/// The command that makes a move, which is also what the move's button holds.
pub fn command(chosen: Move) -> String {
    match chosen {
        Move::RollTo(target) => format!("pig roll to {target}"),
        Move::Hold => "pig hold".to_owned(),
        _ => "pig roll".to_owned(),
    }
}

/// Reads what follows `pig roll`: nothing, or a target such as `to 20`.
pub fn roll(text: &str) -> Option<Move> {
    if text.is_empty() {
        return Some(Move::Roll);
    }
    let text = text.to_lowercase();
    let target = text.strip_prefix("to").unwrap_or(&text).trim().parse().ok();
    target.filter(|target| (1..=GOAL).contains(target)).map(Move::RollTo)
}

/// The calculator opponent that `word` names.
pub fn calculator(word: &str) -> Option<Opponent> {
    let all = [Opponent::default(), Opponent::Easy, Opponent::Perfect];
    all.into_iter().find(|&opponent| word.eq_ignore_ascii_case(opponent_word(opponent)))
}

/// Makes the game that the options of `pig new` ask for.
pub fn new_game(text: &str) -> Result<Game, OptionError> {
    use OptionError::{BadHold, BadRace, BadSeed};
    let (mut opponent, mut race, mut hold, mut seed) = (None, None, None, None);
    let score = |value: String| value.parse().ok().filter(|&score| score <= GOAL);
    for (name, value) in options::split(text) {
        let is_repeated = match (calculator(&name), name.as_str(), value) {
            (Some(named), _, None) => opponent.replace(named).is_some(),
            (_, "race", Some(value)) => race.replace(score(value).ok_or(BadRace)?).is_some(),
            (_, "hold", Some(value)) => hold.replace(score(value).ok_or(BadHold)?).is_some(),
            (_, "seed", Some(value)) => seed.replace(value.parse().or(Err(BadSeed))?).is_some(),
            _ => return Err(OptionError::Unknown(name)),
        };
        if is_repeated {
            return Err(OptionError::Repeated);
        }
    }
    let opponent = match opponent.unwrap_or_default() {
        Opponent::Mk(usual) => {
            let mk = Mk::new(race.unwrap_or(usual.race()), hold.unwrap_or(usual.hold()));
            Opponent::Mk(mk.expect("both settings are at most the goal"))
        }
        _ if race.or(hold).is_some() => return Err(OptionError::OnlyForMk),
        other => other,
    };
    Ok(seed.map_or_else(|| Game::new(opponent), |seed| Game::seeded(opponent, seed)))
}
