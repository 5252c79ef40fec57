//! Takes changes to a fight back, and decides which players' sheets come back with them.

use std::collections::BTreeSet;

use super::combatant::{Combatant, Status};
use super::error::Error;
use super::state::{Fight, NameList, Progress, Released, SheetChange, Step, Undo};
use crate::identity::Id;

pub const MOST_UNDONE: usize = 20;
/// Each change writes the whole fight, so the changes that can be taken back hold at most this many
/// combatants together.
pub const MOST_COMBATANTS_UNDONE: usize = 1_000;
/// An undo within this time mends a slip, and so may bring back other people's sheets.
const SLIP_SECONDS: u64 = 600;

/// A fight as it was before a change.
pub struct Snapshot {
    progress: Progress,
    combatants: Vec<Combatant>,
}

/// A change that was taken back.
pub struct Undone {
    pub step: Step,
    pub who: NameList,
    /// The places of the combatants who are as they were again.
    pub restored: Vec<usize>,
    /// The caller takes these back, as the fight does not hold the sheets.
    pub sheet_changes: Vec<SheetChange>,
    before: Snapshot,
    released: Option<Released>,
}

impl Snapshot {
    fn holds_sheet_of(&self, id: u32) -> bool {
        !self.progress.is_over && self.get(id).is_some_and(|old| old.character.is_some())
    }

    fn get(&self, id: u32) -> Option<&Combatant> {
        self.combatants.iter().find(|combatant| combatant.id == id)
    }
}

impl Fight {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot { progress: self.progress, combatants: self.combatants.clone() }
    }

    /// Whether the turn, the round or the cards are other than they were `before`.
    pub fn has_moved_since(&self, before: &Snapshot) -> bool {
        self.progress != before.progress
    }

    /// The ids of the combatants who are other than they were `before`.
    pub fn changed_since(&self, before: &Snapshot) -> BTreeSet<u32> {
        self.combatants
            .iter()
            .filter(|each| before.get(each.id) != Some(each))
            .map(|each| each.id)
            .collect()
    }

    /// Counts a change that is about to be saved.
    pub fn count_change(&mut self, before: &Snapshot) {
        self.version += 1;
        self.moves += i64::from(self.has_moved_since(before));
    }

    /// Makes all that has changed since `before` one step that can be undone.
    pub fn remember(
        &mut self,
        before: &Snapshot,
        step: Step,
        who: NameList,
        sheet_changes: Vec<SheetChange>,
    ) {
        let ids = self.combatants.iter().map(|combatant| combatant.id);
        let added = ids.filter(|&id| before.get(id).is_none()).collect();
        let (mut replaced, mut statuses) = (Vec::new(), Vec::new());
        for old in &before.combatants {
            match self.place_of(old.id).map(|at| &self[at]) {
                Some(new) if new == old => {}
                Some(new) if new.with_status(old.status()) == *old => statuses.push(old.status()),
                _ => replaced.push(old.clone()),
            }
        }
        let has_moved = self.has_moved_since(before);
        let attackers = before.combatants.iter().filter(|old| has_moved && old.attacks > 0);
        self.undo.iter_mut().for_each(|earlier| earlier.is_players = false);
        self.undo.push(Undo {
            step,
            who,
            progress: before.progress,
            added,
            replaced,
            statuses,
            attacks: attackers.map(|old| (old.id, old.attacks)).collect(),
            sheet_changes,
            is_players: false,
        });
        let size = |all: &[Undo]| {
            all.iter().map(|undo| undo.replaced.len() + undo.statuses.len()).sum::<usize>()
        };
        while self.undo.len() > MOST_UNDONE || size(&self.undo) > MOST_COMBATANTS_UNDONE {
            self.undo.remove(0);
        }
    }

    /// Notes the sheets that a change `by` someone else has taken out of the fight, in case it was a
    /// slip. `now` is in seconds, and `version_of` gives the version of a combatant's sheet by their id.
    pub fn release_sheets(
        &mut self,
        before: &Snapshot,
        by: &Id,
        now: u64,
        version_of: impl Fn(u32) -> Option<i64>,
    ) {
        let is_held = |id| self.place_of(id).is_some_and(|at| self[at].character.is_some());
        let released = before.combatants.iter().filter(|old| {
            old.character.is_some() && (self.is_over() || !is_held(old.id)) && !old.is_played_by(by)
        });
        let sheets = Vec::from_iter(released.filter_map(|old| Some((old.id, version_of(old.id)?))));
        self.released = (!sheets.is_empty()).then_some(Released { at: now, sheets });
    }

    /// Lets the player of the combatant who has just acted take that back.
    pub fn let_player_undo(&mut self) {
        self.undo.last_mut().into_iter().for_each(|last| last.is_players = true);
    }

    /// Whether the last step is an action that this `person` may take back.
    pub fn has_last_acted(&self, person: &Id) -> bool {
        let last = self.undo.last().filter(|last| last.is_players);
        last.is_some_and(|last| {
            self.played_by(person).iter().any(|&at| last.who.names.contains(&self[at].name))
        })
    }

    /// Takes back the last step. The caller then looks up the versions of the sheets that are in the
    /// fight again, and calls [`withhold_sheets`](Self::withhold_sheets).
    pub fn undo(&mut self) -> Result<Undone, Error> {
        let Undo { step, who, progress, added, mut replaced, statuses, sheet_changes, .. } =
            self.undo.pop().ok_or(Error::NothingToUndo)?;
        let as_it_was = |status: Status| Some(self[self.place_of(status.id)?].with_status(status));
        replaced.extend(statuses.into_iter().filter_map(as_it_was));
        let (before, ids) = (self.snapshot(), Vec::from_iter(replaced.iter().map(|old| old.id)));
        self.combatants.retain(|each| !added.contains(&each.id) && !ids.contains(&each.id));
        self.combatants.extend(replaced);
        self.progress = progress;
        self.sort();
        let (restored, released) = (self.places_of(ids), self.released.take());
        Ok(Undone { step, who, restored, sheet_changes, before, released })
    }

    /// Parts combatants from the sheets that an undo may not bring back, and gives the places of
    /// those who had not been without theirs already.
    ///
    /// Only its player brings a sheet into a fight. So a sheet returns only if the undo is `by` that
    /// player, or if it mends a recent slip and the sheet has not changed since.
    pub fn withhold_sheets(
        &mut self,
        Undone { before, released, .. }: &Undone,
        by: &Id,
        now: u64,
        version_of: impl Fn(u32) -> Option<i64>,
    ) -> Vec<usize> {
        let slipped = released.iter().filter(|released| now <= released.at + SLIP_SECONDS);
        let slipped = Vec::from_iter(slipped.flat_map(|released| &released.sheets));
        let mut places = self.places_where(|combatant @ &Combatant { id, .. }| {
            let is_slip = version_of(id).is_some_and(|version| slipped.contains(&&(id, version)));
            let may_return = before.holds_sheet_of(id) || is_slip || combatant.is_played_by(by);
            combatant.character.is_some() && !may_return
        });
        places.iter().for_each(|&at| self.combatants[at].character = None);
        places.retain(|&at| before.get(self[at].id).is_none_or(|old| old.character.is_some()));
        places
    }
}
