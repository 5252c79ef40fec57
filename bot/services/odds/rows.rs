//! What the chart of an answer shows, be it drawn in text or as an image.

use std::collections::{HashMap, HashSet};

use dicebot_chat::reply::{Span, clip};

use super::answer::{Answer, Side};
use super::chance::Chance;
use super::relation::Link;

/// Stands for numbers and dice in the texts of [`diceparser::Odds`].
const TAG: char = '…';

const LONGEST_LABEL: usize = 40;

pub struct Row {
    pub label: String,
    pub chance: Chance,
}

/// Win, tie and loss, or the texts. Empty if the answer is about numbers.
pub fn named(answer: &Answer, most: usize) -> Vec<Row> {
    match &answer.comparison {
        None => texts(&answer.first, most),
        Some(comparison) if matches!(comparison.link, Link::Versus) => comparison
            .results(&answer.first)
            .map(|(name, chance)| Row { label: name.to_owned(), chance })
            .into(),
        Some(_) => Vec::new(),
    }
}

/// Whether several rolls are compared by their texts, and not by their numbers.
pub fn compares_texts(answer: &Answer) -> bool {
    let has_texts = |side: &Side| match texts(side, 2).len() {
        0 => false,
        1 => side.summary.is_none(),
        _ => true,
    };
    !answer.others.is_empty() && answer.cumulative.is_none() && answer.sides().all(has_texts)
}

/// A game system's outcomes in its rules' order, or else the likeliest text first. If there are more
/// than `most`, the last row holds all the others.
pub fn texts(side: &Side, most: usize) -> Vec<Row> {
    let mut texts = match side.odds.system_outcomes() {
        [] => likeliest_first(side),
        outcomes => outcomes.iter().map(|(outcome, p)| (outcome.name.clone(), *p)).collect(),
    };
    if !texts.is_empty() {
        texts.extend(side.without_text().map(|p| ("(anything else)".to_owned(), p)));
    }
    let kinds = texts.len();
    if kinds > most {
        let others = texts.split_off(most - 1);
        texts.push((format!("{} others", others.len()), others.iter().map(|(_, p)| p).sum()));
    }
    let row = |(label, p): (String, f64)| Row {
        label: clip(&label, if kinds == 1 { 5 * LONGEST_LABEL } else { LONGEST_LABEL }),
        chance: side.chance(p, kinds),
    };
    texts.into_iter().map(row).collect()
}

fn likeliest_first(side: &Side) -> Vec<(String, f64)> {
    let mut merged = HashMap::<String, f64>::new();
    for (label, (_, p)) in labels(side).into_iter().zip(side.odds.texts()) {
        *merged.entry(label).or_default() += p;
    }
    let mut texts = Vec::from_iter(merged);
    // Chances that differ by rounding alone count as equal.
    texts.sort_by_cached_key(|(label, p)| ((p * -1e12).round() as i64, label.clone()));
    texts
}

/// The chance that a game system calls the roll a success.
pub fn success(side: &Side) -> Option<Chance> {
    let can_fail = side.odds.system_outcomes().iter().any(|(it, _)| it.success != Some(true));
    side.odds.success().map(|p| side.chance(p, 1 + usize::from(can_fail)))
}

/// Whether a row stands for several numbers, as `… hits` does.
pub fn hides_numbers(side: &Side) -> bool {
    labels(side).iter().any(|label| label.contains(TAG))
}

/// For each text, what is left without the dice and totals that it shows: `Weak hit: … (…)` is
/// `Weak hit`. Where that would make one of two that differ in their words, both stay whole.
fn labels(side: &Side) -> Vec<String> {
    let texts = || side.odds.texts().iter().map(|(text, _)| (shortened(text), text));
    let mut wordings = HashMap::<String, HashSet<String>>::new();
    for (short, text) in texts() {
        wordings.entry(short).or_default().insert(words_of(text));
    }
    let label = |(short, text): (String, &String)| {
        let label = if wordings[&short].len() == 1 { &short } else { text };
        match Span::plain(label).text().trim() {
            "" => "(empty)".to_owned(),
            label => label.to_owned(),
        }
    };
    texts().map(label).collect()
}

/// Without a total's name, as in `Fail: +2 Fair vs …`, which is only that number again.
fn words_of(text: &str) -> String {
    match text.split_once(": ") {
        Some((head, tail)) if tail.starts_with(['+', '-', TAG]) => match tail.split_once(" vs ") {
            Some((_, against)) if against.starts_with(TAG) => format!("{head}: {against}"),
            _ => text.to_owned(),
        },
        _ => text.to_owned(),
    }
}

fn shortened(text: &str) -> String {
    let mut pieces = text.split(" (");
    let mut whole = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once(')') {
            Some((inside, after)) if inside.contains(TAG) => whole.push_str(after),
            _ => whole.extend([" (", piece]),
        }
    }
    match whole.split_once(": ") {
        Some((head, tail)) if head.contains(char::is_alphabetic) && shows_totals(tail) => {
            head.to_owned()
        }
        _ => whole,
    }
}

/// Such as `…`, `… vs DC …` or `+2 Fair vs …`, but not `… fire damage`.
fn shows_totals(text: &str) -> bool {
    text.contains(TAG) && (text.contains(" vs ") || !text.contains(char::is_alphabetic))
}
