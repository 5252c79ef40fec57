//! Rolls that only the roller, and perhaps the game master, sees.

use super::history;
use super::roll::{self, Rolled};
use crate::framework::{Call, Command, Mention, Outcome, Param, Refusal, RollText, form};
use crate::reply::{Line, Reply, plain};
use crate::store::SecretRoll;

const WITNESS: Param<Option<Mention>> =
    Param::new("name", "who else sees it, such as the game master");

pub static SECRET: Command = Command::new(
    "secret",
    "Roll so that only you see the result",
    &[form!(Plays, secret(WITNESS, roll::COMMAND))],
)
.reserved();

pub static REVEAL: Command = Command::new(
    "reveal",
    "Show your last secret roll to the channel",
    &[form!(Decides, reveal())],
)
.reserved();

async fn secret(call: &Call<'_>, witness: Option<Mention>, RollText(command): RollText) -> Outcome {
    let request = call.request;
    let witness = match witness {
        Some(name) => Some(name.find(call).await?).filter(|it| it.id != request.person.id),
        None => None,
    };
    let Rolled { reply, summary } = roll::perform(call, &command, true).await?;

    let outcome = reply
        .versions(4_000)
        .next()
        .map(|version| plain::text(&version.blocks))
        .unwrap_or_default();
    let kept = SecretRoll { command, result: summary, outcome };
    call.app.store.keep_secret(&request.person.id, &request.channel, &kept).await?;

    let reply = reply.led_by(format!("{}, in secret: ", request.person.name));
    if !request.venue.whisper(&request.person, reply.clone()).await {
        return Err(Refusal::new("I rolled in secret, but could not send you a private message. Allow them, and roll again.")
            .line(Line::from("Or show this roll to everyone: ").code(call.typed("reveal"))));
    }
    let audience = match witness {
        Some(witness) if request.venue.whisper(&witness, reply).await => {
            format!(", which {} has seen too", witness.name)
        }
        Some(witness) => format!(", but I could not send it to {}", witness.name),
        None => String::new(),
    };
    Ok(Reply::new(format!("made a secret roll{audience}.")))
}

async fn reveal(call: &Call<'_>) -> Outcome {
    let missing = || {
        Refusal::new(
            Line::from("You have no secret roll here. Make one with ")
                .code(call.typed("secret 1d20")),
        )
    };
    let roll = call
        .app
        .store
        .take_secret(&call.request.person.id, &call.request.channel)
        .await?
        .ok_or_else(missing)?;
    history::record(call, &roll.command, roll.result);
    Ok(Reply { is_roll: true, ..Reply::default() }
        .lines(roll.outcome.lines().map(Line::from))
        .led_by("reveals ".to_owned()))
}
