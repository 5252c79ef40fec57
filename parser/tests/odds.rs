//! The odds of particular commands.

use diceparser::{Command, Context, Limits, Odds, Random, Scripted, Wording};
use serde_json::Value;

fn odds(text: &str) -> Odds {
    Command::parse(text).unwrap().odds(&mut Random::seeded(1)).unwrap()
}

fn exact(text: &str) -> Odds {
    let odds = odds(text);
    assert!(odds.is_exact() && odds.margin().is_none(), "{text} was sampled");
    odds
}

#[track_caller]
fn assert_near(got: f64, expected: f64) {
    assert!((got - expected).abs() < 1e-9, "{got} is not {expected}");
}

#[test]
fn icepool_cases() {
    for line in include_str!("cases/odds.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let odds = exact(case["command"].as_str().unwrap());
        let mean = odds.summary().unwrap().mean;
        assert!((mean - case["mean"].as_f64().unwrap()).abs() < 1e-6, "{line}: {mean}");
        let least = case["at_least"]["value"].as_i64().unwrap().into();
        assert_near(odds.chance(|it| it >= least), case["at_least"]["p"].as_f64().unwrap());
    }
}

#[test]
fn commands_with_too_many_rolls_to_try_are_exact() {
    for (text, mean) in [
        ("50d100;$1-$1", 0.0),
        ("10d10;10d10;10d10;$1+$2-$3", 55.0),
        ("30d10c[>=7]+@c[=10]", 15.0),
        ("30d10;$1c[>6];$1c1;$2-$3", 9.0),
        ("10d10e10c[>=8]", 10.0 / 3.0),
        ("10d10!c[>=8]", 10.0 / 3.0),
        ("10d6!", 42.0),
        ("2d6!k1", 161.0 / 36.0),
        ("20L[4,5]T[>0]{2}a2", 70.0),
        ("20d6R1", 80.0),
        ("20d6f[>3]", 50.0),
        ("100d10T[=1]{-1}[>7]{1}{0}", 20.0),
        ("10d6T[=6]{1d4}", 175.0 / 6.0),
        ("20d6i[>3]{+1}", 80.0),
        ("20L[1,2[3]]", 35.0),
        ("(2d6)d(2d6)", 28.0),
        ("10d6;10d8m", 80.0),
        ("1d20+5;$1i:[>=15]{20d6}{0}", 38.5),
        ("repeat(1d20+5;$1i:[>=15]{2d6}{0},100+)", 385.0),
        ("2d6R[:<12]", 12.0),
        ("20d6;[$1,$1]k1", 70.0),
    ] {
        let got = exact(text).summary().unwrap().mean;
        assert!((got - mean).abs() < 1e-6, "{text}: {got}");
    }
}

#[test]
fn rare_options_are_exact_on_few_dice() {
    assert_near(exact("3du4").chance(|it| it == 6.into()), 0.25);
    assert_near(exact("2d6g7").chance(|it| it == 1.into()), 21.0 / 36.0);
}

#[test]
fn summary() {
    let die = exact("1d6").summary().unwrap();
    assert_eq!((die.lowest, die.median, die.highest), (1.into(), 3.into(), 6.into()));
    assert_near(die.deviation, (35.0_f64 / 12.0).sqrt());
    assert_eq!(die.mean_margin, None);
    assert_eq!(exact("1d2/2").outcomes(), [("0.5".parse().unwrap(), 0.5), (1.into(), 0.5)]);
    assert_eq!(exact("1L[a,b]").summary(), None);
}

#[test]
fn the_range_holds_outcomes_too_rare_for_a_float() {
    let sum = exact("500d6").summary().unwrap();
    assert_eq!((sum.lowest, sum.highest), (500.into(), 3_000.into()));
    assert_eq!(exact("1000d6k3").summary().unwrap().lowest, 3.into());
}

#[test]
fn a_range_is_open_where_an_explosion_was_cut() {
    for (text, open) in [
        ("3d6", [false, false]),
        ("3d6e6", [false, true]),
        ("10-1d6e6", [true, false]),
        ("1d6e6-1d6e6", [true, true]),
        ("min(1d6e6,10)", [false, false]),
        ("4d6R1", [false, false]),
        ("1d6e(2)6", [false, false]),
    ] {
        let summary = exact(text).summary().unwrap();
        assert_eq!([summary.open_below, summary.open_above], open, "{text}");
    }
}

#[test]
fn texts() {
    let check = |text: &str, expected: &[(&str, f64)]| {
        let odds = exact(text);
        assert_eq!(odds.texts().len(), expected.len(), "{text}: {:?}", odds.texts());
        for ((got, chance), (wording, expected)) in odds.texts().iter().zip(expected) {
            assert_eq!(got.as_str(), *wording);
            assert_near(*chance, *expected);
        }
    };
    check(r#"1d20i:[>12]{"Success"}{"Fail"}"#, &[("Fail", 0.6), ("Success", 0.4)]);
    check(r#"20d6;1d20;$2i:[>5]{"Hit for $1"}{"Miss"}"#, &[("Hit for …", 0.75), ("Miss", 0.25)]);
    check(r#"1d4i:[>1]{"hit"}{"miss"};"A $1!""#, &[("A hit!", 0.75), ("A miss!", 0.25)]);
    check(r#"1d6S[<5]{"low"}{"high"}"#, &[("low", 4.0 / 6.0), ("high", 2.0 / 6.0)]);
    check(r#"1d20i[=20]{"crit"}"#, &[("crit", 0.05)]);
    check("1L[sword[3],bow]", &[("sword", 0.75), ("bow", 0.25)]);
    check(r#"1d20;"You rolled $1""#, &[]);
    check("3d6o", &[]);
}

#[test]
fn labels_leave_out_dice_and_totals() {
    for (first, second, labels) in [
        ("Hit: $1 (@1)", "Miss (@1): $1 vs DC $1", ["Hit", "Miss"]),
        ("Hit (fire): $1", "Hit: $1 cold damage", ["Hit (fire)", "Hit: … cold damage"]),
        ("Fail: +2 Fair vs $1", "Fail: +1 Average vs $1", ["Fail", "Fail"]),
        ("Roll: $1 vs AC", "Roll: $1 vs DC", ["Roll: … vs AC", "Roll: … vs DC"]),
        ("Wait (…)", "Go: …", ["Wait (…)", "Go: …"]),
    ] {
        let odds = exact(&format!(r#"1d4;$1i:[>1]{{"{first}"}}{{"{second}"}}"#));
        assert_eq!(Vec::from_iter(odds.labels().iter().map(Wording::as_str)), labels);
    }
}

#[test]
fn versus() {
    let contest = exact("2d6").versus(&exact("1d12")).unwrap();
    assert_near(contest.win, 0.5);
    assert_near(contest.tie, 1.0 / 12.0);
    assert_near(contest.loss, 5.0 / 12.0);
    assert_eq!(contest.margin, None);
    assert_eq!(exact("1d6").versus(&exact("1L[a,b]")), None);
}

#[test]
fn rolls_that_fail_have_a_chance_of_their_own() {
    let odds = exact("6/(1d3-1)");
    let (chance, error) = odds.failure().unwrap();
    assert_near(chance, 1.0 / 3.0);
    assert_eq!((error.message(), error.column()), ("division by zero", Some(2)));
    assert_near(odds.chance(|_| true), 2.0 / 3.0);
    assert_near(odds.summary().unwrap().mean, 4.5);
    assert_near(exact(r#"1d4i:[>1]{"a"}{"$5"}"#).failure().unwrap().0, 0.25);
}

#[test]
fn a_command_that_never_rolls_is_an_error() {
    let mut limits = Limits::default();
    limits.faces = 100;
    for text in ["1d6/0", "1d1e1", "1d6R[<7]", "101d6", "$2"] {
        let command = Context::new().limits(limits).parse(text).unwrap();
        let error = command.roll(&mut Random::seeded(1)).unwrap_err();
        assert_eq!(command.odds(&mut Random::seeded(1)), Err(error));
    }
}

#[test]
fn huge_commands_are_sampled_and_say_so() {
    let die = odds("1d66666666666");
    assert_eq!((die.is_exact(), die.samples()), (false, Some(100_000)));
    assert!(die.versus(&exact("1d6")).unwrap().margin == die.margin());
    let pool = odds("1000000d6");
    assert!(pool.margin().unwrap() > 0.1);
    assert_eq!(pool.summary().unwrap().mean_margin, Some(f64::INFINITY));
}

#[test]
fn extreme_commands_have_odds() {
    let nested = format!("{}1d2{}", "abs(1+".repeat(60), ")".repeat(60));
    assert_near(exact(&nested).summary().unwrap().mean, 61.5);
    let widest = exact("1d[9223372036854775806..9223372036854775807]+1");
    assert_near(widest.failure().unwrap().0, 0.5);
    assert_near(exact("[1d6,1d2+2000000000]kl1").summary().unwrap().mean, 3.5);
}

#[test]
fn a_failing_roller_is_not_part_of_the_odds() {
    let error = Command::parse("1d66666666666").unwrap().odds(&mut Scripted::new([1])).unwrap_err();
    assert_eq!(error.message(), "the scripted faces ran out");
}
