//! `init attack`, `check` and `save` for whoever is up, and `confirm` and `reject` for players' hits.

use dicebot_chat::reply::{Reply, joined};
use dicebot_chat::sentence;
use dicebot_chat::words::{first_word, quoted_if_needed};
use dicebot_framework::{Call, OptionalText, Outcome, Refusal, Suggestion, Text};
use dicebot_locales::text;
use dicebot_services::fights::order::{self, TrackerPlace};
use dicebot_services::fights::refusals::{Restricted, explain};
use dicebot_services::fights::steps::{find, open, save, whisper, with_consequences};
use dicebot_services::fights::{LoadedFight, rights};
use dicebot_services::rolls::Readers;
use dicebot_services::{play, rolling, sheets};
use dicebot_tabletop::fight::{Error, Step};
use dicebot_tabletop::game::Creature;
use dicebot_tabletop::sheet::{Impact, Stat};
use diceparser::spaced;

use crate::fights::view::hit_points::health_of;

pub async fn attack(call: &Call<'_>, Text(typed): Text) -> Outcome {
    for_current(call, &typed, |creature| {
        let first = first_word(&typed).0;
        creature.sheet.stat(first).is_some_and(Stat::is_roll)
    })
    .await
}

pub async fn roll(call: &Call<'_>, Text(typed): Text) -> Outcome {
    for_current(call, &typed, |_| false).await
}

/// Rolls as whoever is up. The form's verb stands before what was `typed`, unless that `is_whole` for them.
async fn for_current(
    call: &Call<'_>,
    typed: &str,
    is_whole: impl Fn(&Creature) -> bool,
) -> Outcome {
    let loaded = open(call).await?;
    let creature =
        loaded.creature(loaded.fight.current().ok_or_else(|| explain(call)(Error::NotStarted))?);
    let verb = if is_whole(&creature) { "" } else { call.form.verb };
    if creature.game.is_none() && !verb.is_empty() {
        return Err(Refusal::new(sentence!(
            "fights-has-no-games-sheet",
            name = creature.name(),
            roll = call.to_type("d20+5")
        )));
    }
    let text = spaced(&[play::acting::KEYWORD, &quoted_if_needed(creature.name()), verb, typed]);
    rolling::roll(call, &text, Readers::of(call)).await
}

/// Suggests the actions of whoever is up, to someone who may act for them, and then each target.
pub async fn suggestions(call: &Call<'_>, typed: &str) -> Vec<Suggestion> {
    let mut all = vec![typed.to_owned()];
    if let Ok(Some(loaded)) = LoadedFight::find(call).await
        && let Some(at) = loaded.fight.current()
        && let Ok(call) = play::acting::for_combatant(call, &loaded, at).await
    {
        all.splice(..0, play::acting::completions(&call, "attack", typed).await);
    }
    all.into_iter().map(Suggestion::from).collect()
}

/// Loads the fight, and takes the hits that wait off the combatants whom `typed` names, or else off all.
async fn take_waiting(
    call: &Call<'_>,
    typed: &str,
) -> Result<(LoadedFight, Vec<(usize, Vec<Impact>)>), Refusal> {
    let mut loaded = open(call).await?;
    rights::ensure_runs(call, &loaded.fight, Restricted::Confirm).await?;
    let places = if typed.is_empty() {
        loaded.fight.places_where(|_| true)
    } else {
        find(call, &loaded.fight, typed, typed)?
    };
    let taken = places
        .into_iter()
        .map(|at| (at, std::mem::take(&mut loaded.fight.combatant_mut(at).unconfirmed)));
    let waiting = Vec::from_iter(taken.filter(|(_, impacts)| !impacts.is_empty()));
    if waiting.is_empty() {
        Err(Refusal::new(text!("fights-no-hit-waits-confirmed")))
    } else {
        Ok((loaded, waiting))
    }
}

pub async fn confirm(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    let (mut loaded, waiting) = take_waiting(call, &typed).await?;
    let (mut lines, mut notes) = (Vec::new(), Vec::new());
    for (at, impacts) in &waiting {
        let mut done = Vec::new();
        for impact in impacts {
            let (taken, more) = loaded
                .change(*at, |creature| creature.take(impact))
                .map_err(sheets::refusals::explain(call))?;
            done.push(play::impact(impact, Some(taken).filter(|_| !loaded.fight[*at].is_hidden)));
            notes.extend(more);
        }
        lines.push(health_of(&loaded, *at).text(format!(" ({})", done.join(", "))));
    }
    let places = Vec::from_iter(waiting.iter().map(|(at, _)| *at));
    let reply = with_consequences(call, &mut loaded, Reply::new(joined(lines, " · ")), &notes);
    let hidden = order::hidden_numbers(call, &loaded, &places);
    loaded.remember(call, Step::Confirm, loaded.fight.names(&places));
    let reply = save(call, loaded, reply, TrackerPlace::WhereItWas).await?;
    Ok(whisper(call, hidden, reply).await)
}

pub async fn reject(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    let (mut loaded, waiting) = take_waiting(call, &typed).await?;
    let who = loaded.fight.names(&Vec::from_iter(waiting.iter().map(|(at, _)| *at)));
    let reply = Reply::new(sentence!("fights-hits-on-do-not", who = order::names(&who)));
    loaded.remember(call, Step::Confirm, who);
    save(call, loaded, reply, TrackerPlace::WhereItWas).await
}
