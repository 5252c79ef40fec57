//! A community's tables in the store, and how they refer to each other.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::query::{Misread, Query};
use super::table::{Row, Table, nested};
use crate::commands::brackets;
use crate::identity::Id;
use crate::reply::clip;
use crate::store::{Document, Store, StoreError, Stored};
use crate::words::QUOTES;

const MOST_TABLES: usize = 1_000;

/// The tables that one roll can come to.
pub struct Catalog {
    /// Of all of the community's, in order.
    pub names: Vec<String>,
    pub tables: BTreeMap<String, Table>,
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

impl Catalog {
    /// With the names alone.
    pub async fn open(store: &Store, community: &Id) -> Result<Self, StoreError> {
        let mut names = store.names::<Table>(community).await?;
        names.sort();
        Ok(Self { names, tables: BTreeMap::new() })
    }

    /// Adds the `wanted` tables, those that their rows roll, and so on.
    pub async fn load(
        &mut self,
        store: &Store,
        community: &Id,
        mut wanted: BTreeSet<String>,
    ) -> Result<(), StoreError> {
        while let Some(name) = wanted.pop_first() {
            if self.tables.contains_key(&name) {
                continue;
            }
            if let Some(table) = store.load::<Table>(community, &name).await?.value {
                wanted.extend(table.rows.iter().flat_map(|row| self.rolled_by(&row.text)));
                self.tables.insert(name, table);
            }
        }
        Ok(())
    }

    /// The names of the tables that the brackets of `text` roll.
    pub fn rolled_by(&self, text: &str) -> Vec<String> {
        self.queries_in(text).into_iter().filter_map(|query| Some(query.ok()?.name)).collect()
    }

    pub fn queries_in(&self, text: &str) -> Vec<Result<Query, Misread>> {
        let brackets = brackets::contents(text);
        brackets.filter_map(nested).map(|asked| Query::read(asked, &self.names)).collect()
    }

    /// A table can end if it has a row that rolls only tables that can.
    fn can_end(&self, name: &str) -> bool {
        // For each row: its table, and how many of the tables that it rolls are not known to end.
        let (mut rows, mut ending) = (Vec::new(), Vec::new());
        let mut rows_rolling = BTreeMap::<String, Vec<usize>>::new();
        for (name, table) in &self.tables {
            for Row { text, .. } in table.reachable_rows() {
                let rolled = BTreeSet::from_iter(self.rolled_by(text));
                ending.extend(rolled.is_empty().then_some(name));
                rows.push((name, rolled.len()));
                for other in rolled {
                    rows_rolling.entry(other).or_default().push(rows.len() - 1);
                }
            }
        }
        while let Some(found) = ending.pop() {
            if found == name {
                return true;
            }
            for index in rows_rolling.remove(found).unwrap_or_default() {
                let (table, unknown) = &mut rows[index];
                *unknown -= 1;
                ending.extend((*unknown == 0).then_some(*table));
            }
        }
        false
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
    let mut catalog = Catalog::open(store, community).await?;
    if let Err(place) = catalog.names.binary_search_by(|known| known.as_str().cmp(name)) {
        if catalog.names.len() >= MOST_TABLES {
            return Err(NotSaved::TooMany);
        }
        catalog.names.insert(place, name.to_owned());
    }
    let (mut wanted, mut missing, mut warnings) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for row in &table.rows {
        for query in catalog.queries_in(&row.text) {
            match query {
                Ok(query) => drop(wanted.insert(query.name)),
                Err(Misread::NoSuchTable(name)) => drop(missing.insert(name)),
                Err(Misread::Unexpected(other, word)) if warnings.is_empty() => {
                    let (range, word) = (row.range, clip(&word, 30));
                    warnings.push(format!(
                        "Row {range} cannot roll {other}: {word} means nothing there."
                    ));
                }
                Err(Misread::Unexpected(..)) => {}
            }
        }
    }
    if !missing.is_empty() {
        let missing = clip(&Vec::from_iter(missing).join(", "), 200);
        warnings.push(format!("It rolls what is no table yet: {missing}."));
    }
    catalog.tables.insert(name.to_owned(), table.clone());
    catalog.load(store, community, wanted).await?;
    if catalog.can_end(name) { Ok(warnings) } else { Err(NotSaved::Endless(name.to_owned())) }
}
