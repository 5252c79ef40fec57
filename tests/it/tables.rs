//! Random tables: typed, pasted and imported, rolled and weighed, on each platform.

use serde_json::json;

use crate::harness::assert_has;
use crate::harness::discord::Discord;
use crate::harness::discord::events::{ANN, BOB, attachment, message, press, slash, with};
use crate::harness::irc::Ngircd;
use crate::harness::program::Home;

const ROAD: &str = "!table add road 1-3: [[1d4]] bandits | 4: a pedlar with [[table purse]]";
const PURSE: &str = "!table add purse [[2d6]] silver | a gem";

async fn with_road() -> Home {
    let home = Home::new();
    home.chat("")
        .expect(&[(ROAD, "do not exist yet: purse"), (PURSE, "Saved purse: 2 rows")])
        .await;
    home
}

async fn rolled(home: &Home, faces: &str, typed: &str) -> String {
    home.chat(&format!("--faces {faces}")).say(typed).await
}

/// The table as it is exported, without the quotes: `1d4,t|1–3,bandits|4,a pedlar`.
async fn imported(content: impl AsRef<[u8]>) -> Result<String, String> {
    let home = Home::new();
    home.write("file", content);
    let import = home.run(&["table", "import", "t", "file"], "").await;
    if import.code != Some(0) {
        return Err(import.err);
    }
    let export = home.run(&["table", "export", "t"], "").await.out;
    Ok(export.trim_start_matches('\u{feff}').trim_end().replace('"', "").replace('\n', "|"))
}

#[tokio::test]
async fn the_die_is_rolled_before_what_its_row_holds() {
    let home = with_road().await;
    for (faces, typed, wanted) in [
        ("2,3", "road", "» 3 bandits ← road 1d4 (2), 1d4 (3)"),
        ("4,1,5,6", "Road", "» a pedlar with 11 silver ← road 1d4 (4), purse 1d2 (1), 2d6 (5, 6)"),
        ("3,2", "road +2", "» a pedlar with a gem ← road 1d4 (3) + 2 = 5, purse 1d2 (2)"),
        ("1,2", "road-9", "» 2 bandits ← road 1d4 (1) - 9 = -8, 1d4 (2)"),
        (
            "1,3,2",
            "road + 1d6",
            "» a pedlar with a gem ← road 1d4 (1) + 1d6 (3) = 4, purse 1d2 (2)",
        ),
        ("8,2", "road d8 # night", "» a pedlar with a gem ← road d8 (8), purse 1d2 (2) # night"),
        ("2", "purse for the goblin", "» a gem ← purse 1d2 (2) # for the goblin"),
        ("1", "purse +1 at night", "» a gem ← purse 1d2 (1) + 1 = 2 # at night"),
        ("4", "road =1", "» 4 bandits ← road 1, not rolled, 1d4 (4)"),
        (
            "1,2,3,4",
            "road 2 times",
            "» 2 bandits ← road 1d4 (1), 1d4 (2)\n» 4 bandits ← road 1d4 (3), 1d4 (4)",
        ),
        (
            "2,2,1,1,1",
            "purse x2 different",
            "» a gem ← purse 1d2 (2)\n» 2 silver ← purse 1d2 (1), 2d6 (1, 1)",
        ),
        ("1,2", "purse 1d4 times", "» a gem ← 1d4 (1) times, purse 1d2 (2)"),
    ] {
        assert_eq!(
            rolled(&home, faces, &format!("!table {typed}")).await,
            format!("you: {wanted}")
        );
    }
}

#[tokio::test]
async fn the_die_follows_from_the_ranges_unless_one_is_named() {
    let home = Home::new();
    for (rows, faces, wanted) in [
        ("1,2: a | 3, 4: b", "3", "b ← t 1d4 (3)"),
        ("1-3=a | 4 = b", "4", "b ← t 1d4 (4)"),
        ("d10000 0001-9999: a | 0000: b", "10000", "b ← t d10000"),
        ("d100 00-49: a | 50-99: b", "1", "a ← t 1d[0..99]"),
        ("0000-4999: a | 5000-9999: b", "1", "a ← t 1d[0..9999]"),
        ("a | b | c", "2", "b ← t 1d3 (2)"),
        ("4: b | 1–3: a", "4", "b ← t 1d4"),
        ("01-99 a | 00 b", "100", "b ← t 1d100"),
        ("0-4: a | 5-9: b", "1", "a ← t 1d[0..9]"),
        ("2-6: a | 7-12: b", "3,4", "b ← t 2d6 (3, 4) = 7"),
        ("2d6 6-: a | 7-9: b | 10+: c", "6,6", "c ← t 2d6"),
        ("d8+d12 | 2-10: a | 11-20: b", "8,3", "b ← t d8+d12 (8, 3) = 11"),
        ("d66 11-36: a | 41-66: b", "4,1", "b ← t d66 (4, 1) = 41"),
        ("11-16: a | 21-66: b", "1,6", "a ← t d66"),
        ("d66 1-60: a | 61-66: b", "66", "b ← t 1d66 (66)"),
        ("d6 a | b | c", "4", "b ← t d6 (4)"),
        ("2d6 gold | 10 gold", "1", "2d6 gold ← t 1d2"),
        ("10 gold | 20 gold", "2", "20 gold ← t 1d2"),
        ("d4 | d6", "1", "d4 ← t 1d2"),
        ("\"a | b\" | [[1d6c[>5|<2]]] (c | d)", "2,1", "1 (c | d) ← t 1d2"),
        ("[[Black Lotus]] and [[table purse 1d4 times]]", "1", "[[Black Lotus]] and [[table"),
    ] {
        let mut chat = home.chat(&format!("--faces {faces}"));
        assert_has(&chat.say(&format!("!table replace t {rows}")).await, "Roll it with !table t");
        assert_has(&chat.say("!table t").await, &format!("you: » {wanted}"));
    }
}

#[tokio::test]
async fn a_faulty_table_is_refused_by_row_and_changes_nothing() {
    let home = with_road().await;
    let mut chat = home.chat("");
    let before = chat.say("!table show road").await;
    for (rows, wanted) in [
        ("1-2: a | 5: b", "no row has 3–4, between row 1 (1–2: a) and row 2 (5: b)"),
        ("3-4: a | 5: b", "no row has 1–2, before row 1"),
        ("d6 1-4: a", "no row has 5–6, after row 1"),
        ("d4 1-4: a | 7: b", "no row has 5–6, between row 1"),
        ("d66 11-16: a | 31-66: b", "no row has 21–26"),
        ("1-3: a | 4: b | 3: c", "row 3 (3: c) overlaps row 1 (1–3: a)"),
        ("1: a | b", "row 2 (b) has no range"),
        ("1: a | 2:", "row 2 (2) has no text"),
        ("2d6", "it has no rows"),
        ("3-1: a", "runs backwards"),
        ("1: a | 2: [[1d]]", "in row 2 (2: [[1d]]), [[1d]] is not a roll"),
        ("2d6: a | b", "2d6 has 11 totals, for 2 rows"),
        ("1-2000000000: a", "1 to 100,000 sides"),
        ("[[table road]] | twice [[table road]]", "road can never end"),
        ("d4 1-4: [[table road]] | 5: out of reach", "road can never end"),
    ] {
        assert_has(&chat.say(&format!("!table replace road {rows}")).await, wanted);
    }
    assert_eq!(chat.say("!table show road").await, before);
    chat.expect(&[
        ("!table add a [[table b]]", "Saved"),
        ("!table add b [[table a]]", "b can never end"),
        ("!table add b [[table a]] | out", "Saved"),
        ("!table add b in", "meant !table set b in or !table replace b in"),
        ("!table b; road", "table before it.\nYou may have meant !table b or !table road"),
        ("!table add list a | b", "choose another name"),
        ("!table add 1-3: a | 4: b", "name comes before its rows"),
        ("!table raod", "The closest is road"),
        ("!table delete road", "!table rm"),
        ("!table shwo road", "!table show"),
        ("!table road at night +2", "meant !table road +2 # at night or !table road # at night +2"),
        ("!table road 3 -1", "!table road 3 times -1 or"),
        ("!table road +2 secretly", "!secret table road +2"),
        ("!table add wild magic 1-3: a | 4: b", "goes in quotes"),
        ("!table add c 1-3: a, 4: b", "meant !table add c 1-3: a | 4: b or"),
        ("!table add who Ann, Bob", "!table add who Ann | Bob or !table add who Ann, Bob |"),
        ("!table add who Ann, Bob |", "Saved who: 1 row"),
        ("!table add who Cy, Di", "!table set who Cy | Di"),
        ("!table replace who Cy; Di", "meant !table replace who Cy | Di or"),
        ("!table lsit", "!table list"),
        ("!table road 3", "!table road 3 times or !table road =3"),
        ("!table road 101 times", "1 to 100 times"),
        ("!table purse 3 different", "only 2 different rows"),
    ])
    .await;
}

#[tokio::test]
async fn nesting_is_paid_from_the_messages_budget() {
    let home = Home::new();
    home.chat("--seed 1")
        .expect(&[
            ("!table add a 1-99: [[table a 9 times]] | 100: end", "Saved"),
            ("!table a 9 times", "did not end within 1,000 rolls"),
        ])
        .await;
    home.write("dicebot.toml", "[limits]\nwork = 50000");
    home.chat("--seed 1")
        .expect(&[
            ("!table add b [[100d6k3]]", "Saved"),
            ("!table b", "» 18 ← b 1d1 (1), 100d6k3"),
            ("!table add c [[table b 100 times]]", "Saved"),
            ("!table c 4 times", "too many steps"),
        ])
        .await;
}

#[tokio::test]
async fn editors_change_rows_and_take_changes_back() {
    let home = with_road().await;
    let only = "Only a manager";
    let edits = [("!table add x a | b", only), ("!table rm road", only), ("!table undo", only)];
    home.chat("--member").expect(&edits).await;
    home.chat("--channel other").expect(&[("!table road", "There is no table road")]).await;
    home.chat("").expect(&[("!conf set macros everyone", "everyone")]).await;
    home.chat("--member")
        .expect(&[
            ("!table set road 2: wolves | 5-6: rain", "5 rows, on 1d6"),
            ("!table show road", "• 1: [[1d4]] bandits\n• 2: wolves\n• 3: [[1d4]] bandits\n• 4: a"),
            (
                "!table add purse 2: a key",
                "!table set purse 2: a key or !table set purse a key or !table replace purse a key",
            ),
            ("!table set purse a key", "• 3: a key"),
            ("!table rm road", "Removed road"),
            ("!table list", "Tables:\n• purse: 3 rows, on 1d3"),
            ("!table undo", "road has 5 rows"),
            ("!table add \"Wild Magic\" fizz", "Saved wild-magic"),
            ("!table wild magic +1", "» fizz"),
        ])
        .await;
}

#[tokio::test]
async fn a_table_stands_wherever_a_roll_can() {
    let home = with_road().await;
    let mut chat = home.chat("--faces 2,2,2,2,2");
    chat.expect(&[
        ("dicebot: He drops [[table purse]] [[Table of Contents]]", "“He drops” » a gem"),
        ("!last", "» a gem"),
        ("!alias add loot table purse", "Saved"),
        ("!loot", "» a gem"),
        ("!history", "table purse: a gem"),
        ("!secret table purse", "(to you only) you, in secret in #table: » a gem"),
    ])
    .await;
    assert_eq!(chat.reply().await.unwrap(), "you: made a secret roll.");
    assert_has(&chat.say("!reveal").await, "reveals » a gem");
}

#[tokio::test]
async fn public_table_rolls_are_in_the_log_and_secret_ones_are_not() {
    let home = with_road().await;
    let typed = "!log start\n!table road 3 times\n!secret table road\n\
                 dicebot: [[1d6]] and [[table road]]\n!log end\n";
    let out = home.run(&["chat"], typed).await.out;
    assert!(out.contains("· log #3") && !out.contains("#4"), "{out}");
    let file = out.split_whitespace().find(|word| word.ends_with(".jsonl")).unwrap();
    let verified = home.run(&["verify", file], "").await;
    assert_eq!(verified.code, Some(0), "{}", verified.err);
    assert_has(&verified.out, "table road 3 times");
}

#[tokio::test]
async fn odds_weigh_each_row() {
    let home = with_road().await;
    home.chat("")
        .expect(&[
            ("!odds table road", "• 75.0% 1–3: [[1d4]] bandits\n• 25.0% 4: a pedlar"),
            ("!odds table road +3", "• 0% 1–3: [[1d4]] bandits\n• 100% 4: a pedlar"),
            ("!odds table road +1d2", "• 37.5% 1–3"),
            ("!table add mood 2d6 2-6: sour | 7: calm | 8-12: glad", "Saved"),
            ("!odds table mood", "• 41.7% 2–6: sour\n• 16.7% 7: calm"),
            (&format!("!table add long {}", "x|".repeat(50)), "50 rows"),
            ("!odds table long", "Next: !odds table long page 2"),
            ("!odds table long page 3", "• 2.0% 50: x"),
            ("!table show long 2", "Next: !table show long 3"),
        ])
        .await;
}

#[tokio::test]
async fn books_and_spreadsheets_give_the_same_table() {
    let wanted = Ok("1d4,t|1–3,bandits, angry|4,a pedlar".to_owned());
    let utf16 = "\u{feff}1-3\tbandits, angry\r\n4\ta pedlar\r\n".encode_utf16();
    assert_eq!(imported(Vec::from_iter(utf16.flat_map(u16::to_le_bytes))).await, wanted);
    for file in [
        "1–3 bandits, angry\n4 a pedlar",
        "ON THE ROAD\r1d4 Encounter\r01-03. bandits,\rangry\r\r04. a pedlar\r",
        "1-3: bandits, angry | 4: a pedlar",
        "Roll,Result\r\n1-3,\"bandits, angry\"\r\n,\r\n4,a pedlar\r\n",
        "On the road;;\n;;\nRoll;Result;\n1-3;bandits, angry;\n4;a pedlar;\n",
        "| 1d4 | Encounter |\n|:---|---|\n| 1-3 | bandits, angry |\n| 4 | a pedlar |",
        "```csv\n1-3,bandits, angry\n4,a pedlar\n```\n",
        "From,To,Result\n1,3,\"bandits, angry\"\n4,4,a pedlar",
        "Result\tWeight\nbandits, angry\t3\na pedlar\t1",
        "Result;Mood;Roll\nbandits;angry;1-3\na pedlar;;4",
    ] {
        assert_eq!(imported(file).await, wanted, "{file:?}");
    }
    for (file, wanted) in [
        ("Name\nAnn, the elder\nBob\n", "1d2,t|1,Ann, the elder|2,Bob"),
        ("\"Ann, the elder\"\nBob\n", "1d2,t|1,Ann, the elder|2,Bob"),
        ("1,000 gold\n2,000 gold\n", "1d2,t|1,1,000 gold|2,2,000 gold"),
        ("1,15,sword\n2,40,bow\n", "1d2,t|1,15, sword|2,40, bow"),
    ] {
        assert_eq!(imported(file).await.as_deref(), Ok(wanted), "{file:?}");
    }
    for (file, wanted) in [
        ("1 a\n2 b\n4 c\n", "no row has 3"),
        ("1,a\n2,b\nx,c\n5,d\n", "row 3 (x c) has no range"),
        ("03-Jan,a\n06-Apr,b\n", "into a date"),
        ("\n\n", "it has no rows"),
        ("Roll,Result\n1-3,\n4,\n", "needs a range and a text"),
        ("PK\x03\x04", "it is damaged"),
    ] {
        assert_has(&imported(file).await.unwrap_err(), wanted);
    }
}

#[tokio::test]
async fn an_export_holds_no_formula_and_imports_as_it_was() {
    let home = Home::new();
    let rows = "4dF -4--1: =SUM(A1) | 0: @a; \"b\", c | 1-3: '+1 | 4+: -1 to hit";
    home.chat("").expect(&[(&format!("!table add t {rows}"), "Saved")]).await;
    let export = home.run(&["table", "export", "t"], "").await.out;
    assert!(
        ["\"'=SUM", "\"'@a", "\"''+1", "\"'-1"].iter().all(|cell| export.contains(cell)),
        "{export}"
    );
    home.run(&["table", "import", "t", "-", "--channel", "copy"], &export).await;
    let shown = home.chat("").say("!table show t").await;
    assert_eq!(home.chat("--channel copy").say("!table show t").await, shown);
}

#[tokio::test]
async fn on_discord_a_long_table_is_attached_or_pasted() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let rows: String = (1..=10_000).map(|row| format!("{row};thing {row} [[1d1]]\r\n")).collect();
    discord.script().attachment = rows.into_bytes();
    let file = json!({"attachments": [attachment(&discord.api_url)]});
    let saved = discord.ask(with(message(ANN, "!table import things"), file)).await.content();
    assert_has(&saved, "10000 rows, on 1d10000");
    assert_has(&discord.say(BOB, "!table things =9999").await, "thing 9999 1");
    assert!(
        discord
            .ask(message(ANN, "!table export things"))
            .await
            .file
            .ends_with(b"10000 [[1d1]]\"\n")
    );

    let pasted = "!table import ping\n```\nd1 Who\n1 @everyone\n!1d6 **now**\n2 nobody\n```";
    assert_has(&discord.say(ANN, pasted).await, "2 rows, on d1");
    let roll = discord.ask(slash(BOB, "table roll", json!({"name": "ping"}))).await;
    let wanted = "» **@\u{200b}everyone !1d6 \\*\\*now\\*\\*** ← ping d1 (1)";
    assert_eq!(roll.content(), format!("bob: {wanted}"));
    assert_has(&discord.ask(press(ANN, &roll.button("Roll again"))).await.content(), wanted);
    let panel = discord.ask(message(BOB, "!panel Who: table ping")).await;
    assert_has(&discord.ask(press(ANN, &panel.button("Who"))).await.content(), wanted);
}

#[tokio::test]
async fn on_irc_a_table_grows_line_by_line_and_fits_its_lines() {
    let (home, server) = (Home::new(), Ngircd::start().await);
    let mut ann = server.user("ann").await;
    let _bot = server.serve(&home).await;
    assert_has(&ann.say("!table add sky 1-2: [[1d1]] cloud").await[0], "Saved sky");
    assert_has(&ann.say("!table set sky 3: rain").await[0], "2 rows, on 1d3");
    assert_eq!(ann.say("!table sky =3").await, ["ann: » rain ← sky 3, not rolled"]);
    let many = ann.say("!table sky 60 times").await;
    assert!(many.len() <= 4 && many.concat().matches('»').count() == 60, "{many:?}");
    assert_has(&ann.say("!table export sky").await[1], "dicebot table export sky --owner 'irc:");
}

#[tokio::test]
async fn a_layout_does_not_change_the_chances() {
    for (content, wanted) in [
        ("d2,Item,Weight\n1,Sword,3\n2,Rope,10\n", "d2,t|1,Sword, 3|2,Rope, 10"),
        ("No,Item,Weight\n1-3,Sword,3\n4,Rope,10\n", "1d4,t|1–3,Sword, 3|4,Rope, 10"),
        ("Chance,Result\n70%,a\n30%,b\n", "1d100,t|1–70,a|71–100,b"),
        ("Name,Cost\nSword,10\nAxe,5\n", "1d2,t|1,Sword, 10|2,Axe, 5"),
        ("d12 + d8 Encounter\n2-10 a\n11-20 b\n", "d12+d8,t|2–10,a|11–20,b"),
        ("d4 + level\n1-3 a\n4-9 b\n", "d4,t|1–3,a|4–9,b"),
        ("Weather\n1\nRain\n2-4\nSun\n", "1d4,t|1,Rain|2–4,Sun"),
        ("**1-3** a\n**4** b\n", "1d4,t|1–3,a|4,b"),
        ("|d4|Thing|\n|:-:|-|\n|**1**|a|\n|**2-4**|b|\n", "d4,t|1,a|2–4,b"),
        ("• a\n• b\n", "1d2,t|1,a|2,b"),
        ("1 a 4 d\n2 b 5-9 e\n3 c 0 f\n", "1d10,t|1,a|2,b|3,c|4,d|5–9,e|10,f"),
        ("d6,X,d6,X\n1,a,4,d\n2,b,5,e\n3,c,6,f\n", "d6,t|1,a|2,b|3,c|4,d|5,e|6,f"),
        ("1 a 4 elves\n2 b 5 orcs\n3 c 2 rats\n", "1d3,t|1,a 4 elves|2,b 5 orcs|3,c 2 rats"),
    ] {
        assert_eq!(imported(content).await.as_deref(), Ok(wanted), "{content}");
    }
    assert_has(&imported("1/3/2026,a\n4,b\n5/6/2026,c\n").await.unwrap_err(), "into a date");
}

#[tokio::test]
async fn a_count_before_a_table_repeats_it_whatever_follows_the_name() {
    let home = Home::new();
    home.chat("").say("!table add road wolves | rain").await;
    for (rest, label) in [("", ""), ("# night", " # night"), ("at night", " # at night")] {
        assert_eq!(
            rolled(&home, "1,2", &format!("!2 table road {rest}")).await,
            format!("you: » wolves ← road 1d2 (1)\n» rain ← road 1d2 (2){label}")
        );
    }
}

#[tokio::test]
async fn a_table_is_ones_last_roll_however_it_was_rolled() {
    let home = Home::new();
    let mut chat = home.chat("--faces 3,4,2,1");
    let refused = ("!reroll all", "was on a table");
    chat.say("!table add road a | b").await;
    chat.expect(&[("!2d6", "you: 7 "), ("!table road", "» b ← road 1d2 (2)"), refused]).await;
    chat.say("!secret table road").await;
    chat.reply().await;
    chat.expect(&[("!reveal", "reveals » a"), refused]).await;
}
