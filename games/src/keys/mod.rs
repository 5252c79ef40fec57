//! Keys, after William Mitchell's 1983 maze game for the ZX Spectrum.
//!
//! Collect five keys and reach the door at the top left. You take a step or wait, then the ghost
//! takes a step: it follows the corridors, never turns back, and picks at random at junctions.
//! You are caught when, after either step, you are on its tile or in its sight.
//!
//! The same [`Seed`], [`Size`], [`Difficulty`] and steps give the same game on every machine and
//! in every release.
//!
//! ```
//! use dicebot_games::keys::{Difficulty, Direction, Game, Seed, Size, Stop};
//!
//! let mut game = Game::new(Seed::Chosen(1), Size::Small, Difficulty::Normal);
//! let report = game.run(&"u2 right".parse()?)?;
//! assert_eq!((report.taken, report.stop), (2, Stop::Wall(Direction::Right)));
//! assert_eq!(game.grid().to_string().lines().count(), 7);
//! # Ok::<(), dicebot_games::keys::Error>(())
//! ```

mod game;
mod ghost;
mod grid;
mod maze;
mod random;
mod run;
mod setup;
mod stored;

pub use game::{Capture, Game, Outcome, Report, Stop};
pub use grid::{Grid, Square, Tile};
pub use maze::Direction;
pub use run::{MAX_RUN, Run, Step};
pub use setup::{Difficulty, Seed, Size};

/// How many keys open the door.
pub const KEYS: usize = 5;

/// Why a run was refused. Nothing has moved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game has its [`Outcome`] already.
    #[error("the game is over")]
    GameOver,
    /// The text has no step in it.
    #[error("name a step: u, d, l, r or wait")]
    EmptyRun,
    /// This word, shortened if it was long, is not a step.
    #[error("\"{0}\" is not a step: use u, d, l, r or wait, as in rrdd or r4 u2")]
    BadWord(String),
    /// The run has more than [`MAX_RUN`] steps.
    #[error("a run has at most {MAX_RUN} steps")]
    RunTooLong,
    /// A stored game has a step, counted from 1, that could not have been taken.
    #[error("stored step {0} of this game of Keys breaks its rules")]
    BadStoredStep(usize),
}
