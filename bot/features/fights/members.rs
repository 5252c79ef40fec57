//! Changing who is in a fight: `set` and `rm`.

use dicebot_app::characters::Value;
use dicebot_chat::reply::{Line, Reply};
use dicebot_framework::{Call, OptionalText, Outcome, Refusal, Text, has_dice};
use dicebot_services::sheets::amount::Amount;
use dicebot_services::sheets::show::listed;

use super::fight::{Combatant, Fight, Progress};
use super::loaded::LoadedFight;
use super::newcomers::{roll_hit_points, roll_initiative, with_working};
use super::view::{self, Shown};
use super::{action_cards, entry, names};

pub async fn set(call: &Call<'_>, Text(typed): Text) -> Outcome {
    let mut loaded = LoadedFight::open(call).await?;
    let mut entry = entry::read(call, entry::Verb::Set(&loaded.fight), &typed, "")?;
    let places = super::targets(call, &loaded, &entry.name)?;
    loaded.ensure_may_change(call, &places).await?;
    if entry.count.is_some() {
        return Err(call.misuse("Several are named as in g1,g2 or Goblin*, and not counted"));
    }
    let initiative = entry.typed_initiative();
    if initiative.is_empty()
        && entry.hp.is_none()
        && entry.ac.is_none()
        && entry.is_hidden.is_none()
    {
        return Err(call
            .misuse("Say what changes: +2 or =15 for initiative, hp 20, ac 15, hidden or shown"));
    }
    entry.name = names::joined(&loaded.fight, &places);
    let was_hidden = places.iter().any(|&at| loaded.fight.combatants[at].is_hidden);
    let rolls = match &*initiative {
        "" => Vec::new(),
        _ if loaded.fight.progress.deck.is_some() => {
            let cause = Line::from("This fight takes its order from cards. For another card: ");
            return Err(Refusal::new(cause.code(call.typed("init redraw NAME"))));
        }
        _ => roll_initiative(call, &entry, places.len()).await?,
    };
    let is_hidden = entry.is_hidden.replace(entry.is_hidden.unwrap_or(was_hidden));
    // Dice are rolled for each combatant apart, and so give nothing away.
    if let (Some(value), None) = (&entry.hp, is_hidden)
        && !call.parse(value).await?.is_ok_and(|command| has_dice(&command))
    {
        loaded.ensure_hidden_are_set_apart(call, &places, value)?;
    }
    let hit_points = roll_hit_points(call, &entry, places.len()).await?;
    loaded.load_sheets(call).await?;
    let before = loaded.fight.progress;
    let ids = Vec::from_iter(places.iter().map(|&at| loaded.fight.combatants[at].id));
    let acted: Vec<u32> = (loaded.fight.combatants.iter().map(|it| it.id))
        .take(loaded.fight.current().unwrap_or(0))
        .collect();
    for (index, &at) in places.iter().enumerate() {
        if let Some(counter) = hit_points[index] {
            loaded.set_hit_points(call, at, Value::Counter(counter)).await?;
        }
        let combatant = &mut loaded.fight.combatants[at];
        combatant.ac = entry.ac.or(combatant.ac);
        combatant.is_hidden = is_hidden.unwrap_or(combatant.is_hidden);
        if let Some(roll) = rolls.get(index) {
            combatant.initiative = roll.number;
            combatant.modifier = if roll.has_dice { roll.modifier } else { combatant.modifier };
        }
    }
    loaded.fight.sort();
    if !rolls.is_empty() && before.turn.is_some_and(|id| ids.contains(&id)) {
        loaded.fight.resume(&acted, &ids);
    }

    let places: Vec<usize> = ids.iter().filter_map(|&id| loaded.fight.place_of(id)).collect();
    let shown = places.iter().enumerate().map(|(index, &at)| {
        let Combatant { name, initiative, .. } = &loaded.fight.combatants[at];
        if loaded.fight.progress.deck.is_some() {
            return Line::from(name).text(view::state(&loaded, at));
        }
        let roll = rolls.get(index).cloned().unwrap_or_else(|| Amount::plain(*initiative));
        with_working(format!("{name} is on ").into(), &roll).text(view::state(&loaded, at))
    });
    let is_same_round = !rolls.is_empty() && loaded.fight.progress.round == before.round;
    let turns = is_same_round.then(|| lost_or_gained(&loaded.fight, &places, &acted)).flatten();
    let reply = with_new_turn(&loaded, before, listed(Line::default(), shown)).lines(turns);
    let hidden = view::hidden_numbers(call, &loaded, &places);
    let reply =
        loaded.commit(call, format!("changing {}", entry.name), reply, Shown::UnderReply).await?;
    Ok(view::whisper(call, hidden, reply).await)
}

/// For those who have moved past the one whose turn it is.
fn lost_or_gained(fight: &Fight, moved: &[usize], acted: &[u32]) -> Option<Line> {
    let current = fight.current()?;
    let told = |has_acted: bool, lead: &str| {
        let is_such = |&at: &usize| {
            acted.contains(&fight.combatants[at].id) == has_acted && (at >= current) == has_acted
        };
        let such = Vec::from_iter(moved.iter().copied().filter(is_such));
        (!such.is_empty()).then(|| format!(" {lead}: {}.", names::joined(fight, &such)))
    };
    let all = String::from_iter(
        [told(false, "No turn this round"), told(true, "Up later this round, even after a turn")]
            .into_iter()
            .flatten(),
    );
    (!all.is_empty()).then(|| format!("⚠{all}").into())
}

fn with_new_turn(loaded: &LoadedFight, before: Progress, line: Line) -> Reply {
    match loaded.fight.progress.turn {
        Some(_) if loaded.fight.progress != before => Reply::new(line).join(view::turn(loaded)),
        _ => Reply::new(line),
    }
}

pub async fn remove(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    let mut loaded = LoadedFight::open(call).await?;
    loaded.load_sheets(call).await?;
    let fight = &loaded.fight;
    let places =
        if typed.eq_ignore_ascii_case("down") && names::candidates(fight, &typed).is_empty() {
            let is_down = |it: &Combatant| {
                it.player.is_none() && loaded.hit_points(it).is_some_and(|hp| view::is_down(&hp))
            };
            let down = (0..fight.combatants.len()).filter(|&at| is_down(&fight.combatants[at]));
            Some(down.collect::<Vec<_>>())
                .filter(|it| !it.is_empty())
                .ok_or_else(|| Refusal::new("No monster is down."))?
        } else {
            super::targets(call, &loaded, &typed)?
        };
    loaded.ensure_may_change(call, &places).await?;
    let (names, before) = (names::joined(fight, &places), fight.progress);
    let ids: Vec<u32> = places.iter().map(|&at| fight.combatants[at].id).collect();
    let fight = &mut loaded.fight;
    fight.remove(&ids);
    fight.progress.is_over = fight.combatants.is_empty() && fight.opener.is_none();
    let end = if fight.progress.is_over { " Nobody is left, so the fight is over." } else { "" };
    let cards = action_cards::deal_round(call, fight)?;
    let reply =
        with_new_turn(&loaded, before, format!("Removed {names}.{end}").into()).lines(cards);
    loaded.commit(call, format!("removing {names}"), reply, Shown::UnderReply).await
}
