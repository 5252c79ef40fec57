//! Instructions that each have their own words, or their own count.

use super::{Draft, Reader, mixing, repeats};
use crate::error::Result;
use crate::expand::Regions;
use crate::syntax::is_quote;

const MOST_PARTS: usize = 10;

/// Each part is read by itself. The comment then has a label for each instruction, between `;`.
pub fn instructions(
    reader: &mut Reader<'_>,
    typed: &str,
    so_far: Option<&Draft>,
) -> Option<Result<Draft>> {
    let is_whole = so_far.is_some_and(|it| !it.words.iter().any(|it| it.contains(';')));
    if !reader.is_diceparser() || (is_whole && !typed.contains('#')) {
        return None;
    }
    let parts = Some(parts(typed)).filter(|parts| (2..=MOST_PARTS).contains(&parts.len()))?;
    if is_whole && parts.iter().all(|part| repeats::hashed(part).is_none()) {
        return None;
    }
    let read = |part: &&str| reader.read(part).ok().map(|it| mixing::in_diceparser(reader, it));
    let drafts = parts.iter().map(read).collect::<Option<Vec<_>>>()?;
    let is_summed = drafts.iter().any(|draft| draft.command.source.remarks().is_summed);
    if !drafts.iter().all(|draft| can_be_joined(draft, is_summed)) {
        return None;
    }

    let mut all = drafts[0].clone();
    let (mut codes, mut labels) = (Vec::new(), Vec::new());
    for Draft { command, .. } in &drafts {
        codes.push(command.code());
        labels.push(command.comment());
        labels.extend(command.program.instructions.iter().skip(1).map(|_| ""));
    }
    for Draft { command, words } in &drafts[1..] {
        all.words.extend_from_slice(words);
        all.command.macros.extend_from_slice(command.macros());
        command.source.remarks().warnings.iter().for_each(|warning| all.command.warn(warning));
    }
    let comment = labels.join("; ");
    let comment = comment.trim_end_matches([';', ' ']);
    let remarks = all.command.source.remarks_mut();
    (remarks.is_labelled, remarks.is_summed) = (!comment.is_empty(), is_summed);
    reader.rewritten(&all, &codes.join(";"), comment).ok().map(Ok)
}

/// What the `;` outside of brackets, texts and the comment separate. It stops at one too many.
pub fn parts(typed: &str) -> Vec<&str> {
    if !typed.contains(';') {
        return vec![typed];
    }
    let (mut parts, mut rest) = (Vec::new(), typed.trim());
    while parts.len() < MOST_PARTS
        && let Some((part, after)) = first_part(rest)
    {
        parts.push(part.trim_end());
        rest = after.trim_start();
    }
    parts.extend(Some(rest).filter(|last| !last.is_empty()));
    parts
}

/// Where in `code` the last instruction that was `typed` starts. Words at the end stand by that one,
/// of which a macro may have made several.
pub fn start_of_last(reader: &mut Reader<'_>, typed: &str, code: &str) -> usize {
    let start = parts(typed).iter().skip(1).rev().find_map(|part| {
        let before = code.strip_suffix(&reader.read(part).ok()?.command.code())?;
        before.trim_end().ends_with(';').then_some(before.len())
    });
    start.unwrap_or(0)
}

fn first_part(text: &str) -> Option<(&str, &str)> {
    // The `#` of `3#1d6` starts no comment.
    let roll = repeats::hashed(text).map_or(text, |(_, roll)| roll);
    let (regions, mut depth) = (Regions::of(roll), 0_usize);
    for (at, sign) in roll.char_indices().filter(|&(at, _)| regions.around(at).is_none()) {
        match sign {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            ';' if depth == 0 => {
                return Some((&text[..text.len() - roll.len() + at], &roll[at + 1..]));
            }
            _ => {}
        }
    }
    None
}

/// A macro's `$1` or text would not mean the same among other instructions, nor would a `$1` that
/// has come to be a repeat.
pub fn can_be_joined(part: &Draft, has_repeats: bool) -> bool {
    let code = part.command.code();
    let looks_back = code.split('$').skip(1).any(|rest| !rest.starts_with('{'));
    let is_of_macro = !part.command.macros().is_empty();
    let depends_on_place = match looks_back {
        true => is_of_macro || has_repeats,
        false => is_of_macro && code.contains(is_quote),
    };
    part.is_diceparser() && (part.has_dice() || looks_back) && !depends_on_place
}
