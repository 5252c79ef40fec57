//! The options with branches: `i`, `S` and `T`. A branch that is not taken rolls nothing.

use super::pools::{PoolId, kept, total};
use super::validator::Test;
use super::value::{Amount, Text, TextRole, Value};
use super::{Evaluator, RollError};
use crate::ast::{Cases, Expr, If, Method};
use crate::die::Die;
use crate::error::Result;
use crate::number::Number;

impl<'c> Evaluator<'c, '_> {
    pub(super) fn condition(
        &mut self,
        condition: &'c If,
        mut value: Value<'c>,
    ) -> Result<Value<'c>> {
        let pool = self.as_pool(&value)?;
        let test = match condition.method {
            Method::Value | Method::Total => self.test(&condition.when, pool)?,
            _ => self.test_of_faces(&condition.when, pool)?,
        };
        let branch = |fits| if fits { Some(&condition.then) } else { condition.otherwise.as_ref() };
        let dice = &self.pools[pool];
        let verdict = match condition.method {
            Method::All => Some(kept(dice).all(|die| test.fits_latest(die))),
            Method::Any => Some(kept(dice).any(|die| test.fits_any_face(die))),
            Method::Total => Some(test.fits_value(total(dice, &mut self.budget)?)),
            Method::Value | Method::Face => test.pool_verdict(),
        };
        let fits = |die: &Die| {
            if condition.method == Method::Value {
                test.fits_value(die.value())
            } else {
                test.fits_any_face(die)
            }
        };
        // A number is tested as a whole, so that it does not turn into a pool.
        let verdict = verdict.or_else(|| value.pool().is_none().then(|| dice.iter().all(fits)));
        if let Some(verdict) = verdict {
            return match branch(verdict) {
                Some(branch) => self.branch_on_whole(branch, value),
                None => Ok(value),
            };
        }

        self.for_each_kept(pool, |evaluator, index| {
            let Some(branch) = branch(fits(&evaluator.pools[pool][index])) else {
                return Ok(());
            };
            if branch.starts_with_subject() {
                let die = evaluator.pools[pool][index].copy();
                evaluator.budget.store(die.weight() + 1)?;
                evaluator.subject = Some(
                    Value::default().with_amount(Amount::Pool(evaluator.pools.add(vec![die]))),
                );
            }
            if let Some(number) = evaluator.branch_into(branch, &mut value)? {
                evaluator.budget.store(2)?;
                evaluator.pools[pool][index].set_value(number);
            }
            Ok(())
        })?;
        Ok(value)
    }

    /// Runs a branch on a whole value. A text labels the subject, and anything else replaces it.
    fn branch_on_whole(&mut self, branch: &'c Expr, mut subject: Value<'c>) -> Result<Value<'c>> {
        if branch.starts_with_subject() {
            self.subject = Some(subject);
            return self.evaluate(branch);
        }
        let mut given = self.evaluate(branch)?;
        self.terms.forget_plain_branch(branch);
        self.budget.spend(given.weight())?;
        subject.source_pools.append(&mut given.source_pools);
        Ok(match given.amount {
            Some(amount) => Value { text: given.text, ..subject.with_amount(amount) },
            None => Value {
                text: given.text.map(|text| Text { role: TextRole::Label, ..text }),
                ..subject
            },
        })
    }

    /// Runs one of several branches: adds its text and dice to `whole`, and gives its number.
    fn branch_into(&mut self, branch: &'c Expr, whole: &mut Value<'c>) -> Result<Option<Number>> {
        let mut given = self.evaluate(branch)?;
        self.terms.forget_plain_branch(branch);
        self.budget.store(given.weight())?;
        let number = self.number_of(&given)?;
        whole.source_pools.append(&mut given.source_pools);
        if let Some(text) = given.text.filter(|text| text.role != TextRole::View) {
            Text::join(&mut whole.text, Text { role: TextRole::Label, ..text });
        }
        Ok(number)
    }

    pub(super) fn switch(
        &mut self,
        cases: &'c Cases,
        first_only: bool,
        mut value: Value<'c>,
    ) -> Result<Value<'c>> {
        let pool = self.as_pool(&value)?;
        let tests = self.tests(cases, pool)?;
        let most = if first_only { 1 } else { usize::MAX };
        let branches = |number: Number| {
            let fitting: Vec<&Expr> = fitting(cases, &tests, number).take(most).collect();
            if fitting.is_empty() {
                cases.default.as_ref().map(|default| vec![default]).ok_or(RollError::NoCase(number))
            } else {
                Ok(fitting)
            }
        };

        if value.pool().is_none() || tests.iter().all(Test::is_whole_pool) {
            let branches = branches(total(&self.pools[pool], &mut self.budget)?)?;
            if let [only] = branches[..] {
                return self.branch_on_whole(only, value);
            }
            let sum = self.sum_of_branches(&branches, &mut value)?;
            return Ok(Value { amount: sum.map(Amount::Number).or(value.amount), ..value });
        }
        self.for_each_kept(pool, |evaluator, index| {
            evaluator.budget.store(2)?;
            let branches = branches(evaluator.pools[pool][index].value())?;
            if let Some(sum) = evaluator.sum_of_branches(&branches, &mut value)? {
                evaluator.pools[pool][index].set_value(sum);
            }
            Ok(())
        })?;
        Ok(value)
    }

    /// Runs the branches and sums their numbers, or returns `None` if they all give texts.
    fn sum_of_branches(
        &mut self,
        branches: &[&'c Expr],
        whole: &mut Value<'c>,
    ) -> Result<Option<Number>> {
        let mut sum = None;
        for branch in branches {
            if let Some(number) = self.branch_into(branch, whole)? {
                sum = Some(number.plus(sum.unwrap_or(Number::ZERO))?);
            }
        }
        Ok(sum)
    }

    pub(super) fn transform(&mut self, cases: &'c Cases, value: Value<'c>) -> Result<Value<'c>> {
        let pool = self.as_pool(&value)?;
        let tests = self.tests(cases, pool)?;
        self.for_each_kept(pool, |evaluator, index| {
            let mut fitting = fitting(cases, &tests, evaluator.pools[pool][index].value());
            if let Some(branch) = fitting.next().or(cases.default.as_ref()) {
                if let Expr::Text(_) = branch {
                    return Err(RollError::TextInTransform.into());
                }
                let face = evaluator.number(branch)?;
                let can_be_shown = evaluator.can_be_shown(pool);
                let die = &mut evaluator.pools[pool][index];
                if can_be_shown && die.faces() != [face] {
                    die.remember_value();
                }
                die.set_only_face(face);
            }
            Ok(())
        })?;
        Ok(value.with_amount(Amount::Pool(pool)))
    }

    fn tests(&mut self, cases: &'c Cases, pool: PoolId) -> Result<Vec<Test>> {
        cases.cases.iter().map(|(when, _)| self.test(when, pool)).collect()
    }

    /// Visits the kept dice by index and not by reference, as a branch may read this very pool
    /// through `@`.
    fn for_each_kept(
        &mut self,
        pool: PoolId,
        mut visit: impl FnMut(&mut Self, usize) -> Result<()>,
    ) -> Result<()> {
        let nearest = self.scope.nearest;
        for index in 0..self.pools[pool].len() {
            if self.pools[pool][index].is_kept() {
                visit(self, index)?;
                self.scope.nearest = nearest;
            }
        }
        Ok(())
    }
}

fn fitting<'c>(cases: &'c Cases, tests: &[Test], number: Number) -> impl Iterator<Item = &'c Expr> {
    tests
        .iter()
        .zip(&cases.cases)
        .filter(move |(test, _)| test.fits_value(number))
        .map(|(_, (_, branch))| branch)
}
