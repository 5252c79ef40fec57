//! The formulas of a pack's steps.

use crate::ast::{End, Function, Operator, Relation};
use crate::die::Color;
use crate::number::Number;

/// Where a run keeps one number: an argument, a step, or a measure of a step's dice.
pub type Slot = usize;

#[derive(Debug, Clone)]
pub enum Formula {
    Number(Number),
    Slot(Slot),
    Operation(Operator, Box<[Formula; 2]>),
    Function(Function, Box<[Formula; 2]>),
    /// Counted from 1, and only the one that is picked is worked out. `if` is one too.
    Pick(Box<Formula>, Vec<Formula>),
    Dice(Box<Dice>),
}

#[derive(Debug, Clone)]
pub struct Dice {
    pub count: Formula,
    pub low: Formula,
    pub high: Formula,
    pub reroll: Option<(Relation, Formula)>,
    pub explode: Option<(Relation, Formula)>,
    pub keep: Option<(End, Formula)>,
    pub paint: Option<Color>,
}

impl Formula {
    pub fn whole(number: i64) -> Self {
        Self::Number(number.into())
    }

    pub fn with(self, operator: Operator, other: Self) -> Self {
        Self::Operation(operator, Box::new([self, other]))
    }

    /// 1 or 0.
    pub fn truth(self) -> Self {
        self.with(Operator::Compare(Relation::NotEqual), Self::whole(0))
    }

    /// `if self then … else …`.
    pub fn choose(self, then: Self, otherwise: Self) -> Self {
        let which = self.truth().with(Operator::Add, Self::whole(1));
        Self::Pick(Box::new(which), vec![otherwise, then])
    }

    /// Itself and all within it.
    pub fn visit(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        match self {
            Self::Number(_) | Self::Slot(_) => {}
            Self::Operation(_, both) | Self::Function(_, both) => {
                both.iter().for_each(|part| part.visit(visit));
            }
            Self::Pick(which, all) => {
                [&**which].into_iter().chain(all).for_each(|it| it.visit(visit))
            }
            Self::Dice(dice) => dice.parts().for_each(|part| part.visit(visit)),
        }
    }

    /// Each as often as it is read.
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

    /// Whether it rolls at most one pool, whose total is then its value.
    pub fn is_pool(&self) -> bool {
        match self {
            Self::Dice(_) => true,
            Self::Pick(which, all) => !which.has_dice() && all.iter().all(Self::is_pool),
            other => !other.has_dice(),
        }
    }
}

impl Dice {
    pub fn new(count: Formula, low: Formula, high: Formula) -> Self {
        Self { count, low, high, reroll: None, explode: None, keep: None, paint: None }
    }

    pub fn parts(&self) -> impl Iterator<Item = &Formula> {
        let tests = self.reroll.iter().chain(&self.explode).map(|(_, bound)| bound);
        let kept = self.keep.iter().map(|(_, count)| count);
        [&self.count, &self.low, &self.high].into_iter().chain(tests).chain(kept)
    }
}
