//! All that a community or a person has set up, cached so that a roll needs no query.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};

use dicebot_chat::identity::Id;
use diceparser::{Macro, Notation, Number};
use quick_cache::sync::Cache;
use quick_cache::{OptionsBuilder, Weighter};
use sqlx::SqlitePool;
use tokio::sync::Semaphore;
use tracing::warn;

use super::entries::author_of;
use super::rows::{from_row, parsed};
use super::{Alias, EntryKind, Store, StoreError, Transaction};

/// The cached profiles may take this many bytes together.
const CACHE_BYTES: u64 = 48 << 20;
/// A full list of ordinary macros compiles to less than this. Larger lists are compiled one at a
/// time, which bounds their memory and keeps them out of everyone else's way.
const LIGHT_BYTES: usize = 6 << 20;
/// A profile with no more text than this, and no regular expression, is built on the async thread.
const FEW_BYTES: usize = 16 << 10;

#[derive(Clone, Default)]
pub struct Profile {
    pub macros: Vec<Macro>,
    pub variables: BTreeMap<String, Number>,
    pub aliases: BTreeMap<String, Alias>,
    pub settings: BTreeMap<String, String>,
    pub systems: Vec<String>,
}

pub struct Profiles {
    cache: Cache<Id, Arc<Profile>, ByBytes>,
    last_change: AtomicI64,
    compiling_light: Semaphore,
    compiling_heavy: Semaphore,
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<Id, Arc<Profile>> for ByBytes {
    fn weight(&self, _: &Id, profile: &Arc<Profile>) -> u64 {
        // The weight is capped, because a profile that the cache refused would be compiled again
        // for each message.
        (profile.bytes() as u64).min(CACHE_BYTES / 2)
    }
}

impl Profiles {
    pub async fn new(readers: &SqlitePool) -> anyhow::Result<Self> {
        let last_change: i64 = sqlx::query_scalar("SELECT coalesce(max(id), 0) FROM changes")
            .fetch_one(readers)
            .await?;
        // The cache has one shard, as each shard can hold only its share of the weight, and a
        // profile can be large.
        let options = OptionsBuilder::new()
            .shards(1)
            .estimated_items_capacity(10_000)
            .weight_capacity(CACHE_BYTES)
            .build()?;
        let cache = Cache::with_options(options, ByBytes, Default::default(), Default::default());
        Ok(Self {
            cache,
            last_change: last_change.into(),
            compiling_light: Semaphore::new(4),
            compiling_heavy: Semaphore::new(1),
        })
    }

    pub(super) fn discard(&self, owner: &Id) {
        self.cache.remove(owner);
    }
}

/// A macro or an entry. A macro has no `kind`, and its pattern and command are `name` and `value`.
#[derive(Clone)]
struct ProfileRow {
    kind: Option<EntryKind>,
    name: String,
    value: String,
    is_regex: bool,
    notation: Notation,
    author: Option<String>,
}

from_row!(|row| ProfileRow {
    name, value, is_regex, author;
    kind: row.try_get::<Option<String>, _>("kind")?.map(EntryKind::try_from).transpose()?,
    notation: parsed(row, "notation")?
});

impl Profile {
    pub fn bytes(&self) -> usize {
        let aliases = self.aliases.values().map(|alias| &alias.commands);
        let texts = aliases.chain(self.settings.values()).chain(self.variables.keys());
        400 + self.macros.iter().map(Macro::bytes).sum::<usize>()
            + texts.map(|text| 100 + text.len()).sum::<usize>()
    }

    /// Merges two profiles. This profile's macros come first, and its entries win.
    pub fn over(&self, under: &Self) -> Self {
        let mut both = under.clone();
        both.macros.splice(..0, self.macros.iter().cloned());
        both.variables.extend(self.variables.clone());
        both.aliases.extend(self.aliases.clone());
        both.settings.extend(self.settings.clone());
        both.systems.extend(self.systems.iter().cloned());
        both.systems.sort();
        both.systems.dedup();
        both
    }

    /// Builds a profile from its rows. Returns `None` if its macros take over `most_bytes`.
    fn of(rows: &[ProfileRow], most_bytes: usize) -> Option<Self> {
        let (mut profile, mut bytes) = (Self::default(), 0);
        for ProfileRow { kind, name, value, is_regex, notation, author } in rows.iter().cloned() {
            match kind {
                None => match Macro::new(&name, &value, is_regex) {
                    Ok(compiled) => {
                        bytes += compiled.bytes();
                        profile.macros.push(compiled.written_in(notation));
                    }
                    Err(_) => warn!("a stored macro does not compile, and is skipped"),
                },
                Some(EntryKind::Variable) => {
                    profile.variables.extend(value.parse().ok().map(|number| (name, number)))
                }
                Some(EntryKind::Alias) => {
                    let author = author_of(author);
                    profile.aliases.insert(name, Alias { commands: value, notation, author });
                }
                Some(EntryKind::Setting) => drop(profile.settings.insert(name, value)),
                Some(EntryKind::System) => profile.systems.push(name),
            }
            if bytes > most_bytes {
                return None;
            }
        }
        Some(profile)
    }
}

impl Store {
    pub async fn profile(&self, owner: &Id) -> Result<Arc<Profile>, StoreError> {
        self.profiles.cache.get_or_insert_async(owner, self.load_profile(owner)).await
    }

    async fn load_profile(&self, owner: &Id) -> Result<Arc<Profile>, StoreError> {
        let query = sqlx::query_as(
            "SELECT NULL AS kind, pattern AS name, command AS value, is_regex, notation, position, NULL AS author
             FROM macros WHERE owner = ?1
             UNION ALL SELECT kind, name, value, 0, notation, 0, author FROM entries WHERE owner = ?1
             ORDER BY position",
        );
        let rows: Vec<ProfileRow> = query
            .bind(owner.as_str())
            .fetch_all(&self.readers)
            .await
            .map_err(StoreError::Unreadable)?;
        let text_bytes: usize = rows.iter().map(|row| row.name.len() + row.value.len()).sum();
        if text_bytes <= FEW_BYTES && !rows.iter().any(|row| row.is_regex) {
            return Ok(Arc::new(Profile::of(&rows, usize::MAX).unwrap_or_default()));
        }
        let (rows, profiles) = (Arc::new(rows), &self.profiles);
        let profile = match compile(&profiles.compiling_light, &rows, LIGHT_BYTES).await? {
            None => compile(&profiles.compiling_heavy, &rows, usize::MAX).await?,
            light => light,
        };
        Ok(Arc::new(profile.unwrap_or_default()))
    }

    /// Commits a change to an owner's profile, and tells every process's cache.
    pub(super) async fn commit_change(
        &self,
        mut transaction: Transaction,
        owner: &Id,
    ) -> Result<(), StoreError> {
        let query = sqlx::query("INSERT INTO changes (owner) VALUES (?)").bind(owner.as_str());
        query.execute(&mut *transaction).await?;
        transaction.commit().await?;
        self.profiles.discard(owner);
        Ok(())
    }

    pub(super) async fn notice_changes(&self) -> Result<(), StoreError> {
        let last_change = &self.profiles.last_change;
        let query = sqlx::query_as("SELECT id, owner FROM changes WHERE id > ? ORDER BY id")
            .bind(last_change.load(Ordering::Relaxed));
        let changes: Vec<(i64, Option<String>)> =
            query.fetch_all(&self.readers).await.map_err(StoreError::Unreadable)?;
        for (id, owner) in changes {
            // A gap means that changes expired unseen, and they could be anyone's.
            let follows = last_change.swap(id, Ordering::Relaxed) + 1 == id;
            match owner.filter(|_| follows) {
                Some(forgotten) if forgotten.starts_with('#') => {
                    self.profiles.cache.retain(|id, _| id.fingerprint() != forgotten);
                }
                Some(owner) => self.profiles.discard(&Id::new(owner)),
                None => self.profiles.cache.clear(),
            }
        }
        Ok(())
    }
}

async fn compile(
    lane: &Semaphore,
    rows: &Arc<Vec<ProfileRow>>,
    most_bytes: usize,
) -> Result<Option<Profile>, StoreError> {
    let (_permit, rows) = (lane.acquire().await, Arc::clone(rows));
    let compiling = tokio::task::spawn_blocking(move || Profile::of(&rows, most_bytes));
    compiling.await.map_err(|error| StoreError::Unreadable(sqlx::Error::Decode(error.into())))
}
