//! A channel's deck on each platform, and fights that take their order from cards.

use std::collections::HashSet;

use serde_json::json;

use crate::harness::assert_has;
use crate::harness::discord::Discord;
use crate::harness::discord::events::{ANN, BOB, message, pick, press, slash};
use crate::harness::irc::Ngircd;
use crate::harness::program::Home;

/// The replies to all `lines`. A face is a card's place among those left, from 2♣ up to the Jokers.
async fn answers(home: &Home, options: &str, lines: &str) -> String {
    let arguments: Vec<&str> = ["chat"].into_iter().chain(options.split_whitespace()).collect();
    home.run(&arguments, lines).await.out.trim_end().replace("\n\n", "\n")
}

fn drawn(replies: &str) -> Vec<&str> {
    let lists = replies.lines().filter_map(|line| line.split_once("draws ")?.1.split('.').next());
    lists.flat_map(|list| list.split(", ")).collect()
}

#[tokio::test]
async fn each_card_comes_once_across_restarts_and_simultaneous_draws() {
    for (kind, size, one) in
        [("cards", 52, "10♠"), ("jokers", 54, "Red Joker"), ("tarot", 78, "The Fool")]
    {
        let home = Home::new();
        let first = answers(&home, "", &format!("!deck new {kind}\n!deck draw 10")).await;
        let draws = "!deck draw\n".repeat(30);
        let (ann, bob, cat) = tokio::join!(
            answers(&home, "--user ann", &draws),
            answers(&home, "--user bob", &draws),
            answers(&home, "--user cat", &draws)
        );
        let all = [first, ann, bob, cat].join("\n");
        let cards = drawn(&all);
        assert_eq!((cards.len(), HashSet::<_>::from_iter(&cards).len()), (size, size));
        assert!(cards.contains(&one) && all.contains("⚠ The deck is empty"));
        assert_has(&answers(&home, "", "!deck shuffle").await, &format!("has {size} cards"));
    }
}

#[tokio::test]
async fn a_hand_is_played_discarded_and_given_without_showing_the_rest() {
    let home = Home::new();
    let dealt = answers(&home, "--faces 36,42,1,1,1,1", "!deck new\n!deck deal 6 @ann").await;
    assert_has(&dealt, "(to ann only) Your hand in #table: 10♠ (#1), Q♥ (#2), 2♣ (#3), 2♦ (#4)");
    assert!(dealt.ends_with("you: dealt 6 cards to ann. 46 cards left."), "{dealt}");
    home.chat("--user bob --member")
        .expect(&[
            ("!deck play 10s", "You hold no cards"),
            ("!deck shuffle all", "Others hold cards"),
            ("!deck new tarot", "Others hold cards"),
            ("!deck end", "Others hold cards"),
            ("!deck draw 47", "only 46 left"),
            ("!deck draw 0", "from 1 to 100"),
            (
                "!deck left",
                "46 of 52 cards left (cards), and 0 drawn or discarded.\nIn hands: ann 6",
            ),
        ])
        .await;
    home.chat("--user ann --member")
        .expect(&[
            ("!deck play 10s AS", "You hold no AS"),
            ("!deck play 10s 10s", "You hold no 10s"),
            ("!deck play 2", "Add the suit"),
            ("!deck play hearts", "could be several"),
            ("!deck play ten of spades, Q♥\u{fe0f}", "ann: plays 10♠, Q♥. 4 in hand."),
            ("!deck discard #3 #4", "ann: discards 2 cards face down. 2 in hand."),
            ("!deck", "4 drawn or discarded.\nIn hands: ann 2\nLast face up: Q♥, 10♠"),
            ("!deck shuffle", "the deck has 50 cards. Hands keep their 2"),
            ("!deck give @bob #6", "(to bob only) Your hand in #table: 2♠ (#1)"),
        ])
        .await;
    let forgotten = answers(&home, "--user bob", "!forgetme confirm\n!deck").await;
    assert!(forgotten.ends_with("1 drawn or discarded.\nIn hands: ann 1"), "{forgotten}");
    assert_has(&answers(&home, "", "!deck shuffle all").await, "has 52 cards.");
}

#[tokio::test]
async fn a_tables_rows_are_a_deck_whose_rolls_are_made_face_up() {
    let home = Home::new();
    let lines = "!table add loot [[2d6]] gold | a rusty key | the Tower\n!deck new loot\n\
                 !table rm loot\n!draw\n!deck deal 2\n!deck play rusty\n!deck new nothing";
    let out = answers(&home, "--faces 1,3,4,1,1", lines).await;
    assert_has(&out, "draws 1 card. 2 cards left.\n» 7 gold ← 2d6 (3, 4)");
    assert_has(&out, "plays 1 card. 1 in hand.\n» a rusty key\nyou: ⚠ There is no table nothing");
}

#[tokio::test]
async fn the_deck_is_its_channels_and_stays_outside_the_log() {
    let home = Home::new();
    let out = answers(
        &home,
        "",
        "!deck new\n!log start\n!draw 3\n!deck deal\n!init cards\n!init join\n!init next\n!1d6",
    )
    .await;
    assert_eq!(Vec::from_iter(out.matches("· log #1")).len(), out.matches("· log #").count());
    assert!(out.ends_with("· log #1"), "{out}");
    assert_eq!(answers(&home, "--channel other", "!draw\n!draw a cat").await, "");
    assert_has(&answers(&home, "--channel other", "!deck draw").await, "There is no deck here");
}

#[tokio::test]
async fn on_discord_a_hand_is_seen_by_its_holder_alone_and_played_from_a_menu() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let new = discord.ask(message(ANN, "!deck new tarot")).await;
    assert_has(&discord.ask(press(BOB, &new.button("Draw"))).await.content(), "77 cards left");
    for deal in
        [message(ANN, "!deck deal 2 <@4>"), slash(ANN, "deck deal", json!({"count": "2 <@4>"}))]
    {
        assert_eq!(discord.ask(deal).await.path, BOB.private_path());
        assert_has(&discord.call().await.content(), "ann: dealt 2 cards to bob.");
    }
    let hand = discord.ask(press(BOB, "deck hand")).await;
    assert!(hand.is_ephemeral() && hand.content().contains("(#4)"));
    let menu = &hand.message()["components"][0]["components"][0];
    let (id, card) = (menu["custom_id"].as_str().unwrap(), &menu["options"][1]);
    let picking = || pick(BOB, id, &[card["value"].as_str().unwrap()]);
    let played = discord.ask(picking()).await;
    assert_eq!(
        played.content(),
        format!("bob: plays **{}**. 3 in hand.", card["label"].as_str().unwrap())
    );
    assert!(!played.is_ephemeral());
    assert_has(&discord.ask(picking()).await.content(), "no longer hold");
}

#[tokio::test]
async fn on_irc_a_hand_goes_by_private_message() {
    let (home, server) = (Home::new(), Ngircd::start().await);
    let mut ann = server.user("ann").await;
    let _bot = server.serve(&home).await;
    ann.say("!deck new").await;
    ann.send("PRIVMSG #dice :!deck deal 5").await;
    let (target, hand) = ann.hear().await;
    assert!(target == "ann" && hand.contains("Your hand in #dice") && hand.contains("(#5)"));
    assert_eq!(
        ann.hear().await,
        ("#dice".into(), "ann: dealt 5 cards to ann. 47 cards left.".into())
    );
    assert_has(&ann.say("!deck deal @nobody").await[0], "I cannot find nobody");
    assert_eq!(drawn(&ann.say("!draw 47").await.join("").replace("… ", "")).len(), 47);
}

#[tokio::test]
async fn a_fight_is_dealt_each_round_and_reshuffled_only_after_a_joker() {
    let home = Home::new();
    home.chat("--faces 45,47,51,1,54,1,4")
        .expect(&[
            ("!init begin cards", "from cards"),
            ("!init add Ace", "Added Ace"),
            ("!init add Bo", "Added Bo"),
            ("!init next", "Round 1: Bo is up. Then Ace.\nCards: Bo K♠, Ace K♣"),
            ("!init", "▶ K♠ Bo\n• K♣ Ace"),
            ("!init prev", "!init undo"),
            ("!init set Ace =20", "!init redraw"),
            ("!init next", "Then a new deal"),
            ("!init redraw Ace", "before the first turn ends"),
            (
                "!init next",
                "Round 2: Ace is up. Then Bo.\nCards: Ace Black Joker, Bo 2♣\nJoker for Ace",
            ),
            ("!init next", "Bo is up"),
            ("!init next", "Reshuffled after the Joker. Cards: Ace Red Joker, Bo 2♣"),
            ("!init add Cy", "Cy on 3♣"),
            ("!init undo", "Took back"),
            ("!init undo", "Round 2: Bo is up"),
            ("!init", "• Black Joker Ace\n▶ 2♣ Bo"),
        ])
        .await;
}

#[tokio::test]
async fn edges_groups_and_bennies_change_the_draw() {
    for (words, faces, card) in [
        ("quick", "16,1,15", "6♣"),
        ("level headed", "49,1", "A♣"),
        ("improved level-headed", "1,1,50", "A♠"),
        ("hesitant", "49,1", "2♣"),
        ("hesitant", "1,53", "Red Joker"),
    ] {
        let lines = format!("!init cards\n!init join {words}\n!init next");
        let out = answers(&Home::new(), &format!("--faces {faces}"), &lines).await;
        assert_has(&out, &format!("Cards: you {card}"));
    }
    Home::new()
        .chat("--faces 20,1,50,1,1,1")
        .expect(&[
            ("!init cards", "from cards"),
            ("!init add 55 Orc", "only 54 cards"),
            ("!init add 55 Orc group hp 3", "one card"),
            ("!init add Ace", "Added Ace"),
            ("!init next", "Cards: Orc1 and 54 more 6♠, Ace 2♣"),
            ("!init redraw Ace", "Ace draws A♠, and keeps the better card.\nCards: Ace A♠, Orc1"),
            ("!init edges Ace level headed", "Ace: Level Headed"),
            ("!init edges Ace fast", "Name the Edges: quick"),
        ])
        .await;
}

#[tokio::test]
async fn no_two_combatants_ever_hold_the_same_card() {
    let rounds = "!init next\n".repeat(3 * 40);
    let lines = format!(
        "!init cards\n!init add 20 Elf improved level headed\n!init add 20 Orc quick\n{rounds}"
    );
    let out = answers(&Home::new(), "--seed 1", &lines).await;
    let deals = Vec::from_iter(out.lines().filter_map(|line| Some(line.split_once("Cards: ")?.1)));
    assert_eq!(deals.len(), 3);
    for deal in deals {
        let cards = deal.split(", ").map(|held| held.split_once(' ').unwrap().1);
        assert_eq!(HashSet::<_>::from_iter(cards).len(), 40, "{deal}");
    }
}

#[tokio::test]
async fn a_card_fight_keeps_names_whole_and_says_what_it_does_not_use() {
    Home::new()
        .chat("")
        .expect(&[
            ("!init cards", "from cards"),
            ("!init add Quick Ben", "Added Quick Ben"),
            ("!init add Al the Hesitant quick", "Added Al the Hesitant (Quick)"),
            ("!init add 2 Group Leader", "Added Group Leader1"),
            ("!init add Orc +2", "I did not use +2"),
            ("!init join Quick Level Headed +3", "you (Level Headed, Quick)\n⚠ Cards set"),
        ])
        .await;
}

#[tokio::test]
async fn a_draw_takes_a_comment() {
    Home::new()
        .chat("--faces 36,1,1")
        .expect(&[
            ("!deck new cards with jokers", "54 cards"),
            ("!draw # omen", "draws 10♠. 53 cards left. # omen"),
            ("!deck draw 2 cards # loot", "51 cards left. # loot"),
        ])
        .await;
}
