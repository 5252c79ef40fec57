//! `dicebot roll`. Programs depend on its JSON, so these answers must never change.

use serde_json::Value;

use crate::harness::assert_has;
use crate::harness::program::Home;

#[tokio::test]
async fn one_roll_as_text_or_json_with_no_database() {
    let home = Home::new();
    let roll = async |arguments: &str| {
        home.run(&["roll"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), "").await
    };
    assert_eq!(
        roll("3d10e10 --faces 8,10,10,2,10,9").await.out,
        "49 = 3d10e10 (8, 12 [10,2], 29 [10,10,9])\n"
    );
    assert_eq!(
        roll("3d10e10 --style classic --faces 8,10,10,2,10,9").await.out,
        "49 details[8,12 [10,2],29 [10,10,9]]\n"
    );
    assert_eq!(
        roll("--style classic --faces -1,1 -2dF - 5 to hit").await.out,
        "-5 details[-1,1] # to hit\n"
    );
    assert_eq!(roll("!1L[a,b] --style classic --faces 2").await.out, "b\n");
    assert_eq!(roll("9d1000 --seed 7").await.out, roll("9d1000 --seed 7").await.out);
    assert_ne!(roll("9d1000").await.out, roll("9d1000").await.out);
    assert_eq!(
        roll("1d6k2#x --json --faces 4").await.out,
        concat!(
            r#"{"ok":true,"result":"4","details":"4","comment":"x","warnings":["asked to keep 2 dice out of 1"],"faces_used":1,"#,
            r#""working":"4 = 1d6k2 (4)","terms":[{"kind":"dice","notation":"1d6k2","value":4,"dice":[{"die":0,"value":4,"faces":[4]}]}],"#,
            r#""draws":[{"die":0,"low":1,"high":6,"face":4}]}"#,
            "\n"
        )
    );

    let (text, json) = (roll("1d6+").await, roll("1d6+ --json").await);
    assert_eq!((text.code, &*text.out, json.code), (Some(1), "", Some(1)));
    assert_has(&text.err, "column 5");
    assert_eq!(
        json.out,
        concat!(
            r#"{"ok":false,"error":"expected dice or a number (column 5); a roll looks like 2d6+3","column":5}"#,
            "\n"
        )
    );
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 0);
}

#[tokio::test]
async fn a_batch_answers_every_line_and_outlasts_bad_ones() {
    let lines = [
        concat!(
            "\u{feff}",
            r#"{"command": "5K3", "faces": [10,1,2,3,4,5], "macros": [{"pattern": "K", "command": "d10e10k", "regex": false}], "x": 1}"#,
            "\r"
        ),
        "not json",
        r#"{"command": "2d6", "faces": [1]}"#,
        r#"{"command": "1d6", "faces": [7]}"#,
        r#"{"command": "x", "macros": [{"pattern": "(", "command": "", "regex": true}]}"#,
        r#"{"command": "1d1"}"#,
    ];
    let finished = Home::new().run(&["roll", "--batch"], &lines.join("\n")).await;
    let answers: Vec<Value> =
        finished.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let expected = [
        "22",
        "not a JSON object",
        "ran out",
        "7 is not on a die of 1 to 6",
        "not a regular expression",
        "1",
    ];
    assert_eq!((answers.len(), finished.code), (expected.len(), Some(0)));
    for (answer, words) in answers.iter().zip(expected) {
        assert_has(answer.get("result").unwrap_or(&answer["error"]).as_str().unwrap(), words);
    }
}

#[tokio::test]
async fn a_file_over_the_limit_is_refused_and_never_read_in_part() {
    let home = Home::new();
    home.write("big", format!("a row{}another row", "\n".repeat(24 << 20)));
    for (arguments, input) in [
        ("macro import big", ""),
        ("table import road big", ""),
        ("verify big", ""),
        ("chat --attach big", "!table import road\n"),
        ("chat --attach big", "!macro import\n"),
    ] {
        let finished = home.run(&Vec::from_iter(arguments.split(' ')), input).await;
        assert_has(&(finished.out + &finished.err), "the file is over 24 MB");
    }
}
