//! Runs the case files.

use diceparser::{Context, Macro, Notation, Random, Scripted};
use serde_json::{Value, json};

fn context<'a>(case: &Value) -> Context<'a> {
    let notation = case["notation"].as_str().map(|name| name.parse::<Notation>().unwrap());
    Context::new().notation(notation.unwrap_or_default())
}

fn answer(case: &Value) -> Value {
    let list = |key| case[key].as_array().cloned().unwrap_or_default();
    let to_macro = |entry: &Value| {
        let build = if entry["regex"] == true { Macro::regex } else { Macro::literal };
        build(entry["pattern"].as_str().unwrap(), entry["command"].as_str().unwrap()).unwrap()
    };
    let macros: Vec<Macro> = list("macros").iter().map(to_macro).collect();
    let command = context(case).macros(&macros).parse(case["command"].as_str().unwrap());
    let rolled = command.and_then(|command| match case.get("faces") {
        Some(_) => command
            .roll(&mut Scripted::new(list("faces").iter().map(|face| face.as_i64().unwrap()))),
        None => command.roll(&mut Random::seeded(1)),
    });
    match rolled {
        Ok(roll) => json!({
            "ok": roll.faces_used() == list("faces").len(),
            "result": roll.result(), "details": roll.details(), "comment": roll.comment(),
        }),
        Err(error) => json!({"ok": false, "error": error.message(), "column": error.column()}),
    }
}

fn check(file: &str) {
    let mut failures = Vec::new();
    for line in file.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let answer = answer(&case);
        let expected = case["expect"].as_object().unwrap();
        let ended_right = if expected.contains_key("ok") {
            expected.contains_key("error")
        } else {
            answer["ok"] == true
        };
        if !ended_right || expected.iter().any(|(key, value)| answer[key] != *value) {
            failures.push(format!("{line}\n  gave {answer}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn manual() {
    check(include_str!("cases/manual.jsonl"));
}

#[test]
fn rulings() {
    check(include_str!("cases/rulings.jsonl"));
}

#[test]
fn observed() {
    check(include_str!("cases/observed.jsonl"));
}

#[test]
fn notations() {
    check(include_str!("cases/notations.jsonl"));
}

#[test]
fn notations_have_exact_odds_with_the_known_means() {
    let mut failures = Vec::new();
    for line in include_str!("cases/notation-means.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let command = context(&case).parse(case["command"].as_str().unwrap()).unwrap();
        let odds = command.odds(&mut Random::seeded(1)).unwrap();
        let mean = odds.summary().unwrap().mean;
        let margin = case["stderr"].as_f64().map_or(1e-6, |stderr| 3.0 * stderr);
        if !odds.is_exact() || (mean - case["mean"].as_f64().unwrap()).abs() > margin {
            failures.push(format!("{line}\n  gave {mean}, from {:?} samples", odds.samples()));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
