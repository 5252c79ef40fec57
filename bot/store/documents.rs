//! Versioned documents: state that changes often, and so lives outside the cached profiles.
//!
//! A command loads one, changes its value and saves it. If another change came first, the save is a
//! [`StoreError::VersionConflict`], and the command runs again.

use dicebot_chat::identity::Id;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};
use sqlx::query::QueryAs;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Sqlite, SqliteConnection};

use super::backlog::Batch;
use super::changes::PendingChange;
use super::{Store, StoreError, json};
use crate::bulk;

/// All documents of one owner may take this many bytes together.
pub const MOST_DOCUMENT_BYTES: usize = 8 << 20;
/// A document counts in whole blocks, so that most changes need no look at its owner's room.
const BLOCK_BYTES: usize = 1024;
/// A document over this many bytes takes a second query.
const FETCHED_AT_ONCE: i64 = 64 << 10;
/// A message is charged this many bytes for each name in a list, as it may compare them all with
/// what was typed.
const BYTES_A_NAME: usize = 64;

/// A type that can be stored as a document. Its JSON is a released format.
pub trait Stored: Serialize + DeserializeOwned {
    const KIND: &'static str;
    /// How many days a document is kept after its last change, or `None` for ever.
    const KEPT_DAYS: Option<u32>;
}

pub struct Document<T> {
    /// The value is `None` if nothing is stored yet. Saving `None` deletes the document.
    pub value: Option<T>,
    owner: Id,
    name: String,
    /// The version that was loaded, or `None` if the document is not stored.
    version: Option<i64>,
    /// The document's size when it was loaded.
    blocks: usize,
}

/// A document as it is to be saved, whatever its type.
pub struct Write {
    owner: Id,
    kind: &'static str,
    name: String,
    version: Option<i64>,
    kept_days: Option<u32>,
    body: Option<String>,
    /// Only a document that has grown can make its owner run out of room.
    has_grown: bool,
}

/// A document that is saved whatever its version.
#[derive(Serialize)]
pub(super) struct Replacement {
    owner: Id,
    kind: &'static str,
    name: String,
    kept_days: Option<u32>,
    body: Box<RawValue>,
}

impl Replacement {
    pub fn new<T: Stored>(owner: &Id, name: &str, value: &T) -> serde_json::Result<Self> {
        let (owner, name, body) = (owner.clone(), name.to_owned(), to_raw_value(value)?);
        Ok(Self { owner, kind: T::KIND, name, kept_days: T::KEPT_DAYS, body })
    }

    pub fn replaces<T: Stored>(&self, owner: &Id, name: &str) -> bool {
        (&self.owner, self.kind, &*self.name) == (owner, T::KIND, name)
    }
}

/// A row has a document's owner and name and, if the document is stored, its version, size and
/// body. The body is withheld if it is larger than the query's first parameter.
type Row = (String, String, Option<i64>, Option<i64>, Option<String>);
type Select<'q> = QueryAs<'q, Sqlite, Row, SqliteArguments>;

/// A query for [`Row`]s.
macro_rules! select {
    ($owner_and_name:literal, $source:literal) => {
        sqlx::query_as(concat!(
            "SELECT ",
            $owner_and_name,
            ", version, octet_length(body), ",
            "iif(octet_length(body) <= ?1, body, NULL) ",
            $source
        ))
    };
}

fn is_withheld((.., bytes, body): &Row) -> bool {
    bytes.is_some() && body.is_none()
}

fn select_one<'q, T: Stored>(owner: &'q Id, name: &'q str, most_bytes: i64) -> Select<'q> {
    let query = select!(
        "?2, ?4",
        "FROM (SELECT 1) LEFT JOIN documents ON (owner, kind, name) = (?2, ?3, ?4)"
    );
    query.bind(most_bytes).bind(owner.as_str()).bind(T::KIND).bind(name)
}

impl<T: Stored> Document<T> {
    pub fn owner(&self) -> &Id {
        &self.owner
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// `None` if the document is not stored.
    pub fn version(&self) -> Option<i64> {
        self.version
    }

    /// About its size, as it was loaded.
    pub fn bytes(&self) -> usize {
        self.blocks * BLOCK_BYTES
    }

    /// Prepares the document for [`Store::save_all`].
    pub fn to_write(&self) -> Result<Write, StoreError> {
        let body = self.value.as_ref().map(json).transpose()?;
        Ok(Write {
            owner: self.owner.clone(),
            kind: T::KIND,
            name: self.name.clone(),
            version: self.version,
            kept_days: T::KEPT_DAYS,
            has_grown: blocks(&body) > self.blocks,
            body,
        })
    }

    fn of((owner, name, version, _, body): Row) -> Result<Self, StoreError> {
        let value = (body.as_deref().map(serde_json::from_str).transpose())
            .map_err(|error| StoreError::Unreadable(sqlx::Error::Decode(error.into())))?;
        Ok(Self { value, owner: Id::new(owner), name, version, blocks: blocks(&body) })
    }
}

fn blocks(body: &Option<String>) -> usize {
    body.as_ref().map_or(0, |body| body.len().div_ceil(BLOCK_BYTES))
}

impl Store {
    /// Runs a query whose parameter is the size of the largest body to fetch. The message is
    /// charged for all bodies, and large ones are fetched only once the message may handle them.
    async fn fetch<'q, T: Stored>(
        &self,
        select: impl Fn(i64) -> Select<'q>,
    ) -> Result<Vec<Document<T>>, StoreError> {
        let run = async |most_bytes| {
            select(most_bytes).fetch_all(&self.readers).await.map_err(StoreError::Unreadable)
        };
        let mut rows = run(FETCHED_AT_ONCE).await?;
        bulk::charge(rows.iter().filter_map(|(.., bytes, _)| *bytes).sum::<i64>() as usize).await?;
        if rows.iter().any(is_withheld) {
            rows = run(i64::MAX).await?;
        }
        rows.into_iter().map(Document::of).collect()
    }

    pub async fn load<T: Stored>(&self, owner: &Id, name: &str) -> Result<Document<T>, StoreError> {
        Ok(self.fetch(|most| select_one::<T>(owner, name, most)).await?.swap_remove(0))
    }

    /// Loads a document without charging the message, for work that has a budget of its own.
    /// Returns `None` if the document is over `most_bytes`.
    pub async fn load_up_to<T: Stored>(
        &self,
        owner: &Id,
        name: &str,
        most_bytes: usize,
    ) -> Result<Option<Document<T>>, StoreError> {
        let query = select_one::<T>(owner, name, most_bytes as i64);
        let row = query.fetch_one(&self.readers).await.map_err(StoreError::Unreadable)?;
        (!is_withheld(&row)).then(|| Document::of(row)).transpose()
    }

    /// Loads one document for each owner and name, in the order given, with one query.
    pub async fn load_each<T: Stored>(
        &self,
        wanted: &[(&Id, &str)],
    ) -> Result<Vec<Document<T>>, StoreError> {
        if wanted.is_empty() {
            return Ok(Vec::new());
        }
        let wanted = json(&wanted)?;
        self.fetch(|most| {
            let query = select!(
                "value ->> 0, value ->> 1",
                "FROM json_each(?2) LEFT JOIN documents ON (owner, kind, name) = (value ->> 0, ?3, value ->> 1)"
            );
            query.bind(most).bind(&wanted).bind(T::KIND)
        })
        .await
    }

    /// Loads all of an owner's documents of one kind, in the order of their names.
    pub async fn load_all<T: Stored>(&self, owner: &Id) -> Result<Vec<Document<T>>, StoreError> {
        // Many small documents are much data too, and must not wait for a place in memory.
        bulk::charge(self.bytes_of::<T>(owner).await?).await?;
        let query =
            select!("owner, name", "FROM documents WHERE owner = ?2 AND kind = ?3 ORDER BY name");
        let rows =
            query.bind(i64::MAX).bind(owner.as_str()).bind(T::KIND).fetch_all(&self.readers).await;
        rows.map_err(StoreError::Unreadable)?.into_iter().map(Document::of).collect()
    }

    /// Lists the names of an owner's documents of one kind, in order.
    pub async fn names<T: Stored>(&self, owner: &Id) -> Result<Vec<String>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT name FROM documents WHERE owner = ? AND kind = ? ORDER BY name",
        );
        let names = query.bind(owner.as_str()).bind(T::KIND).fetch_all(&self.readers).await;
        let names: Vec<String> = names.map_err(StoreError::Unreadable)?;
        bulk::charge(names.len() * BYTES_A_NAME).await?;
        Ok(names)
    }

    /// Counts how much of [`MOST_DOCUMENT_BYTES`] an owner's documents of one kind take.
    pub async fn bytes_of<T: Stored>(&self, owner: &Id) -> Result<usize, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT coalesce(sum((octet_length(body) - 1) / ?3 + 1), 0) FROM documents
             WHERE owner = ?1 AND kind = ?2",
        );
        let query = query.bind(owner.as_str()).bind(T::KIND).bind(BLOCK_BYTES as i64);
        let blocks: i64 = query.fetch_one(&self.readers).await.map_err(StoreError::Unreadable)?;
        Ok(blocks as usize * BLOCK_BYTES)
    }

    /// Finds the documents of one kind that hold this id, whoever owns them. The search reads every
    /// document of that kind.
    pub async fn mentioning<T: Stored>(&self, id: &Id) -> Result<Vec<Document<T>>, StoreError> {
        let query = sqlx::query_as(
            "SELECT owner, name FROM documents WHERE kind = ? AND instr(body, json_quote(?))",
        );
        let searching = self.searching.lock().await;
        let found = query.bind(T::KIND).bind(id.as_str()).fetch_all(&self.readers).await;
        drop(searching);
        let found: Vec<(String, String)> = found.map_err(StoreError::Unreadable)?;
        let found = Vec::from_iter(found.into_iter().map(|(owner, name)| (Id::new(owner), name)));
        self.load_each(&Vec::from_iter(found.iter().map(|(owner, name)| (owner, &**name)))).await
    }

    pub async fn save<T: Stored>(&self, document: Document<T>) -> Result<(), StoreError> {
        self.save_all(vec![document.to_write()?]).await
    }

    /// Saves documents in one transaction. If any has changed since it was loaded, none is saved.
    pub async fn save_all(&self, writes: Vec<Write>) -> Result<(), StoreError> {
        for Write { owner, kind, name, body, .. } in writes.iter().filter(|write| write.has_grown) {
            let query = sqlx::query_scalar(
                "SELECT coalesce(sum((octet_length(body) - 1) / ?4 + 1), 0) FROM documents
                 WHERE owner = ?1 AND NOT (kind = ?2 AND name = ?3)",
            );
            let query = query.bind(owner.as_str()).bind(kind).bind(name).bind(BLOCK_BYTES as i64);
            let others: i64 =
                query.fetch_one(&self.readers).await.map_err(StoreError::Unreadable)?;
            if (others as usize + blocks(body)) * BLOCK_BYTES > MOST_DOCUMENT_BYTES {
                return Err(StoreError::TooMuchStored);
            }
        }
        self.change(PendingChange::Documents(writes)).await
    }
}

/// Returns `false` if any of the documents has changed since it was loaded.
pub(super) async fn write_all(
    connection: &mut SqliteConnection,
    writes: &[Write],
) -> sqlx::Result<bool> {
    for each in writes {
        if !write(connection, each).await? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Returns `false` if the document has changed since it was loaded.
async fn write(connection: &mut SqliteConnection, write: &Write) -> sqlx::Result<bool> {
    let statement = match (write.version, &write.body) {
        (None, None) => return Ok(true),
        (Some(_), None) => {
            "DELETE FROM documents WHERE (owner, kind, name, version) = (?1, ?2, ?3, ?4)"
        }
        (None, Some(_)) => {
            "INSERT INTO documents (owner, kind, name, version, expires_at, body)
             VALUES (?1, ?2, ?3, abs(random() / 4), unixepoch() + 86400 * ?5, ?6)
             ON CONFLICT DO NOTHING"
        }
        (Some(_), Some(_)) => {
            "UPDATE documents SET version = version + 1, expires_at = unixepoch() + 86400 * ?5, body = ?6
             WHERE (owner, kind, name, version) = (?1, ?2, ?3, ?4)"
        }
    };
    let query =
        sqlx::query(statement).bind(write.owner.as_str()).bind(write.kind).bind(&write.name);
    let query = query.bind(write.version).bind(write.kept_days).bind(&write.body);
    Ok(query.execute(connection).await?.rows_affected() > 0)
}

/// Writes a batch of [`Replacement`]s. If two are for one document, the later one stays.
pub(super) async fn replace(connection: &mut SqliteConnection, all: &Batch) -> sqlx::Result<()> {
    let query = sqlx::query(
        "INSERT INTO documents (owner, kind, name, version, expires_at, body)
         SELECT value ->> 'owner', value ->> 'kind', value ->> 'name', abs(random() / 4),
             unixepoch() + 86400 * (value ->> 'kept_days'), value -> 'body'
         FROM json_each(?) WHERE true
         ON CONFLICT DO UPDATE
         SET version = version + 1, expires_at = excluded.expires_at, body = excluded.body",
    );
    query.bind(&all.json).execute(connection).await.map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Serialize, serde::Deserialize, Debug, PartialEq)]
    struct Note(String);

    impl Stored for Note {
        const KIND: &'static str = "note";
        const KEPT_DAYS: Option<u32> = None;
    }

    #[tokio::test]
    async fn a_save_needs_the_version_that_was_loaded_and_room() {
        let folder = tempfile::TempDir::new().unwrap();
        let (store, ann) = (Store::open(&folder.path().join("db")).await.unwrap(), Id::new("ann"));
        let load = async |name| store.load::<Note>(&ann, name).await.unwrap();
        let save = async |document, text: Option<&str>| {
            store.save(Document { value: text.map(|text| Note(text.into())), ..document }).await
        };
        for (first, second) in [(Some("made"), "x"), (Some("changed"), "x"), (None, "x")] {
            let (early, late) = (load("a").await, load("a").await);
            save(early, first).await.unwrap();
            assert!(matches!(save(late, Some(second)).await, Err(StoreError::VersionConflict)));
            assert_eq!(load("a").await.value, first.map(|text| Note(text.into())));
        }

        save(load("a").await, Some("old")).await.unwrap();
        let stale = load("a").await;
        save(load("a").await, None).await.unwrap();
        save(load("a").await, Some("new")).await.unwrap();
        assert!(matches!(save(stale, None).await, Err(StoreError::VersionConflict)));

        let noted = async |name, text: &str| {
            Document { value: Some(Note(text.into())), ..load(name).await }.to_write().unwrap()
        };
        let late = vec![noted("y", "lost").await, noted("z", "lost").await];
        store.save_all(vec![noted("x", "ann").await, noted("z", "kept").await]).await.unwrap();
        assert!(matches!(store.save_all(late).await, Err(StoreError::VersionConflict)));
        assert_eq!(store.names::<Note>(&ann).await.unwrap(), ["a", "x", "z"]);
        assert_eq!(store.load_all::<Note>(&ann).await.unwrap()[2].value, Some(Note("kept".into())));
        assert_eq!(store.mentioning::<Note>(&ann).await.unwrap()[0].name(), "x");

        let nobody = Id::new("nobody");
        let wanted = [(&ann, "z"), (&ann, "y"), (&nobody, "x"), (&ann, "x")];
        let found = store.load_each::<Note>(&wanted).await.unwrap();
        let texts = Vec::from_iter(found.iter().map(|document| Some(&*document.value.as_ref()?.0)));
        assert_eq!(texts, [Some("kept"), None, None, Some("ann")]);

        for text in ["first", "\"last\"\n\0é"] {
            store.save_later(&ann, "x", &Note(text.into()));
        }
        let latest = store.load_latest::<Note>(&ann, "x").await.unwrap();
        assert_eq!(latest.value, Some(Note("\"last\"\n\0é".into())));

        let half = "x".repeat(MOST_DOCUMENT_BYTES / 2);
        for _ in 0..2 {
            save(load("b").await, Some(&half)).await.unwrap();
        }
        assert!(matches!(save(load("c").await, Some(&half)).await, Err(StoreError::TooMuchStored)));
    }
}
