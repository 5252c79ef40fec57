//! Reads the JSON that `char export` writes.

use dicebot_tabletop::sheet::MOST_STATS;
use dicebot_tabletop::text::collapsed;
use serde::Deserialize;
use serde_json::Value;

use super::{Entry, Field, Format, Sheet};
use crate::Error;
use crate::source::json::Json;

#[derive(Deserialize)]
struct Export {
    name: Option<String>,
    /// A map would sort the stats, and would hide a name that is given twice.
    #[serde(with = "tuple_vec_map")]
    stats: Vec<(String, Value)>,
}

/// Gives `None` for other JSON. Some other bots' files have `stats` too, with the hit points beside them.
pub fn read(json: &Json) -> Option<Result<Sheet, Error>> {
    let is_ours = json.value["stats"].is_object()
        && json.value.as_object()?.keys().all(|key| ["name", "stats"].contains(&&**key));
    is_ours.then(|| sheet(serde_json::from_str(&json.text).map_err(Error::Json)?))
}

fn sheet(Export { name, stats }: Export) -> Result<Sheet, Error> {
    if stats.len() > MOST_STATS {
        return Err(Error::TooManyStats);
    }
    let field = |(name, value): (String, Value)| {
        let (typed, notation) = match (&value, &value["roll"]) {
            (Value::Number(number), _) => (number.to_string(), None),
            (Value::String(text), _) => (collapsed(text), None),
            (_, Value::String(text)) => (collapsed(text), value["notation"].as_str()),
            _ => return Err(Error::JsonValue(name)),
        };
        let notation = notation.map(str::parse).transpose().map_err(Error::Notation)?;
        Ok(Field {
            name: collapsed(&name),
            entry: Entry::Typed(typed),
            notation: Some(notation.unwrap_or_default()),
            line: None,
        })
    };
    let fields = stats.into_iter().map(field).collect::<Result<_, _>>()?;
    Ok(Sheet {
        name: name.as_deref().map(collapsed),
        fields,
        ..Sheet::new(Format::Export, None, "")
    })
}
