//! Damage, healing and conditions as they reach a creature.

use std::sync::Arc;

use diceparser::{Meaning, Stats, WordList, phrase_at};

use super::creature::{Creature, TEMPORARY_HIT_POINTS};
use super::entry::EntryError;
use super::error::PlayError;
use super::formula::identifier;
use super::pack::Game;
use super::rules::Note;
use crate::sheet::{Character, Damage, Impact, LARGEST_COUNTER, Value};
use crate::typed::Typed;

/// A defence against this kind of damage holds against every kind.
const ALL_DAMAGE: &str = "all";

impl Game {
    /// The kind of damage that starts at this place, and the place after it. Without a game, the
    /// vocabulary's kinds count.
    pub fn damage_type_at(&self, typed: &Typed<'_>, at: usize) -> Option<(String, usize)> {
        let word = typed.english(at)?;
        let word = self.combat.damage_spellings.get(&word).cloned().unwrap_or(word);
        let is_known = match self.combat.damage_types.is_empty() {
            true => {
                phrase_at(&typed.tokens, at)
                    .is_some_and(|name| name.is_damage && name.meaning == Meaning::Name)
                    && !WordList::DAMAGE.has(&word)
            }
            false => self.combat.damage_types.contains(&word),
        };
        is_known.then_some((word, at + 1))
    }

    /// Reads a list such as `fire 5, cold and acid` for as long as it goes on. Gives each kind with its
    /// number, and the place after the list.
    pub fn defences_at(
        &self,
        typed: &Typed<'_>,
        start: usize,
    ) -> (Vec<(String, Option<i64>)>, usize) {
        let (mut all, mut end) = (Vec::new(), start);
        loop {
            let at = (end..end + 2)
                .find(|&at| !typed.is_sign(at, ",/") && !typed.is_listed(at, WordList::AND))
                .unwrap_or(end + 2);
            let word = typed.english(at).unwrap_or_default();
            let is_group = word == ALL_DAMAGE || self.combat.damage_groups.contains_key(&word);
            if !is_group && self.damage_type_at(typed, at).is_none() {
                return (all, end);
            }
            let number = typed
                .plain(at + 1..at + 2)
                .parse::<u32>()
                .ok()
                .filter(|_| self.combat.valued_defences);
            end = at + 1 + usize::from(number.is_some());
            all.push((word, number.map(i64::from)));
        }
    }

    /// Checks a list of kinds of damage, and gives it as it is stored.
    pub(super) fn defences(&self, text: &str, needs_numbers: bool) -> Result<String, EntryError> {
        let typed = Typed::new(text);
        let (all, end) = self.defences_at(&typed, 0);
        if end < typed.end() {
            return Err(EntryError::UnknownDamageType(
                typed.rest(end).trim_start_matches([',', ' ']).to_owned(),
            ));
        }
        let written = |(kind, number): (String, Option<i64>)| match number {
            Some(number) => Ok(format!("{kind} {number}")),
            None if needs_numbers && self.combat.valued_defences => {
                Err(EntryError::DefenceWithoutNumber(kind))
            }
            None => Ok(kind),
        };
        Ok(all.into_iter().map(written).collect::<Result<Vec<_>, _>>()?.join(", "))
    }
}

impl Creature {
    /// The creature's highest number in a defence such as `resist` against a kind of damage. That is 1 for
    /// a defence without a number, and 0 for none.
    fn defence(&self, stat: &str, kind: Option<&str>) -> i64 {
        let of_conditions = self.effects_on(stat).modifiers;
        let lists = self
            .sheet
            .stat(stat)
            .and_then(|stat| stat.value.words())
            .into_iter()
            .chain(of_conditions.iter().map(|each| &*each.text));
        let covers = |listed: &str| {
            let in_group = |kind| {
                self.game
                    .combat
                    .damage_groups
                    .get(listed)
                    .is_some_and(|all| all.iter().any(|one| one == kind))
            };
            listed == ALL_DAMAGE || kind.is_some_and(|kind| listed == kind || in_group(kind))
        };
        let entries = lists
            .flat_map(|list| list.split(", "))
            .map(|entry| entry.split_once(' ').unwrap_or((entry, "1")));
        entries
            .filter(|(listed, _)| covers(listed))
            .filter_map(|(_, number)| number.parse().ok())
            .max()
            .unwrap_or(0)
    }

    /// Gives the function that says how much of an amount of one kind gets past the creature's defences.
    pub fn defending(&self, kind: Option<&str>) -> impl Fn(i64) -> i64 + use<> {
        let [resist, immune, vulnerable] =
            ["resist", "immune", "vulnerable"].map(|stat| self.defence(stat, kind));
        let (game, values) =
            (Arc::clone(&self.game), self.game.combat.damage_taken.as_ref().map(|_| self.values()));
        let kind = kind.map(identifier);
        move |amount| {
            let amount = amount.clamp(0, LARGEST_COUNTER);
            let named = [("amount", amount), ("resist", resist), ("vulnerable", vulnerable)];
            let lookup = |name: &str| {
                let number =
                    named.iter().find(|(known, _)| *known == name).map(|(_, number)| *number);
                let of_kind = || Some((Some(name.strip_prefix("is_")?) == kind.as_deref()).into());
                number.or_else(|| values.as_ref()?.get(name)).or_else(of_kind)
            };
            match &game.combat.damage_taken {
                _ if immune > 0 || amount == 0 => 0,
                Some(formula) => formula.value(&lookup).unwrap_or(amount).max(0),
                None => amount / (1 + resist.min(1)) * (1 + vulnerable.min(1)),
            }
        }
    }

    pub fn hit_points(&self) -> Option<&Value> {
        self.sheet.hit_points().map(|stat| &stat.value)
    }

    pub fn temporary_hit_points(&self) -> i64 {
        self.sheet
            .stat(TEMPORARY_HIT_POINTS)
            .and_then(|stat| stat.value.whole())
            .unwrap_or(0)
            .max(0)
    }

    pub fn set_temporary_hit_points(&mut self, number: i64) {
        let number = number.clamp(0, LARGEST_COUNTER);
        self.sheet.set(TEMPORARY_HIT_POINTS, Value::Number(number.into()));
    }

    /// Whether damage of this kind is another matter for the creature than damage of no kind.
    pub fn minds(&self, kind: &str) -> bool {
        self.defending(Some(kind))(100) != self.defending(None)(100)
    }

    /// Applies an impact. Gives the damage that got past the defences, and what the game's rules say of it.
    pub fn take(&mut self, impact: &Impact) -> Result<(i64, Vec<Note>), PlayError> {
        let of_kind = |part: &Damage| {
            (
                format!("taken_{}", identifier(part.kind.as_deref().unwrap_or_default())),
                self.defending(part.kind.as_deref())(part.amount),
            )
        };
        let mut event = Vec::from_iter(impact.damage.iter().map(of_kind));
        let taken: i64 = event.iter().map(|(_, taken)| taken).sum();
        event.extend([
            ("damage".to_owned(), taken),
            ("critical".to_owned(), impact.is_critical.into()),
        ]);
        let mut notes = Vec::new();
        if !impact.damage.is_empty() {
            let absorbed = taken.min(self.temporary_hit_points());
            if absorbed > 0 {
                self.set_temporary_hit_points(self.temporary_hit_points() - absorbed);
            }
            notes.extend(self.move_hit_points(absorbed - taken, event)?);
        }
        if let Some(healing) = impact.healing {
            notes.extend(self.move_hit_points(healing.max(0), vec![("healed".to_owned(), 1)])?);
        }
        // Temporary hit points never add up.
        if let Some(more) =
            impact.temporary_hit_points.filter(|&new| new > self.temporary_hit_points())
        {
            self.set_temporary_hit_points(more);
        }
        for condition in &impact.conditions {
            let is_weaker =
                self.condition(&condition.name).is_some_and(|held| held.value > condition.value);
            if !is_weaker {
                self.add_condition(condition.clone())?;
            }
        }
        if !impact.conditions.is_empty() {
            notes.extend(self.settle()?);
        }
        Ok((taken, notes))
    }

    fn move_hit_points(
        &mut self,
        by: i64,
        blow: Vec<(String, i64)>,
    ) -> Result<Vec<Note>, PlayError> {
        let old = self.hit_points().ok_or_else(|| self.lacks("hp"))?;
        // A sheet may have been below its game's floor before it got that game.
        let below = self
            .game
            .combat
            .lowest_hit_points
            .zip(old.whole())
            .map_or(0, |(floor, now)| floor.saturating_sub(now).max(0));
        let new = old.plus(by.saturating_add(below).into()).map_err(PlayError::Value)?;
        self.change_hit_points(new, blow)
    }

    /// Runs the game's rules for stats that were changed by hand since the sheet was as `before`.
    pub fn settle_since(&mut self, before: &Character) -> Result<Vec<Note>, PlayError> {
        match (before.hit_points(), self.sheet.hit_points().cloned()) {
            (Some(old), Some(new))
                if old.value != new.value && before.game() == self.sheet.game() =>
            {
                self.sheet.set(&new.name, old.value.clone());
                self.set_hit_points(new.value)
            }
            _ => self.settle(),
        }
    }

    /// Sets the hit points as no blow or spell does, and runs the game's rules for that.
    pub fn set_hit_points(&mut self, new: Value) -> Result<Vec<Note>, PlayError> {
        self.change_hit_points(new, Vec::new())
    }

    fn change_hit_points(
        &mut self,
        mut new: Value,
        blow: Vec<(String, i64)>,
    ) -> Result<Vec<Note>, PlayError> {
        let (game, now) = (Arc::clone(&self.game), new.whole().unwrap_or(0));
        let was = self.hit_points().and_then(Value::whole).unwrap_or(now);
        let overflow =
            game.combat.lowest_hit_points.map_or(0, |floor| floor.saturating_sub(now).max(0));
        if overflow > 0 {
            new = new.plus(overflow.into()).map_err(PlayError::Value)?;
        }
        let name = Stats::key(self.sheet.hit_points_name());
        self.sheet.set(&name, new);
        // A number of the blow comes before its default here.
        let rest =
            [("was", was), ("overflow", overflow), ("damage", 0), ("critical", 0), ("healed", 0)];
        let event = Vec::from_iter(
            blow.into_iter().chain(rest.map(|(name, number)| (name.to_owned(), number))),
        );
        self.follow(&game.combat.after_hit_points, &event)
    }
}
