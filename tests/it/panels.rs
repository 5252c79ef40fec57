//! Panels of buttons, and what stands in for them where there are none.

use serde_json::json;

use crate::harness::assert_has;
use crate::harness::discord::Discord;
use crate::harness::discord::events::{ANN, BOB, message, press, slash};
use crate::harness::irc::Ngircd;
use crate::harness::program::{Home, NO_RATE_LIMITS};

#[tokio::test]
async fn buttons_outlive_a_restart_and_roll_for_whoever_presses() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let bot = discord.serve(&home).await;
    let long = format!("1d1{}", "+1".repeat(60));
    let typed =
        format!("!panel Attack: 1d1+${{str}} | Twin: 2d1 | 2d1 | 3d1c[=1|=2] | Long: {long}");
    let panel = discord.ask(message(ANN, &typed)).await;
    assert_has(&panel.content(), "• Attack: `1d1+${str}`");
    discord.say(BOB, "!var set str 4").await;
    bot.stop().await;

    let _bot = discord.serve(&home).await;
    for (label, start) in [
        ("Attack", "bob: “Attack” **5** = "),
        ("Twin", "bob: “Twin” **2** = "),
        ("2d1", "bob: **2** = "),
        ("3d1c[=1|=2]", "bob: **3** = "),
        ("Long", "bob: “Long” **61** = "),
    ] {
        let answer = discord.ask(press(BOB, &panel.button(label))).await;
        assert!(answer.content().starts_with(start) && answer.body["type"] == 4, "{answer:?}");
    }
    discord.say(ANN, "!forgetme confirm").await;
    assert_has(
        &discord.ask(press(BOB, &panel.button("Long"))).await.content(),
        "deleted by its author",
    );
}

#[tokio::test]
async fn the_ids_of_buttons_that_are_already_posted_keep_their_shape() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let typed = format!("!panel Hit: 2d1 | 3d1 | Long: 1{} | Peek: history", "+1".repeat(60));
    let panel = discord.ask(message(BOB, &typed)).await;
    assert_eq!(panel.button("Hit"), "panel Hit: 2d1 #0.0");
    assert_eq!(panel.button("3d1"), "panel : 3d1 #1.0");
    for (label, stamp) in [("Long", " #2.1"), ("Peek", " #3.2")] {
        let id = panel.button(label);
        assert!(id.starts_with("panel discord:user:4 ") && id.ends_with(stamp), "{id}");
    }
}

#[tokio::test]
async fn a_line_is_a_row_and_every_id_differs() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    for (typed, wanted) in [("d4|d6\nd8".to_owned(), vec![2, 1]), ("d6\n".repeat(25), vec![5; 5])] {
        let panel = discord.ask(slash(BOB, "panel", json!({"buttons": typed}))).await;
        let rows = panel.message()["components"].as_array().unwrap().iter();
        let rows: Vec<_> = rows.map(|row| row["components"].as_array().unwrap()).collect();
        assert_eq!(rows.iter().map(|row| row.len()).collect::<Vec<_>>(), wanted);
        let ids = rows.iter().copied().flatten().map(|button| button["custom_id"].as_str());
        assert_eq!(
            ids.collect::<std::collections::HashSet<_>>().len(),
            wanted.iter().sum::<usize>()
        );
    }
}

#[tokio::test]
async fn a_button_runs_what_an_alias_may_and_in_its_own_notation() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    discord.say(ANN, "!notation roll20").await;
    discord.say(ANN, "!alias add fight panel Hits: 3d1>1 | Peek: secret 1d1 | More: fight").await;
    let panel = discord.ask(message(BOB, "!fight")).await;
    let hits = discord.ask(press(BOB, &panel.button("Hits"))).await;
    assert_has(&hits.content(), "“Hits” **3**");
    assert!(discord.ask(press(BOB, &panel.button("Peek"))).await.is_ephemeral());
    assert_has(&discord.call().await.content(), "made a secret roll");
    let forged = discord.ask(press(BOB, "panel Attack: forgetme confirm #0.0")).await;
    assert_has(&forged.content(), "A panel can only roll");
}

#[tokio::test]
async fn a_faulty_button_is_named_and_no_panel_is_made() {
    let exchanges = [
        ("!panel Attack: 1d20+ | d6", "Fix its button Attack"),
        ("!panel Sneak attack 3d6 | d6", "Put a colon after the label: Sneak attack: 3d6"),
        ("!panel Attack: | d6", "A roll is missing"),
        ("!panel Free gold: forgetme confirm", "A panel can only roll"),
        (&format!("!panel {}", "d6|".repeat(26)), "1 to 25 buttons"),
        ("!panel | |", "1 to 25 buttons"),
        (
            "!panel axe | Dodge: d20+dex",
            "only for someone who has such a macro or stat: axe, d20+dex",
        ),
    ];
    Home::new().chat("").expect(&exchanges).await;
}

#[tokio::test]
async fn without_buttons_it_says_what_to_type() {
    let (home, server) = (Home::new(), Ngircd::start().await);
    let mut ann = server.user("ann").await;
    let _bot = server.serve(&home).await;
    let typed = "!panel Attack: 1d20+5 | 2d6p[1:red] | d100";
    let lines = ["• Attack: !1d20+5", "• !2d6p[1:red]", "• !d100"];
    assert_eq!(ann.say(typed).await[1..], lines);
    assert!(home.chat("").say(typed).await.ends_with(&lines.join("\n")));
}

#[tokio::test]
async fn stored_buttons_leave_room_for_characters_and_can_be_cleared() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve_with(&home, NO_RATE_LIMITS).await;
    let panel = |number: usize| {
        let buttons = (0..25).map(|place| format!("B{place}: {number}{}", "+1".repeat(50)));
        format!("!panel {}", Vec::from_iter(buttons).join(" | "))
    };
    let mut replies = Vec::new();
    for number in 0..45 {
        replies.push(discord.say(BOB, &panel(number)).await);
    }
    assert_has(&replies[44], "your stored buttons take 1 MB, which is the limit");
    assert_has(&discord.say(BOB, "!char new Ragna hp=9/9").await, "ready");
    assert_has(&discord.say(BOB, "!panel clear").await, "Deleted your 1025 stored buttons");
    assert_eq!(discord.ask(message(BOB, &panel(44))).await.message()["components"][4]["type"], 1);
}
