//! Versioned documents: state that changes often, and so lives outside the cached profiles.
//!
//! A command loads one, changes its value and saves it. If another change came first, the save is a
//! [`StoreError::VersionConflict`], and the command runs again.

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::SqliteConnection;

use super::changes::Change;
use super::{Store, StoreError};
use crate::identity::Id;

/// What all documents of one owner may take.
pub const MOST_DOCUMENT_BYTES: usize = 8 << 20;

/// What can be stored as a document. Its JSON is a released format.
pub trait Stored: Serialize + DeserializeOwned {
    const KIND: &'static str;
    /// After its last change.
    const KEPT_DAYS: Option<u32>;
}

pub struct Document<T> {
    /// `None` if there is none yet, and to delete it.
    pub value: Option<T>,
    owner: Id,
    name: String,
    /// `None` if it is not stored.
    version: Option<i64>,
}

pub struct Write {
    owner: Id,
    kind: &'static str,
    name: String,
    version: Option<i64>,
    kept_days: Option<u32>,
    body: Option<String>,
}

impl Store {
    pub async fn load<T: Stored>(&self, owner: &Id, name: &str) -> Result<Document<T>, StoreError> {
        let query = sqlx::query_as(
            "SELECT version, body FROM documents WHERE owner = ? AND kind = ? AND name = ?",
        );
        let query = query.bind(owner.as_str()).bind(T::KIND).bind(name);
        let row: Option<(i64, String)> =
            query.fetch_optional(&self.readers).await.map_err(StoreError::Unreadable)?;
        let value = row.as_ref().map(|(_, body)| serde_json::from_str(body)).transpose();
        let value =
            value.map_err(|error| StoreError::Unreadable(sqlx::Error::Decode(error.into())))?;
        let version = row.map(|(version, _)| version);
        Ok(Document { value, owner: owner.clone(), name: name.to_owned(), version })
    }

    pub async fn save<T: Stored>(&self, document: Document<T>) -> Result<(), StoreError> {
        let Document { value, owner, name, version } = document;
        let body = value.map(|value| serde_json::to_string(&value)).transpose();
        let body = body.map_err(|error| sqlx::Error::Encode(error.into()))?;
        if let Some(body) = &body {
            let query = sqlx::query_scalar(
                "SELECT coalesce(sum(octet_length(body)), 0) FROM documents
                 WHERE owner = ? AND NOT (kind = ? AND name = ?)",
            );
            let query = query.bind(owner.as_str()).bind(T::KIND).bind(&name);
            let others: i64 =
                query.fetch_one(&self.readers).await.map_err(StoreError::Unreadable)?;
            if others as usize + body.len() > MOST_DOCUMENT_BYTES {
                return Err(StoreError::TooMuchStored);
            }
        }
        let write = Write { owner, kind: T::KIND, name, version, kept_days: T::KEPT_DAYS, body };
        self.change(Change::Document(write)).await
    }
}

/// `false` means that the document is no longer as it was loaded.
pub(super) async fn write(connection: &mut SqliteConnection, write: &Write) -> sqlx::Result<bool> {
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

        let half = "x".repeat(MOST_DOCUMENT_BYTES / 2);
        for _ in 0..2 {
            save(load("b").await, Some(&half)).await.unwrap();
        }
        assert!(matches!(save(load("c").await, Some(&half)).await, Err(StoreError::TooMuchStored)));
    }
}
