//! Why a game's roll refuses what was typed after its keyword.

#![allow(missing_docs, reason = "each variant's sentence says what it is")]

/// A fault in the arguments of a game's roll. `argument` is an argument's name as people read it, and
/// `reason` is a sentence from the game's pack.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ArgumentError {
    #[error("this roll needs its {argument}")]
    Missing { argument: String },
    #[error("{argument} is given twice")]
    GivenTwice { argument: String },
    #[error("{argument} must be a number, and not dice")]
    DiceForNumber { argument: String },
    #[error("{argument} must be one of {}, and this is {value}", Vec::from_iter(.allowed.iter().map(i64::to_string)).join(", "))]
    NotAllowed { argument: String, allowed: Vec<i64>, value: i64 },
    #[error("{argument} must be at least {min}, and this is {value}")]
    TooSmall { argument: String, min: i64, value: i64 },
    #[error("{argument} must be at most {max}, and this is {value}")]
    TooLarge { argument: String, max: i64, value: i64 },
    #[error("{argument} must be from {min} to {max}, and this is {value}")]
    OutOfRange { argument: String, min: i64, max: i64, value: i64 },
    #[error("no number here can be over {most}")]
    NumberTooLarge { most: i64 },
    #[error("{written} is {value}, and a whole number of at most {most} is needed")]
    NotWhole { written: String, value: crate::Number, most: i64 },
    #[error("this roll takes whole numbers")]
    Fraction,
    #[error("no number comes before this roll")]
    LeadingNumber,
    #[error("“{keyword}” needs its modifier with a sign, such as {keyword}+2")]
    NeedsSign { keyword: String },
    #[error("“{word}” needs a number after it")]
    NeedsNumber { word: String },
    #[error("I cannot tell what the {number:.30} is for")]
    UnnamedNumber { number: String },
    #[error("{word:.30} is no part of this roll")]
    Stray { word: String },
    #[error("“{name:.40}” is no number, variable or stat")]
    UnknownName { name: String },
    #[error("this roll has no rule “{word:.40}”")]
    UnknownRule { word: String },
    #[error("“{word}” counts only with no signs around it")]
    RuleBetweenSigns { word: String },
    #[error("this roll has its own dice, so {dice:.30} is unclear")]
    OwnDice { dice: String },
    #[error("this roll has no modifier, so {term:.30} could mean several things")]
    NoModifier { term: String },
    #[error(
        "a roll with “{word}” can only add numbers and plain dice, such as +2 or +1d4, and not {term:.20}"
    )]
    OnlyPlainTerms { word: String, term: String },
    #[error("a push continues a roll: make the roll, and then type push by itself")]
    PushWithRoll,
    #[error("this has over {most} words; start a comment with #")]
    TooManyWords { most: usize },
    #[error("this roll cannot apply “{word}”: {reason}")]
    Unsupported { word: String, reason: String },
    #[error("{reason}")]
    Refused { reason: String },
}
