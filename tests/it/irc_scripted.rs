//! The IRC adapter against a scripted server, for what only other networks' servers say.

use tokio::net::TcpListener;

use crate::harness::assert_has;
use crate::harness::irc::{Wire, config};
use crate::harness::program::{Home, Serving};

/// The bot with more keys for its network, and the server's end of its connection.
async fn welcomed(home: &Home, keys: &str) -> (Serving, Wire) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let bot = home.serve(&(config(listener.local_addr().unwrap().port()) + keys));
    let mut server = Wire::accept(&listener).await;
    server.until("USER").await;
    server.send(":s 001 dicebot :hi").await;
    (bot, server)
}

#[tokio::test]
async fn any_error_about_a_secret_means_that_it_was_not_delivered() {
    let home = Home::new();
    let (_bot, mut server) = welcomed(&home, "").await;
    let undelivered = ["439 dicebot ann", "707 dicebot ann", "407 dicebot Ann"];
    let delivered = ["301 dicebot ann", "439 dicebot bob"];
    for (numerics, answer) in [(&undelivered[..], "could not send"), (&delivered, "made a secret")]
    {
        for numeric in numerics {
            server.send(":ann!u@h PRIVMSG #dice :!secret 7").await;
            let pong = server.until("PING probe").await.replace("PING", ":s PONG s");
            server.send(format!(":s {numeric} :a reason\r\n{pong}")).await;
            assert_has(&server.until("PRIVMSG #dice :ann: ").await, answer);
        }
    }
}

#[tokio::test]
async fn without_squery_the_password_goes_by_the_nickserv_command() {
    let home = Home::new();
    let (mut bot, mut server) = welcomed(&home, "nickserv_password = 'sesame'").await;
    assert_eq!(server.until("").await, "SQUERY NickServ :IDENTIFY sesame");
    server.send(":s 421 dicebot SQUERY :Unknown command").await;
    assert_eq!(server.until("sesame").await, "NICKSERV IDENTIFY sesame");
    server.send(":NickServ!s@s NOTICE dicebot :sesame is right\r\n:s MODE dicebot :+r").await;
    server.until("JOIN #dice").await;
    bot.logs("logged in with NickServ").await;
    assert!(!bot.stop().await.contains("sesame"));
}

#[tokio::test]
async fn a_channel_that_a_bouncer_puts_the_bot_in_is_served() {
    let home = Home::new();
    let (_bot, mut server) = welcomed(&home, "").await;
    server.send(":dicebot!u@h JOIN #kept\r\n:ann!u@h PRIVMSG #kept :!7").await;
    loop {
        let line = server.until("#kept").await;
        assert!(!line.starts_with("PART"), "{line}");
        if line.starts_with("PRIVMSG") {
            break;
        }
    }
}
