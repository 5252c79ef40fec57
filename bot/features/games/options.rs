//! Splits the options of `pig new` and `keys new`.

/// Turns `Easy seed = 5` into `("easy", None)` and `("seed", Some("5"))`.
pub fn split(text: &str) -> Vec<(String, Option<String>)> {
    let text = text.to_lowercase().split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let option = |word: &str| match word.split_once('=') {
        Some((name, value)) => (name.to_owned(), Some(value.to_owned())),
        None => (word.to_owned(), None),
    };
    text.split_whitespace().map(option).collect()
}
