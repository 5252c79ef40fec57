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

impl<'r> Edit<'r> {
    pub fn new(at: Range<usize>, change: Change, term: Term<'r>) -> Self {
        Self { at, change, term }
    }

    #[inline]
    pub fn is_same(&self, other: &Self) -> bool {
        self.change == other.change && self.order() == other.order()
    }

    /// Of two terms that end together, the inner one comes first.
    #[inline]
    fn order(&self) -> (usize, Change, Reverse<usize>) {
        (self.at.start, self.change, Reverse(self.term.range().start))
    }
}

/// Those of all terms in `instructions`, from left to right.
#[inline]
pub fn collect<'r>(instructions: &[Term<'r>], edits: &mut Edits<'r>) {
    for instruction in instructions {
        for index in instruction.inner().start..instruction.index + 1 {
            of_term(Term { index, ..*instruction }, edits);
        }
        unbracket(*instruction, edits);
    }
    if !edits.is_sorted_by(|a, b| (a.at.start, a.change) < (b.at.start, b.change)) {
        edits.sort_by_key(Edit::order);
    }
}

#[inline(always)]
fn of_term<'r>(term: Term<'r>, edits: &mut Edits<'r>) {
    let Range { start, end } = term.range();
    match term.kind() {
        _ if term.dice_count() > 0 => edits.push(Edit::new(end..end, Change::Dice, term)),
        TermKind::Chain | TermKind::Merge => between_parts(term, edits),
        TermKind::Earlier if term.value().is_some() => {
            edits.push(Edit::new(end..end, Change::Value, term));
        }
        TermKind::Variable => edits.push(Edit::new(start..end, Change::Name, term)),
        TermKind::Labelled => before_label(term, edits),
        TermKind::Omitted => edits.push(Edit::new(end..end, Change::Omitted, term)),
        _ => {}
    }
}

#[inline]
fn between_parts<'r>(chain: Term<'r>, edits: &mut Edits<'r>) {
    let mut next_start = 0;
    for part in chain.roll.last_terms_in(chain.inner()) {
        let own = part.range();
        // The last part has no next, and the two steps of `!` have one place.
        if own.end <= next_start {
            edits.push(Edit::new(own.end..next_start, Change::Spaces, part));
        }
        next_start = own.start;
        unbracket(part, edits);
    }
}

#[cold]
fn before_label<'r>(labelled: Term<'r>, edits: &mut Edits<'r>) {
    let (end, label) = labelled.label_range().map_or((0, 0), |(end, label)| (end, label.start));
    edits.push(Edit::new(end..label, Change::Spaces, labelled));
}

/// `(2d20k1)+5`, as macros write it, reads better without the brackets.
#[inline(always)]
fn unbracket<'r>(term: Term<'r>, edits: &mut Edits<'r>) {
    if term.node().kind == TermKind::Group
        && let Some(dice) = term.terms().next()
        && dice.kind() == TermKind::Dice
        && dice.dice_count() > 0
    {
        edits.push(Edit::new(term.range().start..dice.range().start, Change::Remove, term));
        edits.push(Edit::new(dice.range().end..term.range().end, Change::Remove, term));
    }
}
