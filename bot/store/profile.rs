//! All that a community or a person has set up, cached so that a roll needs no query.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use dicebot_chat::identity::Id;
use diceparser::{Macro, Number};
use quick_cache::sync::Cache;
use quick_cache::{OptionsBuilder, Weighter};
use serde_json::json;
use tokio::sync::Semaphore;
use tracing::warn;

use crate::database::Notice;
use crate::documents::parsed;
use crate::macros::Macros;
use crate::{Alias, Change, Entries, Store, StoreError, Stored};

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
    /// These channels of the community may have an open log.
    pub logged_channels: BTreeSet<Id>,
}

pub struct Profiles {
    /// Each profile stands under its owner's fingerprint. A notice holds that and not the id, so that
    /// it names nobody.
    cache: Cache<String, (Id, Arc<Profile>), ByBytes>,
    /// The notices of this process start with this random text, so that it can ignore their echo.
    sender: String,
    compiling_light: Semaphore,
    compiling_heavy: Semaphore,
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<String, (Id, Arc<Profile>)> for ByBytes {
    fn weight(&self, _: &String, (_, profile): &(Id, Arc<Profile>)) -> u64 {
        // The weight is capped, because a profile that the cache refused would be compiled again
        // for each message.
        (profile.bytes() as u64).min(CACHE_BYTES / 2)
    }
}

impl Profiles {
    pub fn new() -> anyhow::Result<Self> {
        // The cache has one shard, as each shard can hold only its share of the weight, and a
        // profile can be large.
        let options = OptionsBuilder::new()
            .shards(1)
            .estimated_items_capacity(10_000)
            .weight_capacity(CACHE_BYTES)
            .build()?;
        let cache = Cache::with_options(options, ByBytes, Default::default(), Default::default());
        let sender = format!("{:x} ", rand::random::<u64>());
        Ok(Self {
            cache,
            sender,
            compiling_light: Semaphore::new(4),
            compiling_heavy: Semaphore::new(1),
        })
    }

    pub fn hear(&self, notice: Notice<'_>) {
        match notice {
            Notice::Changed(text) if text.starts_with(&self.sender) => {}
            Notice::Changed(text) => self.discard(text),
            Notice::Missed => self.cache.clear(),
        }
    }

    /// Drops the profile that a notice is about.
    pub fn discard(&self, notice: &str) {
        self.cache.remove(notice.rsplit(' ').next().unwrap_or_default());
    }

    /// Gives the notices that tell every process which profiles these changes make stale.
    pub fn notices_of<'a>(&self, changes: impl Iterator<Item = &'a Change>) -> Vec<String> {
        let stale = changes.flat_map(|change| {
            let keys = change.documents.iter().map(|write| &write.key);
            let cached = keys.filter(|key| [Entries::KIND, Macros::KIND].contains(&&*key.kind));
            cached.map(|key| &key.owner).chain(&change.stale_profiles)
        });
        stale.map(|owner| format!("{}{}", self.sender, owner.fingerprint())).collect()
    }
}

/// The kind and the body of each document that a profile is made of.
type Bodies = Vec<(String, String)>;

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

    /// Builds a profile from its documents. Returns `None` if its macros take over `most_bytes`.
    fn of(bodies: &Bodies, most_bytes: usize) -> Result<Option<Self>, StoreError> {
        let body = |wanted| bodies.iter().find(|(kind, _)| kind == wanted).map(|(_, body)| &**body);
        let stored: Macros = body(Macros::KIND).map(parsed).transpose()?.unwrap_or_default();
        let (mut macros, mut bytes) = (Vec::new(), 0);
        for entry in stored {
            match Macro::new(&entry.pattern, &entry.command, entry.regex) {
                Ok(compiled) => {
                    bytes += compiled.bytes();
                    macros.push(compiled.written_in(entry.notation));
                }
                Err(_) => warn!("a stored macro does not compile, and is skipped"),
            }
            if bytes > most_bytes {
                return Ok(None);
            }
        }
        let entries: Entries = body(Entries::KIND).map(parsed).transpose()?.unwrap_or_default();
        let number = |(name, typed): (String, String)| Some((name, typed.parse().ok()?));
        Ok(Some(Self {
            macros,
            variables: entries.variables.into_iter().filter_map(number).collect(),
            aliases: entries.aliases,
            settings: entries.settings,
            systems: entries.systems.into_iter().collect(),
            logged_channels: entries.open_logs.into_keys().collect(),
        }))
    }
}

impl Store {
    pub async fn profile(&self, owner: &Id) -> Result<Arc<Profile>, StoreError> {
        let loading =
            async { Ok::<_, StoreError>((owner.clone(), self.load_profile(owner).await?)) };
        let (cached_for, profile) =
            self.profiles.cache.get_or_insert_async(&owner.fingerprint(), loading).await?;
        // Two ids can have the same fingerprint.
        if cached_for == *owner { Ok(profile) } else { self.load_profile(owner).await }
    }

    async fn load_profile(&self, owner: &Id) -> Result<Arc<Profile>, StoreError> {
        let query = "SELECT kind, body FROM documents WHERE owner = $1 AND kind IN ($2, $3)";
        let bodies: Bodies = self.read(query, json!([owner, Entries::KIND, Macros::KIND])).await?;
        let is_quick = |(_, body): &(String, String)| {
            body.len() <= FEW_BYTES && !body.contains(r#""regex":true"#)
        };
        if bodies.iter().all(is_quick) {
            return Ok(Arc::new(Profile::of(&bodies, usize::MAX)?.unwrap_or_default()));
        }
        let (bodies, profiles) = (Arc::new(bodies), &self.profiles);
        let profile = match compile(&profiles.compiling_light, &bodies, LIGHT_BYTES).await? {
            None => compile(&profiles.compiling_heavy, &bodies, usize::MAX).await?,
            light => light,
        };
        Ok(Arc::new(profile.unwrap_or_default()))
    }
}

async fn compile(
    lane: &Semaphore,
    bodies: &Arc<Bodies>,
    most_bytes: usize,
) -> Result<Option<Profile>, StoreError> {
    let (_permit, bodies) = (lane.acquire().await, Arc::clone(bodies));
    let compiling = tokio::task::spawn_blocking(move || Profile::of(&bodies, most_bytes));
    compiling.await.map_err(|error| StoreError::Unreadable(sqlx::Error::Decode(error.into())))?
}
