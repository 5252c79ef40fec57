//! What a term starts with: dice, a number, a text, an earlier result, a function.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{alpha1, char};

use super::error::SyntaxError;
use super::error::SyntaxHint::{self, Example};
use super::expression::{MINUS_SIGNS, expression};
use super::list::list;
use super::modifiers::whole;
use super::text::{is_quote, text};
use super::token::{
    BRACES, Depth, MISMATCH, PARENTHESES, Parsed, Required, SQUARE, SkipSpaces, bracketed,
    comma_separated, fatal, flag, index, number, refused, whole_number,
};
use crate::ast::{Action, Dice, Expr, Function, Instructions, Repeat, Step};
use crate::place::Place;

pub fn source(input: &str, depth: Depth) -> Parsed<'_, Expr> {
    let place = Place::of(input);
    let (rest, count) = match input.chars().next().ok_or(MISMATCH)? {
        '@' => return Ok((&input[1..], Expr::Nearest(Place::between(input, &input[1..])))),
        '[' => {
            let items = |input, depth| comma_separated(input, |item| expression(item, depth));
            return bracketed(SQUARE, input, depth, items).map(|(rest, items)| {
                (rest, Expr::Values(items.into(), Place::between(input, rest)))
            });
        }
        '{' => return braced_pool(input, depth),
        '(' => match parenthesised(input, depth)? {
            pool @ (_, Expr::Values(..)) => return Ok(pool),
            (rest, group) => (rest, Some(group)),
        },
        quote if is_quote(quote) => {
            return text(input).map(|(rest, template)| (rest, Expr::Text(Box::new(template))));
        }
        'd' | 'D' | 'l' | 'L' => (input, None),
        letter if letter.is_alphabetic() => {
            call(input, depth).map(|(rest, call)| (rest, Some(call)))?
        }
        _ => amount(input, depth).map(|(rest, amount)| (rest, Some(amount)))?,
    };
    match rest.as_bytes() {
        // `$1dl1` drops the lowest.
        [b'd', b'l' | b'h', ..] => count.map(|term| (rest, term)).ok_or(MISMATCH),
        [b'd' | b'D', ..] => dice(count.unwrap_or(Expr::ONE), place, &rest[1..], depth),
        [b'l' | b'L', b'[' | b'u' | b'n', ..] => {
            list(count.unwrap_or(Expr::ONE), place, &rest[1..])
        }
        _ => count.map(|term| (rest, term)).ok_or(MISMATCH),
    }
}

/// `{a,b}`. Of one item alone, some rollers mean its dice and others its total.
#[inline(never)]
fn braced_pool(input: &str, depth: Depth) -> Parsed<'_, Expr> {
    let items = |input, depth| comma_separated(input, |item| expression(item, depth));
    match bracketed(BRACES, input, depth, items)? {
        (_, items) if items.len() < 2 => {
            Err(refused(SyntaxError::ExpectedSeveralItems, SyntaxHint::MixedDice, input))
        }
        (rest, items) => Ok((rest, Expr::Values(items.into(), Place::between(input, rest)))),
    }
}

/// `(a)`, or the pool of `(a,b)kh1`.
#[inline(never)]
fn parenthesised(input: &str, depth: Depth) -> Parsed<'_, Expr> {
    let (rest, (first, others)) = bracketed(PARENTHESES, input, depth, |input, depth| {
        let (rest, first) = expression(input, depth)?;
        let Some(rest) = rest.skip_spaces().strip_prefix(',') else {
            return Ok((rest, (first, Vec::new())));
        };
        comma_separated(rest, |item| expression(item, depth))
            .map(|(rest, others)| (rest, (first, others)))
    })?;
    let place = Place::between(input, rest);
    if others.is_empty() {
        return Ok((rest, Expr::Group(Box::new(first), place)));
    }
    // Without an option that keeps or drops, `(1,5)` may be a decimal.
    if !rest.skip_spaces().starts_with(['k', 'K', 'p', 'd', 'D']) {
        return Err(refused(SyntaxError::ExpectedKeep, SyntaxHint::KeepOrSum, rest));
    }
    Ok((rest, Expr::Values([first].into_iter().chain(others).collect(), place)))
}

/// The N of an option: a number, `$n` or `(…)`.
#[inline]
pub fn amount(input: &str, depth: Depth) -> Parsed<'_, Expr> {
    match input.as_bytes().first() {
        Some(b'(') => bracketed(PARENTHESES, input, depth, expression)
            .map(|(rest, inner)| (rest, Expr::Group(Box::new(inner), Place::between(input, rest)))),
        Some(b'$') => {
            let (rest, instruction) = index(&input[1..]).required(
                SyntaxError::ExpectedNumberAfter('$'),
                Example("1d20;$1+5"),
                input,
            )?;
            Ok((rest, Expr::Result(instruction, Place::between(input, rest))))
        }
        _ => number(input)
            .map(|(rest, value)| (rest, Expr::Number(value, Place::between(input, rest)))),
    }
}

/// An [`amount`] that may be negative.
pub fn bound(input: &str, depth: Depth) -> Parsed<'_, Expr> {
    match input.strip_prefix(MINUS_SIGNS) {
        Some(rest) => amount(rest, depth)
            .map(|(rest, size)| (rest, Expr::Negate(Box::new(size), Place::between(input, rest)))),
        None => amount(input, depth),
    }
}

/// The `..9` or `-9` that ends a range.
pub fn range_end(input: &str, depth: Depth) -> Parsed<'_, Expr> {
    let (rest, _) = alt((tag(".."), tag("-"))).parse(input.skip_spaces())?;
    bound(rest.skip_spaces(), depth).required(SyntaxError::ExpectedRange, Example("[8..10]"), rest)
}

fn dice(count: Expr, place: Place, input: &str, depth: Depth) -> Parsed<'_, Expr> {
    const RANGE: SyntaxHint = Example("d[-1..1]");
    let (input, unique) = flag(input, 'u');
    let (rest, (low, high)) = match input.as_bytes().first() {
        Some(b'%') => (&input[1..], (Expr::ONE, whole(100))),
        Some(b'F' | b'f') => (&input[1..], (whole(-1), Expr::ONE)),
        Some(b'[') => bracketed(SQUARE, input, depth, |input, depth| {
            let (rest, low) =
                bound(input, depth).required(SyntaxError::ExpectedRange, RANGE, input)?;
            let (rest, high) =
                range_end(rest, depth).required(SyntaxError::ExpectedRange, RANGE, rest)?;
            Ok((rest, (low, high)))
        })?,
        Some(b'0'..=b'9') => {
            let (rest, high) = whole_number(input)?;
            (rest, (Expr::ONE, Expr::implied(high)))
        }
        _ => {
            let (rest, high) = amount(input, depth).required(
                SyntaxError::ExpectedSides,
                SyntaxHint::Sides,
                input,
            )?;
            (rest, (Expr::ONE, high))
        }
    };
    let place = place.through(Place::of(rest));
    Ok((rest, Expr::Dice(Box::new(Dice { count, low, high, unique, place }))))
}

const FUNCTIONS: [(&str, Function); 6] = [
    ("floor", Function::Floor),
    ("ceil", Function::Ceil),
    ("round", Function::Round),
    ("abs", Function::Abs),
    ("min", Function::Min),
    ("max", Function::Max),
];

/// Case is ignored, as phones capitalise the first word.
pub fn is_function(name: &str) -> bool {
    name.eq_ignore_ascii_case("repeat") || function(name).is_some()
}

fn function(name: &str) -> Option<Function> {
    FUNCTIONS
        .iter()
        .find(|(known, _)| name.eq_ignore_ascii_case(known))
        .map(|&(_, function)| function)
}

fn call(input: &str, depth: Depth) -> Parsed<'_, Expr> {
    let (rest, name) = alpha1(input)?;
    let rest = rest.skip_spaces();
    if !is_function(name) {
        return Err(MISMATCH);
    }
    let Some(function) = function(name) else {
        let (rest, (instructions, count, summed)) = bracketed(PARENTHESES, rest, depth, repeat)
            .required(SyntaxError::ExpectedSign('('), REPEAT, rest)?;
        let place = Place::between(input, rest);
        return Ok((rest, Expr::Repeat(Box::new(Repeat { instructions, count, summed, place }))));
    };
    let arguments = |input, depth| comma_separated(input, |argument| expression(argument, depth));
    let (rest, arguments) = bracketed(PARENTHESES, rest, depth, arguments).required(
        SyntaxError::ExpectedSign('('),
        Example("floor(1d6/2)"),
        rest,
    )?;
    if arguments.len() > 1 && !matches!(function, Function::Min | Function::Max) {
        return Err(fatal(SyntaxError::TooManyArguments, input));
    }
    Ok((rest, Expr::Call(function, arguments.into(), Place::between(input, rest))))
}

const REPEAT: SyntaxHint = Example("repeat(4d6k3,6)");

/// Reads the inside of a `repeat`: the instructions, the count, and whether they are summed.
fn repeat(input: &str, depth: Depth) -> Parsed<'_, (Instructions, Expr, bool)> {
    let (rest, instructions) = super::instructions(input, depth)?;
    let rest = rest.skip_spaces();
    let (rest, _) = char(',')(rest).required(SyntaxError::ExpectedRepeatCount, REPEAT, rest)?;
    let (rest, count) = amount(rest.skip_spaces(), depth).required(
        SyntaxError::ExpectedRepeatCount,
        REPEAT,
        rest,
    )?;
    let (rest, summed) = flag(rest.skip_spaces(), '+');
    let is_judged =
        |expr: &Expr| matches!(expr.as_chain().1, [.., Step { action: Action::Verdict(..), .. }]);
    if summed && instructions.iter().any(is_judged) {
        return Err(refused(SyntaxError::SummedVerdicts, SyntaxHint::CountSuccesses, input));
    }
    if !rest.skip_spaces().starts_with(')') && !rest.is_empty() {
        return Err(refused(SyntaxError::ExpectedSign(')'), Example("repeat(1d6,(1d4+1))"), rest));
    }
    Ok((rest, (instructions, count, summed)))
}
