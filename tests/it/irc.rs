//! The IRC adapter against a real ngircd, and against a scripted server for what ngircd lacks.

use base64::prelude::{BASE64_STANDARD, Engine};
use tokio::net::TcpListener;

use crate::harness::assert_has;
use crate::harness::irc::{Ngircd, Wire, config, free_port};
use crate::harness::program::Home;

#[tokio::test]
async fn rolls_in_channels_and_in_private() {
    let (home, server) = (Home::new(), Ngircd::start().await);
    let mut ann = server.user("ann").await;
    let bot = server.serve(&home).await;

    ann.send("PRIVMSG #dice :!3d[4..4]k2p[1:blue]+1").await;
    assert_has(
        &ann.until(" = ").await,
        "PRIVMSG #dice :ann: \x029\x02 = 3d[4..4]k2p[1:blue] (\x0312🔵4\x0f, 4, ~4~) + 1",
    );
    assert_eq!(ann.say("DiceBot, \x021d1\x02").await, ["ann: 1 = 1d1 (1)"]);
    assert_eq!(
        ann.say("\x1d\x0304,99!\x03521d1+\x04ff00003*\x03,").await[0],
        "ann: ⚠ Expected dice or a number, at column 7: 1d1+3*▸,"
    );
    for ignored in [
        "NOTICE #dice :!1",
        "PRIVMSG dicebot :\x01ACTION 1\x01",
        "PRIVMSG #dice :!play x",
        "PRIVMSG #dice :1d6",
    ] {
        ann.send(ignored).await;
    }
    ann.send("PRIVMSG dicebot :2+2").await;
    assert_eq!(ann.hear().await, ("ann".into(), "ann: 4 = 2 + 2".into()));
    ann.send(b"PRIVMSG #dice :!5 # caf\xe9").await;
    assert_eq!(ann.hear().await.1, "ann: 5 # caf\u{fffd}");

    bot.stop().await;
    assert_has(&ann.until("QUIT").await, "Goodbye");
}

#[tokio::test]
async fn replies_fit_the_lines_and_stay_text() {
    let (home, server) = (Home::new(), Ngircd::start().await);
    let mut ann = server.user("ann").await;
    let _bot = server.serve(&home).await;

    let wide = format!("!\"{}\";\"$1$1$1$1$1$1$1$1$1\"", "é弓🎲".repeat(40));
    let long = [
        ("!5000d1", 4, "4,920 more)"),
        ("!repeat(4d1k3,6)", 4, "~1~)"),
        (&wide, 4, "more characters"),
        ("!help mymacro", 8, "attached file"),
        ("!help dice", 8, "#"),
    ];
    for (command, most, end) in long {
        let lines = ann.say(command).await;
        assert!(lines.len() <= most && lines.last().unwrap().ends_with(end), "{lines:?}");
        assert!(
            !lines.iter().any(|line| line.contains("[CUT]") || line.contains('\u{fffd}')),
            "{lines:?}"
        );
    }
    assert_eq!(
        ann.say("!\"a\\n!op me\\nQUIT\\n\x01VERSION\x01\"").await,
        ["ann: » a", "» !op me", "» QUIT", "»  VERSION"]
    );
}

#[tokio::test]
async fn only_a_present_operator_is_a_manager() {
    let (home, server) = (Home::new(), Ngircd::start().await);
    let (mut ann, mut bob) = (server.user("ann").await, server.user("bob").await);
    let _bot = server.serve(&home).await;

    bob.send("JOIN ##dice,&#dice").await;
    assert_has(&bob.say("!macro add x 5").await[1], "!mymacro add x 5");
    ann.until("\x02 # over").await;
    assert_has(&ann.say("!macro add x 5").await[0], "Added");
    ann.send("MODE #dice +o-o+v bob ann ann").await;
    assert_has(&ann.say("!conf set details short").await[0], "Only a manager");
    bob.until("Only a manager").await;
    bob.until("\x02 # over").await;
    assert_has(&bob.say("!conf set macros everyone").await[0], "now everyone");
    ann.until("\x02 # over").await;
    assert_has(&ann.say("!macro rm x").await[0], "Removed");
    assert_has(&ann.say("!prefix set ?").await[0], "Only a manager");
}

#[tokio::test]
async fn the_host_imports_and_exports_a_channels_macros_while_serving() {
    let (home, server) = (Home::new(), Ngircd::start().await);
    let mut ann = server.user("ann").await;
    let _bot = server.serve(&home).await;
    assert_has(
        &ann.say("!macro export").await[1],
        "dicebot macro export --owner 'irc:127.0.0.1:#dice'",
    );

    let import = home
        .run(
            &["macro", "import", "-", "--owner", "irc:127.0.0.1:#Dice"],
            r#"[{"pattern": "x", "cmd": "6*7"}]"#,
        )
        .await;
    assert_has(&import.out, "1 new");
    crate::harness::in_time("the import to be noticed", async {
        while ann.say("!x").await != ["ann: 42 = 6 * 7"] {
            tokio::time::sleep(std::time::Duration::from_millis(700)).await;
        }
    })
    .await;
}

#[tokio::test]
async fn a_secret_roll_goes_in_private_or_not_at_all() {
    let (home, server) = (Home::new(), Ngircd::start().await);
    let (mut ann, mut bob) = (server.user("ann").await, server.user("bob").await);
    let _bot = server.serve(&home).await;

    assert_eq!(
        bob.say("!secret @Ann 70+7").await,
        [
            "bob, in secret in #dice: 77 = 70 + 7",
            "bob: made a secret roll, which ann has seen too."
        ]
    );
    assert_eq!(ann.hear().await, ("ann".into(), "bob, in secret in #dice: 77 = 70 + 7".into()));
    assert_has(&bob.say("!secret @nobody 1").await[0], "cannot find nobody");

    // With this mode, ngircd blocks private messages from strangers.
    bob.send("MODE bob +b").await;
    let lines = bob.say("!secret 80+8").await;
    assert!(
        lines[0].contains("could not send you a private message") && !lines.concat().contains("88"),
        "{lines:?}"
    );
    assert_eq!(
        bob.say("!reveal").await,
        ["bob: reveals 88 = 80 + 8", "Still hidden: 1 other roll."]
    );
}

#[tokio::test]
async fn tls_and_a_server_password() {
    let (home, server) = (Home::new(), Ngircd::with("Password = sesame").await);
    let mut ann = server.user_after("PASS sesame", "ann").await;
    let network = format!(
        "[[irc]]\nserver = '127.0.0.1'\nport = {}\nchannels = ['#dice']\npassword = 'sesame'\n",
        server.tls_port
    );

    home.serve(&network).logs("certificate").await;
    let trusting =
        format!("{network}ca_file = '{}'", server.home.path("certificate.pem").display());
    home.serve(&trusting.replace("sesame", "wrong")).logs("password").await;

    let mut bot = home.serve(&trusting);
    bot.logs("joined").await;
    assert_eq!(ann.say("!1").await, ["ann: 1"]);
    assert!(!bot.stop().await.contains("sesame"));
}

#[tokio::test]
async fn a_taken_nick_is_replaced_and_later_regained() {
    let (home, server) = (Home::new(), Ngircd::start().await);
    let (mut ann, mut squatter, _other) =
        (server.user("ann").await, server.user("dicebot").await, server.user("dicebot_").await);
    let _bot = server.serve(&home).await;
    ann.send("PRIVMSG #dice :dicebot2: 1").await;
    assert!(ann.until("PRIVMSG").await.starts_with(":dicebot2!"));
    squatter.send("QUIT").await;
    ann.until("NICK :dicebot").await;
    assert_eq!(ann.say("!2").await, ["ann: 2"]);
}

#[tokio::test]
async fn it_comes_back_after_a_kick_and_after_a_restart() {
    let (home, mut server) = (Home::new(), Ngircd::start().await);
    let mut ann = server.user("ann").await;
    let _bot = server.serve(&home).await;
    ann.until("JOIN").await;
    ann.send("KICK #dice dicebot").await;
    ann.until("JOIN").await;
    assert_eq!(ann.say("!1").await, ["ann: 1"]);

    server.restart().await;
    let mut ann = server.user("ann").await;
    ann.send("NAMES #dice").await;
    ann.until("dicebot").await;
    assert_eq!(ann.say("!2").await, ["ann: 2"]);
}

#[tokio::test]
async fn networks_are_apart_and_one_that_is_down_stops_nothing() {
    let (home, servers) = (Home::new(), [Ngircd::start().await, Ngircd::start().await]);
    let mut users = [servers[0].user("ann").await, servers[1].user("ann").await];
    let dead = format!(
        "{}[discord]\ntoken = 'x'\napi_url = 'http://127.0.0.1:{}'\n",
        config(free_port()),
        free_port()
    );
    let mut bot = home.serve(&[config(servers[0].port), config(servers[1].port), dead].concat());
    bot.logs("cannot reach Discord").await;
    bot.logs("cannot connect").await;
    for user in &mut users {
        user.until(":dicebot!").await;
    }
    users[0].say("!var set x 3").await;
    assert_eq!(users[0].say("!${x}").await, ["ann: 3 = x (3)"]);
    assert_has(&users[1].say("!${x}").await[0], "no variable");
}

#[tokio::test]
async fn a_busy_channel_does_not_hold_up_a_quiet_one() {
    let (home, server) = (Home::new(), Ngircd::start().await);
    let (mut ann, mut bob) = (server.user("ann").await, server.user("bob").await);
    bob.send("JOIN #quiet").await;
    let _bot = home.serve(
        &config(server.port)
            .replace("'#dice'", "'#dice', '#quiet'")
            .replace("ms = 1", "ms = 400\nburst_lines = 1"),
    );
    bob.until("dicebot!~dicebot@127.0.0.1 JOIN :#quiet").await;

    ann.send(["PRIVMSG #dice :!help"; 10].join("\r\n")).await;
    bob.hear().await;
    bob.send("PRIVMSG #quiet :!1\r\nPRIVMSG #dice :!2").await;
    let mut lines_before = 0;
    while bob.hear().await.1 != "bob: 2" {
        lines_before += 1;
    }
    assert!(lines_before < 35, "{lines_before} of ann's 70 lines came first");
}

async fn scripted() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let network = config(listener.local_addr().unwrap().port());
    (listener, network)
}

#[tokio::test]
async fn sasl_accounts_and_bot_tags() {
    let (home, (listener, network)) = (Home::new(), scripted().await);
    // These credentials fill a whole piece with their 300 bytes, so an empty piece must follow.
    let password = "p".repeat(292);
    let bot =
        home.serve(&format!("{network}sasl = {{ account = 'bot', password = '{password}' }}"));
    for verdict in ["904 dicebot :failed", "903 dicebot :welcome"] {
        let mut server = Wire::accept(&listener).await;
        server.until("USER").await;
        server
            .send(":s CAP * LS * :sasl=PLAIN away-notify\r\n:s CAP * LS :account-tag message-tags")
            .await;
        assert_eq!(server.until("CAP").await, "CAP REQ :sasl account-tag message-tags");
        server.send(":s CAP * ACK :sasl account-tag message-tags").await;
        assert_eq!(server.until("").await, "AUTHENTICATE PLAIN");
        server.send("AUTHENTICATE +").await;
        assert_eq!(
            server.until("").await,
            format!("AUTHENTICATE {}", BASE64_STANDARD.encode(format!("bot\0bot\0{password}")))
        );
        assert_eq!(server.until("").await, "AUTHENTICATE +");
        server.send(format!(":s {verdict}")).await;
        if verdict.starts_with("903") {
            assert_eq!(server.until("").await, "CAP END");
            tagged_session(server).await;
        }
    }
    let log = bot.stop().await;
    assert!(
        log.contains("SASL log-in failed") && !log.contains(&password) && !log.contains("cHBwcHBw"),
        "{log}"
    );
}

async fn tagged_session(mut server: Wire) {
    server
        .send(":s 001 dicebot :hi\r\n:s 005 dicebot BOT=B CASEMAPPING=rfc1459 :are supported")
        .await;
    server.until("MODE dicebot +B").await;
    let exchanges = [
        ("@account=Ann :ann!u@h PRIVMSG #dice :!var set x 3", "is now 3"),
        ("@account=ann :away!u@h PRIVMSG #dice :!${x}", "away: 3"),
        ("@bot :robot!u@h PRIVMSG #dice :!1\r\n:ann!u@h PRIVMSG #dice :!var rm x", "no variable"),
        (
            ":s BATCH +old chathistory #dice\r\n@batch=old :cat!cat@h PRIVMSG #dice :!1\r\n:s BATCH -old\r\n:cat!cat@h PRIVMSG #dice :!2",
            "cat: 2",
        ),
        (":b[o]b!bob@h PRIVMSG dicebot :var set x 4", "is now 4"),
        (":B{o}b!bob@h PRIVMSG dicebot :${x}", "B{o}b: 4"),
    ];
    for (lines, answer) in exchanges {
        server.send(lines).await;
        assert_has(&server.hear().await.1, answer);
    }
}

#[tokio::test]
async fn a_server_that_stalls_is_left_before_and_after_its_welcome() {
    let (home, (listener, network)) = (Home::new(), scripted().await);
    let mut bot = home.serve(&format!("{network}timeout_seconds = 2"));
    let _mute = Wire::accept(&listener).await;
    let mut stalling = Wire::accept(&listener).await;
    stalling.send(":s 001 dicebot :hi\r\n:s 376 dicebot :end").await;
    bot.logs("did not welcome us in time; connecting again in 1 s").await;
    bot.logs("no ping response; connecting again in 2 s").await;
    assert_eq!(Wire::accept(&listener).await.until("NICK").await, "NICK dicebot");
}
