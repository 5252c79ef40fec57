//! `1d20+2 advantge`: a comment that would have counted, or had a warning, if it were spelt right.

use super::comment_warnings::Sentence;
use super::warnings::Warning;
use super::{Draft, Reader, advantage};
use crate::notation::Notation;
use crate::rule_words::{self, AdvantageMode};

/// A rule's words stand at either end of a comment, and are few.
const WORDS_AT_EACH_END: usize = 4;

/// The first misspelt word, what it should be, and the text with all such words corrected.
fn corrected(words: &str) -> Option<(&str, &'static str, String)> {
    let pieces: Vec<&str> = words.split_inclusive(|c: char| !c.is_alphabetic()).collect();
    let (mut first, mut text) = (None, String::new());
    for (index, piece) in pieces.iter().enumerate() {
        let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        let is_at_an_end = index.min(pieces.len() - 1 - index) < WORDS_AT_EACH_END;
        let meant = is_at_an_end.then(|| rule_words::misspelt(word)).flatten();
        first = first.or(meant.map(|meant| (word, meant)));
        text.extend([meant.unwrap_or(word), &piece[word.len()..]]);
    }
    first.map(|(word, meant)| (word, meant, text))
}

pub fn in_comment(
    sentence: &Sentence<'_>,
    reader: &mut Reader<'_>,
    draft: &Draft,
) -> Option<Warning> {
    let (word, meant, words) = corrected(sentence.words)?;
    let with = |words: &str| format!("{} {words}{}", sentence.roll, sentence.after);
    let mut offers = if draft.is_diceparser() {
        let right = reader.read(&with(&words)).ok()?;
        match right.command.code() == draft.command.code() {
            true => Sentence { words: &words, ..*sentence }.warning(reader, &right)?.1,
            false => vec![with(&words)],
        }
    } else {
        // The other notations warn of these words, unless they act on them, as Avrae's does.
        let (_, mode) = AdvantageMode::mentioned(&words)?;
        let typed = with(&words.replacen(meant, mode.word(), 1));
        let is_avrae = draft.command.notation() == Notation::Avrae;
        let counts =
            is_avrae && reader.read(&typed).ok()?.command.program.comment_warning.is_none();
        Vec::from_iter(counts.then_some(typed))
    };
    offers.retain(|offer| *offer != Sentence { words: &words, ..*sentence }.as_comment());
    offers.push(sentence.as_comment());
    Some((format!("{word} was read as a comment, and not as {meant}"), offers))
}

/// `advantge 1d20+2`, with the word spelt right.
pub fn before_roll(word: &str, roll: &str) -> Option<String> {
    let meant = rule_words::misspelt(word).filter(|meant| advantage::is_all_of(meant))?;
    Some(format!("{roll} {meant}"))
}
