//! Tells the words of an entry apart: names, counts, keywords and prose.

use crate::fights::parse::mentions::is_creature;
use std::ops::Range;

use dicebot_chat::typed::{LONGEST_NAME, Typed};
use dicebot_chat::words::MINUS_SIGNS;
use dicebot_framework::Call;
use diceparser::{Meaning, Stats, TokenKind, WordList, phrase_at};

use super::fields::{Entry, Verb};
use dicebot_services::fights::targets;

pub const KEYWORDS: [&str; 6] = ["hp", "ac", "hidden", "hide", "shown", "visible"];
pub const VISIBILITY: [&str; 4] = ["hidden", "hide", "shown", "visible"];

pub struct EntryParser<'a> {
    pub call: &'a Call<'a>,
    pub verb: Verb<'a>,
    pub typed: Typed<'a>,
    pub entry: Entry,
    pub name: Range<usize>,
    /// One of Avrae's flags was typed, such as `-hp`.
    pub has_flag: bool,
    /// Dice of hit points, and a modifier that may be theirs or for initiative: `hp 2d8 +2`.
    pub after_hit_dice: Option<(usize, Range<usize>)>,
}

impl<'a> EntryParser<'a> {
    pub fn new(call: &'a Call<'a>, verb: Verb<'a>, text: &'a str) -> Self {
        let (typed, entry) = (Typed::new(text), Entry::default());
        Self { call, verb, typed, entry, name: 0..0, has_flag: false, after_hit_dice: None }
    }

    pub fn number(&self, places: Range<usize>) -> Option<i64> {
        self.typed.plain(places).replace(MINUS_SIGNS, "-").parse().ok()
    }

    /// Reads a count such as `6`, `6x` or `x6`.
    pub fn count(&self, places: Range<usize>) -> Option<usize> {
        let plain = self.typed.plain(places);
        let digits = plain.trim_matches(['x', '×']);
        let is_digits = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_digits.then(|| digits.parse().unwrap_or(usize::MAX))
    }

    pub fn is_advantage(&self, at: usize) -> bool {
        let phrase = phrase_at(&self.typed.tokens, at).filter(|phrase| phrase.slip.is_none());
        phrase.is_some_and(|phrase| {
            matches!(phrase.meaning, Meaning::Advantage | Meaning::Disadvantage)
        })
    }

    /// Finds the end of a rule word that takes no value, and so may stand in a sentence: `with advantage`.
    pub fn switch_end(&self, start: usize) -> Option<usize> {
        let at = start + usize::from(self.is_lead(start));
        (self.is_advantage(at) || self.typed.is_word(at, &VISIBILITY)).then_some(at + 1)
    }

    /// Where words start that were read as the name and may be a note: `+2 surprised`, `Bat no adv`.
    pub fn prose_in_name(&self) -> Option<usize> {
        let (typed, Range { start, end }) = (&self.typed, self.name.clone());
        let is_joining = matches!(self.verb, Verb::Join(_));
        let own = self
            .call
            .character
            .as_ref()
            .filter(|_| is_joining)
            .map(|active| active.character.key());
        if self.entry.name.is_empty()
            || typed.kind(end - 1) == Some(TokenKind::Quoted)
            || own == Some(Stats::key(&self.entry.name))
        {
            return None;
        } else if own.is_some() && typed.is_sign(0, "+-") {
            return Some(start);
        }
        // The first word is a name for sure where one is needed.
        let first = match self.verb {
            Verb::Add => start + 1,
            Verb::Set(_) if start == 0 => return None,
            _ => start,
        };
        self.is_like_prose(end - 1).then_some(())?;
        // A `join` needs no name, so its words may be a remark: `please`, `I got a`.
        if let Verb::Join(keys) = self.verb
            && !typed.is_glued(end - 1)
            && (own.is_some() || end > start + 1)
            && !keys.iter().any(|key| key.starts_with(&Stats::key(&self.entry.name)))
        {
            return Some(start);
        }
        self.switch_end(end)?;
        (first..end)
            .find(|&at| self.typed.is_lowercase_word(at) && (at == start || !typed.is_glued(at)))
    }

    /// Whether the token is a word in lower case that names no creature. A name may end in a creature
    /// even before a rule word, as in `dire wolf adv`, but `bat no adv` is asked about.
    pub fn is_like_prose(&self, at: usize) -> bool {
        self.typed.is_lowercase_word(at) && !is_creature(self.typed.text(at..at + 1))
    }

    /// Whether the token stands between two names of an `add`, as a comma does.
    pub fn is_and(&self, at: usize) -> bool {
        matches!(self.verb, Verb::Add) && self.typed.is_listed(at, WordList::AND)
    }

    /// Whether the word only leads up to what follows it: `with advantage`, `init +2`.
    pub fn is_lead(&self, at: usize) -> bool {
        let typed = &self.typed;
        let has_value = typed.is_operand(at + 1) || typed.is_sign(at + 1, "+-=");
        let is_field = typed.is_word(at, &["init", "initiative"]) && has_value;
        (is_field && at > 0 && !typed.is_glued(at))
            || (typed.is_word(at, &["with", "at"]) && self.is_advantage(at + 1))
    }

    /// Whether these tokens are a word that no stat or macro makes a roll of.
    pub fn is_prose(&self, places: Range<usize>) -> bool {
        let word = self.typed.text(places.clone());
        let mut macros = self.call.person.macros.iter().chain(&self.call.community.macros);
        places.len() == 1
            && !self.typed.is_operand(places.start)
            && !self.call.has_stat(word)
            && !macros.any(|each| each.is_regex() || each.pattern() == word)
    }

    pub fn is_name(&self, at: usize) -> bool {
        let typed = &self.typed;
        let is_counted = at > 0 && self.count(at..typed.word_end(at)).is_some();
        // `Hidden Archer` is a name.
        let is_keyword = typed.is_word(at, &KEYWORDS)
            && (at > 0 || typed.is_word(at, &["hp", "ac"]) || !self.is_name(1));
        let is_rule = is_keyword
            || is_counted
            || self.is_advantage(at)
            || self.is_lead(at)
            || typed.is_sign(at + 1, "(") && typed.is_glued(at + 1);
        match (typed.kind(at), self.verb) {
            (Some(TokenKind::Quoted), _) => true,
            (Some(TokenKind::Word), _) => !is_rule,
            // `w2` is Wolf2.
            (Some(TokenKind::Dice), Verb::Set(fight)) => {
                !fight.candidates(typed.text(at..at + 1)).is_empty()
            }
            _ => false,
        }
    }

    pub fn name_end(&self, start: usize) -> usize {
        let typed = &self.typed;
        let stat_end = typed.amount_end(0, false, &|name| self.call.has_stat(name));
        let stats = self.call.character.as_ref().filter(|_| matches!(self.verb, Verb::Join(_)));
        if stats.is_some_and(|active| !active.stats().named_in(typed.text(0..stat_end)).is_empty())
        {
            return start;
        }
        let is_known = |end: usize| matches!(self.verb, Verb::Set(fight) if !fight.candidates(typed.text(start..end)).is_empty());
        // The names of a `set` end before a word that spoils them: `Ogre not hidden`.
        let is_spoiler = |at: usize| {
            let Verb::Set(fight) = self.verb else { return false };
            let finds = |end| targets::find(fight, typed.text(start..end)).is_ok();
            at < start + LONGEST_NAME
                && typed.is_lowercase_word(at)
                && !typed.is_word(at, &["and"])
                && !typed.is_sign(at - 1, ",")
                && finds(at)
                && !finds(typed.word_end(at))
        };
        let goes_on = |at: usize| match typed.kind(at) {
            _ if at == start => self.is_name(at),
            Some(TokenKind::Sign(',' | '&')) => self.is_name(at + 1) || self.is_and(at + 1),
            Some(TokenKind::Sign('+' | '=')) => false,
            _ if typed.is_glued(at) => true,
            Some(TokenKind::Number) => at == start + 1 && is_known(at + 1),
            _ => self.is_name(at) && !is_spoiler(at),
        };
        (start..typed.end()).find(|&at| !goes_on(at)).unwrap_or(typed.end())
    }

    pub fn amount_end(&self, start: usize) -> usize {
        self.typed.amount_end(start, false, &|name| self.call.has_stat(name))
    }
}
