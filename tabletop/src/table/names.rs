//! The names of a community's tables.

use std::collections::BTreeSet;

use super::error::Error;
use crate::text::{MINUS_SIGNS, QUOTES, first_word};

/// The word that asks for a table, as a command and wherever else a roll can stand.
pub const KEYWORD: &str = "table";
pub const MOST_TABLES: usize = 1_000;
pub const LONGEST_NAME: usize = 64;
/// The bytes that a name can take when it is typed, with its quotes.
const LONGEST_TYPED_NAME: usize = 4 * LONGEST_NAME + 12;

/// What follows the keyword in a text such as `table purse`.
pub fn after_keyword(text: &str) -> Option<&str> {
    let (word, rest) = first_word(text.trim_start_matches('!'));
    (word.eq_ignore_ascii_case(KEYWORD) && !rest.is_empty()).then_some(rest)
}

/// A name as it is stored: `"Wild Magic"` is `wild-magic`.
pub fn key(typed: &str) -> String {
    let plain = typed.replace(QUOTES, "").replace(['\'', '’'], "").to_lowercase();
    Vec::from_iter(plain.split_whitespace()).join("-")
}

/// The [`key`] of a new table, which must not be one of the command's `verbs`.
pub fn new_name<'v>(
    typed: &str,
    mut verbs: impl Iterator<Item = &'v str>,
) -> Result<String, Error> {
    let name = key(typed.trim_end_matches(':'));
    let is_valid = name.starts_with(char::is_alphanumeric)
        && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
        && name.chars().count() <= LONGEST_NAME;
    match name {
        _ if !is_valid => Err(Error::BadName),
        _ if name.chars().all(|c| c.is_ascii_digit() || c == '-') => Err(Error::NameIsRange),
        _ if verbs.any(|verb| verb == name) => Err(Error::NameIsVerb(name)),
        _ => Ok(name),
    }
}

/// The [`key`] of each table of a community.
#[derive(Default)]
pub struct Names(BTreeSet<String>);

impl Names {
    pub fn new(keys: impl IntoIterator<Item = String>) -> Self {
        Self(keys.into_iter().collect())
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    /// Adds the name of a table that is being saved, unless the community has no room for another.
    pub fn add(&mut self, name: &str) -> Result<(), Error> {
        if self.0.len() >= MOST_TABLES && !self.0.contains(name) {
            return Err(Error::TooManyTables);
        }
        self.0.insert(name.to_owned());
        Ok(())
    }

    /// The longest name that starts `text`, as a name may have several words, and what follows it.
    pub fn split<'t>(&self, text: &'t str) -> Option<(String, &'t str)> {
        let can_end_name = |rest: &&str| match rest.strip_prefix(MINUS_SIGNS) {
            // `road-1` has a modifier, and `road-side` is another name.
            Some(after) => after.starts_with(char::is_numeric),
            None => rest.chars().next().is_none_or(|c| c.is_whitespace() || "+=".contains(c)),
        };
        let rests = (1..=text.len().min(LONGEST_TYPED_NAME)).rev().filter_map(|at| text.get(at..));
        let with_name = |rest: &'t str| (key(&text[..text.len() - rest.len()]), rest);
        rests.filter(can_end_name).map(with_name).find(|(name, _)| self.0.contains(name))
    }
}
