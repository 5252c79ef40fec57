//! The exact odds of an action against one target.

use std::collections::BTreeMap;

use dicebot_locales::text;
use diceparser::Odds;

use super::creature::Creature;
use super::dice::{Degree, Dice};
use super::error::PlayError;
use super::plan::{Plan, Test};
use super::resolution::MOST_STRIKES;
use super::usage::Usage;
use crate::sheet::Value;

/// Each amount of damage with its chance.
type Chances = BTreeMap<i64, f64>;

/// The steps of work for each pair of amounts that are added.
const PAIR_WORK: usize = 16;

#[derive(Debug, Default)]
pub struct ActionOdds {
    /// The chance that the first attack hits, and that it is a critical hit.
    pub hit: Option<(f64, f64)>,
    /// The chance that the target fails its save.
    pub failed_save: Option<f64>,
    /// The mean damage of all uses together, after the target's defences.
    pub mean_damage: f64,
    /// The chance that the target is left with no hit points.
    pub drop: Option<f64>,
}

impl Usage {
    /// An attack with neither a `target` nor an AC counts as a hit, and a save without a target as failed.
    pub fn odds(
        &self,
        actor: &Creature,
        target: Option<&Creature>,
        dice: &mut Dice<'_>,
    ) -> Result<ActionOdds, PlayError> {
        if self.count > MOST_STRIKES {
            return Err(PlayError::TooManyStrikes);
        }
        let (plan, mut odds) = (Plan::new(self, actor)?, ActionOdds::default());
        let chance_of = |all: &[(Degree, f64)], fits: fn(Degree) -> bool| {
            all.iter().filter(|(degree, _)| fits(*degree)).map(|(_, chance)| chance).sum::<f64>()
        };
        let save = target.map(|target| plan.save(target, dice)).transpose()?.flatten();
        let saves = save.as_ref().map(|test| plan.degrees(test, dice)).transpose()?;
        odds.failed_save = saves.as_ref().map(|all| chance_of(all, |degree| !degree.is_success()));
        let mut past_save = Chances::new();
        for (degree, chance) in saves.unwrap_or_else(|| vec![(Degree::Failure, 1.0)]) {
            mix(
                &mut past_save,
                &plan.damage_odds(target, true, false, plan.percent_of_save(degree), dice)?,
                chance,
            );
        }

        let mut total = Chances::from([(0, 1.0)]);
        for earlier in (i64::from(actor.attacks)..).take(self.count) {
            let attack = plan
                .attack(target, earlier, dice)?
                .filter(|test| test.judged.is_some() || test.decided.is_some());
            let degrees = attack.as_ref().map(|test| plan.degrees(test, dice)).transpose()?;
            odds.hit = odds.hit.or(degrees.as_ref().map(|all| {
                (
                    chance_of(all, Degree::is_success),
                    chance_of(all, |degree| degree == Degree::CriticalSuccess),
                )
            }));
            let mut once = Chances::new();
            for (degree, chance) in degrees.unwrap_or_else(|| {
                vec![(
                    self.forced.filter(|_| self.action.save.is_none()).unwrap_or(Degree::Success),
                    1.0,
                )]
            }) {
                if degree.is_success() {
                    let is_critical = degree == Degree::CriticalSuccess;
                    let of_hit = plan.damage_odds(
                        target,
                        false,
                        is_critical,
                        plan.percent_of_hit(Some(degree)),
                        dice,
                    )?;
                    mix(&mut once, &sum(&of_hit, &past_save, dice)?, chance);
                } else {
                    *once.entry(0).or_default() += chance;
                }
            }
            total = sum(&total, &once, dice)?;
        }
        odds.mean_damage = total.iter().map(|(amount, chance)| *amount as f64 * chance).sum();
        let left = target.and_then(|target| {
            Some(
                target
                    .hit_points()
                    .and_then(Value::whole)?
                    .saturating_add(target.temporary_hit_points()),
            )
        });
        odds.drop = left
            .filter(|left| *left > 0 && self.action.deals_damage())
            .map(|left| total.range(left..).map(|(_, chance)| chance).sum());
        Ok(odds)
    }
}

impl Plan<'_> {
    fn degrees(&self, test: &Test, dice: &mut Dice<'_>) -> Result<Vec<(Degree, f64)>, PlayError> {
        let (Some(judged), None) = (&test.judged, test.decided) else {
            return Ok(vec![(test.raised(test.decided.unwrap_or(Degree::Success)), 1.0)]);
        };
        let odds = exact(dice.game_roll(self.game(), judged)?.quick_odds()?, dice)?;
        Ok(odds
            .system_outcomes()
            .iter()
            .map(|(outcome, chance)| (test.raised(Degree::of(self.game(), outcome)), *chance))
            .collect())
    }

    /// The damage of a hit or of a save that the target takes, at so many percent of what is rolled.
    fn damage_odds(
        &self,
        target: Option<&Creature>,
        is_of_save: bool,
        is_critical: bool,
        percent: i64,
        dice: &mut Dice<'_>,
    ) -> Result<Chances, PlayError> {
        let mut by_kind = BTreeMap::<Option<String>, Chances>::new();
        for part in self.damage(is_of_save, is_critical, dice)?.0 {
            let odds =
                exact(dice.parse(self.game(), &self.stats, &part.dice)?.quick_odds()?, dice)?;
            let amounts = mapped(
                odds.outcomes()
                    .iter()
                    .map(|(number, chance)| (number.to_f64().floor() as i64, *chance)),
            );
            let same = by_kind.entry(part.kind).or_insert_with(|| [(0, 1.0)].into());
            *same = sum(same, &amounts, dice)?;
        }
        by_kind.into_iter().try_fold(Chances::from([(0, 1.0)]), |total, (kind, amounts)| {
            let defending = target.map(|target| target.defending(kind.as_deref()));
            let taken = |amount| defending.as_ref().map_or(amount, |taken| taken(amount));
            sum(
                &total,
                &mapped(
                    amounts
                        .into_iter()
                        .map(|(amount, chance)| (taken(self.scaled(amount, percent)), chance)),
                ),
                dice,
            )
        })
    }
}

/// The odds do not report their work, so each is charged a share of what is left.
fn exact(odds: Odds, dice: &mut Dice<'_>) -> Result<Odds, PlayError> {
    dice.spend(dice.limits.work / 50);
    if odds.is_exact() { Ok(odds) } else { Err(PlayError::TooManyResults) }
}

fn mapped(pairs: impl Iterator<Item = (i64, f64)>) -> Chances {
    let mut all = Chances::new();
    pairs.for_each(|(amount, chance)| *all.entry(amount).or_default() += chance);
    all
}

fn mix(all: &mut Chances, more: &Chances, weight: f64) {
    more.iter().for_each(|(amount, chance)| *all.entry(*amount).or_default() += chance * weight);
}

fn sum(first: &Chances, second: &Chances, dice: &mut Dice<'_>) -> Result<Chances, PlayError> {
    let work = first.len().saturating_mul(second.len()).saturating_mul(PAIR_WORK);
    if work > dice.limits.work {
        return Err(diceparser::Error::new(text!("tabletop-odds-too-many-results"))
            .out_of_work()
            .into());
    }
    dice.spend(work);
    Ok(mapped(
        first
            .iter()
            .flat_map(|(a, p)| second.iter().map(move |(b, q)| (a.saturating_add(*b), p * q))),
    ))
}
