//! Verdicts, counts and the sums of labels, as text.

use dicebot_locales::text;

use super::{Part, answer, notation};
use crate::roll::Roll;
use crate::term::{Term, TermKind};

impl Roll {
    /// What the [`working`](Self::working) says after each instruction, except natural 20s and 1s:
    /// `success`, `3 of 5 dice`, `8 [slashing], 7 [fire]`. Where the roll has several instructions
    /// or runs, each note starts with its number, as in `17: success`.
    pub fn notes(&self) -> Vec<String> {
        let instructions: Vec<_> = self.terms().flat_map(with_runs_opened).collect();
        let note = |&instruction: &Term<'_>| match text(instruction) {
            text if text.is_empty() => None,
            text if instructions.len() > 1 => Some(format!("{}: {text}", answer(instruction))),
            text => Some(text),
        };
        instructions.iter().filter_map(note).collect()
    }
}

/// The instruction itself, or the instructions of all runs if it is a `repeat` that lists them.
fn with_runs_opened(instruction: Term<'_>) -> Vec<Term<'_>> {
    if instruction.kind() != TermKind::Repeat || !instruction.node().has_text {
        return vec![instruction];
    }
    let runs = instruction.terms().filter(|term| term.kind() == TermKind::Run);
    runs.flat_map(Term::terms).flat_map(with_runs_opened).collect()
}

/// Writes the notes of an instruction. `rolls` holds that instruction from each run.
#[cold]
pub fn write(rolls: &[Term<'_>], visit: &mut impl FnMut(Part<'_>)) {
    let texts: Vec<String> = rolls.iter().copied().map(text).collect();
    if texts.iter().any(|text| !text.is_empty()) {
        visit(Part::Text(" · "));
        notation(&texts.join(" | "), visit);
    }
}

/// Joins an instruction's notes and sums. A label stays in its brackets, so that it cannot pass for
/// a verdict.
fn text(instruction: Term<'_>) -> String {
    let sums = instruction.sums().into_iter().map(|(label, sum)| match label {
        Some(label) => format!("{sum} [{label}]"),
        None => text!("dice-working-unlabelled", sum),
    });
    let notes = instruction.notes().iter().rev().map(ToString::to_string);
    notes.chain(sums).collect::<Vec<_>>().join(", ")
}
