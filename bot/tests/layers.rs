//! Arrows point down: no two of the bot's modules import each other, however indirectly.

use std::path::Path;

/// Each may use only those before it.
const LAYERS: &[&str] = &[
    "words",
    "typed",
    "identity",
    "pace",
    "bulk",
    "text_file",
    "spreadsheet",
    "config",
    "monitor",
    "logging",
    "reply",
    "request",
    "dice_log",
    "store",
    "guests",
    "characters",
    "app",
    "odds",
    "rolls",
    "framework",
    "commands",
    "router",
    "discord",
    "irc",
    "terminal",
    "cli",
    "tests",
];

fn source_in(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source_in(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap(),
    }
}

/// The top-level modules that `crate::name` and `crate::{name, …}` mention.
fn imports(source: &str) -> Vec<&str> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut names = Vec::new();
    for path in source.split(concat!("crate", "::")).skip(1) {
        let listed = path.strip_prefix('{').and_then(|list| list.split('}').next());
        let items = listed.map_or(vec![path], |list| list.split(',').map(str::trim).collect());
        names.extend(items.into_iter().filter_map(|item| item.split(|c| !is_name(c)).next()));
    }
    names
}

#[test]
fn a_module_imports_only_those_below_it() {
    let rank = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    for entry in std::fs::read_dir("bot").unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if module == "main" {
            continue;
        }
        let own = rank(module).unwrap_or_else(|| panic!("give {module} a place in LAYERS"));
        for import in imports(&source_in(&path)) {
            assert!(rank(import).is_none_or(|it| it <= own), "{module} imports {import}");
        }
    }
}
