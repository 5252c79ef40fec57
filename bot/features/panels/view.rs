//! What `!panel` says.

use dicebot_chat::reply::{Button, Line, Reply, clip, code, joined, quoted};
use dicebot_chat::sentence;
use dicebot_chat::words::QUOTES;
use dicebot_framework::{Call, Refusal};
use dicebot_locales::text;

use super::entry::PanelEntry;

pub enum PanelRefusal<'a> {
    ButtonCount {
        most: usize,
    },
    NoRoll,
    /// The entry lacks the colon that would make it this entry.
    NoColon(PanelEntry<'a>),
    /// The command is one that people must type themselves, as someone else wrote the button.
    MustBeTyped,
    TooLong(&'a PanelEntry<'a>),
    StorageFull {
        megabytes: usize,
    },
    EntryDeleted,
}

impl PanelRefusal<'_> {
    pub fn refusal(self, call: &Call<'_>) -> Refusal {
        Refusal::new(match self {
            Self::ButtonCount { most } => {
                return call.misuse(text!("panels-panel-has-1-buttons", most));
            }
            Self::NoRoll => {
                sentence!(
                    "panels-roll-missing-after-colon",
                    example = code(text!("panels-example"))
                )
            }
            Self::NoColon(meant) => {
                sentence!("panels-colon-follows-label", meant = code(meant.encode()))
            }
            Self::MustBeTyped => sentence!("panels-must-be-typed"),
            Self::TooLong(entry) => {
                sentence!("panels-too-long-make-macro", label = code(entry.button_label()))
            }
            Self::StorageFull { megabytes } => {
                sentence!("panels-storage-full", megabytes, clear = call.to_type("panel clear"))
            }
            Self::EntryDeleted => return call.misuse(text!("panels-buttons-author-has-had")),
        })
    }
}

/// Adds to a refusal which entry of the panel caused it.
pub fn in_entry(refusal: Refusal, entry: &PanelEntry<'_>) -> Refusal {
    let label = code(entry.button_label());
    refusal.line(sentence!("panels-mend-button", label))
}

/// Warns of the commands that use a macro or a stat which the poster lacks.
pub fn unknown_names(commands: &[&str]) -> Option<Line> {
    let list = joined(commands.iter().map(|command| code(clip(command, 30))), ", ");
    (!commands.is_empty()).then(|| sentence!("panels-these-roll-only-someone", list))
}

/// Shows what each label stands for, because a label could say anything.
pub fn panel(entries: &[&PanelEntry<'_>], buttons: Vec<Vec<Button>>) -> Reply {
    let legend = entries.iter().filter(|entry| entry.label.is_some()).map(|entry| {
        quoted(Line::from(format!("• {}: ", clip(&entry.button_label(), 24))), entry.command, 36)
    });
    Reply { buttons, ..Reply::new(text!("panels-press-one-roll")).lines(legend) }
}

pub fn panel_to_type(call: &Call<'_>, entries: &[&PanelEntry<'_>]) -> Reply {
    let lines = entries.iter().map(|entry| {
        let (label, command) = (entry.button_label(), call.to_type(entry.command));
        match entry.label {
            Some(_) => Line::from(format!("• {label}: ")).append(command),
            None => Line::from("• ").append(command),
        }
    });
    Reply::new(text!("panels-no-buttons-type-these")).lines(lines)
}

/// Starts the reply to a press with the button's label.
pub fn pressed(entry: &PanelEntry<'_>, reply: Reply) -> Reply {
    match entry.label.unwrap_or_default().replace(QUOTES, "") {
        label if label.is_empty() => reply,
        label => reply.led_by(format!("“{}” ", clip(&label, Button::MAX_LABEL))),
    }
}

pub fn cleared(count: usize) -> Reply {
    Reply::new(text!("panels-deleted-make-one-work", count))
}
