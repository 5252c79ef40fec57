//! The order of turns and each combatant's state, as all replies show them.

use dicebot_chat::reply::{Button, Line, Reply, Tracker, bold};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Refusal, Word};
use dicebot_services::sheets::view::listed;
use dicebot_tabletop::fight::{Combatant, Fight, NameList};
use dicebot_tabletop::sheet::Value;

use crate::fights::loaded::LoadedFight;

pub const NOT_WHISPERED: &str = "⚠ I could not send you the hidden numbers in private.";

/// The most rows in a tracker, or on a page of the list.
const MOST_ROWS: usize = 25;

/// Where the tracker is after a reply, on a platform that keeps one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TrackerPlace {
    UnderReply,
    WhereItWas,
}

pub fn names(NameList { names, more }: &NameList) -> String {
    match more {
        0 => names.join(", "),
        _ => format!("{} and {more} more", names.join(", ")),
    }
}

pub fn names_at(fight: &Fight, places: &[usize]) -> String {
    names(&fight.names(places))
}

/// What all may know of a combatant's hit points. That is nothing for one who is hidden and unhurt.
pub fn health(combatant: &Combatant, hit_points: &Value) -> Option<String> {
    Some(match (combatant.is_hidden, hit_points) {
        (true, _) if hit_points.is_down() => "down".to_owned(),
        (true, Value::Counter(counter)) if counter.now < counter.top => "hurt".to_owned(),
        (true, _) => return None,
        (false, _) if hit_points.is_down() => format!("{hit_points} down"),
        (false, Value::Counter(_)) => hit_points.to_string(),
        (false, _) => format!("{hit_points} hp"),
    })
}

/// Lists a combatant's conditions, if they have any: `prone (2), blessed`.
pub fn conditions(fight: &Fight, at: usize) -> Option<String> {
    let shown = fight.conditions_of(at).map(|(name, left)| match left {
        Some(left) => format!("{name} ({left})"),
        None => name.to_owned(),
    });
    shown.reduce(|list, next| format!("{list}, {next}"))
}

/// Shows what follows a combatant's name: ` · 21/28 · AC 15 · prone (2)`.
pub fn state(loaded: &LoadedFight, at: usize) -> String {
    let combatant = &loaded.fight[at];
    let parts = [
        loaded.hit_points(combatant).and_then(|hit_points| health(combatant, &hit_points)),
        combatant.ac.filter(|_| !combatant.is_hidden).map(|ac| format!("AC {ac}")),
        conditions(&loaded.fight, at),
    ];
    parts.into_iter().flatten().map(|part| format!(" · {part}")).collect()
}

pub fn card_name(combatant: &Combatant) -> String {
    combatant.card().map_or("–".to_owned(), |card| card.to_string())
}

pub fn row(loaded: &LoadedFight, at: usize) -> Line {
    let (fight, name, state) = (&loaded.fight, &loaded.fight[at].name, state(loaded, at));
    let rank =
        if fight.has_cards() { card_name(&fight[at]) } else { fight[at].initiative.to_string() };
    match fight.current() == Some(at) {
        true => sentence!("▶ {rank} {name}{state}", name = bold(name)),
        false => sentence!("• {rank} {name}{state}"),
    }
}

/// Shows the page of the order that was `typed`, or else the one with the current turn.
pub fn page(
    call: &Call<'_>,
    loaded: &LoadedFight,
    typed: Option<Word>,
) -> Result<Vec<Line>, Refusal> {
    let count = loaded.fight.combatants().len();
    let (pages, current) = (count.div_ceil(MOST_ROWS).max(1), loaded.fight.current().unwrap_or(0));
    let number = typed.map_or(Some(current / MOST_ROWS + 1), |page| page.parse().ok());
    let number = call.check_page(number, pages)?;
    let rows = ((number - 1) * MOST_ROWS..count).take(MOST_ROWS).map(|at| row(loaded, at));
    let next = call.to_type(&format!("init list {}", number % pages + 1));
    let next = (pages > 1).then(|| sentence!("Page {number} of {pages}. Next: {next}", next));
    Ok(rows.chain(next).collect())
}

/// Says whose turn it is and who follows, and pings the player who is up.
pub fn turn(loaded: &LoadedFight) -> Reply {
    let fight = &loaded.fight;
    let Some(at) = fight.current() else { return Reply::new("It is nobody's turn yet.") };
    let Combatant { name, player, .. } = &fight[at];
    let called = |name: &str| Line::default().called(name);
    let who = match player {
        Some(player) if player.name == *name => called(name),
        Some(player) => {
            sentence!("{name} ({player})", name = bold(name), player = called(&player.name))
        }
        None => bold(name),
    };
    let (round, state, count) = (fight.round(), state(loaded, at), fight.combatants().len());
    let next = &fight[(at + 1) % count].name;
    let line = match count {
        1 => sentence!("Round {round}: {who} is up{state}.", who),
        _ if fight.has_cards() && at + 1 == count => {
            sentence!("Round {round}: {who} is up{state}. Then a new deal.", who)
        }
        _ => sentence!("Round {round}: {who} is up{state}. Then {next}.", who),
    };
    Reply { called: player.clone(), ..Reply::new(line) }
}

/// Shows the numbers of the hidden combatants among `places`. It is only for whoever may know them.
pub fn hidden_numbers(call: &Call<'_>, loaded: &LoadedFight, places: &[usize]) -> Option<Reply> {
    let hidden = places.iter().map(|&at| &loaded.fight[at]).filter(|combatant| combatant.is_hidden);
    let shown = Vec::from_iter(hidden.filter_map(|combatant| {
        let numbers = match (loaded.hit_points(combatant), combatant.ac) {
            (Some(hit_points), Some(ac)) => format!("{hit_points} AC {ac}"),
            (Some(hit_points), None) => hit_points.to_string(),
            (None, ac) => format!("AC {}", ac?),
        };
        Some(sentence!("{name} {numbers}", name = combatant.name, numbers = bold(numbers)))
    }));
    let channel = call.request.venue.channel_name();
    (!shown.is_empty())
        .then(|| Reply::new(sentence!("Hidden in {channel}: {list}", list = listed(shown))))
}

/// The message that shows the order around the current turn, with the buttons Next and Join.
pub fn tracker(call: &Call<'_>, loaded: &LoadedFight, place: TrackerPlace) -> Tracker {
    let (fight, mut lines, mut buttons) = (&loaded.fight, Vec::new(), Vec::new());
    if !fight.is_over() {
        let count = fight.combatants().len();
        let more = count.saturating_sub(MOST_ROWS);
        let start = fight.current().unwrap_or(0).saturating_sub(2).min(more);
        lines.extend((start..count).take(MOST_ROWS).map(|at| row(loaded, at)));
        if more > 0 {
            let list = if start < MOST_ROWS / 2 { "init list 2" } else { "init list 1" };
            lines.push(sentence!("{more} more: {list}", list = call.to_type(list)));
        }
        let button =
            |label, verb| Button::new(label, format!("init {verb} #{}.{}", fight.id, fight.moves));
        buttons = vec![button("Next", "next").primary(), button("Join", "join")];
    }
    let moves_here = place == TrackerPlace::UnderReply;
    Tracker { id: fight.id, version: fight.version, lines, buttons, moves_here }
}
