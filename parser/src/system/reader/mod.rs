//! Reads the arguments of every system's rolls: in any order, letter case and spacing.

mod bindings;
mod doubts;
mod label;
mod numbers;
mod piece;
mod question;
mod terms;
mod words;

use std::sync::Arc;

use bindings::Bindings;
use piece::{Doubt, Piece, Role};
pub use question::Attempt;
use terms::{sign, whole};
use words::Word;

use super::Keyword;
use super::argument::Term;
use super::interpreter::Interpreter;
use super::rule::{Invocation, Rule};
use super::words::{digits, letters};
use crate::command::Context;
use crate::error::{Error, Result};
use crate::place::Place;
use crate::source::Variable;
use crate::stats::Stats;

/// Of arguments and of words of comment.
const MOST_PIECES: usize = 200;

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
    pub call: Invocation,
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
    pieces: Vec<Piece>,
    /// Why the argument that is being read must be asked about, whatever stands around it.
    doubt: Option<Doubt>,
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
            pieces: Vec::new(),
            doubt: None,
        }
    }

    /// `leading` is the number before the keyword. An error shows the roll's form.
    pub fn read(mut self, leading: Option<&str>) -> Attempt<'t> {
        let (scope, head) = (self.scope, self.start..self.offset());
        let read = self.opening(leading).and_then(|()| self.pieces());
        // An offer cannot be made of a text that was only partly read.
        if read.is_err() {
            self.pieces.iter_mut().for_each(|piece| piece.doubt = None);
        }
        let found = read.and_then(|()| self.finish(head.end, leading.is_some())).map_err(|error| {
            let hint = error.hint().map_or(String::new(), |hint| format!("{hint}; "));
            let hint = format!("{hint}write it as {}", self.rule.form());
            error.with_hint(hint).in_command(scope.text, &[]).of_system()
        });
        let is_complete = self.bindings.lacking() == 0;
        Attempt { scope, head, is_complete, words_end: self.offset(), pieces: self.pieces, found }
    }

    fn offset(&self) -> usize {
        self.scope.text.len() - self.rest.len()
    }

    fn typed(&self, piece: usize) -> &'t str {
        &self.scope.text[self.pieces[piece].at.clone()]
    }

    fn has(&self, role: Role) -> bool {
        self.pieces.iter().any(|piece| piece.role == role)
    }

    /// The pieces since the last argument.
    fn comment(&self) -> &[Piece] {
        &self.pieces[self.pieces.iter().rposition(Piece::is_argument).map_or(0, |last| last + 1)..]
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
        for (_, argument, value) in self.rule.presets.iter().filter(|it| it.0 == *keyword) {
            self.bindings.add(*argument, *value)?;
        }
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
            let is_fraction = next.strip_prefix('.').is_some_and(|it| !digits(it).is_empty());
            if is_glued && is_fraction && !self.has(Role::Prose) {
                return Err(Error::new("this roll takes whole numbers"));
            }
            // Phones add a full stop.
            if self.comment().is_empty() && next.trim_start_matches(['.', '!']).is_empty() {
                self.rest = "";
                return Ok(());
            }
            let before = std::mem::replace(&mut self.rest, next);
            let Some(piece) = self.piece(is_glued) else {
                self.rest = before;
                return self.refuse_later_words();
            };
            self.pieces.push(piece);
        }
        Err(Error::new(format!("this has over {MOST_PIECES} words; start a comment with #")))
    }

    /// `None` if the dice language goes on here.
    fn piece(&mut self, is_glued: bool) -> Option<Piece> {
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
                    self.bindings.of(argument).terms.last().is_some_and(|it| it.name.is_some());
                let has_number = is_named || typed[..length].contains(char::is_numeric);
                let is_first = !self.pieces.iter().any(Piece::is_argument);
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
                (self.word_through(read).len(), Role::Unclear, Some(Doubt::fault(why)))
            }
            (.., Some((role, doubt))) => (self.word_through(0).len(), role, doubt),
            _ if self.is_dice_language(is_glued) => return None,
            _ => self.label_word(is_glued),
        };
        self.rest = &typed[length..];
        Some(Piece { at: start..start + length, role, doubt })
    }

    /// Whether a stat's bare name can be the next argument.
    fn takes_name(&self) -> bool {
        self.names != StatNames::Never
            && (self.bindings.awaited().is_some() || self.bindings.bare_modifier().is_some())
    }

    /// Reads one, if one is next.
    fn argument(&mut self) -> Result<bool> {
        let takes_name = self.takes_name();
        let stat = self.scope.context.number_at_start(self.rest).filter(|_| takes_name);
        // `hard luck` may be a stat where `hard` is a rule.
        let longer = usize::from(self.names == StatNames::BeforeWords);
        match (self.word_at(self.rest), stat) {
            (Some(word), stat) if stat.is_none_or(|it| it.len + longer <= word.length) => {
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
                    self.doubt = Some(doubts::rule_or_label(typed));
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
    fn word_with_stat(&mut self, word: Word, length: usize) -> Result<()> {
        match self.rule.arguments[word.argument].with_stat && word.length == length {
            true => self.bindings.add(word.argument, word.value),
            false => Ok(()),
        }
    }

    fn finish(&mut self, keyword_end: usize, has_leading: bool) -> Result<Found> {
        self.bindings.take_stats(self.scope.context)?;
        if self.pieces.is_empty() && self.keyword.is_short {
            self.bindings.take_lone_value();
        }
        self.settle_doubts();
        let mut doubts = self.pieces.iter().filter_map(|piece| piece.doubt.as_ref());
        if let Some(fault) = doubts.clone().find(|doubt| doubt.is_fault) {
            return Err(fault.why.clone());
        }
        let (text, in_label) = (self.scope.text, self.pieces.len() - self.comment().len());
        let words = |pieces: &[Piece]| {
            let words = pieces.iter().filter(|piece| !piece.is_argument());
            Vec::from_iter(words.map(|piece| &text[piece.at.clone()])).join(" ")
        };
        if let Some(missing) = self.bindings.missing() {
            let words = words(&self.pieces);
            return Err(match self.scope.context.stats.filter(|_| !words.is_empty()) {
                Some(_) => self.no_stat(&words),
                None => Error::new(format!("this roll needs its {}", missing.title())),
            });
        }
        let end = match self.pieces[..in_label].last() {
            _ if self.comment().is_empty() => self.offset(),
            last => last.map_or(keyword_end, |piece| piece.at.end),
        };
        let call = Invocation {
            rule: Arc::clone(&self.keyword.rule),
            label: words(if self.scope.is_repeated {
                &self.pieces
            } else {
                &self.pieces[..in_label]
            }),
            question: None,
            place: Place::between(&text[self.start..], &text[end..]),
            arguments: self.bindings.finish()?,
        };
        for (when, why) in &self.rule.refusals {
            if Interpreter::new(&call, 0).holds(when)? {
                return Err(Error::new(why.trim_end_matches('.')));
            }
        }
        let has_words = !self.pieces.is_empty() && doubts.next().is_none();
        let is_only_words = has_words && in_label == 0 && !has_leading;
        Ok(Found { call, end, words_end: self.offset(), is_only_words })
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

fn stray(word: &str) -> Error {
    let word = &word[..word.floor_char_boundary(30)];
    Error::new(format!("{word} is no part of this roll"))
}
