//! The chances of a command's outcomes.
//!
//! Three methods are tried in turn, each within a budget of steps: working on distributions
//! ([`exact`]), rolling every sequence of faces, and rolling a sample (both in [`trials`]).

mod exact;
mod summary;
mod tally;
mod trials;
mod wording;

use std::collections::HashMap;

pub use summary::{Contest, Summary};
pub use wording::Wording;

use crate::ast::Expr;
use crate::limits::LimitError;
use crate::place::Place;
use crate::{Command, Error, Number, Outcome, Roller};

/// A margin of 95% confidence is this many standard errors.
const CONFIDENCE: f64 = 1.96;

impl Command {
    /// Works out the command's odds: exactly if possible, and else from a sample rolled with
    /// `roller`.
    ///
    /// This is an error if every roll that was tried fails. It can take a few tenths of a second, so
    /// keep it off async threads.
    ///
    /// ```
    /// use diceparser::{Command, Random};
    ///
    /// let odds = Command::parse("2d6")?.odds(&mut Random::new())?;
    /// assert!(odds.is_exact());
    /// assert!((odds.chance(|total| total >= 10.into()) - 1.0 / 6.0).abs() < 1e-12);
    /// # Ok::<(), diceparser::Error>(())
    /// ```
    pub fn odds(&self, roller: &mut dyn Roller) -> Result<Odds, Error> {
        if let Some(odds) = exact::odds(self, exact::WORK) {
            return Ok(odds.with_system_outcomes(self));
        }
        let (tally, samples) = match trials::every_roll(self, trials::WORK_FOR_ALL) {
            Some(tally) => (tally, None),
            None => trials::sample(self, roller).map(|(tally, count)| (tally, Some(count)))?,
        };
        Ok(tally.or_error()?.into_odds(samples).with_system_outcomes(self))
    }

    /// Works out exact odds, if a few times the command's [`Limits::work`](crate::Limits::work) are
    /// enough. Else the error [is out of work](Error::is_out_of_work), and [`odds`](Self::odds) can
    /// still give an answer.
    pub fn quick_odds(&self) -> Result<Odds, Error> {
        let work = self.limits.work;
        if let Some(odds) = exact::odds(self, work) {
            return Ok(odds.with_system_outcomes(self));
        }
        let tally = trials::every_roll(self, work.min(trials::WORK_FOR_ALL - 1));
        let tally = tally.ok_or(LimitError::Work(work))?;
        Ok(tally.or_error()?.into_odds(None).with_system_outcomes(self))
    }
}

/// How likely each outcome of a command is.
///
/// A chance is a share of all rolls, from 0 to 1. Those of the [`outcomes`](Self::outcomes) sum to
/// less than 1 if some rolls [fail](Self::failure) or have no number.
#[derive(Debug, Clone, PartialEq)]
pub struct Odds {
    outcomes: Vec<(Number, f64)>,
    texts: Vec<(Wording, f64)>,
    /// The chance of each ending of a game system's roll, by the roll's place and the ending's index.
    endings: HashMap<(Place, usize), f64>,
    system_outcomes: Vec<(Outcome, f64)>,
    success: Option<f64>,
    failure: Option<(f64, Error)>,
    samples: Option<usize>,
    open_below: bool,
    open_above: bool,
}

impl Odds {
    /// Whether the chances were worked out, rather than estimated from a sample. They are floats,
    /// and endless explosions are cut where the chance of going on is below 10⁻¹².
    pub fn is_exact(&self) -> bool {
        self.samples.is_none()
    }

    /// How many rolls an estimate rests on. It can be very few for a command of a million dice.
    pub fn samples(&self) -> Option<usize> {
        self.samples
    }

    /// How far any one chance of an estimate may be off, with 95% confidence.
    pub fn margin(&self) -> Option<f64> {
        self.samples.map(|samples| CONFIDENCE * 0.5 / (samples as f64).sqrt())
    }

    /// Each value of [`Roll::number`](crate::Roll::number) with its chance, in rising order.
    /// Chances below about 10⁻¹⁵⁰ are raised to that, so that no possible outcome has 0.
    pub fn outcomes(&self) -> &[(Number, f64)] {
        &self.outcomes
    }

    /// The chance of a number that is `wanted`.
    pub fn chance(&self, wanted: impl Fn(Number) -> bool) -> f64 {
        let fitting = self.outcomes.iter().filter(|(number, _)| wanted(*number));
        fitting.fold(0.0, |sum, (_, chance)| sum + chance).min(1.0)
    }

    /// Each text that the last instruction can give, with its chance, the likeliest first.
    ///
    /// Some texts are left out: one with a tag that every roll gives, those that `o`, `gs` and
    /// `repeat` make, and any of over 1,000 bytes.
    pub fn texts(&self) -> &[(Wording, f64)] {
        &self.texts
    }

    /// The outcomes of a game system's roll with their chances, in the rules' order, if that roll
    /// is the last instruction. Their names are also the [`texts`](Self::texts).
    pub fn system_outcomes(&self) -> &[(Outcome, f64)] {
        &self.system_outcomes
    }

    /// The chance of an outcome that is a success, if the game judges every one.
    pub fn success(&self) -> Option<f64> {
        self.success
    }

    /// Sums the chances of a game system's endings by outcome, if its roll is the last instruction.
    fn with_system_outcomes(mut self, command: &Command) -> Self {
        let Some(Expr::System(call)) = command.program.instructions.last() else { return self };
        let mut rows = Vec::<(Outcome, f64)>::new();
        let (mut has_text, mut success) = (false, Some(0.0));
        for (index, ending) in call.rule.endings.iter().enumerate() {
            let Some(&chance) = self.endings.get(&(call.place, index)) else { continue };
            has_text |= ending.text.is_some();
            let share = ending.outcome.success.map(|succeeds| if succeeds { chance } else { 0.0 });
            success = success.zip(share).map(|(so_far, share)| f64::min(1.0, so_far + share));
            match rows.iter_mut().find(|(known, _)| known.id == ending.outcome.id) {
                Some((_, sum)) => *sum += chance,
                None => rows.push((call.rule.outcome(index), chance)),
            }
        }
        self.success = success.filter(|_| !rows.is_empty());
        if has_text && (rows.len() > 1 || self.success.is_some()) {
            self.texts =
                rows.iter().map(|(outcome, p)| (Wording::plain(&outcome.name), *p)).collect();
            self.texts.sort_by(|a, b| b.1.total_cmp(&a.1));
            self.system_outcomes = rows;
        }
        self
    }

    /// The chance that a roll fails, as some of `6/(1d3-1)` do, with the error of one that does.
    pub fn failure(&self) -> Option<(f64, &Error)> {
        self.failure.as_ref().map(|(chance, error)| (*chance, error))
    }

    fn ends(&self) -> Option<(Number, Number)> {
        Some((self.outcomes.first()?.0, self.outcomes.last()?.0))
    }
}
