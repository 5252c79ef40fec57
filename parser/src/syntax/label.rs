//! The `[fire]` after a term.

use super::leftover::starts_like_roll;
use super::token::SkipSpaces;
use crate::ast::Expr;
use crate::place::Place;

/// Whether this is a label of the default notation, where brackets also hold tests and pools.
#[inline]
pub fn starts_label(input: &str) -> bool {
    input
        .strip_prefix('[')
        .map(str::skip_spaces)
        .is_some_and(|inside| inside.starts_with(char::is_alphabetic) && !starts_like_roll(inside))
}

/// `term` with the label that follows it in the default notation, if one does.
pub fn labelled(term: Expr, input: &str) -> (&str, Expr) {
    if starts_label(input.skip_spaces()) { with_any_label(term, input) } else { (input, term) }
}

/// The same for a notation in which a label may hold anything but brackets.
pub fn with_any_label(term: Expr, input: &str) -> (&str, Expr) {
    let Some(rest) = after_label(input) else { return (input, term) };
    let place = term.place().through(Place::of(rest));
    (rest, Expr::Labelled(Box::new(term), place))
}

pub fn after_label(input: &str) -> Option<&str> {
    let inside = input.skip_spaces().strip_prefix('[')?;
    inside[inside.find(['[', ']'])?..].strip_prefix(']')
}
