//! What the reading stage says: its errors, questions, hints and warnings.
//!
//! A sentence quotes at most 40 characters of what was typed.

#![allow(missing_docs, reason = "each variant's sentence says what it is")]

use crate::error::ErrorKind;
use crate::notation::Notation;
use crate::syntax::SyntaxDoubt;

/// A fault that is found between the text and the grammar, such as a stat that nobody has.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadingError {
    #[error("there is no stat named {name}")]
    UnknownStat { name: String },
    #[error("a name starts with a letter, and has letters, digits and spaces")]
    BadName,
    #[error("a name has at most {most} letters")]
    LongName { most: usize },
    #[error("that name already means something in a roll, so choose another")]
    ReservedName,
    #[error("{name} can only be rolled by itself")]
    SavedRollInSum { name: String },
    #[error("saved rolls name each other over {most} deep")]
    SavedRollsTooDeep { most: usize },
    #[error("a command with labels has at most {most} rolls, which is the limit")]
    TooManyLabelledRolls { most: usize },
    #[error("a command with games' rolls has at most {most} rolls, which is the limit")]
    TooManyGameRolls { most: usize },
    #[error("the roll comes first, and words go after it")]
    WordsBeforeRoll,
    #[error("“{word:.40}” needs a space before it")]
    GluedWord { word: String },
    #[error("I cannot tell what the {number:.40} is for")]
    LooseNumber { number: String },
    #[error("the notations are {}", Vec::from_iter(Notation::ALL.iter().map(|known| known.name())).join(", "))]
    UnknownNotation,
    #[error("put a roll or a number on each side of {link}, as in 3d6 >= 12 or 2d6 vs 1d12")]
    OddsWithoutSide { link: String },
    #[error("ask one thing at a time, as in 3d6 >= 12 or 2d6 vs 1d12")]
    SeveralOddsQuestions,
    #[error("ask for either atleast or atmost, not both")]
    BothCumulatives,
    #[error("one chart holds up to {most} rolls, and these are {count}")]
    ChartTooFull { most: usize, count: usize },
    #[error("name a roll, as in 2d6 {cumulative}")]
    ChartWithoutRoll { cumulative: &'static str },
}

/// Why a text has several readings. An unnamed field holds the words that are unclear, as typed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Ambiguity {
    #[error("I cannot tell whether “{0:.40}” should change this roll")]
    RuleOrLabel(String),
    #[error("“{typed:.40}” may be a slip for “{meant}”")]
    Slip { typed: String, meant: String },
    #[error("“{0:.40}” can be read in more than one way here")]
    SeveralMeanings(String),
    #[error("“{0:.40}” may ask for separate rolls")]
    Repetition(String),
    #[error("“{0:.40}” may be added to this roll, or be a roll of its own")]
    AddedOrOwnRoll(String),
    #[error("“{0:.40}” may be a roll of its own, or a label")]
    OwnRollOrLabel(String),
    #[error("“{typed:.40}” may be a label, or ask for {term}")]
    DieOrLabel { typed: String, term: &'static str },
    #[error("“{0:.40}” may be an option of the dice, or the start of a label")]
    OptionOrLabel(String),
    #[error("“{0:.40}” may be the number to reach, or a part of the label")]
    TargetOrLabel(String),
    #[error("“{0:.40}” may be your stat, or a label")]
    StatOrLabel(String),
    #[error("“{0:.40}” may be a modifier, or a part of the label")]
    ModifierOrLabel(String),
    #[error("“{0:.40}” is a number on your sheet, and needs dice to be rolled")]
    StatWithoutDice(String),
    #[error("the dash may subtract “{0:.40}”, or start a label")]
    DashBeforeStat(String),
    #[error("“{0:.40}” needs a single d20, and this roll has none")]
    NoSingleD20(String),
    #[error("this roll has no damage dice for “{0:.40}” to double")]
    NoDamage(String),
    #[error("“{0:.40}” cannot double dice that are dropped or counted")]
    CannotDouble(String),
    #[error("“{0:.40}” doubles the dice in some games, and none of those is switched on")]
    NoGameDoubles(String),
    #[error("“{0:.40}” may be meant for the roll or for its target")]
    RollOrTarget(String),
    #[error("“{0:.40}” may be meant for the attack or for its damage")]
    AttackOrDamage(String),
    #[error("“{0:.40}” looks like several attacks, and not like a division")]
    SeveralAttacks(String),
    #[error("this roll uses your own sheet, and not that of the person whom you mention")]
    OtherSheet,
    #[error("these rolls cannot share one command, so send them one by one")]
    CannotJoin,
    #[error("{0:.40} may be the dice of one roll, or the number of rolls")]
    PoolOrCount(String),
    #[error("a roll in {notation} notation cannot be repeated")]
    CannotRepeat { notation: Notation },
    #[error("“{0:.40}” may be a part of the question, or a label")]
    OddsOrLabel(String),
    #[error("“{stat}” may be added to {earlier}, or be a label")]
    SecondStat { stat: String, earlier: String },
    #[error("“{name}” is a saved roll, so its {modifier} may be meant here")]
    SavedModifier { name: String, modifier: String },
    #[error("“{typed:.40}” is {worth:+} already, so {worth:+} may count once or twice")]
    NamedModifier { typed: String, worth: i64 },
    #[error("this may be a roll of your {stat}, or of {number:.40}")]
    StatOrNumber { stat: String, number: String },
    #[error("{term:.40} may be added to the roll, or to the {argument}")]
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
    #[error("write it as {form}")]
    GameForm { form: String },
    #[error("split it into two commands")]
    SplitCommand,
    #[error(
        "this mixes {first} and {second} notation; a macro's notation holds for the whole command"
    )]
    MixedNotations { first: Notation, second: Notation },
    #[error("type its number instead, or give it to a character")]
    NoCharacter,
    #[error("for separate rolls, put the count first")]
    CountFirst,
    #[error("put no space inside an option")]
    NoSpaceInOption,
    #[error("put a sum that is compared with in brackets")]
    BracketSum,
    #[error("that is spelled another way here")]
    OtherSpelling,
    #[error("that is the letter O, and not a zero")]
    LetterForZero,
    #[error("a comment starts with #")]
    CommentSign,
    #[error(
        "rollers differ on whether < and > include the number; conf set notation says whose way holds"
    )]
    BoundsDiffer,
    #[error("rollers differ on what this means; conf set notation says whose way holds")]
    MeaningsDiffer,
    #[error("only the {notation} notation has that; see conf set notation")]
    OtherNotation { notation: Notation },
    #[error("to keep the middle dice, drop both ends, as in 4d6dl1dh1")]
    MiddleDice,
    #[error("the functions are floor, ceil, round, abs, min and max, and ** gives a power")]
    Functions,
    #[error("there are no sheets or prompts here; a stored variable is ${{name}}")]
    NoSheets,
}

/// A note on a command that is rolled as it stands, though something else may have been meant.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadingWarning {
    #[error("x multiplies one roll; for separate rolls, put the count first")]
    TimesMultiplies,
    #[error("x multiplies only the number or dice just before it")]
    TimesLastTerm,
    #[error("k keeps one die here, and the test is of that; f keeps dice by value")]
    KeepBeforeTest,
    #[error("a capital K explodes the dice before it keeps")]
    CapitalKExplodes,
    #[error("m has no earlier roll to merge with")]
    NothingToMerge,
    #[error("{word} was read as options, and not as a word")]
    WordAsOptions { word: String },
    #[error("this mixes {read_in} and {other} notation, and all of it was read as {read_in}")]
    MixedNotations { read_in: Notation, other: Notation },
}
