//! Exact arithmetic on 64-bit fractions.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use dicebot_locales::text;

use crate::error::{Error, Result};

/// An exact fraction. It prints in full when whole, else with up to five decimals.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Number {
    numerator: i64,
    /// The denominator is positive, and coprime with the numerator.
    denominator: i64,
}

/// Why a number could not be read or worked out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "Each variant's sentence describes it.")]
pub enum NumberError {
    #[error("{}", text!("dice-overflow"))]
    Overflow,
    #[error("{}", text!("dice-division-by-zero"))]
    DivisionByZero,
    #[error("{}", text!("dice-not-a-number"))]
    NotANumber,
    #[error("{}", text!("dice-root-of-negative"))]
    RootOfNegative,
}

#[cold]
fn overflow() -> Error {
    NumberError::Overflow.into()
}

pub(crate) fn gcd(mut a: i128, mut b: i128) -> i128 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a.abs()
}

impl Number {
    pub(crate) const ZERO: Self = Self::whole(0);
    pub(crate) const ONE: Self = Self::whole(1);

    pub(crate) const fn whole(numerator: i64) -> Self {
        Self { numerator, denominator: 1 }
    }

    /// Counts are bounded by memory, so they always fit.
    pub(crate) fn count(count: usize) -> Self {
        Self::whole(count as i64)
    }

    fn ratio(numerator: i128, denominator: i128) -> Result<Self> {
        if denominator == 0 {
            return Err(NumberError::DivisionByZero.into());
        }
        let common = gcd(numerator, denominator) * denominator.signum();
        Self::reduced(numerator / common, denominator / common)
    }

    fn reduced(numerator: i128, denominator: i128) -> Result<Self> {
        match (numerator.try_into(), denominator.try_into()) {
            (Ok(numerator), Ok(denominator)) => Ok(Self { numerator, denominator }),
            _ => Err(overflow()),
        }
    }

    fn from_decimal(text: &str) -> Result<Self> {
        let (whole, decimals) = text.split_once('.').unwrap_or((text, "0"));
        let is_digits =
            |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
        if !is_digits(whole.strip_prefix(['-', '+']).unwrap_or(whole)) || !is_digits(decimals) {
            return Err(NumberError::NotANumber.into());
        }
        let numerator = format!("{whole}{decimals}").parse().map_err(|_| overflow())?;
        let places = u32::try_from(decimals.len()).map_err(|_| overflow())?;
        Self::ratio(numerator, 10_i128.checked_pow(places).ok_or_else(overflow)?)
    }

    /// The number, if it is whole.
    pub fn to_i64(self) -> Option<i64> {
        (self.denominator == 1).then_some(self.numerator)
    }

    /// The sum, unless it is too large.
    pub fn checked_add(self, other: Self) -> Option<Self> {
        self.plus(other).ok()
    }

    /// The difference, unless it is too large.
    pub fn checked_sub(self, other: Self) -> Option<Self> {
        self.minus(other).ok()
    }

    /// The nearest float.
    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// The steps of the work budget that computing with this number costs. Reducing a fraction is
    /// slow.
    pub(crate) fn cost(self) -> usize {
        if self.denominator == 1 { 1 } else { 128 }
    }

    /// The numerator and the denominator, in a type that is wide enough to multiply them.
    pub(crate) fn parts(self) -> (i128, i128) {
        (self.numerator.into(), self.denominator.into())
    }

    /// Brings two numbers to a common denominator, and returns both numerators and that
    /// denominator.
    fn aligned(self, other: Self) -> (i128, i128, i128) {
        let ((a, b), (c, d)) = (self.parts(), other.parts());
        (a * d, c * b, b * d)
    }

    #[inline]
    pub(crate) fn plus(self, other: Self) -> Result<Self> {
        if let (Some(a), Some(b)) = (self.to_i64(), other.to_i64()) {
            return a.checked_add(b).map(Self::whole).ok_or_else(overflow);
        }
        self.add_fraction(other, 1)
    }

    pub(crate) fn minus(self, other: Self) -> Result<Self> {
        self.add_fraction(other, -1)
    }

    fn add_fraction(self, other: Self, sign: i128) -> Result<Self> {
        let (a, b, denominator) = self.aligned(other);
        // With a whole number, the sum is already in lowest terms.
        let is_reduced = self.denominator == 1 || other.denominator == 1;
        (if is_reduced { Self::reduced } else { Self::ratio })(a + sign * b, denominator)
    }

    pub(crate) fn times(self, other: Self) -> Result<Self> {
        let ((a, b), (c, d)) = (self.parts(), other.parts());
        Self::ratio(a * c, b * d)
    }

    pub(crate) fn over(self, other: Self) -> Result<Self> {
        let (a, b, _) = self.aligned(other);
        Self::ratio(a, b)
    }

    /// Divides, and cuts the result toward zero.
    pub(crate) fn quotient(self, other: Self) -> Result<Self> {
        let (a, b, _) = self.aligned(other);
        a.checked_div(b).map_or_else(|| Self::ratio(a, b), |whole| Self::ratio(whole, 1))
    }

    /// The remainder, which is never negative, so that -1 is odd. A modulus of zero gives `None`.
    pub(crate) fn modulo(self, modulus: Self) -> Option<Self> {
        if let (Some(a), Some(b)) = (self.to_i64(), modulus.to_i64()) {
            return (b != 0).then(|| Self::whole(a.wrapping_rem_euclid(b)));
        }
        let (a, b, denominator) = self.aligned(modulus);
        let build = if modulus.denominator == 1 { Self::reduced } else { Self::ratio };
        build(a.checked_rem_euclid(b)?, denominator).ok()
    }

    /// What is left once `divisor` has been taken away `times` times.
    pub(crate) fn left_after(self, times: Self, divisor: Self) -> Result<Self> {
        self.minus(times.times(divisor)?)
    }

    pub(crate) fn power(self, exponent: Self) -> Result<Self> {
        let Some(exponent) = exponent.to_i64() else {
            return self.root(exponent);
        };
        // Past 64 only 0, 1 and -1 survive, and for those only the parity matters.
        let size = exponent.unsigned_abs();
        let size = size.min(64 + size % 2) as u32;
        let raise = |base: i128| base.checked_pow(size).ok_or_else(overflow);
        let (numerator, denominator) = self.parts();
        let (numerator, denominator) = (raise(numerator)?, raise(denominator)?);
        if exponent < 0 {
            Self::ratio(denominator, numerator)
        } else {
            Self::ratio(numerator, denominator)
        }
    }

    /// A root is seldom a fraction, so this one operation rounds, to nine decimals.
    fn root(self, exponent: Self) -> Result<Self> {
        const SCALE: f64 = 1e9;
        let power = self.to_f64().powf(exponent.to_f64());
        if power.is_nan() {
            return Err(NumberError::RootOfNegative.into());
        }
        // Scaling the whole part too would cost it its last digits.
        let decimals = Self::ratio((power.fract() * SCALE).round() as i128, SCALE as i128)?;
        Self::reduced(power as i128, 1)?.plus(decimals)
    }

    pub(crate) fn negated(self) -> Result<Self> {
        Self::ZERO.minus(self)
    }

    pub(crate) fn abs(self) -> Result<Self> {
        if self < Self::ZERO { self.negated() } else { Ok(self) }
    }

    pub(crate) fn floor(self) -> i64 {
        self.to_i64().unwrap_or_else(|| self.numerator.div_euclid(self.denominator))
    }

    pub(crate) fn ceil(self) -> i64 {
        self.to_i64().unwrap_or_else(|| self.floor() + 1)
    }

    pub(crate) fn round(self) -> i64 {
        self.scaled(1) as i64
    }

    /// Rounds down to a multiple of ten. The number must not be negative.
    pub(crate) fn tens(self) -> Self {
        Self::whole(self.floor() / 10 * 10)
    }

    pub(crate) fn round_half_up(self) -> i64 {
        let (numerator, denominator) = self.parts();
        (2 * numerator + denominator).div_euclid(2 * denominator) as i64
    }

    /// The number times `scale`, with halves rounded away from zero.
    fn scaled(self, scale: i128) -> i128 {
        let (numerator, denominator) = self.parts();
        (2 * numerator * scale + numerator.signum() * denominator) / (2 * denominator)
    }

    pub(crate) fn sum(numbers: impl IntoIterator<Item = Self>) -> Result<Self> {
        numbers.into_iter().try_fold(Self::ZERO, Self::plus)
    }

    /// Prints the number as `Display` does, without the cost of a `Formatter`.
    #[inline(always)]
    pub(crate) fn write(self, out: &mut impl fmt::Write) -> fmt::Result {
        match self.to_i64() {
            Some(digit @ 0..=9) => out.write_char(char::from(b'0' + digit as u8)),
            Some(two @ 10..=99) => {
                out.write_char(char::from(b'0' + two as u8 / 10))?;
                out.write_char(char::from(b'0' + two as u8 % 10))
            }
            Some(whole) => out.write_str(itoa::Buffer::new().format(whole)),
            None => self.write_decimals(out),
        }
    }

    fn write_decimals(self, out: &mut impl fmt::Write) -> fmt::Result {
        const SCALE: i128 = 100_000;
        let scaled = self.scaled(SCALE);
        let mut digits = itoa::Buffer::new();
        out.write_str(if scaled < 0 { "-" } else { "" })?;
        out.write_str(digits.format(scaled.abs() / SCALE))?;
        // The leading 1 keeps the zeros that follow the point.
        match digits.format(SCALE + scaled.abs() % SCALE)[1..].trim_end_matches('0') {
            "" => Ok(()),
            decimals => write!(out, ".{decimals}"),
        }
    }
}

impl From<i64> for Number {
    fn from(whole: i64) -> Self {
        Self::whole(whole)
    }
}

impl Ord for Number {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if self.denominator == other.denominator {
            return self.numerator.cmp(&other.numerator);
        }
        let (a, b, _) = self.aligned(*other);
        a.cmp(&b)
    }
}

impl PartialOrd for Number {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Reads `12`, `-3` or `+2.5`.
impl FromStr for Number {
    type Err = Error;

    #[inline]
    fn from_str(text: &str) -> Result<Self> {
        text.parse().map(Self::whole).or_else(|_| Self::from_decimal(text))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f)
    }
}

/// A number is stored as text that loses nothing: `3` or `-1/3`.
#[cfg(feature = "serde")]
impl serde::Serialize for Number {
    fn serialize<S: serde::Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        match self.denominator {
            1 => out.collect_str(&self.numerator),
            _ => out.collect_str(&format_args!("{}/{}", self.numerator, self.denominator)),
        }
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Number {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        let text = String::deserialize(from)?;
        let (numerator, denominator) = text.split_once('/').unwrap_or((&text, "1"));
        let read = || numerator.parse::<Self>()?.over(denominator.parse()?);
        read().map_err(serde::de::Error::custom)
    }
}
