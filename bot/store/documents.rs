//! Documents: state that is read and replaced whole.
//!
//! A command loads one, changes its value and saves it. If another change came first, the save is a
//! [`StoreError::VersionConflict`], and the command runs again.

use std::collections::{BTreeMap, HashSet};

use dicebot_chat::identity::Id;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::change::{Expected, Key, others_in};
use crate::{Store, StoreError, Write, bulk};

/// All documents of one owner may take this many bytes together.
pub const MOST_DOCUMENT_BYTES: usize = 8 << 20;
/// A document counts in whole blocks, so that most changes need no look at its owner's room.
const BLOCK_BYTES: usize = 1024;
/// A document over this many bytes takes a second query, and is not cached.
pub(crate) const FETCHED_AT_ONCE: usize = 64 << 10;
/// A message is charged this many bytes for each name in a list, as it may compare them all with
/// what was typed.
const BYTES_A_NAME: usize = 64;

/// A type that can be stored as a document. Its JSON is a released format.
pub trait Stored: Serialize + DeserializeOwned {
    const KIND: &'static str;
    /// How many days a document is kept after its last change, or `None` for ever.
    const KEPT_DAYS: Option<u32>;
    /// A kind with limits of its own is saved even if its owner has used up [`MOST_DOCUMENT_BYTES`].
    const HAS_OWN_LIMITS: bool = false;

    /// Lists the ids by which [`Store::mentioning`] finds the document. That must be everyone whom it
    /// names: when one of them is forgotten, it is deleted, or [redacted](crate::Redact).
    fn mentions(&self) -> Vec<Id> {
        Vec::new()
    }
}

pub struct Document<T> {
    /// The value is `None` if nothing is stored yet. Saving `None` deletes the document.
    pub value: Option<T>,
    key: Key,
    /// The version that was loaded, or `None` if the document is not stored.
    version: Option<i64>,
    /// The document's size when it was loaded.
    blocks: usize,
    mentioned: HashSet<Id>,
}

/// A document as a query gives it. All but its owner and name are missing if it is not stored.
#[derive(Deserialize)]
pub(crate) struct Row {
    pub owner: Id,
    pub name: String,
    pub version: Option<i64>,
    pub bytes: Option<usize>,
    /// The body is withheld if it is larger than the query's first argument.
    pub body: Option<String>,
}

/// Makes a query for [`Row`]s. Its second argument is the kind.
macro_rules! select {
    ($owner_and_name:literal, $source:literal) => {
        concat!(
            "SELECT ",
            $owner_and_name,
            ", version, CAST(octet_length(body) AS BIGINT), ",
            "CASE WHEN octet_length(body) <= $1 THEN body END ",
            $source
        )
    };
}
pub(crate) use select;

impl Row {
    fn is_withheld(&self) -> bool {
        self.bytes.is_some() && self.body.is_none()
    }
}

/// Reads a body. The JSON library's own error is dropped, as it could quote a secret.
pub(crate) fn parsed<T: Stored>(body: &str) -> Result<T, StoreError> {
    let damaged = |_| format!("a document of the kind {} is damaged", T::KIND).into();
    serde_json::from_str(body)
        .map_err(damaged)
        .map_err(sqlx::Error::Decode)
        .map_err(StoreError::Unreadable)
}

impl<T: Stored> Document<T> {
    pub fn owner(&self) -> &Id {
        &self.key.owner
    }

    pub fn name(&self) -> &str {
        &self.key.name
    }

    /// `None` if the document is not stored.
    pub fn version(&self) -> Option<i64> {
        self.version
    }

    /// About its size, as it was loaded.
    pub fn bytes(&self) -> usize {
        self.blocks * BLOCK_BYTES
    }

    /// Prepares the document for a [`Change`](crate::Change).
    pub fn to_write(&self) -> Result<Write, StoreError> {
        let expected = self.version.map_or(Expected::Absent, Expected::Version);
        let write = match &self.value {
            Some(value) => Write::new(self.key.clone(), expected, value, &self.mentioned)?,
            None => Write::deleting(self.key.clone(), expected),
        };
        let growth = write.bytes().next_multiple_of(BLOCK_BYTES) as isize - self.bytes() as isize;
        Ok(Write { growth: if T::HAS_OWN_LIMITS { 0 } else { growth }, ..write })
    }

    pub(crate) fn of(Row { owner, name, version, bytes, body }: Row) -> Result<Self, StoreError> {
        let value: Option<T> = body.as_deref().map(parsed).transpose()?;
        Ok(Self {
            mentioned: value.as_ref().map(|value| others_in(value, &owner)).unwrap_or_default(),
            value,
            key: Key { owner, kind: T::KIND.to_owned(), name },
            version,
            blocks: bytes.unwrap_or(0).div_ceil(BLOCK_BYTES),
        })
    }

    fn absent(owner: &Id, name: &str) -> Self {
        let key = Key::of::<T>(owner, name);
        Self { value: None, key, version: None, blocks: 0, mentioned: HashSet::new() }
    }
}

impl Store {
    /// Runs a [`select`] query, with `more` arguments after its first two. The message is charged for all
    /// bodies, and large ones are fetched only once the message may handle them.
    pub(crate) async fn fetch<T: Stored>(
        &self,
        query: &'static str,
        more: &[Value],
    ) -> Result<Vec<Document<T>>, StoreError> {
        self.fetch_rows(T::KIND, query, more).await?.into_iter().map(Document::of).collect()
    }

    async fn fetch_rows(
        &self,
        kind: &str,
        query: &'static str,
        more: &[Value],
    ) -> Result<Vec<Row>, StoreError> {
        let arguments = |most_bytes: usize| {
            Value::from_iter(
                [most_bytes.into(), kind.into()].into_iter().chain(more.iter().cloned()),
            )
        };
        let mut rows: Vec<Row> = self.read(query, arguments(FETCHED_AT_ONCE)).await?;
        bulk::charge(rows.iter().filter_map(|row| row.bytes).sum()).await?;
        if rows.iter().any(Row::is_withheld) {
            rows = self.read(query, arguments(u32::MAX as usize)).await?;
        }
        Ok(rows)
    }

    pub async fn load<T: Stored>(&self, owner: &Id, name: &str) -> Result<Document<T>, StoreError> {
        let found = self.load_each(&[(owner, name)]).await?.pop();
        Ok(found.unwrap_or_else(|| Document::absent(owner, name)))
    }

    /// Loads a document without charging the message, for work that has a budget of its own.
    /// Returns `None` if the document is over `most_bytes`.
    pub async fn load_up_to<T: Stored>(
        &self,
        owner: &Id,
        name: &str,
        most_bytes: usize,
    ) -> Result<Option<Document<T>>, StoreError> {
        let arguments = json!([most_bytes.min(u32::MAX as usize), T::KIND, owner, name]);
        let query =
            select!("owner, name", "FROM documents WHERE kind = $2 AND owner = $3 AND name = $4");
        match self.read::<Row>(query, arguments).await?.pop() {
            None => Ok(Some(Document::absent(owner, name))),
            Some(row) if row.is_withheld() => Ok(None),
            Some(row) => Document::of(row).map(Some),
        }
    }

    /// Loads one document for each owner and name, in the order given. Those that are not cached take one query.
    pub async fn load_each<T: Stored>(
        &self,
        wanted: &[(&Id, &str)],
    ) -> Result<Vec<Document<T>>, StoreError> {
        if wanted.is_empty() {
            return Ok(Vec::new());
        }
        let query = select!(
            "value ->> 0, value ->> 1",
            "FROM json_each($3) LEFT JOIN documents ON kind = $2 AND owner = value ->> 0 AND name = value ->> 1
             ORDER BY key"
        );
        let keys = Vec::from_iter(wanted.iter().map(|(owner, name)| Key::of::<T>(owner, name)));
        let (cached, ticket) = self.documents.look_up(&*self.database, &keys).await;
        bulk::charge(cached.iter().flatten().filter_map(|row| row.bytes).sum()).await?;
        let missing = wanted.iter().zip(&cached).filter(|(_, row)| row.is_none());
        let fetched = match &Vec::from_iter(missing.map(|(wanted, _)| wanted))[..] {
            [] => Vec::new(),
            missing => self.fetch_rows(T::KIND, query, &[json!(missing)]).await?,
        };
        if let Some(ticket) = ticket {
            self.documents.fill(ticket, T::KIND, &fetched);
        }
        let mut fetched = fetched.into_iter();
        cached
            .into_iter()
            .filter_map(|row| row.or_else(|| fetched.next()))
            .map(Document::of)
            .collect()
    }

    /// Loads all of an owner's documents of one kind, in the order of their names.
    pub async fn load_all<T: Stored>(&self, owner: &Id) -> Result<Vec<Document<T>>, StoreError> {
        // Many small documents are much data too, and must not wait for a place in memory.
        bulk::charge(self.bytes_of::<T>(owner).await?).await?;
        let query =
            select!("owner, name", "FROM documents WHERE kind = $2 AND owner = $3 ORDER BY name");
        let rows = self.read(query, json!([u32::MAX, T::KIND, owner])).await?;
        rows.into_iter().map(Document::of).collect()
    }

    /// Lists the names of an owner's documents of one kind, in order.
    pub async fn names<T: Stored>(&self, owner: &Id) -> Result<Vec<String>, StoreError> {
        let query = "SELECT name FROM documents WHERE owner = $1 AND kind = $2 ORDER BY name";
        let names: Vec<(String,)> = self.read(query, json!([owner, T::KIND])).await?;
        bulk::charge(names.len() * BYTES_A_NAME).await?;
        Ok(names.into_iter().map(|(name,)| name).collect())
    }

    /// Counts how much of [`MOST_DOCUMENT_BYTES`] an owner's documents of one kind take.
    pub async fn bytes_of<T: Stored>(&self, owner: &Id) -> Result<usize, StoreError> {
        let query = "SELECT CAST(coalesce(sum((octet_length(body) - 1) / $3 + 1), 0) AS BIGINT)
                     FROM documents WHERE owner = $1 AND kind = $2";
        let blocks: Vec<(usize,)> = self.read(query, json!([owner, T::KIND, BLOCK_BYTES])).await?;
        Ok(blocks[0].0 * BLOCK_BYTES)
    }

    /// Finds the documents of one kind that [mention](Stored::mentions) this id, and that it does not own.
    pub async fn mentioning<T: Stored>(&self, id: &Id) -> Result<Vec<Document<T>>, StoreError> {
        let query = select!(
            "owner, name",
            "FROM mentions JOIN documents USING (owner, kind, name)
             WHERE mentions.kind = $2 AND mentioned = $3 ORDER BY mentions.owner, mentions.name"
        );
        self.fetch(query, &[json!(id)]).await
    }

    /// [Commits](Self::commit) a change to one document.
    pub async fn save<T: Stored>(&self, document: Document<T>) -> Result<(), StoreError> {
        self.save_all(vec![document.to_write()?]).await
    }

    /// [Commits](Self::commit) a change to several documents.
    pub async fn save_all(&self, writes: Vec<Write>) -> Result<(), StoreError> {
        self.commit(writes.into()).await
    }

    /// Refuses writes for which an owner has no room. Profiles, macros and undo steps take none.
    pub(crate) async fn check_room(&self, writes: &[Write]) -> Result<(), StoreError> {
        let query = "SELECT CAST(coalesce(sum((octet_length(body) - 1) / $2 + 1), 0) AS BIGINT)
                     FROM documents WHERE owner = $1 AND kind NOT IN ('profile', 'macros', 'undo')";
        let mut growths = BTreeMap::<&Id, isize>::new();
        writes
            .iter()
            .for_each(|write| *growths.entry(&write.key.owner).or_default() += write.growth);
        for (owner, growth) in growths.into_iter().filter(|(_, growth)| *growth > 0) {
            let blocks: Vec<(usize,)> = self.read(query, json!([owner, BLOCK_BYTES])).await?;
            if blocks[0].0 * BLOCK_BYTES + growth as usize > MOST_DOCUMENT_BYTES {
                return Err(StoreError::TooMuchStored);
            }
        }
        Ok(())
    }
}
