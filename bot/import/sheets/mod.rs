//! Finds a character in a file, as the stats that would be typed for it.

mod cthulhu;
mod dnd_form;
mod export;
mod fitting;
mod pathbuilder;
mod rows;
pub mod sealdice;

use std::sync::Arc;

use dicebot_locales::text;
use dicebot_tabletop::game::{Action, Game};
use dicebot_tabletop::sheet::{Character, LONGEST_ROLL, MOST_STATS};
use dicebot_tabletop::text::clip;
use diceparser::{Notation, Stats};

pub(crate) use self::dnd_form::ABILITIES;
use crate::source::{Source, json};
use crate::{Error, Kind, Wanted, names};

/// The packs whose sheets the formats are for.
pub const DND: &str = "dnd5e";
const PATHFINDER: &str = "pf2e";
const CTHULHU: &str = "coc7";

/// What is known of an import before its file is read.
pub struct Request {
    /// The name that was typed, which chooses among a file's characters.
    pub name: Option<String>,
    /// The name of the active character, which chooses where none was typed.
    pub active: Option<String>,
    /// The game that a line from SealDice is for, unless its stats show another.
    pub likely_game: Option<String>,
    /// The games that have a sheet.
    pub games: Vec<Arc<Game>>,
}

impl Request {
    fn game(&self, name: &str) -> Arc<Game> {
        self.games.iter().find(|game| game.name == name).map_or_else(Game::none, Arc::clone)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// The JSON of `char export`.
    Export,
    /// Names and values, in cells or on lines.
    Rows,
    Form,
    Pathbuilder,
    DholesHouse,
    SealDice,
}

/// What a file holds. The values of its fields are yet to be checked.
pub struct Sheet {
    pub format: Format,
    pub name: Option<String>,
    /// A line or a heading above the stats, which may be the character's name.
    pub title: Option<String>,
    /// The game that the format is for.
    pub game: Option<&'static str>,
    pub fields: Vec<Field>,
    pub skipped: Vec<Skipped>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Field {
    pub name: String,
    pub entry: Entry,
    /// The notation of a roll, if the file says it.
    pub notation: Option<Notation>,
    pub line: Option<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Entry {
    /// A value as it would be typed.
    Typed(String),
    /// A counter whose top is the file's. It stands at `now` only if the character does not have it yet.
    Counter {
        now: i64,
        top: i64,
        rest: Option<&'static str>,
    },
    Add(String),
    Subtract(String),
    /// Dice whose result becomes the value.
    Rolled(String),
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Skipped {
    /// A heading, a description, or something else that its name says enough of.
    #[error("{}", clip(.0, 40))]
    Named(String),
    #[error("{}", text!("import-skipped-column", name = clip(.0, 40)))]
    Column(String),
    #[error("{}", text!("import-skipped-worksheet", name = clip(.0, 40)))]
    Worksheet(String),
    #[error("{}", text!("import-skipped-attack", name = clip(.0, 40)))]
    Attack(String),
    #[error("{}", text!("import-skipped-part-of-attack", part = clip(.part, 40), attack = clip(.attack, 40)))]
    PartOfAttack { part: String, attack: String },
    #[error("{}", text!("import-skipped-spells"))]
    Spells,
    #[error("{}", text!("import-skipped-weapon-traits"))]
    WeaponTraits,
    #[error("{}", text!("import-skipped-text-under-attacks"))]
    TextUnderAttacks,
    #[error("{}", text!("import-skipped-second-spell-dc"))]
    SecondSpellDc,
    #[error("{}", text!("import-skipped-hit-die"))]
    HitDie,
    #[error("{}", text!("import-skipped-check-penalty"))]
    CheckPenalty,
    #[error("{}", text!("import-skipped-companions"))]
    Companions,
    #[error("{}", text!("import-skipped-larger-die", attack = clip(.0, 40)))]
    LargerDie(String),
    #[error("{}", text!("import-skipped-earlier-value", stat = clip(.0, 20)))]
    EarlierValue(String),
}

pub fn read(content: &[u8], request: &Request) -> Result<Sheet, Error> {
    let wrong_kind = |kind| Error::WrongKind(kind, Wanted::Character);
    let sheet = match Source::read(content, Wanted::Character)? {
        Source::Form(form) if form.0.is_empty() => return Err(wrong_kind(Kind::PdfWithoutFields)),
        Source::Form(form) => {
            let sheet = dnd_form::read(&form, &request.game(DND));
            let sheet = sheet.or_else(|| cthulhu::read_form(&form, &request.game(CTHULHU)));
            sheet.ok_or(wrong_kind(Kind::UnknownForm))??
        }
        Source::Json(json) => export::read(&json)
            .or_else(|| pathbuilder::read(&json.value, &request.game(PATHFINDER)))
            .or_else(|| cthulhu::read_dholes_house(&json.value, &request.game(CTHULHU)))
            .ok_or_else(|| wrong_kind(json::kind(&json.value)))??,
        Source::Workbook(sheets) => rows::of_workbook(sheets, request)?,
        Source::Markdown(blocks) => rows::of_note(blocks, request)?,
        Source::Text(text) => match sealdice::after_command(&text) {
            Some(line) => sealdice::read(line, request.likely_game.as_deref())?,
            None if text.trim().parse::<u32>().is_ok() => return Err(Error::PathbuilderNumber),
            None => rows::of_text(&text, request)?,
        },
    };
    sheet.checked()
}

impl Sheet {
    fn new(format: Format, game: Option<&'static str>, name: &str) -> Self {
        let (fields, skipped) = Default::default();
        Self { format, name: names::of_creature(name), title: None, game, fields, skipped }
    }

    /// Refuses a sheet that is empty, too large, or has two values for one stat.
    fn checked(mut self) -> Result<Self, Error> {
        if self.fields.len() > MOST_STATS {
            return Err(Error::TooManyStats);
        } else if self.fields.is_empty() && (self.name.is_none() || self.format != Format::Export) {
            return Err(Error::NoStats);
        }
        let mut known = std::collections::HashMap::new();
        for field in std::mem::take(&mut self.fields) {
            match (known.insert(Stats::key(&field.name), field.entry.clone()), &field.entry) {
                (_, Entry::Typed(value)) if field.name.is_empty() => {
                    return Err(Error::Nameless(value.clone()));
                }
                (None, _) | (_, Entry::Add(_) | Entry::Subtract(_)) => self.fields.push(field),
                (Some(earlier), entry) if earlier == *entry => {}
                _ => return Err(Error::Twice(field.name)),
            }
        }
        Ok(self)
    }

    fn has(&self, name: &str) -> bool {
        self.fields.iter().any(|field| field.name == name)
    }

    fn push(&mut self, name: impl Into<String>, entry: Entry) {
        self.fields.push(Field {
            name: name.into(),
            entry,
            notation: Some(Notation::DiceParser),
            line: None,
        });
    }

    fn number(&mut self, name: &str, number: Option<i64>) {
        number.into_iter().for_each(|number| self.push(name, Entry::Typed(number.to_string())));
    }

    /// Adds a counter, which is full unless the file says where it is `now`.
    fn counter(
        &mut self,
        name: &str,
        now: Option<i64>,
        top: Option<i64>,
        rest: Option<&'static str>,
    ) {
        if let Some(top) = top.or(now).filter(|top| *top > 0) {
            self.push(name, Entry::Counter { now: now.unwrap_or(top).min(top), top, rest });
        }
    }

    /// Adds a short description such as a class, unless it could pass for a roll.
    fn description(&mut self, name: &str, words: &str) {
        if regex!(r"^\p{L}[\p{L} ',/-]{2,60}$").is_match(words) && words != "Not set" {
            self.push(name, Entry::Typed(words.to_owned()));
        }
    }

    /// Adds an action under a name that is free, or names it as passed over if its `parts` were not understood.
    fn action(&mut self, game: &Game, title: &str, parts: Option<String>) {
        let is_action = |text: &String| {
            text.len() <= LONGEST_ROLL
                && matches!(Action::read(game, &Character::new(""), text), Ok(Some(_)))
        };
        let entry = parts.filter(is_action).map(Entry::Typed);
        let name = names::of_stat(title).map(|name| names::for_action(game, name));
        let Some((name, entry)) = name.zip(entry) else {
            return self.skipped.push(Skipped::Attack(title.to_owned()));
        };
        // A weapon is listed again for each way to use it.
        let is_free = |name: &String| {
            self.fields.iter().all(|field| field.name != *name || field.entry == entry)
        };
        let numbered =
            ["two", "three", "four", "five", "six"].map(|number| format!("{name} {number}"));
        match [name].into_iter().chain(numbered).find(is_free) {
            Some(name) if !self.has(&name) => self.push(name, entry),
            Some(_) => {}
            None => self.skipped.push(Skipped::Attack(title.to_owned())),
        }
    }
}

/// Adds up the levels in `Cleric 1 / Wizard 3`.
fn level_in(classes: &str) -> Option<i64> {
    let levels = regex!(r"\b([0-9]{1,2})(?:st|nd|rd|th)?\b").captures_iter(classes);
    Some(levels.filter_map(|level| level[1].parse::<i64>().ok()).sum()).filter(|level| *level > 0)
}

/// The game's kind of damage that a word is or starts, as `Slashing`, `pierc.` and `B` do.
fn damage_type<'g>(game: &'g Game, word: &str) -> Option<&'g str> {
    let word = word.trim_end_matches('.').to_lowercase();
    let start = match &*word {
        "b" => "bludgeoning",
        "p" => "piercing",
        "s" => "slashing",
        word => word,
    };
    let fitting =
        game.damage_types().iter().filter(|kind| start.len() > 1 && kind.starts_with(start));
    if let [only] = Vec::from_iter(fitting)[..] { Some(only) } else { None }
}

/// Reads a further roll of damage such as `+1d6 Cold`, as a part of an action.
fn extra_damage(game: &Game, text: &str) -> Option<String> {
    let found = regex!(r"^\+? ?([0-9]{1,3}(?:d[0-9]{1,3})?) (\w+)$").captures(text.trim())?;
    // Bleeding is always persistent, and no part of the hit.
    let kind = damage_type(game, &found[2]).filter(|kind| *kind != "bleed")?;
    Some(format!("; {} {kind}", &found[1]))
}
