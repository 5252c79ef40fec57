//! A fight as a command works on it: loaded with its players' sheets, changed, and saved with them.

use dicebot_app::characters::{Character, Counter, Value};
use dicebot_chat::identity::Id;
use dicebot_chat::reply::{Line, Reply};
use dicebot_framework::{Call, Outcome, Refusal};
use dicebot_services::game_masters;
use dicebot_services::rights::{self, Right};
use dicebot_services::sheets::{Sheet, edit};
use dicebot_store::{Document, Store, StoreError, Write};

use super::fight::{Combatant, Fight, Progress, Released, SheetChange, Undo};
use super::names;
use super::view::{self, Shown};

pub struct LoadedFight {
    pub fight: Fight,
    document: Document<Fight>,
    was: (Progress, Vec<Combatant>),
    /// By combatant, each with whether it has been changed.
    sheets: Vec<(u32, Sheet, bool)>,
    sheet_changes: Vec<SheetChange>,
    /// What else is saved with it.
    pub writes: Vec<Write>,
}

async fn stored(call: &Call<'_>) -> Result<Document<Fight>, StoreError> {
    call.app.store.load(call.channel_as_owner(), "").await
}

pub async fn has_fight(call: &Call<'_>) -> Result<bool, Refusal> {
    Ok(stored(call).await?.value.is_some_and(|fight| !fight.progress.is_over))
}

pub fn no_fight(call: &Call<'_>) -> Refusal {
    let cause = Line::from("There is no fight here. Open one with ");
    Refusal::new(
        cause
            .code(call.typed("init add 3 Goblin +2 hp 7"))
            .text(" or ")
            .code(call.typed("init join")),
    )
}

impl LoadedFight {
    fn of(fight: Fight, document: Document<Fight>) -> Self {
        let was = (fight.progress, fight.combatants.clone());
        Self {
            fight,
            document,
            was,
            sheets: Vec::new(),
            sheet_changes: Vec::new(),
            writes: Vec::new(),
        }
    }

    /// Also one that is over.
    pub async fn latest(call: &Call<'_>) -> Result<Option<Self>, Refusal> {
        let mut document = stored(call).await?;
        Ok(document.value.take().map(|fight| Self::of(fight, document)))
    }

    pub async fn find(call: &Call<'_>) -> Result<Option<Self>, Refusal> {
        Ok(Self::latest(call).await?.filter(|loaded| !loaded.fight.progress.is_over))
    }

    pub async fn open(call: &Call<'_>) -> Result<Self, Refusal> {
        Self::find(call).await?.ok_or_else(|| no_fight(call))
    }

    /// The fight that is on, or else a new one.
    pub async fn open_or_new(call: &Call<'_>) -> Result<Self, Refusal> {
        let mut document = stored(call).await?;
        let fight = document.value.take().filter(|fight| !fight.progress.is_over);
        Ok(Self::of(fight.unwrap_or_else(Fight::new), document))
    }

    /// Players may join before whoever runs the game has typed anything.
    fn awaits_opener(&self) -> bool {
        self.fight.opener.is_none() && self.fight.progress.round == 0
    }

    /// Makes the caller the opener of a fight that has none, and says whether it did. Where a game
    /// master is named, that takes the right to run it. Elsewhere it takes not being its player.
    pub async fn take_charge(&mut self, call: &Call<'_>) -> Result<bool, Refusal> {
        let may = self.awaits_opener()
            && match game_masters::here(call).await?.is_empty() {
                true => self.own(call).is_empty() || self.is_run_by_caller(call).await?,
                false => self.is_new() && self.is_run_by_caller(call).await?,
            };
        if may {
            self.fight.opener = Some(call.request.person.id.clone());
        }
        Ok(may)
    }

    pub fn is_new(&self) -> bool {
        self.fight.version == 0
    }

    /// Those that are not loaded yet. Hit points are read from them.
    pub async fn load_sheets(&mut self, call: &Call<'_>) -> Result<(), Refusal> {
        let is_loaded = |id| self.sheets.iter().any(|(other, ..)| *other == id);
        let unloaded = self.fight.combatants.iter().filter(|it| !is_loaded(it.id));
        let (ids, wanted): (Vec<_>, Vec<_>) = unloaded
            .filter_map(|it| Some((it.id, (&it.player.as_ref()?.id, it.character.as_deref()?))))
            .unzip();
        let documents = call.app.store.load_each::<Character>(&wanted).await?;
        let sheets = ids.into_iter().zip(documents);
        self.sheets.extend(sheets.filter_map(|(id, it)| Some((id, Sheet::of(it)?, false))));
        Ok(())
    }

    pub fn hit_points(&self, combatant: &Combatant) -> Option<Value> {
        let sheet = self.sheets.iter().find(|(id, ..)| *id == combatant.id);
        let on_sheet = || Some(sheet?.1.character.hit_points()?.value.clone());
        combatant.hp.map(Value::Counter).or_else(on_sheet)
    }

    pub async fn set_hit_points(
        &mut self,
        call: &Call<'_>,
        at: usize,
        after: Value,
    ) -> Result<(), Refusal> {
        let combatant = &mut self.fight.combatants[at];
        let sheet =
            self.sheets.iter_mut().find(|(id, ..)| *id == combatant.id && combatant.hp.is_none());
        if let Some((id, Sheet { character, .. }, is_changed)) = sheet
            && let Some(place) = character.hit_points().and_then(|it| character.position(&it.name))
        {
            let stats = character.stats.clone();
            let before = std::mem::replace(&mut character.stats[place].value, after.clone());
            edit::update_formulas(call, character, stats.clone(), &[]).await?;
            match combatant.is_played_by(&call.request.person.id) {
                true => character.remember(&stats),
                false => character.remember_change_by_other(&stats),
            }
            self.sheet_changes.push(SheetChange { combatant: *id, before, after });
            *is_changed = true;
        } else if let Value::Counter(counter) = after {
            combatant.hp = Some(counter);
        }
        Ok(())
    }

    fn right_to_run(&self) -> Right<'_> {
        Right::RunFight { opener: self.fight.opener.as_ref() }
    }

    /// Whether the caller may do anything in the fight.
    pub async fn is_run_by_caller(&self, call: &Call<'_>) -> Result<bool, Refusal> {
        rights::allows(call, self.right_to_run()).await
    }

    /// `what` starts the refusal, as in `Ending the fight`.
    pub async fn ensure_run_by_caller(&self, call: &Call<'_>, what: &str) -> Result<(), Refusal> {
        let refusal = async {
            let for_them = Refusal::new(format!("{what} is for a game master or a manager."));
            let how = Line::from("A manager names one with ").code(call.typed("gm set @NAME"));
            match game_masters::here(call).await {
                Err(refusal) => refusal,
                Ok(named) if !named.is_empty() => for_them,
                Ok(_) if self.fight.opener.is_some() => Refusal::new(format!(
                    "{what} is for whoever opened this fight, a game master or a manager."
                ))
                .line(how),
                Ok(_) if self.awaits_opener() => for_them.line(
                    how.text(". Or whoever runs the game, and has not joined, takes charge with ")
                        .code(call.typed("init begin")),
                ),
                Ok(_) => for_them.line(how),
            }
        };
        rights::ensure(call, self.right_to_run(), refusal).await
    }

    /// The caller may change those at these places if they play them all, or run the fight.
    pub async fn ensure_may_change(
        &self,
        call: &Call<'_>,
        places: &[usize],
    ) -> Result<(), Refusal> {
        let mut all = places.iter().map(|&at| &self.fight.combatants[at]);
        match all.find(|it| !it.is_played_by(&call.request.person.id)) {
            Some(other) => {
                self.ensure_run_by_caller(call, &format!("Changing {}", other.name)).await
            }
            None => Ok(()),
        }
    }

    /// Refuses to set hidden and shown combatants to one `value`, which the shown ones would give
    /// away. That does no harm if the channel has seen the number typed.
    pub fn ensure_hidden_are_set_apart(
        &self,
        call: &Call<'_>,
        places: &[usize],
        value: &str,
    ) -> Result<(), Refusal> {
        let (hidden, shown): (Vec<usize>, Vec<usize>) =
            places.iter().partition(|&&at| self.fight.combatants[at].is_hidden);
        let is_number = value.parse::<i64>().is_ok() || Counter::read(value).is_some();
        if hidden.is_empty()
            || shown.is_empty()
            || (is_number && call.is_typed() && call.authors.is_empty())
        {
            return Ok(());
        }
        let [hidden, shown] = [hidden, shown].map(|places| names::joined(&self.fight, &places));
        Err(Refusal::new(format!(
            "Not changed: {shown} would show the hidden hit points of {hidden}. Set them one after the other."
        )))
    }

    /// The places of those whom the caller plays.
    pub fn own(&self, call: &Call<'_>) -> Vec<usize> {
        let is_own = |&at: &usize| self.fight.combatants[at].is_played_by(&call.request.person.id);
        (0..self.fight.combatants.len()).filter(is_own).collect()
    }

    /// The combatants whose sheets the fight reads and changes.
    fn with_sheets(combatants: &[Combatant]) -> impl Iterator<Item = u32> {
        combatants.iter().filter(|it| it.character.is_some()).map(|it| it.id)
    }

    fn holds_sheet_of(&self, id: u32) -> bool {
        !self.fight.progress.is_over && Self::with_sheets(&self.fight.combatants).any(|it| it == id)
    }

    fn version_of_sheet(&self, id: u32) -> Option<i64> {
        self.sheets.iter().find(|(other, ..)| *other == id)?.1.version()
    }

    /// Takes a change back, and gives the places of those who return without their sheets.
    ///
    /// Only its player brings a sheet into a fight, and it is out when they are, or the fight is
    /// over. So a sheet returns only for its own player, or after a slip: see [`Released`].
    pub async fn take_back(&mut self, call: &Call<'_>, undo: &Undo) -> Result<Vec<usize>, Refusal> {
        let all = Self::with_sheets(&self.fight.combatants);
        let held: Vec<u32> = all.filter(|_| !self.fight.progress.is_over).collect();
        let was_without = |id| self.was.1.iter().any(|it| it.id == id && it.character.is_none());
        let released = self.fight.released.take().filter(Released::is_recent).unwrap_or_default();
        let already_told: Vec<u32> =
            undo.replaced.iter().map(|it| it.id).filter(|&id| was_without(id)).collect();
        self.fight.take_back(undo);
        self.load_sheets(call).await?;

        let mut places = Vec::new();
        for id in Vec::from_iter(Self::with_sheets(&self.fight.combatants)) {
            let Some(at) = self.fight.place_of(id) else { continue };
            let is_slip =
                self.version_of_sheet(id).is_some_and(|it| released.sheets.contains(&(id, it)));
            let is_own = self.fight.combatants[at].is_played_by(&call.request.person.id);
            if !(held.contains(&id) || is_slip || is_own) {
                self.fight.combatants[at].character = None;
                self.sheets.retain(|(other, ..)| *other != id);
                places.extend((!already_told.contains(&id)).then_some(at));
            }
        }
        Ok(places)
    }

    /// Saves it as one change, which `undo` will call `what`, and adds the tracker to `reply`.
    pub async fn commit(
        mut self,
        call: &Call<'_>,
        what: String,
        reply: Reply,
        shown: Shown,
    ) -> Outcome {
        let (progress, combatants) = (self.was.0, std::mem::take(&mut self.was.1));
        let sheet_changes = std::mem::take(&mut self.sheet_changes);
        let is_released = |it: &&Combatant| {
            it.character.is_some()
                && !self.holds_sheet_of(it.id)
                && !it.is_played_by(&call.request.person.id)
        };
        let released = combatants.iter().filter(is_released);
        let released = released.filter_map(|it| Some((it.id, self.version_of_sheet(it.id)?)));
        self.fight.released = Released::now(released.collect());
        self.fight.remember(what, progress, combatants, sheet_changes);
        self.save(call, reply, shown).await
    }

    /// The same, for what cannot be taken back.
    pub async fn save(mut self, call: &Call<'_>, reply: Reply, shown: Shown) -> Outcome {
        self.fight.version += 1;
        self.fight.moves += i64::from(self.fight.progress != self.was.0);
        let reply = view::with_tracker(call, &mut self, reply, shown).await?;
        self.document.value = Some(self.fight);
        self.writes.push(self.document.to_write()?);
        for (_, sheet, _) in self.sheets.into_iter().filter(|(.., is_changed)| *is_changed) {
            self.writes.push(sheet.into_write()?);
        }
        call.app.store.save_all(self.writes).await?;
        Ok(reply)
    }
}

/// What takes a person and their combatants out of every fight.
pub async fn forgetting(store: &Store, person: &Id) -> Result<Vec<Write>, StoreError> {
    let without = |mut document: Document<Fight>| {
        if let Some(fight) = &mut document.value {
            let theirs = fight.combatants.iter().filter(|it| it.is_played_by(person));
            fight.remove(&theirs.map(|it| it.id).collect::<Vec<_>>());
            fight.opener.take_if(|opener| opener == person);
            fight.undo.clear();
            fight.released = None;
            fight.moves += 1;
        }
        document.value.take_if(|fight| fight.combatants.is_empty() && fight.opener.is_none());
        document.to_write()
    };
    store.mentioning(person).await?.into_iter().map(without).collect()
}
