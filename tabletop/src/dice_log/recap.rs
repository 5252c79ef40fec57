//! Each player's rolls, natural 20s and 1s, and luck.

use std::cmp::Reverse;
use std::collections::HashMap;

use diceparser::{
    Command, Limits, Notation, Number, Odds, Outcome, Record, Roll, Systems, Term, TermKind,
};
use serde::Deserialize;

use super::entry::{Entry, FaceRun, Part};

/// The steps that a recap's replays may take, which is a second or two. Its odds get as many again.
const BUDGET: usize = 400_000_000;
/// Odds do not say what they took, so they pay for the first of these shares that is enough.
const SHARES: [usize; 2] = [10_000, 400_000];

#[derive(Default)]
pub struct Tally {
    /// The name that the player last rolled under.
    pub name: String,
    pub rolls: usize,
    pub twenties: usize,
    pub ones: usize,
    /// For each roll with exact odds, the share of all outcomes that it beat.
    shares: Vec<f64>,
}

impl Tally {
    /// The player's luck from 0 to 100, where 50 is average.
    pub fn luck(&self) -> Option<u32> {
        let mean = self.shares.iter().sum::<f64>() / self.shares.len() as f64;
        (!self.shares.is_empty()).then(|| (mean * 100.0).round() as u32)
    }
}

#[derive(Default)]
pub struct Recap {
    /// A tally for each player, the luckiest first.
    pub tallies: Vec<Tally>,
    /// The rolls that could not be replayed, and so add to neither luck nor natural 20s and 1s.
    pub not_replayed: usize,
    /// The other rolls that add nothing to luck, as the budget for odds was spent.
    pub not_weighed: usize,
}

/// Works out the recap from the text of a log's file.
pub fn recap(text: &str, systems: &Systems) -> Recap {
    recap_within(text, systems, BUDGET)
}

pub(super) fn recap_within(text: &str, systems: &Systems, steps: usize) -> Recap {
    let (mut recap, mut players) = (Recap::default(), HashMap::<String, Tally>::new());
    let (for_replays, for_odds) = (Budget(steps), Budget(steps));
    let mut scorer = Scorer { systems, odds: HashMap::new(), for_replays, for_odds };
    for line in text.lines() {
        let Ok(Entry::Roll(entry)) = serde_json::from_str(line) else { continue };
        let tally = players.entry(entry.player).or_default();
        tally.name = entry.name;
        tally.rolls += 1;
        let parts = entry.parts.iter().filter(|part| !part.is_pick && part.result.is_some());
        match parts.filter_map(|part| scorer.add(part, tally).err()).max() {
            Some(LeftOut::NotReplayed) => recap.not_replayed += 1,
            Some(LeftOut::NotWeighed) => recap.not_weighed += 1,
            None => {}
        }
    }
    recap.tallies = players.into_values().collect();
    recap
        .tallies
        .sort_by_cached_key(|tally| (Reverse((tally.luck(), tally.rolls)), tally.name.clone()));
    recap
}

/// Why a part adds nothing to luck. A roll with several reasons is counted under the last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum LeftOut {
    NotWeighed,
    NotReplayed,
}

/// The steps that are left.
struct Budget(usize);

impl Budget {
    /// Limits that allow so much `work`, unless nothing is left.
    fn limits(&self, work: usize) -> Option<Limits> {
        let mut limits = Limits::default();
        limits.work = work;
        (self.0 > 0).then_some(limits)
    }

    fn spend(&mut self, steps: usize) {
        self.0 = self.0.saturating_sub(steps);
    }
}

struct Scorer<'s> {
    systems: &'s Systems,
    /// The odds that are known, by notation, command without its comment, and variables.
    odds: HashMap<(Notation, String, String), Option<Odds>>,
    for_replays: Budget,
    for_odds: Budget,
}

impl Scorer<'_> {
    fn add(&mut self, part: &Part, tally: &mut Tally) -> Result<(), LeftOut> {
        let json = part.record.as_ref().ok_or(LeftOut::NotReplayed)?;
        let record = Record::deserialize(json).map_err(|_| LeftOut::NotReplayed)?;
        let (command, roll) = self.replay(&record).ok_or(LeftOut::NotReplayed)?;
        // The faces that a reroll keeps were counted when they came, and were chosen for being good.
        if !part.earlier.is_empty() {
            let new = |face| FaceRun::each(&part.dice).filter(|&die| die == [1, 20, face]).count();
            tally.twenties += roll.natural_20s().min(new(20));
            tally.ones += roll.natural_1s().min(new(1));
            return Ok(());
        }
        tally.twenties += roll.natural_20s();
        tally.ones += roll.natural_1s();

        let code = command.text().strip_suffix(command.comment()).unwrap_or(command.text());
        let key = (command.notation(), code.to_owned(), json["bindings"].to_string());
        if !self.odds.contains_key(&key) {
            let odds = self.exact_odds(&record)?;
            self.odds.insert(key.clone(), odds);
        }
        let Some(odds) = &self.odds[&key] else { return Ok(()) };
        // Many games roll under, so their own verdict comes before the number.
        if odds.success().is_some() {
            let judged = roll.system_rolls().rev().take(numbers(&command, &roll).len().max(1));
            tally.shares.extend(judged.filter_map(|roll| share_worse(roll.outcome(), odds)));
        } else if odds.outcomes().len() > 1 {
            let (numbers, wants_low) = (numbers(&command, &roll), wants_low(&mut roll.terms()));
            let shares = numbers.iter().map(|&number| share_below(number, odds));
            tally.shares.extend(shares.map(|share| if wants_low { 1.0 - share } else { share }));
            self.for_replays.spend(numbers.len() * odds.outcomes().len());
        }
        Ok(())
    }

    fn replay(&mut self, record: &Record) -> Option<(Command, Roll)> {
        let limits = self.for_replays.limits(SHARES[1])?;
        let replayed = record.replay(self.systems, limits);
        self.for_replays.spend(replayed.as_ref().map_or(limits.work, Roll::work));
        record.command(self.systems, limits).ok().zip(replayed.ok())
    }

    /// The odds of a roll, or `None` if it has no quick exact ones.
    fn exact_odds(&mut self, record: &Record) -> Result<Option<Odds>, LeftOut> {
        for share in SHARES {
            let limits = self.for_odds.limits(share).ok_or(LeftOut::NotWeighed)?;
            self.for_odds.spend(share);
            let command = record.command(self.systems, limits);
            if let Ok(odds) =
                command.and_then(|whole| whole.repeated().unwrap_or(whole).quick_odds())
            {
                return Ok(Some(odds));
            }
        }
        Ok(None)
    }
}

/// The number of the roll, or that of each run of `6 4d6k3`.
fn numbers(command: &Command, roll: &Roll) -> Vec<Number> {
    if command.repeated().is_none() {
        return Vec::from_iter(roll.number());
    }
    let runs = roll.terms().flat_map(Term::terms).filter(|term| term.kind() == TermKind::Run);
    runs.filter_map(|run| run.terms().filter_map(Term::value).last()).collect()
}

/// Whether a low number is the better one, as in `1d100<=60`.
fn wants_low(terms: &mut dyn Iterator<Item = Term<'_>>) -> bool {
    terms.last().is_some_and(|last| match last.kind() {
        TermKind::Repeat | TermKind::Run => wants_low(&mut last.terms()),
        _ => last.verdict().is_some() && last.notation().contains('<'),
    })
}

/// The share of rolls with a worse outcome. A game lists its outcomes from the best down, except for a
/// fumble or a failure that it must test for early, so those are sorted into place.
fn share_worse(outcome: &Outcome, odds: &Odds) -> Option<f64> {
    let mut ranked: Vec<_> = odds.system_outcomes().iter().rev().collect();
    ranked.sort_by_key(|(outcome, _)| (outcome.success, !outcome.fumble, outcome.critical));
    let at =
        ranked.iter().position(|(other, _)| other.id == outcome.id).filter(|_| ranked.len() > 1)?;
    let chance = |some: &[&(Outcome, f64)]| some.iter().map(|(_, chance)| chance).sum::<f64>();
    Some((chance(&ranked[..at]) + ranked[at].1 / 2.0) / chance(&ranked))
}

/// The share of rolls with a lower number. A tie counts half, so that any fair roll averages one half.
fn share_below(number: Number, odds: &Odds) -> f64 {
    let (below, level) =
        (odds.chance(|other| other < number), odds.chance(|other| other == number));
    (below + level / 2.0) / odds.chance(|_| true)
}
