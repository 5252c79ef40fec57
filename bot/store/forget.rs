//! Deletes all that is stored about a person.

use std::sync::atomic::Ordering;

use dicebot_chat::identity::Id;

use super::{Store, StoreError};

impl Store {
    /// Deletes a person's data, and the data of their direct messages. A fingerprint replaces their
    /// id where they must still be recognised: to refuse a second daily maze, and to clear another
    /// process's cache.
    pub async fn forget(&self, person: &Id) -> Result<(), StoreError> {
        self.save_backlog().await?;
        let owners = [person.clone(), person.direct_messages()];
        let mut transaction = self.begin().await?;
        for owner in &owners {
            for statement in [
                "DELETE FROM history WHERE person = ?1",
                "DELETE FROM documents WHERE owner = ?1",
                "DELETE FROM logs WHERE community = ?1",
                "DELETE FROM macros WHERE owner = ?1",
                "DELETE FROM macro_undo WHERE owner = ?1",
                "DELETE FROM entries WHERE owner = ?1",
                "INSERT INTO changes (owner) SELECT DISTINCT owner FROM entries WHERE author = ?1",
                "UPDATE entries SET author = NULL WHERE author = ?1",
                "DELETE FROM games WHERE player = ?1 OR rival = ?1",
                "DELETE FROM game_records WHERE person = ?1 OR community = ?1",
                "UPDATE OR REPLACE daily_tries SET person = ?2 WHERE person = ?1 AND day >= unixepoch() / 86400",
                "DELETE FROM daily_tries WHERE person = ?1",
                "UPDATE changes SET owner = ?2 WHERE owner = ?1",
                "INSERT INTO changes (owner) VALUES (?2)",
            ] {
                let query = sqlx::query(statement).bind(owner.as_str()).bind(owner.fingerprint());
                query.execute(&mut *transaction).await?;
            }
        }
        transaction.commit().await?;
        owners.iter().for_each(|owner| self.profiles.discard(owner));
        self.checkpoints.must_erase.store(true, Ordering::Relaxed);
        // The data is deleted even if this fails, and the next checkpoint tries again.
        if let Err(error) = self.checkpoint().await {
            tracing::warn!(%error, "cannot empty the database's log yet");
        }
        Ok(())
    }
}
