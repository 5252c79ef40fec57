//! Why a file was refused. Each message is a clause that follows a colon.

use dicebot_chat::text_file::DecodeError;
use dicebot_locales::text;
use dicebot_tabletop::sheet::MOST_STATS;
use dicebot_tabletop::text::{clip, with_commas};

/// What a file was brought for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Wanted {
    #[error(
        "{}", text!("import-wanted-character"))]
    Character,
    #[error(
        "{}", text!("import-wanted-monster"))]
    Monster,
    #[error(
        "{}", text!("import-wanted-table"))]
    Table,
}

/// A kind of file that can be told apart, though not every kind can be read for every purpose.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Kind {
    #[error("{}", text!("import-kind-picture"))]
    Picture,
    #[error("{}", text!("import-kind-document"))]
    Document,
    #[error("{}", text!("import-kind-archive"))]
    Archive,
    #[error("{}", text!("import-kind-other-office"))]
    OtherOffice,
    #[error("{}", text!("import-kind-workbook"))]
    Workbook,
    #[error("a PDF")]
    Pdf,
    #[error("{}", text!("import-kind-pdf-without-fields"))]
    PdfWithoutFields,
    #[error("{}", text!("import-kind-unknown-form"))]
    UnknownForm,
    #[error("{}", text!("import-kind-web-page"))]
    WebPage,
    #[error("{}", text!("import-kind-link"))]
    Link,
    #[error("{}", text!("import-kind-configuration"))]
    Configuration,
    #[error("{}", text!("import-kind-unknown-json"))]
    UnknownJson,
    #[error("{}", text!("import-kind-foundry-actor"))]
    FoundryActor,
    #[error("{}", text!("import-kind-dnd-beyond-json"))]
    DndBeyondJson,
    #[error("{}", text!("import-kind-prose"))]
    Prose,
    #[error("{}", text!("import-kind-no-stat-block"))]
    NoStatBlock,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}", text!("import-wrong-kind", kind = .0, wanted = .1))]
    WrongKind(Kind, Wanted),
    #[error(transparent)]
    Encoding(#[from] DecodeError),
    #[error("{}", text!("import-over-limit", most = with_commas(*.most), unit))]
    OverLimit { most: usize, unit: &'static str },
    #[error("{}", text!("import-damaged"))]
    Damaged,
    #[error("{}", text!("import-json", cause = clip(&.0.to_string(), 200)))]
    Json(serde_json::Error),
    #[error("{}", text!("import-markdown-rule"))]
    MarkdownRule,
    #[error("{}", text!("import-blank-form"))]
    BlankForm,
    #[error(
        "{}", text!("import-pathbuilder-number"))]
    PathbuilderNumber,
    #[error("{}", text!("import-lacks", text = .0))]
    Lacks(&'static str),
    #[error("{}", text!("import-no-stats"))]
    NoStats,
    #[error("{}", text!("import-too-many-stats", MOST_STATS))]
    TooManyStats,
    #[error("{}", text!("import-twice", text = clip(.0, 40)))]
    Twice(String),
    #[error("{}", text!("import-nameless", text = clip(.0, 40)))]
    Nameless(String),
    #[error("{}", text!("import-json-value", text = clip(.0, 40)))]
    JsonValue(String),
    #[error(transparent)]
    Notation(<diceparser::Notation as std::str::FromStr>::Err),
    #[error("{}", text!("import-date", line, cell = clip(.cell, 40)))]
    Date { line: usize, cell: String },
    #[error(
        "{}", text!("import-row-too-wide", line, count))]
    RowTooWide { line: usize, count: usize },
    #[error("{}", text!("import-which-character", text = clip(&.0.join(", "), 200)))]
    WhichCharacter(Vec<String>),
    #[error("{}", text!("import-seal-dice-line", text = clip(.0, 30)))]
    SealDiceLine(String),
    #[error("{}", text!("import-scores", text = clip(.0, 40)))]
    Scores(String),
    #[error("{}", text!("import-block-without-numbers", text = clip(.0, 40)))]
    BlockWithoutNumbers(String),
    #[error("{}", text!("import-nameless-monster"))]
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
