//! What happens by itself as a turn ends and the next one starts.

use std::collections::BTreeMap;

use dicebot_chat::reply::{Line, Reply};
use dicebot_framework::{Call, Outcome, Refusal, Spent};
use dicebot_services::fights::LoadedFight;
use dicebot_services::fights::steps::with_consequences;
use dicebot_services::play;
use dicebot_services::rolls::Readers;
use dicebot_services::sheets::refusals::explain;
use dicebot_tabletop::fight::Fight;
use dicebot_tabletop::game::{Creature, Note};
use diceparser::Context;

use crate::fights::view::turns as view;

/// Deals the lasting damage of whoever is up, and runs their game's rules for the end of a turn.
pub async fn end_turn(
    call: &Call<'_>,
    loaded: &mut LoadedFight,
) -> Result<(Option<Line>, Vec<Note>), Refusal> {
    let current = loaded.fight.current().filter(|&at| !loaded.game_of(at).is_none());
    let Some(at) = current.filter(|&at| loaded.fight.end_turn_once(at)) else {
        return Ok((None, Vec::new()));
    };
    let (before, mut line, mut notes) = (loaded.creature(at), None, Vec::new());
    if before.has_lasting_damage() {
        let (creature, what) = (before.clone(), format!("end of {}'s turn", before.name()));
        let (after, moved) = play::roll(call, &what, Readers::Channel, move |dice| {
            let mut creature = creature.clone();
            creature.take_lasting_damage(dice).map(|moved| (creature, moved))
        })
        .await?;
        loaded.put(at, &after);
        (line, notes) = (Some(view::lasting_damage(loaded, at, &moved.rolls)), moved.notes);
    }
    notes.extend(loaded.change(at, Creature::end_turn).map_err(explain(call))?);
    Ok((line, notes))
}

/// Rolls for what recharges as the turn of whoever is now up starts, runs their game's rules for that, and adds all of it to `reply`.
pub async fn start_turn(call: &Call<'_>, loaded: &mut LoadedFight, mut reply: Reply) -> Outcome {
    let Some(at) = loaded.fight.current().filter(|&at| !loaded.game_of(at).is_none()) else {
        return Ok(with_consequences(call, loaded, reply, &[]));
    };
    let before = loaded.creature(at);
    if before.may_recharge() && loaded.fight.recharge_once(at) {
        let what = format!("start of {}'s turn", before.name());
        let (after, rolls) = play::roll(call, &what, Readers::Channel, move |dice| {
            let mut creature = before.clone();
            creature.recharge(dice).map(|rolls| (creature, rolls))
        })
        .await?;
        loaded.put(at, &after);
        reply = reply.line(view::recharged(&rolls));
    }
    let notes = loaded.change(at, Creature::start_turn).map_err(explain(call))?;
    Ok(with_consequences(call, loaded, reply, &notes))
}

/// Rolls the initiative anew, once for each group. Whoever was given a number keeps it.
pub async fn roll_anew(call: &Call<'_>, fight: &mut Fight) -> Result<(), Refusal> {
    let rolled =
        fight.combatants().iter().filter_map(|each| Some((each.group(), each.roll.clone()?)));
    let rolls = BTreeMap::from_iter(rolled);
    let rolling = call.roll_public("initiative", move |dialect, dice| {
        let mut limits = dialect.limits;
        limits.work /= rolls.len().max(1);
        let context = Context::new().limits(limits).systems(dialect.app.systems.rules(), &[]);
        let (mut results, mut steps) = (BTreeMap::new(), 0);
        for (group, text) in &rolls {
            let command = context.parse(text)?;
            let roll = dice.roll(&command)?;
            steps += command.work() + roll.work();
            results.extend(roll.number().map(|number| (*group, number)));
        }
        Ok(Spent(results, steps))
    });
    let results = rolling.await?.map_err(|error| call.explain(&error))?;
    let places = fight.places_where(|each| each.roll.is_some());
    fight.reorder(&Vec::from_iter(
        places.into_iter().filter_map(|at| Some((at, *results.get(&fight[at].group())?))),
    ));
    Ok(())
}
