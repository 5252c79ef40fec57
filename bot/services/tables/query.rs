//! What is asked of a table, in a command or in a row: `road +2`, `gems 1d4 times different`.

use dicebot_chat::words::{MINUS_SIGNS, QUOTES};

use super::catalog::key;
use super::die::is_die;

/// In bytes, with its quotes.
const LONGEST_TYPED_NAME: usize = 140;
const DIFFERENT: [&str; 2] = ["different", "unique"];

#[derive(Clone, Default)]
pub struct Query {
    /// As it is stored.
    pub name: String,
    /// In the place of the table's own.
    pub die: Option<String>,
    /// With its sign: a number, dice or a stat.
    pub modifier: Option<String>,
    /// In the place of any roll, for dice that were rolled at the table.
    pub total: Option<i64>,
    /// A number or a roll.
    pub times: Option<String>,
    /// No row comes twice.
    pub is_different: bool,
    pub comment: String,
}

pub enum Misread {
    /// With the name that was typed.
    NoSuchTable(String),
    /// With the table's name, and the word.
    Unexpected(String, String),
}

impl Query {
    /// `names` are those of the community's tables, in order.
    pub fn read(text: &str, names: &[String]) -> Result<Self, Misread> {
        let (text, comment) = text.split_once('#').unwrap_or((text, ""));
        let (name, rest) = split_name(text.trim(), names).ok_or_else(|| {
            let is_name =
                |word: &&str| word.trim_start_matches(QUOTES).starts_with(char::is_alphabetic);
            let mut words = text.split([';', ',']).next().unwrap_or_default().split_whitespace();
            let first = words.next().into_iter();
            let words = first.chain(words.take_while(|word| is_name(word) && !is_die(word)));
            Misread::NoSuchTable(key(&words.take(8).collect::<Vec<_>>().join(" ")))
        })?;
        let mut query = Self { name, comment: comment.trim().to_owned(), ..Self::default() };
        let rest =
            rest.replace(MINUS_SIGNS, "-").replace("+ ", "+").replace("- ", "-").replace("= ", "=");
        let mut words = rest.split_whitespace().peekable();
        while let Some(word) = words.next() {
            let is_times = |next: &&str| ["times", "time"].contains(&&*next.to_lowercase());
            let is_different = |next: &&str| DIFFERENT.contains(&&*next.to_lowercase());
            let is_counted = words.next_if(is_times).is_some()
                || (word.parse::<u32>().is_ok() && words.peek().is_some_and(is_different));
            if !query.take(word, is_counted) {
                return Err(Misread::Unexpected(query.name, word.to_owned()));
            }
        }
        Ok(query)
    }

    /// `false` if the word means nothing here, or says something a second time.
    fn take(&mut self, word: &str, is_counted: bool) -> bool {
        let lower = word.to_lowercase();
        let multiplier = lower.strip_prefix(['x', '×']).or(lower.strip_suffix(['x', '×']));
        let count = match lower.as_str() {
            "twice" => Some("2"),
            _ if is_counted => Some(word),
            _ => multiplier.filter(|count| count.parse::<u32>().is_ok()),
        };
        if let Some(count) = count {
            return self.times.replace(count.to_owned()).is_none();
        }
        if let Some(total) = word.strip_prefix('=').and_then(|it| it.parse::<i32>().ok()) {
            return self.total.replace(total.into()).is_none();
        }
        if word.starts_with(['+', '-']) {
            self.modifier.get_or_insert_default().push_str(word);
            return true;
        }
        if is_die(word) {
            return self.die.replace(word.replace('D', "d")).is_none();
        }
        let is_different = DIFFERENT.contains(&lower.as_str());
        self.is_different |= is_different;
        is_different
    }
}

/// The longest of `names` that starts `text`, as a name may have several words.
fn split_name<'t>(text: &'t str, names: &[String]) -> Option<(String, &'t str)> {
    let starts_more = |at: &usize| {
        let rest = &text[*at..];
        // `road-1` has a modifier, and `road-side` is another name.
        let is_minus =
            rest.strip_prefix(MINUS_SIGNS).is_some_and(|it| it.starts_with(char::is_numeric));
        rest.is_empty()
            || is_minus
            || rest.starts_with(|c: char| c.is_whitespace() || "+=".contains(c))
    };
    let ends =
        (1..=text.len().min(LONGEST_TYPED_NAME)).rev().filter(|&at| text.is_char_boundary(at));
    let mut candidates = ends.filter(starts_more).map(|at| (key(&text[..at]), &text[at..]));
    candidates.find(|(name, _)| names.binary_search(name).is_ok())
}
