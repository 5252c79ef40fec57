//! Fights, through the terminal.

mod offers;
mod platforms;
mod slips;

use tokio::io::AsyncWriteExt;

use crate::characters::RAGNA;
use crate::harness::assert_has;
use crate::harness::program::{Chat, Home};

fn member(home: &Home, name: &str) -> Chat {
    home.chat(&format!("--member --user {name}"))
}

/// A, B and C, on 30, 20 and 10, in a fight that `dana` has opened.
async fn three(home: &Home) -> Chat {
    let mut dana = member(home, "dana");
    for entry in ["A =30 hp 10", "B =20 hp 10", "C =10 hp 10"] {
        dana.say(&format!("!init add {entry}")).await;
    }
    dana
}

#[tokio::test]
async fn newcomers_are_read_in_any_usual_form() {
    let home = Home::new();
    let mut chat = home.chat("--faces 10,10,3,4,8,8,2,15,5,1,1,1,1,1");
    chat.expect(&[
        ("!i add 2 Goblin +2 hp 1d6+1", "Goblin1 12 · 4/4, Goblin2 12 · 5/5"),
        ("!i add Wolf hp 11 +4", "Wolf 12 = d20 (8) + 4 · 11/11"),
        ("!i add +4 goblin -hp 3/7", "goblin3 12"),
        ("!i add Dire Wolf −1 adv ac 14", "Dire Wolf 14 = 2d20k1 (15, ~2~) − 1 · AC 14"),
        ("!i add Samurai 1d10+7 hp=9", "Samurai 12 = 1d10 (5) + 7 · 9/9"),
        ("!i add Lair=12", "Lair 12"),
        ("!i add Rat 2", "meant !init add Rat +2 or !init add Rat =2 or"),
        ("!i add Rat +2 hiden", "did not expect hiden"),
        ("!i add Rat hp", "must follow hp"),
        ("!i add +2", "name is missing"),
        ("!i add 194 Rat", "room for 193 more"),
        ("!i", "14 Dire Wolf · AC 14\n• 12 Samurai · 9/9\n• 12 Wolf · 11/11\n• 12 goblin3 · 3/7\n• 12 Goblin1 · 4/4\n• 12 Goblin2 · 5/5\n• 12 Lair"),
        ("!i add 193 Rat =1", "Rat1 1"),
        ("!i list 8", "Rat193\nPage 8 of 8"),
    ])
    .await;
}

#[tokio::test]
async fn avraes_habits_and_counts_after_a_name() {
    let home = Home::new();
    let mut chat = home.chat("--faces 10,11,12,13,14");
    chat.expect(&[
        ("!i add 0 Wolf -hp 11", "Wolf 10"),
        ("!i add 3 Orc -n 2 -hp 15", "Orc1 14, Orc2 15"),
        ("!i add Rat x2 +1", "Rat1 14, Rat2 15"),
        ("!i add Set -p 12 -hp 9", "Set 12 · 9/9"),
        ("!i add Bandit 2 +1", "part of the name or how many"),
        ("!i hp mod Wolf -3", "Wolf: 8/11"),
        ("!i hp Wolf mod 1", "Wolf: 9/11"),
        ("!hp Set -2", "Set: 7/9"),
        ("!i rm Set", "Removed Set."),
        ("!i hp Wolf set 3", "Wolf: 3/11"),
    ])
    .await;
}

#[tokio::test]
async fn joining_or_leaving_skips_nobody() {
    let home = Home::new();
    let mut dana = three(&home).await;
    dana.expect(&[
        ("!init prev", "No turn"),
        ("!init next", "Round 1: A is up · 10/10. Then B."),
        ("!i n", "B is up"),
        ("!init add Early =25", "First turn in round 2: Early"),
        ("!init add Late =15", "Late 15"),
        ("!init rm A", "Removed A."),
        ("!init next", "Round 1: Late is up"),
        ("!i remove Late", "Round 1: C is up"),
        ("!init rm C", "Round 2: Early is up"),
        ("!init undo", "Round 1: C is up"),
        ("!init prev", "Round 1: B is up"),
        ("!init set B =5", "Round 1: C is up · 10/10. Then B."),
        ("!init next", "Round 1: B is up"),
        ("!init set B =40", "Round 2: B is up"),
        ("!init end", "after 2 rounds"),
        ("!init next", "no fight"),
        ("!init undo", "Round 2: B is up"),
    ])
    .await;
}

#[tokio::test]
async fn moving_several_at_once_skips_nobody() {
    let home = Home::new();
    let mut dana = three(&home).await;
    dana.expect(&[
        ("!init add 2 Rat =25", "Added Rat1 25, Rat2 25"),
        ("!init next", "A is up"),
        ("!init next", "Rat1 is up"),
        ("!init set rat* =22", "Rat2 has initiative 22"),
        ("!init", "Round 1: Rat1 is up"),
        ("!init set rat* =1", "Round 1: B is up"),
    ])
    .await;
}

#[tokio::test]
async fn a_condition_lasts_so_many_of_its_bearers_turns() {
    let home = Home::new();
    let mut dana = three(&home).await;
    dana.expect(&[
        ("!init next", "A is up"),
        ("!cond B stunned 1", "B: stunned (1 round)"),
        ("!cond A,C on fire for 2 rounds", "A: on fire (2 rounds), C: on fire (2 rounds)"),
        ("!cond C prone", "on fire (2 rounds), prone"),
        ("!init next", "B is up · 10/10 · stunned (1 round)"),
        ("!init next", "Ended for B: stunned."),
        ("!init prev", "stunned (1 round)"),
        ("!init next", "C is up · 10/10 · on fire (2 rounds), prone"),
        ("!init next", "A is up · 10/10 · on fire (2 rounds)"),
        ("!init", "A · 10/10 · on fire (2 rounds)\n• 20 B · 10/10\n• 10 C · 10/10 · on fire (1 round), prone"),
        ("!cond C pr off", "C: on fire (1 round)"),
        ("!cond C -prone", "no prone to end"),
        ("!cond A clear", "A: no conditions"),
        ("!cond A dazed -1", "1 to 10000"),
    ])
    .await;
}

#[tokio::test]
async fn hit_points_go_to_those_who_were_meant() {
    let home = Home::new();
    let mut chat = home.chat("--faces 3,4");
    chat.expect(&[
        ("!init add 11 Goblin =5 hp 11", "Goblin11 5 (each 5 · 11/11)"),
        (RAGNA, "ready"),
        ("!init join =9", "Ragna joins on 9 · 28/28"),
        ("!hp Goblin1 -7", "Goblin1: 4/11 (-7)"),
        ("!hp g2,g3 -2d6+4 fireball", "Goblin2: 0/11 down (-11), Goblin3: 0/11 down (-11)"),
        ("!hp goblin 4 - 1", "Goblin4: 10/11"),
        ("!hp g4-1", "Goblin4: 9/11"),
        ("!hp -1 g4", "Goblin4: 8/11"),
        ("!hp -1 Gobiln4", "meant !hp Goblin4 -1"),
        ("!hp -1 # from Goblin4", "Ragna: 27/28"),
        ("!hp gob -1", "gob could be Goblin1, Goblin10, Goblin11, Goblin2"),
        ("!hp g4 3", "!hp g4 -3 or !hp g4 +3 or !hp g4 =3"),
        ("!hp g4 -3 -2", "!hp g4 -5 or !hp g4 -1"),
        ("!hp g4 -(3 -2)", "Goblin4: 7/11"),
        ("!hp g4 +1", "Goblin4: 8/11"),
        ("!init rm down", "Removed Goblin2, Goblin3"),
        ("!init rm g1", "Removed Goblin1"),
        ("!hp Goblin1 -1", "Nobody in this fight is named Goblin1"),
        ("!hp gob* max", "Goblin4: 11/11 (+3)"),
        ("!char set hp-=7", "20/28"),
        ("!hp Rag -5", "Ragna: 15/28"),
        ("!char", "hp 15/28"),
        ("!init undo", "Ragna · 20/28"),
        ("!char", "hp 20/28"),
    ])
    .await;
}

#[tokio::test]
async fn hidden_numbers_go_only_to_whoever_runs_the_fight() {
    let home = Home::new();
    let (mut dana, mut ann) = (member(&home, "dana"), member(&home, "ann"));
    for (typed, private, public) in [
        ("!init add Ogre =5 hp 59 ac 13 hidden", "59/59 AC 13", "Ogre 5\n"),
        ("!hp Ogre -7", "52/59", "Ogre: hurt (-7)"),
        ("!hp Ogre +20", "59/59", "Ogre: unhurt (+20)"),
        ("!hp Ogre -60", "-1/59", "Ogre: down (-60)"),
    ] {
        let whispered = dana.say(typed).await;
        assert!(
            whispered.starts_with("(to dana only)") && whispered.contains(private),
            "{whispered}"
        );
        let seen = [dana.reply().await.unwrap(), ann.say("!init").await, ann.say("!hp Ogre").await];
        assert_has(&seen[0], public);
        assert!(seen.iter().all(|it| !it.contains("59") && !it.contains("13")), "{seen:?}");
    }
}

#[tokio::test]
async fn players_change_their_own_and_end_their_own_turn() {
    let home = Home::new();
    let (mut dana, mut ann) = (three(&home).await, member(&home, "ann"));
    ann.expect(&[
        (RAGNA, "ready"),
        ("!init join =25", "Ragna joins"),
        ("!init join", "already, with initiative 25"),
    ])
    .await;
    dana.say("!init next").await;
    for command in ["next", "prev", "undo", "end", "add Rat", "rm A", "set A =1", "hp A,Ragna -1"] {
        assert_has(&ann.say(&format!("!init {command}")).await, "is for whoever opened");
    }
    dana.expect(&[("!init next", "Ragna (ann) is up · 28/28")]).await;
    ann.expect(&[
        ("!cond A prone", "is for whoever"),
        ("!cond dodging 1", "Ragna: dodging (1 round)"),
        ("!hp -3", "Ragna: 25/28 (-3)"),
        ("!init next", "B is up"),
        ("!init rm", "Removed Ragna"),
    ])
    .await;
    home.chat("--user op")
        .expect(&[("!init next", "C is up"), ("!gm set @gus", "here is now gus.")])
        .await;
    member(&home, "gus").expect(&[("!init end", "is over")]).await;
    ann.expect(&[("!init join +1", "joins"), ("!init end", "for a game master or a manager")])
        .await;
    ann.expect(&[("!init rm", "the fight is over")]).await;
}

#[tokio::test]
async fn short_words_answer_only_with_something_to_act_on() {
    let typed = "!hp -3\n!i\n!i agree\n!gm all\n!xp\ndicebot: hp\n!i begin\n!i agree\n";
    let out = Home::new().run(&["chat"], typed).await.out;
    let replies: Vec<&str> = out.trim().split("\n\n").collect();
    assert_eq!(replies.len(), 3, "{out}");
    assert_has(replies[0], "no character yet");
    assert_has(replies[1], "The fight is open");
    assert_has(replies[2], "After !init, type one of: list, add");
}

#[tokio::test]
async fn changes_at_once_all_apply_and_reload_no_profile() {
    let home = Home::new();
    let mut dana = three(&home).await;
    dana.expect(&[("!char new Ragna hp=99/99", "ready"), ("!init join =1", "joins")]).await;
    let profile_changes = async || -> i64 {
        let count = sqlx::query_scalar("SELECT count(*) FROM changes");
        count.fetch_one(&mut home.database().await).await.unwrap()
    };
    let before = profile_changes().await;
    let mut chats = [(); 3].map(|()| member(&home, "dana"));
    for chat in &mut chats {
        chat.input
            .write_all("!hp A,Ragna -1\n!char set hp-=1\n".repeat(10).as_bytes())
            .await
            .unwrap();
    }
    for chat in &mut chats {
        for _ in 0..20 {
            assert_has(&chat.reply().await.unwrap(), "(-1)");
        }
    }
    dana.expect(&[("!hp A,Ragna", "A: -20/10 down, Ragna: 39/99")]).await;
    assert_eq!(profile_changes().await, before);
}

#[tokio::test]
async fn forgetting_leaves_no_trace_in_fights_or_among_game_masters() {
    let home = Home::new();
    let mut ann = home.chat("--user annika");
    for line in [
        RAGNA,
        "!char rm Ragna",
        RAGNA,
        "!gm set me",
        "!init add Rat =1",
        "!init join =5",
        "!init next",
    ] {
        assert!(!ann.say(line).await.contains('⚠'), "{line}");
    }
    ann.expect(&[("!hp -1", "27/28"), ("!forgetme confirm", "deleted")]).await;
    ann.expect(&[("!init", "Round 1: Rat is up"), ("!char", "no character yet")]).await;
    ann.leave().await;
    let stored =
        String::from_utf8_lossy(&std::fs::read(home.path("dicebot.db")).unwrap()).to_lowercase();
    assert!(!stored.contains("annika") && !stored.contains("ragna"));
}

#[tokio::test]
async fn an_abandoned_fight_expires_and_a_character_does_not() {
    let home = Home::new();
    home.run(&["chat"], &format!("{RAGNA}\n!init join\n")).await;
    home.sql("UPDATE documents SET expires_at = expires_at - 30 * 86400 - 60").await;
    let mut chat = home.chat("");
    crate::harness::in_time("the fight to expire", async {
        while !chat.say("!init").await.contains("no fight") {}
    })
    .await;
    chat.expect(&[("!hp", "28/28")]).await;
}

#[tokio::test]
async fn whoever_runs_the_game_takes_charge_of_a_fight_that_players_opened() {
    for first in ["!init add Rat =1", "!init begin"] {
        let home = Home::new();
        let (mut dana, mut ann) = (member(&home, "dana"), member(&home, "ann"));
        let how = "has not joined, takes charge with !init begin";
        ann.expect(&[("!init join =5", "joins"), ("!init add Rat", how), ("!init begin", how)])
            .await;
        dana.expect(&[("!init next", how), (first, "You run this fight now")]).await;
        member(&home, "bob").expect(&[("!init add Bat", "is for whoever opened")]).await;
        dana.expect(&[("!init next", "Round 1: ann is up"), ("!init end", "is over")]).await;
    }
}

#[tokio::test]
async fn nobody_takes_charge_once_a_fight_has_started_or_has_a_game_master() {
    for by_manager in ["!init next", "!gm set @gus"] {
        let home = Home::new();
        member(&home, "ann").say("!init join =5").await;
        home.chat("--user op").say(by_manager).await;
        let refused = "is for a game master or a manager";
        member(&home, "bob").expect(&[("!init add Rat", refused), ("!init begin", refused)]).await;
    }
}

#[tokio::test]
async fn avraes_other_habits_work_or_say_what_to_type() {
    let home = Home::new();
    let mut chat = home.chat("--faces 10,10,3,12,4");
    chat.expect(&[
        ("!i add Orc +1 -b 2 -hp 9", "Orc 13"),
        ("!i hp", "as in !hp Orc -7"),
        ("!i hp max Orc 20", "!init hp Orc =20/20"),
        ("!i effect Orc prone -dur 2", "!cond Goblin3 prone 2"),
        ("!i re Orc prone", "!cond Goblin3 prone off"),
        ("!i move Orc", "!init next"),
        ("!i status Orc", "!init list"),
        ("!i add Rat +1 -group rats", "option -group.\nYou may have meant !init add Rat +1"),
        ("!i set 2 Orc hp 3", "not with a count"),
        ("!char new Ragna init=3", "ready"),
        ("!i join -b 2", "Ragna joins on 15"),
        ("!i add Bat -adv -b 1d4", "Bat 16"),
    ])
    .await;
}

#[tokio::test]
async fn a_sign_means_what_it_says_however_it_is_typed() {
    let home = Home::new();
    let mut chat = home.chat("--faces 10,10,3,4,1,1");
    chat.expect(&[
        ("!i add Orc –1 hp 20", "Orc 9 = d20 (10)"),
        ("!i add Rat hp 11 −1", "Rat 9 = d20 (10) − 1 · 11/11"),
        ("!hp Orc +-3", "Type one sign"),
        ("!hp Orc --3", "Type one sign"),
        ("!hp Orc –3 –2", "!hp Orc -5 or"),
        ("!hp Orc -=3", "17/20"),
        ("!hp Orc =2d6", "Orc: 7/20 (-10) · 7 = 2d6 (3, 4)"),
        ("!cond Orc prone", "Orc: prone"),
        ("!cond Orc 0", "That is not a valid condition"),
        ("!cond Orc -", "That is not a valid condition"),
        ("!cond Orc –prone", "no conditions"),
        ("!i set Orc hidden", "(to you only)"),
    ])
    .await;
    chat.reply().await;
    assert_has(&chat.say("!hp Orc =2d6").await, "(to you only)");
    assert_eq!(chat.reply().await.unwrap(), "you: Orc: hurt");
}

#[tokio::test]
async fn changes_to_a_large_fight_are_taken_back_as_far_as_is_said() {
    let home = Home::new();
    let changes = format!("!init add 200 Rat =1 hp 50\n{}", "!hp Rat* -1\n".repeat(6));
    home.run(&["chat"], &changes).await;
    let mut chat = home.chat("");
    chat.expect(&[("!init undo", "Took back the change to the hit points of Rat1, Rat2"); 5]).await;
    let exchanges = [("!init undo", "fewer if they changed over 1,000"), ("!hp Rat7", "49/50")];
    chat.expect(&exchanges).await;
}
