//! Finds the keyword that an instruction starts with.

use super::Keyword;
use super::argument::Kind;
use super::reader::{ArgumentError, ArgumentReader, Attempt, Found, Scope, StatNames};
use super::words::{digits, letters, spelled_at, word_at};
use crate::command::Context;
use crate::error::{Error, Result};
use crate::expand::Expander;
use crate::syntax::starts_like_dice;

/// The game system's roll that starts at `start`, if one does. An error may be chatter.
pub fn find(scope: Scope<'_>, start: usize) -> Option<Result<Found>> {
    let Some((attempt, is_meant)) = best_attempt(scope, start) else {
        return lacks_sign(scope).filter(|_| start == 0).map(Err);
    };
    let found = attempt.asked(|roll| rolls(scope.context, roll));
    Some(found.map_err(|error| error.chatter_if(!is_meant)))
}

/// Whether `text` is one game's roll, about which nothing would be asked.
fn rolls(context: &Context<'_>, text: &str) -> bool {
    Expander::new(&context.limits).put_in_variables(text, context).is_ok_and(|source| {
        let (text, variables) = (source.text.as_str(), source.variables());
        let scope = Scope { context, text, variables, is_repeated: false };
        best_attempt(scope, 0).is_some_and(|(attempt, _)| attempt.is_clear())
    })
}

/// Reads the game's roll at `start` in the way that gets furthest, and says whether it is meant for this bot.
fn best_attempt<'t>(scope: Scope<'t>, start: usize) -> Option<(Attempt<'t>, bool)> {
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
            let takes_count = keyword.needs_count || keyword.rule.is_number_first;
            (!keyword.is_short || is_on(keyword))
                && if skip == 0 { !keyword.needs_count } else { takes_count }
        });
        let mut fitting: Vec<_> =
            usable.filter_map(|keyword| Some((keyword, keyword.end_in(&text[skip..])?))).collect();
        let longest = fitting.iter().map(|(_, end)| *end).max()?;
        fitting.retain(|(_, end)| *end == longest);
        fitting.sort_by_key(|(keyword, _)| !is_on(keyword));

        let mut failed: Option<(Attempt<'t>, bool)> = None;
        for (keyword, end) in fitting {
            let rest = &text[skip + end..];
            let leading = Some(count).filter(|_| skip > 0);
            let read =
                |names| ArgumentReader::new(scope, keyword, start, rest, names).read(leading);
            let mut attempt = read(StatNames::AfterWords);
            if attempt.found.is_err() {
                let mut others = [StatNames::Never, StatNames::BeforeWords].into_iter().map(read);
                attempt = others.find(|other| other.found.is_ok()).unwrap_or(attempt);
            }
            match &attempt.found {
                // `fate is cruel`
                Ok(found) if found.is_only_words && !is_on(keyword) => {}
                Ok(_) => return Some((attempt, true)),
                // Of rolls with one keyword, the one that got furthest says best what is wrong.
                Err(_)
                    if failed
                        .as_ref()
                        .is_some_and(|best| best.0.progress() >= attempt.progress()) => {}
                Err(error) => {
                    let name = rest.trim_start_matches([' ', '+', '-']);
                    let has_stat = scope.context.number_at_start(name).is_some()
                        || (error.missing_stat().is_some() && !error.offers().is_empty());
                    // After a `;`, an ordinary word or a bare keyword may be the comment.
                    let is_call = start == 0 || (!keyword.is_short && !rest.trim().is_empty());
                    let is_meant = (is_on(keyword) && is_call)
                        || keyword.is_meant(rest)
                        || has_stat
                        || attempt.has_number()
                        || skip > 0;
                    failed = Some((attempt, is_meant));
                }
            }
        }
        failed.filter(|_| !is_apart)
    })
}

/// The error for `attack 5` and `iron 2`, where only `attack+5` and `iron+2` are rolls.
fn lacks_sign(scope: Scope<'_>) -> Option<Error> {
    let ((systems, on), text) = (scope.context.systems?, scope.text);
    let mut keywords = systems.keywords_like(text).iter().filter(|keyword| keyword.needs_sign);
    let (keyword, rest) = keywords.find_map(|keyword| {
        let rest = text[word_at(text, &keyword.word)?..].trim_start();
        let is_meant =
            on.contains(&keyword.rule.system) || (!keyword.is_short && !digits(rest).is_empty());
        is_meant.then_some((keyword, rest))
    })?;
    // A stat of that name and a label before dice are both read by the dice language.
    let is_stat = scope.context.stats.is_some_and(|stats| stats.at_start(text).is_some());
    (!is_stat && !starts_like_dice(rest)).then(|| {
        let word = &keyword.word;
        let signed = format!("{word}+{}", if digits(rest).is_empty() { "0 " } else { "" });
        Error::from(ArgumentError::NeedsSign { keyword: word.clone() })
            .offering(vec![signed + rest])
            .in_command(text, &[])
            .of_system()
    })
}

impl Keyword {
    /// The keyword's length, if `text` starts with it. A number or a rule word may follow at once: `sw8`,
    /// `swd8`.
    pub(super) fn end_in(&self, text: &str) -> Option<usize> {
        let end = spelled_at(text, &self.word)?;
        let (rest, next) = (&text[end..], text[end..].trim_start());
        let is_digit = |c: char| c.is_ascii_digit();
        let is_cut = self.word.ends_with(is_digit) && rest.starts_with(is_digit);
        let is_apart = letters(rest).is_empty()
            || self.rule.words().any(|word| word.len() <= 2 && word_at(rest, word).is_some());
        // `attack adv` is as surely a roll as `attack+5`.
        let has_sign = || {
            let pairs = self.rule.arguments.iter().filter(|argument| argument.kind == Kind::Either);
            let mut words = pairs.flat_map(|argument| argument.all_words());
            next.starts_with(['+', '-']) || words.any(|(word, _)| word_at(next, word).is_some())
        };
        let is_complete =
            (!self.needs_sign || has_sign()) && (!self.needs_count || next.starts_with(is_digit));
        (is_apart && !is_cut && is_complete).then_some(end)
    }

    /// Whether the keyword is meant for this bot, though `rest` is not what its roll takes.
    fn is_meant(&self, rest: &str) -> bool {
        let rest = rest.trim_start();
        let operand = if self.is_short { rest.trim_start_matches([' ', '+', '-']) } else { rest };
        let has_number = operand.starts_with(|c: char| c.is_ascii_digit() || "+-(*".contains(c));
        let has_word =
            || self.rule.words().any(|word| word.len() > 1 && word_at(rest, word).is_some());
        has_number || starts_like_dice(rest) || (!self.is_short && has_word())
    }
}
