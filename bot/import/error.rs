//! Why a file was refused. Each message is a clause that follows a colon.

use dicebot_chat::text_file::DecodeError;
use dicebot_tabletop::sheet::MOST_STATS;
use dicebot_tabletop::text::{clip, with_commas};

/// What a file was brought for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Wanted {
    #[error(
        "For a character, bring a PDF from D&D Beyond or a filled-in D&D or Call of Cthulhu form, JSON from \
         Pathbuilder or Dhole's House, a spreadsheet (.xlsx or CSV), or lines such as str: 16"
    )]
    Character,
    #[error(
        "For a monster, bring the text of its D&D stat block from its name to its last action, \
         or the JSON of 5e-database"
    )]
    Monster,
    #[error(
        "For a table, bring a row a line, a spreadsheet (.xlsx or CSV), Markdown, or JSON from Foundry, \
         Datasworn or SealDice"
    )]
    Table,
}

/// A kind of file that can be told apart, though not every kind can be read for every purpose.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Kind {
    #[error("a picture")]
    Picture,
    #[error("a word processor's document, whose text you can copy")]
    Document,
    #[error("an archive, which you must unpack first")]
    Archive,
    #[error("a spreadsheet or a document in an older or another format than .xlsx")]
    OtherOffice,
    #[error("a spreadsheet")]
    Workbook,
    #[error("a PDF")]
    Pdf,
    #[error("a PDF without fields, as a scan or a print to PDF is")]
    PdfWithoutFields,
    #[error("a PDF form whose fields I do not know")]
    UnknownForm,
    #[error("a web page or XML, whose text you can copy from a browser")]
    WebPage,
    #[error("a link, and I open none")]
    Link,
    #[error("YAML or TOML")]
    Configuration,
    #[error("JSON of a kind that I do not know")]
    UnknownJson,
    #[error("an actor from Foundry, which holds what was entered and not the totals")]
    FoundryActor,
    #[error("JSON from D&D Beyond, which holds no totals; use Manage, Export to PDF there")]
    DndBeyondJson,
    #[error("a text without a table")]
    Prose,
    #[error("no stat block with an armor class, hit points and six ability scores")]
    NoStatBlock,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it is {0}. {1}")]
    WrongKind(Kind, Wanted),
    #[error(transparent)]
    Encoding(#[from] DecodeError),
    #[error("it has over {} {unit}, which is the limit", with_commas(*.most))]
    OverLimit { most: usize, unit: &'static str },
    #[error("it is damaged, or has a password; save it again without one")]
    Damaged,
    #[error("its JSON is broken: {}", clip(&.0.to_string(), 200))]
    Json(serde_json::Error),
    #[error("the line of dashes under its headings must have one cell for each heading")]
    MarkdownRule,
    #[error("the form is blank; save it once it is filled in, and do not print it")]
    BlankForm,
    #[error(
        "it is only a number. For Pathbuilder, open pathbuilder2e.com/json.php?id=NUMBER and bring that page's text"
    )]
    PathbuilderNumber,
    #[error("it lacks {0}; export it again")]
    Lacks(&'static str),
    #[error("it has no stats; each row is a name and a value, such as str,3")]
    NoStats,
    #[error("a character has at most {MOST_STATS} stats")]
    TooManyStats,
    #[error("it has {} twice; remove one", clip(.0, 40))]
    Twice(String),
    #[error("the value {} has no name; each stat is a name and a value, such as str,3", clip(.0, 40))]
    Nameless(String),
    #[error("{} must be a number, or a text in quotes", clip(.0, 40))]
    JsonValue(String),
    #[error(transparent)]
    Notation(<diceparser::Notation as std::str::FromStr>::Err),
    #[error("line {line}: {} is a date; write a counter as 10 of 12", clip(.cell, 40))]
    Date { line: usize, cell: String },
    #[error(
        "line {line} has {count} cells, not a name and a value; put a roll with , or ; in quotes"
    )]
    RowTooWide { line: usize, count: usize },
    #[error("it has several characters: {}. Put the name of one after import", clip(&.0.join(", "), 200))]
    WhichCharacter(Vec<String>),
    #[error("I cannot read {}; write each stat as a name and a value, such as 力量60 or hp-1d6", clip(.0, 30))]
    SealDiceLine(String),
    #[error("the six ability scores of {} are not all there, or do not fit their modifiers", clip(.0, 40))]
    Scores(String),
    #[error("the stat block after {} has no plain number for its armor class or hit points", clip(.0, 40))]
    BlockWithoutNumbers(String),
    #[error("its stat block has no name above it")]
    NamelessMonster,
}

impl Error {
    /// Refuses a `count` that is over the `most` of its `unit`.
    pub(crate) fn check(count: usize, most: usize, unit: &'static str) -> Result<(), Self> {
        if count > most { Err(Self::OverLimit { most, unit }) } else { Ok(()) }
    }

    /// Refuses more `bytes` than so many megabytes. `unit` starts with `MB`.
    pub(crate) fn check_size(bytes: usize, most: usize, unit: &'static str) -> Result<(), Self> {
        Self::check(bytes.div_ceil(1 << 20), most, unit)
    }
}
