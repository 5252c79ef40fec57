//! Game systems' rolls within a command.
//!
//! Each is read by its own rule. The grammar then reads the command with a number in its place, and
//! the roll takes that number's place in the tree.

use crate::ast::{Expr, Program};
use crate::command::{Command, Context};
use crate::error::{Error, Result};
use crate::expand::Regions;
use crate::notation::Notation;
use crate::source::Source;
use crate::syntax;
use crate::system::{Found, Invocation, Scope, find};

/// A game's rolls stand in the first so many instructions of a command.
const MOST_ROLLS: usize = 100;

/// `None` if it has none. Beside them, the notation is our own.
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
    // As many again are looked at, so that a roll beyond the limit is refused by that name.
    let starts = instruction_starts(text).into_iter().take(2 * MOST_ROLLS);
    for (index, (start, is_repeated)) in starts.enumerate() {
        match find(Scope { context, text, variables: source.variables(), is_repeated }, start) {
            Some(Ok(_)) if index >= MOST_ROLLS => {
                let cause = format!(
                    "a command with games' rolls has at most {MOST_ROLLS} rolls, which is the limit"
                );
                return Some(Err(Error::new(cause)
                    .with_hint("split it into two commands")
                    .of_system()));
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
            // The later ones stand in the comment.
            Ok((_, placed)) if placed < all.len() => all.truncate(placed),
            parsed => return Some(parsed.map(|(program, _)| program)),
        }
    }
    None
}

/// Also says how many of the calls the program has.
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
            comment = Some(text[*end..].trim_start_matches([' ', ','])).filter(|_| !is_repeated);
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
    let rest: String = text[found.end..].trim().chars().take(30).collect();
    let hint = format!("write it as {}, with # before a comment", found.call.rule.form());
    Error::new(format!("{rest} is no part of this roll"))
        .with_hint(hint)
        .in_command(text, &[])
        .of_system()
}

/// Each with whether it is within a `repeat`.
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

    /// Its game systems' rolls, from left to right.
    pub(crate) fn calls(&self) -> Vec<&Invocation> {
        fn collect<'e>(expr: &'e Expr, calls: &mut Vec<&'e Invocation>) {
            match expr {
                Expr::System(call) => calls.push(call),
                Expr::Repeat(repeat) => {
                    repeat.instructions.iter().for_each(|it| collect(it, calls))
                }
                Expr::Chain(chain) => collect(&chain.first, calls),
                Expr::Labelled(inner, _) => collect(inner, calls),
                _ => {}
            }
        }
        let mut calls = Vec::new();
        self.program.instructions.iter().for_each(|it| collect(it, &mut calls));
        calls
    }
}

impl Expr {
    /// Replaces what it starts with.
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

/// For a text that has failed before its arguments were read, as for want of a variable.
pub fn starts_with_keyword(context: &Context<'_>, text: &str) -> bool {
    let Some((before, _)) = text.split_once("${") else { return false };
    let text = &format!("{before}1");
    let found = find(Scope { context, text, variables: &[], is_repeated: false }, 0);
    found.is_some_and(|found| !found.is_err_and(|error| error.is_chatter()))
}
