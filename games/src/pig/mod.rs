//! Pig, after a program for the Soviet MK programmable calculators.
//!
//! A turn is any number of rolls of one die, summed. A 1, the pig, burns the turn's sum and ends
//! the turn; holding banks it. The first to reach 100, the turn's sum included, wins at once.
//!
//! ```
//! use dicebot_games::pig::{Game, Move, Opponent, Seat};
//!
//! let mut faces = [6, 4, 5, 3, 1].into_iter();
//! let mut game = Game::new(Opponent::default());
//!
//! let played = game.play(Seat::First, Move::Roll, || faces.next())?;
//! assert_eq!(played.turn.display(), ["6.-06-006-01"]);
//!
//! // The move ends the turn, so the calculator answers with a whole turn of its own.
//! let played = game.play(Seat::First, Move::RollTo(15), || faces.next())?;
//! assert_eq!(played.turn.display(), ["5.-15-015-03"]);
//! assert_eq!(played.answer.unwrap().rolls(), [3, 1]);
//! assert_eq!(game.score(Seat::First), 15);
//! # Ok::<(), dicebot_games::pig::Error>(())
//! ```

mod game;
mod opponent;
mod review;
mod seed;
mod solver;
mod stored;
mod turn;

pub use game::{Game, Move, Played};
pub use opponent::{Mk, Opponent};
pub use review::{Mistake, Review};
pub use seed::Seed;
pub use solver::{Hint, solve};
pub use turn::{Choice, Ending, Position, Seat, Turn};

/// The total that wins.
pub const GOAL: u32 = 100;

/// Why a move or a setting was refused. The game is as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Somebody has won already.
    #[error("the game is over")]
    GameOver,
    /// The other seat is to move.
    #[error("it is not your turn")]
    NotYourTurn,
    /// A hold came before the turn's first roll.
    #[error("there is nothing to hold yet: roll first")]
    NothingToHold,
    /// The target of a [`Move::RollTo`] is not above the turn's sum, which is given.
    #[error("the turn's sum is already {0}: name a higher target")]
    TargetReached(u32),
    /// The die gave no face.
    #[error("the dice ran out")]
    OutOfDice,
    /// The die gave a face outside 1 to 6.
    #[error("a die has faces 1 to 6, not {0}")]
    BadFace(u8),
    /// The `race` parameter of [`Mk`] is too large.
    #[error("race must be a whole number from 0 to {GOAL}")]
    BadRace,
    /// The `hold` parameter of [`Mk`] is too large.
    #[error("hold must be a whole number from 0 to {GOAL}")]
    BadHold,
    /// A stored game has turns that could not have been played.
    #[error("the stored turns of this game of Pig break its rules")]
    BadStoredTurns,
    /// The text is not a [`Seed`].
    #[error("a seed is a number from 0 to 0.99999999 with at most 8 decimals, such as 0.5")]
    BadSeed,
}
