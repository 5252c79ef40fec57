//! Deserializes one roll of a pack, and compiles it into a [`Rule`].

use std::collections::BTreeMap;

use serde::Deserialize;

use super::argument::{Argument, Kind};
use super::formula::Formula;
use super::grammar::{Names, Parsed, ensure};
use super::mistake::{ArgumentKeys, PackError, PackMistake};
use super::names::{NameTable, check_name};
use super::outcome::Outcome;
use super::rule::{Ending, PushRule, Rule, bare_keyword};
use super::template::Template;

/// A roll may have this many steps, and this many outcomes.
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
    most: Option<NumberOrFormula>,
    times: Option<NumberOrFormula>,
    when: Option<String>,
    #[serde(default)]
    choose: bool,
    #[serde(default)]
    never: BTreeMap<String, String>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(untagged, expecting = "a number or a formula")]
enum NumberOrFormula {
    Number(i64),
    Formula(String),
}

type Checked<T> = Result<T, PackError>;

/// Says at which key of the roll a mistake was found.
fn at<T, const N: usize>(key: [&str; N], parsed: Parsed<T>) -> Checked<T> {
    parsed.map_err(|mistake| PackError { key: key.map(str::to_owned).into(), mistake })
}

impl RollRules {
    pub(super) fn compile(&self, system: &str, name: &str) -> Checked<Rule> {
        let has_keyword = !self.keywords.is_empty() || !self.short.is_empty();
        at(["keywords"], ensure(has_keyword, PackMistake::NoKeyword))?;
        at(["keywords"], check_words(self.keywords.iter().map(String::as_str)))?;
        at(
            ["short"],
            check_words(self.short.iter().map(|word| word.strip_prefix('N').unwrap_or(word))),
        )?;
        at(["unsupported"], check_words(self.unsupported.keys().map(String::as_str)))?;
        let arguments = self.arguments()?;
        for code in &self.codes {
            let mut words = arguments.iter().flat_map(Argument::all_words);
            let is_known = words.any(|(word, _)| word == code);
            at(["codes"], ensure(is_known, PackMistake::UnknownCode(code.clone())))?;
        }
        let mut names = NameTable::new(&arguments);
        let mut refusals = Vec::new();
        for (index, Refusal { when, text }) in self.refuse.iter().enumerate() {
            let when = at(["refuse", &index.to_string(), "when"], names.without_dice(when))?;
            refusals.push((when, text.clone()));
        }
        at(["steps"], ensure(self.steps.len() <= MOST, PackMistake::TooManySteps(MOST)))?;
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

    /// Checks the arguments, and returns them in the order in which the roll's form shows them.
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
        all.sort_by_key(|argument| {
            (
                argument.position.unwrap_or(u32::MAX),
                argument.kind,
                !argument.is_required(),
                argument.after.is_empty(),
            )
        });
        Ok(all)
    }

    fn presets(&self, arguments: &[Argument]) -> Checked<Vec<(String, usize, i64)>> {
        let mut all = Vec::new();
        for (keyword, values) in &self.presets {
            let mut keywords = self.keywords.iter().chain(&self.short);
            let is_known = keywords.any(|known| bare_keyword(known) == keyword);
            at(["presets", keyword], ensure(is_known, PackMistake::UnknownPresetKeyword))?;
            for (name, &value) in values {
                let index = arguments.iter().position(|argument| argument.name == *name);
                let index = index.ok_or(PackMistake::UnknownPresetArgument);
                all.push((keyword.clone(), at(["presets", keyword, name], index)?, value));
            }
        }
        Ok(all)
    }

    fn endings(&self, names: &mut NameTable) -> Checked<(Vec<Ending>, Formula)> {
        let count = self.outcomes.len();
        at(["outcomes"], ensure((1..=MOST).contains(&count), PackMistake::OutcomeCount(MOST)))?;
        let (mut endings, mut tests) = (Vec::new(), Vec::new());
        for (index, rules) in self.outcomes.iter().enumerate() {
            let position = index.to_string();
            let key = |name| ["outcomes", &position, name];
            let is_in_place = rules.when.is_none() == (index + 1 == count);
            at(key("when"), ensure(is_in_place, PackMistake::MisplacedWhen))?;
            let when = rules.when.as_deref().map(|when| names.without_dice(when)).transpose();
            tests.extend(at(key("when"), when)?);
            let mut template = |name, text: &Option<String>| {
                at(key(name), text.as_deref().map(|text| Template::parse(text, names)).transpose())
            };
            let (text, working) =
                (template("text", &rules.text)?, template("working", &rules.working)?);
            let OutcomeRules { id, success, critical, fumble, .. } = rules.clone();
            let alike = self.outcomes.iter().filter(|other| other.id == id);
            let name = alike
                .into_iter()
                .find_map(|other| other.name.clone())
                .unwrap_or_else(|| name_of(&id));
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
        let mut amount = |key, amount: &Option<NumberOrFormula>| match amount {
            None => Ok(None),
            Some(NumberOrFormula::Number(number)) => Ok(Some(Formula::whole(*number))),
            Some(NumberOrFormula::Formula(text)) => at([key], names.without_dice(text)).map(Some),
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

/// Makes a name of an id: `critical-success` becomes `Critical success`.
fn name_of(id: &str) -> String {
    let mut letters = id.chars().map(|c| if c == '-' || c == '_' { ' ' } else { c });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn check_words<'w>(mut words: impl Iterator<Item = &'w str>) -> Parsed<()> {
    words.try_for_each(|word| {
        let is_plain = word == word.trim().to_lowercase() && !word.trim_end_matches('+').is_empty();
        ensure(is_plain, PackMistake::WordNotPlain(word.to_owned()))
    })
}

fn check_argument(argument: &Argument, is_preset: bool, earlier: &[Argument]) -> Parsed<()> {
    let Argument { kind, position, words, after, up, down, choices, .. } = argument;
    let is_number = *kind == Kind::Number;
    let keys = [
        (ArgumentKeys::Position, position.is_some() || !after.is_empty(), is_number),
        (
            ArgumentKeys::Stat,
            !argument.stat.is_empty() || argument.alone.is_some() || !argument.one_of.is_empty(),
            is_number,
        ),
        (ArgumentKeys::Words, !words.is_empty(), is_number || *kind == Kind::Flag),
        (
            ArgumentKeys::UpOrDown,
            !up.is_empty() || !down.is_empty(),
            [Kind::Either, Kind::Count].contains(kind),
        ),
        (ArgumentKeys::Choices, !choices.is_empty(), *kind == Kind::Choice),
    ];
    for (key, is_there, is_allowed) in keys {
        ensure(is_allowed || !is_there, PackMistake::KeysOfOtherKind(key))?;
    }
    let can_be_typed = keys.iter().any(|(_, is_there, _)| *is_there) || *kind == Kind::Modifier;
    ensure(can_be_typed || is_preset, PackMistake::UntypableArgument)?;
    check_words(
        argument.all_words().map(|(word, _)| word).chain(after.iter().map(String::as_str)),
    )?;
    earlier.iter().try_for_each(|other| {
        let shared =
            argument.all_words().find(|(word, _)| other.all_words().any(|known| known.0 == *word));
        let shared = shared.filter(|_| !(is_number && other.kind == Kind::Number));
        let is_alike = (position.is_some() && *position == other.position)
            || (*kind == Kind::Modifier && other.kind == Kind::Modifier);
        ensure(shared.is_none() && !is_alike, PackMistake::AmbiguousArgument(other.name.clone()))
    })
}
