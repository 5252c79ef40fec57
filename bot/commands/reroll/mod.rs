//! `!push` and `!reroll`: some dice of one's last roll again.

mod dice;

pub use dice::{ListedDie, list};
use diceparser::{Choice, Error, Record, Roll};

use super::last_roll::{KEPT_DAYS, Kept, LastRoll, MOST_BYTES, MOST_DRAWS};
use super::{history, secret};
use crate::app::Throw;
use crate::framework::{Call, Command, Dialect, Outcome, Param, Refusal, Spent, Text, form};
use crate::reply::{Line, Reply};
use crate::rolls::{self, Origin};
use crate::words::first_word;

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

/// What a player asks for.
#[derive(Clone)]
pub enum Wish {
    Dice(Choice),
    /// As they were typed: `1 2`, `hunger 1`, `all`.
    Named(String),
    /// The dice to choose from.
    List,
}

/// What came of a [`Wish`].
pub enum Continued {
    Rolled(Box<Rerolled>),
    Dice(Vec<ListedDie>),
}

pub struct Rerolled {
    pub reply: Reply,
    pub summary: String,
    pub record: Option<Record>,
    pub origin: Origin,
    pub push_name: Option<String>,
}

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

pub fn too_large() -> Refusal {
    Refusal::new(format!(
        "Your last roll is too large to roll again in part: the limit is {MOST_DRAWS} faces and {MOST_BYTES} bytes."
    ))
}

/// For [`Call::roll_public`] or [`Call::roll_hidden`].
pub fn work(
    call: &Call<'_>,
    kept: &Kept,
    wish: Wish,
) -> impl FnMut(&Dialect, &mut Throw) -> Result<Spent<Continued>, Error> + Send + 'static {
    let (Kept { record, origin, .. }, layout) = (kept.clone(), call.settings.layout());
    move |dialect, throw| {
        let (systems, limits) = (dialect.app.systems.rules(), dialect.limits);
        let choice = match &wish {
            Wish::Dice(choice) => choice.clone(),
            Wish::Named(typed) => {
                dice::choose(typed, &dice::of(&record.replay_with(systems, limits)?))?
            }
            Wish::List => {
                let roll = record.replay_with(systems, limits)?;
                return Ok(Spent(Continued::Dice(dice::of(&roll)), roll.work()));
            }
        };
        let reroll = record.reroll(&choice, systems, limits)?;
        let roll = throw.reroll(&record, |roller| reroll.roll(roller))?;
        let origin =
            Origin { before: Some(rolls::Before::new(&reroll, &choice, layout)), ..origin.clone() };
        let spends =
            |roll: &Roll| Vec::from_iter(roll.system_rolls().map(|it| it.spends().to_vec()));
        let unspent = (spends(&roll) != spends(reroll.before()))
            .then(|| "⚠ The sheet keeps what the first roll cost. Change it by hand.".into());
        let rerolled = Rerolled {
            reply: rolls::present(&roll, layout, &origin).lines(unspent),
            summary: rolls::summary(&roll, &origin),
            record: roll.record(),
            push_name: push_name(&roll),
            origin,
        };
        Ok(Spent(Continued::Rolled(Box::new(rerolled)), 2 * roll.work()))
    }
}

/// What its game calls a push, if it can be pushed.
pub fn push_name(roll: &Roll) -> Option<String> {
    let mut all = roll.system_rolls();
    all.next().filter(|_| all.next().is_none())?.push_name().map(str::to_owned)
}
