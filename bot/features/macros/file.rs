//! Macros as a file. Our export is DiceParser's JSON.

use dicebot_app::config::Prefix;
use dicebot_chat::text_file;
use dicebot_chat::words::unfenced;
use dicebot_store::MacroEntry;
use diceparser::{Context, Limits, Notation};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::doubts::will_ask;
use super::entries::{self, Fault, MacroError};
use super::parse::MacroParser;

/// The checked macros of a file.
pub struct Import {
    pub entries: Vec<MacroEntry>,
    /// The patterns of the entries that will ask a question when they are rolled.
    pub unclear: Vec<String>,
}

#[derive(Serialize)]
struct Exported<'a> {
    pattern: &'a str,
    cmd: &'a str,
    regexp: bool,
    comment: &'a str,
    /// The key is left out for DiceParser's notation, so that DiceParser can read the file.
    #[serde(skip_serializing_if = "Option::is_none")]
    notation: Option<Notation>,
}

/// Writes JSON with one macro on each line.
pub fn write(macros: &[MacroEntry]) -> String {
    let line = |entry: &MacroEntry| {
        let exported = Exported {
            pattern: &entry.pattern,
            cmd: &entry.command,
            regexp: entry.regex,
            comment: &entry.comment,
            notation: Some(entry.notation).filter(|&notation| notation != Notation::DiceParser),
        };
        format!("\n  {}", serde_json::to_string(&exported).unwrap_or_default())
    };
    format!("[{}\n]\n", macros.iter().map(line).collect::<Vec<_>>().join(","))
}

/// One macro of a file. A JSON tree in its place could take many times the file's size.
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

/// Reads all macros of a file, or gives its first fault. The search for unclear macros reads them
/// in `context`, and shares the work that `limits` allow among them.
pub fn read(
    content: &[u8],
    context: &Context<'_>,
    mut limits: Limits,
) -> Result<Import, MacroError> {
    let text = text_file::decode(content).map_err(MacroError::NotText)?;
    let json = unfenced(text.trim()).unwrap_or(&text);
    let list = match json.trim_start().starts_with('{') {
        true => serde_json::from_str(json).map(|wrapped: Wrapped<'_>| wrapped.macros),
        false => serde_json::from_str(json),
    };
    let list: Vec<Imported<'_>> = list.map_err(MacroError::NotJson)?;
    entries::check_count(list.len())?;
    let entries = list.iter().map(|imported| {
        entry(imported)
            .map_err(|fault| MacroError::Faulty { pattern: imported.pattern.clone(), fault })
    });
    let entries: Vec<MacroEntry> = entries.collect::<Result<_, _>>()?;
    for (index, MacroEntry { pattern, command, .. }) in entries.iter().enumerate() {
        if entries[..index]
            .iter()
            .any(|other| other.pattern == *pattern && other.command != *command)
        {
            return Err(MacroError::Duplicate { pattern: pattern.clone() });
        }
    }
    let compiled = entries::compile(&entries)?;
    limits.work /= entries.len().max(1);
    let unclear = entries.iter().enumerate().filter(|(index, entry)| {
        let later = &compiled[index + 1..];
        will_ask(&context.clone().limits(limits).notation(entry.notation).macros(later), entry)
    });
    let unclear = unclear.map(|(_, entry)| entry.pattern.clone()).collect();
    Ok(Import { entries, unclear })
}

fn entry(imported: &Imported<'_>) -> Result<MacroEntry, Fault> {
    let flag = imported.regexp.map(|flag| flag.get().trim_matches(['"', ' ']).to_lowercase());
    let regex = match flag.as_deref() {
        Some("true" | "1") => true,
        None | Some("false" | "0") => false,
        Some(_) => return Err(Fault::BadRegexFlag),
    };
    let notation = imported.notation.as_ref().map(|name| name.trim().parse()).transpose()?;
    let parser = MacroParser { context: Context::new(), prefix: &Prefix::default() };
    Ok(MacroEntry {
        pattern: imported.pattern.clone(),
        command: parser.without_prefix(&imported.cmd).to_owned(),
        regex,
        comment: imported.comment.clone().unwrap_or_default(),
        notation: notation.unwrap_or_default(),
    })
}
