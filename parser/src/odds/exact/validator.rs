//! Makes a [`Test`] of a validator, by forking on its bounds and its whole-pool clauses.

use super::die::Die;
use super::world::{Amount, World};
use super::{OrStop, Stop};
use crate::ast::{Clause, Method, Validator};
use crate::eval::Test;
use crate::number::Number;

/// Clauses are tested for every outcome at no charge, so their number is bounded.
const MOST_CLAUSES: usize = 8;

impl<'c> World<'c, '_> {
    /// Works out a validator's bounds and forks on its whole-pool clauses. A number needs no fork
    /// here, as all methods agree on one die.
    pub fn test(&mut self, validator: &'c Validator, subject: Amount) -> OrStop<Test> {
        if validator.0.len() > MOST_CLAUSES {
            return Err(Stop::Unsupported);
        }
        self.solver.budget.spend(16 * validator.0.len())?;
        let mut test = Test::default();
        for written in &validator.0 {
            let mut clause = written.work_out(|bound| self.number(bound))?;
            if subject.pool().is_none() && clause.method.is_whole_pool() {
                clause.method = Method::Value;
            }
            let verdict = self.verdict(&clause, subject)?;
            test.clauses.push((clause, verdict));
        }
        Ok(test)
    }

    fn verdict(&mut self, clause: &Clause<Number>, pool: Amount) -> OrStop<bool> {
        let accepts = |number| clause.accepts(number);
        match clause.method {
            Method::Face | Method::Value => Ok(false),
            Method::Total => self.narrow(pool.id(), accepts),
            Method::All => Ok(!self.any_die(pool, |die| Ok(!die.latest()?.is_some_and(accepts)))?),
            Method::Any => self.any_die(pool, |die| Ok(die.faces()?.iter().copied().any(accepts))),
        }
    }

    pub fn any_die(&mut self, pool: Amount, fits: impl Fn(&Die) -> OrStop<bool>) -> OrStop<bool> {
        Ok(self.split(pool.id(), fits)?.iter().any(|(fits, _)| *fits))
    }
}

impl Die {
    pub fn latest_fits(&self, test: &Test) -> OrStop<bool> {
        Ok(test.fits(self.latest()?, self.value))
    }

    pub fn any_face_fits(&self, test: &Test) -> OrStop<bool> {
        if !test.looks_at_faces() || self.faces()?.is_empty() {
            return Ok(test.fits(None, self.value));
        }
        Ok(self.hits(test)? > 0)
    }

    /// What the die adds to a count.
    pub fn hits(&self, test: &Test) -> OrStop<usize> {
        if !test.looks_at_faces() {
            return Ok(test.fits_value(self.value).into());
        }
        Ok(self.faces()?.iter().filter(|&&face| test.fits(Some(face), self.value)).count())
    }
}
