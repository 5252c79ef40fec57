//! Operators and their precedence, and which part of an expression an option applies to.

use super::borrowed::bare_drop;
use super::error::{SyntaxError, SyntaxHint};
use super::label::add_label;
use super::option::{implied_spread, may_start_option, next_option};
use super::source::source;
use super::starts_comment;
use super::token::{Depth, Parsed, Required, SkipSpaces, is_plain_word};
use crate::ast::{Action, Expr, Operator, Step};
use crate::place::Place;

/// Phones and word processors turn `-` into the other two.
pub const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    Sum,
    Product,
    Sign,
    Power,
}

/// Options that followed an operand but take the whole expression to their left. While there are
/// any, each level of precedence hands them up instead of reading on.
type Outer = Vec<Step>;

#[inline]
pub fn expression(input: &str, depth: Depth) -> Parsed<'_, Expr> {
    let mut outer = Outer::new();
    let (input, first) = signed(input, depth, &mut outer)?;
    continued(first, input, depth, &mut outer)
}

/// A branch of `i`, which may start with an operator or an `i` on the subject, or be empty.
pub fn branch(input: &str, depth: Depth) -> Parsed<'_, Expr> {
    if !input.starts_with(['i', '}']) && operator(input, depth).is_none() {
        return expression(input, depth);
    }
    let mut outer = Outer::new();
    let (input, subject) = with_options(Expr::Subject, input, depth, &mut outer)?;
    continued(subject, input, depth, &mut outer)
}

#[inline(always)]
fn continued<'a>(
    mut left: Expr,
    mut input: &'a str,
    depth: Depth,
    outer: &mut Outer,
) -> Parsed<'a, Expr> {
    loop {
        if !input.is_empty() {
            input = operations(&mut left, Precedence::Sum, input, depth, outer)?.0;
        }
        if outer.is_empty() {
            return Ok((input, left));
        }
        outer.drain(..).for_each(|step| left.push(step));
    }
}

/// Applies to `left` the operators that bind at least as tightly as `weakest`.
fn operations<'a>(
    left: &mut Expr,
    weakest: Precedence,
    mut input: &'a str,
    depth: Depth,
    outer: &mut Outer,
) -> Parsed<'a, ()> {
    while outer.is_empty()
        && let Some((rest, operator)) = operator(input, depth)
    {
        let (precedence, on_right) = match operator {
            Operator::Add | Operator::Subtract => (Precedence::Sum, Precedence::Product),
            Operator::Power => (Precedence::Power, Precedence::Power),
            _ => (Precedence::Product, Precedence::Sign),
        };
        if precedence < weakest {
            break;
        }
        // Only `**` goes right to left, and so only it nests without brackets.
        let depth = if operator == Operator::Power { depth.deeper(input)? } else { depth };
        let (mut rest, mut right) = signed(rest, depth, outer)?;
        if !rest.is_empty() {
            rest = operations(&mut right, on_right, rest, depth, outer)?.0;
        }
        let place = Place::of(input.skip_spaces()).through(right.place());
        left.push(Step { action: Action::Operation(operator, right), place });
        input = rest;
    }
    Ok((input, ()))
}

#[inline]
fn operator(input: &str, depth: Depth) -> Option<(&str, Operator)> {
    let at = input.skip_spaces();
    let mut chars = at.chars();
    let operator = match chars.next()? {
        '+' => Operator::Add,
        '*' if at.starts_with("**") => return Some((&at[2..], Operator::Power)),
        // `1d20 xp` and `1d20 x-ray` end in a comment.
        'x' if !depth.in_brackets
            && at.len() < input.len()
            && is_plain_word(at)
            && chars.as_str().trim_start_matches('-').starts_with(char::is_alphabetic) =>
        {
            return None;
        }
        '*' | 'x' | '×' => Operator::Multiply,
        '/' if at.starts_with("//") => return Some((&at[2..], Operator::FloorDivide)),
        // `1d100 % chance` ends in a comment.
        '%' if depth.in_brackets || !starts_comment(input) => Operator::Modulo,
        '/' | '÷' => Operator::Divide,
        '|' => Operator::Quotient,
        sign if MINUS_SIGNS.contains(&sign) => Operator::Subtract,
        _ => return None,
    };
    Some((chars.as_str(), operator))
}

#[inline(always)]
fn signed<'a>(input: &'a str, depth: Depth, outer: &mut Outer) -> Parsed<'a, Expr> {
    let input = input.skip_spaces();
    if input.starts_with(|sign| sign == '+' || MINUS_SIGNS.contains(&sign)) {
        return after_sign(input, depth, outer);
    }
    let (rest, term) =
        source(input, depth).required(SyntaxError::ExpectedRoll, SyntaxHint::Roll, input)?;
    if may_start_option(rest) { with_options(term, rest, depth, outer) } else { Ok((rest, term)) }
}

fn after_sign<'a>(input: &'a str, depth: Depth, outer: &mut Outer) -> Parsed<'a, Expr> {
    let depth = depth.deeper(input)?;
    let Some(rest) = input.strip_prefix(MINUS_SIGNS) else {
        return signed(&input[1..], depth, outer);
    };
    let (rest, mut operand) = signed(rest, depth, outer)?;
    let (rest, ()) = operations(&mut operand, Precedence::Sign, rest, depth, outer)?;
    let place = Place::of(input).through(operand.place());
    Ok((rest, Expr::Negate(Box::new(operand), place)))
}

fn with_options<'a>(
    mut term: Expr,
    mut input: &'a str,
    depth: Depth,
    outer: &mut Outer,
) -> Parsed<'a, Expr> {
    let (is_number, mut has_dice) = (matches!(term, Expr::Number(..)), None);
    while may_start_option(input) {
        let (rest, Some(step)) = next_option(input, depth)? else {
            if outer.is_empty()
                && let Some(rest) = bare_drop(&mut term, input)
            {
                input = rest;
                continue;
            }
            if outer.is_empty() {
                input = add_label(&mut term, input);
            }
            break;
        };
        let mut follows_dice = || *has_dice.get_or_insert_with(|| term.has_dice());
        let takes_total = step.action.tests_total() && (step.action.has_text() || !follows_dice());
        let place = step.place;
        if is_number || takes_total || !outer.is_empty() {
            outer.push(step);
            outer.extend(implied_spread(input, place));
        } else {
            term.push(step);
            implied_spread(input, place).into_iter().for_each(|spread| term.push(spread));
        }
        input = rest;
    }
    Ok((input, term))
}
