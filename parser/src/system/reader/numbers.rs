//! Finds the argument for a number that no word has introduced.

use super::segment::{Doubt, Reading, Role};
use super::terms::{Allowed, sign};
use super::words::{ArgumentWord, is_operation};
use super::{ArgumentError, ArgumentReader, MOST_SEGMENTS};
use crate::error::Result;
use crate::reading::Ambiguity;
use crate::system::argument::{Kind, LARGEST, Term};
use crate::system::words::{digits, letters, word_at};
use crate::vocabulary::number_word;

const ANYTHING: Allowed = Allowed { dice: true, names: true };

/// What stands before a number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lead {
    Nothing,
    Word,
    /// A word stands before the number with no space, as in `h2`.
    GluedWord,
}

impl<'t> ArgumentReader<'t> {
    /// Reads a term such as `+2`, as a part of the modifier or as a number that may be negative.
    pub(super) fn signed(&mut self) -> Result<bool> {
        let (is_minus, after_sign) = sign(self.rest).unwrap_or_default();
        // `d8+2d6` is two counts.
        let word = self.word_at(&after_sign[digits(after_sign).len()..]);
        if !is_minus && word.is_some_and(|word| self.rule.arguments[word.argument].leading) {
            self.rest = after_sign;
            return self.argument();
        }
        if let Some((word, times, rest)) = self.signed_count() {
            self.rest = rest;
            return self.bindings.add(word.argument, times).map(|()| true);
        }
        let Some((terms, rest)) = self.scope.signed(self.rest, ANYTHING)? else {
            let is_dash =
                is_minus && self.rest[..self.rest.len() - after_sign.len()].ends_with(' ');
            let is_function = after_sign[letters(after_sign).len()..].starts_with('(');
            let name = Some(letters(after_sign))
                .filter(|name| !name.is_empty() && !is_dash && !is_function);
            return match name {
                // Other bots have flags, such as `-t`.
                Some(flag) if is_minus && flag.len() == 1 => {
                    Err(Doubt::stray(self.word_through(0)).why)
                }
                Some(name) => Err(self.no_stat(name)),
                None => Ok(false),
            };
        };
        if let Some(modifier) = self.bindings.modifier() {
            // In `adv+5*2` and `adv+2d6r1`, the dice language takes over.
            let next = rest.trim_start();
            let is_product = next.starts_with(['*', '/', '|', '×', '%']) && is_operation(next);
            let is_explosion = terms[0].dice.is_some() && rest.starts_with('!');
            let is_fraction = rest.strip_prefix('.').is_some_and(|rest| !digits(rest).is_empty());
            if self.is_glued_word(rest) || is_product || is_explosion || is_fraction {
                return Ok(false);
            }
            self.bindings.extend(modifier, terms);
        } else {
            let next = self.bindings.free_positions().next();
            let negative =
                next.filter(|&index| is_minus && self.has_sums && self.may_be_negative(index));
            let index = self.bindings.awaited().or(negative).ok_or_else(|| {
                let typed = self.rest[..self.rest.len() - rest.len()].trim();
                ArgumentError::NoModifier { term: typed.into() }
            })?;
            self.bindings.set(index, terms)?;
        }
        // Where the skill is a percentage, so is its modifier: `dg 50 +20%`.
        let mut units = self.rule.arguments.iter().flat_map(|argument| &argument.after);
        self.rest =
            rest.strip_prefix('%').filter(|_| units.any(|unit| unit == "%")).unwrap_or(rest);
        Ok(true)
    }

    /// The word, the value and what follows, if a count with a sign is next: `+2 bonus dice`.
    fn signed_count(&self) -> Option<(ArgumentWord, i64, &'t str)> {
        let text = self.rest.trim_start();
        let (is_minus, number) = sign(text).filter(|_| !self.scope.is_at_variable(text))?;
        let times: i64 =
            digits(number).parse().ok().filter(|_| !self.scope.is_at_variable(number))?;
        let next = number[digits(number).len()..].trim_start();
        let word = self.word_at(next).filter(|word| !word.has_number(next))?;
        let argument = &self.rule.arguments[word.argument];
        let value = Some(word.value * times).filter(|&value| !is_minus || value < 0)?;
        // The number in `lancer +2 acc` and in `lancer+2+1 acc` is the modifier.
        let is_spaced = self.scope.text[..self.scope.text.len() - text.len()].ends_with(' ');
        let is_modifier = self.bindings.bare_modifier().is_some()
            || (self.bindings.modifier().is_some() && !is_spaced);
        let fits =
            (argument.min.unwrap_or(-LARGEST)..=argument.max.unwrap_or(LARGEST)).contains(&value);
        let is_count = argument.kind == Kind::Count && !argument.leading && fits && !is_modifier;
        is_count.then(|| (word, value, &next[word.length..]))
    }

    /// Reads a number with no sign. The word after it or its position gives its argument, or else it is the
    /// modifier.
    pub(super) fn unsigned(&mut self, names: bool) -> Result<bool> {
        let (typed, arguments) = (self.rest, &self.rule.arguments);
        if self.bindings.awaited().is_none()
            && self.phrase_ahead().is_some_and(|(phrase, _)| phrase.repeats())
        {
            return Ok(false);
        }
        let is_variable = self.scope.is_at_variable(typed);
        let dice =
            arguments.iter().any(|argument| argument.kind == Kind::Number && argument.takes_dice());
        let Some((terms, rest)) = self.scope.value_or_words(typed, Allowed { dice, names })? else {
            return Ok(false);
        };
        self.rest = rest;
        let terms = self.with_sum(terms, Lead::Nothing)?;
        let next = self.rest.trim_start();

        let suffixed = (0..arguments.len()).find(|&index| {
            let is_next = |word: &String| word_at(next, word).is_some();
            !self.bindings.is_given(index) && arguments[index].after.iter().any(is_next)
        });
        // In `wod 4 shoot 2 guards` the 2 is no difficulty, and neither is it in `wod 4 2nd try`.
        let start = self.scope.text.len() - typed.len();
        let is_in_comment = self.comment().iter().any(|segment| segment.role == Role::Prose)
            || (letters(rest).len() > 1
                && self.is_glued_word(rest)
                && self.scope.text[..start].ends_with(' '));
        let position = self.bindings.awaited().or(self
            .bindings
            .free_positions()
            .next()
            .filter(|_| !is_in_comment));
        let modifier =
            if is_variable { self.bindings.modifier() } else { self.bindings.bare_modifier() };
        // In `dnd dex save 15` the 15 may as well be the target.
        let modifier =
            modifier.filter(|_| self.comment().is_empty() && !self.is_glued_word(self.rest));
        let is_for = |word: &ArgumentWord| match &arguments[word.argument] {
            argument if argument.leading => true,
            _ if position.is_some() || (word.has_number(next) && next.len() < self.rest.len()) => {
                false
            }
            argument if argument.kind == Kind::Count => !is_variable || modifier.is_none(),
            argument => argument.kind == Kind::Number && modifier.is_none(),
        };

        // With other words around it, a number in words is a part of the label: `two weapon fighting`.
        let is_in_label = terms[0].name.is_none()
            && typed.starts_with(char::is_alphabetic)
            && number_word(&typed[..typed.len() - rest.len()]).is_some()
            && (!self.comment().is_empty()
                || (next.starts_with(char::is_alphanumeric) && self.word_at(next).is_none()));

        // `2 boons`, `2g`
        if let Some(word) = self.word_at(next).filter(is_for).filter(|_| suffixed.is_none()) {
            self.rest = &next[word.length..];
            match arguments[word.argument].kind {
                Kind::Count => self
                    .bindings
                    .add(word.argument, word.value * terms.iter().map(Term::signed).sum::<i64>())?,
                _ => self.bindings.set(word.argument, terms)?,
            }
        } else if is_in_label {
            return Ok(false);
        } else if let Some(index) = suffixed.or(position) {
            self.pass_after_word(index);
            self.bindings.set(index, terms)?;
            // After one or two numbers, a modifier is the games' own spelling: `sw8+1`, `8dx7+4`.
            if arguments.iter().filter(|argument| argument.position.is_some()).count() > 2 {
                self.doubt_sum(index, typed, typed)?;
            }
        } else if let Some(modifier) = modifier {
            self.bindings.extend(modifier, terms);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Adds to `terms` the signed terms that belong to this number, and not to the modifier or the next
    /// number.
    pub(super) fn with_sum(&mut self, mut terms: Vec<Term>, lead: Lead) -> Result<Vec<Term>> {
        while let Some((more, rest)) = self.scope.signed(self.rest.trim_start(), ANYTHING)? {
            if !self.has_sums
                || terms.len() > MOST_SEGMENTS
                || self.signed_count().is_some()
                || !self.goes_on(&terms[0], &more[0], lead)
            {
                break;
            }
            terms.extend(more);
            self.rest = rest;
        }
        Ok(terms)
    }

    /// Whether the signed term that is `next` adds to the number that starts with `first`.
    fn goes_on(&self, first: &Term, next: &Term, lead: Lead) -> bool {
        let text = self.rest.trim_start();
        let (is_attached, (_, operand)) =
            (text.len() == self.rest.len(), sign(text).unwrap_or_default());
        match self.bindings.modifier() {
            // `ex dex+melee`, `pf+7 dc 15+2`
            Some(modifier) => {
                (first.name.is_some() && self.scope.context.number_at_start(operand).is_some())
                    || (lead != Lead::Nothing && is_attached && self.bindings.is_given(modifier))
            }
            // In `vtm7h2+1`, one more die may be meant.
            None if lead == Lead::GluedWord && self.bindings.has_positions() => {
                first.name.is_some()
            }
            // In `wod 5 diff 8 +1`, one more die may be meant too.
            None if !is_attached
                && first.dice.is_none()
                && self.bindings.has_positions()
                && (lead != Lead::Nothing || self.bindings.is_given(0)) =>
            {
                false
            }
            // `yz 3 -1 2`
            None => {
                let is_apart = !is_attached && !text[..text.len() - operand.len()].ends_with(' ');
                let later = self.bindings.free_positions().nth(usize::from(lead == Lead::Nothing));
                !(is_apart
                    && next.signed() < 0
                    && later.is_some_and(|index| self.may_be_negative(index)))
            }
        }
    }

    /// In `dc 15+2` the `+2` may be the modifier or a part of the number. The argument at `index` has
    /// just been read from the start of `typed`, and its number from the start of `number`.
    pub(super) fn doubt_sum(&mut self, index: usize, typed: &str, number: &str) -> Result<()> {
        let before = self.rest;
        let Ok(Some((terms, _))) = self.scope.signed(before, ANYTHING) else { return Ok(()) };
        if self.bindings.modifier().is_none() || terms[0].dice.is_some() || !self.signed()? {
            return Ok(());
        }
        let until = |text: &str, rest: &str| text[..text.len() - rest.len()].to_owned();
        let (word, value, term) =
            (until(typed, number), until(number, before), until(before, self.rest));

        let readings = [format!("{word}{value} {term}"), format!("{word}({value}{term})")];
        let why = Ambiguity::RollOrArgument { term, argument: self.rule.arguments[index].title() };
        self.doubt = Some(Doubt::new(why, readings.map(Reading::Spelled)));
        Ok(())
    }

    fn may_be_negative(&self, index: usize) -> bool {
        self.rule.arguments[index].min.is_none_or(|min| min < 0)
    }

    /// Whether `rest` starts with letters that are no argument's, as the `r1` of `2d6r1` does.
    fn is_glued_word(&self, rest: &str) -> bool {
        !letters(rest).is_empty() && self.word_at(rest).is_none()
    }
}
