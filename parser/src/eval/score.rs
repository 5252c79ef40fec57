//! The steps that leave a [`Note`]: counts of successes, marked dice and verdicts.

use super::Evaluator;
use super::pools::{PoolId, cost, kept, kept_mut};
use super::value::{Amount, Value};
use crate::ast::{Expr, Relation, Score, Validator};
use crate::error::Result;
use crate::note::Note;
use crate::number::Number;

impl<'c> Evaluator<'c, '_> {
    #[inline(never)]
    pub(super) fn score(&mut self, score: &Score, value: Value<'c>) -> Result<Value<'c>> {
        let pool = value.dice()?;
        self.budget.spend(4 * cost(&self.pools[pool]))?;
        let (mut successes, mut doubles, mut failures, mut dice) = (0, 0, 0, 0);
        for die in kept_mut(&mut self.pools[pool]) {
            let (gained, lost) = score.points(die.value());
            die.counted |= gained > 0;
            successes += gained.min(1);
            doubles += gained / 2;
            failures += lost;
            dice += 1;
        }
        self.note(Note::Count { successes, doubles, failures, dice })?;
        let points = Number::count(successes + doubles).minus(Number::count(failures))?;
        Ok(value.with_amount(Amount::Number(points)))
    }

    #[inline(never)]
    pub(super) fn mark(
        &mut self,
        note: fn(usize) -> Note,
        when: &'c Validator,
        pool: PoolId,
    ) -> Result<()> {
        let test = self.test(when, pool)?;
        match kept(&self.pools[pool]).filter(|die| test.fits_latest(die)).count() {
            0 => Ok(()),
            count => self.note(note(count)),
        }
    }

    /// Notes whether the total passes a test. A text has no total, and so gets no verdict.
    #[inline(never)]
    pub(super) fn verdict(
        &mut self,
        relation: Relation,
        bound: &'c Expr,
        value: &Value<'c>,
    ) -> Result<()> {
        let bound = self.number(bound)?;
        match self.number_of(value)? {
            Some(total) => self.note(Note::Verdict(relation.holds(total, bound))),
            None => Ok(()),
        }
    }

    fn note(&mut self, note: Note) -> Result<()> {
        self.terms.note(note);
        self.budget.store(4)
    }
}
