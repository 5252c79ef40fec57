//! The characters, monsters and tables that people bring. Every file here is made up, in the shape of a real one.

mod forms;
mod layouts;
mod workbooks;

use serde_json::json;

use crate::harness::assert_has;
use crate::harness::discord::Discord;
use crate::harness::discord::events::{ANN, BOB, fill_in, slash};
use crate::harness::program::Home;

fn path(name: &str) -> String {
    format!("{}/tests/data/files/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// The option of `dicebot chat` that attaches this file of `tests/data/files/`.
pub fn attaching(name: &str) -> String {
    format!("--attach={}", path(name))
}

/// Types `lines` with a file of this `content` attached, and gives the replies.
async fn chat_with(content: impl AsRef<[u8]>, faces: &str, lines: &str) -> String {
    let home = Home::new();
    home.write("file", content);
    home.run(&["chat", "--style=working", "--attach=file", "--faces", faces], lines).await.out
}

#[tokio::test]
async fn files_import_as_people_keep_them() {
    crate::typing::check(include_str!("../../data/files.jsonl")).await;
}

#[tokio::test]
async fn replies_say_what_was_read_and_what_was_passed_over() {
    crate::sheets::play(include_str!("../../data/transcripts/files.txt")).await;
}

#[tokio::test]
async fn the_hosts_monsters_serve_every_community_that_plays_their_game() {
    let home = Home::new();
    let imported = home.run(&["monster", "import", &path("monsters-database.json")], "").await;
    assert_has(&imported.out, "host: Saved 1 monster, with 2 actions.");
    let exchanges = [
        ("!system use dnd5e", "is on"),
        ("!init add peat hound", "Peat Hound 7 = d20 (5) + 2 · 22/22 · AC 13"),
        ("!monster rm peat hound", "comes from my host"),
    ];
    home.chat("--channel dnd --faces 5").expect(&exchanges).await;
    assert!(
        !home.chat("--channel other --faces 5").say("!init add peat hound").await.contains("22")
    );
    assert_has(&home.run(&["monster", "undo"], "").await.out, "peat hound is gone");
    assert_eq!(home.run(&["monster", "rm", "peat hound"], "").await.code, Some(1));
}

#[tokio::test]
async fn the_host_imports_for_a_player_and_a_community() {
    let (home, file) = (Home::new(), path("char-dholes-house.json"));
    assert_has(
        &home.chat("--user ann").say("!char import").await,
        "dicebot char import FILE --owner 'terminal:user:ann'",
    );
    assert_has(
        &home.run(&["char", "import", &file, "--owner", "terminal:user:ann"], "").await.out,
        "Ida Marsh",
    );
    assert_has(&home.chat("--user ann").say("!char").await, "sanity 52/97");
    let refused = home
        .run(&["char", "import", &path("char-foundry.json"), "--owner", "terminal:user:ann"], "")
        .await;
    assert_eq!((refused.code, refused.err.contains("Foundry")), (Some(1), true));
    assert_has(
        &home.run(&["table", "import", &path("tables-foundry.json")], "").await.out,
        "Saved dream: 1 row",
    );
}

#[tokio::test]
async fn a_slash_command_without_a_file_opens_a_form_to_paste_into() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let block = std::fs::read_to_string(path("monster-2014.txt")).unwrap();
    for (user, command, typed, fields, words) in [
        (ANN, "monster add", json!({}), &[("text", &*block)][..], "Bog Lurker"),
        (
            ANN,
            "table add",
            json!({"name": "sky"}),
            &[("name", "sky"), ("rows", "| d2 | Sky |\n|-|-|\n| 1 | Sun |\n| 2 | Fog |")],
            "2 rows, on d2",
        ),
        (BOB, "char import", json!({}), &[("text", "Oda\nStr: 16\nDex: 12")], "Imported 2 stats"),
    ] {
        let form = discord.ask(slash(user, command, typed.clone())).await.body;
        let inputs =
            form["data"]["components"].as_array().unwrap().iter().map(|row| &row["components"][0]);
        assert_eq!(
            (
                &form["type"],
                Vec::from_iter(inputs.clone().map(|input| input["custom_id"].as_str().unwrap()))
            ),
            (&json!(9), fields.iter().map(|(id, _)| *id).collect())
        );
        assert_eq!(inputs.clone().next().unwrap()["value"], typed["name"]);
        assert_has(
            &discord
                .ask(fill_in(user, form["data"]["custom_id"].as_str().unwrap(), fields))
                .await
                .content(),
            words,
        );
    }
    let refused = discord.ask(fill_in(BOB, "monster add", &[("text", &block)])).await;
    assert_has(&refused.content(), "Only a game master");
}

#[tokio::test]
async fn a_file_beyond_a_limit_is_refused_with_that_limit() {
    let rows = |count: usize| {
        String::from_iter((0..count).map(|number| format!(r#""t{number}": ["a"],"#)))
    };
    for (content, words) in [
        (format!("[{}]", r#"{"a":1},"#.repeat(200_001)), "over 200,000 objects"),
        (r#"{"a":"#.repeat(200), "recursion limit"),
        (format!("# Title\n{}", "word ".repeat(500_000)), "over 2 MB of Markdown"),
        (format!(r#"{{{} "last": ["a"]}}"#, rows(1_000)), "over 1,000 tables"),
    ] {
        assert_has(&chat_with(content, "1", "!table import t").await, words);
    }
}

#[tokio::test]
async fn the_tables_of_one_file_must_fit_into_the_room_together() {
    let (home, row) = (Home::new(), format!(r#""{}""#, "word ".repeat(390)));
    let table = |number| format!(r#""t{number}": [{}]"#, vec![&*row; 500].join(","));
    home.write("file", format!("{{{}}}", Vec::from_iter((0..5).map(table)).join(",")));
    let exchanges = [
        ("!table import a", "Saved 5 tables"),
        ("!table import b", "at most 8 MB"),
        ("!table b-t0", "There is no table"),
    ];
    home.chat("--attach file").expect(&exchanges).await;
}
