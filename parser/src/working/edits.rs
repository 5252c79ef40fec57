//! What the working adds to, or changes in, an instruction's text.

use std::cmp::Reverse;
use std::ops::Range;

use smallvec::SmallVec;

use crate::term::{Term, TermKind};

#[derive(Debug)]
pub struct Edit<'r> {
    /// What it replaces in the command. Empty for what is only added.
    pub at: Range<usize>,
    pub change: Change,
    pub term: Term<'r>,
}

/// In the order in which they apply at one place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// What a `$n` stands for.
    Value,
    Dice,
    Omitted,
    /// Around an operator, or before an option.
    Spaces,
    /// A variable's name, in place of its number.
    Name,
    Remove,
}

pub type Edits<'r> = SmallVec<[Edit<'r>; 4]>;

impl Edit<'_> {
    pub fn is_same(&self, other: &Self) -> bool {
        self.order() == other.order()
    }

    /// Of two terms that end together, the inner one comes first.
    fn order(&self) -> (usize, Change, Reverse<usize>) {
        (self.at.start, self.change, Reverse(self.term.range().start))
    }
}

/// Those of all terms in `instructions`, from left to right.
#[inline]
pub fn collect<'r>(instructions: &[Term<'r>], edits: &mut Edits<'r>) {
    for &Term { roll, index } in instructions {
        let first = Term { roll, index }.inner().start;
        (first..=index).for_each(|index| of_term(Term { roll, index }, edits));
    }
    if !edits.is_sorted_by_key(Edit::order) {
        edits.sort_by_key(Edit::order);
    }
}

#[inline]
fn of_term<'r>(term: Term<'r>, edits: &mut Edits<'r>) {
    let Range { start, end } = term.range();
    let mut add = |at, change, term| edits.push(Edit { at, change, term });
    match term.kind() {
        _ if term.dice_count() > 0 => add(end..end, Change::Dice, term),
        TermKind::Earlier if term.value().is_some() => add(end..end, Change::Value, term),
        TermKind::Variable => add(start..end, Change::Name, term),
        TermKind::Omitted => add(end..end, Change::Omitted, term),
        TermKind::Chain | TermKind::Merge => {
            let mut parts = term.roll.last_terms_in(term.inner()).peekable();
            while let Some(part) = parts.next() {
                let own = part.range();
                // The two steps of `!` have one place.
                if let Some(before) = parts.peek().filter(|it| it.range().end <= own.start) {
                    add(before.range().end..own.start, Change::Spaces, part);
                }
                // `(2d20k1)+5`, as macros write it, reads better without the brackets.
                if let Some(dice) = lone_dice(part) {
                    add(own.start..dice.range().start, Change::Remove, part);
                    add(dice.range().end..own.end, Change::Remove, part);
                }
            }
        }
        _ => {}
    }
}

/// The dice in a group that holds nothing else.
fn lone_dice(group: Term<'_>) -> Option<Term<'_>> {
    let inside = (group.kind() == TermKind::Group).then(|| group.terms().next())??;
    (inside.kind() == TermKind::Dice && inside.dice_count() > 0).then_some(inside)
}
