//! Single dice as text and as styled spans.

use dicebot_chat::reply::{Emphasis, Hue, Span, Style};
use dicebot_locales::text;
use diceparser::{Die, Look, Roll};

/// Gives what a die of the roll shows: a symbol, a Fate die's sign, or a number.
pub fn face(roll: &Roll, die: &Die) -> String {
    roll.symbol(die).map_or_else(|| die.display_face(die.value()).to_string(), str::to_owned)
}

/// Styles a die as `written` writes it. A die that exploded into very many faces shows only their number.
pub fn die_span(die: &Die, written: impl FnOnce() -> String) -> Span {
    let text = match die.faces().len() {
        faces @ 51.. => text!("rolls-die-of-many-faces", value = die.value(), faces),
        _ => written(),
    };
    Span::new(text, style(die.look()))
}

pub fn style(look: Look) -> Style {
    let emphasis = match look {
        Look { dropped: true, .. } => Emphasis::Dropped,
        Look { counted: true, .. } => Emphasis::Counted,
        _ => Emphasis::Plain,
    };
    Style { emphasis, paint: look.paint.map(Hue::nearest) }
}
