//! Macros as a file, and the limits on a list of them. Our export is DiceParser's JSON.

use anyhow::{Context, anyhow, bail, ensure};
use dicebot_app::config::Prefix;
use dicebot_chat::reply::{clip, counted};
use dicebot_chat::text_file;
use dicebot_chat::words::unfenced;
use dicebot_store::MacroEntry;
use diceparser::Notation;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::typed::Reader;

const MOST_MACROS: usize = 750;
const MOST_PATTERN_CHARS: usize = 500;
const MOST_COMMAND_CHARS: usize = 6_000;
const MOST_COMMENT_CHARS: usize = 1_000;

#[derive(Serialize)]
struct Exported<'a> {
    pattern: &'a str,
    cmd: &'a str,
    regexp: bool,
    comment: &'a str,
    /// Left out for DiceParser's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<Notation>,
}

/// One macro a line.
pub fn write(macros: &[MacroEntry]) -> String {
    let line = |entry: &MacroEntry| {
        let exported = Exported {
            pattern: &entry.pattern,
            cmd: &entry.command,
            regexp: entry.regex,
            comment: &entry.comment,
            notation: Some(entry.notation).filter(|&it| it != Notation::DiceParser),
        };
        format!("\n  {}", serde_json::to_string(&exported).unwrap_or_default())
    };
    format!("[{}\n]\n", macros.iter().map(line).collect::<Vec<_>>().join(","))
}

/// Typed, so that no file can make the reader build a tree many times its size.
#[derive(Deserialize)]
struct Imported<'a> {
    pattern: String,
    #[serde(alias = "command")]
    cmd: String,
    #[serde(alias = "regex", borrow)]
    regexp: Option<&'a RawValue>,
    comment: Option<String>,
    notation: Option<String>,
}

/// A settings file may hold the list under a key.
#[derive(Deserialize)]
struct Wrapped<'a> {
    #[serde(alias = "macro", alias = "aliases", borrow)]
    macros: Vec<Imported<'a>>,
}

/// All of the file's macros, checked, or the first fault.
pub fn read(content: &[u8]) -> anyhow::Result<Vec<MacroEntry>> {
    let text = text_file::decode(content)?;
    let json = unfenced(text.trim()).unwrap_or(&text);
    let list = match json.trim_start().starts_with('{') {
        true => serde_json::from_str(json).map(|wrapped: Wrapped<'_>| wrapped.macros),
        false => serde_json::from_str(json),
    };
    let list: Vec<Imported<'_>> = list.map_err(|error| {
        anyhow!(r#"{}; the file must be JSON such as [{{"pattern": "atk", "cmd": "1d20+5", "regexp": false}}]"#, clip(&error.to_string(), 200))
    })?;
    ensure!(list.len() <= MOST_MACROS, "a list holds {MOST_MACROS} macros at most");
    let entries: Vec<MacroEntry> = list.into_iter().map(entry).collect::<Result<_, _>>()?;
    for (index, entry) in entries.iter().enumerate() {
        let conflicts = |earlier: &MacroEntry| {
            earlier.pattern == entry.pattern && earlier.command != entry.command
        };
        ensure!(
            !entries[..index].iter().any(conflicts),
            "two macros have the pattern {}; remove one",
            clip(&entry.pattern, 40)
        );
    }
    check_all(&entries)?;
    Ok(entries)
}

fn entry(
    Imported { pattern, cmd, regexp, comment, notation }: Imported<'_>,
) -> anyhow::Result<MacroEntry> {
    let regex =
        match regexp.map(|flag| flag.get().trim_matches(['"', ' ']).to_lowercase()).as_deref() {
            Some("true" | "1") => true,
            None | Some("false" | "0") => false,
            Some(_) => bail!("macro {}: \"regexp\" must be true or false", clip(&pattern, 40)),
        };
    let notation = notation.map(|name| name.trim().parse()).transpose();
    let notation = notation.with_context(|| format!("macro {}", clip(&pattern, 40)))?;
    let reader = Reader { context: diceparser::Context::new(), prefix: &Prefix::default() };
    Ok(MacroEntry {
        command: reader.without_prefix(&cmd).to_owned(),
        pattern,
        regex,
        comment: comment.unwrap_or_default(),
        notation: notation.unwrap_or_default(),
    })
}

pub fn check_all(entries: &[MacroEntry]) -> anyhow::Result<()> {
    ensure!(entries.len() <= MOST_MACROS, "a list holds {MOST_MACROS} macros at most");
    entries.iter().try_for_each(|entry| {
        check(entry).with_context(|| format!("macro {}", clip(&entry.pattern, 40)))
    })
}

fn check(entry: &MacroEntry) -> anyhow::Result<()> {
    let parts = [
        ("pattern", &entry.pattern, MOST_PATTERN_CHARS),
        ("command", &entry.command, MOST_COMMAND_CHARS),
        ("comment", &entry.comment, MOST_COMMENT_CHARS),
    ];
    for (part, text, most) in parts {
        ensure!(text.chars().count() <= most, "its {part} is over {most} characters");
    }
    ensure!(!entry.command.is_empty(), "it has no command");
    diceparser::Macro::new(&entry.pattern, &entry.command, entry.regex)?;
    Ok(())
}

/// Adds a macro at the end, or in the place of one with the same pattern. Gives its position.
pub fn put(macros: &mut Vec<MacroEntry>, entry: MacroEntry) -> anyhow::Result<usize> {
    if let Some(position) = macros.iter().position(|old| old.pattern == entry.pattern) {
        macros[position] = entry;
        return Ok(position);
    }
    ensure!(macros.len() < MOST_MACROS, "a list holds {MOST_MACROS} macros at most");
    macros.push(entry);
    Ok(macros.len() - 1)
}

/// Puts in all of `entries`, and says what that did.
pub fn merge(macros: &mut Vec<MacroEntry>, entries: Vec<MacroEntry>) -> anyhow::Result<String> {
    let (before, given) = (macros.len(), entries.len());
    entries.into_iter().try_for_each(|entry| put(macros, entry).map(drop))?;
    let added = macros.len() - before;
    Ok(format!(
        "Imported {}: {added} new, {} replacing one with the same pattern.",
        counted(given, "macro"),
        given - added
    ))
}
