//! Past rolls: keeping them, the "Roll again" button, and suggestions.

use dicebot_chat::identity::fingerprint;
use dicebot_chat::reply::{Button, Line, quoted};
use dicebot_framework::{Call, Param, RollText, Suggestion, Typing};
use dicebot_store::PastRoll;

use crate::sheets;

/// The parameter of a command that takes a roll, with suggestions from the history.
pub const COMMAND: Param<RollText> = Param::new("command", "a roll such as 2d6+3, or a macro")
    .completed_by(|call, typing| Box::pin(suggestions(call, typing)));

pub fn record(call: &Call<'_>, command: &str, result: String) {
    let request = call.request;
    call.app.store.record(PastRoll {
        channel: request.channel.to_string(),
        person: request.person.id.to_string(),
        name: request.person.name.clone(),
        command: command.to_owned(),
        notation: call.notation,
        result,
    });
}

/// Makes the "Roll again" button, which holds the command itself and so outlives a restart. A command that is too long for that
///
/// is found in the history by its fingerprint.
pub fn again_button(call: &Call<'_>, command: &str) -> Option<Button> {
    call.can_show().buttons.then_some(())?;
    let button = |command: String| call.button("Roll again", &command);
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
