//! Each person's last secret roll in a channel.

use super::{Store, StoreError};
use crate::identity::Id;

#[derive(sqlx::FromRow)]
pub struct SecretRoll {
    pub command: String,
    /// As the history will show it.
    pub result: String,
    /// The whole reply, as plain text.
    pub outcome: String,
}

impl Store {
    pub async fn keep_secret(
        &self,
        person: &Id,
        channel: &Id,
        roll: &SecretRoll,
    ) -> Result<(), StoreError> {
        sqlx::query("INSERT OR REPLACE INTO secret_rolls (person, channel, command, result, outcome) VALUES (?, ?, ?, ?, ?)")
            .bind(person.as_str())
            .bind(channel.as_str())
            .bind(&roll.command)
            .bind(&roll.result)
            .bind(&roll.outcome)
            .execute(&self.writer)
            .await?;
        Ok(())
    }

    pub async fn take_secret(
        &self,
        person: &Id,
        channel: &Id,
    ) -> Result<Option<SecretRoll>, StoreError> {
        let mut transaction = self.begin().await?;
        let query = sqlx::query_as(
            "DELETE FROM secret_rolls WHERE person = ? AND channel = ? RETURNING command, result, outcome",
        );
        let roll = query
            .bind(person.as_str())
            .bind(channel.as_str())
            .fetch_optional(&mut *transaction)
            .await?;
        transaction.commit().await?;
        Ok(roll)
    }
}
