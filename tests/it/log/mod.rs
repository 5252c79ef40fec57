//! The log, in the terminal. Its dice cannot be scripted, so these check what holds for any faces.

mod faults;
mod other_dice;
mod platforms;
mod verify;

use serde_json::Value;

use crate::harness::assert_has;
use crate::harness::program::{Chat, Finished, Home};

/// The hash that follows `label`.
pub fn hash_after(label: &str, text: &str) -> String {
    let rest = text.split_once(label).unwrap_or_else(|| panic!("no {label} in {text}")).1;
    let mut words = rest.split(|c: char| !c.is_ascii_hexdigit());
    words.find(|word| word.len() == 64).unwrap().to_owned()
}

async fn verify(file: &str) -> Finished {
    Home::new().run(&["verify", "-"], file).await
}

/// What `dicebot verify` prints of a sound file.
pub async fn verified(file: &str) -> String {
    let Finished { code, out, err } = verify(file).await;
    assert_eq!(code, Some(0), "{err}");
    out
}

/// Ends the log, and gives the file.
pub async fn end(home: &Home, chat: &mut Chat) -> String {
    let reply = chat.say("!log end").await;
    let name = reply.lines().last().unwrap().split(' ').find(|word| word.ends_with(".jsonl"));
    std::fs::read_to_string(home.path(name.unwrap_or_else(|| panic!("{reply}")))).unwrap()
}

/// The roll of a reply in the working style, and its number.
fn numbered(reply: &str) -> (&str, u32) {
    let first = reply.lines().next().unwrap().split_once(": ").unwrap().1;
    let (roll, number) = first.rsplit_once(" · log #").unwrap_or_else(|| panic!("{reply}"));
    (roll, number.parse().unwrap())
}

#[tokio::test]
async fn the_file_agrees_with_the_chat() {
    let home = Home::new();
    let mut ann = home.chat("--user ann --style working");
    let commitment = hash_after("Commitment", &ann.say("!log start").await);
    let mut bob = home.chat("--user bob --style working");
    let mut expected = vec![format!("Commitment: {commitment}")];
    for (number, typed) in (1..).zip(["1d20+5", "3d10e10", "6 4d6k3", "4dF", "2d20k1"]) {
        let (name, chat) = if number % 2 == 1 { ("ann", &mut ann) } else { ("bob", &mut bob) };
        let reply = chat.say(&format!("!{typed}")).await;
        assert_eq!(numbered(&reply).1, number);
        expected.push(format!("#{number} {name}: {typed} → {}", numbered(&reply).0));
    }
    bob.expect(&[("!log mix blue  heron", "#6 on: blue heron"), ("!log", "open, with 5 rolls")])
        .await;
    expected.push("bob mixed in \"blue heron\"".into());

    let file = end(&home, &mut ann).await;
    let recap = bob.say("!log file").await;
    assert_has(&recap, "• ann: 3 rolls, ");
    assert_has(&recap, "• bob: 2 rolls, 0 natural 20s, 0 natural 1s, luck ");
    expected.push(format!("Secret: {}", hash_after("Secret", &recap)));
    expected.push(format!("Hash of the whole log: {}", hash_after("whole log", &recap)));
    expected.push("Verified: 5 rolls".into());
    let report = verified(&file).await;
    let without_faces = report.lines().map(|line| line.split(" · faces ").next().unwrap());
    assert_has(&Vec::from_iter(without_faces).join("\n"), &expected.join("\n"));

    assert_eq!(bob.say("!1d1").await, "bob: 1 = 1d1 (1)");
    assert_ne!(hash_after("Commitment", &bob.say("!log start").await), commitment);
    bob.expect(&[("!1d1", "log #1")]).await;
}

#[tokio::test]
async fn every_way_to_roll_in_public_is_numbered() {
    let home = Home::new();
    let mut chat = home.chat("");
    chat.expect(&[
        ("!macro add atk 1d20+5", "Added"),
        ("!alias add both 1d4 && 1d1/0 && 1d8", "Saved"),
        ("!system use pbta", " is on"),
        ("!log start", "The log is open."),
        ("!atk", "log #1"),
        ("!roll 2d6", "log #2"),
        ("!last", "log #3"),
        ("!pbta+1", "log #4"),
        ("!both", "log #5\n"),
        ("!1d6/0", "it is #8 in the log"),
        ("!10001d6", "the limit in a log is 10000"),
        ("!10000d6", "log #10"),
    ])
    .await;
    assert_eq!(chat.say("!2+2").await, "you: 4");
    let report = verified(&end(&home, &mut chat).await).await;
    for part in ["#6 you: 1d1/0 → failed", "#7 you: 1d8", "#10 you: 10000d6", "Verified: 10 rolls"]
    {
        assert_has(&report, part);
    }
}

/// Scripted faces show which dice are not the secret's.
#[tokio::test]
async fn hidden_dice_and_other_channels_never_draw_from_the_secret() {
    let home = Home::new();
    let mut chat = home.chat("--faces 777,2");
    chat.expect(&[("!log start", "The log is open."), ("!secret 1d1000 zebra", "777")]).await;
    assert_eq!(chat.reply().await.unwrap(), "you: made a secret roll.");
    assert_eq!(chat.say("!reveal").await, "you: reveals 777 details[777] # zebra ← 1d1000");
    chat.expect(&[("!pig new", "New game"), ("!pig roll", "2 at stake"), ("!1d6", "log #1")]).await;
    assert_eq!(home.chat("--channel other --faces 4").say("!1d6").await, "you: 4 details[4]");
    let file = end(&home, &mut chat).await;
    assert!(file.lines().count() == 3 && !file.contains("zebra"), "{file}");
}

#[tokio::test]
async fn mistakes_change_nothing_and_other_bots_words_get_no_answer() {
    let home = Home::new();
    let unaddressed = home.run(&["chat"], "!log\n!log end\n!log mix x\n!log on\n").await;
    assert_eq!(unaddressed.out, "");
    let mut ann = home.chat("--user ann --member");
    ann.expect(&[
        ("dicebot: log end", "Open one with !log start"),
        ("!log start", "The log is open."),
        ("!log start", "open here already"),
        ("!log mix", "Type it in this form: !log mix WORDS"),
        (&format!("!log mix {}", "x".repeat(201)), "1 to 200 characters"),
        ("!log file", "still open"),
    ])
    .await;
    home.chat("--user bob --member").expect(&[("!log end", "Only whoever started")]).await;
    assert_eq!(end(&home, &mut ann).await.lines().count(), 2);
    ann.expect(&[("!log end", "!log file"), ("!log mix x", "has ended")]).await;

    home.chat("--user op")
        .expect(&[("!gm set @bob", "is now bob"), ("!log start", "The log is open.")])
        .await;
    ann.expect(&[("!log end", "a game master or a manager")]).await;
    assert_eq!(end(&home, &mut home.chat("--user bob --member")).await.lines().count(), 2);
}

#[tokio::test]
async fn users_text_stays_text_and_no_file_is_overwritten() {
    let home = Home::new();
    let mut chat = home.chat("");
    let name = hash_after("Commitment", &chat.say("!log start").await)[..8].to_owned();
    chat.say("!1d6 # \"}\\ \u{1b}[2J \u{85}\u{2028}\u{202e} é").await;
    chat.say("!1d1 # → 6 = 1d6 (6)").await;
    chat.say("!log mix a\u{200b}b").await;
    let path = format!("dicebot-log-{name}.jsonl");
    home.write(&path, "mine");
    chat.expect(&[("!log end", &format!("dicebot log export {name}"))]).await;
    assert_eq!(std::fs::read_to_string(home.path(&path)).unwrap(), "mine");

    let file = home.run(&["log", "export", &name], "").await.out;
    let report = verified(&file).await;
    assert_has(&report, r#"mixed in "a\u{200b}b""#);
    assert_has(&report, "#2 you: 1d1 # -> 6 = 1d6 (6) → 1 = ");
    for text in [&file, &report] {
        assert!(!text.contains(['\u{1b}', '\u{85}', '\u{2028}', '\u{202e}']), "{text:?}");
    }
    let roll: Value = serde_json::from_str(file.lines().nth(1).unwrap()).unwrap();
    assert_has(roll["typed"].as_str().unwrap(), "1d6 # \"}\\");
}

#[tokio::test]
async fn forgetme_says_that_a_channels_log_stays() {
    let home = Home::new();
    let mut chat = home.chat("");
    chat.expect(&[
        ("!log start", "The log is open."),
        ("!1d6", "log #1"),
        ("!forgetme confirm", "stay"),
    ])
    .await;
    assert_has(&verified(&end(&home, &mut chat).await).await, "#1 you");
}
