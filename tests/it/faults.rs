//! A file that is full, locked, read-only, damaged or newer.

use tokio::process::Command;

use crate::harness::assert_has;
use crate::harness::discord::Discord;
use crate::harness::discord::events::ANN;
use crate::harness::program::{Chat, Home};

/// A plain roll and a stored macro work; a change says that it failed, and leaves no trace.
const DEGRADED: [(&str, &str); 9] = [
    ("!2d1", "you: 2 details[1,1]\n⚠ This roll was not saved"),
    ("!push", "Your last roll here was not saved"),
    ("!reroll all", "Your last roll here was not saved"),
    ("!x", "you: 7"),
    ("!macro add x 8", "not saved"),
    ("!var set y 1", "not saved"),
    ("!pig roll", "not saved"),
    ("!x", "you: 7"),
    ("!last", "Your last roll here was not saved"),
];

async fn home_with_a_macro() -> Home {
    let home = Home::new();
    assert_has(&home.run(&["chat"], "!macro add x 7\n!4d1\n").await.out, "Added");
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
    let mut chat = home.chat("");
    assert_eq!(
        chat.say("!history").await,
        "you: The latest rolls, newest first:\n• you rolled 4d1: 4"
    );
    chat.expect(&[("!reroll all", "Your last roll here was not saved")]).await;
    assert_eq!(chat.say("!3d1").await, "you: 3 details[1,1,1]");
    chat.expect(&[("!reroll all", "you: 3 details[")]).await;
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
    chat.expect(&[("!var set y 1", "my disk is full")]).await;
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
