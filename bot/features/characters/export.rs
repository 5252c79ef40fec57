//! `!char export`: a character as JSON, or as two columns of a spreadsheet.

use dicebot_chat::reply::{Block, File, Line, Reply};
use dicebot_framework::{Call, OptionalText, Outcome, Refusal};
use dicebot_services::sheets::{active, find, game_of, named};
use dicebot_tabletop::game::Game;
use dicebot_tabletop::sheet::{Character, GAME, Stat, Value, formulas};
use diceparser::Notation;
use serde_json::json;

use super::view;

/// The most bytes of stats that fit in a line of IRC.
const LINE_BYTES: usize = 280;

/// A spreadsheet takes a cell that starts with one of these for a formula of its own.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

pub async fn export(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    let (name, format) = typed.rsplit_once(' ').unwrap_or(("", &typed));
    let (name, is_csv, page) = match (&*format.to_lowercase(), format.parse::<usize>()) {
        ("csv", _) => (name, true, 1),
        ("json", _) => (name, false, 1),
        (_, Ok(page @ 1..)) if find(call, &typed).await?.is_none() => (name, false, page),
        _ => (&*typed, false, 1),
    };
    let sheet = if name.is_empty() { active(call).await? } else { named(call, name).await? };
    let (character, game) = (&sheet.character, &game_of(call, &sheet.character));
    let lines = to_json_lines(character, game);
    let mut pages = lines.chunks(call.page_size()).skip(page - 1);
    let shown = pages.next().ok_or_else(|| view::no_such_page(call))?;
    let next = pages.next().map(|_| view::more_to_export(call, character, page + 1));
    let fallback = shown.iter().map(Line::from).chain(next).map(Block::Line).collect();
    let (name, content) = match is_csv {
        true => (
            "character.csv",
            to_csv(character, game).map_err(|error| Refusal::new(error.to_string()))?,
        ),
        false => ("character.json", to_json(character, game).into_bytes()),
    };
    let line = view::exported(call, character);
    let file = File { name: name.into(), content, fallback, description: None, is_saved: false };
    Ok(Reply { file: Some(file), ..Reply::new(line) })
}

fn member(game: &Game, stat: &Stat) -> String {
    let typed = game.typed_value(stat);
    let value = match &stat.value {
        Value::Number(number) if number.to_i64().is_some() && !typed.starts_with('+') => {
            json!(number.to_i64())
        }
        Value::Text { text, notation, .. } if *notation != Notation::DiceParser => {
            json!({"roll": text, "notation": notation})
        }
        _ => json!(typed),
    };
    format!("{}: {value}", json!(stat.name))
}

fn document(character: &Character, members: &str) -> String {
    format!(r#"{{"name": {}, "stats": {{{members}}}}}"#, json!(character.name))
}

/// Writes a character as JSON, with one stat a line.
fn to_json(character: &Character, game: &Game) -> String {
    let lines: Vec<_> =
        character.stats.iter().map(|stat| format!("\n  {}", member(game, stat))).collect();
    document(character, &(lines.join(",") + "\n")) + "\n"
}

/// Writes documents that each fit a message and are imported in turn, for where no file can be sent.
fn to_json_lines(character: &Character, game: &Game) -> Vec<String> {
    let mut groups = vec![String::new()];
    for member in formulas::in_dependency_order(character).map(|stat| member(game, stat)) {
        match groups.last_mut() {
            Some(last) if last.is_empty() => *last = member,
            Some(last) if last.len() + member.len() < LINE_BYTES => *last += &format!(", {member}"),
            _ => groups.push(member),
        }
    }
    groups.iter().map(|members| document(character, members)).collect()
}

fn to_csv(character: &Character, game: &Game) -> anyhow::Result<Vec<u8>> {
    // Without the mark, Excel reads other scripts wrongly.
    let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record(["name", &character.name])?;
    // Rows that name no game get the sheet of the one that is on.
    if character.stat(GAME).is_none() {
        writer.write_record([GAME, "none"])?;
    }
    for stat in &character.stats {
        let typed = game.typed_value(stat);
        let value = match &stat.value {
            // A spreadsheet would make a date of 10/12.
            Value::Counter(counter) if counter.now >= 0 => typed.replacen('/', " of ", 1),
            Value::Number(_) if !typed.starts_with('+') => typed,
            _ if typed.starts_with(FORMULA_SIGNS) => format!("'{typed}"),
            _ => typed,
        };
        writer.write_record([&stat.name, &value])?;
    }
    Ok(writer.into_inner()?)
}
