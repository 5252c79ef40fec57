//! DiceParser's own format: `49 details[8,12 [10,2],29 [10,10,9]]`. Scripts read it, so it cannot change.

use dicebot_chat::reply::{Line, Span};
use diceparser::Roll;

use super::dice::die_span;

pub fn line(roll: &Roll, most_dice: usize) -> Line {
    let line = Line::default().bold(roll.result());
    with_notes(with_details(line, roll, most_dice), roll)
}

/// Adds verdicts, counts and labels. DiceParser's own spellings have none, so their line stays as it is.
pub fn with_notes(line: Line, roll: &Roll) -> Line {
    roll.notes().into_iter().fold(line, |line, note| line.text(format!(" · {note}")))
}

fn with_details(line: Line, roll: &Roll, most_dice: usize) -> Line {
    if roll.dice().is_empty() {
        return line;
    }
    let dice = roll.dice().iter().enumerate().map(|(index, die)| {
        let comma = Span::plain(if index == 0 { "" } else { "," });
        (vec![comma, die_span(die, || die.to_string())], false)
    });
    line.text(" details[").dice(dice, most_dice, roll.dice().len()).text("]")
}
