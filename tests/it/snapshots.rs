//! Whole replies, kept by insta, so that a change of wording or layout is always a chosen one.
//!
//! `INSTA_UPDATE=always scripts/test snapshots` rewrites them; read the diff before you commit it.

use crate::harness::program::Home;

/// Types every line of `evening.txt`, which `bot/tests/snapshot_coverage.rs` holds to each form of
/// each command.
pub async fn evening(options: &str) -> String {
    let home = Home::new();
    let mut chat = home.chat(&format!("--seed 1 {options}"));
    let mut transcript = String::new();
    for line in include_str!("../data/evening.txt").lines() {
        transcript.extend(["> ", line, "\n"]);
        let mut reply = chat.say(line).await;
        while reply.starts_with("(to ") {
            transcript.extend([&reply, "\n"]);
            reply = chat.reply().await.unwrap();
        }
        transcript.extend([&reply, "\n"]);
    }
    transcript
}

#[tokio::test]
async fn an_evening_with_the_working() {
    insta::assert_snapshot!(evening("--style working").await);
}

/// The snapshot holds only the exchanges that differ from those with the working.
#[tokio::test]
async fn an_evening_in_the_classic_style() {
    let (working, classic) = tokio::join!(evening("--style working"), evening("--style classic"));
    let differs = |exchange: &&str| !working.contains(exchange);
    insta::assert_snapshot!(classic.split("\n> ").filter(differs).collect::<Vec<_>>().join("\n> "));
}
