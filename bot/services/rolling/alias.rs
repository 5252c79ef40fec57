//! Runs an alias's commands.

use dicebot_chat::identity::Author;
use dicebot_chat::reply::{Audience, Reply, clip, code};
use dicebot_chat::sentence;
use dicebot_chat::words::first_word;
use dicebot_framework::{Call, Outcome, Refusal, RollText, Target, resolve};
use dicebot_store::{Alias, bulk};

use super::history;
use super::perform::perform;
use crate::rolls::{Readers, Rolled, past_roll};

/// Runs an alias's commands, one a line, as the person who `typed` it, and joins their replies. Its
/// rolls enter the history as one, so that `!last` runs all of it again.
pub async fn run(call: &Call<'_>, typed: &str, alias: &Alias) -> Outcome {
    let (name, rest) = first_word(typed);
    if !rest.is_empty() {
        return Err(call.alias_takes_nothing(name));
    }
    let again = history::again_button(call, name).map(|button| vec![button]);
    let mut shared = Reply { buttons: Vec::from_iter(again), ..Reply::default() };
    let mut private = Reply::default();
    let mut summaries = Vec::new();
    let mut as_written = call.in_notation(alias.notation).written_by(alias.author.clone());
    // Anyone can make a "Roll again" button appear, and its label does not say what it runs.
    if call.is_button() && call.authors.is_empty() {
        as_written = as_written.written_by(Author::Unknown);
    }
    bulk::before_reading(alias.commands.len()).await;
    for command in alias.commands.lines() {
        let reply = run_step(&as_written, command, &mut summaries)
            .await
            .unwrap_or_else(Refusal::into_reply);
        if call.commands.find(first_word(command).0).is_some_and(|found| found.posts_buttons) {
            shared.buttons.clone_from(&reply.buttons);
        }
        match reply.audience {
            Audience::Private => private = private.join(reply),
            Audience::Channel | Audience::Quiet => shared = shared.join(reply),
        }
    }
    if !summaries.is_empty() {
        let past = past_roll(call, name, summaries.join(" · "));
        shared = history::keep(call, shared, None, Some(past)).await;
    }
    if !private.blocks.is_empty() {
        shared = shared.line(call.whisper(private).await);
    }
    Ok(shared)
}

async fn run_step(call: &Call<'_>, command: &str, summaries: &mut Vec<String>) -> Outcome {
    match step(call, command, "").await? {
        AliasLine::Roll(command) => {
            let (Rolled { reply, summary, offered, .. }, last) =
                match perform(call, "", &command, Readers::Channel).await {
                    Ok(performed) => performed,
                    Err(refusal) => return call.numbered(Err(refusal)),
                };
            summaries.push(summary);
            // If this is not saved, the alias's reply says so once, at its end.
            history::keep(call, Reply::default(), last, None).await;
            call.numbered(Ok(offered.after(reply)))
        }
        AliasLine::Command(target) => target.run(call).await,
    }
}

/// One line of an alias.
pub enum AliasLine<'t> {
    Roll(String),
    Command(Target<'t>),
}

/// Reads one line of the alias `own_name`, and refuses what an alias may not do.
pub async fn step<'t>(
    call: &Call<'_>,
    command: &'t str,
    own_name: &str,
) -> Result<AliasLine<'t>, Refusal> {
    let rolled = match resolve(call, command).await {
        None => command.to_owned(),
        Some(target) if target.command.name == call.commands.fallback.name => {
            let RollText(rolled) = history::COMMAND.read(call, &target.arguments(call)?)?;
            rolled
        }
        Some(target) if target.arguments(call)?.form.effect.suits_alias() => {
            return Ok(AliasLine::Command(target));
        }
        Some(_) => {
            return Err(Refusal::new(sentence!(
                "rolls-alias-can-only-roll",
                command = code(clip(command, 60))
            )));
        }
    };
    let name = first_word(&rolled).0.to_lowercase();
    if name == own_name || call.community.aliases.contains_key(&name) {
        return Err(Refusal::new(sentence!("rolls-alias-cannot-run-alias", name = code(name))));
    }
    Ok(AliasLine::Roll(rolled))
}
