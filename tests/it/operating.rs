//! A running bot as its host sees it: health, metrics and logs.

use std::time::Duration;

use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::harness::discord::events::{self, ANN};
use crate::harness::discord::{Discord, Fault, TOKEN};
use crate::harness::irc::{self, Ngircd, Wire, free_port};
use crate::harness::program::{Finished, Home, Serving};
use crate::harness::{assert_has, in_time};

/// A bot with its endpoint on.
struct Watched {
    home: Home,
    bot: Serving,
    port: u16,
}

impl Watched {
    async fn start(config: &str) -> Self {
        let (home, port) = (Home::new(), free_port());
        let config = format!("{config}\n[monitor]\nlisten = '127.0.0.1:{port}'\n");
        home.write("dicebot.toml", &config);
        let mut bot = home.serve(&config);
        bot.logs("serving /health").await;
        Self { home, bot, port }
    }

    async fn health(&self) -> Finished {
        self.home.run(&["health"], "").await
    }

    /// Waits for this report, and gives the exit code that came with it.
    async fn reports(&self, report: &str) -> Option<i32> {
        in_time(report, async {
            loop {
                match self.health().await {
                    health if health.out == report => return health.code,
                    _ => tokio::time::sleep(Duration::from_millis(100)).await,
                }
            }
        })
        .await
    }

    async fn get(&self, path: &str) -> reqwest::Response {
        // reqwest makes no client without a TLS provider. An error means that one is set already.
        let _ = rustls::crypto::aws_lc_rs::default_provider().install_default();
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        client.get(format!("http://127.0.0.1:{}{path}", self.port)).send().await.unwrap()
    }

    /// Waits until the metrics have this line, and gives them all.
    async fn measures(&self, line: &str) -> String {
        in_time(line, async {
            loop {
                match self.get("/metrics").await.text().await.unwrap() {
                    metrics if metrics.lines().any(|found| found == line) => return metrics,
                    _ => tokio::time::sleep(Duration::from_millis(100)).await,
                }
            }
        })
        .await
    }

    fn signal(&self, signal: &str) {
        let process = self.bot.child.id().unwrap().to_string();
        let sent = std::process::Command::new("kill").args([signal, &process]).status();
        assert!(sent.unwrap().success());
    }
}

fn json_lines(log: &str) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap_or_else(|_| panic!("not JSON: {line}"));
    log.lines().map(parse).collect()
}

#[tokio::test]
async fn each_irc_network_has_its_own_health() {
    let (steady, shaky) = (Ngircd::start().await, Ngircd::start().await);
    let config =
        format!("{}name = 'a'\n{}name = 'b'", irc::config(steady.port), irc::config(shaky.port));
    let watched = Watched::start(&config).await;
    assert_eq!(watched.reports("irc:a connected\nirc:b connected\n").await, Some(0));
    assert_eq!(watched.get("/health").await.status(), 200);

    drop(shaky);
    assert_eq!(watched.reports("irc:a connected\nirc:b connecting\n").await, Some(1));
    assert_eq!(watched.get("/health").await.status(), 503);
    watched.measures(r#"dicebot_connection_state{connection="irc:b",state="connected"} 0"#).await;
    watched.measures(r#"dicebot_connection_state{connection="irc:a",state="connected"} 1"#).await;
}

/// Pings start only after the message of the day, so nothing else would notice this server.
#[tokio::test]
async fn an_irc_server_that_falls_silent_is_stuck_until_it_speaks() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let config = irc::config(listener.local_addr().unwrap().port());
    let watched = Watched::start(&format!("{config}name = 'a'\ntimeout_seconds = 4")).await;
    let mut server = Wire::accept(&listener).await;
    server.send(":irc 001 dicebot :hi\r\n:irc 002 dicebot :this is a test").await;
    assert_eq!(watched.reports("irc:a stuck\n").await, Some(1));
    server.send("PING :there").await;
    assert_eq!(watched.reports("irc:a connected\n").await, Some(0));
}

#[tokio::test]
async fn a_shard_whose_gateway_drops_is_down_until_it_is_back() {
    let discord = Discord::start().await;
    discord.script().extra_shards = 1;
    discord.script().heartbeat_ms = Some(2_000);
    let watched = Watched::start(&discord.config()).await;
    assert_eq!(watched.reports("discord:0 connected\ndiscord:1 connected\n").await, Some(0));
    // A session that has timed out cannot be resumed, and new ones are refused.
    discord.script().refusals = vec![4000; 20];
    discord.close_gateway(4009);
    assert_eq!(watched.reports("discord:0 connecting\ndiscord:1 connected\n").await, Some(1));
    discord.script().refusals.clear();
    assert_eq!(watched.reports("discord:0 connected\ndiscord:1 connected\n").await, Some(0));
}

#[tokio::test]
async fn a_gateway_that_stops_acknowledging_is_unhealthy() {
    let discord = Discord::start().await;
    discord.script().heartbeat_ms = Some(1_000);
    let shard = "shards = { first = 2, last = 2, total = 4 }";
    let watched = Watched::start(&format!("{}{shard}", discord.config())).await;
    watched.reports("discord:2 connected\n").await;
    discord.script().ignores_heartbeats = true;
    discord.script().refusals = vec![4000; 20];
    assert_eq!(watched.reports("discord:2 connecting\n").await, Some(1));
}

#[tokio::test]
async fn a_gateway_that_drops_each_resume_is_tried_with_growing_waits_and_is_unhealthy() {
    let mut discord = Discord::start().await;
    let watched = Watched::start(&format!("log_format = 'json'\n{}", discord.config())).await;
    watched.reports("discord:0 connected\n").await;
    discord.script().resume_fault = Some(Fault::Drop);
    discord.close_gateway(4000);
    for op in [2, 6, 6, 6] {
        assert_eq!(discord.login().await["op"], op);
    }
    assert_eq!(watched.health().await.out, "discord:0 connecting\n");

    let log = json_lines(&watched.bot.stop().await);
    let waits: Vec<_> = log.iter().filter_map(|line| line["seconds"].as_f64()).collect();
    assert_eq!(waits[..3], [1.0, 2.0, 3.0]);
    // No try goes unannounced.
    assert!(3 + discord.logins.len() <= waits.len());
}

#[tokio::test]
async fn a_shard_that_is_refused_for_good_fails_alone() {
    let mut discord = Discord::start().await;
    discord.script().extra_shards = 1;
    discord.script().extra_concurrency = 1;
    let mut watched = Watched::start(&discord.config()).await;
    watched.reports("discord:0 connected\ndiscord:1 connected\n").await;
    discord.close_gateway(4010);
    assert_eq!(watched.reports("discord:0 failed\ndiscord:1 connected\n").await, Some(1));
    watched.bot.logs("Discord refused shard 0").await;
    discord.shared.dispatch(1, &events::message(ANN, "!7"));
    assert_has(&discord.call().await.content(), "**7**");
    assert_eq!(discord.logins.len(), 2);
}

#[tokio::test]
async fn a_gateway_that_acknowledges_nothing_is_not_healthy_for_being_resumed() {
    let discord = Discord::start().await;
    discord.script().heartbeat_ms = Some(100);
    discord.script().ignores_heartbeats = true;
    discord.script().resume_fault = Some(Fault::Drop);
    let mut watched = Watched::start(&discord.config()).await;
    watched.bot.logs("a heartbeat was not acknowledged").await;
    watched.bot.logs("connected to Discord").await;
    discord.script().heartbeat_ms = None;
    discord.script().resume_fault = None;
    watched.bot.logs("resumed the session").await;
    assert_eq!(watched.health().await.out, "discord:0 connecting\n");
    discord.send_text(json!({"op": 11}));
    watched.reports("discord:0 connected\n").await;
}

#[tokio::test]
async fn events_that_cannot_be_read_are_logged_and_counted() {
    let mut discord = Discord::start().await;
    let watched = Watched::start(&discord.config()).await;
    discord.login().await;
    let mut lacking = events::message(ANN, "!1");
    lacking.as_object_mut().unwrap().remove("author");
    discord.send(&lacking);
    discord.send(&events::with(events::message(ANN, "!2"), json!({"mentions": "xyzzy"})));
    discord.send_text("{xyzzy");
    // What the bot has no use for is no fault.
    discord.send_text(json!({"op": 0, "t": "NOVELTY", "s": 9, "d": 1}));
    discord.send_text(json!({"op": 99}));
    assert_has(&discord.say(ANN, "!7").await, "**7**");

    watched.measures(r#"dicebot_dropped_total{reason="unreadable"} 3"#).await;
    let log = watched.bot.stop().await;
    assert_has(&log, "missing field `author`");
    assert!(!log.contains("xyzzy"), "{log}");
}

#[tokio::test]
async fn a_refused_token_is_unhealthy_while_irc_goes_on() {
    let (discord, server) = (Discord::start().await, Ngircd::start().await);
    discord.script().refusals = vec![4004];
    let watched = Watched::start(&(discord.config() + &irc::config(server.port))).await;
    assert_eq!(watched.reports("discord:0 failed\nirc:127.0.0.1 connected\n").await, Some(1));
    let metrics = watched.get("/metrics").await.text().await.unwrap();
    assert_has(&metrics, r#"dicebot_errors_total{level="error"} "#);
    assert!(!metrics.contains("level=\"error\"} 0\n"), "{metrics}");
}

#[tokio::test]
async fn health_tells_a_hung_process_from_one_that_has_ended() {
    let server = Ngircd::start().await;
    let watched = Watched::start(&irc::config(server.port)).await;
    watched.reports("irc:127.0.0.1 connected\n").await;
    watched.signal("-STOP");
    let hung = watched.health().await;
    watched.signal("-CONT");
    assert_eq!(hung.code, Some(1));
    assert_has(&hung.err, "hangs");

    watched.bot.stop().await;
    let ended = watched.home.run(&["health"], "").await;
    assert_eq!(ended.code, Some(1));
    assert_has(&ended.err, "no bot answers");
}

#[tokio::test]
async fn the_endpoint_is_off_unless_asked_for_and_must_get_its_port() {
    let (home, server) = (Home::new(), Ngircd::start().await);
    assert!(!server.serve(&home).await.stop().await.contains("/health"));
    assert_has(&home.run(&["health"], "").await.err, "add a [monitor] table");

    home.write("dicebot.toml", irc::config(server.port));
    let taken = format!("127.0.0.1:{}", server.port);
    for (address, error) in [(&*taken, "cannot listen on"), ("9620", "DICEBOT_MONITOR: expected")] {
        let bot = Serving::start(home.command(&["serve"]).env("DICEBOT_MONITOR", address));
        let (status, log) = bot.ended().await;
        assert_eq!(status.code(), Some(1));
        assert_has(&log, error);
    }
}

#[tokio::test]
async fn metrics_count_commands_by_name_and_hold_nothing_that_was_typed() {
    let mut discord = Discord::start().await;
    let watched = Watched::start(&discord.config()).await;
    discord.login().await;
    discord.send(&events::message(ANN, "!play xyzzy"));
    for command in ["!2d6 # xyzzy", "!R 1d4", "!(2d6", "!`help`"] {
        discord.say(ANN, command).await;
    }
    discord.ask(events::slash(ANN, "history", json!({}))).await;

    let metrics = watched.measures("dicebot_reply_seconds_count 5").await;
    let counted = |line: &&str| line.starts_with("dicebot_commands_total") && !line.ends_with(" 0");
    assert_eq!(
        metrics.lines().filter(counted).collect::<Vec<_>>(),
        [
            r#"dicebot_commands_total{command="help",outcome="ok"} 1"#,
            r#"dicebot_commands_total{command="history",outcome="ok"} 1"#,
            r#"dicebot_commands_total{command="roll",outcome="ok"} 2"#,
            r#"dicebot_commands_total{command="roll",outcome="refused"} 1"#,
        ]
    );
    assert!(!metrics.contains("xyzzy"), "{metrics}");
}

#[tokio::test]
async fn metrics_count_what_the_rate_limit_drops() {
    let mut discord = Discord::start().await;
    let watched = Watched::start(&format!("{}[rate_limit]\nperson = 1", discord.config())).await;
    discord.login().await;
    for _ in 0..3 {
        discord.send(&events::message(ANN, "!1d6"));
    }
    watched.measures(r#"dicebot_dropped_total{reason="rate_limit"} 2"#).await;
}

#[tokio::test]
async fn json_logs_parse_and_hold_no_secret_nor_any_message_above_debug_level() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let server = Ngircd::with("Password = sesame").await;
    let mut bob = server.user_after("PASS sesame", "bob").await;
    let (on_discord, on_irc) = (discord.config(), irc::config(server.port));
    let mut bot =
        home.serve(&format!("log_format = 'json'\n{on_discord}{on_irc}password = 'sesame'"));
    bot.logs("joined").await;
    discord.login().await;
    for text in
        ["!2d6 # xyzzy", "!(2d6 xyzzy", "!xyzzy", "!macro add xyzzy 1d6", "!secret 1 # xyzzy"]
    {
        bob.say(text).await;
        discord.send(&events::message(ANN, text));
    }
    while !discord.call().await.content().contains("made a secret roll") {}
    // Replies that Discord refuses are logged too.
    let slash = events::slash(ANN, "roll", json!({"command": "1 # xyzzy"}));
    discord.script().statuses = vec![("/messages", 404), ("/callback", 404)];
    discord.send(&events::message(ANN, "!1 # xyzzy"));
    discord.send(&slash);
    bot.logs("cannot send a reply").await;

    let log = bot.stop().await;
    for secret in [TOKEN, "sesame", slash["token"].as_str().unwrap()] {
        assert!(!log.contains(secret), "{secret} is in {log}");
    }
    let lines = json_lines(&log);
    assert!(lines.iter().all(|line| line["timestamp"].is_string() && line["message"].is_string()));
    let mut levels: Vec<_> = lines
        .iter()
        .filter(|line| line.to_string().contains("xyzzy"))
        .map(|line| &line["level"])
        .collect();
    levels.dedup();
    assert_eq!(levels, ["DEBUG"]);
}

#[tokio::test]
async fn the_fault_that_ends_the_bot_is_json_too() {
    let (home, discord) = (Home::new(), Discord::start().await);
    discord.script().refusals = vec![4004];
    let (status, log) =
        home.serve(&format!("log_format = 'json'\n{}", discord.config())).ended().await;
    assert_eq!(status.code(), Some(1));
    let last = json_lines(&log).pop().unwrap();
    assert_eq!(last["level"], "ERROR");
    assert_has(last["message"].as_str().unwrap(), "Discord refused the token");
}
