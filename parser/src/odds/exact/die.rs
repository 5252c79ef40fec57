//! What one die can come to, and how rolling it again changes that.

use smallvec::{SmallVec, smallvec};

use super::chances::Chances;
use super::{OrStop, Solver, Stop};
use crate::ast::{List, RerollMode};
use crate::number::Number;

/// Making, sorting and keeping a die costs this many steps.
pub const DIE: usize = 48;

/// Sums of dice up to this size cannot overflow, so a sum that nothing reads can be skipped.
const LARGEST: u64 = 1 << 40;

/// A die without its looks and history, so that as many as possible are equal.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Die {
    pub value: Number,
    /// The latest face is last, and the others are sorted.
    faces: SmallVec<[Number; 1]>,
    /// The earlier faces were not tracked, so `faces` has at most the latest.
    has_untracked_faces: bool,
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
        Ok(Self { value, faces: SmallVec::new(), has_untracked_faces: false, sides: (1, 0) })
    }

    /// A die whose value a branch has replaced. The solver does not track its faces any further.
    pub fn replaced(value: Number) -> OrStop<Self> {
        Ok(Self { has_untracked_faces: true, ..Self::faceless(value)? })
    }

    /// This die with `face` as its only one.
    pub fn showing(&self, face: Number) -> OrStop<Self> {
        Ok(Self { faces: smallvec![face], sides: self.sides, ..Self::faceless(face)? })
    }

    pub fn faces(&self) -> OrStop<&[Number]> {
        if self.has_untracked_faces { Err(Stop::NeedsFaces) } else { Ok(&self.faces) }
    }

    pub fn latest(&self) -> OrStop<Option<Number>> {
        match self.faces.last() {
            None if self.has_untracked_faces => Err(Stop::Unsupported),
            latest => Ok(latest.copied()),
        }
    }

    /// The dice that `y` makes of all this die's faces but the latest.
    pub fn earlier_dice(&self) -> OrStop<Vec<Self>> {
        self.faces()?.iter().rev().skip(1).map(|&face| self.showing(face)).collect()
    }

    /// The die that `y` makes of this die's latest face.
    pub fn latest_die(&self) -> OrStop<Self> {
        self.latest()?.map_or_else(|| Ok(self.clone()), |face| self.showing(face))
    }

    /// Whether the die shows the face that is rolled again where no test is written.
    pub fn shows_end(&self, mode: RerollMode) -> OrStop<bool> {
        let end = if mode == RerollMode::Replace { self.sides.0 } else { self.sides.1 };
        Ok(self.latest()? == Some(end.into()))
    }

    /// This die with one taken off its latest face.
    fn lowered(&self) -> OrStop<Self> {
        let mut die = Self { value: self.value.minus(Number::ONE)?, ..self.clone() };
        let latest = die.faces.last_mut().ok_or(Stop::Unsupported)?;
        *latest = latest.minus(Number::ONE)?;
        Ok(die)
    }

    /// What is left of the die just before it is rolled again.
    fn picked_up(&self, mode: RerollMode, keep_faces: bool) -> OrStop<Self> {
        let latest = self.latest()?.ok_or(Stop::Unsupported)?;
        let mut die = self.clone();
        match mode {
            RerollMode::Replace => {
                die.faces.pop();
                die.value = die.value.minus(latest)?;
            }
            _ if keep_faces => die.faces.sort_unstable(),
            _ => (die.faces, die.has_untracked_faces) = (SmallVec::new(), true),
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

    /// Rolls the die again while `fits`, until `limit` or until the chance of going on is below
    /// `tail`. Returns the new chances and the number of rounds.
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
