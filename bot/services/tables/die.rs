//! A table's die: named, or following from its ranges. No macro changes it.

use anyhow::{Context as _, bail, ensure};
use dicebot_app::Workers;
use dicebot_chat::reply::{clip, with_commas};
use diceparser::{Command, Context, Error, Limits, Token, TokenKind, tokens};

use super::range::Range;
use crate::brackets::mentions_dice;

const MOST_FACES: i64 = 100_000;

/// Whether a word is dice and nothing else: `2d6`, `d%`, `4dF`, `d8+d12`, `2d20k1`, `d[0..9]`.
pub fn is_die(word: &str) -> bool {
    let has_dice = mentions_dice(word) || word.starts_with("d[");
    let is_code = |c: char| c.is_ascii_digit() || "dD%Ff+-*khle![].".contains(c);
    word.len() <= 40
        && !word.starts_with('[')
        && (has_dice || word.to_lowercase().ends_with("df"))
        && word.chars().all(is_code)
}

/// `(6, 2)` for `d66`, where each die gives a digit. `1d66` is one die.
fn digits(die: &str) -> Option<(u32, usize)> {
    let sides = die.strip_prefix('d')?;
    let face = ['4', '6', '8'].into_iter().find(|&face| sides.chars().all(|it| it == face))?;
    (2..=3).contains(&sides.len()).then_some((face.to_digit(10)?, sides.len()))
}

pub fn command(die: &str, limits: Limits) -> Result<Command, Error> {
    let context = Context::new().limits(limits);
    match digits(die) {
        Some((sides, 2)) => context.parse(&format!("1d{sides}*10+1d{sides}")),
        Some((sides, _)) => context.parse(&format!("1d{sides}*100+1d{sides}*10+1d{sides}")),
        // In a roll `1d66` gives two digits, and a table has `d66` for that.
        None => {
            let is_die =
                |token: &Token<'_>| token.kind == TokenKind::Dice && token.text.ends_with("d66");
            let spelled = tokens(die).map(|it| {
                if is_die(&it) { it.text.replace("d66", "d[1..66]") } else { it.text.to_owned() }
            });
            context.parse(&String::from_iter(spelled))
        }
    }
}

/// The die as it is stored. `d66` is read digit by digit, unless the rows count from 1 to 66.
pub fn named(typed: &str, has_every_number: impl Fn(usize) -> bool) -> String {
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
    match sides.strip_prefix("[0..").and_then(|it| it.strip_suffix(']')) {
        Some(top) => Some((0, top.parse::<i64>().ok()?.saturating_add(1))),
        None => Some((1, if sides == "%" { 100 } else { sides.parse().ok()? })),
    }
}

/// Some books read a d10 as 0 to 9, and a d100 as 00 to 99.
pub fn read_from_zero(die: &str, ranges: &[Range]) -> Option<String> {
    let (_, sides) = single(die).filter(|(_, sides)| [10, 100, 1_000, 10_000].contains(sides))?;
    let (low, high) = (ranges.first()?.from?, ranges.last()?.to?);
    (low == 0 && high == sides - 1).then(|| format!("1d[0..{high}]"))
}

/// Each total with its chance, in rising order.
pub fn totals(die: &str) -> anyhow::Result<Vec<(i64, f64)>> {
    if let Some((lowest, sides)) = single(die) {
        let most = with_commas(MOST_FACES as usize);
        ensure!((1..=MOST_FACES).contains(&sides), "a table's die has 1 to {most} sides");
        return Ok((lowest..lowest + sides).map(|face| (face, 1.0 / sides as f64)).collect());
    }
    let mut limits = Limits::default();
    limits.work = Workers::LIGHT_WORK;
    let unfit = || format!("{} cannot be a table's die; name one such as 2d6", clip(die, 40));
    let odds = command(die, limits).and_then(|command| command.quick_odds());
    let odds = odds.ok().filter(|odds| odds.failure().is_none() && !odds.outcomes().is_empty());
    let whole = |&(total, chance): &(diceparser::Number, f64)| Some((total.to_i64()?, chance));
    odds.and_then(|odds| odds.outcomes().iter().map(whole).collect()).with_context(unfit)
}

/// The die that books print over these ranges, which are in rising order.
pub fn following_from(ranges: &[Range]) -> anyhow::Result<String> {
    let (Some(first), Some(last)) = (ranges.first(), ranges.last()) else {
        bail!("it has no rows");
    };
    let Some(low) = first.from.filter(|&low| low >= 0) else {
        bail!("no die follows from {first}; name one before the rows, such as 2d6");
    };
    let high = last.to.unwrap_or(last.low());
    let by_digit = format!("d{high}");
    let is_by_digit =
        digits(&by_digit).is_some_and(|(_, count)| low.to_string() == "1".repeat(count));
    let is_pool =
        (2..=4).contains(&low) && [4, 6, 8, 10, 12, 20].map(|it| it * low).contains(&high);
    Ok(match low {
        0 => format!("1d[0..{high}]"),
        1 => format!("1d{high}"),
        _ if last.to.is_none() => {
            bail!("no die follows from {first} to {last}; name one before the rows, such as 2d6")
        }
        _ if is_by_digit => by_digit,
        _ if is_pool => format!("{low}d{}", high / low),
        // Whoever checks for gaps will find one before the first row.
        _ => format!("1d{high}"),
    })
}
