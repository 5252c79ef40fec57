//! What people come to a command for. Help groups the commands by it.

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

    pub fn title(self) -> &'static str {
        match self {
            Self::Rolls => "Rolling",
            Self::Characters => "Adventuring",
            Self::Shortcuts => "Shortcuts",
            Self::Secrets => "Secrets",
            Self::Story => "Storytelling",
            Self::Games => "Games",
            Self::Settings => "Settings",
        }
    }

    /// The word that asks `!help` about this task. No command or dice option may have the same.
    pub fn word(self) -> String {
        self.title().to_lowercase()
    }

    pub fn purpose(self) -> &'static str {
        match self {
            Self::Rolls => "roll, roll again, and know your chances",
            Self::Characters => "keep a character, and fight",
            Self::Shortcuts => "type less",
            Self::Secrets => "roll where not everyone can see",
            Self::Story => "run the evening, with tables, cards and a log",
            Self::Games => "play while you wait",
            Self::Settings => "fit the bot to your group",
        }
    }
}
