//! Other ways to spell the same roll.

use std::ops::RangeInclusive;

use super::{Draft, Reader, is_refused};
use crate::error::Result;
use crate::expand::Regions;
use crate::notation::Notation;
use crate::syntax::{after_any_case, starts_like_dice};

/// The full-width forms of ASCII.
pub const WIDE: RangeInclusive<char> = '！'..='～';

/// The `d` of Russian and German.
const DICE_LETTERS: [char; 6] = ['к', 'К', 'д', 'Д', 'W', 'w'];

pub fn other_alphabets(
    reader: &mut Reader<'_>,
    typed: &str,
    so_far: Option<&Draft>,
) -> Option<Result<Draft>> {
    if let Some(draft) = so_far {
        let words = draft.words.first().filter(|words| !words.is_ascii())?;
        // The number before the words may be their count.
        let latin = in_latin(&format!("1 {words}")).split_off(2);
        let operand = latin.strip_prefix(|c| "+-*/<>=".contains(c)).map(str::trim_start);
        let goes_on = operand
            .is_some_and(|it| it.starts_with(|c: char| "=dD(".contains(c) || c.is_ascii_digit()));
        (goes_on || latin.starts_with("d ")).then_some(())?;
    }
    let latin = Some(in_latin(typed)).filter(|latin| latin != typed)?;
    let draft = match reader.read(&latin) {
        Ok(draft) if latin.ends_with(draft.command.comment()) => draft,
        // With no count, it may be another bot's word: `w2g`.
        Err(_) if typed.starts_with(DICE_LETTERS) => return None,
        other => return Some(other),
    };
    // A comment keeps its own letters.
    let comment = draft.command.comment();
    let start = typed.char_indices().rev().take(comment.chars().count()).last();
    let own = start.map_or("", |(at, _)| &typed[at..]);
    if own == comment {
        return Some(Ok(draft));
    }
    let text = draft.command.source.with_names();
    let restored = text.strip_suffix(comment).map(|code| match draft.is_diceparser() {
        true => reader.rewritten(&draft, &draft.command.code(), own),
        false => reader.reparsed(&draft, &format!("{code}{own}")),
    });
    Some(Ok(restored.and_then(Result::ok).unwrap_or(draft)))
}

/// Letter for letter, and with texts and lists left as they are.
fn in_latin(typed: &str) -> String {
    let regions = Regions::of(typed);
    let mut latin = String::new();
    for (at, letter) in typed.char_indices() {
        // With no count, a letter that stands alone is a word: `к 5 часам`.
        let has_count = latin.trim_end().ends_with(|c: char| c.is_ascii_digit());
        let after = &typed[at + letter.len_utf8()..];
        let next = || if has_count { after.trim_start() } else { after }.chars().next().map(narrow);
        let has_sides = || next().is_some_and(|next| next.is_ascii_digit() || next == '%');
        latin.push(match letter {
            _ if regions.around(at).is_some() => letter,
            _ if DICE_LETTERS.contains(&letter) && has_sides() && may_start_dice(&latin) => 'd',
            _ => narrow(letter),
        });
    }
    latin
}

/// As `1к20` and `2W6` do. With no count, such a letter is too often part of a word.
pub fn starts_like_foreign_dice(text: &str) -> bool {
    text.starts_with(char::is_numeric) && starts_like_dice(&in_latin(text))
}

/// A full-width sign, digit or letter as ASCII.
fn narrow(letter: char) -> char {
    match letter {
        _ if WIDE.contains(&letter) => char::from_u32(u32::from(letter) - 0xFEE0).unwrap_or(letter),
        '\u{3000}' => ' ',
        _ => letter,
    }
}

/// Not inside a word, nor after dice: the second letter of `4к6к3` is no `d`.
fn may_start_dice(before: &str) -> bool {
    let before = before.trim_end_matches(|c: char| c.is_ascii_digit());
    !before.ends_with(char::is_alphabetic)
}

pub fn glued_verb(
    reader: &mut Reader<'_>,
    typed: &str,
    so_far: Option<&Draft>,
) -> Option<Result<Draft>> {
    is_refused(so_far).filter(|()| reader.is_diceparser())?;
    let roll = ["roll", "r", "&"].into_iter().find_map(|verb| {
        after_any_case(typed, verb)
            .filter(|rest| starts_like_dice(rest) || starts_like_foreign_dice(rest))
    })?;
    Some(reader.read(roll))
}

pub fn spaced_dice(
    reader: &mut Reader<'_>,
    typed: &str,
    so_far: Option<&Draft>,
) -> Option<Result<Draft>> {
    if let Some(draft) = so_far {
        draft.words.first()?.strip_prefix(['d', 'D'])?;
    }
    let is_sum = |c: char| c.is_ascii_digit() || c.is_whitespace() || "dD+-*/(),;".contains(c);
    // In Dice Maiden's notation, a `d` after a number may drop dice.
    let mut rest = Some(typed).filter(|_| reader.context.notation != Notation::Maiden)?;
    let mut joined = String::new();
    while let Some((before, after)) = rest.split_once(['d', 'D'])
        && before.chars().all(is_sum)
    {
        joined.push_str(before);
        let sides = after.trim_start();
        let is_spaced =
            sides.len() < after.len() && sides.starts_with(|c: char| c.is_ascii_digit());
        let is_joined = is_spaced && may_start_dice(joined.trim_end());
        if is_joined {
            joined.truncate(joined.trim_end().len());
        }
        joined.push('d');
        rest = if is_joined { sides } else { after };
    }
    joined.push_str(rest);
    (joined.len() < typed.len()).then(|| reader.read(&joined))
}
