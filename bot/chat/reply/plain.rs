//! Replies as text with no formatting, in which every kind of die can still be told apart.

use std::fmt;

use super::{Block, Emphasis, Hue, Span};

/// Writes a span so that `~1~` is dropped, `6*` is counted, and `🔵4` is painted.
impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (before, after) = match self.style.emphasis {
            Emphasis::Dropped => ("~", "~"),
            Emphasis::Counted => ("", "*"),
            Emphasis::Tile => return f.write_str(&self.text),
            _ => ("", ""),
        };
        write!(f, "{}{before}{}{after}", self.style.paint.map_or("", Hue::emoji), self.text)
    }
}

/// One line of text for each line of `blocks`, with each span as `show` writes it.
pub fn lines(blocks: &[Block], show: impl Fn(&Span) -> String) -> Vec<String> {
    let mut lines = Vec::new();
    for block in blocks {
        lines.extend(block.rows().iter().map(|line| line.spans.iter().map(&show).collect()));
    }
    lines
}

pub fn text(blocks: &[Block]) -> String {
    lines(blocks, Span::to_string).join("\n")
}

/// Hides a line's first sign from other bots, which might take it for their prefix.
pub fn defused(line: String) -> String {
    if line.starts_with(|c: char| c.is_ascii_punctuation()) {
        format!("\u{200b}{line}")
    } else {
        line
    }
}
