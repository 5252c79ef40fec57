//! What several features share: rolling, odds, tables, sheets, fights and rights. It knows no feature.

pub mod fights;
pub mod game_masters;
pub mod monsters;
pub mod odds;
pub mod play;
pub mod rights;
pub mod rolling;
pub mod rolls;
pub mod sheets;
pub mod systems;
pub mod tables;

use diceparser::Notation;

/// Gives the mark that follows a stored macro or alias which is not in DiceParser's notation.
pub fn notation_mark(notation: Notation) -> String {
    if notation == Notation::DiceParser { String::new() } else { format!(" ({notation})") }
}
