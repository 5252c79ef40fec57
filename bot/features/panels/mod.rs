//! `!panel`: buttons that roll for whoever presses them.

mod entry;
mod handle;
mod view;

use dicebot_framework::{Command, Param, Task, Text, form};
use dicebot_locales::lazy_text;

const BUTTONS: Param<Text> = Param::new("buttons", lazy_text!("commands-panels-hint-buttons"));

pub static PANEL: Command =
    Command::new("panel", lazy_text!("commands-panel"), &[form!(Plays, handle::panel(BUTTONS))])
        .posting_buttons()
        .posting_buttons()
        .about(Task::Shortcuts)
        .stamping_buttons();
