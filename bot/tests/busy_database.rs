//! What a player is told when a change cannot get a connection to the database in time.

use dicebot_app::Dice;
use dicebot_chat::reply::plain;
use dicebot_features::COMMANDS;
use tempfile::TempDir;

use super::{ask, message, open};

/// With every connection taken, the paused clock skips to the end of the wait for one.
#[tokio::test]
async fn a_change_that_waits_too_long_says_so_and_is_not_made() {
    let folder = TempDir::new().unwrap();
    let router = open(&folder, Dice::Fair, &COMMANDS).await;
    let say = async |text: &str| {
        plain::text(&ask(&router, "ann", "#dice", message(text)).await[0].whole())
    };
    say("var set edge 3").await;
    assert_eq!(say("${edge}").await, "ann: 3 = edge (3)");

    let taken = router.app.store.take_connections().await;
    tokio::time::pause();
    assert_eq!(
        say("var set edge 4").await,
        "ann: ⚠ That was not saved: too many changes are waiting. Try again in a moment."
    );
    tokio::time::resume();
    drop(taken);
    assert_eq!(say("${edge}").await, "ann: 3 = edge (3)");
    say("var set edge 4").await;
    assert_eq!(say("${edge}").await, "ann: 4 = edge (4)");
}
