//! The stored form of a game. Every later release must be able to read it.

use serde::{Deserialize, Serialize};

use super::{Error, Game, Move, Opponent, Seed};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedGame {
    opponent: Opponent,
    seed: Option<Seed>,
    hinted: bool,
    /// The faces of each turn. The last is the turn in progress or the winning one; any other was
    /// held unless it ends in a 1.
    turns: Vec<Vec<u8>>,
}

impl From<Game> for SavedGame {
    fn from(game: Game) -> Self {
        Self {
            opponent: game.opponent(),
            seed: game.seed(),
            hinted: game.hinted,
            turns: game.turns().map(|turn| turn.rolls().to_vec()).collect(),
        }
    }
}

impl TryFrom<SavedGame> for Game {
    type Error = Error;

    fn try_from(stored: SavedGame) -> Result<Self, Error> {
        replay(&stored).ok_or(Error::BadStoredTurns)
    }
}

/// Plays the stored turns again. The calculator's choices are taken as stored, so that loading
/// never needs the solver.
fn replay(stored: &SavedGame) -> Option<Game> {
    let mut game = Game::start(stored.opponent, stored.seed);
    game.hinted = stored.hinted;
    for (index, faces) in stored.turns.iter().enumerate() {
        for &face in faces {
            if game.turn().ending().is_some() {
                return None;
            }
            game.make(Move::Roll, &mut || Some(face)).ok()?;
        }
        if game.turn().ending().is_none() && index + 1 < stored.turns.len() {
            game.make(Move::Hold, &mut || None).ok()?;
        }
        game.pass_die();
    }
    let same_turns = game.turns().map(|turn| turn.rolls()).eq(&stored.turns);
    let stuck = game.turn().is_by_calculator() && game.winner().is_none();
    (same_turns && !stuck).then_some(game)
}
