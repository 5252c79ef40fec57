//! An owner's list of macros, changed all or nothing, with one step of undo.

use dicebot_chat::identity::Id;
use diceparser::Notation;
use serde::{Deserialize, Serialize};
use sqlx::SqliteExecutor;

use super::rows::{from_row, parsed};
use super::{Store, StoreError, Transaction};
use crate::bulk;

/// A stored macro. The names of its fields are part of the stored undo step.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct MacroEntry {
    pub pattern: String,
    pub command: String,
    pub regex: bool,
    /// Only an imported macro has a comment, which is kept for exports.
    pub comment: String,
    pub notation: Notation,
}

from_row!(|row| MacroEntry {
    pattern, command, comment;
    regex: row.try_get("is_regex")?,
    notation: parsed(row, "notation")?
});

/// Replaces `remove` macros from position `at` with `insert`.
#[derive(Serialize, Deserialize)]
struct Splice {
    at: usize,
    remove: usize,
    insert: Vec<MacroEntry>,
}

impl Splice {
    /// Finds the smallest splice that turns `old` into `new`, so that a change writes only what it
    /// changes.
    fn between(old: &[MacroEntry], new: &[MacroEntry]) -> Self {
        let at = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let (old, new) = (&old[at..], &new[at..]);
        let same_end =
            old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
        Self { at, remove: old.len() - same_end, insert: new[..new.len() - same_end].to_vec() }
    }
}

impl Store {
    /// Charges the message for reading a list. That may wait, so it comes before any transaction.
    async fn charge_for_macros(&self, owner: &Id) -> Result<(), StoreError> {
        let query = sqlx::query_scalar(
            "SELECT total(100 + octet_length(pattern) + octet_length(command) + octet_length(comment))
             FROM macros WHERE owner = ?",
        );
        let bytes = query.bind(owner.as_str()).fetch_one(&self.readers).await;
        let bytes: f64 = bytes.map_err(StoreError::Unreadable)?;
        Ok(bulk::charge(bytes as usize).await?)
    }

    pub async fn macros(&self, owner: &Id) -> Result<Vec<MacroEntry>, StoreError> {
        self.charge_for_macros(owner).await?;
        read(&self.readers, owner).await.map_err(StoreError::Unreadable)
    }

    /// Stores what `edit` makes of the list, unless it refuses.
    pub async fn edit_macros<T, E: From<StoreError>>(
        &self,
        owner: &Id,
        edit: impl FnOnce(&mut Vec<MacroEntry>) -> Result<T, E>,
    ) -> Result<T, E> {
        self.charge_for_macros(owner).await?;
        let mut transaction = self.begin().await.map_err(StoreError::from)?;
        let old = read(&mut *transaction, owner).await.map_err(StoreError::from)?;
        let mut new = old.clone();
        let outcome = edit(&mut new)?;
        if new != old {
            self.replace(transaction, owner, &old, &new).await?;
        }
        Ok(outcome)
    }

    /// Takes back the last change, which may itself be an undo. Gives the number of macros afterwards.
    pub async fn undo_macros(&self, owner: &Id) -> Result<Option<usize>, StoreError> {
        self.charge_for_macros(owner).await?;
        let mut transaction = self.begin().await?;
        let query = sqlx::query_scalar("SELECT splice FROM macro_undo WHERE owner = ?")
            .bind(owner.as_str());
        let stored: Option<String> = query.fetch_optional(&mut *transaction).await?;
        let old = read(&mut *transaction, owner).await?;
        let splice = stored.and_then(|json| serde_json::from_str::<Splice>(&json).ok());
        let Some(splice) =
            splice.filter(|splice| splice.at.saturating_add(splice.remove) <= old.len())
        else {
            return Ok(None);
        };
        let new = [&old[..splice.at], &splice.insert, &old[splice.at + splice.remove..]].concat();
        self.replace(transaction, owner, &old, &new).await?;
        Ok(Some(new.len()))
    }

    async fn replace(
        &self,
        mut transaction: Transaction,
        owner: &Id,
        old: &[MacroEntry],
        new: &[MacroEntry],
    ) -> Result<(), StoreError> {
        let splice = Splice::between(old, new);
        let (start, end) = (splice.at as i64, (splice.at + splice.remove) as i64);
        let delete =
            sqlx::query("DELETE FROM macros WHERE owner = ? AND position >= ? AND position < ?");
        delete.bind(owner.as_str()).bind(start).bind(end).execute(&mut *transaction).await?;
        let shift = sqlx::query(
            "UPDATE macros SET position = position + ? WHERE owner = ? AND position >= ?",
        );
        shift
            .bind(new.len() as i64 - old.len() as i64)
            .bind(owner.as_str())
            .bind(end)
            .execute(&mut *transaction)
            .await?;
        for (position, entry) in (start..).zip(&splice.insert) {
            sqlx::query("INSERT INTO macros (owner, position, pattern, command, is_regex, comment, notation) VALUES (?, ?, ?, ?, ?, ?, ?)")
                .bind(owner.as_str())
                .bind(position)
                .bind(&entry.pattern)
                .bind(&entry.command)
                .bind(entry.regex)
                .bind(&entry.comment)
                .bind(entry.notation.name())
                .execute(&mut *transaction)
                .await?;
        }
        let undo = super::json(&Splice::between(new, old))?;
        let remember =
            sqlx::query("INSERT OR REPLACE INTO macro_undo (owner, splice) VALUES (?, ?)");
        remember.bind(owner.as_str()).bind(undo).execute(&mut *transaction).await?;
        self.commit_change(transaction, owner).await
    }
}

async fn read(database: impl SqliteExecutor<'_>, owner: &Id) -> sqlx::Result<Vec<MacroEntry>> {
    sqlx::query_as("SELECT * FROM macros WHERE owner = ? ORDER BY position")
        .bind(owner.as_str())
        .fetch_all(database)
        .await
}
