//! A fight as a command works on it: loaded with its players' sheets, and saved together with them.

use std::collections::BTreeMap;

use dicebot_framework::{Call, Refusal};
use dicebot_services::sheets::{LoadedSheet, edit, now_in_ms};
use dicebot_store::{Document, StoreError, Write};
use dicebot_tabletop::fight::{Combatant, Fight, NameList, SheetChange, Snapshot, Step, Undone};
use dicebot_tabletop::sheet::{Character, Value};

pub struct LoadedFight {
    pub fight: Fight,
    pub before: Snapshot,
    /// Other documents that are saved in the same transaction.
    pub writes: Vec<Write>,
    document: Document<Fight>,
    /// The sheets that have been loaded, by their combatants' ids.
    sheets: BTreeMap<u32, LoadedSheet>,
    sheet_changes: Vec<SheetChange>,
}

async fn stored(call: &Call<'_>) -> Result<Document<Fight>, StoreError> {
    call.app.store.load(call.channel_as_owner(), "").await
}

pub async fn has_fight(call: &Call<'_>) -> Result<bool, Refusal> {
    Ok(stored(call).await?.value.is_some_and(|fight| !fight.is_over()))
}

impl LoadedFight {
    fn of(fight: Fight, document: Document<Fight>) -> Self {
        let (writes, sheets, sheet_changes) = Default::default();
        Self { before: fight.snapshot(), fight, writes, document, sheets, sheet_changes }
    }

    /// Loads the channel's latest fight, even if it is over.
    pub async fn latest(call: &Call<'_>) -> Result<Option<Self>, Refusal> {
        let mut document = stored(call).await?;
        Ok(document.value.take().map(|fight| Self::of(fight, document)))
    }

    /// Loads the fight that is on.
    pub async fn find(call: &Call<'_>) -> Result<Option<Self>, Refusal> {
        Ok(Self::latest(call).await?.filter(|loaded| !loaded.fight.is_over()))
    }

    pub async fn find_or_new(call: &Call<'_>) -> Result<Self, Refusal> {
        let mut document = stored(call).await?;
        let fight = document.value.take().filter(|fight| !fight.is_over());
        Ok(Self::of(fight.unwrap_or_else(|| Fight::new(rand::random::<u32>().into())), document))
    }

    /// Loads the sheets that are not loaded yet, as hit points are read from them.
    pub async fn load_sheets(&mut self, call: &Call<'_>) -> Result<(), Refusal> {
        let (ids, wanted): (Vec<_>, Vec<_>) = (self.fight.combatants().iter())
            .filter(|combatant| !self.sheets.contains_key(&combatant.id))
            .filter_map(|each| {
                Some((each.id, (&each.player.as_ref()?.id, each.character.as_deref()?)))
            })
            .unzip();
        let documents = ids.into_iter().zip(call.app.store.load_each::<Character>(&wanted).await?);
        self.sheets.extend(documents.filter_map(|(id, found)| Some((id, LoadedSheet::of(found)?))));
        Ok(())
    }

    pub fn hit_points(&self, combatant: &Combatant) -> Option<Value> {
        let sheet = self.sheets.get(&combatant.id).filter(|_| combatant.character.is_some());
        let on_sheet = || Some(sheet?.character.hit_points()?.value.clone());
        combatant.hp.map(Value::Counter).or_else(on_sheet)
    }

    /// Sets a combatant's hit points where they are kept: on their sheet, or else in the fight.
    pub async fn set_hit_points(
        &mut self,
        call: &Call<'_>,
        at: usize,
        after: Value,
    ) -> Result<(), Refusal> {
        let combatant = &self.fight[at];
        if let (None, Some(before)) = (combatant.hp, self.hit_points(combatant))
            && let Some(LoadedSheet { character, .. }) = self.sheets.get_mut(&combatant.id)
        {
            let stats = character.stats.clone();
            edit::set_hit_points(call, character, after.clone()).await?;
            match combatant.is_played_by(&call.request.person.id) {
                true => character.remember(&stats, now_in_ms()),
                false => character.remember_change_by_other(&stats, now_in_ms()),
            }
            self.sheet_changes.push(SheetChange { combatant: combatant.id, before, after });
        } else if let Value::Counter(counter) = after {
            self.fight.set_hit_points(at, counter);
        }
        Ok(())
    }

    /// Makes all that has changed since the fight was loaded one step that can be undone.
    pub fn remember(&mut self, call: &Call<'_>, step: Step, who: NameList) {
        let version_of = |id| self.sheets.get(&id)?.document.version();
        self.fight.release_sheets(
            &self.before,
            &call.request.person.id,
            now_in_ms() / 1000,
            version_of,
        );
        self.fight.remember(&self.before, step, who, self.sheet_changes.clone());
    }

    /// Gives the places of those whom an undo has brought back without their sheets.
    pub async fn withhold_sheets(
        &mut self,
        call: &Call<'_>,
        undone: &Undone,
    ) -> Result<Vec<usize>, Refusal> {
        self.load_sheets(call).await?;
        let version_of = |id| self.sheets.get(&id)?.document.version();
        Ok(self.fight.withhold_sheets(
            undone,
            &call.request.person.id,
            now_in_ms() / 1000,
            version_of,
        ))
    }

    pub async fn save(mut self, call: &Call<'_>) -> Result<(), Refusal> {
        self.document.value = Some(self.fight);
        self.writes.push(self.document.to_write()?);
        for change in &self.sheet_changes {
            let sheet = self.sheets.remove(&change.combatant);
            self.writes.extend(sheet.map(LoadedSheet::into_write).transpose()?);
        }
        Ok(call.app.store.save_all(self.writes).await?)
    }
}
