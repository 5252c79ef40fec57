//! What several features share: rolling, odds, tables, sheets and rights. It knows no feature.

pub mod brackets;
pub mod game_masters;
pub mod odds;
pub mod rights;
pub mod rolling;
pub mod rolls;
pub mod sheets;
pub mod systems;
pub mod tables;

use diceparser::Notation;

/// What follows a stored macro or alias, to say that it is not in the usual notation.
pub fn notation_mark(notation: Notation) -> String {
    if notation == Notation::DiceParser { String::new() } else { format!(" ({notation})") }
}
