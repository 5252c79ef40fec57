//! What can go wrong while a command is rolled, and what to type instead.

#![expect(missing_docs, reason = "Each variant's sentence describes it.")]

use dicebot_locales::text;

use crate::die::Sides;
use crate::notation::Notation;
use crate::number::Number;

/// Why a command that was read could not be rolled. A bare `usize` is the `n` of a `$n` or `@n`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum RollError {
    #[error("{}", text!("dice-negative-dice", number = .0))]
    NegativeDice(Number),
    #[error("{}", text!("dice-negative-picks", number = .0))]
    NegativePicks(Number),
    #[error("{}", text!("dice-negative-repeats", number = .0))]
    NegativeRepeats(Number),
    #[error("{}", text!("dice-negative-explosions", number = .0))]
    NegativeExplosions(Number),
    #[error("{}", text!("dice-negative-set-size", number = .0))]
    NegativeSetSize(Number),

    #[error("{}", text!("dice-no-faces", die = .0))]
    NoFaces(Sides),
    #[error("{}", text!("dice-too-few-faces", dice, die = sides))]
    TooFewFaces { dice: usize, sides: Sides },
    #[error("{}", text!("dice-weightless-list"))]
    WeightlessList,
    #[error("{}", text!("dice-too-few-items", picks, items))]
    TooFewItems { picks: usize, items: usize },
    #[error("{}", text!("dice-draw-past-list"))]
    DrawPastList,
    #[error("{}", text!("dice-system-die", die = .0))]
    SystemDie(Sides),

    #[error("{}", text!("dice-text-for-number"))]
    TextForNumber,
    #[error("{}", text!("dice-text-in-transform"))]
    TextInTransform,
    #[error("{}", text!("dice-text-in-pool"))]
    TextInPool,
    #[error("{}", text!("dice-arithmetic-on-text"))]
    ArithmeticOnText,
    #[error("{}", text!("dice-sum-of-texts"))]
    SumOfTexts,
    #[error("{}", text!("dice-option-on-text"))]
    OptionOnText,
    #[error("{}", text!("dice-option-on-number"))]
    OptionOnNumber,
    #[error("{}", text!("dice-not-a-pool-option"))]
    NotAPoolOption,

    #[error("{}", text!("dice-result-not-run", instruction = .0))]
    ResultNotRun(usize),
    #[error("{}", text!("dice-no-dice-to-the-left"))]
    NoDiceToTheLeft,
    #[error("{}", text!("dice-no-such-result-tag", instruction = .0))]
    NoSuchResultTag(usize),
    #[error("{}", text!("dice-no-such-dice-tag", instruction = .0))]
    NoSuchDiceTag(usize),
    #[error("{}", text!("dice-no-such-pick", instruction, pick))]
    NoSuchPick { instruction: usize, pick: usize },
    #[error("{}", text!("dice-no-number-to-show", instruction = .0))]
    NoNumberToShow(usize),

    #[error("{}", text!("dice-modulus-of-zero"))]
    ModulusOfZero,
    #[error("{}", text!("dice-no-case", number = .0))]
    NoCase(Number),
    #[error("{}", text!("dice-group-sum-too-low"))]
    GroupSumTooLow,
    #[error("{}", text!("dice-too-many-to-group", most))]
    TooManyToGroup { most: usize },
    #[error("{}", text!("dice-tie-of-one-die"))]
    TieOfOneDie,
    #[error("{}", text!("dice-reroll-of-pick"))]
    RerollOfPick,
    #[error("{}", text!("dice-reroll-without-faces", value, die = sides))]
    RerollWithoutFaces { value: Number, sides: Sides },
    #[error("{cause}")]
    Endless { cause: Endless, notation: Notation },
    #[error("{}", text!("dice-every-face-explodes", die = .0))]
    EveryFaceExplodes(Sides),
}

/// Why dice would be rolled again for ever.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Endless {
    #[error("{}", text!("dice-endless-die-always-fits"))]
    DieAlwaysFits,
    #[error("{}", text!("dice-endless-pool-always-fits"))]
    PoolAlwaysFits,
    #[error("{}", text!("dice-endless-one-face-explodes"))]
    OneFaceExplodes,
    #[error("{}", text!("dice-endless-one-face-ties"))]
    OneFaceTies,
}

/// The likely fix of an error in rolling, rerolling or expanding macros.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum RollHint {
    #[error("{}", text!("dice-hint-at-least-one-side"))]
    AtLeastOneSide,
    #[error("{}", text!("dice-hint-lowest-face-first"))]
    LowestFaceFirst,
    #[error("{}", text!("dice-hint-switch-for-texts"))]
    SwitchForTexts,
    #[error("{}", text!("dice-hint-list-for-texts"))]
    ListForTexts,
    #[error("{}", text!("dice-hint-result-in-text"))]
    ResultInText,
    #[error("{}", text!("dice-hint-repeat-without-sum"))]
    RepeatWithoutSum,
    #[error("{}", text!("dice-hint-option-after-dice"))]
    OptionAfterDice,
    #[error("{}", text!("dice-hint-first-instruction"))]
    FirstInstruction,
    #[error("{}", text!("dice-hint-nearest-example"))]
    NearestExample,
    #[error("{}", text!("dice-hint-literal-sign", sign, instruction))]
    LiteralSign { sign: char, instruction: usize },
    #[error("{}", text!("dice-hint-first-pick"))]
    FirstPick,
    #[error("{}", text!("dice-hint-default-case"))]
    DefaultCase,
    #[error("{}", text!("dice-hint-group-example"))]
    GroupExample,
    #[error("{}", text!("dice-hint-tie-example"))]
    TieExample,
    #[error("{}", text!("dice-hint-narrow-test"))]
    NarrowTest,
    #[error("{}", text!("dice-hint-narrow-or-limit-test"))]
    NarrowOrLimitTest,
    #[error("{}", text!("dice-hint-fewer-dice"))]
    FewerDice,
    #[error("{}", text!("dice-hint-simpler-command"))]
    SimplerCommand,
    #[error("{}", text!("dice-hint-choose-from", faces = Vec::from_iter(.0.iter().map(Number::to_string)).join(", ")))]
    ChooseFrom(Vec<Number>),
    #[error("{}", text!("dice-hint-look-at-macro", pattern = .0))]
    LookAtMacro(String),
    #[error("{}", text!("dice-hint-smaller-pattern"))]
    SmallerPattern,
}

/// Something in a roll that was legal but probably not meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum RollWarning {
    #[error("{}", text!("dice-warning-only-last-dice-tested"))]
    OnlyLastDiceTested,
    #[error("{}", text!("dice-warning-result-left-out", instruction = .0))]
    ResultLeftOut(usize),
    #[error("{}", text!("dice-warning-keeps-too-many", count, available))]
    KeepsTooMany { count: usize, available: usize },
    #[error("{}", text!("dice-warning-drops-too-many", count, available))]
    DropsTooMany { count: usize, available: usize },
    #[error("{}", text!("dice-warning-pick-has-no-face"))]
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
