//! A check such as `stealth adv`, as the roll of its game.

use std::sync::Arc;

use dicebot_chat::reply::{Reply, bold};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Refusal, Spent};
use dicebot_locales::Language;
use dicebot_tabletop::game::{Check, Creature, Intent};
use diceparser::{SystemRoll, spaced};

use super::asked::Asked;
use super::stage::{self, Played};
use super::view;
use crate::rolls::shown_purpose;
use crate::sheets::refusals::explain;

/// A check that is ready to be rolled.
#[derive(Clone)]
pub struct CheckRoll {
    pub whose: String,
    pub stat: String,
    pub command: String,
    /// The stat's name, with what conditions have added. It is stored in English, and [`shown_purpose`] words it.
    pub purpose: String,
    /// The start of the command, and what was typed for it.
    starts: [String; 2],
}

impl CheckRoll {
    /// Gives `None` if something other than a check is `asked`.
    pub fn of(call: &Call<'_>, asked: &Asked) -> Result<Option<Self>, Refusal> {
        let (Intent::Check(stat), Some(active)) = (&asked.intent, &call.character) else {
            return Ok(None);
        };
        let creature = Creature::of(active.character.snapshot(), Arc::clone(&active.game));
        let check = creature.check(stat, &asked.words).map_err(explain(call))?;
        let (Check { stat: name, roll, count, modifiers, failed_by, .. }, whose) =
            (&check, creature.name());
        if let Some(condition) = failed_by {
            return Err(Refusal::new(sentence!(
                "actions-failure-fails-no-roll",
                whose,
                condition,
                name
            )));
        }
        let count = asked.count.or(*count).map(|count| format!("{count}#")).unwrap_or_default();
        Ok(Some(Self {
            whose: whose.to_owned(),
            stat: stat.clone(),
            command: format!("{count}{}", check.command()),
            purpose: Language::ENGLISH.scope(|| view::with_modifiers(name, modifiers)),
            starts: [format!("{count}{roll}"), asked.head.clone()],
        }))
    }

    /// Rolls for a combatant whose numbers are hidden. The reply has only the results, as the dice would tell the bonus.
    pub async fn without_working(&self, call: &Call<'_>) -> Result<Played, Refusal> {
        let command = self.command.clone();
        let rolling = call.roll_hidden(move |dialect, dice| {
            let parsed = dialect.context_of_rules().parse(&command)?;
            let roll = dice.roll(&parsed)?;
            Ok(Spent(Vec::from_iter(roll.system_rolls().map(result)), parsed.work() + roll.work()))
        });
        let results = rolling.await?.map_err(|error| call.explain(&error).always_sent())?;
        let show = || {
            Reply::new(sentence!(
                "actions-whose-results-purpose",
                whose = self.whose,
                results = bold(results.join(", ")),
                purpose = shown_purpose(&self.purpose)
            ))
        };
        Ok(Played { reply: show(), history: stage::summary(show) })
    }

    /// Writes a command that the parser offers as the player would type it.
    pub fn as_typed(&self, offer: &str) -> String {
        let [written, typed] = &self.starts;
        offer.strip_prefix(written).map_or_else(
            || offer.to_owned(),
            |rest| spaced(&[typed, rest.trim_start_matches(',').trim()]),
        )
    }
}

/// Says how a roll came out, and its total if it has one: `failure (12)`.
fn result(roll: &SystemRoll) -> String {
    let total = roll.values().iter().find(|(name, _)| name == "total").map(|(_, total)| total);
    let outcome = roll.outcome().name.to_lowercase();
    match (roll.outcome().success, total) {
        (None, Some(total)) => total.to_string(),
        (_, Some(total)) => format!("{outcome} ({total})"),
        (_, None) => outcome,
    }
}
