//! `crit`, which doubles the damage dice in games that say so.

use super::written_dice::{WrittenDice, dice_in};
use super::{Draft, Reader, labels};
use crate::error::Result;
use crate::notation::Notation;
use crate::rule_words::{is_any, is_critical, is_denial, is_not, without_punctuation};

/// It acts on the typed instruction that it follows. The word then leaves [`Draft::words`]; one that
/// stays there gets a warning.
pub fn doubled_dice(
    reader: &mut Reader<'_>,
    typed: &str,
    so_far: Option<&Draft>,
) -> Option<Result<Draft>> {
    // Labelled instructions have been read one by one.
    let draft = so_far
        .filter(|draft| draft.is_diceparser() && !draft.command.source.remarks().is_labelled)?;
    let words =
        Vec::from_iter(draft.words.iter().map(|words| without_doubling_word(reader, words)));
    if words.iter().all(Option::is_none) {
        return None;
    }

    let code = draft.command.code();
    let own = labels::start_of_last(reader, typed, &code);
    let (before, own) = code.split_at(if has_damage(reader, &code[own..]) { own } else { 0 });
    has_damage(reader, own).then_some(())?;
    let double = |part| if is_damage(reader, part) { doubled(part) } else { Some(part.to_owned()) };
    let parts: Vec<String> = labels::parts(own).into_iter().map(double).collect::<Option<_>>()?;
    let code = format!("{before}{}", parts.join(";"));
    let rewritten = reader.rewritten(draft, &code, draft.command.comment()).ok()?;

    // The other words may still need a warning.
    let left = words.into_iter().zip(&draft.words).map(|(left, all)| left.unwrap_or(all.clone()));
    Some(Ok(Draft { words: left.filter(|words| !words.is_empty()).collect(), ..rewritten }))
}

/// Whether a game system that is on doubles dice for it.
pub fn is_doubling_word(reader: &Reader<'_>, word: &str) -> bool {
    let word = without_punctuation(word);
    reader.context.systems.is_some_and(|(systems, on)| systems.doubles_dice(on, word))
}

/// Whether a `crit` among `words` asks for no damage: `not a crit` or `crit range`, but neither
/// `long range crit` nor `crit no save`.
pub fn has_other_use(reader: &Reader<'_>, words: &str) -> bool {
    const OTHER_ROLLS: [&str; 4] = ["fumble", "fail", "failure", "miss"];
    const NO_HIT: [&str; 7] = ["table", "tables", "chart", "charts", "denied", "negated", "immune"];
    const DOUBTS: [&str; 4] = ["if", "non", "almost", "nearly"];
    let words = Vec::from_iter(words.split_whitespace().filter(|it| !is_any(it, &["a", "on"])));
    let is_asking = |word: &&str| is_critical(word) || is_doubling_word(reader, word);
    let Some(at) = words.iter().position(is_asking) else { return false };
    let (before, after) = (&words[..at], &words[at + 1..]);
    words.iter().any(|word| is_not(word) || is_any(word, &NO_HIT))
        || before.iter().any(|word| is_denial(word) || is_any(word, &DOUBTS))
        || before.last().into_iter().chain(after.first()).any(|word| is_any(word, &OTHER_ROLLS))
        || after.first().is_some_and(|word| is_any(word, &["range"]))
        || matches!(after, [word] if is_denial(word))
}

/// `None` if the words ask for no doubling. Those after a `;` were meant for another instruction.
fn without_doubling_word(reader: &Reader<'_>, words: &str) -> Option<String> {
    let (own, later) = words.split_at(words.find(';').unwrap_or(words.len()));
    let (is_damage, own) = (!has_other_use(reader, own), own.split_whitespace());
    let is_asked = is_damage && own.clone().any(|word| is_doubling_word(reader, word));
    let others = own.filter(|word| !is_doubling_word(reader, word));
    is_asked.then(|| Vec::from_iter(others).join(" ") + later)
}

/// Whether any instruction of `code` has dice for a critical hit to double.
pub fn has_damage(reader: &mut Reader<'_>, code: &str) -> bool {
    labels::parts(code).into_iter().any(|part| is_damage(reader, part))
}

fn is_damage(reader: &mut Reader<'_>, instruction: &str) -> bool {
    dice_in(instruction).next().is_some()
        && !is_check(instruction)
        && !reader
            .parse(instruction, Notation::DiceParser, Vec::new())
            .is_ok_and(|command| command.has_system_roll())
}

/// A d20 or a d100 is rolled for a check or on a table.
pub fn is_check(code: &str) -> bool {
    dice_in(code).any(|dice| ["20", "100", "%"].contains(&dice.sides))
}

/// With twice as many of all dice. `None` if any are more than a count and sides, or are dropped.
pub fn doubled(code: &str) -> Option<String> {
    const KEEPING: [char; 5] = ['k', 'K', 'd', 'D', 'p'];
    if code.split(')').skip(1).any(|after| after.trim_start().starts_with(KEEPING)) {
        return None;
    }
    let (mut written, mut copied) = (String::new(), 0);
    for WrittenDice { count: at, has_computed_count, sides, rest } in dice_in(code) {
        let options = &rest[..rest.find(|c| "+-*/;,[)".contains(c)).unwrap_or(rest.len())];
        if has_computed_count || sides.is_empty() || options.contains(KEEPING) {
            return None;
        }
        let count: u64 = if at.is_empty() { 1 } else { code[at.clone()].parse().ok()? };
        written.extend([&code[copied..at.start], &count.checked_mul(2)?.to_string()]);
        copied = at.end;
    }
    Some(written + &code[copied..])
}
