//! Hashes what identifies a person, and says whether a person has anything stored.

use aws_lc_rs::hmac;
use dicebot_chat::identity::Id;
use sqlx::SqlitePool;

use super::{Store, StoreError};

pub(super) async fn hash_key(readers: &SqlitePool) -> sqlx::Result<hmac::Key> {
    let key: Vec<u8> = sqlx::query_scalar("SELECT key FROM hash_key").fetch_one(readers).await?;
    Ok(hmac::Key::new(hmac::HMAC_SHA256, &key))
}

impl Store {
    /// Hashes a text that must be recognised again but never read, such as an address.
    pub fn keyed_hash(&self, text: &str) -> String {
        hex::encode(&hmac::sign(&self.hash_key, text.as_bytes()).as_ref()[..12])
    }

    /// Whether a person has something that they would miss: macros, variables, games or records.
    /// Characters count too, as whoever has one has an entry for that.
    pub async fn has_belongings(&self, person: &Id) -> Result<bool, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT 1 FROM macros WHERE owner IN (?1, ?2))
                 OR EXISTS (SELECT 1 FROM entries WHERE owner IN (?1, ?2))
                 OR EXISTS (SELECT 1 FROM documents WHERE owner = ?2)
                 OR EXISTS (SELECT 1 FROM games WHERE player = ?1)
                 OR EXISTS (SELECT 1 FROM game_records WHERE person = ?1)",
        );
        let query = query.bind(person.as_str()).bind(person.direct_messages().to_string());
        query.fetch_one(&self.readers).await.map_err(StoreError::Unreadable)
    }
}
