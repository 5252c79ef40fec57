//! What went wrong, where, and what to type instead.

use std::fmt;
use std::sync::OnceLock;

use dicebot_locales::text;

use crate::eval::{RollError, RollHint};
use crate::expand::MacroError;
use crate::limits::LimitError;
use crate::number::NumberError;
use crate::place::Place;
use crate::reading::{Ambiguity, ReadingError, ReadingHint};
use crate::record::RecordError;
use crate::reroll::RerollError;
use crate::roller::RollerError;
use crate::syntax::{SyntaxError, SyntaxHint};
use crate::system::ArgumentError;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why a command could not be read or rolled.
///
/// `Display` gives all of it on one line; the methods give the parts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(Box<Parts>);

/// The cause of an [`Error`], by the stage that found it. `Display` gives one whole sentence.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text does not fit its notation's grammar.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// A game's roll refuses its arguments.
    #[error(transparent)]
    Argument(#[from] ArgumentError),
    /// The words around a roll cannot be read.
    #[error(transparent)]
    Reading(#[from] ReadingError),
    /// The text has several readings, and the [offers](Error::offers) have a command for each.
    #[error(transparent)]
    Question(#[from] Ambiguity),
    /// A macro's pattern was refused.
    #[error(transparent)]
    Macro(#[from] MacroError),
    /// The command was read, but cannot be rolled.
    #[error(transparent)]
    Roll(#[from] RollError),
    /// A number cannot be read or worked out.
    #[error(transparent)]
    Number(#[from] NumberError),
    /// The command has met one of its [`Limits`](crate::Limits).
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// The source of faces gave none.
    #[error(transparent)]
    Roller(#[from] RollerError),
    /// A stored roll cannot be replayed.
    #[error(transparent)]
    Record(#[from] RecordError),
    /// The chosen dice cannot be rolled again.
    #[error(transparent)]
    Reroll(#[from] RerollError),
    /// The variable of this name has no value.
    #[error("{}", text!("dice-unknown-variable", name = .0))]
    UnknownVariable(String),
    /// A caller has used up the work budget, and says so in its own words.
    #[error("{0}")]
    OutOfWork(String),
    /// The message that a caller, such as a [`Roller`](crate::Roller), gave to [`Error::new`].
    #[error("{0}")]
    Custom(String),
}

/// The likely fix of an [`Error`], by the stage that suggests it. `Display` gives one whole sentence.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Hint {
    /// Advice about rolling, rerolling or a macro.
    #[error(transparent)]
    Roll(#[from] RollHint),
    /// How the grammar wants the text written.
    #[error(transparent)]
    Syntax(#[from] SyntaxHint),
    /// Advice about the words of a roll, or about another roller's spelling.
    #[error(transparent)]
    Reading(#[from] ReadingHint),
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Parts {
    kind: Worded<ErrorKind>,
    hint: Option<Worded<Hint>>,
    offers: Vec<String>,
    place: Option<Place>,
    command: String,
    macros: Vec<String>,
    is_chatter: bool,
    is_of_system: bool,
}

/// A value with its sentence. The sentence is written on first use, as most errors are never shown.
#[derive(Debug, Clone, Eq)]
struct Worded<T> {
    value: T,
    sentence: OnceLock<String>,
}

impl<T: fmt::Display> Worded<T> {
    fn new(value: T) -> Self {
        Self { value, sentence: OnceLock::new() }
    }

    fn sentence(&self) -> &str {
        self.sentence.get_or_init(|| self.value.to_string())
    }
}

impl<T: PartialEq> PartialEq for Worded<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl ErrorKind {
    /// The hint that an error of this kind starts with. [`Error::with_hint`] replaces it.
    fn usual_hint(&self) -> Option<Hint> {
        match self {
            Self::Roll(error) => error.hint().map(Hint::from),
            Self::Limit(LimitError::Work(_)) => Some(RollHint::SimplerCommand.into()),
            Self::Macro(MacroError::TooLarge { .. }) => Some(RollHint::SmallerPattern.into()),
            _ => None,
        }
    }
}

/// Lets `?` and `.into()` make an error of any stage's own enum.
impl<K: Into<ErrorKind>> From<K> for Error {
    #[cold]
    fn from(kind: K) -> Self {
        let kind = kind.into();
        Self(Box::new(Parts {
            hint: kind.usual_hint().map(Worded::new),
            kind: Worded::new(kind),
            offers: Vec::new(),
            place: None,
            command: String::new(),
            macros: Vec::new(),
            is_chatter: false,
            is_of_system: false,
        }))
    }
}

impl Error {
    /// An error with only a message, such as a [`Roller`](crate::Roller) returns.
    pub fn new(message: impl Into<String>) -> Self {
        ErrorKind::Custom(message.into()).into()
    }

    /// The text has several readings, and `offers` has a command for each, the likeliest first.
    pub(crate) fn question(ambiguity: Ambiguity, offers: Vec<String>) -> Self {
        Self::from(ambiguity).offering(offers)
    }

    pub(crate) fn no_variable(name: &str) -> Self {
        ErrorKind::UnknownVariable(name.to_owned()).into()
    }

    pub(crate) fn no_stat(name: &str) -> Self {
        ReadingError::UnknownStat { name: name.to_owned() }.into()
    }

    /// The cause, as a value to match on.
    pub fn kind(&self) -> &ErrorKind {
        &self.0.kind.value
    }

    /// The cause, as a sentence.
    pub fn message(&self) -> &str {
        self.0.kind.sentence()
    }

    /// The likely fix, as a value to match on.
    pub fn hint_kind(&self) -> Option<&Hint> {
        self.0.hint.as_ref().map(|hint| &hint.value)
    }

    /// The likely fix, as a sentence.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_ref().map(Worded::sentence)
    }

    /// What may have been meant, each as a whole command that rolls. They are made from what was
    /// typed, before any macro.
    pub fn offers(&self) -> &[String] {
        &self.0.offers
    }

    /// The command as it stood when it failed, after macros and variables.
    pub fn command(&self) -> &str {
        &self.0.command
    }

    /// The place in [`command`](Self::command), in characters from 1.
    pub fn column(&self) -> Option<usize> {
        let offset = self.place()?.offset_in(self.command());
        Some(self.command().char_indices().take_while(|(at, _)| *at < offset).count() + 1)
    }

    /// The patterns of the macros that changed the command.
    pub fn macros(&self) -> &[String] {
        &self.0.macros
    }

    /// Whether the text does not even start like a roll, as with `play x`. A bot that shares its
    /// prefix with others stays silent then.
    pub fn is_chatter(&self) -> bool {
        self.0.is_chatter
    }

    /// Whether the text could mean several rolls, so that its author must pick one of the
    /// [`offers`](Self::offers).
    pub fn is_question(&self) -> bool {
        matches!(self.kind(), ErrorKind::Question(_))
    }

    /// Whether it ran out of [`Limits::work`](crate::Limits::work), so that more might do.
    pub fn is_out_of_work(&self) -> bool {
        matches!(self.kind(), ErrorKind::OutOfWork(_) | ErrorKind::Limit(LimitError::Work(_)))
    }

    /// The name in a `${name}` that has no value, if that is the cause.
    pub fn missing_variable(&self) -> Option<&str> {
        match self.kind() {
            ErrorKind::UnknownVariable(name) => Some(name),
            _ => None,
        }
    }

    /// The bare name that none of the [`Stats`](crate::Stats) has, if that is the cause.
    pub fn missing_stat(&self) -> Option<&str> {
        match self.kind() {
            ErrorKind::Reading(ReadingError::UnknownStat { name }) => Some(name),
            _ => None,
        }
    }

    /// A game system refused its arguments, and has said how they go.
    pub(crate) fn is_of_system(&self) -> bool {
        self.0.is_of_system
    }

    pub(crate) fn of_system(mut self) -> Self {
        self.0.is_of_system = true;
        self
    }

    pub(crate) fn place(&self) -> Option<Place> {
        self.0.place
    }

    pub(crate) fn with_hint(mut self, hint: impl Into<Hint>) -> Self {
        self.0.hint = Some(Worded::new(hint.into()));
        self
    }

    pub(crate) fn offering(mut self, offers: Vec<String>) -> Self {
        self.0.offers = offers;
        self
    }

    /// Keeps a place that is already known, as the innermost is the most precise.
    pub(crate) fn at(mut self, place: Place) -> Self {
        self.0.place.get_or_insert(place);
        self
    }

    pub(crate) fn in_command(mut self, command: &str, macros: &[String]) -> Self {
        self.0.command = command.to_owned();
        self.0.macros = macros.to_vec();
        self
    }

    /// Marks it as [out of work](Self::is_out_of_work), for a caller who pays for work of its own
    /// from the same budget.
    #[must_use]
    pub fn out_of_work(mut self) -> Self {
        self.0.kind = Worded::new(ErrorKind::OutOfWork(self.message().to_owned()));
        self
    }

    pub(crate) fn chatter_if(mut self, is_chatter: bool) -> Self {
        self.0.is_chatter = is_chatter;
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())?;
        if let Some(column) = self.column() {
            write!(f, " {}", text!("dice-error-column", column))?;
        }
        if let Some(hint) = self.hint() {
            write!(f, "; {hint}")?;
        }
        let either = |first, second| text!("dice-error-either-offer", first, second);
        if let Some(offers) = self.offers().iter().cloned().reduce(either) {
            write!(f, "; {}", text!("dice-error-offers", offers))?;
        }
        if !self.macros().is_empty() {
            let (macros, command) = (self.macros().join(", "), self.command());
            write!(f, "; {}", text!("dice-error-macros", macros, command))?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}
