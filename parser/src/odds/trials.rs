//! Odds from the real evaluator: over every roll if there are few, and else over a sample.

use super::tally::Tally;
use crate::error::{Error, Result};
use crate::eval::{Trial, trial};
use crate::{Command, Roller, RollerError};

/// Trying every roll may take this many steps of [`Limits::work`](crate::Limits::work).
pub const WORK_FOR_ALL: usize = 15_000_000;

/// Rolling a sample may take this many steps.
const WORK_FOR_SAMPLE: usize = 25_000_000;

/// A sample of this size has a margin of 0.3 points.
const MOST_SAMPLES: usize = 100_000;

/// Starting a roll and adding it to a tally costs this many steps.
const START: usize = 60;

/// Tallies every sequence of faces, or returns `None` if there are too many for `work`.
pub fn every_roll(command: &Command, work: usize) -> Option<Tally> {
    let mut spent = 0;
    let mut odometer = Odometer::default();
    let mut tally = Tally::default();
    loop {
        let trial = trial(command, &mut odometer);
        let cost = cost(&trial);
        // After a fair try, give up where rolls like this one would cost several times the budget.
        let is_hopeless = odometer.rolls * cost as f64 > 4.0 * work as f64;
        // A roll that fails for want of work here might not on the full budget.
        let is_starved =
            work < WORK_FOR_ALL && trial.ending.as_ref().is_err_and(Error::is_out_of_work);
        if odometer.is_overrun || is_starved || (is_hopeless && spent > work / 8) {
            return None;
        }
        tally.add_trial(trial, odometer.rolls.recip());
        if !odometer.advance() {
            return Some(tally);
        }
        spent += cost;
        if spent > work {
            return None;
        }
    }
}

/// Tallies random rolls, and returns the tally with the number of rolls, which is at least one.
pub fn sample(command: &Command, roller: &mut dyn Roller) -> Result<(Tally, usize)> {
    let mut roller = WatchedRoller { roller, error: None };
    let mut tally = Tally::default();
    let (mut samples, mut spent) = (0, 0);
    loop {
        let trial = trial(command, &mut roller);
        if let Some(error) = roller.error {
            return Err(error);
        }
        let cost = cost(&trial);
        tally.add_trial(trial, 1.0);
        (samples, spent) = (samples + 1, spent + cost);
        if samples == MOST_SAMPLES || spent + spent / samples > WORK_FOR_SAMPLE {
            return Ok((tally, samples));
        }
    }
}

fn cost(trial: &Trial) -> usize {
    let extra = match &trial.ending {
        Ok((_, text)) => text.as_ref().map_or(0, |text| START + text.as_str().len()),
        // A roll that stops at a limit has not paid for its last piece of work.
        Err(error) => 2 * START + error.command().len() / 16 + trial.work,
    };
    START + trial.work + extra
}

/// A roller that gives every sequence of faces in turn, as an odometer counts.
struct Odometer {
    /// Each face of the current sequence, and the highest of its die.
    faces: Vec<(i64, i64)>,
    drawn: usize,
    /// The current sequence comes once in this many rolls.
    rolls: f64,
    is_overrun: bool,
}

impl Default for Odometer {
    fn default() -> Self {
        Self { faces: Vec::new(), drawn: 0, rolls: 1.0, is_overrun: false }
    }
}

impl Odometer {
    fn advance(&mut self) -> bool {
        (self.drawn, self.rolls) = (0, 1.0);
        while let Some((face, high)) = self.faces.pop() {
            if face < high {
                self.faces.push((face + 1, high));
                return true;
            }
        }
        false
    }
}

impl Roller for Odometer {
    fn roll(&mut self, low: i64, high: i64) -> Result<i64> {
        self.rolls *= high.abs_diff(low) as f64 + 1.0;
        if self.rolls > WORK_FOR_ALL as f64 {
            self.is_overrun = true;
            return Err(RollerError::TooManyRolls.into());
        }
        if self.drawn == self.faces.len() {
            self.faces.push((low, high));
        }
        self.drawn += 1;
        Ok(self.faces[self.drawn - 1].0)
    }
}

/// Remembers a roller's own error, as only the command's errors are part of its odds.
struct WatchedRoller<'r> {
    roller: &'r mut dyn Roller,
    error: Option<Error>,
}

impl Roller for WatchedRoller<'_> {
    fn roll(&mut self, low: i64, high: i64) -> Result<i64> {
        self.roller.roll(low, high).inspect_err(|error| self.error = Some(error.clone()))
    }
}
