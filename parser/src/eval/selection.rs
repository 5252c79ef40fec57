//! The options that act on a selection of dice and add new ones at the end of the pool.

use std::cmp::Reverse;

use super::pools::{PoolId, kept};
use super::{Evaluator, RollError};
use crate::ast::{Effect, End, RerollMode, Select, Validator};
use crate::die::{Die, Origin, Sides, State};
use crate::error::Result;

impl<'c> Evaluator<'c, '_> {
    #[inline(never)]
    pub(super) fn select(&mut self, select: &'c Select, pool: PoolId) -> Result<()> {
        let selected = self.selected(select, pool)?;
        let mut indices = (0..selected.len()).filter(|&index| selected[index]);
        match select.effect {
            Effect::Keep | Effect::Drop => {
                for (die, &is_selected) in self.pools[pool].iter_mut().zip(&selected) {
                    if die.is_kept() && is_selected == (select.effect == Effect::Drop) {
                        die.state = State::Dropped;
                    }
                }
                Ok(())
            }
            Effect::RerollOnce => {
                indices.try_for_each(|index| self.roll_again(pool, index, RerollMode::Replace))
            }
            Effect::AddOne => indices.take(1).try_for_each(|index| self.add_like(pool, index)),
            Effect::ExplodeOnce => indices.try_for_each(|index| self.add_like(pool, index)),
            Effect::Explode => self.explode_in_rounds(select, selected, pool),
        }
    }

    fn explode_in_rounds(
        &mut self,
        select: &'c Select,
        mut selected: Vec<bool>,
        pool: PoolId,
    ) -> Result<()> {
        let mut has_exploded = Vec::new();
        loop {
            has_exploded.resize(selected.len(), false);
            for index in (0..selected.len()).filter(|&index| selected[index]) {
                if !std::mem::replace(&mut has_exploded[index], true) {
                    self.add_like(pool, index)?;
                }
            }
            if self.pools[pool].len() == selected.len() {
                return Ok(());
            }
            selected = self.selected(select, pool)?;
        }
    }

    /// For each die of the pool, whether it is selected. Of equal dice, the earlier ranks first.
    fn selected(&mut self, select: &'c Select, pool: PoolId) -> Result<Vec<bool>> {
        let test = self.test(&select.when, pool)?;
        let dice = &self.pools[pool];
        let mut selected: Vec<bool> =
            dice.iter().map(|die| die.is_kept() && test.fits_value(die.value())).collect();
        for &(end, count) in &select.ranks {
            self.budget.store(dice.len() + 1)?;
            self.budget.sort(2 * dice.len())?;
            let mut ranked: Vec<usize> =
                (0..dice.len()).filter(|&index| dice[index].is_kept()).collect();
            match end {
                End::Highest => ranked.sort_by_key(|&index| Reverse(dice[index].value())),
                End::Lowest => ranked.sort_by_key(|&index| dice[index].value()),
            }
            ranked.into_iter().take(count).for_each(|index| selected[index] = true);
        }
        Ok(selected)
    }

    #[inline(never)]
    pub(super) fn implode(
        &mut self,
        when: &'c Validator,
        starting: usize,
        pool: PoolId,
    ) -> Result<()> {
        let test = self.test(when, pool)?;
        let imploding = kept(&self.pools[pool]).take(starting).filter(|die| test.fits_latest(die));
        for sides in imploding.map(|die| die.sides).collect::<Vec<_>>() {
            self.add_die(pool, sides, State::Aside)?;
        }
        Ok(())
    }

    #[inline(never)]
    pub(super) fn subtract_penalties(&mut self, pool: PoolId) -> Result<()> {
        self.budget.spend(self.pools[pool].len())?;
        for die in self.pools[pool].iter_mut().filter(|die| die.state == State::Aside) {
            self.budget.store(2)?;
            die.set_value(die.value().negated()?);
            die.state = State::Kept;
        }
        Ok(())
    }

    /// Adds a die of the same size as the one at `index`.
    fn add_like(&mut self, pool: PoolId, index: usize) -> Result<()> {
        let die = &self.pools[pool][index];
        if die.faces().is_empty() {
            return Err(RollError::RerollOfPick.into());
        }
        self.add_die(pool, die.sides, State::Kept)
    }

    fn add_die(&mut self, pool: PoolId, sides: Sides, state: State) -> Result<()> {
        self.budget.store(2)?;
        self.draws.reserve(1)?;
        let id = self.pools.new_id();
        let mut die = Die::new(self.draws.face(id, sides)?.into(), sides, id, Origin::Rolled);
        die.state = state;
        self.pools[pool].push(die);
        Ok(())
    }
}
