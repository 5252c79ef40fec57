//! A roll of one stat, such as `stealth`, as a command of its game.

use diceparser::{Meaning, TokenKind, WordList, in_english, phrase_at};

use super::creature::Creature;
use super::effects::{Modifier, Subject, with_terms};
use super::error::PlayError;
use super::pack::{Forced, GroupKind};
use crate::sheet::Value;
use crate::typed::{LONGEST_NAME, Typed, spaced};

pub struct Check {
    pub stat: String,
    /// The game's roll with the stat's value and the conditions' modifiers: `dnd+10 dis`.
    pub roll: String,
    /// What was typed after the stat, in the spelling of the game's roll.
    pub words: String,
    /// How many times Avrae's `-rr` asks for the roll.
    pub count: Option<usize>,
    pub modifiers: Vec<Modifier>,
    /// The condition that makes the check fail without a roll.
    pub failed_by: Option<String>,
}

impl Creature {
    /// Whether a number of this name has a roll.
    fn is_rolled(&self, name: &str) -> bool {
        let is_own =
            || self.sheet.stat(name).is_some_and(|stat| matches!(stat.value, Value::Number(_)));
        self.game.definition(name).map_or_else(is_own, |(_, group)| {
            group.roll.is_some() && group.kind != GroupKind::Counters
        })
    }

    /// The check of a `stat` that has a roll. The `words` may start with another ability to use for it.
    pub fn check(&self, stat: &str, words: &str) -> Result<Check, PlayError> {
        let (game, typed) = (&self.game, Typed::new(words));
        let (values, mut tags) = (game.values(&self.sheet), game.tags_of(stat));
        let roll = game
            .definition(stat)
            .map_or(game.sheet.own_roll.as_ref(), |(_, group)| group.roll.as_ref());
        let (roll, mut value) = roll.zip(values.of(stat)).ok_or_else(|| self.lacks(stat))?;
        let own = tags.iter().position(|tag| game.ability(tag).is_some() && tag != stat);
        let other = game.ability(typed.text(0..1)).filter(|_| !typed.is_listed(1, WordList::SAVE));
        let other = match is_meant_as_ability(&typed) {
            Some(is_meant) => other.filter(|_| is_meant),
            None if own.and(other).is_none() => None,
            None => {
                let (ability, rest) =
                    (typed.text(0..1).to_owned(), words[typed.span(1..2).start..].to_owned());
                return Err(PlayError::AbilityOrNote { stat: stat.to_owned(), ability, rest });
            }
        };
        let (mut at, mut name) = (0, stat.to_owned());
        if let Some((own, other)) = own.zip(other) {
            value += values.of(other).unwrap_or(0) - values.of(&tags[own]).unwrap_or(0);
            (tags[own], name, at) = (other.to_owned(), format!("{stat} with {other}"), 1);
        }
        let effects = self.effects(&Subject { tags: &tags, ..Subject::default() });

        // Avrae's options become the game's own words.
        let (mut respelled, mut copied, mut count) = (String::new(), typed.span(0..at).end, None);
        for flag in (at..typed.end())
            .filter(|&at| typed.is_sign(at, "-") && !typed.is_glued(at) && typed.is_glued(at + 1))
        {
            let (instead, end) = match &*typed.plain(flag + 1..flag + 2) {
                "b" if typed.is_operand(flag + 2) => ("+", typed.span(flag + 2..flag + 3).start),
                "b" | "dc" => (
                    "",
                    typed.span(flag..flag + 1 + usize::from(typed.is_word(flag + 1, &["b"]))).end,
                ),
                "rr" if typed.kind(flag + 2) == Some(TokenKind::Number) => {
                    count = typed.plain(flag + 2..flag + 3).parse().ok().or(Some(usize::MAX));
                    ("", typed.span(flag..flag + 3).end)
                }
                _ => continue,
            };
            respelled.extend([&words[copied..typed.span(flag..flag + 1).start], instead]);
            copied = end;
        }
        // What is typed as a sum goes on from the roll's number, before the words of its template.
        let words = with_dice_first(&(respelled + &words[copied..]));
        let typed = Typed::new(&words);
        let goes_on = game.sheet.has_pools
            && (1..=typed.end().min(LONGEST_NAME)).any(|end| self.is_rolled(typed.text(0..end)));
        let words = if goes_on { format!("+{words}") } else { words.clone() };
        let typed = Typed::new(&words);
        let has_words = roll.goes_on();
        let sum_end = if has_words && typed.is_sign(0, "+-") {
            let stats = game.stats(&self.sheet);
            typed.amount_end(1, true, &|name| stats.has(name))
        } else {
            0
        };
        let roll = with_terms(&roll.with_value(value), &(effects.terms() + typed.text(0..sum_end)));
        Ok(Check {
            stat: name,
            roll: roll + &effects.words(),
            words: words[typed.span(0..sum_end).end..].trim().to_owned(),
            count,
            failed_by: effects.forced(Forced::Failure).map(str::to_owned),
            modifiers: effects.modifiers,
        })
    }
}

impl Check {
    /// The whole command. A comma keeps a condition's `dis` and a typed `adv` from being read as one word.
    pub fn command(&self) -> String {
        let has_word =
            self.roll.ends_with(char::is_alphabetic) && self.words.starts_with(char::is_alphabetic);
        spaced(&[&format!("{}{}", self.roll, if has_word { "," } else { "" }), &self.words])
    }
}

/// Moves a last word such as `+1d`, which can only mean dice for the pool, before the other words.
fn with_dice_first(words: &str) -> String {
    let is_dice = |word: &str| {
        word.starts_with(['+', '-'])
            && word.strip_suffix('d').is_some_and(|count| count.parse::<i32>().is_ok())
    };
    match words.trim().rsplit_once(' ') {
        Some((others, last)) if is_dice(last) && !others.contains('#') => spaced(&[last, others]),
        _ => spaced(&[words]),
    }
}

/// Whether the ability that starts a check's words is meant as one, or `None` if that is unclear. The word `con`
/// is also Spanish for `with`, so only the language of a rule word after it tells which it is.
fn is_meant_as_ability(typed: &Typed<'_>) -> Option<bool> {
    if !typed.is_word(0, &["con"]) || typed.kind(1) != Some(TokenKind::Word) {
        return Some(true);
    }
    let next = phrase_at(&typed.tokens, 1)?;
    let is_english = in_english(&typed.plain(1..2).to_lowercase()).is_none();
    (!matches!(next.meaning, Meaning::Name | Meaning::Prose)).then_some(is_english)
}
