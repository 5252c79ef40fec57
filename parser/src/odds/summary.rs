//! Figures that come from a list of outcomes.

use super::{CONFIDENCE, Odds};
use crate::Number;

/// The shape of a command's number, over the rolls that give one.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// The average.
    pub mean: f64,
    /// How far an estimate's mean may be off, with 95% confidence. It is infinite if fewer than 30
    /// rolls gave a number, as they say too little about the spread.
    pub mean_margin: Option<f64>,
    /// The standard deviation.
    pub deviation: f64,
    /// The lowest number that at least half of the rolls do not exceed.
    pub median: Number,
    /// The lowest outcome. For an estimate, the lowest that was seen.
    pub lowest: Number,
    /// The highest outcome. For an estimate, the highest that was seen.
    pub highest: Number,
    /// Exact odds cut an explosion that goes on below `lowest`.
    pub open_below: bool,
    /// Exact odds cut an explosion that goes on above `highest`.
    pub open_above: bool,
}

/// How one command's number fares against another's, rolled apart. The three chances sum to less
/// than 1 if either can fail or give no number.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Contest {
    /// The chance that the first is higher.
    pub win: f64,
    /// The chance that they are equal.
    pub tie: f64,
    /// The chance that the first is lower.
    pub loss: f64,
    /// If either side is an estimate, how far each chance may be off, with 95% confidence.
    pub margin: Option<f64>,
}

impl Odds {
    /// The mean, spread and range of the command's number, or `None` if no roll gives a number.
    pub fn summary(&self) -> Option<Summary> {
        let (lowest, highest) = self.ends()?;
        let mass = self.chance(|_| true);
        let average = |of: &dyn Fn(f64) -> f64| {
            self.outcomes.iter().map(|(number, p)| of(number.to_f64()) * p).sum::<f64>() / mass
        };
        let mean = average(&|number| number);
        let deviation = average(&|number| (number - mean).powi(2)).sqrt();
        let mut so_far = 0.0;
        // Rounding must not move the median of a die whose halves are even.
        let (median, _) = *self.outcomes.iter().find(|(_, chance)| {
            so_far += chance;
            so_far >= mass * (0.5 - 1e-11)
        })?;
        let mean_margin = self.samples.map(|samples| match (samples as f64 * mass).round() {
            ..30.0 => f64::INFINITY,
            rolls => CONFIDENCE * deviation / (rolls - 1.0).sqrt(),
        });
        let Self { open_below, open_above, .. } = *self;
        Some(Summary {
            mean,
            mean_margin,
            deviation,
            median,
            lowest,
            highest,
            open_below,
            open_above,
        })
    }

    /// Compares this command's number with another's, or returns `None` if either gives no number.
    pub fn versus(&self, other: &Self) -> Option<Contest> {
        self.ends().and(other.ends())?;
        let margin = [self.margin(), other.margin()].into_iter().flatten().reduce(f64::hypot);
        let ((win, tie), (loss, _)) = (self.above_and_equal(other), other.above_and_equal(self));
        Some(Contest { win, tie, loss, margin: margin.map(|margin| margin.min(1.0)) })
    }

    fn above_and_equal(&self, other: &Self) -> (f64, f64) {
        let mut theirs = other.outcomes.iter().peekable();
        let (mut lower, mut above, mut equal) = (0.0, 0.0, 0.0);
        for (number, chance) in &self.outcomes {
            while let Some((_, passed)) = theirs.next_if(|(their, _)| their < number) {
                lower += passed;
            }
            above += chance * lower;
            equal +=
                chance * theirs.peek().filter(|next| next.0 == *number).map_or(0.0, |next| next.1);
        }
        (f64::min(above, 1.0), f64::min(equal, 1.0))
    }
}
