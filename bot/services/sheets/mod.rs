//! Loads, changes and saves the caller's characters, for every command that uses a sheet.

pub mod amount;
pub mod edit;
mod fractions;
pub mod show;
pub mod spending;

use dicebot_app::characters::{Character, Roster};
use dicebot_chat::reply::{Line, clip, collapsed};
use dicebot_chat::words::unquoted;
use dicebot_framework::{Call, Refusal};
use dicebot_store::{Document, Write};
use diceparser::Stats;

/// The active character's stats, as completions of a roll: in place of the word that is being typed.
pub fn suggestions(call: &Call<'_>, typed: &str) -> Vec<String> {
    // A name may have several words, and follow a sign or a game system's keyword.
    const MOST_WORDS: usize = 8;
    let starts = typed.rmatch_indices(|c| " +-*/(=<>".contains(c)).map(|(at, _)| at + 1);
    let cuts = starts.chain([0]).take(MOST_WORDS).map(|at| typed.split_at(at));
    let cuts = Vec::from_iter(cuts.map(|(before, begun)| (before, begun.to_lowercase())));
    let stats = call.character.iter().flat_map(|active| &active.character.stats);
    let (rolls, numbers): (Vec<_>, Vec<_>) = stats.partition(|it| it.value.number().is_none());
    let numbers = numbers.into_iter().filter(|_| !typed.is_empty());
    let all = rolls.into_iter().chain(numbers);
    all.filter_map(|stat| {
        let name = stat.name.to_lowercase();
        let (before, _) = cuts.iter().rfind(|(_, begun)| name.contains(begun))?;
        Some(format!("{before}{}", stat.name))
    })
    .collect()
}

/// A character as it was loaded, to be changed and saved.
pub struct Sheet {
    pub character: Character,
    pub document: Document<Character>,
}

impl Sheet {
    pub fn of(mut document: Document<Character>) -> Option<Self> {
        Some(Self { character: document.value.take()?, document })
    }

    /// Changes whenever the sheet is saved.
    pub fn version(&self) -> Option<i64> {
        self.document.version()
    }

    pub fn into_write(mut self) -> Result<Write, Refusal> {
        self.document.value = Some(self.character);
        Ok(self.document.to_write()?)
    }

    pub async fn save(self, call: &Call<'_>) -> Result<(), Refusal> {
        Ok(call.app.store.save_all(vec![self.into_write()?]).await?)
    }

    /// Also makes it the active one here.
    pub async fn save_and_play(
        self,
        call: &Call<'_>,
        mut others: Vec<Write>,
    ) -> Result<(), Refusal> {
        others.extend([choosing(call, &self.character.key()).await?, self.into_write()?]);
        Ok(call.app.store.save_all(others).await?)
    }
}

/// What makes the caller's character with this key the active one here.
pub async fn choosing(call: &Call<'_>, key: &str) -> Result<Write, Refusal> {
    let (person, channel) = (&call.request.person.id, &call.request.channel);
    Ok(Roster::choosing(&call.app.store, person, channel, key).await?.to_write()?)
}

pub async fn load(call: &Call<'_>, key: &str) -> Result<Document<Character>, Refusal> {
    Ok(call.app.store.load(&call.request.person.id, key).await?)
}

pub async fn active(call: &Call<'_>) -> Result<Sheet, Refusal> {
    if let Some(active) = &call.character
        && let Some(sheet) = Sheet::of(load(call, &active.character.key()).await?)
    {
        return Ok(sheet);
    }
    let keys = call.app.store.names::<Character>(&call.request.person.id).await?;
    Err(Refusal::new(match keys.first() {
        Some(key) => Line::from("None of your characters is active. Choose one, as in ")
            .code(call.typed(&format!("char use {key}"))),
        None => Line::from("You have no character yet. Make one, as in ")
            .code(call.typed("char new Ragna str=3 hp=28/28")),
    }))
}

/// The caller's character of this name, or the only one whose name starts so.
pub async fn find(call: &Call<'_>, typed: &str) -> Result<Option<Sheet>, Refusal> {
    let key = Stats::key(&plain_name(typed));
    let keys = call.app.store.names::<Character>(&call.request.person.id).await?;
    let starting: Vec<_> = keys.iter().filter(|other| other.starts_with(&key)).collect();
    Ok(match starting[..] {
        [only] => Sheet::of(load(call, only).await?),
        _ => Sheet::of(load(call, &key).await?),
    })
}

pub async fn named(call: &Call<'_>, typed: &str) -> Result<Sheet, Refusal> {
    if let Some(sheet) = find(call, typed).await? {
        return Ok(sheet);
    }
    let keys = call.app.store.names::<Character>(&call.request.person.id).await?;
    let cause = Line::from(format!("You have no character named {}. ", clip(typed, 40)));
    Err(Refusal::new(match Stats::nearest(typed, keys.iter().map(String::as_str)) {
        Some(key) => cause.text("Did you mean ").code(key).text("?"),
        None => cause.text("See ").code(call.typed("char list")),
    }))
}

/// Without quotes, and with single spaces.
pub fn plain_name(typed: &str) -> String {
    collapsed(&unquoted(typed.trim()).unwrap_or_else(|| typed.to_owned()))
}
