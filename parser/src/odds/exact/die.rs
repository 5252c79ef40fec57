//! What one die can come to, and how rolling it again changes that.

use smallvec::{SmallVec, smallvec};

use super::chances::Chances;
use super::{OrStop, Solver, Stop};
use crate::ast::{List, RerollMode};
use crate::number::Number;

/// Steps for making, sorting and keeping a die.
pub const DIE: usize = 48;

/// Sums of dice up to this size cannot overflow, so a sum that nothing reads can be skipped.
const LARGEST: u64 = 1 << 40;

/// A die without its looks and history, so that as many as possible are equal.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Die {
    pub value: Number,
    /// The latest is last, and the others are sorted.
    faces: SmallVec<[Number; 1]>,
    /// `faces` has only the latest, if any.
    forgetful: bool,
    sides: (i64, i64),
}

impl Die {
    /// A fair die.
    pub fn fair(low: i64, high: i64, solver: &mut Solver) -> OrStop<Chances<Self>> {
        let blank = Self { sides: (low, high), ..Self::faceless(Number::ZERO)? };
        Chances::certain(blank).with_next_face(solver)
    }

    /// A number as a die.
    pub fn given(value: Number) -> OrStop<Self> {
        Self { sides: (1, value.floor()), ..Self::faceless(Number::ZERO)? }.showing(value)
    }

    /// A pick from a list. Once `T` gives it a face, it has a side for each item.
    pub fn pick(value: Number, list: &List) -> OrStop<Self> {
        Ok(Self { sides: (1, list.items.len() as i64), ..Self::faceless(value)? })
    }

    fn faceless(value: Number) -> OrStop<Self> {
        if value.floor().unsigned_abs() > LARGEST {
            return Err(Stop::Unsupported);
        }
        Ok(Self { value, faces: SmallVec::new(), forgetful: false, sides: (1, 0) })
    }

    /// A die whose value a branch has replaced. Its faces are not followed any further.
    pub fn replaced(value: Number) -> OrStop<Self> {
        Ok(Self { forgetful: true, ..Self::faceless(value)? })
    }

    /// This die with `face` as its only one.
    pub fn showing(&self, face: Number) -> OrStop<Self> {
        Ok(Self { faces: smallvec![face], sides: self.sides, ..Self::faceless(face)? })
    }

    pub fn faces(&self) -> OrStop<&[Number]> {
        if self.forgetful { Err(Stop::NeedsFaces) } else { Ok(&self.faces) }
    }

    pub fn latest(&self) -> OrStop<Option<Number>> {
        match self.faces.last() {
            None if self.forgetful => Err(Stop::Unsupported),
            latest => Ok(latest.copied()),
        }
    }

    /// The dice that `y` makes of all its faces but the latest.
    pub fn earlier_dice(&self) -> OrStop<Vec<Self>> {
        self.faces()?.iter().rev().skip(1).map(|&face| self.showing(face)).collect()
    }

    /// The die that `y` makes of its latest face.
    pub fn latest_die(&self) -> OrStop<Self> {
        self.latest()?.map_or_else(|| Ok(self.clone()), |face| self.showing(face))
    }

    /// Whether it shows the face that is rolled again where no test is written.
    pub fn shows_end(&self, mode: RerollMode) -> OrStop<bool> {
        let end = if mode == RerollMode::Replace { self.sides.0 } else { self.sides.1 };
        Ok(self.latest()? == Some(end.into()))
    }

    /// With one taken off its latest face.
    fn lowered(&self) -> OrStop<Self> {
        let mut die = Self { value: self.value.minus(Number::ONE)?, ..self.clone() };
        let latest = die.faces.last_mut().ok_or(Stop::Unsupported)?;
        *latest = latest.minus(Number::ONE)?;
        Ok(die)
    }

    /// What is left of it just before it is rolled again.
    fn picked_up(&self, mode: RerollMode, keep_faces: bool) -> OrStop<Self> {
        let latest = self.latest()?.ok_or(Stop::Unsupported)?;
        let mut die = self.clone();
        match mode {
            RerollMode::Replace => {
                die.faces.pop();
                die.value = die.value.minus(latest)?;
            }
            _ if keep_faces => die.faces.sort_unstable(),
            _ => (die.faces, die.forgetful) = (SmallVec::new(), true),
        }
        Ok(die)
    }
}

impl Chances<Die> {
    pub fn picked_up(&self, mode: RerollMode, solver: &mut Solver) -> OrStop<Self> {
        self.map(&mut solver.budget, |die| die.picked_up(mode, solver.keeps_faces))
    }

    pub fn with_next_face(&self, solver: &mut Solver) -> OrStop<Self> {
        let mut rolled = Vec::new();
        for (die, chance) in self.iter() {
            let (low, high) = die.sides;
            if low > high || low.unsigned_abs().max(high.unsigned_abs()) > LARGEST {
                return Err(Stop::Unsupported);
            }
            let sides = (high - low + 1) as usize;
            solver.budget.spend(sides.saturating_mul(DIE + 16 * die.faces.len()))?;
            for face in (low..=high).map(Number::from) {
                let mut die = die.clone();
                die.value = die.value.plus(face)?;
                die.faces.push(face);
                rolled.push((die, chance / sides as f64));
            }
        }
        Ok(rolled.into_iter().collect())
    }

    /// Rolls again while `fits`, until `limit` or until the chance of going on is below `tail`.
    /// Also gives the number of rounds.
    pub fn rerolled(
        &self,
        (mode, limit): (RerollMode, Option<usize>),
        fits: impl Fn(&Die) -> OrStop<bool>,
        tail: f64,
        solver: &mut Solver,
    ) -> OrStop<(Self, usize)> {
        let mut settled = Vec::new();
        let mut rolling = self.clone();
        let mut rounds = 0;
        loop {
            solver.budget.spend(DIE * (rolling.len() + 2))?;
            let mut again = Vec::new();
            for (die, chance) in rolling.iter() {
                let goes_on = Some(rounds) != limit && fits(die)?;
                let is_lowered = mode == RerollMode::Penetrate && rounds > 0;
                let die = if is_lowered { die.lowered()? } else { die.clone() };
                if goes_on { &mut again } else { &mut settled }.push((die, *chance));
            }
            let again: Self = again.into_iter().collect();
            if again.is_empty() || (limit.is_none() && again.mass() < tail) {
                solver.is_cut |= !again.is_empty();
                return Ok((settled.into_iter().collect::<Self>().normalized(), rounds));
            }
            rolling = again.picked_up(mode, solver)?.with_next_face(solver)?;
            rounds += 1;
        }
    }
}
