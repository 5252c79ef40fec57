//! Choosing a notation, and what stays in the one that it was written in.
//!
//! These tests roll `3d1k2`: it is 2 in DiceParser's notation, and 0 in Avrae's, which keeps the
//! dice that show 2.

use crate::harness::assert_has;
use crate::harness::discord::Discord;
use crate::harness::discord::events::{ANN, BOB, message, press};
use crate::harness::program::Home;

#[tokio::test]
async fn a_community_chooses_and_a_person_may_override() {
    let home = Home::new();
    let exchanges = [
        ("!3d1k2", "ann: 2 details[1,1,~1~]"),
        ("!conf set notation foundry", "diceparser, avrae, roll20 or maiden"),
        ("!conf set notation Avrae", "notation is now avrae"),
        ("!3d1k2", "ann: 0 details[~1~,~1~,~1~]"),
        ("!odds 3d1k2", "mean 0"),
        ("!notation", "avrae, as is usual here"),
    ];
    home.chat("--user ann").expect(&exchanges).await;
    let exchanges = [
        ("!conf set notation maiden", "Only a manager"),
        ("!notation foundry", "Choose a notation: diceparser, avrae"),
        ("!notation diceparser", "diceparser everywhere"),
        ("!3d1k2", "bob: 2 details[1,1,~1~] (read as diceparser)"),
        ("!notation default", "avrae, as is usual here"),
        ("!3d1k2", "bob: 0 details[~1~,~1~,~1~]"),
    ];
    home.chat("--user bob --member").expect(&exchanges).await;
    home.chat("--channel other").expect(&[("!3d1k2", "you: 2 details[1,1,~1~]")]).await;
    home.chat("--channel other --notation avrae")
        .expect(&[("!3d1k2", "you: 0 details[~1~,~1~,~1~]")])
        .await;
}

#[tokio::test]
async fn switching_changes_no_macro_alias_system_or_past_roll() {
    let home = Home::new();
    let exchanges = [
        ("!macro add old 3d1k2", "Added"),
        ("!alias add older 3d1k2 && odds 3d1k2", "Saved"),
        ("!system use pbta", "is on"),
        ("!3d1k2", "you: 2 details[1,1,~1~]"),
        ("!secret 3d1k2", "#table: 2"),
    ];
    let mut chat = home.chat("");
    chat.expect(&exchanges).await;
    chat.reply().await;
    let exchanges = [
        ("!conf set notation avrae", "now avrae"),
        ("!last", "you: 2 details[1,1,~1~]"),
        ("!reveal", "reveals 2"),
        ("!last", "you: 2 details[1,1,~1~]"),
        ("!old", "you: 2 details[1,1,~1~]"),
        ("!older", "mean 2"),
        ("!pbta+10", "Strong hit"),
        ("!macro add new 3d1k2", "3d1k2 (avrae)"),
        ("!alias add newer 3d1k2", "3d1k2 (avrae)"),
        ("!conf set notation diceparser", "now diceparser"),
        ("!new", "you: 0 details[~1~,~1~,~1~]"),
        ("!newer", "you: 0 details[~1~,~1~,~1~]"),
        ("!macro rm new", "Removed"),
        ("!macro undo", "2 macros"),
        ("!new", "you: 0 details[~1~,~1~,~1~]"),
    ];
    chat.expect(&exchanges).await;

    let export = home.run(&["macro", "export"], "").await.out;
    assert_eq!(export.matches("notation").count(), 1);
    home.run(&["macro", "import", "-", "--channel", "other"], &export).await;
    home.chat("--channel other")
        .expect(&[("!old", "you: 2 details[1,1,~1~]"), ("!new", "you: 0 details[~1~,~1~,~1~]")])
        .await;
    let unknown = export.replace("avrae", "foundry");
    assert_has(&home.run(&["macro", "import", "-"], &unknown).await.err, "the notations are");
}

#[tokio::test]
async fn a_button_rolls_in_the_notation_that_it_was_made_in() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    discord.say(ANN, "!notation avrae").await;
    let long = format!("!3d1k2{}", "+0".repeat(43));
    for text in ["!3d1k2", &long] {
        for (maker, presser, total) in [(ANN, BOB, "**0**"), (BOB, ANN, "**2**")] {
            let button = discord.ask(message(maker, text)).await.button("Roll again");
            assert!(button.len() <= 100);
            let again = discord.ask(press(presser, &button)).await;
            assert_has(&again.content(), total);
            assert_eq!(again.button("Roll again"), button);
        }
    }
}

#[tokio::test]
async fn the_examples_of_the_help_roll_in_each_notation() {
    for notation in ["diceparser", "avrae", "roll20", "maiden"] {
        let home = Home::new();
        let mut chat = home.chat(&format!("--notation {notation} --style working"));
        let help = chat.say("!help").await;
        for example in help
            .lines()
            .filter_map(|line| line.strip_prefix("• "))
            .flat_map(|line| line.split(" · "))
        {
            let typed = example.split(' ').next().unwrap();
            let reply = chat.say(typed).await;
            assert!(reply.contains(" = ") && !reply.contains('⚠'), "{notation}: {reply}");
        }
        let is_noted = chat.say("!help k").await.contains("is in the diceparser notation");
        assert_eq!(is_noted, notation != "diceparser");
    }
}
