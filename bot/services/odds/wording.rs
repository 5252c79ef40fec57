//! An answer in words.

use dicebot_chat::reply::{Line, clip, collapsed, quoted, with_commas};
use diceparser::Summary;

use super::answer::{Answer, Side};
use super::chance::{decimal, places, points};
use super::relation::Link;
use super::rows;

const LONGEST_ECHO: usize = 50;

pub fn brief(side: &Side) -> String {
    clip(&collapsed(&side.typed), LONGEST_ECHO)
}

/// The question as it was understood.
pub fn question(answer: &Answer) -> String {
    let first = brief(&answer.first);
    let Some(comparison) = &answer.comparison else {
        let rolls = Vec::from_iter(answer.sides().map(brief)).join(", ");
        let is_missing = |word: &&str| !rolls.to_lowercase().replace(' ', "").contains(word);
        let word = answer.cumulative.map(|it| it.word()).filter(is_missing);
        return word.map(|word| format!("{rolls} {word}")).unwrap_or(rolls);
    };
    let link = match comparison.link {
        Link::Versus => "vs",
        Link::Is(relation) => relation.sign(),
    };
    format!("{first} {link} {}", brief(&comparison.second))
}

/// What heads each roll's column: the roll, or else a letter, as a table must fit a phone.
pub fn column_names(answer: &Answer) -> Vec<String> {
    let names = Vec::from_iter(answer.sides().map(brief));
    match names.iter().map(|name| name.chars().count().max(5) + 1).sum::<usize>() {
        ..=32 => names,
        _ => ('A'..).take(names.len()).map(String::from).collect(),
    }
}

/// One line, or where there is room, one for each of several rolls.
pub fn headlines(answer: &Answer, is_roomy: bool) -> Vec<Line> {
    if answer.others.is_empty() {
        return vec![headline(answer)];
    }
    let by_texts = rows::compares_texts(answer);
    let mut lines = Vec::<Line>::new();
    for (side, name) in answer.sides().zip(column_names(answer)) {
        let line = match lines.pop_if(|_| !is_roomy) {
            Some(line) => line.text(" · "),
            None => Line::from(if is_roomy { "• " } else { "" }),
        };
        let letter = if name == brief(side) { String::new() } else { format!("{name} = ") };
        let line = quoted(line.text(letter), &side.typed, LONGEST_ECHO);
        lines.push(
            match (side.summary.filter(|_| !by_texts), rows::texts(side, usize::MAX).first()) {
                (Some(summary), _) => {
                    let [mean, spread, _] = figures(&summary);
                    line.text(" mean ").bold(mean).text(format!(", spread {spread}"))
                }
                (None, Some(_)) if side.odds.success().is_some() => {
                    let chance = rows::success(side).map(|chance| chance.to_string());
                    line.text(" succeeds ").bold(chance.unwrap_or_default())
                }
                (None, Some(row)) => {
                    line.text(format!(" most often {}, ", row.label)).bold(row.chance.to_string())
                }
                (None, None) => line,
            },
        );
    }
    if is_roomy {
        lines.insert(0, format!("{} rolls compared:", lines.len()).into());
    }
    lines
}

fn headline(answer: &Answer) -> Line {
    let Answer { first, comparison, .. } = answer;
    let named = if answer.is_table() { Vec::new() } else { rows::named(answer, 4) };
    let line = Line::default();
    let line = if let Some(chance) = comparison.as_ref().and_then(|it| it.asked(first)) {
        let rarity = chance.one_in().map(|rolls| format!(" (1 in {})", with_commas(rolls)));
        line.bold(chance.to_string()).text(rarity.unwrap_or_default())
    } else if let Some(chance) =
        rows::success(first).filter(|_| comparison.is_none() && !answer.is_table())
    {
        line.bold(chance.to_string()).text(" to succeed")
    } else if !named.is_empty() && (comparison.is_some() || first.odds.system_outcomes().len() <= 4)
    {
        let mark = if comparison.is_none() { "» " } else { "" };
        named.iter().enumerate().fold(line, |line, (index, row)| {
            let lead = if index == 0 { mark } else { " · " };
            line.text(format!("{lead}{} ", row.label)).bold(row.chance.to_string())
        })
    } else if let Some(summary) = &first.summary {
        let [mean, spread, median] = figures(summary);
        let rest = format!(", spread {spread}, median {median}, {}", range(summary));
        line.text("mean ").bold(mean).text(rest)
    } else {
        line.text("There is no one number or fixed text to give odds of. Ask about a part of it")
    };
    let is_cut = answer.sides().any(|side| brief(side) != collapsed(&side.typed));
    line.text(" ← ").code(question(answer)).text(if is_cut { " (not all shown)" } else { "" })
}

/// The mean, the standard deviation and the median.
pub fn figures(summary: &Summary) -> [String; 3] {
    let is_rough = summary.mean_margin.is_some() && summary.deviation > 1_000.0;
    let places = if is_rough { 0 } else { places(summary.mean.abs().max(summary.deviation)) };
    let about = if summary.mean_margin.is_some() { "≈" } else { "" };
    let margin = summary.mean_margin.filter(|margin| margin.is_finite() && *margin > 0.0);
    let unit = 0.1_f64.powi(places as i32);
    let margin = margin.map(|margin| format!(" ± {}", decimal(margin.max(unit), places)));
    [
        format!("{about}{}{}", decimal(summary.mean, places), margin.unwrap_or_default()),
        format!("{about}{}", decimal(summary.deviation, places)),
        format!("{about}{}", summary.median),
    ]
}

fn range(summary: &Summary) -> String {
    let Summary { lowest, highest, .. } = summary;
    match (summary.open_below, summary.open_above) {
        _ if summary.mean_margin.is_some() => format!("seen {lowest} to {highest}"),
        (false, false) => format!("range {lowest} to {highest}"),
        (false, true) => format!("range {lowest} and up"),
        (true, false) => format!("range up to {highest}"),
        (true, true) => "range without end".to_owned(),
    }
}

/// For an estimate, such as `Estimate from 24,523 rolls`.
pub fn basis(answer: &Answer) -> Option<String> {
    let rolls = answer.samples()?;
    Some(format!("Estimate from {} roll{}", with_commas(rolls), if rolls == 1 { "" } else { "s" }))
}

/// What the reader must know to trust the figures.
pub fn notes(answer: &Answer) -> Vec<Line> {
    let estimate = basis(answer).zip(answer.margin()).map(|(basis, margin)| {
        let points = decimal(points(margin), 1);
        format!("{basis}: each chance is within {points} points, at 95% confidence.").into()
    });
    let is_compared =
        answer.comparison.is_some() || (answer.is_table() && !rows::compares_texts(answer));
    estimate.into_iter().chain(answer.sides().flat_map(|side| caveats(side, is_compared))).collect()
}

fn caveats(side: &Side, is_compared: bool) -> Vec<Line> {
    let name = |lead: &str| Line::from(lead).code(brief(side));
    let mut lines = Vec::new();
    if !side.warnings.is_empty() {
        lines.push(format!("⚠ {}", side.warnings.join("; ")).into());
    }
    if let Some(first) = side.passed_over.first() {
        let rolls = side.passed_over.len() + 1;
        let line =
            format!(" makes {rolls} rolls, and these are the odds of the last. The first is ");
        lines.push(name("⚠ ").text(line).code(clip(first, LONGEST_ECHO)));
    }
    if side.is_per_repeat {
        lines.push(name("These are the odds of each single roll of ").text("."));
    }
    if let Some((p, error)) = side.odds.failure() {
        let (chance, cause) = (side.chance(p, 2), clip(error.message(), 100));
        lines.push(name("⚠ ").text(format!(" fails on {chance} of rolls: {cause}.")));
    }
    let has_texts = !side.odds.texts().is_empty();
    match (side.summary, side.without_number()) {
        (Some(_), Some(p)) if is_compared || !has_texts => {
            let chance = side.chance(p, 2);
            lines.push(name("⚠ ").text(format!(" gives no number on {chance} of rolls.")));
        }
        // With no target, or in a count, the number matters too.
        (Some(summary), _)
            if !is_compared
                && !side.odds.system_outcomes().is_empty()
                && (side.odds.success().is_none()
                    || summary.lowest <= 0.into()
                    || side.odds.system_outcomes().len() == 1) =>
        {
            let ([mean, ..], range) = (figures(&summary), range(&summary));
            let line = Line::from(format!("Its number: mean {mean}, {range}. For its table, add "));
            lines.push(line.code("atleast"));
        }
        // A game system says which number is its roll's.
        _ if !side.odds.system_outcomes().is_empty() => {}
        // The last number behind a text need not be the one that the text shows.
        (Some(summary), _) if is_compared && has_texts => {
            let ([mean, ..], range) = (figures(&summary), range(&summary));
            lines.push(name("⚠ ").text(format!(
                " ends in a text, so I took the last number it works out: mean {mean}, {range}."
            )));
        }
        (Some(summary), _) if rows::hides_numbers(side) => {
            let ([mean, ..], range) = (figures(&summary), range(&summary));
            let question = format!("{} >= {}", brief(side), summary.median);
            let line = format!("Its last number: mean {mean}, {range}. For one chance, ask ");
            lines.push(Line::from(line).code(question));
        }
        _ => {}
    }
    lines
}
