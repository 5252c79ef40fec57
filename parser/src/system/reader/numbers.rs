//! Finds the argument for a number that no word has introduced.

use super::terms::{Allowed, sign};
use super::words::{Word, is_operation};
use super::{MOST_PIECES, Reader, stray};
use crate::error::{Error, Result};
use crate::system::argument::{Kind, Term};
use crate::system::words::{digits, letters, word_at};

const ANYTHING: Allowed = Allowed { dice: true, names: true };

/// What stands before a number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lead {
    Nothing,
    Word,
    /// As in `h2`.
    GluedWord,
}

impl Reader<'_> {
    /// `+2`: part of the modifier, or a number that may be negative.
    pub(super) fn signed(&mut self) -> Result<bool> {
        let (is_minus, after_sign) = sign(self.rest).unwrap_or_default();
        // `d8+2d6` is two counts.
        let word = self.word_at(&after_sign[digits(after_sign).len()..]);
        if !is_minus && word.is_some_and(|word| self.rule.arguments[word.argument].leading) {
            self.rest = after_sign;
            return Ok(true);
        }
        let Some((terms, rest)) = self.scope.signed(self.rest, ANYTHING)? else {
            let is_dash =
                is_minus && self.rest[..self.rest.len() - after_sign.len()].ends_with(' ');
            let is_function = after_sign[letters(after_sign).len()..].starts_with('(');
            let name = Some(letters(after_sign))
                .filter(|name| !name.is_empty() && !is_dash && !is_function);
            return name.map_or(Ok(false), |name| Err(self.no_stat(name)));
        };
        if let Some(modifier) = self.bindings.modifier() {
            // In `adv+5*2` and `adv+2d6r1`, the dice language takes over.
            let next = rest.trim_start();
            let is_product = next.starts_with(['*', '/', '|', '×', '%']) && is_operation(next);
            let is_explosion = terms[0].dice.is_some() && rest.starts_with('!');
            let is_fraction = rest.strip_prefix('.').is_some_and(|it| !digits(it).is_empty());
            if self.is_glued_word(rest) || is_product || is_explosion || is_fraction {
                return Ok(false);
            }
            self.bindings.extend(modifier, terms);
        } else {
            let next = self.bindings.free_positions().next();
            let negative = next.filter(|&it| is_minus && self.has_sums && self.may_be_negative(it));
            let index = self.bindings.awaited().or(negative).ok_or_else(|| {
                let typed = self.rest[..self.rest.len() - rest.len()].trim();
                Error::new(format!(
                    "this roll has no modifier, so {typed} could mean several things"
                ))
            })?;
            self.bindings.set(index, terms)?;
        }
        self.rest = rest;
        Ok(true)
    }

    /// A number that goes by the word after it or by its position, or else is the modifier.
    pub(super) fn unsigned(&mut self, names: bool) -> Result<bool> {
        let (typed, arguments) = (self.rest, &self.rule.arguments);
        let is_variable = self.scope.is_at_variable(typed);
        let dice = arguments.iter().any(|it| it.kind == Kind::Number && it.takes_dice());
        let Some((terms, rest)) = self.scope.value(typed, Allowed { dice, names })? else {
            return Ok(false);
        };
        self.rest = rest;
        let terms = self.with_sum(terms, Lead::Nothing)?;
        let next = self.rest.trim_start();

        let suffixed = (0..arguments.len()).find(|&index| {
            let is_next = |word: &String| word_at(next, word).is_some();
            !self.bindings.is_given(index) && arguments[index].after.iter().any(is_next)
        });
        // In `wod 4 shoot 2 guards` the 2 is no difficulty.
        let is_in_comment = !self.comment.is_empty();
        let position = self.bindings.awaited().or(self
            .bindings
            .free_positions()
            .next()
            .filter(|_| !is_in_comment));
        let modifier =
            if is_variable { self.bindings.modifier() } else { self.bindings.bare_modifier() };
        let modifier = modifier.filter(|_| !is_in_comment && !self.is_glued_word(self.rest));
        let is_for = |word: &Word| match &arguments[word.argument] {
            argument if argument.leading => true,
            _ if position.is_some() || (word.has_number(next) && next.len() < self.rest.len()) => {
                false
            }
            argument if argument.kind == Kind::Count => !is_variable || modifier.is_none(),
            argument => argument.kind == Kind::Number && modifier.is_none(),
        };

        // `2 boons`, `2g`
        if let Some(word) = self.word_at(next).filter(is_for).filter(|_| suffixed.is_none()) {
            self.rest = &next[word.length..];
            match arguments[word.argument].kind {
                Kind::Count => self
                    .bindings
                    .add(word.argument, word.value * terms.iter().map(Term::signed).sum::<i64>())?,
                _ => self.bindings.set(word.argument, terms)?,
            }
        } else if let Some(index) = suffixed.or(position) {
            // After one or two numbers, a modifier is the games' own spelling: `sw8+1`, `8dx7+4`.
            if arguments.iter().filter(|it| it.position.is_some()).count() > 2 {
                self.warn_of_sum(index, typed);
            }
            self.pass_after_word(index);
            self.bindings.set(index, terms)?;
        } else {
            self.bindings.extend(modifier.ok_or_else(|| stray(typed))?, terms);
        }
        Ok(true)
    }

    /// With the signed terms that belong to this number, and not to the modifier or the next number.
    pub(super) fn with_sum(&mut self, mut terms: Vec<Term>, lead: Lead) -> Result<Vec<Term>> {
        while let Some((more, rest)) = self.scope.signed(self.rest.trim_start(), ANYTHING)? {
            if !self.has_sums
                || terms.len() > MOST_PIECES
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
            // So it may in `wod 5 diff 8 +1`.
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
                !(is_apart && next.signed() < 0 && later.is_some_and(|it| self.may_be_negative(it)))
            }
        }
    }

    /// In `dc 15+2` the `+2` is the modifier, and looks like part of the number. That has just been
    /// read for the argument at `index`, from the start of `typed`.
    pub(super) fn warn_of_sum(&mut self, index: usize, typed: &str) {
        let Ok(Some((terms, rest))) = self.scope.signed(self.rest, ANYTHING) else { return };
        if self.bindings.modifier().is_none() || terms[0].dice.is_some() {
            return;
        }
        let [sum, term] = [typed, self.rest].map(|text| &text[..text.len() - rest.len()]);
        let title = self.rule.arguments[index].title();
        self.warning.get_or_insert(format!(
            "{term} was read as the modifier; for the {title} write ({sum}), or else put a space before {term}"
        ));
    }

    fn may_be_negative(&self, index: usize) -> bool {
        self.rule.arguments[index].min.is_none_or(|min| min < 0)
    }

    /// Whether `rest` starts with letters that are no argument's, as the `r1` of `2d6r1` does.
    fn is_glued_word(&self, rest: &str) -> bool {
        !letters(rest).is_empty() && self.word_at(rest).is_none()
    }
}
