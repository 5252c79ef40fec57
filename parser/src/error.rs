//! What went wrong, where, and what to type instead.

use std::fmt;

use crate::place::Place;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why a command could not be read or rolled.
///
/// `Display` gives all of it on one line; the methods give the parts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error(Box<Parts>);

#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Parts {
    message: String,
    hint: Option<String>,
    offers: Vec<String>,
    place: Option<Place>,
    command: String,
    macros: Vec<String>,
    is_chatter: bool,
    is_out_of_work: bool,
    is_of_system: bool,
    is_question: bool,
    missing_variable: Option<String>,
    missing_stat: Option<String>,
}

impl Error {
    /// An error with only a message, such as a [`Roller`](crate::Roller) returns.
    #[cold]
    pub fn new(message: impl Into<String>) -> Self {
        Self(Box::new(Parts { message: message.into(), ..Parts::default() }))
    }

    /// The text has several readings, and `offers` has a command for each, the likeliest first.
    pub(crate) fn question(unclear: impl Into<String>, offers: Vec<String>) -> Self {
        let mut error = Self::new(unclear).offering(offers);
        error.0.is_question = true;
        error
    }

    pub(crate) fn no_variable(name: &str) -> Self {
        let mut error = Self::new(format!("there is no variable named {name}"));
        error.0.missing_variable = Some(name.to_owned());
        error
    }

    pub(crate) fn no_stat(name: &str) -> Self {
        let mut error = Self::new(format!("there is no stat named {name}"));
        error.0.missing_stat = Some(name.to_owned());
        error
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The likely fix.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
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
        self.0.is_question
    }

    /// Whether it ran out of [`Limits::work`](crate::Limits::work), so that more might do.
    pub fn is_out_of_work(&self) -> bool {
        self.0.is_out_of_work
    }

    /// The name in a `${name}` that has no value, if that is the cause.
    pub fn missing_variable(&self) -> Option<&str> {
        self.0.missing_variable.as_deref()
    }

    /// The bare name that none of the [`Stats`](crate::Stats) has, if that is the cause.
    pub fn missing_stat(&self) -> Option<&str> {
        self.0.missing_stat.as_deref()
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

    pub(crate) fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.0.hint = Some(hint.into());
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
        self.0.is_out_of_work = true;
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
            write!(f, " (column {column})")?;
        }
        if let Some(hint) = self.hint() {
            write!(f, "; {hint}")?;
        }
        if !self.offers().is_empty() {
            write!(f, "; try {}", self.offers().join(" or "))?;
        }
        if !self.macros().is_empty() {
            write!(f, "; macros ({}) made this: {}", self.macros().join(", "), self.command())?;
        }
        Ok(())
    }
}

impl std::error::Error for Error {}
