//! Why a file was refused. Each message is a clause that follows a colon.

use dicebot_chat::text_file::DecodeError;
use dicebot_locales::text;
use dicebot_tabletop::sheet::MOST_STATS;
use dicebot_tabletop::text::{clip, with_digit_groups};

/// What a file was brought for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Wanted {
    #[error("{}", text!("import-wanted-character"))]
    Character,
    #[error("{}", text!("import-wanted-monster"))]
    Monster,
    #[error("{}", text!("import-wanted-table"))]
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
    #[error("{}", text!("import-kind-pdf"))]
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

/// What a limit counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Monsters,
    Entries,
    EntriesOfMonster,
    Tables,
    Stats,
    Worksheets,
    Cells,
    Fields,
    Parts,
    Objects,
    Values,
    Bytes,
    TextMegabytes,
    MarkdownMegabytes,
    StyleMegabytes,
    FieldMegabytes,
    UnpackedMegabytes,
    WorksheetMegabytes,
}

impl Unit {
    /// Says that a file has over the `most` of this unit.
    fn refusal(self, most: usize) -> String {
        let most = with_digit_groups(most);
        match self {
            Self::Monsters => text!("import-over-monsters", most),
            Self::Entries => text!("import-over-entries", most),
            Self::EntriesOfMonster => text!("import-over-entries-of-monster", most),
            Self::Tables => text!("import-over-tables", most),
            Self::Stats => text!("import-over-stats", most),
            Self::Worksheets => text!("import-over-worksheets", most),
            Self::Cells => text!("import-over-cells", most),
            Self::Fields => text!("import-over-fields", most),
            Self::Parts => text!("import-over-parts", most),
            Self::Objects => text!("import-over-objects", most),
            Self::Values => text!("import-over-values", most),
            Self::Bytes => text!("import-over-bytes", most),
            Self::TextMegabytes => text!("import-over-text-megabytes", most),
            Self::MarkdownMegabytes => text!("import-over-markdown-megabytes", most),
            Self::StyleMegabytes => text!("import-over-style-megabytes", most),
            Self::FieldMegabytes => text!("import-over-field-megabytes", most),
            Self::UnpackedMegabytes => text!("import-over-unpacked-megabytes", most),
            Self::WorksheetMegabytes => text!("import-over-worksheet-megabytes", most),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}. {1}")]
    WrongKind(Kind, Wanted),
    #[error(transparent)]
    Encoding(#[from] DecodeError),
    #[error("{}", unit.refusal(*.most))]
    OverLimit { most: usize, unit: Unit },
    #[error("{}", text!("import-damaged"))]
    Damaged,
    #[error("{}", text!("import-json", cause = clip(&.0.to_string(), 200)))]
    Json(serde_json::Error),
    #[error("{}", text!("import-markdown-rule"))]
    MarkdownRule,
    #[error("{}", text!("import-blank-form"))]
    BlankForm,
    #[error("{}", text!("import-pathbuilder-number"))]
    PathbuilderNumber,
    #[error("{}", text!("import-lacks-armor-class"))]
    LacksArmorClass,
    #[error("{}", text!("import-lacks-hit-points"))]
    LacksHitPoints,
    #[error("{}", text!("import-lacks-level"))]
    LacksLevel,
    #[error("{}", text!("import-lacks-ability"))]
    LacksAbility,
    #[error("{}", text!("import-no-stats"))]
    NoStats,
    #[error("{}", text!("import-too-many-stats", most = MOST_STATS))]
    TooManyStats,
    #[error("{}", text!("import-twice", name = clip(.0, 40)))]
    Twice(String),
    #[error("{}", text!("import-nameless", value = clip(.0, 40)))]
    Nameless(String),
    #[error("{}", text!("import-json-value", stat = clip(.0, 40)))]
    JsonValue(String),
    #[error(transparent)]
    Notation(<diceparser::Notation as std::str::FromStr>::Err),
    #[error("{}", text!("import-date", line, cell = clip(.cell, 40)))]
    Date { line: usize, cell: String },
    #[error("{}", text!("import-row-too-wide", line, count))]
    RowTooWide { line: usize, count: usize },
    #[error("{}", text!("import-which-character", names = clip(&.0.join(", "), 200)))]
    WhichCharacter(Vec<String>),
    #[error("{}", text!("import-seal-dice-line", text = clip(.0, 30)))]
    SealDiceLine(String),
    #[error("{}", text!("import-scores", monster = clip(.0, 40)))]
    Scores(String),
    #[error("{}", text!("import-block-without-numbers", monster = clip(.0, 40)))]
    BlockWithoutNumbers(String),
    #[error("{}", text!("import-nameless-monster"))]
    NamelessMonster,
}

impl Error {
    /// Refuses a `count` that is over the `most` of its `unit`.
    pub(crate) fn check(count: usize, most: usize, unit: Unit) -> Result<(), Self> {
        if count > most { Err(Self::OverLimit { most, unit }) } else { Ok(()) }
    }

    /// Refuses more `bytes` than so many megabytes. `unit` is one of megabytes.
    pub(crate) fn check_size(bytes: usize, most: usize, unit: Unit) -> Result<(), Self> {
        Self::check(bytes.div_ceil(1 << 20), most, unit)
    }
}
