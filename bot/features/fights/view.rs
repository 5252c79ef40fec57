//! A fight as replies show it.

use dicebot_app::characters::Value;
use dicebot_chat::reply::{Button, Line, Reply, Tracker};
use dicebot_framework::{Call, Refusal};
use dicebot_services::sheets::show::listed;
use diceparser::Number;

use super::fight::{Combatant, Fight};
use super::loaded::LoadedFight;

/// Of a tracker, or of a page of the list.
pub const MOST_ROWS: usize = 25;

/// Where the tracker is after a reply, on a platform that keeps one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    UnderReply,
    WhereItWas,
}

pub fn is_down(hit_points: &Value) -> bool {
    hit_points.number().is_some_and(|number| number <= Number::from(0))
}

/// What all may know of someone's hit points. It may be empty.
pub fn health(combatant: &Combatant, hit_points: &Value) -> String {
    match (combatant.is_hidden, hit_points) {
        (true, _) if is_down(hit_points) => "down".to_owned(),
        (true, Value::Counter(counter)) if counter.now < counter.top => "hurt".to_owned(),
        (true, _) => String::new(),
        (false, _) if is_down(hit_points) => format!("{hit_points} down"),
        (false, Value::Counter(_)) => hit_points.to_string(),
        (false, _) => format!("{hit_points} hp"),
    }
}

/// `prone (2), blessed`.
pub fn conditions(fight: &Fight, at: usize) -> String {
    let shown = fight.conditions_of(at).map(|(condition, left)| match left {
        Some(left) => format!("{} ({left})", condition.name),
        None => condition.name.clone(),
    });
    shown.collect::<Vec<_>>().join(", ")
}

/// ` · 21/28 · prone (2)`.
pub fn state(loaded: &LoadedFight, at: usize) -> String {
    let combatant = &loaded.fight.combatants[at];
    let parts = [
        loaded.hit_points(combatant).map(|it| health(combatant, &it)),
        combatant.ac.filter(|_| !combatant.is_hidden).map(|ac| format!("AC {ac}")),
        Some(conditions(&loaded.fight, at)),
    ];
    parts.into_iter().flatten().filter(|it| !it.is_empty()).map(|it| format!(" · {it}")).collect()
}

pub fn row(loaded: &LoadedFight, at: usize) -> Line {
    let Combatant { name, initiative, action, .. } = &loaded.fight.combatants[at];
    let initiative =
        loaded.fight.progress.deck.map_or(initiative.to_string(), |_| action.card_name());
    match loaded.fight.current() == Some(at) {
        true => Line::from(format!("▶ {initiative} ")).bold(name),
        false => Line::from(format!("• {initiative} {name}")),
    }
    .text(state(loaded, at))
}

/// Whose turn it is, and who follows. It pings that player.
pub fn turn(loaded: &LoadedFight) -> Reply {
    let fight = &loaded.fight;
    let Some(at) = fight.current() else {
        return Reply::new("It is nobody's turn yet.");
    };
    let Combatant { name, player, .. } = &fight.combatants[at];
    let line = Line::from(format!("Round {}: ", fight.progress.round));
    let mut line = match player {
        Some(player) if player.name == *name => line.called(name),
        Some(player) => line.bold(name).text(" (").called(&player.name).text(")"),
        None => line.bold(name),
    };
    line = line.text(format!(" is up{}.", state(loaded, at)));
    if fight.combatants.len() > 1 {
        let next = &fight.combatants[(at + 1) % fight.combatants.len()];
        let is_dealt = fight.progress.deck.is_some() && at + 1 == fight.combatants.len();
        line = line.text(format!(" Then {}.", if is_dealt { "a new deal" } else { &next.name }));
    }
    Reply { called: player.clone(), ..Reply::new(line) }
}

/// The numbers of those at these places that are hidden, for whoever may know them.
pub fn hidden_numbers(call: &Call<'_>, loaded: &LoadedFight, places: &[usize]) -> Option<Reply> {
    let hidden = places.iter().map(|&at| &loaded.fight.combatants[at]).filter(|it| it.is_hidden);
    let shown: Vec<Line> = hidden
        .filter_map(|combatant| {
            let hp = loaded.hit_points(combatant).map(|hp| hp.to_string());
            let numbers = [hp, combatant.ac.map(|ac| format!("AC {ac}"))];
            let numbers = Some(numbers.into_iter().flatten().collect::<Vec<_>>().join(" "));
            Some(
                Line::from(format!("{} ", combatant.name))
                    .bold(numbers.filter(|it| !it.is_empty())?),
            )
        })
        .collect();
    let lead = format!("Hidden in {}: ", call.request.venue.channel_name());
    (!shown.is_empty()).then(|| Reply::new(listed(lead.into(), shown.into_iter())))
}

/// Sends [`hidden_numbers`] to the caller. The reply says so only if that fails.
pub async fn whisper(call: &Call<'_>, hidden: Option<Reply>, reply: Reply) -> Reply {
    let Some(hidden) = hidden else { return reply };
    match call.request.venue.whisper(&call.request.person, hidden).await {
        true => reply,
        false => reply.line("⚠ I could not send you the hidden numbers in private."),
    }
}

pub async fn with_tracker(
    call: &Call<'_>,
    loaded: &mut LoadedFight,
    reply: Reply,
    shown: Shown,
) -> Result<Reply, Refusal> {
    if !call.can_show().buttons {
        return Ok(reply);
    }
    loaded.load_sheets(call).await?;
    let fight = &loaded.fight;
    let mut tracker = Tracker {
        id: fight.id,
        version: fight.version,
        lines: Vec::new(),
        buttons: Vec::new(),
        moves_here: shown == Shown::UnderReply,
    };
    if !fight.progress.is_over {
        let count = fight.combatants.len();
        let start =
            fight.current().unwrap_or(0).saturating_sub(2).min(count.saturating_sub(MOST_ROWS));
        tracker.lines.extend((start..count).take(MOST_ROWS).map(|at| row(loaded, at)));
        if count > MOST_ROWS {
            let more = Line::from(format!("{} more: ", count - MOST_ROWS));
            let page = if start < MOST_ROWS / 2 { 2 } else { 1 };
            tracker.lines.push(more.code(call.typed(&format!("init list {page}"))));
        }
        let button =
            |label, verb| Button::new(label, format!("init {verb} #{}.{}", fight.id, fight.moves));
        tracker.buttons = vec![button("Next", "next").primary(), button("Join", "join")];
    }
    Ok(Reply { tracker: Some(tracker), ..reply })
}
