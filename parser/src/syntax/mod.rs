//! The grammar, on nom. Each rule takes the rest of the text, and gives what it read and what is left.
//!
//! A rule commits as soon as it has seen its first character, so nothing is parsed twice and an
//! error can say what was expected.
//!
//! [`avrae`], [`roll20`] and [`maiden`] are other notations' front ends to the same tree.

mod avrae;
mod borrowed;
mod comparison;
mod error;
mod expression;
mod infix;
mod label;
mod leftover;
mod list;
mod maiden;
mod modifiers;
mod option;
mod roll20;
mod source;
mod text;
mod token;
mod validator;

pub use error::{SyntaxDoubt, SyntaxError, SyntaxHint};
pub use expression::MINUS_SIGNS;
use expression::expression;
pub use leftover::{starts_like_dice, starts_like_roll};
pub use list::after_items;
pub use text::{after_text, is_quote};
use token::{Depth, Fault, Parsed, is_plain_word};
pub use token::{SkipSpaces, after_any_case};

use crate::ast::{Instructions, Program, Relation};
use crate::error::{Error, Result};
use crate::limits::Limits;
use crate::notation::Notation;
use crate::place::Place;

#[inline]
pub fn program(text: &str, notation: Notation, limits: &Limits) -> Result<Program> {
    if notation != Notation::DiceParser {
        return other_notation(text, notation, Depth::new(limits));
    }
    let (rest, instructions) =
        instructions(text, Depth::new(limits)).map_err(|fault| match fault {
            nom::Err::Failure(Fault::Error(error)) => leftover::suggest_comment(error, text),
            _ => Error::from(SyntaxError::NotACommand).at(Place::of(text)),
        })?;
    if rest.is_empty() {
        return Ok(Program::new(instructions, String::new()));
    }
    let words = rest.skip_spaces();
    let comment = match words.strip_prefix('#') {
        Some(comment) => comment,
        None if words.is_empty() || starts_comment(rest) => words,
        None => return Err(leftover::suggest_comment(leftover::explain(words), text)),
    };
    Ok(Program::new(instructions, comment.trim().to_owned()))
}

#[inline(never)]
fn other_notation(text: &str, notation: Notation, depth: Depth) -> Result<Program> {
    let parsed = match notation {
        Notation::Avrae => avrae::program(text, depth),
        Notation::Roll20 => roll20::program(text, depth),
        _ => maiden::program(text),
    };
    parsed.map(|(_, program)| program).map_err(|fault| match fault {
        nom::Err::Failure(Fault::Error(error)) => error,
        _ => Error::from(SyntaxError::NotACommand).at(Place::of(text)),
    })
}

/// The relation that `signs` spell, such as `>=`.
pub fn relation_of(signs: &str) -> Option<Relation> {
    validator::relation(signs)
        .ok()
        .filter(|(rest, _)| rest.is_empty())
        .map(|(_, relation)| relation)
}

/// Whether `rest`, after a complete command, would be more of that command.
pub fn continues_command(rest: &str) -> bool {
    let words = rest.skip_spaces();
    !words.is_empty()
        && !words.starts_with('#')
        && (!starts_comment(rest) || words.starts_with(['+', '-']))
}

#[inline(never)]
fn starts_comment(rest: &str) -> bool {
    rest.starts_with(char::is_whitespace) && is_plain_word(rest.skip_spaces())
}

/// Expressions separated by `;`, which may also trail. Each may end in a count or a verdict.
#[inline(always)]
fn instructions(input: &str, depth: Depth) -> Parsed<'_, Instructions> {
    let (mut input, first) = expression(input, depth)?;
    let mut instructions = Instructions::from_buf([first]);
    while !input.is_empty()
        && let Some(last) = instructions.last_mut()
    {
        input = comparison::ending(last, input, depth)?.0;
        let Some(rest) = input.skip_spaces().strip_prefix(';') else { break };
        let next = rest.skip_spaces();
        if next.is_empty() || next.starts_with(['#', ',']) {
            return Ok((rest, instructions));
        }
        let is_comment =
            !depth.in_brackets && starts_comment(rest) && next.starts_with(char::is_alphabetic);
        if is_comment && !starts_like_roll(next) {
            return Ok((rest, instructions));
        }
        let (rest, next) = expression(rest, depth)?;
        instructions.push(next);
        input = rest;
    }
    Ok((input, instructions))
}
