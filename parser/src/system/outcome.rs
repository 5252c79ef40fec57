//! What a game system's roll came to.

use std::ops::RangeInclusive;

use dicebot_locales::pack_text;

use super::argument::Term;
use super::formula::Formula;
use super::interpreter::Interpreter;
use super::rule::{Ending, Invocation, Rule};
use super::template::{RolledPool, TemplateWriter};
use crate::die::Die;
use crate::error::Error;
use crate::limits::Budget;
use crate::number::Number;
use crate::reroll::RerollError;
use crate::roll::{Roll, Styled};

/// One of the ways in which a game system's roll can end.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// An id such as `critical-success`, which stays the same from release to release.
    pub id: String,
    /// A name for players, such as `Critical success`.
    pub name: String,
    /// Whether the outcome is a success, or `None` if the roll has no target.
    pub success: Option<bool>,
    /// Whether the game counts the outcome as a critical.
    pub critical: bool,
    /// Whether the game counts the outcome as a fumble, a botch or the like.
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
    /// The variables and stats that the roll read.
    pub(crate) bindings: Vec<(String, Number)>,
    pub(crate) label: String,
    /// The answer's text, or `None` if the answer is the number.
    pub(crate) answer: Option<String>,
    /// The working, starting with the separator that follows the answer.
    pub(crate) working: Styled,
    /// How the roll can be pushed, or why it cannot.
    pub(crate) push: Result<Push, RerollError>,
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
    /// The dice that the rule picks. There may be none.
    pub dice: Vec<u32>,
    /// The dice that a player may name instead.
    pub choices: Vec<u32>,
    pub most: usize,
}

impl SystemRoll {
    /// The game system's name.
    pub fn system(&self) -> &str {
        &self.system
    }

    /// The name of the roll within its game system.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How the roll ended.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// Each argument and step, by name.
    pub fn values(&self) -> &[(String, Number)] {
        &self.values
    }

    /// Each stat that the roll read and that the game now lowers, with the amount, which may be
    /// negative.
    pub fn spends(&self) -> &[(String, Number)] {
        &self.spends
    }

    /// What the game calls a push of this roll, if the rule has dice to push now.
    pub fn push_name(&self) -> Option<&str> {
        self.push.as_ref().ok().filter(|push| !push.dice.is_empty()).map(|push| push.name.as_str())
    }
}

impl Roll {
    /// The game systems' rolls within this roll, in the order rolled.
    pub fn system_rolls(&self) -> impl DoubleEndedIterator<Item = &SystemRoll> {
        self.tree.extras.iter().flat_map(|extras| extras.system_rolls.values())
    }

    /// What a game system calls the pool that holds one of the [`dice`](Self::dice), such as
    /// `hunger dice`.
    pub fn pool_name(&self, die: &Die) -> Option<&str> {
        self.pool_of(die).map(|pool| pool.name.as_str())
    }

    /// The symbols that one of the [`dice`](Self::dice) shows, such as `SA`, if its game has
    /// symbols for faces.
    pub fn symbol(&self, die: &Die) -> Option<&str> {
        let pool = self.pool_of(die)?;
        pool.symbols.get((die.id() - pool.ids.start()) as usize)?.as_deref()
    }

    fn pool_of(&self, die: &Die) -> Option<&NamedPool> {
        self.system_rolls().flat_map(|roll| &roll.pools).find(|pool| pool.ids.contains(&die.id()))
    }
}

impl SystemRoll {
    /// Builds the result of an interpreter that has taken all its steps.
    pub(crate) fn new(
        mut interpreter: Interpreter<'_>,
        ending: usize,
        rolled: &[RolledPool],
        budget: &mut Budget,
    ) -> Result<Self, Error> {
        let (invocation, rule) = (interpreter.invocation, &interpreter.invocation.rule);
        let Ending { text, working: own, .. } = &rule.endings[ending];
        let (mut answer, mut shown) = (Styled::default(), Styled::default());
        let mut writer = TemplateWriter::new(&mut interpreter, rolled, budget);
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
        let values =
            named.filter_map(|(name, slot)| Some((name.clone(), interpreter.values[slot]?)));
        let values: Vec<_> = values.collect();
        let spends =
            rule.arguments.iter().zip(&invocation.arguments).filter_map(|(argument, bound)| {
                let [Term { name: Some(stat), .. }] = &bound.terms[..] else { return None };
                let (_, amount) =
                    values.iter().find(|(name, _)| Some(name) == argument.spend.as_ref())?;
                Some((stat.clone(), *amount))
            });
        Ok(Self {
            system: rule.system.clone(),
            name: rule.name.clone(),
            outcome: rule.outcome(ending),
            spends: spends.collect(),
            bindings: invocation.bindings().map(|(name, value)| (name.to_owned(), value)).collect(),
            label: invocation.label.clone(),
            answer: text.as_ref().map(|_| answer.as_str().to_owned()),
            push: Push::after(&mut interpreter, rolled)?,
            pools: rolled.iter().filter_map(|rolled| NamedPool::new(rolled, invocation)).collect(),
            values,
            working,
        })
    }
}

impl NamedPool {
    /// Names the dice of a step, or returns `None` if it rolled none.
    fn new(rolled: &RolledPool, invocation: &Invocation) -> Option<Self> {
        let ids = rolled.dice.first()?.id()..=rolled.dice.last()?.id();
        let faces = invocation.faces(rolled.slot);
        let symbol = |die| rolled.symbol(die, faces).map(str::to_owned);
        let symbols =
            if faces.is_empty() { Vec::new() } else { rolled.dice.iter().map(symbol).collect() };
        Some(Self { name: invocation.title(rolled.slot), ids, symbols })
    }
}

impl Push {
    /// Works out how a finished roll can be pushed. The outer error is that of a formula.
    fn after(
        interpreter: &mut Interpreter<'_>,
        rolled: &[RolledPool],
    ) -> Result<Result<Self, RerollError>, Error> {
        let Some(rule) = &interpreter.invocation.rule.push else {
            return Ok(Err(RerollError::NoPushRule));
        };
        if interpreter.known(&Formula::Slot(Rule::PUSHED))? >= interpreter.known(&rule.times)? {
            return Ok(Err(RerollError::NoPushLeft));
        }
        if !interpreter.holds(&rule.when)? {
            return Ok(Err(RerollError::NoPushAfterResult));
        }
        let (mut picked, mut choices) = (Vec::new(), Vec::new());
        for (slot, test) in &rule.rerolls {
            for die in rolled.iter().filter(|pool| pool.slot == *slot).flat_map(|pool| &pool.dice) {
                interpreter.values[Rule::FACE] = Some(die.value());
                let never = rule.never.iter().find(|(step, _)| step == slot);
                if never.map_or(Ok(false), |(_, test)| interpreter.holds(test))? {
                    continue;
                }
                let fits = interpreter.holds(test)?;
                picked.extend(fits.then_some(die));
                choices.extend((fits || rule.may_choose).then_some(die.id()));
            }
        }
        let most = rule.most.as_ref().map(|most| interpreter.known(most)).transpose()?;
        let most = most.map_or(usize::MAX, |most| most.floor().max(0) as usize);
        picked.sort_by_key(|die| die.value());
        let dice = picked.into_iter().take(most).map(Die::id).collect();
        // Where the rule takes all dice that fit, leaving some out would be a choice too.
        choices.retain(|_| rule.may_choose || rule.most.is_some());
        let name = pack_text(&interpreter.invocation.rule.system, &rule.name).to_owned();
        Ok(Ok(Self { name, dice, choices, most }))
    }
}
