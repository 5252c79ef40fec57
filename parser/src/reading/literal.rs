//! A text taken as it stands: macros, then other spellings and stats, then variables, then the grammar.

use std::borrow::Cow;

use super::{Ambiguity, Reader, counts, mixing, spelling, systems};
use crate::command::Command;
use crate::error::{Error, Result};
use crate::expand::Macro;
use crate::notation::Notation;
use crate::syntax::{self, SyntaxDoubt};

/// Steps for each byte that is parsed after the first text.
const PARSING: usize = 8;

impl Reader<'_> {
    /// Other spellings and stats' bare names count only where the text would otherwise fail or end
    /// early, so that they never change a command that is valid without them.
    pub(super) fn literally(&mut self, typed: &str) -> Result<Command> {
        let (mut expanded, mut names, first) = self.with_macros(typed)?;
        if is_complete(&first) {
            return first;
        }
        // The typed text is respelled before the macros apply, as they could cut a stat's name. Their own
        // text follows.
        let is_games =
            first.as_ref().is_err_and(|error| error.is_of_system() && !error.is_chatter());
        let (respelled, mut second) = (self.respelled(typed, is_games)?, None);
        if respelled != typed {
            let parsed;
            (expanded, names, parsed) = self.with_macros(&respelled)?;
            second = Some(parsed);
        }
        if !names.is_empty() && !second.as_ref().is_some_and(is_complete) {
            let notation = second
                .as_ref()
                .unwrap_or(&first)
                .as_ref()
                .map_or(self.context.notation, Command::notation);
            let respelled = self.respelled(&expanded, is_games)?;
            if respelled != expanded {
                second = Some(self.parse(&respelled, notation, names));
            }
        }
        let Some(second) = second else { return first };
        match (first, second) {
            (Ok(first), Ok(second)) if second.code() == first.code() => Ok(first),
            (Ok(first), Err(_)) => Ok(first),
            // With no count, another alphabet's dice letter may start another bot's word: `w2g`.
            (Err(first), Err(second))
                if second.is_chatter() || (first.is_chatter() && spelling::lacks_count(typed)) =>
            {
                Err(first)
            }
            (_, second) => second,
        }
    }

    fn respelled<'t>(&mut self, text: &'t str, is_games: bool) -> Result<Cow<'t, str>> {
        self.with_bare_stats(spelling::in_plain_spelling(text, self.context.notation), is_games)
    }

    /// The text after macros, the patterns of those that changed it, and how the grammar reads it.
    pub(super) fn with_macros<'t>(&mut self, typed: &'t str) -> Result<Expanded<'t>> {
        let context = self.context;
        let keeps_systems_out = mixing::is_taken_by_foreign_system(self, typed);
        let macros = context.all_macros().filter(|entry| {
            !(keeps_systems_out && entry.is_of_system() && entry.notation() != context.notation)
        });
        let (mut applied, mut hides_code) = (Vec::<&Macro>::new(), false);
        let expanded = self.expander.expand(macros, typed, |candidate, text| {
            applied.push(candidate);
            hides_code |= candidate.after_comment(text).is_some_and(syntax::continues_command);
        });
        let expanded = self.note_if_exhausted(expanded)?;
        let names = Vec::from_iter(applied.iter().map(|entry| entry.pattern().to_owned()));
        let mut parsed = match applied.iter().all(|entry| entry.notation() == context.notation) {
            true => self.parse(&expanded, context.notation, names.clone()),
            false => mixing::parse(self, typed, &applied, names.clone()),
        };
        if let (Ok(command), true) = (&mut parsed, hides_code) {
            command.program.doubt = Some(SyntaxDoubt::HiddenByComment);
        }
        Ok((expanded, names, parsed))
    }

    /// Puts in the variables and parses. `macros` are those that made the text.
    pub fn parse(
        &mut self,
        text: &str,
        notation: Notation,
        macros: Vec<String>,
    ) -> Result<Command> {
        let limits = self.context.limits;
        let explain = |error: Error, text: &str| {
            let is_meant = syntax::starts_like_roll(text)
                || has_opening_of(notation, text)
                || systems::starts_with_keyword(self.context, text);
            error.in_command(text, &macros).chatter_if(!is_meant)
        };
        if std::mem::replace(&mut self.has_parsed, true) {
            self.exhausted.clone().map_or(Ok(()), Err)?;
            self.spend(PARSING * text.len())?;
        }
        let source = self.expander.put_in_variables(text, self.context);
        let mut source = source.map_err(|error| explain(error, text))?;
        source.notation = notation;
        let program = match systems::program(self.context, &source) {
            Some(program) => {
                source.notation = Notation::DiceParser;
                program.map_err(|error| error.in_command(&source.text, &macros))?
            }
            None => syntax::program(&source.text, notation, &limits)
                .map_err(|error| explain(error, &source.text))?,
        };
        Ok(Command { program, limits, source, macros, work: 0 })
    }
}

type Expanded<'t> = (Cow<'t, str>, Vec<String>, Result<Command>);

/// Whether a text was read to its end, or to words that a game's roll has looked at.
fn is_complete(reading: &Result<Command>) -> bool {
    reading.as_ref().is_ok_and(|command| !command.has_words() || command.has_system_roll())
}

/// Whether `text` starts with what that notation puts before a roll: `rr 3`, or a flag and dice.
fn has_opening_of(notation: Notation, text: &str) -> bool {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or_default();
    let rest = rest.trim_start();
    match (notation, &*word.to_ascii_lowercase()) {
        (Notation::Avrae, "rr" | "rrr") => counts::counted(rest).is_some(),
        (Notation::Maiden, "p" | "s" | "nr" | "ul") => {
            let mut words = rest.split_whitespace();
            words.any(|word| syntax::starts_like_dice(word.trim_start_matches(['+', '-'])))
        }
        _ => false,
    }
}

impl Command {
    /// Whether the command has a comment with no `#` before it. Such words may be meant to change the roll.
    pub(super) fn has_words(&self) -> bool {
        let (text, comment) = (self.text().trim_end(), self.comment());
        let is_marked = |code: &str| code.trim_end().ends_with(['#', '\\']);
        !comment.is_empty()
            && self.notation() != Notation::Maiden
            && !text.strip_suffix(comment).is_some_and(is_marked)
    }

    /// The command, or the question that its grammar or a game's roll has about it.
    pub(super) fn unless_unclear(self) -> Result<Self> {
        if let Some(question) = self.calls().into_iter().find_map(|call| call.question.clone()) {
            return Err(question);
        }
        match self.program.doubt {
            Some(doubt) => Err(self.explain(Ambiguity::Syntax(doubt).into())),
            None => Ok(self),
        }
    }
}
