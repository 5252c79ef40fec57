//! How much of a roll is shown, and in which style.

use dicebot_app::config::RollStyle;
use dicebot_framework::settings::Settings;

/// How a place wants its rolls shown.
#[derive(Clone, Copy)]
pub struct Layout {
    pub style: RollStyle,
    /// The most dice that are shown of one list.
    pub most_dice: usize,
    /// The mark that starts every line of a text, so that a text that someone typed cannot pass for a roll.
    pub text_mark: &'static str,
    /// The most lines and styled dice that are shown of one text. Each costs far more memory than its bytes.
    pub most_pieces: usize,
}

impl Layout {
    /// The layout that a community has chosen.
    pub fn of(settings: &Settings) -> Self {
        let layout = Self::chat(settings.style);
        if settings.short_details { Self { most_dice: 5, ..layout } } else { layout }
    }

    /// The layout for chat, with as many dice and pieces as any platform has room for.
    pub const fn chat(style: RollStyle) -> Self {
        Self { style, most_dice: 1_000, text_mark: "» ", most_pieces: 10_000 }
    }
}
