//! Adds up how rolls end.

use std::collections::{BTreeMap, HashMap};

use super::{Odds, Wording};
use crate::error::Error;
use crate::eval::Trial;
use crate::number::Number;
use crate::place::Place;

/// Sums the weights of the ways in which rolls end. Weights may be chances or counts, as they are
/// divided by their total at the end.
#[derive(Default)]
pub struct Tally {
    total: f64,
    numbers: HashMap<Number, f64>,
    texts: BTreeMap<Wording, f64>,
    endings: HashMap<(Place, usize), f64>,
    failure: Option<(f64, Error)>,
    /// Some roll succeeded without a number.
    pub lacks_number: bool,
    succeeded: bool,
}

impl Tally {
    /// Adds a roll that succeeds, without its number.
    pub fn add_roll(
        &mut self,
        text: Option<Wording>,
        outcome: Option<(Place, usize)>,
        weight: f64,
    ) {
        if let Some(outcome) = outcome {
            *self.endings.entry(outcome).or_default() += weight;
        }
        self.total += weight;
        self.succeeded = true;
        if let Some(text) = text {
            *self.texts.entry(text).or_default() += weight;
        }
    }

    pub fn add_number(&mut self, number: Number, weight: f64) {
        *self.numbers.entry(number).or_default() += weight;
    }

    pub fn add_trial(&mut self, trial: Trial, weight: f64) {
        match trial.ending {
            Ok((number, text)) => {
                self.add_roll(text, trial.outcome, weight);
                number.into_iter().for_each(|number| self.add_number(number, weight));
            }
            Err(error) => {
                self.total += weight;
                self.failure.get_or_insert((0.0, error)).0 += weight;
            }
        }
    }

    /// Turns the tally into its error if no roll succeeded.
    pub fn or_error(self) -> Result<Self, Error> {
        match self.failure {
            Some((_, error)) if !self.succeeded => Err(error),
            _ => Ok(self),
        }
    }

    pub fn into_odds(self, samples: Option<usize>) -> Odds {
        let chance = |weight: f64| (weight / self.total).min(1.0);
        let mut outcomes: Vec<_> = self.numbers.into_iter().map(|(n, w)| (n, chance(w))).collect();
        outcomes.sort_unstable_by_key(|(number, _)| *number);
        let mut texts: Vec<_> = self.texts.into_iter().map(|(text, w)| (text, chance(w))).collect();
        texts.sort_by(|a, b| b.1.total_cmp(&a.1));
        let failure = self.failure.map(|(weight, error)| (chance(weight), error));
        // A text that every roll gives, as in `1d20;"You rolled $1"`, says no more than the number
        // does.
        let succeeds = 1.0 - failure.as_ref().map_or(0.0, |failure| failure.0);
        if matches!(&texts[..], [(only, p)] if only.has_tag() && *p > succeeds - 1e-12) {
            texts.clear();
        }
        let endings = self.endings.into_iter().map(|(ending, w)| (ending, chance(w))).collect();
        let (system_outcomes, success) = (Vec::new(), None);
        Odds {
            outcomes,
            texts,
            endings,
            system_outcomes,
            success,
            failure,
            samples,
            open_below: false,
            open_above: false,
        }
    }
}
