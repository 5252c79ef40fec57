//! `!char`: a person's characters.

mod assignments;
mod show;
mod transfer;

use dicebot_app::characters::{
    self, Active, Character, Deleted, MOST_CHARACTERS, MOST_STATS, MOST_UNDONE, Roster,
};
use dicebot_chat::reply::{Audience, Line, Reply, clip, counted};
use dicebot_framework::{
    Attachment, Call, Command, OptionalText, Outcome, PAGE, Page, Param, Refusal, RollText,
    Suggestion, Task, Text, Word, form,
};
use dicebot_services::rolling::roll::{self, Readers};
use dicebot_services::sheets::{Sheet, active, choosing, edit, load, named, plain_name};
use diceparser::Stats;

const NEW: Param<Text> = Param::new("sheet", "a name and stats, such as Ragna str=3 hp=28/28");
const CHANGES: Param<Text> = Param::new("stats", "such as dex=3 ammo-=1 axe=\"1d20+str\"");
const STATS: Param<Text> = Param::new("stats", "their names, with commas between them");
const NAME: Param<Text> =
    Param::new("name", "one of your characters").completed_by(|call, _| Box::pin(names(call)));
const SHORT_NAME: Param<Word> =
    Param::new("name", "one of your characters").completed_by(|call, _| Box::pin(names(call)));
const WHOSE: Param<OptionalText> =
    Param::new("name", "a character, if not your active one; a number turns the page")
        .completed_by(|call, _| Box::pin(names(call)));
const WHICH: Param<OptionalText> = Param::new("name", "a character; add csv for a spreadsheet")
    .completed_by(|call, _| Box::pin(names(call)));
const FILE: Param<Attachment> = Param::new("file", "JSON, or two columns as CSV");
const PASTED: Param<OptionalText> =
    Param::new("text", "the character's name, or what the file holds if you attach none");

pub static CHAR: Command = Command::new(
    "char",
    "Keep characters, for rolls such as d20+dex",
    &[
        form!(Shows, "show", "Show a sheet", show::sheet(WHOSE)).shown_to(Audience::Private),
        form!(
            Edits,
            "new",
            "Make a character, as in Ragna str=3 hp=28/28 axe=\"1d20+str hit\"",
            new(NEW)
        )
        .also(&["add", "create"]),
        form!(
            Edits,
            "set",
            "Set or change stats, as in dex=3 \"spot hidden\"=60 ammo-=1",
            set(CHANGES)
        ),
        form!(Edits, "unset", "Remove stats", unset(STATS)),
        form!(Edits, "undo", "Take back the last change", undo()),
        form!(Decides, "use", "Play another character here", play(NAME)),
        form!(Plays, "roll", "Roll as any of your characters", roll_as(SHORT_NAME, roll::COMMAND)),
        form!(Shows, "list", "Show your characters", list(PAGE)).shown_to(Audience::Private),
        form!(Edits, "rm", "Delete a character", remove(NAME)).also(&["remove", "delete"]),
        form!(
            Edits,
            "export",
            "Get a character as JSON, or with csv for a spreadsheet",
            transfer::export(WHICH)
        )
        .shown_to(Audience::Private),
        form!(Edits, "import", "Read a character from a file", transfer::import(FILE, PASTED)),
    ],
)
.also(&["character"])
.about(Task::Characters);

async fn names(call: &Call<'_>) -> Vec<Suggestion> {
    let all = call.app.store.load_all::<Character>(&call.request.person.id).await;
    all.into_iter().flatten().filter_map(|it| Some(it.value?.name.into())).collect()
}

/// A sheet without stats, or the one that has this name already; `true` if it is new.
async fn open(call: &Call<'_>, name: &str) -> Result<(Sheet, bool), Refusal> {
    characters::check_name(name).map_err(|cause| {
        call.misuse(&format!("{} cannot be a character's name: {cause}", clip(name, 40)))
    })?;
    let mut document = load(call, &Stats::key(name)).await?;
    let stored = document.value.take();
    let is_new = stored.is_none();
    if is_new
        && call.app.store.names::<Character>(&call.request.person.id).await?.len()
            >= MOST_CHARACTERS
    {
        let cause =
            format!("You have {MOST_CHARACTERS} characters, which is the limit. Free one with ");
        return Err(Refusal::new(Line::from(cause).code(call.typed("char rm NAME"))));
    }
    Ok((Sheet { character: stored.unwrap_or_else(|| Character::new(name)), document }, is_new))
}

async fn new(call: &Call<'_>, Text(typed): Text) -> Outcome {
    let (name, changes) = assignments::with_name(call, &typed)?;
    let (mut sheet, is_new) = open(call, &name).await?;
    let name = sheet.character.name.clone();
    if !is_new {
        let cause = Line::from(format!("You have {name} already. To change it: "));
        let play = call.typed(&format!("char use {name}"));
        return Err(Refusal::new(
            cause.code(play).text(", then ").code(call.typed("char set str=3")),
        ));
    }
    let warnings = edit::apply(call, &mut sheet.character, changes).await?.warnings;
    let lead = Line::default().bold(name).text(" is ready, and active here.");
    let reply = show::brief(call, lead, &sheet.character).lines(warnings);
    sheet.save_and_play(call, Vec::new()).await?;
    Ok(reply)
}

async fn set(call: &Call<'_>, Text(typed): Text) -> Outcome {
    change(call, assignments::read(call, &typed)?).await
}

async fn unset(call: &Call<'_>, Text(typed): Text) -> Outcome {
    let has = |name: &str| call.has_stat(name);
    let names = typed.split(',').map(plain_name).flat_map(|name| {
        match !has(&name) && name.split(' ').all(has) {
            true => name.split(' ').map(str::to_owned).collect(),
            false => vec![name],
        }
    });
    change(call, names.filter(|name| !name.is_empty()).map(edit::Change::removal).collect()).await
}

async fn change(call: &Call<'_>, changes: Vec<edit::Change>) -> Outcome {
    let mut sheet = active(call).await?;
    let hit_points = sheet.character.hit_points().cloned();
    let reply = edit::apply_undoably(call, &mut sheet.character, changes).await?;
    let is_same = sheet.character.hit_points() == hit_points.as_ref();
    sheet.save(call).await?;
    Ok(if is_same { reply } else { (call.commands.notice_sheet_change)(call, reply).await })
}

async fn undo(call: &Call<'_>) -> Outcome {
    let mut deleted = call.app.store.load::<Deleted>(&call.request.person.id, "").await?;
    let changed_at = call.character.as_ref().map_or(0, |it| it.character.changed_at());
    if let Some(Deleted { character, .. }) = deleted.value.take().filter(|it| it.at >= changed_at)
        && let (sheet, true) = open(call, &character.name).await?
    {
        let line = Line::default().bold(&character.name).text(" is back, and active here.");
        Sheet { character, ..sheet }.save_and_play(call, vec![deleted.to_write()?]).await?;
        return Ok(Reply::new(line));
    }
    let mut sheet = active(call).await?;
    let character = &mut sheet.character;
    let names = character.undo().ok_or_else(|| {
        let name = &character.name;
        Refusal::new(format!(
            "{name} has no change left to take back. I keep up to {MOST_UNDONE}, \
             and fewer if they replaced over {MOST_STATS} stats together."
        ))
    })?;
    let shown = names.iter().map(|name| match character.stat(name) {
        Some(stat) => show::stat(stat),
        None => Line::from(format!("{name} removed")),
    });
    let reply = Reply::new(show::listed(format!("{}: taken back. ", character.name).into(), shown));
    sheet.save(call).await?;
    Ok((call.commands.notice_sheet_change)(call, reply).await)
}

async fn play(call: &Call<'_>, Text(name): Text) -> Outcome {
    let character = named(call, &name).await?.character;
    call.app.store.save_all(vec![choosing(call, &character.key()).await?]).await?;
    let line = Line::default().bold(&character.name).text(" is now active here.");
    Ok(Reply { buttons: show::buttons(call, &character), ..Reply::new(line) })
}

async fn roll_as(call: &Call<'_>, name: Word, RollText(text): RollText) -> Outcome {
    let character = named(call, &name).await?.character;
    let again = show::roll_button(call, &character, "Roll again", &text);
    let call = call.playing(Active::new(character, false));
    let reply = roll::or_alias(&call, &text, Readers::of(&call)).await?;
    Ok(Reply { buttons: again.map(|button| vec![button]).into_iter().collect(), ..reply })
}

async fn list(call: &Call<'_>, page: Page) -> Outcome {
    let all = call.app.store.load_all::<Character>(&call.request.person.id).await?;
    if all.is_empty() {
        let example = call.typed("char new Ragna str=3 hp=28/28");
        return Ok(Reply::new(Line::from("You have no characters. Try ").code(example)));
    }
    let active = call.character.as_ref().map(|active| &active.character.name);
    let line = |character: Character| {
        let mark = if active == Some(&character.name) { ", active here" } else { "" };
        let about = format!(": {}{mark}", counted(character.stats.len(), "stat"));
        Line::from("• ").bold(character.name).text(about)
    };
    page.of(call, "Your characters", all.into_iter().filter_map(|it| it.value).collect(), line)
}

async fn remove(call: &Call<'_>, Text(name): Text) -> Outcome {
    let (store, person) = (&call.app.store, &call.request.person.id);
    // Only the whole name will do for this.
    let Some(Sheet { character, document }) =
        Sheet::of(load(call, &Stats::key(&plain_name(&name))).await?)
    else {
        let is_stat = call.character.as_ref().is_some_and(|it| it.character.stat(&name).is_some());
        let (cause, command) = match is_stat {
            true => ("That is a stat. To remove it: ", format!("char unset {name}")),
            false => {
                let whole = named(call, &name).await?.character.name;
                ("To delete a character, type its whole name: ", format!("char rm {whole}"))
            }
        };
        return Err(Refusal::new(Line::from(cause).code(call.typed(&command))));
    };
    let mut roster = store.load::<Roster>(person, "").await?;
    roster.value.iter_mut().for_each(|roster| roster.remove(&character.key()));
    let line = Line::from(format!("Deleted {}. To get it back: ", character.name));
    let mut deleted = store.load(person, "").await?;
    deleted.value = Some(Deleted::now(character));
    store.save_all(vec![document.to_write()?, roster.to_write()?, deleted.to_write()?]).await?;
    Ok(Reply::new(line.code(call.typed("char undo"))))
}
