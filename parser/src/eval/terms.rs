//! Builds a roll's result tree while it is rolled.

use std::collections::{BTreeMap, BTreeSet};

use super::pools::Pools;
use super::value::{TextPiece, TextRole, Value};
use crate::ast::{Action, Expr, Step};
use crate::die::{Die, Origin};
use crate::note::Note;
use crate::place::Place;
use crate::record::Draw;
use crate::system::SystemRoll;
use crate::term::{Amount, Node, PoolId, PoolSnapshot, Term, TermKind, Tree};

/// A term keeps this many dice, however many those before it have.
const FEW_DICE: usize = 5;

/// Builds the result tree. This costs no work budget, as [`Term::MOST`] bounds it.
#[derive(Default)]
pub struct TreeBuilder {
    tree: Tree,
    /// The builder takes more nodes while it has fewer than this.
    room: usize,
    /// The pools whose kept dice `m` took.
    drained: Vec<PoolId>,
}

/// Where the nodes of a term that is being worked out start.
#[derive(Clone, Copy, Default)]
pub struct FirstNode(u32);

impl TreeBuilder {
    /// Makes a builder that keeps terms. The default one keeps none, which is quicker for odds.
    pub fn recording() -> Self {
        Self { room: Term::MOST, ..Self::default() }
    }

    pub fn start(&self) -> FirstNode {
        FirstNode(self.tree.nodes.len() as u32)
    }

    fn has_room(&self) -> bool {
        self.tree.nodes.len() < self.room
    }

    /// Adds a term that holds all nodes since `start`.
    #[inline]
    pub fn add(&mut self, start: FirstNode, kind: TermKind, place: Place, amount: Option<Amount>) {
        if self.has_room() {
            self.tree.nodes.push(node(start, kind, place, amount));
        }
    }

    #[inline(always)]
    pub fn add_expr(&mut self, start: FirstNode, expr: &Expr, value: &Value<'_>, pools: &Pools) {
        // A chain of `4d6` and `k3` has become one term.
        let is_whole = |node: &Node| {
            matches!(expr, Expr::Chain(_)) && node.first == start.0 && node.place == expr.place()
        };
        if !self.has_room() || self.tree.nodes.last().is_some_and(is_whole) {
            return;
        }
        let (kind, shows, function) = match expr {
            Expr::Subject => return,
            Expr::Number(..) => (TermKind::Number, None, None),
            Expr::Text(_) => (TermKind::Text, None, None),
            Expr::Dice(_) | Expr::List(_) => (TermKind::Dice, value.pool(), None),
            Expr::Nearest(_) => (TermKind::Earlier, value.pool(), None),
            Expr::Result(..) => (TermKind::Earlier, None, None),
            Expr::Values(..) => (TermKind::Pool, None, None),
            Expr::Joined(..) => (TermKind::Pool, value.pool(), None),
            Expr::Labelled(..) => {
                // The working looks for labels only in a tree that has this.
                self.tree.extras.get_or_insert_default();
                (TermKind::Labelled, None, None)
            }
            Expr::Call(function, ..) => (TermKind::Function, None, Some(*function)),
            Expr::Repeat(_) => (TermKind::Repeat, None, None),
            Expr::System(_) => (TermKind::System, value.source_pools.first().copied(), None),
            Expr::Negate(..) => (TermKind::Negation, None, None),
            Expr::Group(..) => (TermKind::Group, None, None),
            Expr::Chain(..) => (TermKind::Chain, None, None),
        };
        let amount = match (expr, value.pool()) {
            // What it stood for, whatever a branch goes on to make of the copy.
            (Expr::Result(..), Some(copy)) => Die::total(&pools[copy]).ok().map(Amount::Number),
            _ => value.amount,
        };
        let plain = node(start, kind, expr.place(), amount);
        self.tree.nodes.push(Node { shows, function, ..plain });
    }

    /// The index of the term that `step` will extend, as `k3` extends `4d6`. `chain` is where the
    /// step's chain starts, and `subject` the pool that the step is applied to.
    #[inline]
    pub fn extended_by(
        &self,
        step: &Step,
        chain: FirstNode,
        subject: Option<PoolId>,
    ) -> Option<usize> {
        let (last, subject) = (self.tree.nodes[chain.0 as usize..].last()?, subject?);
        let takes_options = matches!(
            last.kind,
            TermKind::Dice | TermKind::Earlier | TermKind::Pool | TermKind::Option
        );
        let is_same_pool = last.shows.is_none_or(|own| own == subject);
        (takes_options && is_same_pool && !step.action.stands_apart())
            .then(|| self.tree.nodes.len() - 1)
    }

    #[inline]
    pub fn add_step(
        &mut self,
        start: FirstNode,
        extended: Option<usize>,
        step: &Step,
        subject: Option<PoolId>,
        value: &Value<'_>,
    ) {
        if !self.has_room() {
            return;
        }
        let nodes = &mut self.tree.nodes;
        match (&step.action, extended) {
            (Action::Operation(operator, _), _) => {
                nodes.last_mut().into_iter().for_each(|operand| operand.operator = Some(*operator));
            }
            (_, Some(index)) => {
                let term = &mut nodes[index];
                term.place = term.place.through(step.place);
                (term.amount, term.shows) = (value.amount, subject);
                if index + 1 < nodes.len() {
                    self.take_in_later(index);
                }
            }
            (_, None) => {
                let option = node(start, TermKind::Option, step.place, value.amount);
                nodes.push(Node { shows: value.pool().or(subject), ..option });
            }
        }
    }

    /// Moves a term behind the terms of its options' bounds, so that they become its inner terms.
    #[cold]
    fn take_in_later(&mut self, index: usize) {
        let moved = &mut self.tree.nodes[index..];
        moved[1..].iter_mut().for_each(|node| node.first -= 1);
        moved.rotate_left(1);
        if let Some(extras) = &mut self.tree.extras {
            let later = extras.views.split_off(&index);
            extras.views.extend(later.into_iter().map(|(node, view)| (node - 1, view)));
            let later = extras.notes.split_off(&index);
            extras.notes.extend(later.into_iter().map(|(node, notes)| (node - 1, notes)));
        }
    }

    /// Forgets a branch that is a plain number or text, of which there may be one for each die.
    pub fn forget_plain_branch(&mut self, branch: &Expr) {
        if matches!(branch, Expr::Number(..) | Expr::Text(_)) && self.has_room() {
            self.tree.nodes.pop();
        }
    }

    pub fn drain(&mut self, pool: PoolId) {
        if self.has_room() {
            self.drained.push(pool);
        }
    }

    /// Records the text of the instruction that was just added.
    #[inline]
    pub fn end_instruction(&mut self, value: &Value<'_>) {
        let Some(text) = value.text.as_ref().filter(|_| self.has_room()) else { return };
        let index = self.tree.nodes.len() - 1;
        match (text.role, &text.pieces[..]) {
            (TextRole::View, [TextPiece::Made(view)]) => {
                self.tree
                    .extras
                    .get_or_insert_default()
                    .views
                    .insert(index, view.as_str().to_owned());
            }
            _ => self.tree.nodes[index].has_text = true,
        }
    }

    /// Attaches a game system's roll to the term that is added next.
    pub fn keep_system_roll(&mut self, roll: SystemRoll) {
        if self.has_room() {
            let index = self.tree.nodes.len();
            self.tree.extras.get_or_insert_default().system_rolls.insert(index, roll);
        }
    }

    pub fn note(&mut self, note: Note) {
        self.tree.extras.get_or_insert_default().new_notes.push(note);
    }

    /// Gives the notes so far to the instruction that was just added, if it has a node.
    #[inline]
    pub fn attach_notes(&mut self, is_run: bool) {
        if self.tree.extras.is_some() {
            self.move_notes(is_run);
        }
    }

    #[cold]
    fn move_notes(&mut self, is_run: bool) {
        let last = self.tree.nodes.len().checked_sub(1).filter(|_| self.has_room() || !is_run);
        let extras = self.tree.extras.get_or_insert_default();
        let notes = std::mem::take(&mut extras.new_notes);
        extras.notes.extend(last.filter(|_| !notes.is_empty()).map(|index| (index, notes)));
    }

    /// If a top-level instruction has filled the tree, replaces its nodes with one bare node.
    #[inline]
    pub fn omit_if_full(&mut self, start: FirstNode, place: Place, value: &Value<'_>) {
        if self.has_room() || self.tree.nodes.is_empty() {
            return;
        }
        self.tree.nodes.truncate(start.0 as usize);
        let extras = self.tree.extras.get_or_insert_default();
        extras.views.split_off(&(start.0 as usize));
        extras.notes.split_off(&(start.0 as usize));
        extras.system_rolls.split_off(&(start.0 as usize));
        let omitted = node(start, TermKind::Omitted, place, value.amount);
        self.tree.nodes.push(Node { has_text: value.text.is_some(), ..omitted });
    }

    /// Returns the finished tree, and the dice for the details.
    #[inline(always)]
    pub fn finish(mut self, mut pools: Pools) -> (Tree, Vec<Die>) {
        let Some(only) = pools.take_only() else {
            self.tree.extras.get_or_insert_default().pools = self.keep_pools(&pools);
            return (self.tree, pools.into_details());
        };
        let showing = self.tree.nodes.iter_mut().filter(|node| node.shows.is_some());
        showing.skip(1).for_each(|node| node.shows = None);
        (self.tree, only)
    }

    /// Copies what the nodes need of each pool, which the first node that has it shows.
    #[inline(never)]
    fn keep_pools(&mut self, pools: &Pools) -> BTreeMap<PoolId, PoolSnapshot> {
        let (mut kept, mut shown, mut room) = (BTreeMap::new(), BTreeSet::new(), Draw::MOST);
        let drained = BTreeSet::from_iter(self.drained.drain(..));
        let counted = |pool: PoolId| PoolSnapshot {
            dice: Vec::new(),
            count: pools[pool].len(),
            total: Die::total(&pools[pool]).ok().filter(|_| !drained.contains(&pool)),
        };
        for node in &mut self.tree.nodes {
            if let Some(Amount::Pool(pool)) = node.amount {
                kept.entry(pool).or_insert_with(|| counted(pool));
            }
            let kind = node.kind;
            let is_news = |pool: PoolId| match &pools[pool][..] {
                // A number that an option treats as a die.
                [die] if die.origin == Origin::Given => false,
                dice => kind != TermKind::Option || !dice.iter().all(Die::is_untouched_copy),
            };
            node.shows = node.shows.filter(|&pool| !shown.contains(&pool) && is_news(pool));
            shown.extend(node.shows);
            if let Some(pool) = node.shows {
                let most = room.clamp(FEW_DICE, Term::MOST_DICE);
                let dice = &pools[pool][..pools[pool].len().min(most)];
                room = room.saturating_sub(dice.len());
                kept.entry(pool).or_insert_with(|| counted(pool)).dice = dice.to_vec();
            }
        }
        kept
    }
}

fn node(FirstNode(first): FirstNode, kind: TermKind, place: Place, amount: Option<Amount>) -> Node {
    let (shows, operator, function) = (None, None, None);
    Node { kind, place, first, amount, shows, operator, function, has_text: false }
}
