//! Avrae's notation: `4d6ro<3kh3 [fire] + 2`, `1d20+5 adv`, `rr 3 1d8`.

use super::error::SyntaxHint::{self, Example};
use super::error::{SyntaxDoubt, SyntaxError};
use super::infix::{Grammar, literal, with_comment};
use super::modifiers::{apply, dice, keep, whole};
use super::option::reroll;
use super::token::{
    Depth, MISMATCH, PARENTHESES, Parsed, Required, SkipSpaces, bracketed, refused, signed_number,
    spelling, whole_number,
};
use super::validator::any_of;
use crate::ast::{
    Action, Comparison, Effect, End, Expr, Function, Instructions, Join, KeepKind, Method,
    Operator, Program, Relation, Repeat, RerollMode, Select, Step,
};
use crate::number::Number;
use crate::place::Place;

const ADVANTAGE_WORDS: [(&str, End); 2] = [("adv", End::Highest), ("dis", End::Lowest)];

pub fn program(text: &str, depth: Depth) -> Parsed<'_, Program> {
    // Stored rolls replay through the grammar alone, and may have `adv` or `dis` anywhere in their text.
    let (code, words) = without_advantage(text);
    let advantage = words.first().copied().filter(|end| !words.contains(&end.opposite()));

    let start = code.skip_spaces();
    let (input, runs) = repeats(start).optional(start)?;
    let leading = input.trim_start_matches(|c: char| c.is_whitespace() || "(+-".contains(c));
    let avrae = Avrae { advantage: advantage.zip(is_one_d20(leading).then_some(leading.len())) };
    let (mut rest, mut roll) = avrae.expression(input, depth)?;
    if input[..input.len() - rest.len()].replace("//", "").contains(['/', '.']) {
        let place = roll.place();
        roll = Expr::Call(Function::Truncate, [roll].into(), place);
    }
    if let Some((count, has_target)) = runs {
        if has_target {
            let at = rest.skip_spaces();
            let (after, target) = signed_number(at).required(
                SyntaxError::ExpectedDc,
                Example("rrr 3 1d20+5 15"),
                at,
            )?;
            let verdict = Action::Verdict(Relation::AtLeast, Expr::implied(target));
            apply(&mut roll, [verdict], Place::between(at, after));
            rest = after;
        }
        let (instructions, place) = (Instructions::from_buf([roll]), Place::between(start, rest));
        roll = Expr::Repeat(Box::new(Repeat { instructions, count, summed: false, place }));
    }

    // The comment has the words, so that the reply says why there are two dice.
    let end = text.len() - rest.len();
    let (_, mut program) = with_comment(roll, &text[end..])?;
    let leading_words = text[..text.len() - start.len()].trim();
    program.comment = format!("{leading_words} {}", program.comment).trim().to_owned();
    if advantage.is_some() && avrae.advantage.is_none() {
        program.doubt = Some(SyntaxDoubt::AdvantageWithoutD20);
    }
    Ok(("", program))
}

/// Blanks out each `adv` and `dis` before any `#`, and gives the die that each of them keeps.
fn without_advantage(text: &str) -> (String, Vec<End>) {
    let (mut code, mut words) = (String::with_capacity(text.len()), Vec::new());
    let (mut is_comment, mut in_label) = (false, false);
    for piece in text.split_inclusive(char::is_whitespace) {
        let known =
            ADVANTAGE_WORDS.iter().find(|(word, _)| piece.trim_end().eq_ignore_ascii_case(word));
        match known.filter(|_| !is_comment && !in_label) {
            Some(&(_, end)) => {
                words.push(end);
                code.push_str(&" ".repeat(piece.len()));
            }
            None => code.push_str(piece),
        }
        for sign in piece.chars() {
            in_label = sign == '[' || (in_label && sign != ']');
            is_comment |= sign == '#' && !in_label;
        }
    }
    (code, words)
}

fn is_one_d20(input: &str) -> bool {
    let sides = input.strip_prefix('1').unwrap_or(input).strip_prefix(['d', 'D']);
    sides.is_some_and(|sides| whole_number(sides).is_ok_and(|(_, sides)| sides == 20.into()))
}

/// The count of `rr 3` or `rrr 3`, and whether it is the latter, whose roll a DC follows.
fn repeats(input: &str) -> Parsed<'_, (Expr, bool)> {
    let (at, has_target) = spelling(&[("rrr ", true), ("rr ", false)], input).ok_or(MISMATCH)?;
    let at = at.skip_spaces();
    match whole_number(at).optional(at)? {
        (rest, Some(count)) if rest.starts_with(char::is_whitespace) => {
            Ok((rest, (Expr::Number(count, Place::between(at, rest)), has_target)))
        }
        _ => Err(refused(SyntaxError::ExpectedRepeatCount, Example("rr 6 4d6kh3"), at)),
    }
}

struct Avrae {
    /// Which of two d20 to keep, for the die that starts this many bytes from the end.
    advantage: Option<(End, usize)>,
}

impl Grammar for Avrae {
    const OPERATORS: &[(&str, Operator)] = &[
        ("+", Operator::Add),
        ("*", Operator::Multiply),
        ("//", Operator::FloorDivide),
        ("/", Operator::Divide),
        ("%", Operator::Modulo),
        ("==", Operator::Compare(Relation::Equal)),
        ("!=", Operator::Compare(Relation::NotEqual)),
        ("<=", Operator::Compare(Relation::AtMost)),
        (">=", Operator::Compare(Relation::AtLeast)),
        ("<", Operator::Compare(Relation::Less)),
        (">", Operator::Compare(Relation::Greater)),
    ];

    fn operand<'a>(&self, input: &'a str, depth: Depth) -> Parsed<'a, Expr> {
        if input.starts_with('(') {
            return self.set(input, depth);
        }
        let (rest, count) = whole_number(input).optional(input)?;
        let Some(sides) = rest.strip_prefix(['d', 'D']) else { return literal(input) };
        let count = Expr::implied(count.unwrap_or(Number::ONE));
        if let Some(rest) = sides.strip_prefix('%') {
            let place = Place::between(input, rest);
            let mut term = dice(count, 0, whole(99), place);
            apply(&mut term, [Action::Tens], place);
            return operations(term, Subject::Tens, rest);
        }
        let (rest, high) =
            whole_number(sides).required(SyntaxError::ExpectedSides, SyntaxHint::Sides, sides)?;
        let place = Place::between(input, rest);
        let advantage = self.advantage.filter(|&(_, at)| at == input.len()).map(|(end, _)| end);
        let count = if advantage.is_some() { whole(2) } else { count };
        let mut term = dice(count, 1, Expr::implied(high), place);
        apply(&mut term, advantage.map(|end| keep(end, KeepKind::Plain, Number::ONE)), place);
        operations(term, Subject::Dice, rest)
    }
}

impl Avrae {
    /// `(a)`, `(a,)` or `(a,b)`.
    fn set<'a>(&self, input: &'a str, depth: Depth) -> Parsed<'a, Expr> {
        let (rest, (mut items, has_comma)) =
            bracketed(PARENTHESES, input, depth, |mut input, depth| {
                let mut items = Vec::new();
                loop {
                    let (rest, item) = self.expression(input, depth)?;
                    items.push(item);
                    match rest.skip_spaces().strip_prefix(',').map(str::skip_spaces) {
                        Some(rest) if rest.starts_with(')') => return Ok((rest, (items, true))),
                        Some(rest) => input = rest,
                        None => return Ok((rest, (items, false))),
                    }
                }
            })?;
        let place = Place::between(input, rest);
        // Options see the dice of `(4d6)`, but only the total of `(4d6+1)`.
        let is_group = !has_comma
            && items.len() == 1
            && (is_pool(&items[0]) || spelling(&OPERATIONS, rest).is_none());
        let term = match items.pop_if(|_| is_group) {
            Some(only) => Expr::Group(Box::new(only), place),
            None => Expr::Values(items.into(), place),
        };
        operations(term, Subject::Set, rest)
    }
}

fn is_pool(expr: &Expr) -> bool {
    let (first, steps) = expr.as_chain();
    steps.iter().all(|step| step.operand().is_none())
        && match first {
            Expr::Group(inner, _) | Expr::Labelled(inner, _) => is_pool(inner),
            other => matches!(other, Expr::Dice(_) | Expr::Values(..)),
        }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Dice,
    /// `d%`.
    Tens,
    Set,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Operation {
    Select(Effect),
    RerollUntilClear,
    Clamp(End),
}

const OPERATIONS: [(&str, Operation); 8] = [
    ("k", Operation::Select(Effect::Keep)),
    ("p", Operation::Select(Effect::Drop)),
    ("ro", Operation::Select(Effect::RerollOnce)),
    ("ra", Operation::Select(Effect::AddOne)),
    ("e", Operation::Select(Effect::Explode)),
    ("rr", Operation::RerollUntilClear),
    ("mi", Operation::Clamp(End::Lowest)),
    ("ma", Operation::Clamp(End::Highest)),
];

#[derive(Clone, Copy)]
enum Selector {
    Rank(End),
    Value(Relation),
}

const SELECTORS: [(&str, Selector); 4] = [
    ("h", Selector::Rank(End::Highest)),
    ("l", Selector::Rank(End::Lowest)),
    (">", Selector::Value(Relation::Greater)),
    ("<", Selector::Value(Relation::Less)),
];

/// The selectors of an operation that is written several times in a row, which are united.
#[derive(Default)]
struct Selectors {
    values: Vec<Comparison>,
    ranks: Vec<(End, Number)>,
}

fn operations(mut term: Expr, subject: Subject, mut input: &str) -> Parsed<'_, Expr> {
    const EXAMPLE: SyntaxHint = Example("4d6ro<3kh3");
    while let Some((rest, operation)) = spelling(&OPERATIONS, input) {
        let start = input;
        match (subject, operation) {
            (Subject::Dice, _)
            | (Subject::Tens, Operation::Clamp(_))
            | (_, Operation::Select(Effect::Keep | Effect::Drop)) => {}
            (Subject::Tens, _) => {
                return Err(refused(SyntaxError::PercentileRerolled, Example("d100ro1"), start));
            }
            (Subject::Set, _) => {
                return Err(refused(
                    SyntaxError::OptionAfterBrackets,
                    SyntaxHint::AfterDice,
                    start,
                ));
            }
        }
        if let Operation::Clamp(end) = operation {
            let (rest, bound) =
                whole_number(rest).required(SyntaxError::ExpectedNumber, EXAMPLE, rest)?;
            term.push(Step {
                action: Action::Clamp(end, bound),
                place: Place::between(start, rest),
            });
            input = rest;
            continue;
        }
        let mut selectors = Selectors::default();
        while let Some((rest, _)) = spelling(&OPERATIONS, input).filter(|next| next.1 == operation)
        {
            let (rest, selector) =
                spelling(&SELECTORS, rest).unwrap_or((rest, Selector::Value(Relation::Equal)));
            let (rest, number) =
                whole_number(rest).required(SyntaxError::ExpectedNumber, EXAMPLE, rest)?;
            match selector {
                Selector::Rank(end) => selectors.ranks.push((end, number)),
                Selector::Value(relation) => selectors.values.push(Comparison(relation, number)),
            }
            input = rest;
        }
        let endless = || refused(SyntaxError::EndlessReroll, Example("4d6rol1"), start);
        apply(
            &mut term,
            actions(operation, selectors).ok_or_else(endless)?,
            Place::between(start, input),
        );
    }
    Ok((input, term))
}

/// The language's own options where they do the same, since their odds are known. `None` if it
/// cannot end.
fn actions(operation: Operation, Selectors { values, ranks }: Selectors) -> Option<Vec<Action>> {
    let faces = || Some(any_of(values.iter().copied(), Method::Face));
    let Operation::Select(effect) = operation else {
        return ranks.is_empty().then(|| vec![reroll(RerollMode::Replace, None, faces())]);
    };
    let when = any_of(values.iter().copied(), Method::Value);
    Some(match (effect, &ranks[..], values.is_empty()) {
        (Effect::Keep, &[(end, count)], true) => vec![keep(end, KeepKind::Plain, count)],
        (Effect::Drop, &[(end, count)], true) => {
            vec![keep(end.opposite(), KeepKind::AllBut, count)]
        }
        (Effect::Keep, [], _) => vec![Action::Filter(when)],
        (Effect::Drop, [], _) => {
            let opposites = values.iter().map(|test| Comparison(test.0.opposite(), test.1));
            let mut none_fits = any_of(opposites, Method::Value);
            none_fits.0.iter_mut().skip(1).for_each(|clause| clause.join = Join::And);
            vec![Action::Filter(none_fits)]
        }
        (Effect::RerollOnce, [], _) => vec![reroll(RerollMode::Replace, Some(Expr::ONE), faces())],
        (Effect::Explode, [], _) => vec![reroll(RerollMode::Add, None, faces()), Action::Spread],
        _ => {
            let size = |count: Number| usize::try_from(count.floor()).unwrap_or(usize::MAX);
            let ranks = ranks.iter().map(|&(end, count)| (end, size(count))).collect();
            vec![Action::Select(Box::new(Select { effect, when, ranks }))]
        }
    })
}
