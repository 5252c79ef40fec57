//! The texts of game packs, which a language's `packs.toml` translates by their English.

use crate::Language;

/// Gives a text of a game's pack in the current language, or as it is if that has no translation.
pub fn pack_text<'t>(pack: &str, english: &'t str) -> &'t str {
    Language::current().catalog().pack_text(pack, english).unwrap_or(english)
}

/// Picks the word for a count from `one|other`, or from `one|few|other` in a language such as Russian.
pub fn word_for_count<'w>(count: &str, words: &'w [impl AsRef<str>]) -> &'w str {
    match (Language::current().catalog().plural_form(count), words) {
        (Some("one"), [word, ..]) | (Some("few"), [_, word, _]) | (_, [.., word]) => word.as_ref(),
        (_, []) => "",
    }
}
