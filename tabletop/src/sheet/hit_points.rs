//! Damage, healing and new tops, for the hit points of a character or a combatant.

use diceparser::Number;

use super::counter::Counter;
use super::value::{Value, ValueError};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum HitPointChange {
    /// Damage is negative. Healing stops at the top.
    By(Number),
    MoveTop(Number),
    /// Someone who has no hit points gets this number as their top too.
    To(Number),
    ToCounter(Counter),
    ToTop,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HitPointError {
    NoHitPoints,
    NoTop,
    Value(ValueError),
}

impl HitPointChange {
    pub fn applied_to(self, old: Option<&Value>) -> Result<Value, HitPointError> {
        let counter = |made: Result<_, _>| made.map(Value::Counter).map_err(ValueError::Counter);
        match (self, old) {
            (Self::ToCounter(new), _) => Ok(Value::Counter(new)),
            (Self::To(top), None) => counter(Counter::at_top(top)),
            (_, None) => return Err(HitPointError::NoHitPoints),
            (Self::To(number), Some(old)) => old.set_to(Value::Number(number)),
            (Self::By(amount), Some(old)) => old.plus(amount),
            (Self::MoveTop(by), Some(Value::Counter(old))) => counter(old.with_top_moved(by)),
            (Self::ToTop, Some(Value::Counter(old))) => counter(Counter::new(old.top, old.top)),
            (Self::MoveTop(_) | Self::ToTop, Some(_)) => return Err(HitPointError::NoTop),
        }
        .map_err(HitPointError::Value)
    }
}
