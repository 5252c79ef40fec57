//! Runs the case files.

use diceparser::{Context, Macro, Scripted};
use serde_json::{Value, json};

fn answer(case: &Value) -> Value {
    let list = |key| case[key].as_array().cloned().unwrap_or_default();
    let to_macro = |entry: &Value| {
        let build = if entry["regex"] == true { Macro::regex } else { Macro::literal };
        build(entry["pattern"].as_str().unwrap(), entry["command"].as_str().unwrap()).unwrap()
    };
    let macros: Vec<Macro> = list("macros").iter().map(to_macro).collect();
    let command = Context::new().macros(&macros).parse(case["command"].as_str().unwrap());
    let rolled = command.and_then(|command| match case.get("faces") {
        Some(_) => command
            .roll(&mut Scripted::new(list("faces").iter().map(|face| face.as_i64().unwrap()))),
        None => command.roll(&mut diceparser::Random::seeded(1)),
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
