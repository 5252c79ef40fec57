//! Words, quotes and code fences in what people type.

pub use dicebot_tabletop::text::{MINUS_SIGNS, QUOTES, first_word, unfenced};

/// Drops a closing full stop, which phones add after two spaces.
pub fn without_full_stop(text: &str) -> &str {
    text.strip_suffix('.').filter(|rest| !rest.ends_with('.')).map_or(text, str::trim_end)
}

/// Splits off the first word, or the first words in quotes together with their quotes.
pub fn quoted_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    match after_quoted(text) {
        Some(rest) if rest.is_empty() || rest.starts_with(char::is_whitespace) => {
            (&text[..text.len() - rest.len()], rest.trim_start())
        }
        _ => first_word(text),
    }
}

/// What follows the closing quote, if `text` starts with one that opens.
pub fn after_quoted(text: &str) -> Option<&str> {
    let inside = text.strip_prefix(QUOTES)?;
    let (at, quote) =
        inside.match_indices(QUOTES).find(|&(at, _)| !inside[..at].ends_with('\\'))?;
    Some(&inside[at + quote.len()..])
}

/// What one pair of quotes holds, if that pair wraps all of `text`.
pub fn unquoted(text: &str) -> Option<String> {
    after_quoted(text).filter(|rest| rest.is_empty())?;
    let inside = text.strip_prefix(QUOTES)?.strip_suffix(QUOTES)?;
    Some(
        QUOTES
            .iter()
            .fold(inside.to_owned(), |inside, quote| inside.replace(&format!("\\{quote}"), "\"")),
    )
}

/// Quotes a macro's pattern if it would be taken for several words, or for a place in the list.
pub fn as_word(pattern: &str) -> String {
    match pattern.contains(char::is_whitespace) || pattern.parse::<usize>().is_ok() {
        true => format!("\"{}\"", pattern.replace('"', "\\\"")),
        false => pattern.to_owned(),
    }
}

/// Quotes a stat's name or value if it would not be read as one in `!char set`.
pub fn quoted_if_needed(text: &str) -> String {
    match text.contains([' ', '#', ';', '=']) {
        true => format!("\"{}\"", text.replace('"', "\\\"")),
        false => text.to_owned(),
    }
}
