//! The working: each instruction's answer, then its notation with the dice written in.
//!
//! The notation is always the command's own text, so nothing that counted can be left out of it.

mod edits;
mod naturals;
mod notes;
mod plain;

use std::collections::HashSet;
use std::ops::Range;

use dicebot_locales::text;
use edits::{Edit, EditKind, Edits};

use crate::die::{Die, Look};
use crate::notation::Notation;
use crate::roll::Roll;
use crate::source::Variable;
use crate::term::{Node, Term, TermKind};

/// A piece of a roll's working, for [`Roll::visit_working`].
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Part<'r> {
    /// An instruction's answer, which starts a line.
    Answer(&'r str),
    /// Notation, signs and notes.
    Text(&'r str),
    /// The dice of one term, without the brackets around them.
    Dice(DiceList<'r>),
    /// A die that a game system wrote into its working, and that has a look.
    Styled(&'r str, Look),
}

/// The dice of one term, from each time that it was rolled.
#[derive(Debug, Clone, Copy)]
pub struct DiceList<'r>(&'r [Edit<'r>]);

impl<'r> DiceList<'r> {
    /// How many dice the term has, which may be more than [`iter`](Self::iter) gives.
    pub fn count(self) -> usize {
        self.0.iter().map(|edit| edit.term.dice_count()).sum()
    }

    /// Each die, with the separator that goes before it: `, `, or ` | ` between two rolls.
    pub fn iter(self) -> impl Iterator<Item = (&'static str, &'r Die)> {
        self.rolls().enumerate().flat_map(|(roll, dice)| {
            dice.iter().enumerate().map(move |(index, die)| (separator(roll, index), die))
        })
    }

    fn rolls(self) -> impl Iterator<Item = &'r [Die]> {
        self.0.iter().map(|edit| edit.term.dice())
    }
}

fn separator(roll: usize, index: usize) -> &'static str {
    match (roll, index) {
        (0, 0) => "",
        (_, 0) => " | ",
        _ => ", ",
    }
}

impl Roll {
    /// Whether the roll has a working. A command that writes a text of its own has none, as that
    /// text is all that its author wants shown.
    pub fn has_working(&self) -> bool {
        let has_lines = |term: Term<'_>| !term.node().has_text || has_lines_of_runs(term);
        self.last_terms_in(0..self.tree.nodes.len()).all(has_lines)
    }

    /// Hands the [`working`](Self::working) to `visit` piece by piece, so that a caller can style
    /// or shorten it.
    pub fn visit_working(&self, mut visit: impl FnMut(Part<'_>)) {
        let last = Term { roll: self, index: self.tree.nodes.len() - 1 };
        if last.inner().start == 0 && !last.node().has_text {
            return line(self.result(), last, &mut visit);
        }
        let mut end_line = self.line_ends();
        for instruction in self.terms().take(if self.has_working() { usize::MAX } else { 0 }) {
            match instruction.node().has_text {
                true => repeated_lines(instruction, &mut visit),
                false => line(&answer(instruction), instruction, &mut visit),
            }
            end_line(instruction, &mut visit);
        }
    }
}

/// Whether the term is a `repeat` whose runs can share their lines.
fn has_lines_of_runs(term: Term<'_>) -> bool {
    let mut runs = term.terms().skip(1);
    let Some(first) = runs.next().filter(|_| term.kind() == TermKind::Repeat) else {
        return false;
    };
    // An `m` in a branch can give runs different instructions.
    let is_alike = |run: Term<'_>| run.terms().map(Term::range).eq(first.terms().map(Term::range));
    runs.chain([first]).all(|run| is_alike(run) && run.terms().all(|term| !term.node().has_text))
}

fn answer(instruction: Term<'_>) -> String {
    let view = instruction.view().cloned();
    view.or_else(|| instruction.value().map(|number| number.to_string())).unwrap_or_default()
}

/// Writes a line for each instruction of the `repeat`, with the answers of all runs.
fn repeated_lines(repeat: Term<'_>, visit: &mut impl FnMut(Part<'_>)) {
    let mut parts = repeat.terms();
    let Some(count) = parts.next() else { return };
    let runs: Vec<_> = parts.collect();
    // If only some runs roll a term, a shared list of dice could not say which, so each run gets
    // its own lines. A rolled count needs the shared line to be shown at all.
    let is_alike = |&run: &Term<'_>| {
        rolled_places(run).eq(rolled_places(runs[0])) && !run.terms().any(Term::has_outcome_text)
    };
    if !runs.iter().all(is_alike) && rolled_places(count).next().is_none() {
        return runs
            .into_iter()
            .flat_map(Term::terms)
            .for_each(|term| line(&answer(term), term, visit));
    }
    let mut runs: Vec<_> = runs.into_iter().map(Term::terms).collect();
    while let Some(rolls) = runs.iter_mut().map(Iterator::next).collect::<Option<Vec<_>>>() {
        let answers: Vec<String> = rolls.iter().copied().map(answer).collect();
        let has_commas = answers.iter().any(|answer| answer.contains(','));
        visit(Part::Answer(&answers.join(if has_commas { " | " } else { ", " })));
        visit(Part::Text(" = "));
        write_annotated(&[count], visit);
        visit(Part::Text(&format!(" {} ", text!("dice-working-rolls-of", count = rolls.len()))));
        write_annotated(&rolls, visit);
        notes::write(&rolls, visit);
        naturals::write(&rolls, visit);
    }
}

/// The places within the term at which dice were rolled.
fn rolled_places(term: Term<'_>) -> impl Iterator<Item = Range<usize>> {
    let inner = term.inner().map(move |index| Term { index, ..term });
    inner.filter(|inner| inner.dice_count() > 0).map(Term::range)
}

#[inline]
fn line(answer: &str, instruction: Term<'_>, visit: &mut impl FnMut(Part<'_>)) {
    if instruction.node().kind == TermKind::System {
        return system_line(answer, instruction, visit);
    }
    visit(Part::Answer(answer));
    if let Some(terms) = plain_terms(instruction) {
        visit(Part::Text(" = "));
        plain_sum(terms, visit);
        return naturals::write(&[instruction], visit);
    }
    let (source, range) = (&instruction.roll.source, instruction.range());
    let is_plain = range.len() == answer.len() && instruction.notation() == answer;
    if !is_plain || !source.variables_in(range).is_empty() {
        visit(Part::Text(" = "));
        write_annotated(&[instruction], visit);
        if instruction.roll.tree.extras.is_some() {
            notes::write(&[instruction], visit);
        }
        naturals::write(&[instruction], visit);
    }
}

#[inline(never)]
fn system_line(number: &str, instruction: Term<'_>, visit: &mut impl FnMut(Part<'_>)) {
    let Some(roll) = instruction.system_roll() else { return };
    visit(Part::Answer(roll.answer.as_deref().unwrap_or(number)));
    for (run, look) in roll.working.runs() {
        visit(if look == Look::default() { Part::Text(run) } else { Part::Styled(run, look) });
    }
    if roll.answer.is_none() {
        naturals::write(&[instruction], visit);
    }
}

impl Term<'_> {
    pub(crate) fn has_outcome_text(self) -> bool {
        self.system_roll().is_some_and(|roll| roll.answer.is_some())
    }
}

/// The terms of a command that is only dice and numbers with signs between them, as most are.
#[inline(always)]
fn plain_terms(instruction: Term<'_>) -> Option<impl Iterator<Item = Term<'_>>> {
    let Term { roll, index } = instruction;
    let is_chain = instruction.node().kind == TermKind::Chain;
    let nodes = &roll.tree.nodes[..index + usize::from(!is_chain)];
    let is_plain = |(index, node): (usize, &Node)| {
        matches!(node.kind, TermKind::Dice | TermKind::Number) && node.first as usize == index
    };
    // The other notations may work out their terms in another order than they are written in.
    let is_all = roll.tree.extras.is_none()
        && instruction.node().first == 0
        && roll.source.notation == Notation::DiceParser;
    (is_all && roll.source.variables().is_empty() && nodes.iter().enumerate().all(is_plain))
        .then(|| (0..nodes.len()).map(move |index| Term { roll, index }))
}

/// Writes what [`write_annotated`] would for [`plain_terms`]. Their edits need no sorting, which halves
/// the time.
#[inline(always)]
fn plain_sum<'r>(terms: impl Iterator<Item = Term<'r>>, visit: &mut impl FnMut(Part<'_>)) {
    let mut before = None;
    for term in terms {
        let Range { start, end } = term.range();
        if let Some(before) = before.replace(end) {
            write_edit(&[Edit::new(before..start, EditKind::Spaces, term)], visit);
        }
        notation(&term.roll.source.text[start..end], visit);
        if term.dice_count() > 0 {
            write_edit(&[Edit::new(end..end, EditKind::Dice, term)], visit);
        }
    }
}

/// Writes the notation with its dice and names. `rolls` holds the same term from each run.
#[inline]
fn write_annotated(rolls: &[Term<'_>], visit: &mut impl FnMut(Part<'_>)) {
    let (source, range) = (&rolls[0].roll.source, rolls[0].range());
    let text = source.text.as_str();
    let mut edits = Edits::new();
    edits::collect(rolls, &mut edits);
    let mut copied = range.start;
    for same in edits.chunk_by(Edit::is_same) {
        // An edit inside a variable's number is skipped, as the variable's name has replaced that
        // text.
        if same[0].at.start >= copied {
            notation(&text[copied..same[0].at.start], visit);
            write_edit(same, visit);
            copied = same[0].at.end;
        }
    }
    notation(&text[copied..range.end], visit);
    if !source.variables().is_empty() {
        name_other_variables(source.variables_in(range), &edits, visit);
    }
}

/// Lists the variables that are not named in place, such as the count of `${pool}d6`, where a name
/// would hide what was rolled.
fn name_other_variables(all: &[Variable], edits: &[Edit<'_>], visit: &mut impl FnMut(Part<'_>)) {
    let in_place = edits.iter().filter(|edit| edit.kind == EditKind::Name);
    let mut named: HashSet<&str> = in_place.filter_map(|edit| edit.term.name()).collect();
    for Variable { name, value, .. } in all.iter().filter(|variable| named.insert(&variable.name)) {
        visit(Part::Text(&format!(" · {} = {value}", variable_name(name))));
    }
}

/// Writes a variable's name bare if it is a word, and else as `${name}`, so that a variable named
/// `1d20` cannot pass for a die.
fn variable_name(name: &str) -> String {
    let is_letter = |c: char| crate::stats::is_in_word(c) && !c.is_numeric();
    let is_word =
        name.chars().all(|c| is_letter(c) || " '".contains(c)) && !name.eq_ignore_ascii_case("df");
    if is_word { name.to_owned() } else { format!("${{{name}}}") }
}

/// Writes one edit. `same` holds that edit from each time that its term was worked out.
#[inline(always)]
fn write_edit(same: &[Edit<'_>], visit: &mut impl FnMut(Part<'_>)) {
    let Edit { at, kind, term } = &same[0];
    match kind {
        EditKind::Dice => {
            visit(Part::Text(" ("));
            visit(Part::Dice(DiceList(same)));
            visit(Part::Text(")"));
        }
        EditKind::Value => {
            let values = same.iter().filter_map(|edit| edit.term.value());
            let mut values: Vec<String> = values.map(|value| value.to_string()).collect();
            if values.iter().all(|value| *value == values[0]) {
                values.truncate(1);
            }
            visit(Part::Text(&format!(" ({})", values.join(" | "))));
        }
        EditKind::Name => {
            let value = term.value().map(|value| value.to_string()).unwrap_or_default();
            let name = variable_name(term.name().unwrap_or_default());
            visit(Part::Text(&format!("{name} ({value})")));
        }
        EditKind::Spaces => match term.roll.source.text[at.clone()].trim_ascii() {
            "+" => visit(Part::Text(" + ")),
            "" => visit(Part::Text(" ")),
            ";" => visit(Part::Text("; ")),
            sign => {
                visit(Part::Text(" "));
                notation(sign.trim(), visit);
                visit(Part::Text(" "));
            }
        },
        EditKind::Remove => {}
        EditKind::Omitted => visit(Part::Text(&format!(" {}", text!("dice-working-omitted")))),
    }
}

/// Writes notation with each run of white space as one space, so that padding cannot push the rest
/// out of sight.
#[inline(always)]
fn notation(mut text: &str, visit: &mut impl FnMut(Part<'_>)) {
    if !text.bytes().all(|byte| byte.is_ascii_graphic()) {
        while let Some((word, rest)) = text.split_once(char::is_whitespace) {
            visit(Part::Text(word));
            visit(Part::Text(" "));
            text = rest.trim_start();
        }
    }
    if !text.is_empty() {
        visit(Part::Text(text));
    }
}
