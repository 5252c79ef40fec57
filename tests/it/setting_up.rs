//! What a host does before the first start: `dicebot init`, the example configuration, completions.

use std::os::unix::fs::PermissionsExt;

use crate::harness::assert_has;
use crate::harness::program::Home;

const EXAMPLE: &str = include_str!("../../config/dicebot.example.toml");

/// The example's notes have a space after their `#`, and its keys have none.
fn switched_on() -> String {
    let lines = EXAMPLE.lines().filter(|line| !line.starts_with("# "));
    lines.map(|line| line.strip_prefix('#').unwrap_or(line)).collect::<Vec<_>>().join("\n")
}

#[tokio::test]
async fn init_writes_a_private_file_and_never_overwrites() {
    let home = Home::new();
    let path = home.path("dicebot.toml");
    assert_has(&home.run(&["init"], "").await.out, "Wrote dicebot.toml");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), EXAMPLE);
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert_has(&home.run(&["serve", "--check"], "").await.err, "nothing to serve");

    home.write("dicebot.toml", "prefix = '?'");
    let again = home.run(&["init"], "").await;
    assert_eq!(again.code, Some(1));
    assert_has(&again.err, "dicebot.toml exists");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "prefix = '?'");

    assert_has(&home.run(&["init", "other.toml"], "").await.out, "serve --config other.toml");
    assert_has(&home.run(&["init", "no/where.toml"], "").await.err, "cannot write no/where.toml");
}

#[tokio::test]
async fn the_example_loads_with_every_key_switched_on() {
    let home = Home::new();
    home.write("dicebot.toml", switched_on());
    home.write("irc-ca.pem", "");
    home.write("proxy-ca.pem", rcgen::generate_simple_self_signed([]).unwrap().cert.pem());
    std::fs::create_dir(home.path("systems")).unwrap();
    let checked = home.run(&["serve", "--check"], "").await;
    assert_eq!((&*checked.out, &*checked.err), ("The configuration is valid.\n", ""));
}

/// The error for an unknown key lists the known ones.
#[tokio::test]
async fn the_example_has_every_key() {
    let (home, example) = (Home::new(), switched_on().parse::<toml::Table>().unwrap());
    let tables = example.iter().filter_map(|(name, value)| match value {
        toml::Value::Array(tables) => Some((format!("[[{name}]]"), tables[0].as_table()?)),
        _ => Some((format!("[{name}]"), value.as_table()?)),
    });
    for (header, table) in tables.chain([(String::new(), &example)]) {
        home.write("dicebot.toml", format!("{header}\nunknown = 1"));
        let error = home.run(&["serve", "--check"], "").await.err;
        let expected = error.split_once("expected").unwrap().1;
        let mut known: Vec<&str> = expected.split('`').skip(1).step_by(2).collect();
        let mut shown: Vec<&str> = table.keys().map(String::as_str).collect();
        known.sort_unstable();
        shown.sort_unstable();
        assert_eq!(shown, known, "{header}");
    }
}

#[tokio::test]
async fn completions_know_the_commands_and_their_options() {
    let home = Home::new();
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = home.run(&["completions", shell], "").await.out;
        assert_has(&script, "backup");
        assert_has(&script, "faces");
    }
    assert_has(&home.run(&["completions", "cmd"], "").await.err, "possible values: bash");
}
