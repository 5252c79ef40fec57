//! Holds each language's `packs.toml` to the texts of the game packs.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use dicebot_locales::{Language, pack_text, terms_at};
use toml::{Table, Value};

/// The code of each tag, with the number of choices if it picks a word: `{against:Luck|Sanity}`.
fn tags(text: &str) -> BTreeSet<(&str, usize)> {
    let tags = text.split('{').skip(1).map(|tag| {
        let (code, rest) = tag.split_at(tag.find(['?', ':', '|', '}']).unwrap_or(tag.len()));
        let choices = rest.strip_prefix(':').and_then(|rest| rest.split('}').next());
        (code, choices.map_or(0, |choices| choices.split('|').count()))
    });
    tags.collect()
}

/// Whether a text has words outside the code of its tags, other than dice such as `d20`.
fn has_words(text: &str) -> bool {
    let outside = text.split('{').enumerate().map(|(index, part)| match index {
        0 => part,
        _ => part.trim_start_matches(|sign| !"?:|}".contains(sign)),
    });
    outside
        .flat_map(|part| part.split(|sign: char| !sign.is_alphabetic()))
        .any(|word| word.len() > 1)
}

/// Collects the texts that players are shown from the part of a pack under `key`.
fn collect(key: &str, value: &Value, texts: &mut BTreeSet<String>) {
    match (key, value) {
        ("examples" | "sheet_examples", _) => {}
        ("help", Value::String(line)) => {
            texts.extend(line.splitn(2, ": ").last().map(str::to_owned))
        }
        ("text" | "working" | "refuse" | "leaves_out", Value::String(text)) => {
            texts.insert(text.clone());
        }
        ("unsupported", Value::Table(words)) => {
            words.values().for_each(|why| collect("text", why, texts))
        }
        ("outcomes" | "push" | "groups", Value::Table(table)) => {
            for (key, value) in table {
                collect(
                    if ["name", "title"].contains(&&**key) { "text" } else { key },
                    value,
                    texts,
                );
            }
        }
        (_, Value::Table(table)) => {
            table.iter().for_each(|(key, value)| collect(key, value, texts))
        }
        (_, Value::Array(all)) => all.iter().for_each(|value| collect(key, value, texts)),
        _ => {}
    }
    if let ("outcomes", Value::Array(all)) = (key, value) {
        let is_named =
            |id: &Value| all.iter().any(|other| &other["id"] == id && other.get("name").is_some());
        for id in all.iter().map(|outcome| &outcome["id"]).filter(|id| !is_named(id)) {
            let name = id.as_str().unwrap().replace(['-', '_'], " ");
            texts.insert(name[..1].to_uppercase() + &name[1..]);
        }
    }
}

#[test]
fn every_language_has_the_packs_texts_with_the_same_tags() {
    let mut faults = Vec::new();
    for language in Language::all().filter(|&language| language != Language::ENGLISH) {
        let code = language.code();
        let file = fs::read_to_string(format!("{code}/packs.toml")).unwrap();
        let tables: BTreeMap<String, BTreeMap<String, String>> = toml::from_str(&file).unwrap();
        for path in fs::read_dir("../config/systems").unwrap().map(|entry| entry.unwrap().path()) {
            let (game, mut texts) = (path.file_stem().unwrap().to_str().unwrap(), BTreeSet::new());
            let pack: Table = fs::read_to_string(&path).unwrap().parse().unwrap();
            collect("", &pack.into(), &mut texts);
            for english in texts.iter().filter(|text| has_words(text)) {
                let mut own = [game, "all"].into_iter().filter_map(|table| tables.get(table));
                let translated = language.scope(|| pack_text(game, english));
                if !own.any(|table| table.contains_key(english)) {
                    faults.push(format!("{code} lacks this of [{game}]: {english:?}"));
                } else if tags(translated) != tags(english)
                    || translated.matches('{').count() != translated.matches('}').count()
                {
                    faults.push(format!("{code} has other tags than {english:?}"));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_term_is_a_name_in_some_pack_and_is_found_as_typed() {
    let paths = fs::read_dir("../config/systems").unwrap().map(|entry| entry.unwrap().path());
    let packs: String = paths.map(|path| fs::read_to_string(path).unwrap()).collect();
    for language in Language::all().filter(|&language| language != Language::ENGLISH) {
        let file = fs::read_to_string(format!("{}/terms.toml", language.code())).unwrap();
        let terms: BTreeMap<String, Vec<String>> = toml::from_str(&file).unwrap();
        for (english, spellings) in &terms {
            assert!(packs.contains(english), "no pack has {english}");
            for typed in spellings.iter().map(|spelling| spelling.trim_end_matches('*')) {
                let is_found = || terms_at(typed).any(|found| found == (english, typed.len()));
                assert!(language.scope(is_found), "{typed} does not give {english}");
            }
        }
    }
}
