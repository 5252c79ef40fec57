//! The named values of a person or a community: variables, aliases, settings and game systems.

use std::collections::{BTreeMap, BTreeSet};

use dicebot_chat::identity::{Author, Id};
use diceparser::Notation;
use serde::{Deserialize, Serialize};

use crate::{Document, Redact, Store, StoreError, Stored, Write, retrying};

/// How many variables an owner may have, and how many aliases.
pub const MOST_ENTRIES: usize = 500;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entries {
    /// Each number is kept as it was typed.
    pub variables: BTreeMap<String, String>,
    pub aliases: BTreeMap<String, Alias>,
    pub settings: BTreeMap<String, String>,
    pub systems: BTreeSet<String>,
    /// The community's channels that may have an open log, each with the name of that log's document.
    pub(crate) open_logs: BTreeMap<Id, String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Alias {
    /// The alias's commands, one on each line.
    pub commands: String,
    pub notation: Notation,
    pub author: Author,
}

impl Stored for Entries {
    const KIND: &'static str = "profile";
    const KEPT_DAYS: Option<u32> = None;
    const HAS_OWN_LIMITS: bool = true;

    fn mentions(&self) -> Vec<Id> {
        let member = |alias: &Alias| match &alias.author {
            Author::Member(id) => Some(id.clone()),
            _ => None,
        };
        self.aliases.values().filter_map(member).collect()
    }
}

impl Redact for Entries {
    fn without(mut self, person: &Id) -> Option<Self> {
        let author = Author::Member(person.clone());
        for alias in self.aliases.values_mut().filter(|alias| alias.author == author) {
            alias.author = Author::Unknown;
        }
        Some(self)
    }
}
crate::redact_on_forget!(Entries);

impl Document<Entries> {
    /// Applies `edit`, and gives its outcome and the write that saves it, unless nothing changed.
    pub fn edited<T>(
        mut self,
        edit: impl FnOnce(&mut Entries) -> T,
    ) -> Result<(T, Option<Write>), StoreError> {
        let old = self.value.take().unwrap_or_default();
        let mut new = old.clone();
        let outcome = edit(&mut new);
        if new == old {
            return Ok((outcome, None));
        }
        self.value = Some(new).filter(|new| *new != Entries::default());
        Ok((outcome, Some(self.to_write()?)))
    }
}

impl Store {
    /// Saves what `edit` makes of an owner's entries. It runs again if another change comes first.
    pub async fn edit_entries<T>(
        &self,
        owner: &Id,
        edit: impl Fn(&mut Entries) -> T,
    ) -> Result<T, StoreError> {
        retrying(|| async {
            let (outcome, write) = self.load(owner, "").await?.edited(&edit)?;
            if let Some(write) = write {
                self.save_all(vec![write]).await?;
            }
            Ok(outcome)
        })
        .await
    }

    pub async fn set_setting(&self, owner: &Id, key: &str, value: &str) -> Result<(), StoreError> {
        self.edit_entries(owner, |entries| drop(entries.settings.insert(key.into(), value.into())))
            .await
    }

    /// Gives the write that switches a setting on, unless it is on already. Such a setting says that some
    /// document exists, so that the owners who have none cost no query for it.
    pub async fn switching_on(&self, owner: &Id, key: &str) -> Result<Option<Write>, StoreError> {
        let switch_on = |entries: &mut Entries| entries.settings.insert(key.into(), "on".into());
        Ok(self.load(owner, "").await?.edited(switch_on)?.1)
    }
}
