//! Pig on Discord and IRC. A server's dice cannot be scripted, so games use the calculator's.

use serde_json::json;

use crate::harness::assert_has;
use crate::harness::discord::events::{
    ANN, BOB, OWNER, User, direct_message, message, press, slash,
};
use crate::harness::discord::{Call, Discord};
use crate::harness::irc::Ngircd;
use crate::harness::program::Home;

const NEW_MESSAGE: u8 = 4;
const DEFERRED_UPDATE: u8 = 6;
const UPDATE: u8 = 7;

async fn click(discord: &mut Discord, user: User, on: &Call, label: &str) -> Call {
    discord.ask(press(user, &on.button(label))).await
}

#[track_caller]
fn assert_refused(call: &Call, cause: &str) {
    assert!(call.is_ephemeral() && call.body["type"] == NEW_MESSAGE, "{call:?}");
    assert_has(&call.content(), cause);
}

/// An edit would ping nobody.
#[track_caller]
fn assert_pings(call: &Call, user: User) {
    assert_eq!(call.body["type"], NEW_MESSAGE);
    assert_eq!(call.message()["allowed_mentions"]["users"], json!([user.id.to_string()]));
    assert_has(&call.content(), &format!("<@{}>", user.id));
}

#[tokio::test]
async fn buttons_play_a_whole_game_in_one_message() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let mut shown = discord.ask(slash(ANN, "pig new", json!({"options": "seed=0.5"}))).await;
    shown = click(&mut discord, ANN, &shown, "Roll").await;
    assert_has(
        &shown.content(),
        "**4**, so **4 at stake**. Score: ann 0, MK 0.\nCalculator's display: `[4.-04-004-01]`",
    );
    assert!(!shown.content().contains("pig roll"), "{shown:?}");
    shown = click(&mut discord, ANN, &shown, "Hold").await;
    assert_has(&shown.content(), "Score: ann 4, MK 23");
    while !shown.content().contains("Winner") {
        shown = click(&mut discord, ANN, &shown, "Roll to 20, hold").await;
        assert!(shown.body["type"] == UPDATE && !shown.is_ephemeral(), "{shown:?}");
    }
    assert_has(&shown.content(), "`[ЕГГ0Г]`");

    let again = click(&mut discord, ANN, &shown, "Play again").await;
    assert!(again.body["type"] == NEW_MESSAGE && again.content().contains("New game against MK"));
    assert_refused(&click(&mut discord, ANN, &shown, "Play again").await, "a game already");
}

#[tokio::test]
async fn a_button_plays_once_and_only_for_its_player() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let first = discord.ask(message(ANN, "!pig new seed=0.5")).await;
    assert_refused(&click(&mut discord, BOB, &first, "Roll").await, "ann's game");
    discord.say(BOB, "!pig new").await;
    assert_refused(&click(&mut discord, BOB, &first, "Roll").await, "ann's game");

    let pressed = press(ANN, &first.button("Roll"));
    for event in [&pressed, &pressed, &press(ANN, &first.button("Roll"))] {
        discord.send(event);
    }
    assert_has(&discord.call().await.content(), "4 at stake");
    assert_refused(&discord.call().await, "moved on");
    assert_has(&discord.say(ANN, "!pig").await, "4.-04-004-01");

    // The new game is at the same version as the old button.
    discord.say(ANN, "!pig new seed=0.5").await;
    assert_refused(&click(&mut discord, ANN, &first, "Roll").await, "That game is over");
    discord.say(ANN, "!pig quit").await;
    assert_refused(&click(&mut discord, ANN, &first, "Roll").await, "That game is over");

    let rules = discord.ask(slash(ANN, "pig show", json!({}))).await;
    assert_has(&click(&mut discord, ANN, &rules, "Roll").await.content(), "rolled");
    assert_refused(&click(&mut discord, ANN, &rules, "Roll").await, "a game already");
}

#[tokio::test]
async fn moves_that_share_a_commit_each_count_once() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let players = (10..50).map(|id| User { id, name: "player" });
    for (typed, shown) in [
        ("!pig new seed=0.5", "New practice"),
        ("!pig roll", "4.-04-004-01"),
        ("!pig roll", "2.-06-006-02"),
    ] {
        players.clone().for_each(|player| discord.send(&message(player, typed)));
        for _ in players.clone() {
            assert_has(&discord.call().await.content(), shown);
        }
    }
}

#[tokio::test]
async fn a_slow_move_still_updates_its_message() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let shown = discord.ask(message(ANN, "!pig new seed=0.5")).await;
    let lock = home.lock_database().await;
    // This waits for the database, and keeps the click behind it waiting too.
    discord.send(&message(ANN, "!keys"));
    discord.send(&press(ANN, &shown.button("Roll")));
    while discord.call().await.body["type"] != DEFERRED_UPDATE {}
    drop(lock);
    let mut edit = discord.call().await;
    if edit.path.starts_with("/channels") {
        edit = discord.call().await;
    }
    assert!(edit.method == "PATCH" && edit.content().contains("4 at stake"), "{edit:?}");
}

#[tokio::test]
async fn a_challenge_pings_the_challenged_alone_and_only_they_can_answer() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    assert_has(&discord.ask(direct_message(ANN, "pig vs <@4>")).await.content(), "in a channel");
    let old = discord.ask(message(ANN, "!pig vs <@4>")).await;
    let challenge = discord.ask(slash(ANN, "pig vs", json!({"name": BOB.id}))).await;
    for call in [&old, &challenge] {
        assert_has(&call.content(), "ann: challenges <@4> to Pig!");
        assert_eq!(
            call.message()["allowed_mentions"],
            json!({"parse": [], "users": ["4"], "roles": [], "replied_user": false})
        );
    }
    assert_refused(&click(&mut discord, BOB, &old, "Accept").await, "no longer open");
    for other in [ANN, OWNER] {
        assert_refused(&click(&mut discord, other, &challenge, "Accept").await, "is for bob");
    }
    let game = click(&mut discord, BOB, &challenge, "Accept").await;
    assert_pings(&game, ANN);
    assert_refused(&click(&mut discord, BOB, &challenge, "Decline").await, "no longer open");
    assert_refused(&click(&mut discord, BOB, &game, "Roll").await, "not your turn");
    assert_refused(&click(&mut discord, OWNER, &game, "Roll").await, "ann's game");
    let game = click(&mut discord, ANN, &game, "Roll to 20, hold").await;
    assert_pings(&game, BOB);
    assert_has(&click(&mut discord, BOB, &game, "Roll").await.content(), "bob: rolled");

    let over = discord.ask(message(BOB, "!pig quit")).await;
    assert_refused(&click(&mut discord, OWNER, &over, "Rematch").await, "your own last duel");
    assert_pings(&click(&mut discord, BOB, &over, "Rematch").await, ANN);
    assert_pings(&click(&mut discord, ANN, &over, "Rematch").await, BOB);
}

#[tokio::test]
async fn irc_plays_a_whole_game_and_takes_a_challenge() {
    let (home, server) = (Home::new(), Ngircd::start().await);
    let mut ann = server.user("ann").await;
    let _bot = server.serve(&home).await;
    ann.say("!pig new seed=0.5").await;
    ann.send("PRIVMSG #dice :!pig roll").await;
    assert_has(&ann.until("4.-").await, "Calculator's display: [4.-04-004-01]");
    ann.until("Your turn").await;
    let mut lines = Vec::<String>::new();
    while !lines.iter().any(|line| line.contains("[ЕГГ0Г]")) {
        lines = ann.say("!pig roll to 20").await;
        assert!(lines.len() <= 8 && lines[0].starts_with("ann: rolled"), "{lines:?}");
    }
    assert_has(lines.last().unwrap(), "Best play by ann");

    assert_has(&ann.say("!pig vs bob").await[0], "cannot find bob");
    assert_has(&ann.say("!pig vs dicebot").await[1], "To play me instead: !pig roll");
    let mut bob = server.user("bob").await;
    assert_eq!(ann.say("!pig vs Bob").await[0], "ann: challenges bob to Pig!");
    bob.until("\x02 # over").await;
    assert_has(&bob.say("!pig accept").await[2], "Over to ann");
}
