//! Everything that is kept, in SQLite. No other module knows SQL.

mod entries;
mod games;
mod history;
mod macros;
mod moves;
mod open;
mod profile;
mod records;
mod secrets;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub use entries::Kind;
pub use games::{GAME_DAYS, GameKind, Session, Stamp};
pub use history::{KEPT_DAYS, KEPT_PER_CHANNEL, PastRoll};
pub use macros::MacroEntry;
pub use moves::{GameChange, GameTransaction};
pub use open::back_up;
pub use profile::Profile;
pub use records::{Record, Score};
pub use secrets::SecretRoll;
use sqlx::{Sqlite, SqlitePool};
use tracing::warn;

use crate::identity::Id;

type Transaction = sqlx::Transaction<'static, Sqlite>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database cannot be read: {0}")]
    Unreadable(sqlx::Error),
    #[error("the change was not saved: {0}")]
    NotSaved(#[from] sqlx::Error),
    #[error("what was read has changed since")]
    VersionConflict,
}

pub struct Store {
    readers: SqlitePool,
    /// One connection, as SQLite has one writer at a time. Changes queue here, not in its busy loop,
    /// and a stuck write never holds up a read.
    writer: SqlitePool,
    profiles: profile::Profiles,
    history: history::Backlog,
    moves: moves::Queue,
}

impl Store {
    /// Creates and migrates the database as needed. One that is damaged or newer is refused untouched.
    pub async fn open(path: &Path) -> anyhow::Result<Arc<Self>> {
        let (readers, writer) = open::pools(path).await?;
        let profiles = profile::Profiles::new(&readers).await?;
        Ok(Arc::new(Self {
            readers,
            writer,
            profiles,
            history: history::Backlog::default(),
            moves: moves::Queue::default(),
        }))
    }

    /// Writes history behind, notices other processes' changes and deletes what has expired. Never ends.
    pub async fn maintain(self: Arc<Self>) {
        tokio::join!(
            every(Duration::from_millis(250), "save the roll history", || self.save_history()),
            every(Duration::from_millis(500), "look for changes", || self.notice_changes()),
            every(Duration::from_secs(3_600), "delete what has expired", || self.expire()),
        );
    }

    pub async fn close(&self) {
        if let Err(error) = self.save_history().await {
            warn!(%error, "the latest rolls are missing from the history");
        }
        self.readers.close().await;
        self.writer.close().await;
    }

    /// Takes the write lock at once: a transaction that reads first cannot wait for it later.
    async fn begin(&self) -> sqlx::Result<Transaction> {
        self.writer.begin_with("BEGIN IMMEDIATE").await
    }

    async fn expire(&self) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        for statement in [
            "DELETE FROM history WHERE rolled_at < unixepoch() - 86400 * ?",
            "DELETE FROM secret_rolls WHERE rolled_at < unixepoch() - 86400 * ?",
        ] {
            sqlx::query(statement).bind(KEPT_DAYS).execute(&mut *transaction).await?;
        }
        games::expire(&mut transaction).await?;
        sqlx::query("DELETE FROM changes WHERE id < (SELECT max(id) FROM changes) - 1000")
            .execute(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }

    /// Deletes all that is stored about a person, the community of their direct messages included.
    pub async fn forget(&self, person: &Id) -> Result<(), StoreError> {
        self.save_history().await?;
        let mut transaction = self.begin().await?;
        let private = person.direct_messages();
        for statement in [
            "DELETE FROM history WHERE person IN (?1, ?2)",
            "DELETE FROM secret_rolls WHERE person IN (?1, ?2)",
            "DELETE FROM macros WHERE owner IN (?1, ?2)",
            "DELETE FROM macro_undo WHERE owner IN (?1, ?2)",
            "DELETE FROM entries WHERE owner IN (?1, ?2)",
            "DELETE FROM games WHERE player IN (?1, ?2) OR rival IN (?1, ?2)",
            "DELETE FROM game_records WHERE person IN (?1, ?2)",
            "DELETE FROM daily_tries WHERE person IN (?1, ?2)",
            "UPDATE changes SET owner = NULL WHERE owner IN (?1, ?2)",
        ] {
            sqlx::query(statement)
                .bind(person.as_str())
                .bind(private.as_str())
                .execute(&mut *transaction)
                .await?;
        }
        self.commit_change(transaction, None).await
    }
}

/// Logs the first failure of a run of them, so that a full disk does not fill the log too.
async fn every<Done: Future<Output = Result<(), StoreError>>>(
    period: Duration,
    chore: &str,
    run: impl Fn() -> Done,
) {
    let mut was_failing = false;
    loop {
        let outcome = run().await;
        if let (Err(error), false) = (&outcome, was_failing) {
            warn!(%error, "cannot {chore}; trying on");
        }
        was_failing = outcome.is_err();
        tokio::time::sleep(period).await;
    }
}
