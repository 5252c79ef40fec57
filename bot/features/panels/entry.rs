//! One entry of a panel: how it is typed, and how its button's id holds it.

use dicebot_app::config::Prefix;
use dicebot_chat::identity::{Author, Id};
use dicebot_chat::reply::{Button, clip, collapsed};
use dicebot_chat::words::{QUOTES, unfenced};
use dicebot_store::{Stamp, Stored};
use dicebot_tabletop::brackets::{has_name, mentions_dice};
use serde::{Deserialize, Serialize};

/// An entry such as `Attack: 1d20+5`, or a command with no label.
pub struct PanelEntry<'t> {
    pub label: Option<&'t str>,
    pub command: &'t str,
}

impl<'t> PanelEntry<'t> {
    pub fn parse(prefix: &Prefix, typed: &'t str) -> Self {
        // Rolls have colons too: `1d20i:[>9]{…}`, `2d6p[1:red]`, `1d6 # why: because`.
        let labelled = typed.split_once(':').filter(|(label, roll)| {
            let is_code = label.contains(['[', '{']) || label.contains(" # ");
            let is_in_text = label.matches(QUOTES).count() % 2 == 1;
            !is_code && !is_in_text && !roll.starts_with('[')
        });
        let (label, command) = labelled.unwrap_or(("", typed));
        let command = command.trim();
        Self {
            label: Some(label.trim()).filter(|label| !label.is_empty()),
            command: prefix.dropped_from(unfenced(command).unwrap_or(command)),
        }
    }

    /// The text that a button's id or a [`StoredEntry`] holds.
    pub fn encode(&self) -> String {
        format!("{}: {}", self.label.unwrap_or_default(), self.command)
    }

    pub fn decode(text: &'t str) -> Self {
        let (label, command) = text.split_once(": ").unwrap_or(("", text));
        Self { label: Some(label).filter(|label| !label.is_empty()), command }
    }

    pub fn button_label(&self) -> String {
        clip(&collapsed(self.label.unwrap_or(self.command)), Button::MAX_LABEL)
    }

    /// Reads `Attack 1d20+5` as a label and a roll. It would otherwise pass for someone's macro.
    pub fn with_missing_colon(&self) -> Option<Self> {
        let (label, roll) = self.command.rsplit_once(' ').filter(|_| self.label.is_none())?;
        let label = label.trim_end_matches([' ', '=']);
        let is_words = label.chars().all(|c| c.is_alphabetic() || c == ' ');
        (is_words && mentions_dice(roll) && !has_name(roll))
            .then_some(Self { label: Some(label), command: roll })
    }
}

/// An entry that is too long for a button's id, or that may need its author's rights. It belongs to
/// whoever posted it, and is named by its fingerprint.
#[derive(Serialize, Deserialize)]
pub struct StoredEntry {
    pub typed: String,
}

impl Stored for StoredEntry {
    const KIND: &'static str = "panel button";
    const KEPT_DAYS: Option<u32> = None;
}

/// What a button's id holds. An id such as `panel Attack: 1d20+5 #3.0` ends in a stamp of the
/// button's place and its kind. The kinds' numbers are in posted messages, so they cannot change.
pub enum PanelButton {
    /// The [encoded](Entry::encode) entry itself, whose author is then unknown.
    Inline(String),
    /// The owner and the name of a [`StoredEntry`]. Its author is unknown if an alias posted it.
    Stored { owner: Id, name: String, author: Author },
}

impl PanelButton {
    /// The button's command. `place` makes the ids of two equal entries differ, as Discord demands.
    pub fn print(&self, place: usize) -> String {
        match self {
            Self::Inline(entry) => format!("panel {entry} #{place}.0"),
            Self::Stored { owner, name, author } => {
                let kind = match author {
                    Author::Unknown => 1,
                    Author::Member(_) => 2,
                    Author::Manager => 3,
                };
                format!("panel {owner} {name} #{place}.{kind}")
            }
        }
    }

    /// `text` is what stands between `panel` and the stamp.
    pub fn parse(text: &str, Stamp { version: kind, .. }: Stamp) -> Self {
        let Some((owner, name)) = text.rsplit_once(' ').filter(|_| kind != 0) else {
            return Self::Inline(text.to_owned());
        };
        let author = match kind {
            2 => Author::Member(Id::new(owner)),
            3 => Author::Manager,
            _ => Author::Unknown,
        };
        Self::Stored { owner: Id::new(owner), name: name.to_owned(), author }
    }
}
