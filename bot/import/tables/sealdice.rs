//! Reads SealDice's decks, which are a JSON object of lists of texts. A bare list is one table.

use std::collections::{HashMap, HashSet};

use dicebot_tabletop::table::{Draft, Range, Row, Rows};
use dicebot_tabletop::text::collapsed;
use regex::{Captures, Regex};
use serde_json::Value;

use super::{Naming, Tables, in_brackets};
use crate::Error;

/// Matches `{name}` and `{%name}`, each of which draws from the list of that name.
fn links() -> &'static Regex {
    regex!(r"\{[%$]?([^{}]+)\}")
}

/// Gives `None` for JSON that has no list of texts, or has more than such lists and notes about them.
pub fn read(value: &Value, naming: &Naming) -> Option<Result<Tables, Error>> {
    let members = match value.as_object() {
        Some(members) => Vec::from_iter(members.iter().map(|(key, list)| (key.as_str(), list))),
        None => vec![("", value)],
    };
    let mut lists = Vec::new();
    for (key, member) in members {
        let texts = member
            .as_array()
            .and_then(|all| all.iter().map(Value::as_str).collect::<Option<Vec<_>>>());
        (texts.is_some() || key.starts_with(['_', '$'])).then_some(())?;
        lists.extend(texts.map(|texts| (key, texts)));
    }
    // A key that starts with `_` is a note such as the author, unless another list draws from it.
    let texts = lists.iter().flat_map(|(_, texts)| texts);
    let drawn = texts
        .flat_map(|text| links().captures_iter(text))
        .filter_map(|link| Some(link.get(1)?.as_str()));
    let drawn: HashSet<&str> = drawn.collect();
    lists.retain(|(key, _)| !key.starts_with('_') || drawn.contains(key));
    (!lists.is_empty()).then_some(())?;
    let keys = Vec::from_iter(lists.iter().map(|(key, _)| *key));
    Some(naming.assign(&keys).map(|names| {
        let by_key = HashMap::from_iter(keys.iter().copied().zip(names.iter().map(String::as_str)));
        let drafts = lists.iter().map(|(_, texts)| Ok(draft(texts, &by_key).into()));
        let is_deck = lists.iter().flat_map(|(_, texts)| texts).any(|text| draws_twice(text));
        Tables { is_deck, ..Tables::of(names.clone(), drafts) }
    }))
}

/// Whether a text draws twice from one list without putting the first back, as `{card} {card}` does.
fn draws_twice(text: &str) -> bool {
    let mut drawn = HashSet::new();
    links()
        .find_iter(text)
        .any(|link| !link.as_str().starts_with("{%") && !drawn.insert(link.as_str()))
}

fn draft(texts: &[&str], names: &HashMap<&str, &str>) -> Draft {
    let (mut rows, mut total) = (Vec::new(), 0);
    for text in texts {
        let weighted = text.strip_prefix("::").and_then(|rest| rest.split_once("::"));
        let weighted =
            weighted.and_then(|(weight, rest)| Some((weight.parse::<u32>().ok()?, rest)));
        let (weight, text) = weighted.unwrap_or((1, text));
        let roll = |found: &Captures<'_>| {
            found
                .get(1)
                .and_then(|dice| in_brackets(dice.as_str()))
                .unwrap_or_else(|| found[0].to_owned())
        };
        let text = regex!(r"\[\[[^\[\]]*\]\]|\[([^\[\]]*)\]").replace_all(text, roll);
        let draw = |link: &Captures<'_>| {
            names
                .get(&link[1])
                .map_or_else(|| link[0].to_owned(), |name| format!("[[table {name}]]"))
        };
        let text = collapsed(&links().replace_all(&text, draw));
        if weight > 0 {
            let text = if text.is_empty() { "—".to_owned() } else { text };
            rows.push(Row { range: Range::new(total + 1, total + i64::from(weight)), text });
            total += i64::from(weight);
        }
    }
    Draft::new(None, Rows::Ranged(rows))
}
