//! `!push` and `!reroll`: some dice of one's last roll again.

use dicebot_chat::reply::{Line, Reply};
use dicebot_chat::words::first_word;
use dicebot_framework::{Call, Command, Outcome, Param, Refusal, Text, form};
use dicebot_services::rolling::last_roll::{KEPT_DAYS, LastRoll};
use dicebot_services::rolling::reroll::{Continued, Rerolled, Wish, dice, list, too_large, work};
use dicebot_services::rolling::{history, secret};
use diceparser::Choice;

const CHOSEN: Param<Option<Text>> =
    Param::new("dice", "what the dice show, where the game lets you choose");
const DICE: Param<Option<Text>> = Param::new("dice", "what the dice show, such as 1 2, or all");

pub static PUSH: Command = Command::new(
    "push",
    "Continue your last roll by its game's rule: a push, or a Willpower reroll",
    &[form!(Decides, push(CHOSEN))],
)
.also(&["willpower"])
.sharing(&["push", "willpower"], |call| Box::pin(has_rolled(call)));

pub static REROLL: Command = Command::new(
    "reroll",
    "Roll some dice of your last roll again",
    &[form!(Decides, reroll(DICE))],
)
.sharing(&["reroll"], |call| Box::pin(has_rolled(call)));

async fn has_rolled(call: &Call<'_>) -> Result<bool, Refusal> {
    Ok(LastRoll::load(call).await?.value.is_some())
}

async fn push(call: &Call<'_>, dice: Option<Text>) -> Outcome {
    let (stamp, dice) = stamped(call, &dice);
    let numbers = dice::numbers(dice).map_err(|word| {
        call.misuse(&format!("Name dice by the numbers that they show, and {word} is none"))
    })?;
    continue_last(call, stamp, Wish::Dice(Choice::Push(numbers))).await
}

async fn reroll(call: &Call<'_>, dice: Option<Text>) -> Outcome {
    let (stamp, dice) = stamped(call, &dice);
    let wish = match stamp {
        Some(_) => Wish::Dice(Choice::Ids(dice.split(' ').flat_map(str::parse).collect())),
        None if dice.is_empty() => Wish::List,
        None => Wish::Named(dice.to_owned()),
    };
    continue_last(call, stamp, wish).await
}

/// A button's or a menu's [stamp](Kept::stamp), and the rest.
fn stamped<'t>(call: &Call<'_>, text: &'t Option<Text>) -> (Option<&'t str>, &'t str) {
    let text = text.as_ref().map_or("", |Text(text)| text);
    match first_word(text) {
        (stamp, rest) if call.is_button() && stamp.starts_with('#') => (Some(stamp), rest),
        _ => (None, text),
    }
}

async fn continue_last(call: &Call<'_>, stamp: Option<&str>, wish: Wish) -> Outcome {
    let mut last = LastRoll::load(call).await?;
    let kept = match last.value.take() {
        Some(LastRoll::Public(kept)) if stamp.is_none_or(|it| it == kept.stamp(call)) => kept,
        _ if stamp.is_some() => {
            return Err(Refusal::new(
                "That is not your last roll here, or it has been rolled again.",
            ));
        }
        Some(LastRoll::Secret) => return secret::continue_latest(call, wish).await,
        Some(LastRoll::Blind) => {
            return Err(Refusal::new("Your last roll was blind, so it stands."));
        }
        Some(LastRoll::Table) => {
            return Err(Refusal::new(
                "Your last roll was on a table. Roll on it again, as a whole.",
            ));
        }
        Some(_) => return Err(too_large()),
        None => {
            let cause =
                format!("I have no roll of yours here: I keep your last for {KEPT_DAYS} days. ");
            return Err(Refusal::new(
                Line::from(cause + "Make one, such as ").code(call.typed("6yz")),
            ));
        }
    };
    let what = format!("{} ({})", call.command.name, kept.command);
    let continued = call.roll_public(&what, work(call, &kept, wish)).await?;
    let Rerolled { reply, summary, record, origin, push_name } = match continued {
        Ok(Continued::Rolled(rerolled)) => *rerolled,
        Ok(Continued::Dice(dice)) => return list(call, &dice, Some(&kept.stamp(call))),
        Err(error) => return Err(call.explain(&error)),
    };
    let next = LastRoll::public(&kept.command, record, &origin);
    let buttons = Vec::from_iter(next.push_button(call, push_name.as_deref()).map(|it| vec![it]));
    last.value = Some(next);
    call.app.store.save(last).await?;
    history::record(call, &kept.command, summary);
    Ok(Reply { buttons, ..reply })
}
