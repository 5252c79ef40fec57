//! Cuts typed text into tokens, for everything that looks at a person's words.
//!
//! Full-width forms, typographic dashes and other alphabets' dice letters give the same tokens as
//! their plain forms, while each token keeps the text and the place that it was typed with.

use std::ops::{Range, RangeInclusive};

use crate::stats::{is_in_word, starts_name};
use crate::syntax::{MINUS_SIGNS, SkipSpaces, after_text, is_quote};

/// The full-width forms of ASCII, which East Asian keyboards type.
const WIDE: RangeInclusive<char> = '！'..='～';

/// The `d` of dice in English, Russian and German.
const DICE_LETTERS: [char; 8] = ['d', 'D', 'к', 'К', 'д', 'Д', 'w', 'W'];

/// What a [`Token`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum TokenKind {
    /// Dice with the letters and digits of their options: `d20`, `4d6k3`, `2к6`.
    Dice,
    /// Digits, with no sign.
    Number,
    /// `${name}`.
    Variable,
    /// Letters, a link or a custom emoji. `goblin1` is a word and a number.
    Word,
    /// A text in quotes.
    Quoted,
    /// `@bob`, or Discord's `<@1>`.
    Mention,
    /// A `#` and all that follows it.
    Comment,
    /// Any other character, in its plain form: `−` and `－` are both `Sign('-')`.
    Sign(char),
}

/// A piece of typed text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Token<'t> {
    /// What the token is.
    pub kind: TokenKind,
    /// The token as it was typed.
    pub text: &'t str,
    /// Where the token starts in the text, in bytes.
    pub start: usize,
    /// Whether the token stands first or after a space.
    pub is_spaced: bool,
}

impl Token<'_> {
    /// Where the token stands in the text, in bytes.
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Whether a sign before the token would add it to a roll.
    pub fn is_operand(&self) -> bool {
        matches!(self.kind, TokenKind::Dice | TokenKind::Number | TokenKind::Variable)
    }

    /// The token as the grammars spell it: `２к６` is `2d6`.
    pub fn plain(&self) -> String {
        match self.kind {
            TokenKind::Sign(sign) => sign.to_string(),
            TokenKind::Dice => narrowed(self.text).replacen(&DICE_LETTERS[2..], "d", 1),
            TokenKind::Number | TokenKind::Word => narrowed(self.text),
            _ => self.text.to_owned(),
        }
    }
}

/// The tokens of `text`, from left to right. Only spaces are in none.
///
/// ```
/// use diceparser::{TokenKind, tokens};
///
/// let kinds: Vec<_> = tokens("Orc2 −２к６ # fire").map(|token| token.kind).collect();
/// let (minus, comment) = (TokenKind::Sign('-'), TokenKind::Comment);
/// assert_eq!(kinds, [TokenKind::Word, TokenKind::Number, minus, TokenKind::Dice, comment]);
/// ```
pub fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    // After a bracket or a quote that is never closed, looking for more ends would take quadratic time.
    let (mut rest, mut is_in_name, mut has_unclosed) = (text, false, false);
    std::iter::from_fn(move || {
        let at = rest.trim_ascii_start().skip_spaces();
        let is_spaced = at.len() < rest.len() || at.len() == text.len();
        is_in_name &= !is_spaced;
        let first = at.chars().next()?;
        let start = text.len() - at.len();
        // Most tokens are plain words between spaces, which need none of the tests below.
        let letters = at.bytes().take_while(u8::is_ascii_alphabetic).count();
        if letters > 0
            && !at.starts_with("dF")
            && matches!(at.as_bytes().get(letters), None | Some(b' '))
        {
            rest = &at[letters..];
            return Some(Token { kind: TokenKind::Word, text: &at[..letters], start, is_spaced });
        }
        let enclosed = (!has_unclosed).then(|| enclosed(at, first)).flatten();
        has_unclosed |= enclosed.is_some_and(|(_, after)| after.is_none());
        let (kind, after) = match enclosed {
            Some((kind, Some(after))) => (kind, after),
            _ => plain_token(at, first, is_spaced, is_in_name),
        };
        is_in_name = matches!(kind, TokenKind::Word | TokenKind::Number);
        rest = after;
        Some(Token { kind, text: &at[..at.len() - after.len()], start, is_spaced })
    })
}

/// If a token that has a closing sign opens `text`: its kind, and what follows it if it is closed.
fn enclosed(text: &str, first: char) -> Option<(TokenKind, Option<&str>)> {
    let inside = &text[first.len_utf8()..];
    let after = |close| inside.split_once(close).map(|(_, after)| after);
    match first {
        '$' if inside.starts_with('{') => Some((TokenKind::Variable, after('}'))),
        '<' if inside.starts_with('@') => Some((TokenKind::Mention, after('>'))),
        '<' if ["#", ":", "a:", "t:"].iter().any(|start| inside.starts_with(start)) => {
            Some((TokenKind::Word, after('>')))
        }
        _ => is_quote(first).then(|| (TokenKind::Quoted, after_text(inside))),
    }
}

/// The kind of the token that starts `text`, and what follows it. No dice start within a name, such
/// as `R2D2`.
fn plain_token(text: &str, first: char, is_spaced: bool, is_in_name: bool) -> (TokenKind, &str) {
    let after_first = &text[first.len_utf8()..];
    if let Some(after) = after_dice(text).filter(|_| !is_in_name) {
        return (TokenKind::Dice, after);
    }
    match narrow(first) {
        '#' => (TokenKind::Comment, ""),
        '0'..='9' => (TokenKind::Number, text.trim_start_matches(is_digit)),
        '@' if is_spaced && after_first.starts_with(starts_name) => {
            (TokenKind::Mention, after_first.trim_start_matches(is_in_word))
        }
        'h' if text.starts_with("https://") || text.starts_with("http://") => {
            (TokenKind::Word, text.trim_start_matches(|c: char| !c.is_whitespace()))
        }
        letter if letter.is_alphabetic() => {
            let goes_on = |c: char| (is_in_word(c) && !is_digit(c) && c != '_') || "'’".contains(c);
            (TokenKind::Word, after_first.trim_start_matches(goes_on))
        }
        sign if MINUS_SIGNS.contains(&sign) => (TokenKind::Sign('-'), after_first),
        sign => (TokenKind::Sign(sign), after_first),
    }
}

/// What follows the dice that start `text`, if any do.
fn after_dice(text: &str) -> Option<&str> {
    let after_count = text.trim_start_matches(is_digit);
    let sides = after_count.strip_prefix(|letter| DICE_LETTERS.contains(&narrow(letter)))?;
    let is_option = |c: char| narrow(c).is_ascii_alphanumeric();
    let after = sides.strip_prefix(|c| narrow(c) == '%').unwrap_or(sides);
    let is_fudge = after_count.starts_with("dF") || (text != after_count && sides == "f");
    (sides.starts_with(is_digit) || after.len() < sides.len() || is_fudge)
        .then(|| after.trim_start_matches(is_option))
}

fn is_digit(letter: char) -> bool {
    narrow(letter).is_ascii_digit()
}

/// `text` with each full-width sign, digit, letter and space as ASCII.
pub fn narrowed(text: &str) -> String {
    text.chars().map(narrow).collect()
}

#[inline]
pub(crate) fn narrow(letter: char) -> char {
    match letter {
        _ if letter.is_ascii() => letter,
        // Only these are normalised, as `²` must not become a 2.
        _ if WIDE.contains(&letter) || letter == '\u{3000}' => {
            unicode_normalization::UnicodeNormalization::nfkd(letter).next().unwrap_or(letter)
        }
        _ => letter,
    }
}

pub(crate) fn is_dice_letter(word: &str) -> bool {
    word.strip_prefix(|letter| DICE_LETTERS.contains(&narrow(letter))) == Some("")
}
