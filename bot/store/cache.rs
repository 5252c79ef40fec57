//! Keeps the documents that are in use in memory, so that a command in a fight needs no query to load them.
//!
//! This process's own changes are written through. Before a message first uses the cache, the database is asked
//! whether anyone else has written, and if so the cache is emptied. A database that cannot tell is
//! read directly.

use std::cell::Cell;
use std::sync::{Mutex, MutexGuard, PoisonError};

use quick_cache::{Weighter, unsync};

use crate::batch::Versions;
use crate::change::Key;
use crate::database::{Database, OutsideWrites};
use crate::documents::{FETCHED_AT_ONCE, Row};
use crate::{Change, Write};

/// The cached documents may take this many bytes together.
const CACHE_BYTES: u64 = 64 << 20;
/// An entry's key and its place in the cache take about this many bytes.
const BYTES_AN_ENTRY: usize = 250;

tokio::task_local! {
    /// Whether the running message has yet found the cache to be up to date.
    static IS_CHECKED: Cell<bool>;
}

/// Runs the work of one message, which then asks only once whether others have written. Outside
/// of this, every load asks.
pub async fn with_one_cache_check<T>(work: impl Future<Output = T>) -> T {
    IS_CHECKED.scope(Cell::new(false), work).await
}

pub struct DocumentCache(Mutex<State>);

struct State {
    entries: unsync::Cache<Key, Entry, ByBytes>,
    /// The entries hold all that others had written up to this point.
    outside_writes: Option<OutsideWrites>,
    last_ticket: u64,
}

enum Entry {
    /// The holder of this ticket is reading the document. If the entry is replaced or dropped
    /// meanwhile, what they have read may be old, and is not kept.
    Loading(Ticket),
    Absent,
    Stored {
        version: i64,
        body: String,
    },
}

/// Entitles its holder to [fill in](DocumentCache::fill) the documents that a look-up did not find.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ticket(u64);

#[derive(Clone)]
struct ByBytes;

impl Weighter<Key, Entry> for ByBytes {
    fn weight(&self, key: &Key, entry: &Entry) -> u64 {
        let body = if let Entry::Stored { body, .. } = entry { body.len() } else { 0 };
        (BYTES_AN_ENTRY + key.name.len() + body) as u64
    }
}

impl Entry {
    /// Gives `None` for a document that is too large to be cached.
    fn stored(version: i64, body: &str) -> Option<Self> {
        (body.len() <= FETCHED_AT_ONCE).then(|| Self::Stored { version, body: body.to_owned() })
    }

    fn of(row: &Row) -> Option<Self> {
        match row.version {
            Some(version) => Self::stored(version, row.body.as_deref()?),
            None => Some(Self::Absent),
        }
    }

    fn to_row(&self, Key { owner, name, .. }: &Key) -> Option<Row> {
        let (version, body) = match self {
            Self::Loading(_) => return None,
            Self::Absent => (None, None),
            Self::Stored { version, body } => (Some(*version), Some(body.clone())),
        };
        let bytes = body.as_ref().map(String::len);
        Some(Row { owner: owner.clone(), name: name.clone(), version, bytes, body })
    }
}

impl DocumentCache {
    pub fn new() -> Self {
        let entries = unsync::Cache::with_weighter(20_000, CACHE_BYTES, ByBytes);
        Self(Mutex::new(State { entries, outside_writes: None, last_ticket: 0 }))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Empties the cache if others have written. Returns `None` if the database cannot tell.
    pub async fn check(&self, database: &dyn Database) -> Option<OutsideWrites> {
        let now = database.outside_writes().await?;
        let mut state = self.state();
        if state.outside_writes.replace(now) != Some(now) {
            state.entries.clear();
        }
        Some(now)
    }

    /// Gives the row of each of `keys` that is cached, and a ticket if the others can be cached.
    pub async fn look_up(
        &self,
        database: &dyn Database,
        keys: &[Key],
    ) -> (Vec<Option<Row>>, Option<Ticket>) {
        if IS_CHECKED.try_with(Cell::get) != Ok(true) && self.check(database).await.is_none() {
            return (keys.iter().map(|_| None).collect(), None);
        }
        let _ = IS_CHECKED.try_with(|is_checked| is_checked.set(true));
        let mut state = self.state();
        state.last_ticket += 1;
        let ticket = Ticket(state.last_ticket);
        let row_of = |key: &Key| {
            let row = state.entries.get(key).and_then(|entry| entry.to_row(key));
            if row.is_none() {
                state.entries.insert(key.clone(), Entry::Loading(ticket));
            }
            row
        };
        (keys.iter().map(row_of).collect(), Some(ticket))
    }

    /// Keeps the `rows` of documents of one `kind`, which were read after the `ticket` was given out.
    pub fn fill(&self, ticket: Ticket, kind: &str, rows: &[Row]) {
        let entries = &mut self.state().entries;
        for row @ Row { owner, name, .. } in rows {
            let key = Key { owner: owner.clone(), kind: kind.to_owned(), name: name.clone() };
            if matches!(entries.peek(&key), Some(Entry::Loading(held)) if *held == ticket)
                && let Some(entry) = Entry::of(row)
            {
                entries.insert(key, entry);
            }
        }
    }

    /// Brings the cached documents up to date with `changes` that have just been committed, in their order.
    /// `checked` is what the check gave while their transaction was open.
    pub fn write_through<'a>(
        &self,
        changes: impl Iterator<Item = &'a Change>,
        versions: &Versions,
        checked: Option<OutsideWrites>,
    ) {
        let State { entries, outside_writes, .. } = &mut *self.state();
        // Another process has written since the commit, so the entries may be newer than these changes.
        if *outside_writes != checked {
            return entries.clear();
        }
        for change in changes {
            for Write { key, body, .. } in &change.documents {
                let saved =
                    versions.get(key).zip(body.as_deref()).filter(|_| entries.contains_key(key));
                match saved.and_then(|(version, body)| Entry::stored(*version, body)) {
                    Some(entry) => entries.insert(key.clone(), entry),
                    None => drop(entries.remove(key)),
                }
            }
            // A deletion by expiry or `!forgetme` does not say which documents it has removed, so no entry can stay.
            if !change.deletions.is_empty() {
                entries.clear();
            }
        }
    }

    /// Drops the documents of a change that was a version conflict, so that its next try reads the database.
    pub fn discard(&self, change: &Change) {
        let entries = &mut self.state().entries;
        change.documents.iter().for_each(|write| drop(entries.remove(&write.key)));
    }

    pub fn clear(&self) {
        self.state().entries.clear();
    }
}

#[cfg(test)]
mod tests {
    use dicebot_chat::identity::Id;

    use super::*;
    use crate::change::Expected;
    use crate::database::Purpose;
    use crate::{Location, database};

    fn key() -> Key {
        Key { owner: Id::new("ann"), kind: "note".to_owned(), name: String::new() }
    }

    #[tokio::test]
    async fn what_was_read_before_a_change_does_not_replace_it() {
        let folder = tempfile::TempDir::new().unwrap();
        let location = Location::File(folder.path().join("dicebot.db"));
        let database = &*database::open(&location, Box::new(|_| {})).await.unwrap();
        // While a transaction is open, the check needs no query, which could be late on a busy machine.
        let _transaction = database.begin(Purpose::Change).await.unwrap();
        let old = || [Entry::Stored { version: 1, body: "old".to_owned() }.to_row(&key()).unwrap()];
        let write =
            Write { body: Some("new".to_owned()), ..Write::deleting(key(), Expected::Anything) };
        let forgetting = Change { deletions: vec![("", ().into())], ..Change::default() };

        for (change, expected) in [
            (Change::default(), Some("old")),
            (Change::from(vec![write]), Some("new")),
            (Change::from(vec![Write::deleting(key(), Expected::Absent)]), None),
            (forgetting, None),
        ] {
            let cache = DocumentCache::new();
            let (_, ticket) = cache.look_up(database, &[key()]).await;
            let checked = cache.check(database).await;
            cache.write_through([&change].into_iter(), &[(key(), 2)].into(), checked);
            cache.fill(ticket.unwrap(), "note", &old());
            let found = cache.look_up(database, &[key()]).await.0.remove(0);
            assert_eq!(found.and_then(|row| row.body).as_deref(), expected);
        }
    }
}
