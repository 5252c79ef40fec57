//! The numbers of a sheet: those that were typed, and those that its game derives from them.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use diceparser::{Notation, Stats};

use super::formula::{Definition, Formula, identifier};
use super::pack::{Game, Group, GroupKind};
use crate::sheet::{Character, Value};

pub const INITIATIVE: &str = "initiative";

/// Numbers by the identifiers that formulas use.
#[derive(Default)]
pub struct Values(foldhash::HashMap<Arc<str>, i64>);

impl Values {
    pub fn of(&self, name: &str) -> Option<i64> {
        self.get(&identifier(name))
    }

    pub(super) fn get(&self, identifier: &str) -> Option<i64> {
        self.0.get(identifier).copied()
    }

    pub(super) fn set(&mut self, identifier: impl Into<Arc<str>>, number: i64) {
        self.0.insert(identifier.into(), number);
    }
}

/// The name of the stat that holds an ability's score.
pub fn score_of(ability: &str) -> String {
    format!("{ability} score")
}

impl Game {
    /// Each stat of the game with its name on this `sheet`, which may have several that fit `* lore`.
    pub(super) fn stats_of<'a>(
        &'a self,
        sheet: &'a Character,
    ) -> impl Iterator<Item = (&'a str, &'a Definition, &'a Group)> {
        self.definitions().flat_map(move |(stat, group)| {
            let is_pattern = stat.name.starts_with('*');
            let own = sheet.stats.iter().map(|own| &*own.name).filter(move |own| {
                is_pattern
                    && self.definition(own).is_some_and(|(found, _)| std::ptr::eq(found, stat))
            });
            own.chain((!is_pattern).then_some(&*stat.name)).map(move |name| (name, stat, group))
        })
    }

    /// The names of a group's stats on this `sheet`.
    pub fn names_in<'a>(
        &'a self,
        group: &'a Group,
        sheet: &'a Character,
    ) -> impl Iterator<Item = &'a str> {
        self.stats_of(sheet)
            .filter(move |(.., its)| std::ptr::eq(*its, group))
            .map(|(name, ..)| name)
    }

    /// Works out a sheet's numbers. What is on the sheet always wins over a formula of the game.
    pub fn values(&self, sheet: &Character) -> Values {
        let (mut values, mut others) = (Values::default(), HashMap::new());
        values.0.reserve(sheet.stats.len() + self.definitions().count() + self.conditions.len());
        for stat in &sheet.stats {
            let name = identifier(&stat.name);
            if let Value::Counter(counter) = stat.value {
                values.set(format!("{name}_top"), counter.top);
            }
            // A die such as `d10` counts as its sides.
            let sides =
                || stat.value.text()?.trim_start_matches('1').strip_prefix('d')?.parse().ok();
            match stat.value.whole().or_else(sides) {
                Some(number) => values.set(name, number),
                None => drop(others.insert(name, &stat.value)),
            }
        }
        for (name, stat, group) in
            self.stats_of(sheet).filter(|(.., group)| group.kind != GroupKind::Counters)
        {
            let own = if name == stat.name {
                Arc::clone(&stat.identifier)
            } else {
                identifier(name).into()
            };
            let rank = others.get(&*own).map_or(Some("untrained"), |value| value.words());
            let (Some(rank), false) = (rank, values.0.contains_key(&own)) else { continue };
            let score = (group.kind == GroupKind::Abilities)
                .then(|| values.get(&format!("{own}_score")))
                .flatten();
            let formula = if score.is_some() { &self.sheet.modifier } else { &stat.formula };
            let lookup = |name: &str| match name {
                "score" => score,
                "rank" => self
                    .sheet
                    .ranks
                    .get(rank)
                    .map_or(Some(0), |rank| rank.value(&|name| values.get(name))),
                _ => values.get(name),
            };
            if let Some(number) = formula.as_ref().and_then(|formula| formula.value(&lookup)) {
                values.set(own, number);
            }
        }
        values
    }

    /// A sheet's stats as rolls read them, with the game's in all their spellings.
    pub fn stats(&self, sheet: &Character) -> Stats {
        let mut stats = sheet.for_rolls();
        if self.is_none() {
            return stats;
        }
        let values = self.values(sheet);
        for (name, stat, group) in self.stats_of(sheet) {
            let number =
                if name == stat.name { values.get(&stat.identifier) } else { values.of(name) };
            let own = group.choices.first().and_then(|_| sheet.stat(name));
            let text =
                own.map(|own| own.value.to_string()).or_else(|| group.choice(number?).cloned());
            for spelling in [name].into_iter().chain(stat.also.iter().map(String::as_str)) {
                match (&text, number) {
                    _ if spelling.starts_with('*') || stats.has(spelling) => {}
                    (Some(text), _) => match text.parse() {
                        Ok(number) => stats.set_number(spelling, number),
                        Err(_) => stats.set_roll(spelling, text, Notation::DiceParser),
                    },
                    (None, Some(number)) => stats.set_number(spelling, number.into()),
                    (None, None) => {}
                }
            }
        }
        stats
    }

    /// The abilities among some names of formulas.
    pub(super) fn abilities<'a>(
        &'a self,
        names: impl IntoIterator<Item = &'a str>,
    ) -> impl Iterator<Item = &'a str> {
        let all = names.into_iter().filter_map(|name| self.definition(name));
        all.filter(|(_, group)| group.kind == GroupKind::Abilities).map(|(stat, _)| &*stat.name)
    }

    /// The abilities that go into a `formula`, also by way of other stats. `stats` are those of the `sheet`.
    pub(super) fn abilities_behind(
        &self,
        sheet: &Character,
        stats: &Stats,
        formula: &str,
    ) -> Vec<String> {
        let mut waiting = Vec::from_iter(stats.named_in(formula).into_iter().map(Stats::key));
        let mut seen = BTreeSet::new();
        while let Some(name) = waiting.pop() {
            let known = self.definition(&name).map(|(stat, _)| stat);
            let name = known.map_or(name, |stat| stat.name.clone());
            if !seen.insert(name.clone()) {
                continue;
            }
            let own = sheet.stat(&name).and_then(|stat| stat.value.text());
            waiting.extend(own.iter().flat_map(|own| stats.named_in(own)).map(Stats::key));
            let of_game = known.iter().flat_map(|stat| &stat.formula).flat_map(Formula::names);
            waiting.extend(of_game.map(|name| name.replace('_', " ")));
        }
        self.abilities(seen.iter().map(String::as_str)).map(str::to_owned).collect()
    }

    /// What effects know a roll of this stat by: its group's tags, its name, and its ability.
    pub(super) fn tags_of(&self, name: &str) -> Vec<String> {
        let Some((stat, group)) = self.definition(name) else { return vec![Stats::key(name)] };
        let names = Vec::from_iter(stat.formula.iter().flat_map(|formula| formula.names()));
        // Initiative may be a roll of another stat, and is then affected as that one is.
        let inherited = match names[..] {
            [only] if self.definition(only).is_some_and(|(_, group)| group.roll.is_some()) => {
                self.tags_of(only)
            }
            _ => self.abilities(names).map(str::to_owned).collect(),
        };
        group.tags.iter().cloned().chain([stat.name.clone()]).chain(inherited).collect()
    }
}

impl Group {
    /// The choice that a stat's number picks, or the one at the nearer end.
    pub fn choice(&self, number: i64) -> Option<&String> {
        self.choices.get(usize::try_from(number - 1).unwrap_or(0)).or(self.choices.last())
    }
}

impl Game {
    /// A creature's initiative as `init add` takes it: a modifier, or a number where the game rolls none.
    pub fn initiative(&self, sheet: &Character) -> Option<String> {
        let (group, number) = (self.definition(INITIATIVE)?.1, self.values(sheet).of(INITIATIVE)?);
        Some(if group.roll.is_some() { format!("{number:+}") } else { format!("={number}") })
    }
}
