//! The text that a command was parsed from.

use std::ops::Range;
use std::sync::Arc;

use compact_str::CompactString;

use crate::notation::Notation;
use crate::number::Number;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Source {
    /// After macros and variables.
    pub text: CompactString,
    pub notation: Notation,
    /// `None` spares most commands an allocation.
    variables: Option<Arc<[Variable]>>,
}

/// One `${name}`, and where its number now stands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Variable {
    pub name: String,
    pub value: Number,
    pub at: Range<usize>,
}

impl Source {
    pub fn new(text: &str, variables: Vec<Variable>) -> Self {
        Self {
            text: text.into(),
            notation: Notation::default(),
            variables: (!variables.is_empty()).then(|| variables.into()),
        }
    }

    /// From left to right.
    #[inline]
    pub fn variables(&self) -> &[Variable] {
        self.variables.as_deref().unwrap_or_default()
    }

    /// Those that lie in `range`.
    pub fn variables_in(&self, range: Range<usize>) -> &[Variable] {
        let all = self.variables();
        let from = &all[all.partition_point(|variable| variable.at.start < range.start)..];
        &from[..from.partition_point(|variable| variable.at.end <= range.end)]
    }

    /// The text with each `${name}` back in its place.
    pub fn with_names(&self) -> String {
        let (mut text, mut copied) = (String::new(), 0);
        for Variable { name, at, .. } in self.variables() {
            text.extend([&self.text[copied..at.start], "${", name, "}"]);
            copied = at.end;
        }
        text + &self.text[copied..]
    }
}
