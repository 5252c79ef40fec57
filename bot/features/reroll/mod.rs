//! `!push` and `!reroll`: some dice of one's last roll again.

use dicebot_chat::reply::{Reply, clip};
use dicebot_chat::sentence;
use dicebot_chat::words::first_word;
use dicebot_framework::{Call, Command, Outcome, Param, Refusal, Text, form};
use dicebot_locales::{lazy_text, text};
use dicebot_services::rolling::reroll::{
    RerollOutcome, RerollRequest, Rerolled, after_push, list, numbers, too_large, unclear, work,
};
use dicebot_services::rolling::secret;
use dicebot_services::rolls::Readers;
use dicebot_services::rolls::last_roll::{KEPT_DAYS, LastRoll};
use dicebot_services::rolls::past_roll;
use dicebot_store::Change;
use diceparser::Choice;

const CHOSEN: Param<Option<Text>> = Param::new("dice", lazy_text!("commands-reroll-hint-chosen"));
const DICE: Param<Option<Text>> = Param::new("dice", lazy_text!("commands-reroll-hint-dice"));

pub static PUSH: Command =
    Command::new("push", lazy_text!("commands-push"), &[form!(Decides, push(CHOSEN))])
        .also(&["willpower"])
        .sharing(&["push", "willpower"], |call| Box::pin(has_rolled(call)));

pub static REROLL: Command =
    Command::new("reroll", lazy_text!("commands-reroll"), &[form!(Decides, reroll(DICE))])
        .sharing(&["reroll"], |call| Box::pin(has_rolled(call)));

async fn has_rolled(call: &Call<'_>) -> Result<bool, Refusal> {
    Ok(LastRoll::load(call).await?.value.is_some())
}

async fn push(call: &Call<'_>, dice: Option<Text>) -> Outcome {
    let (stamp, dice) = stamped(call, &dice);
    let numbers = numbers(dice).map_err(|word| {
        let word = clip(word, 20);
        call.misuse(text!("reroll-name-dice-numbers-they", word))
    })?;
    continue_last(call, stamp, RerollRequest::Dice(Choice::Push(numbers))).await
}

async fn reroll(call: &Call<'_>, dice: Option<Text>) -> Outcome {
    let (stamp, dice) = stamped(call, &dice);
    let asked = match stamp {
        Some(_) => RerollRequest::Dice(Choice::Ids(dice.split(' ').flat_map(str::parse).collect())),
        None if dice.is_empty() => RerollRequest::List,
        None => RerollRequest::Named(dice.to_owned()),
    };
    continue_last(call, stamp, asked).await
}

/// Splits off the stamp with which a button or a menu names its roll.
fn stamped<'t>(call: &Call<'_>, text: &'t Option<Text>) -> (Option<&'t str>, &'t str) {
    let text = text.as_ref().map_or("", |Text(text)| text);
    match first_word(text) {
        (stamp, rest) if call.is_button() && stamp.starts_with('#') => (Some(stamp), rest),
        _ => (None, text),
    }
}

async fn continue_last(call: &Call<'_>, stamp: Option<&str>, asked: RerollRequest) -> Outcome {
    let mut last = LastRoll::load(call).await?;
    let kept = match last.value.take() {
        Some(LastRoll::Public(kept)) if stamp.is_none_or(|stamp| stamp == kept.stamp(call)) => kept,
        _ if stamp.is_some() => {
            return Err(Refusal::new(text!("reroll-not-last-roll-has")));
        }
        Some(LastRoll::Secret) => return secret::continue_latest(call, asked).await,
        Some(LastRoll::Blind) => {
            return Err(Refusal::new(text!("reroll-last-roll-was-blind")));
        }
        Some(LastRoll::Table) => {
            return Err(Refusal::new(text!("reroll-last-roll-was-on")));
        }
        Some(LastRoll::Applied) => {
            return Err(Refusal::new(sentence!(
                "reroll-last-roll-was-action",
                fight = call.to_type("init undo"),
                sheet = call.to_type("char undo")
            )));
        }
        Some(_) => return Err(too_large()),
        None => {
            return Err(Refusal::new(sentence!(
                "reroll-have-no-roll-yours",
                KEPT_DAYS,
                roll = call.to_type("6yz")
            )));
        }
    };
    let what = format!("{} ({})", call.command.name, kept.command);
    let continued = call.roll_public(&what, work(call, &kept, asked)).await?;
    let Rerolled { reply, summary, record, origin, push_name, pushed } = match continued {
        Ok(RerollOutcome::Rolled(rerolled)) => *rerolled,
        Ok(RerollOutcome::Dice(dice)) => return list(call, &dice, Some(&kept.stamp(call))),
        Ok(RerollOutcome::Unclear(error, dice)) => return Err(unclear(&error, &dice)),
        Err(error) => return Err(call.explain(&error)),
    };
    let next = LastRoll::public(&kept.command, record, &origin);
    let buttons =
        Vec::from_iter(next.push_button(call, push_name.as_deref()).map(|button| vec![button]));
    last.value = Some(next);
    let mut change = Change::from(vec![last.to_write()?]);
    change.rolls.push(past_roll(call, &kept.command, summary));
    call.app.store.commit(change).await?;
    Ok(after_push(call, &pushed, &origin, Readers::Channel, Reply { buttons, ..reply }).await)
}
