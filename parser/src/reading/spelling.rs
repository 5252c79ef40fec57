//! Other ways to spell the same dice: `2к6`, `２ｄ６＋３`, `2 d 6` and `r2d6`.

use std::borrow::Cow;

use crate::expand::Regions;
use crate::lexer::{TokenKind, is_dice_letter, tokens};
use crate::notation::Notation;
use crate::syntax::after_any_case;

/// `typed` with its dice and signs as the grammars spell them. Texts and lists stay as they are.
pub fn in_plain_spelling(typed: &str, notation: Notation) -> Cow<'_, str> {
    let text = if notation == Notation::DiceParser { without_verb(typed) } else { typed };
    let may_differ = |pair: &[u8]| {
        matches!(pair, [b'w' | b'W', b'0'..=b'9' | b'%'] | [b'd' | b'D' | b'w' | b'W', b' '])
    };
    if text.is_ascii() && !text.as_bytes().windows(2).any(may_differ) {
        return text.into();
    }
    let (all, regions) = (Vec::from_iter(tokens(text)), Regions::of(text));
    let is_number =
        |index: usize| all.get(index).is_some_and(|token| token.kind == TokenKind::Number);
    // In Dice Maiden's notation, a `d` after a number may drop dice.
    let (mut plain, mut copied, mut is_sum) = (String::new(), 0, notation != Notation::Maiden);
    for (index, token) in all.iter().enumerate() {
        if token.start < copied || regions.around(token.start).is_some() {
            continue;
        }
        let has_count = index > 0 && is_number(index - 1);
        let follows_dice = index > 0 && all[index - 1].kind == TokenKind::Dice;
        // With no count, another alphabet's letter is a word: `к 5 часам`.
        let is_letter =
            is_dice_letter(token.text) && (has_count || token.plain().eq_ignore_ascii_case("d"));
        if is_sum && is_letter && is_number(index + 1) && !follows_dice {
            plain.extend([
                if has_count { "" } else { &text[copied..token.start] },
                "d",
                &all[index + 1].plain(),
            ]);
            copied = all[index + 1].span().end;
            continue;
        }
        is_sum &= token.is_operand()
            || matches!(token.kind, TokenKind::Sign(sign) if "+-*/(),;".contains(sign));
        // The second letter of `4к6к3` is no `d`.
        let is_option = follows_dice && !token.is_spaced && token.kind == TokenKind::Dice;
        plain.push_str(&text[copied..token.start]);
        plain.push_str(&if is_option || token.text.starts_with(['−', '–']) {
            token.text.to_owned()
        } else {
            token.plain()
        });
        copied = token.span().end;
    }
    (plain + &text[copied..]).into()
}

/// The dice of `r2d6`, `roll2d6`, `&2d6` and `a d20`.
fn without_verb(text: &str) -> &str {
    let starts_with_dice = |rest: &&str| {
        let first =
            tokens(rest).next().filter(|token| token.kind == TokenKind::Dice && token.start == 0);
        first.is_some() && (rest.starts_with(['d', 'D']) || !lacks_count(rest))
    };
    let mut after_verbs =
        ["roll", "r", "&", "a "].into_iter().filter_map(|verb| after_any_case(text, verb));
    after_verbs.find(starts_with_dice).unwrap_or(text)
}

/// Whether `text` starts with a dice letter, with no count before it.
pub fn lacks_count(text: &str) -> bool {
    is_dice_letter(&text[..text.chars().next().map_or(0, char::len_utf8)])
}
