//! Processes that are killed, and processes that share a database.

use std::time::Duration;

use diceparser::{Random, Roller};
use tokio::io::AsyncWriteExt;

use crate::harness::program::Home;

crate::on_both_stores!(
    a_fight_outlives_kill_9_with_no_change_half_made,
    every_confirmed_change_and_move_outlives_kill_9,
    a_roll_that_was_shown_is_the_last_roll_after_kill_9,
    processes_share_one_fight_one_variable_and_one_list_of_macros,
);

/// The number just before `words`, or 0 if they are not there.
fn number_before(words: &str, reply: &str) -> u32 {
    reply
        .split_once(words)
        .map_or(0, |(before, _)| before.rsplit(' ').next().unwrap().parse().unwrap())
}

/// Where a kill lands cannot be scripted, but what must hold afterwards does not depend on it.
/// Each hit changes two documents, the fight and a sheet.
async fn a_fight_outlives_kill_9_with_no_change_half_made(home: &Home) {
    let mut random = Random::seeded(9);
    let set_up =
        "!char new Ragna hp=9000/9000\n!init add Ogre =1 hp 9000\n!init join =2\n!init next\n";
    home.run(&["chat"], set_up).await;
    let (mut confirmed, mut turns) = (9_000, 0);
    for _ in 0..40 {
        let mut chat = home.chat("");
        let list = chat.say("!init").await;
        let [own, ogres] = [1, 2].map(|row| number_before("/9000", list.lines().nth(row).unwrap()));
        assert!(own == ogres && [confirmed, confirmed - 1].contains(&own), "{confirmed}: {list}");
        let turn = |text: &str| {
            2 * (number_before(":", text.split_once("Round ").unwrap().1) - 1)
                + u32::from(text.contains(": Ogre"))
        };
        assert!([turns, turns + 1].contains(&turn(&list)), "{turns}: {list}");
        (confirmed, turns) = (own, turn(&list));

        chat.input
            .write_all("!hp Ragna,Ogre -1\n!init next\n".repeat(10).as_bytes())
            .await
            .unwrap();
        tokio::time::sleep(Duration::from_micros(random.roll(0, 60_000).unwrap() as u64)).await;
        chat.child.start_kill().unwrap();
        while let Some(reply) = chat.reply().await {
            match reply.contains("Round") {
                true => turns = turn(&reply),
                false => confirmed = number_before("/9000", &reply),
            }
        }
    }
    assert!(confirmed < 9_000 && turns > 0);
}

async fn every_confirmed_change_and_move_outlives_kill_9(home: &Home) {
    const CHANGES: u32 = 10;
    let mut random = Random::seeded(9);
    let (mut sent, mut macro_value, mut at_stake) = (100, 100, 0);
    home.run(&["chat"], "!macro add x 100\n").await;
    for _ in 0..100 {
        let mut chat = home.chat(&format!("--faces {}", ["2"; CHANGES as usize].join(",")));
        // The change that was under way may have been stored with no reply, but no later one.
        let stored: u32 = chat.say("!x").await.strip_prefix("you: ").unwrap().parse().unwrap();
        assert!(
            [macro_value, macro_value + 1].contains(&stored),
            "{stored} is stored, {macro_value} was confirmed"
        );
        let stored = number_before(" at stake", &chat.say("!pig").await);
        assert!(
            [at_stake, at_stake + 2].contains(&stored),
            "{stored} is at stake, {at_stake} was confirmed"
        );

        chat.expect(&[("!pig new", "New game"), (&format!("!macro add x {sent}"), "Replaced")])
            .await;
        (macro_value, at_stake) = (sent, 0);
        let changes: String = (sent + 1..=sent + CHANGES)
            .map(|value| format!("!macro add x {value}\n!pig roll\n"))
            .collect();
        chat.input.write_all(changes.as_bytes()).await.unwrap();
        tokio::time::sleep(Duration::from_micros(random.roll(0, 30_000).unwrap() as u64)).await;
        chat.child.start_kill().unwrap();
        sent += CHANGES;
        while let Some(reply) = chat.reply().await {
            match reply.split_once("x → ") {
                Some((_, value)) => macro_value = value.parse().unwrap(),
                None => at_stake = number_before(" at stake", &reply),
            }
        }
    }
    assert!(macro_value > 100);
}

async fn a_roll_that_was_shown_is_the_last_roll_after_kill_9(home: &Home) {
    for _ in 0..5 {
        let mut chat = home.chat("--style working --faces 1,2,3,4,5");
        chat.expect(&[("!2d6", "2d6 (1, 2)"), ("!3d8", "3d8 (3, 4, 5)")]).await;
        chat.child.kill().await.unwrap();
        let exchanges = [("!history", "first:\n• you rolled 3d8: 12"), ("!reroll 3", "17 = 3d8")];
        home.chat("--style working --faces 8").expect(&exchanges).await;
    }
}

async fn processes_share_one_fight_one_variable_and_one_list_of_macros(home: &Home) {
    home.run(&["chat"], "!char new Ragna hp=99/99\n!init add Ogre =1 hp 99\n!init join =2\n").await;
    let lines = |process: usize| {
        String::from_iter((0..15).map(|number| {
            format!("!hp Ragna,Ogre -1\n!var set hits +=1\n!macro add m{process}x{number} 1\n")
        }))
    };
    let (first, second) = (lines(1), lines(2));
    let (first, second) = tokio::join!(home.run(&["chat"], &first), home.run(&["chat"], &second));
    let replies = first.out + &second.out;
    for hit in 1..=30 {
        for words in [
            format!("Ogre: {}/99", 99 - hit),
            format!("is now {hit}."),
            format!("macro {}:", hit - 1),
        ] {
            assert_eq!(replies.matches(&words).count(), 1, "{words} in {replies}");
        }
    }
    home.chat("").expect(&[("!char show", "hp 69/99"), ("!${hits}", "you: 30")]).await;
}
