//! Why a text does not fit its notation's grammar, and how it is usually written.

#![allow(missing_docs, reason = "each variant's sentence says what it is")]

use dicebot_locales::text;

/// A fault that a grammar finds. The error's column says where.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SyntaxError {
    #[error("{}", text!("syntax-not-a-command"))]
    NotACommand,
    #[error("{}", text!("syntax-unexpected-letter", sign = .0))]
    UnexpectedLetter(char),
    #[error("{}", text!("syntax-unexpected-sign", sign = .0))]
    UnexpectedSign(char),
    #[error("{}", text!("syntax-expected-roll"))]
    ExpectedRoll,
    #[error("{}", text!("syntax-expected-sides"))]
    ExpectedSides,
    #[error("{}", text!("syntax-expected-sign", sign = .0))]
    ExpectedSign(char),
    #[error("{}", text!("syntax-expected-number"))]
    ExpectedNumber,
    #[error("{}", text!("syntax-expected-number-after", sign = .0))]
    ExpectedNumberAfter(char),
    #[error("{}", text!("syntax-expected-test"))]
    ExpectedTest,
    #[error("{}", text!("syntax-expected-test-after", sign = .0))]
    ExpectedTestAfter(char),
    #[error("{}", text!("syntax-expected-bound"))]
    ExpectedBound,
    #[error("{}", text!("syntax-expected-range"))]
    ExpectedRange,
    #[error("{}", text!("syntax-expected-keep"))]
    ExpectedKeep,
    #[error("{}", text!("syntax-expected-repeat-count"))]
    ExpectedRepeatCount,
    #[error("{}", text!("syntax-expected-dc"))]
    ExpectedDc,
    #[error("{}", text!("syntax-expected-branch"))]
    ExpectedBranch,
    #[error("{}", text!("syntax-expected-colour"))]
    ExpectedColour,
    #[error("{}", text!("syntax-expected-item"))]
    ExpectedItem,
    #[error("{}", text!("syntax-expected-several-items"))]
    ExpectedSeveralItems,
    #[error("{}", text!("syntax-expected-weight"))]
    ExpectedWeight,
    #[error("{}", text!("syntax-expected-closing-quote"))]
    ExpectedClosingQuote,
    #[error("{}", text!("syntax-weights-too-large"))]
    WeightsTooLarge,
    #[error("{}", text!("syntax-too-many-arguments"))]
    TooManyArguments,
    #[error("{}", text!("syntax-summed-verdicts"))]
    SummedVerdicts,
    #[error("{}", text!("syntax-unclear-comparison"))]
    UnclearComparison,
    #[error("{}", text!("syntax-unclear-bound"))]
    UnclearBound,
    #[error("{}", text!("syntax-unclear-explosion"))]
    UnclearExplosion,
    #[error("{}", text!("syntax-nothing-to-count"))]
    NothingToCount,
    #[error("{}", text!("syntax-counted-twice"))]
    CountedTwice,
    #[error("{}", text!("syntax-failures-without-count"))]
    FailuresWithoutCount,
    #[error("{}", text!("syntax-count-without-one-group"))]
    CountWithoutOneGroup,
    #[error("{}", text!("syntax-product-before-count"))]
    ProductBeforeCount,
    #[error("{}", text!("syntax-percentile-rerolled"))]
    PercentileRerolled,
    #[error("{}", text!("syntax-percentile-modified"))]
    PercentileModified,
    #[error("{}", text!("syntax-option-after-brackets"))]
    OptionAfterBrackets,
    #[error("{}", text!("syntax-group-rerolled"))]
    GroupRerolled,
    #[error("{}", text!("syntax-group-without-sum"))]
    GroupWithoutSum,
    #[error("{}", text!("syntax-endless-reroll"))]
    EndlessReroll,
    #[error("{}", text!("syntax-mixed-rerolls"))]
    MixedRerolls,
    #[error("{}", text!("syntax-matching-dice"))]
    MatchingDice,
    #[error("{}", text!("syntax-sheet-reference"))]
    SheetReference,
    #[error("{}", text!("syntax-too-many-rolls", most))]
    TooManyRolls { most: usize },
    #[error("{}", text!("syntax-repeats-out-of-range", least, most))]
    RepeatsOutOfRange { least: i64, most: i64 },
    #[error("{}", text!("syntax-private-flag"))]
    PrivateFlag,
    #[error("{}", text!("syntax-fraction"))]
    Fraction,
    #[error("{}", text!("syntax-signed-dice"))]
    SignedDice,
}

impl SyntaxError {
    pub(super) fn unexpected(found: char) -> Self {
        match found.is_alphanumeric() {
            true => Self::UnexpectedLetter(found),
            false => Self::UnexpectedSign(found),
        }
    }
}

/// How to mend a [`SyntaxError`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SyntaxHint {
    /// A command in which the same thing is written well.
    #[error("{}", text!("syntax-hint-example", example = .0))]
    Example(&'static str),
    #[error("{}", text!("syntax-hint-roll"))]
    Roll,
    #[error("{}", text!("syntax-hint-sides"))]
    Sides,
    #[error("{}", text!("syntax-hint-close-bracket", open, close))]
    CloseBracket { open: char, close: char },
    #[error("{}", text!("syntax-hint-open-bracket"))]
    OpenBracket,
    #[error("{}", text!("syntax-hint-join-pools"))]
    JoinPools,
    #[error("{}", text!("syntax-hint-keep-or-sum"))]
    KeepOrSum,
    #[error("{}", text!("syntax-hint-mixed-dice"))]
    MixedDice,
    #[error("{}", text!("syntax-hint-join-dice"))]
    JoinDice,
    #[error("{}", text!("syntax-hint-join-number"))]
    JoinNumber,
    #[error("{}", text!("syntax-hint-multiply"))]
    Multiply,
    #[error("{}", text!("syntax-hint-comma"))]
    Comma,
    #[error("{}", text!("syntax-hint-count-or-total"))]
    CountOrTotal,
    #[error("{}", text!("syntax-hint-include-bound"))]
    IncludeBound,
    #[error("{}", text!("syntax-hint-explosion-test"))]
    ExplosionTest,
    #[error("{}", text!("syntax-hint-count-successes"))]
    CountSuccesses,
    #[error("{}", text!("syntax-hint-after-dice"))]
    AfterDice,
    #[error("{}", text!("syntax-hint-sort-to-match"))]
    SortToMatch,
    #[error("{}", text!("syntax-hint-send-apart"))]
    SendApart,
    #[error("{}", text!("syntax-hint-use-secret"))]
    UseSecret,
    #[error("{}", text!("syntax-hint-start-comment", sign = .0))]
    StartComment(char),
    #[error("{}", text!("syntax-hint-no-such-option"))]
    NoSuchOption,
    #[error("{}", text!("syntax-hint-may-be-comment"))]
    MayBeComment,
}

/// Why a command that its grammar reads must be asked about all the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SyntaxDoubt {
    #[error("{}", text!("syntax-doubt-advantage-without-d20"))]
    AdvantageWithoutD20,
    #[error("{}", text!("syntax-doubt-roll-as-label"))]
    RollAsLabel,
    #[error("{}", text!("syntax-doubt-hidden-by-comment"))]
    HiddenByComment,
}
