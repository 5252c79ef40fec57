//! A database in a file. Several processes on one machine can share it.

mod checkpoint;
mod open;
mod writing;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use async_trait::async_trait;
pub use open::{BackupSource, private_file};
use serde_json::Value;
use sqlx::SqlitePool;
use tokio_util::task::AbortOnDropHandle;
use tracing::warn;
use writing::WritingConnection;

use super::{Database, Notice, OnNotice, OutsideWrites, Purpose, Transaction, fetch};

pub struct Sqlite {
    readers: SqlitePool,
    /// The writer is one connection of its own, so that a stuck write never holds up a read.
    writer: WritingConnection,
    checkpoints: Arc<checkpoint::Checkpoints>,
    chores: AbortOnDropHandle<()>,
}

impl Sqlite {
    pub async fn open(path: &Path, on_notice: OnNotice) -> anyhow::Result<Self> {
        let (readers, writer) = open::pools(path).await?;
        let latest = sqlx::query_scalar("SELECT coalesce(max(id), 0) FROM changes");
        let last_seen = AtomicI64::new(latest.fetch_one(&readers).await?);
        let checkpoints =
            Arc::new(checkpoint::Checkpoints::new(path, readers.clone(), writer.pool.clone()));
        let (pool, shared) = (readers.clone(), Arc::clone(&checkpoints));
        let chores = tokio::spawn(async move {
            let noticing = || read_notices(&pool, &last_seen, &on_notice);
            tokio::join!(
                every(Duration::from_millis(500), "look for changes", noticing),
                every(Duration::ZERO, "copy the database's log", || shared.step()),
                // Whole checkpoints are rare, because each holds up the writer for a moment.
                every(Duration::from_secs(6), "empty the database's log", || shared.run()),
            );
        });
        Ok(Self { readers, writer, checkpoints, chores: AbortOnDropHandle::new(chores) })
    }
}

#[async_trait]
impl Database for Sqlite {
    async fn read(&self, query: &'static str, arguments: Value) -> sqlx::Result<Vec<Value>> {
        fetch(&self.readers, query, arguments).await
    }

    async fn begin(&self, purpose: Purpose) -> sqlx::Result<Box<dyn Transaction>> {
        self.checkpoints.count_transaction();
        Ok(Box::new(self.writer.begin(purpose).await?))
    }

    async fn outside_writes(&self) -> Option<OutsideWrites> {
        self.writer.outside_writes().await
    }

    async fn erase_deleted(&self) {
        if let Err(error) = self.checkpoints.erase().await {
            warn!(%error, "cannot empty the database's log yet");
        }
    }

    async fn close(&self) {
        self.chores.abort();
        self.readers.close().await;
        self.writer.pool.close().await;
    }
}

/// Passes on the notices after `last_seen`. SQLite runs one transaction at a time, so their ids
/// are in the order of their commits.
async fn read_notices(
    readers: &SqlitePool,
    last_seen: &AtomicI64,
    on_notice: &OnNotice,
) -> sqlx::Result<()> {
    let query = sqlx::query_as("SELECT id, owner FROM changes WHERE id > ? ORDER BY id");
    let notices: Vec<(i64, String)> =
        query.bind(last_seen.load(Ordering::Relaxed)).fetch_all(readers).await?;
    for (id, owner) in notices {
        let follows = last_seen.swap(id, Ordering::Relaxed) + 1 == id;
        on_notice(if follows { Notice::Changed(&owner) } else { Notice::Missed });
    }
    Ok(())
}

/// Repeats a chore until the database is closed. Of several failures in a row only the first is
/// logged, so that a full disk does not fill the log too.
async fn every<Done: Future<Output = sqlx::Result<()>>>(
    period: Duration,
    chore: &str,
    run: impl Fn() -> Done,
) {
    let mut was_failing = false;
    loop {
        let outcome = run().await;
        match &outcome {
            Err(sqlx::Error::PoolClosed) => return,
            Err(error) if !was_failing => warn!(%error, "cannot {chore}; trying on"),
            _ => {}
        }
        was_failing = outcome.is_err();
        tokio::time::sleep(period).await;
    }
}
