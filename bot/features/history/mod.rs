//! `!last` and `!history`.

use dicebot_chat::identity::fingerprint;
use dicebot_chat::reply::Reply;
use dicebot_chat::sentence;
use dicebot_framework::{Call, Command, Outcome, Param, Refusal, Word, form};
use dicebot_locales::{lazy_text, text};
use dicebot_services::rolling::history::entry;
use dicebot_services::rolling::{self};
use dicebot_services::rolls::Readers;
use dicebot_services::rolls::last_roll::LastRoll;
use dicebot_store::{KEPT_DAYS, KEPT_PER_CHANNEL, PastRoll};

const WHICH: Param<Option<Word>> = Param::new("which", lazy_text!("commands-history-hint-which"));

pub static LAST: Command =
    Command::new("last", lazy_text!("commands-last"), &[form!(Decides, last(WHICH))]).reserved();

pub static HISTORY: Command =
    Command::new("history", lazy_text!("commands-history"), &[form!(Shows, history())]).reserved();

async fn last(call: &Call<'_>, which: Option<Word>) -> Outcome {
    let mut rolls = call.app.store.rolls_in(&call.request.channel).await?.into_iter();
    let which = which.as_deref().unwrap_or("1");
    let found = match which.parse::<usize>() {
        Ok(back @ 1..) => {
            // A roll that was not saved is missing from the history, so this refuses rather than repeat an older one.
            LastRoll::load(call).await?;
            rolls.filter(|roll| roll.person == call.request.person.id).nth(back - 1)
        }
        _ if call.is_button() => {
            rolls.find(|roll| fingerprint(&roll.command) == which && roll.notation == call.notation)
        }
        _ => return Err(call.misuse(text!("history-which-counts-back-from"))),
    };
    let missing = || {
        Refusal::new(text!("history-have-no-such-roll", KEPT_PER_CHANNEL, KEPT_DAYS))
            .line(sentence!("history-make-one-such", roll = call.to_type("2d6+3")))
    };
    let PastRoll { command, notation, .. } = found.ok_or_else(missing)?;
    let call = call.in_notation(notation);
    rolling::roll_or_run_alias(&call, &command, Readers::Channel).await
}

async fn history(call: &Call<'_>) -> Outcome {
    let is_skill = call.character.as_ref().is_some_and(|active| active.game.knows(HISTORY.name));
    let skill = is_skill
        .then(|| sentence!("history-for-the-skill-check", check = call.to_type("check history")));
    Ok(latest(call, usize::from(is_skill)).await?.lines(skill))
}

/// Lists the latest rolls, and leaves room for some `more` lines.
async fn latest(call: &Call<'_>, more: usize) -> Outcome {
    let rolls = call.app.store.rolls_in(&call.request.channel).await?;
    if rolls.is_empty() {
        return Ok(Reply::new(sentence!(
            "history-nobody-has-rolled-yet",
            roll = call.to_type("2d6+3")
        )));
    }
    let line = |roll: &PastRoll| {
        sentence!(
            "history-name-rolled-roll",
            name = roll.name,
            roll = entry(&roll.command, &roll.result)
        )
    };
    Ok(Reply::new(text!("history-latest-rolls-newest-first"))
        .lines(rolls.iter().take(call.page_size().min(10) - more).map(line)))
}
