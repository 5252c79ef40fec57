//! Buttons and menus. Each stands for a command, so all that they do can be typed as well.

use std::ops::RangeInclusive;

use super::Line;

/// How many menus and rows of buttons one reply can have.
pub const MOST_ROWS: usize = 5;

#[derive(Debug, Clone, PartialEq)]
pub struct Button {
    pub label: String,
    /// What pressing the button types, without the prefix. At most [`Button::MAX_COMMAND`] bytes.
    pub command: String,
    /// The button stands out from the others, as what is usually wanted.
    pub is_primary: bool,
}

/// A list to pick from. Picking types its command and then the picked values, with spaces between them.
#[derive(Debug, Clone)]
pub struct Menu {
    /// The text that is shown while nothing is picked.
    pub prompt: String,
    /// The command that a pick types, as for a [`Button`]. No two menus or buttons of a reply may have the same.
    pub command: String,
    /// There are 1 to [`Menu::MAX_CHOICES`] choices, with different values.
    pub choices: Vec<Choice>,
    /// How many may be picked at once. The end may lie above the number of choices.
    pub picks: RangeInclusive<usize>,
    /// The menu has no choices of its own, but offers the people here. Each is typed as a mention.
    pub picks_people: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Choice {
    pub label: String,
    /// The text that a pick types, of at most [`Button::MAX_COMMAND`] bytes.
    pub value: String,
    /// A smaller text under the label, which may be empty.
    pub detail: String,
    pub is_picked: bool,
}

/// State that a channel keeps in view, in one message that is edited. Platforms that cannot edit
/// leave it out.
#[derive(Debug, Clone)]
pub struct Tracker {
    /// The id of the state that is tracked, such as a fight.
    pub id: i64,
    /// The version of that state. An older tracker never replaces a newer one.
    pub version: i64,
    pub lines: Vec<Line>,
    /// A tracker without buttons shows something that has ended.
    pub buttons: Vec<Button>,
    /// The tracker leaves its old message, and is shown in this reply.
    pub moves_here: bool,
}

impl Button {
    pub const MAX_COMMAND: usize = 100;
    /// The longest label, in characters.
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
