//! Numbers and users' text, as replies quote them.

use dicebot_locales::text;
use dicebot_tabletop::text::{clip, collapsed};

use super::Line;

/// Writes a count with its noun: `1 key`, `2 keys`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Adds a command to `line`, cut to `chars`. A cut command is marked, as the rest may change its meaning.
pub fn quoted(line: Line, command: &str, chars: usize) -> Line {
    let command = collapsed(command);
    let is_cut = command.chars().nth(chars).is_some();
    let mark = if is_cut { format!(" {}", text!("general-command-is-cut")) } else { String::new() };
    line.code(clip(&command, chars)).text(mark)
}
