//! The syntax tree: an immutable value that says what a command means.

use smallvec::SmallVec;

use crate::die::Color;
use crate::note::Note;
use crate::number::Number;
use crate::place::Place;

/// At least one.
pub type Instructions = SmallVec<[Expr; 1]>;

#[derive(Debug, Clone)]
pub struct Program {
    pub instructions: Instructions,
    pub comment: String,
    /// Set by another notation's front end if the comment was probably meant to be rolled.
    pub comment_warning: Option<&'static str>,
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
    Negate(Box<Expr>, Place),
    Group(Box<Expr>, Place),
    /// Operators and options, applied left to right. Precedence is already settled, and a long
    /// command is a long list rather than a deep tree.
    Chain(Box<Chain>),
}

#[derive(Debug, Clone)]
pub struct Chain {
    pub first: Expr,
    /// At least one.
    pub steps: SmallVec<[Step; 1]>,
    pub place: Place,
}

#[derive(Debug, Clone)]
pub struct Step {
    pub action: Action,
    pub place: Place,
}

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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// `|`.
    Quotient,
    Power,
    /// `//`.
    FloorDivide,
    /// `%`, with the sign of the divisor.
    Modulo,
    /// `%`, with the sign of the dividend.
    Remainder,
    /// Gives 1 or 0.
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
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
    /// `K`: the same, once each die has exploded.
    Exploding,
    /// `dl` and `dh`: all but `count` dice stay.
    AllBut,
    /// The same, but one of several dice always stays.
    AllButSparingOne,
    /// `km`: `count` dice stay, once the larger half of the others has gone from `end`.
    Middle,
}

/// `e`, `a`, `r` and `R`.
#[derive(Debug, Clone)]
pub struct Reroll {
    pub mode: RerollMode,
    /// At most this many times per die.
    pub limit: Option<Expr>,
    /// `None` means each die's own top face, or its lowest for [`RerollMode::Replace`].
    pub when: Option<Validator>,
    /// What each face that it adds goes through before it is tested.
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
    /// So many of the highest or lowest.
    pub ranks: Vec<(End, usize)>,
}

/// New dice go to the end of the pool.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    Keep,
    Drop,
    RerollOnce,
    /// One new die, if any is selected.
    AddOne,
    /// A new die for each.
    ExplodeOnce,
    /// The same, round after round, for each that has not yet had one.
    Explode,
}

/// A count of successes, by each die's value.
#[derive(Debug, Clone)]
pub struct Score {
    pub success: Comparison,
    /// These score 2 instead.
    pub double: Option<Comparison>,
    /// These take 1 off.
    pub failure: Option<Comparison>,
    /// Whether a die can be a success and a failure at once.
    pub may_be_both: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Comparison(pub Relation, pub Number);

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
    /// Written before the bracket, it applies to the validator as a whole.
    pub method: Method,
    pub when: Validator,
    pub then: Expr,
    pub otherwise: Option<Expr>,
}

/// Clauses, joined left to right.
#[derive(Debug, Clone)]
pub struct Validator(pub Vec<Clause<Expr>>);

/// `Bound` is an [`Expr`] as written, and a [`Number`] once worked out.
#[derive(Debug, Clone)]
pub struct Clause<Bound> {
    /// `Or` for the first.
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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    Equal,
    NotEqual,
    Less,
    AtMost,
    Greater,
    AtLeast,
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
            Self::Subject => Place::NOWHERE,
            Self::Chain(chain) => chain.place,
        }
    }

    /// Applies one more step to it, which makes it a chain.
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
            Self::Joined(..) => true,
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

    /// Whether a text is written anywhere that can reach its result.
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

    /// The number, if it is one as written, with or without a minus sign.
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
            Self::Compare(Relation::NotEqual) => "!=",
            Self::Compare(Relation::Less) => "<",
            Self::Compare(Relation::AtMost) => "<=",
            Self::Compare(Relation::Greater) => ">",
            Self::Compare(Relation::AtLeast) => ">=",
        }
    }
}

impl Action {
    /// Whether all that it does is to reorder, drop, reroll or paint the dice that it follows.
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

    /// Whether the working shows it after the dice that it follows, and not as a part of them.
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

impl Relation {
    /// The one that holds where this does not.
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

impl List {
    pub fn is_numeric(&self) -> bool {
        self.items.iter().all(|item| item.number.is_some())
    }
}

impl Method {
    pub fn is_whole_pool(self) -> bool {
        matches!(self, Self::All | Self::Any | Self::Total)
    }
}

impl Template {
    pub fn has_tag(&self) -> bool {
        self.parts.iter().any(|part| !matches!(part, Part::Words(_)))
    }
}
