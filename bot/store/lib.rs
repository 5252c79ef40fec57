//! Everything that is kept, in SQLite or PostgreSQL. No other crate knows SQL.
//!
//! State is [documents](Document) with versions. Beside them are the history of rolls and the
//! leaderboards. Every [`Change`] to any of these goes through [`Store::commit`].

mod batch;
pub mod bulk;
mod cache;
mod change;
mod copy;
mod database;
mod documents;
mod entries;
mod error;
mod expiry;
mod forget;
mod games;
mod history;
mod kinds;
mod location;
mod logs;
mod macros;
mod people;
mod profile;
mod records;
mod stale_mark;
mod undo;
mod writer;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, UNIX_EPOCH};

pub use cache::with_one_cache_check;
pub use change::{Change, MayConflict, Write, retrying};
pub use copy::{Copied, back_up, copy};
pub use database::sqlite::private_file;
pub use documents::{Document, MOST_DOCUMENT_BYTES, Stored};
pub use entries::{Alias, Entries, MOST_ENTRIES};
pub use error::{Cause, StoreError};
pub use forget::{Redact, Redaction};
pub use games::{GAME_DAYS, GameKind, GameTransaction, Stamp, StoredGame};
pub use history::{KEPT_DAYS, KEPT_PER_CHANNEL, PastRoll};
#[doc(hidden)]
pub use inventory;
pub use location::Location;
pub use logs::{ENDED_LOG_DAYS, Log};
pub use macros::MacroEntry;
pub use profile::Profile;
pub use records::{GameRecord, Score};
use serde::de::DeserializeOwned;
use serde_json::Value;
pub use stale_mark::LAST_ROLL;
use stale_mark::StaleMark;
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;
pub use undo::{Replacement, Undo};

const SECONDS_A_DAY: i64 = 86_400;

pub struct Store {
    database: Arc<dyn database::Database>,
    writer: Arc<writer::Writer>,
    _writing: AbortOnDropHandle<()>,
    profiles: Arc<profile::Profiles>,
    documents: Arc<cache::DocumentCache>,
    log_turns: logs::Turns,
    hash_key: aws_lc_rs::hmac::Key,
    reads: AtomicU64,
    closing: CancellationToken,
}

impl Store {
    /// Creates and migrates the database as needed. One that is damaged or newer is refused untouched.
    pub async fn open(location: &Location) -> anyhow::Result<Arc<Self>> {
        let profiles = Arc::new(profile::Profiles::new()?);
        let cache = Arc::clone(&profiles);
        let database = database::open(location, Box::new(move |notice| cache.hear(notice))).await?;
        let documents = Arc::new(cache::DocumentCache::new());
        let writer = Arc::new(writer::Writer::new(
            Arc::clone(&database),
            Arc::clone(&profiles),
            Arc::clone(&documents),
            StaleMark::new(location),
        ));
        let store = Self {
            hash_key: people::hash_key(&*database).await?,
            database,
            _writing: AbortOnDropHandle::new(tokio::spawn(Arc::clone(&writer).run())),
            writer,
            profiles,
            documents,
            log_turns: logs::Turns::default(),
            reads: AtomicU64::default(),
            closing: CancellationToken::new(),
        };
        store.drop_stale_rolls(location).await?;
        Ok(Arc::new(store))
    }

    /// Deletes what has expired, now and every hour, until the store is closed.
    pub async fn maintain(self: Arc<Self>) {
        let expiring = async {
            loop {
                if let Err(error) = self.expire().await
                    && !self.closing.is_cancelled()
                {
                    tracing::warn!(%error, "cannot delete what has expired");
                }
                tokio::time::sleep(Duration::from_secs(3_600)).await;
            }
        };
        tokio::select! {
            biased;
            () = self.closing.cancelled() => {}
            () = expiring => {}
        }
    }

    pub async fn close(&self) {
        self.closing.cancel();
        self.writer.finish().await;
        self.database.close().await;
    }

    /// Counts the queries with which the store has read something for its callers.
    pub fn reads(&self) -> u64 {
        self.reads.load(Ordering::Relaxed)
    }

    /// Runs a query with an array of `arguments`. A row's columns fill a tuple or a struct in order.
    async fn read<Row: DeserializeOwned>(
        &self,
        query: &'static str,
        arguments: Value,
    ) -> Result<Vec<Row>, StoreError> {
        self.reads.fetch_add(1, Ordering::Relaxed);
        let rows = self.database.read(query, arguments).await;
        rows.and_then(database::typed).map_err(StoreError::Unreadable)
    }
}

/// Gives the time since 1970.
fn since_epoch() -> Duration {
    UNIX_EPOCH.elapsed().unwrap_or_default()
}

/// Gives the time as undo steps store it, in milliseconds since 1970.
pub fn now_in_ms() -> u64 {
    since_epoch().as_millis() as u64
}

/// Gives the time as the database has it, in seconds since 1970.
fn now() -> i64 {
    since_epoch().as_secs() as i64
}

fn in_days(days: u32) -> i64 {
    now() + SECONDS_A_DAY * i64::from(days)
}
