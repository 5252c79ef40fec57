//! The course of a fight: `begin`, `list`, `next`, `prev`, `undo` and `end`.

use dicebot_chat::reply::Reply;
use dicebot_framework::{Call, OptionalText, Outcome, Word};
use dicebot_tabletop::fight::{NameList, Order, Step};

use super::{action_cards, course};
use crate::fights::view::turns as view;
use dicebot_services::fights::LoadedFight;
use dicebot_services::fights::order::{self, TrackerPlace};
use dicebot_services::fights::refusals::{self, Restricted, explain};
use dicebot_services::fights::rights;
use dicebot_services::fights::steps::{ensure_same_fight, open, save, whisper, with_tracker};

pub async fn begin(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    if typed.eq_ignore_ascii_case("cards") {
        return action_cards::cards(call).await;
    }
    let chosen = super::order::read(call, Order::default(), &typed)?;
    let mut loaded = LoadedFight::find_or_new(call).await?;
    if !rights::take_charge(call, &mut loaded.fight).await? {
        if loaded.fight.opener.is_none() {
            rights::ensure_runs(call, &loaded.fight, Restricted::Run).await?;
        }
        return Err(refusals::fight_is_on(call));
    }
    loaded.fight.set_order(chosen);
    let reply =
        view::begun(call, &loaded.fight).lines((!typed.is_empty()).then(|| view::ordered(chosen)));
    save(call, loaded, reply, TrackerPlace::UnderReply).await
}

pub async fn list(call: &Call<'_>, page: Option<Word>) -> Outcome {
    let loaded = open(call).await?;
    let fight = &loaded.fight;
    let hidden = match order::hidden_numbers(call, &loaded, &fight.places_where(|_| true)) {
        Some(hidden) if rights::runs(call, fight).await? => Some(hidden),
        _ => order::hidden_numbers(call, &loaded, &fight.played_by(&call.request.person.id)),
    };
    let reply = view::summary(fight);
    let reply = match page {
        None if call.can_show().buttons => {
            with_tracker(call, &loaded, reply, TrackerPlace::UnderReply)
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
        return Ok(with_tracker(call, &loaded, reply, TrackerPlace::UnderReply));
    }
    match fight.current().map(|at| &fight[at]) {
        Some(combatant) if combatant.is_played_by(&call.request.person.id) => {}
        Some(other) => rights::ensure_runs(call, fight, Restricted::EndTurn(&other.name)).await?,
        None => rights::ensure_runs(call, fight, Restricted::Start).await?,
    }
    let (round, conditions) = (fight.round(), fight.all_conditions());
    let (damage, notes) = course::end_turn(call, &mut loaded).await?;
    let fight = &mut loaded.fight;
    let deal = call.app.dice.with(|roller| fight.next_turn(roller)).map_err(explain(call))?;
    let is_rolled_anew = fight.order().is_rolled_each_round
        && round > 0
        && fight.round() > round
        && !fight.has_cards();
    if is_rolled_anew {
        course::roll_anew(call, fight).await?;
    }
    fight.end_unheld();
    let reply = view::turn_ended(&loaded, deal, is_rolled_anew, conditions).lines(damage);
    let reply = order::with_notes(call, &loaded.fight, reply, &notes);
    let reply = Reply {
        is_update: call.is_button(),
        ..course::start_turn(call, &mut loaded, reply).await?
    };
    loaded.remember(call, Step::NextTurn, NameList::default());
    save(call, loaded, reply, TrackerPlace::UnderReply).await
}

pub async fn prev(call: &Call<'_>) -> Outcome {
    let mut loaded = open(call).await?;
    rights::ensure_runs(call, &loaded.fight, Restricted::GoBack).await?;
    loaded.fight.previous_turn().map_err(explain(call))?;
    let reply = order::turn(&loaded);
    loaded.remember(call, Step::PreviousTurn, NameList::default());
    save(call, loaded, reply, TrackerPlace::UnderReply).await
}

pub async fn undo(call: &Call<'_>) -> Outcome {
    let mut loaded = LoadedFight::latest(call).await?.ok_or_else(|| refusals::no_fight(call))?;
    if !(call.is_trusted() && loaded.fight.has_last_acted(&call.request.person.id)) {
        rights::ensure_runs(call, &loaded.fight, Restricted::Undo).await?;
    }
    let undone = loaded.fight.undo().map_err(explain(call))?;
    let without_sheets = loaded.withhold_sheets(call, &undone).await?;
    let mut reply = view::undone(call, &loaded.fight, &undone, &without_sheets);
    let mut places = undone.restored;
    for change in undone.sheet_changes {
        let Some(at) = loaded.fight.place_of(change.combatant) else { continue };
        if let Err(stat) = loaded.take_back(at, change) {
            reply = reply.line(view::stat_stays(&loaded.fight[at], &stat));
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
    loaded.fight.end();
    let reply = view::ended(call, &loaded.fight).lines(order::ended(&loaded.brief_conditions()));
    loaded.remember(call, Step::End, NameList::default());
    save(call, loaded, reply, TrackerPlace::WhereItWas).await
}
