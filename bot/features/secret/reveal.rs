//! `!reveal`: shows the channel a secret roll.

use dicebot_chat::reply::{Audience, Line, Reply};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Outcome, Refusal, Spent, Word};
use dicebot_locales::text;
use dicebot_services::rolling::history;
use dicebot_services::rolling::secret::marked_secret;
use dicebot_services::rolling::secret::waiting::{SecretRoll, Waiting, stored};
use dicebot_services::rolls::last_roll::LastRoll;
use dicebot_services::rolls::past_roll;
use dicebot_services::{rolls, tables};
use dicebot_store::Change;
use diceparser::Record;

pub async fn reveal(call: &Call<'_>, which: Option<Word>) -> Outcome {
    let mut document = stored(call).await?;
    let mut waiting = Waiting::all(document.value.take());
    let count = waiting.len();
    if count == 0 {
        let example = call.to_type("secret 1d20");
        return Err(Refusal::new(sentence!("secret-have-no-secret-roll", example)));
    }
    let chosen: Vec<_> = match which.as_deref().unwrap_or("1").to_lowercase().as_str() {
        "list" => return Ok(list(call, &waiting).await),
        "all" => waiting.drain(..).rev().collect(),
        number => match number.parse::<usize>() {
            Ok(number) if (1..=count).contains(&number) => vec![waiting.remove(number - 1)],
            _ => return Err(call.misuse(text!("secret-bad-which", count))),
        },
    };
    let (mut whole, mut past) =
        (Reply { is_roll: chosen.len() == 1, ..Reply::default() }, Vec::new());
    for roll in chosen {
        let reply = match roll.record.clone() {
            Some(record) => replayed(call, record, &roll).await?,
            None => None,
        };
        whole = whole.join(reply.map_or_else(|| as_stored(&roll), revealed));
        past.push(roll);
    }
    // The channel learns of the other rolls, or one could roll until it is good and show only that.
    let others =
        (!waiting.is_empty()).then(|| text!("secret-still-hidden", count = waiting.len()).into());
    document.value = Waiting::of(waiting);
    let mut change = Change::from(vec![document.to_write()?]);
    if let Some(roll) = past.last() {
        let last = match tables::asked(call, &roll.command).await {
            Some(_) => LastRoll::Table,
            None => LastRoll::public(&roll.command, roll.record.clone(), &roll.origin),
        };
        change.documents.push(last.to_write(call)?);
    }
    for roll in past {
        let call = call.in_notation(roll.notation);
        change.rolls.push(past_roll(&call, &roll.command, roll.result));
    }
    call.app.store.commit(change).await?;
    Ok(whole.lines(others))
}

async fn list(call: &Call<'_>, waiting: &[SecretRoll]) -> Reply {
    let line = |(index, roll): (usize, &SecretRoll)| {
        Line::from(format!("#{} ", index + 1)).append(history::entry(&roll.command, &roll.result))
    };
    let title = sentence!("secret-latest-first-show-one", reveal = call.to_type("reveal NUMBER"));
    let list = marked_secret(call, Reply::new(title).lines(waiting.iter().enumerate().map(line)));
    if call.is_typed() {
        Reply::new(call.whisper(list).await)
    } else {
        list.shown_to(Audience::Private)
    }
}

/// Replays a secret roll. Gives `None` if it no longer comes out the same, as when the host has lowered a limit.
async fn replayed(
    call: &Call<'_>,
    record: Record,
    stored: &SecretRoll,
) -> Result<Option<Reply>, Refusal> {
    let (layout, origin) = (rolls::Layout::of(&call.settings), stored.origin.clone());
    let replaying = call.compute(move |dialect| {
        let roll = record.replay(dialect.app.systems.rules(), dialect.limits)?;
        let shown =
            (rolls::present(&roll, layout, &origin), rolls::summary(&roll, &origin, dialect));
        Ok(Spent(shown, roll.work()))
    });
    let shown = replaying.await?.ok().filter(|(_, summary)| *summary == stored.result);
    Ok(shown.map(|(reply, _)| reply))
}

fn revealed(roll: Reply) -> Reply {
    roll.led_by(text!("secret-reveals") + " ")
}

fn as_stored(roll: &SecretRoll) -> Reply {
    let reply = Reply { is_roll: true, ..Reply::default() };
    match &roll.text {
        Some(text) => revealed(reply.lines(text.lines().map(Line::from))),
        None => reply.line(sentence!(
            "secret-reveals-result",
            roll = history::entry(&roll.command, &roll.result)
        )),
    }
}
