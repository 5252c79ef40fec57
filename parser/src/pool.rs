//! The dice of a game system's roll. Formulas write a pool, the evaluator rolls it, and the exact
//! solver works out its chances.

use crate::ast::{End, Relation};
use crate::die::{Color, Sides};
use crate::error::Result;
use crate::eval::RollError;

/// This is far above any game's dice, and small enough that no sum of faces overflows.
const MOST_SIDES: i64 = 1_000_000;

/// Dice of one size, and what happens to them, in the order of the fields. `N` is a formula as the
/// pack has it, and a number once [worked out](Self::work_out).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pool<N = i64> {
    pub count: N,
    pub low: N,
    pub high: N,
    /// A first face that passes this test is replaced, once.
    pub reroll: Option<(Relation, N)>,
    /// Each face that passes this test adds another face to its die.
    pub explode: Option<(Relation, N)>,
    /// Only this many of the highest or lowest dice count.
    pub keep: Option<(End, N)>,
    pub paint: Option<Color>,
}

impl<N> Pool<N> {
    pub fn new(count: N, low: N, high: N) -> Self {
        Self { count, low, high, reroll: None, explode: None, keep: None, paint: None }
    }

    pub fn numbers(&self) -> impl Iterator<Item = &N> {
        let bounds = self.reroll.iter().chain(&self.explode).map(|(_, bound)| bound);
        let kept = self.keep.iter().map(|(_, count)| count);
        [&self.count, &self.low, &self.high].into_iter().chain(bounds).chain(kept)
    }

    /// Works out each number with `value`, and refuses a pool that could not be rolled.
    pub fn work_out(&self, mut value: impl FnMut(&N) -> Result<i64>) -> Result<Pool> {
        let mut pool = Pool::new(value(&self.count)?.max(0), value(&self.low)?, value(&self.high)?);
        pool.paint = self.paint;
        if let Some((relation, bound)) = &self.reroll {
            pool.reroll = Some((*relation, value(bound)?));
        }
        if let Some((relation, bound)) = &self.explode {
            pool.explode = Some((*relation, value(bound)?));
        }
        if let Some((end, count)) = &self.keep {
            pool.keep = Some((*end, value(count)?.max(0)));
        }
        pool.checked()
    }
}

impl Pool {
    fn checked(self) -> Result<Self> {
        // No dice can always be rolled, whatever the formulas say of their sides.
        if self.count == 0 {
            return Ok(Self { low: 1, high: 1, explode: None, ..self });
        }
        let Self { low, high, .. } = self;
        if low > high || low < -MOST_SIDES || high > MOST_SIDES {
            return Err(RollError::SystemDie(self.sides()).into());
        }
        // A test that holds at both ends and at its own bound holds for every face.
        let at_bound = self.explode.map_or(0, |(_, bound)| bound).clamp(low, high);
        if [low, at_bound, high].into_iter().all(|face| self.explodes(face)) {
            return Err(RollError::EveryFaceExplodes(self.sides()).into());
        }
        Ok(self)
    }

    /// How many dice are rolled.
    pub fn size(&self) -> usize {
        self.count as usize
    }

    pub fn sides(&self) -> Sides {
        Sides { low: self.low, high: self.high }
    }

    pub fn kept(&self) -> Option<(End, usize)> {
        self.keep.map(|(end, count)| (end, count as usize))
    }

    pub fn rerolls(&self, face: i64) -> bool {
        passes(self.reroll, face)
    }

    pub fn explodes(&self, face: i64) -> bool {
        passes(self.explode, face)
    }
}

fn passes(test: Option<(Relation, i64)>, face: i64) -> bool {
    test.is_some_and(|(relation, bound)| relation.holds(face.into(), bound.into()))
}
