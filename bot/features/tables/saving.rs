//! Checks and saves tables, for chat and the command line alike.

use std::collections::BTreeMap;

use anyhow::anyhow;
use dicebot_chat::identity::Id;
use dicebot_framework::{Command, Refusal};
use dicebot_import::tables::{self as import, Found, Naming};
use dicebot_locales::text;
use dicebot_services::tables::{load_names, table_error};
use dicebot_store::{Replacement, Store, StoreError, bulk};
use dicebot_tabletop::table::{self, Draft, LoopCheck, MOST_TABLES, NestingWarning, Note, Table};
use diceparser::{Context, Notation};

pub enum NotSaved {
    Table(table::Error),
    File(dicebot_import::Error),
    /// A die was named for a file that has several tables.
    DieForSeveral,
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
            NotSaved::File(error) => error.into(),
            NotSaved::DieForSeveral => anyhow!(text!("tables-fault-die-for-several")),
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

/// The tables of a file that have passed their checks. There is at least one.
pub struct Imported {
    pub tables: Vec<(String, Table)>,
    /// All tables but the first are its columns.
    pub is_one: bool,
    /// The notes on the first table.
    pub notes: Vec<Note>,
    /// The name of each table that was left out, with its fault if it has one.
    pub passed_over: Vec<(String, Option<table::Error>)>,
    /// The file says that no row comes twice.
    pub is_deck: bool,
}

/// The name that a new table is stored under, which must be no verb of `command`.
pub fn new_name(typed: &str, command: &Command) -> Result<String, table::Error> {
    table::new_name(typed, command.forms.iter().map(|form| form.verb))
}

/// Reads and checks a file's tables. A `die` goes before the one that the file names. A faulty table is passed
/// over if others are sound, as nobody can mend one of the hundreds that a game's file has.
pub fn read_file(
    content: &[u8],
    naming: &Naming,
    command: &Command,
    die: Option<String>,
    notation: Notation,
    context: &Context<'_>,
) -> Result<Imported, NotSaved> {
    let import::Tables { found, passed_over, is_deck } =
        import::read(content, naming).map_err(NotSaved::File)?;
    let is_one = found[1..].iter().all(|table| table.is_column);
    if found.len() > MOST_TABLES {
        return Err(table::Error::TooManyTables.into());
    } else if die.is_some() && !is_one {
        return Err(NotSaved::DieForSeveral);
    }
    let (mut tables, mut notes, mut faults, mut has_whole) = (Vec::new(), None, Vec::new(), false);
    for Found { name, draft, is_column } in found {
        if is_column && !has_whole {
            continue;
        }
        let checked = draft.and_then(|mut draft| {
            // A column without ranges may have fewer rows than the die is for.
            draft.die = die.clone().filter(|_| !is_column || draft.has_ranges()).or(draft.die);
            Ok((new_name(&name, command)?, check(draft, notation, context)?))
        });
        has_whole = is_column || checked.is_ok();
        match checked {
            Ok((name, (table, own_notes))) => {
                notes.get_or_insert(own_notes);
                tables.push((name, table));
            }
            Err(error) => faults.push((name, error)),
        }
    }
    let Some(notes) = notes else { return Err(faults.swap_remove(0).1.into()) };
    let faults = faults.into_iter().map(|(name, error)| (name, Some(error)));
    let passed_over = faults.chain(passed_over.into_iter().map(|title| (title, None))).collect();
    Ok(Imported { tables, is_one, notes, passed_over, is_deck })
}

/// Makes a table of a draft, with all notes for its author.
pub fn check(
    mut draft: Draft,
    notation: Notation,
    context: &Context<'_>,
) -> Result<(Table, Vec<Note>), table::Error> {
    let mut notes = std::mem::take(&mut draft.notes);
    let table = Table::new(draft, notation, context)?;
    notes.extend(table.advice());
    Ok((table, notes))
}

/// Loads what the imported `tables` will replace.
pub async fn replacements(
    store: &Store,
    community: &Id,
    tables: Vec<(String, Table)>,
) -> Result<Vec<Replacement<Table>>, StoreError> {
    store
        .load_replacements(
            community,
            tables.into_iter().map(|(name, table)| (name, Some(table))).collect(),
        )
        .await
}

/// Replaces or deletes a community's tables, as one change that can be undone.
pub async fn replace(
    store: &Store,
    community: &Id,
    changes: Vec<Replacement<Table>>,
) -> Result<Vec<NestingWarning>, NotSaved> {
    // Every change saves the undo too, so two changes at once cannot make a loop that neither saw.
    let undo = store.load_undo(community).await?;
    let new =
        changes.iter().filter_map(|(document, table)| Some((document.name(), table.as_ref()?)));
    let warnings = check_nesting(store, community, new.collect()).await?;
    store.save_all(undo.recording(changes)?).await?;
    Ok(warnings)
}

async fn check_nesting(
    store: &Store,
    community: &Id,
    new: BTreeMap<&str, &Table>,
) -> Result<Vec<NestingWarning>, NotSaved> {
    // Finding the rows that a die can reach may take odds, which is heavy work even for a small table.
    bulk::leave_async_threads().await;
    let mut names = load_names(store, community).await?;
    new.keys().try_for_each(|name| names.add(name))?;
    for (name, table) in &new {
        let mut loops = LoopCheck::new(name, table, &names);
        while let Some(other) = loops.next_wanted() {
            if let Some(table) = new.get(&*other) {
                loops.add(other, table);
            } else if let Some(table) = store.load::<Table>(community, &other).await?.value {
                loops.add(other, &table);
            }
        }
        loops.finish()?;
    }
    Ok(table::nesting_warnings(new.into_values(), &names))
}
