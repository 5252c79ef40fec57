//! Commands that are partly in one notation and partly in another.

use super::transforms::Piece;
use super::{Reader, ReadingHint, ReadingWarning};
use crate::command::Command;
use crate::error::Result;
use crate::expand::{Macro, Regions};
use crate::notation::Notation;

/// Whether a game system of another notation would change what is a roll as typed, as `+d20` is.
pub fn is_taken_by_foreign_system(reader: &mut Reader<'_>, typed: &str) -> bool {
    let context = reader.context;
    let foreign = || {
        context
            .all_macros()
            .filter(|entry| entry.is_of_system() && entry.notation() != context.notation)
    };
    if reader.is_diceparser() || foreign().next().is_none() {
        return false;
    }
    let Ok(plain) = reader.parse(typed, context.notation, Vec::new()) else {
        return false;
    };
    let code = plain.code();
    let expanded = reader.expander.expand(foreign(), &code, |_, _| {});
    reader.note_if_exhausted(expanded).is_ok_and(|expanded| expanded != code)
}

/// Reads what the `applied` macros make of `typed` in the notation of the first. If that could
/// change the meaning of any other part, the typed notation is tried, and else there is a warning.
pub fn parse(
    reader: &mut Reader<'_>,
    typed: &str,
    applied: &[&Macro],
    names: Vec<String>,
) -> Result<Command> {
    let (own, of_macro) = (reader.context.notation, applied[0].notation());
    let traced = reader.expander.trace(applied, typed, own);
    let (text, notations) = reader.note_if_exhausted(traced)?;
    let is_sound = |command: &Command| {
        let code = command.code();
        // A comment may stand first, and then the two do not line up.
        let code = if text.starts_with(&code) { &code } else { &text };
        means_the_same(code, &notations, command.notation())
    };
    let first = reader.parse(&text, of_macro, names.clone());
    if first.as_ref().is_ok_and(is_sound) {
        return first;
    }
    let others = applied.iter().map(|entry| entry.notation()).chain([own]);
    let other = others.rev().find(|&notation| notation != of_macro).unwrap_or(own);
    if let Some(second) = reader.parse(&text, other, names).ok().filter(is_sound) {
        return Ok(second);
    }
    let hint = ReadingHint::MixedNotations { first: of_macro, second: other };
    let mut command = first.map_err(|error| error.with_hint(hint))?;
    command.warn(ReadingWarning::MixedNotations { read_in: of_macro, other });
    Ok(command)
}

/// Brings a roll into our own notation, if it is spelled the same there. Else it stays as it is.
pub fn into_diceparser(reader: &mut Reader<'_>, piece: &mut Piece) {
    let (text, notation) = (piece.command.source.with_names(), piece.command.notation());
    let code = piece.command.code();
    if notation == Notation::DiceParser
        || !means_the_same(&code, &vec![notation; code.len()], Notation::DiceParser)
    {
        return;
    }
    // The same text keeps the places of the piece's changes.
    let ours = reader.parse(&text, Notation::DiceParser, piece.command.macros.clone());
    if let Some(ours) = ours.ok().filter(|ours| ours.code() == code) {
        piece.command = ours;
    }
}

/// Whether `code` keeps its meaning when all of it is read in the notation `read_in`. For each byte of
/// `code`, `notations` has the notation in which that byte was written.
fn means_the_same(code: &str, notations: &[Notation], read_in: Notation) -> bool {
    let regions = Regions::of(code);
    let has_maiden = read_in == Notation::Maiden || notations.contains(&Notation::Maiden);
    code.char_indices().all(|(at, sign)| match sign {
        _ if notations[at] == read_in || regions.around(at).is_some() => true,
        // Dice Maiden has no precedence, and its `+d20` is advantage.
        '+' | '-' => at > 0 || !has_maiden,
        '*' | '(' | ')' => !has_maiden,
        '$' => code[at..].starts_with("${"),
        _ => sign.is_ascii_digit() || sign.is_whitespace() || "dD;".contains(sign),
    })
}
