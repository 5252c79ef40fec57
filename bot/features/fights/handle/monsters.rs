//! Finds the kept monsters that an `init add` names.

use dicebot_framework::{Call, Refusal};
use dicebot_services::fights::LoadedFight;
use dicebot_services::monsters::{self, Keeper};
use dicebot_tabletop::fight::Fight;
use dicebot_tabletop::monster::Monster;
use dicebot_tabletop::sheet::LONGEST_NAME;
use diceparser::Stats;

use crate::fights::parse::entry::{self, Entry, Verb};
use crate::fights::parse::mentions::singulars;
use crate::fights::parse::stats::TypedStats;

/// A name as it was typed, and each singular that it may be the plural of.
fn spellings(name: &str) -> Vec<String> {
    let key = Stats::key(name);
    singulars(&key).chain([key.clone()]).collect()
}

/// Reads an `add`. A monster's name such as `swarm of bats` is no prose, and needs no quotes.
pub async fn read_entry(
    call: &Call<'_>,
    fight: &Fight,
    typed: &TypedStats,
) -> Result<Entry, Refusal> {
    let read = |text: &str| entry::read_newcomers(call, fight, Verb::Add, text, &typed.text);
    let question = match read(&typed.rest) {
        Ok(entry) => return Ok(entry),
        Err(question) => question,
    };
    let text = &typed.rest;
    let words = text.match_indices(' ').map(|(at, _)| at + 1);
    let start = [0]
        .into_iter()
        .chain(words)
        .find(|&at| text[at..].starts_with(char::is_alphabetic))
        .unwrap_or(0);
    let ends = text
        .match_indices(' ')
        .map(|(at, _)| at)
        .chain([text.len()])
        .filter(|&end| end > start && end <= start + 2 * LONGEST_NAME);
    let ends = Vec::from_iter(ends);
    let known = monsters::named(
        call,
        &Vec::from_iter(ends.iter().flat_map(|&end| spellings(&text[start..end]))),
    )
    .await?;
    let is_known = |&end: &usize| {
        known.iter().any(|(_, monster)| spellings(&text[start..end]).contains(&monster.sheet.key()))
    };
    match ends.into_iter().rfind(is_known) {
        Some(end) => read(&format!("{}\"{}\"{}", &text[..start], &text[start..end], &text[end..])),
        None => Err(question),
    }
}

/// Gives each name of an `entry` an entry of its own, if any of them is a kept monster's. A fight that has no game
/// yet takes that of a monster, unless the monster is the host's, which is there for groups of any game.
pub async fn kinds(
    call: &Call<'_>,
    loaded: &mut LoadedFight,
    entry: Entry,
) -> Result<Vec<(Entry, Option<Monster>)>, Refusal> {
    let names = Vec::from_iter(entry.name.split(','));
    loaded
        .fight
        .ensure_room(names.len())
        .map_err(dicebot_services::fights::refusals::explain(call))?;
    let known =
        monsters::named(call, &Vec::from_iter(names.iter().flat_map(|name| spellings(name))))
            .await?;
    let mut kinds = Vec::new();
    for name in names {
        let fits = |(keeper, monster): &&(Keeper, Monster)| {
            let has_game = match (monster.sheet.game(), loaded.fight.game.as_deref()) {
                (Some(_), None) => *keeper != Keeper::Host,
                (own, fights) => own.is_none() || own == fights,
            };
            has_game && spellings(name).contains(&monster.sheet.key())
        };
        let exact =
            known.iter().filter(fits).find(|(_, monster)| monster.sheet.key() == Stats::key(name));
        let monster = exact.or_else(|| known.iter().find(fits)).map(|(_, monster)| monster.clone());
        if let Some(monster) = &monster {
            loaded.offer_game(&call.app.systems.game(monster.sheet.game()));
        }
        let name = monster.as_ref().map_or(name, |monster| &monster.sheet.name).to_owned();
        kinds.push((Entry { name, ..entry.clone() }, monster));
    }
    Ok(if kinds.iter().any(|(_, monster)| monster.is_some()) { kinds } else { vec![(entry, None)] })
}
