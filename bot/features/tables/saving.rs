//! Checks and saves a table, for chat and the command line alike.

use anyhow::anyhow;
use dicebot_chat::identity::Id;
use dicebot_chat::text_file;
use dicebot_framework::{Command, Refusal};
use dicebot_services::tables::{load_names, table_error};
use dicebot_store::{Document, Store, StoreError, bulk};
use dicebot_tabletop::table::{self, Draft, LoopCheck, NestingWarning, Note, Table};
use diceparser::{Context, Notation};

pub enum NotSaved {
    Table(table::Error),
    /// The file is in no encoding that the bot reads.
    Encoding(text_file::DecodeError),
    Store(StoreError),
}

impl From<table::Error> for NotSaved {
    fn from(error: table::Error) -> Self {
        Self::Table(error)
    }
}

impl From<StoreError> for NotSaved {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<NotSaved> for anyhow::Error {
    fn from(error: NotSaved) -> Self {
        match error {
            NotSaved::Table(error) => anyhow!(table_error(error)),
            NotSaved::Encoding(error) => error.into(),
            NotSaved::Store(error) => error.into(),
        }
    }
}

impl From<NotSaved> for Refusal {
    fn from(error: NotSaved) -> Self {
        match error {
            NotSaved::Store(error) => error.into(),
            other => Self::nothing_changed(other.into()),
        }
    }
}

/// The name that a new table is stored under, which must be no verb of `command`.
pub fn new_name(typed: &str, command: &Command) -> Result<String, NotSaved> {
    Ok(table::new_name(typed, command.forms.iter().map(|form| form.verb))?)
}

/// Reads a file. A `die` goes before the one that the file names.
pub fn read_file(content: &[u8], die: Option<String>) -> Result<Draft, NotSaved> {
    table::check_file(content)?;
    let mut draft = table::read_file(&text_file::decode(content).map_err(NotSaved::Encoding)?)?;
    draft.die = die.or(draft.die);
    Ok(draft)
}

/// Makes a table of a draft, with all notes for its author.
pub fn check(
    mut draft: Draft,
    notation: Notation,
    context: &Context<'_>,
) -> Result<(Table, Vec<Note>), NotSaved> {
    let mut notes = std::mem::take(&mut draft.notes);
    let table = Table::new(draft, notation, context)?;
    notes.extend(table.advice());
    Ok((table, notes))
}

/// Puts `table` in the document's place, or deletes the document, in a way that can be undone.
pub async fn replace(
    store: &Store,
    document: Document<Table>,
    table: Option<Table>,
) -> Result<Vec<NestingWarning>, NotSaved> {
    let (community, name) = (document.owner(), document.name().to_owned());
    // Every change saves the undo too, so two changes at once cannot make a loop that neither saw.
    let undo = store.load_undo(community).await?;
    let warnings = match &table {
        Some(table) => check_nesting(store, community, &name, table).await?,
        None => Vec::new(),
    };
    store.save_all(document.replaced_by(table, undo)?).await?;
    Ok(warnings)
}

async fn check_nesting(
    store: &Store,
    community: &Id,
    name: &str,
    table: &Table,
) -> Result<Vec<NestingWarning>, NotSaved> {
    // Finding the rows that a die can reach may take odds, which is heavy work even for a small table.
    bulk::leave_async_threads().await;
    let mut names = load_names(store, community).await?;
    names.add(name)?;
    let mut loops = LoopCheck::new(name, table, &names);
    while let Some(other) = loops.next_wanted() {
        if let Some(table) = store.load::<Table>(community, &other).await?.value {
            loops.add(other, &table);
        }
    }
    loops.finish()?;
    Ok(table::nesting_warnings(table, &names))
}
