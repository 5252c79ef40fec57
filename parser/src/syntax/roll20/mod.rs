//! Roll20's notation: `8d6!>5r1k4`, `{1d8!,1d6!}kh1`, `10d10>7f1`, `floor([[2d6]]/2)`.

mod modifiers;

use modifiers::Modifiers;
use nom::character::complete::alpha1;

use super::infix::{Grammar, literal, with_comment};
use super::modifiers::{dice, whole};
use super::token::{
    BRACES, Depth, MISMATCH, PARENTHESES, Parsed, Required, SQUARE, SkipSpaces, bracketed,
    comma_separated, fatal, refused,
};
use crate::ast::{Action, Expr, Function, Operator, Program, Step};
use crate::number::Number;
use crate::place::Place;
use crate::syntax::error::SyntaxError;
use crate::syntax::error::SyntaxHint::{self, Example};

pub fn program(text: &str, depth: Depth) -> Parsed<'_, Program> {
    let (rest, roll) = Roll20.expression(text, depth)?;
    with_comment(roll, rest)
}

struct Roll20;

const FUNCTIONS: [(&str, Function); 4] = [
    ("floor", Function::Floor),
    ("ceil", Function::Ceil),
    ("round", Function::RoundHalfUp),
    ("abs", Function::Abs),
];

impl Grammar for Roll20 {
    const OPERATORS: &[(&str, Operator)] = &[
        ("+", Operator::Add),
        ("**", Operator::Power),
        ("*", Operator::Multiply),
        ("/", Operator::Divide),
        ("%", Operator::Remainder),
    ];

    fn operand<'a>(&self, input: &'a str, depth: Depth) -> Parsed<'a, Expr> {
        if input.starts_with('{') {
            return group(input, depth);
        }
        if ["?{", "@{", "&{", "%{"].iter().any(|start| input.starts_with(start)) {
            return Err(refused(SyntaxError::SheetReference, Example("1d20+${dex}"), input));
        }
        let (rest, count) = amount(input, depth).optional(input)?;
        let Some(sides) = rest.strip_prefix(['d', 'D']) else {
            return count.map_or_else(|| call(input, depth), |count| Ok((rest, count)));
        };
        let (rest, (low, high)) = match sides.as_bytes().first() {
            Some(b'F' | b'f') => (&sides[1..], (-1, Expr::ONE)),
            Some(b'%') => (&sides[1..], (1, whole(100))),
            _ => amount(sides, depth)
                .required(SyntaxError::ExpectedSides, SyntaxHint::Sides, sides)
                .map(|(rest, high)| (rest, (1, rounded(high))))?,
        };
        let mut term =
            dice(count.map_or(Expr::ONE, rounded), low, high, Place::between(input, rest));
        let (after, modifiers) = Modifiers::read(rest)?;
        modifiers.apply_to(&mut term, Number::ZERO, rest)?;
        Ok((after, term))
    }
}

/// A number, `(…)` or `[[…]]`.
fn amount(input: &str, depth: Depth) -> Parsed<'_, Expr> {
    let expression = |input, depth| Roll20.expression(input, depth);
    let (rest, inner) = if input.starts_with("[[") {
        bracketed(SQUARE, input, depth, |input, depth| bracketed(SQUARE, input, depth, expression))?
    } else if input.starts_with('(') {
        bracketed(PARENTHESES, input, depth, expression)?
    } else {
        return literal(input);
    };
    Ok((rest, Expr::Group(Box::new(inner), Place::between(input, rest))))
}

/// A count or a number of sides goes to the nearest whole number.
fn rounded(amount: Expr) -> Expr {
    let place = amount.place();
    match amount {
        Expr::Number(number, _) => whole(number.round_half_up()),
        computed => Expr::Call(Function::RoundHalfUp, [computed].into(), place),
    }
}

fn call(input: &str, depth: Depth) -> Parsed<'_, Expr> {
    let (rest, name) = alpha1(input)?;
    let &(_, function) =
        FUNCTIONS.iter().find(|(known, _)| name.eq_ignore_ascii_case(known)).ok_or(MISMATCH)?;
    let rest = rest.skip_spaces();
    let (rest, argument) =
        bracketed(PARENTHESES, rest, depth, |input, depth| Roll20.expression(input, depth))
            .required(SyntaxError::ExpectedSign('('), Example("floor(1d6/2)"), rest)?;
    Ok((rest, Expr::Call(function, [argument].into(), Place::between(input, rest))))
}

/// Modifiers see the totals of `{a,b}`, but the dice of `{a+b}`.
fn group(input: &str, depth: Depth) -> Parsed<'_, Expr> {
    let items = |input, depth| comma_separated(input, |item| Roll20.expression(item, depth));
    let (rest, mut items) = bracketed(BRACES, input, depth, items)?;
    let (after, modifiers) = Modifiers::read(rest)?;
    if modifiers.rolls_again() {
        return Err(refused(SyntaxError::GroupRerolled, SyntaxHint::AfterDice, rest));
    }
    let (place, is_lone) =
        (Place::between(input, rest), items.len() == 1 && after.len() < rest.len());
    let Some(sum) = items.pop_if(|_| is_lone) else {
        let mut term = Expr::Values(items.into(), place);
        modifiers.apply_to(&mut term, Number::ZERO, rest)?;
        return Ok((after, term));
    };

    let unsupported = || refused(SyntaxError::GroupWithoutSum, Example("{4d6+3d8}k4"), input);
    let (pools, mut constants) = summands(sum).ok_or_else(unsupported)?;
    let is_count = modifiers.is_count();
    let is_plain =
        if is_count { pools.len() == 1 || constants.is_empty() } else { constants.len() < 2 };
    if pools.is_empty() || !is_plain {
        return Err(unsupported());
    }
    let mut bonus = Number::ZERO;
    for step in constants.iter().filter(|_| is_count) {
        if let Action::Operation(sign, constant) = &step.action {
            let constant = constant.constant().ok_or_else(unsupported)?;
            bonus = sign.apply(bonus, constant).map_err(|error| fatal(error, input))?;
        }
    }
    let mut term = Expr::Joined(pools.into(), place);
    modifiers.apply_to(&mut term, bonus, rest)?;
    if let Some(constant) = constants.pop().filter(|_| !is_count) {
        // The number stands among the dice, so nothing after the group may join their chain.
        term.push(constant);
        term = Expr::Group(Box::new(term), Place::between(input, after));
    }
    Ok((after, term))
}

/// The dice that are added, and the steps that add or subtract numbers. `None` if there is more.
fn summands(sum: Expr) -> Option<(Vec<Expr>, Vec<Step>)> {
    let (mut first, steps) = match sum {
        Expr::Chain(chain) => (chain.first, chain.steps.into_vec()),
        other => (other, Vec::new()),
    };
    let mut steps = steps.into_iter().peekable();
    while let Some(option) = steps.next_if(|step| step.operand().is_none()) {
        first.push(option);
    }
    let first = Step { place: first.place(), action: Action::Operation(Operator::Add, first) };
    let (mut pools, mut constants) = (Vec::new(), Vec::new());
    for step in [first].into_iter().chain(steps) {
        match step.action {
            Action::Operation(Operator::Add, term) if is_dice(&term) => pools.push(term),
            Action::Operation(Operator::Add | Operator::Subtract, ref term)
                if term.constant().is_some() =>
            {
                constants.push(step);
            }
            _ => return None,
        }
    }
    Some((pools, constants))
}

fn is_dice(term: &Expr) -> bool {
    match term.as_chain() {
        (Expr::Labelled(inner, _), []) => is_dice(inner),
        (first, steps) => {
            matches!(first, Expr::Dice(_)) && steps.iter().all(|step| step.action.changes_pool())
        }
    }
}
