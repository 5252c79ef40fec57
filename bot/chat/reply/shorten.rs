//! Fits a reply into a platform's limits: the dice give way first, then the working, and the result
//! last.

use std::borrow::Cow;

use dicebot_locales::text;

use super::{Block, Line, Reply, Span, with_digit_groups};

/// A list of so few dice is shorter than saying that they are left out.
const FEW_DICE: usize = 3;

/// A reply, in one of the lengths that an adapter may choose from.
pub struct Version {
    pub blocks: Vec<Block>,
    /// This version leaves out more than dice.
    pub is_cut: bool,
}

impl Reply {
    /// The blocks with all the dice that they hold.
    pub fn whole(&self) -> Vec<Block> {
        self.with_dice(usize::MAX)
    }

    /// Gives ever shorter versions, none much over `max_chars` before markup. The last is very short.
    pub fn versions(&self, max_chars: usize) -> impl Iterator<Item = Version> {
        let length = self.sum_over_lines(|line| chars(&line.spans));
        let working = self.sum_over_lines(|line| chars(&line.spans[line.working.clone()]));
        let dice = self.sum_over_lines(|line| line.lists.iter().map(|list| list.dice.len()).sum());
        let fewer = [80, 40, 20, 10, 5, 0].into_iter().filter(move |&most| most < dice);
        let whole = [usize::MAX].into_iter().chain(fewer).filter(move |_| length <= max_chars);

        let length = length - working;
        let answers_only = (working > 0 && length <= max_chars).then_some(usize::MAX);
        let budgets = std::iter::successors(Some(max_chars.min(length)), |&chars| {
            (chars > 0).then_some(chars * 4 / 5)
        });
        let cut = answers_only.into_iter().chain(budgets);
        whole
            .map(|most| Version { blocks: self.with_dice(most), is_cut: false })
            .chain(cut.map(move |chars| Version { blocks: self.cut(chars, length), is_cut: true }))
    }

    /// The length of its text, without dice and markup.
    pub fn text_bytes(&self) -> usize {
        self.sum_over_lines(|line| line.spans.iter().map(|span| span.text.len()).sum())
    }

    fn sum_over_lines(&self, measure: impl Fn(&Line) -> usize) -> usize {
        self.blocks.iter().map(|block| block.rows().iter().map(&measure).sum::<usize>()).sum()
    }

    fn with_dice(&self, most: usize) -> Vec<Block> {
        self.blocks.iter().map(|block| block.map_lines(|line| line.with_dice(most))).collect()
    }

    /// Gives the first `chars` of the reply's `length`, without the working.
    fn cut(&self, chars: usize, length: usize) -> Vec<Block> {
        let mut lines = Vec::new();
        let mut left = chars;
        for line in self.blocks.iter().flat_map(|block| block.rows().into_owned()) {
            let mut kept = Line::default();
            for span in line.without_working().spans {
                let text: String = span.text.chars().take(left).collect();
                left -= text.chars().count();
                kept.spans.push(Span { text, ..span });
                if left == 0 {
                    let count = with_digit_groups(length - chars);
                    kept = kept.text(format!(" {}", text!("general-more-characters", count)));
                    break;
                }
            }
            lines.push(Block::Line(kept));
            if left == 0 {
                break;
            }
        }
        if !self.if_cut.is_empty() {
            lines.push(Block::Line(format!("⚠ {}", self.if_cut.join(" ")).into()));
        }
        lines
    }
}

fn chars(spans: &[Span]) -> usize {
    spans.iter().map(|span| span.text.chars().count()).sum()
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
    /// Writes up to `most` dice of each list into the line's spans.
    fn with_dice(&self, most: usize) -> Self {
        let (mut spans, mut copied) = (Vec::new(), 0);
        for list in &self.lists {
            spans.extend_from_slice(&self.spans[copied..list.at]);
            copied = list.at;
            let shown = list.fitting(if list.total <= FEW_DICE { FEW_DICE } else { most });
            spans.extend(list.dice[..shown].iter().flatten().cloned());
            if shown < list.total {
                let gap = if shown == 0 { "" } else { " " };
                let more =
                    text!("dice-working-more-dice", count = with_digit_groups(list.total - shown));
                spans.push(Span::plain(format!("{gap}{more}")));
            }
        }
        spans.extend_from_slice(&self.spans[copied..]);
        Self { spans, ..Self::default() }
    }

    fn without_working(mut self) -> Self {
        if self.working.is_empty() {
            return self.with_dice(0);
        }
        self.spans.drain(self.working);
        Self { spans: self.spans, ..Self::default() }
    }
}
