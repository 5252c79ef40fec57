//! Tells odds where a command's own test starts, since there a comparison asks about the total.

use crate::ast::Action;
use crate::command::Command;
use crate::notation::Notation;

impl Command {
    /// Where in its [`text`](Self::text) the count or verdict that ends it starts, in bytes: the
    /// `>=` of `5d10>=8`, the `t` of `6d10 t7`, the `DC` of `d20+5 DC15`.
    ///
    /// Other notations give comparisons a meaning of their own, and so have `None`.
    ///
    /// ```
    /// use diceparser::Command;
    ///
    /// assert_eq!(Command::parse("6d6=6 # sixes")?.comparison_start(), Some(3));
    /// assert_eq!(Command::parse("6d6c=6")?.comparison_start(), None);
    /// # Ok::<(), diceparser::Error>(())
    /// ```
    pub fn comparison_start(&self) -> Option<usize> {
        let last = self.program.instructions.last()?.as_chain().1.last()?;
        let is_bare = matches!(last.action, Action::Score(_) | Action::Verdict(..));
        (is_bare && self.notation() == Notation::DiceParser)
            .then(|| last.place.offset_in(self.text()))
    }
}
