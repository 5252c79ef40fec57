//! The outcome of a command.

use std::fmt::{Display, Write};
use std::ops::Range;

use compact_str::CompactString;
use smallvec::SmallVec;

use crate::die::{Die, Look};
use crate::number::Number;
use crate::record::Draw;
use crate::source::Source;
use crate::term::Tree;
use crate::warning::Warning;

/// What a command gave. Two rolls are equal if they came out the same, however they were written.
#[derive(Debug, Clone, Eq)]
pub struct Roll {
    pub(crate) result: Styled,
    pub(crate) is_text: bool,
    pub(crate) number: Option<Number>,
    pub(crate) dice: Vec<Die>,
    pub(crate) comment: String,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) faces_used: usize,
    pub(crate) draws: Option<SmallVec<[Draw; 4]>>,
    pub(crate) work: usize,
    pub(crate) tree: Tree,
    pub(crate) source: Source,
}

impl PartialEq for Roll {
    fn eq(&self, other: &Self) -> bool {
        // A replayed roll has only the sentences of its warnings, and must equal the original.
        self.result == other.result
            && self.is_text == other.is_text
            && self.number == other.number
            && self.dice == other.dice
            && self.comment == other.comment
            && self.stored_warnings() == other.stored_warnings()
            && self.faces_used == other.faces_used
    }
}

impl Roll {
    /// The answer: the command's texts, or else each instruction's number, joined by commas.
    pub fn result(&self) -> &str {
        self.result.as_str()
    }

    /// The [`result`](Self::result) in consecutive runs, so that dice inside a text keep their look.
    pub fn result_runs(&self) -> impl Iterator<Item = (&str, Look)> {
        self.result.runs()
    }

    /// Whether the result holds a text. Such a result is shown without the details.
    pub fn is_text(&self) -> bool {
        self.is_text
    }

    /// The number of the last instruction that has one.
    pub fn number(&self) -> Option<Number> {
        self.number
    }

    /// Every die rolled, once each, dropped ones too.
    pub fn dice(&self) -> &[Die] {
        &self.dice
    }

    /// The [`dice`](Self::dice) as plain text, joined by commas.
    pub fn details(&self) -> String {
        let mut details = String::with_capacity(self.dice.len() * 3 + 16);
        for die in &self.dice {
            // Writing to a `String` cannot fail.
            let _ = die.write(&mut details);
            details.push(',');
        }
        details.pop();
        details
    }

    /// The comment, or an empty string.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// What was legal but probably not meant.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// How many faces were drawn from the roller.
    pub fn faces_used(&self) -> usize {
        self.faces_used
    }

    /// How many times a player has [rolled dice of this roll again](crate::Record::reroll).
    pub fn rerolls(&self) -> u32 {
        self.source.remarks().rerolls
    }

    /// The steps of [`Limits::work`](crate::Limits::work) that the roll took.
    pub fn work(&self) -> usize {
        self.work
    }

    /// The faces that were drawn, in order. `None` if there are more than [`Draw::MOST`].
    pub fn draws(&self) -> Option<&[Draw]> {
        self.draws.as_deref()
    }
}

/// Text that remembers which parts of it are dice with a look.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Styled {
    text: CompactString,
    looks: Vec<(Range<usize>, Look)>,
}

impl Styled {
    pub fn as_str(&self) -> &str {
        &self.text
    }

    pub fn push(&mut self, part: impl Display) {
        // Writing to a `String` cannot fail.
        let _ = write!(self.text, "{part}");
    }

    #[inline]
    pub fn of_number(number: Number) -> Self {
        let mut styled = Self::default();
        match number.to_i64() {
            Some(whole) => styled.text = itoa::Buffer::new().format(whole).into(),
            None => styled.push_number(number),
        }
        styled
    }

    pub fn push_number(&mut self, number: Number) {
        let _ = number.write(&mut self.text);
    }

    /// Appends the parts, with `separator` between them.
    pub fn push_joined(&mut self, parts: impl IntoIterator<Item = impl Display>, separator: &str) {
        for (index, part) in parts.into_iter().enumerate() {
            self.text.push_str(if index == 0 { "" } else { separator });
            self.push(part);
        }
    }

    /// Appends groups of dice and the dice that are left over, as in `{7,3}, {6,4} - [2]`.
    pub fn push_groups(&mut self, groups: &[Vec<Number>], left_over: &[Number]) {
        for (index, group) in groups.iter().enumerate() {
            self.push(if index == 0 { "{" } else { ", {" });
            self.push_joined(group, ",");
            self.push("}");
        }
        if !left_over.is_empty() {
            self.push(if groups.is_empty() { "[" } else { " - [" });
            self.push_joined(left_over, ",");
            self.push("]");
        }
    }

    pub fn push_dice<'d>(&mut self, dice: impl IntoIterator<Item = &'d Die>) {
        for (index, die) in dice.into_iter().enumerate() {
            self.text.push_str(if index == 0 { "" } else { "," });
            self.push_styled(die, die.look());
        }
    }

    pub fn push_styled(&mut self, part: impl Display, look: Look) {
        let start = self.text.len();
        self.push(part);
        if look != Look::default() {
            self.looks.push((start..self.text.len(), look));
        }
    }

    pub fn append(&mut self, other: &Self) {
        let shift = self.text.len();
        self.text.push_str(&other.text);
        self.looks.extend(
            other.looks.iter().map(|(range, look)| (range.start + shift..range.end + shift, *look)),
        );
    }

    pub fn runs(&self) -> impl Iterator<Item = (&str, Look)> {
        let end = self.text.len();
        let mut shown = 0;
        let looks = self.looks.iter().cloned().chain([(end..end, Look::default())]);
        looks
            .flat_map(move |(range, look)| {
                let before = &self.text[shown..range.start];
                shown = range.end;
                [(before, Look::default()), (&self.text[range], look)]
            })
            .filter(|(run, _)| !run.is_empty())
    }
}
