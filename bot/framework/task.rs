//! What people come to a command for. Help groups the commands by it.

use dicebot_locales::{Language, text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Rolls,
    Characters,
    Shortcuts,
    Secrets,
    Story,
    Games,
    Settings,
}

impl Task {
    /// All tasks, in the order in which a player needs them.
    pub const ALL: [Self; 7] = [
        Self::Rolls,
        Self::Characters,
        Self::Shortcuts,
        Self::Secrets,
        Self::Story,
        Self::Games,
        Self::Settings,
    ];

    pub fn title(self) -> String {
        match self {
            Self::Rolls => text!("general-task-rolls"),
            Self::Characters => text!("general-task-characters"),
            Self::Shortcuts => text!("general-task-shortcuts"),
            Self::Secrets => text!("general-task-secrets"),
            Self::Story => text!("general-task-story"),
            Self::Games => text!("general-task-games"),
            Self::Settings => text!("general-task-settings"),
        }
    }

    /// The word that asks `!help` about this task. No command or dice option may have the same.
    pub fn word(self) -> String {
        Language::ENGLISH.scope(|| self.title()).to_lowercase()
    }

    pub fn purpose(self) -> String {
        match self {
            Self::Rolls => text!("general-task-rolls-purpose"),
            Self::Characters => text!("general-task-characters-purpose"),
            Self::Shortcuts => text!("general-task-shortcuts-purpose"),
            Self::Secrets => text!("general-task-secrets-purpose"),
            Self::Story => text!("general-task-story-purpose"),
            Self::Games => text!("general-task-games-purpose"),
            Self::Settings => text!("general-task-settings-purpose"),
        }
    }
}
