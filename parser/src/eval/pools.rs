//! Every pool that a command has made, and the details that come from them.

use std::ops::{Index, IndexMut};

use smallvec::SmallVec;

use crate::die::{Die, Origin, Sides};
use crate::error::Result;
use crate::limits::Budget;
use crate::number::Number;
pub(super) use crate::term::PoolId;

/// A moment in a command, which lets a run of a `repeat` find the dice that it rolled itself.
#[derive(Clone, Copy, Default)]
pub struct Checkpoint {
    pools: usize,
    dice: u32,
}

type PoolList = SmallVec<[Vec<Die>; 2]>;

#[derive(Default)]
pub struct Pools {
    pools: PoolList,
    /// How many ids have been given out. The work budget keeps this far from overflow.
    dice: u32,
}

impl Pools {
    pub fn add(&mut self, dice: Vec<Die>) -> PoolId {
        self.pools.push(dice);
        PoolId(self.pools.len() as u32 - 1)
    }

    pub fn next_id(&self) -> u32 {
        self.dice
    }

    pub fn new_id(&mut self) -> u32 {
        self.dice += 1;
        self.dice - 1
    }

    /// Makes a die of a number. If that die is rolled again, it has that many sides.
    pub fn given(&mut self, value: Number) -> Die {
        Die::new(value, Sides::up_to(value.floor()), self.new_id(), Origin::Given)
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { pools: self.pools.len(), dice: self.dice }
    }

    pub fn weight_since(&self, checkpoint: Checkpoint) -> usize {
        self.pools[checkpoint.pools..].iter().map(|pool| 1 + weight(pool)).sum()
    }

    pub fn details_since(&self, checkpoint: Checkpoint) -> Vec<Die> {
        details(self.pools[checkpoint.pools..].into(), checkpoint.dice..self.dice)
    }

    /// Takes the dice for the details, if the command has one pool and no copies. This is the quick
    /// path of most rolls.
    #[inline]
    pub fn take_only(&mut self) -> Option<Vec<Die>> {
        let [only] = &mut self.pools[..] else { return None };
        only.iter().all(|die| die.origin == Origin::Rolled).then(|| std::mem::take(only))
    }

    pub fn into_details(self) -> Vec<Die> {
        details(self.pools, 0..self.dice)
    }
}

impl Index<PoolId> for Pools {
    type Output = Vec<Die>;

    fn index(&self, pool: PoolId) -> &Vec<Die> {
        &self.pools[pool.0 as usize]
    }
}

impl IndexMut<PoolId> for Pools {
    fn index_mut(&mut self, pool: PoolId) -> &mut Vec<Die> {
        &mut self.pools[pool.0 as usize]
    }
}

pub fn kept(dice: &[Die]) -> impl Iterator<Item = &Die> + Clone {
    dice.iter().filter(|die| die.is_kept())
}

pub fn kept_mut(dice: &mut [Die]) -> impl Iterator<Item = &mut Die> {
    dice.iter_mut().filter(|die| die.is_kept())
}

pub fn total(dice: &[Die], budget: &mut Budget) -> Result<Number> {
    let whole = dice.iter().try_fold(0_i64, |sum, die| {
        sum.checked_add(die.value().to_i64()? * i64::from(die.is_kept()))
    });
    budget.spend(if whole.is_some() { dice.len() } else { cost(dice) })?;
    whole.map_or_else(|| Die::total(dice), |whole| Ok(whole.into()))
}

/// The steps that computing with every die's value costs.
pub fn cost(dice: &[Die]) -> usize {
    dice.iter().map(|die| die.value().cost()).sum()
}

pub fn weight(dice: &[Die]) -> usize {
    dice.iter().map(Die::weight).sum()
}

/// Lists each rolled die once, with what happened to its copies. See [`Origin`].
fn details(pools: PoolList, ids: std::ops::Range<u32>) -> Vec<Die> {
    let is_rolled = |die: &Die| die.origin == Origin::Rolled;
    let rolled = pools.iter().flatten().filter(|die| is_rolled(die)).count();
    let mut shown = Vec::new();
    let mut copies = Vec::new();
    for mut pool in pools {
        if shown.is_empty() && pool.iter().all(is_rolled) {
            shown = pool;
            continue;
        }
        // Growing by doubling would waste tens of megabytes on a huge pool.
        shown.reserve_exact(rolled - shown.len());
        shown.extend(pool.extract_if(.., |die| is_rolled(die)));
        if !pool.is_empty() {
            copies.push(pool);
        }
    }
    if copies.is_empty() {
        return shown;
    }

    let slot = |die: &Die| (die.id - ids.start) as usize;
    let mut positions = vec![None; ids.len()];
    for (position, die) in (0_u32..).zip(&shown) {
        positions[slot(die)] = Some(position);
    }
    for copy in copies.iter().flatten().filter(|copy| copy.origin != Origin::Given) {
        let Some(position) = positions[slot(copy)] else { continue };
        let die = &mut shown[position as usize];
        match copy.origin {
            Origin::RolledCopy => die.show_faces_of(copy),
            Origin::StandIn => die.state = copy.state,
            _ => {}
        }
        die.counted |= copy.counted;
        if let Some(color) = copy.look().paint {
            die.paint(color);
        }
    }
    shown
}
