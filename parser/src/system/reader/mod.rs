//! Reads the arguments of every system's rolls: in any order, letter case and spacing.

mod bindings;
mod doubts;
mod error;
mod label;
mod numbers;
mod question;
mod segment;
mod terms;
mod words;

use std::sync::Arc;

use bindings::Bindings;
pub use error::ArgumentError;
pub use question::Attempt;
use segment::{Doubt, Role, Segment};
use terms::{sign, whole};
use words::ArgumentWord;

use dicebot_locales::pack_text;

use super::Keyword;
use super::argument::Term;
use super::interpreter::Interpreter;
use super::rule::{Invocation, Rule};
use super::words::{digits, letters};
use crate::command::Context;
use crate::error::{Error, Result};
use crate::place::Place;
use crate::reading::ReadingHint;
use crate::source::Variable;
use crate::stats::Stats;

/// The most arguments and words of comment that a game's roll may have.
const MOST_SEGMENTS: usize = 200;

/// The command that a game's roll stands in, and the context that it is read in.
#[derive(Clone, Copy)]
pub struct Scope<'t> {
    pub context: &'t Context<'t>,
    /// The whole command, with the variables' numbers in it.
    pub text: &'t str,
    pub variables: &'t [Variable],
    /// The roll stands within a `repeat`, so a comma ends it.
    pub is_repeated: bool,
}

/// Whether a stat's bare name can fill a position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StatNames {
    AfterWords,
    /// A stat's name is only a label, as in `coc dodge 60`.
    Never,
    /// A stat goes before a rule word of the same name, as in `wod willpower`.
    BeforeWords,
}

pub struct Found {
    pub call: Invocation,
    /// Where the roll's last argument ends.
    pub end: usize,
    /// Where the words of comment after the last argument end.
    pub words_end: usize,
    /// The keyword is followed by a comment, and by no argument.
    pub is_only_words: bool,
}

pub struct ArgumentReader<'t> {
    scope: Scope<'t>,
    keyword: &'t Keyword,
    rule: &'t Rule,
    start: usize,
    rest: &'t str,
    names: StatNames,
    bindings: Bindings<'t>,
    /// `+2` cannot be part of a number in `5wod8+2`, where another bot adds successes.
    has_sums: bool,
    segments: Vec<Segment>,
    /// Why the argument that is being read must be asked about, whatever stands around it.
    doubt: Option<Doubt>,
}

impl<'t> ArgumentReader<'t> {
    /// Prepares to read `rest`, which is the text after the keyword.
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
            segments: Vec::new(),
            doubt: None,
        }
    }

    /// Reads all arguments. `leading` is the number before the keyword, and an error shows the roll's form.
    pub fn read(mut self, leading: Option<&str>) -> Attempt<'t> {
        let (scope, head) = (self.scope, self.start..self.offset());
        let read = self.opening(leading).and_then(|()| self.segments());
        // An offer cannot be made of a text that was only partly read.
        if read.is_err() {
            self.segments.iter_mut().for_each(|segment| segment.doubt = None);
        }
        let found = read.and_then(|()| self.finish(head.end, leading.is_some())).map_err(|error| {
            let hint = ReadingHint::GameForm { form: self.rule.form() };
            error.with_hint(hint).in_command(scope.text, &[]).of_system()
        });
        let is_complete = self.bindings.lacking() == 0;
        Attempt {
            scope,
            head,
            is_complete,
            words_end: self.offset(),
            segments: self.segments,
            found,
        }
    }

    fn offset(&self) -> usize {
        self.scope.text.len() - self.rest.len()
    }

    fn typed(&self, segment: usize) -> &'t str {
        &self.scope.text[self.segments[segment].at.clone()]
    }

    fn has(&self, role: Role) -> bool {
        self.segments.iter().any(|segment| segment.role == role)
    }

    /// The segments since the last argument.
    fn comment(&self) -> &[Segment] {
        &self.segments
            [self.segments.iter().rposition(Segment::is_argument).map_or(0, |last| last + 1)..]
    }

    /// Sets the arguments that come with the keyword: the `5` of `5wod`, and the advantage of `adv`.
    fn opening(&mut self, leading: Option<&str>) -> Result<()> {
        if let Some(count) = leading {
            let first = self.bindings.free_positions().next();
            let first = first.ok_or(ArgumentError::LeadingNumber)?;
            self.bindings.set(first, vec![Term::plain(whole(count)?)])?;
            self.has_sums = false;
        }
        let keyword = &self.keyword.word;
        for (_, argument, value) in self.rule.presets.iter().filter(|preset| preset.0 == *keyword) {
            self.bindings.add(*argument, *value)?;
        }
        let word =
            self.word_at(keyword).filter(|word| word.length == keyword.len() && word.value != 0);
        word.map_or(Ok(()), |word| self.bindings.add(word.argument, word.value))
    }

    fn segments(&mut self) -> Result<()> {
        for _ in 0..MOST_SEGMENTS {
            let is_comma = |c: char| c == ',' && !self.scope.is_repeated;
            // A colon after the arguments, or a dash before a rule word, only sets off what follows it.
            let after_dash = self.rest.strip_prefix(" - ").filter(|next| {
                self.word_at(next).is_some() && self.scope.context.number_at_start(next).is_none()
            });
            let sign = if self.rest.starts_with(": ") { 1 } else { after_dash.map_or(0, |_| 2) };
            let rest = if self.comment().is_empty() { &self.rest[sign..] } else { self.rest };
            let next = rest.trim_start_matches(|c: char| c.is_whitespace() || is_comma(c));
            if next.is_empty() || next.starts_with([';', '#', ',']) {
                return Ok(());
            }
            let is_glued = next.len() == self.rest.len();
            let is_fraction = next.strip_prefix('.').is_some_and(|rest| !digits(rest).is_empty());
            if is_glued && is_fraction && !self.has(Role::Prose) {
                return Err(ArgumentError::Fraction.into());
            }
            // Phones add a full stop.
            if self.comment().is_empty() && next.trim_start_matches(['.', '!', '?']).is_empty() {
                self.rest = "";
                return Ok(());
            }
            let before = std::mem::replace(&mut self.rest, next);
            let Some(segment) = self.segment(is_glued) else {
                self.rest = before;
                return self.refuse_later_words();
            };
            self.segments.push(segment);
        }
        Err(ArgumentError::TooManyWords { most: MOST_SEGMENTS }.into())
    }

    /// Reads the next segment, or gives `None` if the dice language goes on here.
    fn segment(&mut self, is_glued: bool) -> Option<Segment> {
        let (typed, start) = (self.rest, self.offset());
        let (lacking, has_modifier) =
            (self.bindings.lacking(), self.bindings.bare_modifier().is_none());
        let idle = self.idle_word();
        let read = if idle.is_some() { Ok(false) } else { self.argument() };
        let length = typed.len() - self.rest.len();
        let (doubt, last) = (self.doubt.take(), self.bindings.take_last());
        self.rest = typed;
        let (length, role, doubt) = match (read, last, idle) {
            (Ok(true), Some(argument), _) => {
                let is_named =
                    self.bindings.of(argument).terms.last().is_some_and(|term| term.name.is_some());
                let has_number = is_named || typed[..length].contains(char::is_numeric);
                let is_first = !self.segments.iter().any(Segment::is_argument);
                let is_modifier = !has_modifier && self.bindings.bare_modifier().is_none();
                let is_own = self.bindings.lacking() < lacking
                    || is_modifier
                    || (is_first && self.rule.arguments[argument].leading);
                let role = if is_own && has_number {
                    Role::Own
                } else {
                    Role::Rule { argument, has_number }
                };
                (length, role, doubt)
            }
            (Err(why), ..) => {
                let read = typed[..length].trim_end().len();
                (self.word_through(read).len(), Role::Unclear, Some(Doubt::fault(why, None)))
            }
            (.., Some((role, doubt))) => (self.word_through(0).len(), role, doubt),
            _ if self.is_dice_language(is_glued) => return None,
            _ => self.label_word(is_glued),
        };
        self.rest = &typed[length..];
        Some(Segment { at: start..start + length, role, doubt })
    }

    /// Whether a stat's bare name can be the next argument.
    fn takes_name(&self) -> bool {
        self.names != StatNames::Never
            && (self.bindings.awaited().is_some() || self.bindings.bare_modifier().is_some())
    }

    /// Reads an argument if one is next, and says whether it did.
    fn argument(&mut self) -> Result<bool> {
        let takes_name = self.takes_name();
        let stat = self.scope.context.number_at_start(self.rest).filter(|_| takes_name);
        // `hard luck` may be a stat where `hard` is a rule.
        let longer = usize::from(self.names == StatNames::BeforeWords);
        match (self.next_word(), stat) {
            (Some(word), stat) if stat.is_none_or(|stat| stat.len + longer <= word.length) => {
                // A pack can name the ordinary words that its letters spell.
                if word.length < letters(self.rest).len() {
                    self.refuse_unsupported()?;
                }
                let (typed, rest) = self.rest.split_at(word.length);
                // `willpower roll` is a name, though it starts with a rule word.
                let next = rest.trim_start();
                if !letters(next).is_empty()
                    && self.word_at(next).is_none()
                    && self.name_length() > word.length
                {
                    self.doubt = Some(Doubt::rule_or_label(typed));
                }
                self.rest = rest;
                return self.after_word(word).map(|()| true);
            }
            (Some(word), Some(stat)) => self.word_with_stat(word, stat.len)?,
            (_, None) => self.refuse_unsupported()?,
            _ => {}
        }
        match sign(self.rest).filter(|_| !self.scope.is_at_variable(self.rest)) {
            Some(_) => self.signed(),
            None => self.unsigned(takes_name),
        }
    }

    /// In `coc luck`, the word is both the stat and the kind of roll.
    fn word_with_stat(&mut self, word: ArgumentWord, length: usize) -> Result<()> {
        match self.rule.arguments[word.argument].with_stat && word.length == length {
            true => self.bindings.add(word.argument, word.value),
            false => Ok(()),
        }
    }

    fn finish(&mut self, keyword_end: usize, has_leading: bool) -> Result<Found> {
        self.bindings.take_stats(self.scope.context)?;
        if self.segments.is_empty() && self.keyword.is_short {
            self.bindings.take_lone_value();
        }
        self.settle_doubts();
        let mut doubts = self.segments.iter().filter_map(|segment| segment.doubt.as_ref());
        if let Some(fault) = doubts.clone().find(|doubt| doubt.is_fault) {
            return Err(fault.why.clone());
        }
        let (text, in_label) = (self.scope.text, self.segments.len() - self.comment().len());
        let words = |segments: &[Segment]| {
            let words = segments.iter().filter(|segment| !segment.is_argument());
            Vec::from_iter(words.map(|segment| &text[segment.at.clone()])).join(" ")
        };
        if let Some(missing) = self.bindings.missing() {
            let words = words(&self.segments);
            return Err(match self.scope.context.stats.filter(|_| !words.is_empty()) {
                Some(_) => self.no_stat(&words),
                None => ArgumentError::Missing { argument: missing.title() }.into(),
            });
        }
        let end = match self.segments[..in_label].last() {
            _ if self.comment().is_empty() => self.offset(),
            last => last.map_or(keyword_end, |segment| segment.at.end),
        };
        let call = Invocation {
            rule: Arc::clone(&self.keyword.rule),
            label: words(if self.scope.is_repeated {
                &self.segments
            } else {
                &self.segments[..in_label]
            }),
            question: None,
            place: Place::between(&text[self.start..], &text[end..]),
            arguments: self.bindings.finish()?,
        };
        for (when, why) in &self.rule.refusals {
            if Interpreter::new(&call, 0).holds(when)? {
                return Err(ArgumentError::Refused {
                    reason: pack_text(&self.rule.system, why).trim_end_matches('.').into(),
                }
                .into());
            }
        }
        let has_words = !self.segments.is_empty() && doubts.next().is_none();
        let is_only_words = has_words && in_label == 0 && !has_leading;
        Ok(Found { call, end, words_end: self.offset(), is_only_words })
    }

    /// The error for a name that is no stat, with an offer of the nearest stat.
    fn no_stat(&self, name: &str) -> Error {
        let Some(stats) = self.scope.context.stats else {
            return ArgumentError::UnknownName { name: name.into() }.into();
        };
        let nearest = Stats::nearest(name, stats.all().map(|stat| &*stat.name));
        let offer = nearest.map(|meant| self.scope.text.replacen(name, meant, 1));
        Error::no_stat(name).offering(Vec::from_iter(offer))
    }
}
