//! Reads JSON, and gives its readers the accessors that other programs' loose typing calls for.

use serde_json::Value;

use crate::{Error, Kind, Unit};

/// The limits on what a file may make in memory. They are checked on its signs, before it is parsed.
const MOST_OBJECTS: usize = 200_000;
const MOST_VALUES: usize = 1_000_000;

pub struct Json {
    /// Several documents in a row, as in Foundry's older packs, are an array here.
    pub value: Value,
    /// The text keeps the order of an object's members, which the value has lost.
    pub text: String,
}

pub fn read(text: &str) -> Result<Json, Error> {
    Error::check(text.matches('{').count(), MOST_OBJECTS, Unit::Objects)?;
    Error::check(text.matches([',', '[', '"']).count() / 2, MOST_VALUES, Unit::Values)?;
    let documents = serde_json::Deserializer::from_str(text).into_iter().take(MOST_OBJECTS);
    let mut documents = documents.collect::<Result<Vec<Value>, _>>().map_err(Error::Json)?;
    let value = if documents.len() == 1 { documents.remove(0) } else { documents.into() };
    Ok(Json { value, text: text.to_owned() })
}

/// Names JSON that no reader has taken.
pub fn kind(value: &Value) -> Kind {
    let has = |path: &str| value.pointer(path).is_some_and(|found| !found.is_null());
    let is_foundry =
        has("/_stats/systemId") || has("/flags/exportSource") || has("/prototypeToken");
    if has("/baseHitPoints") || has("/data/baseHitPoints") || has("/character/baseHitPoints") {
        Kind::DndBeyondJson
    } else if is_foundry && has("/items") {
        Kind::FoundryActor
    } else {
        Kind::UnknownJson
    }
}

/// The items of a list, which some programs write as its only item, and as null when it is empty.
pub fn list(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Null => &[],
        only => std::slice::from_ref(only),
    }
}

/// A text without the spaces around it. Any other value is an empty text.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default().trim()
}

/// A whole number, which may be written as a text. It is small enough for sums and products not to overflow.
pub fn number(value: &Value) -> Option<i64> {
    let number = value.as_f64().or_else(|| text(value).parse().ok())?;
    (number.fract() == 0.0 && number.abs() <= 1e6).then_some(number as i64)
}
