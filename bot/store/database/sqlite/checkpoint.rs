//! Copies the write-ahead log into the database.

use std::sync::atomic::{AtomicU64, Ordering};

use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, Row, SqlitePool};
use tokio::sync::Mutex;

use super::open::BUSY_TIMEOUT;

pub struct Checkpoints {
    readers: SqlitePool,
    writer: SqlitePool,
    /// How many times someone has asked for deleted data to be erased.
    asked: AtomicU64,
    /// How many of those times have been served. Checkpoints queue on this lock, because SQLite refuses
    /// a second one instead of waiting.
    served: Mutex<u64>,
}

impl Checkpoints {
    pub fn new(readers: SqlitePool, writer: SqlitePool) -> Self {
        Self { readers, writer, asked: AtomicU64::default(), served: Mutex::default() }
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
