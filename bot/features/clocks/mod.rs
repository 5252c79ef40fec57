//! `!clock`: a channel's clocks, and progress tracks such as vows.

mod handle;
mod parse;
mod view;

use dicebot_framework::{Command, OptionalText, Param, Task, form};
use dicebot_locales::lazy_text;

const CHANGE: Param<OptionalText> = Param::new("change", lazy_text!("commands-clocks-hint-change"))
    .completed_by(|call, typing| Box::pin(handle::names(call, typing.text)));

pub static CLOCK: Command =
    Command::new("clock", lazy_text!("commands-clock"), &[form!(Decides, handle::clock(CHANGE))])
        .also(&["clocks", "vow", "vows", "track"])
        .about(Task::Story)
        .yielding_to_stats()
        .sharing(&["clock", "clocks", "vow", "vows", "track"], |call| {
            Box::pin(handle::is_in_use(call))
        });
