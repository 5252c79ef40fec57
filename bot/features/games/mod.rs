//! Pig and Keys in chat. Their rules are in the games crate.

mod boards;
mod buttons;
pub mod keys;
mod loaded;
pub mod pig;

use dicebot_framework::Text;

/// The games crate's errors are clauses.
fn sentence<E: ToString>(error: E) -> String {
    let mut text = error.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text + "."
}

/// The words of `easy seed = 5`, in lower case, as `("easy", None)` and `("seed", Some("5"))`.
fn options(text: Option<Text>) -> Vec<(String, Option<String>)> {
    let text = text.map(|Text(text)| text).unwrap_or_default();
    let text = text.to_lowercase().split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let option = |word: &str| match word.split_once('=') {
        Some((name, value)) => (name.to_owned(), Some(value.to_owned())),
        None => (word.to_owned(), None),
    };
    text.split_whitespace().map(option).collect()
}
