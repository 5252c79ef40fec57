//! The options `m` and `b`, which merge the dice of earlier instructions.

use super::Evaluator;
use super::pools::{kept, weight};
use super::value::{Amount, Value};
use crate::die::Die;
use crate::error::Result;

impl<'c> Evaluator<'c, '_> {
    pub(super) fn merge(&mut self, keep_earlier: bool, own: Value<'c>) -> Result<Value<'c>> {
        let earlier = std::mem::take(&mut self.scope.results);
        self.budget.store(earlier.len() + 1)?;
        let mut merged = Vec::new();
        for value in &earlier {
            self.join(value, keep_earlier, &mut merged)?;
        }
        self.join(&own, false, &mut merged)?;
        if keep_earlier {
            self.scope.results = earlier;
        }
        let pool = self.pools.add(merged);
        self.scope.nearest = Some(pool);
        Ok(Value::of_pool(pool))
    }

    /// Adds a value's kept dice to `merged`: copies if they must stay where they are.
    fn join(&mut self, value: &Value<'c>, as_copies: bool, merged: &mut Vec<Die>) -> Result<()> {
        match value.amount {
            Some(Amount::Number(number)) => merged.push(self.standing_for(value, number)),
            Some(Amount::Pool(pool)) => {
                let dice = &mut self.pools[pool];
                self.budget.store(weight(dice))?;
                if as_copies {
                    merged.extend(kept(dice).map(Die::copy));
                } else {
                    merged.extend(dice.extract_if(.., |die| die.is_kept()));
                    dice.shrink_to_fit();
                    self.terms.drain(pool);
                }
            }
            None => {}
        }
        Ok(())
    }
}
