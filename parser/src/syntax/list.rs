//! `2Lu[sword,bow[3],"a, b"]`.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, i64, space0};
use nom::combinator::{all_consuming, opt};
use nom::sequence::preceded;

use super::error::SyntaxError;
use super::error::SyntaxHint::{self, Example};
use super::text::{after_text, is_quote, template};
use super::token::{Parsed, Required, SQUARE, comma_separated, fatal, flag, refused, unclosed};
use crate::ast::{Expr, Item, List};
use crate::place::Place;

const EXAMPLE: SyntaxHint = Example("1L[sword,bow,knife]");
const WEIGHTS: SyntaxHint = Example("1L[sword[3],bow[1]]");

enum Weight {
    /// `[3]`, which among ranges is a range of one.
    Lone(i64),
    Percent(i64),
    Range(i64),
}

/// Reads a list from just after its `L`.
pub fn list(count: Expr, place: Place, input: &str) -> Parsed<'_, Expr> {
    let (rest, unique) = flag(input, 'u');
    let (rest, no_commas) = flag(rest, 'n');
    let (rest, unique) = if unique { (rest, true) } else { flag(rest, 'u') };
    let (inside, _) = char('[')(rest).required(SyntaxError::ExpectedSign('['), EXAMPLE, rest)?;
    let (rest, written) = comma_separated(inside, item)?;
    let rest = rest.strip_prefix(']').ok_or_else(|| unclosed(SQUARE, rest))?;

    let has_range = written.iter().any(|(_, weight)| matches!(weight, Weight::Range(_)));
    let weigh = |(item, weight)| match weight {
        Weight::Lone(_) if has_range => item,
        Weight::Lone(weight) | Weight::Percent(weight) | Weight::Range(weight) => {
            Item { weight, ..item }
        }
    };
    let items: Vec<Item> = written.into_iter().map(weigh).collect();
    if items.iter().any(|item| item.weight < 0) {
        return Err(refused(SyntaxError::ExpectedWeight, WEIGHTS, inside));
    }
    if items.iter().try_fold(0_i64, |total, item| total.checked_add(item.weight)).is_none() {
        return Err(fatal(SyntaxError::WeightsTooLarge, inside));
    }
    let place = place.through(Place::of(rest));
    Ok((rest, Expr::List(Box::new(List { count, items, unique, no_commas, place }))))
}

/// Skips from just after a list's `[` to just after its `]`.
pub fn after_items(mut inside: &str) -> Option<&str> {
    loop {
        let rest = after_item(inside.trim_start());
        match rest.strip_prefix(',') {
            Some(next) => inside = next,
            None => return rest.strip_prefix(']'),
        }
    }
}

/// Only a quote that starts an item hides commas, so `9" nail` is an item like any other.
fn after_item(input: &str) -> &str {
    let rest = input.strip_prefix(is_quote).and_then(after_text).unwrap_or(input);
    let mut open = 0_usize;
    for (at, byte) in rest.bytes().enumerate() {
        match byte {
            b',' | b']' if open == 0 => return &rest[at..],
            b'[' => open += 1,
            b']' => open -= 1,
            _ => {}
        }
    }
    ""
}

fn item(input: &str) -> Parsed<'_, (Item, Weight)> {
    let rest = after_item(input);
    let written = input[..input.len() - rest.len()].trim_end();
    if written.is_empty() {
        return Err(refused(SyntaxError::ExpectedItem, Example("1L[sword,bow,\"\"]"), input));
    }
    let bracket = written.strip_suffix(']').and_then(|written| written.rsplit_once('['));
    let (words, weight) = match bracket {
        // Other brackets, as in `sword[magic]`, are part of the words.
        Some((words, inside))
            if inside.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '-') =>
        {
            let wrong = || refused(SyntaxError::ExpectedWeight, WEIGHTS, &input[words.len()..]);
            (words.trim_end(), weight(inside.trim()).ok_or_else(wrong)?)
        }
        _ => (written, Weight::Lone(1)),
    };
    let unquoted = words
        .strip_prefix(is_quote)
        .and_then(|words| words.strip_suffix(is_quote))
        .unwrap_or(words);
    let item = Item {
        text: template(unquoted, Place::of(input)),
        number: unquoted.parse().ok(),
        weight: 1,
    };
    Ok((rest, (item, weight)))
}

fn weight(inside: &str) -> Option<Weight> {
    let end = preceded((space0, alt((tag(".."), tag("-"))), space0), i64);
    let parsed: Parsed<'_, _> =
        all_consuming((i64, opt(end), opt((space0, char('%'))))).parse(inside);
    match parsed.ok()?.1 {
        (low, Some(high), None) if low <= high => {
            high.checked_sub(low)?.checked_add(1).map(Weight::Range)
        }
        (weight, None, None) => Some(Weight::Lone(weight)),
        (weight @ 0.., None, Some(_)) => Some(Weight::Percent(weight)),
        _ => None,
    }
}
