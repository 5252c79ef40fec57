//! The languages, and which of them is being spoken.
//!
//! The current language belongs to the thread, as in gettext, so that an error's `Display` and every
//! view can be translated without a parameter for it.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::pin;
use std::str::FromStr;

use crate::catalog::{CATALOGS, CODES, Catalog};
use crate::text;

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// A language that has a folder of messages.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    /// English is the default, and the language of whatever is hashed, logged for the host or read by programs.
    pub const ENGLISH: Self = Self(0);

    /// The code of each language, English first.
    pub const CODES: &[&str] = CODES;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..CODES.len()).map(Self)
    }

    /// Finds the language of a code such as `de`, `pt-BR` or `es_MX`. The region is passed over
    /// unless a folder has it.
    pub fn of_code(code: &str) -> Option<Self> {
        let base = |code: &str| code.split(['-', '_']).next().unwrap_or(code).to_ascii_lowercase();
        let exact = Self::all().find(|language| language.code().eq_ignore_ascii_case(code));
        exact.or_else(|| Self::all().find(|language| base(language.code()) == base(code)))
    }

    /// Finds the language that someone means by its code, its own name or its English name.
    pub fn named(word: &str) -> Option<Self> {
        let word = word.to_lowercase();
        let is_named = |language: &Self| {
            let names = language.scope(|| text!("language-typed-names"));
            language.name().to_lowercase() == word || names.split(", ").any(|name| name == word)
        };
        Self::of_code(&word).or_else(|| Self::all().find(is_named))
    }

    /// The name of the language's folder, which is also what is stored.
    pub fn code(self) -> &'static str {
        CODES[self.0]
    }

    /// What the language calls itself.
    pub fn name(self) -> String {
        self.scope(|| text!("language-name"))
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Makes this the current language until the enclosing [`speaking`] or [`scope`](Self::scope) ends.
    pub fn speak(self) {
        CURRENT.set(self);
    }

    /// Runs `work` with this as the current language.
    pub fn scope<T>(self, work: impl FnOnce() -> T) -> T {
        /// Brings the earlier language back, also after a panic.
        struct Restore(Language);
        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0);
            }
        }
        let _restore = Restore(CURRENT.replace(self));
        work()
    }

    pub(crate) fn catalog(self) -> &'static Catalog {
        &CATALOGS[self.0]
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        Self::named(word).ok_or_else(|| format!("the languages are {}", CODES.join(", ")))
    }
}

/// Gives `work` a current language of its own, which follows it from thread to thread and starts as `language`.
pub async fn speaking<T>(mut language: Language, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    poll_fn(|context| {
        language.scope(|| {
            let polled = work.as_mut().poll(context);
            language = Language::current();
            polled
        })
    })
    .await
}
