//! The texts of a pack, and how they are filled in.

use std::collections::BTreeSet;

use super::argument::Bound;
use super::formula::{Formula, Slot};
use super::grammar::{Names, Parsed};
use super::measure::{Measure, Pool};
use super::run::{Run, picked};
use crate::die::Die;
use crate::error::Result;
use crate::eval::cover;
use crate::limits::Budget;
use crate::number::Number;
use crate::roll::Styled;

const DEEPEST: usize = 64;

#[derive(Debug, Default)]
pub struct Template(Vec<Part>);

#[derive(Debug)]
enum Part {
    Words(String),
    Value(Formula),
    Dice(Slot),
    Signed(Formula),
    Counted(Formula, String, String),
    If(Formula, Template),
    Pick(Formula, Vec<String>),
}

/// A pool as it was rolled for a step or an argument.
pub struct Rolled {
    pub slot: Slot,
    pub pool: Pool,
    pub dice: Vec<Die>,
    pub measures: Vec<Measure<i64>>,
}

impl Rolled {
    /// Which of its step's `faces` one of its dice shows. One that has exploded shows a sum.
    pub fn symbol<'f>(&self, die: &Die, faces: &'f [String]) -> Option<&'f str> {
        let [face] = die.faces() else { return None };
        faces.get((face.floor() - self.pool.sides.low) as usize).map(String::as_str)
    }
}

impl Template {
    pub fn parse(text: &str, names: &mut dyn Names) -> Parsed<Self> {
        let (mut parts, mut rest) = (Vec::new(), text);
        while let Some((words, after)) = rest.split_once('{') {
            let end = closing_brace(after)?;
            parts.extend([Part::Words(words.to_owned()), Part::parse(&after[..end], names)?]);
            rest = &after[end + 1..];
        }
        parts.push(Part::Words(rest.to_owned()));
        Ok(Self(parts))
    }
}

fn closing_brace(text: &str) -> Parsed<usize> {
    let mut depth = 1;
    for (at, brace) in text.match_indices(['{', '}']) {
        depth = if brace == "{" { depth + 1 } else { depth - 1 };
        match depth {
            0 => return Ok(at),
            DEEPEST.. => return Err(format!("this nests more than {DEEPEST} deep")),
            _ => {}
        }
    }
    Err("a { is never closed".into())
}

impl Part {
    fn parse(tag: &str, names: &mut dyn Names) -> Parsed<Self> {
        if let Some(name) = tag.strip_prefix('@') {
            return names.value(name).map(Self::Dice);
        }
        let (code, rest) = tag.split_at(tag.find(['?', ':', '|']).unwrap_or(tag.len()));
        let formula = Formula::parse(code.trim_start_matches('+'), names)?;
        if formula.has_dice() {
            return Err("a text cannot roll dice; give them a step".into());
        }
        let words = || rest[1..].split('|').map(str::to_owned).collect::<Vec<_>>();
        Ok(match rest.chars().next() {
            None if code.starts_with('+') => Self::Signed(formula),
            None => Self::Value(formula),
            Some('?') => Self::If(formula, Template::parse(&rest[1..], names)?),
            Some(':') => Self::Pick(formula, words()),
            Some(_) => match <[String; 2]>::try_from(words()) {
                Ok([one, many]) => Self::Counted(formula, one, many),
                Err(_) => {
                    return Err("write the word for one and for many: {total|hit|hits}".into());
                }
            },
        })
    }
}

/// Fills in the texts of one run.
pub struct Writer<'w, 'c> {
    run: &'w mut Run<'c>,
    rolled: &'w [Rolled],
    budget: &'w mut Budget,
    shown: BTreeSet<Slot>,
}

impl<'w, 'c> Writer<'w, 'c> {
    pub fn new(run: &'w mut Run<'c>, rolled: &'w [Rolled], budget: &'w mut Budget) -> Self {
        Self { run, rolled, budget, shown: BTreeSet::new() }
    }

    pub fn write(&mut self, template: &Template, out: &mut Styled) -> Result<()> {
        for part in &template.0 {
            match part {
                Part::Words(words) => out.push(words),
                Part::Value(formula) => out.push(self.run.known(formula)?),
                Part::Dice(slot) => self.dice_of(*slot, out)?,
                Part::Signed(formula) => self.signed(formula, out)?,
                Part::Counted(formula, one, many) => {
                    let count = self.run.known(formula)?;
                    let word = if count.abs()? == Number::ONE { one } else { many };
                    out.push(format_args!("{count} {word}"));
                }
                Part::If(formula, inner) if self.run.holds(formula)? => self.write(inner, out)?,
                Part::If(..) => {}
                Part::Pick(formula, words) => out.push(picked(self.run.known(formula)?, words)),
            }
        }
        Ok(())
    }

    /// Adds the dice that no text has shown and the stats that were read, so that nothing that
    /// counted is missing.
    pub fn write_rest(&mut self, out: &mut Styled) -> Result<()> {
        let call = self.run.call;
        for Rolled { slot, dice, .. } in self.rolled {
            if !dice.is_empty() && !self.shown.contains(slot) {
                out.push(format_args!(" · {} ", call.title(*slot)));
                self.dice_of(*slot, out)?;
            }
        }
        call.bindings().for_each(|(name, value)| out.push(format_args!(" · {name} = {value}")));
        Ok(())
    }

    fn signed(&mut self, formula: &Formula, out: &mut Styled) -> Result<()> {
        let sign = |is_negative| if is_negative { " - " } else { " + " };
        let typed = match *formula {
            Formula::Slot(slot) => self.run.call.argument(slot).map(|(_, bound)| (slot, bound)),
            _ => None,
        };
        let Some((slot, Bound { terms, .. })) = typed else {
            let value = self.run.known(formula)?;
            if value != Number::ZERO {
                out.push(format_args!("{}{}", sign(value < Number::ZERO), value.abs()?));
            }
            return Ok(());
        };
        self.shown.insert(slot);
        let mut rolled = self.rolled.iter().filter(|it| it.slot == slot);
        for term in terms.iter().filter(|term| term.number != 0) {
            out.push(format_args!("{}{}", sign(term.signed() < 0), term.number.abs()));
            let Some(dice) = term.dice else { continue };
            out.push(format_args!("d{}{}", dice.sides, if dice.explodes { "e" } else { "" }));
            if let Some(rolled) = rolled.find(|it| !it.dice.is_empty()) {
                out.push(" (");
                write_dice(rolled, &[], out);
                out.push(")");
            }
        }
        Ok(())
    }

    fn dice_of(&mut self, slot: Slot, out: &mut Styled) -> Result<()> {
        self.shown.insert(slot);
        let faces = self.run.call.faces(slot);
        let pools = self.rolled.iter().filter(|it| it.slot == slot && !it.dice.is_empty());
        for (index, rolled) in pools.enumerate() {
            out.push(if index == 0 { "" } else { ", " });
            match rolled.measures.iter().find(|it| matches!(it, Measure::Sets(_))) {
                Some(&Measure::Sets(target)) => write_sets(rolled, target, self.budget, out)?,
                _ => write_dice(rolled, faces, out),
            }
        }
        Ok(())
    }
}

/// A die that was rolled again is `1→7`, which reads the same without styles.
fn write_dice(rolled: &Rolled, faces: &[String], out: &mut Styled) {
    for (index, die) in rolled.dice.iter().enumerate() {
        out.push(if index == 0 { "" } else { ", " });
        die.rerolled().iter().for_each(|face| out.push(format_args!("{face}→")));
        match rolled.symbol(die, faces) {
            Some(symbol) => out.push_styled(symbol, die.look()),
            None => out.push_styled(format_args!("{die:#}"), die.look()),
        }
    }
}

/// As the option `gs` writes them.
fn write_sets(rolled: &Rolled, target: i64, budget: &mut Budget, out: &mut Styled) -> Result<()> {
    let mut left: Vec<Number> = rolled.dice.iter().flat_map(Die::faces).copied().collect();
    let sets = cover(&left, target.max(1).into(), budget)?;
    for face in sets.iter().flatten() {
        left.iter().position(|it| it == face).map(|at| left.remove(at));
    }
    out.push_groups(&sets, &left);
    Ok(())
}
