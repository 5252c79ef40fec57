//! Brackets in free text: the `[[rolls]]` of prose and tables, and the `|` between rows or buttons.

use std::collections::BTreeMap;
use std::ops::Range;

use diceparser::{Command, Error, Scripted, TokenKind, tokens};

use crate::text::{QUOTES, first_word};

/// The place of each outermost `[[…]]` in `text`, including its brackets.
pub fn doubled(text: &str) -> Vec<Range<usize>> {
    let (mut open, mut found) = (Vec::new(), Vec::<Range<usize>>::new());
    let mut last_pair = None;
    for (at, sign) in text.match_indices(['[', ']']) {
        if sign == "[" {
            open.push(at);
        } else if let Some(start) = open.pop() {
            if last_pair == Some((start + 1, at - 1)) {
                while found.pop_if(|inner| inner.start > start).is_some() {}
                found.push(start..at + 1);
            }
            last_pair = Some((start, at));
        }
    }
    found
}

/// The text inside a pair of brackets that [`doubled`] has found.
pub fn inside(text: &str, brackets: Range<usize>) -> &str {
    text[brackets.start + 2..brackets.end - 2].trim()
}

/// The text inside each outermost `[[…]]`.
pub fn contents(text: &str) -> impl Iterator<Item = &str> {
    doubled(text).into_iter().map(|at| inside(text, at))
}

/// Whether a term of a roll starts with a word, which may be someone's stat or macro.
pub fn has_name(roll: &str) -> bool {
    let is_word = |term: &str| term.trim().chars().take_while(|c| c.is_alphabetic()).count() > 1;
    roll.contains("${") || roll.split(['+', '-', '*']).any(is_word)
}

/// Whether a word of `text` has dice in it, as `2d6+` and `1d` have, and `3rd` and `R2-D2` have not.
pub fn mentions_dice(text: &str) -> bool {
    let tokens = Vec::from_iter(tokens(text).filter(|token| token.kind != TokenKind::Comment));
    let kind = |at: Option<usize>| Some(tokens.get(at?)?.kind);
    let is_glued = |at: usize| tokens.get(at).is_some_and(|token| !token.is_spaced);
    let is_in_name = |at: usize| {
        let is_word = |back| kind(at.checked_sub(back)) == Some(TokenKind::Word);
        let follows_name = is_word(2) || (is_word(3) && is_glued(at - 2));
        let follows_dash = kind(at.checked_sub(1)) == Some(TokenKind::Sign('-'));
        follows_name && follows_dash && is_glued(at - 1) && is_glued(at)
    };
    let lacks_sides = |at: usize| {
        let is_last = is_glued(at + 2) || at + 2 == tokens.len();
        is_glued(at + 1) && tokens[at + 1].plain().eq_ignore_ascii_case("d") && is_last
    };
    tokens.iter().enumerate().any(|(at, token)| match token.kind {
        TokenKind::Dice => !is_in_name(at),
        TokenKind::Number => lacks_sides(at),
        _ => false,
    })
}

/// Whether brackets around `typed` were meant as a roll, even a mistyped one. Wikis and card bots
/// use double brackets too: `[[Black Lotus]]`, `[[7th Sea]]`, `[[2024-05-01]]`.
pub fn is_meant_as_roll(typed: &str, parsed: &Result<Command, Error>) -> bool {
    match parsed {
        Ok(command) => {
            let is_sum = typed.contains(['+', '*', '(']) || command.text() != typed;
            // Many games' keywords are titles too: `[[Fate]]`, `[[Marvel Comics]]`.
            let is_title = typed.starts_with(char::is_uppercase)
                && typed.chars().all(|c| c.is_alphabetic() || c == ' ')
                && typed.chars().skip(1).take(2).all(char::is_lowercase)
                && command.text().eq_ignore_ascii_case(typed);
            let needs_faces = command.roll(&mut Scripted::new([])).is_err();
            (needs_faces && !is_title) || (is_sum && command.comment().is_empty())
        }
        Err(error) => {
            // One word that is nearly the name of a saved roll may well be the title of a wiki page.
            let is_known = typed.starts_with(char::is_alphabetic)
                && !error.is_chatter()
                && error.missing_stat() != Some(first_word(typed).0);
            mentions_dice(typed) || is_known || error.missing_variable().is_some()
        }
    }
}

/// The parts of a line between each `|` outside brackets and quotes, trimmed and without the empty
/// ones. A bracket or a quote that is never closed, as in `:(` and `9" nail`, holds nothing.
pub fn split_at_bars(line: &str) -> Vec<&str> {
    let mut bars = Vec::new();
    // For each closing sign that is awaited, how many bars came before its opening one.
    let mut awaited = BTreeMap::<char, Vec<usize>>::new();
    for (at, sign) in line.char_indices() {
        let closing = match sign {
            '(' => ')',
            '[' => ']',
            '{' => '}',
            _ if QUOTES.contains(&sign) => '"',
            _ => sign,
        };
        let open = awaited.entry(closing).or_default();
        let starts_quote =
            closing == '"' && open.is_empty() && !line[..at].ends_with(char::is_alphanumeric);
        match sign {
            '|' => bars.push(at),
            _ if starts_quote || matches!(sign, '(' | '[' | '{') => open.push(bars.len()),
            _ => bars.truncate(open.pop().unwrap_or(usize::MAX)),
        }
    }
    let starts = [0].into_iter().chain(bars.iter().map(|at| at + 1));
    let ends = bars.iter().copied().chain([line.len()]);
    starts
        .zip(ends)
        .map(|(from, to)| line[from..to].trim())
        .filter(|part| !part.is_empty())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn double_brackets_hold_single_ones_and_each_other() {
        let text = "a [[3d10c[>=8]]] [b] [[ oh [[ [[1d4]]d6 ]] [[1d8[fire]]][[2]] [[x] [y]]";
        let found: Vec<_> = contents(text).collect();
        assert_eq!(found, ["3d10c[>=8]", "[[1d4]]d6", "1d8[fire]", "2"]);
    }

    #[test]
    fn names_and_ordinals_are_not_dice() {
        let texts = ["2d6+", "1d", "a d20", "3rd", "R2-D2", "1 d", "x # 1d6"];
        assert_eq!(texts.map(mentions_dice), [true, true, true, false, false, false, false]);
    }

    #[test]
    fn only_what_is_closed_holds_a_bar() {
        let parts = ["1d6c[>5|<2]", "“a | b”", "(c | d)", "9\" nail", "6\" nail", "sad :(", "é"];
        assert_eq!(split_at_bars(&format!("| {} ||", parts.join(" | "))), parts);
    }
}
