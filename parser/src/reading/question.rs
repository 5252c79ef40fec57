//! Tells `X >= 25` and `X vs Y` from one command that has such signs in it, as `5d10c>=8` has.

use std::ops::Range;

use super::chart::{self, Cumulative};
use super::offers::within;
use super::words::sorted;
use super::{Ambiguity, Reader, ReadingError, counts, mentions_dice, split};
use crate::ast::{Action, Relation};
use crate::command::{Command, Context};
use crate::error::{Error, Result};
use crate::expand::after_literal;
use crate::number::Number;
use crate::roller::Scripted;

const MOST_CUTS: usize = 6;

/// Each way to type a comparison, with what it means.
const SIGNS: [(&str, Relation); 12] = [
    (">=", Relation::AtLeast),
    ("=>", Relation::AtLeast),
    ("≥", Relation::AtLeast),
    ("<=", Relation::AtMost),
    ("=<", Relation::AtMost),
    ("≤", Relation::AtMost),
    ("!=", Relation::NotEqual),
    ("≠", Relation::NotEqual),
    ("==", Relation::Equal),
    ("=", Relation::Equal),
    (">", Relation::Greater),
    ("<", Relation::Less),
];

/// What odds are asked of: one command, two that are compared, or several for one chart.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Question<'t> {
    /// The first roll, as it was typed and as it was read.
    pub first: (&'t str, Command),
    /// How the first command is compared with the second, if there is a second.
    pub link: Option<Link>,
    /// The roll or number after the link, as it was typed and as it was read.
    pub second: Option<(&'t str, Command)>,
    /// Whole questions that may have been meant instead.
    pub offers: Vec<String>,
    /// Up to four more commands, as in `2d6, 1d12, 3d4`. There is no link then.
    pub others: Vec<(&'t str, Command)>,
    /// The running total that is asked for, as in `2d6 atleast`. There is no link then.
    pub cumulative: Option<Cumulative>,
}

/// How the two commands of a [`Question`] are compared.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Link {
    /// A contest, as in `2d6 vs 1d12`.
    Versus,
    /// A test of the first number against the second, as in `3d6 >= 12`.
    Is(Relation),
}

impl<'t> Question<'t> {
    pub(super) fn of(first: (&'t str, Command)) -> Self {
        let (offers, others) = (Vec::new(), Vec::new());
        Self { first, link: None, second: None, offers, others, cumulative: None }
    }
}

/// A place where a question may part in two.
struct Cut {
    link: Link,
    at: Range<usize>,
    /// The link follows a space or a word of a comment, so it cannot be a part of an option.
    is_apart: bool,
}

impl Context<'_> {
    /// Reads a question about odds. A comparison at its end asks about the total, even where a roll
    /// would count dice. A test that belongs to an option or a macro stays there.
    ///
    /// ```
    /// use diceparser::{Context, Link, Relation};
    ///
    /// let context = Context::new();
    /// assert_eq!(context.question("6d6=6")?.link, Some(Link::Is(Relation::Equal)));
    /// assert!(context.question("6d6c=6")?.second.is_none());
    /// assert_eq!(context.question("2d6, 1d12, 3d4")?.others.len(), 2);
    /// # Ok::<(), diceparser::Error>(())
    /// ```
    pub fn question<'t>(&self, text: &'t str) -> Result<Question<'t>> {
        let mut reader = Reader::new(self);
        let question = reader.question(self.within_limit(text)?);
        reader.exhausted.map_or(question, Err)
    }
}

impl Reader<'_> {
    fn question<'t>(&mut self, text: &'t str) -> Result<Question<'t>> {
        let text = text[..top_level(text).1].trim();
        let question = match self.chart(text)? {
            Some(chart) => chart,
            // The odds of rolls that a `;` joins are those of the last alone, so a comma is offered.
            None => self.single_question(text).map_err(|error| {
                match self.comparison_in_words(text) {
                    Some(question) => question,
                    None if text.contains(';') => error,
                    None => error.map_offers(|offer| {
                        Vec::from_iter(offer.split(';').map(str::trim)).join(", ")
                    }),
                }
            })?,
        };
        let last = question.others.last().unwrap_or(&question.first);
        let is_plain = question.second.is_none() && question.cumulative.is_none();
        if let Some(mut offers) =
            chart::respelled(text).filter(|_| is_plain && !last.1.comment().is_empty())
        {
            let (typed, label) = (last.0, last.1.comment());
            offers.push(typed.replacen(label, "", 1).trim_end().to_owned());
            return Err(Error::question(Ambiguity::OddsOrLabel(label.into()), offers));
        }
        Ok(question)
    }

    /// The question about `2d6 under 7` or `2d6 7 or more`, whose last words no roll would take.
    fn comparison_in_words(&mut self, text: &str) -> Option<Error> {
        let mut offers = chart::respelled(text)?;
        let roll = self.single_question(&offers[0]).ok()?.first.0.to_owned();
        let words = text.strip_prefix(&roll)?.trim().to_owned();
        offers.push(roll);
        Some(Error::question(Ambiguity::OddsOrLabel(words), offers))
    }

    pub(super) fn single_question<'t>(&mut self, text: &'t str) -> Result<Question<'t>> {
        let cuts = cuts(text);
        let whole = self.side(text);
        // A game system answers a form that it does not know with a text, and no dice.
        let is_one = |command: &Command| {
            command.repeated().as_ref().unwrap_or(command).comparison_start().is_none()
                && command.roll(&mut Scripted::new([])).is_err()
        };
        let mut fault = None;
        for cut in
            cuts.iter().rev().take(if whole.as_ref().is_ok_and(is_one) { 0 } else { MOST_CUTS })
        {
            match self.parted(text, cut) {
                Ok(question) => return Ok(question),
                Err(error) if cut.is_apart => fault = fault.or(Some(error)),
                Err(_) => {}
            }
        }
        let command = fault.map_or_else(|| self.finish(text, whole), Err)?;
        Ok(of_verdict(text, &command).unwrap_or_else(|| Question {
            offers: command.offers().to_vec(),
            ..Question::of((text, command))
        }))
    }

    fn parted<'t>(&mut self, text: &'t str, cut: &Cut) -> Result<Question<'t>> {
        let (left, right) = (text[..cut.at.start].trim(), text[cut.at.end..].trim());
        if left.is_empty() || right.is_empty() {
            return Err(ReadingError::OddsWithoutSide { link: text[cut.at.clone()].into() }.into());
        }
        // In `d20+5 >= 15; 1d8+3`, the target would be the damage.
        if matches!(&split::parts(right)[..], [target, _, ..] if !mentions_dice(&right[target.clone()]))
        {
            return Err(one_at_a_time());
        }
        let (mut offers, context) = (Vec::new(), self.context);
        let mut read = |side: &str, before: &str, after: &str| {
            let in_question = |offers: &[String]| {
                Vec::from_iter(offers.iter().map(|offer| within(before, offer, after)))
            };
            let reading = self.side(side);
            match self.finish(side, reading) {
                Ok(command) if verdict(&command).is_some() => Err(one_at_a_time()),
                Ok(command) => Ok((offers.extend(in_question(command.offers())), command).1),
                Err(error) => Err(error.clone().offering(in_question(error.offers()))),
            }
        };
        // In `1d20+5 >= 15 adv`, the words are the roll's.
        let (target, words) = (right.split_once(char::is_whitespace))
            .filter(|(target, words)| {
                target.parse::<Number>().is_ok() && !sorted(words, context, false).rules.is_empty()
            })
            .unwrap_or((right, ""));
        let test = text[left.len()..text.len() - words.len()].trim_end();
        let first = read(format!("{left} {words}").trim_end(), "", test)?;
        let second = match target.parse::<Number>() {
            // A target is no roll, so no macro may change it.
            Ok(_) => Command::parse(target)?,
            Err(_) => read(right, &text[..text.len() - right.len()], "")?,
        };
        // Against a number, `vs` means what it does in the roll, where a tie is a success.
        let link = match (cut.link == Link::Versus && !second.has_dice()).then(|| self.read(text)) {
            Some(Ok(roll)) => verdict(&roll).map_or(cut.link, |(link, _)| link),
            Some(Err(error)) if error.is_question() && !error.is_of_system() => {
                let offers = self.valid_offers(text, error.offers().to_vec());
                return Err(error.offering(offers));
            }
            _ => cut.link,
        };
        Ok(Question {
            link: Some(link),
            second: Some((right, second)),
            offers,
            ..Question::of((left, first))
        })
    }

    /// Refuses a command whose comment would swallow a question, as that of `2d6 vs 1d12` would.
    fn side(&mut self, typed: &str) -> Result<Command> {
        let has_versus = || cuts(typed).iter().any(|cut| cut.link == Link::Versus);
        let command = self.read(typed).map_err(|error| {
            if error.is_question() && has_versus() { one_at_a_time() } else { error }
        })?;
        let own_end = command.comparison_start().unwrap_or(usize::MAX);
        let calls = command.calls();
        let is_argument =
            |at: usize| calls.iter().any(|call| call.place.range_in(command.text()).contains(&at));
        let is_loose =
            |cut: &Cut| cut.is_apart && cut.at.start < own_end && !is_argument(cut.at.start);
        match cuts(command.text()).iter().any(is_loose) || !cuts(command.comment()).is_empty() {
            true => Err(one_at_a_time()),
            false => Ok(command),
        }
    }
}

pub(super) fn one_at_a_time() -> Error {
    ReadingError::SeveralOddsQuestions.into()
}

/// The link and the bound of the verdict that ends a command.
fn verdict(command: &Command) -> Option<(Link, Option<Number>)> {
    match &command.program.instructions.last()?.as_chain().1.last()?.action {
        Action::Verdict(relation, bound) => Some((Link::Is(*relation), bound.constant())),
        _ => None,
    }
}

/// Reads a roll with a target, such as `d20+5 DC15`, as a question about the chance of success.
fn of_verdict<'t>(text: &'t str, command: &Command) -> Option<Question<'t>> {
    let (link, bound) = verdict(command)?;
    let test = command.text().get(command.comparison_start()?..command.code_length())?;
    let written = bound?.to_string();
    let at = text.rfind(&written)?;
    let roll = text.strip_suffix(test).unwrap_or(text).trim_end();
    let second = Some((&text[at..at + written.len()], Command::parse(&written).ok()?));
    Some(Question { link: Some(link), second, ..Question::of((roll, command.clone())) })
}

/// Where the signs outside of texts and brackets are, and where the `#` comment starts or else the
/// text ends.
pub(super) fn top_level(text: &str) -> (Vec<usize>, usize) {
    let (mut places, mut depth) = (Vec::new(), 0_usize);
    let mut rest = counts::counted(text).map_or(text, |(_, roll)| roll);
    while let Some(sign) = rest.chars().next() {
        let at = text.len() - rest.len();
        if let Some(after) = after_literal(text, at) {
            rest = after.unwrap_or_default();
            continue;
        }
        match sign {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ if depth > 0 => {}
            '#' => return (places, at),
            _ => places.push(at),
        }
        rest = &rest[sign.len_utf8()..];
    }
    (places, text.len())
}

fn cuts(text: &str) -> Vec<Cut> {
    let mut cuts = Vec::<Cut>::new();
    for at in top_level(text).0 {
        let follows_space = at == 0 || text[..at].ends_with(char::is_whitespace);
        if cuts.last().is_none_or(|last| last.at.end <= at)
            && let Some((link, bytes)) = link(&text[at..], follows_space)
        {
            let is_apart = follows_space || ends_in_word(&text[..at]);
            cuts.push(Cut { link, at: at..at + bytes, is_apart });
        }
    }
    cuts
}

/// The link that `rest` starts with, and its length.
fn link(rest: &str, starts_word: bool) -> Option<(Link, usize)> {
    if let Some(&(typed, relation)) = SIGNS.iter().find(|(typed, _)| rest.starts_with(typed)) {
        return Some((Link::Is(relation), typed.len()));
    }
    if let Some((bound, target)) = Cumulative::leading(rest).filter(|_| starts_word)
        && target.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '-' | '$'))
    {
        let relation =
            if bound == Cumulative::AtLeast { Relation::AtLeast } else { Relation::AtMost };
        return Some((Link::Is(relation), rest.len() - target.len()));
    }
    let word = starts_word.then(|| rest.split(char::is_whitespace).next())??;
    let is_versus = ["vs", "vs.", "versus"].iter().any(|versus| word.eq_ignore_ascii_case(versus));
    is_versus.then_some((Link::Versus, word.len()))
}

/// Whether `text` ends in a word, as `1d20 to hit` does. One or two letters are taken for options.
fn ends_in_word(text: &str) -> bool {
    let before = text.trim_end_matches(char::is_alphabetic);
    before.ends_with(char::is_whitespace) && text[before.len()..].chars().count() > 2
}
