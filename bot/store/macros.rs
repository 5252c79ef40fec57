//! An owner's list of macros, changed all or nothing, with one step of undo.

use dicebot_chat::identity::Id;
use diceparser::Notation;
use serde::{Deserialize, Serialize};

use crate::{Document, Store, StoreError, Stored};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct MacroEntry {
    pub pattern: String,
    pub command: String,
    pub regex: bool,
    /// Only an imported macro has a comment, which is kept for exports.
    pub comment: String,
    pub notation: Notation,
}

pub(crate) type Macros = Vec<MacroEntry>;

impl Stored for Macros {
    const KIND: &'static str = "macros";
    const KEPT_DAYS: Option<u32> = None;
    const HAS_OWN_LIMITS: bool = true;
}

impl Store {
    pub async fn macros(&self, owner: &Id) -> Result<Vec<MacroEntry>, StoreError> {
        Ok(self.load(owner, "").await?.value.unwrap_or_default())
    }

    /// Stores what `edit` makes of the list, unless it refuses.
    pub async fn edit_macros<T, E: From<StoreError>>(
        &self,
        owner: &Id,
        edit: impl FnOnce(&mut Vec<MacroEntry>) -> Result<T, E>,
    ) -> Result<T, E> {
        let document: Document<Macros> = self.load(owner, "").await?;
        let mut new = document.value.clone().unwrap_or_default();
        let outcome = edit(&mut new)?;
        let new = Some(new).filter(|new| !new.is_empty());
        if new != document.value {
            self.save_all(document.replaced_by(new, self.load_undo(owner).await?)?).await?;
        }
        Ok(outcome)
    }

    /// Takes back the last change, which may itself be an undo. Gives the number of macros afterwards.
    pub async fn undo_macros(&self, owner: &Id) -> Result<Option<usize>, StoreError> {
        let mut undo = self.load_undo::<Macros>(owner).await?;
        let Some(step) = undo.value.take() else { return Ok(None) };
        let macros = step.value.filter(|macros| !macros.is_empty());
        let count = macros.as_ref().map_or(0, Vec::len);
        self.save_all(self.load(owner, "").await?.replaced_by(macros, undo)?).await?;
        Ok(Some(count))
    }
}
