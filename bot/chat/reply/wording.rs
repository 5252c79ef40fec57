//! Numbers and users' text, as replies quote them.

use dicebot_locales::text;
use dicebot_tabletop::text::{clip, collapsed};

use super::Line;

/// Adds a command to `line`, cut to `chars`. A cut command is marked, as the rest may change its meaning.
pub fn quoted(line: Line, command: &str, chars: usize) -> Line {
    let command = collapsed(command);
    let is_cut = command.chars().nth(chars).is_some();
    let mark = if is_cut { format!(" {}", text!("general-command-is-cut")) } else { String::new() };
    line.code(clip(&command, chars)).text(mark)
}
