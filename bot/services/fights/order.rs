//! The order of turns and each combatant's state, as all replies show them.

use crate::sheets::view::{self, listed};
use dicebot_chat::reply::{Button, Line, Reply, Tracker, bold, clip, joined};
use dicebot_chat::sentence;
use dicebot_chat::words::quoted_if_needed;
use dicebot_framework::{Call, Refusal, Word};
use dicebot_locales::{Language, text};
use dicebot_tabletop::fight::{Combatant, EndedCondition, Fight, NameList};
use dicebot_tabletop::game::{Note, TEMPORARY_HIT_POINTS};
use dicebot_tabletop::sheet::Value;

use super::loaded::LoadedFight;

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
        _ => text!("fights-names-and-more", names = names.join(", "), more),
    }
}

/// Names some combatants for the channel's log, which is the same in every language.
pub fn names_for_log(who: &NameList) -> String {
    Language::ENGLISH.scope(|| names(who))
}

pub fn names_at(fight: &Fight, places: &[usize]) -> String {
    names(&fight.names(places))
}

/// What all may know of a combatant's hit points. That is nothing for one who is hidden and unhurt.
fn health(combatant: &Combatant, hit_points: &Value) -> Option<String> {
    Some(match (combatant.is_hidden, hit_points) {
        (true, _) if hit_points.is_down() => text!("fights-health-down"),
        (true, Value::Counter(counter)) if counter.now < counter.top => text!("fights-health-hurt"),
        (true, _) => return None,
        (false, _) if hit_points.is_down() => text!("fights-health-number-down", hit_points),
        (false, Value::Counter(_)) => hit_points.to_string(),
        (false, _) => text!("fights-health-number", hit_points),
    })
}

/// Shows the hit points that all may know of, with any temporary ones: `21/28 +5 temp`.
pub fn health_at(loaded: &LoadedFight, at: usize) -> Option<String> {
    let combatant = &loaded.fight[at];
    let health = health(combatant, &loaded.hit_points(combatant)?)?;
    let temporary =
        loaded.stat(combatant, TEMPORARY_HIT_POINTS).and_then(|stat| stat.value.whole());
    Some(match temporary.filter(|&number| number > 0 && !combatant.is_hidden) {
        Some(temporary) => {
            format!("{health} {}", text!("fights-temporary", number = format!("+{temporary}")))
        }
        None => health,
    })
}

/// Says which conditions have ended, and for whom.
pub fn ended(all: &[EndedCondition]) -> Option<Line> {
    let of_one = |some: &[EndedCondition]| {
        let names = Vec::from_iter(some.iter().map(|(_, name)| name.as_str())).join(", ");
        text!("fights-ended-for-names", whose = some[0].0, conditions = names)
    };
    let text = Vec::from_iter(all.chunk_by(|a, b| a.0 == b.0).map(of_one)).join(" ");
    (!text.is_empty()).then(|| clip(&text, 400).into())
}

/// Adds what a game's rules say to a `reply`, with a button or the command for each move that they ask for.
pub fn with_notes(call: &Call<'_>, fight: &Fight, mut reply: Reply, notes: &[Note]) -> Reply {
    let (mut lines, mut buttons) = (Vec::new(), Vec::<Button>::new());
    for note in notes {
        let line = view::note(note);
        let Some(offer) = &note.offer else {
            lines.push(line);
            continue;
        };
        let for_them = format!("as {} {offer}", quoted_if_needed(&note.whose));
        let has_sheet = fight
            .combatants()
            .iter()
            .any(|each| each.name == note.whose && each.character.is_some());
        let button = call.button(&format!("{}: {offer}", note.whose), &for_them);
        match button.filter(|_| call.can_show().buttons && buttons.len() < Button::MAX_IN_ROW) {
            Some(button) => {
                buttons.extend(
                    buttons.iter().all(|other| other.command != button.command).then_some(button),
                );
                lines.push(line);
            }
            None => lines.push(sentence!(
                "fights-line-type-typed",
                line,
                typed = call.to_type(if has_sheet { offer } else { &for_them })
            )),
        }
    }
    reply.buttons.extend(Some(buttons).filter(|row| !row.is_empty()));
    match lines.len() {
        ..=2 => reply.lines(lines),
        _ => reply.line(joined(lines, " · ")),
    }
}

/// Shows what follows a combatant's name: ` · 21/28 · AC 15 · prone (2 rounds)`.
pub fn state(loaded: &LoadedFight, at: usize) -> String {
    let combatant = &loaded.fight[at];
    let parts = [
        health_at(loaded, at),
        combatant.ac.filter(|_| !combatant.is_hidden).map(|ac| text!("fights-armor-class", ac)),
        view::conditions(&loaded.fight.conditions_of(at)),
        (!combatant.unconfirmed.is_empty())
            .then(|| text!("fights-hits-to-confirm", count = combatant.unconfirmed.len())),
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
        true => Line::from(format!("▶ {rank} ")).append(bold(name)).text(state),
        false => format!("• {rank} {name}{state}").into(),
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
    let next = (pages > 1).then(|| sentence!("fights-page-next", number, pages, next));
    Ok(rows.chain(next).collect())
}

/// Says whose turn it is and who follows, and pings the player who is up.
pub fn turn(loaded: &LoadedFight) -> Reply {
    let fight = &loaded.fight;
    let Some(at) = fight.current() else { return Reply::new(text!("fights-nobodys-turn-yet")) };
    let Combatant { name, player, .. } = &fight[at];
    let called = |name: &str| Line::default().called(name);
    let who = match player {
        Some(player) if player.name == *name => called(name),
        Some(player) => {
            sentence!("fights-name-player", name = bold(name), player = called(&player.name))
        }
        None => bold(name),
    };
    let (round, state, count) = (fight.round(), state(loaded, at), fight.combatants().len());
    let next = &fight[(at + 1) % count].name;
    let line = match count {
        1 => sentence!("fights-round-up-alone", round, who, state),
        _ if fight.has_cards() && at + 1 == count => {
            sentence!("fights-round-up-then-new", round, who, state)
        }
        _ => sentence!("fights-round-up-then", round, who, state, next),
    };
    Reply { called: player.clone(), ..Reply::new(line) }
}

/// Shows the numbers of the hidden combatants among `places`. It is only for whoever may know them.
pub fn hidden_numbers(call: &Call<'_>, loaded: &LoadedFight, places: &[usize]) -> Option<Reply> {
    let hidden = places.iter().map(|&at| &loaded.fight[at]).filter(|combatant| combatant.is_hidden);
    let shown = Vec::from_iter(hidden.filter_map(|combatant| {
        let numbers = match (loaded.hit_points(combatant), combatant.ac) {
            (Some(hit_points), Some(ac)) => {
                format!("{hit_points} {}", text!("fights-armor-class", ac))
            }
            (Some(hit_points), None) => hit_points.to_string(),
            (None, ac) => text!("fights-armor-class", ac = ac?),
        };
        Some(sentence!("fights-name-numbers", name = combatant.name, numbers = bold(numbers)))
    }));
    let channel = call.request.venue.channel_name();
    (!shown.is_empty()).then(|| {
        Reply::new(sentence!("fights-hidden-in-channel-list", channel, list = listed(shown)))
    })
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
            lines.push(sentence!("fights-more-in-list", more, list = call.to_type(list)));
        }
        let button =
            |label, verb| Button::new(label, format!("init {verb} #{}.{}", fight.id, fight.moves));
        buttons = vec![
            button(text!("fights-button-next"), "next").primary(),
            button(text!("fights-button-join"), "join"),
        ];
    }
    let moves_here = place == TrackerPlace::UnderReply;
    Tracker { id: fight.id, version: fight.version, lines, buttons, moves_here }
}
