//! Copies the write-ahead log into the database.

use std::sync::atomic::{AtomicBool, Ordering};

use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, Row};

use super::open::BUSY_TIMEOUT;
use super::{Store, StoreError};

#[derive(Default)]
pub struct Checkpoints {
    /// Checkpoints queue on this lock, because SQLite refuses a second checkpoint instead of
    /// waiting.
    running: tokio::sync::Mutex<()>,
    /// The write-ahead log may still hold data that someone asked us to forget.
    pub(super) must_erase: AtomicBool,
}

impl Store {
    /// Copies the write-ahead log without holding up changes, which SQLite's automatic checkpoint
    /// would do. A reader copies most pages, and then the pages that came meanwhile. The writer
    /// copies only the last few, after which the log can start again.
    pub(super) async fn checkpoint(&self) -> Result<(), StoreError> {
        let _running = self.checkpoints.running.lock().await;
        if self.checkpoints.must_erase.swap(false, Ordering::Relaxed) {
            let erased = self.erase_log().await;
            self.checkpoints.must_erase.fetch_or(!matches!(erased, Ok(true)), Ordering::Relaxed);
            return Ok(erased.map(drop)?);
        }
        for pool in [&self.readers, &self.readers, &self.writer] {
            sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(pool).await?;
        }
        Ok(())
    }

    /// Empties the write-ahead log, in which deleted rows linger. Returns `false` if a reader
    /// prevented that.
    async fn erase_log(&self) -> sqlx::Result<bool> {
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
