//! Everything that is kept, in SQLite. No other module knows SQL.

mod backlog;
pub mod bulk;
mod changes;
mod checkpoint;
mod documents;
mod entries;
mod error;
mod expiry;
mod forget;
mod games;
mod history;
mod kinds;
mod logs;
mod macros;
mod open;
mod people;
mod profile;
mod records;
mod rows;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

pub use changes::PendingChange;
pub use documents::{Document, MOST_DOCUMENT_BYTES, Stored, Write};
pub use entries::{Alias, EntryKind};
pub use error::{Cause, StoreError};
pub use games::{GAME_DAYS, GameKind, GameTransaction, Stamp, StoredGame};
pub use history::{KEPT_DAYS, KEPT_PER_CHANNEL, PastRoll};
pub use logs::{ENDED_LOG_DAYS, Log};
pub use macros::MacroEntry;
pub use open::{back_up, private_file};
pub use profile::Profile;
pub use records::{GameRecord, Score};
use sqlx::{Sqlite, SqlitePool};
use tracing::warn;

type Transaction = sqlx::Transaction<'static, Sqlite>;

pub struct Store {
    readers: SqlitePool,
    /// The writer is one connection, as SQLite has one writer at a time. Changes queue here instead
    /// of in SQLite's busy loop, and a stuck write never holds up a read.
    writer: SqlitePool,
    hash_key: aws_lc_rs::hmac::Key,
    profiles: profile::Profiles,
    backlog: backlog::Backlog,
    changes: changes::Queue,
    open_logs: logs::OpenLogs,
    checkpoints: checkpoint::Checkpoints,
    /// A search of everyone's documents holds this, so that searches never take all readers.
    searching: tokio::sync::Mutex<()>,
}

impl Store {
    /// Creates and migrates the database as needed. One that is damaged or newer is refused untouched.
    pub async fn open(path: &Path) -> anyhow::Result<Arc<Self>> {
        let (readers, writer) = open::pools(path).await?;
        let profiles = profile::Profiles::new(&readers).await?;
        let store = Self {
            hash_key: people::hash_key(&readers).await?,
            readers,
            writer,
            profiles,
            backlog: backlog::Backlog::default(),
            changes: changes::Queue::default(),
            open_logs: logs::OpenLogs::default(),
            checkpoints: checkpoint::Checkpoints::default(),
            searching: tokio::sync::Mutex::default(),
        };
        store.notice_logs().await?;
        Ok(Arc::new(store))
    }

    /// Saves the backlog, notices other processes' changes and deletes what has expired, until the
    /// store is closed.
    pub async fn maintain(self: Arc<Self>) {
        tokio::join!(
            // A change waits for the batch before it, so batches are small.
            every(Duration::from_millis(25), "save the roll history", || self.save_backlog()),
            every(Duration::from_millis(500), "look for changes", || self.notice_changes()),
            every(Duration::from_millis(500), "look for logs of rolls", || self.notice_logs()),
            // Checkpoints are rare, because each slows the disk for a moment, and a page that
            // changed often is then copied only once.
            every(Duration::from_secs(6), "empty the database's log", || self.checkpoint()),
            every(Duration::from_secs(3_600), "delete what has expired", || self.expire()),
        );
    }

    pub async fn close(&self) {
        if let Err(error) = self.save_backlog().await {
            warn!(%error, "the latest rolls are missing from the history");
        }
        self.readers.close().await;
        self.writer.close().await;
    }

    /// Takes every connection, so that a test can show that a request needs no query.
    pub async fn take_connections(&self) -> Vec<sqlx::pool::PoolConnection<Sqlite>> {
        let mut taken = Vec::new();
        for pool in [&self.readers, &self.writer] {
            for _ in 0..pool.options().get_max_connections() {
                taken.push(pool.acquire().await.unwrap());
            }
        }
        taken
    }

    /// Takes the write lock at once: a transaction that reads first cannot wait for it later.
    async fn begin(&self) -> sqlx::Result<Transaction> {
        self.writer.begin_with("BEGIN IMMEDIATE").await
    }
}

fn json(value: &impl serde::Serialize) -> sqlx::Result<String> {
    serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()))
}

/// Repeats a chore until the store is closed. Of several failures in a row only the first is
/// logged, so that a full disk does not fill the log too.
async fn every<Done: Future<Output = Result<(), StoreError>>>(
    period: Duration,
    chore: &str,
    run: impl Fn() -> Done,
) {
    let mut was_failing = false;
    loop {
        let outcome = run().await;
        if outcome.as_ref().is_err_and(StoreError::is_closed) {
            return;
        }
        if let (Err(error), false) = (&outcome, was_failing) {
            warn!(%error, "cannot {chore}; trying on");
        }
        was_failing = outcome.is_err();
        tokio::time::sleep(period).await;
    }
}
