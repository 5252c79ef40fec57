//! A roll as the odds see it: how it ends, and what it cost.

use super::Evaluator;
use crate::error::Result;
use crate::number::Number;
use crate::odds::Wording;
use crate::place::Place;
use crate::{Command, Roller};

pub struct Trial {
    /// The roll's number and the wording of its text, or why it failed.
    pub ending: Result<(Option<Number>, Option<Wording>)>,
    /// Where the latest game system's roll stands, and the index of its ending.
    pub outcome: Option<(Place, usize)>,
    /// The steps that the roll took, even if it failed.
    pub work: usize,
}

pub fn trial(command: &Command, roller: &mut dyn Roller) -> Trial {
    let mut evaluator = Evaluator::new(command, roller);
    let output = evaluator.run(&command.program.instructions).and_then(|_| evaluator.output());
    let results = &evaluator.scope.results;
    let wording = || Wording::of_last(results.len(), |index| results[index].text.as_ref());
    let ending =
        output.map(|output| (output.number, wording())).map_err(|error| command.explain(error));
    Trial { ending, outcome: evaluator.last_outcome, work: evaluator.budget.spent() }
}
