//! Saves monsters, for chat and the command line alike.

use dicebot_chat::identity::Id;
use dicebot_store::{Replacement, Store, StoreError};
use dicebot_tabletop::monster::Monster;

/// Loads what these `monsters` will replace.
pub async fn replacements(
    store: &Store,
    owner: &Id,
    monsters: Vec<Monster>,
) -> Result<Vec<Replacement<Monster>>, StoreError> {
    store
        .load_replacements(
            owner,
            monsters.into_iter().map(|monster| (monster.sheet.key(), Some(monster))).collect(),
        )
        .await
}

/// Makes the `changes` as one, which can be undone.
pub async fn replace(
    store: &Store,
    owner: &Id,
    changes: Vec<Replacement<Monster>>,
) -> Result<(), StoreError> {
    store.save_all(store.load_undo(owner).await?.recording(changes)?).await
}
