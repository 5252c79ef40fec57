//! Quoted texts and their tags.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::char;
use nom::combinator::{opt, value, verify};
use nom::sequence::{delimited, preceded};

use super::error::{SyntaxError, SyntaxHint};
use super::token::{Parsed, index, refused};
use crate::ast::{Part, Template};
use crate::place::Place;

/// Whether `c` is a double quote. Curly ones count, as phones type them.
pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”' | '„')
}

/// Skips from just after an opening quote to just after the closing one.
pub fn after_text(inside: &str) -> Option<&str> {
    let (at, quote) =
        inside.match_indices(is_quote).find(|&(at, _)| !inside[..at].ends_with('\\'))?;
    Some(&inside[at + quote.len()..])
}

/// Reads a text, given that `input` starts with a quote.
pub fn text(input: &str) -> Parsed<'_, Template> {
    let inside = input.strip_prefix(is_quote).unwrap_or(input);
    let rest = after_text(inside).ok_or_else(|| {
        refused(
            SyntaxError::ExpectedClosingQuote,
            SyntaxHint::CloseBracket { open: '"', close: '"' },
            input,
        )
    })?;
    let quoted = &inside[..inside.len() - rest.len()];
    let words = quoted.strip_suffix(is_quote).unwrap_or(quoted);
    Ok((rest, template(words, Place::between(input, rest))))
}

pub fn template(mut inside: &str, place: Place) -> Template {
    let mut parts = Vec::new();
    while let Some(first) = inside.chars().next() {
        if matches!(first, '%' | '$' | '@' | '\\')
            && let Ok((rest, part)) = output_tag(inside)
        {
            parts.push(part);
            inside = rest;
            continue;
        }
        let escaped_quote = inside.strip_prefix('\\').and_then(|rest| rest.strip_prefix(is_quote));
        let (rest, letter) =
            escaped_quote.map_or((&inside[first.len_utf8()..], first), |rest| (rest, '"'));
        match parts.last_mut() {
            Some(Part::Words(words)) => words.push(letter),
            _ => parts.push(Part::Words(letter.into())),
        }
        inside = rest;
    }
    Template { parts, place }
}

fn output_tag(input: &str) -> Parsed<'_, Part> {
    let instruction = || verify(index, |&instruction| instruction > 0);
    let pick = opt(delimited(char('['), index, char(']')));
    let width = opt(delimited(char('{'), index, char('}')));
    alt((
        value(Part::NewLine, tag("\\n")),
        value(Part::Numbers, tag("%1")),
        value(Part::Details, tag("%2")),
        value(Part::LastNumber, tag("%3")),
        preceded(char('@'), instruction()).map(Part::Dice),
        preceded(char('$'), (instruction(), pick, width)).map(|(instruction, pick, width)| {
            Part::Result { instruction, pick, width: width.unwrap_or(0) }
        }),
    ))
    .parse(input)
}
