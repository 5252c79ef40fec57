//! The small pieces that all rules share: errors, nesting, numbers and brackets.

use nom::Parser;
use nom::character::complete::{char, digit1};
use nom::error::{ErrorKind, ParseError};

use super::error::{SyntaxError, SyntaxHint};
use crate::error::Error;
use crate::limits::{LimitError, Limits};
use crate::number::Number;
use crate::place::Place;

pub type Parsed<'a, T> = nom::IResult<&'a str, T, Fault>;

pub enum Fault {
    /// The rule does not start here; another may.
    Mismatch,
    Error(Error),
}

impl ParseError<&str> for Fault {
    fn from_error_kind(_: &str, _: ErrorKind) -> Self {
        Self::Mismatch
    }

    fn append(_: &str, _: ErrorKind, other: Self) -> Self {
        other
    }
}

pub const MISMATCH: nom::Err<Fault> = nom::Err::Error(Fault::Mismatch);

pub fn fatal(error: impl Into<Error>, at: &str) -> nom::Err<Fault> {
    nom::Err::Failure(Fault::Error(error.into().at(Place::of(at))))
}

/// The failure for the text that starts at `at`. No other rule is tried after it.
#[cold]
pub fn refused(error: SyntaxError, hint: SyntaxHint, at: &str) -> nom::Err<Fault> {
    fatal(Error::from(error).with_hint(hint), at)
}

pub trait Required<'a, T> {
    /// Turns a mismatch into an error.
    fn required(self, error: SyntaxError, hint: SyntaxHint, at: &str) -> Parsed<'a, T>;

    /// Turns a mismatch into `None`, with nothing of `input` read.
    fn optional(self, input: &'a str) -> Parsed<'a, Option<T>>;
}

impl<'a, T> Required<'a, T> for Parsed<'a, T> {
    fn required(self, error: SyntaxError, hint: SyntaxHint, at: &str) -> Self {
        match self {
            Err(nom::Err::Error(_)) => Err(refused(error, hint, at)),
            other => other,
        }
    }

    fn optional(self, input: &'a str) -> Parsed<'a, Option<T>> {
        match self {
            Err(nom::Err::Error(_)) => Ok((input, None)),
            other => other.map(|(rest, found)| (rest, Some(found))),
        }
    }
}

pub trait SkipSpaces {
    /// `trim_start`, which is quick to see that there is nothing to skip.
    fn skip_spaces(&self) -> &Self;
}

impl SkipSpaces for str {
    #[inline(always)]
    fn skip_spaces(&self) -> &Self {
        if self.as_bytes().first().is_none_or(u8::is_ascii_graphic) {
            self
        } else {
            self.trim_start()
        }
    }
}

/// How deep the parser has gone, which bounds the stack of everything that walks the tree.
#[derive(Clone, Copy)]
pub struct Depth {
    level: usize,
    limit: usize,
    /// No comment can start here, so a word after a space is always code.
    pub in_brackets: bool,
}

impl Depth {
    pub fn new(limits: &Limits) -> Self {
        Self { level: 0, limit: limits.nesting, in_brackets: false }
    }

    pub fn deeper(self, at: &str) -> Result<Self, nom::Err<Fault>> {
        if self.level >= self.limit {
            return Err(fatal(LimitError::Nesting(self.limit), at));
        }
        Ok(Self { level: self.level + 1, ..self })
    }
}

/// What `inside` reads between `open` and its partner, with spaces allowed around it.
pub fn bracketed<'a, T>(
    [open, close]: [char; 2],
    input: &'a str,
    depth: Depth,
    inside: impl FnOnce(&'a str, Depth) -> Parsed<'a, T>,
) -> Parsed<'a, T> {
    let (rest, _) = char(open)(input)?;
    let depth = Depth { in_brackets: true, ..depth.deeper(input)? };
    let (rest, found) = inside(rest.skip_spaces(), depth)?;
    let rest = rest.skip_spaces();
    match rest.strip_prefix(close) {
        Some(rest) => Ok((rest, found)),
        None => Err(unclosed([open, close], rest)),
    }
}

#[cold]
pub fn unclosed([open, close]: [char; 2], at: &str) -> nom::Err<Fault> {
    let hint = match at.starts_with(';') {
        true => SyntaxHint::JoinPools,
        false => SyntaxHint::CloseBracket { open, close },
    };
    refused(SyntaxError::ExpectedSign(close), hint, at)
}

pub const PARENTHESES: [char; 2] = ['(', ')'];
pub const SQUARE: [char; 2] = ['[', ']'];
pub const BRACES: [char; 2] = ['{', '}'];

/// One or more of `item`, separated by commas.
pub fn comma_separated<'a, T>(
    mut input: &'a str,
    mut item: impl FnMut(&'a str) -> Parsed<'a, T>,
) -> Parsed<'a, Vec<T>> {
    let mut items = Vec::new();
    loop {
        let (rest, found) = item(input.skip_spaces())?;
        items.push(found);
        match rest.skip_spaces().strip_prefix(',') {
            Some(rest) => input = rest,
            None => return Ok((rest, items)),
        }
    }
}

/// Skips `prefix` if it is there, and says whether it was.
pub fn flag(input: &str, prefix: char) -> (&str, bool) {
    input.strip_prefix(prefix).map_or((input, false), |rest| (rest, true))
}

/// `12` or `2.5`.
#[inline(always)]
pub fn number(input: &str) -> Parsed<'_, Number> {
    let (rest, whole) = whole_number(input)?;
    match rest.as_bytes() {
        [b'.', b'0'..=b'9', ..] => {
            let rest = rest[1..].trim_start_matches(|c: char| c.is_ascii_digit());
            parsed_number(input, rest)
        }
        _ => Ok((rest, whole)),
    }
}

/// `12`.
#[inline]
pub fn whole_number(input: &str) -> Parsed<'_, Number> {
    let digits = input.bytes().take_while(u8::is_ascii_digit);
    let (count, whole) = digits.fold((0, 0_i64), |(count, whole), digit| {
        (count + 1, whole.wrapping_mul(10).wrapping_add((digit - b'0').into()))
    });
    match count {
        0 => Err(MISMATCH),
        1..=18 => Ok((&input[count..], Number::whole(whole))),
        _ => parsed_number(input, &input[count..]),
    }
}

#[cold]
fn parsed_number<'a>(input: &str, rest: &'a str) -> Parsed<'a, Number> {
    let digits = &input[..input.len() - rest.len()];
    Ok((rest, digits.parse().map_err(|error| fatal(error, input))?))
}

/// Digits that count or index something. Too many for any purpose read as the largest count.
pub fn index(input: &str) -> Parsed<'_, usize> {
    digit1.map(|digits: &str| digits.parse().unwrap_or(usize::MAX)).parse(input)
}

/// Whether the first word has no digit or bracket, and so may start a comment.
pub fn is_plain_word(input: &str) -> bool {
    let mut word = input.chars().take_while(|&c| !c.is_whitespace() && c != '#');
    !word.any(|c| c.is_ascii_digit() || "()[]{}".contains(c))
}

/// A number, which may have a minus sign.
pub fn signed_number(input: &str) -> Parsed<'_, Number> {
    let (digits, is_negative) = flag(input, '-');
    let (rest, size) = number(digits)?;
    Ok((
        rest,
        if is_negative { size.negated().map_err(|error| fatal(error, input))? } else { size },
    ))
}

/// What follows `prefix`, in any letter case.
pub fn after_any_case<'a>(input: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = input.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// The first entry of `table` that `input` starts with, and what follows it.
pub fn spelling<'a, T: Copy>(table: &[(&str, T)], input: &'a str) -> Option<(&'a str, T)> {
    table.iter().find_map(|&(spelled, meaning)| Some((input.strip_prefix(spelled)?, meaning)))
}
