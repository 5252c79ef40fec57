//! One roll of a game system, compiled, and one use of it.

use std::sync::Arc;

use dicebot_locales::pack_text;

use super::argument::{Argument, Bound};
use super::formula::{Formula, Slot};
use super::interpreter::{Interpreter, NoDice};
use super::measure::Measure;
use super::outcome::Outcome;
use super::template::Template;
use crate::error::Error;
use crate::number::Number;
use crate::place::Place;

#[derive(Debug)]
pub struct Rule {
    pub system: String,
    pub name: String,
    pub keywords: Vec<String>,
    pub short: Vec<String>,
    /// The roll's first number may stand before the keyword, as in `5wod` and `5 wod`.
    pub is_number_first: bool,
    pub arguments: Vec<Argument>,
    /// The words of the roll's arguments that nobody would write in a sentence.
    pub codes: Vec<String>,
    /// Each keyword that sets an argument, with the argument's index and the value.
    pub presets: Vec<(String, usize, i64)>,
    /// Each word that the roll refuses, with the pack's reason.
    pub unsupported: Vec<(String, String)>,
    pub refusals: Vec<(Formula, String)>,
    pub steps: Vec<Step>,
    pub slots: usize,
    /// The steps of work that the roll's formulas and texts cost.
    pub cost: usize,
    pub number: Slot,
    pub endings: Vec<Ending>,
    /// The formula that gives the index of the ending.
    pub which_ending: Formula,
    pub working: Template,
    pub push: Option<PushRule>,
}

#[derive(Debug, Clone)]
pub struct Step {
    pub name: String,
    pub slot: Slot,
    pub formula: Formula,
    /// What later formulas ask of this step's dice.
    pub measures: Vec<(Slot, Measure<Formula>)>,
    /// The symbols on the step's dice, from the lowest face. Dice that show numbers have none.
    pub faces: Vec<String>,
}

#[derive(Debug)]
pub struct Ending {
    pub outcome: Outcome,
    /// The answer's text, or `None` if the answer is the number.
    pub text: Option<Template>,
    /// A working that replaces the rule's for this ending.
    pub working: Option<Template>,
}

#[derive(Debug)]
pub struct PushRule {
    pub name: String,
    pub times: Formula,
    pub when: Formula,
    pub most: Option<Formula>,
    pub may_choose: bool,
    /// The dice that a push rolls again: a step, and a formula that tests [`Rule::FACE`].
    pub rerolls: Vec<(Slot, Formula)>,
    /// The dice that a player may not even choose to push, in the form of `rerolls`.
    pub never: Vec<(Slot, Formula)>,
}

/// One use of a game system's roll, with the arguments that were typed.
#[derive(Debug, Clone)]
pub struct Invocation {
    pub rule: Arc<Rule>,
    /// The arguments' values, in the order of [`Rule::arguments`].
    pub arguments: Vec<Bound>,
    /// Words of comment that stood between the arguments.
    pub label: String,
    /// A question that the user must answer before this is rolled anew. A stored roll replays in
    /// spite of it.
    pub question: Option<Error>,
    pub place: Place,
}

impl Rule {
    pub const PUSHED: Slot = 0;
    pub const FACE: Slot = 1;

    /// The slot of an argument's value. The next two slots hold whether it was typed, and the most
    /// that its dice can come to.
    pub const fn slot_of_argument(index: usize) -> Slot {
        2 + 3 * index
    }

    /// The outcome of an ending, with its name in the current language.
    pub fn outcome(&self, ending: usize) -> Outcome {
        let outcome = &self.endings[ending].outcome;
        Outcome {
            name: pack_text(&self.system, &outcome.name).to_owned(),
            id: outcome.id.clone(),
            ..*outcome
        }
    }

    pub fn form(&self) -> String {
        let keyword = self.keywords.iter().chain(&self.short).next().map(|word| bare_keyword(word));
        let parts = self.arguments.iter().map(Argument::form).filter(|form| !form.is_empty());
        keyword.map(str::to_owned).into_iter().chain(parts).collect::<Vec<_>>().join(" ")
    }

    /// The words that start an argument.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.arguments.iter().flat_map(Argument::all_words).map(|(word, _)| word)
    }

    fn step(&self, slot: Slot) -> Option<&Step> {
        self.steps.iter().find(|step| step.slot == slot)
    }
}

/// A keyword without the marks of what must stand beside it: the `+` of `move+`, the `N` of `Nk`.
pub fn bare_keyword(written: &str) -> &str {
    written.strip_prefix('N').unwrap_or(written).trim_end_matches('+')
}

impl Invocation {
    /// Whether the roll's answer is a plain number, so that arithmetic may follow it.
    pub fn is_number(&self) -> bool {
        let ending = Interpreter::new(self, 0).finish(&mut NoDice);
        ending.is_ok_and(|index| self.rule.endings[index].text.is_none())
    }

    /// The variables and stats that the arguments read.
    pub fn bindings(&self) -> impl Iterator<Item = (&str, Number)> {
        let terms = self.arguments.iter().flat_map(|bound| &bound.terms);
        terms.filter_map(|term| Some((term.name.as_deref()?, term.number.into())))
    }

    /// The name of the step or argument with this slot, as people read it.
    pub fn title(&self, slot: Slot) -> String {
        let step = self.rule.step(slot).map(|step| step.name.replace('_', " "));
        step.or_else(|| Some(self.argument(slot)?.0.title())).unwrap_or_default()
    }

    /// The symbols on the dice of the step with this slot. See [`Step::faces`].
    pub fn faces(&self, slot: Slot) -> &[String] {
        self.rule.step(slot).map_or(&[], |step| &step.faces)
    }

    /// The argument that has this slot for its value.
    pub fn argument(&self, slot: Slot) -> Option<(&Argument, &Bound)> {
        let index =
            slot.checked_sub(Rule::slot_of_argument(0)).filter(|offset| offset % 3 == 0)? / 3;
        self.rule.arguments.get(index).zip(self.arguments.get(index))
    }
}
