//! The embedded files. Each is parsed when it is first needed, so a language that nobody uses takes no memory.

use std::sync::{LazyLock, OnceLock};

use fluent_syntax::ast::{Entry, Pattern};
use foldhash::HashMap;
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

/// Each language's code, with the name and the text of each of its files.
const FILES: &[(&str, &[(&str, &str)])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

pub static CATALOGS: LazyLock<Vec<Catalog>> =
    LazyLock::new(|| FILES.iter().map(|(code, files)| Catalog::new(code, files)).collect());

/// The messages of one language.
pub struct Catalog {
    pub code: &'static str,
    pub plurals: Option<PluralRules>,
    files: HashMap<&'static str, File>,
}

struct File {
    text: &'static str,
    messages: OnceLock<HashMap<&'static str, Pattern<&'static str>>>,
}

impl Catalog {
    fn new(code: &'static str, files: &[(&'static str, &'static str)]) -> Self {
        let file = |&(name, text)| (name, File { text, messages: OnceLock::new() });
        // Plural rules go by the language alone, so `pt-BR` has those of `pt`.
        let plurals = code.parse::<LanguageIdentifier>().ok().and_then(|mut language| {
            language.region = None;
            PluralRules::create(language, PluralRuleType::CARDINAL).ok()
        });
        Self { code, plurals, files: files.iter().map(file).collect() }
    }

    pub fn message(&self, key: &str) -> Option<&Pattern<&'static str>> {
        let file = self.files.get(key.split('-').next()?)?;
        file.messages.get_or_init(|| parse(file.text)).get(key)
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
