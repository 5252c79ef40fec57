//! A roll with its working, `16 = 1d20 (11) + 5`, in a line for each instruction.

use dicebot_chat::reply::{Emphasis, Line, Span, Style};
use diceparser::{Die, Part, Roll};

use super::dice::{die_span, style};

/// The most replaced faces that are shown of one die, as the option `R` can replace thousands.
const MOST_REROLLED: usize = 10;

pub fn lines(roll: &Roll, most_dice: usize) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    roll.visit_working(|part| {
        if let Part::Answer(_) = part {
            lines.push(Line::default());
        }
        let Some(line) = lines.pop() else { return };
        lines.push(match part {
            Part::Answer(answer) => line.bold(answer),
            Part::Text(text) => line.text(text),
            Part::Styled(die, look) => line.span(Span::new(die, style(look))),
            Part::Dice(list) => line.dice(list.iter().map(spans), most_dice, list.count()),
            _ => line,
        });
    });
    lines.into_iter().map(|line| line.working_after(1)).collect()
}

/// Shows all dice after what was typed, `13 = ed12 (4, 9)`, where the true working would be unreadable.
pub fn brief(roll: &Roll, typed: &str, most_dice: usize) -> Line {
    let line = Line::default().bold(roll.result()).text(format!(" = {typed} ("));
    let dice = roll
        .dice()
        .iter()
        .enumerate()
        .map(|(index, die)| (if index == 0 { "" } else { ", " }, die));
    line.dice(dice.map(spans), most_dice, roll.dice().len()).text(")").working_after(1)
}

/// Gives the spans of one die, and whether that die starts another roll.
fn spans((separator, die): (&str, &Die)) -> (Vec<Span>, bool) {
    let mut spans = vec![Span::plain(separator)];
    let struck = Style { emphasis: Emphasis::Dropped, paint: None };
    for &face in die.rerolled().iter().take(MOST_REROLLED) {
        spans.extend([Span::new(die.display_face(face).to_string(), struck), Span::plain(" ")]);
    }
    spans.extend((die.rerolled().len() > MOST_REROLLED).then(|| Span::plain("… ")));
    spans.push(die_span(die, || format!("{die:#}")));
    (spans, separator.contains('|'))
}
