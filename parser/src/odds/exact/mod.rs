//! Exact odds, by evaluating a command on distributions instead of faces.
//!
//! Numbers and pools stay undecided for as long as they are independent, so that a sum is a
//! convolution. Where the command must know something, such as which branch to take, the work
//! [forks] on just that fact, and each way is a [`World`].
//!
//! Nothing predicts which dice are used twice. A second use stops the work, which starts again
//! and this time forks on those dice (see [`Sharing`]).
//!
//! Take `1d20;$1i:[>=15]{2d6}{0}`. The d20 starts as one undecided pool. The test needs to know
//! whether it reaches 15, so there are two worlds. In one, of chance 0.3, the result is the
//! distribution of 2d6; in the other it is 0. The odds are their weighted sum.
//!
//! Only rolls that succeed are followed. Errors, like rare options, are [`Stop::Unsupported`], and left
//! to the real evaluator.

mod branch;
mod chances;
mod die;
mod forks;
mod keep;
mod options;
mod pool;
mod source;
mod system;
mod unknown;
mod validator;
mod world;

use std::collections::HashMap;

use chances::OUTCOME;
use forks::Forks;
use world::World;

use super::Odds;
use super::tally::Tally;
use crate::ast::Expr;
use crate::error::Error;
use crate::limits::{Budget, Limits};
use crate::place::Place;
use crate::{Command, Random};

/// One solver may take this many steps of [`Limits::work`].
pub const WORK: usize = 30_000_000;

/// A pool stops exploding where the chance of going on is below this.
const TAIL: f64 = 1e-12;

/// An end of the range is open if it moves when explosions are cut at this chance instead of
/// [`TAIL`].
const SHORTER_TAIL: f64 = 1e-9;

/// Works out exact odds, or returns `None` if the command is beyond this method or needs more than
/// `work`.
pub fn odds(command: &Command, work: usize) -> Option<Odds> {
    let mut solver = Solver::new(command.limits, work, TAIL);
    let mut odds = solver.complete(&command.program.instructions)?.into_odds(None);
    // The evaluator has limits of its own, of which a solver knows only some.
    command.roll(&mut Random::seeded(0)).ok()?;
    if solver.is_cut {
        let shorter =
            Solver::new(command.limits, work, SHORTER_TAIL).complete(&command.program.instructions);
        let ends = shorter.and_then(|tally| tally.into_odds(None).ends());
        odds.open_below = ends.map(|ends| ends.0) != odds.ends().map(|ends| ends.0);
        odds.open_above = ends.map(|ends| ends.1) != odds.ends().map(|ends| ends.1);
    }
    Some(odds)
}

type OrStop<T> = Result<T, Stop>;

/// Why the solver cannot go on as it is.
#[derive(Debug)]
enum Stop {
    /// The solver cannot handle the command, or not within the budget.
    Unsupported,
    /// What was made at this place is used in more ways than its [`Sharing`] allows.
    Shared(Place),
    /// Something looks at the earlier faces of a die that has exploded.
    NeedsFaces,
}

impl From<Error> for Stop {
    fn from(_: Error) -> Self {
        Self::Unsupported
    }
}

/// How a number or pool is used. Each variant costs more than the one before, and so is tried
/// later.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sharing {
    /// The value is used once, so it is independent of everything else.
    Once,
    /// The value is used several times, and each use forks on what it needs to know.
    Alike,
    /// The pool's dice are used after its total, so the total must come from forking on the dice.
    Mixed,
}

/// What all the worlds of a command have in common.
struct Solver {
    limits: Limits,
    budget: Budget,
    tail: f64,
    is_cut: bool,
    keeps_faces: bool,
    sharing: HashMap<Place, Sharing>,
}

impl Solver {
    fn new(limits: Limits, work: usize, tail: f64) -> Self {
        let budget = Budget::new(&Limits { work, ..limits });
        Self { limits, budget, tail, is_cut: false, keeps_faces: false, sharing: HashMap::new() }
    }

    fn sharing(&self, place: Place) -> Sharing {
        self.sharing.get(&place).copied().unwrap_or(Sharing::Once)
    }

    /// Stops where a roll of this many faces might meet the evaluator's limits.
    fn ensure_faces_fit(&self, faces: usize) -> OrStop<()> {
        let most = self.limits.faces.min(self.limits.work / 100);
        if faces > most { Err(Stop::Unsupported) } else { Ok(()) }
    }

    fn complete(&mut self, instructions: &[Expr]) -> Option<Tally> {
        loop {
            match self.every_world(instructions) {
                Ok((tally, _)) => return Some(tally),
                Err(Stop::NeedsFaces) if !self.keeps_faces => self.keeps_faces = true,
                Err(Stop::Shared(place)) => {
                    let next = match self.sharing(place) {
                        Sharing::Once => Sharing::Alike,
                        Sharing::Alike => Sharing::Mixed,
                        Sharing::Mixed => return None,
                    };
                    self.sharing.insert(place, next);
                }
                Err(_) => return None,
            }
        }
    }

    /// Tallies every world, and returns the tally with the most faces that one roll draws.
    fn every_world(&mut self, instructions: &[Expr]) -> OrStop<(Tally, usize)> {
        let mut forks = Forks::default();
        let mut tally = Tally::default();
        let mut most_faces = 0;
        loop {
            let ending = World::new(self, &mut forks).run(instructions)?;
            let chance = forks.chance();
            most_faces = most_faces.max(ending.faces);
            self.budget
                .spend(64 + ending.text.as_ref().map_or(0, |text| 64 + text.as_str().len()))?;
            tally.add_roll(ending.text, ending.outcome, chance);
            match ending.numbers {
                Some(numbers) => {
                    self.budget.spend(OUTCOME * numbers.len())?;
                    for &(number, share) in numbers.iter() {
                        tally.add_number(number, chances::possible(chance * share));
                    }
                }
                None => tally.lacks_number = true,
            }
            if !forks.advance() {
                return Ok((tally, most_faces));
            }
        }
    }
}
