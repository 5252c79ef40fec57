//! What the working adds to, or changes in, an instruction's text.

use std::cmp::Reverse;
use std::ops::Range;

use smallvec::SmallVec;

use crate::term::{Term, TermKind};

#[derive(Debug)]
pub struct Edit<'r> {
    /// The bytes of the command that the edit replaces. The range is empty for an insertion.
    pub at: Range<usize>,
    pub kind: EditKind,
    pub term: Term<'r>,
}

/// What an edit does. Edits at the same place apply in the order of these variants.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum EditKind {
    /// Adds the number that a `$n` stands for.
    Value,
    Dice,
    Omitted,
    /// Puts spaces around an operator, or before an option.
    Spaces,
    /// Writes a variable's name in place of its number.
    Name,
    Remove,
}

pub type Edits<'r> = SmallVec<[Edit<'r>; 4]>;

impl<'r> Edit<'r> {
    pub fn new(at: Range<usize>, kind: EditKind, term: Term<'r>) -> Self {
        Self { at, kind, term }
    }

    #[inline]
    pub fn is_same(&self, other: &Self) -> bool {
        self.kind == other.kind && self.order() == other.order()
    }

    /// Of two terms that end together, the inner one comes first.
    #[inline]
    fn order(&self) -> (usize, EditKind, Reverse<usize>) {
        (self.at.start, self.kind, Reverse(self.term.range().start))
    }
}

/// Collects the edits of all terms in `instructions`, from left to right.
#[inline]
pub fn collect<'r>(instructions: &[Term<'r>], edits: &mut Edits<'r>) {
    for instruction in instructions {
        for index in instruction.inner().start..instruction.index + 1 {
            of_term(Term { index, ..*instruction }, edits);
        }
        unbracket(*instruction, edits);
    }
    if !edits.is_sorted_by(|a, b| (a.at.start, a.kind) < (b.at.start, b.kind)) {
        edits.sort_by_key(Edit::order);
    }
}

#[inline(always)]
fn of_term<'r>(term: Term<'r>, edits: &mut Edits<'r>) {
    let Range { start, end } = term.range();
    match term.kind() {
        _ if term.dice_count() > 0 => edits.push(Edit::new(end..end, EditKind::Dice, term)),
        TermKind::Chain | TermKind::Merge => between_parts(term, edits),
        TermKind::Earlier if term.value().is_some() => {
            edits.push(Edit::new(end..end, EditKind::Value, term));
        }
        TermKind::Variable => edits.push(Edit::new(start..end, EditKind::Name, term)),
        TermKind::Labelled => before_label(term, edits),
        TermKind::Omitted => edits.push(Edit::new(end..end, EditKind::Omitted, term)),
        _ => {}
    }
}

#[inline]
fn between_parts<'r>(chain: Term<'r>, edits: &mut Edits<'r>) {
    let mut next_start = 0;
    for part in chain.roll.last_terms_in(chain.inner()) {
        let own = part.range();
        // The last part has no next part, and the two steps of `!` share one place, so neither gets
        // spaces.
        if own.end <= next_start {
            edits.push(Edit::new(own.end..next_start, EditKind::Spaces, part));
        }
        next_start = own.start;
        unbracket(part, edits);
    }
}

#[cold]
fn before_label<'r>(labelled: Term<'r>, edits: &mut Edits<'r>) {
    let (end, label) = labelled.label_range().map_or((0, 0), |(end, label)| (end, label.start));
    edits.push(Edit::new(end..label, EditKind::Spaces, labelled));
}

/// `(2d20k1)+5`, as macros write it, reads better without the brackets.
#[inline(always)]
fn unbracket<'r>(term: Term<'r>, edits: &mut Edits<'r>) {
    if term.node().kind == TermKind::Group
        && let Some(dice) = term.terms().next()
        && dice.kind() == TermKind::Dice
        && dice.dice_count() > 0
    {
        edits.push(Edit::new(term.range().start..dice.range().start, EditKind::Remove, term));
        edits.push(Edit::new(dice.range().end..term.range().end, EditKind::Remove, term));
    }
}
