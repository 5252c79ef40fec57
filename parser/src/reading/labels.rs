//! Instructions that each have their own words, or their own count.

use super::{Draft, Reader};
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
    if !reader.is_ours() || so_far.is_some_and(|it| !it.words.iter().any(|it| it.contains(';'))) {
        return None;
    }
    let parts = Some(parts(typed)).filter(|parts| (2..=MOST_PARTS).contains(&parts.len()))?;
    let drafts = parts.iter().map(|part| reader.read(part).ok()).collect::<Option<Vec<_>>>()?;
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

/// What the `;` outside of brackets, texts and the comment separate.
fn parts(typed: &str) -> Vec<&str> {
    if !typed.contains(';') {
        return Vec::new();
    }
    let regions = Regions::of(typed);
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0_usize);
    for (at, sign) in typed.char_indices().filter(|&(at, _)| regions.around(at).is_none()) {
        match sign {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            ';' if depth == 0 => (parts.push(typed[start..at].trim()), start = at + 1).0,
            _ => {}
        }
    }
    parts.extend(Some(typed[start..].trim()).filter(|last| !last.is_empty()));
    parts
}

/// A macro's `$1` or text would not mean the same among other instructions, nor would a `$1` that
/// has come to be a repeat.
fn can_be_joined(part: &Draft, has_repeats: bool) -> bool {
    let code = part.command.code();
    let looks_back = code.split('$').skip(1).any(|rest| !rest.starts_with('{'));
    let is_of_macro = !part.command.macros().is_empty();
    let is_entangled = match looks_back {
        true => is_of_macro || has_repeats,
        false => is_of_macro && code.contains(is_quote),
    };
    part.is_ours() && (part.has_dice() || looks_back) && !is_entangled
}
