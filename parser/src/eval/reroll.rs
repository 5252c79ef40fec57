//! The options that roll again: `e`, `a`, `r`, `R` and `t`.

use super::pools::{PoolId, kept};
use super::validator::Test;
use super::{Endless, Evaluator, RollError};
use crate::ast::{Clause, Condition, Expr, Method, Relation, Reroll, RerollMode, Validator};
use crate::die::{Die, Origin, Sides};
use crate::error::{Error, Result};
use crate::number::Number;

/// A [`Reroll`] with its limit and bounds worked out.
struct RerollRule {
    mode: RerollMode,
    limit: Option<usize>,
    test: Option<Test>,
}

impl RerollRule {
    fn fits(&self, die: &Die) -> bool {
        let end = if self.mode == RerollMode::Replace { die.sides.low } else { die.sides.high };
        let shows_end = || die.latest() == Some(end.into());
        die.is_kept() && self.test.as_ref().map_or_else(shows_end, |test| test.fits_latest(die))
    }
}

impl<'c> Evaluator<'c, '_> {
    pub(super) fn reroll(&mut self, reroll: &'c Reroll, pool: PoolId) -> Result<()> {
        let limit = self.reroll_limit(reroll)?;
        let when = match (reroll.mode, &reroll.when, &reroll.on_added) {
            (RerollMode::Add, None, None) => return self.explode_on_top(pool, limit),
            (RerollMode::Add, Some(when), None) if is_top_face(when, &self.pools[pool]) => {
                return self.explode_on_top(pool, limit);
            }
            (RerollMode::Add | RerollMode::Replace, Some(when), None) => when,
            _ => return self.reroll_by_rule(reroll, pool),
        };
        let test = self.test_of_faces(when, pool)?;
        if test.is_whole_pool() {
            self.reroll_together(test, reroll.mode, limit, pool)
        } else {
            self.reroll_each(&test, reroll.mode, limit, pool)
        }
    }

    fn reroll_limit(&mut self, reroll: &'c Reroll) -> Result<Option<usize>> {
        let limit = reroll.limit.as_ref();
        limit.map(|limit| self.quantity(limit, RollError::NegativeExplosions)).transpose()
    }

    #[cold]
    fn endless(&self, cause: Endless) -> Error {
        RollError::Endless { cause, notation: self.notation }.into()
    }

    /// Handles any reroll that tests each die. The common kinds take the quicker paths below.
    #[cold]
    fn reroll_by_rule(&mut self, reroll: &'c Reroll, pool: PoolId) -> Result<()> {
        let rule = self.rule(reroll, pool)?;
        let on_added = reroll.on_added.as_ref().map(|added| self.rule(added, pool)).transpose()?;
        self.budget.spend(self.pools[pool].len())?;
        for index in 0..self.pools[pool].len() {
            let times = self.reroll_die(&rule, on_added.as_ref(), pool, index)?;
            if reroll.mode == RerollMode::Penetrate {
                self.pools[pool][index].lower_last_faces(times)?;
            }
        }
        Ok(())
    }

    fn rule(&mut self, reroll: &'c Reroll, pool: PoolId) -> Result<RerollRule> {
        Ok(RerollRule {
            mode: if reroll.mode == RerollMode::Replace { reroll.mode } else { RerollMode::Add },
            limit: self.reroll_limit(reroll)?,
            test: reroll.when.as_ref().map(|when| self.test_of_faces(when, pool)).transpose()?,
        })
    }

    /// Rolls one die again for as long as the rule says, and returns how many times it did.
    fn reroll_die(
        &mut self,
        rule: &RerollRule,
        on_added: Option<&RerollRule>,
        pool: PoolId,
        index: usize,
    ) -> Result<usize> {
        let mut times = 0;
        while rule.fits(&self.pools[pool][index]) && Some(times) != rule.limit {
            let is_endless = match &rule.test {
                _ if times > 0 || rule.limit.is_some() => false,
                Some(test) => self.always_fits(test, rule.mode, pool, index)?,
                None => self.pools[pool][index].sides.count() == 1,
            };
            if is_endless {
                return Err(self.endless(Endless::DieAlwaysFits));
            }
            self.budget.spend(rule.test.as_ref().map_or(1, Test::cost))?;
            self.roll_again(pool, index, rule.mode)?;
            if let Some(on_added) = on_added {
                self.reroll_die(on_added, None, pool, index)?;
            }
            times += 1;
        }
        Ok(times)
    }

    pub(super) fn explode_on_top(&mut self, pool: PoolId, limit: Option<usize>) -> Result<()> {
        self.budget.spend(self.pools[pool].len())?;
        let shows_top = |die: &Die| die.is_kept() && die.latest() == Some(die.sides.high.into());
        for index in 0..self.pools[pool].len() {
            let mut times = 0;
            while shows_top(&self.pools[pool][index]) && Some(times) != limit {
                if limit.is_none() && self.pools[pool][index].sides.count() == 1 {
                    return Err(self.endless(Endless::OneFaceExplodes));
                }
                self.roll_again(pool, index, RerollMode::Add)?;
                times += 1;
            }
        }
        Ok(())
    }

    fn reroll_each(
        &mut self,
        test: &Test,
        mode: RerollMode,
        limit: Option<usize>,
        pool: PoolId,
    ) -> Result<()> {
        let fits = |die: &Die| die.is_kept() && test.fits_latest(die);
        for index in 0..self.pools[pool].len() {
            let mut times = 0;
            while fits(&self.pools[pool][index]) && Some(times) != limit {
                if times == 0 && limit.is_none() && self.always_fits(test, mode, pool, index)? {
                    return Err(self.endless(Endless::DieAlwaysFits));
                }
                self.budget.spend(test.cost())?;
                self.roll_again(pool, index, mode)?;
                times += 1;
            }
        }
        Ok(())
    }

    fn reroll_together(
        &mut self,
        mut test: Test,
        mode: RerollMode,
        limit: Option<usize>,
        pool: PoolId,
    ) -> Result<()> {
        let mut rounds = 0;
        while test.verdict() && Some(rounds) != limit && kept(&self.pools[pool]).next().is_some() {
            if rounds == 0 && limit.is_none() && self.pool_always_fits(&test, mode, pool)? {
                return Err(self.endless(Endless::PoolAlwaysFits));
            }
            self.roll_all_again(pool, mode)?;
            test.judge(&self.pools[pool], &mut self.budget)?;
            rounds += 1;
        }
        Ok(())
    }

    pub(super) fn roll_ties(&mut self, pool: PoolId) -> Result<()> {
        while self.are_tied(pool)? {
            self.budget.spend(self.pools[pool].len())?;
            self.roll_all_again(pool, RerollMode::Add)?;
        }
        self.budget.spend(self.pools[pool].len())
    }

    fn are_tied(&self, pool: PoolId) -> Result<bool> {
        let mut others = kept(&self.pools[pool]);
        let (Some(first), Some(_)) = (others.next(), others.clone().next()) else {
            return Err(RollError::TieOfOneDie.into());
        };
        let tied = others.clone().all(|die| die.latest() == first.latest());
        if tied && first.sides.count() == 1 && others.all(|die| die.sides == first.sides) {
            return Err(self.endless(Endless::OneFaceTies));
        }
        Ok(tied)
    }

    fn roll_all_again(&mut self, pool: PoolId, mode: RerollMode) -> Result<()> {
        for index in 0..self.pools[pool].len() {
            if self.pools[pool][index].is_kept() {
                self.roll_again(pool, index, mode)?;
            }
        }
        Ok(())
    }

    pub(super) fn roll_again(
        &mut self,
        pool: PoolId,
        index: usize,
        mode: RerollMode,
    ) -> Result<()> {
        let die = &self.pools[pool][index];
        if die.faces().is_empty() {
            return Err(RollError::RerollOfPick.into());
        }
        if die.sides.count() < 1 {
            return Err(
                RollError::RerollWithoutFaces { value: die.value(), sides: die.sides }.into()
            );
        }
        self.budget.store(if mode == RerollMode::Add && die.weight() == 1 { 3 } else { 1 })?;
        self.draws.reserve(1)?;
        let (id, origin) = match (die.id, die.origin) {
            (_, Origin::Given | Origin::StandIn) => (self.pools.new_id(), Origin::Rolled),
            (id, Origin::Copy) => (id, Origin::RolledCopy),
            same => same,
        };
        let can_be_shown = self.can_be_shown(pool);
        let die = &mut self.pools[pool][index];
        let face = self.draws.face(id, die.sides)?.into();
        (die.id, die.origin) = (id, origin);
        if mode == RerollMode::Replace && can_be_shown {
            die.remember_latest();
        }
        match mode {
            RerollMode::Add | RerollMode::Penetrate => die.add_face(face),
            RerollMode::Replace => die.replace_latest(face),
        }
    }

    /// Whether a die is sure to be rolled for ever. The limits stop the endless rolls that this
    /// check misses.
    #[inline(always)]
    fn always_fits(
        &mut self,
        test: &Test,
        mode: RerollMode,
        pool: PoolId,
        index: usize,
    ) -> Result<bool> {
        let die = &self.pools[pool][index];
        let range = match [Method::Face, Method::Value]
            .map(|wanted| test.methods().any(|method| method == wanted))
        {
            [true, false] => Some(die.sides).filter(|sides| sides.count() > 0),
            [false, true] => reach(mode, [die]),
            _ => None,
        };
        let Some(range) = range else { return Ok(false) };
        test.holds_throughout(range, &mut self.budget, |number| test.fits_value(number))
    }

    fn pool_always_fits(&mut self, test: &Test, mode: RerollMode, pool: PoolId) -> Result<bool> {
        if mode == RerollMode::Add && test.only_wants_any() {
            return Ok(true);
        }
        let dice = kept(&self.pools[pool]);
        let range = if test.methods().all(|method| method == Method::Total) {
            reach(mode, dice)
        } else {
            let widest =
                |a: Sides, b: Sides| Sides { low: a.low.min(b.low), high: a.high.max(b.high) };
            dice.map(|die| die.sides)
                .reduce(widest)
                .filter(|sides| sides.count() > 0 && test.methods().count() == 1)
        };
        range.map_or(Ok(false), |range| {
            test.holds_throughout(range, &mut self.budget, |number| test.accepts(number))
        })
    }
}

/// Whether the test is each die's top face, as in `3d10e10`, which needs no test to be worked out.
fn is_top_face(when: &Validator, dice: &[Die]) -> bool {
    let [Clause { method: Method::Face, modulus: None, condition, .. }] = &when.0[..] else {
        return false;
    };
    let Condition::Compare(Relation::Equal, Expr::Number(top, _)) = condition else {
        return false;
    };
    let has_top = |die: &Die| *top == die.sides.high.into() && die.sides.count() > 1;
    dice.iter().all(|die| has_top(die) && !die.faces().is_empty())
}

/// A range that holds every sum that these dice can come to by being rolled again.
fn reach<'d>(mode: RerollMode, dice: impl IntoIterator<Item = &'d Die>) -> Option<Sides> {
    let mut sum = Sides { low: 0, high: 0 };
    for die in dice {
        let (fixed, most) = match mode {
            RerollMode::Replace => {
                (die.value().minus(die.latest().unwrap_or(Number::ZERO)).ok()?, die.sides.high)
            }
            _ if die.sides.low < 0 => return None,
            _ => (die.value(), i64::MAX),
        };
        let fixed = fixed.to_i64()?;
        sum.low = sum.low.checked_add(fixed)?.checked_add(die.sides.low)?;
        sum.high = sum.high.saturating_add(fixed).saturating_add(most);
    }
    Some(sum).filter(|sum| sum.count() > 0)
}
