//! Finds where a roll ends and the words after it start, so that macros leave those words alone.

use super::Reader;
use super::stats::saved_at_start;
use super::words::is_rule_with_digits;
use crate::command::Command;
use crate::error::Result;
use crate::lexer::{Token, TokenKind, tokens};
use crate::notation::Notation;
use crate::syntax::starts_like_roll;
use crate::vocabulary::{Meaning, phrase_at};

/// The places at which a roll may end are counted from the left, up to so many.
const MOST_ENDS: usize = 20;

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

    /// After a comma may come a second roll, and after a dash a stat that the roller lacks.
    fn can_follow_roll(&mut self, text: &str) -> bool {
        let words = without_opening_sign(text);
        if words.len() == text.trim().len() {
            return can_be_words(text);
        }
        let all = Vec::from_iter(tokens(words).take(4));
        let may_be_stat = text.starts_with(['-', '–'])
            && !text.starts_with("->")
            && phrase_at(&all, 0).map_or(all.len() < 2, |it| it.meaning == Meaning::Name);
        let is_term = text.starts_with(',') && words.starts_with(['+', '-']);
        if phrase_at(&all, 0).is_some_and(|it| {
            matches!(it.meaning, Meaning::Advantage | Meaning::Disadvantage)
                && all.len() == it.length
        }) {
            return true;
        }
        let is_saved = self.context.stats.is_some_and(|all| saved_at_start(all, words).is_some());
        let is_roll = is_saved || !self.literally(words).is_err_and(|error| error.is_chatter());
        !may_be_stat && (is_term || (can_be_words(words) && !is_roll))
    }

    /// A game's roll as it was typed, where macros would only break it or garble its words.
    fn games_roll_without_macros(
        &mut self,
        typed: &str,
        literal: &Result<Command>,
    ) -> Option<Command> {
        let context = self.context;
        context.systems.and(context.all_macros().next())?;
        if literal.as_ref().is_ok_and(|it| !it.has_system_roll() || typed.contains(it.comment())) {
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
        if !starts_like_roll(typed) && self.literally(first).is_err_and(|error| error.is_chatter())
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

/// The words without the comma, colon or dash that sets them off from a roll.
pub fn without_opening_sign(words: &str) -> &str {
    if words.starts_with(char::is_alphanumeric) {
        return words.trim_end();
    }
    let is_word = |rest: &&str| rest.trim_start().starts_with(char::is_alphabetic);
    let after_dash =
        ["- ", "– ", "-> "].iter().find_map(|dash| words.strip_prefix(dash)).filter(is_word);
    after_dash
        .or_else(|| [", ", ": "].iter().find_map(|sign| words.strip_prefix(sign)))
        .unwrap_or(words)
        .trim()
}

/// Each place in `typed` that is after a space, before an emoji or a script that needs no spaces,
/// or before a plus or a minus if `at_signs`.
fn ends(typed: &str, at_signs: bool) -> impl Iterator<Item = usize> {
    let is_end = move |token: &Token<'_>| {
        let is_picture = token.plain().starts_with(|letter| letter >= '☀');
        let is_sign = (at_signs && matches!(token.kind, TokenKind::Sign('+' | '-')))
            || [", ", ": "].iter().any(|sign| typed[token.start..].starts_with(sign));
        token.start > 0
            && (token.is_spaced
                || is_sign
                || (is_picture && typed[..token.start].ends_with(char::is_numeric)))
    };
    tokens(typed).filter(is_end).map(|token| token.start).take(MOST_ENDS)
}

/// Whether what the grammar has refused can be words, as `2nd attack`, `(axe)` and `goblin1` can.
/// `k3x`, `5`, `(d6)` and `- dex` are likelier to be slips in the roll.
fn can_be_words(text: &str) -> bool {
    let all = Vec::from_iter(tokens(text).take(8));
    let is_emphasised = text.trim_start_matches('*').contains('*');
    let opens =
        |kind| kind == TokenKind::Sign('(') || (is_emphasised && kind == TokenKind::Sign('*'));
    let start = all.iter().take_while(|token| opens(token.kind)).count();
    let (Some(first), next) = (all.get(start), all.get(start + 1).filter(|next| !next.is_spaced))
    else {
        return false;
    };
    let is_long = |word: &str| word.chars().count() > if word.is_ascii() { 2 } else { 1 };
    match (first.kind, next) {
        _ if start > 0 && first.is_spaced => false,
        (TokenKind::Word, _)
            if phrase_at(&all, start)
                .is_some_and(|it| matches!(it.meaning, Meaning::Target | Meaning::Option(_))) =>
        {
            true
        }
        (TokenKind::Word, _) if is_rule_with_digits(&all[start..]) => false,
        (TokenKind::Word, Some(next)) if next.is_operand() || "([{<>=".contains(next.text) => {
            is_long(first.text)
        }
        (TokenKind::Word, _) => !["d", "x"].contains(&first.text),
        (TokenKind::Number, next) => next.is_some_and(|it| {
            it.kind == TokenKind::Word
                && it.text.len() > 1
                && all.get(start + 2).is_none_or(|after| after.is_spaced || !after.is_operand())
        }),
        (TokenKind::Sign(sign), _) => !"+-*/|×÷;,)[]{}<>=≥≤≠—!%$^\\&".contains(sign),
        (TokenKind::Dice | TokenKind::Variable, _) => false,
        _ => true,
    }
}
