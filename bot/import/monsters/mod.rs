//! Finds D&D monsters in a text of stat blocks, or in 5e-database's JSON.

mod actions;
mod database;
mod entries;
mod stat_block;

use dicebot_tabletop::game::{Action, Game, score_of};
use dicebot_tabletop::monster::{MOST_MONSTERS, Monster};
use dicebot_tabletop::sheet::{Character, Counter, GAME, LONGEST_ROLL, Stat, Value};
use dicebot_tabletop::text::clip;
use diceparser::Stats;
use entries::{Entry, Limit};

use crate::source::markdown::Block;
use crate::source::{Source, json};
use crate::{Error, Kind, Unit, Wanted, names};

const ABILITIES: [&str; 6] = ["str", "dex", "con", "int", "wis", "cha"];

/// The limit on one monster's traits and actions.
const MOST_ENTRIES: usize = 100;
/// More than these would not fit in a community's room.
const MOST_ENTRIES_IN_ALL: usize = 30_000;

/// An action whose text says more than was understood shows this note whenever it is used.
const NOTE: &str = "see its stat block for the rest";

/// A monster as either source gives it.
#[derive(Default)]
struct Written {
    name: String,
    armor_class: i64,
    hit_points: i64,
    scores: [i64; 6],
    /// The totals of its initiative, saves and skills, by their names.
    totals: Vec<(String, i64)>,
    /// For each of the stats `resist`, `immune` and `vulnerable`, a text that lists kinds of damage or conditions.
    defences: Vec<(&'static str, String)>,
    entries: Vec<Entry>,
}

/// Reads the monsters for this `game`. A single stat block takes the `name` that was typed, if there is one.
pub fn read(content: &[u8], game: &Game, name: Option<&str>) -> Result<Vec<Monster>, Error> {
    let wrong_kind = |kind| Error::WrongKind(kind, Wanted::Monster);
    let mut all = match Source::read(content, Wanted::Monster)? {
        Source::Json(json) => {
            database::read(&json.value).ok_or_else(|| wrong_kind(json::kind(&json.value)))??
        }
        Source::Text(text) => stat_block::read(&text)?,
        Source::Markdown(blocks) => {
            stat_block::read(&Vec::from_iter(blocks.iter().flat_map(Block::lines)).join("\n"))?
        }
        Source::Form(_) => return Err(wrong_kind(Kind::Pdf)),
        Source::Workbook(_) => return Err(wrong_kind(Kind::Workbook)),
    };
    match (&mut all[..], name) {
        ([], _) => return Err(wrong_kind(Kind::NoStatBlock)),
        ([only], Some(name)) => name.clone_into(&mut only.name),
        _ => {}
    }
    Error::check(all.len(), MOST_MONSTERS, Unit::Monsters)?;
    let entries = all.iter().map(|written| written.entries.len()).sum();
    Error::check(entries, MOST_ENTRIES_IN_ALL, Unit::Entries)?;
    let monsters =
        all.into_iter().map(|written| written.into_monster(game)).collect::<Result<Vec<_>, _>>()?;
    let mut keys = std::collections::HashSet::new();
    match monsters.iter().find(|monster| !keys.insert(monster.sheet.key())) {
        Some(twin) => Err(Error::Twice(twin.sheet.name.clone())),
        None => Ok(monsters),
    }
}

impl Written {
    fn into_monster(self, game: &Game) -> Result<Monster, Error> {
        Error::check(self.entries.len(), MOST_ENTRIES, Unit::EntriesOfMonster)?;
        let mut sheet =
            Character::new(&names::of_creature(&self.name).ok_or(Error::NamelessMonster)?);
        sheet.set(GAME, Value::Words(game.name.clone()));
        sheet.set("hp", Value::Counter(Counter { now: self.hit_points, top: self.hit_points }));
        sheet.set("ac", Value::Number(self.armor_class.into()));
        for (ability, score) in ABILITIES.into_iter().zip(self.scores) {
            sheet.set(&score_of(ability), Value::Number(score.into()));
        }
        let mut monster = Monster { sheet, by_hand: Vec::new() };
        let derived = game.values(&monster.sheet);
        for (name, total) in self.totals {
            let stored = game.stored_name(&monster.sheet, &name);
            match derived.of(&stored).filter(|_| game.takes_rank(&stored)) {
                Some(usual) if usual == total => {}
                Some(_) => monster.sheet.set(&stored, Value::Number(total.into())),
                None => monster.by_hand.push(clip(&name, 40)),
            }
        }
        self.defences.iter().for_each(|(stat, text)| add_defence(&mut monster, game, stat, text));
        entries::with_shared_limits(self.entries)
            .iter()
            .for_each(|entry| add_entry(&mut monster, game, entry));
        monster.by_hand.dedup();
        monster.by_hand.truncate(MOST_ENTRIES);
        Ok(monster)
    }
}

/// Adds the kinds of damage that a defence always holds against. One with a condition is left to the game master.
fn add_defence(monster: &mut Monster, game: &Game, stat: &str, text: &str) {
    let (mut kinds, mut conditions) = (Vec::new(), Vec::new());
    for list in text.to_lowercase().split(';').take(10) {
        let items = Vec::from_iter(
            regex!(r",\s*(and\s)?|\sand\s")
                .split(list)
                .map(|item| item.trim_matches([' ', '\n', '.'])),
        );
        let is_kind = |item: &&str| game.damage_types().iter().any(|kind| kind == item);
        let is_understood = |item: &&str| {
            is_kind(item) || game.condition(item).is_some() || ["", "-", "none"].contains(item)
        };
        let first_prose = items.iter().position(|item| !is_understood(item));
        // In `cold, piercing, and slashing from nonmagical attacks`, the last words are for the physical kinds alone.
        let ends_physical = first_prose.is_some_and(|at| {
            items[at].split(' ').next().is_some_and(|word| game.is_in_damage_group(word))
        });
        let always_holds = |item: &&&str| {
            first_prose.is_none() || (ends_physical && !game.is_in_damage_group(item))
        };
        let sure = items[..first_prose.unwrap_or(items.len())].iter().filter(always_holds);
        kinds.extend(sure.filter(|item| is_kind(item)).map(|kind| (*kind).to_owned()));
        conditions
            .extend(items.iter().filter_map(|item| game.condition(item)).map(|(name, _)| name));
        if first_prose.is_some() {
            let against = if list.replace('-', "").contains("nonmagical") {
                "nonmagical weapons"
            } else {
                "a special case"
            };
            monster.by_hand.push(format!("{stat} ({against})"));
        }
    }
    kinds.extend(
        monster
            .sheet
            .stat(stat)
            .and_then(|known| known.value.words())
            .into_iter()
            .flat_map(|known| known.split(", "))
            .map(str::to_owned),
    );
    let kinds = Vec::from_iter(std::collections::BTreeSet::from_iter(kinds));
    if !kinds.is_empty() {
        monster.sheet.set(stat, Value::Words(kinds.join(", ")));
    }
    if !conditions.is_empty() {
        monster.by_hand.push(format!("{stat} ({})", clip(&conditions.join(", "), 150)));
    }
}

/// Adds a trait or an action as an action, or else by its name as one to roll by hand.
fn add_entry(monster: &mut Monster, game: &Game, entry: &Entry) {
    // An attack whose name was not found must be listed, or nobody would miss it.
    if regex!(r"Attack(\sRoll)?:").find_iter(&entry.text).nth(1).is_some() {
        monster.by_hand.push(format!("an attack after {}", clip(&entry.name, 40)));
    }
    let name = names::of_stat(&entry.name)
        .map(|name| names::for_action(game, name))
        .filter(|name| monster.sheet.stat(name).is_none());
    let counter = entry
        .limit
        .as_ref()
        .and_then(|(owner, limit)| Some(counter(&names::of_stat(owner)?, *limit)));
    let actions = name.zip(actions::read(game, &entry.text)).map(|(name, reading)| {
        let cost =
            counter.as_ref().map(|counter| format!("; uses {}", counter.name)).unwrap_or_default();
        let note = if reading.has_more { format!(" # {NOTE}") } else { String::new() };
        let two_handed = reading.two_handed.map(|parts| (format!("two-handed {name}"), parts));
        let all = [(name, reading.parts)].into_iter().chain(two_handed);
        Vec::from_iter(
            all.map(|(name, parts)| Stat::new(name, Value::Action(format!("{parts}{cost}{note}")))),
        )
    });
    let Some(actions) = actions else { return monster.by_hand.push(clip(&entry.name, 40)) };
    let mut sheet = monster.sheet.clone();
    sheet.stats.extend(counter.filter(|counter| monster.sheet.stat(&counter.name).is_none()));
    let works = |action: &Stat| {
        let text = action.value.to_string();
        text.len() <= LONGEST_ROLL
            && Stats::check_name(&action.name).is_ok()
            && matches!(Action::read(game, &sheet, &text), Ok(Some(_)))
    };
    if actions.iter().all(works) {
        sheet.stats.extend(actions);
        monster.sheet = sheet;
    } else {
        monster.by_hand.push(clip(&entry.name, 40));
    }
}

fn counter(action: &str, limit: Limit) -> Stat {
    let (top, rest, recharge) = match limit {
        Limit::Recharge(lowest) => (1, "short", Some(lowest)),
        Limit::PerRest(times) => (times, "short", None),
        Limit::PerDay(times) => (times, "long", None),
    };
    Stat {
        rest: Some(rest.to_owned()),
        recharge,
        ..Stat::new(format!("{action} charges"), Value::Counter(Counter { now: top, top }))
    }
}
