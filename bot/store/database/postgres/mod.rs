//! A database on a PostgreSQL server, which processes on many machines can share.

mod link;
mod open;

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use async_trait::async_trait;
use link::{Link, while_connected};
use serde_json::{Value, json};
use sqlx::PgPool;
use tokio::time::{sleep, timeout};
use tokio_util::task::AbortOnDropHandle;

use super::{Database, OnNotice, OutsideWrites, Purpose, Transaction, fetch, typed};
use crate::location::ServerUrl;
use crate::{Cause, StoreError};

/// A connection that is silent for this long after a query counts as lost.
const QUERY_TIMEOUT: Duration = Duration::from_secs(20);
/// After a commit that got no answer, the server is asked for this long whether it was made.
const SETTLING_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Postgres {
    link: Link,
    listening: AbortOnDropHandle<()>,
    /// This random number names the process's row in the table `receipts`.
    process: i64,
    transactions: AtomicI64,
}

struct PostgresTransaction {
    inner: sqlx::Transaction<'static, sqlx::Postgres>,
    pool: PgPool,
    query_timeout: Duration,
    receipt: Receipt,
}

/// Tells one transaction from all others.
struct Receipt {
    link: Link,
    process: i64,
    number: i64,
}

impl Postgres {
    pub async fn open(url: &ServerUrl, on_notice: OnNotice) -> anyhow::Result<Self> {
        let options = url.options()?;
        open::prepare(&options, url.must_exist).await?;
        let (link, listening) = Link::start(options, on_notice).await?;
        Ok(Self { link, listening, process: rand::random(), transactions: AtomicI64::new(1) })
    }

    /// Runs `work` that is safe to repeat, and again if its connection turns out to be lost.
    async fn twice<T, Working: Future<Output = sqlx::Result<T>>>(
        &self,
        work: impl Fn(PgPool) -> Working,
    ) -> sqlx::Result<T> {
        let attempt = || async {
            let pool = self.link.pool().await?;
            while_connected(&pool, QUERY_TIMEOUT, work(pool.clone())).await
        };
        match attempt().await {
            Err(error) if Cause::of(&error) == Cause::Unreachable => {}
            outcome => return outcome,
        }
        attempt().await
    }
}

#[async_trait]
impl Database for Postgres {
    async fn read(&self, query: &'static str, arguments: Value) -> sqlx::Result<Vec<Value>> {
        let arguments = &arguments;
        self.twice(|pool| async move { fetch(&pool, query, arguments.clone()).await }).await
    }

    async fn begin(&self, purpose: Purpose) -> sqlx::Result<Box<dyn Transaction>> {
        let (start, query_timeout) = match purpose {
            Purpose::Change => ("BEGIN ISOLATION LEVEL READ COMMITTED", QUERY_TIMEOUT),
            Purpose::Copy => (
                "BEGIN ISOLATION LEVEL REPEATABLE READ; SET LOCAL idle_in_transaction_session_timeout = 0",
                Duration::MAX,
            ),
        };
        let (inner, pool) =
            self.twice(|pool| async move { Ok((pool.begin_with(start).await?, pool)) }).await?;
        let number = self.transactions.fetch_add(1, Ordering::Relaxed);
        let receipt = Receipt { link: self.link.clone(), process: self.process, number };
        Ok(Box::new(PostgresTransaction { inner, pool, query_timeout, receipt }))
    }

    /// A server's notices come a moment after their commits, which is too late for a sheet or a fight.
    async fn outside_writes(&self) -> Option<OutsideWrites> {
        None
    }

    /// Only the server can overwrite deleted rows, which it does when it vacuums.
    async fn erase_deleted(&self) {}

    async fn close(&self) {
        self.listening.abort();
        if let Ok(pool) = self.link.pool().await {
            // A server that has gone silent must not keep the program from ending.
            let _ = timeout(Duration::from_secs(1), pool.close()).await;
        }
    }
}

#[async_trait]
impl Transaction for PostgresTransaction {
    async fn run(&mut self, query: &'static str, arguments: Value) -> sqlx::Result<Vec<Value>> {
        let fetching = fetch(&mut *self.inner, query, arguments);
        while_connected(&self.pool, self.query_timeout, fetching).await
    }

    async fn commit(mut self: Box<Self>, notices: &[String]) -> Result<(), StoreError> {
        let noting = "WITH receipt AS (
                          INSERT INTO receipts (process, number) VALUES ($1, $2)
                          ON CONFLICT (process) DO UPDATE SET number = $2, written_at = now())
                      SELECT count(pg_notify($3, value #>> '{}')) FROM json_each($4)";
        let arguments = json!([self.receipt.process, self.receipt.number, link::CHANNEL, notices]);
        self.run(noting, arguments).await?;
        let Self { inner, pool, query_timeout, receipt } = *self;
        let Err(error) = while_connected(&pool, query_timeout, inner.commit()).await else {
            return Ok(());
        };
        match timeout(SETTLING_TIMEOUT, receipt.was_committed()).await {
            Ok(true) => Ok(()),
            Ok(false) => Err(error.into()),
            Err(_) => Err(StoreError::InDoubt),
        }
    }
}

impl Receipt {
    /// Asks the server until it answers. The question is a write, so that it waits for the transaction
    /// if that is still under way.
    async fn was_committed(&self) -> bool {
        let ask = || async {
            let asking = "INSERT INTO receipts (process, number) VALUES ($1, 0)
                          ON CONFLICT (process) DO UPDATE SET number = receipts.number RETURNING number";
            let pool = self.link.pool().await?;
            let fetching = fetch(&pool, asking, json!([self.process]));
            typed::<(i64,)>(while_connected(&pool, QUERY_TIMEOUT, fetching).await?)
        };
        loop {
            if let Ok(rows) = ask().await {
                return rows == [(self.number,)];
            }
            sleep(Duration::from_millis(50)).await;
        }
    }
}
