//! What an expression gives: some of a number, a pool and a text.

use std::rc::Rc;

use smallvec::{SmallVec, smallvec};

use super::pools::PoolId;
use crate::ast::Template;
use crate::error::{Error, Result};
use crate::number::Number;
use crate::roll::Styled;
pub(super) use crate::term::Amount;

#[derive(Clone, Default)]
pub struct Value<'c> {
    /// `None` for a bare text.
    pub amount: Option<Amount>,
    pub text: Option<Text<'c>>,
    /// The pools that went into it, which `@n` shows.
    pub trail: SmallVec<[PoolId; 4]>,
}

#[derive(Clone)]
pub struct Text<'c> {
    pub role: Role,
    /// One per pick or branch, with commas between them; `$n[0]` is the first.
    pub pieces: Vec<Piece<'c>>,
}

/// What becomes of a text when its value is worked on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It stands alone, and arithmetic on it is an error.
    Plain,
    /// Picks from a list, which arithmetic leaves as they are.
    Words,
    /// From `i` or `S`. It stays on the number.
    Label,
    /// It only shows the amount, as for `o`, and goes when that changes.
    View,
}

#[derive(Clone)]
pub enum Piece<'c> {
    Written {
        template: &'c Template,
        /// The index of the instruction that wrote it, for which `$n` means the number.
        owner: usize,
        /// No comma comes before it, as for `Ln`.
        glued: bool,
    },
    Made(Rc<Styled>),
}

impl<'c> Value<'c> {
    pub fn number(number: Number) -> Self {
        Self { amount: Some(Amount::Number(number)), ..Self::default() }
    }

    pub fn of_pool(pool: PoolId) -> Self {
        Self { amount: Some(Amount::Pool(pool)), text: None, trail: smallvec![pool] }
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

    /// Its pool, for an option that makes no sense on a number.
    pub fn dice(&self) -> Result<PoolId> {
        self.pool().ok_or_else(|| {
            Error::new("this option needs dice, and follows a number")
                .with_hint("put it right after the dice (4d6k3+2), or make a pool: [1d6,1d8]k1")
        })
    }

    /// Its size in the work budget's items, without its dice.
    pub fn weight(&self) -> usize {
        self.trail.len() + self.text.as_ref().map_or(0, |text| text.pieces.len())
    }
}

impl<'c> Text<'c> {
    pub fn new(role: Role, pieces: Vec<Piece<'c>>) -> Self {
        Self { role, pieces }
    }

    pub fn made(role: Role, text: Styled) -> Self {
        Self::new(role, vec![Piece::Made(Rc::new(text))])
    }

    pub fn has_tag(&self) -> bool {
        self.pieces
            .iter()
            .any(|piece| matches!(piece, Piece::Written { template, .. } if template.has_tag()))
    }

    /// Adds `next` to the text so far, if there is one.
    pub fn join(so_far: &mut Option<Self>, next: Self) {
        match so_far {
            Some(text) => text.pieces.extend(next.pieces),
            None => *so_far = Some(next),
        }
    }
}
