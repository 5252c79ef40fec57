//! Questions that ask for a chart: of several rolls, as `2d6, 1d12` does, or a cumulative one, as
//! `2d6 atleast` does.

use super::question::{Link, Question, one_at_a_time, top_level};
use super::{Reader, ReadingError, opens_with_dice, spaced};
use crate::ast::Relation;
use crate::error::Result;
use crate::lexer::tokens;
use crate::slips::is_slip;
use crate::syntax::after_any_case;
use crate::vocabulary::listed_at;
use crate::word_list::WordList;

const MOST_ROLLS: usize = 5;
const COMMAS: [char; 3] = [',', '，', '、'];

/// Which running total of chances a [`Question`] asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cumulative {
    /// For each number, the chance of it or more.
    AtLeast,
    /// For each number, the chance of it or less.
    AtMost,
}

const SPELLINGS: [(&str, Cumulative); 6] = [
    ("atleast", Cumulative::AtLeast),
    ("atmost", Cumulative::AtMost),
    ("at least", Cumulative::AtLeast),
    ("at most", Cumulative::AtMost),
    ("at-least", Cumulative::AtLeast),
    ("at-most", Cumulative::AtMost),
];

impl Cumulative {
    /// `atleast` or `atmost`.
    pub fn word(self) -> &'static str {
        match self {
            Self::AtLeast => "atleast",
            Self::AtMost => "atmost",
        }
    }

    /// Finds the keyword that `text` starts with, and gives the text after it.
    pub(super) fn leading(text: &str) -> Option<(Self, &str)> {
        SPELLINGS.into_iter().find_map(|(spelling, cumulative)| {
            let rest = after_any_case(text, spelling)?.strip_prefix(' ')?;
            Some((cumulative, rest.trim_start()))
        })
    }

    /// Finds the keyword between words, as in `d20+5 atleast adv`. Before a number it is a comparison
    /// instead.
    fn within(text: &str) -> Option<Self> {
        let mut starts =
            text.match_indices(' ').filter_map(|(at, _)| Self::leading(&text[at + 1..]));
        starts.find(|(_, rest)| rest.starts_with(char::is_alphabetic)).map(|(found, _)| found)
    }

    fn trailing(text: &str) -> Option<(Self, &str)> {
        SPELLINGS.into_iter().find_map(|(spelling, cumulative)| {
            let (rest, word) = text.split_at_checked(text.len().checked_sub(spelling.len())?)?;
            let is_apart = rest.is_empty() || rest.ends_with(char::is_whitespace);
            (is_apart && word.eq_ignore_ascii_case(spelling))
                .then_some((cumulative, rest.trim_end()))
        })
    }
}

impl Reader<'_> {
    /// Reads `text`, which has no `#` comment, if it asks for several rolls or for a running total.
    pub(super) fn chart<'t>(&mut self, text: &'t str) -> Result<Option<Question<'t>>> {
        let (parts, mut typed, mut cumulative) = (parts(text), Vec::new(), None);
        for &part in &parts {
            let found = Cumulative::trailing(part).or_else(|| Cumulative::leading(part));
            let found = found.or_else(|| Some((Cumulative::within(part)?, part)));
            if let Some((asked, _)) = found
                && cumulative.replace(asked).is_some_and(|earlier| earlier != asked)
            {
                return Err(ReadingError::BothCumulatives.into());
            }
            typed
                .extend(Some(found.map_or(part, |(_, roll)| roll)).filter(|roll| !roll.is_empty()));
        }
        if cumulative.is_none()
            && (parts.len() < 2 || typed.is_empty() || self.has_comma_of_its_own(text, &typed))
        {
            return Ok(None);
        }
        if typed.len() > MOST_ROLLS {
            return Err(ReadingError::ChartTooFull { most: MOST_ROLLS, count: typed.len() }.into());
        }
        let word = cumulative.map_or("", Cumulative::word);
        let (mut rolls, mut offers) = (Vec::new(), Vec::new());
        for (index, roll) in typed.iter().enumerate() {
            let in_question = |offers: &[String]| -> Vec<String> {
                let whole = |offer: &String| {
                    let all = [&typed[..index], &[offer], &typed[index + 1..]].concat().join(", ");
                    spaced(&[&all, word])
                };
                offers.iter().filter(|offer| !offer.contains('#')).map(whole).collect()
            };
            let question = self
                .single_question(roll)
                .map_err(|error| error.clone().offering(in_question(error.offers())))?;
            if let Some((second, _)) = question.second {
                let mut plain = typed.clone();
                plain[index] = question.first.0;
                plain.extend((question.link == Some(Link::Versus)).then_some(second));
                let word = match question.link {
                    Some(Link::Is(Relation::Less | Relation::AtMost)) => Cumulative::AtMost.word(),
                    _ => Cumulative::AtLeast.word(),
                };
                let is_last = index + 1 == typed.len() && plain.len() <= MOST_ROLLS;
                let offer = is_last.then(|| format!("{} {word}", plain.join(", ")));
                return Err(one_at_a_time().offering(Vec::from_iter(offer)));
            }
            offers.extend(in_question(&question.offers));
            rolls.push(question.first);
        }
        let mut rolls = rolls.into_iter();
        let first = rolls.next().ok_or(ReadingError::ChartWithoutRoll { cumulative: word })?;
        Ok(Some(Question { others: rolls.collect(), cumulative, offers, ..Question::of(first) }))
    }

    /// Whether the commas belong to a macro, or to the words after a roll, as in `2d6 fire, cold`.
    fn has_comma_of_its_own(&mut self, text: &str, parts: &[&str]) -> bool {
        if parts.iter().take(MOST_ROLLS).all(|part| self.read(part).is_ok()) {
            return false;
        }
        let is_taken = |comment: &str| !comment.contains(COMMAS);
        if self.literally(text).is_ok_and(|whole| is_taken(whole.comment())) {
            return true;
        }
        let mut rest = parts[1..].iter().take(MOST_ROLLS);
        rest.all(|part| self.read(part).is_err_and(|error| error.is_chatter()))
            && self.read(parts[0]).is_ok_and(|first| !first.comment().is_empty())
    }
}

/// The offers for a question that ends in words such as `atlest`, `over 7` or `7 or more`.
pub(super) fn respelled(text: &str) -> Option<Vec<String>> {
    let all = Vec::from_iter(tokens(text));
    let mut starts = (1..all.len()).filter(|&at| all[at].is_spaced);
    starts.find_map(|at| {
        let roll = text[..all[at].start].trim_end();
        if let Some(bound) = listed_at(WordList::BOUND, &all, at) {
            let number = bound.number?.plain();
            return Some(
                bound.detail().split(' ').map(|sign| format!("{roll} {sign} {number}")).collect(),
            );
        }
        let is_near = |word: &&str| is_slip(&text[all[at].start..].to_lowercase(), word);
        let near = || {
            [Cumulative::AtLeast, Cumulative::AtMost]
                .map(Cumulative::word)
                .into_iter()
                .find(is_near)
        };
        let meant =
            listed_at(WordList::CUMULATIVE, &all, at).map(|word| word.detail()).or_else(near)?;
        Some(vec![format!("{roll} {meant}")])
    })
}

/// Splits a question at its commas, and at an `or` before dice. A comma between two numbers, as in
/// `6d10o2,7`, does not split.
fn parts(text: &str) -> Vec<&str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let is_in_number = |before: &str, after: &str| {
        before.ends_with(is_digit)
            && after.starts_with(is_digit)
            && !after.trim_start_matches(is_digit).starts_with(char::is_alphabetic)
    };
    let (mut parts, mut start) = (Vec::new(), 0);
    for at in top_level(text).0 {
        let (before, rest) = text.split_at(at);
        let after_comma = rest.strip_prefix(COMMAS).filter(|after| !is_in_number(before, after));
        let after_or = || after_any_case(rest, " or ").filter(|after| opens_with_dice(after));
        if let Some(after) = after_comma.or_else(after_or) {
            parts.push(text[start..at].trim());
            start = text.len() - after.len();
        }
    }
    parts.push(text[start..].trim());
    parts
}
