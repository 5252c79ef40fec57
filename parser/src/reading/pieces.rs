//! Cuts a text into its rolls. Each is `[words] [count] roll [words]`, and a `;` stands between them.

use std::ops::Range;

use super::asking::RollText;
use super::counts::counted;
use super::split::{MOST_PARTS, parts};
use super::transforms::Piece;
use super::word_boundary::without_opening_sign;
use super::{Ambiguity, Reader, ReadingError, misreadings, mixing, stats};
use crate::command::Command;
use crate::error::{Error, Result};
use crate::expand::Regions;
use crate::lexer::{TokenKind, narrowed, tokens};
use crate::notation::Notation;
use crate::syntax::{is_quote, starts_like_roll};
use crate::vocabulary::{Meaning, phrase_at};

const MOST_LEADING_TOKENS: usize = 6;

impl Reader<'_> {
    /// Whether the literal reading of `typed` leaves nothing for this stage to do.
    pub(super) fn is_whole(&self, typed: &str, command: &Command) -> bool {
        if command.has_words() {
            return false;
        }
        let (text, notation) = (command.text(), self.context.notation);
        let has_own_comment = typed.ends_with(command.comment()) && command.notation() == notation;
        let macros_may_garble = !command.macros().is_empty()
            && (command.program.doubt.is_some()
                || notation == Notation::Maiden
                || !(command.comment().is_empty() || has_own_comment));
        // `d66`, `d20+6/+1` and `d20 [adv]` are valid as they stand, and may mean something else.
        let may_be_misread = ["d66", "D66", "/+", "/-"].iter().any(|sign| text.contains(sign))
            || (typed.contains('[') && text.contains("20") && !typed.contains(';'));
        let has_own_counts = command.notation() == Notation::Maiden && !typed.contains('#');
        let has_count =
            !has_own_counts && parts(typed).into_iter().any(|part| counted(&typed[part]).is_some());
        let has_games_part = command.has_system_roll() && typed.contains(';');
        !(macros_may_garble
            || has_count
            || has_games_part
            || (may_be_misread && command.notation() != Notation::Maiden))
    }

    /// Cuts `typed` into its rolls, and applies the words of each. `literal` is how all of it reads as it
    /// stands.
    pub(super) fn pieces(&mut self, typed: &str, literal: Result<Command>) -> Result<Vec<Piece>> {
        let (all, mut pieces) =
            (if typed.contains(';') { parts(typed) } else { Vec::new() }, Vec::with_capacity(1));
        if all.len() > MOST_PARTS && !literal.as_ref().is_ok_and(Command::has_words) {
            return literal.map(|command| vec![Piece::new(command)]);
        } else if all.len() > MOST_PARTS {
            return Err(ReadingError::TooManyLabelledRolls { most: MOST_PARTS }.into());
        }
        // A macro may match across a `;`, and then the parts do not read as the whole does.
        let is_one = |whole: &Command| !whole.comment().contains(';') && !whole.macros().is_empty();
        let code = literal
            .as_ref()
            .ok()
            .filter(|whole| is_one(whole))
            .map(|whole| whole.code().replace(' ', ""));
        if all.len() > 1 {
            match self.separately(typed, &all, &mut pieces) {
                Ok(())
                    if code.is_some_and(|code| {
                        code != Piece::codes(&pieces).replace(' ', "")
                            && !pieces.iter().any(Piece::is_summed)
                    }) => {}
                Ok(()) if self.make_joinable(&mut pieces) => return Ok(pieces),
                Ok(()) if literal.as_ref().is_ok_and(|whole| whole.comment().contains(';')) => {
                    let offers = all.into_iter().map(|part| typed[part].to_owned()).collect();
                    return Err(Error::question(Ambiguity::CannotJoin, offers));
                }
                Ok(()) => {}
                Err((_, error)) if error.is_question() => return Err(error),
                // The grammar's own error counts its column from the start of the command.
                Err((start, error)) => match &literal {
                    Err(whole)
                        if whole
                            .place()
                            .is_some_and(|at| at.offset_in(whole.command()) >= start)
                            && !whole.is_chatter() =>
                    {
                        return Err(whole.clone());
                    }
                    Ok(whole) if !whole.has_words() && !error.is_of_system() => {}
                    _ => return Err(error),
                },
            }
            pieces.clear();
        }
        self.part(typed, literal, true, &mut pieces)?;
        Ok(pieces)
    }

    /// Reads each of the parts in `all` by itself. An error comes with the offset at which its part starts.
    fn separately(
        &mut self,
        typed: &str,
        all: &[Range<usize>],
        pieces: &mut Vec<Piece>,
    ) -> std::result::Result<(), (usize, Error)> {
        let mut own_start = 0;
        for Range { start, end } in all.iter().cloned() {
            let (before, part, after) = (&typed[..start], &typed[start..end], &typed[end..]);
            let (literal, count) = (self.literally(part), pieces.len());
            let follows_words = pieces.last().is_some_and(|last| !last.label.is_empty());
            let is_number_with_words = literal.as_ref().is_ok_and(|read| {
                read.has_words() && read.program.instructions[0].constant().is_some()
            });
            let outcome = self.part(part, literal, true, pieces);
            let is_prose = match &outcome {
                Ok(()) => {
                    is_number_with_words && follows_words && !pieces[count].command.has_dice()
                }
                Err(error) => {
                    // A game's word with nothing to roll is a label here: `d20+5; attack`.
                    let is_bare_word =
                        error.is_of_system() && part.chars().all(char::is_alphabetic);
                    (error.is_chatter() || is_bare_word)
                        && count > 0
                        && (follows_words || before.ends_with(' '))
                }
            };
            if is_prose {
                pieces.truncate(count);
                pieces[count - 1].end_sentence();
                let (words, comment) = part.split_once('#').unwrap_or((part, ""));
                let text = RollText {
                    roll: before.trim_end_matches([';', ' ']),
                    words: words.trim(),
                    comment: comment.trim(),
                };
                self.apply(text, pieces, own_start)
                    .map_err(|error| (start, error.offering_within("", after)))?;
                continue;
            }
            let is_meant = count > 0 && (follows_words || pieces[0].command.has_dice());
            outcome.map_err(|error| {
                let is_chatter = error.is_chatter() && !is_meant;
                (start, error.offering_within(before, after).chatter_if(is_chatter))
            })?;
            own_start = count;
        }
        Ok(())
    }

    /// Reads one part, and adds its rolls to the `pieces` of the parts before it.
    pub(super) fn part(
        &mut self,
        typed: &str,
        literal: Result<Command>,
        may_be_counted: bool,
        pieces: &mut Vec<Piece>,
    ) -> Result<()> {
        let own_start = pieces.len();
        if let Some((count, roll)) = counted(typed).filter(|_| may_be_counted)
            && let Some(repeated) = self.repeated(typed, &narrowed(count), roll, &literal)?
        {
            pieces.extend(repeated);
            return Ok(());
        }
        let is_saved =
            self.context.stats.is_some_and(|all| stats::saved_at_start(all, typed).is_some());
        if let Some((words, roll)) = leading_words(typed).filter(|_| {
            !is_saved && literal.as_ref().map_or(true, |read| read.notation() == Notation::Avrae)
        }) {
            let (inner, before) = (self.literally(roll), &typed[..typed.len() - roll.len()]);
            match self.part(roll, inner, may_be_counted, pieces) {
                Ok(()) if pieces[own_start..].iter().any(|piece| piece.command.has_dice()) => {
                    return self.apply(RollText { roll, words, comment: "" }, pieces, own_start);
                }
                Err(error) if !error.is_chatter() => return Err(error.offering_within(before, "")),
                _ => pieces.truncate(own_start),
            }
        }

        let (body, comment) = self.split_comment(typed);
        let literal = if body.len() == typed.len() { literal } else { self.literally(body) };
        let saved = self.saved_roll(body)?;
        let (is_saved, mut written) = (saved.is_some(), None);
        let words_start = if let Some((saved, end)) = saved {
            pieces.extend(saved);
            end
        } else {
            let (command, end) = self.roll_and_words(body, literal)?;
            let command = command.unless_unclear().map_err(|error| error.with_comment(&comment))?;
            if command.has_words()
                && !command.program.has_typed_comment
                && !command.ends_in_games_roll()
            {
                written = Some(command.clone());
            }
            pieces.push(Piece::new(command));
            end
        };
        if let Some(written) = written {
            self.apply_macros_words(&written, pieces)?;
        }
        let (roll, rest) = body.split_at(words_start);
        let words = without_opening_sign(rest).trim_end_matches(';');
        let text = RollText { roll: roll.trim_end(), words, comment: &comment };
        if rest.starts_with([',', '，', '、']) {
            self.check_second_roll(text)?;
        }
        if !is_saved {
            misreadings::check(&pieces[own_start].command, text, self.context)?;
            self.check_second_macro(&pieces[own_start].command, text)?;
        }

        self.check_mention(text)?;
        self.apply(text, pieces, own_start)
    }

    /// The words that a macro wrote are read by the same rule as typed ones.
    fn apply_macros_words(&mut self, command: &Command, pieces: &mut [Piece]) -> Result<()> {
        let last = pieces.len() - 1;
        let (words, comment) = command.comment().split_once('#').unwrap_or((command.comment(), ""));
        let code = command.code();
        if command.notation() == Notation::Avrae {
            pieces[last].command = self.parse(&code, Notation::Avrae, command.macros.clone())?;
        }
        pieces[last].label.clear();
        let text = RollText { roll: &code, words: words.trim(), comment: comment.trim() };
        self.depth += 1;
        let applied = self.apply(text, &mut pieces[last..], 0);
        self.depth -= 1;
        applied.map_err(|error| command.explain(error))
    }

    /// Splits the comment off `typed`. Besides `#`, Dice Maiden marks one with `!` or with opening brackets.
    fn split_comment<'t>(&self, typed: &'t str) -> (&'t str, String) {
        let is_maiden = self.context.notation == Notation::Maiden;
        let hash = if typed.contains('#') { Regions::of(typed).comment_start } else { typed.len() };
        let end = typed[..hash].find('!').filter(|_| is_maiden).unwrap_or(hash);
        let (body, comment) =
            (typed[..end].trim_end(), typed.get(end + 1..).unwrap_or_default().trim());
        let labelled =
            body.strip_prefix('(').filter(|_| is_maiden).and_then(|rest| rest.split_once(')'));
        match labelled
            .filter(|(label, roll)| !starts_like_roll(label) && !roll.starts_with(['+', '-']))
        {
            Some((label, roll)) => {
                (roll.trim_start(), format!("{label} {comment}").trim().to_owned())
            }
            None => (body, comment.to_owned()),
        }
    }

    /// The pieces of the saved roll whose name starts `typed`, and where that name ends. A macro or a
    /// game's roll of the same name goes first.
    fn saved_roll(&mut self, typed: &str) -> Result<Option<(Vec<Piece>, usize)>> {
        let Some((roll, notation, end)) =
            self.context.stats.and_then(|all| stats::saved_at_start(all, typed))
        else {
            return Ok(None);
        };
        if self.with_macros(typed)?.2.is_ok() {
            return Ok(None);
        }
        self.pay_for_stat(roll, self.depth)?;
        let context = self.context.clone().notation(notation);
        let pieces = self.within(&context, |reader| {
            reader.depth += 1;
            let literal = reader.literally(roll);
            reader.pieces(roll, literal)
        });
        let pieces =
            pieces.map_err(|error| error.offering_within("", &typed[end..]).chatter_if(false))?;
        self.check_size(pieces.iter().map(|piece| piece.command.text().len() + 1).sum())?;
        Ok(Some((pieces, end)))
    }

    /// Brings the pieces into one notation that has a `;`, and says whether each then still means
    /// what it does alone. A macro's `$1` or text would not, nor would a `$1` that has become a repeat.
    fn make_joinable(&mut self, pieces: &mut [Piece]) -> bool {
        let is_in = |pieces: &[Piece], notation| {
            pieces.iter().all(|piece| piece.command.notation() == notation)
        };
        if pieces.len() == 1 || is_in(pieces, Notation::Maiden) {
            return true;
        }
        pieces.iter_mut().for_each(|piece| mixing::into_diceparser(self, piece));
        let has_repeats = pieces.iter().any(Piece::is_summed);
        let depends_on_place = |Piece { command, .. }: &Piece| {
            let (code, is_of_macro) = (command.code(), !command.macros().is_empty());
            match code.split('$').skip(1).any(|rest| !rest.starts_with('{')) {
                true => is_of_macro || has_repeats,
                false => is_of_macro && code.contains(is_quote),
            }
        };
        let has_labels = pieces[..pieces.len() - 1].iter().any(|piece| !piece.label.is_empty());
        is_in(pieces, Notation::DiceParser)
            && !((has_labels || has_repeats) && pieces.iter().any(depends_on_place))
    }
}

/// The words of `with advantage 1d20+5`, and the roll after them.
pub fn leading_words(text: &str) -> Option<(&str, &str)> {
    if !text.starts_with(char::is_alphabetic) {
        return None;
    }
    let (all, mut next, mut end) =
        (Vec::from_iter(tokens(text).take(2 * MOST_LEADING_TOKENS)), 0, None);
    while let Some(phrase) = phrase_at(&all, next).filter(|phrase| phrase.slip.is_none()) {
        next += phrase.length;
        match phrase.meaning {
            Meaning::Advantage | Meaning::Disadvantage => end = Some(next),
            Meaning::Name => {}
            _ => break,
        }
    }
    // A longer run of such words opens no roll, and must not be taken off bit by bit.
    (next <= MOST_LEADING_TOKENS).then_some(())?;
    let roll = all.get(end?).filter(|roll| {
        roll.is_spaced && !matches!(roll.kind, TokenKind::Comment | TokenKind::Sign('+' | '-'))
    })?;
    Some((text[..roll.start].trim_end(), &text[roll.start..]))
}
