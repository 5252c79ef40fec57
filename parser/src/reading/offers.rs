//! Rewrites that are offered in place of what was typed. Only those that roll are kept.

use std::sync::LazyLock;

use super::Reader;
use crate::command::Command;
use crate::error::Result;
use crate::expand::Macro;
use crate::roller::Random;

const MOST_OFFERS: usize = 3;
/// An offer that still asks after so many answers is left out.
const MOST_QUESTIONS: usize = 4;

/// Steps for trying an offer. One that needs more is taken on trust.
const TRIAL_WORK: usize = 5_000;

/// A regular expression, what to say of its matches, and each thing that they may have meant.
pub type Row = (&'static str, &'static str, &'static [&'static str]);

/// Rows whose patterns are compiled on first use.
pub type Table = LazyLock<Vec<(Macro, Row)>>;

pub fn compiled(rows: &[Row]) -> Vec<(Macro, Row)> {
    let compile = |row: &Row| Macro::regex(row.0, "").expect("the tables' patterns are valid");
    rows.iter().map(|row| (compile(row), *row)).collect()
}

impl Reader<'_> {
    /// If the row matches outside of texts and the comment: what it says, and its rewrites.
    pub(super) fn apply_row(
        &mut self,
        (pattern, (_, advice, rewrites)): &(Macro, Row),
        text: &str,
    ) -> Option<(&'static str, Vec<String>)> {
        let mut apply = |candidate: &Macro| {
            let applied = self.expander.apply(candidate, text);
            self.note_if_exhausted(applied).ok().flatten()
        };
        apply(pattern)?;
        Some((advice, rewrites.iter().filter_map(|it| apply(&pattern.writing(it))).collect()))
    }

    /// Those of the `candidates` that roll. For one that is a question, its likeliest reading stands.
    pub(super) fn valid_offers(&mut self, typed: &str, candidates: Vec<String>) -> Vec<String> {
        let mut offers = Vec::new();
        for candidate in candidates.iter().map(|candidate| candidate.trim().to_owned()) {
            if offers.len() < MOST_OFFERS
                && let Some(offer) = self.rolling(candidate)
                && offer != typed
                && !offers.contains(&offer)
            {
                offers.push(offer);
            }
        }
        offers
    }

    fn rolling(&mut self, mut typed: String) -> Option<String> {
        for _ in 0..MOST_QUESTIONS {
            match self.context.within_limit(&typed).and_then(|typed| self.read(typed)) {
                Ok(command) => return self.try_out(command).ok().map(|()| typed),
                Err(error) if error.is_question() => typed = error.offers().first()?.clone(),
                Err(_) => break,
            }
        }
        None
    }

    fn try_out(&mut self, mut command: Command) -> Result<()> {
        command.limits.work = command.limits.work.min(TRIAL_WORK);
        let rolled = command.roll(&mut Random::seeded(0));
        let paid = self.expander.spend(rolled.as_ref().map_or(TRIAL_WORK, |roll| roll.work()));
        self.note_if_exhausted(paid)?;
        rolled.err().filter(|error| !error.is_out_of_work()).map_or(Ok(()), Err)
    }
}

/// `roll` with `option` on its last dice, where it belongs in `4d6+2`.
pub fn with_option(roll: &str, option: &str) -> String {
    let has_sides = |&at: &usize| roll[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    let dice = roll.rmatch_indices(['d', 'D']).map(|(at, _)| at).find(has_sides);
    let end = dice.and_then(|at| Some(at + roll[at..].find(|c| " +-*/;,)".contains(c))?));
    let (before, after) = roll.split_at(end.unwrap_or(roll.len()));
    format!("{before}{option}{after}")
}
