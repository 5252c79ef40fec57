//! Operators and functions.

use super::value::{Amount, Text, TextRole, Value};
use super::{Evaluator, RollError};
use crate::ast::{Expr, Function, Operator};
use crate::error::Result;
use crate::number::Number;
use crate::term::TermKind;

impl Operator {
    pub(crate) fn apply(self, left: Number, right: Number) -> Result<Number> {
        match self {
            Self::Add => left.plus(right),
            Self::Subtract => left.minus(right),
            Self::Multiply => left.times(right),
            Self::Divide => left.over(right),
            Self::Quotient => left.quotient(right),
            Self::Power => left.power(right),
            Self::FloorDivide => Ok(left.over(right)?.floor().into()),
            Self::Modulo => left.left_after(Self::FloorDivide.apply(left, right)?, right),
            Self::Remainder => left.left_after(left.quotient(right)?, right),
            Self::Compare(relation) => Ok(Number::count(relation.holds(left, right).into())),
        }
    }
}

impl Function {
    pub(crate) fn apply(self, so_far: Number, next: Number) -> Result<Number> {
        match self {
            Self::Floor => Ok(next.floor().into()),
            Self::Ceil => Ok(next.ceil().into()),
            Self::Round => Ok(next.round().into()),
            Self::RoundHalfUp => Ok(next.round_half_up().into()),
            Self::Truncate => next.quotient(Number::ONE),
            Self::Abs => next.abs(),
            Self::Min => Ok(so_far.min(next)),
            Self::Max => Ok(so_far.max(next)),
        }
    }
}

impl<'c> Evaluator<'c, '_> {
    #[inline]
    pub(super) fn operation(
        &mut self,
        operator: Operator,
        left: &mut Value<'c>,
        right: &'c Expr,
    ) -> Result<()> {
        // A plain modifier such as `+5` has no texts or dice to carry along, so it takes a quick
        // path. It pays what any operand does.
        if let (Expr::Number(right, place), Some(amount), None) = (right, left.amount, &left.text) {
            self.terms.add(
                self.terms.start(),
                TermKind::Number,
                *place,
                Some(Amount::Number(*right)),
            );
            self.budget.spend(4 + 16 + right.cost())?;
            let number = operator.apply(self.number_in(amount)?, *right)?;
            self.budget.spend(number.cost())?;
            left.amount = Some(Amount::Number(number));
            return Ok(());
        }
        let right = self.evaluate(right)?;
        self.combine(left, right, |left, right| operator.apply(left, right))
    }

    pub(super) fn negate(&mut self, inner: &'c Expr) -> Result<Value<'c>> {
        let mut value = Value::number(Number::ZERO);
        self.operation(Operator::Subtract, &mut value, inner).map(|()| value)
    }

    pub(super) fn call(&mut self, function: Function, arguments: &'c [Expr]) -> Result<Value<'c>> {
        let mut result = Value::number(Number::ZERO);
        for (index, argument) in arguments.iter().enumerate() {
            let next = self.evaluate(argument)?;
            self.combine(&mut result, next, |so_far, next| {
                function.apply(if index == 0 { next } else { so_far }, next)
            })?;
        }
        Ok(result)
    }

    /// Works on two values' numbers, and keeps their labels and dice. Words from a list win over
    /// any number.
    fn combine(
        &mut self,
        left: &mut Value<'c>,
        mut right: Value<'c>,
        apply: impl FnOnce(Number, Number) -> Result<Number>,
    ) -> Result<()> {
        self.budget.spend(16 + right.weight())?;
        let numbers = self.number_of(left)?.zip(self.number_of(&right)?);
        let surviving = if numbers.is_some() { TextRole::Label } else { TextRole::Words };
        for text in [left.text.take(), right.text.take()].into_iter().flatten() {
            if text.role == TextRole::Plain {
                return Err(RollError::ArithmeticOnText.into());
            }
            if text.role == surviving {
                Text::join(&mut left.text, text);
            }
        }
        let number = numbers.map(|(left, right)| apply(left, right)).transpose()?;
        self.budget.spend(number.map_or(0, Number::cost))?;
        left.amount = number.map(Amount::Number);
        left.source_pools.append(&mut right.source_pools);
        Ok(())
    }
}
