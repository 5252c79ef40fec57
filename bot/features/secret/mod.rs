//! Rolls that only the roller, and perhaps the game master, sees.

mod reveal;

use dicebot_chat::identity::Person;
use dicebot_chat::reply::{Line, Reply, plain};
use dicebot_chat::words::first_word;
use dicebot_framework::{
    Call, Command, Mention, Outcome, Param, Refusal, RollText, Task, Word, form, resolve,
    until_saved,
};
use dicebot_services::game_masters;
use dicebot_services::rolling::roll::{self, Readers, Rolled};
use dicebot_services::rolling::secret::waiting::{self, SecretRoll, Witnesses};
use dicebot_services::rolling::secret::{advice_for_strangers, deliver, show, with_place};

use super::cards::{DECK, DRAW};
use super::tables::TABLE;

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
    } else if name == call.commands.fallback.name {
        Some(refusal.offering(call.offer(lead, &[rest.to_owned()]).without_buttons()))
    } else {
        Some(refusal)
    }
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
