//! The word after `setup`, which its buttons and menus hold too.

#[derive(Clone, Copy)]
pub enum SetupStep {
    Games,
    Notation,
    Inline,
    GameMaster,
    Language,
    /// Turns to another page of games. Only buttons use it, so it is not offered to type.
    Page,
}

impl SetupStep {
    /// Posted buttons hold these words, so they cannot change.
    pub const fn word(self) -> &'static str {
        match self {
            Self::Games => "games",
            Self::Notation => "notation",
            Self::Inline => "inline",
            Self::GameMaster => "gm",
            Self::Language => "language",
            Self::Page => "page",
        }
    }

    pub fn parse(word: &str) -> Option<Self> {
        let all = [
            Self::Games,
            Self::Notation,
            Self::Inline,
            Self::GameMaster,
            Self::Language,
            Self::Page,
        ];
        all.into_iter().find(|step| word.eq_ignore_ascii_case(step.word()))
    }

    /// The command that takes this step with `value`, which may be empty.
    pub fn command(self, value: &str) -> String {
        format!("setup {} {value}", self.word()).trim_end().to_owned()
    }
}
