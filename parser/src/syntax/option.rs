//! The options that follow a term: `k3`, `e10`, `i:[>15]{…}`.

use nom::Parser;
use nom::bytes::complete::take_while1;
use nom::character::complete::{char, digit0};

use super::borrowed::borrowed;
use super::comparison::starts_ending;
use super::error::SyntaxError;
use super::error::SyntaxHint::{self, Example};
use super::expression::{MINUS_SIGNS, branch, expression};
use super::label::starts_label;
use super::source::{amount, bound};
use super::token::{
    BRACES, Depth, MISMATCH, Parsed, Required, SQUARE, SkipSpaces, bracketed, comma_separated,
    flag, index, is_plain_word, refused,
};
use super::validator::{lone, method, validator};
use crate::ast::{
    Action, Cases, Condition, End, Expr, If, Keep, KeepKind, Relation, Reroll, RerollMode, Sets,
    Step, Validator,
};
use crate::die::Color;
use crate::place::Place;

/// A quick look, which spares most terms the search for an option or a label.
#[inline]
pub fn may_start_option(input: &str) -> bool {
    input
        .skip_spaces()
        .as_bytes()
        .first()
        .is_some_and(|&byte| byte.is_ascii_alphabetic() || byte == b'!' || byte == b'[')
}

/// The next option, if one follows. After a space it must not read as a comment.
#[inline]
pub fn next_option(input: &str, depth: Depth) -> Parsed<'_, Option<Step>> {
    let at = input.skip_spaces();
    let is_code = at.len() == input.len() || depth.in_brackets || !is_plain_word(at);
    let (rest, action) = match option(at, is_code, depth) {
        Ok((rest, action)) if is_code || ends_word(rest) => (rest, action),
        Err(failure @ nom::Err::Failure(_)) if is_code => return Err(failure),
        _ => return Ok((input, None)),
    };
    Ok((rest, Some(Step { action, place: Place::between(at, rest) })))
}

/// The `y` that is part of a `!` or an `ie`, if the option at the start of `input` is one.
pub fn implied_spread(input: &str, place: Place) -> Option<Step> {
    match input.skip_spaces().as_bytes() {
        [b'!', b'!', ..] => None,
        [b'!', ..] | [b'i', b'e', ..] => Some(Step { action: Action::Spread, place }),
        _ => None,
    }
}

fn ends_word(rest: &str) -> bool {
    match rest.strip_prefix(['+', '-', '*', '/']) {
        Some(operand) => !operand.starts_with(char::is_alphabetic),
        None => rest.chars().next().is_none_or(|c| c.is_whitespace() || c == ';' || c == '#'),
    }
}

#[inline]
fn option(input: &str, is_code: bool, depth: Depth) -> Parsed<'_, Action> {
    let letter = input.chars().next().filter(char::is_ascii).ok_or(MISMATCH)?;
    let rest = &input[1..];
    let test = |example| {
        validator(rest, depth).required(
            SyntaxError::ExpectedTestAfter(letter),
            Example(example),
            rest,
        )
    };
    // As a word by itself, a borrowed spelling starts a comment. The commonest options start none.
    if is_code
        && !matches!(letter, 'k' | 'e' | 'c')
        && let Some(found) = borrowed(input, depth)
    {
        return found;
    }
    match letter {
        'k' | 'K' => keep(letter, rest, depth),
        'e' => explode(rest, depth),
        'a' | 't' if starts_ending(input) => Err(MISMATCH),
        'd' => drop(rest, depth),
        's' => {
            let (rest, ascending) = flag(rest, 'l');
            Ok((rest, Action::Sort(if ascending { End::Lowest } else { End::Highest })))
        }
        '!' => Ok((flag(rest, '!').0, reroll(RerollMode::Add, None, None))),
        'a' => test("3d10a10")
            .map(|(rest, when)| (rest, reroll(RerollMode::Add, Some(Expr::ONE), Some(when)))),
        'r' => test("4d6r1")
            .map(|(rest, when)| (rest, reroll(RerollMode::Replace, Some(Expr::ONE), Some(when)))),
        'R' => {
            test("4d6R1").map(|(rest, when)| (rest, reroll(RerollMode::Replace, None, Some(when))))
        }
        'f' => test("4d6f>2").map(|(rest, when)| (rest, Action::Filter(when))),
        'c' => test("5d10c>=8").map(|(rest, when)| (rest, Action::Count(when))),
        't' => Ok((rest, Action::RollTies)),
        'y' => digit0.map(|_| Action::Spread).parse(rest),
        'u' => Ok((rest, Action::Unique)),
        'm' | 'b' => Ok((rest, Action::Merge { keep_earlier: letter == 'b' })),
        'o' => sets(rest, depth),
        'g' => {
            let (rest, shown) = flag(rest, 's');
            let (rest, target) = amount(rest, depth).required(
                SyntaxError::ExpectedNumberAfter('g'),
                Example("5d10g10"),
                rest,
            )?;
            Ok((rest, Action::Group { target, shown }))
        }
        'p' => {
            let strokes = bracketed(SQUARE, rest, depth, |input, _| comma_separated(input, stroke));
            strokes
                .required(SyntaxError::ExpectedSign('['), PAINT, rest)
                .map(|(rest, strokes)| (rest, Action::Paint(strokes)))
        }
        'T' => cases(rest, depth, Example("5d10T[>5]{15}{0}"))
            .map(|(rest, cases)| (rest, Action::Transform(cases))),
        'S' => {
            let (rest, first_only) = flag(rest, '^');
            let (rest, cases) = cases(rest, depth, Example("1d6S[<4]{\"low\"}{\"high\"}"))?;
            Ok((rest, Action::Switch { cases, first_only }))
        }
        'i' => condition(rest, depth),
        _ => Err(MISMATCH),
    }
}

#[inline]
fn keep(letter: char, input: &str, depth: Depth) -> Parsed<'_, Action> {
    let (input, lowest) = flag(input, 'l');
    let input = if lowest { input } else { flag(input, 'h').0 };
    let end = if lowest { End::Lowest } else { End::Highest };
    if letter == 'k' {
        return keeping(end, KeepKind::Plain, input, depth);
    }
    let (rest, count) = amount(input, depth).required(
        SyntaxError::ExpectedNumberAfter('K'),
        Example("5d10K3"),
        input,
    )?;
    Ok((rest, Action::Keep(Keep { end, count, kind: KeepKind::Exploding })))
}

fn drop(input: &str, depth: Depth) -> Parsed<'_, Action> {
    match input.as_bytes().first() {
        Some(b'l') => keeping(End::Highest, KeepKind::AllBut, &input[1..], depth),
        Some(b'h') => keeping(End::Lowest, KeepKind::AllBut, &input[1..], depth),
        _ => Err(MISMATCH),
    }
}

#[inline]
pub fn keeping(end: End, kind: KeepKind, input: &str, depth: Depth) -> Parsed<'_, Action> {
    let (rest, count) = amount(input, depth).optional(input)?;
    Ok((rest, Action::Keep(Keep { end, count: count.unwrap_or(Expr::ONE), kind })))
}

#[inline(always)]
pub fn reroll(mode: RerollMode, limit: Option<Expr>, when: Option<Validator>) -> Action {
    Action::Reroll(Box::new(Reroll { mode, limit, when, on_added: None }))
}

#[inline]
fn explode(input: &str, depth: Depth) -> Parsed<'_, Action> {
    let (rest, limit) =
        if input.starts_with('(') { amount(input, depth).optional(input)? } else { (input, None) };
    let (rest, when) = optional_validator(rest, depth)?;
    Ok((rest, reroll(RerollMode::Add, limit, when)))
}

/// Where a validator may be left out, `-1` is a subtraction and `[fire]` a label.
#[inline(always)]
pub fn optional_validator(input: &str, depth: Depth) -> Parsed<'_, Option<Validator>> {
    if input.starts_with(MINUS_SIGNS) || starts_label(input) {
        Ok((input, None))
    } else {
        validator(input, depth).optional(input)
    }
}

fn sets(input: &str, depth: Depth) -> Parsed<'_, Action> {
    let (rest, min_size) = amount(input, depth).optional(input)?;
    let min_value = rest
        .strip_prefix(',')
        .filter(|_| min_size.is_some())
        .ok_or(MISMATCH)
        .and_then(|rest| bound(rest, depth));
    let (rest, when) = match min_value.optional(rest)? {
        (rest, Some(min_value)) => {
            (rest, Some(lone(Condition::Compare(Relation::AtLeast, min_value))))
        }
        (rest, None) => optional_validator(rest, depth)?,
    };
    Ok((rest, Action::Sets(Box::new(Sets { min_size: min_size.unwrap_or(Expr::ONE), when }))))
}

const PAINT: SyntaxHint = Example("3d10p[2:blue,1:#ff28ac]");

fn stroke(input: &str) -> Parsed<'_, (usize, Color)> {
    let (rest, count) = index(input).required(SyntaxError::ExpectedNumber, PAINT, input)?;
    let (name, _) =
        char(':')(rest.skip_spaces()).required(SyntaxError::ExpectedSign(':'), PAINT, rest)?;
    let name = name.skip_spaces();
    let (rest, written) = take_while1(|c: char| c.is_ascii_alphanumeric() || c == '#')(name)
        .required(SyntaxError::ExpectedColour, PAINT, name)?;
    // The library would also read a word such as `bad` as hexadecimal.
    let is_bare_hex = written.bytes().all(|byte| byte.is_ascii_hexdigit());
    let color = csscolorparser::parse(written).ok().filter(|_| !is_bare_hex);
    let [red, green, blue, _] =
        color.ok_or_else(|| refused(SyntaxError::ExpectedColour, PAINT, name))?.to_rgba8();
    Ok((rest, (count, [red, green, blue])))
}

fn braced<'a>(
    input: &'a str,
    depth: Depth,
    inside: fn(&str, Depth) -> Parsed<'_, Expr>,
) -> Parsed<'a, Expr> {
    bracketed(BRACES, input.skip_spaces(), depth, inside)
}

fn cases<'a>(input: &'a str, depth: Depth, example: SyntaxHint) -> Parsed<'a, Box<Cases>> {
    let mut cases = Vec::new();
    let (mut input, mut next) = validator(input, depth)
        .required(SyntaxError::ExpectedTest, example, input)
        .optional(input)?;
    while let Some(when) = next {
        let (rest, branch) = braced(input, depth, expression).required(
            SyntaxError::ExpectedBranch,
            example,
            input,
        )?;
        cases.push((when, branch));
        let spaced = rest.skip_spaces();
        (input, next) =
            optional_validator(if spaced.starts_with('[') { spaced } else { rest }, depth)?;
    }
    let (rest, default) = braced(input, depth, expression).optional(input)?;
    Ok((rest, Box::new(Cases { cases, default })))
}

fn condition(input: &str, depth: Depth) -> Parsed<'_, Action> {
    const EXAMPLE: SyntaxHint = Example("1d20i:[>10]{\"hit\"}{\"miss\"}");
    let (input, method) = method(input);
    let (rest, when) =
        validator(input, depth).required(SyntaxError::ExpectedTestAfter('i'), EXAMPLE, input)?;
    let (rest, then) =
        braced(rest, depth, branch).required(SyntaxError::ExpectedBranch, EXAMPLE, rest)?;
    let (rest, otherwise) = braced(rest, depth, branch).optional(rest)?;
    Ok((rest, Action::If(Box::new(If { method, when, then, otherwise }))))
}
