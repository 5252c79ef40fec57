//! Rolls that only the roller, and perhaps the game master, sees.

mod reveal;
mod waiting;

use waiting::{SecretRoll, Waiting, Witnesses, stored};

use super::cards::{DECK, DRAW};
use super::game_masters;
use super::last_roll::Kept;
use super::reroll::{self, Continued, Rerolled, Wish};
use super::roll::{self, Readers, Rolled};
use super::tables::TABLE;
use crate::framework::{
    Call, Command, Mention, Offered, Outcome, Param, Refusal, RollText, Task, Word, form, resolve,
    until_saved,
};
use crate::identity::Person;
use crate::reply::{Audience, Line, Reply, plain};
use crate::words::first_word;

const WITNESS: Param<Option<Mention>> =
    Param::new("name", "who else sees it, such as the game master");

const WHICH: Param<Option<Word>> = Param::new("which", "2 for the one before it, all, or list");

pub static SECRET: Command = Command::new(
    "secret",
    "Roll so that only you see the result",
    &[form!(Plays, secret(WITNESS, roll::COMMAND))],
)
.reserved()
.about(Task::Secrets);

pub static REVEAL: Command = Command::new(
    "reveal",
    "Show your last secret roll to the channel",
    &[form!(Decides, reveal::reveal(WHICH))],
)
.reserved()
.about(Task::Secrets);

pub static GM_ROLL: Command = Command::new(
    "gmroll",
    "Roll so that only you and the game masters see the result",
    &[form!(Plays, gm_roll(roll::COMMAND))],
)
.about(Task::Secrets);

pub static BLIND: Command = Command::new(
    "blind",
    "Roll so that only the game masters see the result",
    &[form!(Plays, blind(roll::COMMAND))],
)
.about(Task::Secrets);

async fn secret(call: &Call<'_>, witness: Option<Mention>, RollText(command): RollText) -> Outcome {
    let Some(name) = witness else { return roll_for(call, SECRET.name, command, None, &[]).await };
    let (lead, person) = (format!("{} {}", SECRET.name, name.0), name.find(call).await?);
    let others = Vec::from_iter((person.id != call.request.person.id).then(|| person.clone()));
    roll_for(call, &lead, command, Some(Witnesses::Person(person)), &others).await
}

async fn gm_roll(call: &Call<'_>, RollText(command): RollText) -> Outcome {
    let people = Witnesses::find(Some(&Witnesses::GameMasters), call).await?;
    roll_for(call, GM_ROLL.name, command, Some(Witnesses::GameMasters), &people).await
}

/// Nothing of it is stored, so the roller has no way to it.
async fn blind(call: &Call<'_>, RollText(command): RollText) -> Outcome {
    let readers = game_masters::recipients(call).await?;
    let Rolled { reply, .. } = perform(call, BLIND.name, &command, Readers::Blind).await?;
    let (reached, missed) = show(call, &readers, with_place(call, "blind", reply)).await;
    if reached.is_empty() {
        let cause = format!("I could not send that roll to {missed}, so it does not count.");
        let advice = advice_for_strangers(call, &readers)
            .unwrap_or_else(|| "They must allow my private messages.".to_owned());
        return Err(Refusal::new(cause).line(format!("{advice} Then roll again.")));
    }
    let missed =
        if missed.is_empty() { missed } else { format!(" I could not send it to {missed}.") };
    Ok(Reply::new(format!(
        "made a blind roll, which went to {} alone.{missed}",
        reached.join(", ")
    ))
    .lines(advice_for_strangers(call, &readers).map(Line::from)))
}

async fn perform(
    call: &Call<'_>,
    lead: &str,
    command: &str,
    readers: Readers,
) -> Result<Rolled, Refusal> {
    let refusal = match roll::perform(call, lead, command, readers).await {
        Ok(rolled) => return Ok(rolled),
        Err(refusal) => Box::pin(why_no_roll(call, lead, command)).await.unwrap_or(refusal),
    };
    Err(match refusal.is_private() && call.is_typed() {
        true => Refusal::new("That did not roll.").line(call.whisper(refusal.into_reply()).await),
        false => refusal,
    })
}

/// If what was to be secret is an alias or another command, about which a dice error would say nothing.
async fn why_no_roll(call: &Call<'_>, lead: &str, typed: &str) -> Option<Refusal> {
    let (word, rest) = first_word(typed);
    if call.community.aliases.contains_key(&word.to_lowercase()) {
        let cause = Line::from("An alias cannot be rolled in secret. Type its roll, as in ");
        return Some(Refusal::new(cause.code(call.typed(&format!("{lead} 1d20+5")))));
    }
    let is_stat = call.character.as_ref().is_some_and(|it| it.character.stat(word).is_some());
    let name = resolve(call, typed).await.filter(|_| !is_stat)?.command.name;
    let cause = Line::from("Only a roll or a table can be secret, and ");
    let refusal = Refusal::new(cause.code(name).text(" is a command."));
    if name == TABLE.name {
        None
    } else if name == DECK.name || name == DRAW.name {
        let how = Line::from("To draw a card that only you see: ").code(call.typed("deck deal 1"));
        Some(refusal.line(how))
    } else if name == roll::ROLL.name {
        Some(refusal.offering(call.offer(lead, &[rest.to_owned()]).without_buttons()))
    } else {
        Some(refusal)
    }
}

/// Before anything that the roller wrote, which could name another place.
fn with_place(call: &Call<'_>, how: &str, reply: Reply) -> Reply {
    let place = match call.is_in_direct_messages() {
        true => "private messages".to_owned(),
        false => call.request.venue.channel_name(),
    };
    reply.led_by(format!("{}, {how} in {place}: ", call.request.person.name))
}

/// Gives the names of those whom it reached, and of the others.
async fn show<'p>(call: &Call<'_>, people: &'p [Person], reply: Reply) -> (Vec<&'p str>, String) {
    let (mut reached, mut missed) = (Vec::new(), Vec::new());
    for person in people {
        let has_arrived = call.request.venue.whisper(person, reply.clone()).await;
        if has_arrived { &mut reached } else { &mut missed }.push(&*person.name);
    }
    (reached, missed.join(", "))
}

/// Allowing private messages does not help those of `people` who share no server with the bot.
fn advice_for_strangers(call: &Call<'_>, people: &[Person]) -> Option<String> {
    let strangers = people.iter().filter(|person| call.request.venue.is_stranger(person));
    let names = Vec::from_iter(strangers.map(|person| &*person.name)).join(", ");
    (!names.is_empty())
        .then(|| format!("To get my private messages, {names} must join a server that I am in."))
}

/// `people` are the `witnesses` as they are found now, without the roller.
async fn roll_for(
    call: &Call<'_>,
    lead: &str,
    command: String,
    witnesses: Option<Witnesses>,
    people: &[Person],
) -> Outcome {
    let readers = if people.is_empty() { Readers::Secret } else { Readers::SecretAndWitness };
    let Rolled { reply, summary, origin, record, offered, .. } =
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
    // The roll may have been paid for from the sheet.
    until_saved(|| waiting::add(call, latest.clone())).await?;

    deliver(call, reply, offered, people, "made a secret roll").await
}

/// A push or a reroll of the latest secret roll, which stays as secret as it was.
pub async fn continue_latest(call: &Call<'_>, wish: Wish) -> Outcome {
    let mut document = stored(call).await?;
    let Some(Waiting { latest, .. }) = &mut document.value else {
        return Err(Refusal::new("Your last roll here was secret, and I no longer have it."));
    };
    let record = latest.record.clone().ok_or_else(reroll::too_large)?;
    let kept = Kept { command: latest.command.clone(), record, origin: latest.origin.clone() };
    let people = Witnesses::find(latest.witnesses.as_ref(), call).await?;
    // Even why it cannot be done tells of its dice.
    let in_private = async |outcome: Outcome| {
        let reply = outcome.unwrap_or_else(Refusal::into_reply).shown_to(Audience::Private);
        Ok(if call.is_typed() {
            Reply::new("Nothing was rolled.").line(call.whisper(reply).await)
        } else {
            reply
        })
    };
    let Rerolled { reply, summary, record, origin, .. } =
        match call.roll_hidden(reroll::work(call, &kept, wish)).await? {
            Ok(Continued::Rolled(rerolled)) => *rerolled,
            Ok(Continued::Dice(dice)) => return in_private(reroll::list(call, &dice, None)).await,
            Err(error) => return in_private(Err(call.explain(&error))).await,
        };
    (latest.result, latest.record, latest.origin) = (summary, record, origin);
    call.app.store.save(document).await?;
    deliver(call, reply, Offered::default(), &people, "rerolled a secret roll").await
}

/// Sends a roll to the roller and the witnesses, and gives what the channel is told.
async fn deliver(
    call: &Call<'_>,
    reply: Reply,
    offered: Offered,
    witnesses: &[Person],
    deed: &str,
) -> Outcome {
    let (request, reply) = (call.request, with_place(call, "in secret", reply));
    if !request.venue.whisper(&request.person, offered.after(reply.clone())).await {
        let remedy = match request.venue.is_stranger(&request.person) {
            true => "Join a server that I am in",
            false => "Allow them",
        };
        let cause = format!(
            "I rolled in secret, but could not send you a private message. {remedy}, and roll again."
        );
        return Err(Refusal::new(cause)
            .line(Line::from("Or show this roll to everyone: ").code(call.typed("reveal"))));
    }
    let (reached, missed) = show(call, witnesses, reply).await;
    let seen = match reached[..] {
        [] => String::new(),
        [only] => format!(", which {only} has seen too"),
        _ => format!(", which {} have seen too", reached.join(", ")),
    };
    let missed =
        if missed.is_empty() { missed } else { format!(", but I could not send it to {missed}") };
    Ok(Reply::new(format!("{deed}{seen}{missed}."))
        .lines(advice_for_strangers(call, witnesses).map(Line::from)))
}
