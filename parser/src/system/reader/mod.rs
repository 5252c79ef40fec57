//! Reads the arguments of every system's rolls: in any order, letter case and spacing.

mod bindings;
mod numbers;
mod terms;
mod words;

use std::sync::Arc;

use bindings::Bindings;
use terms::{sign, whole};
use words::Word;

use super::Keyword;
use super::argument::Term;
use super::rule::{Call, Rule};
use super::run::Run;
use super::words::{digits, letters};
use crate::command::Context;
use crate::error::{Error, Result};
use crate::place::Place;
use crate::source::Variable;
use crate::stats::Stats;

/// Of arguments and of words of comment.
const MOST_PIECES: usize = 200;

const AS_COMMENT: &str = "to keep it as a comment, put # before it";

/// Where a call stands.
#[derive(Clone, Copy)]
pub struct Scope<'t> {
    pub context: &'t Context<'t>,
    /// The whole command, with the variables' numbers in it.
    pub text: &'t str,
    pub variables: &'t [Variable],
    /// A comma ends it.
    pub is_repeated: bool,
}

/// Whether a stat's bare name can fill a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StatNames {
    AfterWords,
    /// In `coc dodge 60`, it is only the label.
    Never,
    /// In `wod willpower`, it goes before the rule of that name.
    BeforeWords,
}

pub struct Found {
    pub call: Call,
    /// Where its last argument ends.
    pub end: usize,
    /// Where the words of comment after that end.
    pub words_end: usize,
    /// It has a comment, and no argument.
    pub is_only_words: bool,
}

pub struct Reader<'t> {
    scope: Scope<'t>,
    keyword: &'t Keyword,
    rule: &'t Rule,
    start: usize,
    rest: &'t str,
    names: StatNames,
    bindings: Bindings<'t>,
    /// `+2` cannot be part of a number in `5wod8+2`, where another bot adds successes.
    has_sums: bool,
    /// What was left after the last argument.
    after_arguments: &'t str,
    /// The words of comment before the last argument, and those since.
    label: Vec<&'t str>,
    comment: Vec<&'t str>,
    warning: Option<String>,
}

impl<'t> Reader<'t> {
    /// `rest` follows the keyword.
    pub fn new(
        scope: Scope<'t>,
        keyword: &'t Keyword,
        start: usize,
        rest: &'t str,
        names: StatNames,
    ) -> Self {
        Self {
            scope,
            keyword,
            rule: &keyword.rule,
            start,
            rest,
            names,
            bindings: Bindings::new(&keyword.rule),
            has_sums: true,
            after_arguments: rest,
            label: Vec::new(),
            comment: Vec::new(),
            warning: None,
        }
    }

    /// `leading` is the number before the keyword. An error shows the roll's form.
    pub fn read(mut self, leading: Option<&str>) -> Result<Found> {
        let (rule, text, after_keyword) = (self.rule, self.scope.text, self.rest);
        let explain = |error: Error| {
            let hint = error.hint().map_or(String::new(), |hint| format!("{hint}; "));
            let hint = format!("{hint}write it as {}", rule.form());
            error.with_hint(hint).in_command(text, &[]).of_system()
        };
        self.opening(leading).and_then(|()| self.pieces()).map_err(explain)?;
        let has_arguments = leading.is_some() || self.after_arguments.len() < after_keyword.len();
        Ok(Found {
            end: text.len() - self.after_arguments.len(),
            words_end: text.len() - self.rest.len(),
            is_only_words: !has_arguments && !self.comment.is_empty(),
            call: self.finish().map_err(explain)?,
        })
    }

    /// The `5` of `5wod`, and the advantage of the keyword `adv`.
    fn opening(&mut self, leading: Option<&str>) -> Result<()> {
        if let Some(count) = leading {
            let first = self.bindings.free_positions().next();
            let first = first.ok_or_else(|| Error::new("no number comes before this roll"))?;
            self.bindings.set(first, vec![Term::plain(whole(count)?)])?;
            self.has_sums = false;
        }
        let keyword = &self.keyword.word;
        let word = self.word_at(keyword).filter(|it| it.length == keyword.len() && it.value != 0);
        word.map_or(Ok(()), |word| self.bindings.add(word.argument, word.value))
    }

    fn pieces(&mut self) -> Result<()> {
        for _ in 0..MOST_PIECES {
            let is_comma = |c: char| c == ',' && !self.scope.is_repeated;
            let next = self.rest.trim_start_matches(|c: char| c.is_whitespace() || is_comma(c));
            if next.is_empty() || next.starts_with([';', '#', ',']) {
                return Ok(());
            }
            let is_glued = next.len() == self.rest.len();
            if is_glued && next.strip_prefix('.').is_some_and(|it| !digits(it).is_empty()) {
                return Err(Error::new("this roll takes whole numbers"));
            }
            // Phones add a full stop.
            if self.comment.is_empty() && next.trim_start_matches(['.', '!']).is_empty() {
                (self.rest, self.after_arguments) = ("", "");
                return Ok(());
            }
            let before = std::mem::replace(&mut self.rest, next);
            if self.argument()? {
                self.after_arguments = self.rest;
                self.label.append(&mut self.comment);
            } else if !self.comment_word(is_glued)? {
                self.rest = before;
                return self.refuse_later_words();
            }
        }
        Err(Error::new(format!("this has over {MOST_PIECES} words; start a comment with #")))
    }

    /// Reads one, if one is next.
    fn argument(&mut self) -> Result<bool> {
        let takes_name = self.names != StatNames::Never
            && (self.bindings.awaited().is_some() || self.bindings.bare_modifier().is_some());
        let stat = self.scope.context.number_at_start(self.rest).filter(|_| takes_name);
        // `hard luck` may be a stat where `hard` is a rule.
        let longer = usize::from(self.names == StatNames::BeforeWords);
        let is_word = |word: &Word| stat.is_none_or(|it| it.len + longer <= word.length);
        if let Some(word) = self.word_at(self.rest).filter(is_word) {
            // A pack can name the ordinary words that its letters spell.
            if word.length < letters(self.rest).len() {
                self.refuse_unsupported()?;
            }
            self.refuse_qualifier()?;
            self.rest = &self.rest[word.length..];
            return self.after_word(word).map(|()| true);
        }
        if stat.is_none() {
            self.refuse_unsupported()?;
        }
        match sign(self.rest).filter(|_| !self.scope.is_at_variable(self.rest)) {
            Some(_) => self.signed(),
            None => self.unsigned(takes_name),
        }
    }

    fn finish(mut self) -> Result<Call> {
        self.bindings.take_stats(self.scope.context)?;
        let words = [&self.label[..], &self.comment].concat();
        if let Some(missing) = self.bindings.missing() {
            return Err(match self.scope.context.stats.filter(|_| !words.is_empty()) {
                Some(_) => self.no_stat(&words.join(" ")),
                None => Error::new(format!("this roll needs its {}", missing.title())),
            });
        }
        let call = Call {
            rule: Arc::clone(&self.keyword.rule),
            label: if self.scope.is_repeated { &words } else { &self.label }.join(" "),
            warning: words.iter().find_map(|word| self.rule.typo_warning(word)).or(self.warning),
            place: Place::between(&self.scope.text[self.start..], self.after_arguments),
            arguments: self.bindings.finish()?,
        };
        for (when, why) in &self.rule.refusals {
            if Run::new(&call, 0).holds(when)? {
                return Err(Error::new(why.trim_end_matches('.')));
            }
        }
        Ok(call)
    }

    /// Offers the nearest.
    fn no_stat(&self, name: &str) -> Error {
        let Some(stats) = self.scope.context.stats else {
            return Error::new(format!("{name} is no number, variable or stat"));
        };
        let nearest = Stats::nearest(name, stats.all().map(|stat| &*stat.name));
        let offer = nearest.map(|meant| self.scope.text.replacen(name, meant, 1));
        Error::no_stat(name).offering(Vec::from_iter(offer))
    }
}

fn stray(text: &str) -> Error {
    let word: String = text.chars().take_while(|c| !c.is_whitespace()).take(30).collect();
    Error::new(format!("{word} is no part of this roll")).with_hint(AS_COMMENT)
}
