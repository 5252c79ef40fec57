//! Where something stands in a command.

use std::ops::Range;

/// A stretch of a command. Both ends count bytes from the command's end, since the rest is all that
/// a parser sees.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    start: u32,
    end: u32,
}

impl Place {
    /// The place of something that is implied and not written, such as the 1 of `d6`.
    pub const NOWHERE: Self = Self { start: 0, end: 0 };

    /// The point at which `rest` starts.
    pub fn of(rest: &str) -> Self {
        Self::between(rest, rest)
    }

    /// The place of the part of `input` that comes before `rest`.
    pub fn between(input: &str, rest: &str) -> Self {
        Self { start: input.len() as u32, end: rest.len() as u32 }
    }

    /// Extends the place to the end of `last`, and never shortens it, because some notations apply
    /// options in another order than they are written.
    pub fn through(self, last: Self) -> Self {
        Self { end: self.end.min(last.end), ..self }
    }

    #[inline]
    pub fn range_in(self, command: &str) -> Range<usize> {
        let offset = |from_end: u32| command.len().saturating_sub(from_end as usize);
        offset(self.start)..offset(self.end)
    }

    pub fn offset_in(self, command: &str) -> usize {
        self.range_in(command).start
    }
}
