//! `!secret`, `!gmroll` and `!blind`.

use dicebot_chat::identity::Person;
use dicebot_chat::reply::{code, plain};
use dicebot_chat::sentence;
use dicebot_chat::words::first_word;
use dicebot_framework::{Call, Mention, Outcome, Refusal, RollText, resolve, until_saved};
use dicebot_locales::text;
use dicebot_services::rolling::history;
use dicebot_services::rolling::secret::waiting::{self, SecretRoll, Witnesses};
use dicebot_services::rolling::secret::{SecretEvent, deliver, deliver_blind};
use dicebot_services::rolling::{self};
use dicebot_services::rolls::last_roll::LastRoll;
use dicebot_services::rolls::{Readers, Rolled};
use dicebot_services::{game_masters, tables};

pub async fn secret(
    call: &Call<'_>,
    witness: Option<Mention>,
    RollText(command): RollText,
) -> Outcome {
    let Some(name) = witness else {
        return roll_for(call, call.command.name, command, None, &[]).await;
    };
    let (lead, person) = (format!("{} {}", call.command.name, name.0), name.find(call).await?);
    let others = Vec::from_iter((person.id != call.request.person.id).then(|| person.clone()));
    roll_for(call, &lead, command, Some(Witnesses::Person(person)), &others).await
}

pub async fn gm_roll(call: &Call<'_>, RollText(command): RollText) -> Outcome {
    let people = Witnesses::find(Some(&Witnesses::GameMasters), call).await?;
    roll_for(call, call.command.name, command, Some(Witnesses::GameMasters), &people).await
}

/// Rolls for the game masters alone. Nothing of the roll is stored, so the roller has no way to see it.
pub async fn blind(call: &Call<'_>, RollText(command): RollText) -> Outcome {
    let readers = game_masters::recipients(call).await?;
    let (Rolled { reply, .. }, last) =
        perform(call, call.command.name, &command, Readers::Blind).await?;
    let reply = history::keep(call, reply, Some(last), None).await;
    deliver_blind(call, reply, &readers).await
}

async fn perform(
    call: &Call<'_>,
    lead: &str,
    command: &str,
    readers: Readers,
) -> Result<(Rolled, LastRoll), Refusal> {
    let refusal = match rolling::perform(call, lead, command, readers).await {
        Ok((rolled, _)) if readers == Readers::Blind => return Ok((rolled, LastRoll::Blind)),
        Ok((rolled, last)) => return Ok((rolled, last.unwrap_or(LastRoll::Applied))),
        Err(refusal) => Box::pin(why_no_roll(call, lead, command)).await.unwrap_or(refusal),
    };
    Err(match refusal.is_private() && call.is_typed() {
        true => Refusal::new(text!("secret-did-not-roll"))
            .line(call.whisper(refusal.into_reply()).await),
        false => refusal,
    })
}

/// Explains a secret roll that failed because it is an alias or another command, of which the parser's
/// error would say nothing.
async fn why_no_roll(call: &Call<'_>, lead: &str, typed: &str) -> Option<Refusal> {
    let (word, rest) = first_word(typed);
    if call.community.aliases.contains_key(&word.to_lowercase()) {
        return Some(Refusal::new(sentence!(
            "secret-alias-cannot-rolled-secret",
            example = call.to_type(&format!("{lead} 1d20+5"))
        )));
    }
    let name = resolve(call, typed).await.filter(|_| !call.has_stat(word))?.command.name;
    let refusal = Refusal::new(sentence!("secret-only-roll-table-can", name = code(name)));
    match name {
        tables::COMMAND_NAME => None,
        "deck" | "draw" => Some(
            refusal
                .line(sentence!("secret-draw-card-only-see", deal = call.to_type("deck deal 1"))),
        ),
        "roll" => Some(refusal.offering(call.offer(lead, &[rest.to_owned()]).without_buttons())),
        _ => Some(refusal),
    }
}

/// Rolls in secret, and keeps the roll to be revealed. `people` are the `witnesses` as they are found now, without the roller.
async fn roll_for(
    call: &Call<'_>,
    lead: &str,
    command: String,
    witnesses: Option<Witnesses>,
    people: &[Person],
) -> Outcome {
    let readers = if people.is_empty() { Readers::Secret } else { Readers::SecretAndWitness };
    let (Rolled { reply, summary, origin, record, offered, .. }, last) =
        perform(call, lead, &command, readers).await?;

    let shortened = || reply.versions(4_000).next().map(|version| plain::text(&version.blocks));
    let text = record.is_none().then(shortened).flatten();
    let latest = SecretRoll {
        command,
        result: summary,
        notation: call.notation,
        record,
        origin,
        text,
        witnesses,
    };
    // The roll may have been paid for from the sheet, so a conflict must not make it roll again.
    until_saved(|| waiting::add(call, latest.clone(), &last)).await?;

    deliver(call, reply, offered, people, SecretEvent::Rolled).await
}
