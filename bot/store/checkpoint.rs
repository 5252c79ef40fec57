//! Copies the write-ahead log into the database.

use std::sync::atomic::{AtomicBool, Ordering};

use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, Row};

use super::open::PATIENCE;
use super::{Store, StoreError};

#[derive(Default)]
pub struct Checkpoints {
    /// SQLite refuses a second one, and does not wait.
    running: tokio::sync::Mutex<()>,
    /// What someone asked us to forget may still be in the log.
    pub(super) must_erase: AtomicBool,
}

impl Store {
    /// Left to itself, SQLite copies within a commit, and every change waits for that. So a reader
    /// copies the bulk, then what came meanwhile. The writer copies only the last few pages, after
    /// which the log can start again.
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

    /// Deleted rows linger in the log until it is emptied. `false` means that a reader held that up.
    async fn erase_log(&self) -> sqlx::Result<bool> {
        // Waiting for a reader here would hold up every other change.
        let patience = PATIENCE.as_millis();
        let erasing = sqlx::raw_sql(AssertSqlSafe(format!(
            "PRAGMA busy_timeout = 100; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = {patience}"
        )));
        let answers: Vec<SqliteRow> = erasing.fetch_all(&self.writer).await?;
        let is_busy: bool = answers[1].get(0);
        Ok(!is_busy)
    }
}
