//! Nobody gets a right by typing first, by taking a change back, or through someone else's press.

use serde_json::json;

use crate::harness::assert_has;
use crate::harness::discord::Discord;
use crate::harness::discord::events::{ANN, BOB, OWNER, message, press, slash};
use crate::harness::program::{Chat, Home};

const BORROWED: &str = "only what its author may";

fn member(home: &Home, name: &str) -> Chat {
    home.chat(&format!("--member --user {name}"))
}

/// All that a member is shown for these lines, in private too.
async fn shown_to(home: &Home, name: &str, lines: &str) -> String {
    home.run(&["chat", "--member", "--user", name], lines).await.out
}

#[tokio::test]
async fn beside_a_game_master_whoever_typed_first_runs_nothing() {
    for is_named_first in [true, false] {
        let home = Home::new();
        let steps = [("op", "!gm set @dana\n"), ("eve", "!init begin\n")];
        for (name, line) in if is_named_first { steps } else { [steps[1], steps[0]] } {
            home.run(
                &["chat", "--user", name, "--member"][..if name == "op" { 3 } else { 4 }],
                line,
            )
            .await;
        }
        assert_has(
            &shown_to(&home, "dana", "!init add Troll =9 hp 777 hidden\n").await,
            "Hidden in #table: Troll 777/777",
        );

        let lines = "!init\n!hp Troll\n!hp Troll -1\n!init undo\n!init rm Troll\n!init end\n";
        let shown = shown_to(&home, "eve", lines).await;
        assert!(!shown.contains("77"), "{shown}");
        assert_eq!(shown.matches("is for a game master or a manager").count(), 4, "{shown}");
        assert_has(&shown_to(&home, "dana", "!hp Troll\n").await, "777/777");
    }
}

#[tokio::test]
async fn an_undo_never_brings_back_a_sheet_that_its_player_took_away() {
    let home = Home::new();
    let (mut eve, mut ann) = (member(&home, "eve"), member(&home, "ann"));
    eve.say("!init add Orc =5 hp 9").await;
    ann.expect(&[
        ("!char new Ragna hp=28/28", "Ragna is ready"),
        ("!init join =7", "Ragna joins"),
        ("!init rm", "Removed Ragna."),
        ("!char set hp=21/77", "Ragna: hp 21/77 (-7)"),
    ])
    .await;
    eve.expect(&[
        ("!init end", "The fight is over."),
        ("!init undo", "Took back ending the fight."),
    ])
    .await;
    assert_has(&eve.say("!init undo").await, "Back without a sheet: Ragna");
    let shown = shown_to(&home, "eve", "!init\n!hp Ragna\n!hp Ragna -5\n").await;
    assert!(!shown.contains("77"), "{shown}");
    ann.expect(&[("!char", "hp 21/77"), ("!init join", "now with the sheet · 21/77")]).await;
}

#[tokio::test]
async fn a_slip_is_taken_back_with_the_sheets_that_have_not_changed_since() {
    let home = Home::new();
    let mut dana = member(&home, "dana");
    dana.say("!init add Orc =5 hp 9").await;
    shown_to(&home, "ann", "!char new Ragna hp=28/28\n!init join =7\n").await;
    shown_to(&home, "bob", "!char new Brynn hp=22/22\n!init join =6\n").await;
    dana.say("!init end").await;
    shown_to(&home, "bob", "!hp -1\n").await;
    dana.expect(&[
        ("!init undo", "Back without a sheet: Brynn."),
        ("!init", "7 Ragna · 28/28\n• 6 Brynn\n"),
    ])
    .await;
}

#[tokio::test]
async fn others_changes_push_nothing_out_of_a_sheets_undo() {
    let home = Home::new();
    shown_to(&home, "eve", "!init begin\n").await;
    shown_to(&home, "ann", "!char new Ragna hp=99/99\n!init join =7\n").await;
    shown_to(&home, "eve", &"!hp Ragna -1\n".repeat(30)).await;
    assert_has(&shown_to(&home, "ann", "!char\n").await, "hp 69/99");
    assert_has(&shown_to(&home, "ann", &"!char undo\n".repeat(10)).await, "99/99");
    assert_has(&shown_to(&home, "ann", "!char\n").await, "hp 99/99");
}

#[tokio::test]
async fn a_hidden_number_never_shows_through_another_combatant() {
    let home = Home::new();
    shown_to(&home, "dana", "!init add Troll =9 hp 50 hidden\n!init add Orc =5 hp 50\n").await;
    let refused = "Orc would show the hidden hit points of Troll";
    member(&home, "dana")
        .expect(&[
            ("!var set big 40", "${big} is now 40."),
            ("!hp Troll,Orc =4d10", refused),
            ("!hp Troll,Orc =${big}", refused),
            ("!init set Troll,Orc hp ${big}", refused),
            ("!hp Orc", "50/50"),
        ])
        .await;
    assert_has(&shown_to(&home, "dana", "!hp Troll,Orc =12\n").await, "Orc: 12/50");
}

#[tokio::test]
async fn a_button_has_no_more_rights_than_its_author() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    discord.ask(slash(OWNER, "gm set", json!({"name": ANN.id}))).await;
    discord.say(ANN, "!init add Dragon =9 hp 90").await;
    let typed = "!panel Attack: cond Dragon prone";
    let members = discord.ask(message(BOB, typed)).await.button("Attack");
    let game_masters = discord.ask(message(ANN, typed)).await.button("Attack");

    for id in [&members, "panel Attack: cond Dragon prone #0.0"] {
        assert_has(&discord.ask(press(ANN, id)).await.content(), BORROWED);
    }
    assert_has(&discord.ask(press(BOB, &game_masters)).await.content(), "game master");
    assert_has(
        &discord.ask(press(ANN, &game_masters)).await.content().replace("**", ""),
        "Dragon: prone",
    );
}

#[tokio::test]
async fn an_alias_has_no_more_rights_than_its_author() {
    let home = Home::new();
    let set_up = "!gm set @dana\n!conf set macros everyone\n!alias add trip cond Dragon prone\n";
    home.run(&["chat", "--user", "op"], set_up).await;
    shown_to(&home, "eve", "!alias add attack cond Dragon clear\n").await;
    member(&home, "dana")
        .expect(&[
            ("!init add Dragon =9 hp 90", "The fight opens with Dragon 9 · 90/90"),
            ("!trip", "Dragon: prone"),
            ("!attack", BORROWED),
            ("!init", "9 Dragon · 90/90 · prone"),
            ("!alias add attack cond Dragon clear", "!attack → cond Dragon clear"),
        ])
        .await;
    let shown = shown_to(&home, "dana", "!attack\n!init\n").await;
    assert!(shown.ends_with("Dragon · 90/90\n\n"), "{shown}");
}

#[tokio::test]
async fn a_typing_slip_makes_no_button_that_claims_a_manager_as_its_author() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let members = discord.ask(message(BOB, "!panel Attack: cond Dragon prone")).await;
    let forged = members.button("Attack").replace(" #0.2", " #0.3");
    // A slip is corrected only before a roll, which this macro makes of the reference.
    discord.say(BOB, "!mymacro add discord:user:4 1d6").await;
    let offer = discord.ask(message(BOB, &forged.replace("panel", "!panle"))).await;
    assert_has(&offer.content(), "You may have meant");
    assert_eq!(offer.components().count(), 0, "{offer:?}");
}
