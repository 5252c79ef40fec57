//! Hashes what identifies a person, and says whether a person has anything stored.

use anyhow::Context;
use aws_lc_rs::hmac;
use dicebot_chat::identity::Id;
use serde_json::json;

use crate::database::{Database, typed};
use crate::macros::Macros;
use crate::{Entries, Store, StoreError, Stored, StoredGame};

pub(crate) async fn hash_key(database: &dyn Database) -> anyhow::Result<hmac::Key> {
    let mut rows: Vec<(String,)> =
        typed(database.read("SELECT hex FROM hash_key", json!([])).await?)?;
    let (key,) = rows.pop().context("the database has no hash key")?;
    Ok(hmac::Key::new(hmac::HMAC_SHA256, &hex::decode(key)?))
}

impl Store {
    /// Hashes a text that must be recognised again but never read, such as an address.
    pub fn keyed_hash(&self, text: &str) -> String {
        hex::encode(&hmac::sign(&self.hash_key, text.as_bytes()).as_ref()[..12])
    }

    /// Whether a person has something that they would miss: macros, variables, games or records.
    /// Characters count too, as whoever has one has a setting for that.
    pub async fn has_belongings(&self, person: &Id) -> Result<bool, StoreError> {
        let query = "SELECT owner FROM documents WHERE owner = $1 AND kind IN ($3, $4, $5)
                     UNION ALL SELECT owner FROM documents WHERE owner = $2
                     UNION ALL SELECT person FROM game_records WHERE person = $1
                     LIMIT 1";
        let arguments = json!([
            person,
            person.direct_messages(),
            Entries::KIND,
            Macros::KIND,
            StoredGame::KIND
        ]);
        Ok(!self.read::<(Id,)>(query, arguments).await?.is_empty())
    }
}
