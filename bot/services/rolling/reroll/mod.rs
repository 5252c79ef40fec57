//! Rolls some dice of a stored roll again.

pub mod dice;

pub use dice::{ListedDie, list};
use dicebot_app::RequestDice;
use dicebot_chat::reply::Reply;
use dicebot_framework::{Call, Dialect, Refusal, Spent};
use diceparser::{Choice, Error, Record, Roll};

use super::last_roll::{Kept, MOST_BYTES, MOST_DRAWS};
use crate::rolls::{self, Origin};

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
) -> impl FnMut(&Dialect, &mut RequestDice) -> Result<Spent<Continued>, Error> + Send + 'static {
    let (Kept { record, origin, .. }, layout) = (kept.clone(), rolls::Layout::of(&call.settings));
    move |dialect, throw| {
        let (systems, limits) = (dialect.app.systems.rules(), dialect.limits);
        let choice = match &wish {
            Wish::Dice(choice) => choice.clone(),
            Wish::Named(typed) => dice::choose(typed, &dice::of(&record.replay(systems, limits)?))?,
            Wish::List => {
                let roll = record.replay(systems, limits)?;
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
