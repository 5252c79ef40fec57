//! Turns the doubts about a call into a question, with a command for each reading.

use std::ops::Range;

use super::piece::{Doubt, Piece, Reading, Role};
use super::{Found, Scope};
use crate::error::{Error, Result};
use crate::expand::Regions;
use crate::source::with_names;

/// One way to read a call, before anyone is asked about it.
pub struct Attempt<'t> {
    pub(super) scope: Scope<'t>,
    /// The keyword, with any number before it.
    pub(super) head: Range<usize>,
    pub(super) pieces: Vec<Piece>,
    pub(super) words_end: usize,
    /// Whether every argument that must be given was.
    pub(super) is_complete: bool,
    pub found: Result<Found>,
}

impl Attempt<'_> {
    /// Greater for an attempt that came nearer to a roll.
    pub fn progress(&self) -> (bool, usize) {
        (self.is_complete, self.pieces.iter().filter(|piece| piece.is_argument()).count())
    }

    /// Whether it has the roll's own number, or else a number and no prose.
    pub fn has_number(&self) -> bool {
        let has = |role| self.pieces.iter().any(|piece| piece.role == role);
        has(Role::Own) || (has(Role::Number) && !has(Role::Prose))
    }

    /// Whether the call is the whole text, and rolls with no question.
    pub fn is_clear(&self) -> bool {
        let is_whole = self.found.as_ref().is_ok_and(|it| it.end == self.scope.text.len());
        is_whole && self.doubt().is_none()
    }

    /// The call with its question, or else the question or the error. `rolls` tries out an offer.
    pub fn asked(self, rolls: impl Fn(&str) -> bool) -> Result<Found> {
        let question = self.doubt().map(|(index, doubt)| {
            let question = Error::question(doubt.why.message(), self.offers(index, doubt, rolls));
            question.in_command(self.scope.text, &[]).of_system()
        });
        match (self.found, question) {
            (Ok(mut found), question) => {
                found.call.question = question;
                Ok(found)
            }
            // A misspelt stat has a better offer of its own.
            (Err(error), Some(question))
                if error.offers().is_empty() && !question.offers().is_empty() =>
            {
                Err(question)
            }
            (Err(error), _) => Err(error),
        }
    }

    fn doubt(&self) -> Option<(usize, &Doubt)> {
        self.pieces.iter().enumerate().find_map(|(index, it)| Some((index, it.doubt.as_ref()?)))
    }

    fn offers(&self, asked: usize, doubt: &Doubt, rolls: impl Fn(&str) -> bool) -> Vec<String> {
        let mut offers = Vec::new();
        for reading in &doubt.readings {
            // The other unclear pieces go the same way as this one, where that makes a roll.
            let is_label = *reading == Reading::AsLabel;
            let mut splits =
                [is_label, !is_label].into_iter().map(|it| self.split(asked, reading, it));
            let offer = splits
                .find(|(roll, _)| rolls(roll))
                .map(|(roll, label)| self.command(&roll, &label));
            offers.extend(offer.filter(|offer| !offers.contains(offer)));
        }
        offers
    }

    /// The roll and its label, if the piece that is `asked` about has that `reading`.
    fn split(&self, asked: usize, reading: &Reading, others_are_label: bool) -> (String, String) {
        let (mut roll, mut label) = (self.written(self.head.clone()), String::new());
        let (mut end, mut was_in_roll) = (self.head.end, true);
        for (index, piece) in self.pieces.iter().enumerate() {
            let reading = match &piece.doubt {
                Some(_) if index == asked => reading,
                Some(it) if others_are_label && it.readings.contains(&Reading::AsLabel) => {
                    &Reading::AsLabel
                }
                Some(doubt) => &doubt.readings[0],
                None if piece.is_argument() => &Reading::AsTyped,
                None => &Reading::AsLabel,
            };
            let (typed, gap) =
                (self.written(piece.at.clone()), &self.scope.text[end..piece.at.start]);
            match reading {
                Reading::AsTyped => roll.extend([if was_in_roll { gap } else { " " }, &typed]),
                Reading::AsLabel => label.extend([if was_in_roll { " " } else { gap }, &typed]),
                Reading::Spelled(spelled) => {
                    let (code, words) =
                        spelled.split_at(spelled.find(" #").unwrap_or(spelled.len()));
                    let is_joined = code.is_empty() || piece.role == Role::Stat;
                    roll.extend([if is_joined { "" } else { " " }, code]);
                    label.push_str(words.trim_start_matches(" #"));
                }
            }
            (end, was_in_roll) = (piece.at.end, *reading != Reading::AsLabel);
        }
        (roll, label)
    }

    /// The whole command with this `roll`. The label goes last, as a `#` ends all rolls.
    fn command(&self, roll: &str, label: &str) -> String {
        let (before, after) =
            (self.written(0..self.head.start), self.words_end..self.scope.text.len());
        let after = self.written(after);
        let (code, comment) = after.split_at(Regions::of(&after).comment_start);
        let comment = format!("{} {}", label.trim(), comment.trim_start_matches(['#', ' ']));
        let mark = if comment.trim().is_empty() { "" } else { " # " };
        [&before, roll, code.trim_end(), mark, comment.trim()].concat()
    }

    /// That part of the text, with each `${name}` back in its place.
    fn written(&self, range: Range<usize>) -> String {
        with_names(self.scope.text, self.scope.variables, range)
    }
}
