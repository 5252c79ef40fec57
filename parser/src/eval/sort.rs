//! Sorts dice, for the option `s` and as the first step of every `k`.

use std::cmp::Reverse;

use super::Evaluator;
use super::pools::PoolId;
use crate::ast::End;
use crate::die::Die;
use crate::error::Result;

/// Up to this many dice, moving them about is quicker than making keys.
const FEW: usize = 8;

impl Evaluator<'_, '_> {
    /// Sorts a pool stably, with the dice that were already dropped last.
    pub(super) fn sort(&mut self, first: End, pool: PoolId) -> Result<()> {
        let dice = &mut self.pools[pool];
        self.budget.sort(dice.len())?;
        if dice.len() > FEW && sort_alike(dice, first).is_some() {
            return Ok(());
        }
        // Sorting the dice themselves costs twice as much.
        self.budget.sort(dice.len())?;
        match first {
            End::Highest => dice.sort_by_key(|die| (!die.is_kept(), Reverse(die.value()))),
            End::Lowest => dice.sort_by_key(|die| (!die.is_kept(), die.value())),
        }
        Ok(())
    }
}

/// Quickly sorts a freshly rolled pool, whose dice differ only in small whole values and rising
/// ids. Each die packs into one integer, the value above the id. Any other pool is left as it was,
/// with `None`.
fn sort_alike(dice: &mut [Die], first: End) -> Option<()> {
    const ID_BITS: u32 = 24;
    if !dice.windows(2).all(|pair| pair[0].is_like(&pair[1]) && pair[0].id < pair[1].id) {
        return None;
    }
    let sign = if first == End::Highest { -1 } else { 1 };
    let mut keys = vec![0; dice.len()];
    for (key, die) in keys.iter_mut().zip(&*dice) {
        let id = Some(die.id).filter(|id| id >> ID_BITS == 0)?;
        *key = die.value().to_i64()?.checked_mul(sign << ID_BITS)? | i64::from(id);
    }
    if !counting_sort(&mut keys, ID_BITS) {
        keys.sort_unstable();
    }
    for (key, die) in keys.into_iter().zip(dice) {
        die.set_only_face((sign * (key >> ID_BITS)).into());
        die.id = key as u32 % (1 << ID_BITS);
    }
    Some(())
}

/// Sorts keys that already rise in their low bits, if their high bits span few values, as the faces
/// of ordinary dice do. Says whether it did.
fn counting_sort(keys: &mut Vec<i64>, low_bits: u32) -> bool {
    let (least, most) = keys
        .iter()
        .fold((i64::MAX, i64::MIN), |(least, most), &key| (least.min(key), most.max(key)));
    let bucket = |key: i64| ((key >> low_bits) - (least >> low_bits)) as usize;
    // The second list would add much to the memory of a huge pool.
    if bucket(most) >= keys.len() || keys.len() > 100_000 {
        return false;
    }
    let mut next = vec![0_usize; bucket(most) + 1];
    keys.iter().for_each(|&key| next[bucket(key)] += 1);
    let mut before = 0;
    for slot in &mut next {
        before += std::mem::replace(slot, before);
    }
    let mut sorted = vec![0; keys.len()];
    for &key in keys.iter() {
        sorted[next[bucket(key)]] = key;
        next[bucket(key)] += 1;
    }
    *keys = sorted;
    true
}
