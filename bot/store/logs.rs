//! Channels' logs of rolls: lines that are only ever added, and the state that the next one needs.

use std::collections::HashMap;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use dicebot_chat::identity::Id;
use dicebot_tabletop::dice_log::Chain;
use sqlx::SqliteConnection;
use tokio::sync::OwnedMutexGuard;

use super::changes::PendingChange;
use super::rows::{from_row, parsed};
use super::{Store, StoreError};
use crate::bulk;

/// An open log is kept for this many days after its last line.
pub const OPEN_LOG_DAYS: u32 = 90;
/// An ended log is kept for this many days.
pub const ENDED_LOG_DAYS: u32 = 30;
const KEPT_PER_CHANNEL: u32 = 10;

#[derive(Clone)]
pub struct Log {
    id: i64,
    pub channel: String,
    pub name: String,
    pub is_open: bool,
    pub chain: Chain,
    lines: i64,
    pub bytes: usize,
}

from_row!(|row| Log {
    id, channel, name, is_open, lines;
    chain: parsed(row, "state")?,
    bytes: row.try_get::<u32, _>("bytes")? as usize
});

/// The channels that may have an open log, so that a roll in any other needs no query.
#[derive(Default)]
pub struct OpenLogs {
    channels: Mutex<HashMap<Id, Known>>,
    last_seen: AtomicI64,
}

#[derive(Default)]
struct Known {
    log: i64,
    turn: Arc<tokio::sync::Mutex<()>>,
}

/// While a turn is held, nothing else in this process adds to the channel's log.
pub struct LogTurn {
    _guard: OwnedMutexGuard<()>,
}

pub struct Append {
    log: Log,
    line: String,
}

impl OpenLogs {
    fn channels(&self) -> MutexGuard<'_, HashMap<Id, Known>> {
        self.channels.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn note(&self, channel: Id, log: i64) {
        let mut channels = self.channels();
        let known = channels.entry(channel).or_default();
        known.log = known.log.max(log);
    }
}

impl Store {
    /// Waits for the turn to add to a channel's log. Returns `None` at once if the channel has no
    /// open log.
    pub async fn log_turn(&self, channel: &Id) -> Option<LogTurn> {
        let turn = Arc::clone(&self.open_logs.channels().get(channel)?.turn);
        Some(LogTurn { _guard: turn.lock_owned().await })
    }

    /// The channel's latest log, which is the only one that can be open.
    pub async fn log_in(&self, channel: &Id) -> Result<Option<Log>, StoreError> {
        let known = self.open_logs.channels().get(channel).map(|known| known.log);
        let query = sqlx::query_as(
            "SELECT * FROM logs WHERE channel = ? AND expires_at >= unixepoch() ORDER BY id DESC LIMIT 1",
        );
        let found = query.bind(channel.as_str()).fetch_optional(&self.readers).await;
        let log: Option<Log> = found.map_err(StoreError::Unreadable)?;
        let mut channels = self.open_logs.channels();
        // The channel is forgotten, unless another log was started there during the query.
        if log.as_ref().is_none_or(|log| !log.is_open)
            && channels.get(channel).map(|known| known.log) == known
        {
            channels.remove(channel);
        }
        Ok(log)
    }

    /// Lists the logs of all channels, the latest first.
    pub async fn logs(&self) -> Result<Vec<Log>, StoreError> {
        let query = "SELECT * FROM logs WHERE expires_at >= unixepoch() ORDER BY id DESC";
        sqlx::query_as(query).fetch_all(&self.readers).await.map_err(StoreError::Unreadable)
    }

    /// Reads all lines of a log, each with its line end.
    pub async fn log_text(&self, log: &Log) -> Result<String, StoreError> {
        bulk::charge(log.bytes).await?;
        let query = sqlx::query_scalar(
            "SELECT line || char(10) FROM log_lines WHERE log = ? ORDER BY position",
        );
        let lines: Vec<String> =
            query.bind(log.id).fetch_all(&self.readers).await.map_err(StoreError::Unreadable)?;
        Ok(lines.concat())
    }

    /// Starts a log with its first line. The result is a version conflict if the channel has an
    /// open log.
    pub async fn start_log(
        &self,
        channel: &Id,
        community: &Id,
        chain: &Chain,
        line: &str,
    ) -> Result<(), StoreError> {
        let mut transaction = self.begin().await?;
        let query = sqlx::query_scalar(
            "INSERT INTO logs (channel, community, name, is_open, state, lines, bytes, expires_at)
             SELECT ?1, ?2, ?3, 1, ?4, 1, octet_length(?5) + 1, unixepoch() + 86400 * ?6
             WHERE NOT EXISTS (SELECT 1 FROM logs WHERE channel = ?1 AND is_open AND expires_at >= unixepoch())
             RETURNING id",
        );
        let query = query.bind(channel.as_str()).bind(community.as_str()).bind(chain.name());
        let query = query.bind(chain.stored()).bind(line).bind(OPEN_LOG_DAYS);
        let id: i64 =
            query.fetch_optional(&mut *transaction).await?.ok_or(StoreError::VersionConflict)?;
        insert_line(&mut transaction, id, 0, line).await?;
        let query = sqlx::query(
            "UPDATE logs SET expires_at = 0
             WHERE id IN (SELECT id FROM logs WHERE channel = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        );
        query.bind(channel.as_str()).bind(KEPT_PER_CHANNEL).execute(&mut *transaction).await?;
        transaction.commit().await?;
        self.open_logs.note(channel.clone(), id);
        Ok(())
    }

    /// Commits a line, with the log's `chain` and `is_open` as they are after it. It is a version
    /// conflict if another line came first.
    pub async fn append_to_log(&self, log: Log, line: String) -> Result<(), StoreError> {
        self.change(PendingChange::Log(Append { log, line })).await
    }

    /// Finds the logs that were started before this process, or by another.
    pub(super) async fn notice_logs(&self) -> Result<(), StoreError> {
        let last_seen = &self.open_logs.last_seen;
        let query =
            sqlx::query_as("SELECT id, channel, is_open FROM logs WHERE id > ? ORDER BY id");
        let found = query.bind(last_seen.load(Ordering::Relaxed)).fetch_all(&self.readers).await;
        let started: Vec<(i64, String, bool)> = found.map_err(StoreError::Unreadable)?;
        for (id, channel, is_open) in started {
            if is_open {
                self.open_logs.note(Id::new(channel), id);
            }
            last_seen.store(id, Ordering::Relaxed);
        }
        Ok(())
    }
}

/// Returns `false` if the log has changed since it was loaded.
pub(super) async fn append(
    connection: &mut SqliteConnection,
    Append { log, line }: &Append,
) -> sqlx::Result<bool> {
    let query = sqlx::query(
        "UPDATE logs SET is_open = ?, state = ?, lines = lines + 1,
             bytes = bytes + octet_length(?) + 1, expires_at = unixepoch() + 86400 * ?
         WHERE id = ? AND lines = ? AND is_open AND expires_at >= unixepoch()",
    );
    let days = if log.is_open { OPEN_LOG_DAYS } else { ENDED_LOG_DAYS };
    let query = query.bind(log.is_open).bind(log.chain.stored()).bind(line).bind(days);
    if query.bind(log.id).bind(log.lines).execute(&mut *connection).await?.rows_affected() == 0 {
        return Ok(false);
    }
    insert_line(connection, log.id, log.lines, line).await.map(|()| true)
}

async fn insert_line(
    connection: &mut SqliteConnection,
    log: i64,
    position: i64,
    line: &str,
) -> sqlx::Result<()> {
    let query = sqlx::query("INSERT INTO log_lines (log, position, line) VALUES (?, ?, ?)");
    query.bind(log).bind(position).bind(line).execute(connection).await.map(drop)
}
