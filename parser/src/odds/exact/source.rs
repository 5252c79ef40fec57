//! Dice, lists, value pools, earlier results and sums of repeats.

use std::rc::Rc;

use super::chances::Chances;
use super::die::{DIE, Die};
use super::unknown::DiceGroup;
use super::world::{Amount, Value, World};
use super::{OrStop, Stop};
use crate::ast::{Dice, Expr, Item, List, Repeat};
use crate::eval::{Text, TextPiece, TextRole};
use crate::number::Number;
use crate::place::Place;

impl<'c> World<'c, '_> {
    pub fn dice(&mut self, dice: &'c Dice) -> OrStop<Amount> {
        let count = self.quantity(&dice.count)?;
        let (low, high) = (self.number(&dice.low)?.floor(), self.number(&dice.high)?.floor());
        if dice.unique {
            return Err(Stop::Unsupported);
        }
        let die = self.remember(|solver| Die::fair(low, high, solver))?;
        self.alike(count, die, dice.place)
    }

    fn alike(&mut self, count: usize, die: Rc<Chances<Die>>, place: Place) -> OrStop<Amount> {
        self.draw(count)?;
        self.place = place;
        Ok(self.pool_of((count > 0).then_some(DiceGroup { count, die }).into_iter().collect()))
    }

    pub fn pool_of(&mut self, groups: Vec<DiceGroup>) -> Amount {
        Amount::Pool(self.new_pool(groups, None))
    }

    pub fn list(&mut self, list: &'c List) -> OrStop<Value<'c>> {
        let count = self.quantity(&list.count)?;
        self.solver.budget.spend(list.items.len())?;
        let mut in_play: Vec<&Item> = list.items.iter().filter(|item| item.weight > 0).collect();
        if in_play.is_empty() {
            return Err(Stop::Unsupported);
        }
        let shows_picks = count > 0 && (!list.is_numeric() || list.no_commas);
        if !shows_picks && !list.unique {
            let die = self.remember(|solver| {
                solver.budget.spend(DIE * in_play.len())?;
                let numbers = in_play.iter().filter_map(|item| Some((item.number?, item.weight)));
                let dice = numbers.map(|(n, weight)| Ok((Die::pick(n, list)?, weight as f64)));
                Ok(dice.collect::<OrStop<Chances<Die>>>()?.normalized())
            })?;
            return Ok(self.alike(count, die, list.place)?.into());
        }

        self.draw(count)?;
        let (mut groups, mut pieces) = (Vec::new(), Vec::new());
        for pick in 0..count {
            self.solver.budget.spend(DIE + in_play.len() / 8)?;
            let index = self.fork(|_| {
                let total: f64 = in_play.iter().map(|item| item.weight as f64).sum();
                Ok(in_play.iter().map(|item| item.weight as f64 / total).collect())
            })?;
            let item = if list.unique { in_play.remove(index) } else { in_play[index] };
            if let Some(number) = item.number {
                let die = Rc::new(Chances::certain(Die::pick(number, list)?));
                groups.push(DiceGroup { count: 1, die });
            }
            let (owner, glued) = (self.results.len(), list.no_commas && pick > 0);
            pieces.push(TextPiece::Written { template: &item.text, owner, glued });
        }
        self.place = list.place;
        let amount = (groups.len() == count).then(|| self.pool_of(groups));
        let role = if amount.is_some() { TextRole::View } else { TextRole::Words };
        Ok(Value { amount, text: shows_picks.then(|| Text::new(role, pieces)) })
    }

    pub fn values(&mut self, items: &'c [Expr], place: Place) -> OrStop<Amount> {
        let mut groups = Vec::new();
        for item in items {
            if matches!(item, Expr::Result(n, _) if !(1..=self.results.len()).contains(n)) {
                continue;
            }
            let amount = self.evaluate(item)?.amount.ok_or(Stop::Unsupported)?;
            groups.push(self.take_as_die(amount, Die::given)?);
        }
        self.place = place;
        Ok(self.pool_of(groups))
    }

    pub fn joined(&mut self, items: &'c [Expr], place: Place) -> OrStop<Amount> {
        let mut groups = Vec::new();
        for item in items {
            let pool = self.evaluate(item)?.amount.and_then(Amount::pool);
            groups.extend(self.take_dice(pool.ok_or(Stop::Unsupported)?)?);
        }
        self.place = place;
        Ok(self.pool_of(groups))
    }

    /// Takes a total, and makes one die of it.
    pub fn take_as_die(
        &mut self,
        amount: Amount,
        die: impl Fn(Number) -> OrStop<Die>,
    ) -> OrStop<DiceGroup> {
        let total = self.take_total(amount.id())?;
        let die = self.remember(|solver| total.map(&mut solver.budget, |&total| die(total)))?;
        Ok(DiceGroup { count: 1, die })
    }

    pub fn earlier_result(&mut self, instruction: usize) -> OrStop<Value<'c>> {
        let value = instruction.checked_sub(1).and_then(|index| self.results.get(index));
        let value = value.ok_or(Stop::Unsupported)?;
        self.solver.budget.store(value.text.as_ref().map_or(0, |text| text.pieces.len()))?;
        Ok(value.clone())
    }

    /// Solves a summed `repeat`. Runs cannot see each other, so one run is solved and the rest is a
    /// convolution.
    pub fn repeat(&mut self, repeat: &'c Repeat) -> OrStop<Amount> {
        let runs = self.quantity(&repeat.count)?;
        if !repeat.summed || runs > self.solver.limits.repeats {
            return Err(Stop::Unsupported);
        }
        let known = self.remember(|solver| {
            let tail = solver.tail;
            solver.tail /= runs.max(1) as f64;
            let one_run = solver.every_world(&repeat.instructions);
            solver.tail = tail;
            let (tally, faces) = one_run?;
            if tally.lacks_number {
                return Err(Stop::Unsupported);
            }
            let each: Chances<Number> = tally.into_odds(None).outcomes.into_iter().collect();
            Ok((Rc::new(each.times(runs, &mut solver.budget)?), faces))
        })?;
        self.draw(runs.saturating_mul(known.1 + repeat.instructions.len()))?;
        self.place = repeat.place;
        Ok(Amount::Number(self.new_number(Rc::clone(&known.0))))
    }
}
