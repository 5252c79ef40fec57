//! The options with branches: `i`, `S` and `T`. A world forks on which branch is taken.

use super::chances::Chances;
use super::die::Die;
use super::unknown::DiceGroup;
use super::world::{Amount, Value, World};
use super::{OrStop, Stop};
use crate::ast::{Cases, Expr, If, Method};
use crate::eval::{Test, Text, TextRole};
use crate::number::Number;

impl<'c> World<'c, '_> {
    pub fn condition(&mut self, condition: &'c If, subject: Amount) -> OrStop<Value<'c>> {
        let test = self.test(&condition.when, subject)?;
        let branch = |fits| if fits { Some(&condition.then) } else { condition.otherwise.as_ref() };
        let verdict = match (subject, condition.method, test.pool_verdict()) {
            (Amount::Number(id), ..) | (Amount::Pool(id), Method::Total, _) => {
                self.narrow(id, |total| test.fits_value(total))?
            }
            (_, Method::All, _) => !self.any_die(subject, |die| Ok(!die.latest_fits(&test)?))?,
            (_, Method::Any, _) => self.any_die(subject, |die| die.any_face_fits(&test))?,
            (_, _, Some(verdict)) => verdict,
            (_, method, None) => {
                let groups = self.take_dice(subject.id())?;
                let parts = self.split_groups(groups, |die| match method {
                    Method::Value => Ok(test.fits_value(die.value)),
                    _ => die.any_face_fits(&test),
                })?;
                let branches = |(fits, group)| (branch(fits).into_iter().collect(), group);
                return self.on_each(parts.into_iter().map(branches).collect(), Die::replaced);
            }
        };
        branch(verdict).map_or(Ok(subject.into()), |branch| self.on_whole(branch, subject))
    }

    pub fn switch(&mut self, cases: &'c Cases, first: bool, subject: Amount) -> OrStop<Value<'c>> {
        let tests = self.tests(cases, subject)?;
        let fitting = |number| fitting(&tests, number, first);
        let branches = |indices: &[usize]| match branches(cases, indices) {
            none if none.is_empty() => Err(Stop::Unsupported),
            some => Ok(some),
        };
        let indices = match subject {
            Amount::Number(id) => self.narrow(id, fitting)?,
            _ if tests.iter().all(|test| test.pool_verdict().is_some()) => fitting(Number::ZERO),
            Amount::Pool(pool) => {
                let groups = self.take_dice(pool)?;
                let parts = self.split_groups(groups, |die| Ok(fitting(die.value)))?;
                let parts = parts.into_iter().map(|(key, group)| Ok((branches(&key)?, group)));
                return self.on_each(parts.collect::<OrStop<_>>()?, Die::replaced);
            }
        };
        match branches(&indices)?[..] {
            [only] => self.on_whole(only, subject),
            ref several => {
                let sum = self.sum_of(several)?;
                Ok(Value { amount: sum.amount.or(Some(subject)), ..sum })
            }
        }
    }

    pub fn transform(&mut self, cases: &'c Cases, subject: Amount) -> OrStop<Amount> {
        let tests = self.tests(cases, subject)?;
        let groups = self.take_as_dice(subject)?;
        let chosen = |die: &Die| fitting(&tests, die.value, true);
        let written = cases.cases.iter().map(|(_, branch)| branch).chain(&cases.default);
        if written.clone().all(|branch| branch.constant().is_some()) {
            return self.change_each(groups, |die| {
                let face = branches(cases, &chosen(die)).pop().and_then(Expr::constant);
                face.map_or_else(|| Ok(die.clone()), |face| die.showing(face))
            });
        }
        // Dice of one part share their sides, and so can share what they are changed into.
        let key = |die: &Die| Ok((chosen(die), die.showing(Number::ZERO)?));
        let mut changed = Vec::new();
        for ((indices, blank), group) in self.split_groups(groups, key)? {
            let part = vec![(branches(cases, &indices), group)];
            let Value { amount: Some(pool), text: None } =
                self.on_each(part, |face| blank.showing(face))?
            else {
                return Err(Stop::Unsupported);
            };
            changed.extend(self.take_dice(pool.id())?);
        }
        Ok(self.pool_of(changed))
    }

    fn tests(&mut self, cases: &'c Cases, subject: Amount) -> OrStop<Vec<Test>> {
        let tests = cases.cases.iter().map(|(when, _)| self.test(when, subject));
        let tests = tests.collect::<OrStop<Vec<_>>>()?;
        // Every outcome meets every clause.
        let outcomes = self.outcomes(subject.id())?;
        let clauses: usize = cases.cases.iter().map(|(when, _)| when.0.len()).sum();
        self.solver.budget.spend(2 * outcomes * clauses)?;
        Ok(tests)
    }

    fn on_whole(&mut self, branch: &'c Expr, subject: Amount) -> OrStop<Value<'c>> {
        if branch.starts_with_subject() {
            self.subject = Some(subject.into());
            return self.evaluate(branch);
        }
        let given = self.evaluate(branch)?;
        Ok(match given.amount {
            Some(_) => given,
            None => Value { amount: Some(subject), text: given.text.map(label) },
        })
    }

    /// Runs each part's branches for each of its dice, which `changed` replaces if they give a number.
    fn on_each(
        &mut self,
        parts: Vec<(Vec<&'c Expr>, DiceGroup)>,
        changed: impl Fn(Number) -> OrStop<Die>,
    ) -> OrStop<Value<'c>> {
        let dice: usize = parts.iter().map(|(_, group)| group.count).sum();
        let (mut groups, mut text) = (Vec::new(), None);
        for (branches, group) in parts {
            if branches.is_empty() {
                groups.push(group);
                continue;
            }
            for _ in 0..group.count {
                let die = self.pool_of(vec![DiceGroup { count: 1, ..group.clone() }]);
                // `@` would see a pool that is half changed.
                self.nearest = None;
                self.subject = Some(die.into());
                let given = self.sum_of(&branches)?;
                match given.amount {
                    Some(amount) => groups.push(self.take_as_die(amount, &changed)?),
                    None => groups.extend(self.take_dice(die.id())?),
                }
                // The texts of several dice come in the order of the dice, which the solver does
                // not track.
                if given.text.is_some() && dice > 1 {
                    return Err(Stop::Unsupported);
                }
                text = given.text;
            }
        }
        self.nearest = None;
        Ok(Value { amount: Some(self.pool_of(groups)), text })
    }

    /// The sum of the branches' numbers, labelled with their texts.
    fn sum_of(&mut self, branches: &[&'c Expr]) -> OrStop<Value<'c>> {
        let mut sum = Value::default();
        for branch in branches {
            let given = self.aside(branch)?;
            if let Some(text) = given.text.filter(|text| text.role != TextRole::View) {
                Text::join(&mut sum.text, label(text));
            }
            if let Some(amount) = given.amount {
                let so_far = sum.amount.unwrap_or_else(|| self.certain(Number::ZERO));
                sum.amount = self.combine(so_far.into(), amount.into(), Chances::plus)?.amount;
            }
        }
        Ok(sum)
    }
}

fn label(text: Text) -> Text {
    Text { role: TextRole::Label, ..text }
}

fn fitting(tests: &[Test], number: Number, first_only: bool) -> Vec<usize> {
    let all = (0..tests.len()).filter(|&index| tests[index].fits_value(number));
    all.take(if first_only { 1 } else { usize::MAX }).collect()
}

fn branches<'c>(cases: &'c Cases, fitting: &[usize]) -> Vec<&'c Expr> {
    let default = cases.default.as_ref().filter(|_| fitting.is_empty());
    fitting.iter().map(|&index| &cases.cases[index].1).chain(default).collect()
}
