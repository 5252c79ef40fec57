//! Why a game's roll refuses what was typed after its keyword.

#![allow(missing_docs, reason = "each variant's sentence says what it is")]

use dicebot_locales::{start_of, text};

/// A fault in the arguments of a game's roll. `argument` is an argument's name as people read it, and
/// `reason` is a sentence from the game's pack.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ArgumentError {
    #[error("{}", text!("rules-missing", argument))]
    Missing { argument: String },
    #[error("{}", text!("rules-given-twice", argument))]
    GivenTwice { argument: String },
    #[error("{}", text!("rules-dice-for-number", argument))]
    DiceForNumber { argument: String },
    #[error("{}", text!("rules-not-allowed", argument, allowed = Vec::from_iter(.allowed.iter().map(i64::to_string)).join(", "), value))]
    NotAllowed { argument: String, allowed: Vec<i64>, value: i64 },
    #[error("{}", text!("rules-too-small", argument, min, value))]
    TooSmall { argument: String, min: i64, value: i64 },
    #[error("{}", text!("rules-too-large", argument, max, value))]
    TooLarge { argument: String, max: i64, value: i64 },
    #[error("{}", text!("rules-out-of-range", argument, min, max, value))]
    OutOfRange { argument: String, min: i64, max: i64, value: i64 },
    #[error("{}", text!("rules-number-too-large", most))]
    NumberTooLarge { most: i64 },
    #[error("{}", text!("rules-not-whole", written, value, most))]
    NotWhole { written: String, value: crate::Number, most: i64 },
    #[error("{}", text!("rules-fraction"))]
    Fraction,
    #[error("{}", text!("rules-leading-number"))]
    LeadingNumber,
    #[error("{}", text!("rules-needs-sign", keyword))]
    NeedsSign { keyword: String },
    #[error("{}", text!("rules-needs-number", word))]
    NeedsNumber { word: String },
    #[error("{}", text!("rules-unnamed-number", number = start_of(number, 30)))]
    UnnamedNumber { number: String },
    #[error("{}", text!("rules-stray", word = start_of(word, 30)))]
    Stray { word: String },
    #[error("{}", text!("rules-unknown-name", name = start_of(name, 40)))]
    UnknownName { name: String },
    #[error("{}", text!("rules-unknown-rule", word = start_of(word, 40)))]
    UnknownRule { word: String },
    #[error("{}", text!("rules-rule-between-signs", word))]
    RuleBetweenSigns { word: String },
    #[error("{}", text!("rules-own-dice", dice = start_of(dice, 30)))]
    OwnDice { dice: String },
    #[error("{}", text!("rules-no-modifier", term = start_of(term, 30)))]
    NoModifier { term: String },
    #[error("{}", text!("rules-only-plain-terms", word, term = start_of(term, 20)))]
    OnlyPlainTerms { word: String, term: String },
    #[error("{}", text!("rules-push-with-roll"))]
    PushWithRoll,
    #[error("{}", text!("rules-too-many-words", most))]
    TooManyWords { most: usize },
    #[error("{}", text!("rules-unsupported", word, reason))]
    Unsupported { word: String, reason: String },
    #[error("{reason}")]
    Refused { reason: String },
}
