//! The figures that answer a question.

use diceparser::{Contest, Cumulative, Link, Number, Odds, Relation, Summary, Warning};

use super::chance::Chance;

/// A chance below this is a rounding error, or the cut tail of an explosion.
const NOISE: f64 = 1e-9;

pub struct Answer {
    pub first: Side,
    pub comparison: Option<Comparison>,
    /// Further rolls that share the first one's chart, as in `2d6, 1d12`.
    pub others: Vec<Side>,
    pub cumulative: Option<Cumulative>,
    /// Other questions that may have been meant.
    pub offers: Vec<String>,
}

/// One command of a question.
pub struct Side {
    pub typed: String,
    pub odds: Odds,
    pub summary: Option<Summary>,
    /// The command is a `repeat` with no total, so these are the odds of each of its rolls.
    pub is_per_repeat: bool,
    /// The warnings that one sample roll of the command gave.
    pub warnings: Vec<Warning>,
    /// The instructions before the last, if the last does not use them, such as an attack before
    /// its damage.
    pub passed_over: Vec<String>,
}

pub struct Comparison {
    pub link: Link,
    pub second: Side,
    pub contest: Contest,
}

/// How the first roll of `X vs Y` fares.
#[derive(Clone, Copy, PartialEq)]
pub enum ContestResult {
    Win,
    Tie,
    Loss,
}

impl Answer {
    pub fn sides(&self) -> impl Iterator<Item = &Side> {
        let second = self.comparison.as_ref().map(|comparison| &comparison.second);
        [&self.first].into_iter().chain(second).chain(&self.others)
    }

    /// Whether the question asks for running totals, or for several rolls side by side.
    pub fn is_table(&self) -> bool {
        self.cumulative.is_some() || !self.others.is_empty()
    }

    /// How far a chance may be off, if the answer is an estimate.
    pub fn margin(&self) -> Option<f64> {
        match &self.comparison {
            Some(comparison) => comparison.contest.margin,
            None => self.sides().filter_map(|side| side.odds.margin()).reduce(f64::max),
        }
    }

    /// The size of the smallest sample, if the answer is an estimate.
    pub fn samples(&self) -> Option<usize> {
        self.sides().filter_map(|side| side.odds.samples()).min()
    }
}

impl Side {
    /// The side's number, if it can only be that one.
    pub fn constant(&self) -> Option<Number> {
        match self.odds.outcomes() {
            [(only, _)] if self.odds.is_exact() && self.always_has_number() => Some(*only),
            _ => None,
        }
    }

    /// The chance of a roll that succeeds, yet gives no number.
    pub fn without_number(&self) -> Option<f64> {
        self.rest(self.odds.chance(|_| true))
    }

    /// The chance of a roll that succeeds, yet gives none of the listed texts.
    pub fn without_text(&self) -> Option<f64> {
        self.rest(self.odds.texts().iter().map(|(_, p)| p).sum())
    }

    fn rest(&self, listed: f64) -> Option<f64> {
        let failure = self.odds.failure().map_or(0.0, |(chance, _)| chance);
        Some(1.0 - failure - listed).filter(|rest| *rest > NOISE)
    }

    fn always_has_number(&self) -> bool {
        self.odds.failure().is_none() && self.without_number().is_none()
    }

    /// Makes a [`Chance`] of `p`, which belongs to one of `kinds` kinds of outcome. It can only be
    /// certain if there is no other kind.
    pub fn chance(&self, p: f64, kinds: usize) -> Chance {
        let is_all = kinds == 1 && p > 1.0 - NOISE && self.odds.failure().is_none();
        Chance { p, is_possible: p > 0.0, is_certain: is_all, margin: self.odds.margin() }
    }

    /// Whether the gap before the outcome at `index` may hold the cut tail of an explosion.
    pub fn has_tail_before(&self, index: usize) -> bool {
        let outcomes = self.odds.outcomes();
        let is_faint = |at: usize| outcomes.get(at).is_some_and(|(_, p)| *p < NOISE);
        self.summary.is_some_and(|summary| {
            (summary.open_above && index > 0 && (index == outcomes.len() || is_faint(index - 1)))
                || (summary.open_below && (index == 0 || is_faint(index)))
        })
    }

    /// Whether the cut tail of an explosion may reach a number of `other`.
    fn reaches(&self, other: &Self) -> bool {
        let place = |number| self.odds.outcomes().partition_point(|(own, _)| *own < number);
        other.odds.outcomes().iter().any(|(number, _)| self.has_tail_before(place(*number)))
    }
}

impl Comparison {
    /// The chance that `first` stands in this relation to the second side.
    pub fn chance(&self, first: &Side, relation: Relation) -> Chance {
        let Self { second, contest, .. } = self;
        let passes = |high: &Side, low: &Side| {
            high.summary.is_some_and(|summary| summary.open_above)
                || low.summary.is_some_and(|summary| summary.open_below)
        };
        // Sums of floats cannot tell what is certain or impossible from what nearly is, so each sign
        // of the first side's lead is judged by itself.
        let leads = [
            (1, contest.win, passes(first, second)),
            (0, contest.tie, first.reaches(second) || second.reaches(first)),
            (-1, contest.loss, passes(second, first)),
        ];
        let possible = || leads.iter().filter(|(_, p, is_in_tail)| *p > 0.0 || *is_in_tail);
        let fitting =
            || possible().filter(|(lead, ..)| relation.holds(Number::from(*lead), 0.into()));
        Chance {
            p: fitting().fold(0.0, |sum, (_, p, _)| sum + p).min(1.0),
            is_possible: fitting().count() > 0,
            is_certain: fitting().count() == possible().count()
                && first.always_has_number()
                && second.always_has_number(),
            margin: contest.margin,
        }
    }

    /// The one chance that `X >= 25` asks for. A contest, `X vs Y`, has none.
    pub fn asked(&self, first: &Side) -> Option<Chance> {
        match self.link {
            Link::Is(relation) => Some(self.chance(first, relation)),
            Link::Versus => None,
        }
    }

    pub fn results(&self, first: &Side) -> [(ContestResult, Chance); 3] {
        use ContestResult::{Loss, Tie, Win};
        [(Win, Relation::Greater), (Tie, Relation::Equal), (Loss, Relation::Less)]
            .map(|(result, relation)| (result, self.chance(first, relation)))
    }
}
