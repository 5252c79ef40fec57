//! The one connection that writes. SQLite also tells it when any other connection has written.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use async_trait::async_trait;
use serde_json::{Value, json};
use sqlx::{SqliteConnection, SqlitePool};
use tokio::sync::watch;

use crate::StoreError;
use crate::database::{OutsideWrites, Purpose, Transaction, fetch};

/// The table `changes` keeps this many notices, which is more than can come between two looks at it.
const KEPT_NOTICES: u32 = 20_000;
/// A reader waits no longer than this for a connection that is itself waiting for a lock or the disk.
const LONGEST_ASKING: Duration = Duration::from_millis(5);

pub struct WritingConnection {
    /// The pool has one connection, which it replaces now and then.
    pub pool: SqlitePool,
    /// How many connections the pool has opened. SQLite's count of writes starts anew with each.
    opened: Arc<AtomicU64>,
    /// Nobody else can write while this process holds the write lock, so what it found on taking the lock stands.
    /// The value outlives the lock until the writer's task next runs, and a write in that instant is noticed only then.
    while_locked: watch::Sender<Option<OutsideWrites>>,
}

pub struct SqliteTransaction {
    /// This field is dropped first, so that the lock never seems held after a rollback.
    _locked: Locked,
    inner: sqlx::Transaction<'static, sqlx::Sqlite>,
}

struct Locked(watch::Sender<Option<OutsideWrites>>);

impl Drop for Locked {
    fn drop(&mut self) {
        self.0.send_replace(None);
    }
}

impl WritingConnection {
    pub fn new(pool: SqlitePool, opened: Arc<AtomicU64>) -> Self {
        Self { pool, opened, while_locked: watch::Sender::new(None) }
    }

    pub async fn begin(&self, purpose: Purpose) -> sqlx::Result<SqliteTransaction> {
        // A change takes the write lock at once: a transaction that reads first cannot wait for it later.
        let start = if purpose == Purpose::Change { "BEGIN IMMEDIATE" } else { "BEGIN" };
        let mut inner = self.pool.begin_with(start).await?;
        if purpose == Purpose::Change {
            self.while_locked.send_replace(Some(self.ask(&mut inner).await?));
        }
        Ok(SqliteTransaction { _locked: Locked(self.while_locked.clone()), inner })
    }

    pub async fn outside_writes(&self) -> Option<OutsideWrites> {
        let mut while_locked = self.while_locked.subscribe();
        let asking = async { self.ask(&mut *self.pool.acquire().await?).await };
        tokio::select! {
            biased;
            Ok(known) = while_locked.wait_for(Option::is_some) => *known,
            answer = asking => answer.ok(),
            () = tokio::time::sleep(LONGEST_ASKING) => None,
        }
    }

    async fn ask(&self, connection: &mut SqliteConnection) -> sqlx::Result<OutsideWrites> {
        let count = sqlx::query_scalar("PRAGMA data_version").fetch_one(connection).await?;
        Ok(OutsideWrites { connection: self.opened.load(Ordering::SeqCst), count })
    }
}

#[async_trait]
impl Transaction for SqliteTransaction {
    async fn run(&mut self, query: &'static str, arguments: Value) -> sqlx::Result<Vec<Value>> {
        fetch(&mut *self.inner, query, arguments).await
    }

    async fn commit(mut self: Box<Self>, notices: &[String]) -> Result<(), StoreError> {
        if !notices.is_empty() {
            let noting = "INSERT INTO changes (owner) SELECT value FROM json_each($1);
                          DELETE FROM changes WHERE id < (SELECT max(id) FROM changes) - $2";
            self.run(noting, json!([notices, KEPT_NOTICES])).await?;
        }
        Ok(self.inner.commit().await?)
    }
}
