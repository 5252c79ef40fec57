//! The words of a call: those of its arguments, those that it must refuse, and its comment.

use std::cmp::Reverse;

use super::numbers::Lead;
use super::terms::Allowed;
use super::{AS_COMMENT, Reader, StatNames, stray};
use crate::error::{Error, Result};
use crate::syntax::is_quote;
use crate::system::argument::{Argument, Kind, Term};
use crate::system::words::{digits, letters, spelled_at, word_at};

/// They are rules in so many games that one which lacks them must say so.
#[rustfmt::skip]
const RULES_ELSEWHERE: [&str; 15] = [
    "adv", "advantage", "dis", "disadv", "disadvantage", "penalty", "crit", "dc", "tn",
    "diff", "difficulty", "explode", "exploding", "reroll", "rote",
];

/// In bytes. It is looked over again for each of its letters.
const LONGEST_TALLY: usize = 60;

/// Before a rule's word, these change what it means.
const QUALIFIERS: [&str; 8] = ["no", "not", "without", "two", "three", "double", "twice", "triple"];

/// An argument's word, where it was typed.
#[derive(Clone, Copy)]
pub struct Word {
    pub argument: usize,
    pub value: i64,
    pub length: usize,
}

impl Word {
    /// `text` starts with it.
    pub fn has_number(self, text: &str) -> bool {
        !digits(text[self.length..].trim_start()).is_empty()
    }
}

impl Reader<'_> {
    /// The longest at the start of `text`. Numbers that share one fill in order.
    pub(super) fn word_at(&self, text: &str) -> Option<Word> {
        let is_tally = self.is_tally(letters(text));
        let words = self.rule.arguments.iter().enumerate().flat_map(|(index, argument)| {
            argument.all_words().filter_map(move |(word, value)| {
                let is_letter = is_tally && argument.kind == Kind::Count && word.len() == 1;
                let length = if is_letter { spelled_at(text, word) } else { word_at(text, word) }?;
                Some(Word { argument: index, value, length })
            })
        });
        words.min_by_key(|word| (Reverse(word.length), self.bindings.is_given(word.argument)))
    }

    /// `bb` and `ggyp` are counts, but the `by` of `sneak by` is a word.
    fn is_tally(&self, word: &str) -> bool {
        let counts = || self.rule.arguments.iter().filter(|it| it.kind == Kind::Count);
        let is_count = |letter: char| {
            counts()
                .flat_map(Argument::all_words)
                .any(|(it, _)| letter.to_lowercase().eq(it.chars()))
        };
        let is_first = self.label.is_empty() && self.comment.is_empty();
        word.len() <= LONGEST_TALLY
            && word.chars().all(is_count)
            && (is_first || word.chars().all(|it| word.starts_with(it)))
    }

    pub(super) fn after_word(&mut self, word: Word) -> Result<()> {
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

    /// The 18 of `dc 18`.
    fn number_after(&mut self, word: Word) -> Result<()> {
        let argument = &self.rule.arguments[word.argument];
        let before = &self.scope.text[..self.scope.text.len() - self.rest.len()];
        let letters =
            before.chars().rev().take_while(|c| c.is_alphabetic()).take(word.length).count();
        let next = self.rest.trim_start_matches([' ', '=', ':']);
        let is_glued = next.len() == self.rest.len() && !argument.takes_dice();
        let names = self.names != StatNames::Never && self.word_at(next).is_none();
        let allowed = Allowed { dice: argument.takes_dice(), names };
        // In `karma +2` the word stands alone.
        let signed = self.scope.signed(next, allowed)?.filter(|_| argument.alone.is_none());
        // So it does in `ed karma 12`.
        let is_alone = argument.alone.is_some()
            && next.len() < self.rest.len()
            && self.bindings.awaited().is_some();
        let Some((terms, rest)) = signed.or(self.scope.value(next, allowed)?).filter(|_| !is_alone)
        else {
            let missing = || Error::new(format!("{} needs a number", argument.title()));
            return self.bindings.add(word.argument, argument.alone.ok_or_else(missing)?);
        };
        self.rest = rest;
        let terms = self.with_sum(terms, if is_glued { Lead::GluedWord } else { Lead::Word })?;
        // After a single letter or sign, as in `7k3+5`, it is the game's own way to write a modifier.
        if letters > 1 {
            self.warn_of_sum(word.argument, next);
        }
        self.pass_after_word(word.argument);
        self.bindings.set(word.argument, terms)
    }

    /// The 2 of `b2` and `b 2`, or else 1. In `coc b 60` the number is the skill.
    fn count_after(&mut self, word: Word) -> Result<i64> {
        let next = self.rest.trim_start_matches([' ', '=', ':']);
        let Some((terms, rest)) = self.scope.value(next, Allowed { dice: false, names: false })?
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
                .is_none_or(|it| it.argument != word.argument || it.has_number(after)),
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
        if let Some(length) = after.filter(|&length| other.is_none_or(|it| it.length < length)) {
            self.rest = &next[length..];
        }
    }

    pub(super) fn refuse_unsupported(&self) -> Result<()> {
        let is_next = |word: &str| word_at(self.rest, word).is_some();
        // `push the door` and `bonus action` are comments.
        let is_alone = |word: &str| {
            word_at(self.rest, word).is_some_and(|end| {
                letters(self.rest[end..].trim_start()).len() < 2
                    || self.rest[end..].trim_start().starts_with("di")
            })
        };
        let own = self.rule.unsupported.iter().filter(|(word, _)| is_next(word));
        let cause = match own.max_by_key(|(word, _)| word.len()) {
            None if is_alone("push") && self.rule.push.is_some() => {
                let cause = "a push continues a roll: make the roll, and then type push by itself";
                return Err(Error::new(cause));
            }
            Some((word, why)) if word == "push" => {
                return Err(Error::new(format!(
                    "push is no argument: {}",
                    why.trim_end_matches('.')
                )));
            }
            Some((word, why)) => format!("{word} is not supported: {}", why.trim_end_matches('.')),
            None if RULES_ELSEWHERE.into_iter().any(is_next)
                || ["push", "pushed", "bonus"].into_iter().any(is_alone) =>
            {
                format!("this roll has no rule named {}", letters(self.rest))
            }
            None => return Ok(()),
        };
        Err(Error::new(cause).with_hint(AS_COMMENT))
    }

    pub(super) fn refuse_qualifier(&self) -> Result<()> {
        let is_qualifier = |word: &&&str| QUALIFIERS.iter().any(|it| it.eq_ignore_ascii_case(word));
        self.comment.last().filter(is_qualifier).map_or(Ok(()), |word| {
            Err(Error::new(format!("\"{word} {}\" is not understood", letters(self.rest)))
                .with_hint(
                    "write each rule once for each time that it counts, or start a comment with #",
                ))
        })
    }

    /// The first word of the rules in `text`, which the rest starts with. Short ones have too many
    /// other meanings.
    fn rule_word_in(&self, text: &str, shortest: usize) -> Option<&str> {
        let mut starts = text
            .char_indices()
            .map(|(at, _)| at)
            .filter(|&at| !text[..at].ends_with(char::is_alphabetic));
        starts.find_map(|at| {
            let inner = &self.rest[at..];
            let is_rule = letters(inner).len() >= shortest
                && (self.rule.words().chain(self.rule.unsupported.iter().map(|it| &*it.0)))
                    .any(|word| word_at(inner, word).is_some());
            is_rule.then(|| letters(inner))
        })
    }

    /// Once the dice language has taken over, a rule's word would pass for a comment.
    pub(super) fn refuse_later_words(&self) -> Result<()> {
        let end = self.rest.find(|c| ";#{".contains(c) || is_quote(c)).unwrap_or(self.rest.len());
        self.rule_word_in(&self.rest[..end], 2).map_or(Ok(()), |word| {
            let first: String = self
                .rest
                .trim_start()
                .chars()
                .take_while(|c| !c.is_whitespace())
                .take(20)
                .collect();
            Err(Error::new(format!("{word} is a rule of this roll, and cannot go with {first}")))
        })
    }

    /// `false` if the dice language goes on here.
    pub(super) fn comment_word(&mut self, is_glued: bool) -> Result<bool> {
        let ends =
            |c: char| c.is_whitespace() || ";#".contains(c) || (c == ',' && self.scope.is_repeated);
        let word = &self.rest[..self.rest.find(ends).unwrap_or(self.rest.len())];
        let is_option = word.contains(['{', '[']) && !word.starts_with('[');
        // `+1d4[bless]`
        let is_label = is_glued && word.starts_with('[');
        let is_glued = is_glued && word.starts_with(|c: char| c.is_ascii()) && !is_label;
        let word = word.find(']').filter(|_| is_label).map_or(word, |end| &word[..=end]);
        if self.comment.is_empty() && (is_glued || is_option || is_operation(self.rest)) {
            return Ok(false);
        }
        let is_mention = word.starts_with('<') && word.ends_with('>');
        if (word.contains(|c: char| c.is_ascii_digit()) && !is_mention)
            || self.rest.trim_end() == "+"
        {
            return Err(stray(word));
        }
        // `(hard)`, `w/adv`
        if let Some(rule) = self.rule_word_in(word, 3).filter(|_| !is_label) {
            return Err(Error::new(format!("{rule} is a rule of this roll"))
                .with_hint("write it with no signs around it, or start a comment with #"));
        }
        self.comment.push(word);
        self.rest = &self.rest[word.len()..];
        Ok(true)
    }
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
