//! Pig against the calculator and between people, in the terminal. `platforms` has Discord and IRC.

mod platforms;

use std::time::Duration;

use crate::harness::program::{Chat, Home};
use crate::harness::{assert_has, in_time};

/// Faces with which `!pig roll to 100` wins at once.
fn sixes() -> String {
    ["6"; 17].join(",")
}

fn player(home: &Home, name: &str, faces: &str) -> Chat {
    home.chat(&format!("--user {name} --faces {faces}"))
}

async fn number(home: &Home, query: &'static str) -> i64 {
    sqlx::query_scalar(query).fetch_one(&mut home.database().await).await.unwrap()
}

/// Makes it seem that every game was last moved in this much earlier.
async fn age_games(home: &Home, minutes: u32) {
    let query = sqlx::query(
        "UPDATE documents SET expires_at = expires_at - 60 * ?1,
             body = json_set(body, '$.moved_at', body ->> 'moved_at' - 60 * ?1)
         WHERE kind = 'game'",
    );
    query.bind(minutes).execute(&mut home.database().await).await.unwrap();
}

/// Ann and Bob, in a game that Ann starts.
async fn duel(home: &Home, anns: &str, bobs: &str) -> (Chat, Chat) {
    let (mut ann, mut bob) = (player(home, "ann", anns), player(home, "bob", bobs));
    assert_has(&ann.say("!pig vs bob").await, "ann: challenges bob to Pig!");
    assert_has(&bob.say("!pig accept").await, "Score: ann 0, bob 0.\nOver to ann");
    (ann, bob)
}

#[tokio::test]
async fn a_whole_game_shows_each_turn_and_is_reviewed_and_recorded() {
    let home = Home::new();
    let mut ann = player(&home, "ann", &format!("5,4,6,6,6,6,3,1,2,1,{}", sixes()));
    assert_eq!(ann.say("!pig").await.lines().count(), 3);
    let first = ann.say("!pig roll").await;
    assert_has(
        &first,
        "ann: rolled 5, so 5 at stake. Score: ann 0, MK 0.\nCalculator's display: [5.-05-005-01]\n",
    );
    assert_has(&first, "It shows the die, the turn's sum, the total");
    assert_eq!(
        ann.say("!PIG Roll").await,
        "ann: rolled 4, so 9 at stake. Score: ann 0, MK 0.\nCalculator's display: [4.-09-009-02]\n\
         Your turn: !pig roll, or !pig hold for a score of 9."
    );
    assert_eq!(
        ann.say("!pig hold").await,
        "ann: held 9. You have 9.\nMK rolled 6, 6, 6, 6 and held 24. Score: ann 9, MK 24.\n\
         Calculator's display: [4.-09-009-02] [-6.-24-024-04]\n\
         Your turn: !pig roll, or !pig roll to 20 to hold at 20."
    );
    assert_has(
        &ann.say("!pig roll to 20").await,
        "rolled 3, 1. The pig burns 3! You have 9.\n\
         MK rolled 2, 1. The pig burns 2! Score: ann 9, MK 24.\n\
         Calculator's display: [1.-00-009-02] [-1.-00-024-02]",
    );
    let end = ann.say("!pig roll to 100").await;
    assert_has(
        &end,
        "and reached 105! Final score: ann 105, MK 24.\n\
         Calculator's display: [ЕГГ0Г] [6.-96-105-16]\nWinner: ann!",
    );
    assert_has(&end, "of 18 decisions. Costliest: rolling with");
    assert_has(&ann.say("!pig stats").await, "against MK: 1 won, 0 lost");
    assert_has(&ann.say("!pig").await, "Pig is a race");
}

#[tokio::test]
async fn a_turn_survives_a_kill_and_stays_in_its_channel() {
    let home = Home::new();
    let mut ann = player(&home, "ann", "5");
    ann.say("!pig roll").await;
    ann.child.kill().await.unwrap();
    for other in ["--user bob", "--user ann --channel other"] {
        assert_has(&home.chat(other).say("!pig hold").await, "nothing to hold");
    }
    assert_has(&player(&home, "ann", "6").say("!pig roll").await, "6.-11-011-02");
}

#[tokio::test]
async fn wrong_input_says_why_and_changes_nothing() {
    let home = Home::new();
    let mut ann = player(&home, "ann", "5");
    for early in ["!pig hint", "!pig quit", "!pig claim"] {
        assert_has(&ann.say(early).await, "You have no game here");
    }
    ann.say("!pig roll").await;
    let before = ann.say("!pig").await;
    for (wrong, cause) in [
        ("new race=abc", "race= takes a whole number"),
        ("new hold=101", "from 0 to 100"),
        ("new seed=2", "A seed is a number from 0 to 0.99999999"),
        ("new easy hold=5", "Only the opponent mk"),
        ("new easy perfect", "Give the opponent and each option once."),
        ("new hard", "did not expect \"hard\""),
        ("roll to", "A target is"),
        ("roll to 99999999999", "A target is"),
        ("roll to 5", "has 5 points already"),
        ("roll #1.1", "A target is"),
        ("hold on", "did not expect"),
        ("hold", "faces ran out"),
        ("vs ann", "You cannot challenge yourself."),
        ("vs MK", "!pig new mk"),
        ("vs bob", "must finish the game in progress"),
        ("accept", "no such challenge"),
        ("claim", "your own turn"),
        ("top all", "mk, easy, perfect, people"),
    ] {
        let reply = ann.say(&format!("!pig {wrong}")).await;
        assert!(reply.starts_with("ann: ⚠") && reply.contains(cause), "{wrong}: {reply}");
    }
    assert_eq!(ann.say("!pig").await, before);
}

#[tokio::test]
async fn options_choose_the_opponent_and_make_practice() {
    let home = Home::new();
    let mut ann = player(&home, "ann", "1,5,5,1,2,2,1,5,5,5,5,2");
    ann.say("!pig new easy").await;
    assert_has(&ann.say("!pig roll").await, "Easy MK rolled 5, 5 and held 10.");
    assert_has(&ann.say("!pig new HOLD = 4 race=100").await, "counts as lost.\nNew practice game");
    assert_has(&ann.say("!pig roll").await, "MK rolled 2, 2 and held 4.");
    assert_has(&ann.say("!pig new perfect").await, "It does not count.");
    assert_has(&ann.say("!pig roll").await, "Perfect MK rolled 5, 5, 5, 5, 2 and held 22.");
    assert_has(&ann.say("!pig quit").await, "counts as lost");
    ann.say("!pig new").await;
    assert_has(&ann.say("!pig new seed=0.5").await, "It does not count.");
    assert_has(&ann.say("!pig roll to 19").await, "rolled 4, 2, 2, 5, 6 and held 19.");
    ann.say("!pig quit").await;
    assert_eq!(
        ann.say("!pig stats").await,
        "ann: Your Pig record here:\n• against Easy MK: 0 won, 1 lost\n• against Perfect MK: 0 won, 1 lost"
    );
}

#[tokio::test]
async fn a_hint_voids_a_win_but_is_no_way_out_of_a_loss() {
    let home = Home::new();
    let mut ann = player(&home, "ann", &format!("5,1,6,6,6,6,{},1,6,6,6,6", sixes()));
    ann.say("!pig new").await;
    assert_has(
        &ann.say("!pig hint").await,
        "Best: roll. Your chance of winning is 53.1% if you roll,",
    );
    ann.say("!pig roll").await;
    assert_has(&ann.say("!pig hint").await, "% if you hold");
    assert_has(&ann.say("!pig quit").await, "does not count");

    ann.say("!pig roll").await;
    assert_has(&ann.say("!pig hint").await, "a loss still will");
    assert_has(&ann.say("!pig roll to 100").await, "Winner: ann! It was practice");
    assert_has(&ann.say("!pig stats").await, "is empty");

    ann.say("!pig roll").await;
    ann.say("!pig hint").await;
    ann.say("!pig quit").await;
    assert_has(&ann.say("!pig stats").await, "0 won, 1 lost");
}

#[tokio::test]
async fn two_people_take_turns_and_both_get_a_result() {
    let home = Home::new();
    let (mut ann, mut bob) = duel(&home, "4,3", &sixes()).await;
    assert_has(&bob.say("!pig roll").await, "not your turn");
    assert_has(&ann.say("!pig hint").await, "no hints");
    assert_has(
        &ann.say("!pig roll to 7").await,
        "Score: ann 7, bob 0.\nCalculator's display: [3.-07-007-02]",
    );
    assert_has(&ann.say("!pig hold").await, "not your turn");
    let end = bob.say("!pig roll to 100").await;
    for part in ["Winner: bob!", "Best play by ann: 1 of 2 decisions", "Best play by bob"] {
        assert_has(&end, part);
    }
    assert_has(&end, "Again: !pig rematch");
    assert_has(&player(&home, "cat", "1").say("!pig rematch").await, "your own last duel");
    assert_has(&ann.say("!pig rematch").await, "ann: challenges bob");
    assert_has(&bob.say("!pig rematch").await, "bob: accepts!");
    assert_has(&bob.say("!pig stats @ann").await, "against people: 0 won, 1 lost");
    assert_eq!(
        ann.say("!pig top people").await,
        "ann: Pig leaders, against people:\n1. bob (1 won, 0 lost)"
    );
}

#[tokio::test]
async fn a_challenge_can_be_declined_taken_back_or_left_to_lapse() {
    let home = Home::new();
    let [mut ann, mut bob, mut cat] = ["ann", "bob", "cat"].map(|name| player(&home, name, "5"));
    ann.say("!pig vs bob").await;
    assert_has(&ann.say("!pig roll").await, "bob has yet to answer");
    for other in [&mut ann, &mut cat] {
        assert_has(&other.say("!pig accept").await, "no such challenge");
    }
    assert_has(&bob.say("!pig").await, "a challenge from ann");
    cat.say("!pig vs @bob").await;
    assert_has(&bob.say("!pig accept").await, "several challenges");
    assert_has(&bob.say("!pig decline @cat").await, "declines the challenge from cat");

    bob.say("!pig roll").await;
    assert_has(&bob.say("!pig accept").await, "First you must finish");
    assert_has(&ann.say("!pig quit").await, "takes back");
    assert_has(&bob.say("!pig accept").await, "no such challenge");

    ann.say("!pig vs cat").await;
    age_games(&home, 10).await;
    assert_has(&cat.say("!pig accept").await, "lapses after 10 minutes");
    assert_has(&ann.say("!pig roll").await, "rolled 5, so 5 at stake. Score: ann 0, MK 0.");
}

#[tokio::test]
async fn a_game_that_is_left_can_be_claimed_and_one_given_up_is_the_rivals() {
    let home = Home::new();
    let (mut ann, mut bob) = duel(&home, "4,4", "5").await;
    ann.say("!pig roll to 2").await;
    age_games(&home, 5).await;
    assert_has(&ann.say("!pig claim").await, "If no move comes in");
    age_games(&home, 5).await;
    assert_has(&bob.say("!pig claim").await, "your own turn");
    assert_has(&ann.say("!pig claim").await, "ann: wins, as bob made no move");

    let (mut ann, mut bob) = duel(&home, "4", "5").await;
    ann.say("!pig roll").await;
    assert_has(&bob.say("!pig new").await, "as a win for ann");
    assert_has(&ann.say("!pig stats").await, "2 won, 0 lost");

    let (_ann, mut bob) = duel(&home, "4", "5").await;
    age_games(&home, 10).await;
    assert_has(&bob.say("!pig claim").await, "does not count");
    assert_has(&bob.say("!pig stats").await, "0 won, 2 lost");
    assert_has(&bob.say("!pig stats ann").await, "2 won, 0 lost");

    bob.say("!forgetme confirm").await;
    assert_eq!(number(&home, "SELECT count(*) FROM documents").await, 0);
}

#[tokio::test]
async fn an_abandoned_game_expires_as_a_loss_for_whoever_was_to_move() {
    let home = Home::new();
    let (mut ann, mut bob) = duel(&home, "4", "5").await;
    ann.say("!pig roll to 2").await;
    let [mut cat, mut dan] = ["cat", "dan"].map(|name| player(&home, name, "5"));
    cat.say("!pig new").await;
    age_games(&home, 24 * 60).await;
    dan.say("!pig roll").await;
    age_games(&home, 6 * 24 * 60 + 1).await;

    let _restarted = home.chat("");
    in_time("the games to expire", async {
        while number(&home, "SELECT count(*) FROM documents WHERE kind = 'game'").await > 1 {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    })
    .await;
    assert_has(&bob.say("!pig stats").await, "0 won, 1 lost");
    for other in [&mut ann, &mut cat] {
        assert_has(&other.say("!pig stats").await, "is empty");
    }
    assert_has(&dan.say("!pig").await, "5 at stake");
}

#[tokio::test]
async fn moves_from_several_processes_apply_one_after_the_other() {
    let home = Home::new();
    let (faces, rolls) = (["2"; 2_000].join(","), "!pig roll\n".repeat(15));
    let arguments = ["chat", "--faces", &faces];
    let run = || home.run(&arguments, &rolls);
    let (a, b, c) = tokio::join!(run(), run(), run());
    let all = [a.out, b.out, c.out].concat();
    for roll in 1..=45 {
        assert_eq!(all.matches(&format!(" {} at stake", 2 * roll)).count(), 1, "{all}");
    }
}

#[tokio::test]
async fn leaders_are_ranked_by_wins_in_their_community_until_forgotten() {
    let home = Home::new();
    let faces = format!("{0},{0}", sixes());
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| player(&home, name, &faces));
    ann.say("!pig roll to 100").await;
    bob.say("!pig roll to 100").await;
    bob.say("!pig roll to 100").await;
    assert_has(
        &ann.say("!pig top").await,
        "against MK: 1. bob (2 won, 0 lost) · 2. ann (1 won, 0 lost)",
    );
    assert_has(&home.chat("--channel other").say("!pig top").await, "Nobody has won");

    ann.say("!pig vs bob").await;
    bob.say("!keys daily").await;
    bob.say("!forgetme confirm").await;
    assert_has(&ann.say("!pig top mk").await, "1. ann");
    let left = "SELECT count(*) FROM documents WHERE kind = 'game' OR owner || body LIKE '%bob%'";
    assert_eq!(number(&home, left).await, 0);
}

#[tokio::test]
async fn an_alias_can_move_but_not_decide() {
    let home = Home::new();
    let mut ann = player(&home, "ann", "5");
    for command in [
        "pig quit",
        "pig new",
        "pig accept",
        "pig decline",
        "pig claim",
        "pig hint",
        "pig vs bob",
        "keys quit",
        "keys new",
        "keys daily",
    ] {
        assert_has(&ann.say(&format!("!alias add go {command}")).await, "can only roll, move");
    }
    ann.say("!alias add go pig roll").await;
    assert_has(&ann.say("!go").await, "rolled 5");
}

#[tokio::test]
async fn a_move_that_cannot_be_saved_is_not_shown_and_a_damaged_game_is_ended() {
    let home = Home::new();
    let mut ann = player(&home, "ann", "5,6,4");
    ann.say("!pig roll").await;
    let lock = home.lock_database().await;
    assert_has(&ann.say("!pig roll").await, "ann: ⚠ That was not saved");
    drop(lock);
    assert_has(&ann.say("!pig roll").await, "9 at stake");

    home.sql("UPDATE documents SET body = json_replace(body, '$.state', json('{}'))").await;
    assert_has(&ann.say("!pig roll").await, "damaged");
    assert_has(&ann.say("!pig").await, "Pig is a race");
}
