//! `crit`, which doubles the damage dice in games that say so.

use super::{Draft, Reader, labels};
use crate::error::Result;
use crate::expand::Regions;

/// Beside one of these, the word asks for no damage.
const OTHER_USES: [&str; 9] =
    ["no", "not", "non", "if", "table", "range", "fumble", "fail", "miss"];

/// The word leaves [`Draft::words`]; one that stays there gets a warning.
pub fn doubled_dice(
    reader: &mut Reader<'_>,
    _: &str,
    so_far: Option<&Draft>,
) -> Option<Result<Draft>> {
    let (systems, on) = reader.context.systems?;
    // It is for all instructions, so not for a part that another rule is reading.
    let is_whole = reader.is_running.iter().filter(|it| **it).count() == 1;
    let draft = so_far.filter(|draft| is_whole && draft.is_diceparser())?;
    let bare = |word: &'_ str| word.trim_matches(|c: char| c.is_ascii_punctuation()).to_lowercase();
    let is_asked = |words: &String| {
        words.split_whitespace().any(|word| systems.doubles_dice(on, &bare(word)))
            && !words.split_whitespace().any(|word| OTHER_USES.contains(&&*bare(word)))
    };
    draft.words.iter().any(is_asked).then_some(())?;

    let code = draft.command.code();
    let parts = labels::parts(&code);
    let of_part = |part: &str| match reader.parse(part, draft.command.notation(), Vec::new()) {
        Ok(command) if command.has_system_roll() => Some(part.to_owned()),
        _ if is_check(part) => Some(part.to_owned()),
        _ => doubled(part),
    };
    let parts: Vec<String> = parts.into_iter().map(of_part).collect::<Option<_>>()?;
    let doubled =
        Some(parts.join(";")).filter(|it| it.replace(' ', "") != code.replace(' ', ""))?;
    let rewritten = reader.rewritten(draft, &doubled, draft.command.comment()).ok()?;
    // The other words may still need a warning.
    let others = |words: &String| {
        let mut all: Vec<&str> = words.split_whitespace().collect();
        all.retain(|word| !(is_asked(words) && systems.doubles_dice(on, &bare(word))));
        Some(all.join(" ")).filter(|words| !words.is_empty())
    };
    let words = draft.words.iter().filter_map(others).collect();
    Some(Ok(Draft { words, ..rewritten }))
}

/// A d20 or a d100 is rolled for a check or on a table.
pub fn is_check(code: &str) -> bool {
    let code = code.to_ascii_lowercase();
    ["d20", "d100", "d%"].iter().any(|die| code.contains(die))
}

/// With twice as many of all dice. `None` if a count is worked out, or some dice are dropped.
pub fn doubled(code: &str) -> Option<String> {
    let (regions, is_digit) = (Regions::of(code), |c: char| c.is_ascii_digit());
    let (mut written, mut copied) = (String::new(), 0);
    for (at, _) in code.match_indices(['d', 'D']).filter(|&(at, _)| regions.around(at).is_none()) {
        let (before, after) = (code[..at].trim_end_matches(is_digit), &code[at + 1..]);
        if !after.starts_with(is_digit) {
            continue;
        }
        let options = after.trim_start_matches(is_digit);
        let options = &options[..options.find(|c| "+-*/;,[)".contains(c)).unwrap_or(options.len())];
        if before.ends_with([')', '}', '$']) || options.contains(['k', 'K', 'd', 'D', 'p']) {
            return None;
        }
        let count: u64 =
            if before.len() == at { 1 } else { code[before.len()..at].parse().ok()? };
        written.extend([&code[copied..before.len()], &count.checked_mul(2)?.to_string()]);
        copied = at;
    }
    Some(written + &code[copied..])
}
