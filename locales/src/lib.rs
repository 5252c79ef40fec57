//! All that dicebot says, as [Fluent](https://projectfluent.org) messages in a folder for each language.
//!
//! A message's key starts with the name of its file: `cards-deck-empty` is in `en/cards.ftl`.
//! [`text!`] writes a message in the [current language](Language::current), which is English until
//! a caller chooses another.
//!
//! ```
//! assert_eq!(dicebot_locales::text!("language-name"), "English");
//! ```

mod catalog;
mod language;
mod message;
mod packs;
mod terms;

use std::fmt;

pub use language::{Language, speaking};
pub use message::{Argument, Piece, write_message};
pub use packs::{pack_text, word_for_count};
pub use terms::{possible_terms_at, term, terms_at};

/// Writes a message in the current language: `text!("cards-left", count = deck.left())`. A value
/// that is in a variable of its name is just listed: `text!("cards-left", count)`.
#[macro_export]
macro_rules! text {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let text = $crate::format_message(
            $key,
            &[$((stringify!($name), &$crate::text!(@value $name $($value)?))),*],
        );
        text
    }};
}

/// Makes a [`LazyText`]. Keys are always written inside a macro, so that a test can find them all.
#[macro_export]
macro_rules! lazy_text {
    ($key:literal) => {
        $crate::LazyText::new($key)
    };
}

/// A message without arguments, for constants. It gets its language when it is printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct LazyText(&'static str);

impl LazyText {
    /// Names a message. Call it through [`lazy_text!`].
    pub const fn new(key: &'static str) -> Self {
        Self(key)
    }
}

impl fmt::Display for LazyText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format_message(self.0, &[]))
    }
}

impl From<LazyText> for String {
    fn from(lazy: LazyText) -> Self {
        format_message(lazy.0, &[])
    }
}

/// Writes a message as plain text. Call it through [`text!`].
pub fn format_message(key: &str, arguments: &[(&str, &dyn fmt::Display)]) -> String {
    let mut text = String::new();
    write_message(key, arguments, &mut |piece| match piece {
        Piece::Words(words) => text.push_str(words),
        Piece::Argument(value) => text.push_str(&value.to_string()),
    });
    text
}

/// Gives the first `chars` characters of a value, so that a message never quotes a long text whole.
pub fn start_of(value: impl fmt::Display, chars: usize) -> String {
    value.to_string().chars().take(chars).collect()
}
