//! One step of undo for any kind of document: an owner's last change of that kind keeps what it replaced.

use dicebot_chat::identity::Id;
use serde::{Deserialize, Serialize};

use crate::{Document, KEPT_DAYS, Store, StoreError, Stored, Write, now_in_ms};

#[derive(Serialize, Deserialize)]
pub struct Undo<T> {
    /// The name of the document that was changed.
    pub name: String,
    /// The document's value before the change, or `None` if the change added it.
    pub value: Option<T>,
    /// The name and the earlier value of each further document that the same change replaced.
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<(String, Option<T>)>,
    /// The time of the change, in milliseconds since 1970.
    pub at: u64,
}

impl<T: Stored> Stored for Undo<T> {
    const KIND: &'static str = "undo";
    const KEPT_DAYS: Option<u32> = Some(KEPT_DAYS);
    const HAS_OWN_LIMITS: bool = true;
}

/// A document as it was loaded, with the value that it is to get. `None` deletes it.
pub type Replacement<T> = (Document<T>, Option<T>);

impl Store {
    pub async fn load_undo<T: Stored>(&self, owner: &Id) -> Result<Document<Undo<T>>, StoreError> {
        self.load(owner, T::KIND).await
    }

    /// Loads an owner's document of each name, to give it the value beside that name.
    pub async fn load_replacements<T: Stored>(
        &self,
        owner: &Id,
        values: Vec<(String, Option<T>)>,
    ) -> Result<Vec<Replacement<T>>, StoreError> {
        let documents = self
            .load_each(&Vec::from_iter(values.iter().map(|(name, _)| (owner, &**name))))
            .await?;
        Ok(documents.into_iter().zip(values.into_iter().map(|(_, value)| value)).collect())
    }

    /// Loads what takes back an owner's last change of this kind, which is nothing if there was none.
    pub async fn load_undoing<T: Stored>(
        &self,
        owner: &Id,
    ) -> Result<Vec<Replacement<T>>, StoreError> {
        let steps = self.load_undo::<T>(owner).await?.value.into_iter();
        let values =
            steps.flat_map(|step| [(step.name, step.value)].into_iter().chain(step.others));
        self.load_replacements(owner, values.collect()).await
    }
}

impl<T: Stored> Document<T> {
    /// Gives the writes that put `value` in this document's place, and the old value in the owner's `undo`.
    pub fn replaced_by(
        self,
        value: Option<T>,
        undo: Document<Undo<T>>,
    ) -> Result<Vec<Write>, StoreError> {
        undo.recording(vec![(self, value)])
    }
}

impl<T: Stored> Document<Undo<T>> {
    /// Gives the writes that make all `replacements` as one change, and keep the old values in this undo.
    pub fn recording(
        mut self,
        replacements: Vec<Replacement<T>>,
    ) -> Result<Vec<Write>, StoreError> {
        let (mut writes, mut old) = (Vec::new(), Vec::new());
        for (mut document, value) in replacements {
            old.push((document.name().to_owned(), std::mem::replace(&mut document.value, value)));
            writes.push(document.to_write()?);
        }
        let mut old = old.into_iter();
        self.value = old.next().map(|(name, value)| Undo {
            name,
            value,
            others: old.collect(),
            at: now_in_ms(),
        });
        writes.push(self.to_write()?);
        Ok(writes)
    }
}
