//! The search behind `g`: the most groups that each sum to at least a target.
//!
//! This is bin covering, which is NP-hard, so the search is exact and pays the work budget as it goes.

use std::collections::HashMap;

use super::RollError;
use crate::error::Result;
use crate::limits::Budget;
use crate::number::{Number, gcd};

/// The search recurses once per die, so this bounds the depth of the stack.
const MOST_DICE_SEARCHED: usize = 1_000;

/// Finds the most groups that each sum to at least `target`. Each group is in falling order, and
/// the group with the highest die comes first.
pub fn most_groups(
    values: &[Number],
    target: Number,
    budget: &mut Budget,
) -> Result<Vec<Vec<Number>>> {
    budget.sort(values.len())?;
    budget.store(values.len() * 3 + 24)?;
    let mut values: Vec<Number> =
        values.iter().copied().filter(|&value| value > Number::ZERO).collect();
    values.sort_unstable_by(|a, b| b.cmp(a));
    let (alone, small) = values.split_at(values.partition_point(|&value| value >= target));

    let scale = common_denominator(small, target)?;
    let size = |value: Number| value.times(scale).map(|scaled| i128::from(scaled.floor()));
    let kinds: Vec<&[Number]> = small.chunk_by(PartialEq::eq).collect();
    let mut search = Search {
        sizes: kinds.iter().map(|kind| size(kind[0])).collect::<Result<_>>()?,
        left: kinds.iter().map(|kind| kind.len() as u32).collect(),
        target: size(target)?,
        groups: Vec::new(),
        impossible: HashMap::new(),
        budget,
    };
    search.take_exact_pairs();
    search.take_most()?;

    let found =
        search.groups.iter().map(|group| group.iter().map(|&kind| kinds[kind][0]).collect());
    let mut groups: Vec<Vec<Number>> =
        alone.iter().map(|&value| vec![value]).chain(found).collect();
    groups.sort_unstable_by(|a, b| b.cmp(a));
    Ok(groups)
}

fn common_denominator(values: &[Number], target: Number) -> Result<Number> {
    values.iter().chain([&target]).try_fold(Number::ONE, |scale, value| {
        let denominator = value.parts().1;
        scale.times(Number::whole((denominator / gcd(denominator, scale.parts().0)) as i64))
    })
}

struct Search<'b> {
    /// The different values below the target, falling. A "kind" is an index into this.
    sizes: Vec<i128>,
    /// How many dice of each kind are in no group.
    left: Vec<u32>,
    target: i128,
    groups: Vec<Vec<usize>>,
    /// Remembers, for each set of remaining dice, the fewest groups that it is known to be unable
    /// to make.
    impossible: HashMap<Vec<u32>, usize>,
    budget: &'b mut Budget,
}

/// What a branch of the search still has to do.
#[derive(Clone, Copy)]
struct Goal {
    /// How many groups are still to make, including the open one.
    groups: usize,
    /// How much all those groups together may overshoot the target.
    slack: i128,
}

impl Search<'_> {
    /// Two dice that hit the target exactly are a group in some best answer.
    fn take_exact_pairs(&mut self) {
        for kind in 0..self.sizes.len() {
            let wanted = self.target - self.sizes[kind];
            let Ok(partner) = self.sizes.binary_search_by(|size| wanted.cmp(size)) else {
                continue;
            };
            let pairs = if partner == kind {
                self.left[kind] / 2
            } else {
                self.left[kind].min(self.left[partner])
            };
            self.left[kind] -= pairs;
            self.left[partner] -= pairs;
            self.groups.extend((0..pairs).map(|_| vec![kind, partner]));
        }
    }

    fn take_most(&mut self) -> Result<()> {
        let total: i128 =
            self.sizes.iter().zip(&self.left).map(|(size, &left)| size * i128::from(left)).sum();
        if total >= self.target && self.dice_left() > MOST_DICE_SEARCHED {
            return Err(RollError::TooManyToGroup { most: MOST_DICE_SEARCHED }.into());
        }
        for groups in (1..=total / self.target).rev() {
            if self
                .open_group(Goal { groups: groups as usize, slack: total - groups * self.target })?
            {
                break;
            }
        }
        Ok(())
    }

    fn dice_left(&self) -> usize {
        self.left.iter().map(|&left| left as usize).sum()
    }

    /// The highest die left is in a group of some best answer, so each group starts with it.
    fn open_group(&mut self, goal: Goal) -> Result<bool> {
        if goal.groups == 0 {
            return Ok(true);
        }
        self.budget.store(2 + self.left.len() / 8)?;
        let Some(highest) = self.left.iter().position(|&left| left > 0) else {
            return Ok(false);
        };
        let fewest_dice = (self.target + self.sizes[highest] - 1) / self.sizes[highest];
        let known = self.impossible.get(&self.left).is_some_and(|&groups| groups <= goal.groups);
        if known || (self.dice_left() as i128) < fewest_dice * goal.groups as i128 {
            return Ok(false);
        }
        self.groups.push(Vec::new());
        self.put_in(highest);
        if self.fill(highest, self.target - self.sizes[highest], goal.slack, goal)? {
            return Ok(true);
        }
        self.take_back(highest);
        self.groups.pop();
        self.impossible.insert(self.left.clone(), goal.groups);
        Ok(false)
    }

    /// Completes the open group with dice of kind `from` or lower, overshooting by `waste` at most.
    fn fill(&mut self, from: usize, missing: i128, waste: i128, goal: Goal) -> Result<bool> {
        self.budget.spend(4 + self.sizes.len() / 4)?;
        let (too_small, closer) = self.split(from, missing);
        // Several dice are worth trying only if they waste less than the one that would do alone.
        let finer_waste = closer.map_or(waste, |(_, overshoot)| waste.min(overshoot - 1));
        if finer_waste >= 0 {
            for kind in too_small..self.sizes.len() {
                if self.left[kind] == 0 {
                    continue;
                }
                self.put_in(kind);
                if self.fill(kind, missing - self.sizes[kind], finer_waste, goal)? {
                    return Ok(true);
                }
                self.take_back(kind);
            }
        }
        if let Some((kind, overshoot)) = closer
            && overshoot <= waste
        {
            self.put_in(kind);
            if self.open_group(Goal { groups: goal.groups - 1, slack: goal.slack - overshoot })? {
                return Ok(true);
            }
            self.take_back(kind);
        }
        Ok(false)
    }

    /// Returns the first kind that is smaller than `missing`, and the lowest remaining kind that
    /// would complete the group, with its overshoot.
    fn split(&self, from: usize, missing: i128) -> (usize, Option<(usize, i128)>) {
        let too_small = from + self.sizes[from..].partition_point(|&size| size >= missing);
        let closer = (from..too_small).rev().find(|&kind| self.left[kind] > 0);
        (too_small, closer.map(|kind| (kind, self.sizes[kind] - missing)))
    }

    /// Puts a die into the open group.
    fn put_in(&mut self, kind: usize) {
        self.left[kind] -= 1;
        if let Some(open) = self.groups.last_mut() {
            open.push(kind);
        }
    }

    fn take_back(&mut self, kind: usize) {
        self.left[kind] += 1;
        self.groups.last_mut().and_then(Vec::pop);
    }
}
