//! What can go wrong while a command is rolled, and what to type instead.

#![expect(missing_docs, reason = "Each variant's sentence describes it.")]

use crate::die::Sides;
use crate::notation::Notation;
use crate::number::Number;

/// Why a command that was read could not be rolled. A bare `usize` is the `n` of a `$n` or `@n`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum RollError {
    #[error("the number of dice cannot be {0}")]
    NegativeDice(Number),
    #[error("the number of picks cannot be {0}")]
    NegativePicks(Number),
    #[error("the number of repeats cannot be {0}")]
    NegativeRepeats(Number),
    #[error("the number of explosions cannot be {0}")]
    NegativeExplosions(Number),
    #[error("the number of dice in a set cannot be {0}")]
    NegativeSetSize(Number),

    #[error("{0} has no faces")]
    NoFaces(Sides),
    #[error("{dice} dice cannot all differ on a {sides}")]
    TooFewFaces { dice: usize, sides: Sides },
    #[error("every item of the list has a weight of 0")]
    WeightlessList,
    #[error("{picks} different picks need more than {items} items")]
    TooFewItems { picks: usize, items: usize },
    #[error("the roller drew past the end of the list")]
    DrawPastList,
    #[error("a game system cannot roll a {0}")]
    SystemDie(Sides),

    #[error("a number is needed here, and this is a text")]
    TextForNumber,
    #[error("a number is needed here, and this is a text")]
    TextInTransform,
    #[error("a pool holds numbers")]
    TextInPool,
    #[error("arithmetic needs numbers, and this is a text")]
    ArithmeticOnText,
    #[error("repeat can sum only numbers")]
    SumOfTexts,
    #[error("options work on dice and numbers, and this is a text")]
    OptionOnText,
    #[error("this option needs dice, and follows a number")]
    OptionOnNumber,
    #[error("this option does more than change its dice")]
    NotAPoolOption,

    #[error("${0} has not run")]
    ResultNotRun(usize),
    #[error("@ needs dice to its left")]
    NoDiceToTheLeft,
    #[error("${0} names no instruction")]
    NoSuchResultTag(usize),
    #[error("@{0} names no instruction")]
    NoSuchDiceTag(usize),
    #[error("${instruction} has no pick {pick}")]
    NoSuchPick { instruction: usize, pick: usize },
    #[error("${0} has no number to show here")]
    NoNumberToShow(usize),

    #[error("division by zero in a test")]
    ModulusOfZero,
    #[error("no case fits {0}")]
    NoCase(Number),
    #[error("a group's sum must be above 0")]
    GroupSumTooLow,
    #[error("g can search among {most} dice at most")]
    TooManyToGroup { most: usize },
    #[error("t needs at least two dice")]
    TieOfOneDie,
    #[error("a pick from a list cannot be rolled again")]
    RerollOfPick,
    #[error("{value} cannot be rolled again, as a {sides} has no faces")]
    RerollWithoutFaces { value: Number, sides: Sides },
    #[error("{cause}")]
    Endless { cause: Endless, notation: Notation },
    #[error("this would never end: every face of the {0} explodes")]
    EveryFaceExplodes(Sides),
}

/// Why dice would be rolled again for ever.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Endless {
    #[error("this would never end: every roll of the die fits the test")]
    DieAlwaysFits,
    #[error("this would never end: every roll of the pool fits the test")]
    PoolAlwaysFits,
    #[error("this would never end: a die with one face always explodes")]
    OneFaceExplodes,
    #[error("this would never end: dice with one face are always equal")]
    OneFaceTies,
}

/// The likely fix of an error in rolling, rerolling or expanding macros.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RollHint {
    #[error("a die needs at least one side")]
    AtLeastOneSide,
    #[error("write the lowest face first")]
    LowestFaceFirst,
    #[error("T gives numbers; for texts, write S")]
    SwitchForTexts,
    #[error("to pick a text, write 1L[a,b]")]
    ListForTexts,
    #[error("put a result into a text with $1, as in 1d6+2;\"$1 damage\"")]
    ResultInText,
    #[error("leave out the +")]
    RepeatWithoutSum,
    #[error("put it right after the dice (4d6k3+2), or make a pool: [1d6,1d8]k1")]
    OptionAfterDice,
    #[error("$1 is the first instruction, as in 1d20;$1+5")]
    FirstInstruction,
    #[error("write 8d10c[>=7]+@c10")]
    NearestExample,
    #[error("for the sign itself, write {sign} {instruction}")]
    LiteralSign { sign: char, instruction: usize },
    #[error("the first pick is [0]")]
    FirstPick,
    #[error("add a last {{…}} for everything else")]
    DefaultCase,
    #[error("write 5d10g10")]
    GroupExample,
    #[error("write 2d6t")]
    TieExample,
    #[error("narrow the test")]
    NarrowTest,
    #[error("narrow the test, or limit it as in e(3)")]
    NarrowOrLimitTest,
    #[error("use fewer dice")]
    FewerDice,
    #[error("use fewer dice or a simpler command")]
    SimplerCommand,
    #[error("choose from {}", Vec::from_iter(.0.iter().map(Number::to_string)).join(", "))]
    ChooseFrom(Vec<Number>),
    #[error("look at the macro {0}")]
    LookAtMacro(String),
    #[error("split it into several macros, or write + in place of a large {{n}}")]
    SmallerPattern,
}

/// Something in a roll that was legal but probably not meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum RollWarning {
    #[error(
        "the test looks at the last dice only; to test the sum, put it in parentheses: (1d20+1d4)i:…"
    )]
    OnlyLastDiceTested,
    #[error("${0} has not run, and was left out")]
    ResultLeftOut(usize),
    #[error("asked to keep {count} dice out of {available}")]
    KeepsTooMany { count: usize, available: usize },
    #[error("asked to drop {count} dice out of {available}")]
    DropsTooMany { count: usize, available: usize },
    #[error("a pick from a list has no face; test its value with ?, as in c[?>6]")]
    PickHasNoFace,
}

impl RollError {
    pub(crate) fn hint(self) -> Option<RollHint> {
        Some(match self {
            Self::NoFaces(Sides { low: 1, .. }) => RollHint::AtLeastOneSide,
            Self::NoFaces(_) => RollHint::LowestFaceFirst,
            Self::TextInTransform => RollHint::SwitchForTexts,
            Self::TextInPool => RollHint::ListForTexts,
            Self::ArithmeticOnText => RollHint::ResultInText,
            Self::SumOfTexts => RollHint::RepeatWithoutSum,
            Self::OptionOnNumber => RollHint::OptionAfterDice,
            Self::ResultNotRun(_) => RollHint::FirstInstruction,
            Self::NoDiceToTheLeft => RollHint::NearestExample,
            Self::NoSuchResultTag(instruction) => RollHint::LiteralSign { sign: '$', instruction },
            Self::NoSuchDiceTag(instruction) => RollHint::LiteralSign { sign: '@', instruction },
            Self::NoSuchPick { .. } => RollHint::FirstPick,
            Self::NoCase(_) => RollHint::DefaultCase,
            Self::GroupSumTooLow => RollHint::GroupExample,
            Self::TooManyToGroup { .. } => RollHint::FewerDice,
            Self::TieOfOneDie => RollHint::TieExample,
            // Only the default notation can write a limit.
            Self::Endless { notation: Notation::DiceParser, .. } => RollHint::NarrowOrLimitTest,
            Self::Endless { .. } => RollHint::NarrowTest,
            _ => return None,
        })
    }
}
