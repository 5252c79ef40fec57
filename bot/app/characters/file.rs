//! A character as a file: JSON, or two columns of a spreadsheet.

use std::fmt;

use anyhow::{anyhow, bail, ensure};
use dicebot_chat::reply::{clip, collapsed};
use dicebot_chat::spreadsheet::{self, Row};
use dicebot_chat::text_file;
use dicebot_chat::words::unfenced;
use diceparser::{Command, Notation, Stats};
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::{Value as Json, json};

use super::{Character, MOST_STATS, Stat, Value, formulas};

pub const MOST_BYTES: usize = 2 << 20;

/// Headings and descriptions take rows too.
const MOST_ROWS: usize = 4 * MOST_STATS;

/// Of the stats in a line of IRC.
const LINE_BYTES: usize = 280;

/// A spreadsheet takes a cell that starts with one of these for a formula of its own.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// Rows that describe a character in words. Words in any other row are more likely a slip.
const DESCRIPTIONS: &str = "alignment, ambition, ancestry, appearance, archetype, background, \
    birthplace, campaign, chronicle, clan, class, concept, deity, description, desire, equipment, \
    eyes, gender, hair, height, heritage, inventory, languages, notes, occupation, playbook, \
    player, player name, predator, predator type, profession, pronouns, race, residence, sect, sex, \
    sire, size, skin, species, subclass, subrace";

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// What a file holds. Its values are yet to be read and checked.
#[derive(Default)]
pub struct Sheet {
    pub name: Option<String>,
    /// A spreadsheet's first row, if it has one cell.
    pub title: Option<String>,
    pub entries: Vec<Entry>,
    /// Headings, descriptions, and columns after the second.
    pub skipped: Vec<String>,
}

pub struct Entry {
    pub name: String,
    pub value: String,
    pub notation: Option<Notation>,
    pub line: Option<usize>,
}

fn member(stat: &Stat) -> String {
    let value = match &stat.value {
        Value::Number(number) if number.to_i64().is_some() => json!(number.to_i64()),
        Value::Text { text, notation, .. } if *notation != Notation::DiceParser => {
            json!({"roll": text, "notation": notation})
        }
        value => json!(value.to_string()),
    };
    format!("{}: {value}", json!(stat.name))
}

fn document(character: &Character, members: &str) -> String {
    format!(r#"{{"name": {}, "stats": {{{members}}}}}"#, json!(character.name))
}

/// One stat a line.
pub fn to_json(character: &Character) -> String {
    let lines: Vec<_> = character.stats.iter().map(|it| format!("\n  {}", member(it))).collect();
    document(character, &(lines.join(",") + "\n")) + "\n"
}

/// For where no file can be sent: documents that each fit a message, to be imported in turn.
pub fn to_json_lines(character: &Character) -> Vec<String> {
    let mut groups = vec![String::new()];
    for member in formulas::by_need(character).map(member) {
        match groups.last_mut() {
            Some(last) if last.is_empty() => *last = member,
            Some(last) if last.len() + member.len() < LINE_BYTES => *last += &format!(", {member}"),
            _ => groups.push(member),
        }
    }
    groups.iter().map(|members| document(character, members)).collect()
}

pub fn to_csv(character: &Character) -> anyhow::Result<Vec<u8>> {
    // Without the mark, Excel reads other scripts wrongly.
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record(["name", &character.name])?;
    for stat in &character.stats {
        let value = match &stat.value {
            // A spreadsheet would make a date of 10/12.
            Value::Counter(counter) if counter.now >= 0 => {
                format!("{} of {}", counter.now, counter.top)
            }
            Value::Number(number) => number.to_string(),
            value if value.to_string().starts_with(FORMULA_SIGNS) => format!("'{value}"),
            value => value.to_string(),
        };
        writer.write_record([&stat.name, &value])?;
    }
    Ok(writer.into_inner()?)
}

pub fn read(content: &[u8]) -> anyhow::Result<Sheet> {
    ensure!(content.len() <= MOST_BYTES, "the file is over {} MB", MOST_BYTES >> 20);
    ensure!(!content.starts_with(b"PK\x03\x04"), "save the spreadsheet as CSV first");
    let text = text_file::decode(content)?;
    // A line that was copied from IRC starts with the guard against other bots.
    let text = text.trim_start_matches('\u{200b}');
    let text = unfenced(text.trim()).unwrap_or(text);
    let sheet = if text.trim_start().starts_with('{') { of_json(text) } else { of_rows(text) }?;
    ensure!(
        !sheet.entries.is_empty() || sheet.name.is_some(),
        "it has no stats; each row is a name and a value, such as str,3"
    );
    Ok(sheet)
}

fn of_json(text: &str) -> anyhow::Result<Sheet> {
    #[derive(Deserialize)]
    struct File {
        name: Option<String>,
        stats: InOrder,
    }

    let File { name, stats } = serde_json::from_str(text).map_err(|error| {
        let example = r#"{"name": "Ragna", "stats": {"str": 3, "hp": "28/28"}}"#;
        anyhow!("{}; it must be JSON such as {example}", clip(&error.to_string(), 200))
    })?;
    ensure!(stats.0.len() <= MOST_STATS, "a character has at most {MOST_STATS} stats");
    let entry = |(name, value): (String, Json)| {
        let (value, notation) = match (&value, &value["roll"]) {
            (Json::Number(number), _) => (number.to_string(), None),
            (Json::String(text), _) => (collapsed(text), None),
            (_, Json::String(text)) => (collapsed(text), value["notation"].as_str()),
            _ => bail!("{} must be a number, or a text in quotes", clip(&name, 40)),
        };
        let notation = Some(notation.map(str::parse).transpose()?.unwrap_or_default());
        Ok(Entry { name: collapsed(&name), value, notation, line: None })
    };
    let entries = stats.0.into_iter().map(entry).collect::<Result<_, _>>()?;
    Ok(Sheet { name: name.as_deref().map(collapsed), entries, ..Sheet::default() })
}

/// An object's members as they stand, which a map would sort.
struct InOrder(Vec<(String, Json)>);

impl<'de> Deserialize<'de> for InOrder {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for InOrder {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("names with their values")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

fn of_rows(text: &str) -> anyhow::Result<Sheet> {
    let rows = spreadsheet::rows(text)?;
    ensure!(rows.len() <= MOST_ROWS, "a character has at most {MOST_STATS} stats");
    let mut known = Stats::new();
    rows.iter().for_each(|row| known.set_number(&row.cells[0], 0.into()));
    let (mut sheet, mut columns) = (Sheet::default(), 2);
    for Row { line, cells } in &rows {
        let name = collapsed(cells[0].trim_end_matches(':'));
        let value = cells.get(1).map(|value| collapsed(value)).unwrap_or_default();
        let is_name = ["name", "character", "character name"].contains(&&*Stats::key(&name));
        let is_heading = sheet.entries.is_empty()
            && !value.contains(|c: char| c.is_ascii_digit())
            && known.named_in(&value).is_empty();
        let is_column = ["value", "values", "score", "roll"].contains(&&*Stats::key(&value));
        let is_description = DESCRIPTIONS.split(", ").any(|it| it == Stats::key(&name))
            && known.named_in(&value).is_empty()
            && cell_value(&value).is_ok_and(|value| is_words(&value));
        match cells.len() {
            1 if sheet.entries.is_empty() => drop(sheet.title.get_or_insert(name)),
            1 => sheet.skipped.push(name),
            2 if is_name && !is_column => sheet.name = Some(value),
            _ if is_description => sheet.skipped.push(name),
            count if is_column || is_heading => {
                columns = columns.max(count);
                sheet.skipped.extend((!is_column).then_some(name));
                sheet.skipped.extend(cells[2..].iter().map(|title| format!("the column {title}")));
            }
            count if count <= columns => {
                let value = cell_value(&value).map_err(|cause| anyhow!("line {line}: {cause}"))?;
                sheet.entries.push(Entry { name, value, notation: None, line: Some(*line) });
            }
            count => bail!(
                "line {line} has {count} cells, not a name and a value; put a roll with , or ; in quotes"
            ),
        }
    }
    Ok(sheet)
}

fn is_words(value: &str) -> bool {
    matches!(Value::read(value, Notation::default()), Ok(Value::Text { .. }) | Err(_))
        && Command::parse(value).is_err()
}

/// Undoes what a spreadsheet does to a value, where that can be told.
fn cell_value(cell: &str) -> Result<String, String> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_date = ['/', '-', '.']
        .into_iter()
        .any(|sign| cell.split(sign).count() == 3 && cell.split(sign).all(is_digits));
    let is_day = cell.split_once('-').is_some_and(|(a, b)| {
        (is_digits(a) && MONTHS.contains(&b)) || (MONTHS.contains(&a) && is_digits(b))
    });
    if is_date || is_day {
        return Err(format!("{cell} is a date; write a counter as 10 of 12"));
    }
    Ok(match cell.split_once(',') {
        // `1,200` has thousands, and `2,5` a decimal comma.
        Some((whole, part)) if whole.parse::<i64>().is_ok() && is_digits(part) => {
            let is_thousands = part.len() == 3 && !whole.trim_start_matches('-').starts_with('0');
            cell.replace(',', if is_thousands { "" } else { "." })
        }
        _ => cell.trim_start_matches(['\'', '=']).to_owned(),
    })
}
