//! Past rolls: keeping them, the "Roll again" button, and suggestions.

use std::sync::atomic::Ordering;

use dicebot_chat::identity::fingerprint;
use dicebot_chat::reply::{Button, Line, Reply, quoted};
use dicebot_framework::{Call, Param, RollText, Suggestion, Typing};
use dicebot_locales::{LazyText, lazy_text, text};
use dicebot_store::{Change, PastRoll, StoreError};

use crate::rolls::last_roll::LastRoll;
use crate::sheets;

/// The parameter of a command that takes a roll, with suggestions from the history.
pub const COMMAND: Param<RollText> =
    Param::new("command", lazy_text!("commands-rolls-hint-command"))
        .completed_by(|call, typing| Box::pin(suggestions(call, typing)));

/// The label of the button that repeats a roll.
pub const AGAIN: LazyText = lazy_text!("rolls-again-button");

/// Saves the caller's `last` roll and its entry in the history, before the `reply` goes out. If that
/// fails, the reply says so, and no older roll can pass for the last one.
pub async fn keep(
    call: &Call<'_>,
    reply: Reply,
    last: Option<LastRoll>,
    past: Option<PastRoll>,
) -> Reply {
    let mut warning = text!("rolls-not-saved");
    if !call.has_unsaved_roll.load(Ordering::Relaxed) {
        let Err(error) = save(call, last, past).await else { return reply };
        tracing::warn!(%error, "a roll was answered without being saved");
        if matches!(error, StoreError::InDoubt) {
            warning = text!("rolls-not-saved-in-time");
        }
    }
    call.has_unsaved_roll.store(true, Ordering::Relaxed);
    if let Ok(mark) = LastRoll::NotSaved.to_write(call) {
        call.app.store.postpone(mark);
    }
    let mut reply = reply.line(warning);
    reply.if_cut.push(text!("rolls-cut-not-saved"));
    reply
}

async fn save(
    call: &Call<'_>,
    last: Option<LastRoll>,
    past: Option<PastRoll>,
) -> Result<(), StoreError> {
    let mut change = Change::default();
    change.documents.extend(last.map(|last| last.to_write(call)).transpose()?);
    change.rolls.extend(past);
    call.app.store.commit_within(call.app.save_wait, change).await
}

/// Makes the "Roll again" button, which holds the command itself and so outlives a restart. A command that
/// is too long for that is found in the history by its fingerprint.
pub fn again_button(call: &Call<'_>, command: &str) -> Option<Button> {
    call.can_show().buttons.then_some(())?;
    let button = |command: String| call.button(&AGAIN.to_string(), &command);
    button(format!("roll {command}")).or_else(|| button(format!("last {}", fingerprint(command))))
}

/// Shows a past roll as its command and its result.
pub fn entry(command: &str, result: &str) -> Line {
    quoted(Line::default(), command, 50).text(": ").bold(result)
}

/// Suggests what has been typed so far, then stats, recent rolls, aliases, literal macros and the systems' examples.
pub async fn suggestions(call: &Call<'_>, typing: &Typing<'_>) -> Vec<Suggestion> {
    let recent = call.app.store.recent_commands(&call.request.person.id).await.unwrap_or_default();
    let macros = call.person.macros.iter().chain(&call.community.macros);
    let patterns = macros.filter(|entry| !entry.is_regex()).map(|entry| entry.pattern());
    let systems = call.community.systems.iter().filter_map(|name| call.app.systems.get(name));
    let examples = Vec::from_iter(systems.flat_map(|system| system.examples()));
    let stats = sheets::suggestions(call, typing.text);
    [typing.text]
        .into_iter()
        .chain(stats.iter().map(String::as_str))
        .chain(recent.iter().map(String::as_str))
        .chain(call.community.aliases.keys().map(String::as_str))
        .chain(patterns)
        .chain(examples)
        .map(Suggestion::from)
        .collect()
}
