//! What the reading stage says: its errors, questions, hints and warnings.
//!
//! A sentence quotes at most 40 characters of what was typed.

#![allow(missing_docs, reason = "each variant's sentence says what it is")]

use dicebot_locales::{start_of, text};

use crate::error::ErrorKind;
use crate::notation::Notation;
use crate::syntax::SyntaxDoubt;

/// A fault that is found between the text and the grammar, such as a stat that nobody has.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadingError {
    #[error("{}", text!("reading-unknown-stat", name))]
    UnknownStat { name: String },
    #[error("{}", text!("reading-bad-name"))]
    BadName,
    #[error("{}", text!("reading-long-name", most))]
    LongName { most: usize },
    #[error("{}", text!("reading-reserved-name"))]
    ReservedName,
    #[error("{}", text!("reading-saved-roll-in-sum", name))]
    SavedRollInSum { name: String },
    #[error("{}", text!("reading-saved-rolls-too-deep", most))]
    SavedRollsTooDeep { most: usize },
    #[error("{}", text!("reading-too-many-labelled-rolls", most))]
    TooManyLabelledRolls { most: usize },
    #[error("{}", text!("reading-too-many-game-rolls", most))]
    TooManyGameRolls { most: usize },
    #[error("{}", text!("reading-words-before-roll"))]
    WordsBeforeRoll,
    #[error("{}", text!("reading-glued-word", word = start_of(word, 40)))]
    GluedWord { word: String },
    #[error("{}", text!("reading-loose-number", number = start_of(number, 40)))]
    LooseNumber { number: String },
    #[error("{}", text!("reading-unknown-notation", all = Vec::from_iter(Notation::ALL.iter().map(|known| known.name())).join(", ")))]
    UnknownNotation,
    #[error("{}", text!("reading-odds-without-side", link))]
    OddsWithoutSide { link: String },
    #[error("{}", text!("reading-several-odds-questions"))]
    SeveralOddsQuestions,
    #[error("{}", text!("reading-both-cumulatives"))]
    BothCumulatives,
    #[error("{}", text!("reading-chart-too-full", most, count))]
    ChartTooFull { most: usize, count: usize },
    #[error("{}", text!("reading-chart-without-roll", cumulative))]
    ChartWithoutRoll { cumulative: &'static str },
}

/// Why a text has several readings. An unnamed field holds the words that are unclear, as typed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Ambiguity {
    #[error("{}", text!("reading-ambiguity-rule-or-label", text = start_of(.0, 40)))]
    RuleOrLabel(String),
    #[error("{}", text!("reading-ambiguity-slip", typed = start_of(typed, 40), meant))]
    Slip { typed: String, meant: String },
    #[error("{}", text!("reading-ambiguity-several-meanings", text = start_of(.0, 40)))]
    SeveralMeanings(String),
    #[error("{}", text!("reading-ambiguity-repetition", text = start_of(.0, 40)))]
    Repetition(String),
    #[error("{}", text!("reading-ambiguity-added-or-own-roll", text = start_of(.0, 40)))]
    AddedOrOwnRoll(String),
    #[error("{}", text!("reading-ambiguity-own-roll-or-label", text = start_of(.0, 40)))]
    OwnRollOrLabel(String),
    #[error("{}", text!("reading-ambiguity-die-or-label", typed = start_of(typed, 40), term))]
    DieOrLabel { typed: String, term: &'static str },
    #[error("{}", text!("reading-ambiguity-option-or-label", text = start_of(.0, 40)))]
    OptionOrLabel(String),
    #[error("{}", text!("reading-ambiguity-target-or-label", text = start_of(.0, 40)))]
    TargetOrLabel(String),
    #[error("{}", text!("reading-ambiguity-stat-or-label", text = start_of(.0, 40)))]
    StatOrLabel(String),
    #[error("{}", text!("reading-ambiguity-modifier-or-label", text = start_of(.0, 40)))]
    ModifierOrLabel(String),
    #[error("{}", text!("reading-ambiguity-stat-without-dice", text = start_of(.0, 40)))]
    StatWithoutDice(String),
    #[error("{}", text!("reading-ambiguity-dash-before-stat", text = start_of(.0, 40)))]
    DashBeforeStat(String),
    #[error("{}", text!("reading-ambiguity-no-single-d20", text = start_of(.0, 40)))]
    NoSingleD20(String),
    #[error("{}", text!("reading-ambiguity-no-damage", text = start_of(.0, 40)))]
    NoDamage(String),
    #[error("{}", text!("reading-ambiguity-cannot-double", text = start_of(.0, 40)))]
    CannotDouble(String),
    #[error("{}", text!("reading-ambiguity-no-game-doubles", text = start_of(.0, 40)))]
    NoGameDoubles(String),
    #[error("{}", text!("reading-ambiguity-roll-or-target", text = start_of(.0, 40)))]
    RollOrTarget(String),
    #[error("{}", text!("reading-ambiguity-attack-or-damage", text = start_of(.0, 40)))]
    AttackOrDamage(String),
    #[error("{}", text!("reading-ambiguity-several-attacks", text = start_of(.0, 40)))]
    SeveralAttacks(String),
    #[error("{}", text!("reading-ambiguity-other-sheet"))]
    OtherSheet,
    #[error("{}", text!("reading-ambiguity-cannot-join"))]
    CannotJoin,
    #[error("{}", text!("reading-ambiguity-pool-or-count", text = start_of(.0, 40)))]
    PoolOrCount(String),
    #[error("{}", text!("reading-ambiguity-cannot-repeat", notation))]
    CannotRepeat { notation: Notation },
    #[error("{}", text!("reading-ambiguity-odds-or-label", text = start_of(.0, 40)))]
    OddsOrLabel(String),
    #[error("{}", text!("reading-ambiguity-second-stat", stat, earlier))]
    SecondStat { stat: String, earlier: String },
    #[error("{}", text!("reading-ambiguity-saved-modifier", name, modifier))]
    SavedModifier { name: String, modifier: String },
    #[error("{}", text!("reading-ambiguity-named-modifier", typed = start_of(typed, 40), worth = format!("{worth:+}")))]
    NamedModifier { typed: String, worth: i64 },
    #[error("{}", text!("reading-ambiguity-stat-or-number", stat, number = start_of(number, 40)))]
    StatOrNumber { stat: String, number: String },
    #[error("{}", text!("reading-ambiguity-roll-or-argument", term = start_of(term, 40), argument))]
    RollOrArgument { term: String, argument: String },
    #[error(transparent)]
    Syntax(SyntaxDoubt),
    /// A game's roll refuses some words as they stand, and can take them in other ways.
    #[error(transparent)]
    Refused(Box<ErrorKind>),
}

/// How to mend a text that cannot be read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadingHint {
    #[error("{}", text!("reading-hint-game-form", form))]
    GameForm { form: String },
    #[error("{}", text!("reading-hint-split-command"))]
    SplitCommand,
    #[error("{}", text!("reading-hint-mixed-notations", first, second))]
    MixedNotations { first: Notation, second: Notation },
    #[error("{}", text!("reading-hint-no-character"))]
    NoCharacter,
    #[error("{}", text!("reading-hint-count-first"))]
    CountFirst,
    #[error("{}", text!("reading-hint-no-space-in-option"))]
    NoSpaceInOption,
    #[error("{}", text!("reading-hint-bracket-sum"))]
    BracketSum,
    #[error("{}", text!("reading-hint-other-spelling"))]
    OtherSpelling,
    #[error("{}", text!("reading-hint-letter-for-zero"))]
    LetterForZero,
    #[error("{}", text!("reading-hint-comment-sign"))]
    CommentSign,
    #[error("{}", text!("reading-hint-bounds-differ"))]
    BoundsDiffer,
    #[error("{}", text!("reading-hint-meanings-differ"))]
    MeaningsDiffer,
    #[error("{}", text!("reading-hint-other-notation", notation))]
    OtherNotation { notation: Notation },
    #[error("{}", text!("reading-hint-middle-dice"))]
    MiddleDice,
    #[error("{}", text!("reading-hint-functions"))]
    Functions,
    #[error("{}", text!("reading-hint-no-sheets"))]
    NoSheets,
}

/// A note on a command that is rolled as it stands, though something else may have been meant.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadingWarning {
    #[error("{}", text!("reading-warning-times-multiplies"))]
    TimesMultiplies,
    #[error("{}", text!("reading-warning-times-last-term"))]
    TimesLastTerm,
    #[error("{}", text!("reading-warning-keep-before-test"))]
    KeepBeforeTest,
    #[error("{}", text!("reading-warning-capital-k-explodes"))]
    CapitalKExplodes,
    #[error("{}", text!("reading-warning-nothing-to-merge"))]
    NothingToMerge,
    #[error("{}", text!("reading-warning-word-as-options", word))]
    WordAsOptions { word: String },
    #[error("{}", text!("reading-warning-mixed-notations", read_in, other))]
    MixedNotations { read_in: Notation, other: Notation },
}
