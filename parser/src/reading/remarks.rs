//! What a reading adds to the roll that is shown: labels, sums and offers.

use dicebot_locales::text;

use super::ReadingWarning;
use crate::command::Command;
use crate::number::Number;
use crate::roll::Roll;
use crate::term::{Term, TermKind};
use crate::working::Part;

impl Command {
    /// What the author may have meant instead, each as a whole command that rolls. Most go with a
    /// [warning](Roll::warnings).
    pub fn offers(&self) -> &[String] {
        &self.source.remarks().offers
    }

    pub(crate) fn warn(&mut self, warning: ReadingWarning) {
        self.source.remarks_mut().warnings.push(warning);
    }
}

impl Roll {
    /// What the author may have meant instead, as the roll's [command](Command::offers) offers it.
    pub fn offers(&self) -> &[String] {
        &self.source.remarks().offers
    }

    /// Whether the [working](Self::working) has the comment in it, as a label on each line.
    pub fn is_labelled(&self) -> bool {
        self.source.remarks().is_labelled
            && self.has_working()
            && self.terms().all(|instruction| instruction.kind() != TermKind::Merge)
            && self.comment.split(';').count() <= self.terms().len()
    }

    /// The sum of the separate rolls of a command such as `3 d6`, which may have meant `3d6`.
    pub fn sum(&self) -> Option<Number> {
        self.sum_of(self.terms().next().filter(|_| self.terms().len() == 1)?)
    }

    fn sum_of(&self, repeat: Term<'_>) -> Option<Number> {
        if !self.source.remarks().is_summed || repeat.kind() != TermKind::Repeat {
            return None;
        }
        repeat.terms().skip(1).try_fold(Number::ZERO, |sum, run| {
            let is_plain = run.terms().len() == 1
                && run.terms().all(|term| !term.node().has_text && !term.has_outcome_text());
            sum.plus(run.value().filter(|_| is_plain)?).ok()
        })
    }

    /// Makes a function that writes the sum and the label after the working. Call it for each instruction in
    /// order.
    pub(crate) fn line_ends(&self) -> impl FnMut(Term<'_>, &mut dyn FnMut(Part<'_>)) {
        let mut labels = if self.is_labelled() { &self.comment[..] } else { "" }.split(';');
        move |instruction, visit| {
            if let Some(sum) = self.sum_of(instruction) {
                visit(Part::Text(&format!(" · {}", text!("dice-working-sum", sum))));
            }
            if let Some(label) = labels.next().map(str::trim).filter(|label| !label.is_empty()) {
                visit(Part::Text(&format!(" # {label}")));
            }
        }
    }
}
