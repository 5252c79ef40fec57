//! The names of stats, conditions and rests as players of other languages type them, from each `terms.toml`.

use std::sync::LazyLock;

use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::Language;

/// One way to type a name.
struct Term {
    words: Vec<String>,
    english: &'static str,
    /// A term that may mean something else in another language is sure only while its own is spoken.
    only_in: Option<Language>,
}

/// The terms of all languages by their first word, the longest first.
static TERMS: LazyLock<HashMap<String, Vec<Term>>> = LazyLock::new(|| {
    let mut all = HashMap::<_, Vec<Term>>::default();
    for language in Language::all() {
        for (english, spellings) in language.catalog().terms() {
            for spelling in spellings {
                let words = Vec::from_iter(words(spelling).map(|(word, _)| word));
                let same_start = all.entry(words.first().cloned().unwrap_or_default()).or_default();
                same_start.push(Term {
                    words,
                    english,
                    only_in: spelling.ends_with('*').then_some(language),
                });
            }
        }
    }
    all.values_mut().for_each(|terms| terms.sort_by_key(|term| usize::MAX - term.words.len()));
    all
});

/// The words that a text starts with, without case and accents, each with the offset of its end.
fn words(text: &str) -> impl Iterator<Item = (String, usize)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let rest = &text[end..];
        let is_between = |sign: char| end > 0 && (sign.is_whitespace() || "-'’".contains(sign));
        let rest = rest.strip_prefix(is_between).map_or(rest, str::trim_start);
        let after =
            rest.trim_start_matches(|sign: char| sign.is_alphanumeric() || is_combining_mark(sign));
        let word = Some(&rest[..rest.len() - after.len()]).filter(|word| !word.is_empty())?;
        end = text.len() - after.len();
        Some((
            word.nfd()
                .filter(|&sign| !is_combining_mark(sign))
                .flat_map(char::to_lowercase)
                .collect(),
            end,
        ))
    })
}

/// Gives the English for each term that `text` starts with, and the bytes that the term takes. The longest comes first.
///
/// ```
/// let mut found = dicebot_locales::terms_at("Juego de manos con ventaja");
/// assert_eq!(found.next(), Some(("sleight of hand", 14)));
/// ```
pub fn terms_at(text: &str) -> impl Iterator<Item = (&'static str, usize)> {
    let is_sure = |term: &Term| term.only_in.is_none_or(|language| language == Language::current());
    matching(text).filter(move |(term, _)| is_sure(term)).map(|(term, end)| (term.english, end))
}

/// Gives what [`terms_at`] does in any language, for a place where nothing but a stat can stand. A stored
/// formula then means the same to everyone.
pub fn possible_terms_at(text: &str) -> impl Iterator<Item = (&'static str, usize)> {
    matching(text).map(|(term, end)| (term.english, end))
}

fn matching(text: &str) -> impl Iterator<Item = (&'static Term, usize)> {
    let same_start = words(text).next().and_then(|(first, _)| TERMS.get(&first));
    same_start.into_iter().flatten().filter_map(move |term| {
        let mut typed = words(text);
        let end = term.words.iter().try_fold(0, |_, wanted| {
            typed.next().filter(|(word, _)| word == wanted).map(|(_, end)| end)
        })?;
        Some((term, end))
    })
}

/// What the current language calls a game's stat, which is its `english` name if the language has none.
pub fn term(english: &str) -> &str {
    let spellings = Language::current().catalog().terms().get(english);
    spellings.and_then(|all| all.first()).map_or(english, |first| first.trim_end_matches('*'))
}
