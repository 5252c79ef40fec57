//! Dice with their modifiers, which apply in stages however they are written: advantage, extra
//! draws, keeping, and then the count or the sum.

use crate::ast::{
    Action, Comparison, Effect, End, Expr, KeepKind, Method, Operator, Relation, RerollMode, Score,
    Select,
};
use crate::note::Note;
use crate::number::Number;
use crate::place::Place;
use crate::syntax::error::SyntaxError;
use crate::syntax::error::SyntaxHint::{self, Example};
use crate::syntax::modifiers::{apply, before_bonus, dice, keep, score_with_bonus, whole};
use crate::syntax::option::reroll;
use crate::syntax::token::{MISMATCH, Parsed, Required, fatal, refused, spelling, whole_number};
use crate::syntax::validator::any_of;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Modifier {
    Advantage(Operator),
    Explode { once: bool },
    Reroll { once: bool, when: Relation },
    Implode,
    Keep(End, KeepKind),
    Count(Relation),
    Failure,
    Botch,
}

/// The spellings of the modifiers. Where two start alike, the longer must come first.
const MODIFIERS: [(&str, Modifier); 17] = [
    ("adv", Modifier::Advantage(Operator::Add)),
    ("dis", Modifier::Advantage(Operator::Subtract)),
    ("e", Modifier::Explode { once: true }),
    ("ie", Modifier::Explode { once: false }),
    ("rg", Modifier::Reroll { once: true, when: Relation::AtLeast }),
    ("r", Modifier::Reroll { once: true, when: Relation::AtMost }),
    ("irg", Modifier::Reroll { once: false, when: Relation::AtLeast }),
    ("ir", Modifier::Reroll { once: false, when: Relation::AtMost }),
    ("i", Modifier::Implode),
    ("kl", Modifier::Keep(End::Lowest, KeepKind::Plain)),
    ("km", Modifier::Keep(End::Highest, KeepKind::Middle)),
    ("k", Modifier::Keep(End::Highest, KeepKind::Plain)),
    ("d", Modifier::Keep(End::Highest, KeepKind::AllButSparingOne)),
    ("tl", Modifier::Count(Relation::AtMost)),
    ("t", Modifier::Count(Relation::AtLeast)),
    ("f", Modifier::Failure),
    ("b", Modifier::Botch),
];

pub struct Group<'a> {
    at: &'a str,
    /// The place of the dice, without their modifiers.
    place: Place,
    count: Number,
    low: i64,
    high: Number,
    /// Which tens die `+d%` or `-d%` keeps.
    tens: Option<End>,
    /// Every modifier except the count of successes, each with its number.
    modifiers: Vec<(Modifier, Number, Place)>,
    /// The count of successes, its place, and how many numbers stand between it and the dice.
    score: Option<(Score, Place, usize)>,
}

impl<'a> Group<'a> {
    /// `4d6`, `d%` or `4df`.
    pub fn read(input: &'a str) -> Parsed<'a, Self> {
        let (rest, count) = whole_number(input).optional(input)?;
        let sides = rest.strip_prefix(['d', 'D']).ok_or(MISMATCH)?;
        let (rest, (low, high)) = match sides.as_bytes().first() {
            Some(b'%') => (&sides[1..], (1, 100.into())),
            Some(b'f' | b'F') => (&sides[1..], (-1, Number::ONE)),
            _ => whole_number(sides)
                .required(SyntaxError::ExpectedSides, SyntaxHint::Sides, sides)
                .map(|(rest, high)| (rest, (1, high)))?,
        };
        let (place, count) = (Place::between(input, rest), count.unwrap_or(Number::ONE));
        Ok((
            rest,
            Self {
                at: input,
                place,
                count,
                low,
                high,
                tens: None,
                modifiers: Vec::new(),
                score: None,
            },
        ))
    }

    /// `+d20` and `-d20`: the better and the worse of two.
    pub fn with_sign(input: &'a str) -> Parsed<'a, Self> {
        let (die, end) =
            spelling(&[("+", End::Highest), ("-", End::Lowest)], input).ok_or(MISMATCH)?;
        let (rest, one) = Self::read(die.starts_with(['d', 'D']).then_some(die).ok_or(MISMATCH)?)?;
        let mut group =
            Self { at: input, place: Place::between(input, rest), count: 2.into(), ..one };
        if die[1..].starts_with('%') {
            // A percentile roll wants to be low.
            group.tens = Some(end.opposite());
        } else {
            group.modifiers.push((Modifier::Keep(end, KeepKind::Plain), Number::ONE, group.place));
        }
        Ok((rest, group))
    }

    /// How many numbers stand between the dice and their count of successes, if there is one.
    pub fn count_after(&self) -> Option<usize> {
        self.score.as_ref().map(|&(_, _, numbers)| numbers)
    }

    pub fn read_modifier(&mut self, input: &'a str, numbers_between: usize) -> Parsed<'a, ()> {
        let (rest, modifier) = spelling(&MODIFIERS, input).ok_or(MISMATCH)?;
        let implied = match modifier {
            Modifier::Explode { .. } => Some(self.high),
            Modifier::Implode | Modifier::Botch => Some(Number::ONE),
            _ => None,
        };
        let (rest, written) = whole_number(rest).optional(rest)?;
        let missing = || refused(SyntaxError::ExpectedNumber, Example("4d6 k3 ! strength"), rest);
        let number = written.or(implied).ok_or_else(missing)?;
        if self.tens.is_some() {
            return Err(refused(SyntaxError::PercentileModified, Example("2d100 kl1"), input));
        }
        let Modifier::Count(relation) = modifier else {
            // The term of the dice does not take in the numbers before a modifier.
            let place = if numbers_between == 0 { Place::between(input, rest) } else { self.place };
            self.modifiers.push((modifier, number, place));
            return Ok((rest, ()));
        };
        let (rest, double) = match rest.strip_prefix("ds") {
            Some(rest) => whole_number(rest)
                .optional(rest)
                .map(|(rest, bound)| (rest, bound.or(Some(number))))?,
            None => (rest, None),
        };
        let double = double.map(|bound| Comparison(relation, bound));
        let score = Score { double, ..Score::of(Comparison(relation, number)) };
        match self.score.replace((score, Place::between(input, rest), numbers_between)) {
            Some(_) => Err(refused(SyntaxError::CountedTwice, Example("6d10 t7ds10 f1"), input)),
            None => Ok((rest, ())),
        }
    }

    /// Builds the group's tree. If successes are counted, `bonus` is added to each die first.
    pub fn into_term(mut self, bonus: Number) -> Parsed<'a, Expr> {
        let (at, is_counted) = (self.at, self.score.is_some());
        let failed = |error| fatal(error, at);
        if let Some(end) = self.tens {
            return Ok((at, self.percentile(end)));
        }
        let mut term = self.pool().map_err(failed)?;
        self.draw_extra(&mut term);
        for &(modifier, number, place) in &self.modifiers {
            if let Modifier::Keep(end, kind) = modifier {
                apply(&mut term, [keep(end, kind, number)], place);
            }
        }
        for &(modifier, number, place) in &self.modifiers {
            let at_most = Comparison(Relation::AtMost, number);
            match (modifier, &mut self.score) {
                (Modifier::Botch, _) => {
                    let when =
                        any_of([before_bonus(at_most, bonus).map_err(failed)?], Method::Value);
                    apply(&mut term, [Action::Mark(Note::Botches, when)], place);
                }
                (Modifier::Failure, Some((score, whole, _))) if score.failure.is_none() => {
                    (score.failure, *whole) = (Some(at_most), whole.through(place));
                }
                (Modifier::Failure, _) => {
                    return Err(refused(
                        SyntaxError::FailuresWithoutCount,
                        Example("6d10 t7 f1"),
                        at,
                    ));
                }
                _ => {}
            }
        }
        if !is_counted && self.has(Modifier::Implode) {
            apply(&mut term, [Action::SubtractPenalties], self.place);
        }
        if let Some((score, place, _)) = self.score {
            apply(&mut term, [score_with_bonus(score, bonus).map_err(failed)?], place);
        }
        Ok((at, term))
    }

    fn has(&self, wanted: Modifier) -> bool {
        self.modifiers.iter().any(|&(modifier, ..)| modifier == wanted)
    }

    /// The starting dice, once `adv` and `dis` have added some and dropped as many.
    fn pool(&self) -> crate::error::Result<Expr> {
        let (mut level, mut written) = (Number::ZERO, None);
        for &(modifier, number, place) in &self.modifiers {
            if let Modifier::Advantage(sign) = modifier {
                level = sign.apply(level, number)?;
                written = Some(written.unwrap_or(place).through(place));
            }
        }
        let count = Expr::implied(self.count.plus(level.abs()?)?);
        let mut term = dice(count, self.low, Expr::implied(self.high), self.place);
        if let Some(place) = written {
            let end = if level < Number::ZERO { End::Lowest } else { End::Highest };
            apply(&mut term, [keep(end, KeepKind::Plain, self.count)], place);
        }
        Ok(term)
    }

    fn draw_extra(&self, term: &mut Expr) {
        let last_implosion =
            self.modifiers.iter().rposition(|written| written.0 == Modifier::Implode);
        for (index, &(modifier, number, place)) in self.modifiers.iter().enumerate() {
            let test = |relation| any_of([Comparison(relation, number)], Method::Face);
            let actions = match modifier {
                // Only starting dice implode, so the new ones must stay behind them.
                Modifier::Explode { once } if Some(index) < last_implosion => {
                    let effect = if once { Effect::ExplodeOnce } else { Effect::Explode };
                    let select =
                        Select { effect, when: test(Relation::AtLeast), ranks: Vec::new() };
                    vec![Action::Select(Box::new(select))]
                }
                Modifier::Explode { once } => {
                    let when = Some(test(Relation::AtLeast));
                    vec![reroll(RerollMode::Add, once.then_some(Expr::ONE), when), Action::Spread]
                }
                Modifier::Reroll { once, when } => {
                    vec![reroll(RerollMode::Replace, once.then_some(Expr::ONE), Some(test(when)))]
                }
                Modifier::Implode => {
                    let starting = usize::try_from(self.count.floor()).unwrap_or(usize::MAX);
                    vec![Action::Implode { when: test(Relation::AtMost), starting }]
                }
                _ => continue,
            };
            apply(term, actions, place);
        }
    }

    /// One of two tens dice, and a units die: `2d10 k1 * 10 + 1d10 - 10`.
    fn percentile(&self, end: End) -> Expr {
        let place = self.place;
        let (d10, ten) =
            (|count| dice(whole(count), 1, whole(10), place), Expr::Number(10.into(), place));
        let mut term = d10(2);
        let actions = [
            keep(end, KeepKind::Plain, Number::ONE),
            Action::Operation(Operator::Multiply, ten.clone()),
            Action::Operation(Operator::Add, d10(1)),
            Action::Operation(Operator::Subtract, ten),
        ];
        apply(&mut term, actions, place);
        term
    }
}
