//! A validator whose bounds and whole-pool clauses a world has settled.

use super::die::Die;
use super::world::{Amount, World};
use super::{OrStop, Stop};
use crate::ast::{Clause, Condition, Join, Method, Validator};
use crate::number::Number;

/// Clauses are tested for every outcome at no charge, so their number is bounded.
const MOST_CLAUSES: usize = 8;

/// Each clause, with its verdict if it is whole-pool.
pub struct Test(Vec<(Clause<Number>, Option<bool>)>);

impl<'c> World<'c, '_> {
    /// Works out a validator's bounds and forks on its whole-pool clauses. A number needs no fork
    /// here, as all methods agree on one die.
    pub fn test(&mut self, validator: &'c Validator, subject: Amount) -> OrStop<Test> {
        if validator.0.len() > MOST_CLAUSES {
            return Err(Stop::Unsupported);
        }
        self.solver.budget.spend(16 * validator.0.len())?;
        let mut clauses = Vec::new();
        for written in &validator.0 {
            let modulus =
                written.modulus.as_ref().map(|modulus| self.number(modulus)).transpose()?;
            if modulus == Some(Number::ZERO) {
                return Err(Stop::Unsupported);
            }
            let condition = match &written.condition {
                Condition::Compare(relation, to) => Condition::Compare(*relation, self.number(to)?),
                Condition::Between(from, to) => {
                    Condition::Between(self.number(from)?, self.number(to)?)
                }
            };
            let clause = Clause { join: written.join, method: written.method, modulus, condition };
            let verdict = self.verdict(&clause, subject)?;
            clauses.push((clause, verdict));
        }
        Ok(Test(clauses))
    }

    fn verdict(&mut self, clause: &Clause<Number>, subject: Amount) -> OrStop<Option<bool>> {
        let accepts = |number| clause.accepts(number);
        Ok(Some(match (subject, clause.method) {
            (Amount::Number(_), _) | (_, Method::Face | Method::Value) => return Ok(None),
            (_, Method::Total) => self.narrow(subject.id(), accepts)?,
            (_, Method::All) => {
                !self.any_die(subject, |die| Ok(!die.latest()?.is_some_and(accepts)))?
            }
            (_, Method::Any) => {
                self.any_die(subject, |die| Ok(die.faces()?.iter().copied().any(accepts)))?
            }
        }))
    }

    pub fn any_die(&mut self, pool: Amount, fits: impl Fn(&Die) -> OrStop<bool>) -> OrStop<bool> {
        Ok(self.split(pool.id(), fits)?.iter().any(|(fits, _)| *fits))
    }
}

impl Test {
    /// The answer, if every clause is settled.
    pub fn verdict(&self) -> Option<bool> {
        self.0.iter().all(|(_, verdict)| verdict.is_some()).then(|| self.fits_value(Number::ZERO))
    }

    pub fn looks_at_faces(&self) -> bool {
        self.0.iter().any(|(clause, _)| clause.method == Method::Face)
    }

    pub fn looks_at_total_only(&self) -> bool {
        self.0.iter().all(|(clause, _)| clause.method == Method::Total)
    }

    /// Whether the clauses accept `number`, whatever their methods and verdicts.
    pub fn accepts(&self, number: Number) -> bool {
        self.joined(|clause, _| clause.accepts(number))
    }

    fn fits(&self, face: Option<Number>, value: Number) -> bool {
        self.joined(|clause, verdict| {
            let seen = if clause.method == Method::Face { face } else { Some(value) };
            verdict.unwrap_or_else(|| seen.is_some_and(|seen| clause.accepts(seen)))
        })
    }

    fn joined(&self, answer: impl Fn(&Clause<Number>, Option<bool>) -> bool) -> bool {
        self.0.iter().fold(false, |so_far, (clause, verdict)| {
            let fits = answer(clause, *verdict);
            match clause.join {
                Join::And => so_far & fits,
                Join::Or => so_far | fits,
                Join::Xor => so_far ^ fits,
            }
        })
    }

    pub fn fits_value(&self, value: Number) -> bool {
        self.fits(Some(value), value)
    }

    pub fn fits_latest(&self, die: &Die) -> OrStop<bool> {
        Ok(self.fits(die.latest()?, die.value))
    }

    pub fn fits_any_face(&self, die: &Die) -> OrStop<bool> {
        if !self.looks_at_faces() || die.faces()?.is_empty() {
            return Ok(self.fits(None, die.value));
        }
        Ok(self.count(die)? > 0)
    }

    /// What the die adds to a count.
    pub fn count(&self, die: &Die) -> OrStop<usize> {
        if !self.looks_at_faces() {
            return Ok(self.fits_value(die.value).into());
        }
        Ok(die.faces()?.iter().filter(|&&face| self.fits(Some(face), die.value)).count())
    }
}
