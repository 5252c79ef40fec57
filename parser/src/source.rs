//! The text that a command was parsed from.

use std::ops::Range;
use std::sync::Arc;

use compact_str::CompactString;

use crate::notation::Notation;
use crate::number::Number;
use crate::reading::ReadingWarning;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Source {
    /// The command once its macros and variables are put in.
    pub text: CompactString,
    pub notation: Notation,
    /// Most commands have no variables or remarks, and `None` spares them an allocation.
    extras: Option<Arc<Extras>>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Extras {
    variables: Vec<Variable>,
    remarks: Remarks,
}

/// What the reading stage knows about a command beyond its text.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Remarks {
    pub warnings: Vec<ReadingWarning>,
    pub offers: Vec<String>,
    /// The comment is a label for each instruction, with `;` between them.
    pub is_labelled: bool,
    /// A `repeat` of plain numbers also shows their sum.
    pub is_summed: bool,
    /// How often the command's dice were rolled again, and how many of those times were pushes.
    pub rerolls: u32,
    pub pushes: u32,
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
            extras: (!variables.is_empty())
                .then(|| Arc::new(Extras { variables, remarks: Remarks::default() })),
        }
    }

    /// The command's variables, from left to right.
    #[inline]
    pub fn variables(&self) -> &[Variable] {
        self.extras.as_ref().map_or(&[], |extras| &extras.variables)
    }

    #[inline]
    pub fn remarks(&self) -> &Remarks {
        static NONE: Remarks = Remarks {
            warnings: Vec::new(),
            offers: Vec::new(),
            is_labelled: false,
            is_summed: false,
            rerolls: 0,
            pushes: 0,
        };
        self.extras.as_ref().map_or(&NONE, |extras| &extras.remarks)
    }

    pub fn remarks_mut(&mut self) -> &mut Remarks {
        &mut Arc::make_mut(self.extras.get_or_insert_default()).remarks
    }

    /// The variables whose numbers lie in `range` of the text.
    pub fn variables_in(&self, range: Range<usize>) -> &[Variable] {
        lying_in(self.variables(), range)
    }

    /// The text with each `${name}` back in its place.
    pub fn with_names(&self) -> String {
        self.with_names_until(self.text.len())
    }

    pub fn with_names_until(&self, end: usize) -> String {
        with_names(&self.text, self.variables(), 0..end)
    }
}

/// The `variables`, which are in order, that lie in `range`.
fn lying_in(variables: &[Variable], range: Range<usize>) -> &[Variable] {
    let from = &variables[variables.partition_point(|variable| variable.at.start < range.start)..];
    &from[..from.partition_point(|variable| variable.at.end <= range.end)]
}

/// Copies `range` of a command's `text`, with each variable's `${name}` in the place of its number.
pub(crate) fn with_names(text: &str, variables: &[Variable], range: Range<usize>) -> String {
    let (mut written, mut copied) = (String::new(), range.start);
    for Variable { name, at, .. } in lying_in(variables, range.clone()) {
        written.extend([&text[copied..at.start], "${", name, "}"]);
        copied = at.end;
    }
    written + &text[copied..range.end]
}
