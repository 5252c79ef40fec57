//! Runs a program over a text.

use std::ops::Range;

use fancy_regex::Assertion;
use regex_syntax::is_word_character;

use super::{Index, Instruction, Regex, Subsearch, other_case};
use crate::error::Result;
use crate::limits::Budget;

/// The positions that a search has noted.
pub struct Groups(Vec<Option<usize>>);

impl Groups {
    /// Group 0 is the whole match.
    pub fn get(&self, group: usize) -> Option<Range<usize>> {
        let (start, end) = ((*self.0.get(2 * group)?)?, (*self.0.get(2 * group + 1)?)?);
        Some(start..end).filter(|_| start <= end)
    }
}

impl Regex {
    /// The first match that starts at `from` or later.
    pub fn find(&self, text: &str, from: usize, budget: &mut Budget) -> Result<Option<Groups>> {
        budget.spend(16 + self.slots)?;
        let slots = Groups(vec![None; self.slots]);
        let mut search = Search { regex: self, text, slots, undo_log: Vec::new(), budget };
        let anchored = matches!(self.program[0], Instruction::Assert(Assertion::StartText));
        let last = if anchored { 0 } else { text.len() };
        for start in (from..=last).filter(|&start| text.is_char_boundary(start)) {
            if let Some(end) = search.run(0, start, false)? {
                let mut slots = search.slots.0;
                // `\K` moves the start, and inside a look-around could move it out of the match.
                slots[0] = Some(slots[0].unwrap_or(start).clamp(start, end));
                slots[1] = Some(end);
                slots.truncate(2 * self.groups);
                return Ok(Some(Groups(slots)));
            }
        }
        Ok(None)
    }
}

struct Search<'s> {
    regex: &'s Regex,
    text: &'s str,
    slots: Groups,
    undo_log: Vec<Undo>,
    budget: &'s mut Budget,
}

/// What to do on the way back from a failure.
enum Undo {
    Resume(Index, usize),
    Restore(Index, usize),
    Clear(Index),
}

impl Search<'_> {
    /// Runs the program from `next`, and returns where the match ends. Without a match, the slots
    /// and the undo log are left as they were.
    fn run(&mut self, mut next: Index, mut at: usize, backward: bool) -> Result<Option<usize>> {
        let floor = self.undo_log.len();
        loop {
            self.budget.spend(4)?;
            let instruction = self.regex.program[usize::from(next)];
            next += 1;
            let reached = match instruction {
                Instruction::Done => return Ok(Some(at)),
                Instruction::Char(one, other) => {
                    self.step(at, backward, |c| c == one || c == other)
                }
                Instruction::Any { newline } => self.step(at, backward, |c| newline || c != '\n'),
                Instruction::Class(class) => {
                    let class = &self.regex.classes[usize::from(class)];
                    self.budget.spend(if class.any_case { 12 } else { 2 })?;
                    self.step(at, backward, |c| class.holds(c))
                }
                Instruction::Assert(assertion) => {
                    self.budget.spend(8)?;
                    holds(assertion, self.text.split_at(at)).then_some(at)
                }
                Instruction::Backreference { group, any_case } => {
                    self.backreference(group, any_case, at, backward)?
                }
                Instruction::Save(slot) => {
                    let old = self.slots.0[usize::from(slot)].replace(at);
                    self.note(old.map_or(Undo::Clear(slot), |old| Undo::Restore(slot, old)))?;
                    continue;
                }
                Instruction::Jump(target) => {
                    next = target;
                    continue;
                }
                Instruction::Fork(first, second) => {
                    self.note(Undo::Resume(second, at))?;
                    next = first;
                    continue;
                }
                Instruction::Loop { slot, start } => {
                    if self.slots.0[usize::from(slot)] != Some(at) {
                        next = start;
                    }
                    continue;
                }
                Instruction::Subsearch { kind, end } => {
                    self.inner(kind, std::mem::replace(&mut next, end), at, backward)?
                }
            };
            match reached.map(|at| (next, at)).or_else(|| self.backtrack(floor)) {
                Some(place) => (next, at) = place,
                None => return Ok(None),
            }
        }
    }

    fn note(&mut self, undo: Undo) -> Result<()> {
        self.undo_log.push(undo);
        self.budget.spend(4)
    }

    fn backtrack(&mut self, floor: usize) -> Option<(Index, usize)> {
        while self.undo_log.len() > floor {
            match self.undo_log.pop()? {
                Undo::Resume(next, at) => return Some((next, at)),
                Undo::Restore(slot, old) => self.slots.0[usize::from(slot)] = Some(old),
                Undo::Clear(slot) => self.slots.0[usize::from(slot)] = None,
            }
        }
        None
    }

    /// The position past the next character, if it `fits`.
    fn step(&self, at: usize, backward: bool, fits: impl Fn(char) -> bool) -> Option<usize> {
        if backward {
            self.text[..at].chars().next_back().filter(|&c| fits(c)).map(|c| at - c.len_utf8())
        } else {
            self.text[at..].chars().next().filter(|&c| fits(c)).map(|c| at + c.len_utf8())
        }
    }

    fn backreference(
        &mut self,
        group: Index,
        any_case: bool,
        mut at: usize,
        backward: bool,
    ) -> Result<Option<usize>> {
        let Some(range) = self.slots.get(group.into()) else { return Ok(None) };
        let mut chars = self.text[range].chars();
        while let Some(wanted) = if backward { chars.next_back() } else { chars.next() } {
            self.budget.spend(if any_case { 12 } else { 2 })?;
            let fits = |c| c == wanted || (any_case && c == other_case(wanted));
            let Some(next) = self.step(at, backward, fits) else { return Ok(None) };
            at = next;
        }
        Ok(Some(at))
    }

    fn inner(
        &mut self,
        kind: Subsearch,
        body: Index,
        at: usize,
        backward: bool,
    ) -> Result<Option<usize>> {
        let floor = self.undo_log.len();
        let backward = if let Subsearch::Look { behind, .. } = kind { behind } else { backward };
        let end = self.run(body, at, backward)?;
        // The inner search's other ways to match are given up, but what it saved can still be
        // undone.
        self.budget.spend(4 + self.undo_log.len() - floor)?;
        self.undo_log.extract_if(floor.., |undo| matches!(undo, Undo::Resume(..))).for_each(drop);
        Ok(match kind {
            Subsearch::Atomic => end,
            Subsearch::Look { wanted, .. } => (end.is_some() == wanted).then_some(at),
        })
    }
}

fn holds(assertion: Assertion, (before, after): (&str, &str)) -> bool {
    let word_before = || before.chars().next_back().is_some_and(is_word_character);
    let word_after = || after.chars().next().is_some_and(is_word_character);
    match assertion {
        Assertion::StartText => before.is_empty(),
        // A command is trimmed, so it has no trailing lines.
        Assertion::EndText | Assertion::EndTextIgnoreTrailingNewlines { .. } => after.is_empty(),
        Assertion::StartLine { .. } | Assertion::StartLineOniguruma { .. } => {
            before.is_empty() || before.ends_with('\n')
        }
        Assertion::EndLine { .. } => after.is_empty() || after.starts_with('\n'),
        Assertion::LeftWordBoundary => !word_before() && word_after(),
        Assertion::RightWordBoundary => word_before() && !word_after(),
        Assertion::LeftWordHalfBoundary => !word_before(),
        Assertion::RightWordHalfBoundary => !word_after(),
        Assertion::WordBoundary => word_before() != word_after(),
        Assertion::NotWordBoundary => word_before() == word_after(),
    }
}
