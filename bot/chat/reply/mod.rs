//! What a command answers: structure, which an adapter turns into its platform's markup.

mod controls;
mod hue;
pub mod plain;
pub mod sentence;
mod shorten;
mod table;
mod wording;

use std::ops::Range;

pub use controls::{Button, Choice, MOST_ROWS, Menu, Tracker};
pub use dicebot_tabletop::text::{clip, collapsed, is_unsafe, with_digit_groups};
pub use hue::Hue;
pub use sentence::{any_of, bold, code, joined};
pub use table::{Align, Table};
pub use wording::quoted;

use crate::identity::Person;

#[derive(Debug, Clone, Default)]
pub struct Reply {
    pub blocks: Vec<Block>,
    /// The rows of buttons. A platform without buttons leaves them out.
    pub buttons: Vec<Vec<Button>>,
    /// Menus stand above the buttons, and are left out with them.
    pub menus: Vec<Menu>,
    pub file: Option<File>,
    pub tracker: Option<Tracker>,
    pub audience: Audience,
    /// A roll has less room than other replies, and may go in between their lines.
    pub is_roll: bool,
    /// What was asked for stood between spoiler bars, so the answer does too.
    pub is_spoiler: bool,
    /// If a button asked for this reply, the reply takes the place of that button's message.
    pub is_update: bool,
    /// An earlier reply with the same key that still waits need not be sent.
    pub coalesce_key: Option<i64>,
    /// The one person whom the reply pings, where its [`Emphasis::Called`] span stands.
    pub called: Option<Person>,
    /// Warnings that are added if the reply must be cut by more than its dice to fit a platform.
    pub if_cut: Vec<String>,
}

/// Who a reply is for, from the widest to the narrowest. A secret goes by `Venue::whisper`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Audience {
    #[default]
    Channel,
    /// Anyone may see the reply, but only the asker needs to, so it is hidden where that costs nothing.
    Quiet,
    /// The reply holds the asker's own data, which only their own typing may bring into a channel.
    Private,
}

#[derive(Debug, Clone)]
pub enum Block {
    Line(Line),
    /// Rows whose columns must line up.
    Monospace(Vec<Line>),
    Table(Table),
}

#[derive(Debug, Clone)]
pub struct File {
    pub name: String,
    /// The terminal writes the file to the current folder, instead of showing it.
    pub is_saved: bool,
    pub content: Vec<u8>,
    /// What a picture shows, for screen readers.
    pub description: Option<String>,
    /// What is shown instead where files cannot be sent.
    pub fallback: Vec<Block>,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Line {
    pub spans: Vec<Span>,
    lists: Vec<DiceList>,
    /// The spans that show how a roll came about. They give way, with their dice, before any answer.
    working: Range<usize>,
}

/// Dice, which give way first when a reply is too long.
#[derive(Debug, Clone, PartialEq)]
struct DiceList {
    /// The index in `spans` before which they stand.
    at: usize,
    /// The first dice of the list, each with the separator before it.
    dice: Vec<Vec<Span>>,
    total: usize,
    /// In a list of several rolls, the index at which each roll after the first starts.
    breaks: Vec<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Span {
    text: String,
    pub style: Style,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Style {
    pub emphasis: Emphasis,
    /// A painted die's colour.
    pub paint: Option<Hue>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Emphasis {
    #[default]
    Plain,
    Bold,
    /// Something to type.
    Code,
    Dropped,
    Counted,
    /// The name of [`Reply::called`].
    Called,
    /// A sign on a game's board. Its paint may colour it, but adds no mark that would shift a column.
    Tile,
    /// A tile that is drawn filled, where that can be done.
    Solid,
}

impl DiceList {
    /// How many to show where there is room for `most`: half of a roll would look like a whole one.
    fn fitting(&self, most: usize) -> usize {
        if self.dice.len() <= most {
            return self.dice.len();
        }
        self.breaks.iter().copied().rfind(|&at| at <= most).unwrap_or(most)
    }
}

impl Span {
    /// Whatever [is unsafe](is_unsafe) becomes a space here, so no adapter ever meets it.
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        let text = text.into();
        Self {
            text: if text.contains(is_unsafe) { text.replace(is_unsafe, " ") } else { text },
            style,
        }
    }

    pub fn plain(text: impl Into<String>) -> Self {
        Self::new(text, Style::default())
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}

impl Line {
    pub fn span(mut self, span: Span) -> Self {
        self.spans.push(span);
        self
    }

    /// Plain text joins the plain text before it, as an adapter escapes and wraps each span by itself.
    fn push(&mut self, span: Span) {
        let is_marked = self.working.end == self.spans.len()
            || self.lists.last().is_some_and(|list| list.at == self.spans.len());
        match self.spans.last_mut() {
            Some(last) if !is_marked && [last.style, span.style] == [Style::default(); 2] => {
                last.text.push_str(&span.text);
            }
            _ => self.spans.push(span),
        }
    }

    /// Adds another line to the end of this one, with its dice.
    pub fn append(mut self, other: Self) -> Self {
        if other.lists.is_empty() && other.working.is_empty() {
            other.spans.into_iter().for_each(|span| self.push(span));
            return self;
        }
        let offset = self.spans.len();
        self.spans.extend(other.spans);
        self.lists
            .extend(other.lists.into_iter().map(|list| DiceList { at: list.at + offset, ..list }));
        if self.working.is_empty() {
            self.working = other.working.start + offset..other.working.end + offset;
        }
        self
    }

    fn with(self, text: impl Into<String>, emphasis: Emphasis) -> Self {
        self.span(Span::new(text, Style { emphasis, paint: None }))
    }

    pub fn text(self, text: impl Into<String>) -> Self {
        self.with(text, Emphasis::Plain)
    }

    pub fn bold(self, text: impl Into<String>) -> Self {
        self.with(text, Emphasis::Bold)
    }

    pub fn code(self, text: impl Into<String>) -> Self {
        self.with(text, Emphasis::Code)
    }

    pub fn called(self, name: impl Into<String>) -> Self {
        self.with(name, Emphasis::Called)
    }

    /// Things to type, with commas between them.
    pub fn codes(self, items: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let add =
            |line: Self, (index, item)| line.text(if index == 0 { "" } else { ", " }).code(item);
        items.into_iter().enumerate().fold(self, add)
    }

    /// Adds up to `most` of `total` dice. Each comes with whether it starts another roll.
    pub fn dice(
        mut self,
        dice: impl Iterator<Item = (Vec<Span>, bool)>,
        most: usize,
        total: usize,
    ) -> Self {
        let mut list =
            DiceList { at: self.spans.len(), dice: Vec::new(), total, breaks: Vec::new() };
        for (index, (die, starts_roll)) in dice.take(most + 1).enumerate() {
            list.breaks.extend(starts_roll.then_some(index));
            list.dice.push(die);
        }
        list.dice.truncate(list.fitting(most));
        self.lists.push(list);
        self
    }

    /// Marks the line so far, after its first `spans`, as a roll's working.
    pub fn working_after(self, spans: usize) -> Self {
        Self { working: spans..self.spans.len(), ..self }
    }
}

impl<T: Into<String>> From<T> for Line {
    fn from(text: T) -> Self {
        Self::default().text(text)
    }
}

impl Reply {
    pub fn new(first: impl Into<Line>) -> Self {
        Self::default().line(first)
    }

    pub fn line(self, line: impl Into<Line>) -> Self {
        self.lines([line.into()])
    }

    pub fn lines(mut self, lines: impl IntoIterator<Item = Line>) -> Self {
        self.blocks.extend(lines.into_iter().map(Block::Line));
        self
    }

    /// Narrows the audience. A reply is never shown to more people than it was meant for.
    pub fn shown_to(self, audience: Audience) -> Self {
        Self { audience: self.audience.max(audience), ..self }
    }

    /// Whether a platform that can should show it to the asker alone.
    pub fn is_for_asker(&self) -> bool {
        self.audience != Audience::Channel
    }

    /// Adds the text of `other`. What is private makes the whole private.
    pub fn join(mut self, mut other: Self) -> Self {
        self.called = self.called.or(other.called.take());
        if let Some(mut tracker) = other.tracker.take() {
            tracker.moves_here |= self.tracker.as_ref().is_some_and(|own| own.moves_here);
            self.tracker = Some(tracker);
        }
        if other.audience == Audience::Private {
            self.audience = Audience::Private;
        }
        let new = other.if_cut.iter().filter(|sentence| !self.if_cut.contains(sentence));
        self.if_cut.extend(new.cloned().collect::<Vec<_>>());
        self.blocks.extend(other.without_file().blocks);
        self
    }

    /// Starts the reply with `lead`, such as whose it is.
    pub fn led_by(mut self, lead: String) -> Self {
        match self.blocks.first_mut() {
            Some(Block::Line(line)) => {
                line.spans.insert(0, Span::plain(lead));
                line.lists.iter_mut().for_each(|list| list.at += 1);
                line.working = line.working.start + 1..line.working.end + 1;
            }
            _ => self.blocks.insert(0, Block::Line(lead.into())),
        }
        self
    }

    pub fn first_line_ending(mut self, ending: String) -> Self {
        match self.blocks.first_mut() {
            Some(Block::Line(line)) => line.spans.push(Span::plain(ending)),
            _ => self.blocks.insert(0, Block::Line(ending.into())),
        }
        self
    }

    /// Adds the lines and buttons of a tracker that moves to this reply.
    pub fn with_tracker(mut self) -> Self {
        let Some(tracker) = self.tracker.take().filter(|tracker| tracker.moves_here) else {
            return self;
        };
        self.buttons.splice(..0, Some(tracker.buttons).filter(|row| !row.is_empty()));
        self.lines(tracker.lines)
    }

    /// Replaces the file with its fallback, for a platform that cannot send files.
    pub fn without_file(mut self) -> Self {
        self.blocks.extend(self.file.take().into_iter().flat_map(|file| file.fallback));
        self
    }
}
