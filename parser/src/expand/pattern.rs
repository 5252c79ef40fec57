//! A macro, and where it matches.

use std::ops::Range;
use std::sync::Arc;

use dicebot_locales::text;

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
    is_of_system: bool,
}

/// Why a macro's pattern was refused. A `String` holds the regular expression parser's reason.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "Each variant's sentence describes it.")]
pub enum MacroError {
    #[error("{}", text!("dice-empty-pattern"))]
    EmptyPattern,
    #[error("{}", text!("dice-pattern-malformed", cause = .0))]
    Malformed(String),
    #[error("{}", text!("dice-pattern-no-such-group", number = .0))]
    NoSuchGroup(usize),
    #[error("{}", text!("dice-pattern-not-a-character-set", pattern = .0))]
    NotACharacterSet(String),
    #[error("{}", text!("dice-pattern-unsupported"))]
    Unsupported,
    #[error("{}", text!("dice-pattern-too-large", bytes, parts))]
    TooLarge { bytes: usize, parts: usize },
}

impl Macro {
    /// Replaces each occurrence of `pattern` with `command`.
    pub fn literal(pattern: &str, command: &str) -> std::result::Result<Self, Error> {
        if pattern.is_empty() {
            return Err(MacroError::EmptyPattern.into());
        }
        Ok(Self {
            pattern: pattern.to_owned(),
            command: command.to_owned(),
            regex: None,
            notation: Notation::default(),
            is_of_system: false,
        })
    }

    /// Replaces each match of the regular expression with `command`, in which `\1` to `\9` stand
    /// for its groups. Look-ahead and look-behind work. A pattern of over 500 bytes, or one that
    /// `{n}` or Unicode classes make as large, is refused.
    pub fn regex(pattern: &str, command: &str) -> std::result::Result<Self, Error> {
        let regex = Regex::new(pattern)?;
        Ok(Self { regex: Some(Arc::new(regex)), ..Self::literal(pattern, command)? })
    }

    /// Makes a [`regex`](Self::regex) or a [`literal`](Self::literal) macro, for a caller that
    /// reads macros from data.
    pub fn new(pattern: &str, command: &str, is_regex: bool) -> std::result::Result<Self, Error> {
        if is_regex { Self::regex(pattern, command) } else { Self::literal(pattern, command) }
    }

    /// Sets the notation of the macro's command. The default is [`Notation::DiceParser`].
    #[must_use]
    pub fn written_in(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// Marks the macro as part of a game system. Such a macro leaves alone a text that is already a
    /// roll in the user's notation, as `+d20` is in Roll20's.
    #[must_use]
    pub fn of_system(self) -> Self {
        Self { is_of_system: true, ..self }
    }

    pub(crate) fn is_of_system(&self) -> bool {
        self.is_of_system
    }

    /// The notation of the macro's command.
    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// The text or regular expression that the macro looks for.
    pub fn pattern(&self) -> &str {
        &self.pattern
    }

    /// The text that the macro writes in place of a match.
    pub fn command(&self) -> &str {
        &self.command
    }

    /// Whether the pattern is a regular expression.
    pub fn is_regex(&self) -> bool {
        self.regex.is_some()
    }

    /// The macro's size in memory, in bytes, for a cache of compiled macros.
    pub fn bytes(&self) -> usize {
        let compiled = self.regex.as_ref().map_or(0, |regex| regex.bytes());
        size_of::<Self>() + self.pattern.capacity() + self.command.capacity() + compiled
    }

    /// If the macro writes a comment, returns the text after it in `expanded`, which has become
    /// part of that comment.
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
    ) -> Result<Option<MacroMatch<'a>>> {
        let found = |range, groups| MacroMatch { text, range, groups, command: &self.command };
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

pub(super) struct MacroMatch<'a> {
    text: &'a str,
    range: Range<usize>,
    groups: Option<Groups>,
    command: &'a str,
}

impl MacroMatch<'_> {
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    /// Hands the replacement to `push`, part by part, with the place of a part that is copied.
    pub fn write(&self, mut push: impl FnMut(&str, Option<usize>) -> Result<()>) -> Result<()> {
        let Some(groups) = &self.groups else {
            return push(self.command, None);
        };
        let mut parts = self.command.split('\\');
        push(parts.next().unwrap_or_default(), None)?;
        for part in parts {
            if let Some(digit @ b'1'..=b'9') = part.bytes().next() {
                let group = groups.get(usize::from(digit - b'0')).unwrap_or_default();
                push(&self.text[group.clone()], Some(group.start))?;
                push(&part[1..], None)?;
            } else {
                push("\\", None)?;
                push(part, None)?;
            }
        }
        Ok(())
    }
}
