//! Works out the formulas of a game system's roll, with dice from a [`DiceSource`].

use super::formula::{Formula, Slot};
use super::measure::Measure;
use super::rule::{Invocation, Rule, Step};
use crate::error::Result;
use crate::number::Number;
use crate::pool::Pool;

pub trait DiceSource {
    /// Rolls a pool for the step or argument with that slot, and gives each measure of it.
    fn roll(&mut self, slot: Slot, pool: Pool, measures: &[Measure<i64>]) -> Result<Vec<Number>>;
}

/// A source for formulas that need no dice. Any dice that they do meet come to 0.
pub struct NoDice;

impl DiceSource for NoDice {
    fn roll(&mut self, _: Slot, _: Pool, measures: &[Measure<i64>]) -> Result<Vec<Number>> {
        Ok(vec![Number::ZERO; measures.len()])
    }
}

pub struct Interpreter<'c> {
    pub invocation: &'c Invocation,
    /// The number in each slot. An argument with dice has `None` until it is first read, which
    /// rolls them.
    pub values: Vec<Option<Number>>,
}

impl<'c> Interpreter<'c> {
    /// The odds need two slots after the rule's own, for the ending and the number.
    const SPARE_SLOTS: usize = 2;

    pub fn new(invocation: &'c Invocation, pushes: u32) -> Self {
        let mut values = vec![Some(Number::ZERO); invocation.rule.slots + Self::SPARE_SLOTS];
        values[Rule::PUSHED] = Some(i64::from(pushes).into());
        for (index, bound) in invocation.arguments.iter().enumerate() {
            let slot = Rule::slot_of_argument(index);
            values[slot] = (!bound.has_dice()).then(|| bound.constant().into());
            values[slot + 1] = Some(i64::from(bound.is_given).into());
            values[slot + 2] = Some(bound.largest().into());
        }
        Self { invocation, values }
    }

    /// Takes all steps, and gives the index of the ending.
    pub fn finish(&mut self, source: &mut dyn DiceSource) -> Result<usize> {
        let rule = &self.invocation.rule;
        for step in &rule.steps {
            self.step(step, source)?;
        }
        Ok(self.value(&rule.which_ending, Rule::PUSHED, source)?.floor() as usize)
    }

    fn step(&mut self, step: &Step, source: &mut dyn DiceSource) -> Result<()> {
        let Some(pool) = self.pool_of(step, source)? else {
            self.values[step.slot] = Some(self.value(&step.formula, step.slot, source)?);
            return Ok(());
        };
        let (slots, measures) = self.measures(step, pool, source)?;
        for (slot, value) in slots.into_iter().zip(source.roll(step.slot, pool, &measures)?) {
            self.values[slot] = Some(value);
        }
        Ok(())
    }

    /// The pool of a step whose dice a later formula measures, if the step's branch rolls one.
    pub fn pool_of(&mut self, step: &Step, source: &mut dyn DiceSource) -> Result<Option<Pool>> {
        let mut formula = &step.formula;
        loop {
            match formula {
                _ if step.measures.is_empty() => return Ok(None),
                Formula::Dice(dice) => return self.pool(dice, source).map(Some),
                Formula::Pick(which, all) => {
                    formula = picked(self.value(which, step.slot, source)?, all)
                }
                _ => return Ok(None),
            }
        }
    }

    /// The measures that formulas ask of a step's pool, with its total first, and the slot for each
    /// answer.
    pub fn measures(
        &mut self,
        step: &Step,
        pool: Pool,
        source: &mut dyn DiceSource,
    ) -> Result<(Vec<Slot>, Vec<Measure<i64>>)> {
        let mut all = (vec![step.slot], vec![Measure::total_of(&pool)]);
        for (slot, measure) in &step.measures {
            let number =
                measure.number().map(|number| self.value(number, step.slot, source)).transpose()?;
            all.extend([(*slot, measure.with_number(number.map_or(0, Number::floor)))]);
        }
        Ok(all)
    }

    /// Works out a formula. Any dice that it rolls are shown under the slot `owner`.
    pub fn value(
        &mut self,
        formula: &Formula,
        owner: Slot,
        source: &mut dyn DiceSource,
    ) -> Result<Number> {
        match formula {
            Formula::Number(number) => Ok(*number),
            Formula::Slot(slot) => self.read(*slot, source),
            Formula::Operation(operator, both) => {
                let left = self.value(&both[0], owner, source)?;
                operator.apply(left, self.value(&both[1], owner, source)?)
            }
            Formula::Function(function, both) => {
                let left = self.value(&both[0], owner, source)?;
                function.apply(left, self.value(&both[1], owner, source)?)
            }
            Formula::Pick(which, all) => {
                let which = self.value(which, owner, source)?;
                self.value(picked(which, all), owner, source)
            }
            Formula::Dice(dice) => {
                let pool = self.pool(dice, source)?;
                Ok(source.roll(owner, pool, &[Measure::total_of(&pool)])?[0])
            }
        }
    }

    /// Works out a formula that rolls no dice.
    pub fn known(&mut self, formula: &Formula) -> Result<Number> {
        self.value(formula, Rule::PUSHED, &mut NoDice)
    }

    pub fn holds(&mut self, formula: &Formula) -> Result<bool> {
        Ok(self.known(formula)? != Number::ZERO)
    }

    pub fn read(&mut self, slot: Slot, source: &mut dyn DiceSource) -> Result<Number> {
        if let (None, Some((_, bound))) = (self.values[slot], self.invocation.argument(slot)) {
            self.values[slot] = Some(self.value(&bound.formula(), slot, source)?);
        }
        Ok(self.values[slot].unwrap_or(Number::ZERO))
    }

    /// Works out the numbers of a pool as the pack wrote it.
    pub fn pool(&mut self, written: &Pool<Formula>, source: &mut dyn DiceSource) -> Result<Pool> {
        written.work_out(|formula| self.value(formula, Rule::PUSHED, source).map(Number::floor))
    }
}

/// The item at position `which`, counted from 1. A position outside the list gives the nearer end.
pub fn picked<T>(which: Number, all: &[T]) -> &T {
    &all[which.floor().clamp(1, all.len() as i64) as usize - 1]
}
