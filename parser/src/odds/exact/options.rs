//! The options without branches.

use std::rc::Rc;

use super::chances::Chances;
use super::die::Die;
use super::unknown::{DiceGroup, Pending, UndecidedPool, UnknownId, sum};
use super::world::{Amount, Value, World};
use super::{OrStop, Stop};
use crate::ast::{Action, End, Keep, KeepKind, Method, Reroll, RerollMode, Score, Validator};
use crate::eval::Test;
use crate::number::Number;

impl<'c> World<'c, '_> {
    pub fn option(&mut self, option: &'c Action, subject: Amount) -> OrStop<Value<'c>> {
        let amount = match (option, subject.pool()) {
            (Action::If(test), _) => return self.condition(test, subject),
            (Action::Switch { cases, first_only }, _) => {
                return self.switch(cases, *first_only, subject);
            }
            (Action::Transform(cases), _) => self.transform(cases, subject)?,
            (Action::Count(when), _) => self.count(when, subject)?,
            (Action::Filter(when), _) => self.filter(when, subject)?,
            (Action::Merge { keep_earlier }, _) => self.merge(*keep_earlier, subject)?,
            (Action::Keep(keep), Some(pool)) => self.keep(keep, pool)?,
            (Action::Reroll(reroll), Some(pool)) => self.reroll(reroll, pool)?,
            (Action::Spread, Some(pool)) => self.spread(pool)?,
            (Action::Clamp(end, bound), Some(pool)) => self.clamp(*end, *bound, pool)?,
            (Action::Tens, Some(pool)) => {
                let groups = self.take_dice(pool)?;
                self.change_each(groups, |die| die.showing(die.value.tens()))?
            }
            (Action::Score(score), Some(pool)) => self.score(score, pool)?,
            (Action::Sort(_) | Action::Paint(_) | Action::Mark(..), Some(_)) => subject,
            _ => return Err(Stop::Unsupported),
        };
        Ok(amount.into())
    }

    /// Takes a pool's dice, or a number as one die.
    pub fn take_as_dice(&mut self, amount: Amount) -> OrStop<Vec<DiceGroup>> {
        match amount {
            Amount::Pool(pool) => self.take_dice(pool),
            Amount::Number(_) => Ok(vec![self.take_as_die(amount, Die::given)?]),
        }
    }

    fn keep(&mut self, keep: &'c Keep, pool: UnknownId) -> OrStop<Amount> {
        let count = self.quantity(&keep.count)?;
        let mut groups = self.take_dice(pool)?;
        if keep.kind == KeepKind::Exploding {
            groups = self.reroll_each(groups, (RerollMode::Add, None), |die| {
                die.shows_end(RerollMode::Add)
            })?;
        }
        let available: usize = groups.iter().map(|group| group.count).sum();
        let (skipped, staying) = keep.kind.split(count, available);
        if staying == 0 {
            return Ok(self.pool_of(Vec::new()));
        }
        let available = available - skipped;
        if skipped > 0 {
            let others = self.new_pool(groups, Some(Pending::Keep(keep.end.opposite(), available)));
            groups = self.take_dice(others)?;
        }
        let pending = (staying < available).then_some(Pending::Keep(keep.end, staying));
        Ok(Amount::Pool(self.new_pool(groups, pending)))
    }

    fn clamp(&mut self, end: End, bound: Number, pool: UnknownId) -> OrStop<Amount> {
        let groups = self.take_dice(pool)?;
        self.change_each(groups, |die| {
            if end.is_beyond(die.value, bound) { die.showing(bound) } else { Ok(die.clone()) }
        })
    }

    fn score(&mut self, score: &Score, pool: UnknownId) -> OrStop<Amount> {
        let points = |value: Number| {
            let (gained, lost) = score.points(value);
            gained as i64 - lost as i64
        };
        let scores = if let Some(groups) = self.take_unspread(pool)? {
            let of_faces = |die: &Die| match die.faces()? {
                [] => Ok(points(die.value).into()),
                all => Ok(all.iter().copied().map(points).sum::<i64>().into()),
            };
            self.remember(|solver| sum(&groups, of_faces, solver))?
        } else {
            let of_value = |die: &Die| Ok(Number::from(points(die.value)));
            let groups = self.take_for(pool, of_value)?;
            self.remember(|solver| sum(&groups, of_value, solver))?
        };
        Ok(Amount::Number(self.new_number(scores)))
    }

    fn reroll(&mut self, reroll: &'c Reroll, pool: UnknownId) -> OrStop<Amount> {
        if reroll.on_added.is_some() {
            return Err(Stop::Unsupported);
        }
        let limit = reroll.limit.as_ref().map(|limit| self.quantity(limit)).transpose()?;
        let subject = Amount::Pool(pool);
        let before = self.pool(pool)?;
        let test = reroll.when.as_ref().map(|when| self.test(when, subject)).transpose()?;
        match (&test, test.as_ref().and_then(Test::pool_verdict)) {
            (_, Some(false)) => return Ok(subject),
            (Some(test), Some(true)) if reroll.mode == RerollMode::Replace => {
                return self.replace_all(&before, test, limit);
            }
            (_, Some(true)) => return Err(Stop::Unsupported),
            (_, None) => {}
        }
        let groups = self.take_dice(pool)?;
        let fits = |die: &Die| {
            test.as_ref().map_or_else(|| die.shows_end(reroll.mode), |test| die.latest_fits(test))
        };
        let groups = self.reroll_each(groups, (reroll.mode, limit), fits)?;
        Ok(self.pool_of(groups))
    }

    fn reroll_each(
        &mut self,
        mut groups: Vec<DiceGroup>,
        how: (RerollMode, Option<usize>),
        fits: impl Fn(&Die) -> OrStop<bool>,
    ) -> OrStop<Vec<DiceGroup>> {
        let tail = self.solver.tail / groups.iter().map(|group| group.count as f64).sum::<f64>();
        for group in &mut groups {
            let known = self.remember(|solver| {
                let (die, rounds) = group.die.rerolled(how, &fits, tail, solver)?;
                Ok((Rc::new(die), rounds))
            })?;
            self.draw(group.count.saturating_mul(known.1))?;
            group.die = Rc::clone(&known.0);
        }
        Ok(groups)
    }

    /// Rolls a whole pool anew, either once or until it fails the test. The solver stops if an old
    /// face would remain.
    fn replace_all(
        &mut self,
        old: &UndecidedPool,
        test: &Test,
        limit: Option<usize>,
    ) -> OrStop<Amount> {
        if old.pending.is_some() || old.groups.is_empty() || limit.is_some_and(|limit| limit != 1) {
            return Err(Stop::Unsupported);
        }
        let fresh = self.remember(|solver| {
            let anew = |group: &DiceGroup| match group.die.picked_up(RerollMode::Replace, solver)? {
                blank if blank.len() > 1 => Err(Stop::Unsupported),
                blank => Ok(DiceGroup { die: Rc::new(blank.with_next_face(solver)?), ..*group }),
            };
            old.groups.iter().map(anew).collect::<OrStop<Vec<DiceGroup>>>()
        })?;
        let dice: usize = fresh.iter().map(|group| group.count).sum();
        if limit.is_some() {
            self.draw(dice)?;
            return Ok(self.pool_of(fresh.to_vec()));
        }
        // The rounds are alike, so the last is a fresh roll given that it does not fit.
        let passing = self.remember(|solver| {
            let totals = sum(&fresh, |die| Ok(die.value), solver)?;
            let passing = totals.iter().filter(|(total, _)| !test.accepts(*total));
            let passing: Chances<Number> = passing.copied().collect();
            Ok((passing.mass(), Rc::new(passing.normalized())))
        })?;
        if test.methods().any(|method| method != Method::Total) || passing.1.is_empty() {
            return Err(Stop::Unsupported);
        }
        let rounds = -self.solver.tail.ln() / passing.0;
        self.draw(dice.saturating_mul(rounds as usize))?;
        Ok(Amount::Pool(self.new_number(Rc::clone(&passing.1))))
    }

    fn spread(&mut self, pool: UnknownId) -> OrStop<Amount> {
        let groups = self.take_dice(pool)?;
        let has_exploded = self.remember(|solver| {
            let mut any = false;
            for (die, _) in groups.iter().flat_map(|group| group.die.iter()) {
                solver.budget.spend(2)?;
                // Where a branch replaced the value, spreading would change the total.
                die.latest()?;
                any |= !die.faces().is_ok_and(|faces| faces.len() < 2);
            }
            Ok(any)
        })?;
        Ok(Amount::Pool(self.new_pool(groups, has_exploded.then_some(Pending::Spread))))
    }

    fn count(&mut self, when: &'c Validator, subject: Amount) -> OrStop<Amount> {
        let test = self.test(when, subject)?;
        if let Some(verdict) = test.pool_verdict() {
            return Ok(self.certain(Number::count(verdict.into())));
        }
        let id = subject.id();
        let counts = if subject.pool().is_none() {
            let total = self.take_total(id)?;
            let count = |&total: &Number| Ok(Number::count(test.fits_value(total).into()));
            self.remember(|solver| total.map(&mut solver.budget, count))?
        } else if let Some(groups) = self.take_unspread(id)? {
            let count = |die: &Die| match die.faces()? {
                [] => die.hits(&test).map(Number::count),
                all => Ok(Number::count(all.iter().filter(|&&face| test.fits_value(face)).count())),
            };
            self.remember(|solver| sum(&groups, count, solver))?
        } else {
            let count = |die: &Die| die.hits(&test).map(Number::count);
            let groups = self.take_for(id, count)?;
            self.remember(|solver| sum(&groups, count, solver))?
        };
        Ok(Amount::Number(self.new_number(counts)))
    }

    fn filter(&mut self, when: &'c Validator, subject: Amount) -> OrStop<Amount> {
        let test = self.test(when, subject)?;
        if let Some(verdict) = test.pool_verdict() {
            return Ok(if verdict { subject } else { self.pool_of(Vec::new()) });
        }
        let groups = self.take_as_dice(subject)?;
        let parts = self.split_groups(groups, |die| die.any_face_fits(&test))?;
        Ok(self.pool_of(parts.into_iter().filter(|part| part.0).map(|part| part.1).collect()))
    }

    fn merge(&mut self, keep_earlier: bool, own: Amount) -> OrStop<Amount> {
        self.solver.budget.store(self.results.len())?;
        let earlier: Vec<Amount> = self.results.iter().filter_map(|value| value.amount).collect();
        let mut groups = Vec::new();
        for amount in earlier.into_iter().chain([own]) {
            groups.extend(self.take_as_dice(amount)?);
        }
        if !keep_earlier {
            self.results.clear();
        }
        let merged = self.pool_of(groups);
        self.nearest = merged.pool();
        Ok(merged)
    }

    /// Applies `change` to each die separately.
    pub fn change_each(
        &mut self,
        mut groups: Vec<DiceGroup>,
        change: impl Fn(&Die) -> OrStop<Die>,
    ) -> OrStop<Amount> {
        for group in &mut groups {
            group.die = self.remember(|solver| group.die.map(&mut solver.budget, &change))?;
        }
        Ok(self.pool_of(groups))
    }
}
