//! Tests on a piece of a command, for a program that checks a macro's definition.

use crate::command::{Command, Context};
use crate::expand::Regions;
use crate::syntax::starts_like_roll;

impl Context<'_> {
    /// Whether `text` is a command or a piece of one, as `d10e10k`, `kl` and `+1d4` are, and not
    /// words, as `10 gold pieces` and `yes` are.
    pub fn is_code(&self, text: &str) -> bool {
        let first_word = text.split_whitespace().next().unwrap_or_default();
        let has_signs = first_word.contains(|c: char| c.is_ascii_digit() || "([{;".contains(c));
        match self.parse(text) {
            Ok(command) => command.comment().is_empty() || starts_like_roll(command.text()),
            // `%1 points` and `$1 hits` are texts with a tag.
            Err(_) if first_word.starts_with(['%', '$', '@']) && first_word != text => false,
            // Longer words can be options by chance: `yes` is y, e and s.
            Err(_) => has_signs || (text.len() <= 2 && self.parse(&format!("2d6{text}")).is_ok()),
        }
    }

    /// Whether a command or a piece of one lacks a number at its end, as `1d20 +` does.
    pub fn awaits_number(&self, text: &str) -> bool {
        // The end alone tells, also where the rest is for a macro that is yet to be added.
        let last = text.split_whitespace().next_back().unwrap_or_default();
        let sign = if last == "x" { Some('x') } else { last.chars().last() };
        sign.filter(|sign| last == "x" || !sign.is_alphanumeric()).is_some_and(|sign| {
            [format!("repeat(1{sign} 1,1)"), format!("[1{sign} 1]")]
                .iter()
                .any(|sum| Command::parse(sum).is_ok())
        })
    }

    /// Whether a command or a piece of one ends in a comment after `#`.
    pub fn ends_in_comment(&self, text: &str) -> bool {
        Regions::of(text).comment_start < text.len()
    }
}
