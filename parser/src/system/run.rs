//! Works out a call's formulas, with dice from elsewhere.

use super::formula::{Dice, Formula, Slot};
use super::measure::{Keep, Measure, Pool, Test};
use super::rule::{Call, Rule, Step};
use crate::die::Sides;
use crate::error::{Error, Result};
use crate::number::Number;

/// Far above any game's, and small enough that no sum of faces overflows.
const MOST_SIDES: i64 = 1_000_000;

pub trait DiceSource {
    /// Rolls a pool for the step or argument with that slot, and gives each measure of it.
    fn roll(&mut self, slot: Slot, pool: Pool, measures: &[Measure<i64>]) -> Result<Vec<Number>>;
}

/// For formulas that need no dice. Any that they meet come to 0.
pub struct NoDice;

impl DiceSource for NoDice {
    fn roll(&mut self, _: Slot, _: Pool, measures: &[Measure<i64>]) -> Result<Vec<Number>> {
        Ok(vec![Number::ZERO; measures.len()])
    }
}

pub struct Run<'c> {
    pub call: &'c Call,
    /// `None` for an argument with dice, which are rolled when it is first read.
    pub values: Vec<Option<Number>>,
}

impl<'c> Run<'c> {
    /// After the rule's own, for the odds.
    const SPARE_SLOTS: usize = 2;

    pub fn new(call: &'c Call, pushes: u32) -> Self {
        let mut values = vec![Some(Number::ZERO); call.rule.slots + Self::SPARE_SLOTS];
        values[Rule::PUSHED] = Some(i64::from(pushes).into());
        for (index, bound) in call.arguments.iter().enumerate() {
            let slot = Rule::slot_of_argument(index);
            values[slot] = (!bound.has_dice()).then(|| bound.constant().into());
            values[slot + 1] = Some(i64::from(bound.is_given).into());
            values[slot + 2] = Some(bound.largest().into());
        }
        Self { call, values }
    }

    /// Takes all steps, and gives the index of the ending.
    pub fn finish(&mut self, source: &mut dyn DiceSource) -> Result<usize> {
        let rule = &self.call.rule;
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

    /// The dice of a step that is looked into, if its branch has any.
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

    /// All that is asked of a step's pool, its total first, and where each answer goes.
    pub fn measures(
        &mut self,
        step: &Step,
        pool: Pool,
        source: &mut dyn DiceSource,
    ) -> Result<(Vec<Slot>, Vec<Measure<i64>>)> {
        let mut all = (vec![step.slot], vec![pool.total()]);
        for (slot, measure) in &step.measures {
            let number =
                measure.number().map(|it| self.value(it, step.slot, source)).transpose()?;
            all.extend([(*slot, measure.with_number(number.map_or(0, Number::floor)))]);
        }
        Ok(all)
    }

    /// Its dice are shown as those of `owner`.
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
                Ok(source.roll(owner, pool, &[pool.total()])?[0])
            }
        }
    }

    /// Of a formula that rolls nothing.
    pub fn known(&mut self, formula: &Formula) -> Result<Number> {
        self.value(formula, Rule::PUSHED, &mut NoDice)
    }

    pub fn holds(&mut self, formula: &Formula) -> Result<bool> {
        Ok(self.known(formula)? != Number::ZERO)
    }

    pub fn read(&mut self, slot: Slot, source: &mut dyn DiceSource) -> Result<Number> {
        if let (None, Some((_, bound))) = (self.values[slot], self.call.argument(slot)) {
            self.values[slot] = Some(self.value(&bound.formula(), slot, source)?);
        }
        Ok(self.values[slot].unwrap_or(Number::ZERO))
    }

    pub fn pool(&mut self, dice: &Dice, source: &mut dyn DiceSource) -> Result<Pool> {
        let mut whole = |formula| self.value(formula, Rule::PUSHED, source).map(Number::floor);
        let count = whole(&dice.count)?.max(0) as usize;
        let sides = Sides { low: whole(&dice.low)?, high: whole(&dice.high)? };
        let [reroll, explode] = [&dice.reroll, &dice.explode].map(|test| {
            test.as_ref().map(|(relation, bound)| Ok(Test(*relation, whole(bound)?))).transpose()
        });
        let keep =
            dice.keep.as_ref().map(|(end, count)| Ok(Keep(*end, whole(count)?.max(0) as usize)));
        let (reroll, explode, keep): (Result<_>, Result<_>, Result<_>) =
            (reroll, explode, keep.transpose());
        let pool = Pool {
            count,
            sides,
            reroll: reroll?,
            explode: explode?,
            keep: keep?,
            paint: dice.paint,
        };
        if count == 0 {
            return Ok(Pool { sides: Sides::up_to(1), explode: None, ..pool });
        }
        if sides.count() < 1 || sides.low < -MOST_SIDES || sides.high > MOST_SIDES {
            return Err(Error::new(format!("a game system cannot roll a {sides}")));
        }
        let nearest = pool.explode.map_or(0, |test| test.1).clamp(sides.low, sides.high);
        if [sides.low, nearest, sides.high].iter().all(|&face| pool.explodes(face)) {
            return Err(Error::new(format!(
                "this would never end: every face of the {sides} explodes"
            )));
        }
        Ok(pool)
    }
}

/// Counted from 1, or the nearer end.
pub fn picked<T>(which: Number, all: &[T]) -> &T {
    &all[which.floor().clamp(1, all.len() as i64) as usize - 1]
}
