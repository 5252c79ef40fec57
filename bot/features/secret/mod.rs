//! Rolls that only the roller, and perhaps the game master, sees.

mod reveal;
mod roll;

use dicebot_framework::{Command, Mention, Param, Task, Word, form};
use dicebot_services::rolling::COMMAND;

const WITNESS: Param<Option<Mention>> =
    Param::new("name", "who else sees it, such as the game master");

const WHICH: Param<Option<Word>> = Param::new("which", "2 for the one before it, all, or list");

pub static SECRET: Command = Command::new(
    "secret",
    "Roll so that only you see the result",
    &[form!(Plays, roll::secret(WITNESS, COMMAND))],
)
.reserved()
.about(Task::Secrets);

pub static REVEAL: Command = Command::new(
    "reveal",
    "Show your last secret roll to the channel",
    &[form!(Decides, reveal::reveal(WHICH))],
)
.reserved()
.about(Task::Secrets);

pub static GM_ROLL: Command = Command::new(
    "gmroll",
    "Roll so that only you and the game masters see the result",
    &[form!(Plays, roll::gm_roll(COMMAND))],
)
.about(Task::Secrets);

pub static BLIND: Command = Command::new(
    "blind",
    "Roll so that only the game masters see the result",
    &[form!(Plays, roll::blind(COMMAND))],
)
.about(Task::Secrets);
