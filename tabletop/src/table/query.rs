//! What is asked of a table, in a command or in a row: `road +2`, `gems 1d4 times different`.

use super::die::is_die;
use super::names::{Names, key};
use crate::text::{MINUS_SIGNS, QUOTES};

pub const DIFFERENT: [&str; 2] = ["different", "unique"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query {
    /// The table's name as it is stored.
    pub name: String,
    /// A die to roll instead of the table's own.
    pub die: Option<String>,
    /// A number, dice or a stat, with its sign.
    pub modifier: Option<String>,
    /// A total to look up instead of rolling, for players who roll real dice.
    pub total: Option<i64>,
    /// How often to roll the table: a number or a roll.
    pub times: Option<String>,
    /// Whether no row may come twice.
    pub is_different: bool,
    pub comment: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum QueryError {
    /// No table has this name.
    NoSuchTable(String),
    /// The word means nothing after the table's name, or says something a second time.
    Unexpected { table: String, word: String },
}

/// The name that a query starts with, and that no table has.
pub struct UnknownName(pub String);

/// A query that has been read as far as its words mean something.
pub struct Partial<'t> {
    pub query: Query,
    /// The name and the words that were understood, as they were typed.
    pub understood: Vec<&'t str>,
    /// The other words before any `#`.
    pub rest: Vec<&'t str>,
}

impl Query {
    /// Reads a query in which every word before a `#` must mean something, as in a row's brackets.
    pub fn read(text: &str, names: &Names) -> Result<Self, QueryError> {
        let Partial { query, rest, .. } = Self::read_start(text, names)
            .map_err(|UnknownName(name)| QueryError::NoSuchTable(name))?;
        match rest.first() {
            Some(&word) => Err(QueryError::Unexpected { table: query.name, word: word.to_owned() }),
            None => Ok(query),
        }
    }

    /// Reads up to the first word that means nothing.
    pub fn read_start<'t>(text: &'t str, names: &Names) -> Result<Partial<'t>, UnknownName> {
        let (text, comment) = text.split_once('#').unwrap_or((text, ""));
        let text = text.trim();
        let (name, after_name) = names.split(text).ok_or_else(|| UnknownName(likely_name(text)))?;
        let mut query = Self { name, comment: comment.trim().to_owned(), ..Self::default() };
        let (words, mut taken) = (Vec::from_iter(after_name.split_whitespace()), 0);
        while let Some(length) = query.take(&words[taken..]) {
            taken += length;
        }
        let understood =
            [&[text[..text.len() - after_name.len()].trim_end()], &words[..taken]].concat();
        Ok(Partial { query, understood, rest: words[taken..].to_vec() })
    }

    /// Applies the option that starts `words`, and returns how many words it has. `None` if they start
    /// with no option, or with one that the query has already.
    pub fn take(&mut self, words: &[&str]) -> Option<usize> {
        // A sign belongs to the word after it: `+ 2`.
        let is_open = |word: &&&str| word.ends_with(MINUS_SIGNS) || word.ends_with(['+', '=']);
        let length = words.len().min(words.iter().take_while(is_open).count() + 1);
        let word = words[..length].concat().replace(MINUS_SIGNS, "-");
        let (lower, next) =
            (word.to_lowercase(), words.get(length).map(|next| next.to_lowercase()));
        let is_number = |text: &&str| text.parse::<u32>().is_ok();
        let multiplier = lower.strip_prefix(['x', '×']).or(lower.strip_suffix(['x', '×']));
        let count = match next.as_deref() {
            Some("times") => Some((&*word, length + 1)),
            Some("time") if is_number(&&*word) => Some((&*word, length + 1)),
            Some(next) if is_number(&&*word) && DIFFERENT.contains(&next) => Some((&*word, length)),
            _ if lower == "twice" => Some(("2", length)),
            _ => multiplier.filter(is_number).map(|count| (count, length)),
        };
        if let Some((count, length)) = count {
            return set_once(&mut self.times, count.to_owned()).then_some(length);
        }
        let is_taken = match word.strip_prefix('=').and_then(|total| total.parse::<i32>().ok()) {
            Some(total) => set_once(&mut self.total, total.into()),
            None if word.starts_with(['+', '-']) => {
                self.modifier.get_or_insert_default().push_str(&word);
                true
            }
            None if is_die(&word) => set_once(&mut self.die, word.replace('D', "d")),
            None if DIFFERENT.contains(&&*lower) => {
                self.is_different = true;
                true
            }
            None => false,
        };
        is_taken.then_some(length)
    }
}

/// Fills an empty `option`, and returns whether it was empty.
fn set_once<T>(option: &mut Option<T>, value: T) -> bool {
    let was_empty = option.is_none();
    option.get_or_insert(value);
    was_empty
}

/// The words at the start of `text` that were probably meant as a table's name.
fn likely_name(text: &str) -> String {
    let is_name = |word: &&str| {
        word.trim_start_matches(QUOTES).starts_with(char::is_alphabetic) && !is_die(word)
    };
    let mut words = text.split([';', ',']).next().unwrap_or_default().split_whitespace();
    let first = words.next().into_iter();
    key(&Vec::from_iter(first.chain(words.take_while(is_name)).take(8)).join(" "))
}

/// A modifier as a roll of its own.
pub(super) fn as_sum(typed: &str) -> String {
    format!("{}{typed}", if typed.starts_with(['+', '-']) { "0" } else { "" })
}
