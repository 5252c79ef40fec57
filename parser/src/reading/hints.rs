//! Works out what was meant by a text that the grammar refuses. This cannot change a result.
//!
//! Each rule looks at the tokens and proposes a [`Mend`]. The first mend with an offer that rolls is taken.

use super::asking::tested;
use super::error::{ReadingError, ReadingHint};
use super::foreign::{extra_dice, foreign_options, foreign_signs};
use super::notes::times_first;
use super::offers::offer;
use super::rule::is_sum;
use super::words::sorted;
use super::{Reader, mentions_dice, opens_with_dice, stats, without_opening_sign};
use crate::ast::Relation;
use crate::error::Error;
use crate::lexer::{Token, TokenKind, tokens};
use crate::syntax::relation_of;
use crate::vocabulary::{Meaning, phrase_at};

/// The bytes of the longest text that gets a hint. Nobody would read an offer for more.
const LONGEST: usize = 500;

/// Trying a mend costs work, so only this many are tried.
const MOST_MENDS: usize = 6;

const FOREIGN_FUNCTIONS: [&str; 8] = ["pow", "sqrt", "sign", "exp", "log", "sin", "cos", "tan"];

/// A guess at what was meant.
pub struct Mend {
    /// The grammar's own cause stays if this is `None`.
    cause: Option<ReadingError>,
    /// The grammar's own hint stays if this is `None`.
    hint: Option<ReadingHint>,
    /// A mend that has no candidates holds by its hint alone.
    candidates: Vec<String>,
}

impl Mend {
    pub fn new(hint: impl Into<Option<ReadingHint>>, candidates: impl Into<Vec<String>>) -> Self {
        Self { cause: None, hint: hint.into(), candidates: candidates.into() }
    }

    /// A mend for a fault that the grammar cannot name in a player's words.
    fn caused_by(cause: ReadingError, candidates: impl Into<Vec<String>>) -> Self {
        Self { cause: Some(cause), ..Self::new(None, candidates) }
    }
}

impl Reader<'_> {
    /// `error` with a better cause, hint and offers, where the tokens of `typed` tell them.
    pub(super) fn diagnosed(&mut self, typed: &str, error: Error) -> Error {
        let is_of_syntax = error.column().is_some() && error.missing_variable().is_none();
        if typed.len() > LONGEST || !self.is_diceparser() || !is_of_syntax {
            return stats::unknown_name(self, typed, &error).unwrap_or(error);
        }
        let all = Vec::from_iter(tokens(typed));
        let mut mends = Vec::from_iter(foreign_opening(typed, &all));
        // Any other text that starts like no roll may be meant for another bot.
        if !error.is_chatter() {
            mends.extend(extra_dice(typed, &all));
            mends.extend(foreign_options(typed, &all));
            mends.extend(foreign_signs(typed));
            mends.extend(comparison(typed, &all));
            mends.extend((0..all.len()).filter_map(|index| slip_at(typed, &all, index)));
            mends.extend(unmatched_bracket(typed));
        }
        for Mend { cause, hint, candidates } in mends.into_iter().take(MOST_MENDS) {
            let needs_offer = !candidates.is_empty();
            let offers = self.valid_offers(typed, candidates);
            if !needs_offer || !offers.is_empty() {
                let error = cause.map_or(error, Error::from).offering(offers).chatter_if(false);
                return hint.into_iter().fold(error, Error::with_hint);
            }
        }
        if let Some(offers) = self.words_before_roll(typed) {
            return Error::from(ReadingError::WordsBeforeRoll).offering(offers);
        }
        let error = stats::unknown_name(self, typed, &error).unwrap_or(error);
        match error.offers().is_empty() && !error.is_chatter() {
            true => error.offering(self.rest_as_label(typed).unwrap_or_default()),
            false => error,
        }
    }

    /// The offers for `stealth d20+5` and `(sneak attack) d20+5`.
    fn words_before_roll(&mut self, typed: &str) -> Option<Vec<String>> {
        let bracketed = typed.strip_prefix('(').and_then(|rest| rest.split_once(") "));
        let (label, roll) = bracketed.or_else(|| typed.split_once(char::is_whitespace))?;
        let (label, roll) = (label.trim_end_matches([':', ',']), roll.trim_start());
        let is_words = label.chars().all(|c| c.is_alphabetic() || "-'_ ".contains(c));
        // A sentence that merely has dice in it is for another bot.
        let mut is_all_roll = || {
            let read = (mentions_dice(roll) && !roll.contains('#'))
                .then(|| self.read(roll).ok())
                .flatten();
            read.is_some_and(|read| {
                read.has_dice() && !sorted(read.comment(), self.context, false).has_prose
            })
        };
        (is_words && (bracketed.is_some() || is_all_roll())).then_some(())?;
        let is_rule = !sorted(label, self.context, false).rules.is_empty();
        let as_rule = is_rule.then(|| offer(&[roll, label], &[]));
        let candidates = as_rule.into_iter().chain([offer(&[roll], &[label])]).collect();
        Some(self.valid_offers(typed, candidates)).filter(|offers| !offers.is_empty())
    }

    /// The offer that makes a label of all that follows the roll, unless that is meant to be added.
    fn rest_as_label(&mut self, typed: &str) -> Option<Vec<String>> {
        let (roll, rest) = typed.split_at(self.longest_roll(typed)?.1);
        let label = without_opening_sign(rest).trim_start_matches(['-', '–', '/', '|', ' ']);
        // A dash that clings to the roll is a minus, as in `d20-dex`, unless a skill or a weapon follows.
        let is_name =
            phrase_at(&Vec::from_iter(tokens(label)), 0).is_some_and(|name| !name.is_stat);
        let is_term =
            rest.starts_with('+') || (rest.starts_with('-') && !roll.ends_with(' ') && !is_name);
        (!is_term).then(|| self.valid_offers(typed, vec![offer(&[roll], &[label])]))
    }
}

/// Mends the ways in which other rollers start a command: `6X4d6`, `rrr 3 d20 15`, `.5*8`, `sqrt(4)`.
fn foreign_opening(typed: &str, all: &[Token<'_>]) -> Option<Mend> {
    use TokenKind::{Number, Sign};
    if let Some((_, offers)) = times_first(typed).filter(|(roll, _)| opens_with_dice(roll)) {
        return Some(Mend::new(ReadingHint::CountFirst, offers));
    }
    match all {
        [rrr, count, .., target]
            if rrr.text.eq_ignore_ascii_case("rrr") && target.kind == Number =>
        {
            let repeated = format!("{}vs {}", &typed[count.start..target.start], target.text);
            Some(Mend::new(ReadingHint::OtherSpelling, [repeated]))
        }
        [Token { kind: Sign('.'), .. }, _, Token { kind: Sign('+' | '-' | '*' | '/'), .. }, ..] => {
            slip_at(typed, all, 0)
        }
        [name, ..] if FOREIGN_FUNCTIONS.contains(&&*name.text.to_lowercase()) => {
            slip_at(typed, all, 0)
        }
        _ => None,
    }
}

/// Offers each meaning of a comparison that the grammar will not choose for: `5d10>8`, `3d6<=12+2`.
fn comparison(typed: &str, all: &[Token<'_>]) -> Option<Mend> {
    let is_relation = |token: &Token<'_>| matches!(token.kind, TokenKind::Sign('<' | '>' | '='));
    let is_operator =
        |token: &Token<'_>| matches!(token.kind, TokenKind::Sign('+' | '-' | '*' | '/'));
    // After a letter or a `!`, the relation is a part of an option.
    let ends_roll = |last: char| last.is_ascii_digit() || ")}%".contains(last);
    let follows_roll = |token: &Token<'_>| typed[..token.start].trim_end().ends_with(ends_roll);
    let sign = all.iter().position(|token| is_relation(token) && follows_roll(token))?;
    let first = sign + all[sign..].iter().position(|token| !is_relation(token))?;
    let more = all[first + 1..].chunks_exact(2);
    let terms = more.take_while(|pair| is_operator(&pair[0]) && pair[1].is_operand()).count();
    let (bound, after) = typed.split_at(all[first + 2 * terms].span().end);
    let (bound, relation) =
        (&bound[all[first].start..], relation_of(typed[all[sign].start..all[first].start].trim())?);
    let roll = typed[..all[sign].start].trim_end();
    // Some rollers write `{4d6}` for the dice alone.
    let roll = if all[0].text == "{" && sign == 3 { all[1].text } else { roll };

    let is_strict = matches!(relation, Relation::Less | Relation::Greater) && !is_sum(bound);
    let inclusive = is_strict.then(|| format!("{roll}{}={bound}", relation.sign()));
    let hint = if is_strict { Some(ReadingHint::BoundsDiffer) } else { None };
    let [plain, counted, total] = tested(roll, relation, bound);
    let (hint, tests) = match is_sum(bound) {
        true => (Some(ReadingHint::BracketSum), [plain, total, counted]),
        false => (hint, [plain, counted, total]),
    };
    Some(Mend::new(
        hint,
        Vec::from_iter(inclusive.into_iter().chain(tests).map(|test| test + after)),
    ))
}

/// Mends a small slip at the token `all[index]`, such as a missing sign or space.
fn slip_at(typed: &str, all: &[Token<'_>], index: usize) -> Option<Mend> {
    use TokenKind::{Dice, Number, Sign, Word};
    let (token, next) = (all[index], all.get(index + 1).filter(|next| !next.is_spaced));
    let (before, rest) = typed.split_at(token.start);
    let joined = |sign: &str| format!("{}{sign}{rest}", before.trim_end());
    let follows_operand = index > 0 && (all[index - 1].is_operand() || all[index - 1].text == ")");
    match (token.kind, next.map(|next| next.kind)) {
        (Word, Some(Sign('('))) if FOREIGN_FUNCTIONS.contains(&&*token.text.to_lowercase()) => {
            Some(Mend::new(ReadingHint::Functions, []))
        }
        (Sign('?' | '@' | '&'), Some(Sign('{'))) | (Sign('@'), Some(Word)) => {
            Some(Mend::new(ReadingHint::NoSheets, []))
        }
        (Sign('.'), Some(Number)) if !follows_operand && !before.ends_with('.') => {
            Some(Mend::new(ReadingHint::OtherSpelling, [format!("{before}0{rest}")]))
        }
        (Sign('('), Some(Number | Dice)) if follows_operand && !token.is_spaced => {
            Some(Mend::new(None, [joined("*")]))
        }
        (Number, _) if follows_operand && before.trim_end().ends_with(char::is_alphabetic) => {
            Some(Mend::new(ReadingHint::NoSpaceInOption, [joined("")]))
        }
        (Sign(','), Some(Number)) if follows_operand => {
            let is_thousands = next.is_some_and(|digits| digits.text.len() == 3);
            Some(Mend::new(
                None,
                [[before, if is_thousands { "" } else { "." }, &typed[token.span().end..]]
                    .concat()],
            ))
        }
        (Dice, _) if follows_operand && token.is_spaced => {
            Some(Mend::new(None, ["+", ";"].map(joined)))
        }
        (Number, None) if follows_operand => {
            let cause = ReadingError::LooseNumber { number: token.text.into() };
            Some(Mend::caused_by(cause, ["+", " # "].map(joined)))
        }
        (Dice | Word, _) => glued_word(typed, token),
        _ => None,
    }
}

/// Sets apart a word or more dice that cling to a roll: `d20adv`, `d20+5stealth`, `d20 -adv`, `d6d8`.
fn glued_word(typed: &str, token: Token<'_>) -> Option<Mend> {
    let after_sides = |(at, _): &(usize, &str)| token.text[..*at].ends_with(char::is_numeric);
    let mut letters = token.text.match_indices(char::is_alphabetic);
    let start = match token.kind {
        TokenKind::Dice => letters.by_ref().skip(1).find(after_sides)?.0,
        _ => 0,
    };
    let (before, rest) = typed.split_at(token.start + start);
    let words = Vec::from_iter(tokens(rest).take(4));
    if words[0].kind == TokenKind::Dice {
        return Some(Mend::new(None, [format!("{before}+{rest}")]));
    }
    let meaning = phrase_at(&words, 0)?.meaning;
    // A letter or two is likelier to be an option, unless it is a known word such as `ft`.
    (words[0].text.len() > if meaning == Meaning::Prose { 1 } else { 2 }).then_some(())?;
    let roll = match meaning {
        Meaning::Advantage | Meaning::Disadvantage => before.trim_end_matches(['+', '-', ' ']),
        // In `d20+bless`, the name stands for its die.
        Meaning::Die(term) => {
            let roll = before.trim_end().strip_suffix(&term[..1])?.trim_end();
            return Some(Mend::new(ReadingHint::OtherSpelling, [format!("{roll}{term} {rest}")]));
        }
        _ => before,
    };
    let is_glued = roll.ends_with(char::is_numeric) && before != format!("{roll} ");
    // In `d20+5 -10ft`, the number may be a part of the label.
    let as_label = roll.rsplit_once(' ').filter(|_| meaning == Meaning::Prose);
    let as_label = as_label.map(|(roll, number)| offer(&[roll], &[&format!("{number}{rest}")]));
    let candidates = Vec::from_iter([format!("{roll} {rest}")].into_iter().chain(as_label));
    is_glued.then(|| {
        Mend::caused_by(ReadingError::GluedWord { word: words[0].text.into() }, candidates)
    })
}

/// Closes the brackets that are still open at the end, or takes off one that nothing opened.
fn unmatched_bracket(typed: &str) -> Option<Mend> {
    let unclosed =
        |open, close| typed.matches(open).count().saturating_sub(typed.matches(close).count());
    let closers = "]".repeat(unclosed('[', ']')) + &")".repeat(unclosed('(', ')'));
    let mended = match closers.is_empty() {
        true => typed.strip_suffix([')', ']'])?.to_owned(),
        false => typed.to_owned() + &closers,
    };
    Some(Mend::new(None, [mended]))
}
