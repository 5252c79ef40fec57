//! Why a text does not fit its notation's grammar, and how it is usually written.

#![allow(missing_docs, reason = "each variant's sentence says what it is")]

/// A fault that a grammar finds. The error's column says where.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SyntaxError {
    #[error("this is not a command")]
    NotACommand,
    #[error("unexpected {0}")]
    UnexpectedLetter(char),
    #[error("unexpected “{0}”")]
    UnexpectedSign(char),
    #[error("expected dice or a number")]
    ExpectedRoll,
    #[error("expected the number of sides")]
    ExpectedSides,
    #[error("expected {0}")]
    ExpectedSign(char),
    #[error("expected a number")]
    ExpectedNumber,
    #[error("expected a number after {0}")]
    ExpectedNumberAfter(char),
    #[error("expected a test")]
    ExpectedTest,
    #[error("expected a test after {0}")]
    ExpectedTestAfter(char),
    #[error("expected a number to compare with")]
    ExpectedBound,
    #[error("expected both ends of a range")]
    ExpectedRange,
    #[error("expected which to keep")]
    ExpectedKeep,
    #[error("expected how many times to roll")]
    ExpectedRepeatCount,
    #[error("expected a DC")]
    ExpectedDc,
    #[error("expected a result in {{ }}")]
    ExpectedBranch,
    #[error("expected a colour's name, or #rrggbb")]
    ExpectedColour,
    #[error("expected an item")]
    ExpectedItem,
    #[error("expected several items in {{ }}")]
    ExpectedSeveralItems,
    #[error("expected a weight, as a whole number of 0 or more")]
    ExpectedWeight,
    #[error("expected a closing quote for this text")]
    ExpectedClosingQuote,
    #[error("these weights are too large")]
    WeightsTooLarge,
    #[error("this function takes one number")]
    TooManyArguments,
    #[error("successes and failures cannot be summed")]
    SummedVerdicts,
    #[error("this comparison can be read in more than one way")]
    UnclearComparison,
    #[error("rollers disagree on whether this includes the number")]
    UnclearBound,
    #[error("rollers disagree on what this test after ! means")]
    UnclearExplosion,
    #[error("t counts among several dice that can miss its number")]
    NothingToCount,
    #[error("dice are counted once")]
    CountedTwice,
    #[error("f goes with a count, once")]
    FailuresWithoutCount,
    #[error("a count needs one group of dice, which comes first")]
    CountWithoutOneGroup,
    #[error("only + and - can come before a count")]
    ProductBeforeCount,
    #[error("d% cannot be rolled again")]
    PercentileRerolled,
    #[error("+d% and -d% take no modifiers")]
    PercentileModified,
    #[error("only k and p can follow brackets")]
    OptionAfterBrackets,
    #[error("a group cannot be rolled again")]
    GroupRerolled,
    #[error("this needs a plain sum of dice")]
    GroupWithoutSum,
    #[error("this would never end: some die is always selected")]
    EndlessReroll,
    #[error("this does not go with the modifier before it")]
    MixedRerolls,
    #[error("matching dice are not supported")]
    MatchingDice,
    #[error("there are no queries or sheets here")]
    SheetReference,
    #[error("; joins up to {most} rolls")]
    TooManyRolls { most: usize },
    #[error("a roll is repeated {least} to {most} times")]
    RepeatsOutOfRange { least: i64, most: i64 },
    #[error("p does not hide a roll here")]
    PrivateFlag,
    #[error("numbers are whole in this notation")]
    Fraction,
    #[error("dice cannot have a sign")]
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
    #[error("write it like {0}")]
    Example(&'static str),
    #[error("a roll looks like 2d6+3")]
    Roll,
    #[error("two six-sided dice are 2d6")]
    Sides,
    #[error("each {open} needs its {close}")]
    CloseBracket { open: char, close: char },
    #[error("nothing opened this bracket")]
    OpenBracket,
    #[error("a ; cannot stand inside brackets; to join pools write [1d8+2,1d6+2]")]
    JoinPools,
    #[error("write (1d6,1d8)kh1, or [1d6,1d8] for the sum")]
    KeepOrSum,
    #[error("to choose among mixed dice, write 4d6;3d8mk4")]
    MixedDice,
    #[error("join dice with + or ; (to drop the lowest, write dl1)")]
    JoinDice,
    #[error("put + or ; before it, or # to start a comment")]
    JoinNumber,
    #[error("write * to multiply, or # to start a comment")]
    Multiply,
    #[error("separate rolls with ; and write a fraction as 1.5")]
    Comma,
    #[error("to count dice, write 5d10c>7; to test the total, (5d10)>7")]
    CountOrTotal,
    #[error("write ro<=2 to include it, or r<2 to leave it out")]
    IncludeBound,
    #[error("write !5 to explode on 5, !>=5 on 5 or more, or c[:!=5] to test the total")]
    ExplosionTest,
    #[error("to count successes, write repeat(1d20c[>=15],3+)")]
    CountSuccesses,
    #[error("put it right after the dice")]
    AfterDice,
    #[error("sort them with s to see the sets")]
    SortToMatch,
    #[error("send the others by themselves")]
    SendApart,
    #[error("use the secret command")]
    UseSecret,
    #[error("start a comment with {0}")]
    StartComment(char),
    #[error("that is no option; start a comment with #")]
    NoSuchOption,
    #[error("if this is a comment, start it with #")]
    MayBeComment,
}

/// Why a command that its grammar reads must be asked about all the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SyntaxDoubt {
    #[error("adv and dis need a roll that starts with 1d20")]
    AdvantageWithoutD20,
    #[error("brackets hold a label in this notation, and what is in these looks like a roll")]
    RollAsLabel,
    #[error("a macro ends in a comment, which hides what follows it")]
    HiddenByComment,
}
