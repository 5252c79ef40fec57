//! The figures of a cumulative chart, or of one with several rolls: a column of chances for each.

use diceparser::{Cumulative, Number, Summary};

use super::bins::{self, Bin};
use crate::odds::answer::{Answer, Side};
use crate::odds::chance::Chance;
use crate::odds::label::{Edge, Label};
use crate::odds::rows::{self, OddsRow};

pub struct ChanceTable {
    pub labels: Vec<Label>,
    /// For each roll, a chance for each label.
    pub columns: Vec<Vec<Chance>>,
    /// For numbers, the index of the bin that each label stands for.
    pub bins: Vec<usize>,
}

impl ChanceTable {
    /// Makes at most `most` rows: of the rolls' texts if those are compared, and else of numbers.
    pub fn of(answer: &Answer, most: usize) -> Option<Self> {
        if rows::compares_texts(answer) {
            return Some(Self::of_texts(answer, most));
        }
        let (outcomes, summary) = all_outcomes(answer)?;
        Some(Self::of_bins(answer, &bins::of(&outcomes, &summary, most), &summary))
    }

    pub fn of_bins(answer: &Answer, bins: &[Bin<'_>], all: &Summary) -> Self {
        let (mut rows, mut shown) = (Vec::new(), Vec::new());
        for (index, bin) in bins.iter().enumerate() {
            let ends = bin.outcomes.first().zip(bin.outcomes.last());
            rows.push(match (answer.cumulative, ends.map(|(low, high)| (low.0, high.0))) {
                (None, ends) => (bin.label.clone(), ends),
                (Some(Cumulative::AtLeast), Some((low, _)))
                    if low > all.lowest || !all.open_below =>
                {
                    (Label::AtLeast(Edge::Outcome(low)), Some((low, all.highest)))
                }
                (Some(Cumulative::AtMost), Some((_, high)))
                    if high < all.highest || !all.open_above =>
                {
                    (Label::AtMost(Edge::Outcome(high)), Some((all.lowest, high)))
                }
                // An empty group adds nothing, and where an explosion was cut is of no interest.
                (Some(_), _) => continue,
            });
            shown.push(index);
        }
        let column = |side: &Side| {
            let totals = side.odds.outcomes().iter().scan(0.0, |total, (_, p)| {
                *total += p;
                Some(*total)
            });
            let totals: Vec<f64> = [0.0].into_iter().chain(totals).collect();
            let chance = |(_, ends): &(Label, _)| within(side, &totals, *ends, answer.cumulative);
            rows.iter().map(chance).collect()
        };
        let columns = answer.sides().map(column).collect();
        Self { labels: rows.into_iter().map(|(label, _)| label).collect(), columns, bins: shown }
    }

    /// Makes a row for each text. If there are too many, the last row holds the least likely.
    fn of_texts(answer: &Answer, most: usize) -> Self {
        let texts: Vec<Vec<OddsRow>> =
            answer.sides().map(|side| rows::texts(side, usize::MAX)).collect();
        let mut labels = Vec::<Label>::new();
        for rank in 0..=most {
            for row in texts.iter().filter_map(|rows| rows.get(rank)) {
                if !labels.contains(&row.label) {
                    labels.push(row.label.clone());
                }
            }
        }
        let has_more = labels.len() > most;
        labels.truncate(if has_more { most - 1 } else { most });
        labels
            .sort_by_cached_key(|label| texts.iter().flatten().position(|row| row.label == *label));
        let column = |(side, rows): (&Side, &Vec<OddsRow>)| {
            let sum = |is_wanted: &dyn Fn(&Label) -> bool| {
                let wanted = Vec::from_iter(rows.iter().filter(|row| is_wanted(&row.label)));
                let p = wanted.iter().fold(0.0, |sum, row| sum + row.chance.p);
                side.chance(p, 1 + rows.len() - wanted.len())
            };
            let named = labels.iter().map(|label| sum(&|own| own == label));
            named.chain(has_more.then(|| sum(&|own| !labels.contains(own)))).collect()
        };
        let columns = answer.sides().zip(&texts).map(column).collect();
        labels.extend(has_more.then_some(Label::Others(None)));
        Self { labels, columns, bins: Vec::new() }
    }
}

/// Merges the outcomes of all rolls, so that the rolls can share their bins.
pub fn all_outcomes(answer: &Answer) -> Option<(Vec<(Number, f64)>, Summary)> {
    let mut outcomes =
        Vec::from_iter(answer.sides().flat_map(|side| side.odds.outcomes()).copied());
    outcomes.sort_by_key(|(number, _)| *number);
    outcomes.dedup_by(|later, earlier| {
        let is_same = later.0 == earlier.0;
        earlier.1 += if is_same { later.1 } else { 0.0 };
        is_same
    });
    let summaries = || answer.sides().filter_map(|side| side.summary);
    let mut all = answer.first.summary?;
    (all.lowest, all.highest) = (outcomes.first()?.0, outcomes.last()?.0);
    all.open_below = summaries().any(|summary| summary.open_below);
    all.open_above = summaries().any(|summary| summary.open_above);
    Some((outcomes, all))
}

/// The chance of a number from the first of `ends` to the second. `totals` holds, for each outcome,
/// the chance of all lower ones.
fn within(
    side: &Side,
    totals: &[f64],
    ends: Option<(Number, Number)>,
    cumulative: Option<Cumulative>,
) -> Chance {
    let Some((low, high)) = ends else {
        return side.chance(0.0, 2);
    };
    let outcomes = side.odds.outcomes();
    let start = outcomes.partition_point(|(number, _)| *number < low);
    let end = outcomes.partition_point(|(number, _)| *number <= high);
    let misses_tail = side.summary.is_some_and(|summary| {
        (summary.open_below && cumulative != Some(Cumulative::AtMost))
            || (summary.open_above && cumulative != Some(Cumulative::AtLeast))
    });
    let is_all = end - start == outcomes.len() && !misses_tail;
    let p = (totals[end] - totals[start]).min(1.0);
    let is_possible = end > start || side.has_tail_before(start);
    Chance { is_possible, ..side.chance(p, if is_all { 1 } else { 2 }) }
}
