//! Parses and rolls commands in the Rolisteam DiceParser language.
//!
//! Text becomes a [`Command`], and a command with a [`Roller`] gives a [`Roll`]. The crate does no
//! I/O, and [`Limits`] bound the time and memory that any input can take.
//!
//! ```
//! use diceparser::{Command, Scripted};
//!
//! let command = Command::parse("3d10e10 # sword")?;
//! let roll = command.roll(&mut Scripted::new([8, 10, 10, 2, 10, 9]))?;
//! assert_eq!(roll.result(), "49");
//! assert_eq!(roll.details(), "8,12 [10,2],29 [10,10,9]");
//! assert_eq!(roll.working(), "49 = 3d10e10 (8, 12 [10,2], 29 [10,10,9])");
//! assert_eq!(roll.comment(), "sword");
//! # Ok::<(), diceparser::Error>(())
//! ```
//!
//! A [`Context`] adds macros, variables and other limits:
//!
//! ```
//! use diceparser::{Context, Macro, Random};
//!
//! let macros = [Macro::literal("K", "d10e10k")?];
//! let command = Context::new().macros(&macros).parse("5K3")?;
//! assert_eq!(command.text(), "5d10e10k3");
//! assert!(command.roll(&mut Random::new())?.dice().len() == 5);
//! # Ok::<(), diceparser::Error>(())
//! ```

#![warn(missing_docs)]

mod ast;
mod command;
mod comparison;
mod die;
mod error;
mod eval;
mod expand;
mod label;
mod lexer;
mod limits;
mod notation;
mod note;
mod number;
mod odds;
mod place;
mod pool;
mod reading;
mod record;
mod reroll;
mod roll;
mod roller;
mod slips;
mod source;
mod stats;
mod syntax;
mod system;
mod term;
mod vocabulary;
mod warning;
mod word_list;
mod working;

pub use ast::{Operator, Relation};
pub use command::{Command, Context};
pub use die::{Color, Die, Look, Sides};
pub use error::{Error, ErrorKind, Hint};
pub use eval::{Endless, RollError, RollHint, RollWarning};
pub use expand::{Macro, MacroError, Rewrite};
pub use lexer::{Token, TokenKind, narrowed, tokens};
pub use limits::{LimitError, Limits};
pub use notation::Notation;
pub use note::Note;
pub use number::{Number, NumberError};
pub use odds::{Contest, Odds, Summary, Wording};
pub use reading::{
    Ambiguity, Cumulative, Link, Question, ReadingError, ReadingHint, ReadingWarning, settled,
    spaced, split_commands,
};
pub use record::{Draw, Record, RecordError};
pub use reroll::{Choice, Reroll, RerollError};
pub use roll::Roll;
pub use roller::{Random, Roller, RollerError, Scripted};
pub use slips::{is_one_edit, is_slip};
pub use stats::Stats;
pub use syntax::{SyntaxDoubt, SyntaxError, SyntaxHint};
pub use system::{
    ArgumentError, ArgumentKeys, Calculation, FormulaPart, Outcome, PackError, PackMistake,
    RollRules, System, SystemRoll, Systems,
};
pub use term::{Term, TermKind};
pub use vocabulary::{
    Meaning, Phrase, in_english, listed_at, number_word, phrase_at, term_spelling,
};
pub use warning::Warning;
pub use word_list::WordList;
pub use working::{DiceList, Part};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
