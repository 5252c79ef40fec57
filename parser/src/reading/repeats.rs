//! A count before a roll.

use super::{Draft, Reader, mentions_dice, mixing, saved_rolls};
use crate::error::Result;
use crate::notation::Notation;
use crate::syntax::after_any_case;

pub fn after_count(
    reader: &mut Reader<'_>,
    typed: &str,
    so_far: Option<&Draft>,
) -> Option<Result<Draft>> {
    if let Some(draft) = so_far.filter(|draft| !is_before_keyword(reader, typed, draft)) {
        // In a macro's notation, what follows the count may have passed for a comment.
        (reader.is_diceparser() && !draft.words.is_empty() && is_count(draft)).then_some(())?;
        if !saved_rolls::is_saved(reader, &draft.words[0]) {
            reader.literally(typed).ok().filter(|literal| !literal.is_diceparser())?;
        }
    }
    let after_rr = after_any_case(typed, "rr");
    let (count, roll) = counted(after_rr.map_or(typed, str::trim_start))?;
    let roll = roll.strip_prefix(char::is_whitespace)?.trim_start();
    // `3 + 1d6+` is a sum that went wrong.
    let is_operand = after_rr.is_none() && roll.starts_with(|c| "+-*/".contains(c));
    let reading = (!is_operand).then(|| repeated(reader, count, roll))??;
    // The other notations have their own counts, which only a macro cannot follow.
    let is_of_macro = reading
        .as_ref()
        .is_ok_and(|it| !it.command.macros().is_empty() || it.command.has_system_roll());
    (reader.is_diceparser() || is_of_macro).then_some(reading)
}

/// Whether a game system's roll has passed for a count's comment or options: `3 fate`, `3 sr6`.
fn is_before_keyword(reader: &mut Reader<'_>, typed: &str, draft: &Draft) -> bool {
    let roll = counted(typed).and_then(|(_, rest)| rest.strip_prefix(' '));
    let roll = roll.filter(|_| reader.context.systems.is_some() && !draft.has_dice());
    roll.is_some_and(|roll| match reader.literally(roll.trim_start()) {
        Ok(draft) => draft.command.has_system_roll(),
        Err(error) => error.is_of_system() && !error.is_chatter(),
    })
}

pub fn after_hash(
    reader: &mut Reader<'_>,
    typed: &str,
    so_far: Option<&Draft>,
) -> Option<Result<Draft>> {
    let (count, roll) = hashed(typed).filter(|_| so_far.is_none_or(is_count))?;
    repeated(reader, count, roll)
}

/// The count and the roll of `3#1d6`. With a space on either side, the `#` starts a comment.
pub fn hashed(text: &str) -> Option<(&str, &str)> {
    let (count, rest) = counted(text)?;
    Some(count).zip(rest.strip_prefix('#').filter(|roll| !roll.starts_with(char::is_whitespace)))
}

/// Whether its code is a bare number that could be a count.
pub fn is_count(draft: &Draft) -> bool {
    counted(&draft.command.code()).is_some_and(|(_, rest)| rest.is_empty())
}

/// The number at the start of `text`, unless it is 0, and the rest.
pub fn counted(text: &str) -> Option<(&str, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let count = &text[..text.len() - rest.len()];
    count.contains(|digit| digit != '0').then_some((count, rest))
}

fn repeated(reader: &mut Reader<'_>, count: &str, roll: &str) -> Option<Result<Draft>> {
    let once = match reader.read(roll) {
        Ok(once) => Some(once).filter(Draft::has_dice)?,
        Err(error) => {
            let was_roll =
                reader.is_diceparser() && (mentions_dice(error.command()) || error.is_of_system());
            return was_roll.then_some(Err(error));
        }
    };
    if count == "1" {
        return Some(Ok(once));
    }
    let once = match once.command.notation() {
        // Its own count ends at a `;`.
        Notation::Maiden => once,
        _ => mixing::in_diceparser(reader, once),
    };
    if !once.is_diceparser() {
        let verb = match once.command.notation() {
            Notation::Avrae => "rr ",
            Notation::Maiden => "",
            _ => return None,
        };
        let text = format!("{verb}{count} {}", once.command.source.with_names());
        return Some(reader.reparsed(&once, &text));
    }
    let code = format!("repeat({},{count})", once.command.code());
    let mut draft = reader.rewritten(&once, &code, once.command.comment());
    if let Ok(draft) = &mut draft {
        let remarks = draft.command.source.remarks_mut();
        (remarks.is_summed, remarks.is_labelled) = (true, false);
    }
    Some(draft)
}
