//! The rows of a chart that is not about numbers: texts, a game's outcomes, or the results of a
//! contest. The chart in text and the image share them.

use std::collections::HashMap;

use dicebot_chat::reply::{Span, clip};
use diceparser::Link;

use super::answer::{Answer, Side};
use super::chance::Chance;
use super::label::Label;

const LONGEST_LABEL: usize = 40;

pub struct OddsRow {
    pub label: Label,
    pub chance: Chance,
}

/// The rows of a contest or of a roll's texts. An answer about numbers has none.
pub fn named(answer: &Answer, most: usize) -> Vec<OddsRow> {
    match &answer.comparison {
        None => texts(&answer.first, most),
        Some(comparison) if matches!(comparison.link, Link::Versus) => comparison
            .results(&answer.first)
            .map(|(result, chance)| OddsRow { label: Label::Contest(result), chance })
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

/// A game system's outcomes in its rules' order, or else a roll's texts with the likeliest first.
/// If there are more than `most`, the last row holds all the others.
pub fn texts(side: &Side, most: usize) -> Vec<OddsRow> {
    let mut texts = match side.odds.system_outcomes() {
        [] => likeliest_first(side),
        all => all.iter().map(|(outcome, p)| (Label::Text(outcome.name.clone()), *p)).collect(),
    };
    if !texts.is_empty() {
        texts.extend(side.without_text().map(|p| (Label::AnythingElse, p)));
    }
    let kinds = texts.len();
    if kinds > most {
        let others = texts.split_off(most - 1);
        texts.push((Label::Others(Some(others.len())), others.iter().map(|(_, p)| p).sum()));
    }
    let longest = if kinds == 1 { 5 * LONGEST_LABEL } else { LONGEST_LABEL };
    let row = |(mut label, p): (Label, f64)| {
        if let Label::Text(text) = &mut label {
            *text = clip(text, longest);
        }
        OddsRow { label, chance: side.chance(p, kinds) }
    };
    texts.into_iter().map(row).collect()
}

fn likeliest_first(side: &Side) -> Vec<(Label, f64)> {
    let mut merged = HashMap::<String, f64>::new();
    for (label, (_, p)) in side.odds.labels().iter().zip(side.odds.texts()) {
        *merged.entry(Span::plain(label.as_str()).text().trim().to_owned()).or_default() += p;
    }
    let mut texts = Vec::from_iter(merged.into_iter().map(|(text, p)| (Label::Text(text), p)));
    // Chances that differ only by rounding count as equal, and are sorted by their labels.
    texts.sort_by_cached_key(|(label, p)| ((p * -1e12).round() as i64, label.to_string()));
    texts
}

/// The chance that a game system calls the roll a success.
pub fn success(side: &Side) -> Option<Chance> {
    let outcomes = side.odds.system_outcomes();
    let can_fail = outcomes.iter().any(|(outcome, _)| outcome.success != Some(true));
    side.odds.success().map(|p| side.chance(p, 1 + usize::from(can_fail)))
}
