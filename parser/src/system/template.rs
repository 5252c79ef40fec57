//! The texts of a pack, and how they are filled in.

use std::collections::BTreeSet;

use dicebot_locales::{pack_text, word_for_count};

use super::argument::Bound;
use super::formula::{Formula, Slot};
use super::grammar::{DEEPEST, Names, Parsed, ensure};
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

/// A text with tags in braces. A translation may order and nest the same tags in another way.
#[derive(Debug, Default)]
pub struct Template {
    english: String,
    /// The compiled formula of each tag, by its code.
    formulas: Vec<(String, Formula)>,
}

/// A formula in braces, with the words that follow it: `{hits|hit|hits}`.
struct Tag<'t> {
    code: &'t str,
    /// The `?`, `:` or `|` after the code, which says what to do with the `words`.
    mark: Option<char>,
    words: &'t str,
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
        let mut template = Self { english: text.to_owned(), formulas: Vec::new() };
        template.compile_tags(text, names).map(|()| template)
    }

    fn compile_tags(&mut self, mut text: &str, names: &mut dyn Names) -> Parsed<()> {
        while let Some((_, Tag { code, mark, words }, rest)) = next_tag(text)? {
            let formula = match code.strip_prefix('@') {
                Some(name) if mark.is_none() => Formula::Slot(names.value(name)?),
                _ => Formula::parse(code.trim_start_matches('+'), names)?,
            };
            ensure(!formula.has_dice(), PackMistake::DiceInText)?;
            self.formulas.push((code.to_owned(), formula));
            match mark {
                Some('?') => self.compile_tags(words, names)?,
                Some('|') => ensure(words.split('|').count() == 2, PackMistake::MissingPlural)?,
                _ => {}
            }
            text = rest;
        }
        Ok(())
    }
}

/// Splits a text into the words before its first tag, that tag, and the rest.
fn next_tag(text: &str) -> Parsed<Option<(&str, Tag<'_>, &str)>> {
    let Some((before, after)) = text.split_once('{') else { return Ok(None) };
    let (inside, rest) = after.split_at(closing_brace(after)?);
    let (code, marked) = inside.split_at(inside.find(['?', ':', '|']).unwrap_or(inside.len()));
    let tag = Tag { code, mark: marked.chars().next(), words: marked.get(1..).unwrap_or_default() };
    Ok(Some((before, tag, &rest[1..])))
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

    /// Writes a template in the current language.
    pub fn write(&mut self, template: &Template, out: &mut Styled) -> Result<()> {
        let text = pack_text(&self.interpreter.invocation.rule.system, &template.english);
        self.fill(text, template, out)
    }

    fn fill(&mut self, mut text: &str, template: &Template, out: &mut Styled) -> Result<()> {
        while let Ok(Some((before, Tag { code, mark, words }, rest))) = next_tag(text) {
            out.push(before);
            text = rest;
            let Some((_, formula)) = template.formulas.iter().find(|(known, _)| known == code)
            else {
                continue;
            };
            let choices = || Vec::from_iter(words.split('|'));
            match (mark, formula) {
                (None, Formula::Slot(slot)) if code.starts_with('@') => self.dice_of(*slot, out)?,
                (None, _) if code.starts_with('+') => self.signed(formula, out)?,
                (None, _) => out.push(self.interpreter.known(formula)?),
                (Some('?'), _) if self.interpreter.holds(formula)? => {
                    self.fill(words, template, out)?
                }
                (Some('?'), _) => {}
                (Some(':'), _) => out.push(picked(self.interpreter.known(formula)?, &choices())),
                (Some(_), _) => {
                    let count = self.interpreter.known(formula)?.to_string();
                    out.push(format_args!("{count} {}", word_for_count(&count, &choices())));
                }
            }
        }
        out.push(text);
        Ok(())
    }

    /// Adds the dice that no text has shown and the stats that were read, so that nothing that
    /// counted is missing.
    pub fn write_rest(&mut self, out: &mut Styled) -> Result<()> {
        let invocation = self.interpreter.invocation;
        for RolledPool { slot, dice, .. } in self.rolled {
            if !dice.is_empty() && !self.shown.contains(slot) {
                let title = invocation.title(*slot);
                out.push(format_args!(" · {} ", pack_text(&invocation.rule.system, &title)));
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
