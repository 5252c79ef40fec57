//! The sum of the highest or lowest dice, without listing rolls.
//!
//! The method is that of Albert Julius Liu's icepool paper (2022): go through the values from best
//! to worst, and decide how many dice show each. All that matters of the past is how many dice are
//! still to be placed, and the sum so far.

use std::collections::BTreeMap;

use super::chances::{Chances, Dense, binomial};
use crate::ast::End;
use crate::error::Result;
use crate::limits::Budget;
use crate::number::Number;

/// One value of one kind of die.
struct RankedValue {
    number: i64,
    kind: usize,
    chance: f64,
    /// The chance of all that die's worse values.
    worse: f64,
}

/// The chances of the sum of the `keep` best dice, where `keep` is at least one. Each of `kinds` is
/// a number of identical dice, with the chances of one.
pub fn kept_sum(
    kinds: &[(usize, Dense)],
    end: End,
    keep: usize,
    budget: &mut Budget,
) -> Result<Chances<Number>> {
    let counts: Vec<usize> = kinds.iter().map(|(count, _)| *count).collect();
    let dropped = counts.iter().sum::<usize>() - keep;
    let mut sums_by_unplaced = BTreeMap::from([(counts, Dense::zero())]);
    let mut finished = Dense::default();
    for value in best_first(kinds, end) {
        let mut next = BTreeMap::<_, Dense>::new();
        for (unplaced, mut sums) in sums_by_unplaced {
            sums.tidy();
            let wanted = unplaced.iter().sum::<usize>() - dropped;
            let showing = binomial(unplaced[value.kind], value.chance, value.worse, budget)?;
            let (too_few, enough) = showing.split_at(wanted.min(showing.len()));
            for (dice, &chance) in too_few.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
                budget.spend(32 + 4 * unplaced.len())?;
                let mut unplaced = unplaced.clone();
                unplaced[value.kind] -= dice;
                let shift = value.number * dice as i64;
                next.entry(unplaced).or_default().add(&sums, shift, chance, budget)?;
            }
            if !enough.is_empty() {
                finished.add(&sums, value.number * wanted as i64, enough.iter().sum(), budget)?;
            }
        }
        sums_by_unplaced = next;
    }
    finished.into_chances(budget)
}

fn best_first(kinds: &[(usize, Dense)], end: End) -> Vec<RankedValue> {
    let mut values = Vec::new();
    for (kind, (_, die)) in kinds.iter().enumerate() {
        let value = |(number, chance)| RankedValue { number, kind, chance, worse: 0.0 };
        values.extend(die.outcomes().map(value));
    }
    values.sort_by_key(|value| if end == End::Highest { -value.number } else { value.number });
    let mut worse = vec![0.0; kinds.len()];
    for value in values.iter_mut().rev() {
        value.worse = worse[value.kind];
        worse[value.kind] += value.chance;
    }
    values
}
