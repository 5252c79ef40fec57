//! Reads the oracles of Datasworn, the data format of Ironsworn and Starforged.

use std::collections::HashMap;

use dicebot_tabletop::table::{Draft, Range, Row, Rows};
use regex::Captures;
use serde_json::Value;

use super::{Naming, Tables};
use crate::Error;
use crate::source::json::{list, number, text};
use crate::source::markdown;

/// The name of each table, by its id.
type Names<'a> = HashMap<&'a str, &'a str>;

/// Gives `None` for JSON that has no oracle. Titles repeat, so a table is named by its path.
pub fn read(value: &Value, naming: &Naming) -> Option<Result<Tables, Error>> {
    let mut oracles = Vec::new();
    collect(value, "", &mut oracles);
    (!oracles.is_empty()).then_some(())?;
    Some(naming.assign(&Vec::from_iter(oracles.iter().map(|(path, _)| path))).map(|names| {
        let ids = oracles.iter().map(|(_, oracle)| text(&oracle["_id"]));
        let by_id = Names::from_iter(ids.zip(names.iter().map(String::as_str)));
        let drafts = oracles
            .iter()
            .zip(&names)
            .map(|((_, oracle), own)| Ok(draft(oracle, own, &by_id).into()));
        Tables::of(names.clone(), drafts)
    }))
}

fn collect<'v>(value: &'v Value, path: &str, oracles: &mut Vec<(String, &'v Value)>) {
    if value["rows"].is_array() && value["dice"].is_string() {
        oracles.push((if path.is_empty() { text(&value["name"]) } else { path }.to_owned(), value));
    }
    let members =
        ["oracles", "collections", "contents"].into_iter().filter_map(|key| value[key].as_object());
    for (key, member) in members.flatten() {
        let path = format!("{path} {key}");
        // A name has room for less than this, and a longer path would be copied for each table under it.
        collect(member, &String::from_iter(path.chars().take(200)), oracles);
    }
}

/// Finds a table by its id. Some published links leave out a step in the middle of the path.
fn name_of<'n>(id: &str, names: &Names<'n>) -> Option<&'n str> {
    names.get(id).copied().or_else(|| {
        let (start, last) = id.split_at(id.rfind('/')?);
        let mut fitting =
            names.iter().filter(|(known, _)| known.starts_with(start) && known.ends_with(last));
        fitting.next().filter(|_| fitting.next().is_none()).map(|(_, name)| *name)
    })
}

fn draft(oracle: &Value, own: &str, names: &Names<'_>) -> Draft {
    let row = |row: &Value| {
        // Later versions keep the range in `roll`. A row without one cannot be rolled.
        let range = row.get("roll").unwrap_or(row);
        Some(Row {
            range: Range::new(number(&range["min"])?, number(&range["max"])?),
            text: words(row, own, names),
        })
    };
    let rows = list(&oracle["rows"]).iter().filter_map(row).collect();
    Draft::new(Some(text(&oracle["dice"]).to_owned()), Rows::Ranged(rows))
}

/// A row's words, with the rolls that it calls for in brackets, and the tables that it only suggests by name.
fn words(row: &Value, own: &str, names: &Names<'_>) -> String {
    let written = |key: &str| {
        Some(text(&row["template"][key])).filter(|text| !text.is_empty()).unwrap_or(text(&row[key]))
    };
    let texts = ["text", "text2", "text3"].map(written);
    let joined = Vec::from_iter(texts.into_iter().filter(|text| !text.is_empty())).join(": ");
    let slot = |found: &Captures<'_>| {
        name_of(&found[1], names)
            .map_or_else(|| found[1].to_owned(), |name| format!("[[table {name}]]"))
    };
    let mut words = regex!(r"\{\{\w+[:>]([^{}]*)\}\}").replace_all(&joined, slot).into_owned();
    for roll in list(&row["oracle_rolls"]).iter().take(10) {
        let id = roll["oracle"].as_str();
        let Some(name) = id.map_or(Some(own), |id| name_of(id, names)) else { continue };
        let query = match (number(&roll["number_of_rolls"]).unwrap_or(1), text(&roll["duplicates"]))
        {
            (..=1, _) => format!("table {name}"),
            (count, "reroll") => format!("table {name} {count} different"),
            (count, _) => format!("table {name} {count} times"),
        };
        let links = regex!(r"\[[^\[\]]*\]\((?:id|datasworn):([^()]*)\)");
        let link = links
            .captures_iter(&words)
            .find(|link| Some(&link[1]) == id)
            .map(|link| link.get_match().range());
        match link {
            _ if roll["auto"] != true => words += &format!(" ({query})"),
            Some(link) => words.replace_range(link, &format!("[[{query}]]")),
            None => words = format!("{}: [[{query}]]", words.trim_end_matches('.')),
        }
    }
    markdown::plain(&words)
}
