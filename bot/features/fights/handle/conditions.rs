//! `!cond`: shows, adds and ends conditions.

use std::sync::Arc;

use dicebot_framework::{Call, Outcome, Refusal, Text};
use dicebot_services::fights::order::TrackerPlace;
use dicebot_services::fights::steps::{find, save, with_consequences};
use dicebot_services::fights::{LoadedFight, refusals, rights, targets};
use dicebot_services::play;
use dicebot_services::rolls::Readers;
use dicebot_services::sheets::refusals::explain;
use dicebot_services::sheets::{self, Amount};
use dicebot_tabletop::fight::Step;
use dicebot_tabletop::game::{Creature, Ending, Game, WrittenCondition};
use dicebot_tabletop::sheet::{MOST_ROUNDS, is_valid_name};

use crate::fights::parse::condition::{ConditionChange, ConditionCommand};
use crate::fights::view::members as view;
use crate::fights::view::questions::Misuse;

/// Loads the fight that is on, or else the characters of the channel if any has a game's sheet.
async fn load(call: &Call<'_>) -> Result<LoadedFight, Refusal> {
    if let Some(loaded) = LoadedFight::find(call).await? {
        return Ok(loaded);
    }
    let own = if call.character.is_some() { Some(sheets::active(call).await?) } else { None };
    let mut party = LoadedFight::party(call, own, true).await?;
    let mut games = (0..party.fight.combatants().len()).map(|at| party.game_of(at));
    party.game =
        Arc::clone(games.find(|game| !game.is_none()).ok_or_else(|| refusals::no_fight(call))?);
    Ok(party)
}

pub async fn cond(call: &Call<'_>, Text(typed): Text) -> Outcome {
    let mut loaded = load(call).await?;
    let (fight, command) = (&loaded.fight, ConditionCommand::new(&loaded.fight, &typed));
    let (places, rest) =
        command.targets(call, fight, &loaded.game).map_err(|error| {
            match command.names_last(call, fight, &loaded.game) {
                Some(question) => call.ask(question),
                None => refusals::target(call, fight, error, &typed),
            }
        })?;
    // Only the sheet of a game can hold a condition outside a fight.
    if fight.is_party && places.iter().any(|&at| loaded.game_of(at).is_none()) {
        return Err(refusals::no_fight(call));
    }
    let game = places.iter().map(|&at| loaded.game_of(at)).find(|game| !game.is_none());
    let game = game.map_or_else(Game::none, Arc::clone);
    let Some(changes) = command.changes(call, fight, &game, &places, rest) else {
        return Ok(view::conditions(fight, &places, None));
    };
    rights::ensure_may_change(call, fight, &places).await?;
    let mut rolled = None;
    for change in changes.map_err(|question| call.ask(question))? {
        match change {
            ConditionChange::End(name) => end(&mut loaded, &places, &name)?,
            ConditionChange::Add(name, _) if !is_valid_name(&name) => {
                return Err(refusals::invalid_condition(call));
            }
            ConditionChange::Add(name, written) if written.lacks_damage(&game, &name) => {
                return Err(Misuse::NoLastingDamage.refusal(call));
            }
            ConditionChange::Add(name, written) => {
                rolled = add(call, &mut loaded, &places, &name, *written).await?.or(rolled)
            }
        }
    }
    let mut notes = Vec::new();
    for &at in &places {
        notes.extend(loaded.change(at, Creature::settle).map_err(explain(call))?);
    }
    let reply = view::conditions(&loaded.fight, &places, rolled.as_ref());
    let reply = with_consequences(call, &mut loaded, reply, &notes);
    loaded.remember(call, Step::Conditions, loaded.fight.names(&places));
    save(call, loaded, reply, TrackerPlace::WhereItWas).await
}

fn end(loaded: &mut LoadedFight, places: &[usize], name: &str) -> Result<(), Refusal> {
    let ending = |at: &&usize| {
        loaded
            .change(**at, |creature| creature.end_conditions(name).then_some(()).ok_or(()))
            .is_ok()
    };
    match places.iter().filter(ending).count() {
        0 => Err(refusals::no_such_condition(&loaded.fight, places, name)),
        _ => Ok(()),
    }
}

/// Gives the roll for the condition's rounds, if it has any.
async fn add(
    call: &Call<'_>,
    loaded: &mut LoadedFight,
    places: &[usize],
    name: &str,
    mut written: WrittenCondition,
) -> Result<Option<Amount>, Refusal> {
    let fight = &loaded.fight;
    let counter = match &written.until {
        Some((Ending::Named(whose), _)) => find(call, fight, whose, whose)?.first().copied(),
        Some((Ending::Giver, _)) => {
            targets::find_or_own(call, fight, "").ok().map(|own| own[0]).or(fight.current())
        }
        _ => None,
    };
    let (mut rolled, mut rounds) = (None, None);
    if let Some((count, unit)) = &written.rounds {
        let amount = rolled.insert(Amount::roll(call, &format!("rounds of {name}"), count).await?);
        let count = amount
            .number
            .to_i64()
            .map(|count| count.saturating_mul(*unit))
            .filter(|count| (1..=MOST_ROUNDS).contains(count));
        rounds = Some(count.ok_or_else(|| Misuse::RoundsOutOfRange.refusal(call))? as u32);
    }
    if let Some(dice) = written.damage_dice_mut() {
        // Lasting damage is rolled on later turns, so the caller's stats and macros are written into it now.
        *dice = call.parse(dice).await?.map_err(|error| call.explain(&error))?.text().to_owned();
        let (game, amount) = (Arc::clone(&loaded.game), dice.clone());
        play::roll(call, name, Readers::Secret, move |dice| dice.ensure_rollable(&game, &amount))
            .await?;
    }
    for &at in places {
        let whose = loaded.fight[counter.unwrap_or(at)].name.clone();
        let adding = loaded.change(at, |creature| {
            let held =
                creature.condition(&creature.game.condition_name(name)).and_then(|held| held.value);
            creature.add_condition(
                written.condition(&creature.game, name, held, rounds, |_| whose.clone()),
            )
        });
        adding.map_err(explain(call))?;
    }
    Ok(rolled)
}
