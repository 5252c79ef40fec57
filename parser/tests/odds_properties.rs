//! Holds exact odds against every roll of small generated commands.

mod generated;

use std::collections::BTreeMap;

use diceparser::{Command, Context, Error, Notation, Number, Random, Roller};
use generated::{in_other_notation, one_of};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::RngSeed;

/// A command with more rolls than this is too slow to check.
const MOST_ROLLS: usize = 1_500;

/// Explosions are followed for this many faces. What lies beyond widens the tolerance.
const MOST_FACES: usize = 14;

/// Adds nothing, but has more rolls than the odds could try one by one. So an exact answer must
/// come from distributions, which are what needs checking.
const BALLAST: &str = "0*30d6+";

fn parse(notation: Notation, text: &str) -> Command {
    Context::new().notation(notation).parse(text).unwrap()
}

fn runner() -> proptest::test_runner::TestRunner {
    let config = ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() };
    proptest::test_runner::TestRunner::new(config)
}

fn command() -> impl Strategy<Value = String> {
    let source = one_of(
        "1d4 2d3 3d2 1d3 0d6 2dF (1d2)d2 1d(1d3) 2L[1,2[3],4] 2Lu[1,2,3] 1L[a,2] 2 2.5 $1 $1 $1 $2 @ @ \
         [1,1d3,$1] [1d2/2,1d3]",
    );
    let expression = source.prop_recursive(2, 6, 2, |inner| {
        let test = one_of(
            "1 >2 [<3] [?>2] [*>1] [.=1] [:>3] [:<3] [%2=0] [2..3] [>1&:<5] [=1|=3^?>2] [>$1] [>(1d2)]",
        );
        let branch = prop_oneof![3 => inner.clone(), 2 => one_of(r#""a" "b" 0 -1 3"#)];
        let option = prop_oneof![
            4 => one_of("k1 kl1 k2 k0 k$1 K1 dl dh s e e(1) e(1)y ! y p[1:red] m b ro rr1 min2 max2 !p !!p"),
            5 => (one_of("e(2) a r R f c c"), test.clone()).prop_map(|(name, test)| name + &test),
            3 => (one_of("i i: i* i. i? S S^ T"), test.clone(), branch.clone(), prop::option::of(branch.clone()))
                .prop_map(|(name, test, then, otherwise)| {
                    format!("{name}{test}{{{then}}}{}", otherwise.map_or(String::new(), |it| format!("{{{it}}}")))
                }),
            1 => (one_of("S S^ T"), test.clone(), branch.clone(), branch)
                .prop_map(|(name, test, one, two)| format!("{name}{test}{{{one}}}[>1]{{{two}}}{{7}}")),
            1 => (one_of("i i:"), test, one_of("+1d2 *2 -$1 i:[>2]{1} i[>1]{5}+1"))
                .prop_map(|(name, test, then)| format!("{name}{test}{{{then}}}")),
        ];
        prop_oneof![
            8 => (inner.clone(), prop::collection::vec(option, 1..3)).prop_map(|(term, options)| format!("({term}){}", options.concat())),
            4 => (inner.clone(), one_of("+ + - - * / | % //"), inner.clone()).prop_map(|(left, sign, right)| format!("({left}){sign}({right})")),
            1 => (one_of("floor( abs( -( max(2, min($1,"), inner.clone()).prop_map(|(start, argument)| format!("{start}{argument})")),
            1 => inner.prop_map(|body| format!("repeat(1d2;{body},2+)")),
        ]
    });
    let first = one_of("1d3 2d2 2d3 3d2k2 2d2e(1) 1d3+1 2d3kl1");
    (first, prop::collection::vec(expression, 1..3))
        .prop_map(|(first, rest)| format!("{first};{}", rest.join(";")))
}

/// Follows a script, and then gives lowest faces, noting the scripts that would differ there.
struct Branching<'a> {
    script: Vec<i64>,
    drawn: usize,
    chance: f64,
    others: &'a mut Vec<Vec<i64>>,
}

impl Roller for Branching<'_> {
    fn roll(&mut self, low: i64, high: i64) -> Result<i64, Error> {
        self.drawn += 1;
        if self.drawn > MOST_FACES || high - low > 50 {
            self.drawn = usize::MAX;
            return Err(Error::new("too long"));
        }
        if self.drawn > self.script.len() {
            self.others.extend((low + 1..=high).map(|face| [&self.script[..], &[face]].concat()));
            self.script.push(low);
        }
        self.chance /= (high - low + 1) as f64;
        Ok(self.script[self.drawn - 1])
    }
}

#[derive(Default)]
struct Truth {
    numbers: BTreeMap<Number, f64>,
    /// By the result, which ends with the last instruction's text.
    results: BTreeMap<String, f64>,
    failing: f64,
    unfollowed: f64,
}

fn every_roll(command: &Command) -> Option<Truth> {
    let mut truth = Truth::default();
    let mut scripts = vec![Vec::new()];
    for _ in 0..MOST_ROLLS {
        let Some(script) = scripts.pop() else { return Some(truth) };
        let mut roller = Branching { script, drawn: 0, chance: 1.0, others: &mut scripts };
        match command.roll(&mut roller) {
            Ok(roll) => {
                *truth.numbers.entry(roll.number()?).or_default() += roller.chance;
                *truth.results.entry(roll.result().to_owned()).or_default() += roller.chance;
            }
            Err(_) if roller.drawn == usize::MAX => truth.unfollowed += roller.chance,
            Err(_) => truth.failing += roller.chance,
        }
    }
    None
}

/// A roller that ends a command's odds as soon as they turn to sampling.
struct Refusing;

impl Roller for Refusing {
    fn roll(&mut self, _: i64, _: i64) -> Result<i64, Error> {
        Err(Error::new("no samples"))
    }
}

/// Whether `checked` had exact odds. If so, they are those of `truth`.
fn agrees(notation: Notation, checked: &str, truth: &Truth) -> bool {
    let odds = parse(notation, checked).odds(&mut Refusing);
    let Some(odds) = odds.ok().filter(|odds| odds.is_exact()) else { return false };
    let near = |a: f64, b: f64| (a - b).abs() < 1e-9 + truth.unfollowed;
    let numbers = truth.numbers.keys().chain(odds.outcomes().iter().map(|(number, _)| number));
    for &number in numbers {
        let expected = truth.numbers.get(&number).copied().unwrap_or(0.0);
        let got = odds.chance(|it| it == number);
        assert!(near(got, expected), "{checked}: {number} has {got}, not {expected}");
        let both_possible = (got > 0.0) == (expected > 0.0);
        assert!(
            both_possible || truth.unfollowed > 0.0,
            "{checked}: the range differs at {number}"
        );
    }
    assert!(near(odds.failure().map_or(0.0, |it| it.0), truth.failing), "{checked}: failures");
    let ends_in = |letter: char| {
        let sum = |texts: &mut dyn Iterator<Item = (&str, &f64)>| {
            texts.filter(|(text, _)| text.ends_with(letter)).map(|(_, p)| p).sum::<f64>()
        };
        (
            sum(&mut odds.texts().iter().map(|(text, p)| (text.as_str(), p))),
            sum(&mut truth.results.iter().map(|(text, p)| (text.as_str(), p))),
        )
    };
    assert!(['a', 'b'].map(ends_in).iter().all(|&(a, b)| near(a, b)), "{checked}: texts");
    true
}

#[test]
fn exact_odds_equal_every_roll() {
    let mut runner = runner();
    let cases = runner.config().cases as usize * 3;
    let (commands, mut by_distributions) = (command(), 0);
    for _ in 0..cases {
        let text = commands.new_tree(&mut runner).unwrap().current();
        let Some(truth) = every_roll(&Command::parse(&text).unwrap()) else { continue };
        // Inside a count, the ballast is hidden from `@`, `m` and `$1`.
        let (count, rest) = text.split_at(1);
        if agrees(Notation::DiceParser, &format!("({BALLAST}{count}){rest}"), &truth) {
            by_distributions += 1;
        } else if truth.unfollowed == 0.0 && !truth.numbers.is_empty() {
            assert!(
                agrees(Notation::DiceParser, &text, &truth),
                "{text} has few rolls, and so must be exact"
            );
        }
    }
    assert!(by_distributions > cases / 3, "only {by_distributions} of {cases} were checked");
}

#[test]
fn exact_odds_equal_every_roll_in_other_notations() {
    let (mut runner, commands) = (runner(), in_other_notation("1d4 2d3 3d2 1d3 0d6"));
    let mut by_distributions = std::collections::HashMap::new();
    for _ in 0..450 {
        let (notation, text) = commands.new_tree(&mut runner).unwrap().current();
        let Some(truth) = every_roll(&parse(notation, &text)) else { continue };
        // Maiden has no brackets.
        let ballasted = match notation {
            Notation::Maiden => format!("30d6;{text}"),
            _ => format!("{BALLAST}({text})"),
        };
        if agrees(notation, &ballasted, &truth) {
            *by_distributions.entry(notation).or_insert(0) += 1;
        }
    }
    let is_enough = by_distributions.values().filter(|&&count| count > 40).count() == 3;
    assert!(is_enough, "too few were checked: {by_distributions:?}");
}

#[test]
fn samples_lie_within_twice_their_margin() {
    // `u` is beyond distributions, but on one die it changes nothing.
    let odds = |text| Command::parse(text).unwrap().odds(&mut Random::seeded(1)).unwrap();
    let (exact, sampled) = (odds("1d6+40d6"), odds("1d6u+40d6"));
    assert!(exact.is_exact() && !sampled.is_exact());
    for bound in 120..170 {
        let [exact, got] = [&exact, &sampled].map(|odds| odds.chance(|it| it >= bound.into()));
        assert!((exact - got).abs() < 2.0 * sampled.margin().unwrap());
    }
    let (exact, sampled) = (exact.summary().unwrap(), sampled.summary().unwrap());
    assert!((exact.mean - sampled.mean).abs() < 2.0 * sampled.mean_margin.unwrap());
}
