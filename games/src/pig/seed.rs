//! The calculator's decimal random number generator.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Error;

/// Numbers are held as whole multiples of 10⁻⁸, since binary fractions would round differently.
const DECIMALS: usize = 8;
const ONE: u64 = 100_000_000;
const PI: u64 = 314_159_260;

/// A state of the calculator's dice, parsed from a decimal such as `0.5`.
///
/// Each roll is x ← frac(11·x + 3.1415926), die = ⌊6·x⌋ + 1, with the product and the sum each
/// rounded half up to 8 significant digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Seed(u64);

impl Seed {
    pub(super) fn roll(&mut self) -> u8 {
        self.0 = round_to_eight_digits(round_to_eight_digits(11 * self.0) + PI) % ONE;
        (6 * self.0 / ONE) as u8 + 1
    }
}

fn round_to_eight_digits(number: u64) -> u64 {
    let digits = number.checked_ilog10().map_or(0, |log| log + 1);
    let unit = 10_u64.pow(digits.saturating_sub(8));
    (number + unit / 2) / unit * unit
}

impl FromStr for Seed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let decimals = match text.split_once(['.', ',']) {
            Some(("" | "0", decimals)) if !decimals.is_empty() => decimals.trim_end_matches('0'),
            None if text == "0" => "",
            _ => return Err(Error::BadSeed),
        };
        if decimals.len() > DECIMALS || !decimals.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Error::BadSeed);
        }
        let units = format!("{decimals:0<DECIMALS$}").parse();
        units.map(Self).map_err(|_| Error::BadSeed)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = format!("0.{:0DECIMALS$}", self.0);
        f.write_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl TryFrom<String> for Seed {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        seed.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn faces(seed: &str) -> [u8; 20] {
        let mut seed: Seed = seed.parse().unwrap();
        std::array::from_fn(|_| seed.roll())
    }

    #[test]
    fn rolls_the_calculators_sequences() {
        assert_eq!(faces("0.5"), [4, 2, 2, 5, 6, 3, 3, 2, 1, 2, 4, 6, 6, 6, 6, 5, 2, 2, 3, 4]);
        assert_eq!(
            faces("0.1234567"),
            [3, 4, 1, 5, 2, 1, 5, 2, 6, 1, 1, 5, 4, 4, 2, 6, 6, 1, 6, 1]
        );
    }

    #[test]
    fn reads_decimals_below_one() {
        for (text, shown) in [
            ("0", "0"),
            ("0.0", "0"),
            (".5", "0.5"),
            ("0,05", "0.05"),
            ("0.500000000000", "0.5"),
            ("0.99999999", "0.99999999"),
        ] {
            assert_eq!(text.parse::<Seed>().unwrap().to_string(), shown);
        }
    }

    #[test]
    fn refuses_anything_else() {
        for text in ["", ".", "1", "1.5", "-0.5", "0.+5", "0.123456789", "0.5.5", "0.é", "NaN"] {
            assert_eq!(text.parse::<Seed>(), Err(Error::BadSeed), "{text}");
        }
    }
}
