//! The replies about combatants who enter, change or leave.

use dicebot_chat::reply::{Line, Reply, bold, clip, code};
use dicebot_chat::sentence;
use dicebot_framework::Call;
use dicebot_locales::text;
use dicebot_services::sheets::view::listed;
use dicebot_services::sheets::{self, Amount};
use dicebot_tabletop::fight::{Deal, Fight, NameList, Reordered};
use dicebot_tabletop::monster::Monster;
use dicebot_tabletop::sheet::Character;

use super::action_cards::{dealt, dealt_in};
use crate::fights::parse::entry::Entry;
use dicebot_services::fights::LoadedFight;
use dicebot_services::fights::order::{self, names_at, state};

pub fn took_charge() -> Line {
    sentence!("fights-took-charge")
}

/// Shows a combatant's initiative, how it was rolled, and their state.
fn initiative(loaded: &LoadedFight, at: usize, roll: Option<&Amount>) -> Line {
    let number = loaded.fight[at].initiative;
    let working = match roll {
        Some(Amount { number: rolled, derivation: Some(how), .. }) if *rolled == number => {
            format!(" = {how}")
        }
        Some(Amount { working: Some(working), .. }) => format!(" · {working}"),
        _ => String::new(),
    };
    bold(number).text(working).text(state(loaded, at))
}

pub fn added(
    call: &Call<'_>,
    loaded: &LoadedFight,
    entry: &Entry,
    places: &[usize],
    rolls: &[Amount],
    is_first: bool,
) -> Reply {
    let fight = &loaded.fight;
    let list = match *places {
        _ if fight.has_cards() => dealt_in(loaded, places, entry.dealing),
        [at] => sentence!(
            "fights-name-roll",
            name = fight[at].name,
            roll = initiative(loaded, at, rolls.first())
        ),
        _ => {
            let first = state(loaded, places[0]);
            let are_alike = places.iter().all(|&at| state(loaded, at) == first);
            let list = listed(places.iter().map(|&at| {
                let (name, own) =
                    (&fight[at].name, if are_alike { String::new() } else { state(loaded, at) });
                sentence!("fights-name-number-own", name, number = bold(fight[at].initiative), own)
            }));
            let (roll, shared) =
                (clip(&entry.initiative_roll(call), 60), if are_alike { &*first } else { "" });
            match entry.dealing.is_group {
                true => sentence!("fights-one-roll-for-all", list, roll, shared),
                false => sentence!("fights-list-each-roll-shared", list, roll, shared),
            }
        }
    };
    let line = match fight.is_new() && is_first {
        true => sentence!("fights-fight-opens", list),
        false => sentence!("fights-added-list", list),
    };
    with_first_turn(fight, places, line).lines(unused_initiative(fight, entry))
}

pub fn joined(loaded: &LoadedFight, entry: &Entry, at: usize, roll: Option<&Amount>) -> Reply {
    let name = &loaded.fight[at].name;
    let line = match loaded.fight.has_cards() {
        true => sentence!("fights-joining-list", list = dealt_in(loaded, &[at], entry.dealing)),
        false => sentence!("fights-joins-on", name, roll = initiative(loaded, at, roll)),
    };
    with_first_turn(&loaded.fight, &[at], line)
}

/// Adds which of some newcomers must wait, as their place in this round has gone by.
fn with_first_turn(fight: &Fight, places: &[usize], line: Line) -> Reply {
    let late = Vec::from_iter(places.iter().copied().filter(|&at| Some(at) < fight.current()));
    let (round, names) = (fight.round() + 1, names_at(fight, &late));
    Reply::new(match late.is_empty() {
        true => line,
        false => sentence!("fights-first-turn-round", line, round, names),
    })
}

fn unused_initiative(fight: &Fight, entry: &Entry) -> Option<Line> {
    let typed =
        Some(entry.typed_initiative()).filter(|typed| fight.has_cards() && !typed.is_empty());
    let typed = code(clip(&typed?, 30));
    Some(sentence!("fights-cards-set-fights-order", typed))
}

/// Says which parts of a `join` do less than the player may expect.
pub fn joining_notes(fight: &Fight, entry: &Entry, character: Option<&Character>) -> Vec<Line> {
    let on_sheet = character.and_then(Character::hit_points).filter(|_| entry.hp.is_some());
    let on_sheet =
        on_sheet.map(|stat| sentence!("fights-those-hit-points-fight", kept = stat.value));
    unused_initiative(fight, entry).into_iter().chain(on_sheet).collect()
}

/// Lists the stats that combatants were given, if there are any.
pub fn stats(shown: Vec<Line>) -> Option<Line> {
    (!shown.is_empty()).then(|| listed(shown))
}

/// Names a kept monster's actions. What is left to play by hand is only counted, as players read this too.
pub fn of_monster(call: &Call<'_>, monster: &Monster) -> Option<Line> {
    let actions = Vec::from_iter(
        monster.sheet.stats.iter().filter(|stat| stat.is_roll()).map(|stat| code(&stat.name)),
    );
    let actions =
        (!actions.is_empty()).then(|| sentence!("fights-actions-names", names = listed(actions)));
    let by_hand = (!monster.by_hand.is_empty()).then(|| {
        sentence!(
            "fights-more-play-hand",
            count = monster.by_hand.len(),
            show = call.to_type(&format!("monster show {}", monster.sheet.key()))
        )
    });
    actions.into_iter().chain(by_hand).reduce(|first, second| first.text(" · ").append(second))
}

pub fn sheet_brought(loaded: &LoadedFight, at: usize) -> Reply {
    let (name, state) = (&loaded.fight[at].name, state(loaded, at));
    Reply::new(text!("fights-sheet-brought", name, state))
}

pub fn changed(loaded: &LoadedFight, reordered: &Reordered, rolls: &[Amount]) -> Reply {
    let (fight, Reordered { places, lost_turn, gained_turn }) = (&loaded.fight, reordered);
    let list = listed(places.iter().enumerate().map(|(index, &at)| {
        let name = &fight[at].name;
        match fight.has_cards() {
            true => format!("{name}{}", state(loaded, at)).into(),
            false => {
                sentence!(
                    "fights-name-is-on-roll",
                    name,
                    roll = initiative(loaded, at, rolls.get(index))
                )
            }
        }
    }));
    let (reply, lost, gained) =
        (with_new_turn(loaded, list), names_at(fight, lost_turn), names_at(fight, gained_turn));
    reply.lines(match (lost_turn.len(), gained_turn.len()) {
        (0, 0) => None,
        (_, 0) => Some(sentence!("fights-no-turn-round", lost)),
        (0, _) => Some(sentence!("fights-up-later-round-even", gained)),
        _ => Some(sentence!("fights-no-turn-round-up", lost, gained)),
    })
}

pub fn removed(loaded: &LoadedFight, who: &NameList, deal: Option<Deal>) -> Reply {
    let who = order::names(who);
    let line = match loaded.fight.is_over() {
        true => sentence!("fights-removed-nobody-left-fight", who),
        false => sentence!("fights-removed-who", who),
    };
    with_new_turn(loaded, line).lines(dealt(&loaded.fight, deal))
}

fn with_new_turn(loaded: &LoadedFight, line: Line) -> Reply {
    let has_moved =
        loaded.fight.current().is_some() && loaded.fight.has_moved_since(&loaded.before);
    if has_moved { Reply::new(line).join(order::turn(loaded)) } else { Reply::new(line) }
}

/// Shows some combatants' conditions, and how the `rounds` of a new one came about.
pub fn conditions(fight: &Fight, places: &[usize], rounds: Option<&Amount>) -> Reply {
    let list = listed(places.iter().map(|&at| {
        let all = sheets::view::conditions(&fight.conditions_of(at))
            .unwrap_or_else(|| text!("fights-no-conditions"));
        sentence!("fights-name-all", name = fight[at].name, all = bold(all))
    }));
    Reply::new(list.text(rounds.map(Amount::remark).unwrap_or_default()))
}
