//! Spots combatants' names among other words, where they may or may not be meant to count.

use std::ops::Range;

use dicebot_chat::typed::{LONGEST_NAME, Typed};
use dicebot_framework::Call;
use dicebot_tabletop::fight::{Fight, name_key, split_number};
use diceparser::{Meaning, TokenKind, WordList, is_one_edit, is_slip, phrase_at};

use dicebot_services::fights::targets;

/// The names that the words after a change may mention.
pub struct Names<'f> {
    fight: Option<&'f Fight>,
    /// The place of the caller's own combatant, if there is one.
    own: Vec<usize>,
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
    /// The mention may well be an ordinary word, as the start of a name may.
    pub is_faint: bool,
}

impl Mention {
    /// Whether the mention may mean only those who are at these `places`.
    pub fn is_among(&self, places: &[usize]) -> bool {
        let mut are_in = self.places.iter().map(|at| places.contains(at));
        if self.is_plural { are_in.all(|is_in| is_in) } else { are_in.any(|is_in| is_in) }
    }
}

impl<'f> Names<'f> {
    pub fn of(call: &Call<'_>, fight: &'f Fight) -> Self {
        let own = targets::find_or_own(call, fight, "").unwrap_or_default();
        Self {
            fight: Some(fight),
            own,
            ..Self::new(fight.combatants().iter().map(|each| &*each.name))
        }
    }

    pub fn new(names: impl Iterator<Item = &'f str>) -> Self {
        let parts = |name: &str| {
            name.split(' ').map(|word| split_number(&name_key(word)).0.to_owned()).collect()
        };
        let all = names.map(|name| (name, name_key(name), parts(name))).collect();
        Self { fight: None, own: Vec::new(), all }
    }

    /// Finds a mention that starts at the token `at`.
    pub fn mention_at(&self, typed: &Typed<'_>, at: usize) -> Option<Mention> {
        let next = (at + 1..at + 4).find(|&next| !typed.is_listed(next, WordList::FILLER));
        // In `all the goblins`, the name says who is meant.
        let leads_name = || {
            typed.is_listed(at, WordList::EVERYONE)
                && next.is_some_and(|next| {
                    self.name_at(typed, next).or_else(|| self.group_at(typed, next)).is_some()
                })
        };
        let found = match (self.name_at(typed, at), self.group_at(typed, at)) {
            (Some(name), _) if name.is_sure => name,
            (_, Some(_)) if leads_name() => return None,
            (name, group) => group.or(name)?,
        };
        let is_listed = at > 0 && typed.is_listed(at - 1, WordList::AND);
        Some(Mention { is_faint: found.is_faint && !is_listed, ..found })
    }

    /// Finds those whom a word such as `me` or `everyone` stands for.
    fn group_at(&self, typed: &Typed<'_>, at: usize) -> Option<Mention> {
        let (fight, is_word) = (self.fight?, |list| typed.is_listed(at, list));
        let places = if is_word(WordList::SPEAKER) {
            self.own.clone()
        } else if is_word(WordList::EVERYONE) {
            fight.places_where(|_| true)
        } else if is_word(WordList::PLAYERS) {
            fight.places_where(|each| each.player.is_some())
        } else if is_word(WordList::MONSTERS) {
            fight.places_where(|each| each.player.is_none())
        } else {
            return None;
        };
        let is_faint = typed.is_word(at, &["both"]);
        Some(Mention { tokens: at..at + 1, places, is_plural: true, is_sure: false, is_faint })
            .filter(|found| !found.places.is_empty())
    }

    /// Finds a name that starts at the token `at`. A whole name comes before a word of the vocabulary,
    /// and that before a part of a name: beside a Fire Elemental, `fire` is a kind of damage.
    fn name_at(&self, typed: &Typed<'_>, at: usize) -> Option<Mention> {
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
            let (is_sure, is_plural, is_faint) = (places.len() == 1, false, false);
            Some(Mention { tokens: at..end, places, is_plural, is_sure, is_faint })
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
                split_number(name).1 == split_number(&whole).1 && is_like(&whole, name)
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
            let plural = || by_part(&|part| singulars(&word).any(|one| one == part));
            let is_its_plural = |part: &str| singulars(part).any(|one| one == word);
            // A short name is one edit from many words, so amid prose its first letter must fit.
            let is_lowercase = typed.is_lowercase_word(at);
            let stands_out = !is_lowercase || at + 1 == typed.end();
            let is_mistyped = |part: &str| {
                (stands_out || word.chars().next() == part.chars().next()) && is_like(&word, part)
            };
            let shortened = || by_part(&|part| word.len() >= 3 && part.starts_with(&word));
            by_part(&|part| part == word)
                .or_else(|| plural().map(|found| Mention { is_plural: true, ..unsure(found) }))
                .or_else(|| by_part(&is_its_plural).map(unsure))
                .or_else(|| by_part(&|part| is_slip(&word, part)).map(unsure))
                .or_else(|| {
                    by_part(&is_mistyped)
                        .map(|found| Mention { is_faint: is_lowercase, ..unsure(found) })
                })
                .or_else(|| shortened().map(|found| Mention { is_faint: true, ..unsure(found) }))
        }
    }

    /// How to type those whom a mention means, or the first of those whom it may mean.
    pub fn typed(&self, mention: &Mention) -> String {
        self.typed_beside(std::slice::from_ref(mention), &[])
    }

    /// How to type those whom some mentions mean, each once, but for those at the `given` places.
    pub fn typed_beside(&self, mentions: &[Mention], given: &[usize]) -> String {
        let mut places = given.to_vec();
        for mention in mentions.iter().filter(|mention| !mention.is_among(given)) {
            let count = if mention.is_plural { mention.places.len() } else { 1 };
            let new =
                Vec::from_iter(mention.places[..count].iter().filter(|at| !places.contains(at)));
            places.extend(new);
        }
        Vec::from_iter(places[given.len()..].iter().map(|&at| self.all[at].0)).join(",")
    }
}

/// Whether a word of three letters or more is one edit from a name.
fn is_like(word: &str, name: &str) -> bool {
    word.chars().count() >= 3 && is_one_edit(word, name)
}

/// Each word that `word` may be the plural of.
pub fn singulars(word: &str) -> impl Iterator<Item = String> {
    let all = WordList::PLURAL
        .words()
        .filter_map(|(many, one)| Some(word.strip_suffix(many)?.to_owned() + one));
    all.filter(|singular| !singular.is_empty())
}

/// Whether a word is a usual kind of creature, or several of them.
pub fn is_creature(word: &str) -> bool {
    WordList::CREATURE.has(word) || singulars(word).any(|one| WordList::CREATURE.has(&one))
}
