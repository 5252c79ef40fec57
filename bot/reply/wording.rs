//! Numbers and users' text, as replies quote them.

use super::Line;

pub fn with_commas(number: usize) -> String {
    match number {
        ..1_000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1_000), number % 1_000),
    }
}

/// `1 key`, `2 keys`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// At most `chars` characters of `text`, the last being `…` if any are missing.
pub fn clip(text: &str, chars: usize) -> String {
    match text.chars().nth(chars) {
        Some(_) => text.chars().take(chars.saturating_sub(1)).chain(['…']).collect(),
        None => text.to_owned(),
    }
}

/// With each run of white space as one space, so that none can push the rest out of sight.
pub fn collapsed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A command that is quoted in brief. It says so if any of it is missing.
pub fn quoted(line: Line, command: &str, chars: usize) -> Line {
    let command = collapsed(command);
    let is_cut = command.chars().nth(chars).is_some();
    line.code(clip(&command, chars)).text(if is_cut { " (not all shown)" } else { "" })
}
