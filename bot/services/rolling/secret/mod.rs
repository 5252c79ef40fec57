//! Sends secret rolls to those who may see them.

pub mod waiting;

use dicebot_chat::identity::Person;
use dicebot_chat::reply::{Audience, Line, Reply};
use dicebot_framework::{Call, Offered, Outcome, Refusal};
use waiting::{Waiting, Witnesses, stored};

use super::last_roll::Kept;
use super::reroll::{self, Continued, Rerolled, Wish};

/// Before anything that the roller wrote, which could name another place.
pub fn with_place(call: &Call<'_>, how: &str, reply: Reply) -> Reply {
    let place = match call.is_in_direct_messages() {
        true => "private messages".to_owned(),
        false => call.request.venue.channel_name(),
    };
    reply.led_by(format!("{}, {how} in {place}: ", call.request.person.name))
}

/// Gives the names of those whom it reached, and of the others.
pub async fn show<'p>(
    call: &Call<'_>,
    people: &'p [Person],
    reply: Reply,
) -> (Vec<&'p str>, String) {
    let (mut reached, mut missed) = (Vec::new(), Vec::new());
    for person in people {
        let has_arrived = call.request.venue.whisper(person, reply.clone()).await;
        if has_arrived { &mut reached } else { &mut missed }.push(&*person.name);
    }
    (reached, missed.join(", "))
}

/// Allowing private messages does not help those of `people` who share no server with the bot.
pub fn advice_for_strangers(call: &Call<'_>, people: &[Person]) -> Option<String> {
    let strangers = people.iter().filter(|person| call.request.venue.is_stranger(person));
    let names = Vec::from_iter(strangers.map(|person| &*person.name)).join(", ");
    (!names.is_empty())
        .then(|| format!("To get my private messages, {names} must join a server that I am in."))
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
pub async fn deliver(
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
