//! Spots combatants' names among other words, where they may or may not be meant to count.

use std::ops::Range;

use dicebot_chat::typed::{LONGEST_NAME, Typed};
use dicebot_tabletop::fight::{Fight, name_key, split_number};
use diceparser::{Meaning, TokenKind, is_slip, phrase_at};

/// The names that the words after a change may mention.
pub struct Names<'f> {
    fight: Option<&'f Fight>,
    /// Each name, its key, and the keys of its words without their numbers.
    all: Vec<(&'f str, String, Vec<String>)>,
}

/// Some tokens that may name someone.
pub struct Mention {
    pub tokens: Range<usize>,
    places: Vec<usize>,
    /// The mention means all of its places, and not just one of them.
    is_plural: bool,
    /// Nobody else can be meant.
    pub is_sure: bool,
    /// The mention is only the start of a name.
    pub is_shortened: bool,
}

impl Mention {
    /// Whether the mention may mean only those who are at these `places`.
    pub fn is_among(&self, places: &[usize]) -> bool {
        let mut are_in = self.places.iter().map(|at| places.contains(at));
        if self.is_plural { are_in.all(|is_in| is_in) } else { are_in.any(|is_in| is_in) }
    }
}

impl<'f> Names<'f> {
    pub fn of(fight: &'f Fight) -> Self {
        Self { fight: Some(fight), ..Self::new(fight.combatants().iter().map(|each| &*each.name)) }
    }

    pub fn new(names: impl Iterator<Item = &'f str>) -> Self {
        let parts = |name: &str| {
            name.split(' ').map(|word| split_number(&name_key(word)).0.to_owned()).collect()
        };
        Self { fight: None, all: names.map(|name| (name, name_key(name), parts(name))).collect() }
    }

    /// Finds a mention that starts at the token `at`. A whole name comes before a word of the vocabulary,
    /// and that before a part of a name: beside a Fire Elemental, `fire` is a kind of damage.
    pub fn mention_at(&self, typed: &Typed<'_>, at: usize) -> Option<Mention> {
        let kind = typed.kind(at)?;
        if !matches!(kind, TokenKind::Word | TokenKind::Dice | TokenKind::Quoted) {
            return None;
        }
        let word_of = |end: usize| {
            let word = name_key(&typed.plain(at..end)).replace('’', "'");
            word.strip_suffix("'s").map(str::to_owned).unwrap_or(word)
        };
        let fitting = |fits: &dyn Fn(&str, &[String]) -> bool| {
            Vec::from_iter((0..self.all.len()).filter(|&at| fits(&self.all[at].1, &self.all[at].2)))
        };
        let mention = |end: usize, places: Vec<usize>| {
            let (is_sure, is_plural, is_shortened) = (places.len() == 1, false, false);
            Some(Mention { tokens: at..end, places, is_plural, is_sure, is_shortened })
                .filter(|found| !found.places.is_empty())
        };
        let meaning = phrase_at(&typed.tokens, at)
            .filter(|phrase| phrase.slip.is_none())
            .map(|phrase| phrase.meaning);
        let is_filler = meaning == Some(Meaning::Prose)
            && typed.tokens[at].text.starts_with(char::is_lowercase);
        let is_numbered = typed.is_glued(at + 1) && typed.kind(at + 1) == Some(TokenKind::Number);
        let shortest = at + 1 + usize::from(is_filler || is_numbered);
        let whole = (shortest..=typed.end().min(at + LONGEST_NAME)).rev().find_map(|end| {
            let word = word_of(end);
            mention(end, fitting(&|name, _| name == word))
        });
        let word = word_of(at + 1);
        if whole.is_some() {
            whole
        } else if is_numbered || kind == TokenKind::Dice {
            let end = at + 1 + usize::from(is_numbered);
            let (fight, whole) = (self.fight?, word_of(end));
            let is_near = |name: &str, _: &[String]| {
                split_number(name).1 == split_number(&whole).1 && is_slip(&whole, name)
            };
            mention(end, fight.candidates(&whole)).or_else(|| {
                mention(end, fitting(&is_near)).map(|found| Mention { is_sure: false, ..found })
            })
        } else if typed.is_glued(at + 1) && typed.is_sign(at + 1, "*") {
            let all = mention(at + 2, fitting(&|name, _| name.starts_with(&word)))?;
            Some(Mention { is_plural: true, is_sure: true, ..all })
        } else if meaning.is_some() {
            None
        } else {
            let by_part = |fits: &dyn Fn(&str) -> bool| {
                mention(at + 1, fitting(&|_, parts| parts.iter().any(|part| fits(part))))
            };
            let unsure = |found| Mention { is_sure: false, ..found };
            let plural =
                || by_part(&|part| word.strip_suffix('s') == Some(part) && !part.is_empty());
            let shortened = || by_part(&|part| word.len() >= 3 && part.starts_with(&word));
            by_part(&|part| part == word)
                .or_else(|| plural().map(|found| Mention { is_plural: true, ..unsure(found) }))
                .or_else(|| by_part(&|part| is_slip(&word, part)).map(unsure))
                .or_else(|| {
                    shortened().map(|found| Mention { is_shortened: true, ..unsure(found) })
                })
        }
    }

    /// How to type those whom a mention means, or the first of those whom it may mean.
    pub fn typed(&self, mention: &Mention) -> String {
        let count = if mention.is_plural { mention.places.len() } else { 1 };
        Vec::from_iter(mention.places[..count].iter().map(|&at| self.all[at].0)).join(",")
    }
}
