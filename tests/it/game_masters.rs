//! Game masters, and the rolls that go to them.

use axum::Json;
use axum::response::IntoResponse;
use serde_json::json;

use crate::characters::RAGNA;
use crate::harness::assert_has;
use crate::harness::discord::Discord;
use crate::harness::discord::events::{ANN, BOB, OWNER, message, with};
use crate::harness::irc::Ngircd;
use crate::harness::program::Home;

#[tokio::test]
async fn a_blind_roll_never_reaches_its_roller() {
    let home = Home::new();
    let mut ann = home.chat("--user ann --member --faces 17,5");
    let how = "A manager names one with !gm set @NAME";
    ann.expect(&[("!gmroll d20", how), ("!blind d20", how), ("!gm set @ann", "Only a manager")])
        .await;
    home.chat("--user op").expect(&[("!gm set @dana", "is now dana")]).await;

    assert_eq!(
        ann.say("!blind d20").await,
        "(to dana only) ann, blind in #table: 17 details[17] ← d20"
    );
    assert_eq!(ann.reply().await.unwrap(), "ann: made a blind roll, which went to dana alone.");
    for command in ["reveal", "reveal all", "last", "history", "dicebot reroll 1", "dicebot push"] {
        let reply = ann.say(&format!("dicebot: {command}")).await;
        assert!(!reply.contains("17") && !reply.contains("d20 ("), "{command} gave {reply}");
    }
    assert_has(&ann.say("!gmroll d6").await, "(to ann only) ann, in secret in #table: 5");
    assert_has(&ann.reply().await.unwrap(), "(to dana only) ann, in secret in #table: 5");
    assert_has(&ann.reply().await.unwrap(), "which dana has seen too");
    ann.expect(&[("!reveal", "reveals 5")]).await;
    home.chat("--channel other").expect(&[("!blind d20", how)]).await;
}

#[tokio::test]
async fn secret_rolls_at_once_are_each_paid_for_once() {
    let home = Home::new();
    let mut chat = home.chat("");
    chat.expect(&[
        ("!system use coc7", "is on"),
        ("!char new Harvey sanity=90/99", "Harvey is ready"),
    ])
    .await;
    let rolls = "!secret san 1/1\n".repeat(15);
    tokio::join!(home.run(&["chat"], &rolls), home.run(&["chat"], &rolls));
    home.chat("").expect(&[("!char", "sanity 60/99")]).await;
}

#[tokio::test]
async fn several_secret_rolls_wait() {
    let home = Home::new();
    let mut chat = home.chat("");
    for number in 1..=22 {
        chat.say(&format!("!secret {number}")).await;
        chat.reply().await;
    }
    chat.expect(&[
        ("!reveal 21", "you have 20 here"),
        ("!reveal 2", "reveals 21 ← 21\nStill hidden: 19 other rolls"),
        ("!reveal", "reveals 22"),
        ("!reveal all", "reveals 3 ← 3\nreveals 4"),
        ("!reveal", "no secret roll"),
    ])
    .await;
}

#[tokio::test]
async fn a_game_master_reads_only_sheets_that_were_chosen_in_their_channel() {
    let home = Home::new();
    home.chat("--user ann --channel elsewhere").say(RAGNA).await;
    let mut dana = home.chat("--user dana");
    dana.expect(&[
        ("!char show @ann", "No game master"),
        ("!gm set me", "The game master here is now dana."),
        ("!char show @ann", "no character active in this channel"),
        ("!char show Ragna", "Ragna has no character active in this channel"),
    ])
    .await;
    home.chat("--user ann").say("!char use Ragna").await;
    for name in ["@ann", "ragna"] {
        assert_has(
            &dana.say(&format!("!char show {name}")).await,
            "(to dana only) Ragna\nhp 28/28",
        );
        dana.reply().await;
    }
    home.chat("--user bob")
        .expect(&[
            ("!char show @ann", "Only a game master"),
            ("!char show Ragna", "You have no character named Ragna"),
        ])
        .await;
    dana.expect(&[
        ("!gm rm @dana", "No game master"),
        ("!char show @ann", "No game master is named in this channel"),
    ])
    .await;
}

#[tokio::test]
async fn a_role_gets_hidden_rolls_while_it_is_held() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    assert_has(&discord.say(OWNER, "!gm set <@&300> server").await, "the role role");
    assert_has(&discord.say(BOB, "!blind d20").await, "once they have typed any command");
    assert_eq!(discord.say(ANN, "!7").await, "ann: **7**");

    for roles in [json!(["300"]), json!([])] {
        let member = json!({"roles": roles, "deaf": false, "mute": false});
        discord.rule(move |call| {
            call.path.contains("/members/").then(|| Json(member.clone()).into_response())
        });
        let elsewhere = with(message(BOB, "!blind 7"), json!({"channel_id": "201"}));
        assert_eq!(discord.ask(elsewhere).await.path, "/guilds/100/members/3");
        let next = discord.call().await;
        if roles == json!([]) {
            assert_has(&next.content(), "cannot reach");
        } else {
            assert_eq!(next.path, ANN.private_path());
            assert_has(&discord.call().await.content(), "went to ann alone");
        }
    }
}

#[tokio::test]
async fn on_irc_a_game_master_must_be_in_the_channel() {
    let (server, home) = (Ngircd::start().await, Home::new());
    let mut op = server.user("op").await;
    let _bot = server.serve(&home).await;
    let mut dana = server.user("dana").await;
    assert_eq!(op.say("!gm set dana").await, ["op: The game master here is now dana."]);
    assert_eq!(op.say("!blind 7").await, ["op: made a blind roll, which went to dana alone."]);
    assert_has(&dana.until("PRIVMSG dana").await, "op, blind in #dice:");
    dana.send("PART #dice").await;
    op.until("PART").await;
    assert_has(&op.say("!blind 7").await[0], "cannot reach dana");
}

#[tokio::test]
async fn what_cannot_be_secret_says_so() {
    let exchanges = [
        ("!secret deck draw", "only you see: !deck deal 1"),
        ("!secret draw 2", "only you see: !deck deal 1"),
        ("!secret roll 1d20", "You may have meant !secret 1d20"),
        ("!secret init join", "init is a command"),
        ("!secret table road", "There is no table road"),
        ("!alias add atk 1d20 && 1d8", "Saved !atk → 1d20 && 1d8"),
        ("!secret atk", "An alias cannot be rolled in secret"),
    ];
    Home::new().chat("").expect(&exchanges).await;
}
