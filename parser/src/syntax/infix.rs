//! What Avrae's and Roll20's notations share: operators by precedence, labels and trailing text.

use super::error::{SyntaxError, SyntaxHint};
use super::expression::MINUS_SIGNS;
use super::label::{add_any_label, after_label};
use super::token::{
    Depth, MISMATCH, Parsed, Required, SkipSpaces, fatal, number, refused, spelling,
};
use crate::ast::{Action, Expr, Instructions, Operator, Program, Step};
use crate::place::Place;

/// How tightly an operator binds, from the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precedence {
    Comparison,
    Sum,
    Product,
    Sign,
    Power,
}

pub trait Grammar {
    /// The notation's operators. Where two start alike, the longer must come first.
    const OPERATORS: &[(&str, Operator)];

    /// Dice, a number or something in brackets, with its options.
    fn operand<'a>(&self, input: &'a str, depth: Depth) -> Parsed<'a, Expr>;

    fn expression<'a>(&self, input: &'a str, depth: Depth) -> Parsed<'a, Expr> {
        self.operations(Precedence::Comparison, input, depth)
    }

    /// Reads on while operators bind at least as tightly as `weakest`.
    fn operations<'a>(
        &self,
        weakest: Precedence,
        input: &'a str,
        depth: Depth,
    ) -> Parsed<'a, Expr> {
        let (mut input, mut left) = self.signed(input.skip_spaces(), depth)?;
        while let Some((rest, operator)) = operator(Self::OPERATORS, input.skip_spaces()) {
            let (precedence, on_right) = precedence(operator);
            if precedence < weakest {
                break;
            }
            let depth = if operator == Operator::Power { depth.deeper(input)? } else { depth };
            let (rest, right) = self.operations(on_right, rest, depth)?;
            let place = Place::between(input.skip_spaces(), rest);
            left.push(Step { action: Action::Operation(operator, right), place });
            input = rest;
        }
        Ok((input, left))
    }

    fn signed<'a>(&self, input: &'a str, mut depth: Depth) -> Parsed<'a, Expr> {
        if let Some(rest) = input.strip_prefix('+') {
            return self.signed(rest.skip_spaces(), depth.deeper(input)?);
        }
        if let Some(rest) = input.strip_prefix(MINUS_SIGNS) {
            let (rest, operand) = self.operations(Precedence::Sign, rest, depth.deeper(input)?)?;
            return Ok((rest, Expr::Negate(Box::new(operand), Place::between(input, rest))));
        }
        let (mut rest, mut term) = self.operand(input, depth).required(
            SyntaxError::ExpectedRoll,
            SyntaxHint::Roll,
            input,
        )?;
        while after_label(rest).is_some() {
            depth = depth.deeper(rest)?;
            rest = add_any_label(&mut term, rest);
        }
        Ok((rest, term))
    }
}

/// Reads an operator of `table`, or any kind of minus sign.
pub fn operator<'a>(table: &[(&str, Operator)], input: &'a str) -> Option<(&'a str, Operator)> {
    let minus = input.strip_prefix(MINUS_SIGNS).map(|rest| (rest, Operator::Subtract));
    minus.or_else(|| spelling(table, input))
}

/// The precedence of `operator`, and the weakest that its right side may hold. Only `**` goes right to left.
fn precedence(operator: Operator) -> (Precedence, Precedence) {
    match operator {
        Operator::Compare(_) => (Precedence::Comparison, Precedence::Sum),
        Operator::Add | Operator::Subtract => (Precedence::Sum, Precedence::Product),
        Operator::Power => (Precedence::Power, Precedence::Power),
        _ => (Precedence::Product, Precedence::Sign),
    }
}

/// `12`, `2.5` or `.5`.
pub fn literal(input: &str) -> Parsed<'_, Expr> {
    let (rest, value) = match input.strip_prefix('.') {
        Some(decimals) if decimals.starts_with(|c: char| c.is_ascii_digit()) => {
            let rest = decimals.trim_start_matches(|c: char| c.is_ascii_digit());
            let written = format!("0{}", &input[..input.len() - rest.len()]);
            (rest, written.parse().map_err(|error| fatal(error, input))?)
        }
        Some(_) => return Err(MISMATCH),
        None => number(input)?,
    };
    Ok((rest, Expr::Number(value, Place::between(input, rest))))
}

/// The program of one instruction and the `rest` after it, which is a comment if it is set off.
pub fn with_comment(instruction: Expr, rest: &str) -> Parsed<'_, Program> {
    let words = rest.skip_spaces();
    let comment = match words.strip_prefix(['#', '\\']) {
        Some(comment) => comment,
        None if words.len() < rest.len() || words.is_empty() => words,
        None => {
            return Err(refused(
                SyntaxError::unexpected(words.chars().next().unwrap_or(' ')),
                SyntaxHint::StartComment('#'),
                words,
            ));
        }
    };
    Ok(("", Program::new(Instructions::from_buf([instruction]), comment.trim().to_owned())))
}
