//! Finds where a roll ends and the words after it start, so that macros leave those words alone.

use super::Reader;
use super::words::is_rule_with_digits;
use crate::command::Command;
use crate::error::Result;
use crate::lexer::{Token, TokenKind, narrow, tokens};
use crate::notation::Notation;
use crate::stats::Stats;
use crate::syntax::starts_like_roll;
use crate::vocabulary::{Meaning, phrase_at};

/// The most places that are tried as the end of a roll, counted from the left.
const MOST_ENDS: usize = 20;

/// The signs that set words off from a roll, with or without spaces around them.
const STOPS: [char; 7] = [',', '.', ':', '…', '—', '、', '。'];

/// The operators that set words off from a roll, if a space and a word follow them.
const DASHES: [&str; 6] = ["- ", "-- ", "– ", "-> ", "| ", "// "];

impl Reader<'_> {
    /// The roll that `typed` starts with, and where its words start. `literal` is how all of it reads.
    pub(super) fn roll_and_words(
        &mut self,
        typed: &str,
        literal: Result<Command>,
    ) -> Result<(Command, usize)> {
        if let Some(command) = self.games_roll_without_macros(typed, &literal) {
            return Ok((command, typed.len()));
        }
        let mut whole = match literal {
            Ok(whole) if whole.comment().is_empty() || whole.ends_in_games_roll() => {
                return Ok((whole, typed.len()));
            }
            Ok(whole) => whole,
            Err(error) if error.is_of_system() && !error.is_chatter() => return Err(error),
            Err(error) => {
                let found = self.longest_roll(typed).filter(|(roll, end)| {
                    // A macro that is a word of its own, and only lacks a variable, is what was meant.
                    let is_first = |name: &String| typed[*end..].split(' ').next() == Some(name);
                    let lacks_variable =
                        error.missing_variable().is_some() && error.macros().iter().any(is_first);
                    roll.notation() != Notation::Maiden
                        && !lacks_variable
                        && (self.can_follow_roll(&typed[*end..])
                            || (roll.comparison_start().is_some()
                                && typed[*end..].starts_with(['+', '-'])))
                });
                return found.ok_or(error);
            }
        };
        // Avrae's grammar acts on an `adv` among the words, so its roll is read again without them.
        let roll =
            typed.strip_suffix(whole.comment()).filter(|roll| roll.ends_with(char::is_whitespace));
        if let Some(roll) =
            roll.filter(|_| whole.has_words() && whole.notation() != Notation::Avrae)
        {
            whole.program.has_typed_comment = true;
            return Ok((whole, roll.len()));
        }
        let code = whole.code();
        let mut same = ends(typed, true).filter_map(|end| {
            self.literally(typed[..end].trim_end())
                .ok()
                .filter(|roll| roll.code() == code)
                .zip(Some(end))
        });
        Ok(same.next().unwrap_or((whole, typed.len())))
    }

    /// Whether `text`, which the grammar has refused after a roll, is that roll's words and no slip in it.
    fn can_follow_roll(&self, text: &str) -> bool {
        let words = without_opening_sign(text);
        let all = Vec::from_iter(tokens(words).take(8));
        if words.len() == text.trim().len() {
            return can_be_words(words, &all);
        }
        if DASHES.iter().any(|dash| text.starts_with(dash)) {
            return !self.may_be_missing_stat(&all);
        }
        // A lone number may be a modifier without its sign, and is then better refused.
        !matches!(all[..], [Token { kind: TokenKind::Number, .. }])
    }

    /// Whether the tokens after a dash start with a stat that the roller lacks or has misspelt, as in
    /// `d20 - dex`. With more words after it, the name is the start of a label.
    fn may_be_missing_stat(&self, all: &[Token<'_>]) -> bool {
        let (phrase, stats) =
            (phrase_at(all, 0), self.context.stats.into_iter().flat_map(Stats::all));
        let next = all.get(phrase.map_or(1, |phrase| phrase.length)).map(|token| token.kind);
        let is_near_stat = || Stats::nearest(all[0].text, stats.map(|stat| &*stat.name)).is_some();
        matches!(next, None | Some(TokenKind::Sign('+' | '-' | '*' | '/')))
            && phrase.map_or_else(is_near_stat, |phrase| phrase.is_stat)
    }

    /// A game's roll as it was typed, where macros would only break it or garble its words.
    fn games_roll_without_macros(
        &mut self,
        typed: &str,
        literal: &Result<Command>,
    ) -> Option<Command> {
        let context = self.context;
        context.systems.and(context.all_macros().next())?;
        if literal
            .as_ref()
            .is_ok_and(|read| !read.has_system_roll() || typed.contains(read.comment()))
        {
            return None;
        }
        let reading = self.within(&context.without_macros(), |reader| reader.literally(typed));
        reading.ok().filter(Command::ends_in_games_roll)
    }

    /// The longest start of `typed` that is all roll, and where the rest starts.
    pub(super) fn longest_roll(&mut self, typed: &str) -> Option<(Command, usize)> {
        let all = Vec::from_iter(ends(typed, false));
        // Most of what is meant for another bot ends here, after one more try.
        let first = typed[..*all.first()?].trim_end();
        let has_long_name = self
            .context
            .all_macros()
            .any(|entry| entry.pattern().len() > first.len() && typed.starts_with(entry.pattern()));
        if !starts_like_roll(typed)
            && !has_long_name
            && self.literally(first).is_err_and(|error| error.is_chatter())
        {
            return None;
        }
        all.into_iter().rev().find_map(|end| {
            let start = typed[..end].trim_end();
            let roll = self.literally(start).ok().filter(|roll| starts_like_roll(roll.text()))?;
            // Words are a macro's own only if they come from the first word, and are not what was typed.
            let has_typed_words =
                roll.has_words() && (start != first || start.ends_with(roll.comment()));
            (!has_typed_words).then_some((roll, end))
        })
    }
}

/// The words without the punctuation that sets them off from a roll.
pub fn without_opening_sign(words: &str) -> &str {
    if words.is_empty() || words.starts_with(char::is_alphanumeric) {
        return words.trim_end();
    }
    let is_word = |rest: &&str| rest.trim_start().starts_with(char::is_alphabetic);
    let after_dash = DASHES.iter().find_map(|dash| words.strip_prefix(dash)).filter(is_word);
    let rest = after_dash
        .unwrap_or_else(|| words.trim_start_matches(|sign| STOPS.contains(&narrow(sign))));
    let all = Vec::from_iter(tokens(words).take(4));
    // The sign is a part of what follows it in `- lowest`, `1,5`, `:)` and `:axe:`.
    let is_meaningful = phrase_at(&all, 0).is_some()
        || match all[..] {
            [_, Token { kind: TokenKind::Number, is_spaced: false, .. }, ..] => true,
            [colon, _, ..] if colon.text == ":" && !rest.starts_with(' ') => {
                !is_word(&rest)
                    || all[1].text.len() == 1
                    || all.get(2).is_some_and(|end| end.text == ":")
            }
            _ => false,
        };
    if is_meaningful { words.trim() } else { rest.trim() }
}

/// Each place in `typed` at which words may start: after a space, at punctuation, at an emoji or a
/// script that needs no spaces, and at a plus or a minus if `at_signs`.
fn ends(typed: &str, at_signs: bool) -> impl Iterator<Item = usize> {
    let is_end = move |token: &Token<'_>| {
        let follows_digit = typed[..token.start].ends_with(char::is_numeric);
        let precedes_letter = typed[token.span().end..].starts_with(char::is_alphabetic);
        token.is_spaced
            || match token.kind {
                TokenKind::Sign('+' | '-') if at_signs => true,
                TokenKind::Sign('(' | '-') => follows_digit && precedes_letter,
                TokenKind::Sign(sign) if sign == '?' || STOPS.contains(&sign) => {
                    !typed[token.span().end..].starts_with(char::is_numeric) || sign == ','
                }
                _ => follows_digit && token.text.starts_with(|letter| narrow(letter) >= '☀'),
            }
    };
    tokens(typed).skip(1).filter(is_end).map(|token| token.start).take(MOST_ENDS)
}

/// Whether `text`, whose first tokens are `all`, can be words, as `2nd attack`, `(axe)` and `goblin1`
/// can. `k3x`, `5`, `(d6)` and `-dex` are likelier to be slips in the roll.
fn can_be_words(text: &str, all: &[Token<'_>]) -> bool {
    let is_emphasised = text.trim_start_matches('*').contains('*');
    let opens =
        |kind| kind == TokenKind::Sign('(') || (is_emphasised && kind == TokenKind::Sign('*'));
    let start = all.iter().take_while(|token| opens(token.kind)).count();
    let (Some(first), next) = (all.get(start), all.get(start + 1).filter(|next| !next.is_spaced))
    else {
        return false;
    };
    let is_long = |word: &str| word.chars().count() > if word.is_ascii() { 2 } else { 1 };
    let meaning = phrase_at(all, start).map(|phrase| phrase.meaning);
    match (first.kind, next) {
        _ if start > 0 && first.is_spaced => false,
        (TokenKind::Word, _) if matches!(meaning, Some(Meaning::Target | Meaning::Option(_))) => {
            true
        }
        (TokenKind::Number | TokenKind::Sign('-'), _) if meaning.is_some() => true,
        (TokenKind::Word, _) if is_rule_with_digits(&all[start..]) => false,
        (TokenKind::Word, Some(next)) if next.is_operand() || "([{<>=".contains(next.text) => {
            is_long(first.text)
        }
        (TokenKind::Word, _) => !["d", "x"].contains(&first.text),
        (TokenKind::Number, next) => next.is_some_and(|unit| {
            unit.kind == TokenKind::Word
                && unit.text.len() > 1
                && all.get(start + 2).is_none_or(|after| after.is_spaced || !after.is_operand())
        }),
        (TokenKind::Sign(sign), _) => !"+-*/|×÷;,.)[]{}<>=≥≤≠—!%$^\\&".contains(sign),
        (TokenKind::Dice | TokenKind::Variable, _) => false,
        _ => true,
    }
}
