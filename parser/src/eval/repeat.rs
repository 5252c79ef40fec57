//! `repeat`, whose runs each have a scope of their own.

use super::value::{Amount, Role, Text, Value};
use super::{Evaluator, Scope};
use crate::ast::{Expr, Repeat};
use crate::error::{Error, Result};
use crate::limits::over_limit;
use crate::number::Number;
use crate::roll::Styled;
use crate::term::TermKind;

impl<'c> Evaluator<'c, '_> {
    pub(super) fn repeat(&mut self, repeat: &'c Repeat) -> Result<Value<'c>> {
        let count = self.terms.start();
        let runs = self.quantity(&repeat.count, "repeats")?;
        if let Expr::Number(number, place) = repeat.count {
            self.terms.add(count, TermKind::Number, place, Some(Amount::Number(number)));
        }
        if runs > self.limits.repeats {
            return Err(over_limit("this repeats too often", "repeats", self.limits.repeats));
        }
        let outer = std::mem::take(&mut self.scope);
        let mut whole = Value::default();
        let mut sum = Number::ZERO;
        let mut lines = Styled::default();
        for run in 0..runs {
            let (start, first_term) = (self.pools.mark(), self.terms.start());
            self.scope = Scope { start, first_term, is_run: true, ..Scope::default() };
            let place = self.run(&repeat.instructions)?;
            let last = self.scope.results.iter().rev().find_map(|value| value.amount);
            self.terms.add(first_term, TermKind::Run, place, last);
            if repeat.summed {
                let no_number =
                    || Error::new("repeat can sum only numbers").with_hint("leave out the +");
                sum = sum.plus(self.last_number()?.ok_or_else(no_number)?)?;
            } else {
                lines.push(if run == 0 { "" } else { "\n" });
                self.push_line(&mut lines)?;
            }
            whole.trail.extend(self.scope.results.drain(..).flat_map(|value| value.trail));
        }
        self.scope = outer;
        Ok(if repeat.summed || runs == 0 {
            whole.with_amount(Amount::Number(sum))
        } else {
            whole.with_text(Text::made(Role::Plain, lines))
        })
    }

    fn push_line(&mut self, lines: &mut Styled) -> Result<()> {
        let output = self.output()?;
        self.writing(lines, |evaluator, lines| {
            lines.append(&output.result);
            if !output.is_text {
                lines.push(" - Details [");
                evaluator.push_details(lines)?;
                lines.push("]");
            }
            Ok(())
        })
    }
}
