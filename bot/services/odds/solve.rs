//! Reads a question, and works out the odds of each of its rolls.

use dicebot_chat::reply::clip;
use dicebot_locales::text;
use diceparser::{Command, Context, Error, Link, Number, Odds, Question, Random, Roll};

use super::answer::{Answer, Comparison, Side};
use super::rows;

/// A fixed seed gives the same question the same estimate, and leaves the bot's own dice alone.
const SEED: u64 = 1;

#[derive(Clone, Copy)]
pub enum Effort {
    /// Exact odds within the context's limits, or an error that is out of work.
    Quick,
    /// Exact odds or else an estimate, which can take some tenths of a second.
    Full,
}

/// Why a question that could be read has no answer.
#[derive(Debug, thiserror::Error)]
enum Unanswerable<'a> {
    #[error("{}", text!("odds-unanswerable-no-number", text = clip(.0, 50)))]
    NoNumber(&'a str),
    #[error("{}", text!("odds-unanswerable-rolled-under"))]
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
        let Some((link, second)) = link.zip(second) else {
            let needs_numbers = answer.is_table() && !rows::compares_texts(&answer);
            let lacking = answer.sides().find(|side| needs_numbers && side.summary.is_none());
            return lacking.map(no_number).map_or(Ok(answer), Err);
        };
        if link == Link::Versus && (is_rolled_under(&first_command) || is_rolled_under(&second.1)) {
            return Err(Unanswerable::RolledUnder.into());
        }
        let second = Side::of(&second, &mut odds_of)?;
        let first = &answer.first;
        let contest = (first.odds.versus(&second.odds))
            .ok_or_else(|| no_number(if first.summary.is_none() { first } else { &second }))?;
        let comparison = Some(Comparison { link, second, contest });
        Ok(Self { comparison, ..answer })
    }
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
