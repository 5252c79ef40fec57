//! Answers a question about odds. [`solve`] works out the figures, [`view`] puts them into words,
//! and [`chart`] draws them in text or as an image.

mod answer;
mod caveat;
mod chance;
mod chart;
mod label;
mod rows;
mod solve;
mod view;

pub use answer::{Answer, ContestResult, Side};
pub use chance::Chance;
use chart::TextChart;
use dicebot_chat::reply::{File, Reply};
pub use solve::Effort;

/// In a reply of at least this many lines, each of several rolls gets a line of its own.
const ROOMY: usize = 11;
/// A table of several rolls needs at least this many lines.
const SMALLEST_TABLE: usize = 4;

/// What a reply may hold.
#[derive(Clone, Copy)]
pub struct Room {
    /// How many lines may follow the first.
    pub lines: usize,
    pub has_image: bool,
}

/// Makes the reply: the answer in words, then its chart.
pub fn present(answer: &Answer, room: Room) -> Reply {
    let headlines = view::headlines(answer, room.lines >= ROOMY);
    let mut notes = view::notes(answer);
    let left = room.lines + 1 - headlines.len();
    if !answer.others.is_empty() && notes.len() + SMALLEST_TABLE > left {
        let kept = left.saturating_sub(SMALLEST_TABLE + 1);
        notes.truncate(kept);
        notes.push(view::TOO_MANY_NOTES.to_string().into());
    }
    // A note's line is kept free even if there is none, in case the first line wraps.
    let bars = TextChart::of(answer, left.saturating_sub(notes.len().max(1)).max(3));
    let mut reply = Reply::default().lines(headlines).lines(notes);
    match room.has_image.then(|| chart::image(answer)).flatten() {
        Some(content) => {
            let rows = bars.as_ref().map(TextChart::spoken_rows).unwrap_or_default();
            reply.file = Some(File {
                name: "odds.png".into(),
                is_saved: false,
                content,
                description: Some(view::chart_description(answer, &rows)),
                fallback: bars.iter().map(TextChart::block).collect(),
            });
        }
        None => reply.blocks.extend(bars.iter().map(TextChart::block)),
    }
    reply
}
