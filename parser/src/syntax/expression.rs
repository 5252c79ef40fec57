//! Operators and their precedence, and which part of an expression an option applies to.

use super::option::{may_start_option, next_option};
use super::source::source;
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

struct Operand {
    expr: Expr,
    /// Options that followed it but take the whole expression to their left. While there are any,
    /// each level of precedence hands them up instead of reading on.
    outer: Vec<Step>,
}

pub fn expression(input: &str, depth: Depth) -> Parsed<'_, Expr> {
    let (input, first) = signed(input, depth)?;
    continued(first, input, depth)
}

/// A branch of `i`, which may start with an operator or an `i` on the subject, or be empty.
pub fn branch(input: &str, depth: Depth) -> Parsed<'_, Expr> {
    if !input.starts_with(['i', '}']) && operator(input, depth).is_none() {
        return expression(input, depth);
    }
    let (input, subject) = with_options(Expr::Subject, input, depth)?;
    continued(subject, input, depth)
}

fn continued(mut left: Operand, mut input: &str, depth: Depth) -> Parsed<'_, Expr> {
    loop {
        let (rest, Operand { expr, outer }) = operations(left, Precedence::Sum, input, depth)?;
        if outer.is_empty() {
            return Ok((rest, expr));
        }
        left = Operand { expr: outer.into_iter().fold(expr, Expr::then), outer: Vec::new() };
        input = rest;
    }
}

/// Applies to `left` the operators that bind at least as tightly as `weakest`.
fn operations(
    mut left: Operand,
    weakest: Precedence,
    mut input: &str,
    depth: Depth,
) -> Parsed<'_, Operand> {
    while left.outer.is_empty()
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
        let (rest, right) = signed(rest, depth)?;
        let (rest, right) = operations(right, on_right, rest, depth)?;
        let place = Place::of(input.skip_spaces()).through(right.expr.place());
        let step = Step { action: Action::Operation(operator, right.expr), place };
        left = Operand { expr: left.expr.then(step), outer: right.outer };
        input = rest;
    }
    Ok((input, left))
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
        '/' | '÷' => Operator::Divide,
        '|' => Operator::Quotient,
        sign if MINUS_SIGNS.contains(&sign) => Operator::Subtract,
        _ => return None,
    };
    Some((chars.as_str(), operator))
}

fn signed(input: &str, depth: Depth) -> Parsed<'_, Operand> {
    let input = input.skip_spaces();
    if let Some(rest) = input.strip_prefix('+') {
        return signed(rest, depth.deeper(input)?);
    }
    if let Some(rest) = input.strip_prefix(MINUS_SIGNS) {
        let depth = depth.deeper(input)?;
        let (rest, operand) = signed(rest, depth)?;
        let (rest, Operand { expr, outer }) = operations(operand, Precedence::Sign, rest, depth)?;
        let place = Place::of(input).through(expr.place());
        return Ok((rest, Operand { expr: Expr::Negate(Box::new(expr), place), outer }));
    }
    let (rest, term) =
        source(input, depth).required("dice or a number", "a roll looks like 2d6+3", input)?;
    if !may_start_option(rest) {
        return Ok((rest, Operand { expr: term, outer: Vec::new() }));
    }
    with_options(term, rest, depth)
}

fn with_options(term: Expr, mut input: &str, depth: Depth) -> Parsed<'_, Operand> {
    let is_number = matches!(term, Expr::Number(..));
    let mut operand = Operand { expr: term, outer: Vec::new() };
    let mut has_dice = None;
    while may_start_option(input)
        && let (rest, Some(steps)) = next_option(input, depth)?
    {
        for step in steps {
            let mut follows_dice = || *has_dice.get_or_insert_with(|| operand.expr.has_dice());
            let takes_total =
                step.action.tests_total() && (step.action.has_text() || !follows_dice());
            if is_number || takes_total || !operand.outer.is_empty() {
                operand.outer.push(step);
            } else {
                operand.expr = operand.expr.then(step);
            }
        }
        input = rest;
    }
    Ok((input, operand))
}
