//! A character's stats: numbers and saved rolls, by name.

use std::collections::BTreeMap;
use std::ops::Bound;

use crate::command::Context;
use crate::error::Result;
use crate::lexer::tokens;
use crate::notation::Notation;
use crate::number::Number;
use crate::reading::{Reader, ReadingError};
use crate::vocabulary::{Meaning, phrase_at};

/// Signs that may stand inside a name, as in `Art/Craft (Thieves' tools)`.
const INNER_SIGNS: &str = " -'’./():&";

/// Names that a [`Context`] reads as numbers or rolls. They ignore case, and may have spaces. Each
/// works as `${name}`, and also bare where the command would otherwise be an error.
///
/// ```
/// use diceparser::{Context, Notation, Scripted, Stats};
///
/// let mut stats = Stats::new();
/// stats.set_number("str", "3".parse()?);
/// stats.set_roll("axe", "1d20+str", Notation::DiceParser);
/// let roll = Context::new().stats(&stats).parse("Axe")?.roll(&mut Scripted::new([11]))?;
/// assert_eq!(roll.result(), "14");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Stats {
    by_key: BTreeMap<String, Stat>,
}

#[derive(Debug, Clone)]
pub(crate) struct Stat {
    pub name: String,
    pub value: Value,
}

#[derive(Debug, Clone)]
pub(crate) enum Value {
    Number(Number),
    Roll(String, Notation),
}

/// A number's name at the start of a text.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Named<'c> {
    /// The bytes of the text that the name takes.
    pub len: usize,
    /// The name as its owner spelled it.
    pub name: &'c str,
    pub value: Number,
}

impl Stats {
    /// The most characters that a name may have.
    pub const LONGEST_NAME: usize = 40;

    /// Makes an empty set of stats.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds or replaces a number.
    pub fn set_number(&mut self, name: &str, number: Number) {
        self.set(name, Value::Number(number));
    }

    /// Adds or replaces a saved roll, which may name other stats.
    pub fn set_roll(&mut self, name: &str, roll: &str, notation: Notation) {
        self.set(name, Value::Roll(roll.to_owned(), notation));
    }

    fn set(&mut self, name: &str, value: Value) {
        self.by_key.insert(Self::key(name), Stat { name: name.to_owned(), value });
    }

    /// The form in which names are compared: without case, and with one space between words.
    pub fn key(name: &str) -> String {
        if is_folded(name) {
            return name.to_owned();
        }
        let mut key = String::with_capacity(name.len());
        name.trim().chars().for_each(|letter| push_folded(&mut key, letter));
        key
    }

    /// Whether a `name` has this [key](Self::key). Most names are their own keys, and are compared as they are.
    pub fn has_key(name: &str, key: &str) -> bool {
        if is_folded(name) { name == key } else { Self::key(name) == key }
    }

    /// Refuses a name that could not be typed in a roll, or that means something there already.
    pub fn check_name(name: &str) -> Result<()> {
        let is_allowed = |c: char| is_in_word(c) || INNER_SIGNS.contains(c);
        if !name.starts_with(starts_name) || !name.chars().all(is_allowed) {
            return Err(ReadingError::BadName.into());
        }
        if name.chars().count() > Self::LONGEST_NAME {
            return Err(ReadingError::LongName { most: Self::LONGEST_NAME }.into());
        }
        let key = Self::key(name);
        let read = |text: String| Reader::new(&Context::new()).command_if_valid(&text);
        let is_code = |text: String| read(text).is_some_and(|command| command.comment().is_empty());
        let means_dice = [name, &key].into_iter().any(|name| {
            read(format!("1+{name}")).is_some()
                || ["(1)", "(1,1)", "[1]"].iter().any(|end| is_code(format!("{name}{end}")))
                // Without a digit, `KL` and `ms` are names in some game.
                || (name.ends_with(|c: char| c.is_ascii_digit()) && is_code(format!("9d6{name}")))
        });
        let words = Vec::from_iter(tokens(&key));
        let is_rule = phrase_at(&words, 0).is_some_and(|phrase| {
            let changes_dice = matches!(phrase.meaning, Meaning::Advantage | Meaning::Disadvantage)
                || key == "crit";
            // A stat goes before a word of another language, so sheets can keep such names.
            let is_english = key.contains("adv") || key.contains("dis") || key == "crit";
            changes_dice && is_english && phrase.slip.is_none() && phrase.length == words.len()
        });
        if means_dice || is_rule { Err(ReadingError::ReservedName.into()) } else { Ok(()) }
    }

    /// The stats that the roll or formula `text` names, as they were set.
    pub fn named_in(&self, text: &str) -> Vec<&str> {
        crate::reading::stats_in(self, text).into_iter().map(|stat| &*stat.name).collect()
    }

    /// Whether there is a number or a saved roll of this name.
    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    /// The roll or formula `text`, with a new name for each stat to which `renamed` gives one.
    pub fn renamed_in(&self, text: &str, renamed: impl Fn(&str) -> Option<String>) -> String {
        crate::reading::with_stats_renamed(self, text, renamed)
    }

    /// Picks from `names` the one that `typed` most likely means, if any is close.
    pub fn nearest<'n>(typed: &str, names: impl IntoIterator<Item = &'n str>) -> Option<&'n str> {
        let typed = Self::key(typed);
        let letters = Some(typed.chars().count()).filter(|&count| count <= Self::LONGEST_NAME)?;
        let slips = |name: &str| {
            let key = Self::key(name);
            let is_start = key.starts_with(&typed) || typed.starts_with(&key);
            match is_start && letters.min(key.chars().count()) >= 3 {
                true => 1,
                false => strsim::osa_distance(&typed, &key),
            }
        };
        // Slips are rarest in the first letter.
        let starts_otherwise = |name: &str| Self::key(name).chars().next() != typed.chars().next();
        let scored = names.into_iter().map(|name| (slips(name), starts_otherwise(name), name));
        scored.filter(|&(slips, ..)| slips <= (letters + 1) / 3).min().map(|(.., name)| name)
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Stat> {
        if is_folded(name) { self.by_key.get(name) } else { self.by_key.get(&Self::key(name)) }
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = &Stat> {
        self.by_key.values()
    }

    /// The longest name at the start of `text`, and its bytes there.
    pub(crate) fn at_start(&self, text: &str) -> Option<(usize, &Stat)> {
        let (mut key, mut found) = (String::new(), None);
        for (at, letter) in text.char_indices().take(2 * Self::LONGEST_NAME) {
            push_folded(&mut key, letter);
            let mut later = self.by_key.range::<str, _>((Bound::Included(&*key), Bound::Unbounded));
            let Some((next, stat)) = later.next().filter(|(next, _)| next.starts_with(&key)) else {
                break;
            };
            let end = at + letter.len_utf8();
            if *next == key && !text[end..].starts_with(is_in_word) {
                found = Some((end, stat));
            }
        }
        found
    }
}

/// Whether a name is plainly its own key.
fn is_folded(name: &str) -> bool {
    let mut last = b' ';
    let is_plain = |byte: u8| {
        let follows_space = std::mem::replace(&mut last, byte) == b' ';
        byte.is_ascii_lowercase() || byte.is_ascii_digit() || (byte == b' ' && !follows_space)
    };
    name.bytes().all(is_plain) && last != b' '
}

impl Stat {
    pub fn number(&self) -> Option<Number> {
        match self.value {
            Value::Number(number) => Some(number),
            Value::Roll(..) => None,
        }
    }
}

impl<'c> Context<'c> {
    /// The longest name of a number at the start of `text`: a stat's, or else a variable's. Case is
    /// ignored, and the name must end where a word does.
    pub(crate) fn number_at_start(&self, text: &str) -> Option<Named<'c>> {
        let stat = self.stats.and_then(|stats| stats.at_start(text));
        let stat = stat
            .and_then(|(len, stat)| Some(Named { len, name: &stat.name, value: stat.number()? }));
        let variables = self.variables.into_iter().flatten().filter_map(|(name, &value)| {
            let len = text.chars().take(name.chars().count()).map(char::len_utf8).sum();
            let is_same = |(a, b): (char, char)| a.to_lowercase().eq(b.to_lowercase());
            let is_there = text.chars().zip(name.chars()).all(is_same)
                && text[..len].chars().count() == name.chars().count()
                && !text[len..].starts_with(is_in_word);
            (is_there && name.starts_with(starts_name)).then_some(Named { len, name, value })
        });
        variables.chain(stat).max_by_key(|named| named.len)
    }

    /// The number that `${name}` stands for: a stat's, or else a variable's.
    pub(crate) fn number_named(&self, name: &str) -> Option<Named<'c>> {
        let len = name.len();
        let stat = self.stats.and_then(|stats| stats.get(name));
        stat.and_then(|stat| Some(Named { len, name: &stat.name, value: stat.number()? })).or_else(
            || {
                let (name, &value) = self.variables?.get_key_value(name)?;
                Some(Named { len, name, value })
            },
        )
    }
}

pub(crate) fn starts_name(letter: char) -> bool {
    // Some signs, such as Ⓜ, count as letters but are in no word. A name must never come out empty.
    (letter.is_alphabetic() && is_in_word(letter)) || letter == '_'
}

/// Whether `letter` can continue a word. Many scripts need marks that Unicode does not class as letters.
pub(crate) fn is_in_word(letter: char) -> bool {
    unicode_ident::is_xid_continue(letter)
}

/// Adds `letter` to `key` in lower case. It goes by way of capitals, so that `ß` is `ss` and `ς` is `σ`.
fn push_folded(key: &mut String, letter: char) {
    match letter {
        _ if letter.is_whitespace() => key.extend((!key.ends_with(' ')).then_some(' ')),
        _ if letter.is_ascii() => key.push(letter.to_ascii_lowercase()),
        'İ' => key.push('i'),
        '’' => key.push('\''),
        _ => key.extend(letter.to_uppercase().flat_map(char::to_lowercase)),
    }
}
