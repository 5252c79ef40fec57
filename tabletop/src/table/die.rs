//! A table's die: named, or following from its ranges. No macro changes it.

use diceparser::{Command, Context, Limits, Token, TokenKind, tokens};

use super::error::Error;
use super::range::Range;
use crate::brackets::mentions_dice;

pub const MOST_SIDES: i64 = 100_000;
/// The steps that the odds of a table's die may take, which is too few to keep anyone waiting.
const MOST_WORK: usize = 400_000;

/// Whether a word is dice and nothing else: `2d6`, `d%`, `4dF`, `d8+d12`, `2d20k1`, `d[0..9]`.
pub fn is_die(word: &str) -> bool {
    let has_dice = mentions_dice(word) || word.starts_with("d[");
    let is_code = |c: char| c.is_ascii_digit() || "dD%Ff+-*khle![].".contains(c);
    word.len() <= 40
        && !word.starts_with('[')
        && (has_dice || word.to_lowercase().ends_with("df"))
        && word.chars().all(is_code)
}

/// The sides and the number of dice, if each die gives a digit: `(6, 2)` for `d66`, but not for `1d66`.
fn digits(die: &str) -> Option<(u32, usize)> {
    let sides = die.strip_prefix('d')?;
    let face =
        ['4', '6', '8'].into_iter().find(|&face| sides.chars().all(|digit| digit == face))?;
    (2..=3).contains(&sides.len()).then_some((face.to_digit(10)?, sides.len()))
}

/// The command that rolls a stored die.
pub(super) fn command(die: &str, limits: Limits) -> Result<Command, diceparser::Error> {
    let context = Context::new().limits(limits);
    match digits(die) {
        Some((sides, 2)) => context.parse(&format!("1d{sides}*10+1d{sides}")),
        Some((sides, _)) => context.parse(&format!("1d{sides}*100+1d{sides}*10+1d{sides}")),
        // A table's `1d66` has 66 sides, but the dice language would read it as two digits.
        None => {
            let is_die =
                |token: &Token<'_>| token.kind == TokenKind::Dice && token.text.ends_with("d66");
            let spelled = tokens(die).map(|token| {
                if is_die(&token) {
                    token.text.replace("d66", "d[1..66]")
                } else {
                    token.text.to_owned()
                }
            });
            context.parse(&String::from_iter(spelled))
        }
    }
}

/// The die as it is stored. `d66` is read digit by digit, unless the rows count from 1 to 66.
pub(super) fn as_stored(typed: &str, has_every_number: impl Fn(usize) -> bool) -> String {
    let typed = typed.replace('D', "d");
    let short = typed.strip_prefix('1').unwrap_or(&typed);
    match digits(short).and(short.get(1..).and_then(|sides| sides.parse().ok())) {
        Some(sides) if has_every_number(sides) => format!("1{short}"),
        Some(_) => short.to_owned(),
        None => typed,
    }
}

/// The lowest face and the number of sides, if it is one plain die: `d20`, `1d[0..99]`.
fn single(die: &str) -> Option<(i64, i64)> {
    let sides =
        die.strip_prefix("1d").or(die.strip_prefix('d').filter(|_| digits(die).is_none()))?;
    match sides.strip_prefix("[0..").and_then(|rest| rest.strip_suffix(']')) {
        Some(top) => Some((0, top.parse::<i64>().ok()?.saturating_add(1))),
        None => Some((1, if sides == "%" { 100 } else { sides.parse().ok()? })),
    }
}

/// The die that counts from 0, if the ranges read a d10 as 0 to 9 or a d100 as 00 to 99.
pub(super) fn read_from_zero(die: &str, ranges: &[Range]) -> Option<String> {
    let (_, sides) = single(die).filter(|(_, sides)| [10, 100, 1_000, 10_000].contains(sides))?;
    let (low, high) = (ranges.first()?.from?, ranges.last()?.to?);
    (low == 0 && high == sides - 1).then(|| format!("1d[0..{high}]"))
}

/// Each total with its chance, in rising order.
pub(super) fn totals(die: &str) -> Result<Vec<(i64, f64)>, Error> {
    if let Some((lowest, sides)) = single(die) {
        if !(1..=MOST_SIDES).contains(&sides) {
            return Err(Error::DieSides);
        }
        return Ok((lowest..lowest + sides).map(|face| (face, 1.0 / sides as f64)).collect());
    }
    let mut limits = Limits::default();
    limits.work = MOST_WORK;
    let odds = command(die, limits).and_then(|command| command.quick_odds());
    let odds = odds.ok().filter(|odds| odds.failure().is_none() && !odds.outcomes().is_empty());
    let whole = |&(total, chance): &(diceparser::Number, f64)| Some((total.to_i64()?, chance));
    let totals = odds.and_then(|odds| odds.outcomes().iter().map(whole).collect());
    totals.ok_or_else(|| Error::UnfitDie(die.to_owned()))
}

/// The die that books print over these ranges, which are in rising order.
pub(super) fn following_from(ranges: &[Range]) -> Result<String, Error> {
    let (&first, &last) = ranges.first().zip(ranges.last()).ok_or(Error::NoRows)?;
    let low = first.from.filter(|&low| low >= 0).ok_or(Error::NoDieFrom(first))?;
    let high = last.to.unwrap_or(last.low());
    let by_digit = format!("d{high}");
    let is_by_digit =
        digits(&by_digit).is_some_and(|(_, count)| low.to_string() == "1".repeat(count));
    let is_pool =
        (2..=4).contains(&low) && [4, 6, 8, 10, 12, 20].map(|sides| sides * low).contains(&high);
    Ok(match low {
        0 => format!("1d[0..{high}]"),
        1 => format!("1d{high}"),
        _ if last.to.is_none() => return Err(Error::NoDieBetween(first, last)),
        _ if is_by_digit => by_digit,
        _ if is_pool => format!("{low}d{}", high / low),
        // This die leaves a gap before the first row, which the check for gaps reports.
        _ => format!("1d{high}"),
    })
}
