//! `10`, `>7`, `[>4&%2=0]`.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::char;
use nom::combinator::value;

use super::error::SyntaxError;
use super::error::SyntaxHint::Example;
use super::source::{bound, range_end};
use super::token::{Depth, MISMATCH, Parsed, Required, SQUARE, SkipSpaces, bracketed};
use crate::ast::{Clause, Comparison, Condition, Expr, Join, Method, Relation, Validator};

#[inline]
pub fn validator(input: &str, depth: Depth) -> Parsed<'_, Validator> {
    if input.starts_with('[') {
        return bracketed(SQUARE, input, depth, clauses);
    }
    let (rest, condition) = match relation(input).optional(input)? {
        (rest, Some(relation)) => comparison(relation, rest, depth)?,
        _ => bound(input, depth)
            .map(|(rest, bound)| (rest, Condition::Compare(Relation::Equal, bound)))?,
    };
    Ok((rest, lone(condition)))
}

pub fn lone(condition: Condition<Expr>) -> Validator {
    Validator(vec![Clause { join: Join::Or, method: Method::Face, modulus: None, condition }])
}

/// Fits what any of them accepts, each looking by `method`.
pub fn any_of(tests: impl IntoIterator<Item = Comparison>, method: Method) -> Validator {
    let clause = |Comparison(relation, bound)| Clause {
        join: Join::Or,
        method,
        modulus: None,
        condition: Condition::Compare(relation, Expr::implied(bound)),
    };
    Validator(tests.into_iter().map(clause).collect())
}

pub fn method(input: &str) -> (&str, Method) {
    let method = match input.as_bytes().first() {
        Some(b'?') => Method::Value,
        Some(b'*') => Method::All,
        Some(b'.') => Method::Any,
        Some(b':') => Method::Total,
        _ => return (input, Method::Face),
    };
    (&input[1..], method)
}

fn clauses(input: &str, depth: Depth) -> Parsed<'_, Validator> {
    let (mut input, first) = clause(Join::Or, input, depth)?;
    let mut clauses = vec![first];
    while let Ok((rest, join)) = join(input.skip_spaces()) {
        let (rest, next) = clause(join, rest.skip_spaces(), depth)?;
        clauses.push(next);
        input = rest;
    }
    Ok((input, Validator(clauses)))
}

fn join(input: &str) -> Parsed<'_, Join> {
    alt((value(Join::And, char('&')), value(Join::Or, char('|')), value(Join::Xor, char('^'))))
        .parse(input)
}

fn clause(join: Join, input: &str, depth: Depth) -> Parsed<'_, Clause<Expr>> {
    let (input, method) = method(input);
    let input = input.skip_spaces();
    let (input, modulus) = match input.strip_prefix('%').map(str::skip_spaces) {
        Some(rest) => bound(rest, depth)
            .required(SyntaxError::ExpectedNumberAfter('%'), Example("5d10c[%2=0]"), rest)
            .optional(rest)?,
        None => (input, None),
    };
    let input = input.skip_spaces();
    let (rest, condition) = match relation(input).optional(input)? {
        (rest, Some(relation)) => comparison(relation, rest.skip_spaces(), depth)?,
        _ => {
            let (rest, low) = bound(input, depth).required(
                SyntaxError::ExpectedTest,
                Example("5d10c[>=8]"),
                input,
            )?;
            match range_end(rest, depth).optional(rest)? {
                (rest, Some(high)) => (rest, Condition::Between(low, high)),
                (rest, None) => (rest, Condition::Compare(Relation::Equal, low)),
            }
        }
    };
    Ok((rest, Clause { join, method, modulus, condition }))
}

fn comparison(relation: Relation, input: &str, depth: Depth) -> Parsed<'_, Condition<Expr>> {
    let (rest, bound) =
        bound(input, depth).required(SyntaxError::ExpectedBound, Example("5d10c>=8"), input)?;
    Ok((rest, Condition::Compare(relation, bound)))
}

pub fn relation(input: &str) -> Parsed<'_, Relation> {
    if input.as_bytes().first().is_some_and(u8::is_ascii_digit) {
        return Err(MISMATCH);
    }
    alt((
        value(Relation::AtLeast, alt((tag(">="), tag("≥")))),
        value(Relation::AtMost, alt((tag("<="), tag("≤")))),
        value(Relation::NotEqual, alt((tag("!="), tag("≠")))),
        value(Relation::Greater, tag(">")),
        value(Relation::Less, tag("<")),
        value(Relation::Equal, alt((tag("=="), tag("=")))),
    ))
    .parse(input)
}
