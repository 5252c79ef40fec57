//! `!macro`, `!mymacro` and `dicebot macro`. How a typed macro is read has its own unit test.

use serde_json::{Value, json};

use crate::harness::assert_has;
use crate::harness::discord::Discord;
use crate::harness::discord::events::BOB;
use crate::harness::program::Home;

#[tokio::test]
async fn diceparsers_macros_work_as_typed_and_outlive_a_restart() {
    let home = Home::new();
    let additions = [
        ("!macro add K d10e10k False", "Added macro 0: K → d10e10k"),
        (
            r#"!macro add ([0-9]+)q "\1d6;$1*10;\"worth $2\"" True"#,
            r#"→ \1d6;$1*10;"worth $2" (regex)"#,
        ),
        (
            r#"!macro add vow\s*([0-9]+) 1d6+\1;$1i:[>6]{"strong $1"}{"weak"} true"#,
            r#"→ 1d6+\1;$1i:[>6]{"strong $1"}{"weak"} (regex)"#,
        ),
        (r#"!macro add "big hit" 1d20 + 1"#, "big hit → 1d20 + 1"),
    ];
    home.chat("").expect(&additions).await;
    let rolls = [
        ("!2K1", "15 details[15 [10,5],~3~]"),
        ("!2q", "» worth 70"),
        ("!vow 3", "» strong 8"),
        ("!big hit", "you: 21"),
    ];
    home.chat("--member --faces 10,3,5,3,4,5,20").expect(&rolls).await;
}

#[tokio::test]
async fn editing_keeps_the_order_and_can_be_undone() {
    let exchanges = [
        ("!macro undo", "no change to undo"),
        ("!macro add x 1+0", "Added macro 0: x → 1+0"),
        ("!macro add y 2", "Added macro 1: y → 2"),
        ("!macro add 0 3", "Added macro 2: 0 → 3"),
        ("!macro add x 4", "Replaced macro 0: x → 4"),
        ("!macro move y 0", "Moved to 0: y"),
        ("!macro move 0 9", "from 0 to 2"),
        ("!macro list", "0: y → 2\n1: x → 4\n2: 0 → 3"),
        ("!macro rm \"0\"", "Removed macro 2: 0 → 3"),
        ("!macro rm 0", "Removed macro 0: y"),
        ("!macro rm nothing", "no macro nothing"),
        ("!macro add ( 1 True", "not a regular expression: opening parenthesis"),
        ("!macro undo", "leaves 2 macros"),
        ("!macro list", "0: y → 2\n1: x → 4"),
        ("!macro undo", "leaves 1 macro."),
        ("!macro show x", "Macro 0: x → 4"),
    ];
    Home::new().chat("").expect(&exchanges).await;
}

#[tokio::test]
async fn a_macros_name_is_kept_as_typed_or_asked_about() {
    let exchanges = [
        ("!macro add dmg = 2d6+3", "dmg → 2d6+3"),
        ("!macro add axe=1d12 slashing", "meant !macro add axe 1d12 slashing or"),
        ("!macro add Sneak Attack 3d6", r#""Sneak Attack" 3d6 or !macro add Sneak 3d6 # Attack"#),
        ("!macro list", "Macros:\n0: dmg → 2d6+3"),
    ];
    Home::new().chat("").expect(&exchanges).await;
}

#[tokio::test]
async fn an_unclear_definition_is_asked_about_when_stored_or_else_when_rolled() {
    let exchanges = [
        ("!macro add atk d20+5 no adv", "!macro add atk d20+5 # no adv"),
        ("!alias add both 1d6 && d20+5 no adv", "!alias add both 1d6 && d20+5 # no adv"),
        ("!panel Hit: d20+5 no adv | 2d6", "!panel Hit: d20+5 # no adv | 2d6"),
        (r#"!char new Bo axe="d20+5 no adv" hp=3"#, r#"Bo axe="d20+5 # no adv" hp=3"#),
        ("!macro list", "no macros"),
        (r#"!macro import [{"pattern": "atk", "cmd": "d20+5 no adv", "regexp": false}]"#, "1 new"),
        ("!atk", "!macro add atk d20+5 # no adv"),
    ];
    Home::new().chat("").expect(&exchanges).await;
}

#[tokio::test]
async fn a_paste_stores_its_clear_macros_and_asks_about_the_others() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let paste = |macros: &[&str]| format!("!mymacro add {}", macros.join("\n!mymacro add "));
    let macros = [
        "atk d20+5 no adv",
        "dmg = 2d6",
        "Sneak Attack 3d6",
        "axe=1d12 slashing",
        "bow d20+3 no dis",
        "\"big hit\" 4d6",
    ];
    let reply = discord.say(BOB, &paste(&macros)).await;
    for part in [
        "Imported 2 macros: 2 new, 0 replacing",
        "⚠ atk was not stored.",
        "`!mymacro add atk d20+5 # no adv`",
        "⚠ Sneak was not stored. Is the macro named Sneak Attack, or Sneak?",
        "`!mymacro add axe 1d12 slashing`",
        "were not stored. Add each by itself: `bow`",
    ] {
        assert_has(&reply, part);
    }
    let list = discord.say(BOB, "!mymacro list").await;
    assert!(list.ends_with("macros:\n0: `dmg` → `2d6`\n1: `big hit` → `4d6`"), "{list}");
}

#[tokio::test]
async fn an_import_keeps_its_unclear_macros_and_names_them() {
    // A later macro rewrites the unclear words of `smite`, so that one will not ask.
    let file = json!([
        {"pattern": "atk", "cmd": "d20+5 no adv"},
        {"pattern": "smite", "cmd": "d20+5 lost my advantage"},
        {"pattern": "lost my advantage", "cmd": "+2"},
        {"pattern": "bow", "cmd": "d20+3 no dis"},
    ]);
    let home = Home::new();
    assert_eq!(
        home.chat("").say(&format!("!macro import {file}")).await,
        "you: Imported 4 macros: 4 new, 0 replacing one with the same pattern. See !macro list\n\
         ⚠ These have unclear words, so they will ask what is meant when they are rolled: atk, bow"
    );
    let rolls = [("!smite", "you: 17 details[10]"), ("!bow", "!macro add bow d20+3 # no dis")];
    home.chat("--faces 10").expect(&rolls).await;

    let printed = Home::new().run(&["macro", "import", "-"], &file.to_string()).await.out;
    let unclear = " has unclear words, so it may ask what is meant when it is rolled.";
    let named = Vec::from_iter(printed.lines().filter_map(|line| line.strip_suffix(unclear)));
    assert_eq!(named, ["\"atk\"", "\"bow\""]);
}

#[tokio::test]
async fn traps_are_pointed_out_with_a_fix_that_works() {
    let exchanges = [
        ("!macro add a 1d1", "Added macro 0: a → 1d1"),
        (
            "!macro add aa 2d1",
            "aa is blocked by macro 0 (a), which applies first. To fix that: !macro move 1 0",
        ),
        (
            "!aa",
            "1d11▸d1\nHint: join dice with + or ; (to drop the lowest, write dl1)\nThese macros changed your command: a",
        ),
        ("!macro move 1 0", "Moved to 0: aa → 2d1"),
        ("!macro test aa+a", "• aa makes 2d1+a\n• a makes 2d1+1d1\nThat would roll 2d1+1d1"),
        (r"!macro add (\d+)atk \1d20 True", "blocked by macro 1 (a)"),
        (r"!macro add (\d+)z \1d20", "with True at the end"),
        (
            "!macro add d 7",
            "1d20 becomes 1720. To fix that: !macro rm d, then add it with a longer pattern, or !macro add ^d$ 7 True",
        ),
        ("!macro add history 1+0", "one of my commands"),
        ("!macro add .+ 9 True", "plain rolls"),
        ("!help", "I roll dice"),
        ("!macro rm .+", "Removed macro 6: .+ → 9 (regex)"),
    ];
    Home::new().chat("").expect(&exchanges).await;
}

#[tokio::test]
async fn personal_macros_apply_first_and_everywhere() {
    let home = Home::new();
    home.chat("")
        .expect(&[
            ("!macro add x 10", "Added macro 0: x → 10"),
            ("!macro add y 20", "Added macro 1: y → 20"),
        ])
        .await;
    let exchanges = [
        ("!macro add x y+1", "!mymacro add x y+1"),
        ("!macro undo", "Only a manager"),
        ("!mymacro add x y+1", "Added macro 0: x → y+1"),
        ("!x", "bob: 21"),
    ];
    home.chat("--user bob --member").expect(&exchanges).await;
    home.chat("--user bob --channel other")
        .expect(&[("!mymacro", "0: x → y+1"), ("!macro", "no macros")])
        .await;
    home.chat("").expect(&[("!x", "you: 10")]).await;
}

fn many(count: usize, command: &str) -> String {
    (0..count).map(|number| json!({"pattern": format!("m{number:03}"), "cmd": command, "regexp": false, "comment": "é"})).collect::<Value>().to_string()
}

#[tokio::test]
async fn the_stated_limits_hold() {
    let home = Home::new();
    let long = "1+".repeat(2_999) + "1";
    assert_has(&home.run(&["macro", "import", "-"], &many(750, &long)).await.out, "750 new");
    let exchanges = [
        ("!m749", "you: 3000"),
        ("!macro add x 1", "750 macros at most"),
        (&format!("!macro add m000 {long}+1") as &str, "over 6000 characters"),
        ("!macro list", "Next: !macro list 2"),
        ("!macro list 38", "page 38 of 38:\n740: m740"),
        ("!macro list 39", "from 1 to 38"),
    ];
    home.chat("").expect(&exchanges).await;
}

#[tokio::test]
async fn an_import_is_the_same_however_the_file_was_saved() {
    let clean = serde_json::to_string_pretty(
        &serde_json::from_str::<Value>(&many(3, "1L[épée,弓]")).unwrap(),
    )
    .unwrap();
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(order).collect::<Vec<u8>>()
    };
    let saved = [
        clean.clone().into_bytes(),
        format!("```json\n{clean}\n```\n").into_bytes(),
        windows.clone().into_bytes(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
    ];
    for content in saved {
        let home = Home::new();
        home.write("macros.json", content);
        assert_has(&home.run(&["macro", "import", "macros.json"], "").await.out, "3 new");
        let exported = home.run(&["macro", "export"], "").await.out;
        assert_eq!(
            serde_json::from_str::<Value>(&exported).unwrap(),
            serde_json::from_str::<Value>(&clean).unwrap()
        );
    }
}

#[tokio::test]
async fn a_bad_import_names_its_fault_and_changes_nothing() {
    let home = Home::new();
    home.run(&["chat"], "!macro add x 1+1\n").await;
    let before = home.run(&["macro", "export"], "").await.out;
    let good = r#"{"pattern": "x", "cmd": "2"}"#;
    let files = [
        (
            format!(r#"[{good}, {{"pattern": "(", "cmd": "1", "regexp": true}}]"#).into_bytes(),
            "macro (: this is not a regular expression",
        ),
        (format!(r#"[{good}, {{"pattern": "y"}}]"#).into_bytes(), "missing field `cmd` at line 1"),
        (format!("[{good},\n").into_bytes(), "line 2"),
        (b"[\n\"\xe9\"]".to_vec(), "line 2 is not valid UTF-8"),
        (
            format!(r#"[{good}, {{"pattern": "x", "cmd": "3"}}]"#).into_bytes(),
            "two macros have the pattern x",
        ),
        (many(750, "1").into_bytes(), "750 macros at most"),
    ];
    for (content, fault) in files {
        home.write("macros.json", content);
        let finished = home.run(&["macro", "import", "macros.json"], "").await;
        assert_eq!(finished.code, Some(1));
        assert_has(&finished.err, fault);
    }
    assert_eq!(home.run(&["macro", "export"], "").await.out, before);
    home.chat("")
        .expect(&[
            (&format!("!macro import [{good}]"), "0 new, 1 replacing"),
            ("!macro undo", "The last change is undone, which leaves 1 macro."),
            ("!x", "you: 2"),
        ])
        .await;
}

#[tokio::test]
async fn nobody_can_load_the_dice_unseen() {
    let exchanges = [
        ("!mymacro add 1d20 1d[20..20]", "Added macro 0: 1d20 → 1d[20..20]"),
        ("!1d20+5 # fair", "25 details[20] (own macro: 1d[20..20]+5) # fair"),
        ("!history", "25 (own macro)"),
    ];
    Home::new().chat("").expect(&exchanges).await;
}

#[tokio::test]
async fn a_prefix_that_is_also_dice_language_is_not_cut_from_a_roll() {
    let exchanges = [
        ("!prefix set $", "The prefix is now $, as in $2d6."),
        ("$macro add twice $1*2", "→ $1*2"),
        ("$prefix set d", "The prefix is now d, as in d 2d6."),
        ("d macro add atk d1+5", "→ d1+5"),
        ("d macro add two d 2d1", "→ 2d1"),
        ("d roll d1", "details[1]"),
        ("d alias add both d1 && d d1", "→ d1 && d1"),
    ];
    Home::new().chat("").expect(&exchanges).await;
}

#[tokio::test]
async fn an_import_drops_prefixes_and_warns_as_add_does() {
    let import = r#"!macro import {"macros": [{"pattern": "x", "cmd": "!1d1"}, {"pattern": "xx", "cmd": "2", "regexp": "False"}]}"#;
    Home::new()
        .chat("")
        .expect(&[(import, "xx is blocked by macro 0"), ("!x", "you: 1 details[1]")])
        .await;
}
