//! Crashes, and a database that is full, locked, read-only, damaged or newer.

use std::time::Duration;

use diceparser::{Random, Roller};
use tokio::io::AsyncWriteExt;
use tokio::process::Command;

use crate::harness::assert_has;
use crate::harness::discord::Discord;
use crate::harness::discord::events::ANN;
use crate::harness::program::{Chat, Home};

/// A plain roll and a stored macro work; a change says that it failed, and leaves no trace.
const DEGRADED: [(&str, &str); 7] = [
    ("!2d1", "you: 2 details[1,1]"),
    ("!x", "you: 7"),
    ("!macro add x 8", "not saved"),
    ("!var set y 1", "not saved"),
    ("!pig roll", "not saved"),
    ("!x", "you: 7"),
    ("!last 3", "you: 2 details[1,1] ← 2d1"),
];

async fn home_with_a_macro() -> Home {
    let home = Home::new();
    assert_has(&home.run(&["chat"], "!macro add x 7\n").await.out, "Added");
    home
}

#[tokio::test]
async fn a_locked_database_stops_changes_only_while_it_is_locked() {
    let home = home_with_a_macro().await;
    let lock = home.lock_database().await;
    let mut chat = home.chat("");
    chat.expect(&DEGRADED).await;
    chat.expect(&[("!var set y 1", "another program has locked my database")]).await;
    drop(lock);
    chat.expect(&[("!macro add x 8", "Replaced")]).await;
    chat.leave().await;
    home.chat("").expect(&[("!history", "you rolled 2d1")]).await;
}

/// File permissions do not bind root, but SQLite never writes to a format that it does not know.
#[tokio::test]
async fn a_read_only_database_still_rolls() {
    const WRITE_VERSION: usize = 18;
    let home = home_with_a_macro().await;
    let mut content = std::fs::read(home.path("dicebot.db")).unwrap();
    content[WRITE_VERSION] = 3;
    home.write("dicebot.db", content);
    home.chat("").expect(&DEGRADED).await;
}

/// `dicebot chat` with a limit on file size, which makes writes fail as a full disk does.
fn chat_with_blocks(home: &Home, blocks: u32) -> Command {
    let mut limited = home.program("/bin/sh");
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" chat --style classic");
    limited.args(["-c", &script, env!("CARGO_BIN_EXE_dicebot")]);
    limited
}

#[tokio::test]
async fn a_full_disk_at_the_start_is_not_taken_for_damage() {
    let home = home_with_a_macro().await;
    let refused = chat_with_blocks(&home, 1).output().await.unwrap();
    let cause = String::from_utf8_lossy(&refused.stderr);
    assert_has(&cause, "its disk is full or failing; free some space");
    assert!(!cause.contains("backup") && !cause.contains("damaged"), "{cause}");
    home.chat("").expect(&[("!x", "you: 7")]).await;
}

#[tokio::test]
async fn a_backup_of_a_database_that_cannot_be_read_does_not_blame_the_copy() {
    let home = Home::new();
    home.write("dicebot.db", "no database".repeat(1_000));
    let cause = home.run(&["backup", "copy.db"], "").await.err;
    assert_has(&cause, "dicebot.db: it is damaged or no database");
    assert!(!cause.contains("copy.db"), "{cause}");
}

#[tokio::test]
async fn a_full_disk_still_rolls() {
    let home = home_with_a_macro().await;
    let mut chat = Chat::start(&mut chat_with_blocks(&home, 200));
    let mut saved = 0;
    while chat.say(&format!("!var set filler {saved}")).await.contains("is now") {
        saved += 1;
    }
    chat.expect(&DEGRADED).await;
    chat.expect(&[
        ("!var set y 1", "my disk is full"),
        ("!3d1", "you: 3 details[1,1,1]"),
        ("!push", "my disk is full"),
    ])
    .await;
    drop(chat);
    home.chat("").expect(&[("!${filler}+x", &format!("you: {}", saved - 1 + 7))]).await;
}

#[tokio::test]
async fn a_damaged_newer_or_foreign_database_is_refused_untouched() {
    let (torn, garbage, newer, foreign) =
        (home_with_a_macro().await, Home::new(), home_with_a_macro().await, Home::new());
    let mut content = std::fs::read(torn.path("dicebot.db")).unwrap();
    content[12_288..20_480].fill(0xaa);
    torn.write("dicebot.db", content);
    garbage.write(
        "dicebot.db",
        "not a database, though long enough to have a header of one hundred bytes".repeat(9),
    );
    newer.sql("INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) VALUES (9999, '', 1, x'', 0)").await;
    foreign.sql("CREATE TABLE recipes (name)").await;

    for (home, cause) in [
        (torn, "it is damaged; it was left as it is"),
        (garbage, "no database"),
        (newer, "a newer dicebot"),
        (foreign, "another program"),
    ] {
        let before = std::fs::read(home.path("dicebot.db")).unwrap();
        let finished = home.run(&["chat"], "!1d6\n").await;
        assert_has(&finished.err, cause);
        assert!(
            finished.code == Some(1) && std::fs::read(home.path("dicebot.db")).unwrap() == before,
            "{cause}"
        );
    }
}

#[tokio::test]
async fn a_backup_made_while_serving_can_be_restored() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let bot = discord.serve(&home).await;
    discord.say(ANN, "!macro add x 7").await;
    assert_eq!(home.run(&["backup", "copy.db"], "").await.code, Some(0));
    assert_has(&home.run(&["backup", "copy.db"], "").await.err, "exists");
    discord.say(ANN, "!macro add x 8").await;
    bot.stop().await;

    let restored = Home::new();
    std::fs::copy(home.path("copy.db"), restored.path("dicebot.db")).unwrap();
    let _bot = discord.serve(&restored).await;
    assert_eq!(discord.say(ANN, "!x").await, "ann: **7**");
    let mode: String = sqlx::query_scalar("PRAGMA journal_mode")
        .fetch_one(&mut restored.database().await)
        .await
        .unwrap();
    assert_eq!(mode, "wal");
}

/// The number just before `words`, or 0 if they are not there.
fn number_before(words: &str, reply: &str) -> u32 {
    reply
        .split_once(words)
        .map_or(0, |(before, _)| before.rsplit(' ').next().unwrap().parse().unwrap())
}

/// Where a kill lands cannot be scripted, but what must hold afterwards does not depend on it.
/// Each hit changes two documents, the fight and a sheet.
#[tokio::test]
async fn a_fight_outlives_kill_9_with_no_change_half_made() {
    let (home, mut random) = (Home::new(), Random::seeded(9));
    let set_up =
        "!char new Ragna hp=9000/9000\n!init add Ogre =1 hp 9000\n!init join =2\n!init next\n";
    home.run(&["chat"], set_up).await;
    let (mut confirmed, mut turns) = (9_000, 0);
    for _ in 0..60 {
        let mut chat = home.chat("");
        let list = chat.say("!init").await;
        let [own, ogres] = [1, 2].map(|row| number_before("/9000", list.lines().nth(row).unwrap()));
        assert!(own == ogres && [confirmed, confirmed - 1].contains(&own), "{confirmed}: {list}");
        let turn = |text: &str| {
            2 * (number_before(":", text.split_once("Round ").unwrap().1) - 1)
                + u32::from(text.contains(": Ogre"))
        };
        assert!([turns, turns + 1].contains(&turn(&list)), "{turns}: {list}");
        (confirmed, turns) = (own, turn(&list));

        chat.input
            .write_all("!hp Ragna,Ogre -1\n!init next\n".repeat(10).as_bytes())
            .await
            .unwrap();
        tokio::time::sleep(Duration::from_micros(random.roll(0, 60_000).unwrap() as u64)).await;
        chat.child.start_kill().unwrap();
        while let Some(reply) = chat.reply().await {
            match reply.contains("Round") {
                true => turns = turn(&reply),
                false => confirmed = number_before("/9000", &reply),
            }
        }
    }
    assert!(confirmed < 9_000 && turns > 0);
}

#[tokio::test]
async fn every_confirmed_change_and_move_outlives_kill_9() {
    const CHANGES: u32 = 10;
    let (home, mut random) = (Home::new(), Random::seeded(9));
    let (mut sent, mut macro_value, mut at_stake) = (100, 100, 0);
    home.run(&["chat"], "!macro add x 100\n").await;
    for _ in 0..200 {
        let mut chat = home.chat(&format!("--faces {}", ["2"; CHANGES as usize].join(",")));
        // The change that was under way may have been stored with no reply, but no later one.
        let stored: u32 = chat.say("!x").await.strip_prefix("you: ").unwrap().parse().unwrap();
        assert!(
            [macro_value, macro_value + 1].contains(&stored),
            "{stored} is stored, {macro_value} was confirmed"
        );
        let stored = number_before(" at stake", &chat.say("!pig").await);
        assert!(
            [at_stake, at_stake + 2].contains(&stored),
            "{stored} is at stake, {at_stake} was confirmed"
        );

        chat.expect(&[("!pig new", "New game"), (&format!("!macro add x {sent}"), "Replaced")])
            .await;
        (macro_value, at_stake) = (sent, 0);
        let changes: String = (sent + 1..=sent + CHANGES)
            .map(|value| format!("!macro add x {value}\n!pig roll\n"))
            .collect();
        chat.input.write_all(changes.as_bytes()).await.unwrap();
        tokio::time::sleep(Duration::from_micros(random.roll(0, 30_000).unwrap() as u64)).await;
        chat.child.start_kill().unwrap();
        sent += CHANGES;
        while let Some(reply) = chat.reply().await {
            match reply.split_once("x → ") {
                Some((_, value)) => macro_value = value.parse().unwrap(),
                None => at_stake = number_before(" at stake", &reply),
            }
        }
    }
    let mut database = home.database().await;
    let verdict: String =
        sqlx::query_scalar("PRAGMA integrity_check").fetch_one(&mut database).await.unwrap();
    assert_eq!(verdict, "ok");
}
