//! The evening whose replies `tests/it/snapshots.rs` keeps leaves no command out.

use dicebot_features::COMMANDS;

/// Their replies differ from run to run.
const UNFORESEEABLE: [&str; 2] = ["log start", "keys daily"];

#[test]
fn the_evening_uses_each_form_of_each_command() {
    let lines = include_str!("../../tests/data/evening.txt").lines();
    let typed = Vec::from_iter(lines.map(|line| line.replace("dicebot: ", "!") + " "));
    let mut missing = Vec::new();
    for command in COMMANDS.all {
        for form in command.forms {
            // `mymacro` has the forms of `macro`.
            let name = command.name.replace("mymacro", "macro");
            let words = format!("{name} {}", form.verb).trim_end().to_owned();
            if !typed.iter().any(|line| line.starts_with(&format!("!{words} "))) {
                missing.push(words);
            }
        }
    }
    assert_eq!(missing, UNFORESEEABLE);
}
