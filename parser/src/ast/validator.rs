//! The tests that choose dice, or judge a total.

use super::Expr;
use crate::number::Number;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Comparison(pub Relation, pub Number);

/// Clauses, joined left to right.
#[derive(Debug, Clone)]
pub struct Validator(pub Vec<Clause<Expr>>);

/// `Bound` is an [`Expr`] as written, and a [`Number`] once worked out.
#[derive(Debug, Clone)]
pub struct Clause<Bound> {
    /// How the clause joins those before it. The first clause has `Or`.
    pub join: Join,
    pub method: Method,
    pub modulus: Option<Bound>,
    pub condition: Condition<Bound>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Join {
    And,
    Or,
    Xor,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Face,
    Value,
    All,
    Any,
    Total,
}

#[derive(Debug, Clone)]
pub enum Condition<Bound> {
    Compare(Relation, Bound),
    Between(Bound, Bound),
}

/// How two numbers are compared.
#[expect(missing_docs, reason = "Each variant's name describes it.")]
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Relation {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Relation {
    /// The sign that is typed for the relation, such as `>=`.
    pub fn sign(self) -> &'static str {
        match self {
            Self::AtLeast => ">=",
            Self::AtMost => "<=",
            Self::NotEqual => "!=",
            Self::Equal => "=",
            Self::Greater => ">",
            Self::Less => "<",
        }
    }

    /// The relation that holds exactly where this one does not.
    pub fn opposite(self) -> Self {
        match self {
            Self::Equal => Self::NotEqual,
            Self::NotEqual => Self::Equal,
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Greater => Self::AtMost,
            Self::AtLeast => Self::Less,
        }
    }

    /// Whether `left` stands in this relation to `right`.
    #[inline]
    pub fn holds(self, left: Number, right: Number) -> bool {
        match self {
            Self::Equal => left == right,
            Self::NotEqual => left != right,
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Greater => left > right,
            Self::AtLeast => left >= right,
        }
    }
}

impl Comparison {
    pub fn accepts(self, number: Number) -> bool {
        self.0.holds(number, self.1)
    }
}

impl Method {
    pub fn is_whole_pool(self) -> bool {
        matches!(self, Self::All | Self::Any | Self::Total)
    }
}
