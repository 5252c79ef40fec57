//! A macro, and where it matches.

use std::ops::Range;
use std::sync::Arc;

use super::regex::{Groups, Regex};
use super::regions::Regions;
use crate::error::{Error, Result};
use crate::limits::Budget;
use crate::notation::Notation;

/// A pattern, and the command text that replaces it. Cloning shares the compiled pattern.
#[derive(Debug, Clone)]
pub struct Macro {
    pattern: String,
    command: String,
    regex: Option<Arc<Regex>>,
    notation: Notation,
}

impl Macro {
    /// Replaces each occurrence of `pattern` with `command`.
    pub fn literal(pattern: &str, command: &str) -> std::result::Result<Self, Error> {
        if pattern.is_empty() {
            return Err(Error::new("a macro needs a pattern"));
        }
        Ok(Self {
            pattern: pattern.to_owned(),
            command: command.to_owned(),
            regex: None,
            notation: Notation::default(),
        })
    }

    /// Replaces each match of the regular expression with `command`, in which `\1` to `\9` stand
    /// for its groups. Look-ahead and look-behind work. A pattern of over 500 bytes, or one that
    /// `{n}` or Unicode classes make as large, is refused.
    pub fn regex(pattern: &str, command: &str) -> std::result::Result<Self, Error> {
        let regex = Regex::new(pattern)?;
        Ok(Self { regex: Some(Arc::new(regex)), ..Self::literal(pattern, command)? })
    }

    /// [`regex`](Self::regex) if `is_regex`, else [`literal`](Self::literal), for macros read from data.
    pub fn new(pattern: &str, command: &str, is_regex: bool) -> std::result::Result<Self, Error> {
        if is_regex { Self::regex(pattern, command) } else { Self::literal(pattern, command) }
    }

    /// Says what its command is written in, which is [`Notation::DiceParser`] unless told.
    #[must_use]
    pub fn written_in(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// What its command is written in.
    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// What it looks for.
    pub fn pattern(&self) -> &str {
        &self.pattern
    }

    /// What it writes.
    pub fn command(&self) -> &str {
        &self.command
    }

    /// Whether the pattern is a regular expression.
    pub fn is_regex(&self) -> bool {
        self.regex.is_some()
    }

    /// The memory that it takes, in bytes, for a cache of compiled macros.
    pub fn bytes(&self) -> usize {
        let compiled = self.regex.as_ref().map_or(0, |regex| regex.bytes());
        size_of::<Self>() + self.pattern.capacity() + self.command.capacity() + compiled
    }

    /// If it writes a comment: what follows that in `expanded`, and so has become part of it.
    pub(crate) fn after_comment<'t>(&self, expanded: &'t str) -> Option<&'t str> {
        let comment = &self.command[Regions::of(&self.command).comment_start..];
        if comment.is_empty() {
            return None;
        }
        expanded[Regions::of(expanded).comment_start..].strip_prefix(comment)
    }

    pub(super) fn find<'a>(
        &'a self,
        text: &'a str,
        from: usize,
        budget: &mut Budget,
    ) -> Result<Option<Found<'a>>> {
        let found = |range, groups| Found { text, range, groups, command: &self.command };
        let needle = self.regex.as_ref().map_or(&self.pattern, |regex| &regex.needle);
        let rest = &text[from..];
        // `contains` is the quicker of the two to say no.
        let offset = if rest.contains(needle) { rest.find(needle) } else { None };
        budget.spend(offset.map_or(rest.len() / 2, |offset| offset + 2 * needle.len()))?;
        let Some(start) = offset.map(|offset| from + offset) else {
            return Ok(None);
        };
        let Some(regex) = &self.regex else {
            return Ok(Some(found(start..start + needle.len(), None)));
        };
        Ok(regex
            .find(text, from, budget)?
            .and_then(|groups| Some(found(groups.get(0)?, Some(groups)))))
    }
}

pub(super) struct Found<'a> {
    text: &'a str,
    range: Range<usize>,
    groups: Option<Groups>,
    command: &'a str,
}

impl Found<'_> {
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    /// Hands the replacement to `push`, part by part.
    pub fn write(&self, mut push: impl FnMut(&str) -> Result<()>) -> Result<()> {
        let Some(groups) = &self.groups else {
            return push(self.command);
        };
        let mut parts = self.command.split('\\');
        push(parts.next().unwrap_or_default())?;
        for part in parts {
            if let Some(digit @ b'1'..=b'9') = part.bytes().next() {
                push(groups.get(usize::from(digit - b'0')).map_or("", |group| &self.text[group]))?;
                push(&part[1..])?;
            } else {
                push("\\")?;
                push(part)?;
            }
        }
        Ok(())
    }
}
