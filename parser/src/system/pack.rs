//! A roll as a pack has it, and its compiling.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;

use super::argument::{Argument, Kind};
use super::formula::Formula;
use super::grammar::{Names, Parsed, ensure};
use super::names::{NameTable, check_name};
use super::outcome::Outcome;
use super::rule::{Ending, PushRule, Rule, bare_keyword};
use super::template::Template;

/// Of steps, and of outcomes, in one roll.
const MOST: usize = 200;

/// One of a pack's `rolls`, as it is deserialized. [`System::new`](super::System::new) checks it.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RollRules {
    #[serde(default)]
    keywords: Vec<String>,
    #[serde(default)]
    short: Vec<String>,
    #[serde(default)]
    number_first: bool,
    #[serde(default)]
    arguments: BTreeMap<String, Argument>,
    #[serde(default)]
    codes: Vec<String>,
    #[serde(default)]
    presets: BTreeMap<String, BTreeMap<String, i64>>,
    #[serde(default)]
    unsupported: BTreeMap<String, String>,
    #[serde(default)]
    refuse: Vec<Refusal>,
    steps: Vec<String>,
    number: Option<String>,
    #[serde(default)]
    faces: BTreeMap<String, Vec<String>>,
    outcomes: Vec<OutcomeRules>,
    #[serde(default)]
    working: String,
    push: Option<PushRules>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct Refusal {
    when: String,
    text: String,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct OutcomeRules {
    id: String,
    name: Option<String>,
    when: Option<String>,
    text: Option<String>,
    working: Option<String>,
    success: Option<bool>,
    #[serde(default)]
    critical: bool,
    #[serde(default)]
    fumble: bool,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
struct PushRules {
    name: Option<String>,
    rerolls: BTreeMap<String, String>,
    most: Option<Amount>,
    times: Option<Amount>,
    when: Option<String>,
    #[serde(default)]
    choose: bool,
    #[serde(default)]
    never: BTreeMap<String, String>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(untagged, expecting = "a number or a formula")]
enum Amount {
    Number(i64),
    Formula(String),
}

/// A mistake in a pack.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackError {
    /// The way to it, with a list's entries by their index: `rolls`, `check`, `steps`, `2`.
    pub key: Vec<String>,
    /// What is wrong.
    pub message: String,
}

type Checked<T> = Result<T, PackError>;

impl PackError {
    pub(super) fn under<const N: usize>(mut self, key: [&str; N]) -> Self {
        self.key.splice(..0, key.map(str::to_owned));
        self
    }
}

impl fmt::Display for PackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "key {}: {}", self.key.join("."), self.message)
    }
}

impl std::error::Error for PackError {}

fn at<T, const N: usize>(key: [&str; N], parsed: Parsed<T>) -> Checked<T> {
    parsed.map_err(|message| PackError { key: Vec::new(), message }.under(key))
}

impl RollRules {
    pub(super) fn compile(&self, system: &str, name: &str) -> Checked<Rule> {
        let has_keyword = !self.keywords.is_empty() || !self.short.is_empty();
        at(["keywords"], ensure(has_keyword, "a roll needs a keyword or a short word"))?;
        at(["keywords"], check_words(self.keywords.iter().map(String::as_str)))?;
        at(["short"], check_words(self.short.iter().map(|it| it.strip_prefix('N').unwrap_or(it))))?;
        at(["unsupported"], check_words(self.unsupported.keys().map(String::as_str)))?;
        let arguments = self.arguments()?;
        for code in &self.codes {
            let mut words = arguments.iter().flat_map(Argument::all_words);
            let is_known = words.any(|(word, _)| word == code);
            at(["codes"], ensure(is_known, format!("no argument has the word {code}")))?;
        }
        let mut names = NameTable::new(&arguments);
        let mut refusals = Vec::new();
        for (index, Refusal { when, text }) in self.refuse.iter().enumerate() {
            let when = at(["refuse", &index.to_string(), "when"], names.without_dice(when))?;
            refusals.push((when, text.clone()));
        }
        at(["steps"], ensure(self.steps.len() <= MOST, format!("a roll has at most {MOST}")))?;
        for (index, step) in self.steps.iter().enumerate() {
            at(["steps", &index.to_string()], names.add_step(step, &self.faces))?;
        }
        for name in self.faces.keys() {
            at(["faces", name], names.pool(name))?;
        }
        for argument in &arguments {
            let spent = argument.spend.as_deref().map(|name| names.value(name)).transpose();
            at(["arguments", &argument.name, "spend"], spent)?;
        }
        let number = at(["number"], names.value(self.number.as_deref().unwrap_or("total")))?;
        let (endings, which_ending) = self.endings(&mut names)?;
        let working = at(["working"], Template::parse(&self.working, &mut names))?;
        let push = self.push.as_ref().map(|push| push.compile(&mut names)).transpose();
        let count = self.outcomes.len();
        Ok(Rule {
            system: system.to_owned(),
            name: name.to_owned(),
            keywords: self.keywords.clone(),
            short: self.short.clone(),
            codes: self.codes.clone(),
            presets: self.presets(&arguments)?,
            is_number_first: self.number_first,
            unsupported: self.unsupported.clone().into_iter().collect(),
            push: push.map_err(|error| error.under(["push"]))?,
            cost: 200 + 2 * self.steps.iter().map(String::len).sum::<usize>() + 20 * count,
            slots: names.slots,
            steps: names.steps,
            arguments,
            refusals,
            number,
            endings,
            which_ending,
            working,
        })
    }

    /// In the order of the roll's form.
    fn arguments(&self) -> Checked<Vec<Argument>> {
        let mut all = Vec::<Argument>::new();
        for (name, argument) in &self.arguments {
            let argument = Argument { name: name.clone(), ..argument.clone() };
            let is_preset = self.presets.values().any(|values| values.contains_key(name));
            at(
                ["arguments", name],
                check_name(name).and_then(|()| check_argument(&argument, is_preset, &all)),
            )?;
            all.push(argument);
        }
        all.sort_by_key(|it| {
            (it.position.unwrap_or(u32::MAX), it.kind, !it.is_required(), it.after.is_empty())
        });
        Ok(all)
    }

    fn presets(&self, arguments: &[Argument]) -> Checked<Vec<(String, usize, i64)>> {
        let mut all = Vec::new();
        for (keyword, values) in &self.presets {
            let mut keywords = self.keywords.iter().chain(&self.short);
            let is_known = keywords.any(|it| bare_keyword(it) == keyword);
            at(["presets", keyword], ensure(is_known, "the roll has no such keyword"))?;
            for (name, &value) in values {
                let index = arguments.iter().position(|argument| argument.name == *name);
                let index = index.ok_or_else(|| "the roll has no such argument".to_owned());
                all.push((keyword.clone(), at(["presets", keyword, name], index)?, value));
            }
        }
        Ok(all)
    }

    fn endings(&self, names: &mut NameTable) -> Checked<(Vec<Ending>, Formula)> {
        let count = self.outcomes.len();
        at(["outcomes"], ensure((1..=MOST).contains(&count), format!("a roll has 1 to {MOST}")))?;
        let (mut endings, mut tests) = (Vec::new(), Vec::new());
        for (index, rules) in self.outcomes.iter().enumerate() {
            let key = |name| ["outcomes".to_owned(), index.to_string(), String::from(name)];
            let under = |name, message| PackError { key: key(name).into(), message };
            let is_in_place = rules.when.is_none() == (index + 1 == count);
            ensure(is_in_place, "each outcome needs a when, but for the last, which has none")
                .map_err(|message| under("when", message))?;
            let when = rules.when.as_deref().map(|when| names.without_dice(when)).transpose();
            tests.extend(when.map_err(|message| under("when", message))?);
            let mut template = |name, text: &Option<String>| {
                let parsed = text.as_deref().map(|text| Template::parse(text, names)).transpose();
                parsed.map_err(|message| under(name, message))
            };
            let (text, working) =
                (template("text", &rules.text)?, template("working", &rules.working)?);
            let OutcomeRules { id, success, critical, fumble, .. } = rules.clone();
            let alike = self.outcomes.iter().filter(|other| other.id == id);
            let name =
                alike.into_iter().find_map(|it| it.name.clone()).unwrap_or_else(|| name_of(&id));
            endings.push(Ending {
                outcome: Outcome { id, name, success, critical, fumble },
                text,
                working,
            });
        }
        let last = Formula::whole(count as i64 - 1);
        let which = tests
            .into_iter()
            .enumerate()
            .rfold(last, |later, (index, when)| when.choose(Formula::whole(index as i64), later));
        Ok((endings, which))
    }
}

impl PushRules {
    fn compile(&self, names: &mut NameTable) -> Checked<PushRule> {
        let mut amount = |key, amount: &Option<Amount>| match amount {
            None => Ok(None),
            Some(Amount::Number(number)) => Ok(Some(Formula::whole(*number))),
            Some(Amount::Formula(text)) => at([key], names.without_dice(text)).map(Some),
        };
        let (most, times) = (amount("most", &self.most)?, amount("times", &self.times)?);
        let when = at(["when"], names.without_dice(self.when.as_deref().unwrap_or("1")))?;
        names.add_face();
        let mut by_step = |key, tests: &BTreeMap<String, String>| {
            let compile = |(step, test): (&String, &String)| {
                let slot = names.pool(step).map(|step| step.slot);
                at([key, step], slot.and_then(|slot| Ok((slot, names.without_dice(test)?))))
            };
            tests.iter().map(compile).collect::<Checked<Vec<_>>>()
        };
        let (rerolls, never) = (by_step("rerolls", &self.rerolls)?, by_step("never", &self.never)?);
        let name = self.name.clone().unwrap_or_else(|| "Push".into());
        let times = times.unwrap_or(Formula::whole(1));
        Ok(PushRule { name, times, when, most, may_choose: self.choose, rerolls, never })
    }
}

/// `critical-success` is `Critical success`.
fn name_of(id: &str) -> String {
    let mut letters = id.chars().map(|c| if c == '-' || c == '_' { ' ' } else { c });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn check_words<'w>(mut words: impl Iterator<Item = &'w str>) -> Parsed<()> {
    words.try_for_each(|word| {
        let is_plain = word == word.trim().to_lowercase() && !word.trim_end_matches('+').is_empty();
        ensure(is_plain, format!("write \"{word}\" in lower case, with no space around it"))
    })
}

fn check_argument(argument: &Argument, is_preset: bool, earlier: &[Argument]) -> Parsed<()> {
    let Argument { kind, position, words, after, up, down, choices, .. } = argument;
    let is_number = *kind == Kind::Number;
    let keys = [
        ("position or after", position.is_some() || !after.is_empty(), is_number),
        (
            "stat, alone or one_of",
            !argument.stat.is_empty() || argument.alone.is_some() || !argument.one_of.is_empty(),
            is_number,
        ),
        ("words", !words.is_empty(), is_number || *kind == Kind::Flag),
        (
            "up or down",
            !up.is_empty() || !down.is_empty(),
            [Kind::Either, Kind::Count].contains(kind),
        ),
        ("choices", !choices.is_empty(), *kind == Kind::Choice),
    ];
    for (key, is_there, is_allowed) in keys {
        ensure(is_allowed || !is_there, format!("this kind of argument has no {key}"))?;
    }
    let can_be_typed = keys.iter().any(|(_, is_there, _)| *is_there) || *kind == Kind::Modifier;
    ensure(can_be_typed || is_preset, "nobody could type this: give it a position or its words")?;
    check_words(
        argument.all_words().map(|(word, _)| word).chain(after.iter().map(String::as_str)),
    )?;
    earlier.iter().try_for_each(|other| {
        let shared =
            argument.all_words().find(|(word, _)| other.all_words().any(|it| it.0 == *word));
        let shared = shared.filter(|_| !(is_number && other.kind == Kind::Number));
        let is_alike = (position.is_some() && *position == other.position)
            || (*kind == Kind::Modifier && other.kind == Kind::Modifier);
        ensure(shared.is_none() && !is_alike, format!("this cannot be told from {}", other.name))
    })
}
