//! Discord's REST API when it limits, refuses and hangs.

use std::time::Instant;

use axum::Json;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use serde_json::json;

use crate::harness::assert_has;
use crate::harness::discord::events::{
    ANN, BOB, OWNER, direct_message, message, message_in, slash,
};
use crate::harness::discord::{Call, Discord, refusal};
use crate::harness::program::{Home, Serving};

const OWN_LIMITS: &str = "own_rate_limits = true\n";

async fn serve(discord: &mut Discord, home: &Home, keys: &str) -> Serving {
    let bot = home.serve(&format!("{}{keys}", discord.config()));
    discord.login().await;
    bot
}

fn is_reply(call: &Call) -> bool {
    call.body["message_reference"].is_object()
}

/// The status of each call that the bot makes for `count` of Ann's messages.
async fn statuses(discord: &mut Discord, count: usize, text: &str) -> Vec<u16> {
    (0..count).for_each(|_| discord.send(&message(ANN, text)));
    // A slash command marks the end, as it waits behind those messages and no channel's permissions
    // apply to it.
    discord.send(&slash(ANN, "roll", json!({"command": "0 # over"})));
    let mut statuses = Vec::new();
    loop {
        match discord.call().await {
            call if call.path.starts_with("/channels") => statuses.push(call.status),
            call if call.body.to_string().contains("over") => return statuses,
            _ => {}
        }
    }
}

#[tokio::test]
async fn a_burst_stays_within_the_requests_allowed_each_second() {
    for (key, per_second) in [("", 50), ("requests_per_second = 20", 20)] {
        let (home, mut discord) = (Home::new(), Discord::start().await);
        let keys = format!("{OWN_LIMITS}{key}\n[rate_limit]\nperson = 0");
        let _bot = serve(&mut discord, &home, &keys).await;
        // What a second leaves unused is carried over, so that a slow machine cannot fail this.
        let (start, mut count) = (Instant::now(), 0);
        discord.rule(move |_| {
            count += 1;
            (count > per_second * (1 + start.elapsed().as_secs())).then(|| refusal(429, 0))
        });
        (0..per_second * 2).for_each(|it| discord.send(&message_in(1_000 + it, ANN, "!7")));
        for _ in 0..per_second * 2 {
            assert_eq!(discord.call().await.status, 200);
        }
    }
}

#[tokio::test]
async fn a_used_up_channel_waits_alone_and_a_global_429_pauses_all_but_interactions() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let mut bot = serve(&mut discord, &home, OWN_LIMITS).await;
    discord.rule(|call| match &*call.path {
        "/channels/200/messages" => {
            let used_up = [("x-ratelimit-remaining", "0"), ("x-ratelimit-reset-after", "600.5")];
            Some((used_up, "{}").into_response())
        }
        "/channels/202/messages" => {
            let body = Json(json!({"message": "slow down", "retry_after": 600.5, "global": true}));
            Some((StatusCode::TOO_MANY_REQUESTS, body).into_response())
        }
        _ => None,
    });
    assert_has(&discord.say(ANN, "!1").await, "**1**");
    discord.send(&message(ANN, "!2"));
    assert_has(&discord.ask(message_in(201, ANN, "!3")).await.content(), "**3**");

    assert_eq!(discord.ask(message_in(202, ANN, "!4")).await.status, 429);
    bot.logs("a pause in all requests").await;
    discord.send(&message_in(201, BOB, "!5"));
    let slash = discord.ask(slash(OWNER, "roll", json!({"command": "6"}))).await;
    assert!(slash.path.ends_with("/callback"));
    assert_has(&bot.stop().await, "still unanswered");
    assert!(discord.calls.is_empty());
}

#[tokio::test]
async fn a_reply_follows_a_short_429_with_our_limits_or_a_proxys() {
    for keys in [OWN_LIMITS, ""] {
        let (home, mut discord) = (Home::new(), Discord::start().await);
        let _bot = serve(&mut discord, &home, keys).await;
        let mut waits = ["-1", "0.3"].into_iter();
        discord.rule(move |_| {
            let headers = [("retry-after", waits.next()?), ("x-ratelimit-global", "true")];
            Some((StatusCode::TOO_MANY_REQUESTS, headers).into_response())
        });
        assert_eq!(statuses(&mut discord, 1, "!7").await, [429, 429, 200]);
    }
}

#[tokio::test]
async fn behind_a_proxy_the_limits_are_the_proxys_to_keep() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let used_up = [("x-ratelimit-remaining", "0"), ("x-ratelimit-reset-after", "600")];
    discord.rule(move |_| Some((used_up, "{}").into_response()));
    assert_eq!(statuses(&mut discord, 3, "!7").await, [200; 3]);
}

#[tokio::test]
async fn a_channel_that_refuses_every_message_gets_a_cooldown() {
    for code in [50013, 50001] {
        let (home, mut discord) = (Home::new(), Discord::start().await);
        let _bot = discord.serve(&home).await;
        discord.rule(move |call| call.path.contains("/200/").then(|| refusal(403, code)));
        assert_eq!(statuses(&mut discord, 20, "!7").await, [403, 403]);
        assert_eq!(discord.ask(message_in(201, ANN, "!7")).await.status, 200);
    }
}

#[tokio::test]
async fn one_refusal_is_forgiven() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let mut refuses = false;
    discord.rule(move |call| {
        refuses = !refuses && is_reply(call);
        refuses.then(|| refusal(403, 50013))
    });
    assert_eq!(statuses(&mut discord, 6, "!7").await, [403, 200, 403, 200, 403, 200]);
}

#[tokio::test]
async fn a_reply_does_without_the_part_that_the_error_code_names() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    discord.rule(|call| (!call.file.is_empty()).then(|| refusal(403, 50013)));
    assert_eq!(discord.ask(message(ANN, "!odds 1d2")).await.status, 403);
    let without_file = discord.call().await;
    assert!(without_file.status == 200 && is_reply(&without_file));
    assert_eq!(statuses(&mut discord, 3, "!odds 1d2").await, [403, 200, 200, 200]);

    discord.rule(|call| is_reply(call).then(|| refusal(400, 160002)));
    assert_eq!(statuses(&mut discord, 3, "!7").await, [400, 200, 400, 200, 200]);
    assert_eq!(discord.ask(message_in(201, ANN, "!odds 1d2")).await.status, 400);
    assert!(!discord.call().await.file.is_empty());
}

#[tokio::test]
async fn closed_direct_messages_get_a_cooldown_too() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    discord.rule(|call| (call.path == ANN.private_path()).then(|| refusal(403, 50007)));
    let refused = statuses(&mut discord, 9, "!secret 7").await;
    assert_eq!(refused, [[403, 200].repeat(7), vec![200; 2]].concat());
    assert_has(&discord.say(ANN, "!secret 7").await, "could not send you a private message");

    discord.rule(|_| None);
    assert_eq!(discord.ask(direct_message(ANN, "7")).await.path, ANN.private_path());
    assert_eq!(statuses(&mut discord, 1, "!secret 7").await, [200, 200]);
}

#[tokio::test]
async fn whoever_allows_direct_messages_as_advised_gets_the_next_secret() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    discord.rule(|call| (call.path == ANN.private_path()).then(|| refusal(403, 50007)));
    assert_eq!(statuses(&mut discord, 2, "!secret 7").await, [403, 200, 403, 200]);
    discord.rule(|_| None);
    assert_eq!(statuses(&mut discord, 7, "!secret 7").await, [200; 14]);
}

#[tokio::test]
async fn direct_messages_are_opened_once_unless_their_channel_is_gone() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    assert_eq!(statuses(&mut discord, 3, "!secret 7").await, [200; 6]);
    assert_eq!(discord.script().opened, ["3"]);
    discord.script().statuses = vec![("/channels/3/messages", 404)];
    assert_eq!(statuses(&mut discord, 2, "!secret 7").await, [404, 200, 200, 200]);
    assert_eq!(discord.script().opened, ["3", "3"]);
}

#[tokio::test]
async fn a_hanging_opening_of_direct_messages_holds_up_nobody_else() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = serve(&mut discord, &home, OWN_LIMITS).await;
    let hanging = discord.hold("/users/@me/channels");
    discord.send(&message(ANN, "!secret 1"));
    discord.until("an opening", |script| !script.opened.is_empty()).await;
    discord.hold_no_more();
    assert_eq!(discord.ask(message_in(201, BOB, "!secret 2")).await.path, BOB.private_path());
    drop(hanging);
    while discord.call().await.path != ANN.private_path() {}
    // A time-out would have let Bob go too, but would show as a second try.
    assert_eq!(discord.script().opened, ["3", "4"]);
}

#[tokio::test]
async fn a_429_from_the_edge_pauses_everything() {
    let roll = |user| slash(user, "roll", json!({"command": "6"}));
    for first in [message(ANN, "!1"), roll(ANN)] {
        let (home, mut discord) = (Home::new(), Discord::start().await);
        let mut bot = serve(&mut discord, &home, OWN_LIMITS).await;
        let blocked = (StatusCode::TOO_MANY_REQUESTS, [("retry-after", "600")], "<html>");
        discord.rule(move |_| Some(blocked.into_response()));
        assert_eq!(discord.ask(first).await.status, 429);
        bot.logs("a pause in all requests").await;
        discord.send(&message_in(201, BOB, "!2"));
        discord.send(&roll(OWNER));
        // Events are read in order, so those two have been taken when this is logged.
        discord.send_text("unreadable");
        bot.logs("cannot read an event").await;
        assert_has(&bot.stop().await, "still unanswered");
        assert!(discord.calls.is_empty());
    }
}

#[tokio::test]
async fn registering_the_slash_commands_outlasts_a_passing_fault() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    discord.script().statuses = [503, 503, 503, 503, 200].map(|it| ("/commands", it)).to_vec();
    let _bot = discord.serve(&home).await;
    discord.until("a fifth try", |script| script.statuses.is_empty()).await;
}

#[tokio::test]
async fn a_hanging_call_holds_up_its_own_channel_alone() {
    for (path, command) in [
        ("/channels/200/messages", "!1"),
        (&ANN.private_path(), "!secret 1"),
        ("/guilds/100", "!macro add x 1"),
    ] {
        let (home, mut discord) = (Home::new(), Discord::start().await);
        let _bot = serve(&mut discord, &home, OWN_LIMITS).await;
        let hanging = discord.hold(path);
        let mut calls: Vec<Call> = Vec::new();
        let mut until = async |discord: &mut Discord, total| {
            while calls.last().is_none_or(|call| !call.content().contains(total)) {
                calls.push(discord.call().await);
            }
        };
        discord.send(&message(ANN, command));
        discord.send(&message(ANN, "!2"));
        for (user, command, total) in [(BOB, "!3", "**3**"), (ANN, "!4", "**4**")] {
            discord.send(&message_in(201, user, command));
            until(&mut discord, total).await;
        }
        drop(hanging);
        until(&mut discord, "**2**").await;
        // A time-out would have let the others go too, but would show as a second try.
        assert_eq!(calls.iter().filter(|call| call.path == "/channels/200/messages").count(), 2);
    }
}

#[tokio::test]
async fn each_direct_message_has_a_nonce_of_its_own_that_a_retry_repeats() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    discord.script().statuses = vec![("/channels/4/messages", 500)];
    discord.send(&direct_message(BOB, "secret <@3> 7"));
    let mut nonces = Vec::new();
    for _ in ["own", "own again", "the witness's", "the notice"] {
        let body = discord.call().await.body;
        assert_eq!(body["enforce_nonce"], true);
        nonces.push(body["nonce"].as_str().filter(|it| it.len() <= 25).unwrap().to_owned());
    }
    assert_eq!(nonces[0], nonces[1]);
    nonces.sort();
    nonces.dedup();
    assert_eq!(nonces.len(), 3);
}
