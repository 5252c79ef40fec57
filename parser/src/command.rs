//! From text to a command that can be rolled.

use std::collections::BTreeMap;

use crate::ast::{Expr, Program};
use crate::error::Error;
use crate::expand::{Expander, Macro, Rewrite};
use crate::limits::{LimitError, Limits};
use crate::notation::Notation;
use crate::number::Number;
use crate::reading::{self, Reader};
use crate::roll::Roll;
use crate::roller::Roller;
use crate::source::Source;
use crate::stats::Stats;
use crate::system::Systems;
use crate::{eval, syntax};

/// A parsed command, which can be rolled any number of times.
#[derive(Debug, Clone)]
pub struct Command {
    pub(crate) program: Program,
    pub(crate) limits: Limits,
    pub(crate) source: Source,
    pub(crate) macros: Vec<String>,
    pub(crate) work: usize,
}

impl Command {
    /// Parses `text` with no macros or variables, and the default limits.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Context::new().parse(text)
    }

    /// Rolls the command once.
    pub fn roll(&self, roller: &mut dyn Roller) -> Result<Roll, Error> {
        eval::roll(self, roller, None)
    }

    pub(crate) fn explain(&self, error: Error) -> Error {
        error.in_command(self.text(), &self.macros)
    }

    /// The command after macros and variables, in the grammar's own spelling.
    pub fn text(&self) -> &str {
        &self.source.text
    }

    /// The comment, or an empty string.
    pub fn comment(&self) -> &str {
        &self.program.comment
    }

    /// The command that is repeated, if this command is just one `repeat` without a total.
    pub fn repeated(&self) -> Option<Self> {
        let [Expr::Repeat(repeat)] = &self.program.instructions[..] else { return None };
        let program = Program { instructions: repeat.instructions.clone(), ..self.program.clone() };
        (!repeat.summed).then(|| Self { program, ..self.clone() })
    }

    /// The command's text without the comment, and with each `${name}` back in its place.
    pub(crate) fn code(&self) -> String {
        self.source.with_names_until(self.code_length())
    }

    /// The bytes of the command's text before the comment.
    pub(crate) fn code_length(&self) -> usize {
        let text = self.text().trim_end();
        let code = text.strip_suffix(self.comment()).unwrap_or(text).trim_end();
        let is_mark =
            |sign| matches!((sign, self.notation()), ('#' | '\\', _) | ('!', Notation::Maiden));
        let code = code.strip_suffix(is_mark).unwrap_or(code).trim_end();
        code.trim_end_matches(';').len()
    }

    /// The patterns of the macros that changed the command, in order.
    pub fn macros(&self) -> &[String] {
        &self.macros
    }

    /// The names of the variables and stats that the command uses, from left to right.
    pub fn variables(&self) -> impl Iterator<Item = &str> {
        let bare = self.calls().into_iter().flat_map(|call| call.bindings().map(|(name, _)| name));
        self.source.variables().iter().map(|variable| &*variable.name).chain(bare)
    }

    /// The notation that the command was read in.
    pub fn notation(&self) -> Notation {
        self.source.notation
    }

    /// The limits of the [`Context`] that the command was read in.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// The steps of [`Limits::work`] that reading the command took, macros included.
    pub fn work(&self) -> usize {
        self.work
    }
}

/// The macros, variables and limits with which commands are read.
#[derive(Debug, Clone, Default)]
pub struct Context<'a> {
    macros: Vec<&'a [Macro]>,
    pub(crate) variables: Option<&'a BTreeMap<String, Number>>,
    pub(crate) stats: Option<&'a Stats>,
    /// All game systems, and the names of those that are switched on.
    pub(crate) systems: Option<(&'a Systems, &'a [String])>,
    pub(crate) limits: Limits,
    pub(crate) notation: Notation,
}

impl<'a> Context<'a> {
    /// Makes a context with no macros, no variables, and the default limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds macros, which apply after those already added.
    #[must_use]
    pub fn macros(mut self, macros: &'a [Macro]) -> Self {
        if !macros.is_empty() {
            self.macros.push(macros);
        }
        self
    }

    /// Sets the numbers that `${name}` stands for.
    #[must_use]
    pub fn variables(mut self, variables: &'a BTreeMap<String, Number>) -> Self {
        self.variables = Some(variables);
        self
    }

    /// Sets a character's stats. `${name}` looks at them before the variables.
    #[must_use]
    pub fn stats(mut self, stats: &'a Stats) -> Self {
        self.stats = Some(stats);
        self
    }

    /// Sets the game systems. Their keywords always count, and their ordinary words only for those
    /// that are named in `on`.
    #[must_use]
    pub fn systems(mut self, systems: &'a Systems, on: &'a [String]) -> Self {
        self.systems = Some((systems, on));
        self
    }

    pub(crate) fn without_macros(&self) -> Self {
        Self { macros: Vec::new(), ..self.clone() }
    }

    /// Sets the limits, for rolling as well as for parsing.
    #[must_use]
    pub fn limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }

    /// Sets the notation of what is typed. A command that a macro changes is read in that macro's,
    /// with a warning if that may give the rest of it another meaning.
    #[must_use]
    pub fn notation(mut self, notation: Notation) -> Self {
        self.notation = notation;
        self
    }

    /// Applies the macros, puts in the variables, and parses what results. It also reads what people
    /// type from other habits, such as `6 4d6k3`, `2к6` and `1d20+5 adv`.
    pub fn parse(&self, text: &str) -> Result<Command, Error> {
        let Self { limits, notation, .. } = *self;
        if self.macros.is_empty()
            && text.len() <= limits.typed_chars
            && reading::is_plain(text)
            && let Ok(program) = syntax::program(text, notation, &limits)
            && program.comment.is_empty()
 && program.doubt.is_none()
            // `3 sr6` is no sort of a 3.
            && self.systems.is_none_or(|(all, on)| program.instructions[0].has_dice() && !all.claims(on, text))
        {
            let mut source = Source::new(text, Vec::new());
            source.notation = notation;
            return Ok(Command { program, limits, source, macros: Vec::new(), work: 0 });
        }
        Reader::new(self).command(text)
    }

    /// What each macro that matches makes of `text`, in order. Nothing is parsed or rolled.
    pub fn rewrites(&self, text: &str) -> Result<Vec<Rewrite>, Error> {
        let mut rewrites = Vec::new();
        let text = self.within_limit(text)?;
        Expander::new(&self.limits).expand(self.all_macros(), text, |applied, text| {
            rewrites.push(Rewrite { pattern: applied.pattern().to_owned(), text: text.to_owned() });
        })?;
        Ok(rewrites)
    }

    pub(crate) fn all_macros(&self) -> impl Iterator<Item = &'a Macro> {
        self.macros.iter().copied().flatten()
    }

    /// Trims the command, and refuses it if it is over the length limit.
    pub(crate) fn within_limit<'t>(&self, typed: &'t str) -> Result<&'t str, Error> {
        let limit = self.limits.typed_chars;
        if typed.len() > limit && typed.chars().nth(limit).is_some() {
            let error = Error::from(LimitError::TypedChars(limit));
            return Err(error.chatter_if(!syntax::starts_like_roll(typed)));
        }
        Ok(typed.trim())
    }
}
