//! Characters, through the terminal and Discord.

use serde_json::json;

use crate::harness::assert_has;
use crate::harness::discord::Discord;
use crate::harness::discord::events::{
    ANN, BOB, attachment, autocomplete, message, press, slash, with,
};
use crate::harness::irc::Ngircd;
use crate::harness::program::Home;

pub const RAGNA: &str =
    r#"!char new Ragna str=3 dex=2 hp=28/28 axe="1d20+str+2 hit; 1d12+str damage""#;

#[tokio::test]
async fn the_active_character_is_remembered_for_each_channel() {
    let home = Home::new();
    let [mut a, mut b, mut c] = ["a", "b", "c"].map(|it| home.chat(&format!("--channel {it}")));
    a.expect(&[(RAGNA, "Ragna is ready"), ("!char new ragna", "You have Ragna already")]).await;
    b.expect(&[("!char new Sir Bors str=1", "Sir Bors is ready")]).await;
    a.expect(&[("!str", "Ragna: 3"), ("!char roll sir str", "Sir Bors: 1")]).await;
    crate::harness::in_time("the other process to notice", async {
        while !c.say("!char list").await.contains("Sir Bors: 1 stat, active here") {}
    })
    .await;
    c.expect(&[("!str", "Sir Bors: 1"), ("!char use Ragan", "Did you mean ragna")]).await;
    b.expect(&[("!char rm Sir", "whole name"), ("!char rm sir bors", "Deleted Sir Bors.")]).await;
    b.expect(&[("!str", "Ragna: 3"), ("!char undo", "Sir Bors is back"), ("!str", "Sir Bors: 1")])
        .await;
    home.chat("--user bob --channel a").expect(&[("!char", "no character yet")]).await;
}

#[tokio::test]
async fn counters_formulas_and_undo() {
    let home = Home::new();
    let mut chat = home.chat("--faces 3,4,1,2");
    chat.expect(&[
        (RAGNA, "ready"),
        ("!var set dex 9", "is now 9"),
        ("!char set ammo=2/2, half=floor(hp/2) ratio=(28)/hp", "half 14"),
        ("!hp -2d6", "Ragna: hp 21/28 (-7)"),
        ("!half+${DEX}", "12 = half (10) + dex (2)"),
        ("!hp +50", "28/28 (+7)"),
        ("!hp -1d4-3", "28/28 (+0)"),
        ("!hp -7/2", "25/28 (-3)"),
        ("!hp =0", "0/28 down"),
        ("!char undo", "hp 25/28"),
        ("!half", "Ragna: 12"),
        ("!hp -30", "hp -5/28 down (-30)"),
        ("!hp +7", "heals from 0: !hp =7"),
        ("!hp max", "hp 28/28 (+26)"),
        ("!char set ammo-=1d2 str+=1.5", "ammo 0/2 (-2) · 2 = 1d2 (2), str 4.5 (+1.5)"),
        ("!char set ammo=9", "ammo 2/2"),
        ("!char unset ammo ratio", "ammo removed, ratio removed"),
        ("!char undo", "ammo 2/2"),
        ("!char set dex 4", "dex 4"),
    ])
    .await;
}

#[tokio::test]
async fn a_change_is_made_as_it_was_meant() {
    let home = Home::new();
    let mut chat = home.chat("");
    chat.expect(&[
        ("!char new Ragna str 3 dex 2", "meant !char new Ragna str=3 dex=2 or"),
        ("!char new Battle Droid 7", "Battle Droid 7 is ready"),
        (RAGNA, "ready"),
        ("!hp-3", "hp 25/28 (-3)"),
        ("!hp+1", "hp 26/28 (+1)"),
        ("!HP=9", "hp 9/28"),
        ("!roll hp-3", "Ragna: 6 = hp (9)"),
        ("!hp set 10", "hp 10/28"),
        ("!hp mod -4", "hp 6/28"),
        ("!char set hp-=8", "hp -2/28"),
        ("!char set hp=30", "stops at its maximum. To go past it: !char set hp=30/30"),
        ("!char set dex: 4", "dex 4 (+2)"),
        ("!char set ammo=2/20", "ammo 2/20"),
        (
            "!char set ammo-=5",
            "ammo 0/20 (-2)\n⚠ ammo stops at 0. To go past it: !char set ammo=-3/20",
        ),
        ("!char set ammo=-3/20", "ammo -3/20"),
        ("!char set ammo-=1", "ammo -4/20"),
    ])
    .await;
}

#[tokio::test]
async fn a_value_is_what_its_writer_meant() {
    let exchanges = [
        ("!char new Kai max hp=9", r#"!char new Kai "max hp"=9 or !char new "Kai max" hp=9"#),
        ("!char new Cor hp=12/maxhp maxhp=con*2 con=10 level=3 力量＝５０", "hp 12/20"),
        (r#"!char set low=con/2 "Spot Hidden"=60/30/12"#, "low 5 = con/2, Spot Hidden 60"),
        ("!char set slots=level/level", "meant !char set slots=3/3"),
        ("!char set atk=+11/+6/+1", "a stat is one number"),
        ("!char set level +1", "!char set level+=1 or !char set level=+1"),
        ("!力量", "Cor: 50"),
        ("!var set chaos 5", "is now 5"),
        ("!var set chaos +1", "!var set chaos +=1 or !var set chaos =1"),
        ("!var set chaos +=1", "is now 6"),
        ("!var set chaos =-1", "is now -1"),
        ("!xp +450", "There is no command xp.\nFor more"),
    ];
    Home::new().chat("").expect(&exchanges).await;
}

#[tokio::test]
async fn a_questions_button_changes_things_only_for_whoever_was_asked() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    discord.say(ANN, RAGNA).await;
    discord.say(BOB, RAGNA).await;
    let hurt = discord.ask(message(ANN, "!hp 5")).await.button("hp -5");
    assert_has(&discord.ask(press(BOB, &hurt)).await.content(), "has to be typed");
    assert_has(&discord.ask(press(ANN, &hurt)).await.content(), "23/28");
}

#[tokio::test]
async fn a_game_system_says_which_stat_it_did_not_use() {
    let home = Home::new();
    let mut chat = home.chat("");
    chat.expect(&[
        (RAGNA, "ready"),
        ("!vtm str+brawl", "no stat named brawl"),
        ("!coc listen", "no stat named listen"),
        ("!vtm str dex", "!vtm str+dex or !vtm str # dex"),
    ])
    .await;
}

#[tokio::test]
async fn game_systems_read_and_spend_stats() {
    let home = Home::new();
    let mut chat = home.chat("--faces 10,6,7,70,4,5,90,6,3,99,1");
    chat.expect(&[
        (RAGNA, "ready"),
        (r#"!char set sanity=60/99 hunger=1/5 fear="san 1/1d6""#, "fear = san 1/1d6"),
        ("!system use dnd5e", "is on"),
        ("!axe crit # at the orc", "16 = 2d12 (6, 7) + str (3)"),
        ("!system use coc7", "is on"),
        ("!fear", "Ragna: sanity 56/99 (-4)"),
        ("!san 1/1d6", "sanity 55/99 (-1)"),
        ("!san 40 1/1d6", "34 left"),
        ("!char undo", "sanity 56/99"),
        ("!system use v5", "is on"),
        ("!rouse", "hunger 2/5 (+1)"),
        ("!gm set @dana", "here is now dana."),
        ("!blind fear", "sheet is unchanged"),
    ])
    .await;
    chat.reply().await;
    chat.expect(&[("!char show sanity", "Ragna: sanity 56/99")]).await;
}

#[tokio::test]
async fn a_bad_change_changes_nothing() {
    let home = Home::new();
    let mut chat = home.chat("");
    chat.say(RAGNA).await;
    let before = chat.say("!char").await;
    for (bad, cause) in [
        ("ammo-=1", "has no ammo"),
        ("dxe+=1", "Did you mean dex"),
        ("d6=3", "already means something"),
        ("a=b+1 b=c c=a", "a → b → c → a"),
        ("str=axe", "a cycle, str → axe → str."),
        ("str=str+1", "str+=1"),
        ("hp=2d6", "it is a counter"),
        ("hp=30/28", "30 is over 28"),
        ("axe+=1", "only a number or a counter"),
        ("bow=d20+dxe", "no stat named dxe"),
        (r#"bow="d20 hit; d8+dxe damage""#, "no stat named dxe"),
        ("bow=d20+dex hit wis=1", "a part of the roll before it?"),
        (r#"bow="d20"#, "I cannot read bow="),
        ("wis= con=2", "cannot read"),
        ("ammo=plenty", "not a number"),
        ("str+=9223372036854775807", "too large"),
    ] {
        let reply = chat.say(&format!("!char set dex=5 {bad}")).await;
        assert!(reply.contains('⚠') && reply.contains(cause), "{bad} gave {reply}");
    }
    chat.expect(&[("!char unset str", "axe uses str"), ("!char undo", "no change")]).await;
    assert_eq!(chat.say("!char").await, before);
}

#[tokio::test]
async fn the_limits_are_as_stated() {
    let home = Home::new();
    let mut chat = home.chat("");
    for number in 0..100 {
        assert_has(&chat.say(&format!("!char new Hero{number}")).await, "is ready");
    }
    let chain: String = (1..500).map(|it| format!(" stat{it}=stat{}+1", it - 1)).collect();
    chat.expect(&[
        ("!char new More", "100 characters, which is the limit"),
        (&format!("!char set stat0=0{chain}"), "stat1 1 = stat0+1, stat2 2 = stat1+1"),
        ("!char set stat0=1", "stat0 1 (+1)"),
        ("!stat499", "Hero99: 500"),
        ("!char set more=1", "at most 500 stats"),
        ("!char show 2", "page 2 of"),
    ])
    .await;
}

async fn imported(file: impl AsRef<[u8]>) -> (String, String) {
    let home = Home::new();
    home.write("sheet", file);
    let mut chat = home.chat("--attach sheet");
    (chat.say("!char import Ragna").await, chat.say("!char").await)
}

#[tokio::test]
async fn a_sheet_is_read_as_people_save_it() {
    let home = Home::new();
    let mut chat = home.chat("");
    chat.expect(&[(RAGNA, "ready"), ("!char set Сила=2.5 low=-str", "low -3")]).await;
    let sheet = chat.say("!char").await;
    let content = |reply: String| reply.split_once('\n').unwrap().1.to_owned();
    let (json, csv) =
        (content(chat.say("!char export").await), content(chat.say("!char export csv").await));
    assert_has(&csv, "hp,28 of 28\n");
    assert_has(&csv, "low,'-str");

    let rows = "My sheet^\n\nStat^Value\nstr^+3\n^\ndex:^ 2 \nhp^28/28\nWeapons^\n\
                axe^\"1d20+str+2 hit; 1d12+str damage\"\nСила^\"2,5\"\nlow^-str\n";
    let mut files = vec![json.into_bytes(), csv.into_bytes()];
    for (sign, end) in [(",", "\n"), (";", "\r\n"), ("\t", "\r"), ("|", "\n")] {
        files.push(rows.replace('^', sign).replace('\n', end).into_bytes());
    }
    files.push(
        rows.replace("Value", "Value^Notes").replace("28\n", "28^tough\n").replace('^', ",").into(),
    );
    let wide = format!("\u{feff}{}", rows.replace('^', "\t"));
    files.push(wide.encode_utf16().flat_map(u16::to_le_bytes).collect());
    for file in files {
        assert_eq!(imported(&file).await.1, sheet, "{}", String::from_utf8_lossy(&file));
    }
}

#[tokio::test]
async fn an_import_keeps_descriptions_and_reads_formatted_cells() {
    let rows = "Attribut,Wert,Notiz\nstr,3,stark\nRace,Half-Orc\nClass,Fighter 3\nSize,2\n\
                gold,\"1,200\"\naxe,=d20+str\n";
    let (reply, sheet) = imported(rows).await;
    assert_has(&reply, "Not imported: Attribut; the column Notiz");
    assert_has(&sheet, "str 3, Size 2, gold 1200\nRace: Half-Orc, Class: Fighter 3\naxe = d20+str");
}

#[tokio::test]
async fn an_import_is_all_or_nothing() {
    for (file, cause) in [
        ("str,3\n\naxe,d20+stt\n", "line 3, axe"),
        ("str,3\nhp,10/12/2026\n", "line 2: 10/12/2026 is a date"),
        ("str,3\nhp,12-Oct\n", "line 2: 12-Oct is a date"),
        ("str,3\nSTR,4\n", "STR twice"),
        ("str,3\n,4\n,5\n", "the value 4 has no name"),
        (r#"{"stats": {"": 4, " ": 5}}"#, "the value 4 has no name"),
        ("str;3\naxe;d20 hit; d6 damage\n", "line 2 has 3 cells"),
        (r#"{"stats": {"str": 3, "dex": [2]}}"#, "dex must be"),
        (r#"{"stats": {"str": 3"#, "its JSON is broken"),
        ("just words\n", "no stats"),
    ] {
        let (reply, sheet) = imported(file).await;
        assert_has(&reply, cause);
        assert_has(&sheet, "no character yet");
    }
}

#[tokio::test]
async fn on_irc_an_export_is_lines_that_can_be_typed_back() {
    let (server, home) = (Ngircd::start().await, Home::new());
    let _bot = server.serve(&home).await;
    let (mut ann, stats) = (server.user("ann").await, (0..30).map(|it| format!(" skill{it}={it}")));
    ann.say(&format!("!char new Ragna axe=d1+skill29{}", stats.collect::<String>())).await;
    let exported = ann.say("!char export").await;
    assert_eq!(exported.len(), 3, "{exported:?}");
    ann.say("!char rm Ragna").await;
    for line in &exported[1..] {
        assert_has(&ann.say(&format!("!char import {line}")).await[0], "Imported");
    }
    assert_has(&ann.say("!axe").await[0], "Ragna: 30");
}

#[tokio::test]
async fn discord_completes_stats_and_has_buttons_for_saved_rolls() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    discord.script().attachment = b"Name,Ragna\r\ndex,2\r\ngreat axe,d1+dex\r\n".to_vec();
    let file = json!({"attachments": [attachment(&discord.api_url)]});
    assert_has(&discord.ask(with(message(ANN, "!char import"), file)).await.content(), "2 stats");
    for (typed, wanted) in [
        ("d20+DE", "d20+dex"),
        ("", "great axe"),
        ("axe", "great axe"),
        ("great a", "great axe"),
        ("3 great ax", "3 great axe"),
    ] {
        let choices = discord.ask(autocomplete(ANN, typed)).await.message()["choices"].clone();
        let offered = choices.as_array().unwrap().iter().filter(|it| it["value"] != typed);
        assert_eq!(Vec::from_iter(offered.map(|it| &it["value"])), [wanted]);
    }

    let sheet = discord.ask(slash(ANN, "char show", json!({}))).await;
    assert!(sheet.is_ephemeral());
    discord.say(ANN, "!char new Brynn dex=9").await;
    let rolled = discord.ask(press(ANN, &sheet.button("great axe"))).await;
    assert_has(&rolled.content(), "Ragna: **3**");
    let again = discord.ask(press(ANN, &rolled.button("Roll again"))).await;
    assert_has(&again.content(), "Ragna: **3**");
    let refused = discord.ask(press(BOB, &sheet.button("great axe"))).await;
    assert_has(&refused.content(), "no character named Ragna");
}

#[tokio::test]
async fn a_sum_that_looks_like_a_change_says_how_to_make_one() {
    let exchanges = [
        ("!char new Ragna ammo=10/10", "ready"),
        ("!ammo -1", "The sheet has not changed. To change it: !char set ammo-=1"),
        ("!char set ammo-=1", "Ragna: ammo 9/10 (-1)"),
    ];
    Home::new().chat("").expect(&exchanges).await;
}

#[tokio::test]
async fn an_ordinal_is_no_stat_and_unclear_words_get_the_rolls_own_question() {
    let exchanges = [
        ("!char new Sir Bob the 3rd str=3", "Sir Bob the 3rd is ready"),
        ("!char set bow=d20+5 no adv", r#"meant !char set bow="d20+5 # no adv" or"#),
        ("!char set bow=d20+5 no adv dex=2", r#"meant !char set bow="d20+5 # no adv" dex=2 or"#),
        (r#"!char set bow="d20+5 # no adv" dex=2"#, "dex 2"),
    ];
    Home::new().chat("").expect(&exchanges).await;
}
