//! Sheets that know their game. Each game's evening is its page of the manual, which `docs.rs` runs.

mod discord;
mod storage;

use crate::harness::program::Home;

/// Plays a file of `tests/data/transcripts/`. Each scene starts with `== ` and has a database of its own.
/// `NAME> ` stands before what someone types, 📎 before a file of `tests/data/files/`, and 🎲 before its faces. Only `gm` is a manager.
pub async fn play(transcript: &str) {
    for scene in transcript.split("== ").skip(1) {
        let (home, (title, expected)) = (Home::new(), scene.split_once('\n').unwrap());
        let mut played = String::new();
        for line in expected.lines() {
            let typed =
                line.split_once("> ").filter(|(name, _)| name.chars().all(char::is_alphabetic));
            let Some((name, text)) = typed else { continue };
            let (text, dice) = text
                .split_once(" 🎲")
                .map_or((text, ["--seed", "1"]), |(text, faces)| (text, ["--faces", faces]));
            let (text, file) = text
                .split_once(" 📎")
                .map_or((text, None), |(text, name)| (text, Some(crate::files::attaching(name))));
            let mut arguments = [&["chat", "--style=working", "--user", name][..], &dice].concat();
            arguments.extend((name != "gm").then_some("--member"));
            arguments.extend(file.as_deref());
            let reply = home.run(&arguments, text).await.out;
            played.extend(
                [line]
                    .into_iter()
                    .chain(reply.lines().filter(|line| !line.is_empty()))
                    .flat_map(|line| [line, "\n"]),
            );
        }
        assert_eq!(played.trim_end(), expected.trim_end(), "{title}");
    }
}

#[tokio::test]
async fn dnd_and_pathfinder() {
    play(include_str!("../../data/transcripts/dnd.txt")).await;
}

#[tokio::test]
async fn other_games_and_the_table() {
    play(include_str!("../../data/transcripts/other-games.txt")).await;
}

#[tokio::test]
async fn rule_words_in_other_languages() {
    play(include_str!("../../data/transcripts/languages.txt")).await;
}

#[tokio::test]
async fn words_beside_rolls_and_changes() {
    play(include_str!("../../data/transcripts/words.txt")).await;
}
