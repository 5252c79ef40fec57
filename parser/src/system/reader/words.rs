//! The words of a call: those of its arguments, and those that it must refuse.

use std::cmp::Reverse;

use dicebot_locales::pack_text;

use super::numbers::Lead;
use super::segment::{Doubt, Role};
use super::terms::Allowed;
use super::{ArgumentError, ArgumentReader, StatNames};
use crate::error::{Error, Result};
use crate::syntax::is_quote;
use crate::system::argument::{Argument, Kind, Term, is_target_word};
use crate::system::words::{digits, letters, spelled_at, word_at};
use crate::vocabulary::{Meaning, in_english};

/// The most bytes of a tally such as `ggyp`. The limit bounds the work, as each letter rescans the tally.
const LONGEST_TALLY: usize = 60;

/// An argument's word, where it was typed.
#[derive(Clone, Copy)]
pub struct ArgumentWord {
    pub argument: usize,
    pub value: i64,
    pub length: usize,
}

impl ArgumentWord {
    /// Whether a number follows the word, which `text` starts with.
    pub fn has_number(self, text: &str) -> bool {
        !digits(text[self.length..].trim_start()).is_empty()
    }
}

impl ArgumentReader<'_> {
    /// Finds the argument word that is next, also in the vocabulary's other ways to spell it.
    pub(super) fn next_word(&self) -> Option<ArgumentWord> {
        let word = self.word_at(self.rest);
        let may_go_on =
            word.is_some() || self.rest[letters(self.rest).len()..].starts_with(['-', ' ']);
        let phrase = may_go_on.then(|| self.phrase_ahead()).flatten();
        let phrase = phrase.filter(|(phrase, _)| phrase.length > 1 && phrase.slip.is_none());
        let (spelling, length) = match phrase.map(|(phrase, length)| (phrase.meaning, length)) {
            Some((Meaning::Advantage, length)) => ("advantage", length),
            Some((Meaning::Disadvantage, length)) => ("disadvantage", length),
            _ => return word.or_else(|| self.bracketed_word()),
        };
        Some(ArgumentWord { length, ..self.word_at(spelling)? })
    }

    /// Finds the `(hard)` that is next. A stat in brackets is a number, and a letter may mean anything.
    fn bracketed_word(&self) -> Option<ArgumentWord> {
        let inside = self.rest.strip_prefix('(').filter(|inside| letters(inside).len() > 2)?;
        let word = self.word_at(inside).filter(|word| inside[word.length..].starts_with(')'))?;
        let is_rule = self.scope.context.number_at_start(inside).is_none()
            && !self.lacks_number(word, inside);
        is_rule.then_some(ArgumentWord { length: word.length + "()".len(), ..word })
    }

    /// Finds the longest argument word at the start of `text`. Arguments that share a word are filled in
    /// order.
    pub(super) fn word_at(&self, text: &str) -> Option<ArgumentWord> {
        self.own_word_at(text).or_else(|| self.translated_word_at(text))
    }

    /// Finds an argument word in another language, unless the pack refuses that word, or it is the name of a stat.
    fn translated_word_at(&self, text: &str) -> Option<ArgumentWord> {
        let typed = letters(text);
        let meant = in_english(&typed.to_lowercase())?;
        let is_refused =
            self.rule.unsupported.iter().any(|(word, _)| word_at(text, word).is_some());
        let word = self.own_word_at(meant).filter(|word| word.length == meant.len())?;
        let is_stat = self.scope.context.number_at_start(text).is_some();
        (!is_stat && !is_refused).then_some(ArgumentWord { length: typed.len(), ..word })
    }

    fn own_word_at(&self, text: &str) -> Option<ArgumentWord> {
        let is_tally = self.is_tally(letters(text));
        let words = self.rule.arguments.iter().enumerate().flat_map(|(index, argument)| {
            argument.all_words().filter_map(move |(word, value)| {
                let is_letter = is_tally && argument.kind == Kind::Count && word.len() == 1;
                let length = if is_letter { spelled_at(text, word) } else { word_at(text, word) }?;
                Some(ArgumentWord { argument: index, value, length })
            })
        });
        // `hard-boiled` is one word, but `adv-dex` and `adv-d4` subtract.
        let is_cut = |word: &ArgumentWord| {
            text[word.length..].strip_prefix('-').is_some_and(|rest| {
                letters(rest).len() > 1
                    && !rest[letters(rest).len()..].starts_with('(')
                    && self.scope.context.number_at_start(rest).is_none()
            })
        };
        words
            .min_by_key(|word| (Reverse(word.length), self.bindings.is_given(word.argument)))
            .filter(|word| !is_cut(word))
    }

    /// `bb` and `ggyp` are counts, but the `by` of `sneak by` is a word.
    fn is_tally(&self, word: &str) -> bool {
        let is_first = || self.segments.iter().all(|segment| segment.is_argument());
        self.spells_counts(word)
            && (word.chars().all(|letter| word.starts_with(letter)) || is_first())
    }

    fn spells_counts(&self, word: &str) -> bool {
        let counts = || self.rule.arguments.iter().filter(|argument| argument.kind == Kind::Count);
        let is_count = |letter: char| {
            counts()
                .flat_map(Argument::all_words)
                .any(|(short, _)| letter.to_lowercase().eq(short.chars()))
        };
        word.len() <= LONGEST_TALLY && word.chars().all(is_count)
    }

    /// Whether the `word` that `text` starts with needs a number, and has none.
    pub(super) fn lacks_number(&self, word: ArgumentWord, text: &str) -> bool {
        let argument = &self.rule.arguments[word.argument];
        let next = text[word.length..].trim_start_matches([' ', '=', ':']);
        let allowed = self.allowed_after(word, next);
        argument.kind == Kind::Number
            && argument.alone.is_none()
            && matches!(self.scope.signed(next, allowed), Ok(None))
            && matches!(self.scope.value_or_words(next, allowed), Ok(None))
    }

    fn allowed_after(&self, word: ArgumentWord, next: &str) -> Allowed {
        let names = self.names != StatNames::Never && self.word_at(next).is_none();
        Allowed { dice: self.rule.arguments[word.argument].takes_dice(), names }
    }

    /// A word of this roll that is next and changes nothing for want of a number: `vs the ogre`.
    pub(super) fn idle_word(&self) -> Option<(Role, Option<Doubt>)> {
        if self.takes_name() && self.scope.context.number_at_start(self.rest).is_some() {
            return None;
        }
        let (length, why) = match self.word_at(self.rest) {
            Some(word) => {
                self.lacks_number(word, self.rest).then_some(())?;
                (word.length, needs_number(&self.rest[..word.length]))
            }
            None => {
                let (word, why) =
                    self.refuse_unsupported().err().map(|why| (letters(self.rest), why))?;
                let has_number = !digits(self.rest[word.len()..].trim_start()).is_empty();
                (!has_number && is_target_word(word).is_some()).then_some((word.len(), why))?
            }
        };
        let word = self.rest[..length].to_lowercase();
        let is_code = is_target_word(&word);
        // `vs poison` says what the roll is for.
        if is_code == Some(false) && !letters(self.rest[length..].trim_start()).is_empty() {
            return Some((Role::Name, None));
        }
        let is_code = is_code == Some(true) || self.rule.codes.contains(&word);
        Some((Role::Idle { is_code }, Some(Doubt::fault(why, None))))
    }

    pub(super) fn after_word(&mut self, word: ArgumentWord) -> Result<()> {
        let argument = &self.rule.arguments[word.argument];
        match argument.kind {
            Kind::Number => self.number_after(word),
            Kind::Count if !argument.leading => {
                let times = self.count_after(word)?;
                self.bindings.add(word.argument, word.value * times)
            }
            _ => self.bindings.add(word.argument, word.value),
        }
    }

    /// Reads the number after an argument's word, such as the 18 of `dc 18`.
    fn number_after(&mut self, word: ArgumentWord) -> Result<()> {
        let argument = &self.rule.arguments[word.argument];
        let before = &self.scope.text[..self.scope.text.len() - self.rest.len()];
        let letters =
            before.chars().rev().take_while(|c| c.is_alphabetic()).take(word.length).count();
        let next = self.rest.trim_start_matches([' ', '=', ':']);
        let is_glued = next.len() == self.rest.len() && !argument.takes_dice();
        let allowed = self.allowed_after(word, next);
        // In `karma +2` the word stands alone.
        let signed = self.scope.signed(next, allowed)?.filter(|_| argument.alone.is_none());
        // In `ed karma 12` the word stands alone too, as the number is the roll's own.
        let is_alone = argument.alone.is_some()
            && next.len() < self.rest.len()
            && self.bindings.awaited().is_some();
        let Some((terms, rest)) =
            signed.or(self.scope.value_or_words(next, allowed)?).filter(|_| !is_alone)
        else {
            let missing = || needs_number(&before[before.len() - word.length..]);
            return self.bindings.add(word.argument, argument.alone.ok_or_else(missing)?);
        };
        self.rest = rest;
        let terms = self.with_sum(terms, if is_glued { Lead::GluedWord } else { Lead::Word })?;
        // After a single letter or sign, as in `7k3+5`, it is the game's own way to write a modifier.
        let typed = &self.scope.text[before.len() - word.length..];
        self.pass_after_word(word.argument);
        self.bindings.set(word.argument, terms)?;
        if letters > 1 { self.doubt_sum(word.argument, typed, next) } else { Ok(()) }
    }

    /// Reads the 2 of `b2` and `b 2`, or gives 1. In `coc b 60` the number is the skill, and no count.
    fn count_after(&mut self, word: ArgumentWord) -> Result<i64> {
        let next = self.rest.trim_start_matches([' ', '=', ':']);
        let Some((terms, rest)) =
            self.scope.value_or_words(next, Allowed { dice: false, names: false })?
        else {
            return Ok(1);
        };
        let (times, after) = (terms.iter().map(Term::signed).sum(), rest.trim_start());
        let is_own = match self.bindings.awaited() {
            _ if next.len() == self.rest.len() => true,
            Some(_) => {
                Some(times) <= self.rule.arguments[word.argument].max
                    && after.contains(char::is_numeric)
            }
            // `boon 2 banes`
            None => self
                .word_at(after)
                .is_none_or(|next| next.argument != word.argument || next.has_number(after)),
        };
        if is_own {
            self.rest = rest;
        }
        Ok(if is_own { times } else { 1 })
    }

    /// Passes the `again` of `9-again`, but leaves the `/` of `1/1d6`, which starts the next argument.
    pub(super) fn pass_after_word(&mut self, index: usize) {
        let next = self.rest.trim_start();
        let next = next.strip_prefix('-').unwrap_or(next);
        let words = self.rule.arguments[index].after.iter();
        let after = words.filter_map(|word| word_at(next, word.trim_start_matches('-'))).max();
        let other = self.word_at(next).filter(|word| word.argument != index);
        if let Some(length) =
            after.filter(|&length| other.is_none_or(|other| other.length < length))
        {
            self.rest = &next[length..];
        }
    }

    pub(super) fn refuse_unsupported(&self) -> Result<()> {
        let is_next = |word: &str| {
            let is_ordinary = || self.spells_counts(word) && !self.is_tally(word);
            // Half of a name such as `flat-footed` is no word of the game.
            let is_in_name = || {
                let tokens = Vec::from_iter(crate::tokens(self.rest).take(3));
                tokens.get(1).is_some_and(|sign| sign.text == "-")
                    && crate::phrase_at(&tokens, 0).is_some_and(|name| name.length == 3)
            };
            word_at(self.rest, word).is_some() && !is_ordinary() && !is_in_name()
        };
        let next = self.rule.unsupported.iter().filter(|(word, _)| is_next(word));
        next.max_by_key(|(word, _)| word.len()).map_or(Ok(()), |(word, why)| {
            let (word, reason) =
                (word.clone(), pack_text(&self.rule.system, why).trim_end_matches('.').into());
            Err(ArgumentError::Unsupported { word, reason }.into())
        })
    }

    /// Once the dice language has taken over, a rule's word would pass for a comment.
    pub(super) fn refuse_later_words(&self) -> Result<()> {
        let end = self.rest.find(|c| ";#{".contains(c) || is_quote(c)).unwrap_or(self.rest.len());
        self.rule_word_in(&self.rest[..end], 2).map_or(Ok(()), |word| {
            let term = self.rest.split_whitespace().next().unwrap_or_default().into();
            Err(ArgumentError::OnlyPlainTerms { word: self.rest[word].into(), term }.into())
        })
    }
}

fn needs_number(word: &str) -> Error {
    ArgumentError::NeedsNumber { word: word.into() }.into()
}

/// `*2` and `>= 15` are, but not `*grins*` or `- climbing`.
pub fn is_operation(text: &str) -> bool {
    let operand = text.trim_start_matches(|c| "+-*/|×÷%<>=!≥≤".contains(c));
    let is_number = |operand: &str| {
        let count = operand.strip_prefix(['d', 'D']).unwrap_or(operand);
        count.starts_with(|c: char| c.is_ascii_digit() || "($".contains(c))
    };
    operand.len() < text.len() && is_number(operand.trim_start())
}
