//! Reads Foundry's RollTables.

use std::collections::BTreeSet;

use dicebot_tabletop::table::{self, Draft, LONGEST_ROW, MOST_ROWS, Range, Row, Rows, WrittenRow};
use dicebot_tabletop::text::collapsed;
use regex::Captures;
use serde_json::Value;

use super::{Naming, Tables, in_brackets};
use crate::source::json::{list, number, text};
use crate::source::markdown::without_tags;
use crate::{Error, names};

/// Gives `None` for JSON that is neither a RollTable nor a list of them.
pub fn read(value: &Value, naming: &Naming) -> Option<Result<Tables, Error>> {
    let all = list(value);
    let is_table = |table: &Value| {
        table["results"].is_array()
            && list(&table["results"]).iter().all(|result| result["range"].is_array())
    };
    (!all.is_empty() && all.iter().all(is_table)).then_some(())?;
    let titles = Vec::from_iter(all.iter().map(|table| text(&table["name"])));
    Some(naming.assign(&titles).map(|names| {
        let name_of = |title: &str| {
            let own = titles.iter().position(|known| *known == title);
            own.map_or_else(|| names::of_table(title), |at| names[at].clone())
        };
        let readings =
            Vec::from_iter(all.iter().map(|table| draft(table, &name_of).map(Into::into)));
        Tables {
            is_deck: all.iter().any(|table| table["replacement"] == false),
            ..Tables::of(names, readings)
        }
    }))
}

fn draft(table: &Value, name_of: &dyn Fn(&str) -> String) -> Result<Draft, table::Error> {
    let results = list(&table["results"]);
    if results.len() > MOST_ROWS {
        return Err(table::Error::TooManyRows);
    }
    let row = |(index, result): (usize, &Value)| {
        let text = words(result, name_of);
        match (number(&result["range"][0]), number(&result["range"][1])) {
            (Some(low), Some(high)) if low <= high => {
                Ok(Row { range: Range::new(low, high), text })
            }
            _ => Err(table::Error::NoRange { number: index + 1, text }),
        }
    };
    let rows = results.iter().enumerate().map(row).collect::<Result<Vec<_>, _>>()?;
    let die = Some(text(&table["formula"]).replace(' ', "")).filter(|die| !die.is_empty());
    Ok(Draft::new(die, Rows::Ranged(without_overlaps(&rows)?)))
}

/// Foundry draws all results whose ranges have the total, so each stretch of totals gets all of their texts.
fn without_overlaps(rows: &[Row]) -> Result<Vec<Row>, table::Error> {
    let edges = rows.iter().flat_map(|row| [row.range.low(), row.range.high() + 1]);
    let edges = Vec::from_iter(BTreeSet::from_iter(edges));
    let mut stretches =
        Vec::from_iter(edges.windows(2).map(|pair| (Range::new(pair[0], pair[1] - 1), Vec::new())));
    let mut bytes = 0;
    for (index, Row { range, text }) in rows.iter().enumerate() {
        let first = edges.partition_point(|&edge| edge < range.low());
        for (_, texts) in
            stretches[first..].iter_mut().take_while(|(own, _)| own.high() <= range.high())
        {
            texts.push(text.as_str());
            bytes += text.len() + 2;
            if texts.len() > LONGEST_ROW {
                return Err(table::Error::RowTooLong(WrittenRow {
                    number: index + 1,
                    range: *range,
                    text: text.clone(),
                }));
            } else if bytes > table::MOST_BYTES {
                return Err(table::Error::TooMuchText);
            }
        }
    }
    let filled = stretches.into_iter().filter(|(_, texts)| !texts.is_empty());
    Ok(filled.map(|(range, texts)| Row { range, text: texts.join("; ") }).collect())
}

/// A result's words. One that stands for another table rolls it.
fn words(result: &Value, name_of: &dyn Fn(&str) -> String) -> String {
    let parts = ["name", "description", "text"].map(|key| plain(text(&result[key])));
    let mut parts = Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty()));
    parts.dedup();
    let is_table = ["documentUuid", "documentCollection", "collection"]
        .iter()
        .any(|key| text(&result[key]).contains("RollTable"));
    match parts.first() {
        Some(title) if is_table => format!("[[table {}]]", name_of(title)),
        // A result may be left empty for the totals at which nothing happens.
        None => "—".to_owned(),
        _ => parts.join(": "),
    }
}

/// Takes out HTML and links, and keeps the rolls as rolls.
fn plain(html: &str) -> String {
    let text = without_tags(html);
    // Pathfinder's system has its own spellings for damage and checks.
    let text = regex!(r"@Damage\[((?:[^\[\]|]|\[[^\[\]]*\])*)(?:\|[^\[\]]*)?\]")
        .replace_all(&text, "[[/damage $1]]");
    let text = regex!(r"@Check\[(?:type:)?([\w-]+)[^\[\]]*?\|dc:([0-9]+)[^\[\]]*\](?:\{[^{}]*\})?")
        .replace_all(&text, "DC $2 $1");
    let label = |found: &Captures<'_>| {
        let last_part = || {
            found[1]
                .split(' ')
                .next()
                .unwrap_or_default()
                .rsplit(['.', '='])
                .next()
                .unwrap_or_default()
        };
        // A document's id would tell nobody anything.
        let is_id = |part: &&str| part.len() == 16 && found[0].starts_with('@');
        let unlabelled = || Some(last_part()).filter(|part| !is_id(part)).unwrap_or("(a link)");
        found.get(2).map_or_else(unlabelled, |label| label.as_str()).to_owned()
    };
    let text = regex!(r"[@&][A-Za-z]+\[([^\[\]]*)\](?:\{([^{}]*)\})?").replace_all(&text, label);
    collapsed(
        &regex!(r"\[\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\](?:\{([^{}]*)\})?")
            .replace_all(&text, inline_roll),
    )
}

/// Rewrites `[[/r 2d12#Miles]]{2d12 miles}` as `[[2d12]] miles`, and `[[/damage 3d10 type=force]]` as `[[3d10]] force`.
fn inline_roll(found: &Captures<'_>) -> String {
    let inside = found[1].split('#').next().unwrap_or_default().trim();
    let (verb, rest) =
        inside.strip_prefix('/').and_then(|rest| rest.split_once(' ')).unwrap_or(("", inside));
    // A kind of damage in the middle of a sum must not end the sum.
    let rest = regex!(r"\[[^\[\]]*\]( *[-+*])").replace_all(rest, "$1");
    let rest = regex!(r"\b(average|format|extended)(=\S+)?|\b\w+=|[\[\]]").replace_all(&rest, " ");
    let parts = regex!(r"^\s*((?:[-+*/() 0-9]|[dD][0-9]|[kd][hl])*)(.*)$").captures(&rest);
    let (dice, words) = parts.as_ref().map_or(("", &*rest), |parts| {
        (parts.get(1).map_or("", |dice| dice.as_str().trim()), &parts[2])
    });
    let has_option = !words.is_empty() && !rest[..rest.len() - words.len()].ends_with(' ');
    let roll = in_brackets(dice).filter(|_| !words.contains('@') && !has_option);
    match (roll, found.get(2).map(|label| label.as_str())) {
        (Some(roll), Some(label))
            if label.split(' ').any(|word| word == dice)
                || label.contains(dice) && dice.contains(' ') =>
        {
            label.replacen(dice, &roll, 1)
        }
        (Some(roll), Some(label)) => format!("{label} ({roll})"),
        (Some(roll), None) => format!("{roll} {words}").trim_end().to_owned(),
        (None, Some(label)) => label.to_owned(),
        (None, None) if ["save", "check"].contains(&verb) => format!("{rest} {verb}"),
        (None, None) => rest.into_owned(),
    }
}
