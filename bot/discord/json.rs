//! Reads Discord's JSON, and says which field is at fault without quoting its value.

use serde::de::DeserializeOwned;
use serenity::all::MessageId;
use tracing::warn;

use super::model::Identified;

/// An error that is safe to log, whereas serde's own error may quote a token or what someone typed.
#[derive(Debug, thiserror::Error)]
#[error("{field}: {fault}")]
pub struct Unreadable {
    field: String,
    fault: String,
}

pub fn read<T: DeserializeOwned>(json: &[u8]) -> Result<T, Unreadable> {
    serde_json::from_slice(json).map_err(|error| {
        // Tracking the path slows reading, so only a second pass does it.
        let reader = &mut serde_json::Deserializer::from_slice(json);
        let tracked = serde_path_to_error::deserialize::<_, T>(reader).err();
        let path = tracked.as_ref().map(|path| path.path()).filter(|path| path.iter().len() > 0);
        let field = path.map_or_else(|| "the whole".to_owned(), ToString::to_string);
        Unreadable { field, fault: without_value(&error) }
    })
}

/// The id of a message that Discord has sent back.
pub fn message_id(body: &[u8]) -> Option<MessageId> {
    let message = read::<Identified<MessageId>>(body);
    message
        .inspect_err(|cause| warn!(%cause, "cannot read a sent message"))
        .ok()
        .map(|sent| sent.id)
}

fn without_value(error: &serde_json::Error) -> String {
    let text = error.to_string();
    if !error.is_data() || text.starts_with("missing field") {
        return text;
    }
    // The value comes first, as in `invalid type: string "x", expected a boolean`.
    match text.rsplit_once(", expected ") {
        Some((_, wanted)) => format!("expected {wanted}"),
        None => "an unexpected value".to_owned(),
    }
}
