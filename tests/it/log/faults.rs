//! A log through crashes, other processes, a locked database, and its limits.

use std::time::Duration;

use diceparser::{Random, Roller};
use tokio::io::AsyncWriteExt;

use super::{end, numbered, verified};
use crate::harness::assert_has;
use crate::harness::program::Home;

/// Each roll that was shown is in the log under its number, so no number was used twice.
async fn assert_all_logged(home: &Home, replies: &[String]) {
    let report = verified(&end(home, &mut home.chat("")).await).await;
    let mut numbers = std::collections::HashSet::new();
    for (roll, number) in replies.iter().map(|reply| numbered(reply)) {
        assert!(numbers.insert(number), "#{number} was shown twice");
        assert_has(&report, &format!("#{number} you: 1d1000000 → {roll} · faces "));
    }
}

/// Where a kill lands cannot be scripted, but what must hold afterwards does not depend on it.
#[tokio::test]
async fn kill_9_never_reuses_a_number() {
    let (home, mut random, mut replies) = (Home::new(), Random::seeded(9), Vec::new());
    home.run(&["chat"], "!log start\n").await;
    for _ in 0..40 {
        let mut chat = home.chat("--style working");
        replies.push(chat.say("!1d1000000").await);
        chat.input.write_all("!1d1000000\n".repeat(30).as_bytes()).await.unwrap();
        tokio::time::sleep(Duration::from_micros(random.roll(0, 20_000).unwrap() as u64)).await;
        chat.child.start_kill().unwrap();
        while let Some(reply) = chat.reply().await {
            replies.push(reply);
        }
    }
    assert_all_logged(&home, &replies).await;
}

#[tokio::test]
async fn two_processes_share_one_log() {
    let home = Home::new();
    home.run(&["chat"], "!log start\n").await;
    let rolls = "!1d1000000\n".repeat(40);
    let rolling = || home.run(&["chat", "--style", "working"], &rolls);
    let (first, second) = tokio::join!(rolling(), rolling());
    let output = first.out + &second.out;
    let replies: Vec<String> = output.split_terminator("\n\n").map(str::to_owned).collect();
    assert_eq!(replies.len(), 80);
    assert_all_logged(&home, &replies).await;
}

#[tokio::test]
async fn a_running_process_notices_a_log_that_another_starts() {
    let home = Home::new();
    let mut chat = home.chat("");
    assert_eq!(chat.say("!1d1").await, "you: 1 details[1]");
    home.run(&["chat"], "!log start\n").await;
    let noticing = async {
        while !chat.say("!1d6").await.contains("log #1") {
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    crate::harness::in_time("a numbered roll", noticing).await;
}

#[tokio::test]
async fn a_roll_that_cannot_be_written_says_so_and_has_other_dice() {
    let home = Home::new();
    let mut chat = home.chat("--faces 777,778");
    chat.expect(&[("!log start", "The log is open.")]).await;
    let lock = home.lock_database().await;
    let outside = "you: 777 details[777]\n⚠ This roll was not saved, so it cannot be pushed or rerolled.\n\
                   ⚠ This roll is outside the log, which I could not";
    chat.expect(&[("!1d1000", outside)]).await;
    let refused = chat.say("!log end").await;
    assert!(refused.contains("not saved") && !refused.contains("Secret"), "{refused}");
    drop(lock);
    chat.expect(&[("!1d6", "log #1")]).await;

    home.sql("UPDATE documents SET body = json_replace(body, '$.bytes', 8 << 20)").await;
    let full =
        "778 details[778]\n⚠ This roll is outside the log, which is full. End it with !log end";
    chat.expect(&[("!1d1000", full), ("!log mix x", "is full")]).await;
    assert_eq!(chat.say("!2+2").await, "you: 4");
    assert_has(&verified(&end(&home, &mut chat).await).await, "Verified: 1 roll,");
}

#[tokio::test]
async fn logs_expire() {
    let home = Home::new();
    home.run(&["chat"], &"!log start\n!1d6\n!log end\n".repeat(12)).await;
    assert_eq!(home.run(&["log", "list"], "").await.out.lines().count(), 10);

    home.run(&["chat"], "!log start\n").await;
    home.sql("UPDATE documents SET expires_at = expires_at - 31 * 86400").await;
    assert_has(&home.run(&["log", "list"], "").await.out, " terminal:#table open, 0 rolls\n");
    assert_eq!(home.run(&["log", "list"], "").await.out.lines().count(), 1);
    home.sql("UPDATE documents SET expires_at = expires_at - 60 * 86400").await;
    let mut chat = home.chat("");
    assert_eq!(chat.say("!1d1").await, "you: 1 details[1]");
    let mut database = home.database().await;
    let deleting = async {
        let left = "SELECT (SELECT count(*) FROM documents WHERE kind = 'log') + (SELECT count(*) FROM lines)";
        while sqlx::query_scalar::<_, i64>(left).fetch_one(&mut database).await.unwrap() > 0 {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    crate::harness::in_time("the logs to be deleted", deleting).await;
}

#[tokio::test]
async fn the_recap_says_what_it_leaves_out() {
    let rolls = "!log start\n!1d20\n!6/(1d1-1)\n!5000d20\n!log end\n";
    let said = Home::new().run(&["chat"], rolls).await.out;
    assert_has(&said, "luck leaves out 1 roll, and the count of natural 20s and 1s leaves out 1.");
}
