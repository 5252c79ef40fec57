//! A message with several commands, each on a line that starts with the prefix.

use std::collections::HashSet;

use dicebot_chat::reply::{Button, MOST_ROWS, Reply};
use dicebot_chat::words::first_word;
use dicebot_locales::text;
use diceparser::narrowed;

use super::dispatch::{Answer, answer_one};
use super::{Arguments, Call, Effect, Refusal, Shape};

const MOST_COMMANDS: usize = 10;

impl Call<'_> {
    /// What follows the prefix, which may be typed in full-width signs.
    pub fn after_prefix<'t>(&self, text: &'t str) -> Option<&'t str> {
        let prefix = &self.settings.prefix;
        prefix.strip(text).or_else(|| {
            let end = text.chars().take(prefix.as_str().chars().count()).map(char::len_utf8).sum();
            (narrowed(&text[..end]) == prefix.as_str()).then(|| text[end..].trim_start())
        })
    }
}

/// The commands in `text`, whose first prefix is gone. A line without one goes on with the command
/// before it.
pub fn commands<'t>(call: &Call<'_>, text: &'t str) -> Vec<&'t str> {
    if !call.is_typed() || !text.contains('\n') {
        return vec![text];
    }
    let (mut commands, mut start, mut at) = (Vec::new(), 0, 0);
    for line in diceparser::split_commands(text, "\n") {
        if let Some(command) = call.after_prefix(line.trim_start()).filter(|_| at > 0) {
            if takes_lines(call, &text[start..]) {
                break;
            }
            commands.push(text[start..at].trim());
            start = at + line.len() - command.len();
        }
        at += line.len() + 1;
    }
    commands.push(text[start..].trim());
    commands
}

/// Whether the command in `text` stores what is pasted after it, even lines that start with the prefix.
fn takes_lines(call: &Call<'_>, text: &str) -> bool {
    let (word, rest) = first_word(text);
    let command = call.commands.find(word).filter(|command| command.is_pasted);
    let arguments = command.and_then(|command| Arguments::from_text(call, command, rest).ok());
    arguments.is_some_and(|Arguments { form, .. }| {
        form.effect == Effect::Edits && form.params.iter().any(|param| param.shape == Shape::Rest)
    })
}

/// Runs the commands in turn and joins their replies. Lines for other bots are passed over.
pub async fn answer_all(call: &Call<'_>, commands: &[&str]) -> Answer {
    let (mut answered, mut chatter) = (Vec::new(), None);
    for text in commands.iter().take(MOST_COMMANDS) {
        // An earlier line may have changed a macro, a variable or a setting.
        let mut fresh = Call::new(call.app, call.commands, call.request).await;
        fresh.load_person().await;
        match answer_one(&Call { budget: call.budget.clone(), ..fresh }, text).await {
            answer if answer.outcome.as_ref().is_err_and(Refusal::is_chatter) => {
                chatter = Some(answer)
            }
            answer => answered.push(answer),
        }
    }
    let command = answered.first().map_or(call.commands.fallback, |first| first.command);
    if let Some(chatter) = chatter.filter(|_| answered.is_empty()) {
        return chatter;
    }
    let replies =
        answered.into_iter().map(|answer| answer.outcome.unwrap_or_else(Refusal::into_reply));
    let replies: Vec<Reply> = replies.collect();
    let start = Reply { buttons: distinct_buttons(&replies), ..Reply::default() };
    let too_many = text!("general-only-first-commands-message", MOST_COMMANDS);
    let reply = replies.into_iter().fold(start, Reply::join);
    Answer {
        command,
        outcome: Ok(reply.lines((commands.len() > MOST_COMMANDS).then(|| too_many.into()))),
    }
}

/// Gives the replies' buttons, without those whose label would not say which line they belong to.
fn distinct_buttons(replies: &[Reply]) -> Vec<Vec<Button>> {
    let rows = || replies.iter().flat_map(|reply| &reply.buttons);
    let mut ids = HashSet::new();
    let mut is_distinct = |button: &&Button| {
        rows().flatten().filter(|other| other.label == button.label).count() == 1
            && ids.insert(button.command.clone())
    };
    let rows = rows().map(|row| row.iter().filter(&mut is_distinct).cloned().collect::<Vec<_>>());
    rows.filter(|row| !row.is_empty()).take(MOST_ROWS).collect()
}
