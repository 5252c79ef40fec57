//! Splits a text into its commands, and a command into its rolls.

use std::ops::Range;

use super::counts::counted;
use crate::expand::{Regions, after_literal};

/// The most rolls of one command that can each have their own words or count.
pub const MOST_PARTS: usize = 100;

/// Parts `text` at each `separator` that is not inside a quoted text, a list or a `${name}`.
///
/// ```
/// let commands = diceparser::split_commands(r#"1L[9" nail,rope] && "a && b""#, "&&");
/// assert_eq!(commands, [r#"1L[9" nail,rope] "#, r#" "a && b""#]);
/// ```
pub fn split_commands<'t>(text: &'t str, separator: &str) -> Vec<&'t str> {
    let (mut commands, mut start, mut at) = (Vec::new(), 0, 0);
    // After a quote or a list that is never closed, looking for more ends would take quadratic time.
    let (mut is_comment, mut has_unclosed) = (false, false);
    while let Some(sign) = text[at..].chars().next() {
        if !separator.is_empty() && text[at..].starts_with(separator) {
            commands.push(&text[start..at]);
            at += separator.len();
            (start, is_comment) = (at, false);
            continue;
        }
        is_comment |= sign == '#';
        let literal = (!is_comment && !has_unclosed).then(|| after_literal(text, at)).flatten();
        has_unclosed |= literal == Some(None);
        at = literal.flatten().map_or(at + sign.len_utf8(), |after| text.len() - after.len());
    }
    commands.push(&text[start..]);
    commands
}

/// Splits `typed` at each `;` outside of brackets, texts and the comment, and trims the parts.
pub fn parts(typed: &str) -> Vec<Range<usize>> {
    let (mut parts, mut start) = (Vec::new(), 0);
    while start < typed.len() {
        let rest = typed[start..].trim_start();
        start = typed.len() - rest.len();
        let length = first_part(rest).filter(|_| parts.len() <= MOST_PARTS).unwrap_or(rest.len());
        let part = start..start + rest[..length].trim_end().len();
        match parts.last_mut() {
            Some(Range { end, .. }) if rest.starts_with('#') => *end = part.end,
            _ if rest.is_empty() => {}
            _ => parts.push(part),
        }
        start += length + 1;
    }
    parts
}

/// The bytes before the first `;` outside of brackets, texts and the comment.
fn first_part(text: &str) -> Option<usize> {
    text.contains(';').then_some(())?;
    // The `#` of `3#1d6` starts no comment.
    let roll = counted(text).map_or(text, |(_, roll)| roll);
    let (regions, mut depth) = (Regions::of(roll), 0_usize);
    for (at, sign) in roll.char_indices().filter(|&(at, _)| regions.around(at).is_none()) {
        match sign {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            ';' if depth == 0 => return Some(text.len() - roll.len() + at),
            _ => {}
        }
    }
    None
}
