//! Discord's documented limits. It refuses a whole message, or the whole list of commands, for one
//! breach, so the stand-in holds every request of every test to them.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Measures a text in UTF-16 units, the stricter of the ways in which Discord counts.
fn length(text: &Value) -> usize {
    text.as_str().map_or(0, |text| text.encode_utf16().count())
}

#[track_caller]
fn assert_length(entry: &Value, key: &str, allowed: RangeInclusive<usize>) {
    assert!(allowed.contains(&length(&entry[key])), "{key} is not {allowed:?} long in {entry}");
}

#[track_caller]
fn assert_distinct<'v>(entries: impl IntoIterator<Item = &'v Value>, key: &str) {
    let mut seen = HashSet::new();
    for entry in entries {
        assert!(seen.insert(entry[key].to_string()), "{key} is used twice: {entry}");
    }
}

pub fn check_commands(commands: &Value) {
    let (slash, in_menus): (Vec<_>, Vec<_>) = list(commands)
        .iter()
        .partition(|command| command["type"].is_null() || command["type"] == 1);
    assert!(slash.len() <= 100 && in_menus.len() <= 5);
    assert_distinct(slash.iter().copied(), "name");
    for command in slash {
        check_entry(command, 0);
        assert!(size(command) <= 8_000, "{} has {} characters", command["name"], size(command));
    }
    // An Activity's entry point, of type 4, is in no menu.
    for command in in_menus.into_iter().filter(|command| command["type"] != 4) {
        assert_length(command, "name", 1..=32);
        translations(command, "name")
            .for_each(|name| assert!((1..=32).contains(&length(name)), "{name}"));
        assert_length(command, "description", 0..=0);
        assert!(list(&command["options"]).is_empty(), "{command}");
    }
}

fn translations<'e>(entry: &'e Value, key: &str) -> impl Iterator<Item = &'e Value> + use<'e> {
    entry[format!("{key}_localizations")].as_object().into_iter().flat_map(|all| all.values())
}

/// The names, descriptions and values of a command, its options and their choices, each in its longest translation.
fn size(entry: &Value) -> usize {
    let own = ["name", "description", "value"]
        .map(|key| translations(entry, key).map(length).fold(length(&entry[key]), usize::max));
    let inner = list(&entry["options"]).iter().chain(list(&entry["choices"]));
    own.into_iter().chain(inner.map(size)).sum()
}

/// A command, a subcommand or an option.
fn check_entry(entry: &Value, depth: usize) {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c);
    assert!(entry["name"].as_str().unwrap().chars().all(is_allowed), "{entry}");
    assert_length(entry, "name", 1..=32);
    assert_length(entry, "description", 1..=100);
    translations(entry, "description")
        .for_each(|text| assert!((1..=100).contains(&length(text)), "{text}"));

    let choices = list(&entry["choices"]);
    assert!(choices.is_empty() || entry["autocomplete"] != true, "{entry}");
    check_choices(choices);

    let options = list(&entry["options"]);
    let subcommands = options.iter().filter(|option| option["type"] == 1).count();
    assert!(subcommands == 0 || (subcommands == options.len() && depth == 0), "{entry}");
    assert!(options.len() <= 25, "{entry}");
    assert!(options.is_sorted_by_key(|option| option["required"] != true), "{entry}");
    assert_distinct(options, "name");
    options.iter().for_each(|option| check_entry(option, depth + 1));
}

fn check_choices(choices: &[Value]) {
    assert!(choices.len() <= 25);
    for choice in choices {
        assert_length(choice, "name", 1..=100);
        assert_length(choice, "value", 1..=100);
    }
}

/// A message, an edit, or the data of an interaction's response.
pub fn check_message(message: &Value) {
    assert_length(message, "content", 0..=2_000);
    assert_length(message, "nonce", 0..=25);
    check_choices(list(&message["choices"]));
    assert!(list(&message["attachments"]).len() <= 10);
    for attachment in list(&message["attachments"]) {
        assert_length(attachment, "description", 0..=1_024);
    }
    let rows =
        Vec::from_iter(list(&message["components"]).iter().map(|row| list(&row["components"])));
    assert!(rows.len() <= 5, "{message}");
    assert_distinct(rows.iter().copied().flatten(), "custom_id");
    for row in rows {
        assert!((1..=5).contains(&row.len()), "{message}");
        for component in row {
            assert_length(component, "custom_id", 1..=100);
            if component["type"] == 2 {
                assert_length(component, "label", 1..=80);
            } else {
                assert_eq!(row.len(), 1, "a menu needs a row of its own: {message}");
                check_menu(component);
            }
        }
    }
}

fn check_menu(menu: &Value) {
    assert_length(menu, "placeholder", 0..=150);
    let [least, most] = ["min_values", "max_values"].map(|key| menu[key].as_u64().unwrap_or(1));
    assert!(least <= most && (1..=25).contains(&most), "{menu}");
    if menu["type"] != 3 {
        return;
    }
    let options = list(&menu["options"]);
    let picked = options.iter().filter(|option| option["default"] == true).count();
    assert!((most as usize..=25).contains(&options.len()) && picked <= most as usize, "{menu}");
    assert_distinct(options, "value");
    for option in options {
        assert_length(option, "label", 1..=100);
        assert_length(option, "value", 1..=100);
        assert_length(option, "description", 0..=100);
    }
}

#[test]
#[should_panic(expected = "characters")]
fn a_command_can_be_too_large_though_each_part_fits() {
    use serde_json::json;
    let entry = |n, kind, options: Vec<Value>| json!({"name": format!("x{n}"), "description": "x".repeat(100), "type": kind, "options": options});
    let verb = |n| entry(n, 1, (0..4).map(|n| entry(n, 3, Vec::new())).collect());
    check_commands(&json!([entry(0, 1, (0..20).map(verb).collect())]));
}
