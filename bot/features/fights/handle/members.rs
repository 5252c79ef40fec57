//! Changes to those who are in a fight: `set` and `rm`.

use dicebot_framework::{Call, OptionalText, Outcome, Refusal, Text, has_dice};
use dicebot_locales::text;
use dicebot_services::sheets;
use dicebot_tabletop::fight::{Combatant, Step};
use dicebot_tabletop::sheet::Value;

use super::{rolls, stats};
use crate::fights::parse::entry::{self, Verb};
use crate::fights::parse::stats::TypedStats;
use crate::fights::view::members as view;
use crate::fights::view::questions::Misuse;
use dicebot_services::fights::order::{self, TrackerPlace};
use dicebot_services::fights::refusals::{self, explain};
use dicebot_services::fights::rights;
use dicebot_services::fights::steps::{find, open, save, whisper, with_consequences};

pub async fn set(call: &Call<'_>, Text(typed): Text) -> Outcome {
    let mut loaded = open(call).await?;
    let fight = &loaded.fight;
    let TypedStats { assignments, text, rest } = TypedStats::split(&loaded.game, &typed);
    let mut entry = entry::read(call, Verb::Set(fight), &rest, &text)?;
    let places = find(call, fight, &entry.name, &typed)?;
    rights::ensure_may_change(call, fight, &places).await?;
    let has_initiative = !entry.typed_initiative().is_empty();
    if entry.count.is_some() {
        return Err(Misuse::CountInSet.refusal(call));
    } else if entry.sets_nothing() && assignments.is_empty() {
        return Err(Misuse::NothingToSet.refusal(call));
    } else if has_initiative && fight.has_cards() {
        return Err(refusals::order_is_from_cards(call));
    }
    let (who, count) = (fight.names(&places), places.len());
    entry.name = order::names_for_log(&who);
    let initiatives =
        if has_initiative { rolls::initiative(call, &entry, count).await? } else { Vec::new() };
    // Dice are rolled for each combatant apart, and so give nothing away.
    if let (Some(value), None) = (&entry.hp, entry.is_hidden)
        && !call.parse(value).await?.is_ok_and(|command| has_dice(&command))
    {
        rights::ensure_hidden_are_set_apart(call, fight, &places, value)?;
    }
    let is_hidden = entry.is_hidden.unwrap_or(places.iter().any(|&at| fight[at].is_hidden));
    let hit_points = rolls::hit_points(call, &entry, count, is_hidden).await?;

    let mut notes = Vec::new();
    for (&at, counter) in places.iter().zip(hit_points) {
        let changed =
            loaded.change(at, |creature| creature.set_hit_points(Value::Counter(counter)));
        notes.extend(changed.map_err(sheets::refusals::explain(call))?);
    }
    let mut shown = stats::set(call, &mut loaded, &places, &assignments).await?;
    shown.retain(|_| !is_hidden);
    let fields = (0..count).map(|index| rolls::fields(&entry, initiatives.get(index), None));
    let reordered = loaded.fight.set(&places, &Vec::from_iter(fields));
    let reply = view::changed(&loaded, &reordered, &initiatives).lines(view::stats(shown));
    let reply = with_consequences(call, &mut loaded, reply, &notes);
    let hidden = order::hidden_numbers(call, &loaded, &reordered.places);
    loaded.remember(call, Step::Set, who);
    let reply = save(call, loaded, reply, TrackerPlace::UnderReply).await?;
    Ok(whisper(call, hidden, reply).await)
}

pub async fn remove(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    let mut loaded = open(call).await?;
    let fight = &loaded.fight;
    let is_fallen_monster = |combatant: &Combatant| {
        combatant.player.is_none() && loaded.hit_points(combatant).is_some_and(|hp| hp.is_down())
    };
    let places = match typed.eq_ignore_ascii_case("down") && fight.candidates(&typed).is_empty() {
        true => fight.places_where(is_fallen_monster),
        false => find(call, fight, &typed, &typed)?,
    };
    if places.is_empty() {
        return Err(Refusal::new(text!("fights-no-monster-is-down")));
    }
    rights::ensure_may_change(call, fight, &places).await?;
    let who = fight.names(&places);
    let ended = Vec::from_iter(places.iter().flat_map(|&at| loaded.fight.end_concentration(at)));
    let deal = call.app.dice.with(|roller| loaded.fight.remove(&places, roller));
    let reply =
        view::removed(&loaded, &who, deal.map_err(explain(call))?).lines(order::ended(&ended));
    loaded.remember(call, Step::Remove, who);
    save(call, loaded, reply, TrackerPlace::UnderReply).await
}
