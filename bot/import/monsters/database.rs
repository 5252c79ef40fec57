//! Reads the monsters of 5e-database. An action is read from its text, as the numbers beside that have mistakes.

use dicebot_tabletop::monster::MOST_MONSTERS;
use serde_json::Value;

use super::entries::{self, Entry, Limit};
use super::{MOST_ENTRIES, Written};
use crate::sheets::ABILITIES;
use crate::source::json::{list, number, text};
use crate::{Error, Unit};

/// Gives `None` for JSON that is neither such a monster nor a list of them.
pub fn read(value: &Value) -> Option<Result<Vec<Written>, Error>> {
    let all = list(value);
    let is_monster =
        |each: &Value| each.get("hit_points").is_some() && each["proficiencies"].is_array();
    all.first().filter(|first| is_monster(first))?;
    Some(
        Error::check(all.len(), MOST_MONSTERS, Unit::Monsters)
            .and_then(|()| all.iter().map(monster).collect()),
    )
}

fn monster(value: &Value) -> Result<Written, Error> {
    let name = text(&value["name"]).to_owned();
    let scores =
        ABILITIES.iter().map(|ability| number(&value[ability])).collect::<Option<Vec<_>>>();
    let total = |each: &Value| {
        let (kind, name) = text(&each["proficiency"]["name"]).split_once(": ")?;
        Some((
            if kind == "Skill" { name.to_owned() } else { format!("{name} save") },
            number(&each["value"])?,
        ))
    };
    let defences = [
        ("resist", "damage_resistances"),
        ("immune", "damage_immunities"),
        ("vulnerable", "damage_vulnerabilities"),
    ];
    let mut defences =
        Vec::from(defences.map(|(stat, key)| {
            (stat, listed(value[key].as_array().into_iter().flatten().map(text)))
        }));
    defences.push((
        "immune",
        Vec::from_iter(list(&value["condition_immunities"]).iter().map(|each| text(&each["name"])))
            .join(", "),
    ));
    let written =
        ["special_abilities", "actions", "bonus_actions", "reactions", "legendary_actions"]
            .iter()
            .flat_map(|key| list(&value[key]));
    Ok(Written {
        armor_class: number(&value["armor_class"][0]["value"])
            .or(number(&value["armor_class"]))
            .ok_or(Error::LacksArmorClass)?,
        hit_points: number(&value["hit_points"])
            .filter(|number| *number >= 0)
            .ok_or(Error::LacksHitPoints)?,
        scores: scores
            .and_then(|scores| scores.try_into().ok())
            .ok_or_else(|| Error::Scores(name.clone()))?,
        totals: list(&value["proficiencies"]).iter().filter_map(total).take(MOST_ENTRIES).collect(),
        defences,
        entries: written.flat_map(with_choices).take(MOST_ENTRIES + 1).collect(),
        name,
    })
}

/// Writes a list as a stat block does, with a semicolon before each item that has a condition.
fn listed<'t>(items: impl Iterator<Item = &'t str>) -> String {
    let (with_conditions, kinds): (Vec<_>, Vec<_>) = items.partition(|item| item.contains(' '));
    format!("{}; {}", kinds.join(", "), with_conditions.join("; "))
}

/// Gives an action, and those that it lets the monster choose from, which have a line each.
fn with_choices(action: &Value) -> Vec<Entry> {
    let (name, usage, words) =
        (text(&action["name"]).to_owned(), &action["usage"], text(&action["desc"]));
    let limit = match text(&usage["type"]) {
        "recharge on roll" => number(&usage["min_value"]).map(Limit::Recharge),
        "recharge after rest" => Some(Limit::PerRest(1)),
        "per day" => number(&usage["times"]).filter(|times| *times > 0).map(Limit::PerDay),
        _ => None,
    };
    let (own, choices) = words
        .split_once('\n')
        .filter(|(first, _)| entries::offers_choice(first))
        .unwrap_or((words, ""));
    let entry =
        Entry { limit: limit.map(|limit| (name.clone(), limit)), name, text: own.to_owned() };
    [entry].into_iter().chain(entries::split(choices).1).collect()
}
