//! Reads what is typed for a stat, as its sheet's game means it.

use diceparser::{Notation, Stats, TokenKind, WordList};

use super::action::{Action, ActionError};
use super::formula::Definition;
use super::pack::{Game, Group, GroupKind};
use super::values::{Values, score_of};
use crate::sheet::{Character, Counter, Edit, LONGEST_ROLL, Stat, Value, ValueError};
use crate::typed::Typed;

#[derive(Debug, PartialEq)]
pub enum EntryError {
    Value(ValueError),
    Action(ActionError),
    /// A rank was given to a stat that takes none.
    NotRanked {
        nearest: Option<String>,
    },
    /// The stat takes a number, or one of these ranks.
    NotANumber {
        ranks: Vec<String>,
    },
    /// The word after a counter is none of these rests.
    UnknownRest(Vec<String>),
    UnknownDamageType(String),
    /// The game needs a number after this kind of damage.
    DefenceWithoutNumber(String),
}

impl Game {
    /// The name under which a `sheet` keeps the stat that was `typed`.
    pub fn stored_name(&self, sheet: &Character, typed: &str) -> String {
        let own = |name: &str| sheet.stat(name).map(|stat| stat.name.clone());
        let as_score = || self.ability(Stats::key(typed).strip_suffix(" score")?).map(score_of);
        let defence = || {
            Typed::new(typed).listed(0, WordList::DEFENCE).filter(|_| WordList::DEFENCE.has(typed))
        };
        let known = || {
            self.definition(typed).map(|(stat, _)| &stat.name).filter(|name| !name.starts_with('*'))
        };
        own(typed)
            .or_else(|| own(&score_of(self.ability(typed)?)))
            .or_else(|| known().cloned())
            .or_else(as_score)
            .or_else(|| defence().map(|word| word.detail().to_owned()))
            .unwrap_or_else(|| typed.to_owned())
    }

    pub(super) fn ability(&self, name: &str) -> Option<&str> {
        self.definition(name)
            .filter(|(_, group)| group.kind == GroupKind::Abilities)
            .map(|(stat, _)| &*stat.name)
    }

    /// Whether abilities without a sign are scores, on a `sheet` that gets these names and values.
    pub fn has_scores<'t>(
        &self,
        sheet: &Character,
        mut typed: impl Iterator<Item = (&'t str, &'t str)>,
    ) -> bool {
        let is_high = |value: &str| {
            !value.starts_with('+')
                && value.parse().is_ok_and(|number: i64| number > self.sheet.highest_modifier)
        };
        let is_score = |stat: &Stat| {
            stat.name.strip_suffix(" score").is_some_and(|name| self.ability(name).is_some())
        };
        sheet.stats.iter().any(is_score)
            || typed.any(|(name, value)| self.ability(name).is_some() && is_high(value))
    }

    /// The edits that set a stat to what was `typed`. The last one is that of the stat itself.
    pub fn entry(
        &self,
        sheet: &Character,
        name: &str,
        typed: &str,
        notation: Notation,
        has_scores: bool,
    ) -> Result<Vec<(String, Edit)>, EntryError> {
        let stored = self.stored_name(sheet, name);
        let value = Value::read(typed, notation);
        let words = || Edit::Replace(Value::Words(typed.to_owned()));
        if typed.chars().nth(LONGEST_ROLL).is_some() {
            return Err(EntryError::Value(ValueError::TooLong));
        } else if WordList::DEFENCE.has(&stored) && self.is_words(sheet, typed) {
            let kinds = self.defences(typed, stored != "immune")?;
            return Ok(vec![(stored, Edit::Replace(Value::Words(kinds)))]);
        } else if WordList::DESCRIPTION.has(name) && !is_reckoned(self, sheet, typed, &value)
            || self.moves.iter().any(|each| each.each.as_ref() == Some(&stored))
        {
            return Ok(vec![(stored, words())]);
        } else if self.is_none() {
            return Ok(vec![(stored, Edit::Set(value.map_err(EntryError::Value)?))]);
        } else if self.sheet.ranks.contains_key(&Stats::key(typed))
            && (self.knows(name) || !sheet.for_rolls().has(typed) && !self.knows(typed))
        {
            return Ok(vec![(self.ranked(name)?, Edit::Replace(Value::Words(Stats::key(typed))))]);
        }
        let definition = self.definition(&stored);
        if let Some(die) = definition.and_then(|(_, group)| group.die.as_ref())
            && let Some((count, sides)) = typed.split_once(['d', 'D'])
            && sides.parse::<u16>().is_ok()
        {
            let counter = self.counter(sheet, &stored, count, definition)?;
            let die = self.entry(sheet, die, &format!("d{sides}"), notation, has_scores)?;
            return Ok(die.into_iter().chain(counter.map(|edit| (stored, edit))).collect());
        } else if let Some(edit) = self.counter(sheet, &stored, typed, definition)? {
            return Ok(vec![(stored, edit)]);
        }
        let value = value.map_err(EntryError::Value)?;
        let named_score =
            Stats::key(name).strip_suffix(" score").and_then(|name| self.ability(name));
        if let Some(ability) = self.ability(name).or(named_score) {
            let is_unsigned =
                matches!(value, Value::Number(_)) && !Typed::new(typed).is_sign(0, "+-");
            let mut names = [ability.to_owned(), score_of(ability)];
            if named_score.is_some() || (has_scores && is_unsigned) {
                names.reverse();
            }
            let [set, replaced] = names;
            let removal = sheet.stat(&replaced).map(|_| (replaced, Edit::Remove));
            return Ok(removal.into_iter().chain([(set, Edit::Set(value))]).collect());
        }
        let edit = match (&value, definition) {
            (Value::Text { .. }, Some((stat, _)))
                if self.is_words(sheet, typed) && value.text() != Some("max") =>
            {
                let ranks = self.sheet.ranks.keys().filter(|_| stat.is_ranked()).cloned().collect();
                return Err(EntryError::NotANumber { ranks });
            }
            (Value::Text { .. }, None) => {
                match Action::read(self, sheet, typed).map_err(EntryError::Action)? {
                    Some(_) => Edit::Set(Value::Action(typed.to_owned())),
                    None if self.is_words(sheet, typed)
                        && !matches!(
                            sheet.stat(&stored),
                            Some(Stat { value: Value::Counter(_), .. })
                        ) =>
                    {
                        words()
                    }
                    None => Edit::Set(value),
                }
            }
            _ => Edit::Set(value),
        };
        Ok(vec![(stored, edit)])
    }

    /// Whether a text starts as words do, and has neither dice nor arithmetic.
    fn is_words(&self, sheet: &Character, text: &str) -> bool {
        let typed = Typed::new(text);
        let is_stat =
            |end| sheet.stat(typed.text(0..end)).is_some() || self.knows(typed.text(0..end));
        let is_reckoning = |at| {
            typed.kind(at) == Some(TokenKind::Dice)
                || typed.is_sign(at, "+*=")
                || typed.is_sign(at, "-/") && typed.is_operand(at + 1)
        };
        let is_function = typed.is_sign(1, "(") && typed.is_glued(1);
        typed.kind(0) == Some(TokenKind::Word)
            && !(0..typed.end()).any(is_reckoning)
            && !(1..=typed.end().min(4)).any(|end| {
                is_stat(end) && typed.kind(end) != Some(TokenKind::Word) && !typed.is_sign(end, ",")
            })
            && !is_function
    }

    /// The name of the stat that takes a rank, and that `typed` names or starts a word of.
    fn ranked(&self, typed: &str) -> Result<String, EntryError> {
        let key = Stats::key(typed);
        let ranked = || self.definitions().map(|(stat, _)| stat).filter(|stat| stat.is_ranked());
        let starting = Vec::from_iter(
            ranked().filter(|stat| stat.name.split(' ').any(|word| word.starts_with(&key))),
        );
        match (ranked().find(|stat| stat.is_named(&key)), &starting[..]) {
            (Some(stat), _) if stat.name.starts_with('*') => Ok(key),
            (Some(stat), _) | (None, &[stat])
                if !stat.name.starts_with('*') && (stat.is_named(&key) || !self.knows(&key)) =>
            {
                Ok(stat.name.clone())
            }
            _ => {
                let nearest =
                    Stats::nearest(typed, ranked().map(|stat| &*stat.name)).map(str::to_owned);
                Err(EntryError::NotRanked { nearest })
            }
        }
    }

    /// Reads `5/5 short`, `2/10 floor -6` and `1/1 recharge 5`, and the first number of a counter that the game knows.
    fn counter(
        &self,
        sheet: &Character,
        name: &str,
        text: &str,
        definition: Option<(&Definition, &Group)>,
    ) -> Result<Option<Edit>, EntryError> {
        let (typed, old) = (Typed::new(text), sheet.stat(name));
        let known = definition.filter(|(_, group)| group.kind == GroupKind::Counters);
        let end = (0..typed.end())
            .find(|&at| typed.kind(at) == Some(TokenKind::Word) && !typed.is_word(at, &["of"]))
            .unwrap_or(typed.end());
        let has_rest = self.rests().any(|rest| typed.is_word(end, &[rest]));
        let counter = match Value::read(typed.text(0..end), Notation::DiceParser) {
            Ok(Value::Counter(counter)) => counter,
            Ok(Value::Number(number))
                if has_rest
                    || (known.is_some()
                        && !old.is_some_and(|old| matches!(old.value, Value::Counter(_)))) =>
            {
                let now = number.to_f64() as i64;
                // A counter that starts below its top keeps the game's. Any other is typed as full.
                let (values, is_filling) =
                    (self.values(sheet), known.is_some_and(|(_, group)| group.start.is_some()));
                let lookup = |name: &str| values.get(name).filter(|_| is_filling);
                let top = known
                    .and_then(|(stat, _)| stat.formula.as_ref()?.value(&lookup))
                    .unwrap_or(now);
                Counter::new(now, top.max(now))
                    .map_err(|error| EntryError::Value(ValueError::Counter(error)))?
            }
            _ => return Ok(None),
        };
        let mut stat = Stat {
            rest: old
                .and_then(|old| old.rest.clone())
                .or(known.and_then(|(_, group)| group.rest.clone())),
            floor: old.and_then(|old| old.floor).or(known.and_then(|(_, group)| group.floor)),
            recharge: old.and_then(|old| old.recharge),
            ..Stat::new(name, Value::Counter(counter))
        };
        let mut at = end;
        if has_rest {
            stat.rest = Some(typed.plain(at..at + 1).to_lowercase());
            at += 1 + usize::from(typed.is_word(at + 1, &["rest"]));
        }
        if let Some(start) =
            typed.after(at, WordList::RECHARGE).filter(|_| self.combat.recharge.is_some())
            && let Ok(lowest) = typed.plain(start..start + 1).parse::<u8>()
        {
            // Books write the range up to the die's top: `5-6`.
            let has_top =
                typed.is_sign(start + 1, "-") && typed.kind(start + 2) == Some(TokenKind::Number);
            (stat.recharge, at) = (Some(lowest.into()), start + if has_top { 3 } else { 1 });
        }
        if let Some(floor) = typed
            .after(at, WordList::FLOOR)
            .and_then(|start| typed.plain(start..typed.end()).parse().ok())
        {
            (stat.floor, at) = (Some(counter.now.min(floor)), typed.end());
        }
        match at == typed.end() {
            true => Ok(Some(Edit::Put(stat))),
            false => Err(EntryError::UnknownRest(
                std::collections::BTreeSet::from_iter(self.rests().map(str::to_owned))
                    .into_iter()
                    .collect(),
            )),
        }
    }

    fn rests(&self) -> impl Iterator<Item = &str> {
        self.moves.iter().flat_map(|each| &each.refills).map(String::as_str)
    }

    /// Gives a sheet the counters whose tops the game derives. A top that it derived for the sheet as it
    /// was `before` follows the change, and what is gained is added to the counter.
    pub fn update_counters(&self, sheet: &mut Character, before: &Character) {
        let old_values = self.values(before);
        for (stat, group) in
            self.definitions().filter(|(_, group)| group.kind == GroupKind::Counters)
        {
            let values = self.values(sheet);
            let top_with = |values: &Values| stat.formula.as_ref()?.value(&|name| values.get(name));
            let Some(top) = top_with(&values) else { continue };
            let start = group
                .start
                .as_ref()
                .map_or(Some(top), |start| start.value(&|name| values.get(name)));
            match sheet.stat(&stat.name).map(|own| &own.value) {
                None => {
                    let counter = start
                        .filter(|_| !group.optional)
                        .and_then(|start| Counter::new(start.min(top), top).ok());
                    sheet.stats.extend(counter.map(|counter| Stat {
                        rest: group.rest.clone(),
                        floor: group.floor,
                        ..Stat::new(&stat.name, Value::Counter(counter))
                    }));
                }
                Some(&Value::Counter(old))
                    if Some(old.top) == top_with(&old_values)
                        && before.stat(&stat.name) == sheet.stat(&stat.name) =>
                {
                    let gain =
                        if group.start.is_some() { 0 } else { top.saturating_sub(old.top).max(0) };
                    if let Ok(counter) = Counter::new(old.now.saturating_add(gain).min(top), top) {
                        sheet.set(&stat.name, Value::Counter(counter));
                    }
                }
                Some(_) => {}
            }
        }
    }
}

/// Whether a value is a number, a counter, a formula or a roll, even for a stat such as `size`.
fn is_reckoned(
    game: &Game,
    sheet: &Character,
    typed: &str,
    value: &Result<Value, ValueError>,
) -> bool {
    let stats = game.stats(sheet);
    let is_roll = || {
        diceparser::Context::new()
            .stats(&stats)
            .parse(typed)
            .is_ok_and(|roll| roll.comment().is_empty())
    };
    matches!(value, Ok(Value::Number(_) | Value::Counter(_))) || is_roll()
}

impl Game {
    /// A stat's value as it is typed, so that [`entry`](Self::entry) makes the same stat of it again.
    pub fn typed_value(&self, stat: &Stat) -> String {
        let is_signed = self.ability(&stat.name).is_some()
            && matches!(stat.value, Value::Number(number) if number >= 0.into());
        let rest = stat.rest.as_ref().map(|rest| format!(" {rest}")).unwrap_or_default();
        let floor = stat.floor.map(|floor| format!(" floor {floor}")).unwrap_or_default();
        let recharge =
            stat.recharge.map(|lowest| format!(" recharge {lowest}")).unwrap_or_default();
        format!("{}{}{rest}{recharge}{floor}", if is_signed { "+" } else { "" }, stat.value)
    }

    /// The group of the game's stat that has this name.
    pub fn group_of(&self, name: &str) -> Option<&Group> {
        self.definition(name).map(|(_, group)| group)
    }
}
