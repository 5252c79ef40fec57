//! Rolls an action and applies it.
//!
//! Dice are drawn in this order: to hit, and then the damage of a hit; or the damage once, and then each
//! target's save.

use std::collections::BTreeMap;

use diceparser::Stats;

use super::condition_text::Ending;
use super::creature::Creature;
use super::dice::{Degree, Dice, Verdict, whole};
use super::effects::Modifier;
use super::error::PlayError;
use super::pack::Doubling;
use super::plan::{Plan, Test};
use super::rolled::GameRoll;
use super::rules::Note;
use super::usage::Usage;
use crate::sheet::{Condition, Damage, Impact, Value};

/// The most times that one command may use an action, counting each target.
pub const MOST_STRIKES: usize = 200;

/// The creatures that an action may change, by their places in the fight.
pub type Cast = BTreeMap<usize, Creature>;

/// What one use of an action did to one target.
#[derive(Debug, Default)]
pub struct Strike {
    pub target: Option<usize>,
    pub attack: Option<Verdict>,
    pub save: Option<Verdict>,
    pub impact: Impact,
    /// The damage that got past the target's defences.
    pub taken: i64,
    /// The workings of the amounts that were first rolled for this strike.
    pub rolls: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Resolved {
    pub strikes: Vec<Strike>,
    /// What conditions added to the damage.
    pub modifiers: Vec<Modifier>,
    /// The stat, the DC and the word such as `half` of the action's save.
    pub save: Option<(String, i64, Option<String>)>,
    /// The names of the counters that the action takes from.
    pub costs: Vec<String>,
    /// A higher level was asked for, and the action does not say what that adds.
    pub lacks_levels: bool,
    pub notes: Vec<Note>,
}

/// The amounts that are rolled once for all targets.
#[derive(Default)]
struct Shared {
    damage: Option<Vec<Damage>>,
    save_damage: Option<Vec<Damage>>,
    healing: Option<i64>,
    temporary_hit_points: Option<i64>,
}

impl Usage {
    /// Uses the action, and changes the `cast`. Without a target it only rolls. After an error the cast
    /// is half changed, but no dice were drawn unless a roll itself failed.
    pub fn resolve(
        &self,
        cast: &mut Cast,
        actor: usize,
        dice: &mut Dice<'_>,
    ) -> Result<Resolved, PlayError> {
        let creature = cast[&actor].clone();
        let plan = Plan::new(self, &creature)?;
        self.ensure_possible(&plan, cast, dice)?;
        let mut resolved = Resolved {
            save: self
                .action
                .save
                .as_ref()
                .zip(plan.dc(dice)?)
                .map(|(save, dc)| (save.stat.clone(), dc, save.scale.clone())),
            costs: plan.costs().into_iter().map(|(name, _)| name).collect(),
            lacks_levels: plan.costs() != self.action.costs
                && !self.is_free
                && self.action.per_level.is_none()
                && (self.action.deals_damage() || self.action.healing.is_some()),
            ..Resolved::default()
        };
        let targets = Vec::from_iter(
            self.targets.iter().copied().map(Some).chain(self.targets.is_empty().then_some(None)),
        );
        let (mut attacks, mut costs) = (creature.attacks, Vec::new());
        for index in 0..self.count {
            let mut shared = Shared::default();
            if index % self.repeats == 0 {
                costs.extend(plan.costs());
            }
            for &at in &targets {
                let target = at.map(|at| &cast[&at]);
                let mut strike = Strike { target: at, ..Strike::default() };
                if let Some(test) = plan.attack(target, attacks.into(), dice)? {
                    strike.attack = Some(plan.roll(test, dice)?);
                    (attacks, shared) = (attacks + 1, Shared::default());
                }
                if strike.attack.as_ref().is_none_or(|attack| attack.degree.is_success()) {
                    resolved.modifiers = plan.land(&mut strike, target, &mut shared, dice)?;
                    costs.extend(self.costs_of_hit.iter().filter(|_| !self.is_free).cloned());
                }
                if let Some(target) = at.and_then(|at| cast.get_mut(&at)) {
                    let (taken, notes) = target.take(&strike.impact)?;
                    strike.taken = taken;
                    resolved.notes.extend(notes);
                }
                resolved.strikes.push(strike);
            }
        }
        if let Some(actor) = cast.get_mut(&actor).filter(|_| !self.targets.is_empty()) {
            actor.attacks = attacks;
            resolved.costs = pay(actor, &costs)?;
            let made = resolved
                .strikes
                .iter()
                .flat_map(|strike| &strike.attack)
                .flat_map(|attack| attack.made.clone());
            let notes = actor.after_rolls(&Vec::from_iter(made), plan.skill().as_deref())?;
            resolved.notes.extend(notes);
            let has_taken_hold = self.action.gives.is_empty()
                || resolved.strikes.iter().any(|strike| !strike.impact.conditions.is_empty());
            if let Some(name) = creature
                .game
                .combat
                .concentration
                .as_ref()
                .filter(|_| self.action.needs_concentration && has_taken_hold)
            {
                let rounds = self.action.gives.iter().map(|(.., rounds)| *rounds).max().flatten();
                actor.add_condition(Condition {
                    rounds,
                    is_concentration: true,
                    ..Condition::named(format!("{name} on {}", self.name))
                })?;
            }
        }
        Ok(resolved)
    }

    /// Finds all that would refuse the action, before any die is drawn.
    fn ensure_possible(
        &self,
        plan: &Plan<'_>,
        cast: &Cast,
        dice: &mut Dice<'_>,
    ) -> Result<(), PlayError> {
        let strikes = self.count.saturating_mul(self.targets.len().max(1));
        if strikes > MOST_STRIKES {
            return Err(PlayError::TooManyStrikes);
        }
        let times = |costs: &[(String, i64)], count: usize| {
            Vec::from_iter(costs.iter().map(|(name, cost)| (name.clone(), cost * count as i64)))
        };
        if !self.is_free && !self.targets.is_empty() {
            if let Some(held) = plan
                .actor
                .held()
                .iter()
                .find(|held| held.rules.prevents_attacks && self.action.is_hostile())
            {
                let (whose, condition) = (plan.actor.name().to_owned(), held.given.name.clone());
                return Err(PlayError::CannotAct { whose, condition });
            }
            pay(
                &mut plan.actor.clone(),
                &[
                    times(&plan.costs(), self.count / self.repeats),
                    times(&self.costs_of_hit, strikes),
                ]
                .concat(),
            )?;
        }
        for target in self.targets.iter().map(|at| &cast[at]) {
            if (self.action.deals_damage() || self.action.healing.is_some())
                && target.hit_points().is_none()
            {
                return Err(target.lacks("hp"));
            }
            for test in plan
                .attack(Some(target), plan.actor.attacks.into(), dice)?
                .into_iter()
                .chain(plan.save(target, dice)?)
            {
                dice.game_roll(plan.game(), test.judged.as_ref().unwrap_or(&test.shown))?;
            }
        }
        let damage = [
            plan.damage(false, false, dice)?.0,
            plan.damage(false, true, dice)?.0,
            plan.damage(true, false, dice)?.0,
        ]
        .concat();
        let others = self
            .action
            .healing
            .iter()
            .chain(&self.action.temporary_hit_points)
            .map(|amount| plan.with_levels(amount));
        for amount in damage.into_iter().map(|part| part.dice).chain(others) {
            dice.parse(plan.game(), &plan.stats, &amount)?;
        }
        Ok(())
    }

    /// Tries an action that is about to be stored, so that a mistake in it shows at once.
    pub fn try_out(&self, actor: &Creature, dice: &mut Dice<'_>) -> Result<(), PlayError> {
        let plan = Plan::new(self, actor)?;
        if let Some((name, _)) =
            plan.costs().iter().find(|(name, _)| counter(actor, name).is_none())
        {
            return Err(actor.lacks(name));
        }
        let mut unaffected = actor.clone();
        unaffected.sheet.conditions.clear();
        self.resolve(&mut [(0, unaffected)].into(), 0, dice).map(drop)
    }
}

fn counter<'c>(creature: &'c Creature, name: &str) -> Option<&'c crate::sheet::Stat> {
    let stat = creature.sheet.stat(&creature.game.stored_name(&creature.sheet, name));
    stat.filter(|stat| matches!(stat.value, Value::Counter(_) | Value::Number(_)))
}

/// Takes the costs off a creature's counters, and gives their names.
fn pay(creature: &mut Creature, costs: &[(String, i64)]) -> Result<Vec<String>, PlayError> {
    let mut names = Vec::new();
    for (name, cost) in costs {
        let stat = counter(creature, name).ok_or_else(|| creature.lacks(name))?.clone();
        let left = stat.value.whole().unwrap_or(0).saturating_sub(*cost);
        if left < stat.floor.unwrap_or(0) {
            return Err(PlayError::TooLittle { stat: stat.name, left: left + cost, cost: *cost });
        }
        creature.set(&stat.name, left)?;
        if !names.contains(&stat.name) {
            names.push(stat.name);
        }
    }
    Ok(names)
}

impl Plan<'_> {
    fn roll(&self, test: Test, dice: &mut Dice<'_>) -> Result<Verdict, PlayError> {
        let (mut degree, mut rolled) = (test.decided.unwrap_or(Degree::Success), None);
        let (is_whole, mut made) = (self.game().combat.against_ac.is_none(), Vec::new());
        if test.decided.is_none() {
            let roll = dice.roll(self.game(), &Stats::new(), &test.shown)?;
            let total = whole(&roll).unwrap_or(0);
            // An attack on nobody is judged as if it just hit, so that only its die can make more or less of it.
            let judged = test
                .judged
                .clone()
                .unwrap_or_else(|| self.against_ac(&test.shown, total.clamp(0, 100)));
            degree = dice.degree(self.game(), &roll, &judged)?;
            if test.judged.is_none() && !(0..=100).contains(&total) {
                degree = Degree::Success;
            }
            rolled = Some((
                total,
                roll.derivation().filter(|_| !is_whole).unwrap_or_else(|| roll.working()),
            ));
            made = GameRoll::all_in(&roll, false);
        }
        let raised = test.raised(degree);
        let forced_by =
            test.forced_by.filter(|_| raised != degree || rolled.is_none() && !degree.is_success());
        Ok(Verdict {
            degree: raised,
            roll: rolled,
            is_whole,
            made,
            is_judged: test.judged.is_some(),
            target: test.target,
            modifiers: test.modifiers,
            forced_by,
        })
    }

    /// Works out the impact of a strike that did not miss. Gives what conditions added to its damage.
    fn land(
        &self,
        strike: &mut Strike,
        target: Option<&Creature>,
        shared: &mut Shared,
        dice: &mut Dice<'_>,
    ) -> Result<Vec<Modifier>, PlayError> {
        let action = &self.usage.action;
        let degree = strike
            .attack
            .as_ref()
            .map(|attack| attack.degree)
            .or(self.usage.forced.filter(|_| action.save.is_none()));
        let is_critical = degree == Some(Degree::CriticalSuccess);
        let mut modifiers = Vec::new();
        for (rolled, is_of_save) in [(&mut shared.damage, false), (&mut shared.save_damage, true)] {
            let (parts, added) = self.damage(is_of_save, is_critical && !is_of_save, dice)?;
            modifiers.extend(added);
            if rolled.is_some() {
                continue;
            }
            let by_kind = rolled.insert(Vec::new());
            for part in parts {
                let (amount, working) = dice.amount(self.game(), &self.stats, &part.dice)?;
                strike.rolls.push(working);
                match by_kind.iter_mut().find(|same| same.kind == part.kind) {
                    Some(same) => same.amount = same.amount.saturating_add(amount),
                    None => by_kind.push(Damage { amount, kind: part.kind }),
                }
            }
        }
        for (rolled, amount) in [
            (&mut shared.healing, &action.healing),
            (&mut shared.temporary_hit_points, &action.temporary_hit_points),
        ] {
            if let (None, Some(amount)) = (&rolled, amount) {
                let (number, working) =
                    dice.amount(self.game(), &self.stats, &self.with_levels(amount))?;
                strike.rolls.push(working);
                *rolled = Some(number.max(0));
            }
        }
        let save = target.map(|target| self.save(target, dice)).transpose()?.flatten();
        strike.save = save.map(|test| self.roll(test, dice)).transpose()?;
        let saved = strike.save.as_ref().map_or(Degree::Failure, |save| save.degree);

        let at_percent = |all: &Option<Vec<Damage>>, percent: i64| {
            let all = all.clone().into_iter().flatten().filter(move |_| percent > 0);
            all.map(move |part| Damage { amount: self.scaled(part.amount, percent), ..part })
        };
        let whose = |ending: &Ending| {
            if *ending == Ending::Giver {
                self.actor.name()
            } else {
                target.map_or("", Creature::name)
            }
            .to_owned()
        };
        let conditions =
            action.gives.iter().filter(|_| !saved.is_success()).map(|(name, written, rounds)| {
                let held = target
                    .and_then(|target| target.condition(&self.game().condition_name(name))?.value);
                let held_by = action.needs_concentration.then(|| self.actor.name().to_owned());
                Condition { held_by, ..written.condition(self.game(), name, held, *rounds, whose) }
            });
        let is_doubled = is_critical && self.game().combat.critical == Doubling::Total;
        let conditions =
            self.with_lasting_damage(conditions.collect(), is_doubled, target, dice)?;
        strike.impact = Impact {
            damage: at_percent(&shared.damage, self.percent_of_hit(degree))
                .chain(at_percent(&shared.save_damage, self.percent_of_save(saved)))
                .collect(),
            is_critical: is_critical || saved == Degree::CriticalFailure,
            healing: shared.healing,
            temporary_hit_points: shared.temporary_hit_points,
            conditions,
        };
        Ok(modifiers)
    }

    /// Doubles the lasting damage of some `conditions` if asked to, and leaves out any that is weaker than the target's.
    fn with_lasting_damage(
        &self,
        conditions: Vec<Condition>,
        is_doubled: bool,
        target: Option<&Creature>,
        dice: &mut Dice<'_>,
    ) -> Result<Vec<Condition>, PlayError> {
        let mut kept = Vec::new();
        for mut condition in conditions {
            if let Some(new) = &mut condition.damage {
                let is_only_damage = !self.usage.action.deals_damage();
                let amount =
                    if is_only_damage { self.with_levels(&new.dice) } else { new.dice.clone() };
                // Lasting damage is rolled on later turns, so the actor's stats are written into it now.
                let command = dice.parse(self.game(), &self.stats, &amount)?;
                new.dice = if is_doubled {
                    format!("2*({})", command.text())
                } else {
                    command.text().to_owned()
                };
                dice.ensure_rollable(self.game(), &new.dice)?;
            }
            let held = target.and_then(|target| target.condition(&condition.name)?.damage.as_ref());
            let mut most = |text: &str| dice.maximum(self.game(), &Stats::new(), text);
            match held.zip(condition.damage.as_ref()) {
                Some((held, new)) if most(&held.dice)? > most(&new.dice)? => {}
                _ => kept.push(condition),
            }
        }
        Ok(kept)
    }
}
