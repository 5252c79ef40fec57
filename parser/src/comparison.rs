//! Finds the comparison that ends a command, which a question about odds applies to the total.

use crate::ast::Action;
use crate::command::Command;
use crate::notation::Notation;

impl Command {
    /// The byte in the command's [`text`](Self::text) at which its final count or verdict starts:
    /// the `>=` of `5d10>=8`, the `t` of `6d10 t7`, the `DC` of `d20+5 DC15`.
    ///
    /// Other notations give comparisons a meaning of their own, and so have `None`.
    pub(crate) fn comparison_start(&self) -> Option<usize> {
        let last = self.program.instructions.last()?.as_chain().1.last()?;
        let is_bare = matches!(last.action, Action::Score(_) | Action::Verdict(..));
        (is_bare && self.notation() == Notation::DiceParser)
            .then(|| last.place.offset_in(self.text()))
    }
}
