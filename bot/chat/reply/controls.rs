//! Buttons and menus. Each stands for a command, so all that they do can be typed as well.

use std::ops::RangeInclusive;

use super::Line;

/// How many menus and rows of buttons one reply can have.
pub const MOST_ROWS: usize = 5;

#[derive(Debug, Clone)]
pub struct Button {
    pub label: String,
    /// What pressing it types, without the prefix. At most [`Button::MAX_COMMAND`] bytes.
    pub command: String,
    /// It stands out from the others, as what is usually wanted.
    pub is_primary: bool,
}

/// Picking from it types its command and then the picked values, with spaces between them.
#[derive(Debug, Clone)]
pub struct Menu {
    /// Shown while nothing is picked.
    pub prompt: String,
    /// As a [`Button`]'s. No two menus or buttons of a reply may have the same.
    pub command: String,
    /// From 1 to [`Menu::MAX_CHOICES`], with different values.
    pub choices: Vec<Choice>,
    /// How many may be picked at once. The end may lie above the number of choices.
    pub picks: RangeInclusive<usize>,
    /// It has no choices of its own, but offers the people here. Each is typed as a mention.
    pub picks_people: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Choice {
    pub label: String,
    /// At most [`Button::MAX_COMMAND`] bytes.
    pub value: String,
    /// Smaller, under the label. It may be empty.
    pub detail: String,
    pub is_picked: bool,
}

/// State that a channel keeps in view, in one message that is edited. Platforms that cannot edit
/// leave it out.
#[derive(Debug, Clone)]
pub struct Tracker {
    /// Of what it tracks.
    pub id: i64,
    /// An older one never replaces a newer.
    pub version: i64,
    pub lines: Vec<Line>,
    /// With none, it has ended.
    pub buttons: Vec<Button>,
    /// It leaves its old message for this reply's.
    pub moves_here: bool,
}

impl Button {
    pub const MAX_COMMAND: usize = 100;
    /// In characters.
    pub const MAX_LABEL: usize = 80;
    pub const MAX_IN_ROW: usize = 5;

    pub fn new(label: impl Into<String>, command: impl Into<String>) -> Self {
        Self { label: label.into(), command: command.into(), is_primary: false }
    }

    pub fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }
}

impl Menu {
    pub const MAX_CHOICES: usize = 25;
}
