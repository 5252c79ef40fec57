//! Rolls that only the roller, and perhaps the game master, sees.

mod reveal;
mod roll;

use dicebot_framework::{Command, Mention, Param, Task, Word, form};
use dicebot_locales::lazy_text;
use dicebot_services::rolling::COMMAND;

const WITNESS: Param<Option<Mention>> =
    Param::new("name", lazy_text!("commands-secret-hint-witness"));

const WHICH: Param<Option<Word>> = Param::new("which", lazy_text!("commands-secret-hint-which"));

pub static SECRET: Command = Command::new(
    "secret",
    lazy_text!("commands-secret"),
    &[form!(Plays, roll::secret(WITNESS, COMMAND))],
)
.reserved()
.about(Task::Secrets);

pub static REVEAL: Command =
    Command::new("reveal", lazy_text!("commands-reveal"), &[form!(Decides, reveal::reveal(WHICH))])
        .reserved()
        .about(Task::Secrets);

pub static GM_ROLL: Command =
    Command::new("gmroll", lazy_text!("commands-gmroll"), &[form!(Plays, roll::gm_roll(COMMAND))])
        .about(Task::Secrets);

pub static BLIND: Command =
    Command::new("blind", lazy_text!("commands-blind"), &[form!(Plays, roll::blind(COMMAND))])
        .about(Task::Secrets);
