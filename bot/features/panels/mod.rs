//! `!panel`: buttons that roll for whoever presses them.
//!
//! A button holds its own label and roll, and so outlives a restart: `panel Attack: 1d20+5 #0.0`.
//! The stamp is its place and its [`Holding`].

use std::collections::BTreeMap;

use dicebot_chat::identity::{Author, Id, fingerprint};
use dicebot_chat::reply::{Button, Line, MOST_ROWS, Reply, clip, collapsed, counted, quoted};
use dicebot_chat::words::{QUOTES, unfenced};
use dicebot_framework::{Call, Command, Outcome, Param, Refusal, Task, Text, form, resolve};
use dicebot_services::rolling::roll::{self, Readers};
use dicebot_store::{Document, Stored, bulk};
use dicebot_tabletop::brackets::{has_name, mentions_dice, split_at_bars};
use serde::{Deserialize, Serialize};

const BUTTONS: Param<Text> = Param::new("buttons", "such as Attack: 1d20+5 | Sneak: 3d6 | d100");

pub static PANEL: Command = Command::new(
    "panel",
    "Post buttons that roll for whoever presses them",
    &[form!(Plays, panel(BUTTONS))],
)
.posting_buttons()
.about(Task::Shortcuts)
.stamping_buttons();

const MOST_BUTTONS: usize = Button::MAX_IN_ROW * MOST_ROWS;

/// What one person's stored buttons may take, so that they leave room for characters.
const MOST_STORED_BYTES: usize = 1 << 20;
/// Typed after `panel`, it deletes the caller's stored buttons.
const CLEAR: &str = "clear";

/// What a button's id holds. The numbers are in posted messages, so they cannot change.
#[derive(Clone, Copy)]
enum Holding {
    /// The entry itself, whose author is then unknown.
    Entry = 0,
    /// The owner of a [`StoredEntry`], and that entry's name. Its author is unknown too, as an alias
    /// may have posted it for its owner.
    Reference = 1,
    /// A reference to an entry that its owner wrote.
    MembersReference = 2,
    /// A reference to an entry that a manager wrote.
    ManagersReference = 3,
}

/// An entry that is too long for a button's id, or that may need its author's rights. It belongs to
/// its author, and is named by its fingerprint.
#[derive(Serialize, Deserialize)]
struct StoredEntry {
    typed: String,
}

impl Stored for StoredEntry {
    const KIND: &'static str = "panel button";
    const KEPT_DAYS: Option<u32> = None;
}

/// `Attack: 1d20+5`, or just a roll.
struct Entry<'t> {
    label: Option<&'t str>,
    command: &'t str,
}

impl<'t> Entry<'t> {
    fn read(call: &Call<'_>, typed: &'t str) -> Self {
        // Rolls have colons too: `1d20i:[>9]{…}`, `2d6p[1:red]`, `1d6 # why: because`.
        let labelled = typed.split_once(':').filter(|(label, roll)| {
            let is_code = label.contains(['[', '{']) || label.contains(" # ");
            let is_in_text = label.matches(QUOTES).count() % 2 == 1;
            !is_code && !is_in_text && !roll.starts_with('[')
        });
        let (label, command) = labelled.unwrap_or(("", typed));
        let command = command.trim();
        Self {
            label: Some(label.trim()).filter(|label| !label.is_empty()),
            command: call.settings.prefix.dropped_from(unfenced(command).unwrap_or(command)),
        }
    }

    fn label(&self) -> String {
        clip(&collapsed(self.label.unwrap_or(self.command)), Button::MAX_LABEL)
    }

    fn written(&self) -> String {
        format!("{}: {}", self.label.unwrap_or_default(), self.command)
    }
}

async fn panel(call: &Call<'_>, Text(typed): Text) -> Outcome {
    match call.stamp {
        Some(stamp) => press(call, &typed, stamp.version).await,
        None if is_clear(call, &typed).await? => clear(call).await,
        None => post(call, unfenced(&typed).unwrap_or(&typed)).await,
    }
}

/// A stored command deletes nothing, and a macro or an alias of that name gets its button.
async fn is_clear(call: &Call<'_>, typed: &str) -> Result<bool, Refusal> {
    Ok(typed.eq_ignore_ascii_case(CLEAR)
        && call.authors.is_empty()
        && !call.is_button()
        && !call.community.aliases.contains_key(CLEAR)
        && call.parse(typed).await?.is_err())
}

async fn clear(call: &Call<'_>) -> Outcome {
    let mut all = call.app.store.load_all::<StoredEntry>(&call.request.person.id).await?;
    all.iter_mut().for_each(|document| document.value = None);
    call.app.store.save_all(all.iter().map(Document::to_write).collect::<Result<_, _>>()?).await?;
    let count = counted(all.len(), "stored button");
    Ok(Reply::new(format!("Deleted your {count}. To make one work again, post its panel again.")))
}

async fn post(call: &Call<'_>, typed: &str) -> Outcome {
    let entry = |typed| Entry::read(call, typed);
    let lines: Vec<Vec<Entry<'_>>> =
        typed.lines().map(|line| split_at_bars(line).into_iter().map(entry).collect()).collect();
    let entries: Vec<&Entry<'_>> = lines.iter().flatten().collect();
    if !(1..=MOST_BUTTONS).contains(&entries.len()) {
        return Err(call.misuse(&format!("A panel has 1 to {MOST_BUTTONS} buttons")));
    }
    let mut unknown = Vec::new();
    for entry in &entries {
        if !check(call, typed, entry).await? {
            unknown.push(clip(entry.command, 30));
        }
    }
    let warning = (!unknown.is_empty()).then(|| {
        Line::from("⚠ These roll only for someone who has such a macro or stat: ").codes(unknown)
    });
    if !call.can_show().buttons {
        let line = |entry: &&Entry<'_>| {
            let label = entry.label.map(|_| format!("{}: ", entry.label())).unwrap_or_default();
            Line::from(format!("• {label}")).code(call.typed(entry.command))
        };
        let title = "There are no buttons here, so type these:";
        return Ok(Reply::new(title).lines(entries.iter().map(line)).lines(warning));
    }

    let mut buttons = buttons(call, &entries).await?;
    // A line is a row, if that leaves room for all.
    let rows = || lines.iter().flat_map(|line| line.chunks(Button::MAX_IN_ROW)).map(<[_]>::len);
    let buttons = match rows().count() <= MOST_ROWS {
        true => rows().map(|count| buttons.drain(..count).collect()).collect(),
        false => buttons.chunks(Button::MAX_IN_ROW).map(<[_]>::to_vec).collect(),
    };
    // A label could say anything, so what it stands for is shown too.
    let legend = entries.iter().filter(|entry| entry.label.is_some()).map(|entry| {
        quoted(Line::from(format!("• {}: ", clip(&entry.label(), 24))), entry.command, 36)
    });
    Ok(Reply { buttons, ..Reply::new("Press one to roll it.").lines(legend).lines(warning) })
}

/// Refuses what can work for nobody. `false` if it has a name that the poster lacks, as a game
/// master lacks the players' stats.
async fn check(call: &Call<'_>, panel: &str, entry: &Entry<'_>) -> Result<bool, Refusal> {
    let in_button = |refusal: Refusal| {
        refusal.line(Line::from("No panel was made. Mend its button ").code(entry.label()))
    };
    if entry.command.is_empty() {
        let cause = Line::from("A roll is missing after the colon, as in ").code("Attack: 1d20+5");
        return Err(in_button(Refusal::new(cause)));
    }
    if let Some(target) = resolve(call, entry.command).await {
        let form = target.arguments(call).map_err(in_button)?.form;
        return if form.effect.suits_alias() { Ok(true) } else { Err(in_button(must_be_typed())) };
    }
    if call.community.aliases.contains_key(&entry.command.to_lowercase()) {
        return Ok(true);
    }
    let Err(error) = call.parse(entry.command).await? else { return Ok(true) };
    if let Some((label, roll)) = without_colon(entry) {
        let cause = Line::from("A colon follows a label: ").code(format!("{label}: {roll}"));
        return Err(in_button(Refusal::new(cause)));
    }
    if error.is_question() {
        return Err(call.ask_about_roll(&error, |roll| panel.replacen(entry.command, roll, 1)));
    }
    if let Some(name) = call.alias_with_more(entry.command) {
        return Err(in_button(call.alias_takes_nothing(name)));
    }
    if has_name(entry.command) {
        return Ok(false);
    }
    Err(in_button(call.explain(&error).offering(call.offer("", error.offers()).without_buttons())))
}

/// The label and the roll of `Attack 1d20+5`, which would otherwise pass for someone's macro.
fn without_colon<'t>(entry: &Entry<'t>) -> Option<(&'t str, &'t str)> {
    let (label, roll) = entry.command.rsplit_once(' ').filter(|_| entry.label.is_none())?;
    let label = label.trim_end_matches([' ', '=']);
    let is_words = label.chars().all(|c| c.is_alphabetic() || c == ' ');
    (is_words && mentions_dice(roll) && !has_name(roll)).then_some((label, roll))
}

/// As with an alias, someone else wrote what the presser runs.
fn must_be_typed() -> Refusal {
    Refusal::new("A panel can only roll, move in a game and show things.")
}

/// Stores the entries that a button's id cannot stand for, all or none.
async fn buttons(call: &Call<'_>, entries: &[&Entry<'_>]) -> Result<Vec<Button>, Refusal> {
    let (store, poster) = (&call.app.store, &call.request.person.id);
    let (mut buttons, mut stored, mut author) = (Vec::new(), BTreeMap::new(), None);
    for (place, entry) in entries.iter().enumerate() {
        let (label, typed) = (entry.label(), entry.written());
        let holding = |text: &str, what: Holding| {
            call.button(&label, &format!("{} {text} #{place}.{}", PANEL.name, what as i64))
        };
        let may_need_rights = resolve(call, entry.command).await.is_some()
            || call.community.aliases.contains_key(&entry.command.to_lowercase());
        if may_need_rights && author.is_none() {
            author = Some(call.author().await?);
        }
        let reference = match author.as_ref().filter(|_| may_need_rights) {
            Some(Author::Manager) => Holding::ManagersReference,
            Some(Author::Member(_)) => Holding::MembersReference,
            Some(Author::Unknown) | None => match holding(&typed, Holding::Entry) {
                Some(button) => {
                    buttons.push(button);
                    continue;
                }
                None => Holding::Reference,
            },
        };
        let name = fingerprint(&typed);
        buttons.push(holding(&format!("{poster} {name}"), reference).ok_or_else(|| {
            Refusal::new(Line::from("This is too long. Make a macro of its roll: ").code(&label))
        })?);
        stored.insert(name, typed);
    }

    let mut writes = Vec::new();
    for (name, typed) in stored {
        let mut document = store.load(poster, &name).await?;
        if document.value.replace(StoredEntry { typed }).is_none() {
            writes.push(document.to_write()?);
        }
    }
    if writes.is_empty() {
        return Ok(buttons);
    }
    if store.bytes_of::<StoredEntry>(poster).await? >= MOST_STORED_BYTES {
        let cause = format!(
            "No panel was made: your stored buttons take {} MB, which is the limit. Delete them with ",
            MOST_STORED_BYTES >> 20
        );
        return Err(Refusal::new(Line::from(cause).code(call.typed("panel clear"))));
    }
    store.save_all(writes).await?;
    Ok(buttons)
}

/// The entry that a button's id holds or refers to, and who wrote it.
async fn held_entry(
    call: &Call<'_>,
    held: &str,
    holding: i64,
) -> Result<(String, Author), Refusal> {
    let Some((poster, name)) = held.rsplit_once(' ').filter(|_| holding != Holding::Entry as i64)
    else {
        return Ok((held.to_owned(), Author::Unknown));
    };
    let poster = Id::new(poster);
    let stored = call.app.store.load::<StoredEntry>(&poster, name).await?.value;
    let gone = || call.misuse("That button's author has had it deleted");
    let author = match holding {
        _ if holding == Holding::ManagersReference as i64 => Author::Manager,
        _ if holding == Holding::MembersReference as i64 => Author::Member(poster),
        _ => Author::Unknown,
    };
    Ok((stored.ok_or_else(gone)?.typed, author))
}

async fn press(call: &Call<'_>, held: &str, holding: i64) -> Outcome {
    let (typed, author) = held_entry(call, held, holding).await?;
    bulk::before_reading(typed.len()).await;
    let (label, command) = typed.split_once(": ").unwrap_or(("", &typed));
    let mut call = call.written_by(author);
    call.stamp = None;
    let reply = match resolve(&call, command).await {
        None => Box::pin(roll::or_alias(&call, command, Readers::Channel)).await?,
        Some(target) if target.arguments(&call)?.form.effect.suits_alias() => {
            target.run(&call).await?
        }
        Some(_) => return Err(must_be_typed()),
    };
    // The panel stays as it is, whatever the command does to messages of its own.
    let reply = Reply { is_update: false, ..reply };
    Ok(match label.replace(QUOTES, "") {
        label if label.is_empty() => reply,
        label => reply.led_by(format!("“{}” ", clip(&label, Button::MAX_LABEL))),
    })
}
