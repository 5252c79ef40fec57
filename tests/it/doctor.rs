//! `dicebot doctor`, against the Discord stand-in and ngircd.

use serde_json::json;
use tokio::net::TcpListener;

use crate::harness::assert_has;
use crate::harness::discord::events::ANN;
use crate::harness::discord::{Discord, TOKEN};
use crate::harness::irc::{self, Ngircd, Wire};
use crate::harness::program::{Finished, Home};

async fn doctor(config: &str) -> Finished {
    let home = Home::new();
    home.write("dicebot.toml", config);
    let finished = home.run(&["doctor"], "").await;
    let said = format!("{}{}", finished.out, finished.err);
    assert!(!said.contains(TOKEN) && !said.contains("sesame"), "{said}");
    assert!(!home.path("dicebot.db").exists());
    finished
}

/// Exactly one check fails, and its line has all of `words`.
#[track_caller]
fn assert_fails(finished: &Finished, words: &[&str]) {
    let failed = Vec::from_iter(finished.out.lines().filter(|line| line.starts_with("FAILED")));
    assert_eq!((finished.code, failed.len()), (Some(1), 1), "{}{}", finished.out, finished.err);
    words.iter().for_each(|words| assert_has(failed[0], words));
}

#[tokio::test]
async fn it_passes_a_sound_set_up_and_leaves_the_running_bot_alone() {
    let (home, mut discord, server) = (Home::new(), Discord::start().await, Ngircd::start().await);
    let config = discord.config() + &irc::config(server.port);
    let mut ann = server.user("ann").await;
    let mut bot = home.serve(&config);
    bot.logs("joined").await;
    discord.login().await;

    let finished = doctor(&config).await;
    assert_eq!(
        finished.out,
        "ok      configuration: valid\n\
         ok      discord token: accepted for the application Dice\n\
         ok      discord message content: the intent is on\n\
         ok      discord slash commands: they come by the gateway\n\
         ok      discord gateway: it answers, and 999 of today's 1000 log-ins are left\n\
         ok      irc:127.0.0.1: the server welcomes the bot\n"
    );
    assert_eq!((finished.code, discord.logins.len()), (Some(0), 0));
    assert_eq!(discord.say(ANN, "!7").await, "ann: **7**");
    assert_eq!(ann.say("!7").await, ["ann: 7"]);
}

#[tokio::test]
async fn it_says_what_to_mend_at_discord() {
    let discord = Discord::start().await;
    let finished = doctor(&discord.config().replace(TOKEN, "sesame")).await;
    assert_fails(&finished, &["discord token", "Copy it again"]);

    for (key, value, advice) in [
        ("flags", json!(0), "Switch on Message Content Intent"),
        ("interactions_endpoint_url", json!("https://a.example"), "Interactions Endpoint URL"),
    ] {
        discord.script().application = [(key.to_owned(), value)].into_iter().collect();
        assert_fails(&doctor(&discord.config()).await, &[advice]);
    }
    discord.script().application.clear();

    discord.script().sessions_used = 999;
    assert_fails(&doctor(&discord.config()).await, &["discord gateway", "60 minutes"]);
    discord.script().sessions_used = 0;
    discord.script().gateway_url = Some(discord.api_url.replace("http", "ws"));
    assert_fails(&doctor(&discord.config()).await, &["discord gateway", "401", "WebSocket"]);
    assert!(discord.logins.is_empty());
}

#[tokio::test]
async fn it_trusts_what_the_bot_trusts() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    home.write("ca.pem", discord.switch_to_tls().await);
    assert_fails(&doctor(&discord.config()).await, &["UnknownIssuer", "discord.ca_file"]);
    let trusting = format!("{}ca_file = '{}'", discord.config(), home.path("ca.pem").display());
    assert_eq!(doctor(&trusting).await.code, Some(0));
}

#[tokio::test]
async fn it_tries_each_irc_network() {
    let server = Ngircd::with("Password = sesame").await;
    let sound = irc::config(server.port) + "name = 'sound'\npassword = 'sesame'\n";
    let untrusted = irc::config(server.tls_port).replace("false", "true");
    for (faulty, words) in [
        (irc::config(irc::free_port()), ["Connection refused", "server, port and tls"]),
        (irc::config(server.port) + "password = 'sesame2'", ["irc:127.0.0.1", "password"]),
        (untrusted, ["UnknownIssuer", "ca_file"]),
    ] {
        let finished = doctor(&format!("{sound}{faulty}")).await;
        assert_fails(&finished, &words);
        assert_has(&finished.out, "ok      irc:sound");
    }
}

#[tokio::test]
async fn on_irc_it_takes_another_nick_and_joins_nothing() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let config =
        irc::config(listener.local_addr().unwrap().port()) + "nickserv_password = 'sesame'";
    let serving = async {
        let mut server = Wire::accept(&listener).await;
        assert_eq!(server.until("NICK").await, "NICK dicecheck");
        server.until("USER").await;
        server.send(":s 001 dicecheck :hi").await;
        assert!(server.until("").await.starts_with("QUIT"));
    };
    let (finished, ()) = tokio::join!(doctor(&config), serving);
    assert_eq!(finished.code, Some(0));
    assert_has(&finished.out, "nickserv_password was not tried");
}

#[tokio::test]
async fn a_wrong_configuration_fails_it() {
    let finished = doctor("[discord]").await;
    assert_eq!(finished.code, Some(1));
    assert_has(&finished.err, "discord.token is missing");
}
