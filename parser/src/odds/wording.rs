//! A command's text as its author wrote it, with a placeholder for each tag that changes from roll
//! to roll. Rolls with the same wording count as one outcome.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::Odds;
use crate::ast::Part;
use crate::eval::{Text, TextPiece};

const PLACEHOLDER: char = '…';

/// A text of more bytes than this is not worth a chance of its own.
const LONGEST: usize = 1_000;

/// One of the texts that a command can give. A tag that shows numbers or dice reads `…`, so that
/// `"Hit for $2"` is one wording whatever was rolled.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Wording {
    text: String,
    /// The byte at which each tag's placeholder starts. An author's own `…` is not listed.
    tags: Vec<usize>,
}

impl Odds {
    /// Each of the [`texts`](Self::texts) without the dice and totals that it shows, to label a
    /// chart: `Weak hit: … (…)` becomes `Weak hit`. Several texts may get the same label, but two
    /// that differ in their words stay whole.
    pub fn labels(&self) -> Vec<Wording> {
        let texts = Vec::from_iter(self.texts.iter().map(|(text, _)| (text.shortened(), text)));
        let mut meanings = HashMap::<&Wording, HashSet<Wording>>::new();
        for (short, text) in &texts {
            meanings.entry(short).or_default().insert(text.without_named_total());
        }
        let label = |(short, text): &(Wording, &Wording)| match meanings[short].len() {
            1 => short.clone(),
            _ => (*text).clone(),
        };
        texts.iter().map(label).collect()
    }
}

impl Wording {
    /// The words, with `…` for each tag.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// Whether the wording stands for several numbers, as `… hits` does.
    pub fn has_tag(&self) -> bool {
        !self.tags.is_empty()
    }

    pub(super) fn plain(words: &str) -> Self {
        Self { text: words.to_owned(), tags: Vec::new() }
    }

    /// The wording of the last instruction's text, with the texts that it includes. An instruction
    /// has none unless the command's author wrote its text.
    pub(crate) fn of_last<'t, 'c: 't>(
        instructions: usize,
        text_of: impl Fn(usize) -> Option<&'t Text<'c>>,
    ) -> Option<Self> {
        let texts = |index| if index < instructions { text_of(index) } else { None };
        let mut wording = Self::default();
        wording.push_text(instructions.checked_sub(1)?, &texts, &mut { LONGEST })?;
        Some(wording)
    }

    /// Every piece and part takes some `room`, which also bounds the work and the depth.
    fn push_text<'t, 'c: 't>(
        &mut self,
        instruction: usize,
        texts: &impl Fn(usize) -> Option<&'t Text<'c>>,
        room: &mut usize,
    ) -> Option<()> {
        for (index, piece) in texts(instruction)?.pieces.iter().enumerate() {
            let TextPiece::Written { template, owner, glued } = piece else { return None };
            *room = room.checked_sub(1)?;
            self.text.push_str(if index == 0 || *glued { "" } else { "," });
            for part in &template.parts {
                *room = room.checked_sub(match part {
                    Part::Words(words) => words.len(),
                    _ => PLACEHOLDER.len_utf8(),
                })?;
                match *part {
                    Part::Words(ref words) => self.text.push_str(words),
                    Part::NewLine => self.text.push('\n'),
                    Part::Result { instruction: named, pick: None, width: 0 }
                        if named <= instruction
                            && named - 1 != *owner
                            && texts(named - 1).is_some_and(is_words) =>
                    {
                        self.push_text(named - 1, texts, room)?;
                    }
                    _ => {
                        self.tags.push(self.text.len());
                        self.text.push(PLACEHOLDER);
                    }
                }
            }
        }
        Some(())
    }

    /// Drops each bracket that holds a tag, and a tail that only shows totals, such as `: …` or
    /// `: … vs DC …` but not `: … fire damage`.
    fn shortened(&self) -> Self {
        let (mut short, mut copied) = (Self::default(), 0);
        for (open, _) in self.text.match_indices(" (") {
            let close = self.text[open..].find(')').map_or(open, |length| open + length + 1);
            let bracket = self.slice(open..close);
            if bracket.has_tag() && !bracket.text[1..].contains(" (") {
                short.append(&self.slice(copied..open));
                copied = close;
            }
        }
        short.append(&self.slice(copied..self.text.len()));
        let has_words = |part: &Self| part.text.contains(char::is_alphabetic);
        let shows_totals =
            |part: &Self| part.has_tag() && (part.text.contains(" vs ") || !has_words(part));
        match short.split_once(": ") {
            Some((head, tail)) if has_words(&head) && shows_totals(&tail) => head,
            _ => short,
        }
    }

    /// Drops the `+2 Fair vs` of `Fail: +2 Fair vs …`, which is only the total again, by name.
    fn without_named_total(&self) -> Self {
        let starts_with_tag = |part: &Self| part.tags.first() == Some(&0);
        if let Some((mut head, tail)) = self.split_once(": ")
            && (tail.text.starts_with(['+', '-']) || starts_with_tag(&tail))
            && let Some((_, target)) = tail.split_once(" vs ")
            && starts_with_tag(&target)
        {
            head.text.push_str(": ");
            head.append(&target);
            return head;
        }
        self.clone()
    }

    fn split_once(&self, separator: &str) -> Option<(Self, Self)> {
        let at = self.text.find(separator)?;
        Some((self.slice(0..at), self.slice(at + separator.len()..self.text.len())))
    }

    fn slice(&self, bytes: Range<usize>) -> Self {
        let tags = self.tags.iter().filter(|at| bytes.contains(at)).map(|at| at - bytes.start);
        Self { tags: tags.collect(), text: self.text[bytes].to_owned() }
    }

    fn append(&mut self, other: &Self) {
        self.tags.extend(other.tags.iter().map(|at| at + self.text.len()));
        self.text.push_str(&other.text);
    }
}

/// Whether the author wrote this text, and it is not just a sign for each die, as the `+,0,-` of
/// Fate dice is.
fn is_words(text: &Text) -> bool {
    let is_sign = |piece: &TextPiece| {
        matches!(piece, TextPiece::Written { template, .. }
            if matches!(&template.parts[..], [Part::Words(sign)] if ["+", "0", "-"].contains(&&**sign)))
    };
    let shows_dice = (2..LONGEST).contains(&text.pieces.len()) && text.pieces.iter().all(is_sign);
    matches!(text.pieces.first(), Some(TextPiece::Written { .. })) && !shows_dice
}
