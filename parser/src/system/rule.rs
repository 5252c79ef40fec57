//! One roll of a game system, compiled, and one use of it.

use std::sync::Arc;

use super::argument::{Argument, Bound};
use super::formula::{Formula, Slot};
use super::measure::Measure;
use super::outcome::Outcome;
use super::run::{NoDice, Run};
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
    /// Its first number may stand before the keyword, as in `5wod` and `5 wod`.
    pub is_number_first: bool,
    pub arguments: Vec<Argument>,
    /// The words of its arguments that nobody writes in a sentence.
    pub codes: Vec<String>,
    /// Each keyword that sets an argument, with that one's index and value.
    pub presets: Vec<(String, usize, i64)>,
    /// Each word with why it is refused.
    pub unsupported: Vec<(String, String)>,
    pub refusals: Vec<(Formula, String)>,
    pub steps: Vec<Step>,
    pub slots: usize,
    /// Steps of work for its formulas and texts.
    pub cost: usize,
    pub number: Slot,
    pub endings: Vec<Ending>,
    /// The index of the ending.
    pub which_ending: Formula,
    pub working: Template,
    pub push: Option<PushRule>,
}

#[derive(Debug, Clone)]
pub struct Step {
    pub name: String,
    pub slot: Slot,
    pub formula: Formula,
    /// What later formulas ask of its dice.
    pub measures: Vec<(Slot, Measure<Formula>)>,
    /// What its dice show, from the lowest face. Empty for numbers.
    pub faces: Vec<String>,
}

#[derive(Debug)]
pub struct Ending {
    pub outcome: Outcome,
    /// `None` if the answer is the number.
    pub text: Option<Template>,
    /// In place of the rule's.
    pub working: Option<Template>,
}

#[derive(Debug)]
pub struct PushRule {
    pub name: String,
    pub times: Formula,
    pub when: Formula,
    pub most: Option<Formula>,
    pub may_choose: bool,
    /// Each step with a formula on [`Rule::FACE`].
    pub rerolls: Vec<(Slot, Formula)>,
    /// The same, for dice that a player cannot choose either.
    pub never: Vec<(Slot, Formula)>,
}

/// A roll as it was typed.
#[derive(Debug, Clone)]
pub struct Call {
    pub rule: Arc<Rule>,
    /// They go with the rule's.
    pub arguments: Vec<Bound>,
    /// Words of comment that stood between the arguments.
    pub label: String,
    /// What must be asked before it is rolled anew. A stored roll replays in spite of it.
    pub question: Option<Error>,
    pub place: Place,
}

impl Rule {
    pub const PUSHED: Slot = 0;
    pub const FACE: Slot = 1;

    /// That of an argument's value. The next two say whether it was typed, and the most that its
    /// dice can come to.
    pub const fn slot_of_argument(index: usize) -> Slot {
        2 + 3 * index
    }

    pub fn form(&self) -> String {
        let keyword = self.keywords.iter().chain(&self.short).next().map(|it| bare_keyword(it));
        let parts = self.arguments.iter().map(Argument::form).filter(|form| !form.is_empty());
        keyword.map(str::to_owned).into_iter().chain(parts).collect::<Vec<_>>().join(" ")
    }

    /// Those that start an argument.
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

impl Call {
    /// Whether its answer is a plain number, on which the dice language can go on.
    pub fn is_number(&self) -> bool {
        let ending = Run::new(self, 0).finish(&mut NoDice);
        ending.is_ok_and(|index| self.rule.endings[index].text.is_none())
    }

    /// The variables and stats that it has read.
    pub fn bindings(&self) -> impl Iterator<Item = (&str, Number)> {
        let terms = self.arguments.iter().flat_map(|bound| &bound.terms);
        terms.filter_map(|term| Some((term.name.as_deref()?, term.number.into())))
    }

    /// The name of the step or argument with this slot, as people read it.
    pub fn title(&self, slot: Slot) -> String {
        let step = self.rule.step(slot).map(|step| step.name.replace('_', " "));
        step.or_else(|| Some(self.argument(slot)?.0.title())).unwrap_or_default()
    }

    /// See [`Step::faces`].
    pub fn faces(&self, slot: Slot) -> &[String] {
        self.rule.step(slot).map_or(&[], |step| &step.faces)
    }

    /// The argument that has this slot for its value.
    pub fn argument(&self, slot: Slot) -> Option<(&Argument, &Bound)> {
        let index = slot.checked_sub(Rule::slot_of_argument(0)).filter(|it| it % 3 == 0)? / 3;
        self.rule.arguments.get(index).zip(self.arguments.get(index))
    }
}
