//! Dice Maiden's notation: `(Attack) 3 +d20 + 5 ! longsword; 6d10 t7 f1 ie10`.
//!
//! Arithmetic goes from left to right, and brackets never group.

mod group;

use group::Group;

use super::infix::operator;
use super::leftover::starts_like_roll;
use super::token::{
    MISMATCH, PARENTHESES, Parsed, Required, SkipSpaces, fatal, refused, signed_number, spelling,
    unclosed, whole_number,
};
use crate::ast::{Action, Expr, Instructions, Operator, Program, Step};
use crate::number::Number;
use crate::place::Place;
use crate::syntax::error::SyntaxHint::{self, Example};
use crate::syntax::error::{SyntaxDoubt, SyntaxError};

const MOST_PARTS: usize = 4;
const REPEATS: std::ops::RangeInclusive<i64> = 2..=20;

const OPERATORS: [(&str, Operator); 3] =
    [("+", Operator::Add), ("*", Operator::Multiply), ("/", Operator::Quotient)];

/// The flags that only choose how Dice Maiden shows a roll, and are skipped.
const DISPLAY_FLAGS: [(&str, ()); 3] = [("s ", ()), ("nr ", ()), ("ul ", ())];

pub fn program(text: &str) -> Parsed<'_, Program> {
    let (mut instructions, mut comments, mut doubt) = (Instructions::new(), Vec::new(), None);
    let mut input = text;
    for _ in 0..MOST_PARTS {
        let (rest, ()) = flags(input.skip_spaces())?;
        let (rest, label) = label(rest)?;
        if label.is_some_and(starts_like_roll) {
            doubt = Some(SyntaxDoubt::RollAsLabel);
        }
        let (rest, runs) = repeats(flags(rest)?.0)?;
        let (rest, roll) = expression(rest)?;
        instructions.extend(std::iter::repeat_n(roll, runs));

        let (rest, comment) = comment(rest.skip_spaces())?;
        comments.extend(
            label.into_iter().chain([comment]).map(str::trim).filter(|text| !text.is_empty()),
        );
        input = rest.strip_prefix(';').unwrap_or(rest).skip_spaces();
        if input.is_empty() {
            return Ok(("", Program { doubt, ..Program::new(instructions, comments.join("; ")) }));
        }
    }
    Err(refused(SyntaxError::TooManyRolls { most: MOST_PARTS }, SyntaxHint::SendApart, input))
}

fn flags(mut input: &str) -> Parsed<'_, ()> {
    while let Some((rest, ())) = spelling(&DISPLAY_FLAGS, input) {
        input = rest.skip_spaces();
    }
    if input.starts_with("p ") {
        return Err(refused(SyntaxError::PrivateFlag, SyntaxHint::UseSecret, input));
    }
    Ok((input, ()))
}

fn label(input: &str) -> Parsed<'_, Option<&str>> {
    let Some(inside) = input.strip_prefix('(') else { return Ok((input, None)) };
    let (label, rest) = inside.split_once(')').ok_or_else(|| unclosed(PARENTHESES, ""))?;
    Ok((rest.skip_spaces(), Some(label)))
}

/// How often the roll is made: a number and a space count only before dice.
fn repeats(input: &str) -> Parsed<'_, usize> {
    let (rest, Some(count)) = whole_number(input).optional(input)? else { return Ok((input, 1)) };
    let roll = rest.skip_spaces();
    let sides = match roll.strip_prefix(['+', '-']) {
        Some(signed) => signed,
        None => roll.trim_start_matches(|c: char| c.is_ascii_digit()),
    };
    if roll.len() == rest.len() || !sides.starts_with(['d', 'D']) {
        return Ok((input, 1));
    }
    if !REPEATS.contains(&count.floor()) {
        let (least, most) = REPEATS.into_inner();
        return Err(refused(
            SyntaxError::RepeatsOutOfRange { least, most },
            Example("6 4d6 k3"),
            input,
        ));
    }
    Ok((roll, count.floor() as usize))
}

/// Reads a comment. After `!` it ends at the next `;`, and after `#` it ends with the command.
fn comment(input: &str) -> Parsed<'_, &str> {
    match input.chars().next() {
        None | Some(';') => Ok((input, "")),
        Some('#') => Ok(("", &input[1..])),
        Some('!') => {
            let (comment, rest) = input.split_at(input.find(';').unwrap_or(input.len()));
            Ok((rest, &comment[1..]))
        }
        Some(other) => {
            Err(refused(SyntaxError::unexpected(other), SyntaxHint::StartComment('!'), input))
        }
    }
}

enum Operand<'a> {
    Number(Number, Place),
    Dice(Group<'a>),
}

/// An operand, after the operator that stands at `at`. The first is added to nothing.
struct Item<'a> {
    operator: Operator,
    at: &'a str,
    operand: Operand<'a>,
}

fn expression(input: &str) -> Parsed<'_, Expr> {
    let (mut rest, first) = match Group::with_sign(input).optional(input)? {
        (rest, Some(group)) => (rest, Operand::Dice(group)),
        _ => operand(input)?,
    };
    let mut items = vec![Item { operator: Operator::Add, at: input, operand: first }];
    let mut last_group = matches!(items[0].operand, Operand::Dice(_)).then_some(0);
    loop {
        let at = rest.skip_spaces();
        if let Some((after, operator)) = operator(&OPERATORS, at) {
            let (after, operand) = operand(after.skip_spaces())?;
            last_group = matches!(operand, Operand::Dice(_)).then_some(items.len()).or(last_group);
            items.push(Item { operator, at, operand });
            rest = after;
            continue;
        }
        // A modifier belongs to the dice before it, even across numbers.
        let Some(index) = last_group else { break };
        let numbers_between = items.len() - 1 - index;
        let Operand::Dice(group) = &mut items[index].operand else { break };
        match group.read_modifier(at, numbers_between).optional(at)? {
            (after, Some(())) => rest = after,
            _ => break,
        }
    }
    let (_, mut sum) = joined(items)?;
    if let Expr::Chain(chain) = &mut sum {
        chain.place = chain.place.through(Place::of(rest));
    }
    Ok((rest, sum))
}

fn operand(input: &str) -> Parsed<'_, Operand<'_>> {
    if let (rest, Some(group)) = Group::read(input).optional(input)? {
        return Ok((rest, Operand::Dice(group)));
    }
    let (rest, number) =
        signed_number(input).required(SyntaxError::ExpectedRoll, SyntaxHint::Roll, input)?;
    if number.to_i64().is_none() {
        return Err(refused(SyntaxError::Fraction, Example("2d6 * 3 / 2"), input));
    }
    // Without this refusal, the `d6` of `-2d6` would be read as dropping six dice.
    if rest.starts_with(['d', 'D']) && input.starts_with('-') {
        return Err(refused(SyntaxError::SignedDice, Example("0 - 2d6"), input));
    }
    Ok((rest, Operand::Number(number, Place::between(input, rest))))
}

/// Numbers before a count are added to each die, and those after it to the score.
fn joined(mut items: Vec<Item<'_>>) -> Parsed<'_, Expr> {
    let start = items[0].at;
    let counted = |item: &Item| matches!(&item.operand, Operand::Dice(group) if group.count_after().is_some());
    let unsupported = || refused(SyntaxError::CountWithoutOneGroup, Example("5d10 t7 + 2"), start);
    let mut bonus = Number::ZERO;
    if items.iter().any(counted) {
        let Operand::Dice(group) = &items[0].operand else { return Err(unsupported()) };
        let before = group.count_after().ok_or_else(unsupported)?;
        if items[1..].iter().any(|item| matches!(item.operand, Operand::Dice(_))) {
            return Err(unsupported());
        }
        for Item { operator, at, operand } in items.drain(1..=before) {
            let (Operator::Add | Operator::Subtract, Operand::Number(number, _)) =
                (operator, operand)
            else {
                return Err(refused(SyntaxError::ProductBeforeCount, Example("3d20 + 5 t15"), at));
            };
            bonus = operator.apply(bonus, number).map_err(|error| fatal(error, at))?;
        }
    }

    let mut sum: Option<Expr> = None;
    for Item { operator, at, operand } in items {
        let term = match operand {
            Operand::Number(number, place) => Expr::Number(number, place),
            Operand::Dice(group) => group.into_term(bonus)?.1,
        };
        let place = Place::of(at).through(term.place());
        match &mut sum {
            Some(sum) => sum.push(Step { action: Action::Operation(operator, term), place }),
            None => sum = Some(term),
        }
    }
    sum.map(|sum| (start, sum)).ok_or(MISMATCH)
}
