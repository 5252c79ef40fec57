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
    /// Of what is implied, as the 1 of `d6` is.
    pub const NOWHERE: Self = Self { start: 0, end: 0 };

    /// The point at which `rest` starts.
    pub fn of(rest: &str) -> Self {
        Self::between(rest, rest)
    }

    /// What was read of `input` to leave `rest`.
    pub fn between(input: &str, rest: &str) -> Self {
        Self { start: input.len() as u32, end: rest.len() as u32 }
    }

    /// From its start to the end of `last`, or to its own if that is later: some notations apply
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
