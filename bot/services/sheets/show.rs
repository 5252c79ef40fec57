//! Stats as parts of a reply.

use dicebot_app::characters::{Stat, Value};
use dicebot_chat::reply::Line;

/// Of one reply. Discord has room for 2,000 with its markup, and IRC for about 400 a line.
pub const PAGE_CHARS: usize = 1_200;

pub fn stat(Stat { name, value }: &Stat) -> Line {
    let line = Line::from(format!("{name} "));
    match value {
        Value::Text { text, number: None, .. } => line.text("= ").code(text),
        Value::Text { text, number: Some(number), .. } => {
            line.bold(number.to_string()).text(" = ").code(text)
        }
        _ => line.bold(value.to_string()),
    }
}

pub fn chars(line: &Line) -> usize {
    line.spans.iter().map(|span| span.text().chars().count()).sum::<usize>() + 6
}

/// As many as fit in a reply, after `lead`.
pub fn listed(mut lead: Line, mut items: impl ExactSizeIterator<Item = Line>) -> Line {
    let mut used = 0;
    while let Some(item) = items.next() {
        lead = lead.text(if used == 0 { "" } else { ", " });
        used += chars(&item);
        lead.spans.extend(item.spans);
        if used > PAGE_CHARS && items.len() > 0 {
            return lead.text(format!(" and {} more", items.len()));
        }
    }
    lead
}
