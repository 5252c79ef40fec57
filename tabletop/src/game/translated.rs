//! Reads the names of a game's stats, conditions and moves in other languages.

use std::borrow::Cow;

use dicebot_locales::terms_at;
use diceparser::Stats;

use super::pack::{ConditionRules, Game};
use crate::sheet::Character;
use crate::typed::Typed;

/// No check has more names and signs before its other words.
const MOST_LEADING_WORDS: usize = 12;

impl Game {
    /// The game's own name for a stat that is `typed` in another language. A name that the `sheet` has stays.
    pub fn english_name(&self, sheet: &Character, typed: &str) -> Option<&'static str> {
        let is_stat =
            |(english, bytes): &(&str, usize)| *bytes == typed.len() && self.knows(english);
        let (english, _) = terms_at(typed).find(is_stat)?;
        (!self.knows(typed) && sheet.stat(typed).is_none()).then_some(english)
    }

    /// Puts the names that `text` starts with into English, so that `fuerza + pelea` is read just as
    /// `strength + brawl` is. A word that starts a name on the `sheet` stays, and so does all after it.
    pub fn with_english_names<'t>(&self, sheet: &Character, text: &'t str) -> Cow<'t, str> {
        let typed = Typed::new(text);
        let is_known = |name: &str| {
            let moves = self.moves.iter().flat_map(|each| &each.names);
            self.knows(name)
                || moves.chain(self.sheet.verbs.values().flatten()).any(|known| known == name)
        };
        let starts_own_name = |words: &str| {
            let key = Stats::key(words);
            sheet.stats.iter().any(|stat| Stats::key(&stat.name).starts_with(&key))
        };
        let (mut english, mut copied, mut at) = (String::new(), 0, 0);
        while at < typed.end().min(MOST_LEADING_WORDS) {
            let is_translation = |&(name, end): &(&str, usize)| {
                let words = typed.text(at..end);
                is_known(name) && !self.knows(words) && !starts_own_name(words)
            };
            if let Some((name, end)) = typed.terms(at).find(is_translation) {
                english.extend([&text[copied..typed.span(at..end).start], name]);
                (copied, at) = (typed.span(at..end).end, end);
            } else if typed.is_sign(at, "+") || is_known(&Stats::key(typed.text(at..at + 1))) {
                at += 1;
            } else {
                break;
            }
        }
        if copied == 0 { text.into() } else { (english + &text[copied..]).into() }
    }

    /// The game's condition that the first words of `name` are in another language, and the bytes that they take.
    pub(super) fn translated_condition(
        &self,
        name: &str,
    ) -> Option<((&str, &ConditionRules), usize)> {
        let ends_word = |bytes: usize| name[bytes..].chars().next().is_none_or(char::is_whitespace);
        terms_at(name).filter(|(_, bytes)| ends_word(*bytes)).find_map(|(english, bytes)| {
            let (name, rules) = self.conditions.get_key_value(english)?;
            Some(((name.as_str(), rules), bytes))
        })
    }
}
