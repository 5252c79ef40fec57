//! `!cond`: shows, adds and ends conditions.

use dicebot_framework::{Call, Outcome, Text};
use dicebot_services::sheets::Amount;
use dicebot_tabletop::fight::Step;
use dicebot_tabletop::sheet::is_valid_name;

use super::rights;
use super::shared::{open, save};
use crate::fights::parse::condition::{ConditionChange, ConditionCommand};
use crate::fights::view::members as view;
use crate::fights::view::order::TrackerPlace;
use crate::fights::view::refusals::{self, explain};

pub async fn cond(call: &Call<'_>, Text(typed): Text) -> Outcome {
    let mut loaded = open(call).await?;
    let fight = &mut loaded.fight;
    let command = ConditionCommand::new(fight, &typed);
    let (places, rest) =
        command.targets(call, fight).map_err(|error| match command.names_last(call, fight) {
            Some(question) => call.ask(question),
            None => refusals::target(call, fight, error, &typed),
        })?;
    let Some(change) = command.change(call, fight, &places, rest) else {
        return Ok(view::conditions(fight, &places, None));
    };
    rights::ensure_may_change(call, fight, &places).await?;
    let mut rolled = None;
    match change.map_err(|question| call.ask(question))? {
        ConditionChange::End(name) => {
            if !fight.end_conditions(&places, &name) {
                return Err(refusals::no_such_condition(fight, &places, &name));
            }
        }
        ConditionChange::Add { name, .. } if !is_valid_name(&name) => {
            return Err(refusals::invalid_condition(call));
        }
        ConditionChange::Add { name, rounds } => {
            if let Some(rounds) = rounds {
                rolled = Some(Amount::roll(call, &format!("rounds of {name}"), &rounds).await?);
            }
            let rounds = rolled.as_ref().map(|amount| amount.number);
            fight.add_condition(&places, &name, rounds).map_err(explain(call))?;
        }
    }
    let reply = view::conditions(fight, &places, rolled.as_ref());
    loaded.remember(call, Step::Conditions, loaded.fight.names(&places));
    save(call, loaded, reply, TrackerPlace::WhereItWas).await
}
