//! A gateway that closes, drops and refuses. `operating` has what health and metrics say of it.

use futures_util::future::join_all;
use serde_json::json;
use tokio::net::TcpSocket;

use crate::harness::assert_has;
use crate::harness::discord::events::{ANN, BOB, message, slash};
use crate::harness::discord::{Call, Discord, Fault, TOKEN};
use crate::harness::irc::Ngircd;
use crate::harness::program::{Home, Serving};

const IDENTIFY: u64 = 2;
const RESUME: u64 = 6;

#[tokio::test]
async fn after_any_passing_fault_it_resumes_or_identifies_and_still_stops() {
    let recover = async |(fault, op): (Fault, u64)| {
        let (home, mut discord) = (Home::new(), Discord::start().await);
        let bot = discord.serve(&home).await;
        discord.break_gateway(fault);
        assert_eq!(discord.login().await["op"], op, "{fault:?}");
        assert_has(&discord.say(ANN, "!7").await, "**7**");
        assert!(!bot.stop().await.contains(TOKEN));
    };
    let faults = [
        (Fault::CloseWithNoCode, RESUME),
        (Fault::Drop, RESUME),
        (Fault::Reconnect, RESUME),
        (Fault::Close(4999), RESUME),
        (Fault::InvalidSession { is_resumable: true }, RESUME),
        (Fault::InvalidSession { is_resumable: false }, IDENTIFY),
        (Fault::Close(4003), IDENTIFY),
        (Fault::Close(4007), IDENTIFY),
    ];
    join_all(faults.map(recover)).await;
}

#[tokio::test]
async fn a_fatal_code_ends_it_with_a_plain_message() {
    let end = async |(codes, message): (&[u16], &str)| {
        let (home, discord) = (Home::new(), Discord::start().await);
        discord.script().refusals = codes.to_vec();
        let (status, log) = home.serve(&discord.config()).ended().await;
        assert_eq!((status.code(), discord.logins.len()), (Some(1), codes.len()));
        assert_has(log.lines().last().unwrap(), message);
    };
    let fatal: [(&[u16], _); 5] = [
        (&[4010], "dicebot: Discord refused shard 0"),
        (&[4011], "dicebot: Discord needs more shards"),
        (&[4012], "dicebot: Discord no longer takes this version"),
        (&[4013], "dicebot: Discord refused the intents"),
        (&[4014, 4014], "dicebot: Discord refused the intents"),
    ];
    join_all(fatal.map(end)).await;
}

#[tokio::test]
async fn it_resumes_from_the_last_event_at_the_resume_url_unless_that_leaves_the_proxy() {
    for (host, path) in [("127.0.0.1", "/resume"), ("localhost", "/")] {
        let (home, mut discord) = (Home::new(), Discord::start().await);
        let gateway = discord.shared.gateway_url.replace("127.0.0.1", host);
        discord.script().resume_url = Some(format!("{gateway}/resume"));
        let _bot = discord.serve(&home).await;
        discord.send_text(json!({"op": 0, "t": "MESSAGE_CREATE", "s": 77, "d": "unreadable"}));
        discord.close_gateway(4000);
        let resume = discord.login().await;
        assert_eq!(resume["path"], format!("{path}?v=10&encoding=json"));
        assert_eq!(
            resume["d"],
            json!({"token": format!("Bot {TOKEN}"), "session_id": "0", "seq": 77})
        );
    }
}

#[tokio::test]
async fn if_the_resume_url_stays_unreachable_it_resumes_where_the_proxy_now_points() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    // This socket does not listen, so connections to it are refused.
    let refusing = TcpSocket::new_v4().unwrap();
    refusing.bind(([127, 0, 0, 1], 0).into()).unwrap();
    discord.script().resume_url = Some(format!("ws://{}", refusing.local_addr().unwrap()));
    let _bot = discord.serve(&home).await;
    discord.script().gateway_url = Some(format!("{}/moved", discord.shared.gateway_url));
    discord.close_gateway(4000);
    let login = discord.login().await;
    assert_eq!(login["op"], RESUME);
    assert_eq!(login["path"], "/moved?v=10&encoding=json");
    assert_has(&discord.say(ANN, "!7").await, "**7**");
}

#[tokio::test]
async fn https_and_wss_work_through_a_configured_authority() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    home.write("etc/ca.pem", discord.switch_to_tls().await);
    home.write("etc/bot.toml", discord.config() + "ca_file = 'ca.pem'");
    let _bot = Serving::start(&mut home.command(&["serve", "--config", "etc/bot.toml"]));
    assert_eq!(discord.login().await["path"], "/tls?v=10&encoding=json");
    assert_eq!(discord.say(ANN, "!7").await, "ann: **7**");
}

/// ngircd serves as a TLS server whose certificate nobody vouches for.
#[tokio::test]
async fn a_gateway_over_tls_must_have_a_trusted_certificate() {
    let (home, discord, server) = (Home::new(), Discord::start().await, Ngircd::start().await);
    discord.script().gateway_url = Some(format!("wss://127.0.0.1:{}", server.tls_port));
    let mut bot = home.serve(&discord.config());
    bot.logs("invalid peer certificate").await;
    bot.stop().await;
}

#[tokio::test]
async fn the_days_last_identify_is_never_spent() {
    let refuse = async |(fault, left): (Fault, u64)| {
        let (home, discord) = (Home::new(), Discord::start().await);
        discord.script().identify_fault = Some(fault);
        discord.script().sessions_used = 1_000 - left;
        let mut bot = home.serve(&discord.config());
        bot.logs("no more log-ins today").await;
        bot.stop().await;
        assert_eq!(discord.logins.len() as u64, left.saturating_sub(1), "{fault:?}");
    };
    let invalid = Fault::InvalidSession { is_resumable: false };
    let faults = [
        (Fault::Drop, 0),
        (Fault::Drop, 1),
        (Fault::Drop, 2),
        (invalid, 2),
        (Fault::Close(4014), 2),
    ];
    join_all(faults.map(refuse)).await;
}

#[tokio::test]
async fn a_persons_messages_and_slash_commands_keep_their_order() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    // The first mention of a role needs a look-up, which Bob's roll shows to be no hindrance.
    let lookup = discord.hold("/guilds/100");
    discord.send(&message(ANN, "<@&301> 0"));
    (1..50).for_each(|number| discord.send(&message(ANN, &format!("!{number}"))));
    assert_has(&discord.say(BOB, "!7").await, "bob: **7**");
    drop(lookup);
    for number in 0..50 {
        assert_has(&discord.call().await.content(), &format!("ann: **{number}**"));
    }

    discord.send(&slash(BOB, "var set", json!({"name": "x", "number": "8"})));
    discord.send(&message(BOB, "!${x}"));
    let is_text = |call: &Call| call.path.ends_with("/messages");
    let rolled = loop {
        if let Some(call) = Some(discord.call().await).filter(is_text) {
            break call;
        }
    };
    assert_has(&rolled.content(), "**8**");
}
