//! What an expression evaluates to: a number or a pool, a text, or both.

use std::rc::Rc;

use smallvec::{SmallVec, smallvec};

use super::RollError;
use super::pools::PoolId;
use crate::ast::Template;
use crate::error::Result;
use crate::number::Number;
use crate::roll::Styled;
pub(super) use crate::term::Amount;

#[derive(Clone, Default)]
pub struct Value<'c> {
    /// A bare text has no amount.
    pub amount: Option<Amount>,
    pub text: Option<Text<'c>>,
    /// The pools that went into the value, which the tag `@n` shows.
    pub source_pools: SmallVec<[PoolId; 4]>,
}

#[derive(Clone)]
pub struct Text<'c> {
    pub role: TextRole,
    /// Each pick or branch is one piece. Pieces print with commas between them, and `$n[0]` is the
    /// first.
    pub pieces: Vec<TextPiece<'c>>,
}

/// What becomes of a text when its value is worked on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TextRole {
    /// The text stands alone, and arithmetic on it is an error.
    Plain,
    /// The text is picks from a list, which arithmetic leaves as they are.
    Words,
    /// The text comes from `i` or `S`, and stays on the number through arithmetic.
    Label,
    /// The text only shows the amount, as that of `o` does, and goes when the amount changes.
    View,
}

#[derive(Clone)]
pub enum TextPiece<'c> {
    Written {
        template: &'c Template,
        /// The index of the instruction that wrote the piece. A `$n` that names this instruction
        /// means its number, not its text.
        owner: usize,
        /// No comma comes before this piece, as in a list written with `Ln`.
        glued: bool,
    },
    Made(Rc<Styled>),
}

impl<'c> Value<'c> {
    pub fn number(number: Number) -> Self {
        Self { amount: Some(Amount::Number(number)), ..Self::default() }
    }

    pub fn of_pool(pool: PoolId) -> Self {
        Self { amount: Some(Amount::Pool(pool)), text: None, source_pools: smallvec![pool] }
    }

    pub fn text(text: Text<'c>) -> Self {
        Self { text: Some(text), ..Self::default() }
    }

    pub fn with_amount(self, amount: Amount) -> Self {
        Self { amount: Some(amount), ..self }
    }

    pub fn with_text(self, text: Text<'c>) -> Self {
        Self { text: Some(text), ..self }
    }

    pub fn pool(&self) -> Option<PoolId> {
        match self.amount {
            Some(Amount::Pool(pool)) => Some(pool),
            _ => None,
        }
    }

    /// The value's pool, for an option that makes no sense on a number.
    pub fn dice(&self) -> Result<PoolId> {
        Ok(self.pool().ok_or(RollError::OptionOnNumber)?)
    }

    /// The value's size in items of the work budget, not counting its dice.
    pub fn weight(&self) -> usize {
        self.source_pools.len() + self.text.as_ref().map_or(0, |text| text.pieces.len())
    }
}

impl<'c> Text<'c> {
    pub fn new(role: TextRole, pieces: Vec<TextPiece<'c>>) -> Self {
        Self { role, pieces }
    }

    pub fn made(role: TextRole, text: Styled) -> Self {
        Self::new(role, vec![TextPiece::Made(Rc::new(text))])
    }

    pub fn has_tag(&self) -> bool {
        self.pieces
            .iter()
            .any(|piece| matches!(piece, TextPiece::Written { template, .. } if template.has_tag()))
    }

    /// Adds `next` to the text so far, if there is one.
    pub fn join(so_far: &mut Option<Self>, next: Self) {
        match so_far {
            Some(text) => text.pieces.extend(next.pieces),
            None => *so_far = Some(next),
        }
    }
}
