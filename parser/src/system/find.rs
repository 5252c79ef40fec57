//! Finds the keyword that an instruction starts with.

use super::Keyword;
use super::reader::{Found, Reader, Scope, StatNames};
use super::words::{digits, letters, spelled_at, word_at};
use crate::error::Result;

/// The game system's roll that starts at `start`, if one does. An error may be chatter.
pub fn find(scope: Scope<'_>, start: usize) -> Option<Result<Found>> {
    let (systems, on) = scope.context.systems?;
    let text = &scope.text[start..];
    let is_variable = scope.variables.iter().any(|variable| variable.at.start == start);
    let count = if is_variable { "" } else { digits(text) };
    // `7sea` has its own digit, and `5wod` starts with its pool.
    let skips = [0, text.len() - text[count.len()..].trim_start().len()];
    skips.into_iter().take(if count.is_empty() { 1 } else { 2 }).find_map(|skip| {
        let is_apart = skip > count.len();
        let is_on = |keyword: &Keyword| on.contains(&keyword.rule.system);
        let usable = systems.keywords_like(&text[skip..]).iter().filter(|keyword| {
            (!keyword.is_short || is_on(keyword)) && (skip == 0 || keyword.rule.is_number_first)
        });
        let mut fitting: Vec<_> =
            usable.filter_map(|keyword| Some((keyword, keyword.end_in(&text[skip..])?))).collect();
        let longest = fitting.iter().map(|(_, end)| *end).max()?;
        fitting.retain(|(_, end)| *end == longest);
        fitting.sort_by_key(|(keyword, _)| !is_on(keyword));

        let mut fault = None;
        for (keyword, end) in fitting {
            let rest = &text[skip + end..];
            let leading = Some(count).filter(|_| skip > 0);
            let read = |names| Reader::new(scope, keyword, start, rest, names).read(leading);
            let otherwise = |error| {
                read(StatNames::Never).or_else(|_| read(StatNames::BeforeWords)).map_err(|_| error)
            };
            match read(StatNames::AfterWords).or_else(otherwise) {
                // `fate is cruel`
                Ok(found) if found.is_only_words && !is_on(keyword) => {}
                Ok(found) => return Some(Ok(found)),
                Err(error) => {
                    let name = rest.trim_start_matches([' ', '+', '-']);
                    let has_stat = scope.context.number_at_start(name).is_some()
                        || (error.missing_stat().is_some() && !error.offers().is_empty());
                    let is_meant = keyword.is_meant(rest, is_on(keyword)) || has_stat || skip > 0;
                    fault = fault.or(Some(error.chatter_if(!is_meant)));
                }
            }
        }
        fault.filter(|_| !is_apart).map(Err)
    })
}

impl Keyword {
    /// Its length in `text`. A number or one of its roll's words may follow at once: `sw8`, `swd8`.
    fn end_in(&self, text: &str) -> Option<usize> {
        let end = spelled_at(text, &self.word)?;
        let rest = &text[end..];
        let is_digit = |c: char| c.is_ascii_digit();
        let is_cut = self.word.ends_with(is_digit) && rest.starts_with(is_digit);
        let is_apart = letters(rest).is_empty()
            || self.rule.words().any(|word| word.len() <= 2 && word_at(rest, word).is_some());
        let has_sign = rest.trim_start().starts_with(['+', '-']);
        (is_apart && !is_cut && (has_sign || !self.needs_sign)).then_some(end)
    }

    /// Whether it is for us and no other bot, though `rest` is not what it takes.
    fn is_meant(&self, rest: &str, is_on: bool) -> bool {
        let rest = rest.trim_start();
        // `attack -t goblin` is another bot's.
        let operand = if self.is_short { rest.trim_start_matches([' ', '+', '-']) } else { rest };
        let has_number = operand.starts_with(|c: char| c.is_ascii_digit() || "+-(*".contains(c));
        let has_word =
            || self.rule.words().any(|word| word.len() > 1 && word_at(rest, word).is_some());
        has_number || (!self.is_short && (has_word() || (is_on && !rest.is_empty())))
    }
}
