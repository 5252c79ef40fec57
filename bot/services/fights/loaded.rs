//! A fight as a command works on it: loaded with its players' sheets, and saved together with them.
//!
//! The sheet of a game holds its character's conditions, so that they last outside a fight. While the character
//! fights, the fight has a copy of them, whose rounds it counts.

use std::collections::BTreeMap;
use std::sync::Arc;

use dicebot_chat::identity::Person;
use dicebot_framework::{Call, Refusal};
use dicebot_store::{Change, Document, StoreError};
use dicebot_tabletop::fight::{
    Combatant, EndedCondition, Fields, Fight, MOST_COMBATANTS, NameList, Newcomers, SheetChange,
    Snapshot, Step, Undone,
};
use dicebot_tabletop::game::{ARMOR_CLASS, Creature, Game};
use dicebot_tabletop::sheet::{Character, Condition, Stat, Value};
use diceparser::{Scripted, Stats};

use crate::sheets::{self, LoadedSheet, edit, now_in_ms};

/// A condition with at most so many rounds left ends when its bearer leaves the fight.
const FEW_ROUNDS: u32 = 10;

pub struct LoadedFight {
    pub fight: Fight,
    pub before: Snapshot,
    /// What else is saved in the same transaction.
    pub change: Change,
    /// The rules for those who have no sheet.
    pub game: Arc<Game>,
    /// A [party](Self::party) has no document.
    document: Option<Document<Fight>>,
    /// The sheets that have been loaded, by their combatants' ids.
    sheets: BTreeMap<u32, Sheet>,
}

struct Sheet {
    loaded: LoadedSheet,
    /// The character as it was loaded.
    before: Character,
    game: Arc<Game>,
}

impl Sheet {
    fn of(call: &Call<'_>, loaded: LoadedSheet) -> Self {
        Self {
            before: loaded.character.snapshot(),
            game: sheets::game_of(call, &loaded.character),
            loaded,
        }
    }

    fn has_changed(&self) -> bool {
        let now = &self.loaded.character;
        now.stats != self.before.stats || now.conditions != self.before.conditions
    }

    /// The version that the sheet has once the command is saved.
    fn next_version(&self) -> Option<i64> {
        Some(self.loaded.document.version()? + i64::from(self.has_changed()))
    }
}

/// Loads the channel's own fight, or the one that it shares for as long as that is on.
async fn stored(call: &Call<'_>) -> Result<Document<Fight>, StoreError> {
    let (store, here) = (&call.app.store, call.channel_as_owner());
    let mut own = store.load::<Fight>(here, "").await?;
    let Some((channel, id)) =
        own.value.take_if(|fight| fight.link.is_some()).and_then(|fight| fight.link)
    else {
        return Ok(own);
    };
    let shared = store.load::<Fight>(&channel, "").await?;
    let is_on = shared.value.as_ref().is_some_and(|fight| {
        fight.id == id && !fight.is_over() && fight.shared_with.contains(here)
    });
    Ok(if is_on { shared } else { own })
}

pub async fn has_fight(call: &Call<'_>) -> Result<bool, Refusal> {
    Ok(stored(call).await?.value.is_some_and(|fight| !fight.is_over()))
}

/// Whether two conditions differ in nothing but the rounds that they have left.
fn is_alike(first: &Condition, second: &Condition) -> bool {
    *first == Condition { rounds: second.rounds.and(first.rounds), ..second.clone() }
}

fn is_brief(condition: &Condition) -> bool {
    condition.rounds.is_some_and(|rounds| rounds <= FEW_ROUNDS)
}

impl LoadedFight {
    async fn of(
        call: &Call<'_>,
        fight: Fight,
        document: Option<Document<Fight>>,
    ) -> Result<Self, Refusal> {
        let (game, change, sheets) =
            (call.app.systems.game(fight.game.as_deref()), Change::default(), BTreeMap::new());
        let mut loaded = Self { before: fight.snapshot(), fight, change, game, document, sheets };
        if !loaded.fight.is_over() {
            loaded.load_sheets(call).await?;
            loaded.before = loaded.fight.snapshot();
        }
        Ok(loaded)
    }

    /// Loads the channel's latest fight, even if it is over.
    pub async fn latest(call: &Call<'_>) -> Result<Option<Self>, Refusal> {
        let mut document = stored(call).await?;
        let Some(fight) = document.value.take() else { return Ok(None) };
        Ok(Some(Self::of(call, fight, Some(document)).await?))
    }

    /// Loads the fight that is on.
    pub async fn find(call: &Call<'_>) -> Result<Option<Self>, Refusal> {
        Ok(Self::latest(call).await?.filter(|loaded| !loaded.fight.is_over()))
    }

    /// A new fight plays by the game that is on, if only one with rules for fights is.
    pub async fn find_or_new(call: &Call<'_>) -> Result<Self, Refusal> {
        let mut document = stored(call).await?;
        let fight = document.value.take().filter(|fight| !fight.is_over()).unwrap_or_else(|| {
            let mut fight = Fight::new(rand::random::<u32>().into());
            let games =
                call.app.systems.games(&call.community.systems).filter(|game| game.has_combat());
            if let [only] = Vec::from_iter(games)[..] {
                fight.game = Some(only.name.clone());
            }
            fight
        });
        Self::of(call, fight, Some(document)).await
    }

    /// Stands in for a fight where characters are changed outside one. The caller's `own` character is first.
    /// Those that others have chosen in the channel follow `with_others`, or if it concentrates on something.
    pub async fn party(
        call: &Call<'_>,
        own: Option<LoadedSheet>,
        with_others: bool,
    ) -> Result<Self, Refusal> {
        let concentrates =
            own.iter().flat_map(|own| &own.character.conditions).any(|each| each.is_concentration);
        let mut others =
            if with_others || concentrates { sheets::chosen_here(call).await? } else { Vec::new() };
        others.retain(|(owner, key)| {
            own.as_ref()
                .is_none_or(|own| (own.document.owner(), own.document.name()) != (owner, key))
        });
        others.truncate(MOST_COMBATANTS - 1);
        let others = sheets::load_each(call, &others).await?;
        let mut party = Self::of(call, Fight::new(0), None).await?;
        party.fight.is_party = true;
        for sheet in own.into_iter().chain(others) {
            let (id, name) = (sheet.document.owner().clone(), sheet.character.name.clone());
            let newcomer = Newcomers {
                names: vec![name.clone()],
                fields: vec![Fields::default()],
                player: Some(Person { id, name, address: String::new() }),
                character: Some(sheet.character.key()),
                ..Newcomers::default()
            };
            for at in party.fight.add(&newcomer, &mut Scripted::new([])).unwrap_or_default() {
                party.fight.set_conditions(at, &sheet.character.conditions);
            }
            let id = party.fight.combatants().last().map_or(0, |last| last.id);
            party.sheets.insert(id, Sheet::of(call, sheet));
        }
        party.before = party.fight.snapshot();
        Ok(party)
    }

    /// Whether the fight is the channel's own, and not one that it shares.
    pub fn is_at_home(&self, call: &Call<'_>) -> bool {
        self.document.as_ref().is_none_or(|document| document.owner() == call.channel_as_owner())
    }

    /// Loads the sheets of those who have just entered, and takes over the conditions on them.
    pub async fn load_sheets(&mut self, call: &Call<'_>) -> Result<(), Refusal> {
        for id in self.load_new_sheets(call).await? {
            let (Some(at), sheet) = (self.fight.place_of(id), &self.sheets[&id]) else { continue };
            if sheet.game.is_none() {
                continue;
            }
            let counted = self.fight.conditions_of(at);
            let with_rounds = |own: &Condition| {
                counted.iter().find(|other| is_alike(other, own)).unwrap_or(own).clone()
            };
            self.fight.set_conditions(
                at,
                &Vec::from_iter(sheet.before.conditions.iter().map(with_rounds)),
            );
            self.offer_game(&Arc::clone(&sheet.game));
        }
        Ok(())
    }

    /// Lets a fight that has no game yet play by that of a newcomer, if it has rules for fights.
    pub fn offer_game(&mut self, game: &Arc<Game>) {
        if self.game.is_none() && game.has_combat() {
            (self.fight.game, self.game) = (Some(game.name.clone()), Arc::clone(game));
            for at in 0..self.fight.combatants().len() {
                self.game.take_as_actions(&mut self.fight.combatant_mut(at).stats);
            }
        }
    }

    /// Gives the ids of the combatants whose sheets were not loaded before.
    async fn load_new_sheets(&mut self, call: &Call<'_>) -> Result<Vec<u32>, Refusal> {
        let (mut ids, wanted): (Vec<_>, Vec<_>) = (self.fight.combatants().iter())
            .filter(|combatant| !self.sheets.contains_key(&combatant.id))
            .filter_map(|each| {
                Some((each.id, (&each.player.as_ref()?.id, each.character.as_deref()?)))
            })
            .unzip();
        let documents = ids.iter().zip(call.app.store.load_each::<Character>(&wanted).await?);
        self.sheets.extend(
            documents
                .filter_map(|(id, found)| Some((*id, Sheet::of(call, LoadedSheet::of(found)?)))),
        );
        ids.retain(|id| self.sheets.contains_key(id));
        Ok(ids)
    }

    fn sheet_of(&self, combatant: &Combatant) -> Option<&Sheet> {
        self.sheets.get(&combatant.id).filter(|_| combatant.character.is_some())
    }

    /// The rules by which the combatant at this place is played.
    pub fn game_of(&self, at: usize) -> &Arc<Game> {
        self.sheet_of(&self.fight[at]).map_or(&self.game, |sheet| &sheet.game)
    }

    /// A stat that the combatant has for this fight, or else on their sheet.
    pub fn stat<'a>(&'a self, combatant: &'a Combatant, name: &str) -> Option<&'a Stat> {
        let own = combatant.stats.iter().find(|stat| stat.name == name);
        own.or_else(|| {
            self.sheet_of(combatant)?.loaded.character.stats.iter().find(|stat| stat.name == name)
        })
    }

    pub fn hit_points(&self, combatant: &Combatant) -> Option<Value> {
        let on_sheet =
            || Some(self.sheet_of(combatant)?.loaded.character.hit_points()?.value.clone());
        combatant.hp.map(Value::Counter).or_else(on_sheet)
    }

    /// The combatant at this place as a game's rules see them. A change counts once it is [put](Self::put) back.
    pub fn creature(&self, at: usize) -> Creature {
        let combatant = &self.fight[at];
        let mut sheet = self
            .sheet_of(combatant)
            .map_or_else(|| Character::new(""), |sheet| sheet.loaded.character.snapshot());
        (sheet.name, sheet.conditions) = (combatant.name.clone(), self.fight.conditions_of(at));
        sheet.stats.retain(|stat| combatant.stats.iter().all(|own| own.name != stat.name));
        sheet.stats.extend(combatant.stats.iter().cloned());
        if let Some(counter) = combatant.hp {
            sheet.set(&Stats::key(sheet.hit_points_name()), Value::Counter(counter));
        }
        if let Some(ac) = combatant.ac {
            sheet.set(ARMOR_CLASS, Value::Number(ac.into()));
        }
        let Combatant { is_hidden, attacks, .. } = *combatant;
        Creature {
            sheet,
            game: Arc::clone(self.game_of(at)),
            is_character: combatant.player.is_some(),
            is_hidden,
            attacks,
        }
    }

    /// Stores each change to a [creature](Self::creature) where it belongs: on the sheet, or in the fight.
    pub fn put(&mut self, at: usize, creature: &Creature) {
        let (old, new) = (self.creature(at).sheet, &creature.sheet);
        self.fight.set_conditions(at, &new.conditions);
        let combatant = self.fight.combatant_mut(at);
        combatant.attacks = creature.attacks;
        let mut sheet = self
            .sheets
            .get_mut(&combatant.id)
            .filter(|_| combatant.character.is_some())
            .map(|sheet| &mut sheet.loaded.character);
        for (_, stat) in
            new.stats.iter().enumerate().filter(|(index, stat)| old.stats.get(*index) != Some(stat))
        {
            let has_own_hit_points = combatant.hp.is_some()
                || sheet
                    .as_ref()
                    .is_none_or(|sheet| sheet.hit_points().is_none() && self.document.is_some());
            match (
                &stat.value,
                combatant.stats.iter_mut().find(|own| own.name == stat.name),
                &mut sheet,
            ) {
                (&Value::Counter(counter), ..)
                    if has_own_hit_points && stat.name == new.hit_points_name() =>
                {
                    combatant.hp = Some(counter)
                }
                (_, Some(own), _) => own.clone_from(stat),
                (_, None, Some(sheet)) => sheet.set(&stat.name, stat.value.clone()),
                (_, None, None) => combatant.stats.push(stat.clone()),
            }
        }
    }

    /// Changes the combatant at this place by a game's rules.
    pub fn change<T, E>(
        &mut self,
        at: usize,
        change: impl FnOnce(&mut Creature) -> Result<T, E>,
    ) -> Result<T, E> {
        let mut creature = self.creature(at);
        change(&mut creature).inspect(|_| self.put(at, &creature))
    }

    /// The conditions on sheets that will not outlast the fight.
    pub fn brief_conditions(&self) -> Vec<EndedCondition> {
        let places = self
            .fight
            .places_where(|each| self.sheet_of(each).is_some_and(|sheet| !sheet.game.is_none()));
        let of = |at: usize| {
            self.fight
                .conditions_of(at)
                .into_iter()
                .filter(is_brief)
                .map(move |condition| (self.fight[at].name.clone(), condition.name))
        };
        places.into_iter().flat_map(of).collect()
    }

    /// Writes the fight's conditions to the sheets of games. The passing of rounds alone changes no sheet.
    fn copy_conditions_to_sheets(&mut self) {
        for (id, sheet) in self.sheets.iter_mut().filter(|(_, sheet)| !sheet.game.is_none()) {
            let (place, stored) =
                (self.fight.place_of(*id), &mut sheet.loaded.character.conditions);
            if place.is_some_and(|at| self.fight[at].character.is_none()) {
                continue;
            }
            let mut counted =
                place.map_or_else(|| stored.clone(), |at| self.fight.conditions_of(at));
            let has_left = place.is_none() || self.fight.is_over();
            counted.retain(|condition| !(has_left && is_brief(condition)));
            let are_alike = counted.len() == stored.len()
                && counted.iter().zip(&*stored).all(|(new, old)| is_alike(new, old));
            if has_left || self.fight.is_party || !are_alike {
                *stored = counted;
            }
            if has_left {
                let mut creature =
                    Creature::of(sheet.loaded.character.snapshot(), Arc::clone(&sheet.game));
                if creature.settle().is_ok() {
                    sheet.loaded.character.conditions = creature.sheet.conditions;
                }
            }
        }
    }

    /// Makes all that has changed since the fight was loaded one step that can be undone.
    pub fn remember(&mut self, call: &Call<'_>, step: Step, who: NameList) {
        self.copy_conditions_to_sheets();
        let version_of = |id| self.sheets.get(&id)?.next_version();
        self.fight.release_sheets(
            &self.before,
            &call.request.person.id,
            now_in_ms() / 1000,
            version_of,
        );
        let mut changes = Vec::new();
        for (&combatant, Sheet { loaded, before, .. }) in &self.sheets {
            for (index, stat) in loaded
                .character
                .stats
                .iter()
                .enumerate()
                .filter(|(index, stat)| before.stats.get(*index) != Some(stat))
            {
                let before = before.stats.get(index).map(|old| old.value.clone());
                changes.push(SheetChange {
                    combatant,
                    stat: Some(stat.name.clone()),
                    before,
                    after: stat.value.clone(),
                });
            }
        }
        self.fight.remember(&self.before, step, who, changes);
    }

    /// Takes back a change to a sheet, unless that stat has changed again. Gives the name of one that has.
    pub fn take_back(&mut self, at: usize, change: SheetChange) -> Result<(), String> {
        let combatant = &self.fight[at];
        let sheet = self.sheets.get_mut(&combatant.id).filter(|_| combatant.character.is_some());
        let sheet = sheet.map(|sheet| &mut sheet.loaded.character);
        let name = change.stat.unwrap_or_else(|| {
            sheet.as_ref().map_or("hp", |sheet| sheet.hit_points_name()).to_owned()
        });
        match (
            sheet.filter(|sheet| sheet.stat(&name).is_some_and(|stat| stat.value == change.after)),
            change.before,
        ) {
            (None, _) => return Err(name),
            (Some(sheet), Some(before)) => sheet.set(&name, before),
            (Some(sheet), None) => sheet.unset(&name),
        }
        Ok(())
    }

    /// Gives the places of those whom an undo has brought back without their sheets.
    pub async fn withhold_sheets(
        &mut self,
        call: &Call<'_>,
        undone: &Undone,
    ) -> Result<Vec<usize>, Refusal> {
        self.load_new_sheets(call).await?;
        let version_of = |id| self.sheets.get(&id)?.loaded.document.version();
        Ok(self.fight.withhold_sheets(
            undone,
            &call.request.person.id,
            now_in_ms() / 1000,
            version_of,
        ))
    }

    pub async fn save(mut self, call: &Call<'_>) -> Result<(), Refusal> {
        self.copy_conditions_to_sheets();
        let mut changed = self.fight.changed_since(&self.before);
        changed
            .extend(self.sheets.iter().filter(|(_, sheet)| sheet.has_changed()).map(|(id, _)| *id));
        let (is_shared, now) = (changed.len() > 1, now_in_ms());
        for Sheet { mut loaded, before, game } in
            self.sheets.into_values().filter(Sheet::has_changed)
        {
            edit::update_formulas(call, &mut loaded.character, &game, &before.stats, &[]).await?;
            match *loaded.document.owner() == call.request.person.id {
                true => loaded.character.remember(&before, now),
                false => loaded.character.remember_change_by_other(&before, now),
            }
            if is_shared {
                loaded.character.share_last_change();
            }
            self.change.documents.push(loaded.into_write()?);
        }
        if let Some(mut document) = self.document {
            document.value = Some(self.fight);
            self.change.documents.push(document.to_write()?);
        }
        Ok(call.app.store.commit(self.change).await?)
    }
}
