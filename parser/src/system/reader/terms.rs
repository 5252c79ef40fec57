//! Reads the numbers of a call: `5`, `${edge}`, `spot hidden`, `1d4`, `(8+2)`.

use smallvec::SmallVec;

use super::{ArgumentError, Scope};
use crate::command::Context;
use crate::error::Result;
use crate::lexer::tokens;
use crate::number::Number;
use crate::roller::Scripted;
use crate::syntax::MINUS_SIGNS;
use crate::system::argument::{LARGEST, Term, TypedDice};
use crate::system::words::{digits, letters};
use crate::vocabulary::number_in_words;

/// What a value may be, besides a plain number, a variable or a sum in brackets.
#[derive(Clone, Copy)]
pub struct Allowed {
    pub dice: bool,
    pub names: bool,
}

pub type Read<'t> = Option<(Vec<Term>, &'t str)>;

impl<'t> Scope<'t> {
    pub(super) fn is_at_variable(self, rest: &str) -> bool {
        self.variables.iter().any(|variable| variable.at.start == self.text.len() - rest.len())
    }

    /// Reads a value from the start of `rest`, which is the unread end of the command.
    pub(super) fn value(self, rest: &'t str, allowed: Allowed) -> Result<Read<'t>> {
        match rest.strip_prefix('(').filter(|_| !self.is_at_variable(rest)) {
            Some(inside) => self.bracketed(inside),
            None => Ok(self.term(rest, allowed)?.map(|(term, rest)| (vec![term], rest))),
        }
    }

    /// Reads a value or a number in words. After a sign, such a word is likelier to start a label.
    pub(super) fn value_or_words(self, rest: &'t str, allowed: Allowed) -> Result<Read<'t>> {
        if let Some(value) = self.value(rest, allowed)? {
            return Ok(Some(value));
        }
        let words = SmallVec::<[_; 5]>::from_iter(tokens(rest).take(5));
        let Some((number, length)) = number_in_words(&words) else { return Ok(None) };
        Ok(Some((vec![Term::plain(whole(number.text)?)], &rest[words[length - 1].span().end..])))
    }

    /// Reads a sign and the value after it.
    pub(super) fn signed(self, rest: &'t str, allowed: Allowed) -> Result<Read<'t>> {
        let Some((is_minus, after)) = sign(rest).filter(|_| !self.is_at_variable(rest)) else {
            return Ok(None);
        };
        let mut read = self.value(after, allowed)?;
        for term in read.iter_mut().flat_map(|(terms, _)| terms) {
            term.is_subtracted ^= is_minus;
        }
        Ok(read)
    }

    fn term(self, rest: &'t str, allowed: Allowed) -> Result<Option<(Term, &'t str)>> {
        let at = self.text.len() - rest.len();
        if let Some(variable) = self.variables.iter().find(|variable| variable.at.start == at) {
            return Ok(Some((
                named(&variable.name, variable.value)?,
                &self.text[variable.at.end..],
            )));
        }
        let count = digits(rest);
        let after_d = rest[count.len()..].strip_prefix(['d', 'D']).filter(|_| allowed.dice);
        if let Some(after_d) = after_d.filter(|sides| !digits(sides).is_empty()) {
            let after = &after_d[digits(after_d).len()..];
            let dice = TypedDice {
                sides: whole(digits(after_d))?,
                explodes: letters(after).eq_ignore_ascii_case("e"),
            };
            let count = if count.is_empty() { 1 } else { whole(count)? };
            let term = Term { dice: Some(dice), ..Term::plain(count) };
            return Ok(Some((term, &after[usize::from(dice.explodes)..])));
        }
        if !count.is_empty() {
            return Ok(Some((Term::plain(whole(count)?), &rest[count.len()..])));
        }
        let Some(stat) = self.context.number_at_start(rest).filter(|_| allowed.names) else {
            return Ok(None);
        };
        Ok(Some((named(stat.name, stat.value)?, &rest[stat.len..])))
    }

    /// Reads what is inside brackets: a sum of terms, or else any arithmetic of the dice language.
    fn bracketed(self, inside: &'t str) -> Result<Read<'t>> {
        let allowed = Allowed { dice: true, names: true };
        let (mut terms, mut rest) = (Vec::new(), inside.trim_start());
        loop {
            let (is_subtracted, after) = match sign(rest).filter(|_| !self.is_at_variable(rest)) {
                Some(signed) => signed,
                None if terms.is_empty() => (false, rest),
                None => break,
            };
            let Some((term, after)) = self.term(after, allowed)? else { break };
            terms.push(Term { is_subtracted, ..term });
            rest = after.trim_start();
        }
        if let Some(after) = rest.strip_prefix(')').filter(|_| !terms.is_empty()) {
            return Ok(Some((terms, after)));
        }
        let mut depth = 1;
        let closes = |&(_, sign): &(usize, &str)| {
            depth += if sign == "(" { 1 } else { -1 };
            depth == 0
        };
        let Some((end, _)) = inside.match_indices(['(', ')']).find(closes) else { return Ok(None) };
        let mut limits = self.context.limits;
        limits.work = limits.work.min(1_000);
        let command = Context::new().limits(limits).parse(&inside[..end]);
        let roll = command.and_then(|command| command.roll(&mut Scripted::new([])));
        let number =
            roll.ok().filter(|roll| roll.comment().is_empty()).and_then(|roll| roll.number());
        let term = number.map(|number| within_bounds(number, &inside[..end])).transpose()?;
        Ok(term.map(|number| (vec![Term::plain(number)], &inside[end + 1..])))
    }
}

/// Reads a sign. Gives whether it is a minus, and the text after it and any spaces.
pub fn sign(text: &str) -> Option<(bool, &str)> {
    let minus = text.strip_prefix(MINUS_SIGNS).map(|rest| (true, rest));
    minus
        .or(text.strip_prefix('+').map(|rest| (false, rest)))
        .map(|(is_minus, rest)| (is_minus, rest.trim_start()))
}

pub fn named(name: &str, value: Number) -> Result<Term> {
    Ok(Term { name: Some(name.to_owned()), ..Term::plain(within_bounds(value, name)?) })
}

fn within_bounds(number: Number, written: &str) -> Result<i64> {
    let whole = number.to_i64().filter(|whole| (-LARGEST..=LARGEST).contains(whole));
    let fault =
        || ArgumentError::NotWhole { written: written.into(), value: number, most: LARGEST };
    Ok(whole.ok_or_else(fault)?)
}

pub fn whole(digits: &str) -> Result<i64> {
    let number = digits.parse().ok().filter(|number| *number <= LARGEST);
    Ok(number.ok_or(ArgumentError::NumberTooLarge { most: LARGEST })?)
}
