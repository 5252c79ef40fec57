//! Game systems' rolls within a command.
//!
//! Each is read by its own rule. The grammar then reads the command with a number in its place, and
//! the roll takes that number's place in the tree.

use super::{ReadingError, ReadingHint, without_opening_sign};
use crate::ast::{Expr, Program};
use crate::command::{Command, Context};
use crate::error::{Error, Result};
use crate::expand::Regions;
use crate::notation::Notation;
use crate::source::Source;
use crate::syntax;
use crate::system::{ArgumentError, Found, Invocation, Scope, find};

/// The most instructions that a command with games' rolls may have.
const MOST_ROLLS: usize = 100;

/// Parses a command that has games' rolls, or gives `None`. The rest of it is read in the default notation.
pub fn program(context: &Context<'_>, source: &Source) -> Option<Result<Program>> {
    context.systems?;
    let (text, mut all) = (source.text.as_str(), Vec::new());
    // Another notation has its own meaning for `+d20`.
    if source.notation != Notation::DiceParser
        && text.starts_with(['+', '-'])
        && syntax::program(text, source.notation, &context.limits).is_ok()
    {
        return None;
    }
    // The search goes past the limit, so that a roll beyond it gets the error about the limit.
    let starts = instruction_starts(text).into_iter().take(2 * MOST_ROLLS);
    for (index, (start, is_repeated)) in starts.enumerate() {
        match find(Scope { context, text, variables: source.variables(), is_repeated }, start) {
            Some(Ok(_)) if index >= MOST_ROLLS => {
                let error = Error::from(ReadingError::TooManyGameRolls { most: MOST_ROLLS });
                return Some(Err(error.with_hint(ReadingHint::SplitCommand).of_system()));
            }
            Some(Ok(found)) => all.push((start, is_repeated, found)),
            // `1d20; sr` ends in a comment.
            Some(Err(error)) if start == 0 || !error.is_chatter() => return Some(Err(error)),
            _ if start == 0 && source.notation != Notation::DiceParser => return None,
            _ => {}
        }
    }
    while !all.is_empty() {
        match with_calls(context, text, &all) {
            // The later rolls stand in the comment.
            Ok((_, placed)) if placed < all.len() => all.truncate(placed),
            parsed => return Some(parsed.map(|(program, _)| program)),
        }
    }
    None
}

/// Parses `text` with the games' rolls as leaves, and counts those that are not in its comment.
fn with_calls(
    context: &Context<'_>,
    text: &str,
    all: &[(usize, bool, Found)],
) -> Result<(Program, usize)> {
    let (mut stand_in, mut comment) = (text.to_owned(), None);
    for (start, is_repeated, Found { end, words_end, .. }) in all {
        stand_in.replace_range(start..end, &format!("{:>1$}", 0, end - start));
        // Before a `;`, words are the labels of several instructions, which a later rule reads.
        if end < words_end && !text[*words_end..].trim_start().starts_with(';') {
            let end_of_all = if *is_repeated { *words_end } else { text.len() };
            stand_in.replace_range(*end..end_of_all, &" ".repeat(end_of_all - end));
            comment =
                Some(without_opening_sign(text[*end..].trim_start())).filter(|_| !is_repeated);
        }
    }
    let parsed = syntax::program(&stand_in, Notation::DiceParser, &context.limits);
    let mut program = parsed.map_err(|error| match all {
        [(0, _, found)] if !found.call.is_number() && !text.contains(';') => leftover(found, text),
        _ => error.in_command(text, &[]),
    })?;
    let mut calls = all.iter().map(|(.., found)| found).peekable();
    place(&mut program.instructions, &mut calls, text)?;
    let placed = all.len() - calls.count();
    program.comment = comment.map_or(program.comment, |words| words.trim().to_owned());
    Ok((program, placed))
}

fn place<'f>(
    instructions: &mut [Expr],
    calls: &mut std::iter::Peekable<impl Iterator<Item = &'f Found>>,
    text: &str,
) -> Result<()> {
    for instruction in instructions {
        if let Expr::Repeat(repeat) = instruction {
            place(&mut repeat.instructions, calls, text)?;
        }
        let is_alone = matches!(instruction, Expr::Number(..));
        let is_here = |found: &&Found| instruction.place().offset_in(text) + 1 == found.end;
        let Some(found) = calls.next_if(is_here) else { continue };
        if !is_alone && !found.call.is_number() {
            return Err(leftover(found, text));
        }
        instruction.start_with(Expr::System(Box::new(found.call.clone())), found.call.place);
    }
    Ok(())
}

fn leftover(found: &Found, text: &str) -> Error {
    Error::from(ArgumentError::Stray { word: text[found.end..].trim().into() })
        .with_hint(ReadingHint::GameForm { form: found.call.rule.form() })
        .in_command(text, &[])
        .of_system()
}

/// The offset of each instruction, with whether it stands within a `repeat`.
fn instruction_starts(text: &str) -> Vec<(usize, bool)> {
    if !text.contains([';', '(']) {
        return vec![(0, false)];
    }
    let (regions, mut starts) = (Regions::of(text), vec![(0, false)]);
    // For each open bracket, whether it is that of a `repeat` which starts an instruction.
    let mut open = Vec::new();
    for (at, sign) in text.char_indices().filter(|&(at, _)| regions.around(at).is_none()) {
        let is_repeat =
            |&(start, _): &(usize, bool)| text[start.min(at)..at].trim_end() == "repeat";
        match sign {
            '(' | '[' | '{' => open.push(sign == '(' && starts.last().is_some_and(is_repeat)),
            ')' | ']' | '}' => drop(open.pop()),
            _ => {}
        }
        if (sign == ';' || sign == '(') && open.last().is_none_or(|is_repeat| *is_repeat) {
            starts.push((text.len() - text[at + 1..].trim_start().len(), !open.is_empty()));
        }
    }
    starts
}

impl Command {
    pub(crate) fn has_system_roll(&self) -> bool {
        !self.calls().is_empty()
    }

    /// The games' rolls of the command, from left to right.
    pub(crate) fn calls(&self) -> Vec<&Invocation> {
        fn collect<'e>(expr: &'e Expr, calls: &mut Vec<&'e Invocation>) {
            match expr {
                Expr::System(call) => calls.push(call),
                Expr::Repeat(repeat) => {
                    repeat.instructions.iter().for_each(|inner| collect(inner, calls))
                }
                Expr::Chain(chain) => collect(&chain.first, calls),
                Expr::Labelled(inner, _) => collect(inner, calls),
                _ => {}
            }
        }
        let mut calls = Vec::new();
        self.program.instructions.iter().for_each(|expr| collect(expr, &mut calls));
        calls
    }
}

impl Expr {
    /// Replaces the operand that the expression starts with.
    fn start_with(&mut self, first: Self, start: crate::place::Place) {
        match self {
            Self::Chain(chain) => {
                chain.place = start.through(chain.place);
                chain.first.start_with(first, start);
            }
            Self::Labelled(inner, place) => {
                *place = start.through(*place);
                inner.start_with(first, start);
            }
            _ => *self = first,
        }
    }
}

/// Whether a text that lacks a variable starts like a game's roll, and so is meant for us.
pub fn starts_with_keyword(context: &Context<'_>, text: &str) -> bool {
    let Some((before, _)) = text.split_once("${") else { return false };
    let text = &format!("{before}1");
    let found = find(Scope { context, text, variables: &[], is_repeated: false }, 0);
    found.is_some_and(|found| !found.is_err_and(|error| error.is_chatter()))
}
