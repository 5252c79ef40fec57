//! The formulas of a pack's steps.

use crate::ast::{Function, Operator, Relation};
use crate::number::Number;
use crate::pool::Pool;

/// Where the interpreter keeps one number: an argument, a step, or a measure of a step's dice.
pub type Slot = usize;

#[derive(Debug, Clone)]
pub enum Formula {
    Number(Number),
    Slot(Slot),
    Operation(Operator, Box<[Formula; 2]>),
    Function(Function, Box<[Formula; 2]>),
    /// The first formula picks one of the others, counted from 1, and only that one is worked out.
    /// `if`, `and` and `or` compile to picks.
    Pick(Box<Formula>, Vec<Formula>),
    Dice(Box<Pool<Formula>>),
}

impl Formula {
    pub fn whole(number: i64) -> Self {
        Self::Number(number.into())
    }

    pub fn with(self, operator: Operator, other: Self) -> Self {
        Self::Operation(operator, Box::new([self, other]))
    }

    /// The formula that is 0 where this one is 0, and else 1.
    pub fn truth(self) -> Self {
        self.with(Operator::Compare(Relation::NotEqual), Self::whole(0))
    }

    /// The formula `if self then … else …`.
    pub fn choose(self, then: Self, otherwise: Self) -> Self {
        let which = self.truth().with(Operator::Add, Self::whole(1));
        Self::Pick(Box::new(which), vec![otherwise, then])
    }

    /// Visits this formula and every formula within it.
    pub fn visit(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        match self {
            Self::Number(_) | Self::Slot(_) => {}
            Self::Operation(_, both) | Self::Function(_, both) => {
                both.iter().for_each(|part| part.visit(visit));
            }
            Self::Pick(which, all) => {
                [&**which].into_iter().chain(all).for_each(|part| part.visit(visit))
            }
            Self::Dice(pool) => pool.numbers().for_each(|part| part.visit(visit)),
        }
    }

    /// The slots that the formula reads, each as often as it is read.
    pub fn slots(&self) -> Vec<Slot> {
        let mut slots = Vec::new();
        self.visit(&mut |part| {
            if let Self::Slot(slot) = part {
                slots.push(*slot);
            }
        });
        slots
    }

    /// Puts `formula` where `slot` is read, unless that is within dice, and says whether it did.
    pub fn replace(&mut self, slot: Slot, formula: &Self) -> bool {
        let parts: Vec<&mut Self> = match self {
            Self::Slot(own) if *own == slot => {
                *self = formula.clone();
                return true;
            }
            Self::Operation(_, both) | Self::Function(_, both) => both.iter_mut().collect(),
            Self::Pick(which, all) => all.iter_mut().chain([&mut **which]).collect(),
            _ => Vec::new(),
        };
        parts.into_iter().any(|part| part.replace(slot, formula))
    }

    pub fn has_dice(&self) -> bool {
        let mut found = false;
        self.visit(&mut |part| found |= matches!(part, Self::Dice(_)));
        found
    }

    /// Whether the formula rolls at most one pool, whose total is then its value.
    pub fn is_pool(&self) -> bool {
        match self {
            Self::Dice(_) => true,
            Self::Pick(which, all) => !which.has_dice() && all.iter().all(Self::is_pool),
            other => !other.has_dice(),
        }
    }
}
