//! Fits a reply into a platform's limits: the details give way first, and the result last.

use std::borrow::Cow;

use super::{Block, Line, Reply, Span};

/// A reply, in one of the lengths that an adapter may choose from.
pub struct Version {
    pub blocks: Vec<Block>,
    /// More than details is missing.
    pub is_cut: bool,
}

impl Reply {
    /// The blocks with all the dice that they hold.
    pub fn whole(&self) -> Vec<Block> {
        self.with_dice(usize::MAX)
    }

    /// Ever shorter versions, none much over `max_chars` before markup. The last is very short.
    pub fn versions(&self, max_chars: usize) -> impl Iterator<Item = Version> {
        let (mut length, mut most_dice) = (0, None);
        for block in &self.blocks {
            for line in block.rows().iter() {
                length += line.spans.iter().map(|span| span.text.chars().count()).sum::<usize>();
                most_dice = most_dice.max(line.details.as_ref().map(|details| details.dice.len()));
            }
        }
        let fewer = [80, 40, 20, 10, 0].into_iter().filter(move |&dice| Some(dice) < most_dice);
        let whole = [usize::MAX].into_iter().chain(fewer).filter(move |_| length <= max_chars);
        let budgets = std::iter::successors(Some(max_chars.min(length)), |&chars| {
            (chars > 0).then_some(chars * 4 / 5)
        });
        whole.map(|dice| Version { blocks: self.with_dice(dice), is_cut: false }).chain(
            budgets.map(move |chars| Version { blocks: self.cut(chars, length), is_cut: true }),
        )
    }

    fn with_dice(&self, most: usize) -> Vec<Block> {
        self.blocks.iter().map(|block| block.map_lines(|line| line.with_dice(most))).collect()
    }

    fn cut(&self, chars: usize, length: usize) -> Vec<Block> {
        let mut lines = Vec::new();
        let mut left = chars;
        for line in self.blocks.iter().flat_map(|block| block.rows().into_owned()) {
            let mut kept = Line::default();
            for span in line.with_dice(0).spans {
                let text: String = span.text.chars().take(left).collect();
                left -= text.chars().count();
                kept.spans.push(Span { text, ..span });
                if left == 0 {
                    let more = format!(" … {} more characters", with_commas(length - chars));
                    lines.push(Block::Line(kept.text(more)));
                    return lines;
                }
            }
            lines.push(Block::Line(kept));
        }
        lines
    }
}

impl Block {
    pub fn rows(&self) -> Cow<'_, [Line]> {
        match self {
            Self::Line(line) => std::slice::from_ref(line).into(),
            Self::Monospace(rows) => rows.into(),
            Self::Table(table) => table.padded().into(),
        }
    }

    fn map_lines(&self, change: impl Fn(&Line) -> Line) -> Self {
        match self {
            Self::Line(line) => Self::Line(change(line)),
            Self::Monospace(rows) => Self::Monospace(rows.iter().map(change).collect()),
            Self::Table(_) => self.clone(),
        }
    }
}

impl Line {
    fn with_dice(&self, most: usize) -> Self {
        let Some(details) = &self.details else {
            return self.clone();
        };
        let shown = &details.dice[..most.min(details.dice.len())];
        let mut spans = self.spans[..details.at].to_vec();
        for (index, die) in shown.iter().enumerate() {
            spans.extend((index > 0).then(|| Span::plain(",")));
            spans.push(die.clone());
        }
        if shown.len() < details.total {
            let gap = if shown.is_empty() { "" } else { " " };
            spans.push(Span::plain(format!(
                "{gap}… {} more",
                with_commas(details.total - shown.len())
            )));
        }
        spans.extend_from_slice(&self.spans[details.at..]);
        Self { spans, details: None }
    }
}

pub fn with_commas(number: usize) -> String {
    match number {
        ..1_000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1_000), number % 1_000),
    }
}

/// `1 key`, `2 keys`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// At most `chars` characters of `text`, the last being `…` if any are missing.
pub fn clip(text: &str, chars: usize) -> String {
    match text.chars().nth(chars) {
        Some(_) => text.chars().take(chars.saturating_sub(1)).chain(['…']).collect(),
        None => text.to_owned(),
    }
}
