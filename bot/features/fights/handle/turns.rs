//! The course of a fight: `begin`, `list`, `next`, `prev`, `undo` and `end`.

use dicebot_chat::reply::Reply;
use dicebot_framework::{Call, Outcome, Word};
use dicebot_tabletop::fight::{NameList, SheetChange, Step};

use super::shared::{ensure_same_fight, open, save, whisper, with_tracker};
use super::{action_cards, rights};
use crate::fights::loaded::LoadedFight;
use crate::fights::view::order::{self, TrackerPlace};
use crate::fights::view::questions::Misuse;
use crate::fights::view::refusals::{self, Restricted, explain};
use crate::fights::view::turns as view;

pub async fn begin(call: &Call<'_>, order: Option<Word>) -> Outcome {
    match order {
        Some(word) if word.eq_ignore_ascii_case("cards") => return action_cards::cards(call).await,
        Some(_) => return Err(Misuse::UnknownOrder.refusal(call)),
        None => {}
    }
    let mut loaded = LoadedFight::find_or_new(call).await?;
    if !rights::take_charge(call, &mut loaded.fight).await? {
        if loaded.fight.opener.is_none() {
            rights::ensure_runs(call, &loaded.fight, Restricted::Run).await?;
        }
        return Err(refusals::fight_is_on(call));
    }
    let reply = view::begun(call, &loaded.fight);
    save(call, loaded, reply, TrackerPlace::UnderReply).await
}

pub async fn list(call: &Call<'_>, page: Option<Word>) -> Outcome {
    let mut loaded = open(call).await?;
    loaded.load_sheets(call).await?;
    let fight = &loaded.fight;
    let hidden = match order::hidden_numbers(call, &loaded, &fight.places_where(|_| true)) {
        Some(hidden) if rights::runs(call, fight).await? => Some(hidden),
        _ => order::hidden_numbers(call, &loaded, &fight.played_by(&call.request.person.id)),
    };
    let reply = view::summary(fight);
    let reply = match page {
        None if call.can_show().buttons => {
            with_tracker(call, &mut loaded, reply, TrackerPlace::UnderReply).await?
        }
        page => reply.lines(order::page(call, &loaded, page)?),
    };
    Ok(whisper(call, hidden, reply).await)
}

pub async fn next(call: &Call<'_>) -> Outcome {
    let mut loaded = open(call).await?;
    let fight = &mut loaded.fight;
    ensure_same_fight(call, fight)?;
    // A button of an earlier turn, as after a double click, only shows whose turn it is.
    if call.stamp.is_some_and(|stamp| stamp.version != fight.moves) {
        let reply = Reply { is_update: true, ..view::summary(fight) };
        return with_tracker(call, &mut loaded, reply, TrackerPlace::UnderReply).await;
    }
    match fight.current().map(|at| &fight[at]) {
        Some(combatant) if combatant.is_played_by(&call.request.person.id) => {}
        Some(other) => rights::ensure_runs(call, fight, Restricted::EndTurn(&other.name)).await?,
        None => rights::ensure_runs(call, fight, Restricted::Start).await?,
    }
    let ended = call.app.dice.with(|roller| fight.next_turn(roller)).map_err(explain(call))?;
    loaded.load_sheets(call).await?;
    let reply = Reply { is_update: call.is_button(), ..view::turn_ended(&loaded, ended) };
    loaded.remember(call, Step::NextTurn, NameList::default());
    save(call, loaded, reply, TrackerPlace::UnderReply).await
}

pub async fn prev(call: &Call<'_>) -> Outcome {
    let mut loaded = open(call).await?;
    rights::ensure_runs(call, &loaded.fight, Restricted::GoBack).await?;
    loaded.fight.previous_turn().map_err(explain(call))?;
    loaded.load_sheets(call).await?;
    let reply = order::turn(&loaded);
    loaded.remember(call, Step::PreviousTurn, NameList::default());
    save(call, loaded, reply, TrackerPlace::UnderReply).await
}

pub async fn undo(call: &Call<'_>) -> Outcome {
    let mut loaded = LoadedFight::latest(call).await?.ok_or_else(|| refusals::no_fight(call))?;
    rights::ensure_runs(call, &loaded.fight, Restricted::Undo).await?;
    let undone = loaded.fight.undo().map_err(explain(call))?;
    let without_sheets = loaded.withhold_sheets(call, &undone).await?;
    let mut reply = view::undone(call, &loaded.fight, &undone, &without_sheets);
    let mut places = undone.restored;
    for SheetChange { combatant, before, after } in undone.hit_points {
        let Some(at) = loaded.fight.place_of(combatant) else { continue };
        match loaded.hit_points(&loaded.fight[at]) == Some(after) {
            true => loaded.set_hit_points(call, at, before).await?,
            false => reply = reply.line(view::hit_points_stay(&loaded.fight[at])),
        }
        places.push(at);
    }
    places.sort_unstable();
    places.dedup();
    if !call.can_show().buttons {
        reply = reply.lines(places.iter().take(4).map(|&at| order::row(&loaded, at)));
    }
    if loaded.fight.has_moved_since(&loaded.before) {
        reply = reply.join(order::turn(&loaded));
    }
    save(call, loaded, reply, TrackerPlace::UnderReply).await
}

pub async fn end(call: &Call<'_>) -> Outcome {
    let mut loaded = open(call).await?;
    rights::ensure_runs(call, &loaded.fight, Restricted::End).await?;
    loaded.load_sheets(call).await?;
    loaded.fight.end();
    let reply = view::ended(call, &loaded.fight);
    loaded.remember(call, Step::End, NameList::default());
    save(call, loaded, reply, TrackerPlace::WhereItWas).await
}
