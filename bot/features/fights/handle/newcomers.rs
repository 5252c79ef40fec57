//! Entering a fight: `add` and `join`.

use std::sync::Arc;

use dicebot_chat::reply::Reply;
use dicebot_framework::{Call, OptionalText, Outcome, Refusal, Text};
use dicebot_services::sheets::{self, Amount, Assignment};
use dicebot_tabletop::fight::{Combatant, Fields, Fight, Newcomers, Step};
use dicebot_tabletop::game::{Creature, INITIATIVE, Intent};
use dicebot_tabletop::monster::Monster;
use dicebot_tabletop::sheet::{Character, Stat, is_valid_name, name_of_player};
use diceparser::spaced;

use super::{monsters, rolls, stats};
use crate::fights::parse::entry::{self, Entry, Verb};
use crate::fights::parse::stats::TypedStats;
use crate::fights::view::members as view;
use crate::fights::view::questions::Misuse;
use crate::fights::view::turns::how_to_start;
use dicebot_services::fights::LoadedFight;
use dicebot_services::fights::order::{self, TrackerPlace};
use dicebot_services::fights::refusals::{self, Restricted, explain};
use dicebot_services::fights::rights;
use dicebot_services::fights::steps::{ensure_same_fight, save, whisper};

pub async fn add(call: &Call<'_>, Text(typed): Text) -> Outcome {
    let mut loaded = LoadedFight::find_or_new(call).await?;
    let (fight, typed) = (&mut loaded.fight, TypedStats::split(&loaded.game, &typed));
    let has_taken_charge = rights::take_charge(call, fight).await?;
    let entry = monsters::read_entry(call, fight, &typed).await?;
    if !has_taken_charge {
        let allowed = rights::ensure_runs(call, fight, Restricted::Add).await;
        allowed.map_err(|refusal| refusals::with_how_to_join(call, fight, refusal))?;
    }
    if let Some(name) = entry.name.split(',').find(|name| !is_valid_name(name)) {
        return Err(refusals::invalid_name(call, name));
    }
    let (mut reply, mut ids) = (Reply::default(), Vec::new());
    for (entry, monster) in monsters::kinds(call, &mut loaded, entry).await? {
        let (added, places) =
            add_kind(call, &mut loaded, entry, monster, &typed.assignments, ids.is_empty()).await?;
        ids.extend(places.iter().map(|&at| loaded.fight[at].id));
        reply = reply.join(added);
    }
    let places = Vec::from_iter(ids.into_iter().filter_map(|id| loaded.fight.place_of(id)));
    let reply = reply
        .lines((has_taken_charge && !loaded.fight.is_new()).then(view::took_charge))
        .lines(how_to_start(call, &loaded.fight));
    let hidden = order::hidden_numbers(call, &loaded, &places);
    loaded.remember(call, Step::Add, loaded.fight.names(&places));
    let reply = save(call, loaded, reply, TrackerPlace::UnderReply).await?;
    Ok(whisper(call, hidden, reply).await)
}

/// Adds the newcomers of one `entry`, and gives their places. What was typed goes before a kept `monster`'s numbers.
async fn add_kind(
    call: &Call<'_>,
    loaded: &mut LoadedFight,
    mut entry: Entry,
    monster: Option<Monster>,
    assignments: &[Assignment],
    is_first: bool,
) -> Result<(Reply, Vec<usize>), Refusal> {
    let mut creature = Creature::of(Character::new(&entry.name), Arc::clone(&loaded.game));
    if let Some(monster) = &monster {
        creature.sheet.stats = monster.stats_in_fight();
        entry.hp = entry.hp.or(monster.hit_points().map(|number| number.to_string()));
        entry.ac = entry.ac.or(monster.armor_class());
    }
    let shown = stats::apply(call, &mut creature, assignments).await?;
    if entry.initiative.is_empty() && !loaded.fight.has_cards() {
        let own = || {
            Some(format!(
                "{:+}",
                ["init", INITIATIVE]
                    .iter()
                    .find_map(|name| creature.sheet.stat(name))?
                    .value
                    .whole()?
            ))
        };
        entry.initiative = creature
            .game
            .initiative(&creature.sheet)
            .or_else(own)
            .filter(|bonus| bonus != "+0")
            .unwrap_or_default();
    }
    let (places, initiatives) =
        enter(call, &mut loaded.fight, &entry, &creature.sheet.stats, Newcomers::default()).await?;
    let details = view::stats(shown)
        .into_iter()
        .chain(monster.and_then(|monster| view::of_monster(call, &monster)));
    let reply = view::added(call, loaded, &entry, &places, &initiatives, is_first);
    Ok((reply.lines(details.filter(|_| entry.is_hidden != Some(true))), places))
}

pub async fn join(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    let mut loaded = LoadedFight::find_or_new(call).await?;
    ensure_same_fight(call, &loaded.fight)?;
    let keys = sheets::keys(call).await?;
    let typed = TypedStats::split(&loaded.game, &typed);
    let mut entry =
        entry::read_newcomers(call, &loaded.fight, Verb::Join(&keys), &typed.rest, &typed.text)?;
    let character = who_joins(call, &mut entry).await?;
    let (person, key) = (&call.request.person, character.as_ref().map(Character::key));

    let (fight, own) = (&loaded.fight, loaded.fight.played_by(&person.id));
    let lacks_sheet =
        |own: &Combatant| own.character.is_none() && own.hp.is_none() && own.name == entry.name;
    if let (Some(&at), Some(key)) = (own.iter().find(|&&at| lacks_sheet(&fight[at])), &key) {
        loaded.fight.bring_sheet(at, key.clone());
        loaded.load_sheets(call).await?;
        let reply = view::sheet_brought(&loaded, at);
        loaded.remember(call, Step::BringSheet, loaded.fight.names(&[at]));
        return save(call, loaded, reply, TrackerPlace::UnderReply).await;
    }
    let is_same = |own: &&Combatant| match key {
        Some(_) => own.character == key,
        None => own.name.eq_ignore_ascii_case(&entry.name),
    };
    if let Some(same) = own.iter().map(|&at| &fight[at]).find(is_same) {
        return Err(refusals::has_joined(call, fight, same));
    }

    let notes = view::joining_notes(fight, &entry, character.as_ref());
    if let Some(character) = &character {
        choose_roll(call, character, &mut entry)?;
    }
    // Joining chooses the character here, so that a later choice elsewhere does not replace it.
    if let (Some(key), Some(active)) = (&key, &call.character)
        && !active.is_chosen_here
        && active.character.key() == *key
    {
        loaded.change.documents.extend(sheets::choosing(call, key).await?);
    }
    let call = &character.map_or_else(|| call.clone(), |sheet| sheets::playing(call, sheet));
    let player = Newcomers { player: Some(person.clone()), character: key, ..Newcomers::default() };
    let (places, initiatives) = enter(call, &mut loaded.fight, &entry, &[], player).await?;
    loaded.load_sheets(call).await?;
    let shown = stats::set(call, &mut loaded, &places, &typed.assignments).await?;
    let reply = view::joined(&loaded, &entry, places[0], initiatives.first())
        .lines(view::stats(shown))
        .lines(notes);
    let reply = reply.lines(how_to_start(call, &loaded.fight));
    loaded.remember(call, Step::Join, loaded.fight.names(&places));
    save(call, loaded, reply, TrackerPlace::UnderReply).await
}

/// Settles the roll of a `character` who joins: the check that is named, or else their initiative.
fn choose_roll(call: &Call<'_>, character: &Character, entry: &mut Entry) -> Result<(), Refusal> {
    let saved = character.stat("init").or_else(|| character.stat(INITIATIVE));
    if entry.initiative.is_empty() {
        entry.initiative = saved.map_or("", |stat| &stat.name).to_owned();
    }
    let creature = Creature::of(character.snapshot(), sheets::game_of(call, character));
    let named = if entry.initiative.is_empty() { INITIATIVE } else { &entry.initiative };
    let english = creature.game.with_english_names(character, named);
    if let Some(Ok((Intent::Check(stat), words))) = creature.game.intent(character, &english) {
        let check = creature
            .check(&stat, &spaced(&[words, &entry.bonus, &entry.advantage]))
            .map_err(sheets::refusals::explain(call))?;
        (entry.initiative, entry.bonus, entry.advantage) =
            (check.command(), String::new(), String::new());
    } else if let Some(fixed) = creature.game.initiative(character).filter(|_| named == INITIATIVE)
    {
        entry.initiative = fixed;
    }
    Ok(())
}

/// Finds the caller's character that joins, if it is one, and settles the name in `entry`.
async fn who_joins(call: &Call<'_>, entry: &mut Entry) -> Result<Option<Character>, Refusal> {
    if entry.count.is_some() || entry.name.contains(',') {
        return Err(Misuse::SeveralJoin.refusal(call));
    }
    let character = match &*entry.name {
        "" => call.character.as_ref().map(|active| active.character.clone()),
        name => sheets::find(call, name).await?.map(|sheet| sheet.character),
    };
    entry.name = match (&character, &*entry.name) {
        (Some(character), _) => character.name.clone(),
        (None, "") => name_of_player(&call.request.person.name),
        (None, name) if is_valid_name(name) => name.to_owned(),
        (None, name) => return Err(refusals::invalid_name(call, name)),
    };
    Ok(character)
}

/// Rolls for newcomers and puts them in. Gives their places, and their rolls of initiative unless
/// the fight has cards.
async fn enter(
    call: &Call<'_>,
    fight: &mut Fight,
    entry: &Entry,
    stats: &[Stat],
    mut newcomers: Newcomers,
) -> Result<(Vec<usize>, Vec<Amount>), Refusal> {
    newcomers.names = entry.name.split(',').map(str::to_owned).collect();
    (newcomers.edges, newcomers.is_group) = (entry.dealing.edges, entry.dealing.is_group);
    let count = entry.count.unwrap_or(1).saturating_mul(newcomers.names.len());
    fight.ensure_room(count).map_err(explain(call))?;
    let initiatives = match (fight.has_cards(), newcomers.is_group) {
        (true, _) => Vec::new(),
        (_, true) => vec![rolls::initiative(call, entry, 1).await?.swap_remove(0); count],
        _ => rolls::initiative(call, entry, count).await?,
    };
    let hit_points = rolls::hit_points(call, entry, count, entry.is_hidden == Some(true)).await?;
    let fields = |index| Fields {
        stats: Some(stats.to_vec()),
        ..rolls::fields(entry, initiatives.get(index), hit_points.get(index))
    };
    newcomers.fields = (0..count).map(fields).collect();
    let places = call.app.dice.with(|roller| fight.add(&newcomers, roller));
    let places = places.and_then(|places| fight.ensure_room_for_stats().map(|()| places));
    Ok((places.map_err(explain(call))?, initiatives))
}
