//! The router and the everyday commands, through `dicebot chat`.

use crate::harness::assert_has;
use crate::harness::program::Home;

#[tokio::test]
async fn every_way_to_roll_works_and_chatter_gets_no_reply() {
    let rolls = "\u{feff}!1d6\r\n! 1d6\r!roll 1d6\n!R 1d6\ndicebot: 1d6\n@dicebot !1d6\n";
    let chatter = "!play x\n!8ball\n!daily\n!!!\n!\n!roll200\n1d6\n\n";
    let finished =
        Home::new().run(&["chat", "--faces", "1,2,3,4,5,6"], &format!("{chatter}{rolls}")).await;
    assert_eq!(
        finished.out,
        (1..=6).map(|face| format!("you: {face} details[{face}]\n\n")).collect::<String>()
    );
    assert_eq!((finished.code, &*finished.err), (Some(0), ""));
}

#[tokio::test]
async fn a_bad_roll_always_gets_its_place_and_a_fix() {
    let home = Home::new();
    let exchanges = [
        ("!1d6+", "column 5: 1d6+▸\nHint: a roll looks like 2d6+3"),
        ("!(", "column 2"),
        ("!1/0", "Division by zero"),
        ("!roll play", "For more, type !help"),
        ("!roll", "Type it in this form: !roll COMMAND"),
        ("!history now", "I did not expect now"),
        ("!var sett", "type one of: list, set, rm"),
        ("!\"a\\n\\n\\nb\"", "you: » a\n»\n»\n» b"),
    ];
    home.chat("").expect(&exchanges).await;
}

#[tokio::test]
async fn last_and_history_outlive_a_restart_and_keep_to_their_channel() {
    let home = Home::new();
    let mut ann = home.chat("--user ann --faces 1,2,3");
    ann.expect(&[
        ("!last", "no such roll"),
        ("!1d4 # a", "ann: 1 details[1] # a"),
        ("!1d6", "ann: 2 details[2]"),
        ("!1d6+", "⚠ Expected dice or a number, at column 5"),
        ("!last 2", "ann: 3 details[3] # a ← 1d4"),
    ])
    .await;
    ann.leave().await;
    let history = "newest first:\n• bob rolled 7: 7\n• ann rolled 1d4 # a: 3\n• ann rolled 1d6: 2";
    home.chat("--user bob")
        .expect(&[("!last", "no such roll"), ("!7", "bob: 7"), ("!history", history)])
        .await;
    home.chat("--user ann --channel other")
        .expect(&[("!last", "no such roll"), ("!history", "Nobody has rolled")])
        .await;
    home.chat("--user Ann --faces 4").expect(&[("!LAST", "Ann: 4 details[4] # a")]).await;
}

#[tokio::test]
async fn history_is_pruned_by_size_and_by_age() {
    let home = Home::new();
    home.run(&["chat", "--channel", "quiet"], "!1\n").await;
    home.run(&["chat"], &(1..=250).map(|number| format!("!{number}\n")).collect::<String>()).await;
    let kept: (i64, i64) = sqlx::query_as("SELECT count(*), max(0 + result) FROM history")
        .fetch_one(&mut home.database().await)
        .await
        .unwrap();
    assert_eq!(kept, (101, 250));

    home.sql("UPDATE history SET rolled_at = rolled_at - 31 * 86400").await;
    let mut chat = home.chat("");
    crate::harness::in_time("old rolls to expire", async {
        while !chat.say("!history").await.contains("Nobody") {}
    })
    .await;
}

#[tokio::test]
async fn help_fits_a_phone_and_covers_every_topic_and_command() {
    let home = Home::new();
    let mut chat = home.chat("");
    let overview = chat.say("!help").await;
    assert!(overview.lines().count() <= 8 && overview.len() < 640, "{overview}");
    let tasks = overview.lines().skip(3).take_while(|line| !line.starts_with("More: "));
    let tasks = tasks.flat_map(|line| line.split(" · "));
    for command in tasks.flat_map(|task| task.split_once(": ").unwrap().1.split(", ")) {
        assert_has(&chat.say(&format!("!help {command}")).await, &format!("• !{command}"));
    }

    let index = chat.say("!help dice").await;
    let mut examples = String::new();
    for topic in index.lines().skip(1).flat_map(|line| line.split_once(": ").unwrap().1.split(", "))
    {
        let help = chat.say(&format!("!help {topic}")).await;
        examples.extend([topic, ": ", help.split_once("For example, ").unwrap().1, "\n"]);
    }
    assert_eq!(examples, include_str!("../data/help-examples.txt"));
}

#[tokio::test]
async fn settings_belong_to_a_community_and_need_a_manager() {
    let home = Home::new();
    home.chat("--member")
        .expect(&[
            ("!prefix set ?", "Only a manager"),
            ("!conf set bots on", "Only a manager"),
            ("!system use wod", "Only a manager"),
        ])
        .await;
    let exchanges = [
        (
            "!conf set colour red",
            "The settings are language, macros, details, bots, style, notation, inline, damage and prefix",
        ),
        ("!conf set details long", "either full or short"),
        ("!conf set Details SHORT", "now short"),
        ("!8d1", "8 details[1,1,1,1,1 … 3 more]"),
        ("!prefix set seventeen-letters", "1 to 16 characters"),
        ("!prefix set roll", "roll 2d6"),
        ("!1\nrolling 2\nRoll 3", "you: 3"),
        ("dicebot: conf show", "prefix: roll"),
    ];
    home.chat("").expect(&exchanges).await;
    home.chat("--channel other").expect(&[("!8d1", "8 details[1,1,1,1,1,1,1,1]")]).await;
}

#[tokio::test]
async fn variables_are_personal() {
    let home = Home::new();
    let exchanges = [
        ("!var set edge -3", "${edge} is now -3"),
        ("!var set edge three", "three is not a number"),
        ("!var set a}b 1", "A name is"),
        ("!5+${edge}", "you: 2"),
        ("!var", "${edge} = -3"),
    ];
    home.chat("").expect(&exchanges).await;
    home.chat("--user bob")
        .expect(&[
            ("!${edge}", "no variable named edge"),
            ("!1d6+${edge}", "!var set edge NUMBER"),
            ("!var rm edge", "no variable"),
        ])
        .await;
    home.chat("--channel other")
        .expect(&[
            ("!${edge}", "you: -3"),
            ("!var rm ${edge}", "Removed ${edge}"),
            ("!var list", "no variables"),
        ])
        .await;
}

#[tokio::test]
async fn aliases_run_several_commands_and_never_each_other() {
    let home = Home::new();
    let exchanges = [
        ("!alias add Attack !1d1+5 && \"a && b\" && 1d0", "Saved !attack"),
        ("!attack", "you: 6 details[1] ← 1d1+5\n» a && b ← \"a && b\"\n⚠ d0 has no faces"),
        ("!last", "you: 6 details[1] ← 1d1+5\n» a && b"),
        ("!history", "you rolled attack: 6 · a && b\n• you rolled attack"),
        ("!alias add loop 1d6 && last", "can only roll"),
        ("!alias add two r 2d1 && roll `3d1`", "Saved !two → r 2d1 && roll `3d1`"),
        ("!two", "2 details[1,1] ← 2d1\n3 details"),
        ("!last", "2 details[1,1] ← 2d1\n3 details"),
        ("!attack twice", "takes nothing"),
        ("!3 attack", "cannot be repeated with a count"),
        ("!alias add loop loop", "cannot run an alias"),
        ("!alias add loop roll attack", "cannot run an alias"),
        ("!alias add first second", "Saved !first → second"),
        ("!alias add second 1", "Saved !second → 1"),
        ("!first", "cannot run an alias"),
        ("!alias add trap forgetme confirm", "can only roll"),
        ("!alias add trap conf set macros everyone", "can only roll"),
        ("!alias add trap var rm edge", "can only roll"),
        ("!alias add trap reveal", "can only roll"),
        ("!mymacro add attack 2", "also an alias"),
        ("!alias add attack 1d1+5", "now runs the alias"),
        ("!alias add help 1", "already a command"),
        ("!alias add d20 1", "already a command or a roll"),
        ("!alias list", "• !second → 1"),
        ("!alias rm second", "Removed !second → 1"),
    ];
    home.chat("").expect(&exchanges).await;
    home.chat("--member")
        .expect(&[
            ("!alias rm attack", "Only a manager"),
            ("!r attack", "you: 6 details[1] ← 1d1+5"),
        ])
        .await;
}

#[tokio::test]
async fn game_systems_switch_on_and_off_and_a_host_can_add_one() {
    let home = Home::new();
    let pack = "title = 'Coins'\nhelp = ['flip: a coin']\n[[macros]]\npattern = 'flip'\ncommand = '1L[heads,tails]'\n";
    home.write("dicebot.toml", "systems_dir = 'packs'");
    home.write("packs/Coins.toml", format!("\u{feff}{pack}").replace('\n', "\r\n"));
    let exchanges = [
        ("!system list", "cofd, coins, cortex"),
        (
            "!system help coins",
            "!flip: a coin\nIts everyday words and short forms need the game switched on: !system use coins",
        ),
        ("!system use gloom", "no such game system"),
        ("!system use COINS", "Coins is on"),
        ("!system use dnd5e", "Dungeons & Dragons 5e is on"),
        ("!flip", "» tails"),
        ("!adv+5", "22 details[17,~3~]"),
        ("!flip+", "changed your command: system coins"),
        ("!system drop coins", "Coins is off"),
        ("!flip\n!system drop coins", "not in use"),
    ];
    home.chat("--faces 2,3,17").expect(&exchanges).await;

    home.write(
        "packs/Coins.toml",
        format!("{pack}[[examples]]\ncommand = 'flip'\nfaces = [1]\nresult = 'tails'"),
    );
    assert_has(
        &home.run(&["chat"], "").await.err,
        "Coins.toml: line 9, key examples[0].result: example flip gives \"heads\"",
    );
}

#[tokio::test]
async fn forgetme_leaves_no_trace_of_a_person_and_all_of_the_others() {
    let home = Home::new();
    home.run(&["chat", "--user", "bob"], "!mymacro add x 5\n!1d6\n").await;
    let made = "!mymacro add x zebra\n!mymacro rm x\n!mymacro add y 6\n!var set zebra 1\n!1d6 zebra\n!secret 1 zebra\n!macro add shared 7\n!forgetme\n!y\n";
    assert!(
        home.run(&["chat", "--user", "annabel"], made)
            .await
            .out
            .ends_with("!forgetme confirm\n\nannabel: 6 (own macro: 6)\n\n")
    );

    let mut ann = home.chat("--user annabel");
    ann.expect(&[
        ("!2 zebra", "annabel: 2 # zebra"),
        ("!forgetme confirm", "All that I had stored about you is deleted."),
        ("!mymacro undo", "no change"),
        ("!reveal", "no secret"),
        ("!last", "I have no such roll here"),
    ])
    .await;
    ann.leave().await;
    let files = ["dicebot.db", "dicebot.db-wal"]
        .map(|name| std::fs::read(home.path(name)).unwrap_or_default())
        .concat();
    let bytes = String::from_utf8_lossy(&files);
    assert!(!bytes.contains("annabel") && !bytes.contains("zebra"));
    home.chat("--user bob")
        .expect(&[("!history", "bob rolled 1d6"), ("!x+shared", "bob: 12")])
        .await;
}

#[tokio::test]
async fn every_command_that_takes_a_roll_reads_and_explains_it_alike() {
    let exchanges = [
        ("!roll `2d1*2`", "you: 4 details[1,1]"),
        ("!odds `2d1*2`", "mean 4"),
        ("!macro test `2d1*2`", "Starting from 2d1*2"),
        ("!odds 1d6+${edge}", "!var set edge NUMBER"),
        ("!macro add twice 2d1*2", "Added macro 0: twice → 2d1*2"),
        ("!odds twice+", "changed your command"),
        ("!secret `2d1*2`", "in secret in #table: 4"),
    ];
    Home::new().chat("").expect(&exchanges).await;
}
