//! Finds the dice in a command's text, for the rules that rewrite them.

use std::ops::Range;

use crate::expand::Regions;
use crate::syntax::starts_label;

/// One `2d6`.
pub struct WrittenDice<'t> {
    /// Where its digits before the `d` stand. Empty for `d6`, and for `(1d4)d6`.
    pub count: Range<usize>,
    pub has_computed_count: bool,
    /// `6`, `F` or `%`. Empty for `d[2..5]`, `d(1d4)` and `du6`.
    pub sides: &'t str,
    /// What follows the sides.
    pub rest: &'t str,
}

/// From left to right, but for those in texts, labels and the comment.
pub fn dice_in(code: &str) -> impl Iterator<Item = WrittenDice<'_>> {
    let (regions, is_digit) = (Regions::of(code), |c: char| c.is_ascii_digit());
    let mut in_label = false;
    code.char_indices().filter_map(move |(at, letter)| {
        if regions.around(at).is_some() {
            return None;
        }
        in_label =
            if letter == '[' { starts_label(&code[at..]) } else { in_label && letter != ']' };
        let after = code[at..].strip_prefix(['d', 'D']).filter(|_| !in_label)?;
        // The `d` of `round(`, but not that of `2xd6`.
        if code[..at].ends_with(|c: char| c.is_alphabetic() && c != 'x') {
            return None;
        }
        let length = match after.chars().next()? {
            '0'..='9' => after.len() - after.trim_start_matches(is_digit).len(),
            'F' | 'f' | '%' => 1,
            '[' | '(' | '$' | 'u' => 0,
            _ => return None,
        };
        let (before, (sides, rest)) =
            (code[..at].trim_end_matches(is_digit), after.split_at(length));
        let has_computed_count = before.ends_with([')', '}', '$', '.']);
        Some(WrittenDice { count: before.len()..at, has_computed_count, sides, rest })
    })
}
