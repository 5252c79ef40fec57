//! The IRC adapter against a real InspIRCd and Anope: flood limits, channel modes and accounts.

use crate::harness::assert_has;
use crate::harness::inspircd::{Inspircd, PASSWORD};
use crate::harness::irc::{Wire, config};
use crate::harness::program::Home;

/// The bot's next line of any kind that this user sees.
async fn from_bot(user: &mut Wire) -> String {
    user.until(":dicebot!").await
}

/// The account that the server says a nick is logged in to.
async fn account_of(user: &mut Wire, nick: &str) -> Option<String> {
    user.send(format!("WHOIS {nick}")).await;
    let mut account = None;
    loop {
        let line = user.until("").await;
        match line.split(' ').collect::<Vec<_>>()[..] {
            [_, "330", _, _, name, ..] => account = Some(name.to_owned()),
            [_, "318", ..] => return account,
            _ => {}
        }
    }
}

#[tokio::test]
async fn the_default_pace_keeps_to_the_stock_flood_limits() {
    let (home, server) = (Home::new(), Inspircd::start().await);
    let mut ann = server.user("ann").await;
    // A JOIN counts double, so at a line each, these alone would be too many.
    let channels = "'#dice', '#a', '#b', '#c', '#d', '#e', '#f'";
    let network = config(server.limited_port).replace("line_interval_ms = 1", "");
    let mut bot = home.serve(&network.replace("'#dice'", channels));
    assert_has(&from_bot(&mut ann).await, "JOIN");
    ann.send("PRIVMSG #dice :!secret 7\r\nPRIVMSG #dice :!8").await;
    for answer in ["in secret", "made a secret roll", "ann: \x028"] {
        assert_has(&from_bot(&mut ann).await, answer);
    }
    bot.logs("#f").await;
    assert!(!bot.stop().await.contains("connecting again"));
}

#[tokio::test]
async fn a_flooder_holds_up_nobodys_first_line_even_under_new_nicks() {
    let (home, server) = (Home::new(), Inspircd::start().await);
    let (mut ann, mut bob) = (server.user("ann").await, server.user("bob").await);
    let mut bot = home.serve(&config(server.port).replace("ms = 1", "ms = 400\nburst_lines = 1"));
    bot.logs("joined").await;
    bob.say("!pig new").await;
    for number in 1..=15 {
        ann.send(format!("NICK ann{number}\r\nPRIVMSG #dice :!0\r\nPRIVMSG #dice :!{number}"))
            .await;
        bot.logs(&format!("text=\"{number}\"")).await;
    }
    bob.send("PRIVMSG #dice :!pig roll").await;
    ann.until("PRIVMSG #dice :!pig roll").await;
    let mut lines_before = 0;
    while !ann.hear().await.1.starts_with("bob: ") {
        lines_before += 1;
    }
    assert!(lines_before < 10, "{lines_before} of ann's 30 lines came first");
}

#[tokio::test]
async fn a_channel_that_blocks_formatting_gets_plain_text() {
    let (home, server) = (Home::new(), Inspircd::start().await);
    let mut ann = server.user("ann").await;
    ann.send("MODE #dice +c").await;
    let _bot = server.serve(&home, "").await;
    ann.send("PRIVMSG #dice :!7").await;
    assert_has(&ann.until("ann: ").await, ":ann: 7");
    let maze = ann.say("!keys new seed=1").await;
    assert!(maze.len() == 8 && maze[1..].iter().all(|row| row.starts_with('\u{200b}')), "{maze:?}");

    for (mode, answer) in [("-c", ":ann: \x028\x02"), ("+tc", ":ann: 8")] {
        ann.send(format!("MODE #dice {mode}\r\nPRIVMSG #dice :!8")).await;
        assert_has(&ann.until("ann: ").await, answer);
    }
}

#[tokio::test]
async fn a_roll_that_is_refused_for_its_formatting_is_sent_again() {
    let (home, server) = (Home::new(), Inspircd::start().await);
    let mut ann = server.user("ann").await;
    // This bans only the bot's formatting, and shows in no mode of the channel.
    ann.send("MODE #dice +b c:dicebot!*@*").await;
    let _bot = server.serve(&home, "").await;
    ann.send("PRIVMSG #dice :!7").await;
    assert_has(&ann.until("ann: ").await, ":ann: 7");
    assert_eq!(ann.say("!8").await, ["ann: 8"]);
}

#[tokio::test]
async fn a_delivered_roll_is_not_blamed_for_a_later_refusal() {
    let (home, server) = (Home::new(), Inspircd::start().await);
    let mut ann = server.user("ann").await;
    let mut bot = server.serve(&home, "").await;
    ann.send("PRIVMSG #dice :!7").await;
    assert_has(&ann.until("ann: ").await, ":ann: \x027\x02");
    ann.send("MODE #dice +m\r\nPRIVMSG #dice :!reveal").await;
    bot.logs("refuse").await;
    ann.send("MODE #dice -m\r\nPRIVMSG #dice :!8").await;
    assert_has(&ann.until("ann: ").await, ":ann: \x028\x02");
}

#[tokio::test]
async fn it_leaves_where_it_is_forwarded_and_comes_when_invited() {
    let (home, server) = (Home::new(), Inspircd::start().await);
    let mut ann = server.user("ann").await;
    ann.send("JOIN #overflow,#other\r\nMODE #dice +lL 1 #overflow").await;
    ann.until("+lL").await;
    let _bot = home.serve(&config(server.port));
    assert_has(&from_bot(&mut ann).await, "JOIN :#overflow");
    assert_has(&from_bot(&mut ann).await, "PART :#overflow");

    ann.send("MODE #dice +i-l\r\nINVITE dicebot #other\r\nINVITE dicebot #DICE").await;
    assert_has(&from_bot(&mut ann).await, "JOIN :#dice");
    ann.send("PRIVMSG #other :!1\r\nPRIVMSG #dice :!2").await;
    assert_has(&from_bot(&mut ann).await, "PRIVMSG #dice");
}

#[tokio::test]
async fn ctcp_version_is_answered_in_private_and_only_a_few_times() {
    let (home, server) = (Home::new(), Inspircd::start().await);
    let mut ann = server.user("ann").await;
    let _bot = server.serve(&home, "").await;
    assert_has(&from_bot(&mut ann).await, "JOIN");
    ann.send("NOTICE dicebot :\x01VERSION\x01\r\nPRIVMSG dicebot :\x01TIME\x01").await;
    ann.send(["PRIVMSG #dice :\x01VERSION\x01"; 20].join("\r\n") + "\r\nPRIVMSG #dice :!7").await;
    let version = format!("NOTICE ann :\x01VERSION dicebot {}\x01", env!("CARGO_PKG_VERSION"));
    for answer in [&version, &version, &version, "PRIVMSG #dice"] {
        assert_has(&from_bot(&mut ann).await, answer);
    }
}

#[tokio::test]
async fn sasl_logs_in_and_an_account_keeps_its_data_under_any_nick() {
    let (home, server) = (Home::new(), Inspircd::with_services().await);
    let mut ann = server.user("ann").await;
    let keys = format!(
        "sasl = {{ account = 'dicebot', password = '{PASSWORD}' }}\nnickserv_password = 'unused'"
    );
    let bot = server.serve(&home, &keys).await;
    assert_eq!(account_of(&mut ann, "dicebot").await.unwrap(), "dicebot");

    ann.send("PRIVMSG NickServ :REGISTER her-password").await;
    ann.until(" 900 ").await;
    ann.say("!var set x 3").await;
    ann.send("NICK away\r\nMODE away +g").await;
    assert_eq!(ann.say("!${x}").await, ["away: 3 = x (3)"]);
    assert_has(&ann.say("!secret 7").await[0], "could not send you a private message");
    assert_has(&server.user("ann").await.say("!${x}").await[0], "no variable");
    let log = bot.stop().await;
    assert!(!log.contains(PASSWORD) && !log.contains("NickServ"), "{log}");
}

#[tokio::test]
async fn nickserv_logs_in_under_any_nick_and_a_wrong_password_stops_no_roll() {
    let (home, server) = (Home::new(), Inspircd::with_services().await);
    let mut ann = server.user("ann").await;
    let bot = server.serve(&home, "nickserv_password = 'not-the-one'").await;
    assert_eq!(account_of(&mut ann, "dicebot").await, None);
    assert_eq!(ann.say("!7").await, ["ann: 7"]);
    let log = bot.stop().await;
    assert!(log.contains("not confirmed the log-in") && !log.contains("not-the-one"), "{log}");

    // Only accounts may join now. The second bot finds its nick taken by the first.
    ann.send("MODE #dice +R").await;
    ann.until("+R").await;
    let (keys, other_home) = (format!("nickserv_password = '{PASSWORD}'"), Home::new());
    let bots = [server.serve(&home, &keys).await, server.serve(&other_home, &keys).await];
    for nick in ["dicebot", "dicebot_"] {
        assert_eq!(account_of(&mut ann, nick).await.unwrap(), "dicebot");
    }
    for bot in bots {
        assert!(!bot.stop().await.contains(PASSWORD));
    }
}

#[tokio::test]
async fn a_user_who_is_called_nickserv_is_not_told_the_password() {
    let (home, server) = (Home::new(), Inspircd::start().await);
    let mut impostor = server.user("NickServ").await;
    // Without services there is no SASL either.
    let keys = format!(
        "sasl = {{ account = 'dicebot', password = '{PASSWORD}' }}\nnickserv_password = '{PASSWORD}'"
    );
    let mut bot = server.serve(&home, &keys).await;
    bot.logs("NickServ is away").await;
    impostor.send("NOTICE dicebot :This nickname is registered.\r\nPRIVMSG #dice :!7").await;
    assert_has(&from_bot(&mut impostor).await, "JOIN");
    assert_has(&from_bot(&mut impostor).await, "PRIVMSG #dice");
    assert!(!bot.stop().await.contains(PASSWORD));
}
