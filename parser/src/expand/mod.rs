//! What happens to a command's text before it is parsed: macros, then variables.

mod pattern;
mod regex;
mod regions;

use std::borrow::Cow;

pub use pattern::{Macro, MacroError};
pub(crate) use regions::{Regions, after_literal};

use crate::command::Context;
use crate::error::{Error, Result};
use crate::eval::RollHint;
use crate::limits::{Budget, LimitError, Limits};
use crate::notation::Notation;
use crate::number::Number;
use crate::place::Place;
use crate::source::{Source, Variable};
use crate::stats::Named;

/// One macro's effect on a command.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rewrite {
    /// The macro's pattern.
    pub pattern: String,
    /// The command afterwards.
    pub text: String,
}

pub(crate) struct Expander {
    budget: Budget,
    max_bytes: usize,
}

impl Expander {
    pub fn new(limits: &Limits) -> Self {
        Self { budget: Budget::new(limits), max_bytes: limits.expanded_bytes }
    }

    pub fn spent(&self) -> usize {
        self.budget.spent()
    }

    pub fn spend(&mut self, steps: usize) -> Result<()> {
        self.budget.spend(steps)
    }

    /// Applies each macro in turn, and tells `on_change` of those that match.
    #[inline]
    pub fn expand<'t, 'm>(
        &mut self,
        macros: impl Iterator<Item = &'m Macro>,
        typed: &'t str,
        mut on_change: impl FnMut(&'m Macro, &str),
    ) -> Result<Cow<'t, str>> {
        let mut text = Cow::from(typed);
        for candidate in macros {
            if let Some(changed) = self.apply(candidate, &text)? {
                text = changed.into();
                on_change(candidate, &text);
            }
        }
        Ok(text)
    }

    /// Applies each macro in turn, and returns the result with the notation in which each of its
    /// bytes was written.
    pub fn trace(
        &mut self,
        macros: &[&Macro],
        typed: &str,
        typed_in: Notation,
    ) -> Result<(String, Vec<Notation>)> {
        let (mut text, mut notations) = (typed.to_owned(), vec![typed_in; typed.len()]);
        for candidate in macros {
            let mut next = Vec::new();
            let changed = self.replace_all(candidate, &text, |bytes, from| match from {
                Some(from) => next.extend_from_slice(&notations[from..from + bytes]),
                None => next.resize(next.len() + bytes, candidate.notation()),
            })?;
            if let Some(changed) = changed {
                (text, notations) = (changed, next);
            }
        }
        Ok((text, notations))
    }

    /// Replaces all matches of the macro in `text`, or returns `None` if there are none.
    pub fn apply(&mut self, candidate: &Macro, text: &str) -> Result<Option<String>> {
        self.replace_all(candidate, text, |_, _| {})
            .map_err(|error| error.with_hint(RollHint::LookAtMacro(candidate.pattern().to_owned())))
    }

    /// `on_part` gets the length of each part of the result, and its place in `text` if it has one.
    fn replace_all(
        &mut self,
        candidate: &Macro,
        text: &str,
        mut on_part: impl FnMut(usize, Option<usize>),
    ) -> Result<Option<String>> {
        let Some(first) = candidate.find(text, 0, &mut self.budget)? else {
            return Ok(None);
        };
        self.budget.spend(2 * text.len())?;
        let regions = Regions::of(text);
        let mut replaced: Option<String> = None;
        let mut copied = 0;
        let mut next = Some(first);
        while let Some(found) = next {
            self.budget.spend(16)?;
            let range = found.range();
            let resume = if let Some(region) = regions.around(range.start) {
                region.end
            } else {
                self.budget.spend(candidate.command().len() * 2)?;
                let replaced = replaced.get_or_insert_default();
                replaced.push_str(&text[copied..range.start]);
                on_part(range.start - copied, Some(copied));
                found.write(|part, from| {
                    self.push(replaced, part).map(|()| on_part(part.len(), from))
                })?;
                copied = range.end;
                let next_char = text[range.end..].chars().next().map_or(1, char::len_utf8);
                range.end + if range.is_empty() { next_char } else { 0 }
            };
            next = if resume <= text.len() {
                candidate.find(text, resume, &mut self.budget)?
            } else {
                None
            };
        }
        if let Some(replaced) = &mut replaced {
            self.push(replaced, &text[copied..])?;
            on_part(text.len() - copied, Some(copied));
        }
        Ok(replaced)
    }

    /// Replaces each `${name}` before the comment with its number.
    pub fn put_in_variables(&self, text: &str, context: &Context<'_>) -> Result<Source> {
        let mut used = Vec::new();
        if !text.contains('$') {
            return Ok(Source::new(text, used));
        }
        let comment = Regions::of(text).comment_start;
        let mut replaced = String::new();
        let mut copied = 0;
        while let Some(start) = text[copied..comment].find("${").map(|at| copied + at) {
            let Some(end) = text[start..comment].find('}').map(|at| start + at) else { break };
            let name = text[start + 2..end].trim();
            let Named { name, value, .. } = context
                .number_named(name)
                .ok_or_else(|| Error::no_variable(name).at(Place::of(&text[start..])))?;
            replaced.push_str(&text[copied..start]);
            let from = replaced.len();
            self.push(&mut replaced, &exactly(value, &text[end + 1..]))?;
            used.push(Variable { name: name.to_owned(), value, at: from..replaced.len() });
            copied = end + 1;
        }
        self.push(&mut replaced, &text[copied..])?;
        Ok(Source::new(&replaced, used))
    }

    fn push(&self, text: &mut String, part: &str) -> Result<()> {
        if text.len() + part.len() > self.max_bytes {
            return Err(LimitError::ExpandedBytes(self.max_bytes).into());
        }
        text.push_str(part);
        Ok(())
    }
}

/// Prints a variable's number, in brackets where plain printing would round it or let a following
/// `**` take its sign.
fn exactly(number: Number, after: &str) -> String {
    let printed = number.to_string();
    let (numerator, denominator) = number.parts();
    if printed.parse() != Ok(number) {
        format!("({numerator}/{denominator})")
    } else if numerator < 0 && after.trim_start().starts_with("**") {
        format!("({printed})")
    } else {
        printed
    }
}
