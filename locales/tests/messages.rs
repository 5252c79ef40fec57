//! Holds the code and every language to the same keys and arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use dicebot_locales::Language;
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use proc_macro2::{TokenStream, TokenTree};

type Names = BTreeSet<String>;

/// What a message needs of its caller.
#[derive(Default)]
struct Arguments {
    all: Names,
    /// The arguments that the message writes out, as opposed to those that only choose a variant.
    shown: Names,
    /// The variants that are chosen by a word of the code, each after its argument's name.
    cases: Names,
}

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found =
        paths.flat_map(|path| if path.is_dir() { files(&path, extension) } else { vec![path] });
    found.filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
}

fn collect(pattern: &Pattern<&str>, key: &str, arguments: &mut Arguments) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { .. }) => {}
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                arguments.all.insert(id.name.into());
                arguments.shown.insert(id.name.into());
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                arguments.all.insert(id.name.into());
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key
                        && !PLURAL_FORMS.contains(&name)
                        && !variant.default
                    {
                        arguments.cases.insert(format!("{} {name}", id.name));
                    }
                    collect(&variant.value, key, arguments);
                }
            }
            _ => panic!("{key} has something else than text, variables and selectors"),
        }
    }
}

fn messages(code: &str) -> BTreeMap<String, Arguments> {
    let mut all = BTreeMap::new();
    for path in files(Path::new(code), "ftl") {
        let text = fs::read_to_string(&path).unwrap();
        let resource =
            fluent_syntax::parser::parse_runtime(text.as_str()).unwrap_or_else(|(_, errors)| {
                let line = text[..errors[0].pos.start].lines().count();
                panic!("{}:{line}: {}", path.display(), errors[0])
            });
        for entry in resource.body {
            let Entry::Message(message) = entry else { panic!("{path:?} has a term") };
            let (key, mut arguments) = (message.id.name, Arguments::default());
            assert_eq!(key.split('-').next(), path.file_stem().unwrap().to_str(), "{key}'s file");
            collect(&message.value.unwrap(), key, &mut arguments);
            assert!(all.insert(key.to_owned(), arguments).is_none(), "{path:?} has {key} twice");
        }
    }
    all
}

/// Finds each use of a message in Rust code, with the names of the arguments that it passes.
fn find_uses(code: TokenStream, uses: &mut Vec<(String, Names)>) {
    let tokens = Vec::from_iter(code);
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let inside = Vec::from_iter(group.stream());
        if let ([.., TokenTree::Ident(name), TokenTree::Punct(mark)], [TokenTree::Literal(key), ..]) =
            (&tokens[..at], &inside[..])
            && mark.as_char() == '!'
            && ["text", "lazy_text", "sentence"].iter().any(|known| name == known)
        {
            let is_comma = |token: &TokenTree| matches!(token, TokenTree::Punct(sign) if sign.as_char() == ',');
            let names = inside.split(is_comma).skip(1).filter_map(|argument| argument.first());
            uses.push((key.to_string().replace('"', ""), names.map(ToString::to_string).collect()));
        }
        find_uses(group.stream(), uses);
    }
}

#[test]
fn the_code_uses_each_english_message_with_its_arguments() {
    let (english, mut uses) = (messages("en"), Vec::new());
    for folder in ["../bot", "../games/src", "../parser/src", "../tabletop/src", "src"] {
        for path in files(Path::new(folder), "rs") {
            find_uses(fs::read_to_string(path).unwrap().parse().unwrap(), &mut uses);
        }
    }
    for (key, passed) in &uses {
        let message = english.get(key).unwrap_or_else(|| panic!("{key} is not in locales/en"));
        assert_eq!(&message.all, passed, "the arguments of {key}");
    }
    let used = BTreeSet::from_iter(uses.iter().map(|(key, _)| key));
    assert_eq!(Vec::from_iter(english.keys().filter(|key| !used.contains(key))), [""; 0], "unused");
}

#[test]
fn every_language_has_the_same_keys_and_arguments() {
    let (english, mut faults) = (messages("en"), Vec::new());
    for code in Language::CODES {
        let translated = messages(code);
        let extra = translated.keys().filter(|key| !english.contains_key(*key));
        faults.extend(extra.map(|key| format!("{code} has {key}, and English does not")));
        for (key, wanted) in &english {
            match translated.get(key) {
                None => faults.push(format!("{code} lacks {key}")),
                Some(own)
                    if !own.shown.is_superset(&wanted.shown) || !own.all.is_subset(&wanted.all) =>
                {
                    faults
                        .push(format!("{key} in {code} must have the arguments {:?}", wanted.all));
                }
                Some(own) if !own.cases.is_superset(&wanted.cases) => {
                    faults
                        .push(format!("{key} in {code} must have the variants {:?}", wanted.cases));
                }
                Some(_) => {}
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
