//! Runs the examples in the README and under `docs/`.
//!
//! A transcript is a `text` fence after `<!-- dicebot chat OPTIONS -->`, with `> ` before what is typed.
//! A table whose columns start with `command | faces | result` has a roll in each row.

use std::path::PathBuf;

use diceparser::{Command, Scripted};

use crate::harness::assert_has;
use crate::harness::program::Home;

fn pages() -> Vec<(PathBuf, String)> {
    let paths = std::fs::read_dir("docs")
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .chain(["README.md".into()]);
    let pages = paths.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect()
}

/// What the page's fences of this language hold.
fn fences(page: &str, language: &str) -> Vec<String> {
    let text = std::fs::read_to_string(format!("docs/{page}.md")).unwrap();
    let opening = format!("```{language}\n");
    let found: Vec<String> =
        text.split(&opening).skip(1).map(|rest| rest.split("```").next().unwrap().into()).collect();
    assert!(!found.is_empty(), "{page} has no {language}");
    found
}

/// The rows of the page's table with this header, as the pieces of code in each.
fn code_in_table(page: &str, header: &str) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(format!("docs/{page}.md")).unwrap();
    let rows = text.split_once(header).unwrap().1.lines().skip(2);
    let code = |row: &str| row.split('`').skip(1).step_by(2).map(str::to_owned).collect();
    rows.take_while(|row| row.starts_with('|')).map(code).collect()
}

#[tokio::test]
async fn transcripts_are_true() {
    let mut count = 0;
    for (path, page) in pages() {
        let home = Home::new();
        let marked = page.split("<!-- dicebot ").skip(1);
        assert_eq!(
            marked.clone().count(),
            page.matches("```text\n> ").count(),
            "{path:?} has a transcript that is not run"
        );
        for example in marked {
            let (options, rest) = example.split_once(" -->\n```text\n").unwrap();
            let (typed, expected): (Vec<&str>, Vec<&str>) =
                rest.split_once("```").unwrap().0.lines().partition(|line| line.starts_with("> "));
            let input: String = typed.iter().map(|line| format!("{}\n", &line[2..])).collect();
            let output =
                home.run_exactly(&options.split(' ').collect::<Vec<_>>(), &input).await.out;
            assert_eq!(
                output.lines().filter(|line| !line.is_empty()).collect::<Vec<_>>(),
                expected,
                "{path:?}"
            );
            count += 1;
        }
    }
    assert!(count > 5);
}

#[test]
fn tables_of_rolls_are_true() {
    let mut count = 0;
    for (path, page) in pages() {
        let tables = page.split("| command | faces | result |").skip(1);
        for row in
            tables.flat_map(|table| table.lines().skip(2).take_while(|line| line.starts_with('|')))
        {
            let cells: Vec<String> = row
                .split(" | ")
                .map(|cell| cell.trim_matches(['|', ' ', '`']).replace("\\|", "|"))
                .collect();
            let faces: Vec<i64> =
                cells[1].split_whitespace().map(|face| face.parse().unwrap()).collect();
            let rolled = Command::parse(&cells[0])
                .and_then(|command| command.roll(&mut Scripted::new(faces.clone())));
            let outcome = rolled.map_or(("an error".to_owned(), faces.len()), |roll| {
                (roll.result().to_owned(), roll.faces_used())
            });
            assert_eq!(outcome, (cells[2].clone(), faces.len()), "{path:?}: {row}");
            count += 1;
        }
    }
    assert!(count > 50);
}

#[tokio::test]
async fn json_examples_are_true() {
    let home = Home::new();
    for example in fences("command-line", "json") {
        let (answers, questions): (Vec<_>, Vec<_>) =
            example.lines().partition(|line| line.starts_with(r#"{"ok""#));
        let output = home.run(&["roll", "--batch"], &questions.join("\n")).await.out;
        assert_eq!(output.lines().collect::<Vec<_>>(), answers);
    }
    for example in fences("odds", "console") {
        let (typed, expected) = example.split_once('\n').unwrap();
        let arguments: Vec<&str> = typed.split(' ').skip(2).collect();
        assert_eq!(home.run(&arguments, "").await.out, expected);
    }
    for example in fences("macros", "json") {
        let typed = format!("!macro import {}", example.trim());
        home.chat("--faces 1,7").expect(&[(&typed, "1 macro"), ("!2K1", "you: 7")]).await;
    }
}

#[tokio::test]
async fn the_configurations_in_the_hosts_guide_load() {
    let home = Home::new();
    for example in ["discord", "irc"].into_iter().flat_map(|page| fences(page, "toml")) {
        home.write("dicebot.toml", example);
        let mut check = home.command(&["serve", "--check"]);
        let checked = check.env("DISCORD_TOKEN", "unused").output().await.unwrap();
        assert!(checked.status.success(), "{checked:?}");
    }
}

#[tokio::test]
async fn the_example_of_a_pack_with_a_sheet_passes_its_check() {
    let home = Home::new();
    home.write("toss.toml", fences("packs", "toml").concat());
    assert_has(&home.run(&["system", "check", "toss.toml"], "").await.out, "all 3 examples hold");
}

#[tokio::test]
async fn the_examples_of_game_systems_roll() {
    let home = Home::new();
    let mut chat = home.chat("--seed 1");
    for row in code_in_table("system-list", "| name | game |") {
        assert_has(&chat.say(&format!("!system use {}", row[0])).await, " is on");
        let reply = chat.say(&row[1]).await;
        assert!(!reply.contains('⚠'), "{row:?} gave {reply}");
    }
}

#[tokio::test]
async fn the_odds_that_are_called_exact_are() {
    let home = Home::new();
    for command in code_in_table("odds", "| exact with many dice |").concat() {
        let answer = home.run(&["odds", "--json", &command], "").await.out;
        assert!(answer.starts_with(r#"{"exact":true"#), "{command}");
    }
}

#[test]
fn links_between_pages_lead_somewhere() {
    for (path, page) in pages() {
        let targets = page.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.contains("://") && target.contains('.')) {
            assert!(path.with_file_name(target).exists(), "{path:?} links to {target}");
        }
    }
}
