//! Finds the dice in a roll's tree, for the words that change them.

use std::ops::Range;

use crate::ast::{Action, Dice, Effect, End, Expr, KeepKind, Step};
use crate::command::Command;
use crate::place::Place;

/// A list that is nearly always short, and then needs no allocation.
pub type Few<T> = smallvec::SmallVec<[T; 2]>;

/// Dice in a tree.
pub struct DiceTerm<'t> {
    pub dice: &'t Dice,
    /// The options of the dice, followed by the operations of the sum that they start.
    pub steps: &'t [Step],
    /// Every one of the dice adds to the total.
    pub is_summed: bool,
}

impl DiceTerm<'_> {
    pub fn has_sides(&self, sides: i64) -> bool {
        self.dice.low.constant() == Some(1.into())
            && self.dice.high.constant() == Some(sides.into())
    }

    pub fn count(&self) -> Option<i64> {
        self.dice.count.constant()?.to_i64()
    }

    /// The place of the last option of the dice, or of the dice themselves if they have none.
    pub fn end_of_options(&self) -> Place {
        let is_option =
            |step: &&Step| !matches!(step.action, Action::Operation(..) | Action::Verdict(..));
        self.steps.iter().take_while(is_option).last().map_or(self.dice.place, |step| step.place)
    }

    /// Which die is kept, if the term keeps one of two, as `2d20k1` does.
    pub fn kept_of_two(&self) -> Option<End> {
        self.steps.iter().find_map(|step| match &step.action {
            Action::Keep(keep) if keep.kind == KeepKind::Plain && self.count() == Some(2) => {
                Some(keep.end)
            }
            _ => None,
        })
    }
}

/// The dice of an instruction, from left to right, but for those in an option's numbers or branches.
pub fn dice_terms(instruction: &Expr) -> Few<DiceTerm<'_>> {
    fn collect<'t>(
        expr: &'t Expr,
        steps: &'t [Step],
        is_summed: bool,
        all: &mut Few<DiceTerm<'t>>,
    ) {
        match expr {
            Expr::Dice(dice) => {
                all.push(DiceTerm { dice, steps, is_summed: is_summed && !dice.unique })
            }
            Expr::Group(inner, _) | Expr::Negate(inner, _) | Expr::Labelled(inner, _) => {
                collect(inner, &[], is_summed, all)
            }
            Expr::Values(items, _) | Expr::Joined(items, _) | Expr::Call(_, items, _) => {
                items.iter().for_each(|item| collect(item, &[], is_summed, all));
            }
            Expr::Chain(chain) => {
                let is_summed =
                    is_summed && chain.steps.iter().all(|step| keeps_all_dice(&step.action));
                collect(&chain.first, &chain.steps, is_summed, all);
                chain
                    .steps
                    .iter()
                    .filter_map(Step::operand)
                    .for_each(|operand| collect(operand, &[], is_summed, all));
            }
            _ => {}
        }
    }
    let mut all = Few::new();
    collect(instruction, &[], true, &mut all);
    all
}

fn keeps_all_dice(action: &Action) -> bool {
    use Action::{Clamp, Mark, Operation, Paint, Reroll, Select, Sort, Spread, Verdict};
    let is_reroll =
        matches!(action, Select(select) if !matches!(select.effect, Effect::Keep | Effect::Drop));
    is_reroll
        || matches!(
            action,
            Operation(..)
                | Reroll(_)
                | Spread
                | Sort(_)
                | Clamp(..)
                | Paint(_)
                | Mark(..)
                | Verdict(..)
        )
}

impl Command {
    /// The command's instructions, with each `repeat` replaced by the instructions inside it.
    pub(super) fn single_instructions(&self) -> Few<&Expr> {
        fn collect<'t>(instructions: &'t [Expr], all: &mut Few<&'t Expr>) {
            for instruction in instructions {
                match instruction {
                    Expr::Repeat(repeat) => collect(&repeat.instructions, all),
                    single => all.push(single),
                }
            }
        }
        let mut all = Few::new();
        collect(&self.program.instructions, &mut all);
        all
    }

    pub(super) fn has_dice(&self) -> bool {
        let has_dice = |expr: &&Expr| {
            expr.has_dice()
                || matches!(expr.as_chain().0, Expr::Repeat(_))
                || !dice_terms(expr).is_empty()
        };
        self.single_instructions().iter().any(has_dice)
    }

    pub(super) fn starts_with_games_roll(&self) -> bool {
        matches!(self.program.instructions[0].as_chain().0, Expr::System(_))
    }

    /// Whether the last instruction is a game's roll, which reads the words after it by itself.
    pub(super) fn ends_in_games_roll(&self) -> bool {
        matches!(self.program.instructions.last(), Some(Expr::System(_)))
    }

    pub(super) fn range_of(&self, expr: &Expr) -> Range<usize> {
        expr.place().range_in(self.text())
    }

    /// Where the count of some dice stands. It is empty for `d6`.
    pub(super) fn count_range(&self, dice: &Dice) -> Range<usize> {
        let whole = dice.place.range_in(self.text());
        let computed = Some(self.range_of(&dice.count))
            .filter(|count| count.start == whole.start && !count.is_empty());
        let digits = self.text()[whole.start..].bytes().take_while(u8::is_ascii_digit).count();
        computed.unwrap_or(whole.start..whole.start + digits)
    }

    pub(super) fn has_variable_in(&self, range: Range<usize>) -> bool {
        !self.source.variables_in(range).is_empty()
    }

    /// Whether a term is one die with so many sides, in plain digits.
    pub(super) fn is_one_die(&self, term: &DiceTerm<'_>, sides: i64) -> bool {
        term.has_sides(sides)
            && term.count() == Some(1)
            && !term.dice.unique
            && !self.has_variable_in(term.dice.place.range_in(self.text()))
    }
}
