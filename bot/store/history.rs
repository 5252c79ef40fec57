//! Past rolls. They get here through the [backlog](super::backlog).

use dicebot_chat::identity::Id;
use diceparser::Notation;
use serde::Serialize;
use sqlx::{AssertSqlSafe, SqliteConnection};

use super::backlog::Batch;
use super::rows::{from_row, parsed};
use super::{Store, StoreError};

pub const KEPT_PER_CHANNEL: u32 = 100;
/// This limit bounds the disk space that someone with many channels can fill.
const KEPT_PER_PERSON: u32 = 1_000;
pub const KEPT_DAYS: u32 = 30;

#[derive(Clone, Serialize)]
pub struct PastRoll {
    pub channel: String,
    pub person: String,
    pub name: String,
    pub command: String,
    pub notation: Notation,
    pub result: String,
}

from_row!(|row| PastRoll { channel, person, name, command, result; notation: parsed(row, "notation")? });

impl Store {
    /// The channel's rolls, the latest first.
    pub async fn rolls_in(&self, channel: &Id) -> Result<Vec<PastRoll>, StoreError> {
        let _committing = self.backlog.committing.lock().await;
        let query = sqlx::query_as("SELECT * FROM history WHERE channel = ? ORDER BY id DESC");
        let saved = query
            .bind(channel.as_str())
            .fetch_all(&self.readers)
            .await
            .map_err(StoreError::Unreadable)?;
        let unsaved = self.backlog.unsaved();
        let unsaved =
            unsaved.rolls.iter().rev().filter(|roll| roll.channel == channel.as_str()).cloned();
        Ok(unsaved.chain(saved).take(KEPT_PER_CHANNEL as usize).collect())
    }

    /// Lists the commands that the person has rolled anywhere, the latest first. Rolls that are
    /// still in the backlog are missing.
    pub async fn recent_commands(&self, person: &Id) -> Result<Vec<String>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT command FROM history WHERE person = ? ORDER BY id DESC LIMIT 50",
        );
        query.bind(person.as_str()).fetch_all(&self.readers).await.map_err(StoreError::Unreadable)
    }
}

/// Adds the rolls, and deletes the oldest rolls of any channel or person that then has too many.
pub(super) async fn insert(connection: &mut SqliteConnection, rolls: &Batch) -> sqlx::Result<()> {
    let query = sqlx::query(
        "INSERT INTO history (channel, person, name, command, notation, result)
         SELECT value ->> 'channel', value ->> 'person', value ->> 'name', value ->> 'command',
             value ->> 'notation', value ->> 'result'
         FROM json_each(?)",
    );
    query.bind(&rolls.json).execute(&mut *connection).await?;
    for (column, kept) in [("channel", KEPT_PER_CHANNEL), ("person", KEPT_PER_PERSON)] {
        let query = sqlx::query(AssertSqlSafe(format!(
            "DELETE FROM history WHERE id IN (
                 SELECT old.id
                 FROM (SELECT DISTINCT {column} FROM (SELECT {column} FROM history ORDER BY id DESC LIMIT ?1)) AS busy
                 JOIN history AS old ON old.{column} = busy.{column}
                  AND old.id <= (SELECT id FROM history WHERE {column} = busy.{column} ORDER BY id DESC LIMIT 1 OFFSET ?2))"
        )));
        query.bind(rolls.count as i64).bind(kept).execute(&mut *connection).await?;
    }
    Ok(())
}
