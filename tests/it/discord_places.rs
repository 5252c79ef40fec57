//! Threads, and places where only a user has installed the bot.

use axum::http::Method;
use serde_json::{Value, json};

use crate::harness::assert_has;
use crate::harness::discord::events::{
    ANN, BOB, channel, message, message_in, message_in_thread, press, slash, user_installed, with,
};
use crate::harness::discord::{Call, Discord, refusal};
use crate::harness::program::Home;

const BOB_IS_IT: &str = "ann: The game master here is **bob**.";
const NO_SHARED_SERVER: u32 = 50278;

#[tokio::test]
async fn a_thread_has_its_channels_game_masters_for_one_request_at_most() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    discord.script().threads = [(210, 200), (211, 200), (212, 201)].into();
    discord.say(ANN, "!gm set <@4>").await;
    // Channel 199 is the category of all text channels, and so nobody's parent channel.
    discord.ask(message_in(199, ANN, "!gm set me")).await;
    let list = |id: u64, parent| {
        let place = json!({"channel_id": id.to_string(), "channel": channel(id, parent)});
        with(slash(ANN, "gm list", json!({})), place)
    };
    let typed = |thread| message_in_thread(thread, ANN, "<@1> gm");
    let untyped = |id| with(typed(id), json!({"channel_type": null}));
    discord.ask(message_in_thread(213, ANN, "!7")).await;
    for event in [typed(210), typed(210), untyped(210), list(211, Some(200)), typed(211)] {
        assert_eq!(discord.ask(event).await.content(), BOB_IS_IT);
    }
    let plain = message_in(201, ANN, "<@1> gm");
    for event in [typed(212), plain, list(202, None), untyped(203), untyped(203)] {
        assert_has(&discord.ask(event).await.content(), "No game master");
    }
    assert_eq!(discord.script().looked_up, [210, 212, 203]);
}

#[tokio::test]
async fn a_failed_look_up_of_a_thread_is_not_remembered() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    discord.script().threads = [(210, 200)].into();
    discord.say(ANN, "!gm set <@4>").await;
    discord.script().statuses = vec![("/channels/210", 403)];
    for answer in ["could not check who the game masters are", BOB_IS_IT] {
        assert_has(&discord.ask(message_in_thread(210, ANN, "<@1> gm")).await.content(), answer);
    }
}

/// Sends an interaction with this token, and gives the first accepted message that has `words`.
async fn shown(discord: &mut Discord, event: Value, token: &str, words: &str) -> Call {
    discord.send(&with(user_installed(event), json!({"token": token})));
    loop {
        let call = discord.call().await;
        assert!(!call.path.starts_with("/channels"), "{call:?}");
        let has_words = call.message()["content"].as_str().is_some_and(|it| it.contains(words));
        if has_words && call.status == 200 {
            return call;
        }
    }
}

#[tokio::test]
async fn where_only_a_user_installed_the_bot_the_tracker_stays_current() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let bot = discord.serve(&home).await;
    let hurt = || slash(ANN, "hp", json!({"change": "Rat -1"}));
    let add = slash(ANN, "init add", json!({"who": "Rat =5 hp 9"}));
    shown(&mut discord, add, "a", "Rat · 9/9").await;
    let edit = shown(&mut discord, hurt(), "b", "Rat · 8/9").await;
    assert_eq!((edit.method, &*edit.path), (Method::PATCH, "/webhooks/1/a/messages/@original"));

    // A token lasts 15 minutes.
    discord.rule(|call| call.path.starts_with("/webhooks/1/a").then(|| refusal(401, 50027)));
    let anew = shown(&mut discord, hurt(), "c", "Rat · 7/9").await;
    assert_eq!((&anew.method, &*anew.path), (&Method::POST, "/webhooks/1/c"));
    assert!(!anew.is_ephemeral());
    let edit = shown(&mut discord, hurt(), "d", "Rat · 6/9").await;
    assert!(edit.method == Method::PATCH && edit.path.starts_with("/webhooks/1/c/messages/8"));

    shown(&mut discord, press(ANN, &anew.button("Next")), "e", "Round 1").await;
    let edit = shown(&mut discord, hurt(), "f", "· 5/9").await;
    assert_eq!(edit.path, "/webhooks/1/e/messages/@original");

    bot.stop().await;
    let _bot = discord.serve(&home).await;
    assert_eq!(shown(&mut discord, hurt(), "g", "· 4/9").await.path, "/webhooks/1/g");
}

#[tokio::test]
async fn a_turn_that_is_announced_by_an_edit_still_pings_its_player() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let add = slash(ANN, "init add", json!({"who": "Rat =1 hp 9"}));
    shown(&mut discord, add, "a", "Rat").await;
    shown(&mut discord, slash(BOB, "init join", json!({"initiative": "Wolf =5"})), "b", "Wolf")
        .await;
    let next = slash(ANN, "init next", json!({}));
    let edit = shown(&mut discord, next, "c", "<@4>").await;
    assert_eq!(edit.method, Method::PATCH);
    let mut ping = discord.call().await;
    // The edits of earlier trackers come at any time.
    while ping.method == Method::PATCH {
        ping = discord.call().await;
    }
    assert_eq!(ping.path, "/webhooks/1/c");
    assert_eq!(ping.body["allowed_mentions"]["users"], json!(["4"]));
}

#[tokio::test]
async fn someone_who_shares_no_server_with_the_bot_is_told_so() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    discord.say(ANN, "!gm set <@4>").await;
    let refuse_with = |discord: &Discord, code| {
        discord.rule(move |call| (call.path == BOB.private_path()).then(|| refusal(403, code)));
    };
    refuse_with(&discord, NO_SHARED_SERVER);
    let blind = || slash(ANN, "blind", json!({"command": "7"}));
    let witnessed = slash(ANN, "gmroll", json!({"command": "7"}));
    for event in [blind(), witnessed, message(BOB, "!secret 7")] {
        let told = shown_about_delivery(&mut discord, event).await;
        assert!(told.contains("a server that I am in") && !told.contains("llow"), "{told}");
    }
    refuse_with(&discord, 50007);
    assert_has(&shown_about_delivery(&mut discord, blind()).await, "must allow");
}

async fn shown_about_delivery(discord: &mut Discord, event: Value) -> String {
    discord.send(&event);
    loop {
        let call = discord.call().await;
        if call.body.to_string().contains("could not send") {
            return call.content();
        }
    }
}
