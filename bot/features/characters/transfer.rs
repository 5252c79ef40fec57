//! `!char export` and `!char import`.

use std::collections::HashSet;

use dicebot_app::characters;
use dicebot_app::characters::file::{self, Entry};
use dicebot_chat::reply::{Block, File, Line, Reply, clip, counted};
use dicebot_framework::{Attachment, Call, OptionalText, Outcome, Refusal};
use dicebot_services::sheets::edit::{self, Change, Operation};
use dicebot_services::sheets::{active, find, named, plain_name};
use diceparser::Stats;

use super::{open, show};

/// Reading a larger file is heavy work.
const FEW_BYTES: usize = 32_000;

pub async fn export(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    let (name, format) = typed.rsplit_once(' ').unwrap_or(("", &typed));
    let (name, is_csv, page) = match (&*format.to_lowercase(), format.parse::<usize>()) {
        ("csv", _) => (name, true, 1),
        ("json", _) => (name, false, 1),
        (_, Ok(page @ 1..)) if find(call, &typed).await?.is_none() => (name, false, page),
        _ => (&*typed, false, 1),
    };
    let sheet = if name.is_empty() { active(call).await? } else { named(call, name).await? };
    let character = &sheet.character;
    let lines = file::to_json_lines(character);
    let mut pages = lines.chunks(call.page_size()).skip(page - 1);
    let shown = pages.next().ok_or_else(|| call.misuse("There is no such page"))?;
    let next = call.typed(&format!("char export {} {}", character.name, page + 1));
    let next = pages.next().map(|_| Line::from("More: ").code(next));
    let fallback = shown.iter().map(Line::from).chain(next).map(Block::Line).collect();
    let (name, content) = match is_csv {
        true => {
            ("character.csv", file::to_csv(character).map_err(|it| Refusal::new(it.to_string()))?)
        }
        false => ("character.json", file::to_json(character).into_bytes()),
    };
    let line = Line::from(format!("{}, for ", character.name)).code(call.typed("char import"));
    let file = File { name: name.into(), content, fallback, description: None, is_saved: false };
    Ok(Reply { file: Some(file), ..Reply::new(line) })
}

pub async fn import(
    call: &Call<'_>,
    attached: Attachment,
    OptionalText(typed): OptionalText,
) -> Outcome {
    let failed = |error: anyhow::Error| Refusal::new(format!("Nothing was imported: {error:#}."));
    let (name, content) = match attached.fetch(call).await.map_err(failed)? {
        Some(content) => (&*typed, content),
        None => {
            let (name, pasted) = before_pasted(&typed);
            (name, pasted.as_bytes().to_vec())
        }
    };
    if content.is_empty() {
        return Err(
            call.misuse("Attach a file with stats, or paste what it holds after the command")
        );
    }
    let reading = call.app.workers.run(content.len() > FEW_BYTES, move || file::read(&content));
    let read = reading.await?.map_err(failed)?;
    let mut seen = HashSet::new();
    if let Some(twice) = read.entries.iter().find(|it| !seen.insert(Stats::key(&it.name))) {
        return Err(failed(anyhow::anyhow!("it has {} twice; remove one", clip(&twice.name, 40))));
    }

    let name = (Some(plain_name(name)).filter(|name| !name.is_empty()).or(read.name))
        .or_else(|| call.character.as_ref().map(|active| active.character.name.clone()))
        .or(read.title.filter(|title| characters::check_name(title).is_ok()));
    let name = name.ok_or_else(|| {
        let cause = Line::from("Nothing was imported: whose stats are these? Send it again with ");
        Refusal::new(cause.code(call.typed("char import NAME")))
    })?;
    let (mut sheet, is_new) = open(call, &name).await?;
    let (character, count) = (&mut sheet.character, read.entries.len());
    let change = |Entry { name, value, notation, line }| {
        let value = call.settings.prefix.dropped_from(&value).to_owned();
        Change { name, operation: Operation::Import, value, notation, line, typed: None }
    };
    let before = character.stats.clone();
    let applied =
        edit::apply(call, character, read.entries.into_iter().map(change).collect()).await?;
    character.remember(&before);

    let lead = Line::from(format!("Imported {} into ", counted(count, "stat")))
        .text(if is_new { "the new character " } else { "" })
        .bold(&character.name)
        .text(", who is now active here.");
    let lead =
        if is_new { lead } else { lead.text(" To take it back: ").code(call.typed("char undo")) };
    let skipped = (!read.skipped.is_empty())
        .then(|| format!("Passed over: {}", clip(&read.skipped.join(", "), 200)).into());
    let reply = Reply { buttons: show::buttons(call, character), ..Reply::new(lead) };
    sheet.save_and_play(call, Vec::new()).await?;
    Ok((call.commands.notice_sheet_change)(call, reply.lines(skipped).lines(applied.warnings))
        .await)
}

/// A name, if one stands before pasted JSON, a code fence or rows.
fn before_pasted(typed: &str) -> (&str, &str) {
    let (first, rest) = typed.split_at(typed.find(['{', '`', '\n']).unwrap_or(typed.len()));
    match characters::check_name(&plain_name(first)).is_ok() && !first.contains('\t') {
        true => (first, rest.trim_start_matches(' ')),
        false => ("", typed),
    }
}
