//! The options that keep, drop and mark dice: `k`, `f`, `u`, `y`, `p`, `min` and `max`.

use std::collections::HashSet;

use super::pools::{PoolId, kept, kept_mut, weight};
use super::value::{Amount, Value};
use super::{Evaluator, RollError, RollWarning};
use crate::ast::{End, Keep, KeepKind, Validator};
use crate::die::{Color, Die, Origin, State};
use crate::error::Result;
use crate::number::Number;

impl<'c> Evaluator<'c, '_> {
    pub(super) fn keep(&mut self, keep: &'c Keep, pool: PoolId) -> Result<()> {
        let count = self.quantity(&keep.count, RollError::NegativeDice)?;
        if keep.kind == KeepKind::Exploding {
            self.explode_on_top(pool, None)?;
        }
        self.sort(keep.end, pool)?;
        let available = kept(&self.pools[pool]).count();
        if count > available {
            self.warn(match keep.kind {
                KeepKind::AllBut | KeepKind::AllButSparingOne => {
                    RollWarning::DropsTooMany { count, available }
                }
                _ => RollWarning::KeepsTooMany { count, available },
            });
        }
        let (skipped, staying) = keep.kind.split(count, available);
        // The sort has put the kept dice first.
        let (before, dice) = self.pools[pool][..available].split_at_mut(skipped);
        before.iter_mut().for_each(|die| die.state = State::Dropped);
        dice.iter_mut().skip(staying).for_each(|die| die.state = State::Dropped);
        Ok(())
    }

    #[inline(never)]
    pub(super) fn clamp(&mut self, end: End, bound: Number, pool: PoolId) -> Result<()> {
        self.budget.spend(self.pools[pool].len() * bound.cost())?;
        let can_be_shown = self.can_be_shown(pool);
        for die in kept_mut(&mut self.pools[pool]).filter(|die| end.is_beyond(die.value(), bound)) {
            self.budget.store(2)?;
            if can_be_shown {
                die.remember_value();
            }
            die.set_only_face(bound);
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn tens(&mut self, pool: PoolId) -> Result<()> {
        kept_mut(&mut self.pools[pool]).for_each(|die| die.set_only_face(die.value().tens()));
        self.budget.spend(self.pools[pool].len())
    }

    pub(super) fn filter(&mut self, when: &'c Validator, value: Value<'c>) -> Result<Value<'c>> {
        let pool = self.as_pool(&value)?;
        let test = self.test_of_faces(when, pool)?;
        kept_mut(&mut self.pools[pool])
            .filter(|die| !test.fits_any_face(die))
            .for_each(|die| die.state = State::Filtered);
        Ok(value.with_amount(Amount::Pool(pool)))
    }

    pub(super) fn unique(&mut self, pool: PoolId) -> Result<()> {
        self.budget.store(self.pools[pool].len())?;
        let mut seen = HashSet::new();
        kept_mut(&mut self.pools[pool])
            .filter(|die| !seen.insert(die.value()))
            .for_each(|die| die.state = State::Dropped);
        Ok(())
    }

    pub(super) fn spread(&mut self, pool: PoolId) -> Result<()> {
        self.budget.store(weight(&self.pools[pool]) + 1)?;
        let most = self.pools[pool].iter().map(|die| die.faces().len().max(1)).sum();
        let mut spread = Vec::with_capacity(most);
        let mut whole_copies = Vec::new();
        for die in std::mem::take(&mut self.pools[pool]) {
            if !die.is_kept() || die.faces().len() < 2 {
                spread.push(die);
                continue;
            }
            // A copy's faces are already on show with its original, so its parts must not be.
            let origin = if die.origin == Origin::Rolled { Origin::Rolled } else { Origin::Given };
            let first = spread.len();
            for (index, &face) in die.faces().iter().enumerate() {
                let mut part = Die::new(face, die.sides, self.pools.new_id(), origin);
                if let Some(identities) = &mut self.draws.identities {
                    identities.parts.insert(part.id, (die.id, die.faces().len() - index));
                }
                die.look().paint.into_iter().for_each(|color| part.paint(color));
                part.is_added = die.is_added || spread.len() > first;
                spread.push(part);
            }
            die.pass_history_to(&mut spread[first]);
            if origin == Origin::Given {
                whole_copies.push(die);
            }
        }
        self.pools[pool] = spread;
        if !whole_copies.is_empty() {
            self.pools.add(whole_copies);
        }
        Ok(())
    }

    pub(super) fn paint(&mut self, strokes: &[(usize, Color)], pool: PoolId) -> Result<()> {
        self.budget.spend(self.pools[pool].len() + strokes.len())?;
        let colors = strokes.iter().flat_map(|&(count, color)| std::iter::repeat_n(color, count));
        for (die, color) in kept_mut(&mut self.pools[pool]).zip(colors) {
            self.budget.store(2)?;
            die.paint(color);
        }
        Ok(())
    }
}
