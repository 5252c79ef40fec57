//! The limits on a list of macros, and how new macros join it.

use dicebot_chat::reply::clip;
use dicebot_chat::text_file::DecodeError;
use dicebot_locales::text;
use dicebot_store::MacroEntry;
use diceparser::Macro;

const MOST_MACROS: usize = 750;
const MOST_PATTERN_CHARS: usize = 500;
const MOST_COMMAND_CHARS: usize = 6_000;
const MOST_COMMENT_CHARS: usize = 1_000;
const EXAMPLE_FILE: &str = r#"[{"pattern": "atk", "cmd": "1d20+5", "regexp": false}]"#;

/// Why typed or imported macros cannot be stored. Chat and the command line show the same words.
#[derive(Debug, thiserror::Error)]
pub enum MacroError {
    #[error(transparent)]
    NotText(DecodeError),
    #[error("{}", text!("macros-not-json", cause = clip(&.0.to_string(), 200), example = EXAMPLE_FILE))]
    NotJson(serde_json::Error),
    #[error("{}", text!("macros-too-many", MOST_MACROS))]
    TooMany,
    #[error("{}", text!("macros-duplicate", pattern = clip(.pattern, 40)))]
    Duplicate { pattern: String },
    #[error("{}", text!("macros-faulty", pattern = clip(.pattern, 40), fault))]
    Faulty { pattern: String, fault: Fault },
}

/// What is wrong with one macro.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{}", text!("macros-fault-long-pattern", MOST_PATTERN_CHARS))]
    LongPattern,
    #[error("{}", text!("macros-fault-long-command", MOST_COMMAND_CHARS))]
    LongCommand,
    #[error("{}", text!("macros-fault-long-comment", MOST_COMMENT_CHARS))]
    LongComment,
    #[error("{}", text!("macros-fault-no-command"))]
    NoCommand,
    #[error("{}", text!("macros-fault-bad-regex-flag"))]
    BadRegexFlag,
    /// The dice library rejects the macro's pattern, or the name of its notation.
    #[error(transparent)]
    Rejected(#[from] diceparser::Error),
}

/// What [`merge`] did to a list.
pub struct Merged {
    pub added: usize,
    pub replaced: usize,
}

pub fn check_count(count: usize) -> Result<(), MacroError> {
    if count > MOST_MACROS { Err(MacroError::TooMany) } else { Ok(()) }
}

/// Checks the limits, and compiles each entry.
pub fn compile(entries: &[MacroEntry]) -> Result<Vec<Macro>, MacroError> {
    check_count(entries.len())?;
    let compiled = entries.iter().map(|entry| {
        compile_one(entry)
            .map_err(|fault| MacroError::Faulty { pattern: entry.pattern.clone(), fault })
    });
    compiled.collect()
}

fn compile_one(entry: &MacroEntry) -> Result<Macro, Fault> {
    let MacroEntry { pattern, command, regex, comment, notation } = entry;
    match () {
        () if pattern.chars().count() > MOST_PATTERN_CHARS => Err(Fault::LongPattern),
        () if command.chars().count() > MOST_COMMAND_CHARS => Err(Fault::LongCommand),
        () if comment.chars().count() > MOST_COMMENT_CHARS => Err(Fault::LongComment),
        () if command.is_empty() => Err(Fault::NoCommand),
        () => Ok(Macro::new(pattern, command, *regex)?.written_in(*notation)),
    }
}

/// Adds each entry at the end of `macros`, or in the place of the macro with the same pattern.
pub fn merge(macros: &mut Vec<MacroEntry>, entries: Vec<MacroEntry>) -> Result<Merged, MacroError> {
    let (before, given) = (macros.len(), entries.len());
    for entry in entries {
        put(macros, entry)?;
    }
    let added = macros.len() - before;
    Ok(Merged { added, replaced: given - added })
}

/// Merges one entry into `macros`, and gives its position.
pub fn put(macros: &mut Vec<MacroEntry>, entry: MacroEntry) -> Result<usize, MacroError> {
    if let Some(position) = macros.iter().position(|old| old.pattern == entry.pattern) {
        macros[position] = entry;
        return Ok(position);
    }
    check_count(macros.len() + 1)?;
    macros.push(entry);
    Ok(macros.len() - 1)
}
