//! `!pig`.

mod duel;
mod duel_view;
mod parse;
mod play;
mod refusals;
pub mod rematch;
mod state;
mod view;

use dicebot_framework::{Command, Mention, OptionalText, Param, Task, Word, form};
use dicebot_locales::lazy_text;

const TARGET: Param<OptionalText> = Param::new("to", lazy_text!("commands-pig-hint-target"));
const OPTIONS: Param<OptionalText> = Param::new("options", lazy_text!("commands-pig-hint-options"));
const PLAYER: Param<Option<Mention>> = Param::new("name", lazy_text!("commands-pig-hint-player"));
const RIVAL: Param<Mention> = Param::new("name", lazy_text!("commands-pig-hint-rival"));
const CHALLENGER: Param<Option<Mention>> =
    Param::new("name", lazy_text!("commands-pig-hint-challenger"));
const BOARD: Param<Option<Word>> = Param::new("board", lazy_text!("commands-pig-hint-board"))
    .choices(&["mk", "easy", "perfect", "people"]);

pub static PIG: Command = Command::new(
    "pig",
    lazy_text!("commands-pig"),
    &[
        form!(Shows, "show", lazy_text!("commands-pig-show"), play::show()),
        form!(Plays, "roll", lazy_text!("commands-pig-roll"), play::roll(TARGET)),
        form!(Plays, "hold", lazy_text!("commands-pig-hold"), play::hold()),
        form!(Decides, "new", lazy_text!("commands-pig-new"), play::new(OPTIONS)),
        form!(Decides, "hint", lazy_text!("commands-pig-hint"), play::hint()),
        form!(Decides, "vs", lazy_text!("commands-pig-vs"), duel::challenge(RIVAL)),
        form!(Decides, "accept", lazy_text!("commands-pig-accept"), duel::accept(CHALLENGER)),
        form!(Decides, "decline", lazy_text!("commands-pig-decline"), duel::decline(CHALLENGER)),
        form!(Decides, "rematch", lazy_text!("commands-pig-rematch"), duel::rematch()),
        form!(Decides, "claim", lazy_text!("commands-pig-claim"), duel::claim()),
        form!(Decides, "quit", lazy_text!("commands-pig-quit"), play::quit()),
        form!(Shows, "stats", lazy_text!("commands-pig-stats"), play::stats(PLAYER)),
        form!(Shows, "top", lazy_text!("commands-pig-top"), play::top(BOARD)),
    ],
)
.reserved()
.stamping_buttons()
.with_foreign_verbs(&[(&["stop", "stay", "bank", "pass"], "pig hold")])
.about(Task::Games);
