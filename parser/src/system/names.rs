//! The names of one roll's arguments and steps, while its pack is compiled.

use std::collections::BTreeMap;

use super::argument::Argument;
use super::formula::{Formula, Slot};
use super::grammar::{Names, Parsed, ensure, is_reserved};
use super::measure::Measure;
use super::mistake::PackMistake;
use super::rule::{Rule, Step};

/// The names that the formulas so far have made.
pub struct NameTable {
    names: BTreeMap<String, Slot>,
    arguments: BTreeMap<String, Slot>,
    pub steps: Vec<Step>,
    pub slots: usize,
}

impl NameTable {
    pub fn new(arguments: &[Argument]) -> Self {
        let slots = (0..).map(Rule::slot_of_argument);
        let arguments: BTreeMap<_, _> =
            arguments.iter().map(|argument| argument.name.clone()).zip(slots).collect();
        let names =
            arguments.clone().into_iter().chain([("pushed".into(), Rule::PUSHED)]).collect();
        Self { names, slots: Rule::slot_of_argument(arguments.len()), arguments, steps: Vec::new() }
    }

    pub fn add_step(&mut self, text: &str, faces: &BTreeMap<String, Vec<String>>) -> Parsed<()> {
        let (name, formula) = text.split_once('=').ok_or(PackMistake::StepWithoutName)?;
        let name = name.trim().to_owned();
        check_name(&name)?;
        ensure(!self.names.contains_key(&name), PackMistake::NameTaken(name.clone()))?;
        let (formula, slot) = (Formula::parse(formula, self)?, self.new_slot());
        self.names.insert(name.clone(), slot);
        let faces = faces.get(&name).cloned().unwrap_or_default();
        self.steps.push(Step { name, slot, formula, measures: Vec::new(), faces });
        Ok(())
    }

    /// A push's formulas can name the `face` of each die.
    pub fn add_face(&mut self) {
        self.names.insert("face".into(), Rule::FACE);
    }

    fn new_slot(&mut self) -> Slot {
        self.slots += 1;
        self.slots - 1
    }

    pub fn without_dice(&mut self, text: &str) -> Parsed<Formula> {
        let formula = Formula::parse(text, self)?;
        ensure(!formula.has_dice(), PackMistake::DiceOutsideStep).map(|()| formula)
    }

    pub fn pool(&mut self, name: &str) -> Parsed<&mut Step> {
        let step = self.steps.iter_mut().find(|step| step.name == name && step.formula.has_dice());
        step.ok_or_else(|| PackMistake::UnknownPool(name.to_owned()))
    }
}

impl Names for NameTable {
    fn value(&self, name: &str) -> Parsed<Slot> {
        let slot = self.names.get(name).copied();
        slot.ok_or_else(|| PackMistake::UnknownName(name.to_owned()))
    }

    fn argument(&self, name: &str) -> Parsed<Slot> {
        let slot = self.arguments.get(name).copied();
        slot.ok_or_else(|| PackMistake::UnknownArgument(name.to_owned()))
    }

    fn measure(&mut self, name: &str, mut measure: Measure<Formula>) -> Parsed<Slot> {
        let slot = self.new_slot();
        let step = self.pool(name)?;
        ensure(step.formula.is_pool(), PackMistake::MeasureOfArithmetic(name.to_owned()))?;
        let is_known = |number: &Formula| {
            !number.has_dice() && number.slots().iter().all(|slot| *slot < step.slot)
        };
        ensure(
            measure.number().is_none_or(is_known),
            PackMistake::BoundAfterPool(name.to_owned()),
        )?;
        if let Measure::Symbols(symbol, counts) = &mut measure {
            *counts =
                step.faces.iter().map(|face| face.matches(&**symbol).count() as i64).collect();
            ensure(
                !symbol.is_empty() && !counts.is_empty(),
                PackMistake::NoSymbols(name.to_owned()),
            )?;
        }
        step.measures.push((slot, measure));
        Ok(slot)
    }
}

pub fn check_name(name: &str) -> Parsed<()> {
    let is_word = name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    ensure(is_word, PackMistake::BadName(name.to_owned()))?;
    ensure(!is_reserved(name), PackMistake::ReservedName(name.to_owned()))
}
