//! Roll20's notation: `8d6!>5r1k4`, `{1d8!,1d6!}kh1`, `10d10>7f1`, `floor([[2d6]]/2)`.

use nom::character::complete::alpha1;

use super::infix::{Grammar, literal, mentions_advantage, with_comment};
use super::modifiers::{apply, dice, keep, score_with_bonus, whole};
use super::token::{
    BRACES, Depth, MISMATCH, PARENTHESES, Parsed, Required, SQUARE, SkipSpaces, after_any_case,
    bracketed, comma_separated, expected, fatal, number, refused, signed_number, spelling,
    whole_number,
};
use super::validator::any_of;
use crate::ast::{
    Action, Comparison, End, Expr, Function, KeepKind, Method, Operator, Program, Relation, Reroll,
    RerollMode, Score, Step,
};
use crate::note::Note;
use crate::number::Number;
use crate::place::Place;

pub fn program(text: &str, depth: Depth) -> Parsed<'_, Program> {
    let (rest, roll) = Roll20.expression(text, depth)?;
    let (_, mut program) = with_comment(roll, rest)?;
    if mentions_advantage(rest) {
        program.comment_warning = Some("the words are only a comment; write 2d20kh1 or 2d20kl1");
    }
    Ok(("", program))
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
            return Err(refused(
                "there are no queries or sheets here",
                "store a number as ${name}",
                input,
            ));
        }
        let (rest, count) = amount(input, depth).optional(input)?;
        let Some(sides) = rest.strip_prefix(['d', 'D']) else {
            return count.map_or_else(|| call(input, depth), |count| Ok((rest, count)));
        };
        let (rest, (low, high)) = match sides.as_bytes().first() {
            Some(b'F' | b'f') => (&sides[1..], (-1, Expr::ONE)),
            Some(b'%') => (&sides[1..], (1, whole(100))),
            _ => amount(sides, depth)
                .required("the number of sides", "two six-sided dice are 2d6", sides)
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
            .required("(", "a function looks like floor(1d6/2)", rest)?;
    Ok((rest, Expr::Call(function, [argument].into(), Place::between(input, rest))))
}

/// Modifiers see the totals of `{a,b}`, but the dice of `{a+b}`.
fn group(input: &str, depth: Depth) -> Parsed<'_, Expr> {
    let items = |input, depth| comma_separated(input, |item| Roll20.expression(item, depth));
    let (rest, mut items) = bracketed(BRACES, input, depth, items)?;
    let (after, modifiers) = Modifiers::read(rest)?;
    if modifiers.explode.is_some() || modifiers.reroll.is_some() {
        return Err(refused(
            "a group cannot be rolled again",
            "put this right after the dice",
            rest,
        ));
    }
    let (place, is_lone) =
        (Place::between(input, rest), items.len() == 1 && after.len() < rest.len());
    let Some(sum) = items.pop_if(|_| is_lone) else {
        let mut term = Expr::Values(items.into(), place);
        modifiers.apply_to(&mut term, Number::ZERO, rest)?;
        return Ok((after, term));
    };

    let unsupported = || {
        refused(
            "this needs a plain sum of dice",
            "write {4d6+3d8}k4, {3d20+5}>21 or {a,b}k1",
            input,
        )
    };
    let (pools, mut constants) = summands(sum).ok_or_else(unsupported)?;
    let is_count = modifiers.score.is_some();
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

#[derive(Clone, Copy)]
enum Modifier {
    Explode(Again),
    Reroll(Again),
    Keep(End, KeepKind),
    Mark(fn(usize) -> Note),
    Failure,
    Sort(End),
    Match,
}

/// A way to roll a die again.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Again {
    NewDice,
    Compound,
    Penetrate,
    CompoundAndPenetrate,
    Once,
    UntilClear,
}

/// Of two that start alike, the longer comes first. Letter case is ignored.
const MODIFIERS: [(&str, Modifier); 19] = [
    ("!!p", Modifier::Explode(Again::CompoundAndPenetrate)),
    ("!!", Modifier::Explode(Again::Compound)),
    ("!p", Modifier::Explode(Again::Penetrate)),
    ("!", Modifier::Explode(Again::NewDice)),
    ("ro", Modifier::Reroll(Again::Once)),
    ("r", Modifier::Reroll(Again::UntilClear)),
    ("kh", Modifier::Keep(End::Highest, KeepKind::Plain)),
    ("kl", Modifier::Keep(End::Lowest, KeepKind::Plain)),
    ("k", Modifier::Keep(End::Highest, KeepKind::Plain)),
    ("dh", Modifier::Keep(End::Lowest, KeepKind::AllBut)),
    ("dl", Modifier::Keep(End::Highest, KeepKind::AllBut)),
    ("d", Modifier::Keep(End::Highest, KeepKind::AllBut)),
    ("cs", Modifier::Mark(Note::Criticals)),
    ("cf", Modifier::Mark(Note::Fumbles)),
    ("f", Modifier::Failure),
    ("sd", Modifier::Sort(End::Highest)),
    ("sa", Modifier::Sort(End::Lowest)),
    ("s", Modifier::Sort(End::Lowest)),
    ("m", Modifier::Match),
];

/// `<` and `>` include their number.
const RELATIONS: [(&str, Relation); 5] = [
    (">=", Relation::AtLeast),
    ("<=", Relation::AtMost),
    (">", Relation::AtLeast),
    ("<", Relation::AtMost),
    ("=", Relation::Equal),
];

/// Explosions or rerolls. One that is written several times has one condition.
struct Rolling {
    way: Again,
    /// Empty for the die's own end face.
    tests: Vec<Comparison>,
    place: Place,
}

/// `cs` or `cf`, with all its tests.
type Mark = (fn(usize) -> Note, Vec<Comparison>, Place);

/// They apply in the order of these fields, however they are written.
#[derive(Default)]
struct Modifiers {
    reroll: Option<Rolling>,
    explode: Option<Rolling>,
    keeps: Vec<Step>,
    sort: Option<Step>,
    marks: Vec<Mark>,
    score: Option<(Score, Place)>,
}

impl Modifiers {
    fn read(mut input: &str) -> Parsed<'_, Self> {
        let mut all = Self::default();
        while let (rest, Some(())) = all.read_one(input).optional(input)? {
            input = rest;
        }
        Ok((input, all))
    }

    fn read_one<'a>(&mut self, input: &'a str) -> Parsed<'a, ()> {
        let named =
            MODIFIERS.iter().find_map(|&(name, it)| Some((after_any_case(input, name)?, it)));
        let Some((rest, modifier)) = named else { return self.read_count(input) };
        let test =
            |rest| compare_point(rest).required("a test", "write 5d10>7f1 or 1d20cs>19", rest);
        let rest = match modifier {
            Modifier::Explode(way) => read_rolling(&mut self.explode, way, input, rest)?.0,
            Modifier::Reroll(way) => read_rolling(&mut self.reroll, way, input, rest)?.0,
            Modifier::Keep(end, kind) => {
                let (rest, count) = whole_number(rest).optional(rest)?;
                let action = keep(end, kind, count.unwrap_or(Number::ONE));
                self.keeps.push(Step { action, place: Place::between(input, rest) });
                rest
            }
            Modifier::Mark(note) => {
                let (rest, test) = test(rest)?;
                let place = Place::between(input, rest);
                match self.marks.iter_mut().find(|mark| mark.0(0) == note(0)) {
                    Some((_, tests, whole)) => {
                        tests.push(test);
                        *whole = whole.through(place);
                    }
                    None => self.marks.push((note, vec![test], place)),
                }
                rest
            }
            Modifier::Failure => {
                let Some((score, place)) = self.score.as_mut().filter(|it| it.0.failure.is_none())
                else {
                    return Err(refused("f follows a count, once", "write 5d10>7f1", input));
                };
                let (rest, test) = test(rest)?;
                (score.failure, *place) = (Some(test), place.through(Place::of(rest)));
                rest
            }
            Modifier::Sort(end) => {
                self.sort =
                    Some(Step { action: Action::Sort(end), place: Place::between(input, rest) });
                rest
            }
            Modifier::Match => {
                return Err(refused(
                    "matching dice are not supported",
                    "sort them with s to see the sets",
                    input,
                ));
            }
        };
        Ok((rest, ()))
    }

    fn read_count<'a>(&mut self, input: &'a str) -> Parsed<'a, ()> {
        spelling(&RELATIONS, input).ok_or(MISMATCH)?;
        if self.score.is_some() {
            return Err(refused(
                "dice are counted once",
                "write 5d10>7f1 to subtract failures",
                input,
            ));
        }
        let (rest, success) = compare_point(input)?;
        let score = Score { may_be_both: false, ..Score::of(success) };
        self.score = Some((score, Place::between(input, rest)));
        Ok((rest, ()))
    }

    /// A count adds `bonus` to each die. `at` is where the modifiers start.
    fn apply_to<'a>(self, term: &mut Expr, bonus: Number, at: &'a str) -> Parsed<'a, ()> {
        let reroll = self.reroll.as_ref().map(|rolling| Box::new(rolling.reroll(None)));
        if let Some((rolling, reroll)) = self.reroll.zip(reroll.clone()) {
            apply(term, [Action::Reroll(reroll)], rolling.place);
        }
        if let Some(rolling) = self.explode {
            let spread =
                matches!(rolling.way, Again::NewDice | Again::Penetrate).then_some(Action::Spread);
            let explode = Action::Reroll(Box::new(rolling.reroll(reroll)));
            apply(term, [explode].into_iter().chain(spread), rolling.place);
        }
        self.keeps.into_iter().chain(self.sort).for_each(|step| term.push(step));
        for (note, tests, place) in self.marks {
            apply(term, [Action::Mark(note, any_of(tests, Method::Value))], place);
        }
        if let Some((score, place)) = self.score {
            apply(term, [score_with_bonus(score, bonus).map_err(|error| fatal(error, at))?], place);
        }
        Ok((at, ()))
    }
}

impl Rolling {
    fn reroll(&self, on_added: Option<Box<Reroll>>) -> Reroll {
        let mode = match self.way {
            Again::NewDice | Again::Compound => RerollMode::Add,
            Again::Penetrate | Again::CompoundAndPenetrate => RerollMode::Penetrate,
            Again::Once | Again::UntilClear => RerollMode::Replace,
        };
        let when =
            (!self.tests.is_empty()).then(|| any_of(self.tests.iter().copied(), Method::Face));
        Reroll { mode, limit: (self.way == Again::Once).then_some(Expr::ONE), when, on_added }
    }
}

/// `at` is where the modifier stands, and `input` what follows its name.
fn read_rolling<'a>(
    so_far: &mut Option<Rolling>,
    way: Again,
    at: &str,
    input: &'a str,
) -> Parsed<'a, ()> {
    let (rest, test) = compare_point(input).optional(input)?;
    let place = Place::between(at, rest);
    match (so_far, test) {
        (first @ None, _) => {
            *first = Some(Rolling { way, tests: test.into_iter().collect(), place })
        }
        (Some(earlier), Some(test)) if earlier.way == way && !earlier.tests.is_empty() => {
            earlier.tests.push(test);
            earlier.place = earlier.place.through(place);
        }
        _ => {
            let hint = "use one kind, with a number each time, as in 4d6r1r2";
            return Err(refused("this does not go with the modifier before it", hint, at));
        }
    }
    Ok((rest, ()))
}

/// `3`, `=3`, `>3` or `<3`.
fn compare_point(input: &str) -> Parsed<'_, Comparison> {
    let Some((rest, relation)) = spelling(&RELATIONS, input) else {
        return number(input).map(|(rest, bound)| (rest, Comparison(Relation::Equal, bound)));
    };
    match signed_number(rest).optional(rest)? {
        (rest, Some(bound)) => Ok((rest, Comparison(relation, bound))),
        _ => Err(expected("a number to compare with", "write 5d10>7", rest)),
    }
}
