//! The grammar, on nom. Each rule takes the rest of the text, and gives what it read and what is left.
//!
//! A rule commits as soon as it has seen its first character, so nothing is parsed twice and an
//! error can say what was expected.

mod expression;
mod leftover;
mod list;
mod option;
mod source;
mod text;
mod token;
mod validator;

pub use leftover::starts_like_roll;
pub use list::after_items;
pub use text::{after_text, is_quote};

use crate::ast::{Instructions, Program};
use crate::error::{Error, Result};
use crate::limits::Limits;
use crate::notation::Notation;
use crate::place::Place;
use expression::expression;
use token::{Depth, Fault, Parsed, SkipSpaces, is_plain_word};

#[inline]
pub fn program(text: &str, _notation: Notation, limits: &Limits) -> Result<Program> {
    let (rest, instructions) =
        instructions(text, Depth::new(limits)).map_err(|fault| match fault {
            nom::Err::Failure(Fault::Error(error)) => leftover::suggest_comment(error, text),
            _ => Error::new("this is not a command").at(Place::of(text)),
        })?;
    if rest.is_empty() {
        return Ok(Program { instructions, comment: String::new(), comment_warning: None });
    }
    let words = rest.skip_spaces();
    let (comment, is_suspect) = match words.strip_prefix('#') {
        Some(comment) => (comment, false),
        None if words.is_empty() => ("", false),
        None if starts_comment(rest) => (words, leftover::reads_like_roll(words)),
        None => return Err(leftover::suggest_comment(leftover::explain(words), text)),
    };
    let comment_warning = is_suspect.then_some(
        "the end was read as a comment, and not rolled; put words last, and no space before a test",
    );
    Ok(Program { instructions, comment: comment.trim().to_owned(), comment_warning })
}

/// Whether `rest`, after a complete command, would be more of that command.
pub fn continues_command(rest: &str) -> bool {
    let words = rest.skip_spaces();
    !words.is_empty()
        && !words.starts_with('#')
        && (!starts_comment(rest) || leftover::reads_like_roll(words))
}

fn starts_comment(rest: &str) -> bool {
    rest.starts_with(char::is_whitespace) && is_plain_word(rest.skip_spaces())
}

/// Expressions separated by `;`, which may also trail.
#[inline(always)]
fn instructions(input: &str, depth: Depth) -> Parsed<'_, Instructions> {
    let (mut input, first) = expression(input, depth)?;
    let mut instructions = Instructions::from_buf([first]);
    while let Some(rest) = input.skip_spaces().strip_prefix(';') {
        let next = rest.skip_spaces();
        if next.is_empty() || next.starts_with(['#', ',']) {
            return Ok((rest, instructions));
        }
        let is_comment =
            !depth.in_brackets && starts_comment(rest) && next.starts_with(char::is_alphabetic);
        if is_comment && !starts_like_roll(next) {
            return Ok((rest, instructions));
        }
        let (rest, instruction) = expression(rest, depth)?;
        instructions.push(instruction);
        input = rest;
    }
    Ok((input, instructions))
}
