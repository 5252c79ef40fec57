//! The part of a reroll that runs on a worker thread.

use dicebot_locales::{Language, text};
use dicebot_tabletop::game::GameRoll;
use std::sync::Arc;

use dicebot_app::RequestDice;
use dicebot_app::characters::Active;
use dicebot_chat::reply::Reply;
use dicebot_framework::{Call, Dialect, Spent};
use diceparser::{Choice, Error, Record, Roll};

use super::choosing::{ChoiceError, choose};
use super::dice::{self, ListedDie};
use crate::play;
use crate::rolls::last_roll::KeptRoll;
use crate::rolls::{self, Origin, Readers};

/// What a player asks of their last roll.
#[derive(Clone)]
pub enum RerollRequest {
    Dice(Choice),
    /// Dice that are still to be read from what was typed: `1 2`, `hunger 1`, `all`.
    Named(String),
    /// A list of the dice to choose from.
    List,
}

/// What came of a [`RerollRequest`].
pub enum RerollOutcome {
    Rolled(Box<Rerolled>),
    Dice(Vec<ListedDie>),
    Unclear(ChoiceError, Vec<ListedDie>),
}

pub struct Rerolled {
    pub reply: Reply,
    pub summary: String,
    pub record: Option<Record>,
    pub origin: Origin,
    pub push_name: Option<String>,
    /// The roll as a game's rules see it, if it was pushed.
    pub pushed: Vec<GameRoll>,
}

/// Gives the work of a reroll, for [`Call::roll_public`] or [`Call::roll_hidden`].
pub fn work(
    call: &Call<'_>,
    kept: &KeptRoll,
    asked: RerollRequest,
) -> impl FnMut(&Dialect, &mut RequestDice) -> Result<Spent<RerollOutcome>, Error> + Send + 'static
{
    let (KeptRoll { record, origin, .. }, layout) =
        (kept.clone(), rolls::Layout::of(&call.settings));
    move |dialect, request_dice| {
        let (systems, limits) = (dialect.app.systems.rules(), dialect.limits);
        // People type the names of pools and symbols, so those are the same in every language.
        let listed = || {
            Language::ENGLISH.scope(|| {
                record.replay(systems, limits).map(|roll| Spent(dice::of(&roll), roll.work()))
            })
        };
        let choice = match &asked {
            RerollRequest::Dice(choice) => choice.clone(),
            RerollRequest::Named(typed) => {
                let Spent(dice, work) = listed()?;
                match choose(typed, &dice) {
                    Ok(choice) => choice,
                    Err(error) => {
                        return Ok(Spent(RerollOutcome::Unclear(error, dice), work));
                    }
                }
            }
            RerollRequest::List => {
                let Spent(dice, work) = listed()?;
                return Ok(Spent(RerollOutcome::Dice(dice), work));
            }
        };
        let reroll = record.reroll(&choice, systems, limits)?;
        let roll = request_dice.reroll(&record, |roller| reroll.roll(roller))?;
        let mut before = rolls::Before::new(&reroll, &choice, layout);
        let mut stored = before.clone();
        if Language::current() != Language::ENGLISH {
            stored = Language::ENGLISH.scope(|| {
                let reroll = record.reroll(&choice, systems, limits);
                reroll.map(|reroll| rolls::Before::new(&reroll, &choice, layout))
            })?;
            before = before.translating(&stored);
        }
        let [shown, origin] =
            [before, stored].map(|before| Origin { before: Some(before), ..origin.clone() });
        let spends = |roll: &Roll| {
            Vec::from_iter(roll.system_rolls().map(|rolled| rolled.spends().to_vec()))
        };
        let is_push = matches!(choice, Choice::Push(_));
        let unspent = (spends(&roll) != spends(reroll.before())
            || (origin.has_changed_sheet && !is_push))
            .then(|| text!("rolls-sheet-keeps-cost").into());
        let rerolled = Rerolled {
            reply: rolls::present(&roll, layout, &shown).lines(unspent),
            summary: rolls::summary(&roll, &origin, dialect),
            record: roll.record(),
            push_name: push_name(&roll),
            pushed: if is_push { GameRoll::all_in(&roll, true) } else { Vec::new() },
            origin,
        };
        Ok(Spent(RerollOutcome::Rolled(Box::new(rerolled)), 2 * roll.work()))
    }
}

/// Gives the game's word for a push, if the roll can be pushed.
pub fn push_name(roll: &Roll) -> Option<String> {
    let mut all = roll.system_rolls();
    all.next().filter(|_| all.next().is_none())?.push_name().map(str::to_owned)
}

/// Changes the sheet as its game says for a roll that was `pushed`, and adds that to the `reply`.
pub async fn after_push(
    call: &Call<'_>,
    pushed: &[GameRoll],
    origin: &Origin,
    readers: Readers,
    reply: Reply,
) -> Reply {
    let is_own = |active: &Arc<Active>| {
        origin.character.as_ref().is_none_or(|name| *name == active.character.name)
    };
    if pushed.is_empty() || !call.character.as_ref().is_some_and(is_own) {
        return reply;
    }
    Box::pin(play::after_rolls(call, pushed, origin.stat.as_deref(), readers, reply)).await.0
}
