//! What a game system's roll came to.

use std::ops::RangeInclusive;

use super::argument::Term;
use super::formula::Formula;
use super::rule::{Call, Ending, Rule};
use super::run::Run;
use super::template::{Rolled, Writer};
use crate::die::Die;
use crate::error::Error;
use crate::limits::Budget;
use crate::number::Number;
use crate::roll::{Roll, Styled};

/// One of the ways in which a game system's roll can end.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// Such as `critical-success`. It stays the same from release to release.
    pub id: String,
    /// Such as `Critical success`.
    pub name: String,
    /// `None` if the roll has no target.
    pub success: Option<bool>,
    /// Whether the game counts it as a critical.
    pub critical: bool,
    /// Whether the game counts it as a fumble, a botch or the like.
    pub fumble: bool,
}

/// A game system's roll within a [`Roll`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SystemRoll {
    pub(crate) system: String,
    pub(crate) name: String,
    pub(crate) outcome: Outcome,
    pub(crate) values: Vec<(String, Number)>,
    pub(crate) spends: Vec<(String, Number)>,
    /// The variables and stats that it read.
    pub(crate) bindings: Vec<(String, Number)>,
    pub(crate) label: String,
    /// `None` if the answer is the number.
    pub(crate) answer: Option<String>,
    /// With what sets it off from the answer.
    pub(crate) working: Styled,
    /// Or why there is none.
    pub(crate) push: Result<Push, &'static str>,
    pools: Vec<NamedPool>,
}

/// The dice of one step or argument.
#[derive(Debug, Clone, PartialEq, Eq)]
struct NamedPool {
    name: String,
    ids: RangeInclusive<u32>,
    /// What each die shows, if its faces have symbols.
    symbols: Vec<Option<String>>,
}

/// How a roll can be pushed. Dice go by their ids.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Push {
    pub name: String,
    /// Those that the rule picks. There may be none.
    pub dice: Vec<u32>,
    /// Those that a player may name instead.
    pub choices: Vec<u32>,
    pub most: usize,
}

impl SystemRoll {
    /// The game system's name.
    pub fn system(&self) -> &str {
        &self.system
    }

    /// Which of its rolls this is.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How it ended.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// Each argument and step, by name.
    pub fn values(&self) -> &[(String, Number)] {
        &self.values
    }

    /// Each stat that it read and that the game now lowers, with by how much. That may be negative.
    pub fn spends(&self) -> &[(String, Number)] {
        &self.spends
    }

    /// What the game calls pushing it, if its rule has dice to push now.
    pub fn push_name(&self) -> Option<&str> {
        self.push.as_ref().ok().filter(|push| !push.dice.is_empty()).map(|push| push.name.as_str())
    }
}

impl Roll {
    /// Its game systems' rolls, in the order rolled.
    pub fn system_rolls(&self) -> impl DoubleEndedIterator<Item = &SystemRoll> {
        self.tree.rest.iter().flat_map(|rest| rest.system_rolls.values())
    }

    /// What a game system calls the pool that one of its [`dice`](Self::dice) is in: `hunger dice`.
    pub fn pool_name(&self, die: &Die) -> Option<&str> {
        self.pool_of(die).map(|pool| pool.name.as_str())
    }

    /// What one of its [`dice`](Self::dice) shows, if a game system has symbols for its faces: `SA`.
    pub fn symbol(&self, die: &Die) -> Option<&str> {
        let pool = self.pool_of(die)?;
        pool.symbols.get((die.id() - pool.ids.start()) as usize)?.as_deref()
    }

    fn pool_of(&self, die: &Die) -> Option<&NamedPool> {
        self.system_rolls().flat_map(|roll| &roll.pools).find(|pool| pool.ids.contains(&die.id()))
    }
}

impl SystemRoll {
    /// Of a run that has taken all its steps.
    pub(crate) fn new(
        mut run: Run<'_>,
        ending: usize,
        rolled: &[Rolled],
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let (call, rule) = (run.call, &run.call.rule);
        let Ending { outcome, text, working: own } = &rule.endings[ending];
        let (mut answer, mut shown) = (Styled::default(), Styled::default());
        let mut writer = Writer::new(&mut run, rolled, budget);
        text.iter().try_for_each(|text| writer.write(text, &mut answer))?;
        writer.write(own.as_ref().unwrap_or(&rule.working), &mut shown)?;
        let mut working = Styled::default();
        working.push(match (text, shown.as_str().chars().next()) {
            (_, None) => "",
            (None, _) => " = ",
            (_, Some('(')) => " ",
            _ => ": ",
        });
        working.append(&shown);
        writer.write_rest(&mut working)?;

        let slots = (0..).map(Rule::slot_of_argument);
        let arguments = rule.arguments.iter().map(|argument| &argument.name).zip(slots);
        let named = arguments.chain(rule.steps.iter().map(|step| (&step.name, step.slot)));
        let values = named.filter_map(|(name, slot)| Some((name.clone(), run.values[slot]?)));
        let values: Vec<_> = values.collect();
        let spends = rule.arguments.iter().zip(&call.arguments).filter_map(|(argument, bound)| {
            let [Term { name: Some(stat), .. }] = &bound.terms[..] else { return None };
            let (_, amount) =
                values.iter().find(|(name, _)| Some(name) == argument.spend.as_ref())?;
            Some((stat.clone(), *amount))
        });
        Ok(Self {
            system: rule.system.clone(),
            name: rule.name.clone(),
            outcome: outcome.clone(),
            spends: spends.collect(),
            bindings: call.bindings().map(|(name, value)| (name.to_owned(), value)).collect(),
            label: call.label.clone(),
            answer: text.as_ref().map(|_| answer.as_str().to_owned()),
            push: Push::after(&mut run, rolled)?,
            pools: rolled.iter().filter_map(|rolled| NamedPool::new(rolled, call)).collect(),
            values,
            working,
        })
    }
}

impl NamedPool {
    /// `None` if it has no dice.
    fn new(rolled: &Rolled, call: &Call) -> Option<Self> {
        let ids = rolled.dice.first()?.id()..=rolled.dice.last()?.id();
        let faces = call.faces(rolled.slot);
        let symbol = |die| rolled.symbol(die, faces).map(str::to_owned);
        let symbols =
            if faces.is_empty() { Vec::new() } else { rolled.dice.iter().map(symbol).collect() };
        Some(Self { name: call.title(rolled.slot), ids, symbols })
    }
}

impl Push {
    fn after(run: &mut Run<'_>, rolled: &[Rolled]) -> Result<Result<Self, &'static str>, Error> {
        let Some(rule) = &run.call.rule.push else {
            return Ok(Err(
                "that roll cannot be pushed; to roll its dice again anyway, type reroll",
            ));
        };
        if run.known(&Formula::Slot(Rule::PUSHED))? >= run.known(&rule.times)? {
            return Ok(Err("that roll has been pushed as often as the rules allow"));
        }
        if !run.holds(&rule.when)? {
            return Ok(Err("the rules allow no push after that result"));
        }
        let (mut picked, mut choices) = (Vec::new(), Vec::new());
        for (slot, test) in &rule.rerolls {
            for die in rolled.iter().filter(|it| it.slot == *slot).flat_map(|it| &it.dice) {
                run.values[Rule::FACE] = Some(die.value());
                let never = rule.never.iter().find(|(step, _)| step == slot);
                if never.map_or(Ok(false), |(_, test)| run.holds(test))? {
                    continue;
                }
                let fits = run.holds(test)?;
                picked.extend(fits.then_some(die));
                choices.extend((fits || rule.may_choose).then_some(die.id()));
            }
        }
        let most = rule.most.as_ref().map(|most| run.known(most)).transpose()?;
        let most = most.map_or(usize::MAX, |most| most.floor().max(0) as usize);
        picked.sort_by_key(|die| die.value());
        let dice = picked.into_iter().take(most).map(Die::id).collect();
        // Where the rule takes all dice that fit, leaving some out would be a choice too.
        choices.retain(|_| rule.may_choose || rule.most.is_some());
        Ok(Ok(Self { name: rule.name.clone(), dice, choices, most }))
    }
}
