//! Copies the write-ahead log into the database.

use std::fs::File;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, Row, SqlitePool};
use tokio::sync::{Mutex, Notify};

use super::open::BUSY_TIMEOUT;

/// The log is copied after so many transactions, which is about a megabyte and takes the disk a few milliseconds.
const TRANSACTIONS_A_STEP: u64 = 16;

pub struct Checkpoints {
    /// The database's file, unless it is read-only. It is never closed, as on Unix closing any handle
    /// of a file releases all of the process's locks on it, SQLite's included.
    file: Option<&'static File>,
    readers: SqlitePool,
    writer: SqlitePool,
    /// How many times someone has asked for deleted data to be erased.
    asked: AtomicU64,
    /// How many of those times have been served. Checkpoints queue on this lock, because SQLite refuses
    /// a second one instead of waiting.
    served: Mutex<u64>,
    transactions: AtomicU64,
    step_is_due: Notify,
}

impl Checkpoints {
    pub fn new(path: &Path, readers: SqlitePool, writer: SqlitePool) -> Self {
        let file = File::options().write(true).open(path).ok().map(|file| &*Box::leak(file.into()));
        Self {
            file,
            readers,
            writer,
            asked: AtomicU64::default(),
            served: Mutex::default(),
            transactions: AtomicU64::default(),
            step_is_due: Notify::new(),
        }
    }

    /// Empties the write-ahead log, in which deleted rows linger. All who ask meanwhile share the next
    /// try. If that fails, each later checkpoint tries again.
    pub async fn erase(&self) -> sqlx::Result<()> {
        let ticket = self.asked.fetch_add(1, Ordering::SeqCst) + 1;
        let mut served = self.served.lock().await;
        if *served < ticket { self.checkpoint(&mut served).await } else { Ok(()) }
    }

    pub async fn run(&self) -> sqlx::Result<()> {
        self.checkpoint(&mut *self.served.lock().await).await
    }

    pub fn count_transaction(&self) {
        if (self.transactions.fetch_add(1, Ordering::Relaxed) + 1)
            .is_multiple_of(TRANSACTIONS_A_STEP)
        {
            self.step_is_due.notify_one();
        }
    }

    /// Waits until the log has grown a little, and copies that much onto the disk. SQLite syncs the database
    /// only once all of the log is copied, and every commit would then wait behind many megabytes.
    pub async fn step(&self) -> sqlx::Result<()> {
        self.step_is_due.notified().await;
        let _no_other_checkpoint = self.served.lock().await;
        sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(&self.readers).await?;
        if let Some(file) = self.file {
            let syncing = tokio::task::spawn_blocking(|| file.sync_data());
            syncing.await.map_err(std::io::Error::other)??;
        }
        Ok(())
    }

    /// Copies the write-ahead log without holding up changes, which SQLite's automatic checkpoint
    /// would do. A reader copies most pages, and then the pages that came meanwhile. The writer
    /// copies only the last few, after which the log can start again.
    async fn checkpoint(&self, served: &mut u64) -> sqlx::Result<()> {
        let asked = self.asked.load(Ordering::SeqCst);
        if *served < asked && self.truncate().await? {
            *served = asked;
            return Ok(());
        }
        for pool in [&self.readers, &self.readers, &self.writer] {
            sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(pool).await?;
        }
        Ok(())
    }

    /// Cuts the write-ahead log to nothing. Returns `false` if a reader prevented that.
    async fn truncate(&self) -> sqlx::Result<bool> {
        // Waiting for a reader here would hold up every other change.
        let timeout = BUSY_TIMEOUT.as_millis();
        let erasing = sqlx::raw_sql(AssertSqlSafe(format!(
            "PRAGMA busy_timeout = 100; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = {timeout}"
        )));
        let answers: Vec<SqliteRow> = erasing.fetch_all(&self.writer).await?;
        let is_busy: bool = answers[1].get(0);
        Ok(!is_busy)
    }
}
