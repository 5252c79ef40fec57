//! `!panel`: buttons that roll for whoever presses them.

mod entry;
mod handle;
mod view;

use dicebot_framework::{Command, Param, Task, Text, form};

const BUTTONS: Param<Text> = Param::new("buttons", "such as Attack: 1d20+5 | Sneak: 3d6 | d100");

pub static PANEL: Command = Command::new(
    "panel",
    "Post buttons that roll for whoever presses them",
    &[form!(Plays, handle::panel(BUTTONS))],
)
.posting_buttons()
.posting_buttons()
.about(Task::Shortcuts)
.stamping_buttons();
