//! A text that the command wrote, as it is.

use dicebot_chat::reply::{Line, Span, with_digit_groups};
use dicebot_locales::text;
use diceparser::Roll;

use super::dice::style;
use super::layout::Layout;

pub fn lines(roll: &Roll, layout: Layout) -> Vec<Line> {
    let new_line = || Line::from(layout.text_mark);
    let (mut lines, mut line) = (Vec::new(), new_line());
    let pieces = roll.result_runs().flat_map(|(run, look)| {
        run.split('\n').enumerate().map(move |(index, words)| (index > 0, words, look))
    });
    let mut shown = 0;
    for (starts_line, words, look) in pieces.take(layout.most_pieces) {
        if starts_line {
            lines.push(std::mem::replace(&mut line, new_line()));
        }
        line = line.span(Span::new(words, style(look)));
        shown += usize::from(starts_line) + words.len();
    }
    if let hidden @ 1.. = roll.result()[shown..].chars().count() {
        line = line.text(format!(
            " … {}",
            text!("rolls-more-characters", count = with_digit_groups(hidden))
        ));
    }
    lines.push(line);
    lines
}
