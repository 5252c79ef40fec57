//! How the two sides of a question are compared.

use std::cmp::Ordering;

#[derive(Clone, Copy)]
pub enum Link {
    Versus,
    Is(Relation),
}

#[derive(Clone, Copy)]
pub enum Relation {
    AtLeast,
    AtMost,
    Above,
    Below,
    Equal,
    Unequal,
}

impl Link {
    /// From a [`diceparser::Question::link`].
    pub fn named(sign: &str) -> Self {
        use Relation::{Above, AtLeast, AtMost, Below, Equal, Unequal};
        let mut relations = [AtLeast, AtMost, Above, Below, Equal, Unequal].into_iter();
        relations.find(|relation| relation.sign() == sign).map_or(Self::Versus, Self::Is)
    }
}

impl Relation {
    pub fn holds(self, order: Ordering) -> bool {
        match self {
            Self::AtLeast => order.is_ge(),
            Self::AtMost => order.is_le(),
            Self::Above => order.is_gt(),
            Self::Below => order.is_lt(),
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
        }
    }

    pub fn sign(self) -> &'static str {
        match self {
            Self::AtLeast => ">=",
            Self::AtMost => "<=",
            Self::Above => ">",
            Self::Below => "<",
            Self::Equal => "=",
            Self::Unequal => "!=",
        }
    }
}
