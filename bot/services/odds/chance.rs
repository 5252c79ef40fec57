//! Figures as people read them.

use std::fmt;

/// A probability, which prints as 0% or 100% only if it is impossible or certain, and with a mark
/// if it is an estimate.
#[derive(Clone, Copy)]
pub struct Chance {
    pub p: f64,
    pub is_possible: bool,
    pub is_certain: bool,
    /// How far the chance may be off, if it is an estimate.
    pub margin: Option<f64>,
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The nudge rounds a half up, on whichever side of it the float fell.
        let percent = self.p * 100.0 + 1e-11;
        // A sample cannot show that something never happens. What is not seen in N rolls may still
        // have a chance of 3/N, which is 3.2 times the square of the margin.
        let bound = |seen: f64, margin: f64| points(2.0 * seen + 3.2 * margin * margin).min(99.9);
        match self.margin {
            Some(margin) if percent < 0.05 => write!(f, "<{:.1}%", bound(self.p, margin)),
            Some(margin) if percent >= 99.95 => {
                write!(f, ">{:.1}%", 100.0 - bound(1.0 - self.p, margin))
            }
            Some(_) => write!(f, "≈{percent:.1}%"),
            None if !self.is_possible => f.write_str("0%"),
            None if self.is_certain => f.write_str("100%"),
            None => match percent {
                ..0.01 => f.write_str("<0.01%"),
                ..0.995 => write!(f, "{percent:.2}%"),
                ..=99.9 => write!(f, "{percent:.1}%"),
                ..=99.99 => write!(f, "{percent:.2}%"),
                _ => f.write_str(">99.99%"),
            },
        }
    }
}

impl Chance {
    /// The N of "1 in N", for a small chance that is known well enough.
    pub fn one_in(self) -> Option<usize> {
        (self.margin.is_none() && (1e-8..0.01).contains(&self.p))
            .then(|| self.p.recip().round() as usize)
    }
}

/// A margin in percentage points, rounded up to a tenth.
pub fn points(margin: f64) -> f64 {
    (margin * 1_000.0).ceil() / 10.0
}

/// Prints a number with at most `places` decimals.
pub fn decimal(number: f64, places: usize) -> String {
    let text = format!("{number:.places$}");
    match if places > 0 { text.trim_end_matches('0').trim_end_matches('.') } else { &text } {
        "-0" => "0".to_owned(),
        short => short.to_owned(),
    }
}

/// How many decimals show three digits of a number of this size, and at least two.
pub fn places(size: f64) -> usize {
    if size > 0.0 { (2.0 - size.log10().floor()).clamp(2.0, 12.0) as usize } else { 2 }
}
