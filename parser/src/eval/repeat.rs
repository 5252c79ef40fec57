//! `repeat`, whose runs each have a scope of their own.

use super::value::{Amount, Text, TextRole, Value};
use super::{Evaluator, RollError, Scope};
use crate::ast::{Expr, Repeat};
use crate::error::Result;
use crate::limits::LimitError;
use crate::number::Number;
use crate::roll::Styled;
use crate::term::TermKind;

impl<'c> Evaluator<'c, '_> {
    pub(super) fn repeat(&mut self, repeat: &'c Repeat) -> Result<Value<'c>> {
        let count = self.terms.start();
        let runs = self.quantity(&repeat.count, RollError::NegativeRepeats)?;
        if let Expr::Number(number, place) = repeat.count {
            self.terms.add(count, TermKind::Number, place, Some(Amount::Number(number)));
        }
        if runs > self.limits.repeats {
            return Err(LimitError::Repeats(self.limits.repeats).into());
        }
        let outer = std::mem::take(&mut self.scope);
        let mut whole = Value::default();
        let mut sum = Number::ZERO;
        let mut lines = Styled::default();
        for run in 0..runs {
            let (start, first_term) = (self.pools.checkpoint(), self.terms.start());
            self.scope = Scope { start, first_term, is_run: true, ..Scope::default() };
            let place = self.run(&repeat.instructions)?;
            let last = self.scope.results.iter().rev().find_map(|value| value.amount);
            self.terms.add(first_term, TermKind::Run, place, last);
            if repeat.summed {
                sum = sum.plus(self.last_number()?.ok_or(RollError::SumOfTexts)?)?;
            } else {
                lines.push(if run == 0 { "" } else { "\n" });
                self.push_line(&mut lines)?;
            }
            whole
                .source_pools
                .extend(self.scope.results.drain(..).flat_map(|value| value.source_pools));
        }
        self.scope = outer;
        Ok(if repeat.summed || runs == 0 {
            whole.with_amount(Amount::Number(sum))
        } else {
            whole.with_text(Text::made(TextRole::Plain, lines))
        })
    }

    fn push_line(&mut self, lines: &mut Styled) -> Result<()> {
        let output = self.output()?;
        self.writing(lines, |evaluator, lines| {
            lines.append(&output.result);
            if !output.is_text {
                // This is a part of the result, which a log verifies, so it is never translated.
                lines.push(" - Details [");
                evaluator.push_details(lines)?;
                lines.push("]");
            }
            Ok(())
        })
    }
}
