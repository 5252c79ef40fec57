//! `49 details[8,12 [10,2],29 [10,10,9]]`. Scripts read this line, so it cannot change.

use diceparser::Roll;

use super::die_span;
use crate::reply::{Line, Span};

pub fn line(roll: &Roll, most_dice: usize) -> Line {
    let line = Line::default().bold(roll.result());
    if roll.dice().is_empty() {
        return line;
    }
    let dice = roll.dice().iter().enumerate().map(|(index, die)| {
        let comma = Span::plain(if index == 0 { "" } else { "," });
        (vec![comma, die_span(die, || die.to_string())], false)
    });
    line.text(" details[").dice(dice, most_dice, roll.dice().len()).text("]")
}
