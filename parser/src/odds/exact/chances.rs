//! Distributions, and arithmetic on independent ones.

use crate::ast::Operator;
use crate::error::Result;
use crate::limits::Budget;
use crate::number::Number;

/// No possible outcome gets a smaller chance. The product of two such chances is still a normal
/// float, so underflow neither loses an outcome nor slows the processor.
const LEAST: f64 = 1e-150;

/// Making, sorting and keeping one outcome costs this many steps.
pub const OUTCOME: usize = 16;

/// Keeps the chance of something possible above zero.
pub fn possible(chance: f64) -> f64 {
    chance.max(LEAST)
}

/// Different outcomes in rising order, each with its chance.
#[derive(Debug, Clone, PartialEq)]
pub struct Chances<T>(Vec<(T, f64)>);

impl<T: Ord> FromIterator<(T, f64)> for Chances<T> {
    fn from_iter<I: IntoIterator<Item = (T, f64)>>(outcomes: I) -> Self {
        let mut outcomes: Vec<_> =
            outcomes.into_iter().map(|(outcome, chance)| (outcome, possible(chance))).collect();
        outcomes.sort_by(|a, b| a.0.cmp(&b.0));
        outcomes.dedup_by(|next, kept| {
            let same = next.0 == kept.0;
            kept.1 += if same { next.1 } else { 0.0 };
            same
        });
        Self(outcomes)
    }
}

impl<T> std::ops::Deref for Chances<T> {
    type Target = [(T, f64)];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<T: Ord + Clone> Chances<T> {
    pub fn certain(outcome: T) -> Self {
        Self(vec![(outcome, 1.0)])
    }

    pub fn mass(&self) -> f64 {
        self.iter().map(|(_, chance)| chance).sum()
    }

    /// Scales the chances so that they sum to 1.
    pub fn normalized(mut self) -> Self {
        let mass = self.mass();
        self.0.iter_mut().for_each(|(_, chance)| *chance = possible(*chance / mass));
        self
    }

    pub fn map<U: Ord, E: From<crate::Error>>(
        &self,
        budget: &mut Budget,
        change: impl Fn(&T) -> std::result::Result<U, E>,
    ) -> std::result::Result<Chances<U>, E> {
        budget.spend(self.len() * (OUTCOME + size_of::<U>() / 4))?;
        self.iter().map(|(outcome, chance)| Ok((change(outcome)?, *chance))).collect()
    }
}

impl Chances<Number> {
    pub fn combine(
        &self,
        other: &Self,
        budget: &mut Budget,
        apply: impl Fn(Number, Number) -> Result<Number>,
    ) -> Result<Self> {
        // Reducing and comparing fractions is slow.
        budget.spend(self.len().saturating_mul(other.len()).saturating_mul(3 * OUTCOME))?;
        let pairs = self.iter().flat_map(|left| other.iter().map(move |right| (left, right)));
        pairs.map(|(&(left, p), &(right, q))| Ok((apply(left, right)?, p * q))).collect()
    }

    pub fn apply(&self, operator: Operator, right: &Self, budget: &mut Budget) -> Result<Self> {
        match operator {
            Operator::Add => self.plus(right, budget),
            Operator::Subtract if right.len() > 1 => {
                self.plus(&right.map(budget, |number| number.negated())?, budget)
            }
            _ => self.combine(right, budget, |left, right| operator.apply(left, right)),
        }
    }

    pub fn plus(&self, other: &Self, budget: &mut Budget) -> Result<Self> {
        let Some((left, right)) = Dense::of(self).zip(Dense::of(other)) else {
            return self.combine(other, budget, Number::plus);
        };
        let (short, long) = if self.len() < other.len() { (left, right) } else { (right, left) };
        let mut sum = Dense::default();
        sum.cover(short.low + long.low, short.chances.len() + long.chances.len() - 1, budget)?;
        for (shift, chance) in short.outcomes() {
            sum.add(&long, shift, chance, budget)?;
        }
        sum.into_chances(budget)
    }

    /// The sum of `count` independent draws.
    pub fn times(&self, count: usize, budget: &mut Budget) -> Result<Self> {
        if count < 2 {
            return Ok(if count == 0 { Self::certain(Number::ZERO) } else { self.clone() });
        }
        let half = self.times(count / 2, budget)?;
        let even = half.plus(&half, budget)?;
        if count.is_multiple_of(2) { Ok(even) } else { even.plus(self, budget) }
    }
}

/// The chances of consecutive whole numbers, on which sums are quick.
#[derive(Default)]
pub struct Dense {
    low: i64,
    chances: Vec<f64>,
}

impl Dense {
    pub fn zero() -> Self {
        Self { low: 0, chances: vec![1.0] }
    }

    /// Converts a distribution, unless its numbers are fractions, far apart, or so large that sums
    /// might overflow.
    pub fn of(numbers: &Chances<Number>) -> Option<Self> {
        let whole = |number: Number| i32::try_from(number.to_i64()?).ok().map(i64::from);
        let low = whole(numbers.first()?.0)?;
        let width = (whole(numbers.last()?.0)? - low) as usize + 1;
        let mut chances = (width <= 16 * numbers.len()).then(|| vec![0.0; width])?;
        for &(number, chance) in numbers.iter() {
            chances[(whole(number)? - low) as usize] = chance;
        }
        Some(Self { low, chances })
    }

    pub fn outcomes(&self) -> impl DoubleEndedIterator<Item = (i64, f64)> {
        let outcome = |(index, &chance): (usize, &f64)| (self.low + index as i64, chance);
        self.chances.iter().enumerate().map(outcome).filter(|(_, chance)| *chance > 0.0)
    }

    /// Makes room for `width` numbers from `low` on.
    fn cover(&mut self, low: i64, width: usize, budget: &mut Budget) -> Result<()> {
        if self.chances.is_empty() {
            self.low = low;
        }
        if low < self.low {
            // The room at least doubles, so that growing downward is not quadratic.
            let more = ((self.low - low) as usize).max(self.chances.len());
            budget.spend(2 * more)?;
            self.chances.splice(..0, std::iter::repeat_n(0.0, more));
            self.low -= more as i64;
        }
        let end = ((low - self.low) as usize + width).max(self.chances.len());
        budget.spend(2 * (end - self.chances.len()))?;
        self.chances.resize(end, 0.0);
        Ok(())
    }

    /// Adds `other`'s numbers, moved by `shift`, at `scale` times their chance.
    pub fn add(&mut self, other: &Self, shift: i64, scale: f64, budget: &mut Budget) -> Result<()> {
        budget.spend(4 + other.chances.len() / 8)?;
        self.cover(other.low + shift, other.chances.len(), budget)?;
        let start = (other.low + shift - self.low) as usize;
        for (sum, chance) in self.chances[start..].iter_mut().zip(&other.chances) {
            *sum += chance * scale;
        }
        Ok(())
    }

    /// Drops the unused room, and lifts the chances that came near underflow.
    pub fn tidy(&mut self) {
        let unused = self.chances.iter().take_while(|chance| **chance == 0.0).count();
        self.chances.drain(..unused);
        self.low += unused as i64;
        for chance in &mut self.chances {
            *chance = if *chance > 0.0 { possible(*chance) } else { 0.0 };
        }
    }

    pub fn into_chances(self, budget: &mut Budget) -> Result<Chances<Number>> {
        budget.store(self.chances.len() + 4)?;
        Ok(Chances(self.outcomes().map(|(sum, chance)| (sum.into(), possible(chance))).collect()))
    }
}

/// The chances of 0 to `tries` hits, where a hit is to a miss as `hit` is to `miss`. What cannot
/// happen has a chance of 0.
pub fn binomial(tries: usize, hit: f64, miss: f64, budget: &mut Budget) -> Result<Vec<f64>> {
    budget.spend(OUTCOME + 6 * tries)?;
    if miss == 0.0 {
        return Ok((0..=tries).map(|hits| f64::from(hits == tries)).collect());
    }
    // The terms are built from logarithms, as the first ones can be too small for a float.
    let mut log = tries as f64 * (miss / (hit + miss)).ln();
    let next = |hits: usize| {
        let chance = possible(log.exp());
        log += ((tries - hits) as f64 / (hits + 1) as f64 * hit / miss).ln();
        chance
    };
    Ok((0..=tries).map(next).collect())
}
