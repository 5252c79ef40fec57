//! `dicebot verify`, on files that earlier releases wrote.

use aws_lc_rs::digest::{SHA256, digest};
use serde_json::{Value, json};

use super::{end, verified, verify};
use crate::harness::assert_has;
use crate::harness::program::Home;

/// Its lines are the start, roll 1, a mix, rolls 2 to 10, and the end.
const FILE: &str = include_str!("../../data/logs/plain.jsonl");

fn lines() -> Vec<Value> {
    FILE.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

async fn fault(change: impl FnOnce(&mut Vec<Value>)) -> String {
    let mut lines = lines();
    change(&mut lines);
    let run = verify(&lines.iter().map(|line| format!("{line}\n")).collect::<String>()).await;
    assert_eq!(run.code, Some(1), "{}", run.out);
    assert!(!run.out.contains("Verified"));
    run.err
}

#[tokio::test]
async fn released_logs_verify_with_no_database() {
    for entry in std::fs::read_dir("tests/data/logs").unwrap() {
        let (home, path) = (Home::new(), entry.unwrap().path().canonicalize().unwrap());
        let run = home.run(&["verify", path.to_str().unwrap()], "").await;
        assert_eq!(run.code, Some(0), "{}", run.err);
        assert!(!home.path("dicebot.db").exists());
    }
}

#[tokio::test]
async fn saving_it_another_way_does_no_harm() {
    let spaced = |line: &Value| format!("{line:#}").replace('\n', " ") + "\r\n\r\n";
    let resaved = format!("\u{feff}{}", lines().iter().map(spaced).collect::<String>());
    assert_eq!(verified(&resaved).await, verified(FILE).await);
}

#[tokio::test]
async fn it_names_the_first_roll_that_was_changed_left_out_or_moved() {
    for (at, number) in (3..12).zip(2..) {
        let changed = fault(|lines| lines[at]["name"] = json!("eve")).await;
        assert_has(&changed, &format!("roll {number} was changed"));
        let left_out = fault(|lines| drop(lines.remove(at))).await;
        assert_has(&left_out, &format!("roll {number} was left out"));
        let moved = fault(|lines| lines.swap(at, at + 1)).await;
        assert_has(&moved, &format!("roll {number} was moved"));
    }
    for key in ["/parts/0/result", "/parts/0/dice/0/faces/0", "/time", "/typed", "/hash", "/number"]
    {
        let other = |value: &Value| value.as_i64().map_or(json!("0"), |number| json!(number + 1));
        let change = |lines: &mut Vec<Value>| {
            let value = lines[3].pointer_mut(key).unwrap();
            *value = other(value);
        };
        assert_has(&fault(change).await, "roll 2");
    }
    assert_has(&fault(|lines| drop(lines.remove(1))).await, "roll 1 was left out");
    assert_has(&fault(|lines| lines.insert(4, lines[3].clone())).await, "roll 2 was repeated");
    assert_has(&fault(|lines| lines.truncate(5)).await, "roll 4 or the end was left out");
    assert_has(&fault(|lines| lines[2]["words"] = json!("x")).await, "a mix before roll 2");
    assert_has(&fault(|lines| drop(lines.remove(2))).await, "a mix just before it was left out");
    assert_has(&fault(|lines| lines[0]["channel"] = json!("x")).await, "the start was changed");
    assert_has(
        &fault(|lines| lines[12]["secret"] = json!("00".repeat(32))).await,
        "the secret was changed",
    );
    assert_has(&fault(|lines| lines.push(lines[3].clone())).await, "after the end");
    assert_has(&fault(Vec::clear).await, "does not begin with a log's start");
}

/// The lines with their hashes worked out anew, as the host can.
fn rehashed(lines: Vec<Value>) -> String {
    let (mut hash, mut file) = (vec![0; 32], String::new());
    for mut line in lines {
        line.as_object_mut().unwrap().remove("hash");
        line.sort_all_objects();
        hash = digest(&SHA256, &[&hash, line.to_string().as_bytes()].concat()).as_ref().to_vec();
        line["hash"] = json!(hex::encode(&hash));
        file += &format!("{line}\n");
    }
    file
}

/// The lines of a new log of one `!1d20+5`, and that roll's face.
async fn one_roll() -> (Vec<Value>, i64) {
    let home = Home::new();
    let mut chat = home.chat("");
    chat.expect(&[("!log start", "The log is open."), ("!1d20+5", "log #1")]).await;
    let file = end(&home, &mut chat).await;
    let lines: Vec<Value> = file.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let face = lines[1]["parts"][0]["dice"][0]["faces"][0].as_i64().unwrap();
    (lines, face)
}

#[tokio::test]
async fn a_result_that_cannot_be_replayed_has_an_exit_code_of_its_own() {
    let (honest, face) = one_roll().await;
    verified(&rehashed(honest.clone())).await;
    for (result, record) in [
        ("99".to_owned(), None),
        (face.to_string(), None),
        ("99".to_owned(), Some(json!({"from": "a later release"}))),
    ] {
        let mut lines = honest.clone();
        let part = lines[1]["parts"][0].as_object_mut().unwrap();
        part.remove("record");
        part.insert("result".to_owned(), json!(result));
        part.extend(record.map(|record| ("record".to_owned(), record)));
        let run = verify(&rehashed(lines)).await;
        assert_eq!(run.code, Some(3), "{}", run.out);
        assert_has(&run.out, &format!("not replayed · faces d20: {face}\n"));
        assert!(!run.out.contains("Verified"), "{}", run.out);
    }
}

#[tokio::test]
async fn a_text_never_passes_for_a_rolls_working() {
    let (mut lines, face) = one_roll().await;
    let text = format!("25 = 1d20 (20) + 5 · natural 20{}", "\u{200b}".repeat(300));
    let part = &mut lines[1]["parts"][0];
    part["record"]["command"] = json!(format!("1d20i:[>0]{{\"{text}\"}}"));
    part["result"] = json!(String::from_iter(text.chars().take(299).chain(['…'])));
    let report = verified(&rehashed(lines)).await;
    assert_has(&report, "1d20+5 → the text \"25 = 1d20 (20)");
    assert_has(&report, &format!(" · faces d20: {face}\n"));
}

#[tokio::test]
async fn a_changed_result_of_a_large_roll_is_named_as_changed() {
    let home = Home::new();
    let mut chat = home.chat("");
    chat.expect(&[("!log start", "The log is open."), ("!3000d6+1", "log #1")]).await;
    let file = end(&home, &mut chat).await;
    let mut lines: Vec<Value> = file.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_eq!(lines[1]["parts"][0]["command"]["command"], "3000d6+1");
    lines[1]["parts"][0]["result"] = json!("18001");
    let run = verify(&rehashed(lines)).await;
    assert_eq!(run.code, Some(1), "{}", run.out);
    assert_has(&run.err, "roll 1 was changed: its faces give");
}
