//! A count before a roll.

use super::{Draft, Reader, is_refused, mentions_dice};
use crate::error::Result;

pub fn after_count(
    reader: &mut Reader<'_>,
    typed: &str,
    so_far: Option<&Draft>,
) -> Option<Result<Draft>> {
    is_refused(so_far)?;
    let after_rr = typed.split_at_checked(2).filter(|(word, _)| word.eq_ignore_ascii_case("rr"));
    let (count, roll) = counted(after_rr.map_or(typed, |(_, rest)| rest.trim_start()))?;
    let roll = roll.strip_prefix(char::is_whitespace)?.trim_start();
    // `3 + 1d6+` is a sum that went wrong.
    let is_operand = after_rr.is_none() && roll.starts_with(|c| "+-*/".contains(c));
    (!is_operand).then(|| repeated(reader, count, roll))?
}

pub fn after_hash(
    reader: &mut Reader<'_>,
    typed: &str,
    _: Option<&Draft>,
) -> Option<Result<Draft>> {
    let (count, rest) = counted(typed).filter(|_| reader.is_ours())?;
    repeated(reader, count, rest.trim_start().strip_prefix('#')?.trim_start())
}

/// The number at the start of `text`, unless it is 0, and the rest.
pub fn counted(text: &str) -> Option<(&str, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let count = &text[..text.len() - rest.len()];
    count.contains(|digit| digit != '0').then_some((count, rest))
}

fn repeated(reader: &mut Reader<'_>, count: &str, roll: &str) -> Option<Result<Draft>> {
    let once = match reader.read(roll) {
        Ok(once) => Some(once).filter(|once| once.is_ours() && once.has_dice())?,
        Err(error) => {
            let was_roll = reader.is_ours() && mentions_dice(error.command());
            return was_roll.then_some(Err(error));
        }
    };
    if count == "1" {
        return Some(Ok(once));
    }
    let code = format!("repeat({},{count})", once.command.code());
    let mut draft = reader.rewritten(&once, &code, once.command.comment());
    if let Ok(draft) = &mut draft {
        let remarks = draft.command.source.remarks_mut();
        (remarks.is_summed, remarks.is_labelled) = (true, false);
    }
    Some(draft)
}
