//! A validator with its bounds worked out, ready to judge dice.

use smallvec::SmallVec;

use super::pools::{PoolId, kept, total, weight};
use super::{Evaluator, RollError, RollWarning};
use crate::ast::{Clause, Condition, Expr, Join, Method, Validator};
use crate::die::{Die, Sides};
use crate::error::{Error, Result};
use crate::limits::Budget;
use crate::number::Number;

/// The evaluator and the exact solver both judge dice with this.
#[derive(Default)]
pub struct Test {
    /// The clauses, each with its verdict on the pool that was last judged. Only a whole-pool
    /// clause uses its verdict.
    pub clauses: SmallVec<[(Clause<Number>, bool); 1]>,
}

impl<'c> Evaluator<'c, '_> {
    /// Works out the bounds, once, and judges `pool`.
    #[inline(always)]
    pub(super) fn test(&mut self, validator: &'c Validator, pool: PoolId) -> Result<Test> {
        let mut test = Test::default();
        for clause in &validator.0 {
            test.clauses.push((clause.work_out(|bound| self.number(bound))?, false));
        }
        test.judge(&self.pools[pool], &mut self.budget)?;
        Ok(test)
    }

    /// Builds a [`test`](Self::test) for an option that looks at faces, and warns if the pool has
    /// picks from a list, which have none.
    #[inline(always)]
    pub(super) fn test_of_faces(&mut self, validator: &'c Validator, pool: PoolId) -> Result<Test> {
        let test = self.test(validator, pool)?;
        let needs_faces =
            test.methods().any(|method| !matches!(method, Method::Value | Method::Total));
        if needs_faces && kept(&self.pools[pool]).any(|die| die.faces().is_empty()) {
            self.warn(RollWarning::PickHasNoFace);
        }
        Ok(test)
    }
}

impl Clause<Expr> {
    /// Works out the clause's modulus and bounds with `number`.
    #[inline(always)]
    pub(crate) fn work_out<'c, E: From<Error>>(
        &'c self,
        mut number: impl FnMut(&'c Expr) -> std::result::Result<Number, E>,
    ) -> std::result::Result<Clause<Number>, E> {
        let modulus = self.modulus.as_ref().map(&mut number).transpose()?;
        if modulus == Some(Number::ZERO) {
            return Err(Error::from(RollError::ModulusOfZero).into());
        }
        let condition = match &self.condition {
            Condition::Compare(relation, bound) => Condition::Compare(*relation, number(bound)?),
            Condition::Between(low, high) => Condition::Between(number(low)?, number(high)?),
        };
        Ok(Clause { join: self.join, method: self.method, modulus, condition })
    }
}

impl Clause<Number> {
    #[inline]
    pub(crate) fn accepts(&self, number: Number) -> bool {
        let Some(number) = self.modulus.map_or(Some(number), |modulus| number.modulo(modulus))
        else {
            return false;
        };
        match self.condition {
            Condition::Between(low, high) => low <= number && number <= high,
            Condition::Compare(relation, bound) => relation.holds(number, bound),
        }
    }
}

impl Test {
    /// Settles the whole-pool clauses, and pays for one pass of an option over the dice.
    pub fn judge(&mut self, dice: &[Die], budget: &mut Budget) -> Result<()> {
        budget.spend((weight(dice) + 4) * (self.cost() + 2))?;
        for (clause, verdict) in &mut self.clauses {
            *verdict = match clause.method {
                Method::All => {
                    kept(dice).all(|die| die.latest().is_some_and(|face| clause.accepts(face)))
                }
                Method::Any => kept(dice).flat_map(Die::faces).any(|&face| clause.accepts(face)),
                Method::Total => clause.accepts(total(dice, budget)?),
                Method::Face | Method::Value => false,
            };
        }
        Ok(())
    }

    /// The steps that testing one face costs.
    pub fn cost(&self) -> usize {
        let cost = |clause: &Clause<Number>| 1 + clause.modulus.map_or(0, Number::cost);
        self.clauses.iter().map(|(clause, _)| cost(clause)).sum()
    }

    /// Whether the test only asks that some face fits, so that adding faces cannot undo its
    /// verdict.
    pub fn only_wants_any(&self) -> bool {
        self.clauses
            .iter()
            .all(|(clause, _)| clause.method == Method::Any && clause.join != Join::Xor)
    }

    pub fn methods(&self) -> impl Iterator<Item = Method> {
        self.clauses.iter().map(|(clause, _)| clause.method)
    }

    pub fn is_whole_pool(&self) -> bool {
        self.methods().all(Method::is_whole_pool)
    }

    #[inline(always)]
    fn joined(&self, mut answer: impl FnMut(&Clause<Number>, bool) -> bool) -> bool {
        if let [(only, verdict)] = &self.clauses[..] {
            return answer(only, *verdict);
        }
        self.clauses.iter().fold(false, |so_far, (clause, verdict)| match clause.join {
            Join::And => so_far && answer(clause, *verdict),
            Join::Or => so_far || answer(clause, *verdict),
            Join::Xor => so_far != answer(clause, *verdict),
        })
    }

    #[inline]
    pub fn fits(&self, face: Option<Number>, value: Number) -> bool {
        self.joined(|clause, verdict| match clause.method {
            Method::Face => face.is_some_and(|face| clause.accepts(face)),
            Method::Value => clause.accepts(value),
            _ => verdict,
        })
    }

    pub fn looks_at_faces(&self) -> bool {
        self.methods().any(|method| method == Method::Face)
    }

    /// The test's answer, if it judges the whole pool and not each die.
    pub fn pool_verdict(&self) -> Option<bool> {
        self.is_whole_pool().then(|| self.verdict())
    }

    /// The answer of a test that [`is_whole_pool`](Self::is_whole_pool).
    pub fn verdict(&self) -> bool {
        self.joined(|_, verdict| verdict)
    }

    pub fn fits_value(&self, value: Number) -> bool {
        self.fits(Some(value), value)
    }

    #[inline]
    pub fn fits_latest(&self, die: &Die) -> bool {
        self.fits(die.latest(), die.value())
    }

    pub fn fits_any_face(&self, die: &Die) -> bool {
        match die.faces() {
            [] => self.fits(None, die.value()),
            _ => self.fitting_faces(die) > 0,
        }
    }

    pub fn fitting_faces(&self, die: &Die) -> usize {
        die.faces().iter().filter(|&&face| self.fits(Some(face), die.value())).count()
    }

    /// Whether `fits` is sure to hold for every whole number in `range`.
    pub fn holds_throughout(
        &self,
        range: Sides,
        budget: &mut Budget,
        fits: impl Fn(Number) -> bool,
    ) -> Result<bool> {
        let mut holds = |number: i64| budget.spend(self.cost()).map(|()| fits(number.into()));
        if !holds(range.low)? || !holds(range.high)? {
            return Ok(false);
        }
        // Without a modulus, the answer can change only next to a bound.
        let mut suspects = Vec::new();
        for (clause, _) in &self.clauses {
            let bounds = match clause.condition {
                _ if clause.modulus.is_some() && range.count() > 1_000 => return Ok(false),
                _ if clause.modulus.is_some() => {
                    suspects = (range.low..=range.high).collect();
                    break;
                }
                Condition::Compare(_, bound) => [bound, bound],
                Condition::Between(low, high) => [low, high],
            };
            suspects.extend(
                bounds
                    .into_iter()
                    .flat_map(|bound| [-1, 0, 1].map(|step| bound.floor().saturating_add(step))),
            );
        }
        for suspect in suspects {
            if !holds(suspect.clamp(range.low, range.high))? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether the clauses accept `number`, whatever their methods.
    pub fn accepts(&self, number: Number) -> bool {
        self.joined(|clause, _| clause.accepts(number))
    }
}
