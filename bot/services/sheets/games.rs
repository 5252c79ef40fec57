//! What a change to a sheet needs of its game: choosing the game, trying new actions, and its standing rules.

use std::sync::Arc;

use dicebot_chat::reply::{Line, clip, code, joined};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Refusal};
use dicebot_locales::text;
use dicebot_tabletop::game::{Creature, Game, PlayError, Usage};
use dicebot_tabletop::sheet::{Character, GAME, Value};
use diceparser::{Random, Stats};

use super::assignment::{Assignment, Operation};
use super::{engine, loaded, refusals, view};

/// Whether an assignment chooses the sheet's game. A number or a roll may have the name `game` too.
pub fn names_game(sheet: &Character, assignment: &Assignment) -> bool {
    let is_name = |value: &str| {
        value.contains(char::is_alphabetic)
            && diceparser::Command::parse(value).is_err()
            && !value.contains(['+', '*', '/'])
    };
    Stats::key(&assignment.name) == GAME
        && (sheet.game().is_some() || is_name(&assignment.value) || assignment.value == "5e")
}

/// Gives a sheet the game that an assignment names.
pub fn choose(
    call: &Call<'_>,
    sheet: &mut Character,
    assignment: &Assignment,
) -> Result<(), Refusal> {
    let (systems, value) = (&call.app.systems, &assignment.value);
    if assignment.operation == Operation::Remove || value.eq_ignore_ascii_case("none") {
        let undo = call.to_type("char undo");
        let refusal = || Refusal::new(sentence!("characters-sheet-keeps-game", undo));
        return if sheet.game().is_some() { Err(refusal()) } else { Ok(()) };
    }
    let game =
        systems.find(value).and_then(|(_, system)| system.game.as_ref()).ok_or_else(|| {
            let all = systems
                .iter()
                .filter(|(_, system)| system.game.is_some())
                .map(|(name, _)| code(name));
            Refusal::new(sentence!(
                "characters-game-has-no-sheet",
                game = clip(value, 40),
                all = joined(all, ", ")
            ))
        })?;
    if sheet.game() != Some(&game.name) {
        game.adopt(sheet);
    }
    Ok(())
}

/// Tries the actions that are new since `before`, so that a mistake shows now and not in a fight.
pub async fn try_actions(
    call: &Call<'_>,
    sheet: &Character,
    game: &Arc<Game>,
    before: &Character,
) -> Result<(), Refusal> {
    let creature = Creature::of(sheet.snapshot(), Arc::clone(game));
    let new = sheet
        .stats
        .iter()
        .filter(|stat| matches!(stat.value, Value::Action(_)) && !before.stats.contains(stat));
    let usages = Vec::from_iter(
        new.filter_map(|stat| Some(Usage::plain(&stat.name, creature.action(&stat.name)?.ok()?))),
    );
    if usages.is_empty() {
        return Ok(());
    }
    let trying = call.compute(move |dialect| {
        let mut random = Random::seeded(0);
        engine::run(
            dialect,
            |command| command.roll(&mut random),
            |dice| {
                for usage in &usages {
                    match usage.try_out(&creature, dice) {
                        Err(PlayError::Roll(error)) if error.is_out_of_work() => {
                            return Err(error.into());
                        }
                        Err(error) => return Ok(Some((usage.name.clone(), error))),
                        Ok(()) => {}
                    }
                }
                Ok(None)
            },
        )
    });
    let Some((name, error)) = trying.await??.map_err(refusals::explain(call))? else {
        return Ok(());
    };
    let refusal = refusals::explain(&loaded::playing(call, sheet.snapshot()))(error);
    Err(refusal.after(text!("characters-action-would-not-work", name)))
}

/// Runs the game's rules for what has changed since `before`, and gives what they say.
pub fn follow_rules(
    call: &Call<'_>,
    sheet: &mut Character,
    game: &Arc<Game>,
    before: &Character,
) -> Result<Vec<Line>, Refusal> {
    let mut creature = Creature::of(sheet.snapshot(), Arc::clone(game));
    let notes = creature.settle_since(before).map_err(refusals::explain(call))?;
    (sheet.stats, sheet.conditions) = (creature.sheet.stats, creature.sheet.conditions);
    Ok(notes.iter().map(view::note).collect())
}
