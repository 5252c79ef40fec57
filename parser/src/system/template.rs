//! The texts of a pack, and how they are filled in.

use std::collections::BTreeSet;

use super::argument::Bound;
use super::formula::{Formula, Slot};
use super::grammar::{DEEPEST, Names, Parsed};
use super::interpreter::{Interpreter, picked};
use super::measure::Measure;
use super::mistake::PackMistake;
use crate::die::Die;
use crate::error::Result;
use crate::eval::most_groups;
use crate::limits::Budget;
use crate::number::Number;
use crate::pool::Pool;
use crate::roll::Styled;

#[derive(Debug, Default)]
pub struct Template(Vec<TemplatePart>);

#[derive(Debug)]
enum TemplatePart {
    Words(String),
    Value(Formula),
    Dice(Slot),
    Signed(Formula),
    Counted(Formula, String, String),
    If(Formula, Template),
    Pick(Formula, Vec<String>),
}

/// A pool as it was rolled for a step or an argument.
pub struct RolledPool {
    pub slot: Slot,
    pub pool: Pool,
    pub dice: Vec<Die>,
    pub measures: Vec<Measure<i64>>,
}

impl RolledPool {
    /// The symbol among `faces` that a die of this pool shows. A die that has exploded shows a sum
    /// instead.
    pub fn symbol<'f>(&self, die: &Die, faces: &'f [String]) -> Option<&'f str> {
        let [face] = die.faces() else { return None };
        faces.get((face.floor() - self.pool.low) as usize).map(String::as_str)
    }
}

impl Template {
    pub fn parse(text: &str, names: &mut dyn Names) -> Parsed<Self> {
        let (mut parts, mut rest) = (Vec::new(), text);
        while let Some((words, after)) = rest.split_once('{') {
            let end = closing_brace(after)?;
            parts.extend([
                TemplatePart::Words(words.to_owned()),
                TemplatePart::parse(&after[..end], names)?,
            ]);
            rest = &after[end + 1..];
        }
        parts.push(TemplatePart::Words(rest.to_owned()));
        Ok(Self(parts))
    }
}

fn closing_brace(text: &str) -> Parsed<usize> {
    let mut depth = 1;
    for (at, brace) in text.match_indices(['{', '}']) {
        depth = if brace == "{" { depth + 1 } else { depth - 1 };
        match depth {
            0 => return Ok(at),
            DEEPEST.. => return Err(PackMistake::TooDeep(DEEPEST)),
            _ => {}
        }
    }
    Err(PackMistake::UnclosedBrace)
}

impl TemplatePart {
    fn parse(tag: &str, names: &mut dyn Names) -> Parsed<Self> {
        if let Some(name) = tag.strip_prefix('@') {
            return names.value(name).map(Self::Dice);
        }
        let (code, rest) = tag.split_at(tag.find(['?', ':', '|']).unwrap_or(tag.len()));
        let formula = Formula::parse(code.trim_start_matches('+'), names)?;
        if formula.has_dice() {
            return Err(PackMistake::DiceInText);
        }
        let words = || rest[1..].split('|').map(str::to_owned).collect::<Vec<_>>();
        Ok(match rest.chars().next() {
            None if code.starts_with('+') => Self::Signed(formula),
            None => Self::Value(formula),
            Some('?') => Self::If(formula, Template::parse(&rest[1..], names)?),
            Some(':') => Self::Pick(formula, words()),
            Some(_) => match <[String; 2]>::try_from(words()) {
                Ok([one, many]) => Self::Counted(formula, one, many),
                Err(_) => return Err(PackMistake::MissingPlural),
            },
        })
    }
}

/// Fills in the texts of one roll.
pub struct TemplateWriter<'w, 'c> {
    interpreter: &'w mut Interpreter<'c>,
    rolled: &'w [RolledPool],
    budget: &'w mut Budget,
    shown: BTreeSet<Slot>,
}

impl<'w, 'c> TemplateWriter<'w, 'c> {
    pub fn new(
        interpreter: &'w mut Interpreter<'c>,
        rolled: &'w [RolledPool],
        budget: &'w mut Budget,
    ) -> Self {
        Self { interpreter, rolled, budget, shown: BTreeSet::new() }
    }

    pub fn write(&mut self, template: &Template, out: &mut Styled) -> Result<()> {
        for part in &template.0 {
            match part {
                TemplatePart::Words(words) => out.push(words),
                TemplatePart::Value(formula) => out.push(self.interpreter.known(formula)?),
                TemplatePart::Dice(slot) => self.dice_of(*slot, out)?,
                TemplatePart::Signed(formula) => self.signed(formula, out)?,
                TemplatePart::Counted(formula, one, many) => {
                    let count = self.interpreter.known(formula)?;
                    let word = if count.abs()? == Number::ONE { one } else { many };
                    out.push(format_args!("{count} {word}"));
                }
                TemplatePart::If(formula, inner) if self.interpreter.holds(formula)? => {
                    self.write(inner, out)?
                }
                TemplatePart::If(..) => {}
                TemplatePart::Pick(formula, words) => {
                    out.push(picked(self.interpreter.known(formula)?, words))
                }
            }
        }
        Ok(())
    }

    /// Adds the dice that no text has shown and the stats that were read, so that nothing that
    /// counted is missing.
    pub fn write_rest(&mut self, out: &mut Styled) -> Result<()> {
        let invocation = self.interpreter.invocation;
        for RolledPool { slot, dice, .. } in self.rolled {
            if !dice.is_empty() && !self.shown.contains(slot) {
                out.push(format_args!(" · {} ", invocation.title(*slot)));
                self.dice_of(*slot, out)?;
            }
        }
        invocation
            .bindings()
            .for_each(|(name, value)| out.push(format_args!(" · {name} = {value}")));
        Ok(())
    }

    fn signed(&mut self, formula: &Formula, out: &mut Styled) -> Result<()> {
        let sign = |is_negative| if is_negative { " - " } else { " + " };
        let typed = match *formula {
            Formula::Slot(slot) => {
                self.interpreter.invocation.argument(slot).map(|(_, bound)| (slot, bound))
            }
            _ => None,
        };
        let Some((slot, Bound { terms, .. })) = typed else {
            let value = self.interpreter.known(formula)?;
            if value != Number::ZERO {
                out.push(format_args!("{}{}", sign(value < Number::ZERO), value.abs()?));
            }
            return Ok(());
        };
        self.shown.insert(slot);
        let mut rolled = self.rolled.iter().filter(|pool| pool.slot == slot);
        for term in terms.iter().filter(|term| term.number != 0) {
            out.push(format_args!("{}{}", sign(term.signed() < 0), term.number.abs()));
            let Some(dice) = term.dice else { continue };
            out.push(format_args!("d{}{}", dice.sides, if dice.explodes { "e" } else { "" }));
            if let Some(rolled) = rolled.find(|pool| !pool.dice.is_empty()) {
                out.push(" (");
                write_dice(rolled, &[], out);
                out.push(")");
            }
        }
        Ok(())
    }

    fn dice_of(&mut self, slot: Slot, out: &mut Styled) -> Result<()> {
        self.shown.insert(slot);
        let faces = self.interpreter.invocation.faces(slot);
        let pools = self.rolled.iter().filter(|pool| pool.slot == slot && !pool.dice.is_empty());
        for (index, rolled) in pools.enumerate() {
            out.push(if index == 0 { "" } else { ", " });
            match rolled.measures.iter().find(|measure| matches!(measure, Measure::Sets(_))) {
                Some(&Measure::Sets(target)) => write_sets(rolled, target, self.budget, out)?,
                _ => write_dice(rolled, faces, out),
            }
        }
        Ok(())
    }
}

/// Writes a pool's dice. A die that was rolled again is `1→7`, which needs no styles to be read.
fn write_dice(rolled: &RolledPool, faces: &[String], out: &mut Styled) {
    for (index, die) in rolled.dice.iter().enumerate() {
        out.push(if index == 0 { "" } else { ", " });
        die.rerolled().iter().for_each(|face| out.push(format_args!("{face}→")));
        match rolled.symbol(die, faces) {
            Some(symbol) => out.push_styled(symbol, die.look()),
            None => out.push_styled(format_args!("{die:#}"), die.look()),
        }
    }
}

/// Writes a pool's dice in sets, as the option `gs` does.
fn write_sets(
    rolled: &RolledPool,
    target: i64,
    budget: &mut Budget,
    out: &mut Styled,
) -> Result<()> {
    let mut left: Vec<Number> = rolled.dice.iter().flat_map(Die::faces).copied().collect();
    let sets = most_groups(&left, target.max(1).into(), budget)?;
    for face in sets.iter().flatten() {
        left.iter().position(|other| other == face).map(|at| left.remove(at));
    }
    out.push_groups(&sets, &left);
    Ok(())
}
