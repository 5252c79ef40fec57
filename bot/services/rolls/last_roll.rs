//! A person's last roll in a channel, which `!push` and `!reroll` continue.

use dicebot_chat::identity::fingerprint;
use dicebot_chat::reply::Button;
use dicebot_framework::{Call, Refusal};
use dicebot_locales::text;
use dicebot_store::{Document, StoreError, Stored, Write};
use diceparser::Record;
use serde::{Deserialize, Serialize};

use super::origin::Origin;

/// A roll with more faces than this cannot be rolled again in part.
pub const MOST_DRAWS: usize = 200;
/// A roll whose command is longer than this cannot be rolled again in part.
pub const MOST_BYTES: usize = 2_000;
pub const KEPT_DAYS: u32 = 7;

#[derive(Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum LastRoll {
    Public(Box<KeptRoll>),
    /// The roll is the latest of the secret ones that wait to be revealed.
    Secret,
    Blind,
    Table,
    /// The roll was an action or a move, whose result has been applied.
    Applied,
    TooLarge,
    /// The database could not take the roll. This mark replaces the roll before it once it can.
    NotSaved,
}

/// All that is needed to roll some dice of a roll again.
#[derive(Clone, Serialize, Deserialize)]
pub struct KeptRoll {
    /// The command as it was typed.
    pub command: String,
    pub record: Record,
    pub origin: Origin,
}

impl Stored for LastRoll {
    const KIND: &'static str = dicebot_store::LAST_ROLL;
    const KEPT_DAYS: Option<u32> = Some(KEPT_DAYS);
}

impl LastRoll {
    pub fn public(command: &str, record: Option<Record>, origin: &Origin) -> Self {
        let is_small = |record: &Record| {
            record.draws().len() <= MOST_DRAWS
                && command.len().max(record.text().len()) <= MOST_BYTES
        };
        record.filter(is_small).map_or(Self::TooLarge, |record| {
            let origin = Origin { echo: None, ..origin.clone() };
            Self::Public(Box::new(KeptRoll { command: command.to_owned(), record, origin }))
        })
    }

    pub fn to_write(&self, call: &Call<'_>) -> Result<Write, StoreError> {
        Write::replacing(&call.request.person.id, call.request.channel.as_str(), self)
    }

    /// Loads the caller's last roll here, and refuses if it was not saved.
    pub async fn load(call: &Call<'_>) -> Result<Document<Self>, Refusal> {
        let (store, person, channel) =
            (&call.app.store, &call.request.person.id, call.request.channel.as_str());
        let not_saved = || Refusal::new(text!("rolls-last-roll-was-not"));
        if store.has_postponed::<Self>(person, channel) {
            return Err(not_saved());
        }
        let document = store.load(person, channel).await?;
        if matches!(document.value, Some(Self::NotSaved)) { Err(not_saved()) } else { Ok(document) }
    }

    /// Makes the button that pushes this roll. `name` is its game's word for that, if a push is left.
    pub fn push_button(&self, call: &Call<'_>, name: Option<&str>) -> Option<Button> {
        let (Self::Public(kept), Some(name), true) = (self, name, call.can_show().buttons) else {
            return None;
        };
        Some(Button::new(name, format!("push {}", kept.stamp(call))))
    }
}

impl KeptRoll {
    /// Gives a text that ties a button to this person's roll as it stands, so that a second click is refused.
    pub fn stamp(&self, call: &Call<'_>) -> String {
        let record = serde_json::to_string(&self.record).unwrap_or_default();
        fingerprint(&format!("{} {record}", call.request.person.id))
    }
}
