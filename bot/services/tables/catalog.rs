//! A community's tables in the store, and how they refer to each other.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use dicebot_chat::identity::Id;
use dicebot_chat::reply::clip;
use dicebot_chat::words::QUOTES;
use dicebot_store::{Document, Store, StoreError, Stored, bulk};
use diceparser::Error;
use serde::{Deserialize, Serialize};
use tokio::runtime::Handle;

use super::query::{Misread, Query};
use super::table::{Row, Table, nested};
use crate::brackets;

const MOST_TABLES: usize = 1_000;

/// A change is checked for a loop through so many tables. A longer loop is stopped when it is rolled.
const MOST_FOLLOWED: usize = 20;
/// What a query for a table costs a roll, in steps of its budget. Each byte of the table is one more.
const STEPS_A_QUERY: usize = 10_000;

/// A community's tables, as one roll sees them. Each is loaded when the roll comes to it.
pub struct Catalog {
    /// The names of all of the community's tables, in order.
    pub names: Vec<String>,
    loaded: BTreeMap<String, Arc<Table>>,
    store: Arc<Store>,
    community: Id,
    runtime: Handle,
}

/// What the community's last change of a table replaced.
#[derive(Serialize, Deserialize)]
pub struct Undo {
    pub name: String,
    pub table: Option<Table>,
}

impl Stored for Undo {
    const KIND: &'static str = "table undo";
    const KEPT_DAYS: Option<u32> = Some(30);
}

#[derive(Debug, thiserror::Error)]
pub enum NotSaved {
    #[error(
        "{0} can never end: each of its rows leads to a table that rolls another; add a row that does not"
    )]
    Endless(String),
    #[error("a community has at most {MOST_TABLES} tables")]
    TooMany,
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// A name as it is stored: `"Wild Magic"` is `wild-magic`.
pub fn key(typed: &str) -> String {
    typed
        .replace(QUOTES, "")
        .replace(['\'', '’'], "")
        .to_lowercase()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join("-")
}

/// The names of a community's tables, in order.
pub async fn names(store: &Store, community: &Id) -> Result<Vec<String>, StoreError> {
    let mut names = store.names::<Table>(community).await?;
    names.sort();
    Ok(names)
}

impl Catalog {
    pub async fn open(store: &Arc<Store>, community: &Id) -> Result<Self, StoreError> {
        Ok(Self {
            names: names(store, community).await?,
            loaded: BTreeMap::new(),
            store: Arc::clone(store),
            community: community.clone(),
            runtime: Handle::current(),
        })
    }

    /// Gives a table, and pays for loading it from `steps_left`. This blocks, and so is for a worker
    /// thread.
    pub fn table(&mut self, name: &str, steps_left: &mut usize) -> Result<Arc<Table>, Error> {
        if let Some(table) = self.loaded.get(name) {
            return Ok(Arc::clone(table));
        }
        let too_much = || Error::new("these tables are too much to read at once").out_of_work();
        let most_bytes = steps_left.checked_sub(STEPS_A_QUERY).ok_or_else(too_much)?;
        let loading = self.store.load_up_to::<Table>(&self.community, name, most_bytes);
        let document = self.runtime.block_on(loading).map_err(|error| {
            tracing::error!(%error, "cannot load a table");
            Error::new("I cannot read my database just now")
        })?;
        let document = document.ok_or_else(too_much)?;
        *steps_left = most_bytes.saturating_sub(document.bytes());
        let table = document.value.ok_or_else(|| Error::new("a table has just been deleted"))?;
        Ok(Arc::clone(self.loaded.entry(name.to_owned()).or_insert(Arc::new(table))))
    }
}

fn queries_in<'t>(
    text: &'t str,
    names: &'t [String],
) -> impl Iterator<Item = Result<Query, Misread>> {
    brackets::contents(text).filter_map(nested).map(|asked| Query::read(asked, names))
}

/// For each row of `table` that can come up, the names of the tables that it rolls. `None` as soon as
/// one rolls none, as the table can then end.
fn tables_rolled(table: &Table, names: &[String]) -> Option<BTreeSet<BTreeSet<String>>> {
    let of_row = |row: &Row| {
        let rolled = queries_in(&row.text, names).filter_map(|query| Some(query.ok()?.name));
        Some(rolled.collect::<BTreeSet<_>>()).filter(|rolled| !rolled.is_empty())
    };
    table.reachable_rows().into_iter().map(of_row).collect()
}

/// A table can end if it has a row that rolls only tables that can. Those that are not followed were
/// checked when they were saved.
async fn can_end(
    store: &Store,
    community: &Id,
    names: &[String],
    (name, table): (&str, &Table),
) -> Result<bool, StoreError> {
    let (mut in_doubt, mut seen) = (BTreeMap::new(), BTreeSet::from([name.to_owned()]));
    let mut waiting = VecDeque::from([(name.to_owned(), tables_rolled(table, names))]);
    while let Some((name, rows)) = waiting.pop_front() {
        let Some(rows) = rows else { continue };
        for other in rows.iter().flatten() {
            if seen.len() < MOST_FOLLOWED && seen.insert(other.clone()) {
                let table = store.load::<Table>(community, other).await?.value;
                waiting.push_back((other.clone(), table.and_then(|it| tables_rolled(&it, names))));
            }
        }
        in_doubt.insert(name, rows);
    }
    loop {
        let leads_out = |row: &BTreeSet<String>| row.iter().all(|it| !in_doubt.contains_key(it));
        match in_doubt.iter().find(|(_, rows)| rows.iter().any(leads_out)) {
            Some((ending, _)) => in_doubt.remove(&ending.clone()),
            None => return Ok(!in_doubt.contains_key(name)),
        };
    }
}

/// Puts `table` in the document's place, or deletes that, so that it can be undone. Gives what is
/// worth a warning.
pub async fn replace(
    store: &Store,
    community: &Id,
    mut document: Document<Table>,
    table: Option<Table>,
) -> Result<Vec<String>, NotSaved> {
    // Every change saves this one too, so two at once cannot make a loop that neither saw.
    let mut undo = store.load::<Undo>(community, "").await?;
    let name = document.name().to_owned();
    let warnings = match &table {
        Some(table) => check(store, community, &name, table).await?,
        None => Vec::new(),
    };
    undo.value = Some(Undo { name, table: std::mem::replace(&mut document.value, table) });
    store.save_all(vec![document.to_write()?, undo.to_write()?]).await?;
    Ok(warnings)
}

async fn check(
    store: &Store,
    community: &Id,
    name: &str,
    table: &Table,
) -> Result<Vec<String>, NotSaved> {
    // Finding the rows that a die can reach may take odds, which no size of a table tells of.
    bulk::leave_async_threads().await;
    let mut names = names(store, community).await?;
    if let Err(place) = names.binary_search_by(|known| known.as_str().cmp(name)) {
        if names.len() >= MOST_TABLES {
            return Err(NotSaved::TooMany);
        }
        names.insert(place, name.to_owned());
    }
    let (mut missing, mut warnings) = (BTreeSet::new(), Vec::new());
    for row in &table.rows {
        for query in queries_in(&row.text, &names) {
            match query {
                Err(Misread::NoSuchTable(name)) => drop(missing.insert(name)),
                Err(Misread::Unexpected(other, word)) if warnings.is_empty() => {
                    let (range, word) = (row.range, clip(&word, 30));
                    warnings.push(format!(
                        "Row {range} cannot roll {other}: {word} means nothing there."
                    ));
                }
                Ok(_) | Err(Misread::Unexpected(..)) => {}
            }
        }
    }
    if !missing.is_empty() {
        let missing = clip(&Vec::from_iter(missing).join(", "), 200);
        warnings.push(format!("It rolls what is no table yet: {missing}."));
    }
    match can_end(store, community, &names, (name, table)).await? {
        true => Ok(warnings),
        false => Err(NotSaved::Endless(name.to_owned())),
    }
}

impl From<NotSaved> for dicebot_framework::Refusal {
    fn from(error: NotSaved) -> Self {
        match error {
            NotSaved::Store(error) => error.into(),
            other => dicebot_framework::Refusal::nothing_changed(other.into()),
        }
    }
}
