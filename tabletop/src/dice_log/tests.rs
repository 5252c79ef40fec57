//! The test vectors, what a dishonest host could write, and the recap's figures.

use std::time::UNIX_EPOCH;

use diceparser::{Choice, Command, Roller, Scripted};
use serde::Deserialize;
use serde_json::{Value, json};

use super::chain::Tip;
use super::*;
use crate::identity::{Id, Person};

fn secret() -> Hash {
    Hash(std::array::from_fn(|index| index as u8))
}

fn person(name: &str) -> Person {
    Person { id: Id::new(name.to_lowercase()), name: name.to_owned(), address: String::new() }
}

struct Writer {
    chain: Chain,
    lines: Vec<String>,
}

impl Writer {
    fn new() -> Self {
        let (chain, line) = Chain::start(secret(), "#dice".into(), &person("ann"), UNIX_EPOCH);
        Self { chain, lines: vec![line] }
    }

    fn roll(&mut self, commands: &[&str]) -> Vec<diceparser::Roll> {
        let mut drawing = self.chain.drawing();
        let mut roll = |text: &&str| {
            drawing.draw(Purpose::Roll, |dice| Command::parse(text).unwrap().roll(dice)).ok()
        };
        let rolls = commands.iter().filter_map(&mut roll).collect();
        self.lines.push(self.chain.roll(&person("ann"), commands[0], &drawing, UNIX_EPOCH));
        rolls
    }

    fn end(mut self) -> Vec<Value> {
        self.lines.push(self.chain.end(&person("ann"), UNIX_EPOCH));
        self.lines.iter().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn tip(&self) -> Tip {
        let stored: Value = serde_json::to_value(&self.chain).unwrap();
        Tip::deserialize(&stored["tip"]).unwrap()
    }
}

/// The page's figures come from a program that shares nothing with this one.
#[test]
fn the_documented_vectors_hold() {
    let page = include_str!("../../../docs/log.md");
    let check = |step: &str, faces: Vec<Vec<i64>>, state: Hash| {
        let listed =
            |part: &Vec<i64>| part.iter().map(i64::to_string).collect::<Vec<_>>().join(" ");
        let faces: Vec<_> = faces.iter().map(|part| format!("`{}`", listed(part))).collect();
        let row = format!("| {step} | {} | `{state}` |", faces.join(", ")).replace("  ", " ");
        assert!(page.contains(&row), "{row}");
    };
    let mut writer = Writer::new();
    let roll = |writer: &mut Writer, commands: &[&str]| {
        let faces = |it: &diceparser::Roll| it.draws().unwrap().iter().map(|it| it.face).collect();
        let faces = writer.roll(commands).iter().map(faces).collect();
        check(&format!("roll `{}`", commands.join("`, `")), faces, writer.tip().state);
    };
    check("start", vec![], writer.chain.commitment());
    roll(&mut writer, &["1d20"]);
    writer.chain.mix(&person("bob"), "żółw 🎲".into(), UNIX_EPOCH);
    check("mix `żółw 🎲`", vec![], writer.tip().state);
    roll(&mut writer, &["6d6", "4d[-1..1]"]);
    roll(&mut writer, &["1d6/0"]);

    let (mut drawing, mut faces) = (writer.chain.drawing(), Vec::new());
    let three = |dice: &mut dyn Roller| {
        faces.extend((0..3).map(|_| dice.roll(-1, i64::MAX).unwrap()));
        Command::parse("1")?.roll(dice)
    };
    drawing.draw(Purpose::Roll, three).unwrap();
    writer.chain.roll(&person("ann"), "", &drawing, UNIX_EPOCH);
    check("roll three from −1 to 2⁶³ − 1", vec![faces], writer.tip().state);

    let start = Writer::new().tip().source(secret());
    assert_eq!(start.faces(0).next(i64::MIN, i64::MAX), Some(-8_549_805_906_531_096_721));
    assert_eq!(start.faces(0).next(2, 1), None);
}

/// Verifies the lines with their hashes worked out anew, as whoever has the secret can.
fn verify_rehashed(lines: &[Value]) -> Result<Vec<Checked>, Fault> {
    let (mut tip, mut text) = (Tip::default(), String::new());
    for mut line in lines.iter().cloned() {
        line.as_object_mut().unwrap().remove("hash");
        tip.advance(&Entry::deserialize(&line).unwrap(), line.clone());
        line["hash"] = json!(tip.hash);
        text += &format!("{line}\n");
    }
    let systems = diceparser::Systems::default();
    let (mut verifier, mut all) = (Verifier::new(&text, &systems)?, Vec::new());
    while let Some((_, checked)) = verifier.next_entry()? {
        all.extend(checked);
    }
    Ok(all)
}

fn changed(lines: &[Value], changes: &[(&str, Value)]) -> Result<Vec<Checked>, Fault> {
    let mut lines = json!(lines);
    changes.iter().for_each(|(at, value)| *lines.pointer_mut(at).unwrap() = value.clone());
    verify_rehashed(lines.as_array().unwrap())
}

/// The fault of a log whose rolls are not preceded by a mix.
fn forged(roll: usize, forgery: Forgery) -> Option<Fault> {
    Some(Fault::Forged { line: roll + 1, due: roll as u64, forgery })
}

fn two_rolls() -> Vec<Value> {
    let mut writer = Writer::new();
    writer.roll(&["1d20+5"]);
    writer.roll(&["8d6"]);
    writer.end()
}

#[test]
fn new_hashes_do_not_hide_made_up_faces_or_results() {
    let (face, drawn, result) =
        ("/1/parts/0/dice/0/faces/0", "/1/parts/0/record/draws/0/face", "/1/parts/0/result");
    for (changes, cause) in [
        (
            vec![(face, json!(20)), (drawn, json!(20)), (result, json!("25"))],
            Forgery::FacesNotFromSecret,
        ),
        (vec![(drawn, json!(20)), (result, json!("25"))], Forgery::RecordNotFromFaces),
        (vec![(result, json!("25"))], Forgery::OtherResult("13".into())),
        (vec![("/1/parts/0/dice/0/low", json!(21))], Forgery::FacesNotFromSecret),
    ] {
        assert_eq!(changed(&two_rolls(), &changes).err(), forged(1, cause));
    }
    let fault = changed(&two_rolls(), &[("/3/secret", json!(Hash::default()))]).err();
    assert_eq!(fault, Some(Fault::WrongSecret));

    let mut lines = two_rolls();
    lines.remove(1);
    let fault = changed(&lines, &[("/1/number", json!(1)), ("/2/after", json!(1))]).err();
    assert_eq!(fault, forged(1, Forgery::FacesNotFromSecret));
}

#[test]
fn a_line_that_is_moved_left_out_or_changed_is_named() {
    use EntryKind::{End, Roll};
    let lines = two_rolls();
    let fault = |order: &[usize]| {
        verify_rehashed(&Vec::from_iter(order.iter().map(|&at| lines[at].clone()))).err()
    };
    assert_eq!(fault(&[0, 1, 2, 3]), None);
    assert_eq!(
        fault(&[0, 2, 1, 3]),
        Some(Fault::Moved { line: 2, due: 1, found: Roll(2), later: 3 })
    );
    assert_eq!(fault(&[0, 1, 3]), Some(Fault::LeftOut { line: 3, due: 2, found: End }));
    assert_eq!(fault(&[0, 1, 1]), Some(Fault::Repeated { line: 3, due: 2, found: Roll(1) }));
    assert_eq!(fault(&[0, 0]), Some(Fault::SecondStart { line: 2 }));
    assert_eq!(fault(&[0, 1, 2]), Some(Fault::NoEnd { due: 3 }));
    assert_eq!(fault(&[0, 1, 2, 3, 3]), Some(Fault::LineAfterEnd { line: 5 }));
}

#[test]
fn the_start_of_a_released_file_is_written_byte_for_byte() {
    let first = include_str!("../../../tests/data/logs/plain.jsonl").lines().next().unwrap();
    let last = include_str!("../../../tests/data/logs/plain.jsonl").lines().last().unwrap();
    let Ok(Entry::Start { channel, name, time, .. }) = serde_json::from_str(first) else {
        panic!()
    };
    let Ok(Entry::End { secret, .. }) = serde_json::from_str(last) else { panic!() };
    let at = UNIX_EPOCH + std::time::Duration::from_secs(time);
    assert_eq!(Chain::start(secret, channel, &person(&name), at).1, first);
}

#[test]
fn a_log_has_no_room_to_try_out_faces_in() {
    let failed = |dice: Value| json!({"result": null, "dice": dice});
    let honest = two_rolls()[2]["parts"][0].clone();
    for parts in [
        json!([]),
        json!([failed(json!([])), honest]),
        json!([failed(json!([{"low": 7, "high": 7, "faces": [7]}]))]),
        json!([{"result": "48", "dice": [{"low": 1, "high": 6, "faces": []}]}]),
    ] {
        let fault = changed(&two_rolls(), &[("/2/parts", parts)]).err();
        assert_eq!(fault, forged(2, Forgery::Padding));
    }
    assert!(changed(&two_rolls(), &[("/2/parts", json!([failed(json!([]))]))]).is_ok());

    let mut uncommitted = Writer::new().end().split_off(1);
    uncommitted[0]["format"] = json!(1);
    assert_eq!(verify_rehashed(&uncommitted).err(), Some(Fault::NoStart));
}

#[test]
fn a_reroll_cannot_hand_its_new_faces_to_other_dice() {
    let mut writer = Writer::new();
    let first = writer.roll(&["3d1000"]).remove(0).record().unwrap();
    let reroll = first.reroll(&Choice::Ids(vec![0, 2]), &Default::default(), Default::default());
    let mut drawing = writer.chain.drawing();
    drawing.draw(Purpose::Reroll(&first), |dice| reroll.as_ref().unwrap().roll(dice)).unwrap();
    writer.lines.push(writer.chain.roll(&person("ann"), "reroll", &drawing, UNIX_EPOCH));
    let lines = writer.end();
    assert_eq!(verify_rehashed(&lines).unwrap()[1].earlier_roll, Some(1));

    let [one, other] = ["/2/parts/0/record/draws/0/face", "/2/parts/0/record/draws/2/face"];
    let face = |at| json!(lines).pointer(at).unwrap().clone();
    let fault = changed(&lines, &[(one, face(other)), (other, face(one))]).err();
    assert_eq!(fault, forged(2, Forgery::RecordNotFromFaces));
}

#[test]
fn a_natural_that_a_reroll_keeps_is_not_counted_again() {
    let roll = Command::parse("1d20;1d20").unwrap().roll(&mut Scripted::new([20, 20])).unwrap();
    let dice = |faces: &[i64]| json!([{"low": 1, "high": 20, "faces": faces}]);
    let line = json!({
        "type": "roll", "number": 1, "name": "", "player": "", "typed": "", "release": "", "time": 0,
        "parts": [{"result": "", "dice": dice(&[20]), "earlier": dice(&[20, 3]), "record": roll.record()}],
    });
    assert_eq!(roll.natural_20s(), 2);
    assert_eq!(recap(&line.to_string(), &Default::default()).tallies[0].twenties, 1);
}

#[test]
fn what_another_release_wrote_verifies_by_its_faces() {
    let replay =
        |changes: &[(&str, Value)]| changed(&two_rolls(), changes).unwrap().remove(0).replay;
    let other_rules = [("/1/parts/0/result", json!("14")), ("/1/release", json!("0.0.1"))];
    assert!(matches!(replay(&other_rules), Replay::Differs(now) if now == "13"));
    assert!(matches!(replay(&[("/1/parts/0/record", json!({"new": 1}))]), Replay::NotMade));
    assert!(matches!(replay(&[("/1/parts/0/record/command", json!("?"))]), Replay::NotMade));

    let mut lines = two_rolls();
    lines[1]["added"] = json!({"by": "a later release"});
    assert!(matches!(verify_rehashed(&lines).unwrap()[0].replay, Replay::Same(_)));
    assert_eq!(changed(&lines, &[("/0/format", json!(2))]).err(), Some(Fault::NewerFormat(2)));
}

#[test]
fn a_reroll_keeps_only_dice_of_the_roll_that_it_names() {
    let mut writer = Writer::new();
    let first = writer.roll(&["2d20"]).remove(0).record().unwrap();
    let mut drawing = writer.chain.drawing();
    let keeping = |dice: &mut dyn Roller| {
        Command::parse("2d20")?.roll(&mut Scripted::new([first.draws()[0].face, dice.roll(1, 20)?]))
    };
    drawing.draw(Purpose::Reroll(&first), keeping).unwrap();
    writer.lines.push(writer.chain.roll(&person("ann"), "reroll", &drawing, UNIX_EPOCH));
    let lines = writer.end();
    assert_eq!(verify_rehashed(&lines).unwrap()[1].earlier_roll, Some(1));

    let better = ("/2/parts/0/record/draws/0/face", json!(20));
    let fault = changed(&lines, std::slice::from_ref(&better)).err();
    assert_eq!(fault, forged(2, Forgery::RecordNotFromFaces));
    let claimed = ("/2/parts/0/earlier/0/faces/0", json!(20));
    let checked = changed(&lines, &[better, claimed, ("/2/release", json!("0"))]).unwrap();
    assert_eq!(checked[1].earlier_roll, None);
}

fn line(&(name, text, faces, is_pick): &(&str, &str, &[i64], bool)) -> String {
    let roll = Command::parse(text).unwrap().roll(&mut Scripted::new(faces.to_vec())).unwrap();
    let (result, record) = (Some(roll.result().to_owned()), Some(json!(roll.record())));
    let part = Part { result, record, is_pick, ..Part::default() };
    let line = json!({
        "type": "roll", "number": 1, "name": name, "player": name.to_lowercase(), "typed": text,
        "parts": [part], "release": "", "time": 0,
    });
    format!("{line}\n")
}

#[test]
fn a_recap_counts_the_rolls_that_its_budget_leaves_out() {
    let commands = ["1d20", "1d20+1", "1d20+2", "1d20+3", "1d20"];
    let text = commands.map(|command| line(&("ann", command, &[20], false))).concat();
    let figures = |steps| {
        let recap = recap::recap_within(&text, &Default::default(), steps);
        (recap.not_weighed, recap.not_replayed, recap.tallies[0].twenties)
    };
    assert_eq!(figures(40_000), (0, 0, 5));
    // Odds that are known already cost nothing.
    assert_eq!(figures(20_000), (2, 0, 5));
    assert_eq!(figures(1), (0, 4, 1));
}

#[test]
fn luck_is_where_the_rolls_fell_in_the_odds() {
    let rolls: [(&str, &str, &[i64], bool); 9] = [
        // 19.5 in 20, and 18 in 36.
        ("ann", "1d20+5 hit", &[20], false),
        ("Ann", "2d6", &[3, 4], false),
        // 81 and half of 19 in 400. The 1 was dropped.
        ("bob", "2d20k1", &[1, 10], false),
        ("bob", "1d20", &[20], true),
        ("cat", "1d100<=60", &[11], false),
        // 0.5 and 4.5 in 20.
        ("dan", "2 1d20+1", &[1, 5], false),
        ("dan", "1d1", &[1], false),
        ("dan", "1d10", &[2], false),
        ("eve", "1d20", &[1], true),
    ];
    let tallies = recap(&rolls.iter().map(line).collect::<String>(), &Default::default()).tallies;
    let figures = tallies.iter().map(|it| (&*it.name, it.rolls, it.twenties, it.ones, it.luck()));
    let figures: Vec<_> = figures.collect();
    assert!(matches!(figures[0], ("cat", 1, 0, 0, Some(89 | 90))), "{figures:?}");
    let others = [
        ("Ann", 2, 1, 0, Some(74)),
        ("bob", 2, 0, 0, Some(23)),
        ("dan", 3, 0, 1, Some(13)),
        ("eve", 1, 0, 0, None),
    ];
    assert_eq!(figures[1..], others);
}
