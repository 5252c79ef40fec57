//! `!panel`: buttons that roll for whoever presses them.
//!
//! A button holds its own label and roll, and so outlives a restart: `panel Attack: 1d20+5 #0.0`.
//! The stamp is its place and its [`Holding`].

use serde::{Deserialize, Serialize};

use super::brackets::{has_name, mentions_dice, split_at_bars};
use super::roll::{self, Readers};
use crate::framework::{Call, Command, Outcome, Param, Refusal, Task, Text, form, resolve};
use crate::identity::{Id, fingerprint};
use crate::reply::{Button, Line, MOST_ROWS, Reply, clip, collapsed, quoted};
use crate::store::Stored;
use crate::words::{QUOTES, unfenced};

const BUTTONS: Param<Text> = Param::new("buttons", "such as Attack: 1d20+5 | Sneak: 3d6 | d100");

pub static PANEL: Command = Command::new(
    "panel",
    "Post buttons that roll for whoever presses them",
    &[form!(Plays, panel(BUTTONS))],
)
.about(Task::Shortcuts)
.stamping_buttons();

const MOST_BUTTONS: usize = Button::MAX_IN_ROW * MOST_ROWS;

/// What a button's id holds. The numbers are in posted messages, so they cannot change.
enum Holding {
    Entry = 0,
    /// Whose [`LongEntry`] it is, and that one's name.
    Reference = 1,
}

/// One that is too long for a button's id. It is its author's, named by its fingerprint.
#[derive(Serialize, Deserialize)]
struct LongEntry {
    typed: String,
}

impl Stored for LongEntry {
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
        Some(stamp) => press(call, &typed, stamp.version == Holding::Reference as i64).await,
        None => post(call, unfenced(&typed).unwrap_or(&typed)).await,
    }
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
        if !check(call, entry).await? {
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

    let mut buttons = Vec::new();
    for (place, entry) in entries.iter().enumerate() {
        buttons.push(button(call, place, entry).await?);
    }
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
async fn check(call: &Call<'_>, entry: &Entry<'_>) -> Result<bool, Refusal> {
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

async fn button(call: &Call<'_>, place: usize, entry: &Entry<'_>) -> Result<Button, Refusal> {
    let (label, typed) = (entry.label(), entry.written());
    let holding = |text: &str, what: Holding| {
        call.button(&label, &format!("{} {text} #{place}.{}", PANEL.name, what as i64))
    };
    if let Some(button) = holding(&typed, Holding::Entry) {
        return Ok(button);
    }
    let (author, name) = (&call.request.person.id, fingerprint(&typed));
    let button = holding(&format!("{author} {name}"), Holding::Reference).ok_or_else(|| {
        Refusal::new(Line::from("This is too long. Make a macro of its roll: ").code(&label))
    })?;
    let mut document = call.app.store.load(author, &name).await?;
    if document.value.replace(LongEntry { typed }).is_none() {
        call.app.store.save(document).await?;
    }
    Ok(button)
}

async fn press(call: &Call<'_>, held: &str, is_reference: bool) -> Outcome {
    let typed = match held.rsplit_once(' ').filter(|_| is_reference) {
        Some((author, name)) => {
            let stored = call.app.store.load::<LongEntry>(&Id::new(author), name).await?.value;
            let gone = || call.misuse("That button's author has had their data deleted");
            stored.ok_or_else(gone)?.typed
        }
        None => held.to_owned(),
    };
    let (label, command) = typed.split_once(": ").unwrap_or(("", &typed));
    let mut call = call.clone();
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
