//! Posts a panel, runs a pressed button, and deletes stored buttons.

use std::collections::BTreeMap;

use dicebot_chat::identity::{Author, fingerprint};
use dicebot_chat::reply::{Button, MOST_ROWS, Reply};
use dicebot_chat::words::unfenced;
use dicebot_framework::{Call, Outcome, Refusal, Text, resolve};
use dicebot_services::rolling::{self};
use dicebot_services::rolls::Readers;
use dicebot_store::{Document, bulk};
use dicebot_tabletop::brackets::{has_name, split_at_bars};

use super::entry::{PanelButton, PanelEntry, StoredEntry};
use super::view::{self, PanelRefusal};

const MOST_BUTTONS: usize = Button::MAX_IN_ROW * MOST_ROWS;
/// How much one person's stored buttons may take, so that they leave room for characters.
const MOST_STORED_MEGABYTES: usize = 1;

pub async fn panel(call: &Call<'_>, Text(typed): Text) -> Outcome {
    match call.stamp {
        Some(stamp) => press(call, PanelButton::parse(&typed, stamp)).await,
        None if asks_to_clear(call, &typed).await? => clear(call).await,
        None => post(call, unfenced(&typed).unwrap_or(&typed)).await,
    }
}

/// Whether the caller typed `panel clear` themselves. A macro or alias named `clear` gets a button.
async fn asks_to_clear(call: &Call<'_>, typed: &str) -> Result<bool, Refusal> {
    Ok(typed.eq_ignore_ascii_case("clear")
        && call.authors.is_empty()
        && !call.is_button()
        && !is_alias(call, typed)
        && call.parse(typed).await?.is_err())
}

fn is_alias(call: &Call<'_>, command: &str) -> bool {
    call.community.aliases.contains_key(&command.to_lowercase())
}

async fn clear(call: &Call<'_>) -> Outcome {
    let mut all = call.app.store.load_all::<StoredEntry>(&call.request.person.id).await?;
    all.iter_mut().for_each(|document| document.value = None);
    call.app.store.save_all(all.iter().map(Document::to_write).collect::<Result<_, _>>()?).await?;
    Ok(view::cleared(all.len()))
}

async fn post(call: &Call<'_>, typed: &str) -> Outcome {
    let entry = |typed| PanelEntry::parse(&call.settings.prefix, typed);
    let lines: Vec<Vec<PanelEntry<'_>>> =
        typed.lines().map(|line| split_at_bars(line).into_iter().map(entry).collect()).collect();
    let entries = Vec::from_iter(lines.iter().flatten());
    if !(1..=MOST_BUTTONS).contains(&entries.len()) {
        return Err(PanelRefusal::ButtonCount { most: MOST_BUTTONS }.refusal(call));
    }
    let mut unknown = Vec::new();
    for entry in &entries {
        if !works_for_poster(call, typed, entry).await? {
            unknown.push(entry.command);
        }
    }
    if !call.can_show().buttons {
        return Ok(view::panel_to_type(call, &entries).lines(view::unknown_names(&unknown)));
    }
    let mut buttons = buttons(call, &entries).await?;
    // Each typed line starts a row, unless that would make too many rows.
    let rows = || lines.iter().flat_map(|line| line.chunks(Button::MAX_IN_ROW)).map(<[_]>::len);
    let rows = match rows().count() <= MOST_ROWS {
        true => rows().map(|count| buttons.drain(..count).collect()).collect(),
        false => buttons.chunks(Button::MAX_IN_ROW).map(<[_]>::to_vec).collect(),
    };
    Ok(view::panel(&entries, rows).lines(view::unknown_names(&unknown)))
}

/// Refuses an entry that can work for nobody. Gives `false` for one with a name that only the poster
/// lacks, as a game master lacks the players' stats.
async fn works_for_poster(
    call: &Call<'_>,
    panel: &str,
    entry: &PanelEntry<'_>,
) -> Result<bool, Refusal> {
    let in_entry = |refusal| view::in_entry(refusal, entry);
    let refuse = |reason: PanelRefusal<'_>| Err(in_entry(reason.refusal(call)));
    if entry.command.is_empty() {
        return refuse(PanelRefusal::NoRoll);
    }
    if let Some(target) = resolve(call, entry.command).await {
        let form = target.arguments(call).map_err(in_entry)?.form;
        return if form.effect.suits_alias() {
            Ok(true)
        } else {
            refuse(PanelRefusal::MustBeTyped)
        };
    }
    if is_alias(call, entry.command) {
        return Ok(true);
    }
    let Err(error) = call.parse(entry.command).await? else { return Ok(true) };
    if let Some(meant) = entry.with_missing_colon() {
        return refuse(PanelRefusal::NoColon(meant));
    }
    if error.is_question() {
        return Err(call.ask_about_roll(&error, |roll| panel.replacen(entry.command, roll, 1)));
    }
    if let Some(name) = call.alias_with_more(entry.command) {
        return Err(in_entry(call.alias_takes_nothing(name)));
    }
    if has_name(entry.command) {
        return Ok(false);
    }
    Err(in_entry(call.explain(&error).offering(call.offer("", error.offers()).without_buttons())))
}

/// Makes a button for each entry, and stores the entries that a button's id cannot hold.
async fn buttons(call: &Call<'_>, entries: &[&PanelEntry<'_>]) -> Result<Vec<Button>, Refusal> {
    let (mut buttons, mut stored, mut poster) = (Vec::new(), BTreeMap::new(), None);
    for (place, entry) in entries.iter().enumerate() {
        let button = |id: PanelButton| call.button(&entry.button_label(), &id.print(place));
        let may_need_rights =
            resolve(call, entry.command).await.is_some() || is_alias(call, entry.command);
        if may_need_rights && poster.is_none() {
            poster = Some(call.author().await?);
        }
        let author = poster.clone().filter(|_| may_need_rights).unwrap_or(Author::Unknown);
        let text = entry.encode();
        if author == Author::Unknown
            && let Some(button) = button(PanelButton::Inline(text.clone()))
        {
            buttons.push(button);
            continue;
        }
        let (owner, name) = (call.request.person.id.clone(), fingerprint(&text));
        stored.insert(name.clone(), text);
        let button = button(PanelButton::Stored { owner, name, author });
        buttons.push(button.ok_or_else(|| PanelRefusal::TooLong(entry).refusal(call))?);
    }
    store(call, stored).await?;
    Ok(buttons)
}

/// Saves encoded entries under their names, all or none.
async fn store(call: &Call<'_>, entries: BTreeMap<String, String>) -> Result<(), Refusal> {
    let (store, poster) = (&call.app.store, &call.request.person.id);
    let mut writes = Vec::new();
    for (name, typed) in entries {
        let mut document = store.load(poster, &name).await?;
        if document.value.replace(StoredEntry { typed }).is_none() {
            writes.push(document.to_write()?);
        }
    }
    if writes.is_empty() {
        return Ok(());
    }
    if store.bytes_of::<StoredEntry>(poster).await? >= MOST_STORED_MEGABYTES << 20 {
        return Err(PanelRefusal::StorageFull { megabytes: MOST_STORED_MEGABYTES }.refusal(call));
    }
    Ok(store.save_all(writes).await?)
}

async fn press(call: &Call<'_>, id: PanelButton) -> Outcome {
    let (text, author) = match id {
        PanelButton::Inline(text) => (text, Author::Unknown),
        PanelButton::Stored { owner, name, author } => {
            let stored = call.app.store.load::<StoredEntry>(&owner, &name).await?.value;
            (stored.ok_or_else(|| PanelRefusal::EntryDeleted.refusal(call))?.typed, author)
        }
    };
    bulk::before_reading(text.len()).await;
    let entry = PanelEntry::decode(&text);
    let mut call = call.written_by(author);
    call.stamp = None;
    let reply = match resolve(&call, entry.command).await {
        None => {
            Box::pin(rolling::roll_or_run_alias(&call, entry.command, Readers::Channel)).await?
        }
        Some(target) if target.arguments(&call)?.form.effect.suits_alias() => {
            target.run(&call).await?
        }
        Some(_) => return Err(PanelRefusal::MustBeTyped.refusal(&call)),
    };
    // The panel stays as it is, even if the command would update a message of its own.
    Ok(view::pressed(&entry, Reply { is_update: false, ..reply }))
}
