//! `adv` and `dis`, which roll a d20 twice.

use std::ops::Range;

use super::written_dice::{WrittenDice, dice_in};
use super::{Draft, Reader, is_refused, labels};
use crate::error::Result;
use crate::expand::Regions;
use crate::rule_words::{AdvantageMode, ends_in_denial, is_any};

/// They may stand among the words: `with advantage`.
const FILLERS: [&str; 3] = ["with", "w", "and"];

/// What the opening words ask for, and the words after those.
pub fn opening(words: &str) -> (Vec<AdvantageMode>, &str) {
    let (mut asked, mut rest, mut left) = (Vec::new(), words, words);
    while !rest.is_empty() {
        let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        rest = after.trim_start();
        match AdvantageMode::named(word) {
            Some(mode) => {
                asked.push(mode);
                left = rest;
            }
            None if is_any(word, &FILLERS) => {}
            None => break,
        }
    }
    (asked, left)
}

/// The same from the other end. `no advantage` asks for nothing.
pub fn closing(words: &str) -> (Vec<AdvantageMode>, &str) {
    let (mut asked, mut rest) = (Vec::new(), words);
    while !rest.is_empty() {
        let (before, word) = rest.rsplit_once(char::is_whitespace).unwrap_or(("", rest));
        match AdvantageMode::named(word) {
            Some(mode) => asked.push(mode),
            None if !asked.is_empty() && is_any(word, &FILLERS) => {}
            None if ends_in_denial(rest) => return (Vec::new(), words),
            None => break,
        }
        rest = before.trim_end();
    }
    (asked, rest)
}

pub fn is_all_of(words: &str) -> bool {
    !words.is_empty() && opening(words).1.is_empty()
}

/// Whether the words open or close with such a word.
pub fn is_asked(words: &str) -> bool {
    !opening(words).0.is_empty() || !closing(words).0.is_empty()
}

/// Moves the words behind the roll, where [`in_words`] finds them.
pub fn before_roll(
    reader: &mut Reader<'_>,
    typed: &str,
    so_far: Option<&Draft>,
) -> Option<Result<Draft>> {
    is_refused(so_far)?;
    let (_, roll) = opening(typed);
    let moved = typed[..typed.len() - roll.len()].trim_end();
    if moved.is_empty() || roll.is_empty() {
        return None;
    }
    let mut has_d20 =
        |part| reader.read(part).is_ok_and(|it| single_d20(&it.command.code()).is_some());
    let end = match labels::parts(roll)[..] {
        // At the very end, they would be the last instruction's.
        [first, ref others @ ..] if others.iter().any(|it| has_d20(it)) && has_d20(first) => {
            first.len()
        }
        _ => Regions::of(roll).comment_start,
    };
    let reading =
        reader.read(format!("{} {moved} {}", &roll[..end].trim_end(), &roll[end..]).trim());
    Some(reading).filter(|reading| reading.as_ref().map_or(true, Draft::has_dice))
}

/// The words that it acts on leave [`Draft::words`]; any that stay there get a warning.
pub fn in_words(
    reader: &mut Reader<'_>,
    typed: &str,
    so_far: Option<&Draft>,
) -> Option<Result<Draft>> {
    let draft = so_far
        .filter(|draft| draft.is_diceparser() && !draft.command.source.remarks().is_labelled)?;
    let (mut asked, mut left) = (Vec::new(), Vec::new());
    for words in &draft.words {
        let (first, rest) = opening(words);
        let (last, rest) = closing(rest);
        asked.extend(first.into_iter().chain(last));
        left.extend((!rest.is_empty()).then(|| rest.to_owned()));
    }
    let mode = *asked.first()?;
    let code = draft.command.code();
    let own = labels::start_of_last(reader, typed, &code);
    let from = |start| single_d20(&code[start..]).map(|d20| start + d20.start..start + d20.end);
    let d20 = from(own).or_else(|| from(0))?;
    if asked.iter().any(|&other| other != mode) {
        return Some(Ok(Draft { words: left, ..draft.clone() }));
    }
    let rerolls = rerolls(&code[d20.end..]);
    let keep = if mode == AdvantageMode::Advantage { "k1" } else { "kl1" };
    let (before, after) = (&code[..d20.start], &code[d20.end + rerolls.len()..]);
    // The parentheses keep what follows from taking the two dice for a pool.
    let code = match after.is_empty() || after.trim_start().starts_with(['+', '-', ';', ',', ')']) {
        true => format!("{before}2d20{rerolls}{keep}{after}"),
        false => format!("{before}(2d20{rerolls}{keep}){after}"),
    };
    // `d20+5 adv DC15`
    if let [test] = &left[..]
        && let Ok(tested) =
            reader.rewritten(draft, &format!("{code} {test}"), draft.command.comment())
        && tested.command.comparison_start()
            == Some(tested.command.code().len().saturating_sub(test.len()))
    {
        return Some(Ok(Draft { words: Vec::new(), ..tested }));
    }
    let rewritten = reader.rewritten(draft, &code, draft.command.comment()).ok()?;
    Some(Ok(Draft { words: left, ..rewritten }))
}

/// Where the first `d20` or `1d20` stands.
pub fn single_d20(code: &str) -> Option<Range<usize>> {
    let is_one = |dice: &WrittenDice<'_>| {
        !dice.has_computed_count && ["", "1"].contains(&&code[dice.count.clone()])
    };
    let d20 = dice_in(code).find(|dice| dice.sides == "20" && is_one(dice))?;
    Some(d20.count.start..code.len() - d20.rest.len())
}

/// The `r1` of a halfling's `1d20r1`, which goes for both dice before one is kept.
fn rerolls(options: &str) -> &str {
    let test = ["ro", "rr", "r", "R"].iter().find_map(|name| options.strip_prefix(name));
    let bound = test.unwrap_or_default().trim_start_matches(['<', '=']);
    let rest = bound.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() < bound.len() { &options[..options.len() - rest.len()] } else { "" }
}
