//! Checks the tables that a table's rows roll: that they exist, and that they can end.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::draft::Row;
use super::error::Error;
use super::names::{Names, after_keyword};
use super::query::{Query, QueryError};
use super::range::Range;
use super::state::Table;
use crate::brackets;

/// A change is checked for a loop through so many tables. A longer loop is stopped when it is rolled.
const MOST_FOLLOWED: usize = 20;

/// A table in a row's brackets that cannot be rolled. The brackets stay as text when the row comes up.
#[derive(Debug, PartialEq)]
pub enum NestingWarning {
    /// In the row with this range, `word` means nothing after the name of `table`.
    Unexpected { row: Range, table: String, word: String },
    /// No tables have these names yet.
    Missing(BTreeSet<String>),
}

fn queries_in(row: &Row, names: &Names) -> impl Iterator<Item = Result<Query, QueryError>> {
    brackets::contents(&row.text).filter_map(after_keyword).map(|text| Query::read(text, names))
}

/// The first query of some `tables` that has an unexpected word, and all tables that they lack.
pub fn nesting_warnings<'t>(
    tables: impl IntoIterator<Item = &'t Table>,
    names: &Names,
) -> Vec<NestingWarning> {
    let (mut unexpected, mut missing) = (None, BTreeSet::new());
    for row in tables.into_iter().flat_map(|table| &table.rows) {
        for error in queries_in(row, names).filter_map(Result::err) {
            match error {
                QueryError::NoSuchTable(name) => drop(missing.insert(name)),
                QueryError::Unexpected { table, word } => {
                    unexpected.get_or_insert(NestingWarning::Unexpected {
                        row: row.range,
                        table,
                        word,
                    });
                }
            }
        }
    }
    unexpected
        .into_iter()
        .chain((!missing.is_empty()).then_some(NestingWarning::Missing(missing)))
        .collect()
}

/// Finds out whether a table that is about to be saved can end, which it can if one of its rows rolls
/// only tables that can. The caller loads each table that the check [wants](Self::next_wanted).
pub struct LoopCheck<'a> {
    name: &'a str,
    names: &'a Names,
    /// For each table in which every row rolls tables, the tables of each row.
    in_doubt: BTreeMap<String, BTreeSet<BTreeSet<String>>>,
    seen: BTreeSet<String>,
    wanted: VecDeque<String>,
}

impl<'a> LoopCheck<'a> {
    pub fn new(name: &'a str, table: &Table, names: &'a Names) -> Self {
        let (in_doubt, seen) = (BTreeMap::new(), BTreeSet::from([name.to_owned()]));
        let mut check = Self { name, names, in_doubt, seen, wanted: VecDeque::new() };
        check.add(name.to_owned(), table);
        check
    }

    /// The name of the next table to load and [`add`](Self::add).
    pub fn next_wanted(&mut self) -> Option<String> {
        self.wanted.pop_front()
    }

    pub fn add(&mut self, name: String, table: &Table) {
        let rolled_by = |row| {
            let rolled = queries_in(row, self.names).flatten().map(|query| query.name);
            Some(BTreeSet::from_iter(rolled)).filter(|rolled| !rolled.is_empty())
        };
        let rows: Option<BTreeSet<_>> = table.reachable_rows().into_iter().map(rolled_by).collect();
        let Some(rows) = rows else { return };
        for other in rows.iter().flatten() {
            if self.seen.len() < MOST_FOLLOWED && self.seen.insert(other.clone()) {
                self.wanted.push_back(other.clone());
            }
        }
        self.in_doubt.insert(name, rows);
    }

    /// Refuses a table that can never end. A table that was not added is taken to end, as it was
    /// checked when it was saved.
    pub fn finish(self) -> Result<(), Error> {
        let mut in_doubt = self.in_doubt;
        while in_doubt.contains_key(self.name) {
            let leads_out = |row: &BTreeSet<_>| row.iter().all(|name| !in_doubt.contains_key(name));
            let ending = in_doubt.iter().find(|(_, rows)| rows.iter().any(leads_out));
            let (ending, _) = ending.ok_or_else(|| Error::Endless(self.name.to_owned()))?;
            in_doubt.remove(&ending.clone());
        }
        Ok(())
    }
}
