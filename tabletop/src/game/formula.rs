//! The formulas, texts and lines of a pack, which are checked as they are read.

use std::sync::Arc;

use dicebot_locales::{pack_text, word_for_count};
use diceparser::{Calculation, PackMistake, Stats};
use serde::Deserialize;

/// Gives the number of a name in a formula.
pub type Lookup<'a> = &'a dyn Fn(&str) -> Option<i64>;

/// How a formula names a stat or a condition: `dex save` is `dex_save`.
pub fn identifier(name: &str) -> String {
    let key = Stats::key(name);
    if key.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return key;
    }
    Vec::from_iter(key.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()))
        .join("_")
}

#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct Formula(Calculation);

impl TryFrom<String> for Formula {
    type Error = PackMistake;

    fn try_from(text: String) -> Result<Self, PackMistake> {
        Calculation::parse(&text).map(Self)
    }
}

impl Formula {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.names()
    }

    pub fn value(&self, lookup: Lookup<'_>) -> Option<i64> {
        self.0.value(lookup)
    }

    /// The formula's value, or else the name that it lacks.
    pub fn required(&self, lookup: Lookup<'_>) -> Result<i64, String> {
        self.value(lookup).ok_or_else(|| {
            self.names().find(|name| lookup(name).is_none()).unwrap_or_default().replace('_', " ")
        })
    }
}

/// Whether an optional `when` holds. One that names a stat which the sheet lacks does not.
pub fn holds(when: &Option<Formula>, lookup: Lookup<'_>) -> bool {
    when.as_ref().is_none_or(|formula| formula.value(lookup).is_some_and(|value| value != 0))
}

/// A text with formulas in braces. `{+bonus}` has its sign, and `{hits|hit|hits}` a word after it.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Template {
    english: String,
    parts: Vec<TemplatePart>,
    end: String,
}

#[derive(Debug, Clone)]
struct TemplatePart {
    before: String,
    is_signed: bool,
    formula: Formula,
    /// The forms of the word that the number counts, if there is one.
    counted: Vec<String>,
}

impl TryFrom<String> for Template {
    type Error = PackMistake;

    fn try_from(text: String) -> Result<Self, PackMistake> {
        let (mut parts, mut rest) = (Vec::new(), text.as_str());
        while let Some((before, inside)) = rest.split_once('{') {
            let (tag, after) = inside.split_once('}').ok_or(PackMistake::UnclosedBrace)?;
            let mut pieces = tag.trim_start_matches('+').split('|').map(str::to_owned);
            parts.push(TemplatePart {
                before: before.to_owned(),
                is_signed: tag.starts_with('+'),
                formula: pieces.next().unwrap_or_default().try_into()?,
                counted: pieces.collect(),
            });
            rest = after;
        }
        Ok(Self { parts, end: rest.to_owned(), english: text })
    }
}

impl Template {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.parts.iter().flat_map(|part| part.formula.names())
    }

    /// The whole text, or else the name that it lacks.
    pub fn filled(&self, lookup: Lookup<'_>) -> Result<String, String> {
        let mut text = String::new();
        for TemplatePart { before, is_signed, formula, counted } in &self.parts {
            let number = formula.required(lookup)?;
            text += &if *is_signed {
                format!("{before}{number:+}")
            } else {
                format!("{before}{number}")
            };
            if !counted.is_empty() {
                text.extend([" ", word_for_count(&number.to_string(), counted)]);
            }
        }
        Ok(text + &self.end)
    }

    /// Fills in the template's translation into the current language, as [`filled`](Self::filled) does.
    pub fn translated(&self, game: &str, lookup: Lookup<'_>) -> Result<String, String> {
        let translation = Self::try_from(pack_text(game, &self.english).to_owned());
        translation.as_ref().unwrap_or(self).filled(lookup)
    }

    /// Whether any text follows the last formula.
    pub fn goes_on(&self) -> bool {
        !self.end.is_empty()
    }

    /// Whether a formula stands with its sign, as a modifier does.
    pub fn is_signed(&self) -> bool {
        self.parts.iter().any(|part| part.is_signed)
    }

    /// The text of a template that names nothing but `value`.
    pub fn with_value(&self, value: i64) -> String {
        self.filled(&|_| Some(value)).unwrap_or_default()
    }
}

/// A line such as `dex save, dexterity save = dex + rank`. It defines a stat, or sets one in a rule.
#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct Definition {
    pub name: String,
    pub identifier: Arc<str>,
    /// The other spellings of the name.
    pub also: Vec<String>,
    pub formula: Option<Formula>,
}

impl TryFrom<String> for Definition {
    type Error = PackMistake;

    fn try_from(line: String) -> Result<Self, PackMistake> {
        let (names, formula) =
            line.split_once('=').map_or((&*line, None), |(names, rest)| (names, Some(rest)));
        let mut names = names.split(',').map(Stats::key);
        let name =
            names.next().filter(|name| !name.is_empty()).ok_or(PackMistake::StepWithoutName)?;
        let formula = formula.map(|text| text.to_owned().try_into()).transpose()?;
        Ok(Self { identifier: identifier(&name).into(), name, also: names.collect(), formula })
    }
}

impl Definition {
    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        [&self.name].into_iter().chain(&self.also).map(String::as_str)
    }

    /// Whether the stat takes a rank such as `trained`.
    pub fn is_ranked(&self) -> bool {
        self.formula.iter().flat_map(Formula::names).any(|name| name == "rank")
    }

    /// Whether a name in the form of [`Stats::key`] is this stat's. The name `* lore` is that of any lore.
    pub fn is_named(&self, key: &str) -> bool {
        self.spellings()
            .any(|name| name.strip_prefix('*').map_or(name == key, |end| key.ends_with(end)))
    }
}
