//! Rolls a game system's roll with the evaluator's own dice, which end up in one pool.

use std::cmp::Ordering;

use super::Evaluator;
use super::value::{Amount, Text, TextRole, Value};
use crate::ast::{End, RerollMode};
use crate::die::{Die, State};
use crate::error::Result;
use crate::number::Number;
use crate::pool::Pool;
use crate::roll::Styled;
use crate::system::{DiceSource, Interpreter, Invocation, Measure, RolledPool, Slot, SystemRoll};

struct EvaluatorDice<'e, 'c, 'r> {
    evaluator: &'e mut Evaluator<'c, 'r>,
    invocation: &'c Invocation,
    rolled: Vec<RolledPool>,
}

impl<'c> Evaluator<'c, '_> {
    #[inline(never)]
    pub(super) fn system_roll(&mut self, invocation: &'c Invocation) -> Result<Value<'c>> {
        self.budget.spend(invocation.rule.cost)?;
        let mut interpreter = Interpreter::new(invocation, self.pushes);
        let mut source = EvaluatorDice { evaluator: self, invocation, rolled: Vec::new() };
        let ending = interpreter.finish(&mut source)?;
        let number = interpreter.read(invocation.rule.number, &mut source)?;
        let mut rolled = source.rolled;
        let roll = SystemRoll::new(interpreter, ending, &rolled, &mut self.budget)?;
        self.budget.spend(4 * roll.working.as_str().len())?;

        // The details are sorted as `k` leaves them.
        for RolledPool { pool, dice, .. } in &mut rolled {
            if let Some((end, _)) = pool.keep {
                dice.sort_by(|a, b| better_first(end, a, b));
            }
        }
        let pool = self.pools.add(rolled.into_iter().flat_map(|pool| pool.dice).collect());
        let mut value = Value::of_pool(pool).with_amount(Amount::Number(number));
        if let Some(answer) = &roll.answer {
            let mut line = Styled::default();
            line.push(answer);
            line.append(&roll.working);
            value = value.with_text(Text::made(TextRole::View, line));
        }
        self.last_outcome = Some((invocation.place, ending));
        self.terms.keep_system_roll(roll);
        Ok(value)
    }
}

impl DiceSource for EvaluatorDice<'_, '_, '_> {
    fn roll(&mut self, slot: Slot, pool: Pool, measures: &[Measure<i64>]) -> Result<Vec<Number>> {
        let mut dice = self.dice(slot, pool)?;
        let budget = &mut self.evaluator.budget;
        let faces = |die: &Die| die.faces().iter().map(|face| face.floor()).collect::<Vec<_>>();
        let mut values = Vec::new();
        for measure in measures {
            let mut partial = measure.join(&[], &[]);
            for die in &mut dice {
                let own = measure.of_die(&faces(die), pool.sides());
                budget.spend(4 * (own.len() + partial.len()))?;
                die.counted |=
                    matches!(measure, Measure::Faces { is_marked: true, .. }) && own[0] > 0;
                partial = measure.join(&partial, &own);
            }
            values.push(measure.value(&partial, budget)?);
        }
        if let Some((end, count)) = pool.kept() {
            let mut order: Vec<&mut Die> = dice.iter_mut().collect();
            order.sort_by(|a, b| better_first(end, a, b));
            order.into_iter().skip(count).for_each(|die| die.state = State::Dropped);
        }
        if let Some(color) = pool.paint {
            dice.iter_mut().for_each(|die| die.paint(color));
        }
        self.rolled.push(RolledPool { slot, pool, dice, measures: measures.to_vec() });
        Ok(values)
    }
}

impl EvaluatorDice<'_, '_, '_> {
    /// Draws in the language's order: all dice, then their rerolls, then their explosions.
    fn dice(&mut self, slot: Slot, pool: Pool) -> Result<Vec<Die>> {
        let (evaluator, count) = (&mut *self.evaluator, pool.size());
        evaluator.draws.reserve(count)?;
        evaluator.budget.store(2 * count + 1)?;
        evaluator.draws.name_dice(self.invocation.place, slot, evaluator.pools.next_id(), count);
        let dice = evaluator.independent(count, pool.sides())?;
        let id = evaluator.pools.add(dice);
        let latest = |evaluator: &Evaluator, index: usize| {
            evaluator.pools[id][index].latest().map_or(0, Number::floor)
        };
        for index in 0..count {
            if pool.rerolls(latest(evaluator, index)) {
                evaluator.roll_again(id, index, RerollMode::Replace)?;
            }
        }
        for index in 0..count {
            while pool.explodes(latest(evaluator, index)) {
                evaluator.roll_again(id, index, RerollMode::Add)?;
            }
        }
        Ok(std::mem::take(&mut evaluator.pools[id]))
    }
}

fn better_first(end: End, left: &Die, right: &Die) -> Ordering {
    let rising = left.value().cmp(&right.value());
    if end == End::Highest { rising.reverse() } else { rising }
}
