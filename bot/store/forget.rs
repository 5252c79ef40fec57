//! Deletes all that is stored about a person, in one transaction.
//!
//! What they own is deleted. The index of mentions gives the documents of others that name them, and
//! those are deleted too, unless their type can take the person out.

use dicebot_chat::identity::Id;
use serde_json::json;

use crate::change::{Expected, Key};
use crate::documents::Row;
use crate::{Change, Document, Store, StoreError, Stored, Write, bulk};

/// A document that others still need when someone whom it [mentions](Stored::mentions) is forgotten.
/// Follow the `impl` with [`redact_on_forget`](crate::redact_on_forget).
pub trait Redact: Stored {
    /// Gives the value with no trace of the person, or `None` if nothing is left of it.
    fn without(self, person: &Id) -> Option<Self>;
}

/// Lets [`Store::forget`] find a type's [`Redact`], whichever crate the type is in.
#[macro_export]
macro_rules! redact_on_forget {
    ($type:ty) => {
        $crate::inventory::submit!($crate::Redaction::of::<$type>());
    };
}

#[doc(hidden)]
pub struct Redaction {
    kind: &'static str,
    redact: fn(Row, &Id) -> Result<Write, StoreError>,
}

inventory::collect!(Redaction);

impl Redaction {
    pub const fn of<T: Redact>() -> Self {
        Self { kind: T::KIND, redact: redact::<T> }
    }
}

fn redact<T: Redact>(row: Row, person: &Id) -> Result<Write, StoreError> {
    let mut document = Document::<T>::of(row)?;
    document.value = document.value.take().and_then(|value| value.without(person));
    document.to_write()
}

impl Store {
    /// Deletes a person's data and that of their direct messages, in one commit with `writes`. A document
    /// that names them while this runs counts as written afterwards, and stays in the index.
    pub async fn forget(&self, person: &Id, writes: Vec<Write>) -> Result<(), StoreError> {
        // Forgetting is not charged to the message's limit on reading, as it must work however many documents name the person.
        bulk::leave_async_threads().await;
        let mut change = Change::from(writes);
        change.documents.extend(self.hiding_daily_try(person).await?);
        let query = "SELECT owner, kind, name, version, body FROM mentions JOIN documents USING (owner, kind, name)
                     WHERE mentioned = $1";
        let found: Vec<(Id, String, String, i64, String)> =
            self.read(query, json!([person])).await?;
        for (owner, kind, name, version, body) in found {
            let mut redactions = inventory::iter::<Redaction>.into_iter();
            change.documents.push(match redactions.find(|redaction| redaction.kind == kind) {
                Some(redaction) => {
                    let (version, bytes) = (Some(version), Some(body.len()));
                    let row = Row { owner, name, version, bytes, body: Some(body) };
                    let mut write = Write { growth: 0, ..(redaction.redact)(row, person)? };
                    write.mentions_removed.push(person.clone());
                    write
                }
                None => Write::deleting(Key { owner, kind, name }, Expected::Version(version)),
            });
        }
        let owners = [person.clone(), person.direct_messages()];
        for statement in [
            "DELETE FROM documents WHERE owner IN ($1, $2)",
            "DELETE FROM history WHERE person IN ($1, $2)",
            "DELETE FROM game_records WHERE person IN ($1, $2)",
        ] {
            change.deletions.push((statement, json!(owners)));
        }
        change.stale_profiles.extend(owners);
        self.commit(change).await?;
        self.writer.drop_postponed(person);
        self.database.erase_deleted().await;
        Ok(())
    }
}
