//! Runs the rules of a game on a worker thread, within the message's budget.

use dicebot_framework::{Dialect, Spent};
use dicebot_tabletop::game::{Dice, PlayError};
use diceparser::{Command, Error, Roll};

/// Runs `play` with dice that come from `draw`. Only a lack of work is passed on as the outer error, so that
/// the rules run again on a larger budget.
pub fn run<T>(
    dialect: &Dialect,
    mut draw: impl FnMut(&Command) -> Result<Roll, Error>,
    play: impl FnOnce(&mut Dice<'_>) -> Result<T, PlayError>,
) -> Result<Spent<Result<T, PlayError>>, Error> {
    let (systems, limits) = (dialect.app.systems.rules(), dialect.limits);
    let mut dice = Dice { context: dialect.bare_context(), systems, limits, draw: &mut draw };
    match play(&mut dice) {
        Err(PlayError::Roll(error)) if error.is_out_of_work() => Err(error),
        played => Ok(Spent(played, limits.work - dice.limits.work)),
    }
}
