//! `!odds` in the terminal, on the command line, on IRC and on Discord.

use serde_json::{Value, json};

use crate::harness::assert_has;
use crate::harness::discord::Discord;
use crate::harness::discord::events::{ANN, message, slash};
use crate::harness::irc::Ngircd;
use crate::harness::program::{Chat, Home};

async fn json_of(command: &str) -> Value {
    let finished = Home::new().run(&["odds", "--json", command], "").await;
    assert_eq!(finished.code, Some(0), "{command}: {}", finished.out);
    serde_json::from_str(&finished.out).unwrap()
}

#[track_caller]
fn assert_near(found: &Value, expected: f64, tolerance: f64) {
    assert!((found.as_f64().unwrap() - expected).abs() < tolerance, "{found} is not {expected}");
}

/// Checks how the answer to each question starts.
async fn assert_answers(chat: &mut Chat, cases: &[(&str, &str)]) {
    for (question, start) in cases {
        let reply = chat.say(&format!("!odds {question}")).await;
        assert!(reply.starts_with(&format!("you: {start}")), "{question}: {reply}");
    }
}

#[tokio::test]
async fn the_cases_come_out_exact() {
    let cases = include_str!("../../parser/tests/cases/odds.jsonl");
    for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let (command, least) = (case["command"].as_str().unwrap(), &case["at_least"]);
        let (odds, p) = (json_of(command).await, least["p"].as_f64().unwrap());
        assert_eq!(Vec::from_iter(odds.as_object().unwrap().keys()).len(), 3, "{command}");
        assert_eq!(odds["exact"], true, "{command}");
        assert_near(&odds["mean"], case["mean"].as_f64().unwrap(), 1e-6);
        let outcomes = odds["outcomes"].as_array().unwrap().iter();
        let tail = outcomes.filter(|it| it["value"].as_i64() >= least["value"].as_i64());
        assert_near(&tail.map(|it| it["p"].as_f64().unwrap()).sum::<f64>().into(), p, 1e-9);
        assert_near(&json_of(&format!("{command}>={}", least["value"])).await["chance"], p, 1e-9);
    }
}

#[tokio::test]
async fn the_command_line_needs_no_database_and_fails_on_a_bad_command() {
    let home = Home::new();
    assert_eq!(
        home.run(&["odds", "1d2/2", "--json"], "").await.out.trim_end(),
        r#"{"exact":true,"mean":0.75,"outcomes":[{"value":0.5,"p":0.5},{"value":1,"p":0.5}]}"#
    );
    assert_eq!(home.run(&["odds", "-1d4", ">", "-2"], "").await.out, "25.0% ← -1d4 > -2\n");
    let bad = home.run(&["odds", "2d"], "").await;
    assert_eq!((bad.code, &*bad.out), (Some(1), ""));
    assert_has(&bad.err, "column");
    let bad = home.run(&["odds", "--json", "1/0"], "").await;
    assert_eq!(bad.code, Some(1));
    assert_has(&bad.out, r#"{"ok":false,"error":"division by zero"#);
    assert!(!home.path("dicebot.db").exists());
}

#[tokio::test]
async fn json_has_more_keys_for_questions_estimates_texts_and_failures() {
    let contest = json_of("2d6 vs 1d12").await;
    for (key, twelfths) in [("win", 6.0), ("tie", 1.0), ("loss", 5.0)] {
        assert_near(&contest[key], twelfths / 12.0, 1e-12);
    }
    assert_near(&contest["against"]["mean"], 6.5, 1e-12);
    let estimate = json_of("1d6 vs 1d66666666666").await;
    assert_eq!((&estimate["exact"], &estimate["samples"]), (&json!(false), &json!(100_000)));
    assert_near(&estimate["margin"], 0.0031, 1e-4);
    assert_eq!(json_of("1L[a[3],b]").await["texts"][0], json!({"text": "a", "p": 0.75}));
    assert_near(&json_of("6/(1d3-1)").await["failure"]["p"], 1.0 / 3.0, 1e-12);
}

#[tokio::test]
async fn a_question_is_told_from_a_validator() {
    let home = Home::new();
    let cases = [
        ("3d6>=11", "50.0% ← 3d6 >= 11"),
        ("3d6 ≤10 # to hit > 3", "50.0% ← 3d6 <= 10"),
        ("1d4 != 1", "75.0%"),
        ("1d20 to hit>=15", "30.0%"),
        ("1d16 = 1", "6.3%"),
        ("1d4=1", "25.0%"),
        ("1d4<2.5", "50.0%"),
        ("1d4 > 1d4", "37.5%"),
        ("5d10c>=8", "mean 1.5,"),
        ("3d10e>8", "mean 20.6"),
        ("1d10e >8", "20.0%"),
        ("2d10c>=6>=2", "25.0% ← 2d10c>=6 >= 2"),
        ("2d10c[>=6] > 0", "75.0%"),
        ("1d2 VS 1d10c>=6", "win 75.0% · tie 25.0% · loss 0%"),
        ("1d2;\"a vs b >= $1\"", "mean 1.5,"),
        ("2d6 vs", "⚠ Put a roll or a number on each side of vs"),
        ("2d6 vs 1d12 >= 3", "⚠ Ask one thing at a time"),
        ("1L[a,b] > 1", "⚠ There is no number to compare in 1L[a,b]"),
        ("2d6 fire + 1d6 cold >= 13", "25.9% ← 2d6 fire + 1d6 cold >= 13"),
        ("1L[7,8,9]c[>6]", "mean 0, spread 0, median 0, range 0 to 0 ← 1L[7,8,9]c[>6]\n⚠ a pick"),
        (
            "3d6c6i:[>0]{\"$1 hits\"}{\"none\"}",
            "» none 57.9% · … hits 42.1% ← 3d6c6i:[>0]{\"$1 hits\"}{\"none\"}\nIts last number: mean 0.5, range 0 to 3.",
        ),
        ("play", "⚠ "),
    ];
    assert_answers(&mut home.chat(""), &cases).await;
}

#[tokio::test]
async fn only_the_impossible_and_the_certain_are_0_and_100_percent() {
    let home = Home::new();
    let cases = [
        ("3d6 > 18", "0% "),
        ("3d6 >= 3", "100% "),
        ("6d6 = 36", "<0.01% (1 in 46,656)"),
        ("100d6 = 600", "<0.01% ←"),
        ("100d6 < 600", ">99.99%"),
        ("1d6e > 1000", "<0.01%"),
        ("1d6e = 1001", "<0.01%"),
        ("1d6e < 1000", ">99.99%"),
        ("1d2*1000+1d6e = 1501", "<0.01%"),
        ("1d6e = 6", "0% "),
        ("6/(1d3-1) > 0", "66.7% ← 6/(1d3-1) > 0\n⚠ 6/(1d3-1) fails on 33.3% of rolls"),
        ("1d66666666666 = 1", "<0.1% ← 1d66666666666 = 1\nEstimate from 100,000 rolls"),
        ("1d66666666666 > 1", ">99.9%"),
        ("1d66666666666", "mean ≈"),
    ];
    assert_answers(&mut home.chat(""), &cases).await;
}

#[tokio::test]
async fn macros_variables_and_systems_apply_and_the_dice_are_left_alone() {
    let home = Home::new();
    let mut chat = home.chat("--faces 4");
    for setup in [
        "macro add atk 1d20+5",
        "mymacro add dmg 2d6",
        "var set dc 16",
        "system use pbta",
        "system use fate",
        "system use dnd5e",
    ] {
        assert!(!chat.say(&format!("!{setup}")).await.contains('⚠'), "{setup}");
    }
    let cases = [
        ("!atk >= ${dc}", "50.0%"),
        ("dmg vs 1d12", "win 50.0% · tie 8.3% · loss 41.7%"),
        ("pbta+1", "72.2% to succeed ← pbta+1\n» Strong hit 27.8%"),
        ("pbta+1>=10", "27.8%"),
        ("pbta vs pbta", "win 44.4%"),
        ("fate", "mean 0"),
        ("fate+2 vs 3", "38.3% to succeed"),
        ("1d4i:[>1]{\"Hit (fire): $1\"}", "» Hit (fire) 75.0% · (anything else) 25.0%"),
        ("dndstats", "mean 12.24"),
        ("1000000d6", "mean ≈"),
    ];
    assert_answers(&mut chat, &cases).await;
    assert_eq!(chat.say("!1d6").await, "you: 4 details[4]");
}

#[tokio::test]
async fn the_bars_hold_every_outcome_once() {
    let home = Home::new();
    let mut chat = home.chat("");
    assert_eq!(
        chat.say("!odds 2d2-3").await,
        "you: mean 0, spread 0.707, median 0, range -1 to 1 ← 2d2-3\n\
         −1 25.0% ████████\n 0 50.0% ████████████████\n 1 25.0% ████████"
    );
    for command in [
        "50d100",
        "3d10e10",
        "-3d10e10",
        "1d100*7",
        "1d20/1d20",
        "1d100/10",
        "1d6**1d6",
        "1d100+9223372036854775000",
        "(1d99-50)*180000000000000000",
        "1d1000/100000000000",
    ] {
        let reply = chat.say(&format!("!odds {command}")).await;
        let percents = reply.split_whitespace().filter_map(|word| word.strip_suffix('%'));
        let total: f64 = percents.map(|it| it.parse().unwrap_or(0.0)).sum();
        assert!((total - 100.0).abs() < 1.0 && reply.lines().count() <= 21, "{reply}");
    }
}

#[tokio::test]
async fn atleast_and_atmost_give_running_totals() {
    let home = Home::new();
    let mut chat = home.chat("");
    for question in ["2d6 atleast", "2d6 At Least", "atleast 2d6", "2d6, atleast # to hit"] {
        let reply = chat.say(&format!("!odds {question}")).await;
        for part in ["← 2d6 atleast\n ≥2  100% █", "\n ≥7 58.3% █", "\n≥12  2.8% ▌"] {
            assert_has(&reply, part);
        }
    }
    let exchanges = [
        ("!odds 2d6 atmost", " ≤4 16.7% █"),
        ("!odds 2d6 atmost", "≤12  100% █"),
        ("!odds 1d100 atleast", "≥51 50.0% █"),
        ("!odds 1d6e atleast", "≥7 16.7% █"),
        ("!odds 6/(1d3-1) atleast", "≥3 66.7% █"),
        ("!odds 2d6 at least 8", "41.7% ← 2d6 >= 8"),
        ("!odds 2d6 atlest", "You may have meant !odds 2d6 atleast"),
        ("!odds atmost", "⚠ Name a roll, as in 2d6 atmost"),
        ("!odds 1L[a,b] atleast", "⚠ There is no number"),
    ];
    chat.expect(&exchanges).await;
    assert!(!chat.say("!odds 1d6e atmost").await.contains("100%"));
    assert_near(&json_of("2d6 atleast").await["outcomes"][5]["at_least"], 21.0 / 36.0, 1e-12);
    assert_near(&json_of("2d6 atmost").await["outcomes"][2]["at_most"], 6.0 / 36.0, 1e-12);
}

#[tokio::test]
async fn commas_put_up_to_five_rolls_in_one_chart() {
    let home = Home::new();
    let exchanges = [
        ("!odds 2d6, 1d12, 3d4", "• 1d12 mean 6.5, spread 3.45\n"),
        ("!odds 2d6,1d12,3d4", "\n 2  2.8% 8.3%     ·\n"),
        ("!odds 2d6, 1d12 atleast", "\n ≥7 58.3% 50.0%\n"),
        ("!odds 2d6 sword, 1d12 axe", "1d12 axe mean 6.5"),
        ("!odds max(1d6,1d8), [1d4,1d6]k1, 1d6*100/100", "• B = [1d4,1d6]k1 mean"),
        ("!odds 1L[a,b], 1L[b[3],c]", "» b   50.0%      75.0%"),
        ("!system use pbta", " is on"),
        ("!odds pbta+0, pbta+1", "» Strong hit  16.7%  27.8%"),
        ("!odds 2d6，1d12,", "2 rolls compared"),
        ("!odds 2d6,", "← 2d6\n"),
        ("!odds 2d6 fire, cold", "range 2 to 12 ← 2d6 fire, cold"),
        ("!odds 3d4o2,3", "← 3d4o2,3"),
        ("!odds 2d6, 1d", "⚠ "),
        ("!odds 2d6, sword", "⚠ "),
        ("!odds d4, d6, d8, d10, d12, d20", "⚠ One chart holds up to 5 rolls, and these are 6"),
        ("!odds 2d6, 1d12 >= 7", "You may have meant !odds 2d6, 1d12 atleast"),
        ("!odds 2d6 atleast, 1d12 atmost", "not both"),
        ("!odds 2d6, 1L[a,b]", "no number to compare in 1L[a,b]"),
        ("!odds 2d6, 1d66666666666", "Estimate from"),
    ];
    home.chat("").expect(&exchanges).await;
    assert_near(&json_of("2d6, 1d12, 3d4").await["others"][1]["mean"], 7.5, 1e-12);
}

#[tokio::test]
async fn no_part_of_a_question_is_dropped_in_silence() {
    let home = Home::new();
    let mut chat = home.chat("");
    chat.expect(&[
        ("!char new Ragna axe=\"d20+5 hit; 1d12 damage\"", "ready"),
        (
            "!odds axe >= 10",
            "makes 2 rolls, and these are the odds of the last. The first is d20+5",
        ),
        ("!odds d20+5 >= 15; 1d8+3", "one thing at a time"),
        ("!odds d20 atleast adv", "← d20 atleast adv\n ≥1  100%"),
        ("!odds 2d6 more than 7", "You may have meant !odds 2d6 > 7"),
        ("!alias add fireball 8d6 fire", "fireball"),
        ("!odds fireball", "Ask about its roll: !odds 8d6 fire"),
        ("!odds fireball >= 30", "Ask about its roll: !odds 8d6 fire >= 30"),
        ("!odds 2d6 is at or above 7", "You may have meant !odds 2d6 >= 7"),
        ("!odds 2d6 At Or Above 7", "You may have meant !odds 2d6 >= 7"),
        ("!alias add atk 1d20+5 # sword", "atk"),
        ("!odds atk >= 15", "Ask about its roll: !odds 1d20+5 >= 15"),
    ])
    .await;
    for clear in ["1d6;$1+1d4", "1d6;1d4m", "2d4 fire atmost"] {
        let reply = chat.say(&format!("!odds {clear}")).await;
        assert!(!reply.contains('⚠') && !reply.contains("meant"), "{reply}");
    }
}

#[tokio::test]
async fn irc_gets_bars_within_eight_lines() {
    let (home, server) = (Home::new(), Ngircd::start().await);
    let mut ann = server.user("ann").await;
    let _bot = server.serve(&home).await;
    let lines = ann.say("!odds 4d6k3").await;
    assert_eq!(lines[0], "ann: mean 12.24, spread 2.85, median 12, range 3 to 18 ← 4d6k3");
    assert_eq!(lines[4], "14–16 29.7% ████████████▌");
    assert_has(&ann.say("!odds 2d6 atleast").await.join("\n"), "≥7 58.3%");
    for command in ["d4, d6, d8, d10, d12 atleast", "6/(d2-1), 6/(d3-1), 6/(d4-1), 6/(d5-1), d6"] {
        let lines = ann.say(&format!("!odds {command}")).await;
        assert!(lines.len() <= 8 && lines.last().unwrap().contains('%'), "{lines:?}");
    }
    for command in ["50d100", "1d66666666666/(1d3-1)", "60/(1d30-1)", "1L[!a,b,c,d,e,f,g,h,i,j]"] {
        let lines = ann.say(&format!("!odds {command}")).await;
        let bars = lines.iter().filter(|line| line.contains('█')).count();
        assert!(lines.len() <= 8 && bars > 1, "{lines:?}");
        assert!(!lines.iter().any(|line| line.starts_with('!')), "{lines:?}");
    }
}

#[tokio::test]
async fn discord_gets_an_image_or_else_the_bars() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let asked = discord.ask(slash(ANN, "odds", json!({"command": "2d6 vs 1d12"}))).await;
    // A busy machine makes the bot defer its answer.
    let reply = if asked.body["type"] == 5 { discord.call().await } else { asked };
    assert_eq!(
        reply.content(),
        "ann: win **50.0%** · tie **8.3%** · loss **41.7%** ← `2d6 vs 1d12`"
    );
    assert_is_chart(&reply.file, "2d6 vs 1d12");
    assert_eq!(
        reply.message()["attachments"][0]["description"],
        "A chart of the odds of 2d6 vs 1d12. win 50.0%; tie 8.3%; loss 41.7%"
    );

    let long = format!("1L[{},b]", "W".repeat(300));
    let sheets = ["2d6 atleast", "2d6, 1d12, 3d4", "d4, 3d6e atmost", "1L[a,b], 1L[b,c]"];
    let singles = ["4d6k3", "3d10e10 >= 25", "1d2", "1d20/1d20", "1d6;\"弓 $1\"", &long];
    for command in singles.into_iter().chain(sheets) {
        let reply = discord.ask(message(ANN, &format!("!odds {command}"))).await;
        assert_is_chart(&reply.file, command);
        assert!(!reply.content().contains('█'));
    }

    let unwritable = discord.ask(message(ANN, "!odds 1L[弓,剣]")).await;
    assert!(unwritable.file.is_empty());
    assert_has(&unwritable.content(), "» 弓 50.0% █");

    discord.script().statuses = vec![("/messages", 403), ("/messages", 403)];
    discord.ask(message(ANN, "!odds 1d2")).await;
    discord.call().await;
    assert_has(&discord.call().await.content(), "```\n1 50.0% █");
}

/// It must have bars and letters, and be neither all over.
fn assert_is_chart(file: &[u8], command: &str) {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    assert_eq!(frame.width, 800, "{command}");
    let pixels = || bytes.chunks(frame.color_type.samples());
    let share = |colour: [u8; 3]| {
        pixels().filter(|pixel| pixel[..3] == colour).count() as f64 / pixels().count() as f64
    };
    let (bars, letters) = (share([0x5c, 0xb3, 0xff]), share([0xff; 3]));
    assert!(
        (0.002..0.75).contains(&bars) && (0.0001..0.1).contains(&letters),
        "{command}: {bars} {letters}"
    );
}
