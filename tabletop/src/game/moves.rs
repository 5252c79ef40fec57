//! A game's moves, such as a rest or a death save, and what happens as a turn starts and ends.

use std::sync::Arc;

use diceparser::{Roll, Stats, TokenKind, WordList};

use super::creature::Creature;
use super::dice::{Dice, whole};
use super::effects::{Modifier, Subject, with_terms};
use super::error::PlayError;
use super::formula::holds;
use super::pack::{Game, Move, Rule};
use super::rolled::GameRoll;
use super::rules::Note;
use crate::sheet::{Counter, Damage, Impact, Stat, Value};
use crate::typed::{Typed, spaced};

/// The name by which a move knows the stat that it is made for.
pub(super) const VALUE: &str = "value";

#[derive(Default)]
pub struct Moved {
    /// The workings of the rolls that were made.
    pub rolls: Vec<String>,
    pub modifiers: Vec<Modifier>,
    pub notes: Vec<Note>,
    pub label: String,
}

/// A roll for whether a counter refills.
pub struct Recharge {
    pub counter: String,
    pub face: i64,
    pub is_back: bool,
}

impl Creature {
    /// Makes the first move of this `name` whose `when` holds. The `words` are its number, if it takes
    /// one, and then words for its roll. `last` is the creature's last roll.
    pub fn make_move(
        &mut self,
        name: &str,
        words: &str,
        last: Option<&GameRoll>,
        dice: &mut Dice<'_>,
    ) -> Result<Moved, PlayError> {
        let (game, typed, mut values) = (Arc::clone(&self.game), Typed::new(words), self.values());
        let named = || game.moves_named(name);
        let mut event = Vec::new();
        if let Some(roll) = named().find_map(|each| each.continues.as_ref()) {
            let last = last.filter(|last| last.is_of(&game) && last.name == *roll);
            event.clone_from(&last.ok_or_else(|| PlayError::NoLastRoll(name.to_owned()))?.numbers);
        }
        let marks = named().find_map(|each| each.each.as_ref());
        let marked = marks.map(|marks| self.marked(marks)).unwrap_or_default();
        event.push(("marked".to_owned(), marked.len() as i64));
        event.iter().for_each(|(name, number)| values.set(&**name, *number));

        let at = typed.after(0, WordList::DC).unwrap_or(0);
        let default = named().find_map(|each| each.number.as_ref());
        let given = typed
            .plain(at..at + 1)
            .parse::<u16>()
            .ok()
            .filter(|_| default.is_some() && typed.kind(at) == Some(TokenKind::Number));
        let number =
            given.map(i64::from).or_else(|| default?.value(&|name| values.get(name))).unwrap_or(0);
        let rest = typed.rest(if given.is_some() { at + 1 } else { 0 });
        event.push(("number".to_owned(), number));
        values.set("number", number);
        let lookup = |name: &str| values.get(name);
        let Some(chosen) = named().find(|each| holds(&each.when, &lookup)) else {
            let lacking = named().find_map(|each| each.when.as_ref()?.required(&lookup).err());
            return Err(self.lacks(lacking.unwrap_or_default()));
        };
        if let Some(text) = &chosen.refuse {
            return Err(text
                .translated(&self.game.name, &lookup)
                .map_or_else(|stat| self.lacks(stat), PlayError::Refused));
        } else if !rest.is_empty() && (chosen.roll.is_none() || marks.is_some()) {
            return Err(PlayError::UnknownWords(rest.to_owned()));
        }

        let mut moved = Moved { label: typed.comment.to_owned(), ..Moved::default() };
        if let Some(marks) = marks {
            for stat in &marked {
                self.move_for(stat, chosen, &mut moved, dice)?;
            }
            self.sheet.set(marks, Value::Words(String::new()));
            return Ok(moved);
        } else if let Some(template) = &chosen.roll {
            let effects = self.effects(&Subject { tags: &chosen.tags, ..Subject::default() });
            let roll = template.filled(&lookup).map_err(|stat| self.lacks(stat))?;
            let comma = if effects.words().is_empty() || rest.is_empty() { "" } else { "," };
            let text =
                spaced(&[&with_terms(&roll, &effects.terms()), &effects.words(), comma, rest]);
            let stats = game.stats(&self.sheet);
            // A move changes the sheet, so no word beside it may pass for a label.
            match dice.parse(&game, &stats, &text)?.comment() {
                "" => {}
                words => return Err(PlayError::UnknownWords(words.to_owned())),
            }
            let roll = dice.roll(&game, &stats, &text)?;
            event.splice(..0, values_of(&roll));
            (moved.rolls, moved.modifiers) = (vec![roll.working()], effects.modifiers);
        }
        self.refill(&chosen.refills);
        moved.notes = self.follow(&chosen.rules, &event)?;
        Ok(moved)
    }

    /// Makes a move for one marked `stat`, which its roll and its rules know as `value`.
    fn move_for(
        &mut self,
        stat: &str,
        chosen: &Move,
        moved: &mut Moved,
        dice: &mut Dice<'_>,
    ) -> Result<(), PlayError> {
        let value = self.values().of(stat).ok_or_else(|| self.lacks(stat))?;
        let mut event = vec![(VALUE.to_owned(), value)];
        if let Some(template) = &chosen.roll {
            let roll = dice.roll(&self.game, &Stats::new(), &template.with_value(value))?;
            event.extend(values_of(&roll));
            moved.rolls.push(format!("{stat}: {}", roll.working()));
        }
        let for_stat = |rule: &Rule| {
            let mut rule = rule.clone();
            rule.set
                .iter_mut()
                .filter(|setting| setting.name == VALUE)
                .for_each(|setting| stat.clone_into(&mut setting.name));
            rule
        };
        moved
            .notes
            .extend(self.follow(&Vec::from_iter(chosen.rules.iter().map(for_stat)), &event)?);
        Ok(())
    }

    /// Fills the counters of these `rests`. Any rest outlasts the conditions that have a duration.
    fn refill(&mut self, rests: &[String]) {
        for stat in self
            .sheet
            .stats
            .iter_mut()
            .filter(|stat| stat.rest.as_ref().is_some_and(|rest| rests.contains(rest)))
        {
            if let Value::Counter(Counter { now, top }) = &mut stat.value {
                *now = *top;
            }
        }
        self.sheet.conditions.retain(|condition| rests.is_empty() || condition.rounds.is_none());
    }

    pub fn start_turn(&mut self) -> Result<Vec<Note>, PlayError> {
        self.follow(&Arc::clone(&self.game).combat.turn_start, &[])
    }

    /// The places among the stats of the counters that are spent and may recharge.
    fn recharging(&self) -> Vec<usize> {
        let is_spent = |stat: &Stat| {
            stat.recharge.is_some()
                && matches!(stat.value, Value::Counter(Counter { now, top }) if now < top)
        };
        let is_up =
            self.game.combat.recharge.is_some() && !self.hit_points().is_some_and(Value::is_down);
        (0..self.sheet.stats.len()).filter(|&at| is_up && is_spent(&self.sheet.stats[at])).collect()
    }

    /// Whether starting the creature's turn rolls dice.
    pub fn may_recharge(&self) -> bool {
        !self.recharging().is_empty()
    }

    /// Rolls for each spent counter that may recharge, and refills it on a high enough face.
    pub fn recharge(&mut self, dice: &mut Dice<'_>) -> Result<Vec<Recharge>, PlayError> {
        let mut all = Vec::new();
        for at in self.recharging() {
            let (face, _) = dice.amount(
                &self.game,
                &Stats::new(),
                self.game.combat.recharge.as_deref().unwrap_or_default(),
            )?;
            let stat = &mut self.sheet.stats[at];
            let is_back = Some(face) >= stat.recharge;
            if let (true, Value::Counter(Counter { now, top })) = (is_back, &mut stat.value) {
                *now = *top;
            }
            all.push(Recharge { counter: stat.name.clone(), face, is_back });
        }
        Ok(all)
    }

    /// Whether ending the creature's turn rolls dice.
    pub fn has_lasting_damage(&self) -> bool {
        self.hit_points().is_some()
            && self.sheet.conditions.iter().any(|condition| condition.damage.is_some())
    }

    /// Deals the damage of the conditions that have some, and then rolls for each whether it ends.
    pub fn take_lasting_damage(&mut self, dice: &mut Dice<'_>) -> Result<Moved, PlayError> {
        let (game, stats, mut moved) = (Arc::clone(&self.game), Stats::new(), Moved::default());
        for condition in self.sheet.conditions.clone() {
            let Some(damage) = condition.damage else { continue };
            let (amount, working) = dice.amount(&game, &stats, &damage.dice)?;
            let impact =
                Impact { damage: vec![Damage { amount, kind: damage.kind }], ..Impact::default() };
            moved.notes.extend(self.take(&impact)?.1);
            moved.rolls.push(format!("{} {working}", condition.name));
            if let Some(until) =
                game.condition(&condition.name).and_then(|(_, rules)| rules.damage_until.as_ref())
            {
                let roll = dice.roll(&game, &stats, until)?;
                if roll.system_rolls().any(|roll| roll.outcome().success == Some(true)) {
                    self.end_conditions(&condition.name);
                }
                moved.rolls.push(roll.working());
            }
        }
        Ok(moved)
    }

    pub fn end_turn(&mut self) -> Result<Vec<Note>, PlayError> {
        self.follow(&Arc::clone(&self.game).combat.turn_end, &[])
    }
}

impl Game {
    fn moves_named<'g>(&'g self, name: &'g str) -> impl Iterator<Item = &'g Move> {
        self.moves.iter().filter(move |each| each.names.iter().any(|known| known == name))
    }

    /// Whether the move of this name goes on from the last roll.
    pub fn continues(&self, name: &str) -> bool {
        self.moves_named(name).any(|each| each.continues.is_some())
    }
}

/// What a move's rules know of its roll: its `total`, and all that is known of a [`GameRoll`].
fn values_of(roll: &Roll) -> Vec<(String, i64)> {
    let total = whole(roll).map(|total| ("total".to_owned(), total));
    total
        .into_iter()
        .chain(GameRoll::all_in(roll, false).pop().into_iter().flat_map(|last| last.numbers))
        .collect()
}
