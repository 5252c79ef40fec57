//! Other rollers' options that the default notation also takes, as they mean nothing else in it.

use super::comparison::dice_left;
use super::error::{SyntaxError, SyntaxHint};
use super::label::starts_label;
use super::modifiers::keep;
use super::option::{keeping, optional_validator, reroll};
use super::token::{
    Depth, MISMATCH, Parsed, Required, SkipSpaces, index, number, refused, spelling,
};
use super::validator::{any_of, validator};
use crate::ast::{Action, Comparison, End, Expr, KeepKind, Method, Relation, RerollMode, Step};
use crate::number::Number;
use crate::place::Place;

#[derive(Clone, Copy)]
enum Meaning {
    Keep(End, KeepKind),
    Clamp(End),
    RerollOnce,
    RerollUntilClear,
    /// Explodes on a given number or more.
    ExplodeFrom,
    Explode(RerollMode),
}

/// The borrowed options. Where two start alike, the longer must come first.
const SPELLINGS: [(&str, Meaning); 16] = [
    ("KH", Meaning::Keep(End::Highest, KeepKind::Plain)),
    ("KL", Meaning::Keep(End::Lowest, KeepKind::Plain)),
    ("DL", Meaning::Keep(End::Highest, KeepKind::AllBut)),
    ("DH", Meaning::Keep(End::Lowest, KeepKind::AllBut)),
    ("pl", Meaning::Keep(End::Highest, KeepKind::AllBut)),
    ("ph", Meaning::Keep(End::Lowest, KeepKind::AllBut)),
    ("min", Meaning::Clamp(End::Lowest)),
    ("mi", Meaning::Clamp(End::Lowest)),
    ("max", Meaning::Clamp(End::Highest)),
    ("ro", Meaning::RerollOnce),
    ("rr", Meaning::RerollUntilClear),
    ("ie", Meaning::ExplodeFrom),
    ("!!p", Meaning::Explode(RerollMode::Penetrate)),
    ("!!", Meaning::Explode(RerollMode::Add)),
    ("!p", Meaning::Explode(RerollMode::Penetrate)),
    ("!", Meaning::Explode(RerollMode::Add)),
];

/// Reads a borrowed option, or gives `None` to leave `input` to the language's own options.
#[inline(never)]
pub fn borrowed(input: &str, depth: Depth) -> Option<Parsed<'_, Action>> {
    let (rest, meaning) = spelling(&SPELLINGS, input)?;
    let parsed = match meaning {
        Meaning::Keep(end, kind) => keeping(end, kind, rest, depth),
        Meaning::Clamp(end) => clamp(end, rest),
        Meaning::RerollOnce if is_strict(rest) => {
            Err(refused(SyntaxError::UnclearBound, SyntaxHint::IncludeBound, rest))
        }
        Meaning::RerollOnce => replace(Some(Expr::ONE), rest, depth),
        Meaning::RerollUntilClear => replace(None, rest, depth),
        Meaning::ExplodeFrom => number(rest).optional(rest).map(|(rest, from)| {
            let at_least = |from| any_of([Comparison(Relation::AtLeast, from)], Method::Face);
            (rest, reroll(RerollMode::Add, None, from.map(at_least)))
        }),
        Meaning::Explode(RerollMode::Penetrate) if continues_p(rest) => Err(MISMATCH),
        Meaning::Explode(mode) => explode(mode, rest, depth),
    };
    (!matches!(parsed, Err(nom::Err::Error(_)))).then_some(parsed)
}

/// Whether `input` starts with a `<` or `>` that has no `=`.
fn is_strict(input: &str) -> bool {
    input.strip_prefix(['<', '>']).is_some_and(|rest| !rest.starts_with('='))
}

/// Whether the `p` before this is a paint, `pl` or `ph`.
fn continues_p(input: &str) -> bool {
    input.starts_with(['l', 'h']) || (input.starts_with('[') && !starts_label(input))
}

fn clamp(end: End, input: &str) -> Parsed<'_, Action> {
    let (rest, bound) = number(input)?;
    // `mi2{…}` merges and then tests.
    if rest.skip_spaces().starts_with('{') {
        Err(MISMATCH)
    } else {
        Ok((rest, Action::Clamp(end, bound)))
    }
}

fn replace(limit: Option<Expr>, input: &str, depth: Depth) -> Parsed<'_, Action> {
    let (rest, when) = optional_validator(input, depth)?;
    Ok((rest, reroll(RerollMode::Replace, limit, when)))
}

fn explode(mode: RerollMode, input: &str, depth: Depth) -> Parsed<'_, Action> {
    if is_strict(input) || input.starts_with('=') {
        return Err(refused(SyntaxError::UnclearExplosion, SyntaxHint::ExplosionTest, input));
    }
    let has_test = input.starts_with(|c: char| c.is_ascii_digit() || "<>≥≤".contains(c));
    let (rest, when) =
        if has_test { validator(input, depth).optional(input)? } else { (input, None) };
    Ok((rest, reroll(mode, None, when)))
}

/// Applies the `d1` of `4d6d1`. Where it would drop all dice, more dice were probably meant.
#[cold]
pub fn bare_drop<'a>(term: &mut Expr, input: &'a str) -> Option<&'a str> {
    let (rest, count) = index(input.strip_prefix(['d', 'D'])?).ok()?;
    if !(1..dice_left(term)?).contains(&count) {
        return None;
    }
    let action = keep(End::Highest, KeepKind::AllBut, Number::count(count));
    term.push(Step { action, place: Place::between(input, rest) });
    Some(rest)
}
