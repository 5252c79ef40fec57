//! A call's arguments while they are being read. Each goes by its index among the rule's.

use super::ArgumentError;
use super::terms::named;
use crate::command::Context;
use crate::error::Result;
use crate::system::argument::{Argument, Bound, Kind, Term};
use crate::system::rule::Rule;

pub struct Bindings<'r> {
    arguments: &'r [Argument],
    bound: Vec<Bound>,
    last: Option<usize>,
}

impl<'r> Bindings<'r> {
    pub fn new(rule: &'r Rule) -> Self {
        Self {
            arguments: &rule.arguments,
            bound: vec![Bound::default(); rule.arguments.len()],
            last: None,
        }
    }

    pub fn of(&self, index: usize) -> &Bound {
        &self.bound[index]
    }

    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.bound.iter().flat_map(|bound| &bound.terms)
    }

    /// The argument that was last given, if any was since this was last asked.
    pub fn take_last(&mut self) -> Option<usize> {
        self.last.take()
    }

    pub fn is_given(&self, index: usize) -> bool {
        self.bound[index].is_given
    }

    pub fn has_positions(&self) -> bool {
        self.arguments.iter().any(|argument| argument.position.is_some())
    }

    pub fn free_positions(&self) -> impl Iterator<Item = usize> {
        let is_free =
            |&index: &usize| self.arguments[index].position.is_some() && !self.is_given(index);
        (0..self.arguments.len()).filter(is_free)
    }

    /// The next position, if it must be filled.
    pub fn awaited(&self) -> Option<usize> {
        self.free_positions().next().filter(|&index| self.arguments[index].is_required())
    }

    pub fn modifier(&self) -> Option<usize> {
        self.arguments.iter().position(|argument| argument.kind == Kind::Modifier)
    }

    /// The modifier, if a number with no sign can only be that.
    pub fn bare_modifier(&self) -> Option<usize> {
        self.modifier().filter(|&index| !self.has_positions() && !self.is_given(index))
    }

    pub fn set(&mut self, index: usize, terms: Vec<Term>) -> Result<()> {
        if self.is_given(index) {
            return Err(
                ArgumentError::GivenTwice { argument: self.arguments[index].title() }.into()
            );
        }
        self.extend(index, terms);
        Ok(())
    }

    pub fn extend(&mut self, index: usize, terms: Vec<Term>) {
        self.bound[index].terms.extend(terms);
        self.bound[index].is_given = true;
        self.last = Some(index);
    }

    /// Records one use of an argument's word. Only a count's words add up when they are repeated.
    pub fn add(&mut self, index: usize, value: i64) -> Result<()> {
        let is_repeated = self.bound[index].terms.iter().any(|term| term.number == value);
        match self.arguments[index].kind {
            Kind::Flag | Kind::Either | Kind::Choice if is_repeated => self.last = Some(index),
            Kind::Choice | Kind::Number => self.set(index, vec![Term::plain(value)])?,
            _ => self.extend(index, vec![Term::plain(value)]),
        }
        Ok(())
    }

    /// Fills the arguments that were not typed from the character's stats, where the pack names one.
    pub fn take_stats(&mut self, context: &Context<'_>) -> Result<()> {
        for (index, argument) in self.arguments.iter().enumerate() {
            let stat = argument.stat.iter().find_map(|name| context.number_named(name));
            if let Some(stat) = stat.filter(|_| !self.is_given(index)) {
                self.extend(index, vec![named(stat.name, stat.value)?]);
            }
        }
        Ok(())
    }

    /// Gives the first required argument its `alone` value, for a short keyword with nothing after it.
    pub fn take_lone_value(&mut self) {
        if let Some((index, value)) =
            self.awaited().and_then(|index| Some((index, self.arguments[index].alone?)))
        {
            self.extend(index, vec![Term::plain(value)]);
        }
    }

    /// Counts the required arguments that are still missing.
    pub fn lacking(&self) -> usize {
        let all = self.arguments.iter().zip(&self.bound);
        all.filter(|(argument, bound)| argument.is_required() && !bound.is_given).count()
    }

    pub fn missing(&self) -> Option<&'r Argument> {
        let mut all = self.arguments.iter().zip(&self.bound);
        all.find(|(argument, bound)| argument.is_required() && !bound.is_given).map(|found| found.0)
    }

    /// Checks what was given, and gives the others their defaults.
    pub fn finish(&mut self) -> Result<Vec<Bound>> {
        for (argument, bound) in self.arguments.iter().zip(&mut self.bound) {
            match bound.is_given {
                true => argument.check(bound)?,
                false => bound.terms.extend(argument.default.map(Term::plain)),
            }
        }
        Ok(self.bound.clone())
    }
}
