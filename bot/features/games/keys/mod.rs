//! `!keys`.

mod description;
mod maze;
mod parse;
mod picture;
mod play;
mod state;
mod view;

use dicebot_framework::{Command, Mention, OptionalText, Param, Task, Word, form};
use dicebot_locales::lazy_text;

const PLAYER: Param<Option<Mention>> = Param::new("name", lazy_text!("commands-keys-hint-player"));
const STEPS: Param<OptionalText> = Param::new("steps", lazy_text!("commands-keys-hint-steps"));
const DIRECTION: Param<Word> = Param::new("direction", lazy_text!("commands-keys-hint-direction"))
    .choices(&["u", "d", "l", "r"]);
const OPTIONS: Param<OptionalText> =
    Param::new("options", lazy_text!("commands-keys-hint-options"));
const BOARD: Param<Option<Word>> = Param::new("board", lazy_text!("commands-keys-hint-board"))
    .choices(&["daily", "easy", "normal", "hard"]);

pub static KEYS: Command = Command::new(
    "keys",
    lazy_text!("commands-keys"),
    &[
        form!(Plays, "play", lazy_text!("commands-keys-play"), play::play(STEPS)),
        form!(Plays, "run", lazy_text!("commands-keys-run"), play::run(DIRECTION)),
        form!(Decides, "new", lazy_text!("commands-keys-new"), play::new(OPTIONS)),
        form!(Decides, "daily", lazy_text!("commands-keys-daily"), play::daily()),
        form!(Decides, "quit", lazy_text!("commands-keys-quit"), play::quit()),
        form!(Shows, "stats", lazy_text!("commands-keys-stats"), play::stats(PLAYER)),
        form!(Shows, "top", lazy_text!("commands-keys-top"), play::top(BOARD)),
    ],
)
.reserved()
.stamping_buttons()
.about(Task::Games);
