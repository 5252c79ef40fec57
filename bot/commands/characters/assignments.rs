//! Reads `dex=3 "spot hidden"=60 ammo-=1`.

use super::edit::{Change, Operation};
use super::plain_name;
use crate::framework::{Call, Refusal};
use crate::reply::{Line, clip};
use crate::words::{MINUS_SIGNS, QUOTES, SIGNS, after_quoted, first_word};

/// No name ends in one of these.
const CHANGING: [&str; 7] = ["to", "is", "by", "plus", "minus", "add", "subtract"];

/// A character's name, and the assignments after it.
pub fn after_name(typed: &str) -> (&str, &str) {
    let start = match (after_quoted(typed), typed.split_once('=')) {
        (Some(rest), _) if !rest.trim_start().starts_with('=') => typed.len() - rest.len(),
        (_, None) => typed.len(),
        (_, Some((before, _))) => before.find(QUOTES).unwrap_or_else(|| {
            before.trim_end().trim_end_matches(|c: char| !c.is_whitespace()).len()
        }),
    };
    (typed[..start].trim().trim_end_matches([',', ':']), typed[start..].trim())
}

/// Refuses `Ragna str 3 dex 2` as a name, but not `Agent 47` or `Battle Droid 7`.
pub fn ensure_only_name(call: &Call<'_>, name: &str) -> Result<(), Refusal> {
    let words: Vec<&str> = name.split_whitespace().skip(1).collect();
    let is_stat = |pair: &[&str]| {
        (pair[0].starts_with(char::is_lowercase) || pair[0].chars().count() <= 3)
            && pair[1].starts_with(|c: char| c.is_ascii_digit() || c == '+')
    };
    match words.windows(2).position(is_stat).filter(|_| !name.starts_with(QUOTES)) {
        Some(at) => Err(misread(call, &words[at..].join(" "))),
        None => Ok(()),
    }
}

pub fn read(call: &Call<'_>, typed: &str) -> Result<Vec<Change>, Refusal> {
    // `dex 3`, as `!var set` has it.
    if let Some((name, value)) = typed.rsplit_once(' ').filter(|_| !typed.contains('='))
        && !name.contains(|c: char| c.is_ascii_digit())
        && value.starts_with(|c: char| c.is_ascii_digit())
    {
        // `ammo - 1` must not make a stat named `ammo -`.
        let last = name.split_whitespace().skip(1).last().unwrap_or_default().to_lowercase();
        if name.trim_end().ends_with(SIGNS) || CHANGING.contains(&&*last) {
            return Err(misread(call, typed));
        }
        let name = plain_name(name.trim_end_matches(':'));
        return Ok(vec![Change::new(name, Operation::Set, value.to_owned())]);
    }
    let (mut changes, mut rest) = (Vec::new(), typed.trim());
    // After a roll without quotes, a word is more likely its label than the start of a name.
    let mut may_go_on = false;
    while !rest.is_empty() {
        let misread = || misread(call, rest);
        let (name, after) = rest.split_once('=').ok_or_else(misread)?;
        let name = name.trim_end();
        let (name, operation) = match (name.strip_suffix('+'), name.strip_suffix(MINUS_SIGNS)) {
            (Some(name), _) => (name, Operation::Add),
            (_, Some(name)) => (name, Operation::Subtract),
            _ => (name, Operation::Set),
        };
        let is_unclear = may_go_on && name.trim().contains(' ') && !name.starts_with(QUOTES);
        let after = after.trim_start();
        let is_quoted = after.starts_with(QUOTES);
        let (value, next) = match after_quoted(after) {
            Some(next) => (&after[..after.len() - next.len()], next),
            None => first_word(after),
        };
        if is_unclear || (is_quoted && after_quoted(after).is_none()) {
            return Err(misread());
        }
        let value = plain_name(value.trim_end_matches([',', ';']));
        // `dex= str=3` lacks a value.
        if value.is_empty()
            || (!is_quoted && value.contains('=') && !value.contains(['<', '>', '[']))
        {
            return Err(misread());
        }
        may_go_on = !is_quoted && value.contains(char::is_alphabetic);
        let value = call.settings.prefix.dropped_from(&value).to_owned();
        changes.push(Change::new(plain_name(name), operation, value));
        rest = next.trim_start_matches([',', ';']).trim_start();
    }
    Ok(changes)
}

fn misread(call: &Call<'_>, rest: &str) -> Refusal {
    let example = call.typed(r#"char set dex=3 ammo-=1 "spot hidden"=60 axe="1d20+dex hit""#);
    Refusal::new(Line::from("Nothing was changed, as I cannot read ").code(clip(rest, 40)))
        .line(Line::from("Write NAME=VALUE, with quotes around spaces: ").code(example))
}
