//! What the log says of a failure at Discord, and what it must never say.

use std::io;

use axum::Json;
use axum::body::Body;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use futures_util::stream;
use serde_json::json;
use tokio::net::TcpSocket;

use crate::harness::discord::events::{ANN, message, slash, with};
use crate::harness::discord::{Discord, TOKEN, invalid_field};
use crate::harness::program::{Home, Serving};

/// Serves at the default level of the log, which must hold nothing that was typed.
async fn serve(discord: &mut Discord, home: &Home) -> Serving {
    let bot = Serving::start(home.command(&["serve"]).env("DICEBOT_SETTINGS", discord.config()));
    discord.login().await;
    bot
}

async fn assert_discreet(bot: Serving) {
    let log = bot.stop().await;
    for secret in [TOKEN, "interaction-secret", "xyzzy"] {
        assert!(!log.contains(secret), "{secret} is in {log}");
    }
}

#[tokio::test]
async fn a_refusal_is_logged_with_its_code_and_its_fields() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let mut bot = serve(&mut discord, &home).await;
    discord.rule(|_| Some(invalid_field("embeds.0.title", "Too long: \"xyzzy\"")));
    discord.send(&message(ANN, "!1 # xyzzy"));
    bot.logs("400, code 50035: Invalid Form Body; embeds.0.title: SCRIPTED_FAULT (Too long: …)")
        .await;

    // A proxy may quote the path, which holds an interaction's token.
    discord.rule(|call| {
        let body = Json(json!({"message": format!("Cannot POST {}", call.path)}));
        Some((StatusCode::NOT_FOUND, body).into_response())
    });
    discord.send(&slash(ANN, "roll", json!({"command": "1 # xyzzy"})));
    bot.logs("404: Cannot POST …").await;
    assert_discreet(bot).await;
}

#[tokio::test]
async fn a_failed_connection_is_logged_with_its_cause() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    discord.switch_to_tls().await;
    let mut bot = home.serve(&discord.config());
    bot.logs("invalid peer certificate: UnknownIssuer").await;
    assert_discreet(bot).await;

    // This socket does not listen, so connections to it are refused.
    let refusing = TcpSocket::new_v4().unwrap();
    refusing.bind(([127, 0, 0, 1], 0).into()).unwrap();
    discord.api_url = format!("http://{}", refusing.local_addr().unwrap());
    let mut bot = home.serve(&discord.config());
    bot.logs("Connection refused").await;
    assert_discreet(bot).await;
}

#[tokio::test]
async fn a_request_that_breaks_off_is_logged_without_its_url() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let mut bot = serve(&mut discord, &home).await;
    discord.rule(|call| {
        let broken = stream::iter([io::Result::<String>::Err(io::ErrorKind::BrokenPipe.into())]);
        call.path.starts_with("/webhooks").then(|| Body::from_stream(broken).into_response())
    });
    discord.send(&slash(ANN, "secret", json!({"command": "1 # xyzzy"})));
    bot.logs("the connection failed: ").await;
    assert_discreet(bot).await;
}

#[tokio::test]
async fn what_cannot_be_read_is_logged_with_its_field() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let mut bot = serve(&mut discord, &home).await;
    let mut event = message(ANN, "!1");
    event["author"]["bot"] = json!("xyzzy, expected xyzzy");
    discord.send(&event);
    bot.logs("author.bot: expected a boolean").await;

    // The stand-in answers a request for a member with a message, which has no roles.
    discord.send(&with(message(ANN, "!macro add xyzzy 1"), json!({"member": null})));
    bot.logs("missing field `roles`").await;
    assert_discreet(bot).await;
}
