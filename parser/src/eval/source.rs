//! Dice, lists, value pools and copies of earlier results.

use std::collections::HashMap;

use super::pools::{PoolId, cost, kept, weight};
use super::value::{Amount, Text, TextPiece, TextRole, Value};
use super::{Evaluator, RollError, RollWarning};
use crate::ast::{Dice, Expr, Item, List, Template};
use crate::die::{Die, Origin, Sides};
use crate::error::Result;
use crate::number::Number;

impl<'c> Evaluator<'c, '_> {
    pub(super) fn dice(&mut self, dice: &'c Dice) -> Result<Value<'c>> {
        let count = self.quantity(&dice.count, RollError::NegativeDice)?;
        let sides =
            Sides { low: self.number(&dice.low)?.floor(), high: self.number(&dice.high)?.floor() };
        if sides.count() < 1 {
            return Err(RollError::NoFaces(sides).into());
        }
        self.draws.reserve(count)?;
        self.budget.store(count + 1)?;
        self.draws.name_dice(dice.place, 0, self.pools.next_id(), count);
        let pool = if dice.unique {
            self.all_different(count, sides)?
        } else {
            self.independent(count, sides)?
        };
        Ok(Value::of_pool(self.pools.add(pool)))
    }

    pub(super) fn independent(&mut self, count: usize, sides: Sides) -> Result<Vec<Die>> {
        let mut pool = Vec::with_capacity(count);
        for _ in 0..count {
            let id = self.pools.new_id();
            let face = self.draws.face(id, sides)?;
            pool.push(Die::new(face.into(), sides, id, Origin::Rolled));
        }
        Ok(pool)
    }

    /// A Fisher–Yates shuffle that stores only the faces it has moved, so the die can be huge.
    fn all_different(&mut self, count: usize, sides: Sides) -> Result<Vec<Die>> {
        if count as i128 > sides.count() {
            return Err(RollError::TooFewFaces { dice: count, sides }.into());
        }
        self.budget.store(count * 2)?;
        let mut moved = HashMap::new();
        let mut pool = Vec::with_capacity(count);
        for taken in 0..count as i64 {
            let high = sides.high - taken;
            let id = self.pools.new_id();
            self.draws.identities.iter_mut().for_each(|all| all.without_replacement.extend([id]));
            let drawn = self.draws.face(id, Sides { high, ..sides })?;
            let last = moved.get(&high).copied().unwrap_or(high);
            let face = moved.insert(drawn, last).unwrap_or(drawn);
            pool.push(Die::new(face.into(), sides, id, Origin::Rolled));
        }
        Ok(pool)
    }

    pub(super) fn list(&mut self, list: &'c List) -> Result<Value<'c>> {
        let (first_id, picks) = self.picks(list)?;
        let mut value = Value::default();
        if let Some(numbers) = picks.iter().map(|pick| pick.number).collect::<Option<Vec<_>>>() {
            let sides = Sides::up_to(list.items.len() as i64);
            let die = |(id, number)| Die::new(number, sides, id, Origin::Rolled).without_face();
            let pool = (first_id..).zip(numbers).map(die).collect();
            value = Value::of_pool(self.pools.add(pool));
        }
        if picks.is_empty() || (list.is_numeric() && !list.no_commas) {
            return Ok(value);
        }
        let owner = self.scope.results.len();
        let piece = |(index, pick): (usize, &'c Item)| TextPiece::Written {
            template: &pick.text,
            owner,
            glued: list.no_commas && index > 0,
        };
        let role = if value.amount.is_some() { TextRole::View } else { TextRole::Words };
        Ok(value.with_text(Text::new(role, picks.into_iter().enumerate().map(piece).collect())))
    }

    /// Draws a list's picks. They have consecutive ids, of which the first is returned too.
    fn picks(&mut self, list: &'c List) -> Result<(u32, Vec<&'c Item>)> {
        let count = self.quantity(&list.count, RollError::NegativePicks)?;
        self.budget.spend(list.items.len())?;
        let mut in_play: Vec<&Item> = list.items.iter().filter(|item| item.weight > 0).collect();
        if in_play.is_empty() {
            return Err(RollError::WeightlessList.into());
        }
        if list.unique && count > in_play.len() {
            return Err(RollError::TooFewItems { picks: count, items: in_play.len() }.into());
        }
        self.draws.reserve(count)?;
        self.budget.store(count * 3 + 1)?;
        let mut total: i64 = in_play.iter().map(|item| item.weight).sum();
        let (first_id, mut picks) = (self.pools.next_id(), Vec::with_capacity(count));
        self.draws.name_dice(list.place, 0, first_id, count);
        for _ in 0..count {
            self.budget.spend(in_play.len() / 4)?;
            let mut left = self.draws.face(self.pools.new_id(), Sides::up_to(total))?;
            let reaches = |item: &&Item| {
                left = left.saturating_sub(item.weight);
                left <= 0
            };
            let index = in_play.iter().position(reaches).ok_or(RollError::DrawPastList)?;
            picks.push(in_play[index]);
            if list.unique {
                total -= in_play.remove(index).weight;
            }
        }
        Ok((first_id, picks))
    }

    pub(super) fn values(&mut self, items: &'c [Expr]) -> Result<Value<'c>> {
        self.budget.store(items.len() + 1)?;
        let mut pool = Vec::with_capacity(items.len());
        for item in items {
            if let Expr::Result(instruction, _) = item
                && !(1..=self.scope.results.len()).contains(instruction)
            {
                self.warn(RollWarning::ResultLeftOut(*instruction));
                continue;
            }
            let value = self.evaluate(item)?;
            let number = self.number_of(&value)?.ok_or(RollError::TextInPool)?;
            pool.push(self.standing_for(&value, number));
        }
        Ok(Value::of_pool(self.pools.add(pool)))
    }

    /// Evaluates `{4d6+3d8}`. The dice move into the new pool, so that each is shown once.
    #[inline(never)]
    pub(super) fn joined(&mut self, items: &'c [Expr]) -> Result<Value<'c>> {
        let mut dice = Vec::new();
        for item in items {
            let pool = self.evaluate(item)?.dice()?;
            self.budget.store(self.pools[pool].len() + 1)?;
            dice.extend(std::mem::take(&mut self.pools[pool]));
            self.terms.drain(pool);
        }
        Ok(Value::of_pool(self.pools.add(dice)))
    }

    /// Makes one die that is worth the whole of `value`. If a lone die went into the value, that
    /// die shares the new one's marks.
    pub(super) fn standing_for(&mut self, value: &Value<'c>, number: Number) -> Die {
        let mut die = self.pools.given(number);
        if let [pool] = value.source_pools[..]
            && let [lone] = &self.pools[pool][..]
            && lone.is_kept()
            && lone.origin != Origin::Given
        {
            (die.id, die.origin) = (lone.id, Origin::StandIn);
        }
        die
    }

    pub(super) fn earlier_result(&mut self, instruction: usize) -> Result<Value<'c>> {
        let earlier = instruction.checked_sub(1).and_then(|index| self.scope.results.get(index));
        let earlier = earlier.ok_or(RollError::ResultNotRun(instruction))?;
        self.budget.store(earlier.weight())?;
        let mut value = earlier.clone();
        if let Some(original) = value.pool() {
            let copy = self.copy(original, |_| true)?;
            value.amount = Some(Amount::Pool(copy));
            value
                .source_pools
                .iter_mut()
                .filter(|pool| **pool == original)
                .for_each(|pool| *pool = copy);
        }
        Ok(value)
    }

    pub(super) fn nearest_pool(&mut self) -> Result<Value<'c>> {
        let nearest = self.scope.nearest.ok_or(RollError::NoDiceToTheLeft)?;
        self.copy(nearest, Die::is_kept).map(Value::of_pool)
    }

    fn copy(&mut self, pool: PoolId, wanted: fn(&Die) -> bool) -> Result<PoolId> {
        self.budget.store(weight(&self.pools[pool]) + 1)?;
        let mut copies = Vec::with_capacity(self.pools[pool].len());
        copies.extend(self.pools[pool].iter().filter(|die| wanted(die)).map(Die::copy));
        Ok(self.pools.add(copies))
    }

    /// The value's pool, or for a number a new pool of one die.
    pub(super) fn as_pool(&mut self, value: &Value<'c>) -> Result<PoolId> {
        if let Some(pool) = value.pool() {
            return Ok(pool);
        }
        self.budget.store(2)?;
        let number = self.number_of(value)?.unwrap_or(Number::ZERO);
        let die = self.pools.given(number);
        Ok(self.pools.add(vec![die]))
    }

    pub(super) fn kept_values(&mut self, pool: PoolId) -> Result<Vec<Number>> {
        self.budget.spend(cost(&self.pools[pool]) * 2)?;
        Ok(kept(&self.pools[pool]).map(Die::value).collect())
    }

    pub(super) fn written(&self, template: &'c Template) -> TextPiece<'c> {
        TextPiece::Written { template, owner: self.scope.results.len(), glued: false }
    }
}
