//! Copies the write-ahead log into the database.

use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, Row, SqlitePool};
use tokio::sync::Mutex;

use super::open::BUSY_TIMEOUT;

pub struct Checkpoints {
    readers: SqlitePool,
    writer: SqlitePool,
    /// The write-ahead log may still hold data that someone asked us to forget. Checkpoints queue on
    /// this lock, because SQLite refuses a second one instead of waiting.
    must_erase: Mutex<bool>,
}

impl Checkpoints {
    pub fn new(readers: SqlitePool, writer: SqlitePool) -> Self {
        Self { readers, writer, must_erase: Mutex::default() }
    }

    /// Empties the write-ahead log, in which deleted rows linger. If that fails, each later
    /// checkpoint tries again.
    pub async fn erase(&self) -> sqlx::Result<()> {
        *self.must_erase.lock().await = true;
        self.run().await
    }

    /// Copies the write-ahead log without holding up changes, which SQLite's automatic checkpoint
    /// would do. A reader copies most pages, and then the pages that came meanwhile. The writer
    /// copies only the last few, after which the log can start again.
    pub async fn run(&self) -> sqlx::Result<()> {
        let mut must_erase = self.must_erase.lock().await;
        for pool in [&self.readers, &self.readers] {
            sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(pool).await?;
        }
        if *must_erase {
            *must_erase = !self.truncate().await?;
        } else {
            sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(&self.writer).await?;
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
