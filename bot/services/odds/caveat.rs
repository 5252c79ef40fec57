//! What a reader must know about one roll before trusting its figures.

use diceparser::{Error, Summary, Warning};

use super::answer::Side;
use super::chance::Chance;

pub enum Caveat<'a> {
    Warnings(&'a [Warning]),
    /// The command makes several rolls, and the odds are only those of the last.
    LastOfSeveral {
        rolls: usize,
        first: &'a str,
    },
    /// The command is a `repeat`, and the odds are those of each of its runs.
    PerRepeat,
    Fails(Chance, &'a Error),
    NoNumber(Chance),
    /// The chart shows a game's outcomes, but the roll's number matters too.
    SystemNumber(Summary),
    /// The roll ends in a text, so the comparison used its last number, which the text may not show.
    NumberBehindText(Summary),
    /// A row of the chart, such as `… hits`, stands for several numbers.
    HiddenNumber(Summary),
}

/// The caveats of one roll. `is_compared` says that the answer compares the roll's number.
pub fn caveats(side: &Side, is_compared: bool) -> impl Iterator<Item = Caveat<'_>> {
    let rolls = side.passed_over.len() + 1;
    let caveats = [
        (!side.warnings.is_empty()).then_some(Caveat::Warnings(&side.warnings)),
        side.passed_over.first().map(|first| Caveat::LastOfSeveral { rolls, first }),
        side.is_per_repeat.then_some(Caveat::PerRepeat),
        side.odds.failure().map(|(p, error)| Caveat::Fails(side.chance(p, 2), error)),
        about_number(side, is_compared),
    ];
    caveats.into_iter().flatten()
}

fn about_number(side: &Side, is_compared: bool) -> Option<Caveat<'static>> {
    let (odds, summary) = (&side.odds, side.summary?);
    let has_texts = !odds.texts().is_empty();
    if let Some(p) = side.without_number().filter(|_| is_compared || !has_texts) {
        return Some(Caveat::NoNumber(side.chance(p, 2)));
    }
    match odds.system_outcomes() {
        [] if is_compared && has_texts => Some(Caveat::NumberBehindText(summary)),
        [] => odds
            .labels()
            .iter()
            .any(|label| label.has_tag())
            .then_some(Caveat::HiddenNumber(summary)),
        outcomes => {
            // Without a target, or in a count of successes, players want the number too.
            let matters =
                odds.success().is_none() || summary.lowest <= 0.into() || outcomes.len() == 1;
            (matters && !is_compared).then_some(Caveat::SystemNumber(summary))
        }
    }
}
