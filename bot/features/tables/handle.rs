//! Loads a community's table, applies a command to it, and saves it.

use dicebot_app::Workers;
use dicebot_chat::reply::Reply;
use dicebot_framework::{Attachment, Call, OptionalText, Outcome, Page, Refusal, Text, Word};
use dicebot_locales::text;
use dicebot_services::rolling::history;
use dicebot_services::rolls::last_roll::LastRoll;
use dicebot_services::rolls::past_roll;
use dicebot_services::rolls::{Readers, Rolled};
use dicebot_services::tables::{COMMAND_NAME, load_names, no_such_table, perform};
use dicebot_store::Document;
use dicebot_tabletop::table::{Draft, Note, Table, key, list_readings, read_typed};

use super::changing::{FEW_BYTES, commit, new_name};
use super::files::{self, Existing};
use super::saving::{self, NotSaved};
use super::view::{self, Saved};

/// A table that has passed its checks, or the refusal.
type Checked = Result<(Table, Vec<Note>), Refusal>;

async fn load(call: &Call<'_>, name: &str) -> Result<Document<Table>, Refusal> {
    Ok(call.app.store.load(&call.request.community, name).await?)
}

/// The table that `name` is typed for, with its document.
async fn existing(call: &Call<'_>, name: &str) -> Result<(Document<Table>, Table), Refusal> {
    let document = load(call, &key(name)).await?;
    let Some(table) = document.value.clone() else {
        let names = load_names(&call.app.store, &call.request.community).await?;
        return Err(no_such_table(call, document.name(), &names));
    };
    Ok((document, table))
}

pub async fn roll(call: &Call<'_>, query: Option<Text>) -> Outcome {
    let Some(Text(query)) = query else { return list(call, Page::FIRST).await };
    let Rolled { reply, summary, .. } = perform(call, "", &query, Readers::of(call)).await?;
    let command = format!("{COMMAND_NAME} {query}");
    let past = past_roll(call, &command, summary);
    let reply = history::keep(call, reply, Some(LastRoll::Table), Some(past)).await;
    let again = history::again_button(call, &command).map(|button| vec![button]);
    Ok(Reply { buttons: Vec::from_iter(again), ..reply })
}

pub async fn list(call: &Call<'_>, page: Page) -> Outcome {
    view::list(call, page, call.app.store.load_all(&call.request.community).await?)
}

pub async fn show(call: &Call<'_>, name: Word, page: Page) -> Outcome {
    let (document, table) = existing(call, &name).await?;
    view::rows(call, page, document.name(), table)
}

pub async fn export(call: &Call<'_>, Text(name): Text) -> Outcome {
    let (document, table) = existing(call, &name).await?;
    Ok(view::exported(call, document.name(), &table))
}

/// Adds a table. If it exists, the caller is asked whether to change or to replace it.
pub async fn add(
    call: &Call<'_>,
    name: Word,
    file: Attachment,
    OptionalText(rows): OptionalText,
) -> Outcome {
    if let Some(file) = files::brought(call, file, &rows).await? {
        return files::import(call, Some(&name), file, Existing::Refuses).await;
    } else if rows.is_empty() {
        return Err(call.misuse(text!("tables-rows-missing-such-1")));
    }
    let name = new_name(call, &name)?;
    let document = load(call, &name).await?;
    let Some(old) = &document.value else {
        ensure_rows_are_clear(call, &name, &rows).await?;
        return save(call, Saved::Whole, document, check_rows(call, rows).await?).await;
    };
    let mut offers = Vec::new();
    let mut readings = list_readings(&rows).map_or_else(|| vec![rows.clone()], Vec::from);
    // Rows such as `5: a sword` make no table, but can go last or stand alone without their ranges.
    if check_rows(call, rows.clone()).await.is_err()
        && let Some(plain) = read_typed(&rows).ok().and_then(|draft| draft.without_ranges())
    {
        readings.push(list_readings(&plain).map_or(plain, |[_, one_row]| one_row));
    }
    for rows in readings {
        let can_set = check_changes(call, old.clone(), rows.clone()).await.is_ok();
        offers.extend(can_set.then(|| format!("table set {name} {rows}")));
        let can_replace = check_rows(call, rows.clone()).await.is_ok();
        offers.extend(can_replace.then(|| format!("table replace {name} {rows}")));
    }
    if offers.is_empty() {
        check_rows(call, rows).await?;
    }
    Err(view::exists_already(call, &name, offers))
}

/// Asks whether `Ann, Bob, Cy` is three rows or one.
async fn ensure_rows_are_clear(call: &Call<'_>, name: &str, rows: &str) -> Result<(), Refusal> {
    let mut offers = Vec::new();
    for rows in list_readings(rows).into_iter().flatten() {
        let works = check_rows(call, rows.clone()).await.is_ok();
        offers.extend(works.then(|| format!("table {} {name} {rows}", call.form.verb)));
    }
    if offers.is_empty() { Ok(()) } else { Err(view::several_rows_or_one(call, offers)) }
}

pub async fn replace(call: &Call<'_>, name: Word, Text(rows): Text) -> Outcome {
    if let Some(file) = files::pasted(&rows) {
        return files::import(call, Some(&name), file, Existing::IsReplaced).await;
    }
    let name = new_name(call, &name)?;
    ensure_rows_are_clear(call, &name, &rows).await?;
    let checked = check_rows(call, rows).await?;
    save(call, Saved::Whole, load(call, &name).await?, checked).await
}

pub async fn import(
    call: &Call<'_>,
    name: Option<Word>,
    file: Attachment,
    OptionalText(rest): OptionalText,
) -> Outcome {
    match (files::brought(call, file, &rest).await?, name) {
        (Some(file), name) => {
            files::import(call, name.as_deref(), file, Existing::IsReplaced).await
        }
        (None, Some(name)) if rest.contains(['\n', '|']) => replace(call, name, Text(rest)).await,
        (None, name) => {
            Err(view::nothing_to_import(call, name.and_then(|name| new_name(call, &name).ok())))
        }
    }
}

pub async fn set(call: &Call<'_>, name: Word, Text(rows): Text) -> Outcome {
    let (document, table) = existing(call, name.trim_end_matches(':')).await?;
    save(call, Saved::SomeRows, document, check_changes(call, table, rows).await?).await
}

async fn check_rows(call: &Call<'_>, rows: String) -> Checked {
    check(call, rows.len(), move || Ok(read_typed(&rows)?)).await
}

async fn check_changes(call: &Call<'_>, table: Table, rows: String) -> Checked {
    let (call, bytes) = (call.in_notation(table.notation), rows.len() * table.rows.len() / 100);
    check(&call, bytes, move || Ok(table.changed_by(files::one_draft(&rows)?)?)).await
}

/// Reads and checks a draft on a worker thread. `bytes` tells how much work that is.
async fn check(
    call: &Call<'_>,
    bytes: usize,
    read: impl FnOnce() -> Result<Draft, NotSaved> + Send + 'static,
) -> Checked {
    let dialect = call.dialect(Workers::LIGHT_WORK);
    let checking =
        move || Ok::<_, NotSaved>(saving::check(read()?, dialect.notation, &dialect.context())?);
    Ok(call.app.workers.run(bytes > FEW_BYTES, checking).await??)
}

async fn save(
    call: &Call<'_>,
    how: Saved,
    document: Document<Table>,
    (table, notes): (Table, Vec<Note>),
) -> Outcome {
    let reply = view::saved(call, how, &document, &table, &notes);
    commit(call, vec![(document, Some(table))], reply).await
}

pub async fn remove(call: &Call<'_>, Text(name): Text) -> Outcome {
    let (document, table) = existing(call, &name).await?;
    let reply = view::removed(call, document.name(), &table);
    commit(call, vec![(document, None)], reply).await
}

pub async fn undo(call: &Call<'_>) -> Outcome {
    let changes = call.app.store.load_undoing::<Table>(&call.request.community).await?;
    let reply = view::undone(&changes)?;
    commit(call, changes, reply).await
}
