//! The `[fire]` after a term.

use super::leftover::starts_like_roll;
use super::token::SkipSpaces;
use crate::ast::Expr;
use crate::place::Place;

/// Whether this is a label of the default notation, where brackets also hold tests and pools.
#[inline(always)]
pub fn starts_label(input: &str) -> bool {
    input
        .strip_prefix('[')
        .map(str::skip_spaces)
        .is_some_and(|inside| inside.starts_with(char::is_alphabetic) && !starts_like_roll(inside))
}

/// Gives `term` the label that follows it in the default notation, if one does.
#[cold]
pub fn add_label<'a>(term: &mut Expr, input: &'a str) -> &'a str {
    if starts_label(input.skip_spaces()) { add_any_label(term, input) } else { input }
}

/// Gives `term` the label that follows it, in a notation whose labels may hold anything but brackets.
pub fn add_any_label<'a>(term: &mut Expr, input: &'a str) -> &'a str {
    let Some(rest) = after_label(input) else { return input };
    let place = term.place().through(Place::of(rest));
    *term = Expr::Labelled(Box::new(std::mem::replace(term, Expr::ONE)), place);
    rest
}

pub fn after_label(input: &str) -> Option<&str> {
    let inside = input.skip_spaces().strip_prefix('[')?;
    inside[inside.find(['[', ']'])?..].strip_prefix(']')
}
