//! The result tree: each part of a command, with what it came to.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use smallvec::SmallVec;

use crate::ast::{Function, Operator};
use crate::die::Die;
use crate::note::Note;
use crate::number::Number;
use crate::place::Place;
use crate::roll::Roll;
use crate::system::SystemRoll;

/// What a [`Term`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum TermKind {
    /// A number, such as `5`.
    Number,
    /// A variable, such as `${name}`.
    Variable,
    /// A text, such as `"hit"`.
    Text,
    /// Dice or a list, such as `4d6k3` or `1L[a,b]`, with the options that directly follow. The
    /// inner terms are what was worked out for the dice, such as the `(1d4)` of `(1d4)d6`.
    Dice,
    /// An earlier result, `$1` or `@`, with the options that directly follow.
    Earlier,
    /// A pool of values, such as `[1d6,1d8]`, with the options that directly follow.
    Pool,
    /// A chain such as `2d6+3`. Each inner term applies to what came before it, by its
    /// [`operator`](Term::operator) or as an [`Option`](Self::Option).
    Chain,
    /// An option that has branches, merges, or follows something other than dice. The inner terms
    /// are the branches that were taken, except plain numbers and texts.
    Option,
    /// A negation, such as `-1d4`.
    Negation,
    /// A part in parentheses, such as `(1d6+2)`.
    Group,
    /// A function, such as `max(1d6,3)`.
    Function,
    /// A `repeat(…)`. The inner terms are the count, and then the runs.
    Repeat,
    /// One run of a `repeat`. The inner terms are the run's instructions.
    Run,
    /// An instruction with `m`. The inner terms start with the earlier instructions that it merged.
    Merge,
    /// An instruction whose parts were not kept, as the roll would have more than [`Term::MOST`].
    Omitted,
    /// A part with a [`label`](Term::label), such as `2d6[fire]`. The one inner term is that part.
    Labelled,
    /// A [game system's roll](Term::system_roll), such as `coc 60 hard`, with all its dice.
    System,
}

/// A roll's terms, each after those that it holds. One flat list is quick to make and to drop.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Tree {
    pub nodes: SmallVec<[Node; 3]>,
    /// Most rolls have no extras, which saves them an allocation.
    pub extras: Option<Box<TreeExtras>>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct TreeExtras {
    /// The pools that terms refer to. A roll with one pool leaves this empty, and uses
    /// [`Roll::dice`].
    pub pools: BTreeMap<PoolId, PoolSnapshot>,
    /// The texts that `o` and `gs` wrote, by the index of their node.
    pub views: BTreeMap<usize, String>,
    /// The notes of each instruction, by the index of its node.
    pub notes: BTreeMap<usize, Vec<Note>>,
    /// The notes of the instruction that is being rolled, which has no node yet.
    pub new_notes: Vec<Note>,
    /// The game systems' rolls, by the index of their node.
    pub system_rolls: BTreeMap<usize, SystemRoll>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PoolId(pub u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Amount {
    Number(Number),
    Pool(PoolId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Node {
    pub kind: TermKind,
    pub place: Place,
    /// The index of the first node inside this one. The inner nodes end just before this node.
    pub first: u32,
    pub amount: Option<Amount>,
    /// The pool whose dice are shown with this node. No two nodes show the same pool.
    pub shows: Option<PoolId>,
    pub operator: Option<Operator>,
    pub function: Option<Function>,
    /// The node is an instruction that gave a text, other than the text of `o` or `gs`.
    pub has_text: bool,
}

/// A pool as the roll left it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct PoolSnapshot {
    /// The first dice of the pool, as a huge pool is not kept whole.
    pub dice: Vec<Die>,
    pub count: usize,
    pub total: Option<Number>,
}

/// A part of a roll, and the parts within it.
///
/// ```
/// use diceparser::{Command, Scripted};
///
/// let roll = Command::parse("2d6+3")?.roll(&mut Scripted::new([1, 4]))?;
/// let sum = roll.terms().next().unwrap();
/// let parts: Vec<_> = sum.terms().map(|term| (term.notation(), term.value())).collect();
/// assert_eq!(parts, [("2d6", Some(5.into())), ("3", Some(3.into()))]);
/// # Ok::<(), diceparser::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Term<'r> {
    pub(crate) roll: &'r Roll,
    pub(crate) index: usize,
}

impl Roll {
    /// One term for each instruction.
    pub fn terms(&self) -> impl ExactSizeIterator<Item = Term<'_>> {
        self.terms_in(0..self.tree.nodes.len())
    }

    /// The outermost terms among these nodes, from left to right.
    fn terms_in(&self, nodes: Range<usize>) -> impl ExactSizeIterator<Item = Term<'_>> {
        let outermost: SmallVec<[_; 4]> = self.last_terms_in(nodes).collect();
        outermost.into_iter().rev()
    }

    /// The outermost terms among these nodes from right to left, which needs no buffer.
    #[inline]
    pub(crate) fn last_terms_in(&self, mut nodes: Range<usize>) -> impl Iterator<Item = Term<'_>> {
        std::iter::from_fn(move || {
            let term = Term { roll: self, index: nodes.next_back()? };
            nodes.end = term.inner().start;
            Some(term)
        })
    }
}

impl<'r> Term<'r> {
    /// The most terms that a roll keeps.
    pub const MOST: usize = 10_000;
    /// The most dice that a term keeps.
    pub const MOST_DICE: usize = 1_000;

    /// What kind of part the term is.
    #[inline]
    pub fn kind(self) -> TermKind {
        let has_variables = !self.roll.source.variables().is_empty();
        if has_variables && self.name().is_some() { TermKind::Variable } else { self.node().kind }
    }

    /// The term's text in the command, after macros and variables.
    pub fn notation(self) -> &'r str {
        &self.roll.source.text[self.range()]
    }

    /// A variable's name.
    pub fn name(self) -> Option<&'r str> {
        let source = &self.roll.source;
        let may_be_number =
            matches!(self.node().kind, TermKind::Number | TermKind::Negation | TermKind::Group);
        let variable = source.variables_in(self.range()).first().filter(|_| may_be_number)?;
        (variable.at == self.range()).then_some(&variable.name)
    }

    /// In a [`Chain`](TermKind::Chain), what joins this term to those before it.
    pub fn operator(self) -> Option<Operator> {
        self.node().operator
    }

    /// The term's number, which for dice is the sum of those that the roll left kept. A text has no
    /// number, nor have dice that `m` took away.
    pub fn value(self) -> Option<Number> {
        match self.node().amount? {
            Amount::Number(number) => Some(number),
            Amount::Pool(pool) => match self.kept(pool) {
                Some(kept) => kept.total,
                None => Die::total(&self.roll.dice).ok(),
            },
        }
    }

    /// The term's own dice, as the roll left them. Only the first [`MOST_DICE`](Self::MOST_DICE)
    /// are kept, and only five once earlier terms have kept [`Draw::MOST`](crate::Draw::MOST).
    #[inline]
    pub fn dice(self) -> &'r [Die] {
        let dice = self.pool().0;
        &dice[..dice.len().min(Self::MOST_DICE)]
    }

    /// How many dice the term has, which may be more than [`dice`](Self::dice) returns.
    #[inline]
    pub fn dice_count(self) -> usize {
        self.pool().1
    }

    /// The terms within this one, in the order in which they were worked out.
    pub fn terms(self) -> impl ExactSizeIterator<Item = Self> {
        self.roll.terms_in(if self.name().is_some() { 0..0 } else { self.inner() })
    }

    /// The outcome, if the term is a game system's roll.
    pub fn system_roll(self) -> Option<&'r SystemRoll> {
        self.roll.tree.extras.as_ref()?.system_rolls.get(&self.index)
    }

    pub(crate) fn view(self) -> Option<&'r String> {
        self.roll.tree.extras.as_ref()?.views.get(&self.index)
    }

    #[inline]
    fn kept(self, pool: PoolId) -> Option<&'r PoolSnapshot> {
        self.roll.tree.extras.as_ref()?.pools.get(&pool)
    }

    #[inline]
    fn pool(self) -> (&'r [Die], usize) {
        match self.node().shows.map(|pool| self.kept(pool)) {
            None => (&[], 0),
            Some(Some(kept)) => (&kept.dice, kept.count),
            Some(None) => (&self.roll.dice, self.roll.dice.len()),
        }
    }

    #[inline]
    pub(crate) fn node(self) -> &'r Node {
        &self.roll.tree.nodes[self.index]
    }

    /// The indices of all nodes within this term.
    #[inline]
    pub(crate) fn inner(self) -> Range<usize> {
        self.node().first as usize..self.index
    }

    #[inline]
    pub(crate) fn range(self) -> Range<usize> {
        self.node().place.range_in(&self.roll.source.text)
    }
}

impl fmt::Debug for Term<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Term").field(&self.kind()).field(&self.notation()).finish()
    }
}
