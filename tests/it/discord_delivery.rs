//! Nothing changes unseen: interactions that come late, and replies that Discord refuses or loses.

use axum::http::Method;
use serde_json::{Value, json};
use serenity::all::Permissions;

use crate::harness::assert_has;
use crate::harness::discord::events::{
    ANN, BOB, autocomplete, message, press, slash, user_installed, with,
};
use crate::harness::discord::{Call, Discord, invalid_field, refusal};
use crate::harness::program::{Home, Serving};

const UNKNOWN_INTERACTION: u32 = 10062;
const ALREADY_ACKNOWLEDGED: u32 = 40060;
const CHANNEL: &str = "/channels/200/messages";
const ORIGINAL: &str = "/webhooks/1/interaction-secret/messages/@original";
const FOLLOW_UP: &str = "/webhooks/1/interaction-secret";

/// Ann has a character with 20 hit points.
async fn table() -> (Discord, Serving, Home) {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let bot = discord.serve(&home).await;
    discord.say(ANN, "!char new Ragna hp=20/20").await;
    (discord, bot, home)
}

fn hurt() -> Value {
    slash(ANN, "hp", json!({"change": "-5"}))
}

fn expire_tokens(discord: &Discord) {
    discord
        .rule(|call| call.path.ends_with("/callback").then(|| refusal(404, UNKNOWN_INTERACTION)));
}

/// The calls that come before the answer to a later command of Ann's.
async fn remaining_calls(discord: &mut Discord) -> Vec<Call> {
    let marker = message(ANN, "!prefix");
    discord.send(&marker);
    let mut calls = Vec::new();
    loop {
        match discord.call().await {
            call if call.body["nonce"] == marker["id"] => return calls,
            call => calls.push(call),
        }
    }
}

async fn assert_unhurt(discord: &mut Discord) {
    let calls = remaining_calls(discord).await;
    assert!(calls.iter().all(|call| call.path.ends_with("/callback")), "{calls:?}");
    assert_has(&discord.say(ANN, "!hp").await, "20/20");
}

#[tokio::test]
async fn a_replayed_interaction_that_has_expired_does_not_run() {
    let (mut discord, _bot, _home) = table().await;
    expire_tokens(&discord);
    discord.replay([hurt(), press(ANN, "hp -5")]).await;
    assert_unhurt(&mut discord).await;
}

#[tokio::test]
async fn a_replayed_interaction_that_another_process_has_taken_does_not_run() {
    let (mut discord, _bot, _home) = table().await;
    discord.rule(|it| it.path.ends_with("/callback").then(|| refusal(400, ALREADY_ACKNOWLEDGED)));
    discord.replay([hurt()]).await;
    assert_unhurt(&mut discord).await;
}

#[tokio::test]
async fn an_acknowledgement_that_only_seemed_to_fail_counts() {
    let (mut discord, _bot, _home) = table().await;
    let mut answers = [refusal(502, 0), refusal(400, ALREADY_ACKNOWLEDGED)].into_iter();
    discord.rule(move |_| answers.next());
    discord.replay([hurt()]).await;
    let calls = remaining_calls(&mut discord).await;
    assert_eq!((calls.len(), &*calls[2].path), (3, ORIGINAL));
    assert_has(&calls[2].content(), "15/20");
}

#[tokio::test]
async fn an_interaction_whose_answer_is_in_doubt_runs_only_once_acknowledged() {
    let voice = json!({"app_permissions": "3072", "channel": {"id": "200", "type": 2}});
    let thread = json!({"app_permissions": "3072", "channel": {"id": "200", "type": 11}});
    let (mut discord, _bot, _home) = table().await;
    expire_tokens(&discord);
    for doubtful in [
        // This id is of 2015.
        with(hurt(), json!({"id": "5"})),
        user_installed(hurt()),
        with(hurt(), json!({"app_permissions": "1024"})),
        with(hurt(), voice),
        with(hurt(), thread),
    ] {
        discord.send(&doubtful);
        assert_unhurt(&mut discord).await;
    }
}

#[tokio::test]
async fn an_interaction_in_a_channel_where_the_bot_may_post_is_answered_at_once() {
    let (mut discord, _bot, _home) = table().await;
    let write = Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES;
    for (kind, held) in [
        (0, write),
        (2, write | Permissions::CONNECT),
        (11, Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES_IN_THREADS),
        (2, Permissions::ADMINISTRATOR),
    ] {
        let place = json!({"app_permissions": held, "channel": {"id": "200", "type": kind}});
        assert_eq!(discord.ask(with(hurt(), place)).await.body["type"], 4, "{held:?}");
    }
}

#[tokio::test]
async fn after_a_lost_answer_the_next_interaction_is_acknowledged_first() {
    let (mut discord, mut bot, _home) = table().await;
    expire_tokens(&discord);
    discord.ask(autocomplete(BOB, "1d")).await;
    bot.logs("cannot send suggestions").await;
    assert_eq!(discord.ask(hurt()).await.body["type"], 5);
    assert_unhurt(&mut discord).await;
    discord.rule(|_| None);
    assert_eq!(discord.ask(hurt()).await.body["type"], 4);
}

#[tokio::test]
async fn an_interaction_that_expires_in_its_queue_does_not_run() {
    let (mut discord, _bot, _home) = table().await;
    expire_tokens(&discord);
    let hanging = discord.hold(CHANNEL);
    discord.say(ANN, "!1").await;
    assert_eq!(discord.ask(hurt()).await.body["type"], 5);
    drop(hanging);
    assert_unhurt(&mut discord).await;
}

#[tokio::test]
async fn a_replayed_interaction_that_is_still_alive_is_answered_as_ever() {
    let (mut discord, _bot, _home) = table().await;
    let game = discord.ask(message(ANN, "!pig new seed=0.5")).await;
    let mut replay = async |event| {
        discord.replay([event]).await;
        remaining_calls(&mut discord).await
    };
    let outline = |calls: &[Call]| {
        let step = |call: &Call| {
            let who = if call.is_ephemeral() { "private" } else { "public" };
            match &*call.path {
                ORIGINAL => format!("{} original", call.method),
                FOLLOW_UP => format!("{who} follow-up"),
                _ => format!("{who} {}", call.body["type"]),
            }
        };
        Vec::from_iter(calls.iter().map(step)).join(", ")
    };
    for (event, steps, (index, words)) in [
        (hurt(), "public 5, PATCH original", (1, "15/20")),
        (slash(ANN, "char show", json!({})), "private 5, PATCH original", (1, "Ragna")),
        (press(ANN, &game.button("Roll")), "public 6, PATCH original", (1, "4 at stake")),
        (press(ANN, &game.button("Roll")), "public 6, private follow-up", (1, "moved on")),
        (
            slash(ANN, "secret", json!({"command": "70+7"})),
            "public 5, PATCH original, private follow-up, DELETE original, public follow-up",
            (2, "**77** = 70 + 7"),
        ),
    ] {
        let calls = replay(event).await;
        assert_eq!(outline(&calls), steps);
        assert_has(&calls[index].content(), words);
    }
}

#[tokio::test]
async fn a_command_whose_token_has_died_is_answered_in_the_channel() {
    let (mut discord, _bot, _home) = table().await;
    expire_tokens(&discord);
    assert_eq!(discord.ask(hurt()).await.status, 404);
    let calls = remaining_calls(&mut discord).await;
    assert_eq!(Vec::from_iter(calls.iter().map(|call| &call.path)), [CHANNEL]);
    assert_has(&calls[0].content(), "15/20");
}

#[tokio::test]
async fn a_private_answer_whose_token_has_died_stays_private() {
    let (mut discord, _bot, _home) = table().await;
    let set = || slash(ANN, "var set", json!({"name": "x", "number": "31337"}));
    expire_tokens(&discord);
    discord.send(&set());
    let calls = remaining_calls(&mut discord).await;
    assert_eq!((calls.len(), &calls[1].path), (2, &ANN.private_path()));
    assert_has(&calls[1].content(), "31337");

    discord.rule(|call| (call.path != CHANNEL).then(|| refusal(404, 0)));
    discord.send(&set());
    let notice = remaining_calls(&mut discord).await.pop().unwrap();
    assert_eq!(
        (&*notice.path, &*notice.content()),
        (
            CHANNEL,
            "ann: ⚠ My answer may not have reached you. Check what your command did before you repeat it."
        )
    );
}

#[tokio::test]
async fn a_follow_up_that_may_have_arrived_is_not_sent_again() {
    for (status, copies, warnings) in [(502, 1, 1), (429, 2, 0)] {
        let (mut discord, _bot, _home) = table().await;
        discord.script().statuses = vec![(FOLLOW_UP, status)];
        discord.send(&slash(ANN, "secret", json!({"command": "7"})));
        let calls = remaining_calls(&mut discord).await;
        let count = |words| calls.iter().filter(|call| call.content().contains(words)).count();
        assert_eq!(
            (count("made a secret roll"), count("may not have reached")),
            (copies, warnings)
        );
    }
}

#[tokio::test]
async fn a_reply_does_without_buttons_that_are_refused() {
    let (mut discord, _bot, _home) = table().await;
    let game = discord.ask(message(ANN, "!pig new seed=0.5")).await;
    discord.rule(|call| {
        call.components().next().map(|_| invalid_field("data.components.0.custom_id", "No."))
    });
    let roll = || slash(ANN, "roll", json!({"command": "7d1"}));
    for (event, words) in [
        (message(ANN, "!7d1"), "**7**"),
        (roll(), "**7**"),
        (user_installed(roll()), "**7**"),
        (user_installed(press(ANN, "7d1")), "**7**"),
        (press(ANN, &game.button("Roll")), "4 at stake"),
    ] {
        discord.send(&event);
        let mut calls = remaining_calls(&mut discord).await;
        calls.retain(|call| call.message()["content"].is_string());
        let [refused, sent] = &calls[..] else { panic!("{calls:?}") };
        assert_eq!((refused.status, sent.status, &sent.path), (400, 200, &refused.path));
        assert_eq!(sent.body["message_reference"], refused.body["message_reference"]);
        assert_has(&sent.content(), words);
        assert_has(&sent.content(), "Discord refused the buttons");
    }
}

#[tokio::test]
async fn a_tracker_whose_buttons_are_refused_is_still_edited() {
    let (mut discord, _bot, _home) = table().await;
    discord.say(ANN, "!init add Rat =5 hp 4").await;
    discord.rule(|call| call.components().next().map(|_| refusal(400, 50035)));
    discord.say(ANN, "!hp Rat -1").await;
    let [refused, edit] = [discord.call().await, discord.call().await];
    assert_eq!((refused.status, edit.status, &edit.method), (400, 200, &Method::PATCH));
    assert_has(&edit.content(), "Rat · 3/4");
}
