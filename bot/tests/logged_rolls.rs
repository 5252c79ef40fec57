//! What `Call::roll_public` promises a command, with a log open.

use std::sync::atomic::{AtomicUsize, Ordering};

use dicebot_app::Dice;
use dicebot_chat::reply::{Reply, plain};
use dicebot_features::COMMANDS;
use dicebot_framework::{Call, Command, Commands, Outcome, Spent, form};
use dicebot_locales::lazy_text;
use dicebot_store::StoreError;
use diceparser::{Context, Scripted};
use serde_json::json;
use tempfile::TempDir;

use super::{ask, message, open};

static CONTESTED: Command =
    Command::new("contested", lazy_text!("commands-roll"), &[form!(Plays, contested())]);

/// Rolls, and twice finds that another change came first.
async fn contested(call: &Call<'_>) -> Outcome {
    static TRIES: AtomicUsize = AtomicUsize::new(0);
    let rolling = call.roll_public("contested", |dialect, dice| {
        Ok(Spent(dice.roll(&dialect.context().parse("1d1000000000")?)?.result().to_owned(), 0))
    });
    let result = rolling.await??;
    match TRIES.fetch_add(1, Ordering::Relaxed) {
        0 | 1 => Err(StoreError::VersionConflict.into()),
        _ => Ok(Reply::new(result)),
    }
}

#[tokio::test]
async fn a_command_that_runs_again_gets_the_same_roll_and_no_second_line() {
    let all = COMMANDS.all.iter().copied().chain([&CONTESTED]).collect::<Vec<_>>().leak();
    let folder = TempDir::new().unwrap();
    let router = open(&folder, Dice::Fair, Box::leak(Box::new(Commands { all, ..COMMANDS }))).await;
    let say = async |text| ask(&router, "ann", "#dice", message(text)).await.remove(0);
    say("log start").await;
    let shown = plain::text(&say("contested").await.whole());
    let result = shown.strip_prefix("ann: ").unwrap().strip_suffix(" · log #1").unwrap();
    let file = String::from_utf8(say("log end").await.file.unwrap().content).unwrap();
    assert_eq!(file.lines().count(), 3);
    assert!(file.contains(&format!(r#""faces":[{result}]"#)), "{file}");
}

#[tokio::test(flavor = "multi_thread")]
async fn rolls_at_once_each_get_a_number() {
    let folder = TempDir::new().unwrap();
    let router = open(&folder, Dice::Fair, &COMMANDS).await;
    ask(&router, "ann", "#dice", message("log start")).await;
    let names: Vec<String> = (0..150).map(|index| format!("p{index}")).collect();
    let rolling = names.iter().map(|name| ask(&router, name, "#dice", message("1d20")));
    let replies = futures_util::future::join_all(rolling).await;
    let number = |replies: &Vec<Reply>| {
        plain::text(&replies[0].whole()).split_once("log #").unwrap().1.parse().unwrap()
    };
    let mut numbers: Vec<usize> = replies.iter().map(number).collect();
    numbers.sort_unstable();
    assert_eq!(numbers, Vec::from_iter(1..=150));

    let recap = ask(&router, "ann", "#dice", message("log end")).await.remove(0).without_file();
    assert_eq!(recap.blocks.len(), 8);
    assert!(plain::text(&recap.whole()).contains("• and 142 more"));
}

#[test]
fn a_game_that_rolls_under_is_judged_by_its_outcomes() {
    let systems = dicebot_app::systems::load(None).unwrap();
    let luck = |faces: [i64; 3]| {
        let command = systems.added_to(Context::new(), &[]).parse("gurps 10").unwrap();
        let record = command.roll(&mut Scripted::new(faces)).unwrap().record();
        let line = json!({
            "type": "roll", "number": 1, "name": "", "player": "", "typed": "", "release": "",
            "time": 0, "parts": [{"result": "", "dice": [], "record": record}],
        });
        dicebot_tabletop::dice_log::recap(&line.to_string(), systems.rules()).tallies[0]
            .luck()
            .unwrap()
    };
    // Of 216 rolls, 4 are critical at each end, and 104 each succeed and fail.
    assert_eq!([[1, 1, 1], [3, 3, 3], [4, 4, 4], [6, 6, 6]].map(luck), [99, 74, 26, 1]);
}
