//! The odds of a game system's roll.
//!
//! The solver keeps the chance of each combination of the numbers that later steps still read. It
//! takes a step only when needed, and inlines a step that is read once, so that a sum is a
//! convolution.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::chances::{Chances, OUTCOME, possible};
use super::pool::measured;
use super::unknown::Numbers;
use super::world::{Amount, World};
use super::{OrStop, Solver};
use crate::number::Number;
use crate::pool::Pool;
use crate::system::{Formula, Interpreter, Invocation, Measure, NoDice, Slot, Step, picked};

/// Each way in which a roll can end: the index of the ending, its chance, and the chances of the
/// roll's number.
type Endings = Vec<(usize, f64, Numbers)>;

/// Each combination of measures with its chance.
type Joint = Rc<Vec<(Vec<Number>, f64)>>;

impl World<'_, '_> {
    /// Forks on the outcome of a game system's roll, and leaves its number undecided.
    pub fn system_roll(&mut self, invocation: &Invocation) -> OrStop<Amount> {
        let endings = self.remember(|solver| SystemSolver::new(solver, invocation).endings())?;
        let taken = self.fork(|_| Ok(endings.iter().map(|(_, chance, _)| *chance).collect()))?;
        let (ending, _, numbers) = &endings[taken];
        (self.place, self.last_outcome) = (invocation.place, Some((invocation.place, *ending)));
        Ok(Amount::Number(self.new_number(Rc::clone(numbers))))
    }
}

struct SystemSolver<'s, 'c> {
    solver: &'s mut Solver,
    interpreter: Interpreter<'c>,
    pools: HashMap<(Pool, Vec<Measure<i64>>), Joint>,
}

impl<'s, 'c> SystemSolver<'s, 'c> {
    fn new(solver: &'s mut Solver, invocation: &'c Invocation) -> Self {
        Self { solver, interpreter: Interpreter::new(invocation, 0), pools: HashMap::new() }
    }

    fn endings(mut self) -> OrStop<Endings> {
        let (steps, [ending, number]) = plan(self.interpreter.invocation);
        let (mut slots, mut states) = (Vec::new(), HashMap::from([(Vec::new(), 1.0)]));
        for (index, step) in steps.iter().enumerate() {
            let later: BTreeSet<Slot> =
                steps[index + 1..].iter().flat_map(reads).chain([ending, number]).collect();
            let kept: Vec<Slot> = slots
                .iter()
                .copied()
                .chain(writes(step))
                .filter(|slot| later.contains(slot))
                .collect();
            let cost = 8 + reads(step).len() + 4 * kept.len();
            let mut next = HashMap::<Vec<Number>, f64>::new();
            for (values, chance) in states {
                slots
                    .iter()
                    .zip(values)
                    .for_each(|(&slot, value)| self.interpreter.values[slot] = Some(value));
                let (written, ways) = self.ways(step, &later)?;
                self.solver.budget.spend(cost * (1 + ways.len()))?;
                for (values, share) in ways.iter() {
                    written
                        .iter()
                        .zip(values)
                        .for_each(|(&slot, &value)| self.interpreter.values[slot] = Some(value));
                    let state = kept
                        .iter()
                        .map(|&slot| self.interpreter.values[slot].unwrap_or(Number::ZERO));
                    *next.entry(state.collect()).or_default() += possible(chance * share);
                }
            }
            (slots, states) = (kept, next);
        }
        let at = |slot| slots.iter().position(|known| *known == slot).unwrap_or_default();
        let all = states
            .into_iter()
            .map(|(values, chance)| ((values[at(ending)], values[at(number)]), chance));
        let all: Chances<(Number, Number)> = all.collect();
        let of_ending = |same: &[((Number, Number), f64)]| {
            let numbers: Chances<Number> =
                same.iter().map(|&((_, number), p)| (number, p)).collect();
            (same[0].0.0.floor() as usize, numbers.mass(), Rc::new(numbers.normalized()))
        };
        Ok(all.chunk_by(|a, b| a.0.0 == b.0.0).map(of_ending).collect())
    }

    /// The slots that a step fills, and each way to fill them.
    fn ways(&mut self, step: &Step, wanted: &BTreeSet<Slot>) -> OrStop<(Vec<Slot>, Joint)> {
        let Some(pool) = self.interpreter.pool_of(step, &mut NoDice)? else {
            // A branch with no dice has nothing to count.
            let with_zeros = |&(number, chance): &(Number, f64)| {
                (
                    [number]
                        .into_iter()
                        .chain(step.measures.iter().map(|_| Number::ZERO))
                        .collect(),
                    chance,
                )
            };
            let ways = self.chances_of(&step.formula)?.iter().map(with_zeros).collect();
            return Ok((writes(step).collect(), Rc::new(ways)));
        };
        let (slots, measures) = self.interpreter.measures(step, pool, &mut NoDice)?;
        let (slots, measures) =
            slots.into_iter().zip(measures).filter(|(slot, _)| wanted.contains(slot)).unzip();
        Ok((slots, self.joint(pool, measures)?))
    }

    fn joint(&mut self, pool: Pool, measures: Vec<Measure<i64>>) -> OrStop<Joint> {
        let key = (pool, measures);
        if !self.pools.contains_key(&key) {
            let joint = Rc::new(measured(self.solver, pool, &key.1)?);
            self.pools.insert(key.clone(), joint);
        }
        Ok(Rc::clone(&self.pools[&key]))
    }

    fn chances_of(&mut self, formula: &Formula) -> OrStop<Chances<Number>> {
        match formula {
            _ if !formula.has_dice() => Ok(Chances::certain(self.interpreter.known(formula)?)),
            Formula::Dice(dice) => {
                let pool = self.interpreter.pool(dice, &mut NoDice)?;
                let totals = self.joint(pool, vec![Measure::total_of(&pool)])?;
                self.solver.budget.spend(OUTCOME * totals.len())?;
                Ok(totals.iter().map(|(total, chance)| (total[0], *chance)).collect())
            }
            Formula::Operation(operator, both) => {
                let (left, right) = (self.chances_of(&both[0])?, self.chances_of(&both[1])?);
                Ok(left.apply(*operator, &right, &mut self.solver.budget)?)
            }
            Formula::Function(function, both) => {
                let (left, right) = (self.chances_of(&both[0])?, self.chances_of(&both[1])?);
                Ok(left.combine(&right, &mut self.solver.budget, |a, b| function.apply(a, b))?)
            }
            Formula::Pick(which, all) => {
                let mut mixed = Vec::new();
                for &(which, chance) in self.chances_of(which)?.iter() {
                    let branch = self.chances_of(picked(which, all))?;
                    self.solver.budget.spend(OUTCOME * branch.len())?;
                    mixed.extend(branch.iter().map(|&(number, share)| (number, chance * share)));
                }
                Ok(mixed.into_iter().collect())
            }
            Formula::Number(_) | Formula::Slot(_) => {
                Ok(Chances::certain(self.interpreter.known(formula)?))
            }
        }
    }
}

/// Lists the steps that the ending and the number need, each as late as possible, and returns the
/// slots of those two results.
fn plan(invocation: &Invocation) -> (Vec<Step>, [Slot; 2]) {
    let rule = &invocation.rule;
    let step = |slot, formula| Step {
        name: String::new(),
        slot,
        formula,
        measures: Vec::new(),
        faces: Vec::new(),
    };
    let with_dice = (0..rule.slots)
        .filter_map(|slot| Some((slot, invocation.argument(slot)?.1)))
        .filter(|argument| argument.1.has_dice());
    let mut all: Vec<Step> = with_dice.map(|(slot, bound)| step(slot, bound.formula())).collect();
    all.extend(rule.steps.iter().cloned());
    let results = [rule.slots, rule.slots + 1];
    all.extend([
        step(results[0], rule.which_ending.clone()),
        step(results[1], Formula::Slot(rule.number)),
    ]);

    let mut needed = BTreeSet::from(results);
    for step in all.iter_mut().rev() {
        step.measures.retain(|(slot, _)| needed.contains(slot));
        if writes(step).any(|slot| needed.contains(&slot)) {
            needed.extend(reads(step));
        }
    }
    all.retain(|step| writes(step).any(|slot| needed.contains(&slot)));
    inline_single_reads(&mut all);
    let mut ordered = Vec::new();
    results.into_iter().for_each(|slot| schedule(slot, &mut all, &mut ordered));
    (ordered, results)
}

/// Moves dice that are read once, and only for their total, into the formula that reads them.
fn inline_single_reads(steps: &mut Vec<Step>) {
    let mut index = 0;
    while let Some(Step { slot, formula, measures, .. }) = steps.get(index).cloned() {
        let times = steps.iter().flat_map(reads).filter(|read| *read == slot).count();
        let is_movable = times == 1 && measures.is_empty() && formula.has_dice();
        let mut readers = steps.iter_mut().filter(|step| is_movable && step.measures.is_empty());
        match readers.any(|reader| reader.formula.replace(slot, &formula)) {
            true => drop(steps.remove(index)),
            false => index += 1,
        }
    }
}

fn schedule(slot: Slot, waiting: &mut Vec<Step>, ordered: &mut Vec<Step>) {
    let Some(index) = waiting.iter().position(|step| writes(step).any(|written| written == slot))
    else {
        return;
    };
    let step = waiting.remove(index);
    reads(&step).into_iter().for_each(|slot| schedule(slot, waiting, ordered));
    ordered.push(step);
}

fn reads(step: &Step) -> Vec<Slot> {
    let bounds = step.measures.iter().filter_map(|(_, measure)| measure.number());
    bounds.chain([&step.formula]).flat_map(Formula::slots).collect()
}

fn writes(step: &Step) -> impl Iterator<Item = Slot> {
    [step.slot].into_iter().chain(step.measures.iter().map(|(slot, _)| *slot))
}
