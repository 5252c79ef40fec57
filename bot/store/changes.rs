//! Commits changes to games, documents and logs. A change is made only if nothing else has altered
//! its rows since they were read.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sqlx::{Connection, SqliteConnection};
use tokio::sync::oneshot;

use super::{GameTransaction, Store, StoreError, StoredGame, documents, games, logs};

pub enum PendingChange {
    /// A move replaces the state of a game, if the game's version is still the one that was loaded.
    GameMove(StoredGame),
    Games(GameTransaction),
    /// These documents are all saved, or none is.
    Documents(Vec<documents::Write>),
    Log(logs::Append),
}

type Waiting = (PendingChange, oneshot::Sender<Result<bool, Arc<sqlx::Error>>>);

/// Changes that come while the disk is busy share the next commit, so that the disk's speed
/// bounds the commits a second and not the changes.
#[derive(Default)]
pub struct Queue {
    waiting: Mutex<Vec<Waiting>>,
    writing: tokio::sync::Mutex<()>,
}

impl Queue {
    fn waiting(&self) -> MutexGuard<'_, Vec<Waiting>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store {
    /// Commits the change, unless another came first.
    pub async fn change(&self, change: PendingChange) -> Result<(), StoreError> {
        let (sender, mut receiver) = oneshot::channel();
        self.changes.waiting().push((change, sender));
        let outcome = tokio::select! {
            biased;
            outcome = &mut receiver => outcome,
            writing = self.changes.writing.lock() => {
                self.write_waiting().await;
                drop(writing);
                receiver.await
            }
        };
        let outcome = outcome.map_err(|dropped| sqlx::Error::Io(std::io::Error::other(dropped)))?;
        let is_made = outcome.map_err(StoreError::NotSaved)?;
        if is_made { Ok(()) } else { Err(StoreError::VersionConflict) }
    }

    async fn write_waiting(&self) {
        let (changes, senders): (Vec<_>, Vec<_>) =
            std::mem::take(&mut *self.changes.waiting()).into_iter().unzip();
        if changes.is_empty() {
            return;
        }
        let made = self.write(&changes).await.map_err(Arc::new);
        for (index, sender) in senders.into_iter().enumerate() {
            // Sending fails only if nobody waits for the outcome any more.
            let _ = sender.send(made.as_ref().map(|made| made[index]).map_err(Arc::clone));
        }
    }

    async fn write(&self, changes: &[PendingChange]) -> sqlx::Result<Vec<bool>> {
        // Each statement is a trip to the connection's thread, and most changes are one statement.
        if let [only] = changes {
            return Ok(vec![only.make(&mut *self.writer.acquire().await?).await?]);
        }
        let mut transaction = self.begin().await?;
        let mut made = Vec::new();
        for change in changes {
            made.push(change.make(&mut transaction).await?);
        }
        transaction.commit().await?;
        Ok(made)
    }
}

impl PendingChange {
    /// Makes the whole change or none of it, inside a transaction or outside. Returns `false` if
    /// another change came first.
    async fn make(&self, connection: &mut SqliteConnection) -> sqlx::Result<bool> {
        let is_one_statement = match self {
            Self::GameMove(_) => true,
            Self::Documents(writes) => writes.len() == 1,
            Self::Games(_) | Self::Log(_) => false,
        };
        if is_one_statement {
            return self.run(connection).await;
        }
        let mut savepoint = connection.begin().await?;
        match self.run(&mut savepoint).await? {
            true => savepoint.commit().await.map(|()| true),
            false => savepoint.rollback().await.map(|()| false),
        }
    }

    async fn run(&self, connection: &mut SqliteConnection) -> sqlx::Result<bool> {
        match self {
            Self::GameMove(session) => games::update(connection, session).await,
            Self::Games(changes) => games::apply(connection, changes).await,
            Self::Documents(writes) => documents::write_all(connection, writes).await,
            Self::Log(append) => logs::append(connection, append).await,
        }
    }
}
