//! Game systems: rolls that are declared as data, with arguments, named steps and outcomes.
//!
//! A [`pack`] compiles into [`Rule`]s. The [`reader`] turns what was typed into an [`Invocation`],
//! which is a leaf of the syntax tree. The [`interpreter`] works out its formulas, with real dice
//! for the evaluator and with distributions for `odds/exact`.

mod argument;
mod calculation;
mod find;
mod formula;
mod grammar;
mod interpreter;
mod measure;
mod mistake;
mod names;
mod outcome;
mod pack;
mod reader;
mod rule;
mod template;
mod words;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use calculation::Calculation;
pub(crate) use find::find;
pub(crate) use formula::{Formula, Slot};
pub(crate) use interpreter::{DiceSource, Interpreter, NoDice, picked};
pub(crate) use measure::{Measure, Partial};
pub use mistake::{ArgumentKeys, FormulaPart, PackError, PackMistake};
pub use outcome::{Outcome, SystemRoll};
pub use pack::RollRules;
pub use reader::ArgumentError;
pub(crate) use reader::{Found, Scope};
pub(crate) use rule::{Invocation, Step};
use rule::{Rule, bare_keyword};
pub(crate) use template::RolledPool;

/// One game's rolls.
#[derive(Debug, Clone)]
pub struct System {
    name: String,
    rules: Vec<Arc<Rule>>,
    doubling_words: Vec<String>,
}

/// The game systems that commands can use. See [`Context::systems`](crate::Context::systems).
#[derive(Debug, Clone, Default)]
pub struct Systems {
    all: BTreeMap<String, System>,
    /// The keywords by their first byte, the longest first.
    keywords: BTreeMap<u8, Vec<Keyword>>,
    /// The words of all games' arguments, except words of a letter or two, which mean too much
    /// else. Each has whether it is a code or several games share it, so that it looks like a rule anywhere.
    rule_words: BTreeMap<String, bool>,
}

#[derive(Debug, Clone)]
pub(crate) struct Keyword {
    word: String,
    /// The keyword is an ordinary word, and so counts only while its system is on.
    is_short: bool,
    needs_sign: bool,
    /// The keyword stands between two numbers, as the `k` of `7k3` does.
    needs_count: bool,
    rule: Arc<Rule>,
}

impl System {
    /// Compiles a pack's rolls, by their names.
    pub fn new(name: &str, rolls: &BTreeMap<String, RollRules>) -> Result<Self, PackError> {
        let compile = |(roll, rules): (&String, &RollRules)| {
            rules.compile(name, roll).map(Arc::new).map_err(|error| error.under(["rolls", roll]))
        };
        let rules = rolls.iter().map(compile).collect::<Result<_, _>>()?;
        Ok(Self { name: name.to_owned(), rules, doubling_words: Vec::new() })
    }

    /// Sets the words that double a plain roll's damage dice while this system is on, as in `1d8+3
    /// crit`.
    #[must_use]
    pub fn doubling_dice(self, words: &[String]) -> Self {
        Self { doubling_words: words.to_vec(), ..self }
    }

    /// Gives a text of this system's pack in the current language.
    pub fn translated<'t>(&self, english: &'t str) -> &'t str {
        dicebot_locales::pack_text(&self.name, english)
    }

    /// Each roll's name, and how it is typed: `pf [+N] [dc N] [fortune|misfortune]`.
    pub fn forms(&self) -> impl Iterator<Item = (&str, String)> {
        self.rules.iter().map(|rule| (rule.name.as_str(), rule.form()))
    }

    /// The words that start one of this system's rolls even while the system is off.
    pub fn keywords(&self) -> impl Iterator<Item = &str> {
        self.rules.iter().flat_map(|rule| &rule.keywords).map(String::as_str)
    }

    /// Whether a `word` starts one of this system's rolls while the system is on.
    pub fn is_started_by(&self, word: &str) -> bool {
        let mut all = self.rules.iter().flat_map(|rule| rule.keywords.iter().chain(&rule.short));
        all.any(|known| known.eq_ignore_ascii_case(word))
    }

    /// Whether the system has words that count only while it is on.
    pub fn has_short_words(&self) -> bool {
        !self.doubling_words.is_empty() || self.rules.iter().any(|rule| !rule.short.is_empty())
    }

    /// Each roll's name, with each of its outcomes.
    pub fn outcomes(&self) -> impl Iterator<Item = (&str, &Outcome)> {
        let all = self
            .rules
            .iter()
            .flat_map(|rule| rule.endings.iter().map(move |ending| (rule, ending)));
        all.map(|(rule, ending)| (rule.name.as_str(), &ending.outcome))
    }
}

impl FromIterator<System> for Systems {
    /// Collects systems. Of two with the same name, the later stays.
    fn from_iter<I: IntoIterator<Item = System>>(systems: I) -> Self {
        let all: BTreeMap<_, _> =
            systems.into_iter().map(|system| (system.name.clone(), system)).collect();
        let mut keywords = BTreeMap::<u8, Vec<Keyword>>::new();
        for rule in all.values().flat_map(|system| &system.rules) {
            let own = rule.keywords.iter().map(|word| (word, false));
            for (written, is_short) in own.chain(rule.short.iter().map(|word| (word, true))) {
                let (word, rule) = (bare_keyword(written).to_owned(), Arc::clone(rule));
                let (needs_sign, needs_count) = (written.ends_with('+'), written.starts_with('N'));
                let same_start = keywords.entry(word.as_bytes()[0]).or_default();
                same_start.push(Keyword { word, is_short, needs_sign, needs_count, rule });
            }
        }
        for same_start in keywords.values_mut() {
            same_start.sort_by_key(|keyword| std::cmp::Reverse(keyword.word.len()));
        }
        let mut rule_words = BTreeMap::new();
        for System { rules, .. } in all.values() {
            let words = BTreeSet::from_iter(rules.iter().flat_map(|rule| rule.words()));
            for word in words.into_iter().filter(|word| word.len() > 2) {
                let is_code = rules.iter().flat_map(|rule| &rule.codes).any(|code| code == word);
                rule_words.insert(word.to_owned(), is_code || rule_words.contains_key(word));
            }
        }
        Self { all, keywords, rule_words }
    }
}

impl Systems {
    /// The system with that name.
    pub fn get(&self, name: &str) -> Option<&System> {
        self.all.get(name)
    }

    /// The keywords that `text` could start with, the longest first.
    fn keywords_like(&self, text: &str) -> &[Keyword] {
        let first = text.bytes().next().unwrap_or_default().to_ascii_lowercase();
        self.keywords.get(&first).map_or(&[], Vec::as_slice)
    }

    /// Whether a word in lower case looks like a rule in a game that lacks it. One game's ordinary word,
    /// such as `rage`, does so only before a number.
    fn is_rule_word(&self, word: &str, has_number: bool) -> bool {
        self.rule_words.get(word).is_some_and(|&is_general| is_general || has_number)
    }

    /// Whether a game that is `on` has a word for what would else be plain dice, as `+d20` is.
    #[inline]
    pub(crate) fn claims(&self, on: &[String], text: &str) -> bool {
        let is_claimed = |part: &str| {
            let mut short = self.keywords_like(part).iter().filter(|keyword| keyword.is_short);
            short.any(|keyword| keyword.end_in(part).is_some() && on.contains(&keyword.rule.system))
        };
        !on.is_empty() && text.split([';', '(']).map(str::trim_start).any(is_claimed)
    }
}

impl<'c> crate::command::Context<'c> {
    /// The words that double a roll's damage dice in the games that are on.
    pub(crate) fn doubling_words(&self) -> impl Iterator<Item = &'c str> {
        let on = self
            .systems
            .into_iter()
            .flat_map(|(all, on)| on.iter().filter_map(|name| all.get(name)));
        on.flat_map(|system| &system.doubling_words).map(String::as_str)
    }
}
