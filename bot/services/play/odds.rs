//! `odds rapier g1`: the exact chances of an action.

use dicebot_chat::reply::{Line, Reply, bold, joined};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Outcome, Refusal};
use dicebot_locales::text;
use dicebot_tabletop::game::{ActionOdds, PlayError};
use diceparser::Scripted;

use super::actions;
use super::asked::Asked;
use crate::odds::Chance;
use crate::sheets::engine;
use crate::sheets::refusals::explain;

/// A chance that is this near to 0 or 1 differs from it only by rounding.
const ROUNDING: f64 = 1e-12;

pub async fn odds(call: &Call<'_>, asked: &Asked, name: &str) -> Outcome {
    let (stage, usage) = actions::read(call, asked, name).await?;
    let actor = stage.loaded.creature(stage.actor);
    let targets = Vec::from_iter(usage.targets.iter().map(|&at| stage.loaded.creature(at)));
    if let Some(hidden) = targets.iter().find(|target| target.is_hidden) {
        return Err(Refusal::new(sentence!(
            "actions-numbers-hidden-odds-would",
            name = hidden.name(),
            odds = call.to_type(&format!("odds {} ac 15", asked.head))
        )));
    } else if !usage.action.is_hostile() {
        return Err(Refusal::new(text!("actions-has-no-attack-save", name)));
    }
    let deals_damage = usage.action.deals_damage();
    let whose = actor.name().to_owned();
    let names = Vec::from_iter(targets.iter().map(|target| target.name().to_owned()));
    let working = call.compute(move |dialect| {
        engine::run(
            dialect,
            |command| command.roll(&mut Scripted::new([])),
            |dice| {
                let (mut actor, all) = (
                    actor.clone(),
                    targets.iter().map(Some).chain(targets.is_empty().then_some(None)),
                );
                let of_one =
                    |target| usage.odds(&actor, target, dice).inspect(|_| actor.attacks += 1);
                all.map(of_one).collect::<Result<Vec<_>, _>>()
            },
        )
    });
    let all = working.await?.map_err(PlayError::Roll).flatten().map_err(explain(call))?;
    let line = |(index, odds): (usize, &ActionOdds)| match names.get(index) {
        Some(target) => {
            sentence!(
                "actions-odds-on-target",
                whose,
                action = name,
                target,
                chances = chances(odds, deals_damage)
            )
        }
        None if odds.hit.is_some() => {
            sentence!("actions-odds", whose, action = name, chances = chances(odds, deals_damage))
        }
        None => sentence!(
            "actions-if-lands-full",
            whose,
            action = name,
            chances = chances(odds, deals_damage)
        ),
    };
    Ok(Reply::default().lines(all.iter().enumerate().map(line)))
}

fn chances(odds: &ActionOdds, deals_damage: bool) -> Line {
    let chance = |p: f64| {
        bold(Chance { p, is_possible: p > ROUNDING, is_certain: p > 1.0 - ROUNDING, margin: None })
    };
    let parts = [
        odds.hit.map(|(hit, critical)| {
            sentence!("actions-hit-critical", hit = chance(hit), critical = chance(critical))
        }),
        odds.failed_save.map(|failed| sentence!("actions-save-fails", failed = chance(failed))),
        deals_damage.then(|| {
            sentence!("actions-damage-on-average", mean = bold(format!("{:.2}", odds.mean_damage)))
        }),
        odds.drop.map(|drop| sentence!("actions-drop-them", drop = chance(drop))),
    ];
    joined(parts.into_iter().flatten(), ", ")
}
