//! A text taken as it stands: macros, then variables, then the grammar.

use super::{Draft, MOST_TRIES, Reader, mixing, repeats, systems};
use crate::ast::Expr;
use crate::command::Command;
use crate::error::{Error, Result};
use crate::expand::Macro;
use crate::notation::Notation;
use crate::syntax;

/// Steps for each byte of a further try.
const PARSING: usize = 8;

impl<'c> Reader<'c> {
    pub(super) fn literally(&mut self, typed: &str) -> Result<Draft> {
        let command = self.with_macros(typed)?;
        let comment = command.comment();
        // A game system puts a `#` before the words that were typed after it.
        let is_plain = !is_marked(command.text(), comment)
            || (typed.ends_with(comment) && !is_marked(typed, comment));
        // A game system has looked at its own words.
        let is_judged = matches!(command.program.instructions.last(), Some(Expr::System(_)));
        let is_plain = is_plain && (!is_judged || comment.contains(';'));
        let words = Vec::from_iter(is_plain.then(|| before_hash(comment)).flatten());
        Ok(Draft { command, words })
    }

    fn with_macros(&mut self, typed: &str) -> Result<Command> {
        let context = self.context;
        let keeps_systems_out = mixing::is_taken_by_foreign_system(self, typed);
        let macros = context.all_macros().filter(|it| {
            !(keeps_systems_out && it.is_of_system() && it.notation() != context.notation)
        });
        let (mut applied, mut hides_code) = (Vec::<&Macro>::new(), false);
        self.start_try()?;
        let expanded = self.expander.expand(macros, typed, |candidate, text| {
            applied.push(candidate);
            hides_code |= candidate.after_comment(text).is_some_and(syntax::continues_command);
        });
        let mut expanded = self.note_if_exhausted(expanded)?;
        if self.reads_stats_in_macros && !applied.is_empty() {
            expanded = self.with_stats(&expanded, 0)?.into();
        }
        let names = applied.iter().map(|it| it.pattern().to_owned()).collect();
        let mut command = match applied.iter().all(|it| it.notation() == context.notation) {
            true => self.parse(&expanded, context.notation, names)?,
            false => mixing::parse(self, typed, &applied, names)?,
        };
        if hides_code {
            command
                .warn("a macro ends in a comment, so what follows it was not rolled; put it last");
        }
        Ok(command)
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
        if self.tries > 1 {
            let paid = self.expander.spend(PARSING * text.len());
            self.note_if_exhausted(paid)?;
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

    /// `draft` with other code and another comment, in our own notation.
    pub(super) fn rewritten(&mut self, draft: &Draft, code: &str, comment: &str) -> Result<Draft> {
        let text = if comment.is_empty() { code.to_owned() } else { format!("{code} # {comment}") };
        self.reparsed(draft, &text)
    }

    pub(super) fn reparsed(&mut self, draft: &Draft, text: &str) -> Result<Draft> {
        self.start_try()?;
        let Command { source, macros, .. } = &draft.command;
        let mut command = self.parse(text, source.notation, macros.clone())?;
        *command.source.remarks_mut() = source.remarks().clone();
        Ok(Draft { command, words: draft.words.clone() })
    }

    fn start_try(&mut self) -> Result<()> {
        self.tries += 1;
        match &self.exhausted {
            Some(error) => Err(error.clone()),
            None if self.tries > MOST_TRIES => Err(Error::new("too many tries").chatter_if(true)),
            None => Ok(()),
        }
    }
}

/// Whether `text` starts with what that notation puts before a roll: `rr 3`, or a flag and dice.
fn has_opening_of(notation: Notation, text: &str) -> bool {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or_default();
    let rest = rest.trim_start();
    match (notation, &*word.to_ascii_lowercase()) {
        (Notation::Avrae, "rr" | "rrr") => {
            repeats::counted(rest).is_some_and(|(_, roll)| roll.starts_with(char::is_whitespace))
        }
        (Notation::Maiden, "p" | "s" | "nr" | "ul") => {
            let mut words = rest.split_whitespace();
            words.any(|word| syntax::starts_like_dice(word.trim_start_matches(['+', '-'])))
        }
        _ => false,
    }
}

/// Whether a `#` stands before the comment with which `text` ends.
pub fn is_marked(text: &str, comment: &str) -> bool {
    text.trim_end().strip_suffix(comment).is_some_and(|code| code.trim_end().ends_with('#'))
}

pub fn before_hash(comment: &str) -> Option<String> {
    comment.split('#').next().map(str::trim).filter(|words| !words.is_empty()).map(str::to_owned)
}
