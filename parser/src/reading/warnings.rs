//! What is valid, and was probably not meant. It rolls as typed, with a warning and the fix.

use super::comment_warnings::Sentence;
use super::comments::is_option_name;
use super::offers::{Table, compiled};
use super::{Draft, Reader, critical, misspelling, repeats, stats};
use crate::ast::{Action, Expr};
use crate::command::Command;
use crate::error::Result;
use crate::syntax::starts_like_dice;

/// The warning, and what to type instead.
pub type Warning = (String, Vec<String>);

pub const NOT_ROLLED: &str = "the end was read as a comment, and not rolled";

/// Slips in the roll itself.
static IN_ROLL: Table = Table::new(|| {
    compiled(&[
        (
            r"^(\d+)\s*x\s*(?=\d*[dD][\d%F])",
            "x multiplies one roll; for separate rolls, put the count first",
            &[r"\1 ", r"\1*"],
        ),
        (
            r"(?<=\d)k([<>]\d+)",
            "k keeps one die here, and the test is of that; f keeps dice by value",
            &[r"f\1", r"k1\1"],
        ),
        (r"D(\d+)K(?=\d)", "a capital K explodes the dice before it keeps", &[r"d\1k", r"d\1K"]),
    ])
});

/// Other rollers' options that are our `m` and one more.
static MERGES: Table = Table::new(|| {
    compiled(&[
        (r"\s*mr(?=\d)", "", &["min"]),
        (r"\s*ma(?=\d)", "", &["max"]),
        (r"\s*mt", "", &["o"]),
    ])
});

pub fn add(reader: &mut Reader<'_>, typed: &str, draft: Draft) -> Result<Command> {
    let (mut found, mut has_lone_option) = (Vec::new(), false);
    if reader.is_diceparser() && !draft.command.has_system_roll() {
        found.extend(in_roll(reader, typed, &draft));
    }
    found.extend(stats::as_comment(reader, typed, &draft));
    found.extend(count_as_pool(reader, typed, &draft));
    // A macro's comment that hides the rest has its warning already.
    let is_warned = !draft.command.source.remarks().warnings.is_empty();
    let of_count = count_alone(reader, typed, &draft);
    let has_count_alone = of_count.is_some();
    found.extend(of_count);
    for words in draft.words.iter().filter(|_| !is_warned && !has_count_alone) {
        let (roll, after) = typed.rsplit_once(words.as_str()).unwrap_or_default();
        let sentence = Sentence { roll: roll.trim_end(), words, after };
        has_lone_option |= sentence.lone_option(&draft.command.code()).is_some();
        let warning = match draft.is_diceparser() {
            true => sentence.warning_with_advantage(reader, &draft),
            false => sentence.other_notation_warning(reader, &draft),
        };
        let mut warning = warning.or_else(|| misspelling::in_comment(&sentence, reader, &draft));
        if let Some((_, offers)) = &mut warning {
            // A new `#` would make a comment of what follows too.
            let counts_after = sentence.precedes_instruction()
                || after.split_whitespace().any(|word| critical::is_doubling_word(reader, word));
            let has_new_hash = |it: &str| it.matches('#').count() > typed.matches('#').count();
            // Without a roll, the words are a saved roll's, and were not typed.
            offers.retain(|offer| !(roll.is_empty() || (counts_after && has_new_hash(offer))));
        }
        found.extend(warning);
    }
    let mut command = draft.command;
    if has_count_alone {
        command.program.comment_warning = None;
    }
    let of_total = test_of_total(typed, &command);
    if !found.is_empty() || of_total.is_some() {
        let (warnings, offers): (Vec<_>, Vec<_>) = found.into_iter().unzip();
        warnings.into_iter().for_each(|warning| command.warn(warning));
        command.source.remarks_mut().offers =
            reader.valid_offers(typed, [offers.concat(), Vec::from_iter(of_total)].concat());
    }
    // In `1d20+5 ! stealth` the option has no dice, and the roll's own error would have no offers.
    if has_lone_option
        && !command.offers().is_empty()
        && let Err(error) = reader.try_out(command.clone())
    {
        return Err(error.with_hint("start a comment with #").offering(command.offers().to_vec()));
    }
    Ok(command)
}

/// A count that could not repeat the roll after it, which is then its comment.
fn count_alone(reader: &mut Reader<'_>, typed: &str, draft: &Draft) -> Option<Warning> {
    let is_foreign = !draft.is_diceparser() && !draft.words.is_empty();
    let (count, roll) = repeats::hashed(typed).or(repeats::counted(typed).filter(|_| is_foreign))?;
    let roll = Some(roll.trim_start()).filter(|_| repeats::is_count(draft))?;
    if !starts_like_dice(roll) {
        reader.read_dice(roll)?;
    }
    let offers = [format!("rr {count} {roll}"), format!("{count}#{roll}"), roll.to_owned()];
    let offer = offers.into_iter().find(|offer| reader.read_dice(offer).is_some());
    Some((NOT_ROLLED.to_owned(), Vec::from_iter(offer)))
}

/// `3 cod 8` is `3cod8`, and looks like three rolls of `cod 8`.
fn count_as_pool(reader: &mut Reader<'_>, typed: &str, draft: &Draft) -> Option<Warning> {
    let Expr::System(_) = draft.command.program.instructions[0].as_chain().0 else { return None };
    let (count, rest) = repeats::counted(typed)?;
    let roll = rest.strip_prefix(char::is_whitespace)?.trim_start();
    let own = roll.split([';', '#']).next().filter(|own| own.contains(char::is_numeric))?;
    reader.read(own).ok().filter(|once| count != "1" && once.command.has_system_roll())?;
    let warning = format!("{count} was read as the dice of one roll, and not as {count} rolls");
    Some((warning, vec![format!("{count}#{roll}"), format!("{count}{roll}")]))
}

/// `3d6>=5` counts, yet two or three dice are often summed. That is no cause for a warning.
fn test_of_total(typed: &str, command: &Command) -> Option<String> {
    let [count] = &command.program.instructions[..] else { return None };
    let (Expr::Dice(dice), [.., last]) = count.as_chain() else { return None };
    let is_few = dice.count.constant().is_some_and(|count| count <= 3.into());
    let (roll, test) = typed.split_at_checked(command.comparison_start()?)?;
    let is_doubtful =
        is_few && matches!(last.action, Action::Score(_)) && command.text().starts_with(roll);
    (is_doubtful && test.starts_with(['<', '>', '≥', '≤']))
        .then(|| format!("({}){test}", roll.trim_end()))
}

fn in_roll(reader: &mut Reader<'_>, typed: &str, draft: &Draft) -> Option<Warning> {
    let command = &draft.command;
    // What a macro wrote, or made of these letters, is its author's affair.
    let code = command.code();
    let Some((roll, after)) = typed.split_at_checked(code.len()).filter(|(roll, _)| *roll == code)
    else {
        // A slip that was typed, and came through the rules and macros: `3 2D20K1`.
        (draft.is_diceparser() && typed.contains(['K', 'k'])).then_some(())?;
        let (advice, offers) = IN_ROLL.iter().find_map(|row| {
            reader.apply_row(row, &code).and_then(|_| reader.apply_row(row, typed))
        })?;
        return Some((advice.to_owned(), offers));
    };
    let mut first_of = |table: &Table| {
        let (advice, rolls) = table.iter().find_map(|row| reader.apply_row(row, roll))?;
        Some((advice.to_owned(), rolls.into_iter().map(|roll| roll + after).collect()))
    };
    if merges_nothing(&command.program.instructions[0]) {
        let offers = first_of(&MERGES).unwrap_or_default().1;
        return Some(("m has no earlier roll to merge with".to_owned(), offers));
    }
    if let Some(warning) = roll.contains(['x', 'K', 'k']).then(|| first_of(&IN_ROLL)).flatten() {
        return Some(warning);
    }
    // `1d20 user1` is u, s, e and r1.
    let (dice, word) = roll.rsplit_once(' ')?;
    let name = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_name = name.len() > 2
        && name.len() < word.len()
        && name.chars().all(|c| c.is_ascii_lowercase())
        && name.contains(['a', 'o', 'u', 'e'])
        && !is_option_name(name);
    is_name.then(|| {
        let offers = vec![format!("{dice} # {word}{after}"), format!("{dice}{word}{after}")];
        (format!("{word} was read as options, and not as a word"), offers)
    })
}

fn merges_nothing(first: &Expr) -> bool {
    let Expr::Chain(chain) = first else { return false };
    let is_merge = |action: &Action| matches!(action, Action::Merge { keep_earlier: false });
    matches!(chain.first, Expr::Dice(_)) && is_merge(&chain.steps[0].action)
}
