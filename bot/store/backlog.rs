//! Queues what every roll stores: a row of history, and a document to replace. Both are written
//! later, in batches, so that a roll never waits for the disk.

use std::sync::{Mutex, MutexGuard, PoisonError};

use dicebot_chat::identity::Id;

use super::documents::{self, Replacement};
use super::{Document, PastRoll, Store, StoreError, Stored, history};

/// While the database cannot be written, rolls beyond this many are lost.
const MOST_UNSAVED: usize = 10_000;

#[derive(Default)]
pub struct Backlog {
    unsaved: Mutex<Unsaved>,
    /// This lock is held while a batch is committed, so that a reader finds each roll in exactly
    /// one place.
    pub(super) committing: tokio::sync::Mutex<()>,
}

/// The rolls and documents that wait to be written, oldest first.
#[derive(Default)]
pub(super) struct Unsaved {
    pub rolls: Vec<PastRoll>,
    documents: Vec<Replacement>,
}

impl Backlog {
    pub(super) fn unsaved(&self) -> MutexGuard<'_, Unsaved> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn add<T>(waiting: &mut Vec<T>, new: T) {
    if waiting.len() < MOST_UNSAVED {
        waiting.push(new);
    }
}

impl Store {
    pub fn record(&self, roll: PastRoll) {
        add(&mut self.backlog.unsaved().rolls, roll);
    }

    /// Replaces a document soon, whatever its version. Read it with [`load_latest`](Self::load_latest).
    pub fn save_later<T: Stored>(&self, owner: &Id, name: &str, value: &T) {
        if let Ok(replacement) = Replacement::new(owner, name, value) {
            add(&mut self.backlog.unsaved().documents, replacement);
        }
    }

    pub async fn load_latest<T: Stored>(
        &self,
        owner: &Id,
        name: &str,
    ) -> Result<Document<T>, StoreError> {
        if self.backlog.unsaved().documents.iter().any(|unsaved| unsaved.replaces::<T>(owner, name))
        {
            self.save_backlog().await?;
        }
        self.load(owner, name).await
    }

    pub(super) async fn save_backlog(&self) -> Result<(), StoreError> {
        let is_empty = |unsaved: &Unsaved| unsaved.rolls.is_empty() && unsaved.documents.is_empty();
        if is_empty(&self.backlog.unsaved()) {
            return Ok(());
        }
        // The wait for the write lock comes first, so that no reader waits with it.
        let mut transaction = self.begin().await?;
        let (rolls, documents) = {
            let _committing = self.backlog.committing.lock().await;
            let unsaved = self.backlog.unsaved();
            (Batch::of(&unsaved.rolls)?, Batch::of(&unsaved.documents)?)
        };
        history::insert(&mut transaction, &rolls).await?;
        documents::replace(&mut transaction, &documents).await?;
        let _committing = self.backlog.committing.lock().await;
        transaction.commit().await?;
        let mut unsaved = self.backlog.unsaved();
        unsaved.rolls.drain(..rolls.count);
        unsaved.documents.drain(..documents.count);
        Ok(())
    }
}

/// A batch holds rows as one JSON array, so that one statement writes them all.
pub(super) struct Batch {
    pub count: usize,
    pub json: String,
}

impl Batch {
    fn of(rows: &[impl serde::Serialize]) -> sqlx::Result<Self> {
        Ok(Self { count: rows.len(), json: super::json(&rows)? })
    }
}
