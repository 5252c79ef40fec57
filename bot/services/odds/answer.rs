//! The figures that answer a question.

use std::cmp::Ordering;

use dicebot_chat::reply::clip;
use diceparser::{
    Command, Contest, Context, Cumulative, Error, Number, Odds, Question, Random, Roll, Summary,
    Warning,
};

use super::chance::Chance;
use super::relation::{Link, Relation};
use super::rows;

/// A fixed seed gives the same question the same estimate, and leaves the bot's own dice alone.
const SEED: u64 = 1;

/// A chance below this is a rounding error, or the cut tail of an explosion.
const NOISE: f64 = 1e-9;

#[derive(Clone, Copy)]
pub enum Effort {
    /// Exact odds within the context's limits, or an error that is out of work.
    Quick,
    /// Exact odds or else an estimate, which can take some tenths of a second.
    Full,
}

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

/// Why a question that could be read has no answer.
#[derive(Debug, thiserror::Error)]
enum Unanswerable<'a> {
    #[error("there is no number to compare in {}", clip(.0, 50))]
    NoNumber(&'a str),
    #[error(
        "in that game the higher roll is not the better one; to compare chances, put a comma between the rolls"
    )]
    RolledUnder,
}

impl From<Unanswerable<'_>> for Error {
    fn from(reason: Unanswerable<'_>) -> Self {
        Self::new(reason.to_string())
    }
}

impl Answer {
    pub fn to(text: &str, context: &Context<'_>, effort: Effort) -> Result<Self, Error> {
        let mut question = context.question(text)?;
        // However many rolls there are, they get no more work than the two of a contest.
        if question.others.len() > 1 {
            let mut share = question.first.1.limits();
            share.work = share.work / (1 + question.others.len()) * 2;
            question = context.clone().limits(share).question(text)?;
        }
        let Question { first, link, second, offers, others, cumulative, .. } = question;
        let mut random = Random::seeded(SEED);
        let mut odds_of = |command: &Command| match effort {
            Effort::Quick => command.quick_odds(),
            Effort::Full => command.odds(&mut random),
        };
        let (first, first_command) = (Side::of(&first, &mut odds_of)?, first.1);
        let others =
            others.iter().map(|other| Side::of(other, &mut odds_of)).collect::<Result<_, _>>()?;
        let answer = Self { first, comparison: None, others, cumulative, offers };
        let no_number = |side: &Side| Error::from(Unanswerable::NoNumber(&side.typed));
        let Some(second) = second else {
            let needs_numbers = answer.is_table() && !rows::compares_texts(&answer);
            let lacking = answer.sides().find(|side| needs_numbers && side.summary.is_none());
            return lacking.map(no_number).map_or(Ok(answer), Err);
        };
        if link == "vs" && (is_rolled_under(&first_command) || is_rolled_under(&second.1)) {
            return Err(Unanswerable::RolledUnder.into());
        }
        let second = Side::of(&second, &mut odds_of)?;
        let first = &answer.first;
        let contest = (first.odds.versus(&second.odds))
            .ok_or_else(|| no_number(if first.summary.is_none() { first } else { &second }))?;
        let comparison = Some(Comparison { link: Link::named(link), second, contest });
        Ok(Self { comparison, ..answer })
    }

    pub fn sides(&self) -> impl Iterator<Item = &Side> {
        let second = self.comparison.as_ref().map(|comparison| &comparison.second);
        [&self.first].into_iter().chain(second).chain(&self.others)
    }

    /// Whether the question asks for running totals, or for several rolls side by side.
    pub fn is_table(&self) -> bool {
        self.cumulative.is_some() || !self.others.is_empty()
    }

    /// For an estimate, how far a chance may be off.
    pub fn margin(&self) -> Option<f64> {
        match &self.comparison {
            Some(comparison) => comparison.contest.margin,
            None => self.sides().filter_map(|side| side.odds.margin()).reduce(f64::max),
        }
    }

    /// For an estimate, the rolls of its smallest sample.
    pub fn samples(&self) -> Option<usize> {
        self.sides().filter_map(|side| side.odds.samples()).min()
    }
}

/// Whether the command is a game system's roll whose successes have lower numbers than its failures.
fn is_rolled_under(command: &Command) -> bool {
    const MOST_WORK: usize = 1_000_000;
    let (mut random, mut work) = (Random::seeded(SEED), 0);
    let judged = (0..100).map_while(|_| {
        let roll = (work < MOST_WORK).then(|| command.roll(&mut random))?.ok()?;
        work += roll.work();
        let success = roll.system_rolls().next_back()?.outcome().success?;
        Some((roll.number()?, success))
    });
    let mut judged = Vec::from_iter(judged);
    judged.sort_unstable();
    let (low, high) = judged.split_at(judged.len() / 2);
    let successes = |half: &[(Number, bool)]| half.iter().filter(|(_, success)| *success).count();
    successes(low) > successes(high)
}

impl Side {
    fn of(
        (typed, command): &(&str, Command),
        odds_of: &mut impl FnMut(&Command) -> Result<Odds, Error>,
    ) -> Result<Self, Error> {
        let whole = odds_of(command)?;
        let is_blank = whole.outcomes().is_empty() && whole.texts().is_empty();
        let each = match is_blank.then(|| command.repeated()).flatten().map(|run| odds_of(&run)) {
            Some(Err(error)) if error.is_out_of_work() => return Err(error),
            each => each.and_then(Result::ok),
        };
        let is_per_repeat = each.is_some();
        let odds = each.unwrap_or(whole);
        let roll = command.roll(&mut Random::seeded(SEED));
        let warnings = roll.as_ref().map(|roll| roll.warnings().to_vec()).unwrap_or_default();
        let stand_apart = |roll: &Roll| {
            !command.text().contains('$') && roll.terms().all(|term| term.value().is_some())
        };
        let earlier = |roll: Roll| {
            let terms = roll.terms().take(roll.terms().len().saturating_sub(1));
            terms.map(|term| term.notation().to_owned()).collect()
        };
        let passed_over = roll.ok().filter(stand_apart).map(earlier).unwrap_or_default();
        Ok(Self {
            typed: (*typed).to_owned(),
            summary: odds.summary(),
            odds,
            is_per_repeat,
            warnings,
            passed_over,
        })
    }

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
        // Sums of floats cannot tell what is certain or impossible from what nearly is.
        let orders = [
            (Ordering::Greater, contest.win, passes(first, second)),
            (Ordering::Equal, contest.tie, first.reaches(second) || second.reaches(first)),
            (Ordering::Less, contest.loss, passes(second, first)),
        ];
        let possible = || orders.iter().filter(|(_, p, is_in_tail)| *p > 0.0 || *is_in_tail);
        let fitting = || possible().filter(|(order, ..)| relation.holds(*order));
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
        [(Win, Relation::Above), (Tie, Relation::Equal), (Loss, Relation::Below)]
            .map(|(result, relation)| (result, self.chance(first, relation)))
    }
}
