//! The syntax tree: an immutable value that says what a command means.

mod option;
mod validator;

pub use option::{
    Action, Cases, Effect, End, If, Keep, KeepKind, Reroll, RerollMode, Score, Select, Sets,
};
use smallvec::SmallVec;
pub use validator::{Clause, Comparison, Condition, Join, Method, Relation, Validator};

use crate::number::Number;
use crate::place::Place;
use crate::syntax::SyntaxDoubt;
use crate::system::Invocation;

/// The instructions of a command, of which there is at least one.
pub type Instructions = SmallVec<[Expr; 1]>;

#[derive(Debug, Clone)]
pub struct Program {
    pub instructions: Instructions,
    pub comment: String,
    /// Why the reading stage must ask about the command. A replay asks nothing.
    pub doubt: Option<SyntaxDoubt>,
    /// The reading stage reads the comment from what was typed, and so ignores this one.
    pub has_typed_comment: bool,
}

#[derive(Debug, Clone)]
pub enum Expr {
    Number(Number, Place),
    Text(Box<Template>),
    /// `$n`, counted from 1.
    Result(usize, Place),
    /// `@`.
    Nearest(Place),
    /// What an `i` tested: the unwritten start of `{+1d6}`.
    Subject,
    Dice(Box<Dice>),
    List(Box<List>),
    /// `[a,b,c]`.
    Values(Box<[Expr]>, Place),
    /// `{4d6+3d8}`: one pool of all their dice.
    Joined(Box<[Expr]>, Place),
    /// `2d6[fire]`.
    Labelled(Box<Expr>, Place),
    Call(Function, Box<[Expr]>, Place),
    Repeat(Box<Repeat>),
    /// A game system's roll, which only starts an instruction.
    System(Box<Invocation>),
    Negate(Box<Expr>, Place),
    Group(Box<Expr>, Place),
    /// Operators and options, applied left to right. Precedence is already settled, and a long
    /// command is a long list rather than a deep tree.
    Chain(Box<Chain>),
}

#[derive(Debug, Clone)]
pub struct Chain {
    pub first: Expr,
    /// The steps that follow `first`, of which there is at least one.
    pub steps: SmallVec<[Step; 1]>,
    pub place: Place,
}

#[derive(Debug, Clone)]
pub struct Step {
    pub action: Action,
    pub place: Place,
}

/// What joins two numbers in arithmetic.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    /// Addition, `+`.
    Add,
    /// Subtraction, `-`.
    Subtract,
    /// Multiplication, `*`.
    Multiply,
    /// Exact division, `/`.
    Divide,
    /// Division that cuts toward zero, `|`.
    Quotient,
    /// A power, `**`.
    Power,
    /// Division that rounds down, `//`.
    FloorDivide,
    /// The remainder `%`, with the sign of the divisor.
    Modulo,
    /// The remainder `%`, with the sign of the dividend.
    Remainder,
    /// A comparison, which gives 1 or 0.
    Compare(Relation),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Function {
    Floor,
    Ceil,
    /// Halves go away from zero.
    Round,
    RoundHalfUp,
    /// Cuts toward zero.
    Truncate,
    Abs,
    Min,
    Max,
}

#[derive(Debug, Clone)]
pub struct Dice {
    pub count: Expr,
    pub low: Expr,
    pub high: Expr,
    pub unique: bool,
    pub place: Place,
}

#[derive(Debug, Clone)]
pub struct List {
    pub count: Expr,
    pub items: Vec<Item>,
    pub unique: bool,
    /// `Ln`.
    pub no_commas: bool,
    pub place: Place,
}

#[derive(Debug, Clone)]
pub struct Item {
    pub text: Template,
    pub number: Option<Number>,
    pub weight: i64,
}

#[derive(Debug, Clone)]
pub struct Repeat {
    pub instructions: Instructions,
    pub count: Expr,
    pub summed: bool,
    pub place: Place,
}

/// A text whose tags are filled in once all instructions have run.
#[derive(Debug, Clone)]
pub struct Template {
    pub parts: Vec<Part>,
    pub place: Place,
}

#[derive(Debug, Clone)]
pub enum Part {
    Words(String),
    /// `\n`.
    NewLine,
    /// `%1`.
    Numbers,
    /// `%2`.
    Details,
    /// `%3`.
    LastNumber,
    /// `$n`, `$n[pick]` and `$n{width}`.
    Result {
        instruction: usize,
        pick: Option<usize>,
        width: usize,
    },
    /// `@n`.
    Dice(usize),
}

impl Program {
    #[inline]
    pub fn new(instructions: Instructions, comment: String) -> Self {
        Self { instructions, comment, doubt: None, has_typed_comment: false }
    }
}

impl Expr {
    pub const ONE: Self = Self::implied(Number::ONE);

    /// A number that is not written, or whose place does not matter.
    pub const fn implied(number: Number) -> Self {
        Self::Number(number, Place::NOWHERE)
    }

    #[inline]
    pub fn place(&self) -> Place {
        match self {
            Self::Number(_, place)
            | Self::Result(_, place)
            | Self::Nearest(place)
            | Self::Values(_, place)
            | Self::Joined(_, place)
            | Self::Labelled(_, place)
            | Self::Call(_, _, place)
            | Self::Negate(_, place)
            | Self::Group(_, place) => *place,
            Self::Text(template) => template.place,
            Self::Dice(dice) => dice.place,
            Self::List(list) => list.place,
            Self::Repeat(repeat) => repeat.place,
            Self::System(call) => call.place,
            Self::Subject => Place::NOWHERE,
            Self::Chain(chain) => chain.place,
        }
    }

    /// Applies one more step to the expression, which makes it a chain.
    #[inline(always)]
    pub fn push(&mut self, step: Step) {
        if let Self::Chain(chain) = self {
            chain.place = chain.place.through(step.place);
            return chain.steps.push(step);
        }
        let start = if let Self::Subject = self { step.place } else { self.place() };
        let (place, first) = (start.through(step.place), std::mem::replace(self, Self::Subject));
        *self = Self::Chain(Box::new(Chain { first, steps: SmallVec::from_buf([step]), place }));
    }

    /// Whether this is a pool as written, or arithmetic on one.
    pub fn has_dice(&self) -> bool {
        match self {
            Self::Dice(_) | Self::List(_) | Self::Values(..) | Self::Nearest(_) => true,
            Self::Joined(..) | Self::System(_) => true,
            Self::Group(inner, _) | Self::Negate(inner, _) | Self::Labelled(inner, _) => {
                inner.has_dice()
            }
            Self::Chain(chain) => {
                chain.first.has_dice()
                    || chain.steps.iter().filter_map(Step::operand).any(Self::has_dice)
            }
            _ => false,
        }
    }

    /// Whether a written text can become the result of the expression.
    pub fn has_text(&self) -> bool {
        match self {
            Self::Text(_) => true,
            Self::List(list) => !list.is_numeric(),
            Self::Repeat(repeat) => !repeat.summed,
            Self::Group(inner, _) | Self::Negate(inner, _) | Self::Labelled(inner, _) => {
                inner.has_text()
            }
            Self::Call(_, arguments, _) => arguments.iter().any(Self::has_text),
            Self::Chain(chain) => {
                chain.first.has_text() || chain.steps.iter().any(|step| step.action.has_text())
            }
            _ => false,
        }
    }

    /// What a chain starts with, and its steps. Anything else is a chain of no steps.
    pub fn as_chain(&self) -> (&Self, &[Step]) {
        match self {
            Self::Chain(chain) => (&chain.first, &chain.steps),
            other => (other, &[]),
        }
    }

    /// The value of the expression, if it is a written number with or without a minus sign.
    pub fn constant(&self) -> Option<Number> {
        match self {
            Self::Number(number, _) => Some(*number),
            Self::Negate(inner, _) => inner.constant()?.negated().ok(),
            _ => None,
        }
    }

    pub fn starts_with_subject(&self) -> bool {
        match self {
            Self::Chain(chain) => chain.first.starts_with_subject(),
            Self::Labelled(inner, _) => inner.starts_with_subject(),
            other => matches!(other, Self::Subject),
        }
    }
}

impl Step {
    pub fn operand(&self) -> Option<&Expr> {
        match &self.action {
            Action::Operation(_, operand) => Some(operand),
            _ => None,
        }
    }
}

impl Operator {
    /// The sign that is typed for the operator, such as `+`.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Quotient => "|",
            Self::Power => "**",
            Self::FloorDivide => "//",
            Self::Modulo | Self::Remainder => "%",
            Self::Compare(Relation::Equal) => "==",
            Self::Compare(relation) => relation.sign(),
        }
    }
}

impl List {
    pub fn is_numeric(&self) -> bool {
        self.items.iter().all(|item| item.number.is_some())
    }
}

impl Template {
    pub fn has_tag(&self) -> bool {
        self.parts.iter().any(|part| !matches!(part, Part::Words(_)))
    }
}
