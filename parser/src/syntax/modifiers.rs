//! Builds the steps that several notations spell in their own ways.

use crate::ast::{Action, Comparison, Dice, End, Expr, Keep, KeepKind, Score, Step};
use crate::error::Result;
use crate::number::Number;
use crate::place::Place;

pub fn dice(count: Expr, low: i64, high: Expr, place: Place) -> Expr {
    Expr::Dice(Box::new(Dice { count, low: whole(low), high, unique: false, place }))
}

pub fn whole(number: i64) -> Expr {
    Expr::implied(Number::whole(number))
}

pub fn keep(end: End, kind: KeepKind, count: Number) -> Action {
    Action::Keep(Keep { end, count: Expr::implied(count), kind })
}

/// Applies actions that are all written at `place`.
pub fn apply(term: &mut Expr, actions: impl IntoIterator<Item = Action>, place: Place) {
    actions.into_iter().for_each(|action| term.push(Step { action, place }));
}

/// The test of a die that gives the same answer as `test` does for the die plus `bonus`.
pub fn before_bonus(Comparison(relation, bound): Comparison, bonus: Number) -> Result<Comparison> {
    Ok(Comparison(relation, bound.minus(bonus)?))
}

/// The count in which each die has `bonus` added before it is tested.
pub fn score_with_bonus(score: Score, bonus: Number) -> Result<Action> {
    let shift = |test| before_bonus(test, bonus);
    Ok(Action::Score(Box::new(Score {
        success: shift(score.success)?,
        double: score.double.map(shift).transpose()?,
        failure: score.failure.map(shift).transpose()?,
        ..score
    })))
}
