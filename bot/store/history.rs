//! Past rolls.

use std::collections::BTreeSet;

use dicebot_chat::identity::Id;
use diceparser::Notation;
use serde::Deserialize;
use serde_json::json;

use crate::database::Transaction;
use crate::{Store, StoreError, now};

pub const KEPT_PER_CHANNEL: u32 = 100;
/// This limit bounds the disk space that someone with many channels can fill.
const KEPT_PER_PERSON: u32 = 1_000;
pub const KEPT_DAYS: u32 = 30;

#[derive(Clone, Deserialize)]
pub struct PastRoll {
    pub channel: Id,
    pub person: Id,
    pub name: String,
    pub command: String,
    pub notation: Notation,
    pub result: String,
}

impl Store {
    /// The channel's rolls, the latest first.
    pub async fn rolls_in(&self, channel: &Id) -> Result<Vec<PastRoll>, StoreError> {
        let query = "SELECT channel, person, name, command, notation, result FROM history
                     WHERE channel = $1 ORDER BY id DESC LIMIT $2";
        self.read(query, json!([channel, KEPT_PER_CHANNEL])).await
    }

    /// Lists the commands that the person has rolled anywhere, the latest first.
    pub async fn recent_commands(&self, person: &Id) -> Result<Vec<String>, StoreError> {
        let query = "SELECT command FROM history WHERE person = $1 ORDER BY id DESC LIMIT 50";
        let commands: Vec<(String,)> = self.read(query, json!([person])).await?;
        Ok(commands.into_iter().map(|(command,)| command).collect())
    }
}

/// Adds the rolls, and deletes the oldest rolls of any channel or person that then has too many.
pub(crate) async fn add(
    transaction: &mut dyn Transaction,
    rolls: Vec<&PastRoll>,
) -> sqlx::Result<()> {
    if rolls.is_empty() {
        return Ok(());
    }
    let adding = "
        INSERT INTO history (channel, person, name, command, notation, result, rolled_at)
        SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5, $2
        FROM json_each($1)";
    let rows = Vec::from_iter(rolls.iter().map(|roll| {
        (&roll.channel, &roll.person, &roll.name, &roll.command, roll.notation, &roll.result)
    }));
    transaction.run(adding, json!([rows, now()])).await?;

    // Each limit is worked out once for a channel or a person, and not again for each of their rolls.
    let pruning = "
        WITH
        channels AS MATERIALIZED (
            SELECT value ->> 0 AS busy, (SELECT history.id FROM history WHERE channel = value ->> 0
                ORDER BY history.id DESC LIMIT 1 OFFSET $2) AS last_surplus
            FROM json_each($1)),
        people AS MATERIALIZED (
            SELECT value ->> 0 AS busy, (SELECT history.id FROM history WHERE person = value ->> 0
                ORDER BY history.id DESC LIMIT 1 OFFSET $4) AS last_surplus
            FROM json_each($3))
        DELETE FROM history WHERE id IN (
            SELECT id FROM channels CROSS JOIN history WHERE channel = busy AND id <= last_surplus
            UNION ALL
            SELECT id FROM people CROSS JOIN history WHERE person = busy AND id <= last_surplus)";
    let channels = BTreeSet::from_iter(rolls.iter().map(|roll| [&roll.channel]));
    let people = BTreeSet::from_iter(rolls.iter().map(|roll| [&roll.person]));
    let arguments = json!([channels, KEPT_PER_CHANNEL, people, KEPT_PER_PERSON]);
    transaction.run(pruning, arguments).await.map(drop)
}
