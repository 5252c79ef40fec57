//! Loads a community's tables from the store.

use std::collections::BTreeMap;
use std::sync::Arc;

use dicebot_chat::identity::Id;
use dicebot_framework::{Call, Suggestion, Typing};
use dicebot_store::{Store, StoreError};
use dicebot_tabletop::table::{Names, RollError, Table, Tables};
use tokio::runtime::Handle;

/// What a database query costs a roll, in steps of its budget. Each byte of the table is one more.
const STEPS_A_QUERY: usize = 10_000;

pub async fn load_names(store: &Store, community: &Id) -> Result<Names, StoreError> {
    Ok(Names::new(store.names::<Table>(community).await?))
}

/// Suggests the tables' names, and then what has been typed, which may have options after a name.
pub async fn names(call: &Call<'_>, typing: &Typing<'_>) -> Vec<Suggestion> {
    let names = call.app.store.names::<Table>(&call.request.community).await.unwrap_or_default();
    names.into_iter().chain([typing.text.to_owned()]).map(Suggestion::from).collect()
}

/// A community's tables, as one roll sees them. Each is loaded when the roll comes to it, which
/// blocks, so the roll must be on a worker thread.
pub struct Catalog {
    names: Names,
    loaded: BTreeMap<String, Arc<Table>>,
    store: Arc<Store>,
    community: Id,
    runtime: Handle,
}

impl Catalog {
    pub async fn open(call: &Call<'_>) -> Result<Self, StoreError> {
        let (store, community) = (Arc::clone(&call.app.store), call.request.community.clone());
        let names = load_names(&store, &community).await?;
        Ok(Self { names, loaded: BTreeMap::new(), store, community, runtime: Handle::current() })
    }
}

impl Tables for Catalog {
    fn names(&self) -> &Names {
        &self.names
    }

    fn load(&mut self, name: &str, steps_left: &mut usize) -> Result<Arc<Table>, RollError> {
        if let Some(table) = self.loaded.get(name) {
            return Ok(Arc::clone(table));
        }
        let most_bytes = steps_left.checked_sub(STEPS_A_QUERY).ok_or(RollError::TooMuchToLoad)?;
        let loading = self.store.load_up_to::<Table>(&self.community, name, most_bytes);
        let document = self.runtime.block_on(loading).map_err(|error| {
            tracing::error!(%error, "cannot load a table");
            RollError::NotLoaded
        })?;
        let document = document.ok_or(RollError::TooMuchToLoad)?;
        *steps_left = most_bytes.saturating_sub(document.bytes());
        let table = document.value.ok_or(RollError::Deleted)?;
        Ok(Arc::clone(self.loaded.entry(name.to_owned()).or_insert(Arc::new(table))))
    }
}
