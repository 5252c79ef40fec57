//! The commands that change a community's tables.

use dicebot_app::Workers;
use dicebot_chat::reply::{Line, Reply};
use dicebot_framework::{Attachment, Call, Outcome, Refusal, Text, Word};
use dicebot_services::tables::catalog::{self, Undo, key};
use dicebot_services::tables::reading;
use dicebot_services::tables::roll::no_such_table;
use dicebot_services::tables::table::{Draft, Table};
use dicebot_store::Document;

use super::{TABLE, row_line};

/// Reading more than this is heavy work.
const FEW_BYTES: usize = 8_000;
/// How many rows a reply shows of a table that was just saved.
const ROWS_SHOWN: usize = 4;

/// The name that a table would be stored under.
pub fn checked_name(typed: &str) -> anyhow::Result<String> {
    let name = key(typed.trim_end_matches(':'));
    let is_sign = |c: char| c.is_alphanumeric() || "-_".contains(c);
    anyhow::ensure!(
        name.starts_with(char::is_alphanumeric)
            && name.chars().all(is_sign)
            && name.chars().count() <= 32,
        "a table's name comes first, and is 1 to 32 letters, digits, - or _"
    );
    let is_number = name.chars().all(|c| c.is_ascii_digit() || c == '-');
    anyhow::ensure!(!is_number, "the table's name comes before its rows, as in road 1-3: bandits");
    let is_verb = TABLE.forms.iter().any(|form| form.verb == name);
    anyhow::ensure!(!is_verb, "{name} is a word of the table command; choose another name");
    Ok(name)
}

/// The table that `name` is typed for, with its document.
pub async fn existing(call: &Call<'_>, name: &str) -> Result<(Document<Table>, Table), Refusal> {
    let (store, community, name) = (&call.app.store, &call.request.community, key(name));
    let document = store.load::<Table>(community, &name).await?;
    match document.value.clone() {
        Some(table) => Ok((document, table)),
        None => Err(no_such_table(call, &name, &catalog::names(store, community).await?)),
    }
}

pub async fn add(call: &Call<'_>, name: Word, Text(rows): Text) -> Outcome {
    let name = checked_name(&name).map_err(Refusal::nothing_changed)?;
    let document = call.app.store.load::<Table>(&call.request.community, &name).await?;
    let Some(old) = document.value.clone() else {
        ensure_rows_are_clear(call, &name, &rows).await?;
        let (table, notes) = built(call, rows).await?;
        return save(call, "Saved", document, table, notes).await;
    };
    let mut offers = Vec::new();
    for rows in readings(&rows) {
        let appended = changed(call, old.clone(), rows.clone()).await;
        offers.extend(appended.is_ok().then(|| format!("table set {name} {rows}")));
        let replaced = built(call, rows.clone()).await;
        offers.extend(replaced.is_ok().then(|| format!("table replace {name} {rows}")));
    }
    if offers.is_empty() {
        built(call, rows).await?;
    }
    let unclear = Line::from(format!("There is a table {name} already: "))
        .code("set")
        .text(" puts these rows into it, and ")
        .code("replace")
        .text(" keeps only them.");
    Err(call.ask_among(unclear, offers))
}

/// Each way to take the rows, the likelier first. A bar at the end says that they are one row.
fn readings(rows: &str) -> Vec<String> {
    if !reading::may_be_list(rows) {
        return vec![rows.to_owned()];
    }
    let parts = rows.split([',', ';']).map(str::trim).filter(|part| !part.is_empty());
    vec![Vec::from_iter(parts).join(" | "), format!("{} |", rows.trim())]
}

async fn ensure_rows_are_clear(call: &Call<'_>, name: &str, rows: &str) -> Result<(), Refusal> {
    let mut offers = Vec::new();
    for rows in readings(rows).into_iter().filter(|it| it != rows) {
        let works = built(call, rows.clone()).await.is_ok();
        offers.extend(works.then(|| format!("table {} {name} {rows}", call.form.verb)));
    }
    match offers.is_empty() {
        true => Ok(()),
        false => Err(call.ask_among("Are those several rows, or one?", offers)),
    }
}

async fn built(call: &Call<'_>, rows: String) -> Result<(Table, Vec<String>), Refusal> {
    build(call, rows.len(), move || reading::typed(&rows)).await
}

pub async fn replace(call: &Call<'_>, name: Word, Text(rows): Text) -> Outcome {
    let name = checked_name(&name).map_err(Refusal::nothing_changed)?;
    ensure_rows_are_clear(call, &name, &rows).await?;
    put(call, &name, rows.len(), move || reading::typed(&rows)).await
}

pub async fn import(call: &Call<'_>, name: Word, file: Attachment, rows: Option<Text>) -> Outcome {
    if let Some(content) = file.fetch(call).await.map_err(Refusal::nothing_changed)? {
        // `!table import reaction 2d6`, for a file that names no die.
        let die = rows.map(|Text(die)| die);
        if die.as_deref().is_some_and(|die| !dicebot_services::tables::die::is_die(die)) {
            return Err(call.misuse("With a file, only a die such as 2d6 may follow the name"));
        }
        let bytes = content.len();
        let read = move || reading::file(&content).map(|it| Draft { die: die.or(it.die), ..it });
        return put(call, &name, bytes, read).await;
    }
    match rows.filter(|Text(rows)| rows.trim().contains(['\n', '|'])) {
        Some(rows) => replace(call, name, rows).await,
        None => {
            let (name, owner) =
                (checked_name(&name).unwrap_or("NAME".to_owned()), &call.request.community);
            let by_host = format!("dicebot table import {name} FILE --owner '{owner}'");
            Err(Refusal::new("Attach the file to that command, or paste its rows after the name.")
                .line(Line::from("My host can also run ").code(by_host)))
        }
    }
}

pub async fn set(call: &Call<'_>, name: Word, Text(rows): Text) -> Outcome {
    let (document, table) = existing(call, name.trim_end_matches(':')).await?;
    let (table, notes) = changed(call, table, rows).await?;
    save(call, "Changed", document, table, notes).await
}

async fn changed(
    call: &Call<'_>,
    table: Table,
    rows: String,
) -> Result<(Table, Vec<String>), Refusal> {
    let (call, bytes) = (call.in_notation(table.notation), rows.len() * table.rows.len() / 100);
    build(&call, bytes, move || table.changed_by(reading::typed(&rows)?)).await
}

async fn put(
    call: &Call<'_>,
    name: &str,
    bytes: usize,
    read: impl FnOnce() -> anyhow::Result<Draft> + Send + 'static,
) -> Outcome {
    let name = checked_name(name).map_err(Refusal::nothing_changed)?;
    let (table, notes) = build(call, bytes, read).await?;
    let document = call.app.store.load::<Table>(&call.request.community, &name).await?;
    save(call, if document.value.is_some() { "Replaced" } else { "Saved" }, document, table, notes)
        .await
}

async fn build(
    call: &Call<'_>,
    bytes: usize,
    read: impl FnOnce() -> anyhow::Result<Draft> + Send + 'static,
) -> Result<(Table, Vec<String>), Refusal> {
    let dialect = call.dialect(Workers::LIGHT_WORK);
    let building = call.app.workers.run(bytes > FEW_BYTES, move || {
        let mut draft = read()?;
        let mut notes = std::mem::take(&mut draft.notes);
        let table = Table::new(draft, dialect.notation, &dialect.context())?;
        notes.extend(table.advice());
        Ok((table, notes))
    });
    building.await?.map_err(Refusal::nothing_changed)
}

async fn save(
    call: &Call<'_>,
    verb: &str,
    document: Document<Table>,
    table: Table,
    notes: Vec<String>,
) -> Outcome {
    let name = document.name().to_owned();
    let title = Line::from(format!("{verb} ")).bold(&name).text(format!(": {}. ", table.outline()));
    let mut title = title.text("Roll it with ").code(call.typed(&format!("table {name}")));
    if document.value.is_some() {
        title = title.text(", or go back with ").code(call.typed("table undo"));
    }
    let shown = table.rows.iter().filter(|_| table.rows.len() <= ROWS_SHOWN);
    let reply = Reply::new(title).lines(shown.map(|row| row_line(row, 60)));
    let warnings =
        catalog::replace(&call.app.store, &call.request.community, document, Some(table)).await?;
    let warnings = warnings.iter().map(|warning| format!("⚠ {warning}"));
    Ok(reply.lines(notes.into_iter().chain(warnings).map(Line::from)))
}

pub async fn remove(call: &Call<'_>, Text(name): Text) -> Outcome {
    let (document, table) = existing(call, &name).await?;
    let line =
        Line::from("Removed ").bold(document.name()).text(format!(": {}. ", table.outline()));
    catalog::replace(&call.app.store, &call.request.community, document, None).await?;
    Ok(Reply::new(line.text("To get it back: ").code(call.typed("table undo"))))
}

pub async fn undo(call: &Call<'_>) -> Outcome {
    let (store, community) = (&call.app.store, &call.request.community);
    let undo = store.load::<Undo>(community, "").await?.value;
    let Undo { name, table } = undo.ok_or_else(|| Refusal::new("There is no change to undo."))?;
    let now = table.as_ref().map_or(" is gone".to_owned(), |it| format!(" has {}", it.outline()));
    catalog::replace(store, community, store.load(community, &name).await?, table).await?;
    Ok(Reply::new(Line::from("Undone: ").bold(name).text(format!("{now}. Undo again to redo it."))))
}
