//! A question about chances: read, answered, put into words, and charted in text or as an image.

mod answer;
mod chance;
mod chart;
mod relation;
mod rows;
mod wording;

pub use answer::{Answer, Effort, Side};
pub use chance::Chance;
use dicebot_chat::reply::{File, Reply};

/// With this many lines, each of several rolls gets one.
const ROOMY: usize = 11;
/// The lines of the shortest table of several rolls.
const SMALLEST_TABLE: usize = 4;

/// What a reply may hold.
#[derive(Clone, Copy)]
pub struct Room {
    /// Lines, besides the first.
    pub lines: usize,
    pub has_image: bool,
}

/// The answer in words, then its chart.
pub fn present(answer: &Answer, room: Room) -> Reply {
    let headlines = wording::headlines(answer, room.lines >= ROOMY);
    let mut notes = wording::notes(answer);
    let left = room.lines + 1 - headlines.len();
    if !answer.others.is_empty() && notes.len() + SMALLEST_TABLE > left {
        let kept = left.saturating_sub(SMALLEST_TABLE + 1);
        notes.truncate(kept);
        notes.push("⚠ There is more to say of these rolls. Ask about each alone.".into());
    }
    // A note's line is kept free even if there is none, in case the first line wraps.
    let bars = chart::bars(answer, left.saturating_sub(notes.len().max(1)).max(3));
    let mut reply = Reply::default().lines(headlines).lines(notes);
    match room.has_image.then(|| chart::image(answer)).flatten() {
        Some(content) => {
            reply.file = Some(File {
                name: "odds.png".into(),
                is_saved: false,
                content,
                description: Some(chart::description(answer, bars.as_ref())),
                fallback: Vec::from_iter(bars),
            });
        }
        None => reply.blocks.extend(bars),
    }
    reply
}
