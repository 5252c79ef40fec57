//! What follows dice or a group: `!>5`, `r1`, `k4`, `>7f1`.

use crate::ast::{
    Action, Comparison, End, Expr, KeepKind, Method, Relation, Reroll, RerollMode, Score, Step,
};
use crate::note::Note;
use crate::number::Number;
use crate::place::Place;
use crate::syntax::error::SyntaxError;
use crate::syntax::error::SyntaxHint::{self, Example};
use crate::syntax::modifiers::{apply, keep, score_with_bonus};
use crate::syntax::token::{
    MISMATCH, Parsed, Required, after_any_case, fatal, number, refused, signed_number, spelling,
    whole_number,
};
use crate::syntax::validator::any_of;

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

/// The spellings of the modifiers, in any letter case. Where two start alike, the longer must come first.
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
    /// The faces that are rolled again. With none, the highest face explodes or the lowest is rerolled.
    tests: Vec<Comparison>,
    place: Place,
}

/// `cs` or `cf`, with all its tests.
type Mark = (fn(usize) -> Note, Vec<Comparison>, Place);

/// The modifiers of some dice. They apply in the order of these fields, however they are written.
#[derive(Default)]
pub struct Modifiers {
    reroll: Option<Rolling>,
    explode: Option<Rolling>,
    keeps: Vec<Step>,
    sort: Option<Step>,
    marks: Vec<Mark>,
    score: Option<(Score, Place)>,
}

impl Modifiers {
    pub fn read(mut input: &str) -> Parsed<'_, Self> {
        let mut all = Self::default();
        while let (rest, Some(())) = all.read_one(input).optional(input)? {
            input = rest;
        }
        Ok((input, all))
    }

    pub fn rolls_again(&self) -> bool {
        self.explode.is_some() || self.reroll.is_some()
    }

    pub fn is_count(&self) -> bool {
        self.score.is_some()
    }

    fn read_one<'a>(&mut self, input: &'a str) -> Parsed<'a, ()> {
        let named = MODIFIERS
            .iter()
            .find_map(|&(name, modifier)| Some((after_any_case(input, name)?, modifier)));
        let Some((rest, modifier)) = named else { return self.read_count(input) };
        let test = |rest| {
            compare_point(rest).required(SyntaxError::ExpectedTest, Example("5d10>7f1cs>9"), rest)
        };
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
                let Some((score, place)) =
                    self.score.as_mut().filter(|count| count.0.failure.is_none())
                else {
                    return Err(refused(
                        SyntaxError::FailuresWithoutCount,
                        Example("5d10>7f1"),
                        input,
                    ));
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
                return Err(refused(SyntaxError::MatchingDice, SyntaxHint::SortToMatch, input));
            }
        };
        Ok((rest, ()))
    }

    fn read_count<'a>(&mut self, input: &'a str) -> Parsed<'a, ()> {
        spelling(&RELATIONS, input).ok_or(MISMATCH)?;
        if self.score.is_some() {
            return Err(refused(SyntaxError::CountedTwice, Example("5d10>7f1"), input));
        }
        let (rest, success) = compare_point(input)?;
        let score = Score { may_be_both: false, ..Score::of(success) };
        self.score = Some((score, Place::between(input, rest)));
        Ok((rest, ()))
    }

    /// Applies the modifiers, which start at `at`. If successes are counted, `bonus` is added to each die
    /// first.
    pub fn apply_to<'a>(self, term: &mut Expr, bonus: Number, at: &'a str) -> Parsed<'a, ()> {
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
            return Err(refused(SyntaxError::MixedRerolls, Example("4d6r1r2"), at));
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
        _ => Err(refused(SyntaxError::ExpectedBound, Example("5d10>7"), rest)),
    }
}
