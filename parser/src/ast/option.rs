//! What a step does to the dice or the number before it.

use super::{Comparison, Expr, Method, Operator, Relation, Validator};
use crate::die::Color;
use crate::note::Note;
use crate::number::Number;

#[derive(Debug, Clone)]
pub enum Action {
    Operation(Operator, Expr),
    Keep(Keep),
    Sort(End),
    Reroll(Box<Reroll>),
    /// `t`.
    RollTies,
    /// `y`.
    Spread,
    /// `u`.
    Unique,
    Filter(Validator),
    Count(Validator),
    /// `o`.
    Sets(Box<Sets>),
    /// `g`, or `gs` if `shown`.
    Group {
        target: Expr,
        shown: bool,
    },
    Paint(Vec<(usize, Color)>),
    /// `m`, or `b` if `keep_earlier`.
    Merge {
        keep_earlier: bool,
    },
    Transform(Box<Cases>),
    /// `S`, or `S^` if `first_only`.
    Switch {
        cases: Box<Cases>,
        first_only: bool,
    },
    If(Box<If>),
    /// `min2` and `max5`: no die lies beyond the number at that end.
    Clamp(End, Number),
    /// Each die loses its units, which makes Avrae's `d%` of a die from 0 to 99.
    Tens,
    Select(Box<Select>),
    /// Sets a penalty die aside for each that fits among the first `starting` dice.
    Implode {
        when: Validator,
        starting: usize,
    },
    /// The dice that were set aside join the pool, each worth minus its face.
    SubtractPenalties,
    Score(Box<Score>),
    /// Notes how many dice fit, if any do, and changes nothing.
    Mark(fn(usize) -> Note, Validator),
    /// Notes whether the total fits, and changes nothing.
    Verdict(Relation, Expr),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum End {
    Highest,
    Lowest,
}

/// Sorts with `end` first, and keeps the first dice.
#[derive(Debug, Clone)]
pub struct Keep {
    pub end: End,
    pub count: Expr,
    pub kind: KeepKind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KeepKind {
    /// `k`: `count` dice stay.
    Plain,
    /// `K`: each die explodes, and then `count` dice stay.
    Exploding,
    /// `dl` and `dh`: all but `count` dice stay.
    AllBut,
    /// Dice Maiden's `d`: all but `count` dice stay, and at least one of several.
    AllButSparingOne,
    /// `km`: `count` dice stay, once the larger half of the others has gone from `end`.
    Middle,
}

/// `e`, `a`, `r` and `R`.
#[derive(Debug, Clone)]
pub struct Reroll {
    pub mode: RerollMode,
    /// The most times that one die is rolled again.
    pub limit: Option<Expr>,
    /// `None` means each die's own top face, or its lowest for [`RerollMode::Replace`].
    pub when: Option<Validator>,
    /// A reroll that each added face goes through before it is tested.
    pub on_added: Option<Box<Reroll>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum RerollMode {
    Add,
    Replace,
    /// Adds, and each added face counts one less once it has been tested.
    Penetrate,
}

/// Acts on the dice that fit `when` or are among the `ranks`, which can change as dice are added.
#[derive(Debug, Clone)]
pub struct Select {
    pub effect: Effect,
    pub when: Validator,
    /// How many of the highest or lowest dice are selected.
    pub ranks: Vec<(End, usize)>,
}

/// What a [`Select`] does to its dice. New dice go to the end of the pool.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Keep,
    Drop,
    RerollOnce,
    /// Adds one new die, if any die is selected.
    AddOne,
    /// Adds a new die for each selected die.
    ExplodeOnce,
    /// Adds a new die for each selected die, and goes on with the new dice.
    Explode,
}

/// A count of successes, by each die's value.
#[derive(Debug, Clone)]
pub struct Score {
    pub success: Comparison,
    /// The dice that score 2 instead of 1.
    pub double: Option<Comparison>,
    /// The dice that take 1 off the score.
    pub failure: Option<Comparison>,
    /// Whether a die can be a success and a failure at once.
    pub may_be_both: bool,
}

#[derive(Debug, Clone)]
pub struct Sets {
    pub min_size: Expr,
    pub when: Option<Validator>,
}

#[derive(Debug, Clone)]
pub struct Cases {
    pub cases: Vec<(Validator, Expr)>,
    pub default: Option<Expr>,
}

#[derive(Debug, Clone)]
pub struct If {
    /// The method that is written before the bracket, and applies to the whole validator.
    pub method: Method,
    pub when: Validator,
    pub then: Expr,
    pub otherwise: Option<Expr>,
}

impl Action {
    /// Whether the action only reorders, drops, rerolls or paints the dice that it follows.
    pub fn changes_pool(&self) -> bool {
        matches!(
            self,
            Self::Keep(_)
                | Self::Sort(_)
                | Self::Reroll(_)
                | Self::RollTies
                | Self::Spread
                | Self::Unique
                | Self::Paint(_)
                | Self::Clamp(..)
                | Self::Tens
                | Self::Select(_)
                | Self::Implode { .. }
                | Self::SubtractPenalties
                | Self::Mark(..)
        )
    }

    /// Whether the working shows the action after its dice, and not as a part of them.
    pub fn stands_apart(&self) -> bool {
        matches!(
            self,
            Self::Operation(..)
                | Self::If(_)
                | Self::Switch { .. }
                | Self::Transform(_)
                | Self::Merge { .. }
                | Self::Verdict(..)
        )
    }

    /// Whether this is `i:` or `S`, which can take the whole expression to their left.
    pub fn tests_total(&self) -> bool {
        match self {
            Self::If(test) => {
                test.method == Method::Total
                    || test.when.0.iter().all(|clause| clause.method == Method::Total)
            }
            other => matches!(other, Self::Switch { .. }),
        }
    }

    pub fn has_text(&self) -> bool {
        match self {
            Self::Operation(_, operand) => operand.has_text(),
            Self::If(test) => test.then.has_text() || test.otherwise.iter().any(Expr::has_text),
            Self::Switch { cases, .. } => cases
                .cases
                .iter()
                .map(|(_, branch)| branch)
                .chain(&cases.default)
                .any(Expr::has_text),
            _ => false,
        }
    }
}

impl KeepKind {
    /// How many of the sorted dice go first, and how many then stay, which may be more than are left.
    #[inline]
    pub fn split(self, count: usize, available: usize) -> (usize, usize) {
        let others = available.saturating_sub(count);
        match self {
            Self::Plain | Self::Exploding => (0, count),
            Self::AllBut => (0, others),
            Self::AllButSparingOne => (0, others.max((available > 1).into())),
            Self::Middle => (others.div_ceil(2), count),
        }
    }
}

impl End {
    pub fn opposite(self) -> Self {
        if self == Self::Highest { Self::Lowest } else { Self::Highest }
    }

    /// Whether `number` lies past `bound` at this end.
    pub fn is_beyond(self, number: Number, bound: Number) -> bool {
        if self == Self::Highest { number > bound } else { number < bound }
    }
}

impl Score {
    pub fn of(success: Comparison) -> Self {
        Self { success, double: None, failure: None, may_be_both: true }
    }

    /// What a die of this value gains, and what it loses.
    pub fn points(&self, value: Number) -> (usize, usize) {
        let fits = |test: Option<Comparison>| test.is_some_and(|test| test.accepts(value));
        let gained = if fits(self.double) { 2 } else { self.success.accepts(value).into() };
        (gained, (fits(self.failure) && (self.may_be_both || gained == 0)).into())
    }
}
