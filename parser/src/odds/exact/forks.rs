//! Explores every path through a computation that forks, by running the computation once for each
//! path.

use std::any::Any;
use std::rc::Rc;

use super::chances::possible;
use super::{OrStop, Solver, Stop};

/// The forks of the current path, and the results that were worked out between them. The next path
/// starts as this one did, and so reuses those results.
#[derive(Default)]
pub struct Forks {
    entries: Vec<PathStep>,
    position: usize,
}

enum PathStep {
    Known(Rc<dyn Any>),
    Fork { chances: Vec<f64>, taken: usize },
}

impl Forks {
    pub fn remember<T: 'static>(
        &mut self,
        solver: &mut Solver,
        work: impl FnOnce(&mut Solver) -> OrStop<T>,
    ) -> OrStop<Rc<T>> {
        match self.next(solver, |solver| Ok(PathStep::Known(Rc::new(work(solver)?))))? {
            PathStep::Known(known) => Rc::clone(known).downcast().map_err(|_| Stop::Unsupported),
            PathStep::Fork { .. } => Err(Stop::Unsupported),
        }
    }

    /// Returns the index of the branch to take this time. A branch with a chance of 0 is never
    /// taken.
    pub fn fork(
        &mut self,
        solver: &mut Solver,
        chances: impl FnOnce(&mut Solver) -> OrStop<Vec<f64>>,
    ) -> OrStop<usize> {
        let first = |solver: &mut Solver| {
            let chances = chances(solver)?;
            solver.budget.spend(16 + 2 * chances.len())?;
            let taken = first_possible(&chances, 0).ok_or(Stop::Unsupported)?;
            Ok(PathStep::Fork { chances, taken })
        };
        match self.next(solver, first)? {
            PathStep::Fork { taken, .. } => Ok(*taken),
            PathStep::Known(_) => Err(Stop::Unsupported),
        }
    }

    fn next(
        &mut self,
        solver: &mut Solver,
        make: impl FnOnce(&mut Solver) -> OrStop<PathStep>,
    ) -> OrStop<&PathStep> {
        solver.budget.spend(4)?;
        if self.position == self.entries.len() {
            solver.budget.spend(32)?;
            self.entries.push(make(solver)?);
        }
        self.position += 1;
        Ok(&self.entries[self.position - 1])
    }

    /// The chance of the path that was just taken.
    pub fn chance(&self) -> f64 {
        self.entries.iter().fold(1.0, |so_far, entry| match entry {
            PathStep::Fork { chances, taken } => possible(so_far * chances[*taken]),
            PathStep::Known(_) => so_far,
        })
    }

    /// Goes back to the start for the next path, and says whether there is one.
    pub fn advance(&mut self) -> bool {
        self.position = 0;
        while let Some(last) = self.entries.last_mut() {
            if let PathStep::Fork { chances, taken } = last
                && let Some(next) = first_possible(chances, *taken + 1)
            {
                *taken = next;
                return true;
            }
            self.entries.pop();
        }
        false
    }
}

fn first_possible(chances: &[f64], from: usize) -> Option<usize> {
    (from..chances.len()).find(|&index| chances[index] > 0.0)
}
