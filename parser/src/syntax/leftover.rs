//! Guesses about text that is not a command: whether a roll was meant, and what to type instead.

use super::error::{SyntaxError, SyntaxHint};
use super::expression::MINUS_SIGNS;
use super::source::is_function;
use super::text::is_quote;
use crate::error::Error;
use crate::place::Place;

const RELATIONS: [char; 5] = ['<', '>', '=', '≥', '≤'];

/// Whether `text` starts with dice, a list, a function, a bracket, a quote, a variable or a sum.
pub fn starts_like_roll(text: &str) -> bool {
    let text = text
        .trim_start_matches(|c: char| c.is_whitespace() || c == '+' || MINUS_SIGNS.contains(&c));
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let has_count = rest.len() < text.len() && text.starts_with(|c: char| c.is_ascii_digit());
    if text.starts_with(['(', '['])
        || text.starts_with(is_quote)
        || text.starts_with("${")
        || text.strip_prefix('{').is_some_and(starts_like_dice)
    {
        return true;
    }
    let (word, after) =
        rest.split_at(rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len()));
    let sides_follow = after.starts_with(|c: char| c.is_ascii_digit() || "%[($".contains(c));
    match word.to_ascii_lowercase().as_str() {
        "" => {
            has_count
                && (after.trim_start().starts_with(['+', '-', '*', '/', '|', '×', '÷', ';'])
                    || starts_like_dice(after.strip_prefix('(').unwrap_or(after.trim_start())))
        }
        "d" | "du" => has_count || sides_follow,
        "l" | "lu" | "ln" | "lun" | "lnu" => after.starts_with('['),
        "df" => true,
        "x" => has_count && starts_like_dice(after.trim_start()),
        _ if word.starts_with("dF") || word.starts_with("DF") => has_count,
        name => is_function(name) && after.trim_start().starts_with('('),
    }
}

pub fn starts_like_dice(text: &str) -> bool {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.strip_prefix(['d', 'D'])
        .is_some_and(|sides| sides.starts_with(|c: char| c.is_ascii_digit()))
}

/// The error for what follows a complete command.
pub fn explain(rest: &str) -> Error {
    let first = rest.chars().next().unwrap_or(' ');
    let hint = match first {
        'd' | 'D' if starts_like_dice(rest) => SyntaxHint::JoinDice,
        '0'..='9' => SyntaxHint::JoinNumber,
        ')' | ']' | '}' => SyntaxHint::OpenBracket,
        '(' => SyntaxHint::Multiply,
        ',' => SyntaxHint::Comma,
        _ if RELATIONS.contains(&first) => SyntaxHint::CountOrTotal,
        _ if first.is_alphabetic() => SyntaxHint::NoSuchOption,
        _ => SyntaxHint::StartComment('#'),
    };
    Error::from(SyntaxError::unexpected(first)).with_hint(hint).at(Place::of(rest))
}

/// Replaces the hint of an error inside a word like `attack2`, whose letters were read as options.
pub fn suggest_comment(error: Error, text: &str) -> Error {
    let before =
        error.place().and_then(|place| text.get(..place.offset_in(text))).unwrap_or_default();
    let Some((_, start)) = before.rsplit_once(char::is_whitespace) else {
        return error;
    };
    let word = &text[before.len() - start.len()..];
    let letters = word.chars().take_while(|c| c.is_alphabetic()).count();
    if letters >= 3 && !starts_like_roll(word) && start.chars().all(char::is_alphabetic) {
        error.with_hint(SyntaxHint::MayBeComment)
    } else {
        error
    }
}
