//! A change, which is saved whole or not at all, and the one way to retry it.

use std::collections::HashSet;

use dicebot_chat::identity::Id;
use serde_json::Value;

use crate::{PastRoll, StoreError, Stored, in_days};

/// How often a change is tried after version conflicts. Each conflict means that another change was saved.
const MOST_TRIES: usize = 100;

/// A statement with its arguments.
type Statement = (&'static str, Value);

#[derive(Default)]
pub struct Change {
    /// If any of these has changed since it was loaded, nothing is saved.
    pub documents: Vec<Write>,
    /// These rolls are added to the history.
    pub rolls: Vec<PastRoll>,
    /// These statements add to the leaderboards.
    pub(crate) scores: Vec<Statement>,
    /// These statements run last, and may delete anything.
    pub(crate) deletions: Vec<Statement>,
    /// The cached profiles of these owners go stale, beside those that `documents` change.
    pub(crate) stale_profiles: Vec<Id>,
}

impl From<Vec<Write>> for Change {
    fn from(documents: Vec<Write>) -> Self {
        Self { documents, ..Self::default() }
    }
}

impl Change {
    pub(crate) fn bytes(&self) -> usize {
        self.documents.iter().map(Write::bytes).sum()
    }
}

/// The owner, the kind and the name of a document.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key {
    pub owner: Id,
    pub kind: String,
    pub name: String,
}

impl Key {
    pub fn of<T: Stored>(owner: &Id, name: &str) -> Self {
        Self { owner: owner.clone(), kind: T::KIND.to_owned(), name: name.to_owned() }
    }
}

/// What a write must find, or else it is a version conflict.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Expected {
    Absent,
    Version(i64),
    Anything,
}

/// A document as it is to be saved, whatever its type.
pub struct Write {
    pub(crate) key: Key,
    pub(crate) expected: Expected,
    /// Without a body, the document is deleted.
    pub(crate) body: Option<String>,
    pub(crate) expires_at: Option<i64>,
    /// How many more bytes of its owner's room the document takes than it did.
    pub(crate) growth: isize,
    pub(crate) mentions_added: Vec<Id>,
    pub(crate) mentions_removed: Vec<Id>,
    /// This line is added to the document's lines, at this position.
    pub(crate) line: Option<(i64, String)>,
}

impl Write {
    /// Replaces a document, whatever its version. This is for a value that does not depend on the
    /// old one, and mentions nobody.
    pub fn replacing<T: Stored>(owner: &Id, name: &str, value: &T) -> Result<Self, StoreError> {
        Self::new(Key::of::<T>(owner, name), Expected::Anything, value, &HashSet::new())
    }

    /// `mentioned` is what the document mentioned when it was loaded.
    pub(crate) fn new<T: Stored>(
        key: Key,
        expected: Expected,
        value: &T,
        mentioned: &HashSet<Id>,
    ) -> Result<Self, StoreError> {
        let body =
            serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()))?;
        let mentions = others_in(value, &key.owner);
        Ok(Self {
            body: Some(body),
            expires_at: T::KEPT_DAYS.map(in_days),
            mentions_added: mentions.difference(mentioned).cloned().collect(),
            mentions_removed: mentioned.difference(&mentions).cloned().collect(),
            ..Self::deleting(key, expected)
        })
    }

    pub(crate) fn deleting(key: Key, expected: Expected) -> Self {
        Self {
            key,
            expected,
            body: None,
            expires_at: None,
            growth: 0,
            mentions_added: Vec::new(),
            mentions_removed: Vec::new(),
            line: None,
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.body.as_ref().map_or(0, String::len)
    }
}

/// Gives the ids that the index has for a document. Its owner's is not among them.
pub(crate) fn others_in(value: &impl Stored, owner: &Id) -> HashSet<Id> {
    value.mentions().into_iter().filter(|id| id != owner).collect()
}

/// An error that may be a version conflict, after which another try may work.
pub trait MayConflict {
    fn is_version_conflict(&self) -> bool;
}

impl MayConflict for StoreError {
    fn is_version_conflict(&self) -> bool {
        matches!(self, Self::VersionConflict)
    }
}

impl MayConflict for anyhow::Error {
    fn is_version_conflict(&self) -> bool {
        self.downcast_ref().is_some_and(StoreError::is_version_conflict)
    }
}

/// Repeats an `attempt` to load, change and save for as long as other changes come first.
pub async fn retrying<T, E: MayConflict, Attempt: Future<Output = Result<T, E>>>(
    mut attempt: impl FnMut() -> Attempt,
) -> Result<T, E> {
    let mut tries = 1;
    loop {
        match attempt().await {
            Err(error) if error.is_version_conflict() && tries < MOST_TRIES => tries += 1,
            outcome => return outcome,
        }
    }
}
