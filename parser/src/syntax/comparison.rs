//! What may end an instruction: a count (`5d10>=8`, `6d10 t7 f1`) or a verdict (`d20+5 DC15`).

use super::error::SyntaxError;
use super::error::SyntaxHint::{self, Example};
use super::leftover::starts_like_roll;
use super::source::bound;
use super::starts_comment;
use super::token::{Depth, MISMATCH, Parsed, SkipSpaces, after_any_case, number, refused};
use super::validator::relation;
use crate::ast::{Action, Comparison, Expr, KeepKind, Relation, RerollMode, Score, Step};
use crate::number::Number;
use crate::place::Place;

/// The words before a number that the total must reach. They may be combined, as in `vs AC 15`.
const TARGET_WORDS: [&str; 4] = ["vs.", "vs", "dc", "ac"];

/// A longer run of options is not looked into, which keeps reading linear.
const MOST_OPTIONS: usize = 16;

/// Whether this is `t7` or `ac15`, whose first letter is no option.
pub fn starts_ending(input: &str) -> bool {
    let rest = input.strip_prefix('t').or_else(|| input.strip_prefix("ac"));
    rest.is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// Applies to `expr` the count or verdict that follows it, if one does.
#[inline(never)]
pub fn ending<'a>(expr: &mut Expr, input: &'a str, depth: Depth) -> Parsed<'a, ()> {
    let at = input.skip_spaces();
    let found = if let Ok((rest, relation)) = relation(at) {
        compared(expr, relation, rest.skip_spaces(), at, depth)
    } else if at.starts_with('t') && starts_ending(at) {
        target_count(expr, at)
    } else {
        target_words(expr, at).filter(|_| at.len() < input.len()).ok_or(MISMATCH)
    };
    // DiceParser takes words after a space for a comment, so they are one unless they are a whole verdict.
    let may_be_comment = !depth.in_brackets && starts_comment(input);
    match found {
        Ok((_, Action::Score(_))) | Err(_) if may_be_comment => Ok((input, ())),
        Ok((rest, action)) if is_end(rest, may_be_comment) && !expr.has_text() => {
            expr.push(Step { action, place: Place::between(at, rest) });
            Ok((rest, ()))
        }
        Err(failure @ nom::Err::Failure(_)) => Err(failure),
        _ => Ok((input, ())),
    }
}

/// Whether nothing in `rest` could be meant as more of the number before it.
fn is_end(rest: &str, may_be_comment: bool) -> bool {
    let next = rest.skip_spaces();
    match next.chars().next() {
        None | Some('#') => true,
        Some(';') => !may_be_comment || next[1..].trim().is_empty() || starts_like_roll(&next[1..]),
        Some(',') => !may_be_comment,
        Some(first) => {
            starts_comment(rest) && !first.is_ascii_punctuation() && !"−–×÷".contains(first)
        }
    }
}

/// `DC15`, `vs 15`.
fn target_words<'a>(expr: &Expr, input: &'a str) -> Option<(&'a str, Action)> {
    let word = |input| TARGET_WORDS.iter().find_map(|word| after_any_case(input, word));
    let rest = word(input)?.skip_spaces();
    let (rest, target) = number(word(rest).unwrap_or(rest).skip_spaces()).ok()?;
    // In most games a d100 must roll under its target, and in some over.
    let is_percentile =
        matches!(expr.as_chain().0, Expr::Dice(dice) if dice.high.constant() == Some(100.into()));
    let is_vague = is_percentile && after_any_case(input, "vs").is_some();
    (!is_vague).then(|| (rest, Action::Verdict(Relation::AtLeast, Expr::implied(target))))
}

/// `t7`, `t7 f1`.
fn target_count<'a>(expr: &Expr, input: &'a str) -> Parsed<'a, Action> {
    let (rest, target) = number(&input[1..])?;
    let mut score = Score::of(Comparison(Relation::AtLeast, target));
    if meaning(expr, Relation::AtLeast, Some(target)) != Meaning::Count {
        return Err(refused(SyntaxError::NothingToCount, Example("6d10 t7"), input));
    }
    let failure = rest.skip_spaces().strip_prefix('f').and_then(|rest| number(rest).ok());
    score.failure = failure.map(|(_, most)| Comparison(Relation::AtMost, most));
    Ok((failure.map_or(rest, |(rest, _)| rest), Action::Score(Box::new(score))))
}

/// `at` is where the relation stands, and `input` what follows it.
fn compared<'a>(
    expr: &Expr,
    relation: Relation,
    input: &'a str,
    at: &str,
    depth: Depth,
) -> Parsed<'a, Action> {
    let (rest, bound) = bound(input, depth)?;
    let action = match (meaning(expr, relation, bound.constant()), bound.constant()) {
        (Meaning::Verdict, _) => Action::Verdict(relation, bound),
        (Meaning::Count, Some(bound)) => {
            Action::Score(Box::new(Score::of(Comparison(relation, bound))))
        }
        _ => {
            return Err(refused(SyntaxError::UnclearComparison, SyntaxHint::CountOrTotal, at));
        }
    };
    Ok((rest, action))
}

#[derive(PartialEq, Eq)]
enum Meaning {
    Count,
    Verdict,
    Unclear,
}

/// A comparison counts where it follows several dice, with no arithmetic, and has a bound within
/// the die's range that some faces miss.
fn meaning(expr: &Expr, relation: Relation, bound: Option<Number>) -> Meaning {
    let (first, steps) = expr.as_chain();
    if !steps.iter().all(|step| leaves_dice(&step.action))
        || dice_left(expr).is_some_and(|count| count < 2)
    {
        return Meaning::Verdict;
    }
    let dice = match first {
        Expr::Dice(dice) => dice,
        Expr::Values(..) | Expr::List(_) => return Meaning::Unclear,
        Expr::Labelled(inner, _) => return meaning(inner, relation, bound),
        _ => return Meaning::Verdict,
    };
    let (Some(low), Some(high), Some(bound)) = (dice.low.constant(), dice.high.constant(), bound)
    else {
        return Meaning::Unclear;
    };
    let all_fit = [low, high].iter().all(|&face| relation.holds(face, bound));
    let is_inclusive = matches!(relation, Relation::AtLeast | Relation::AtMost | Relation::Equal);
    if !(low..=high).contains(&bound) || (all_fit && is_inclusive) {
        return Meaning::Verdict;
    }
    // Some rollers count a die that has exploded once, and others once for each face.
    let last_change = steps.iter().rev().find_map(|step| match &step.action {
        Action::Reroll(reroll) if reroll.mode != RerollMode::Replace => Some(true),
        Action::Keep(keep) if keep.kind == KeepKind::Exploding => Some(true),
        Action::RollTies => Some(true),
        Action::Spread => Some(false),
        _ => None,
    });
    if is_inclusive && last_change != Some(true) { Meaning::Count } else { Meaning::Unclear }
}

/// The most dice that a term keeps, not counting explosions, if that can be told from its text.
pub fn dice_left(term: &Expr) -> Option<usize> {
    let quantity = |expr: &Expr| usize::try_from(expr.constant()?.floor()).ok();
    let (first, steps) = term.as_chain();
    let rolled = match first {
        Expr::Dice(dice) => quantity(&dice.count),
        Expr::List(list) => quantity(&list.count),
        Expr::Values(items, _) => Some(items.len()),
        _ => None,
    };
    if steps.len() > MOST_OPTIONS {
        return None;
    }
    steps.iter().try_fold(rolled?, |left, step| match &step.action {
        Action::Keep(keep) => Some(left.min(keep.kind.split(quantity(&keep.count)?, left).1)),
        other => leaves_dice(other).then_some(left),
    })
}

fn leaves_dice(action: &Action) -> bool {
    action.changes_pool() || matches!(action, Action::Filter(_))
}
