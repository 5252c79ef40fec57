//! Makes, changes, chooses and deletes characters.

use dicebot_chat::reply::Reply;
use dicebot_framework::{Call, Outcome, Page, Refusal, RollText, Text, Word};
use dicebot_services::fights::LoadedFight;
use dicebot_services::rolling::history::AGAIN;
use dicebot_services::rolling::{self};
use dicebot_services::rolls::Readers;
use dicebot_services::sheets::view::stats_of;
use dicebot_services::sheets::{
    self, Assignment, LoadedSheet, Operation, edit, now_in_ms, plain_name,
};
use dicebot_store::Undo;
use dicebot_tabletop::fight::{Fight, MOST_COMBATANTS};
use dicebot_tabletop::sheet::{Character, GAME, MOST_CHARACTERS, Roster, is_valid_name};
use diceparser::Stats;

use super::{parse, view};

/// Loads the caller's character of this name, or else starts one without stats.
pub async fn open(call: &Call<'_>, name: &str) -> Result<LoadedSheet, Refusal> {
    if !is_valid_name(name) {
        return Err(view::invalid_name(call, name));
    }
    let mut document = sheets::load(call, &Stats::key(name)).await?;
    if document.value.is_none() && sheets::keys(call).await?.len() >= MOST_CHARACTERS {
        return Err(view::too_many_characters(call));
    }
    let character = document.value.take().unwrap_or_else(|| Character::new(name));
    Ok(LoadedSheet { character, document })
}

pub async fn new(call: &Call<'_>, Text(typed): Text) -> Outcome {
    let (name, mut assignments) = parse::name_and_assignments(call, &typed)?;
    let mut sheet = open(call, &name).await?;
    if !sheet.is_new() {
        return Err(view::name_is_taken(call, &sheet.character.name));
    }
    let has_chosen = assignments.iter().any(|each| Stats::key(&each.name) == GAME);
    let games =
        Vec::from_iter(call.app.systems.games(&call.community.systems).filter(|_| !has_chosen));
    if let [only] = games[..] {
        assignments.insert(0, Assignment::new(GAME.to_owned(), Operation::Set, only.name.clone()));
    }
    let applied = edit::apply(call, &mut sheet.character, &assignments).await?;
    let reply = view::made(call, &sheet.character)
        .lines(applied.warnings)
        .lines(view::which_game(call, &games));
    sheet.save_and_play(call, Vec::new()).await?;
    Ok(reply)
}

pub async fn set(call: &Call<'_>, Text(typed): Text) -> Outcome {
    change(call, &parse::assignments(call, &typed)?).await
}

pub async fn unset(call: &Call<'_>, Text(typed): Text) -> Outcome {
    change(call, &parse::removals(call, &typed)).await
}

async fn change(call: &Call<'_>, assignments: &[Assignment]) -> Outcome {
    let mut sheet = sheets::active(call).await?;
    let character = &mut sheet.character;
    let before = character.snapshot();
    let applied = edit::apply(call, character, assignments).await?;
    character.remember(&before, now_in_ms());
    let reply = Reply::new(stats_of(&character.name, applied.shown)).lines(applied.warnings);
    let is_same =
        character.hit_points() == before.hit_points() && character.conditions == before.conditions;
    sheet.save(call).await?;
    Ok(if is_same { reply } else { (call.commands.notice_sheet_change)(call, reply).await })
}

/// Takes back the last deletion or the active character's last change, whichever came later.
pub async fn undo(call: &Call<'_>) -> Outcome {
    let mut deleted = call.app.store.load_undo::<Character>(&call.request.person.id).await?;
    let changed_at = call.character.as_ref().map_or(0, |active| active.character.changed_at());
    if let Some(Undo { value: Some(character), .. }) =
        deleted.value.take_if(|last| last.at >= changed_at)
        && let sheet = open(call, &character.name).await?
        && sheet.is_new()
    {
        let reply = view::restored(&character);
        LoadedSheet { character, ..sheet }.save_and_play(call, vec![deleted.to_write()?]).await?;
        return Ok(reply);
    }
    let mut sheet = sheets::active(call).await?;
    let is_shared = sheet.character.has_last_changed_others();
    let others = if is_shared { changed_with(call, &sheet).await? } else { Vec::new() };
    let names = sheet.character.undo().ok_or_else(|| view::nothing_to_undo(&sheet.character))?;
    let mut reply = view::undone(&sheet.character, &names)
        .lines((is_shared && others.is_empty()).then(view::others_stay));
    let mut writes = vec![sheet.into_write()?];
    for mut other in others {
        let names = other.character.undo().unwrap_or_default();
        reply = reply.join(view::undone(&other.character, &names));
        writes.push(other.into_write()?);
    }
    call.app.store.save_all(writes).await?;
    Ok((call.commands.notice_sheet_change)(call, reply).await)
}

/// The channel's other sheets whose last change came of the same action as that of the caller's `own`.
/// An action in a fight is refused, as only the fight can take all of it back.
async fn changed_with(call: &Call<'_>, own: &LoadedSheet) -> Result<Vec<LoadedSheet>, Refusal> {
    let fight = LoadedFight::find(call).await?;
    if fight.is_some_and(|loaded| !loaded.fight.played_by(&call.request.person.id).is_empty()) {
        return Err(view::undo_in_fight(call));
    }
    let mut others = sheets::chosen_here(call).await?;
    others.retain(|(owner, _)| owner != own.document.owner());
    others.truncate(MOST_COMBATANTS);
    let sheets = sheets::load_each(call, &others).await?.into_iter();
    Ok(sheets.filter(|other| other.character.changed_at() == own.character.changed_at()).collect())
}

pub async fn play(call: &Call<'_>, Text(name): Text) -> Outcome {
    let character = sheets::named(call, &name).await?.character;
    call.app.store.save_all(sheets::choosing(call, &character.key()).await?).await?;
    Ok(view::chosen(call, &character))
}

pub async fn roll_as(call: &Call<'_>, name: Word, RollText(text): RollText) -> Outcome {
    let character = sheets::named(call, &name).await?.character;
    let label = AGAIN.to_string();
    let again = view::roll_button(call, &character, &label, &text);
    let call = sheets::playing(call, character);
    let mut reply = rolling::roll_or_run_alias(&call, &text, Readers::of(&call)).await?;
    for row in reply.buttons.iter_mut().filter(|row| row.iter().any(|button| button.label == label))
    {
        *row = Vec::from_iter(again.clone());
    }
    reply.buttons.retain(|row| !row.is_empty());
    Ok(reply)
}

/// Gives the active character another name, in the fights that it is in too.
pub async fn rename(call: &Call<'_>, Text(name): Text) -> Outcome {
    let (store, person, name) = (&call.app.store, &call.request.person.id, plain_name(&name));
    let LoadedSheet { mut character, document } = sheets::active(call).await?;
    let (old, key) = (character.key(), Stats::key(&name));
    if !is_valid_name(&name) {
        return Err(view::invalid_name(call, &name));
    }
    let reply = view::renamed(&std::mem::replace(&mut character.name, name.clone()), &name);
    let (mut writes, mut document) = (Vec::new(), document);
    if key != old {
        writes.push(document.to_write()?);
        document = sheets::load(call, &key).await?;
        if let Some(other) = &document.value {
            return Err(view::name_is_taken(call, &other.name));
        }
    }
    writes.push(LoadedSheet { character, document }.into_write()?);
    let mut roster = store.load::<Roster>(person, "").await?;
    roster.value.iter_mut().for_each(|roster| roster.rename(&old, &key));
    writes.push(roster.to_write()?);
    for mut fight in store.mentioning::<Fight>(person).await? {
        fight.value.iter_mut().for_each(|fight| fight.rename_character(person, &old, &key, &name));
        writes.push(fight.to_write()?);
    }
    store.save_all(writes).await?;
    Ok((call.commands.notice_sheet_change)(call, reply).await)
}

pub async fn list(call: &Call<'_>, page: Page) -> Outcome {
    let all = call.app.store.load_all::<Character>(&call.request.person.id).await?;
    view::list(call, page, all.into_iter().filter_map(|document| document.value).collect())
}

/// Deletes a character, for which only its whole name will do.
pub async fn remove(call: &Call<'_>, Text(name): Text) -> Outcome {
    let (store, person) = (&call.app.store, &call.request.person.id);
    let document = sheets::load(call, &Stats::key(&plain_name(&name))).await?;
    let Some(character) = &document.value else {
        return Err(match call.has_stat(&name) {
            true => view::is_a_stat(call, &name),
            false => view::needs_whole_name(call, &sheets::named(call, &name).await?.character),
        });
    };
    let mut roster = store.load::<Roster>(person, "").await?;
    roster.value.iter_mut().for_each(|roster| roster.remove(&character.key()));
    let reply = view::deleted(call, character);
    let mut writes = document.replaced_by(None, store.load_undo(person).await?)?;
    writes.push(roster.to_write()?);
    store.save_all(writes).await?;
    Ok(reply)
}
