//! `!char import`, and the steps that it shares with `!st`.

use std::sync::Arc;

use dicebot_chat::reply::Line;
use dicebot_chat::request::Attached;
use dicebot_framework::{Attachment, Call, OptionalText, Outcome, Refusal};
use dicebot_import::sheets::{self as import, Entry, Field, Format, Request, Sheet};
use dicebot_services::sheets::edit::{self, Applied};
use dicebot_services::sheets::{Amount, Assignment, LoadedSheet, Operation, now_in_ms, plain_name};
use dicebot_tabletop::sheet::{Character, GAME, is_valid_name};
use diceparser::Stats;

use super::{handle, view};

/// Reading a larger text is heavy work.
const FEW_BYTES: usize = 32_000;

/// The steps that it may take to find out whether one value in words is a roll.
const STEPS_A_VALUE: usize = 4_000;

pub async fn import(
    call: &Call<'_>,
    attached: Attachment,
    OptionalText(typed): OptionalText,
) -> Outcome {
    let (name, Attached { name: file, content }) =
        match attached.fetch(call).await.map_err(|error| Refusal::not_imported("", error))? {
            Some(file) => (&*typed, file),
            None => {
                let (name, pasted) = before_pasted(&typed);
                (name, Attached { name: String::new(), content: pasted.into() })
            }
        };
    if content.is_empty() {
        return Err(view::nothing_to_import(call));
    }
    let (name, active) = (
        Some(plain_name(name)).filter(|name| !name.is_empty()),
        call.character.as_ref().map(|active| active.character.name.clone()),
    );
    let games = call
        .app
        .systems
        .iter()
        .filter_map(|(_, system)| system.game.as_ref().map(Arc::clone))
        .collect();
    let request = Request {
        name: name.clone(),
        active: active.clone(),
        likely_game: likely_game(call),
        games,
    };
    // A small PDF or workbook may unpack to a large one.
    let is_heavy =
        content.len() > FEW_BYTES || content.starts_with(b"PK") || content.starts_with(b"%PDF");
    let reading = call.app.workers.run(is_heavy, move || import::read(&content, &request));
    let mut read = reading.await?.map_err(|error| Refusal::not_imported(&file, error))?;
    let (name, title) =
        (name.or(read.name.take()), read.title.take().filter(|title| is_valid_name(title)));
    if let (None, Some(title), Some(own)) = (&name, &title, &call.character)
        && !Stats::key(title).contains(&own.character.key())
        && read.fields.iter().any(|field| own.character.stat(&field.name).is_some())
    {
        return Err(view::title_or_active(call, title, &own.character));
    }
    let name = name.or(active).or(title);
    let mut sheet = handle::open(call, &name.ok_or_else(|| view::whose_stats(call))?).await?;
    let (applied, kept) = apply(call, &mut sheet, &mut read).await?;
    let reply = view::imported(call, &sheet, read.fields.len())
        .lines(kept)
        .lines(view::skipped(&read.skipped))
        .lines(applied.warnings);
    sheet.save_and_play(call, Vec::new()).await?;
    Ok((call.commands.notice_sheet_change)(call, reply).await)
}

/// Splits off a character's name, if one stands before pasted JSON, a code fence or rows.
fn before_pasted(typed: &str) -> (&str, &str) {
    let (first, rest) = typed.split_at(typed.find(['{', '`', '\n']).unwrap_or(typed.len()));
    match is_valid_name(&plain_name(first)) && !first.contains('\t') {
        true => (first, rest.trim_start_matches(' ')),
        false => ("", typed),
    }
}

fn only_game_here(call: &Call<'_>) -> Option<String> {
    let games = Vec::from_iter(call.app.systems.games(&call.community.systems));
    if let [only] = games[..] { Some(only.name.clone()) } else { None }
}

/// The game of the active character, or else the only one that is on.
pub fn likely_game(call: &Call<'_>) -> Option<String> {
    let own = call.character.as_ref().and_then(|active| active.character.game());
    own.map(str::to_owned).or_else(|| only_game_here(call))
}

/// Gives a character what was `read`, as one change that can be undone. The line says what it has kept instead.
pub async fn apply(
    call: &Call<'_>,
    sheet: &mut LoadedSheet,
    read: &mut Sheet,
) -> Result<(Applied, Option<Line>), Refusal> {
    let chosen = game_to_choose(call, sheet, read)?;
    let character = &mut sheet.character;
    // A plain sheet's `game,none` is no stat, and takes nobody's game away.
    let no_game = Entry::Typed("none".to_owned());
    read.fields.retain(|field| Stats::key(&field.name) != GAME || field.entry != no_game);
    for field in &mut read.fields {
        if let Entry::Typed(value) = &mut field.entry {
            *value = call.settings.prefix.dropped_from(value).to_owned();
        }
    }
    let (game, dialect) = (
        call.app.systems.game(chosen.as_deref().or(character.game())),
        call.dialect(STEPS_A_VALUE),
    );
    dicebot_store::bulk::leave_async_threads().await;
    let kept = read.fit(character, &game, |text| {
        !dialect.context().parse(text).is_err_and(|error| error.is_chatter())
    });
    let mut assignments =
        Vec::from_iter(chosen.map(|game| Assignment::new(GAME.to_owned(), Operation::Set, game)));
    for field in &read.fields {
        assignments.push(assignment(call, character, read.format, field).await?);
    }
    let before = character.snapshot();
    let applied = edit::apply(call, character, &assignments).await?;
    character.remember(&before, now_in_ms());
    Ok((applied, view::kept(character, &kept)))
}

/// The game that the character is to get: that of the file, or for a new character the one that is on.
fn game_to_choose(
    call: &Call<'_>,
    sheet: &LoadedSheet,
    read: &Sheet,
) -> Result<Option<String>, Refusal> {
    let named =
        read.fields.iter().find(|field| Stats::key(&field.name) == GAME).map(|field| &field.entry);
    match (read.game, sheet.character.game(), named) {
        (Some(game), Some(own), _) if game != own => {
            Err(view::has_another_game(call, &sheet.character, game))
        }
        (Some(game), None, None) => Ok(Some(game.to_owned())),
        (.., Some(Entry::Typed(game))) => Ok(call
            .app
            .systems
            .find(game)
            .filter(|(_, system)| system.game.is_some())
            .map(|(name, _)| name.clone())),
        _ => Ok(only_game_here(call).filter(|_| sheet.is_new() && read.format != Format::Export)),
    }
}

async fn assignment(
    call: &Call<'_>,
    character: &Character,
    format: Format,
    field: &Field,
) -> Result<Assignment, Refusal> {
    // SealDice's `hp5` moves a counter, where a file's row replaces whatever was there.
    let setting = if format == Format::SealDice { Operation::Set } else { Operation::Import };
    let (operation, value) = match &field.entry {
        Entry::Typed(value) => (setting, value.clone()),
        Entry::Counter { now, top, rest } => {
            (setting, format!("{now}/{top} {}", rest.unwrap_or_default()).trim_end().to_owned())
        }
        Entry::Add(amount) => (Operation::Add, amount.clone()),
        Entry::Subtract(amount) => (Operation::Subtract, amount.clone()),
        Entry::Rolled(dice) => (
            setting,
            Amount::roll(call, &format!("{} {}", character.name, field.name), dice)
                .await?
                .number
                .to_string(),
        ),
    };
    Ok(Assignment {
        notation: field.notation,
        line: field.line,
        ..Assignment::new(field.name.clone(), operation, value)
    })
}
