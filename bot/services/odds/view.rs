//! Puts an answer into words.

use dicebot_chat::reply::{Line, bold, clip, code, collapsed, joined, quoted, with_digit_groups};
use dicebot_chat::sentence;
use dicebot_locales::{LazyText, lazy_text, text};
use diceparser::{Cumulative, Link, Summary, Warning};

use super::answer::{Answer, Side};
use super::caveat::{Caveat, caveats};
use super::chance::{Chance, decimal, places, points};
use super::label::Label;
use super::rows::{self, OddsRow};

/// A reply quotes at most this many characters of each roll.
const LONGEST_QUOTE: usize = 50;

/// The title of a chart whose question the font cannot show.
pub const PLAIN_TITLE: LazyText = lazy_text!("odds-chart-title");
pub const TOO_MANY_NOTES: LazyText = lazy_text!("odds-too-many-notes");

/// A roll as it was typed, shortened to be quoted.
pub fn short_name(side: &Side) -> String {
    clip(&collapsed(&side.typed), LONGEST_QUOTE)
}

/// The question as it was understood, in the form in which it can be typed.
pub fn question(answer: &Answer) -> String {
    let Some(comparison) = &answer.comparison else {
        let rolls = Vec::from_iter(answer.sides().map(short_name)).join(", ");
        let is_missing = |word: &&str| !rolls.to_lowercase().replace(' ', "").contains(word);
        let word = answer.cumulative.map(Cumulative::word).filter(is_missing);
        return word.map(|word| format!("{rolls} {word}")).unwrap_or(rolls);
    };
    let link = match comparison.link {
        Link::Versus => "vs",
        Link::Is(relation) => relation.sign(),
    };
    format!("{} {link} {}", short_name(&answer.first), short_name(&comparison.second))
}

/// The letters that head the rolls' columns, if their own names would not fit a phone.
pub fn column_letters(answer: &Answer) -> Option<impl Iterator<Item = char>> {
    let widths = answer.sides().map(|side| short_name(side).chars().count().max(5) + 1);
    (widths.sum::<usize>() > 32).then_some('A'..)
}

/// The lines that lead the reply. Several rolls get a line each if `is_roomy`, and else share one.
pub fn headlines(answer: &Answer, is_roomy: bool) -> Vec<Line> {
    if answer.others.is_empty() {
        let (answer_line, asked) = (headline(answer), code(question(answer)));
        let is_cut = answer.sides().any(|side| short_name(side) != collapsed(&side.typed));
        return vec![match is_cut {
            true => {
                sentence!("odds-not-all-shown", answer = answer_line, asked)
            }
            false => answer_line.text(" ← ").append(asked),
        }];
    }
    let (by_texts, mut letters) = (rows::compares_texts(answer), column_letters(answer));
    let gists = answer.sides().map(|side| {
        let letter = letters.as_mut().and_then(Iterator::next).map(|letter| format!("{letter} = "));
        gist(quoted(letter.unwrap_or_default().into(), &side.typed, LONGEST_QUOTE), side, by_texts)
    });
    if !is_roomy {
        return vec![joined(gists, " · ")];
    }
    let heading = sentence!("odds-rolls-compared", count = answer.sides().count());
    [heading].into_iter().chain(gists.map(|gist| Line::from("• ").append(gist))).collect()
}

/// Names a roll that is compared with others, and gives the one figure that says most about it.
fn gist(roll: Line, side: &Side, by_texts: bool) -> Line {
    if let Some(summary) = side.summary.filter(|_| !by_texts) {
        let Figures { mean, spread, .. } = figures(&summary);
        return sentence!("odds-mean-spread", roll, mean = bold(mean), spread);
    }
    match (rows::texts(side, usize::MAX).first(), rows::success(side)) {
        (Some(_), Some(chance)) => {
            sentence!("odds-roll-succeeds-chance", roll, chance = bold(chance))
        }
        (Some(OddsRow { label, chance }), None) => {
            sentence!("odds-most-often", roll, label, chance = bold(chance))
        }
        (None, _) => roll,
    }
}

/// The answer to a question about one roll, or about two that are compared.
fn headline(answer: &Answer) -> Line {
    let Answer { first, comparison, .. } = answer;
    let named = if answer.is_table() { Vec::new() } else { rows::named(answer, 4) };
    if let Some(chance) = comparison.as_ref().and_then(|comparison| comparison.asked(first)) {
        match chance.one_in().map(with_digit_groups) {
            Some(rolls) => sentence!("odds-chance-1-in-rolls", chance = bold(chance), rolls),
            None => bold(chance),
        }
    } else if let Some(chance) =
        rows::success(first).filter(|_| comparison.is_none() && !answer.is_table())
    {
        sentence!("odds-chance-to-succeed", chance = bold(chance))
    } else if !named.is_empty() && (comparison.is_some() || first.odds.system_outcomes().len() <= 4)
    {
        let row = |OddsRow { label, chance }| Line::from(format!("{label} ")).append(bold(chance));
        let rows = joined(named.into_iter().map(row), " · ");
        if comparison.is_some() { rows } else { Line::from("» ").append(rows) }
    } else if let Some(summary) = &first.summary {
        let Figures { mean, spread, median, range } = figures(summary);
        sentence!("odds-mean-spread-median", mean = bold(mean), spread, median, range)
    } else {
        text!("odds-nothing-to-give-odds-of").into()
    }
}

/// A [`Summary`] as it is printed, with estimates marked.
struct Figures {
    mean: String,
    spread: String,
    median: String,
    range: String,
}

fn figures(summary: &Summary) -> Figures {
    let Summary { mean, deviation, median, lowest, highest, .. } = *summary;
    let is_estimate = summary.mean_margin.is_some();
    let places =
        if is_estimate && deviation > 1_000.0 { 0 } else { places(mean.abs().max(deviation)) };
    let about = if is_estimate { "≈" } else { "" };
    let margin = summary.mean_margin.filter(|margin| margin.is_finite() && *margin > 0.0);
    let unit = 0.1_f64.powi(places as i32);
    let margin = margin.map(|margin| format!(" ± {}", decimal(margin.max(unit), places)));
    Figures {
        mean: format!("{about}{}{}", decimal(mean, places), margin.unwrap_or_default()),
        spread: format!("{about}{}", decimal(deviation, places)),
        median: format!("{about}{median}"),
        range: match (summary.open_below, summary.open_above) {
            _ if is_estimate => text!("odds-range-seen", lowest, highest),
            (false, false) => text!("odds-range", lowest, highest),
            (false, true) => text!("odds-range-from", lowest),
            (true, false) => text!("odds-range-up-to", highest),
            (true, true) => text!("odds-range-endless"),
        },
    }
}

/// The lines that a reader needs in order to trust the figures.
pub fn notes(answer: &Answer) -> Vec<Line> {
    let estimate = answer.samples().zip(answer.margin()).map(|(rolls, margin)| {
        let points = decimal(points(margin), 1);
        sentence!("odds-estimate-from-rolls-each", rolls = with_digit_groups(rolls), points)
    });
    let is_compared =
        answer.comparison.is_some() || (answer.is_table() && !rows::compares_texts(answer));
    let caveats = answer
        .sides()
        .flat_map(|side| caveats(side, is_compared).map(|caveat| caveat_line(side, caveat)));
    estimate.into_iter().chain(caveats).collect()
}

fn caveat_line(side: &Side, caveat: Caveat<'_>) -> Line {
    let roll = code(short_name(side));
    match caveat {
        Caveat::Warnings(all) => {
            Line::from("⚠ ").append(joined(all.iter().map(Warning::to_string), "; "))
        }
        Caveat::LastOfSeveral { rolls, first } => sentence!(
            "odds-makes-rolls-these-odds",
            roll,
            rolls,
            first = code(clip(first, LONGEST_QUOTE))
        ),
        Caveat::PerRepeat => {
            sentence!("odds-these-odds-each-single", roll)
        }
        Caveat::Fails(chance, error) => {
            let cause = clip(error.message(), 100);
            sentence!("odds-fails-on-rolls", roll, chance, cause)
        }
        Caveat::NoNumber(chance) => {
            sentence!("odds-gives-no-number-on", roll, chance)
        }
        Caveat::SystemNumber(summary) => {
            let Figures { mean, range, .. } = figures(&summary);
            let word = code(Cumulative::AtLeast.word());
            sentence!("odds-number-mean-table-add", mean, range, word)
        }
        Caveat::NumberBehindText(summary) => {
            let Figures { mean, range, .. } = figures(&summary);
            sentence!("odds-ends-text-took-last", roll, mean, range)
        }
        Caveat::HiddenNumber(summary) => {
            let Figures { mean, range, .. } = figures(&summary);
            sentence!(
                "odds-last-number-mean-one",
                mean,
                range,
                question = code(format!("{} >= {}", short_name(side), summary.median))
            )
        }
    }
}

/// What a chart says, for a screen reader.
pub fn chart_description(answer: &Answer, rows: &[String]) -> String {
    text!("odds-chart-odds", question = question(answer), rows = rows.join("; "))
}

/// A line of small print on a chart's image.
pub enum Caption<'a> {
    /// The chances come from a sample of this many rolls.
    Estimate(usize),
    Mean(&'a Summary),
    MeanAndMedian(&'a Summary),
    /// The bars that reach the question's target are highlighted, and have this chance together.
    Highlighted(Chance),
    RunningTotals(Cumulative),
    /// The name of the horizontal axis, with an example of a bar if each holds several results.
    ResultAxis(Option<&'a Label>),
}

impl Caption<'_> {
    pub fn text(&self) -> String {
        match self {
            Self::Estimate(rolls) => {
                text!("odds-estimate-from-rolls", rolls = with_digit_groups(*rolls))
            }
            Self::Mean(summary) => text!("odds-chart-mean", mean = figures(summary).mean),
            Self::MeanAndMedian(summary) => {
                let Figures { mean, median, .. } = figures(summary);
                text!("odds-chart-mean-median", mean, median)
            }
            Self::Highlighted(chance) => text!("odds-chart-highlighted", chance),
            Self::RunningTotals(Cumulative::AtLeast) => {
                text!("odds-chart-at-least")
            }
            Self::RunningTotals(Cumulative::AtMost) => {
                text!("odds-chart-at-most")
            }
            Self::ResultAxis(Some(example)) => text!("odds-chart-axis-grouped", example),
            Self::ResultAxis(None) => text!("odds-chart-axis"),
        }
    }
}
