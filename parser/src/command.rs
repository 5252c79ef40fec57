//! From text to a command that can be rolled.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::ast::Program;
use crate::error::Error;
use crate::expand::{Expander, Macro, Rewrite};
use crate::limits::{Limits, over_limit};
use crate::notation::Notation;
use crate::number::Number;
use crate::roll::Roll;
use crate::roller::Roller;
use crate::source::Source;
use crate::{eval, syntax};

/// A parsed command, which can be rolled any number of times.
#[derive(Debug, Clone)]
pub struct Command {
    pub(crate) program: Program,
    pub(crate) limits: Limits,
    pub(crate) source: Source,
    macros: Vec<String>,
    work: usize,
}

impl Command {
    /// Parses `text` with no macros or variables, and the default limits.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Context::new().parse(text)
    }

    /// Rolls it once.
    pub fn roll(&self, roller: &mut dyn Roller) -> Result<Roll, Error> {
        eval::roll(self, roller).map_err(|error| self.explain(error))
    }

    pub(crate) fn explain(&self, error: Error) -> Error {
        error.in_command(self.text(), &self.macros)
    }

    /// The command after macros and variables.
    pub fn text(&self) -> &str {
        &self.source.text
    }

    /// The patterns of the macros that changed it, in order.
    pub fn macros(&self) -> &[String] {
        &self.macros
    }

    /// What it was read in.
    pub fn notation(&self) -> Notation {
        self.source.notation
    }

    /// Those of the [`Context`] that it was read in.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// The steps of [`Limits::work`] that its macros took.
    pub fn work(&self) -> usize {
        self.work
    }
}

/// The macros, variables and limits with which commands are read.
#[derive(Debug, Clone, Default)]
pub struct Context<'a> {
    macros: Vec<&'a [Macro]>,
    variables: Option<&'a BTreeMap<String, Number>>,
    limits: Limits,
    notation: Notation,
}

impl<'a> Context<'a> {
    /// No macros, no variables, and the default limits.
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

    /// Sets the limits, for rolling as well as for parsing.
    #[must_use]
    pub fn limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }

    /// Sets the notation of what is typed. A command that a macro changes is read in that macro's.
    #[must_use]
    pub fn notation(mut self, notation: Notation) -> Self {
        self.notation = notation;
        self
    }

    /// Applies the macros, puts in the variables, and parses what results.
    pub fn parse(&self, text: &str) -> Result<Command, Error> {
        let (mut macros, mut hides_code, mut notation) = (Vec::new(), false, None);
        let (expanded, work) = self.expand(text, |applied, text| {
            notation.get_or_insert(applied.notation());
            macros.push(applied.pattern().to_owned());
            hides_code |= applied.after_comment(text).is_some_and(syntax::continues_command);
        })?;
        let explain = |error: Error, text: &str| {
            error.in_command(text, &macros).chatter_if(!syntax::starts_like_roll(text))
        };
        let mut source = Expander::new(&self.limits)
            .put_in_variables(&expanded, self.variables)
            .map_err(|error| explain(error, &expanded))?;
        source.notation = notation.unwrap_or(self.notation);
        let mut program = syntax::program(&source.text, source.notation, &self.limits)
            .map_err(|error| explain(error, &source.text))?;
        if hides_code {
            program.comment_warning =
                Some("a macro ends in a comment, so what follows it was not rolled; put it last");
        }
        Ok(Command { program, limits: self.limits, source, macros, work })
    }

    /// What each macro that matches makes of `text`, in order. Nothing is parsed or rolled.
    pub fn rewrites(&self, text: &str) -> Result<Vec<Rewrite>, Error> {
        let mut rewrites = Vec::new();
        self.expand(text, |applied, text| {
            rewrites.push(Rewrite { pattern: applied.pattern().to_owned(), text: text.to_owned() });
        })?;
        Ok(rewrites)
    }

    /// Also gives the steps that it took.
    #[inline]
    fn expand<'t>(
        &self,
        typed: &'t str,
        mut on_change: impl FnMut(&Macro, &str),
    ) -> Result<(Cow<'t, str>, usize), Error> {
        let limit = self.limits.typed_chars;
        if typed.len() > limit && typed.chars().nth(limit).is_some() {
            let error = over_limit("the command is too long", "typed_chars", limit);
            return Err(error.chatter_if(!syntax::starts_like_roll(typed)));
        }
        let mut expander = Expander::new(&self.limits);
        let mut text = Cow::from(typed.trim());
        for candidate in self.macros.iter().copied().flatten() {
            if let Some(changed) = expander.apply(candidate, &text)? {
                text = changed.into();
                on_change(candidate, &text);
            }
        }
        Ok((text, expander.spent()))
    }
}
