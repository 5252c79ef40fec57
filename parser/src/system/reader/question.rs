//! Turns the doubts about a call into a question, with a command for each reading.

use std::ops::Range;

use super::segment::{Doubt, Reading, Role, Segment};
use super::{Found, Scope};
use crate::error::{Error, ErrorKind, Result};
use crate::expand::Regions;
use crate::reading::{Ambiguity, offer, spaced};
use crate::source::with_names;

/// One way to read a call, before anyone is asked about it.
pub struct Attempt<'t> {
    pub(super) scope: Scope<'t>,
    /// The keyword, with any number before it.
    pub(super) head: Range<usize>,
    pub(super) segments: Vec<Segment>,
    pub(super) words_end: usize,
    /// Whether every argument that must be given was.
    pub(super) is_complete: bool,
    pub found: Result<Found>,
}

impl Attempt<'_> {
    /// A score that is greater for an attempt that came nearer to a roll.
    pub fn progress(&self) -> (bool, usize) {
        (self.is_complete, self.segments.iter().filter(|segment| segment.is_argument()).count())
    }

    /// Whether the text has the roll's own number, or else a number and no prose.
    pub fn has_number(&self) -> bool {
        let has = |role| self.segments.iter().any(|segment| segment.role == role);
        has(Role::Own) || (has(Role::Number) && !has(Role::Prose))
    }

    /// Whether the call is the whole text, and rolls with no question.
    pub fn is_clear(&self) -> bool {
        let is_whole = self.found.as_ref().is_ok_and(|found| found.end == self.scope.text.len());
        is_whole && self.doubt().is_none()
    }

    /// The call with its question, or else the question or the error. `rolls` tries out an offer.
    pub fn asked(self, rolls: impl Fn(&str) -> bool) -> Result<Found> {
        let question = self.doubt().map(|(index, doubt)| {
            let ambiguity = match doubt.why.kind().clone() {
                ErrorKind::Question(ambiguity) => ambiguity,
                refusal => Ambiguity::Refused(Box::new(refusal)),
            };
            let question = Error::question(ambiguity, self.offers(index, doubt, rolls));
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
        self.segments
            .iter()
            .enumerate()
            .find_map(|(index, segment)| Some((index, segment.doubt.as_ref()?)))
    }

    fn offers(&self, asked: usize, doubt: &Doubt, rolls: impl Fn(&str) -> bool) -> Vec<String> {
        let mut offers = Vec::new();
        for reading in &doubt.readings {
            // The other unclear segments go the same way as this one, where that makes a roll.
            let is_label = *reading == Reading::AsLabel;
            let mut splits = [is_label, !is_label]
                .into_iter()
                .map(|as_label| self.split(asked, reading, as_label));
            // Without the `x`, some games would take the count for their dice.
            let count = if let Reading::Count(count) = reading { &format!("{count}x") } else { "" };
            let offer = splits
                .find(|(roll, _)| rolls(roll))
                .map(|(roll, label)| self.command(&spaced(&[count, &roll]), &label));
            offers.extend(offer.filter(|offer| !offers.contains(offer)));
        }
        offers
    }

    /// The roll and its label, if the segment that is `asked` about has that `reading`.
    fn split(&self, asked: usize, reading: &Reading, others_are_label: bool) -> (String, String) {
        let (mut roll, mut label) = (self.written(self.head.clone()), String::new());
        let (mut end, mut was_in_roll) = (self.head.end, true);
        for (index, segment) in self.segments.iter().enumerate() {
            let reading = match &segment.doubt {
                Some(_) if index == asked => reading,
                Some(as_label)
                    if others_are_label && as_label.readings.contains(&Reading::AsLabel) =>
                {
                    &Reading::AsLabel
                }
                Some(doubt) => &doubt.readings[0],
                None if segment.is_argument() => &Reading::AsTyped,
                None => &Reading::AsLabel,
            };
            let (typed, gap) =
                (self.written(segment.at.clone()), &self.scope.text[end..segment.at.start]);
            match reading {
                Reading::AsTyped => roll.extend([if was_in_roll { gap } else { " " }, &typed]),
                Reading::AsLabel => label.extend([if was_in_roll { " " } else { gap }, &typed]),
                Reading::Count(_) => {}
                Reading::Spelled(spelled) => {
                    let (code, words) =
                        spelled.split_at(spelled.find(" #").unwrap_or(spelled.len()));
                    let is_joined = code.is_empty() || segment.role == Role::Stat;
                    roll.extend([if is_joined { "" } else { " " }, code]);
                    label.push_str(words.trim_start_matches(" #"));
                }
            }
            (end, was_in_roll) = (segment.at.end, *reading != Reading::AsLabel);
        }
        (roll, label)
    }

    /// The whole command with this `roll`. The label goes last, as a `#` ends all rolls.
    fn command(&self, roll: &str, label: &str) -> String {
        let (before, after) =
            (self.written(0..self.head.start), self.words_end..self.scope.text.len());
        let after = self.written(after);
        let (code, comment) = after.split_at(Regions::of(&after).comment_start);
        offer(&[&[&before, roll, code].concat()], &[label, comment.trim_start_matches('#')])
    }

    /// Copies `range` of the command, with each `${name}` back in its place.
    fn written(&self, range: Range<usize>) -> String {
        with_names(self.scope.text, self.scope.variables, range)
    }
}
