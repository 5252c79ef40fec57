//! Groups any number of outcomes into a few bars of equal width.

use diceparser::{Number, Summary};

use crate::odds::chance::places;
use crate::odds::label::{Edge, Label};

/// More outcomes than this, at uneven distances, would make an axis that misleads.
const MOST_UNEVEN: usize = 20;

pub struct Bin<'o> {
    pub label: Label,
    /// Where the bin starts, for an axis.
    pub start: Edge,
    pub outcomes: &'o [(Number, f64)],
}

impl Bin<'_> {
    pub fn chance(&self, wanted: impl Fn(Number) -> bool) -> f64 {
        self.outcomes.iter().filter(|(number, _)| wanted(*number)).fold(0.0, |sum, (_, p)| sum + p)
    }
}

/// The ranges of the bins. Whole numbers are kept apart from floats, which would round the large.
enum Grid {
    /// The outcomes are `step` apart, as those of `1d6*10` are 10 apart.
    Whole {
        start: i128,
        width: i128,
        step: i128,
    },
    Fractional {
        start: f64,
        width: f64,
    },
}

/// Makes at most `most` bins, which must be 3 or more. Long thin tails join the bins at the ends.
pub fn of<'o>(outcomes: &'o [(Number, f64)], summary: &Summary, most: usize) -> Vec<Bin<'o>> {
    let is_open = summary.open_below || summary.open_above;
    let gaps = || outcomes.windows(2).map(|pair| pair[1].0.to_f64() - pair[0].0.to_f64());
    let is_even = || gaps().zip(gaps().skip(1)).all(|(a, b)| (a - b).abs() <= a * 1e-6);
    if outcomes.len() <= most && !is_open && (outcomes.len() <= MOST_UNEVEN || is_even()) {
        let single = |outcome: &'o [(Number, f64)]| {
            let start = Edge::Outcome(outcome[0].0);
            Bin { start, label: Label::Exactly(start), outcomes: outcome }
        };
        return outcomes.chunks(1).map(single).collect();
    }
    let (low, high) = without_tails(outcomes, 0.05 / most as f64);
    let grid = Grid::whole(outcomes, low, high, most)
        .unwrap_or_else(|| Grid::fractional(low.to_f64(), high.to_f64(), most));
    let last = grid.index(high).clamp(0, most as i128 - 1);
    let mut rest = outcomes;
    let bin = |index| {
        let count = rest.partition_point(|(number, _)| grid.index(*number).min(last) <= index);
        let (outcomes, later) = rest.split_at(count);
        rest = later;
        let (start, end) = grid.ends(index, summary);
        let has_high_tail =
            index == last && (summary.open_above || grid.index(summary.highest) > last);
        let has_low_tail = index == 0 && (summary.open_below || grid.index(summary.lowest) < 0);
        let label = match (start, end) {
            _ if has_high_tail => Label::AtLeast(start),
            (_, Edge::Whole(_)) if has_low_tail => Label::AtMost(end),
            _ if has_low_tail => Label::Below(end),
            (Edge::Whole(low), Edge::Whole(high)) if low == high => Label::Exactly(start),
            (Edge::Whole(low), Edge::Whole(high)) => Label::Between(low, high),
            _ => Label::HalfOpen(start, end),
        };
        Bin { label, start, outcomes }
    };
    (0..=last).map(bin).collect()
}

/// The lowest and highest outcome, leaving out a `tail` of the chance at each end where that saves
/// much room.
fn without_tails(outcomes: &[(Number, f64)], tail: f64) -> (Number, Number) {
    let tail = tail * outcomes.iter().map(|(_, p)| p).sum::<f64>();
    let span = outcomes[outcomes.len() - 1].0.to_f64() - outcomes[0].0.to_f64();
    let end = |inward: &mut dyn Iterator<Item = &(Number, f64)>, outer: Number| {
        let mut passed = 0.0;
        for (number, p) in inward {
            passed += p;
            if passed > tail {
                let saved = (number.to_f64() - outer.to_f64()).abs();
                return if saved > span / 10.0 { *number } else { outer };
            }
        }
        outer
    };
    (
        end(&mut outcomes.iter(), outcomes[0].0),
        end(&mut outcomes.iter().rev(), outcomes[outcomes.len() - 1].0),
    )
}

impl Grid {
    fn whole(outcomes: &[(Number, f64)], low: Number, high: Number, most: usize) -> Option<Self> {
        let whole = |number: Number| number.to_i64().map(i128::from);
        let has_tail = outcomes[0].0 < low;
        let (low, high) = (whole(low)?, whole(high)?);
        let step = outcomes
            .iter()
            .try_fold(0, |step, (number, _)| Some(gcd(step, whole(*number)? - low)))?
            .max(1);
        let round = (0..20)
            .flat_map(|power| [10, 15, 20, 25, 30, 40, 50].map(|steps| steps * 10_i128.pow(power)));
        (1..10).chain(round).find_map(|steps| {
            let width = step.checked_mul(steps)?;
            let is_aligned = step == 1 && (has_tail || steps >= 1_000);
            let start = if is_aligned && steps >= 5 { low - low.rem_euclid(width) } else { low };
            ((high - start) / width < most as i128).then_some(Self::Whole { start, width, step })
        })
    }

    fn fractional(low: f64, high: f64, most: usize) -> Self {
        let least = ((high - low) / most as f64).max(low.abs().max(high.abs()) * 1e-12).max(1e-9);
        let unit = 10_f64.powf(least.log10().floor());
        let start = |width: f64| (low / width).floor() * width;
        let fits = |width: &f64| (high - start(*width)) / width < most as f64 - 1e-6;
        let width = [1.0, 2.0, 5.0, 10.0].map(|factor| factor * unit).into_iter().find(fits);
        let width = width.unwrap_or(20.0 * unit);
        Self::Fractional { start: start(width), width }
    }

    fn index(&self, number: Number) -> i128 {
        match *self {
            Self::Whole { start, width, .. } => {
                (i128::from(number.to_i64().unwrap_or_default()) - start).div_euclid(width)
            }
            // In floats, 0.3 / 0.1 is just under 3.
            Self::Fractional { start, width } => {
                ((number.to_f64() - start) / width + 1e-9).floor() as i128
            }
        }
    }

    /// Where a bin starts and ends. A whole bin includes its end, and a fractional one does not.
    fn ends(&self, index: i128, summary: &Summary) -> (Edge, Edge) {
        match *self {
            Self::Whole { start, width, step } => {
                let [lowest, highest] = [summary.lowest, summary.highest]
                    .map(|number| i128::from(number.to_i64().unwrap_or_default()));
                let from = start + index * width;
                (Edge::Whole(from.max(lowest)), Edge::Whole((from + width - step).min(highest)))
            }
            Self::Fractional { start, width } => {
                let edge = |index| Edge::Decimal {
                    value: start + index as f64 * width,
                    places: places(width),
                };
                (edge(index), edge(index + 1))
            }
        }
    }
}

fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}
