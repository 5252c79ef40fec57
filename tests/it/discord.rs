//! The bot against the Discord stand-in: connections and text commands.

use serde_json::json;

use crate::harness::assert_has;
use crate::harness::discord::events::{
    ANN, BOB, BOT, OWNER, attachment, direct_message, message, with,
};
use crate::harness::discord::{Discord, TOKEN};
use crate::harness::program::Home;

const MESSAGE_CONTENT: u64 = 1 << 15;

#[tokio::test]
async fn rolls_in_servers_threads_and_direct_messages() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let bot = discord.serve(&home).await;

    let asked = message(ANN, "!3d[4..4]k2+1 # sword");
    let reply = discord.ask(asked.clone()).await;
    assert_eq!(
        (&*reply.path, reply.content()),
        ("/channels/200/messages", "ann: **9** = 3d[4..4]k2 (4, 4, ~~4~~) + 1 # sword".into())
    );
    assert_eq!(
        (&reply.body["message_reference"]["message_id"], &reply.body["nonce"]),
        (&asked["id"], &asked["id"])
    );
    assert_eq!(
        reply.body["allowed_mentions"],
        json!({"parse": [], "users": [], "roles": [], "replied_user": false})
    );

    let in_thread = discord.ask(with(message(BOB, "! 1d6"), json!({"channel_id": "201"}))).await;
    assert_eq!(in_thread.path, "/channels/201/messages");
    assert_eq!(
        discord.say(BOB, "<@1> 2d1p[1:red]c1").await,
        "bob: **2** = 2d1p[1:red]c1 (🔴**1**, **1**)"
    );
    let private = discord.ask(direct_message(BOB, "2+2")).await;
    assert_eq!(
        (private.content(), private.path),
        ("bob: **4** = 2 + 2".into(), BOB.private_path())
    );

    let log = bot.stop().await;
    assert!(!log.contains(TOKEN));
    assert_has(
        &log,
        "oauth2/authorize?client_id=1&scope=bot+applications.commands&permissions=274878008320",
    );
}

#[tokio::test]
async fn chatter_bots_and_replays_get_no_answer() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let from_bot = |text| {
        with(message(BOB, text), json!({"author": {"id": "4", "username": "bob", "bot": true}}))
    };
    let from_webhook = |text| with(message(BOB, text), json!({"webhook_id": "8"}));

    let first = message(BOB, "!1");
    assert_eq!(discord.ask(first.clone()).await.content(), "bob: **1**");
    for ignored in
        [first, from_bot("!2"), from_webhook("!3"), message(BOT, "!4"), direct_message(BOB, "")]
    {
        discord.send(&ignored);
    }
    for chatter in ["!play x", "!8ball", "!daily", "!!!", "!", "1d6", "`!1d6`"] {
        discord.send(&message(BOB, chatter));
    }
    assert_eq!(discord.say(BOB, "!5").await, "bob: **5**");

    assert_has(&discord.say(ANN, "!conf set bots on").await, "bots is now");
    discord.send(&message(BOT, "!6"));
    assert_eq!(discord.ask(from_bot("!7")).await.content(), "bob: **7**");
    assert_eq!(discord.ask(from_webhook("!8")).await.content(), "bob: **8**");
}

#[tokio::test]
async fn users_text_stays_text() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    assert_eq!(
        discord.say(ANN, r##"!"@everyone <@&5> **20** [a](b)\n# ann: ||20||" # ~~`x`"##).await,
        "ann: » @\u{200b}everyone \\<@&5> \\*\\*20\\*\\* [a]\\(b)\n» # ann: \\|\\|20\\|\\| # \\~\\~\\`x\\`"
    );
    assert_has(&discord.say(ANN, "!1d6`**").await, "`1d6▸ˋ**`");
    let mut named = message(ANN, "!1");
    named["member"]["nick"] = json!("!ban *all*");
    assert_eq!(discord.ask(named).await.content(), "\u{200b}!ban \\*all\\*: **1**");
}

#[tokio::test]
async fn long_replies_keep_their_result() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let reply = discord.say(ANN, "!100291d1").await;
    assert!(
        reply.starts_with("ann: **100291** = 100291d1 (1, 1,")
            && reply.ends_with(", 1 … 100,211 more)"),
        "{reply}"
    );

    let reply = discord.ask(message(ANN, "!repeat(1d1,1000)")).await;
    assert!(
        reply.content().chars().count() <= 2_000 && reply.content().contains("more characters\n⚠")
    );
    assert_eq!(String::from_utf8(reply.file).unwrap().matches("1 | ").count(), 999);
}

#[tokio::test]
async fn managers_are_the_owner_and_those_with_manage_server() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    assert_has(&discord.say(BOB, "!prefix set ?").await, "Only a manager");
    assert_has(&discord.say(BOB, "!macro add atk 1d20 + 1").await, "`!mymacro add atk 1d20 + 1`");
    assert_has(&discord.say(OWNER, "!macro add atk 7").await, "Added");
    assert_has(&discord.say(ANN, "!prefix set dice").await, "`dice 2d6`");
    discord.send(&message(BOB, "!atk"));
    assert_eq!(discord.say(BOB, "Dice atk+1").await, "bob: **8** = 7 + 1");
    assert_eq!(discord.say(BOB, "<@1> atk").await, "bob: **7**");
    discord.send(&message(BOB, "<@&300> 1"));
    assert_eq!(discord.say(BOB, "<@&301> `atk*2*3`").await, "bob: **42** = 7 \\* 2 \\* 3");
    assert_has(&discord.ask(direct_message(BOB, "!macro add x 1")).await.content(), "Added");

    discord.script().statuses = vec![("/guilds/100", 403)];
    assert_has(&discord.say(ANN, "dice prefix set !").await, "could not check your rights");
}

#[tokio::test]
async fn macros_travel_as_attachments_and_pasted_blocks() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let pasted =
        "```\n!macro add aa 2d1*2 False\n!macro add ([0-9]+)q \"\\1d1;\\\"got $1\\\"\" True\n```";
    assert_has(&discord.say(ANN, pasted).await, "2 new");
    let exported = discord.ask(message(ANN, "!macro export")).await.file;

    let utf16 = "\u{feff}"
        .encode_utf16()
        .chain(String::from_utf8(exported).unwrap().replace('\n', "\r\n").encode_utf16())
        .collect::<Vec<_>>();
    discord.script().attachment = utf16.into_iter().flat_map(u16::to_le_bytes).collect();
    let import = with(
        direct_message(BOB, "mymacro import"),
        json!({"attachments": [attachment(&discord.api_url)]}),
    );
    assert_has(&discord.ask(import).await.content(), "2 new");
    assert_eq!(
        discord.ask(direct_message(BOB, "3q")).await.content(),
        "bob: » got 3 (own macro: `3d1;\"got $1\"`)"
    );

    assert_has(&discord.say(ANN, "!alias add both\n!aa\n!3q").await, "Saved");
    assert_eq!(
        discord.say(ANN, "!both").await,
        "ann: **4** = 2d1 (1, 1) \\* 2 ← `aa`\n» got 3 ← `3q`"
    );
}

#[tokio::test]
async fn a_secret_roll_goes_by_direct_message_or_not_at_all() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    discord.send(&message(BOB, "!secret <@3> 70+7"));
    for user in [BOB, ANN] {
        let call = discord.call().await;
        assert_eq!(
            (call.content(), call.path),
            ("bob, in secret in <#200>: **77** = 70 + 7".into(), user.private_path())
        );
    }
    assert_eq!(discord.call().await.content(), "bob: made a secret roll, which ann has seen too.");

    discord.script().statuses = vec![("/channels/4/messages", 403)];
    assert_eq!(discord.ask(message(BOB, "!secret 80+8")).await.status, 403);
    let notice = discord.call().await.content();
    assert!(
        notice.contains("could not send you a private message") && !notice.contains("88"),
        "{notice}"
    );
}

#[tokio::test]
async fn without_message_content_it_starts_and_says_what_to_switch_on() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    discord.script().refusals = vec![4014];
    let mut bot = home.serve(&discord.config());
    let intents = [discord.login().await, discord.login().await]
        .map(|login| login["d"]["intents"].as_u64().unwrap() & MESSAGE_CONTENT);
    assert_eq!(intents, [MESSAGE_CONTENT, 0]);
    bot.logs("switch on Message Content Intent").await;
    bot.logs("connected to Discord").await;
    assert_eq!(discord.say(ANN, "<@1> 1+1").await, "ann: **2** = 1 + 1");
}

#[tokio::test]
async fn a_bad_token_ends_it_with_a_plain_message() {
    for by_gateway in [true, false] {
        let (home, discord) = (Home::new(), Discord::start().await);
        match by_gateway {
            true => discord.script().refusals = vec![4004],
            false => discord.script().statuses = vec![("/gateway/bot", 401)],
        }
        let (status, log) = home.serve(&discord.config()).ended().await;
        assert_eq!(status.code(), Some(1));
        assert!(
            log.lines().last().unwrap().starts_with("dicebot: Discord refused the token.")
                && !log.contains(TOKEN),
            "{log}"
        );
    }
}

#[tokio::test]
async fn a_failed_gateway_lookup_never_leads_to_the_real_hosts() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    discord.script().statuses = vec![("/gateway/bot", 500), ("/gateway/bot", 404)];
    let _bot = discord.serve(&home).await;
    assert!(discord.script().statuses.is_empty());
    assert_eq!(discord.say(ANN, "!1").await, "ann: **1**");
}

#[tokio::test]
async fn it_runs_as_many_shards_as_discord_recommends() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    discord.script().extra_shards = 1;
    let _bot = home.serve(&discord.config());
    assert_eq!(
        [discord.login().await, discord.login().await].map(|login| login["d"]["shard"].clone()),
        [json!([0, 2]), json!([1, 2])]
    );
    discord.shared.dispatch(1, &message(ANN, "!1"));
    assert_eq!(discord.call().await.content(), "ann: **1**");
}

#[tokio::test]
async fn two_processes_share_the_shards_and_one_database() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bots = [0, 1].map(|shard| {
        home.serve(&format!(
            "{}shards = {{ first = {shard}, last = {shard}, total = 2 }}",
            discord.config()
        ))
    });
    assert_ne!(discord.login().await["d"]["shard"], discord.login().await["d"]["shard"]);

    for value in ["1", "2"] {
        assert_has(&discord.say(BOB, &format!("!mymacro add x {value}+0")).await, "macro 0");
        crate::harness::in_time("the other process to notice", async {
            loop {
                discord.shared.dispatch(1, &message(BOB, "!0+x"));
                if discord.call().await.content().starts_with(&format!("bob: **{value}**")) {
                    break;
                }
                tokio::time::sleep(std::time::Duration::from_millis(300)).await;
            }
        })
        .await;
    }
}

#[tokio::test]
async fn it_resumes_after_a_drop_and_a_replay_rolls_once() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let before = message(ANN, "!1");
    assert_eq!(discord.ask(before.clone()).await.content(), "ann: **1**");
    discord.close_gateway(4000);
    assert_eq!(discord.login().await["op"], 6);
    discord.send(&before);
    assert_eq!(discord.say(ANN, "!2").await, "ann: **2**");
}

#[tokio::test]
async fn a_reply_outlasts_429_500_and_403() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    discord.script().statuses = vec![("/messages", 429), ("/messages", 500), ("/messages", 403)];
    let tries = [
        discord.ask(message(ANN, "!1d1000000")).await,
        discord.call().await,
        discord.call().await,
        discord.call().await,
    ];
    assert_eq!(
        tries.each_ref().map(|call| (call.status, call.body["message_reference"].is_object())),
        [(429, true), (500, true), (403, true), (200, false)]
    );
    assert!(tries.iter().all(|call| call.content() == tries[0].content()
        && call.body["nonce"] == tries[0].body["nonce"]
        && call.body["enforce_nonce"] == true));
}

#[tokio::test]
async fn a_flood_gets_one_notice_and_others_still_roll() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let bot = home.serve(&format!("{}[rate_limit]\nperson = 1", discord.config()));
    discord.login().await;
    assert_eq!(discord.say(BOB, "!1").await, "bob: **1**");
    assert_has(&discord.say(BOB, "!2").await, "too many commands");
    (0..20).for_each(|_| discord.send(&message(BOB, "!3")));
    assert_eq!(discord.say(ANN, "!4").await, "ann: **4**");
    bot.stop().await;
    assert!(discord.calls.is_empty());
}

#[tokio::test]
async fn sigterm_finishes_what_is_in_flight() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let bot = discord.serve(&home).await;
    discord.script().statuses = vec![("/messages", 500), ("/messages", 500)];
    assert_eq!(discord.ask(message(ANN, "!6*7")).await.status, 500);
    bot.stop().await;
    assert_eq!([discord.call().await.status, discord.call().await.status], [500, 200]);
    let _bot = discord.serve(&home).await;
    assert_has(&discord.say(BOB, "!history").await, "ann rolled `6*7`: **42**");
}
