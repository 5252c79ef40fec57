//! Offers: whole commands that an error, a question or a warning suggests. Only those that roll are kept.

use super::Reader;
use crate::command::Command;
use crate::error::{Error, Result};
use crate::roller::Random;
use crate::syntax::is_quote;

const MOST_OFFERS: usize = 3;

/// An offer that still asks after this many answers is left out.
const MOST_QUESTIONS: usize = 4;

/// The steps of work for trying an offer. An offer that needs more is taken on trust.
const TRIAL_WORK: usize = 5_000;

/// Joins the parts that are not empty, with one space between them.
pub fn spaced(parts: &[&str]) -> String {
    Vec::from_iter(parts.iter().map(|part| part.trim()).filter(|part| !part.is_empty())).join(" ")
}

/// Writes an offer from the parts of its roll, and the parts of its comment after a `#`.
pub fn offer(roll: &[&str], comment: &[&str]) -> String {
    let (roll, comment) = (spaced(roll), spaced(comment));
    if comment.is_empty() { roll } else { format!("{roll} # {comment}") }
}

/// Makes an offer work when it is typed: while it is a question itself, its likeliest answer takes its place.
///
/// `read` accepts a text, or refuses it with the offer to try next, if there is one.
///
/// ```
/// let read = |text: &str| match diceparser::Command::parse(text) {
///     Ok(_) => Ok(()),
///     Err(error) => Err(error.offers().first().cloned()),
/// };
/// assert_eq!(diceparser::settled("d20 advantge".into(), read).as_deref(), Some("d20 advantage"));
/// ```
pub fn settled(
    mut offer: String,
    mut read: impl FnMut(&str) -> std::result::Result<(), Option<String>>,
) -> Option<String> {
    for _ in 0..MOST_QUESTIONS {
        match read(&offer) {
            Ok(()) => return Some(offer),
            Err(next) => offer = next?,
        }
    }
    None
}

/// The whole command for an `offer` that stands for one part of it. A `#` would make a comment of
/// all that comes `after` the part, so the offer's label goes in quotes there.
pub fn within(before: &str, offer: &str, after: &str) -> String {
    match offer.split_once(" # ").filter(|_| !after.trim().is_empty()) {
        Some((code, label)) => {
            format!("{before}{code} \"{}\"{after}", label.replace(is_quote, "'"))
        }
        None => format!("{before}{offer}{after}"),
    }
}

impl Error {
    /// Puts the comment that was typed after a `#` back in each offer.
    pub(super) fn with_comment(self, comment: &str) -> Self {
        self.map_offers(|text| {
            let (code, label) = text.split_once(" # ").unwrap_or((text, ""));
            offer(&[code], &[label, comment])
        })
    }

    /// Puts each offer [`within`] the rest of its command.
    pub(super) fn offering_within(self, before: &str, after: &str) -> Self {
        self.map_offers(|offer| within(before, offer, after))
    }

    pub(super) fn map_offers(self, change: impl Fn(&str) -> String) -> Self {
        let offers = self.offers().iter().map(|offer| change(offer)).collect();
        self.offering(offers)
    }
}

impl Reader<'_> {
    /// The first few `candidates` that roll once they are [`settled`], and that differ from what was `typed`.
    pub(super) fn valid_offers(&mut self, typed: &str, candidates: Vec<String>) -> Vec<String> {
        let mut offers = Vec::new();
        for candidate in candidates {
            if offers.len() < MOST_OFFERS
                && let Some(offer) = settled(candidate.trim().to_owned(), |text| self.try_out(text))
                && offer != typed
                && !offers.contains(&offer)
            {
                offers.push(offer);
            }
        }
        offers
    }

    fn try_out(&mut self, typed: &str) -> std::result::Result<(), Option<String>> {
        let read = self.context.within_limit(typed).and_then(|typed| self.read(typed));
        read.and_then(|command| self.roll_on_trial(command))
            .map_err(|error| error.offers().first().filter(|_| error.is_question()).cloned())
    }

    fn roll_on_trial(&mut self, mut command: Command) -> Result<()> {
        command.limits.work = command.limits.work.min(TRIAL_WORK);
        let rolled = command.roll(&mut Random::seeded(0));
        self.spend(rolled.as_ref().map_or(TRIAL_WORK, |roll| roll.work()))?;
        rolled.err().filter(|error| !error.is_out_of_work()).map_or(Ok(()), Err)
    }
}
