//! Which dice of tables, rerolls, cards and fights are in the log. Scripted faces show those that are not.

use super::{end, numbered, verified, verify};
use crate::harness::assert_has;
use crate::harness::program::{Finished, Home};

#[tokio::test]
async fn a_tables_dice_share_a_number_and_verify() {
    let home = Home::new();
    let mut chat = home.chat("--faces 1,777");
    chat.expect(&[
        ("!table add purse 1-6: [[1d1000]] coins", "Saved purse: 1 row"),
        ("!table add road 1-4: a pedlar with [[table purse]]", "Saved road: 1 row"),
        ("!log start", "The log is open."),
    ])
    .await;
    let reply = chat.say("!table road").await;
    assert!(reply.ends_with(" · log #1"), "{reply}");
    let coins = reply.split_once("with ").unwrap().1.split_once(' ').unwrap().0;
    chat.expect(&[("!table road 3 times", "log #2"), ("!secret table purse", "777 coins")]).await;
    assert_eq!(chat.reply().await.unwrap(), "you: made a secret roll.");

    let file = end(&home, &mut chat).await;
    let report = verified(&file).await;
    assert_has(
        &report,
        &format!("{coins} = 1d1000 ({coins}), read as \"a pedlar with {coins} coins\""),
    );
    assert!(report.contains("Verified: 2 rolls") && !report.contains('⚠'), "{report}");
    assert_has(&verify(&file.replacen("pedlar", "dragon", 1)).await.err, "roll 1 was changed");
    assert!(!chat.say("!log file").await.contains("luck"));
}

#[tokio::test]
async fn cards_are_not_drawn_from_the_secret_but_the_dice_on_them_are() {
    let home = Home::new();
    let mut chat = home.chat("--faces 36,42,1,1");
    chat.expect(&[("!log start", "The log is open."), ("!deck new jokers", "54 cards")]).await;
    assert_eq!(chat.say("!deck draw 2").await, "you: draws 10♠, Q♥. 52 cards left.");
    chat.expect(&[("!deck deal 1", "2♣")]).await;
    assert_has(&chat.reply().await.unwrap(), "dealt 1 card");
    chat.expect(&[
        ("!table add loot [[1d6]] gems | a zebra", "Saved loot: 2 rows"),
        ("!deck new loot", "2 cards"),
        ("!deck draw", "log #1"),
    ])
    .await;
    let file = end(&home, &mut chat).await;
    assert!(!file.contains(['♠', '♣']) && !file.contains("zebra"), "{file}");
    assert_has(&verified(&file).await, " gems\" · faces d6: ");
}

#[tokio::test]
async fn hidden_hit_points_are_never_in_it_however_they_are_given() {
    let home = Home::new();
    let typed = "!log start\n!init begin\n!init add Ogre =9 hp 1d1000 hidden\n!init set Ogre hp 1d1000\n\
                 !hp Ogre =1d1000\n!hp Ogre -1d1\n!log end\n";
    let out = home.run(&["chat", "--faces", "777,888,555"], typed).await.out;
    for part in ["777/777", "888/888", "555/888", "554/888", "log #1", "ended, with 1 roll."] {
        assert_has(&out, part);
    }
}

#[tokio::test]
async fn rerolls_and_pushes_are_numbered_and_tied_to_their_roll() {
    let home = Home::new();
    let mut chat = home.chat("--style working --faces 1,2,777,888");
    chat.expect(&[
        ("!2d1000", "(1, 2)"),
        ("!log start", "The log is open."),
        ("!reroll 1", "log #1"),
    ])
    .await;
    let mut expected = vec!["⚠ it keeps dice from outside this log".to_owned()];

    let first = chat.say("!5d1000000").await;
    let face = first.split([',', '(']).nth(2).unwrap().trim();
    let again = chat.say(&format!("!reroll {face}")).await;
    expected.push(format!("#3 you: reroll (5d1000000) → {} [a reroll of #2]", numbered(&again).0));
    // New faces that explode, and a game's own choice of dice.
    chat.expect(&[("!20d2!", "log #4"), ("!reroll 1 1", "log #5"), ("!reroll all", "log #6")])
        .await;
    chat.expect(&[("!yz 0 20 0", "log #7"), ("!push", "log #8")]).await;
    expected.extend([4, 5, 7].map(|number| format!("[a reroll of #{number}]")));

    chat.expect(&[("!secret 1d1000 zebra", "777")]).await;
    assert_eq!(chat.reply().await.unwrap(), "you: made a secret roll.");
    chat.expect(&[("!reroll all", "888")]).await;
    assert!(!chat.reply().await.unwrap().contains("log #"));

    let file = end(&home, &mut chat).await;
    let Finished { code, out: report, .. } = verify(&file).await;
    assert_eq!(code, Some(3));
    expected.extend(["The log has 8 rolls", "the result of 1 roll: #1."].map(String::from));
    expected.iter().for_each(|part| assert_has(&report, part));
    assert!(!file.contains("zebra"), "{file}");
}
