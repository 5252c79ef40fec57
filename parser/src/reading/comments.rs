//! Words after a roll that the grammar refuses, or that macros would spoil.

use super::literal::{before_hash, is_marked};
use super::spelling::WIDE;
use super::{Draft, Reader, advantage, is_refused};
use crate::error::Result;
use crate::notation::Notation;
use crate::syntax::{reads_like_roll, starts_like_roll};

/// Places at which a roll is taken to end, counted from the left.
const MOST_ENDS: usize = 20;

/// With a number after them, these are a mistyped option and no name.
const OPTION_NAMES: [&str; 22] = [
    "adv", "best", "dis", "drop", "even", "exp", "high", "irg", "keep", "low", "max", "min", "odd",
    "plus", "reroll", "rol", "dh", "dl", "kh", "kl", "rr", "xo",
];

/// The words stay as typed where macros changed nothing but them.
pub fn kept_from_macros(
    reader: &mut Reader<'_>,
    typed: &str,
    so_far: Option<&Draft>,
) -> Option<Result<Draft>> {
    let whole = &so_far?.command;
    let comment = whole.comment();
    if whole.macros().is_empty() || typed.ends_with(comment) || advantage::is_all_of(comment) {
        return None;
    }
    let code = whole.code();
    let (roll, words) = splits(typed).find_map(|(roll, words)| {
        reader.literally(roll).ok().filter(|roll| roll.command.code() == code).zip(Some(words))
    })?;
    let macro_wrote_comment = is_marked(whole.text(), comment) && roll.command.comment().is_empty();
    (!macro_wrote_comment).then(|| with_words(reader, &roll, words))?.map(Ok)
}

/// Dice Maiden's `!` keeps macros out, as `#` does.
pub fn after_maidens_mark(
    reader: &mut Reader<'_>,
    typed: &str,
    _: Option<&Draft>,
) -> Option<Result<Draft>> {
    let at = typed.find('!').filter(|_| reader.context.notation == Notation::Maiden)?;
    let (roll, comment) = Some(typed.split_at(at)).filter(|(_, rest)| !rest.contains(';'))?;
    let roll = reader.literally(roll.trim_end()).ok()?;
    let comment =
        if roll.is_diceparser() { format!("#{}", &comment[1..]) } else { comment.to_owned() };
    with_words(reader, &roll, &comment).map(Ok)
}

/// So do the brackets of its label.
pub fn in_maidens_label(
    reader: &mut Reader<'_>,
    typed: &str,
    so_far: Option<&Draft>,
) -> Option<Result<Draft>> {
    let inside = typed.strip_prefix('(').filter(|_| reader.context.notation == Notation::Maiden)?;
    if so_far.is_some_and(|draft| draft.command.macros().is_empty()) {
        return None;
    }
    let (label, roll) = inside.split_once(')').filter(|(label, _)| !starts_like_roll(label))?;
    let is_sum = roll.starts_with(['+', '-']);
    let roll = reader.read_dice(roll.trim_start()).filter(|_| !is_sum)?;
    let command = &roll.command;
    Some(match command.notation() {
        Notation::Maiden => {
            reader.reparsed(&roll, &format!("({label}) {}", command.source.with_names()))
        }
        Notation::DiceParser => reader.rewritten(
            &roll,
            &command.code(),
            format!("{label} {}", command.comment()).trim(),
        ),
        _ => Ok(with_words(reader, &roll, &format!("# {label}"))?),
    })
}

/// Words that start with a digit or a sign, or that a macro broke.
pub fn after_roll(
    reader: &mut Reader<'_>,
    typed: &str,
    so_far: Option<&Draft>,
) -> Option<Result<Draft>> {
    is_refused(so_far)?;
    let (roll, _, words) = longest_roll(reader, typed)?;
    // A game system has had its say on the words.
    if reader.literally(typed).is_err_and(|error| error.is_of_system() && !error.is_chatter()) {
        return None;
    }
    // A macro that stands as a word of its own, and only lacks a variable, is what was meant.
    let error = reader.literally(typed).err().filter(|error| error.missing_variable().is_some());
    let first = words.split_whitespace().next();
    if error.is_some_and(|error| error.macros().iter().any(|name| Some(&name[..]) == first)) {
        return None;
    }
    let is_comment = match reader.is_diceparser() {
        true => cannot_be_roll(words) && !reads_like_roll(&before_hash(words)?),
        false => reader
            .parse(&format!("1d6 {words}"), reader.context.notation, Vec::new())
            .is_ok_and(|it| it.code() == "1d6"),
    };
    is_comment.then(|| with_words(reader, &roll, words))?.map(Ok)
}

/// The longest start of `typed` that is all roll, its text, and what follows it.
pub fn longest_roll<'t>(
    reader: &mut Reader<'_>,
    typed: &'t str,
) -> Option<(Draft, &'t str, &'t str)> {
    // Most of what is not for us ends here, and costs no more tries.
    let (first, _) = splits(typed).next()?;
    if !starts_like_roll(typed) && reader.literally(first).is_err_and(|error| error.is_chatter()) {
        return None;
    }
    let splits: Vec<_> = splits(typed).collect();
    splits.into_iter().rev().find_map(|(roll, words)| {
        let draft = reader.literally(roll).ok()?;
        let (comment, text) = (draft.command.comment(), draft.command.text());
        let ends_in_words = !comment.is_empty() && !is_marked(text, comment);
        (starts_like_roll(text) && !ends_in_words).then_some((draft, roll, words))
    })
}

/// Each way to part `typed` before a word, an emoji or a script that needs no spaces.
fn splits(typed: &str) -> impl Iterator<Item = (&str, &str)> {
    let starts_word = |&(at, letter): &(usize, char)| {
        let before = &typed[..at];
        let is_picture = letter >= '☀' && !WIDE.contains(&letter);
        !letter.is_whitespace()
            && (before.ends_with(char::is_whitespace)
                || (is_picture && before.ends_with(|c: char| c.is_ascii_digit())))
    };
    let starts = typed.char_indices().filter(starts_word).take(MOST_ENDS);
    starts.map(|(at, _)| (typed[..at].trim_end(), &typed[at..]))
}

fn with_words(reader: &mut Reader<'_>, roll: &Draft, words: &str) -> Option<Draft> {
    let command = &roll.command;
    let plain = before_hash(words);
    let mut draft = if roll.is_diceparser() {
        let words = words.strip_prefix('#').map_or(words, str::trim_start);
        let comment = format!("{} {words}", command.comment());
        reader.rewritten(roll, &command.code(), comment.trim())
    } else {
        reader.reparsed(roll, &format!("{} {words}", command.source.with_names()))
    }
    .ok()?;
    draft.words.extend(plain);
    Some(draft)
}

/// Judges by the first word. `k3x`, `5`, `(d6)` and `- dex` could all be slips.
fn cannot_be_roll(words: &str) -> bool {
    let is_emphasised = words.trim_start_matches('*').contains('*') && !words.starts_with("* ");
    let is_mention = ["<@", "<#", "<:", "<a:", ":"].iter().any(|start| words.starts_with(start));
    if is_mention || (words.starts_with(|c| "+-−–*/|×÷;,)]}".contains(c)) && !is_emphasised) {
        return is_mention;
    }
    let word = words.split_whitespace().next().unwrap_or_default();
    let core = word.trim_matches(|c: char| c.is_ascii_punctuation() && !"+-<>=!%$[".contains(c));
    let letters = core.trim_start_matches(|c: char| c.is_ascii_digit());
    let name = letters.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    match core.chars().next() {
        _ if starts_like_roll(core) => false,
        Some(first) if !first.is_ascii() && !first.is_alphanumeric() => {
            !"≥≤≠—".contains(first) && !WIDE.contains(&first)
        }
        // 2nd, 30ft
        Some('0'..='9') => name == letters && name.len() > 1 && !is_option_name(name),
        // concentration, (longsword), (a)
        Some(_) if !core.contains(|c: char| c.is_ascii_digit() || "([{".contains(c)) => {
            (core == word || !name.is_empty()) && !["d", "x"].contains(&core)
        }
        // goblin1
        Some(_) => {
            name.chars().count() > 2 - usize::from(!name.is_ascii()) && !is_option_name(name)
        }
        None => false,
    }
}

pub fn is_option_name(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    // `khmin` and `rol` are options; `minion` and `lowlander` are names.
    OPTION_NAMES.iter().any(|option| {
        name.strip_prefix(option).is_some_and(|rest| {
            option.len() == 2 || rest.len() < 2 || ["est", "lode", "us"].contains(&rest)
        })
    })
}
