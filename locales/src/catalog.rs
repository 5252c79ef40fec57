//! The embedded files. Each is parsed when it is first needed, so the messages of a language that nobody uses take no memory.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use fluent_syntax::ast::{Entry, Pattern};
use foldhash::HashMap;
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use serde::de::DeserializeOwned;
use unic_langid::LanguageIdentifier;

// The build script writes `CODES`, and `FILES` with the name and the text of each file of each language.
include!(concat!(env!("OUT_DIR"), "/files.rs"));

pub static CATALOGS: LazyLock<Vec<Catalog>> = LazyLock::new(|| {
    CODES.iter().zip(FILES).map(|(code, files)| Catalog::new(code, files)).collect()
});

/// The messages of one language.
pub struct Catalog {
    plurals: Option<PluralRules>,
    files: HashMap<&'static str, File>,
    /// The translations in `packs.toml`, by the pack's name and then by the English text.
    packs: OnceLock<HashMap<String, HashMap<String, String>>>,
    terms: OnceLock<BTreeMap<String, Vec<String>>>,
}

struct File {
    text: &'static str,
    messages: OnceLock<HashMap<&'static str, Pattern<&'static str>>>,
}

impl Catalog {
    fn new(code: &str, files: &[(&'static str, &'static str)]) -> Self {
        let file = |&(name, text)| (name, File { text, messages: OnceLock::new() });
        // Plural rules go by the language alone, so `pt-BR` has those of `pt`.
        let plurals = code.parse::<LanguageIdentifier>().ok().and_then(|mut language| {
            language.region = None;
            PluralRules::create(language, PluralRuleType::CARDINAL).ok()
        });
        Self {
            plurals,
            files: files.iter().map(file).collect(),
            packs: OnceLock::new(),
            terms: OnceLock::new(),
        }
    }

    pub fn message(&self, key: &str) -> Option<&Pattern<&'static str>> {
        let file = self.files.get(key.split('-').next()?)?;
        file.messages.get_or_init(|| parse(file.text)).get(key)
    }

    /// Reads one of the TOML files, which English does without. A test makes sure that none is broken.
    fn table<T: DeserializeOwned + Default>(&self, name: &str) -> T {
        self.files.get(name).and_then(|file| toml::from_str(file.text).ok()).unwrap_or_default()
    }

    /// The spellings in `terms.toml`, by the English name.
    pub fn terms(&self) -> &BTreeMap<String, Vec<String>> {
        self.terms.get_or_init(|| self.table("terms"))
    }

    pub fn pack_text(&self, pack: &str, english: &str) -> Option<&str> {
        let packs = self.packs.get_or_init(|| self.table("packs"));
        [pack, "all"].iter().find_map(|table| packs.get(*table)?.get(english)).map(String::as_str)
    }

    /// Names the plural form that goes with a number, which may have a sign and groups of digits.
    pub fn plural_form(&self, number: &str) -> Option<&'static str> {
        let digits = number.replace([',', '\u{a0}', '+', '-'], "");
        Some(match self.plurals.as_ref()?.select(digits.as_str()).ok()? {
            PluralCategory::ZERO => "zero",
            PluralCategory::ONE => "one",
            PluralCategory::TWO => "two",
            PluralCategory::FEW => "few",
            PluralCategory::MANY => "many",
            PluralCategory::OTHER => "other",
        })
    }
}

/// Reads the messages of a file. A broken one is left out, and a test makes sure that there is none.
fn parse(text: &'static str) -> HashMap<&'static str, Pattern<&'static str>> {
    let resource = fluent_syntax::parser::parse_runtime(text).unwrap_or_else(|(rest, _)| rest);
    let messages = resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, message.value?)),
        _ => None,
    });
    messages.collect()
}
