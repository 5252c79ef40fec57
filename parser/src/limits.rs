//! The bounds that make every command end quickly.

use crate::error::{Error, Result};

/// How much one command may ask for. An error names the limit that was met.
///
/// ```
/// let mut limits = diceparser::Limits::default();
/// limits.faces = 100;
/// let command = diceparser::Context::new().limits(limits).parse("101d6")?;
/// assert!(command.roll(&mut diceparser::Random::new()).is_err());
/// # Ok::<(), diceparser::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Characters typed: 6,000.
    pub typed_chars: usize,
    /// Bytes after macros and variables: 64 KiB.
    pub expanded_bytes: usize,
    /// Brackets inside brackets: 64. That nearly fills a 2 MiB stack in a debug build.
    pub nesting: usize,
    /// Faces rolled: 1,000,000.
    pub faces: usize,
    /// Runs of one `repeat`: 1,000.
    pub repeats: usize,
    /// Bytes of text produced: 1 MiB.
    pub text_bytes: usize,
    /// All other time and memory, in steps of a few nanoseconds or bytes: 20,000,000. Macros have
    /// this many, and so has each roll.
    pub work: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            typed_chars: 6_000,
            expanded_bytes: 64 << 10,
            nesting: 64,
            faces: 1_000_000,
            repeats: 1_000,
            text_bytes: 1 << 20,
            work: 20_000_000,
        }
    }
}

/// The error for a limit, under the name that its field has.
#[cold]
pub(crate) fn over_limit(what: &str, name: &str, limit: usize) -> Error {
    Error::new(format!("{what}: the {name} limit is {limit}"))
}

/// What is left of [`Limits::work`].
#[derive(Debug)]
pub(crate) struct Budget {
    left: usize,
    limit: usize,
}

impl Budget {
    /// Steps for anything that is kept in memory: a die, a face, a piece of text.
    pub const ITEM: usize = 8;

    pub fn new(limits: &Limits) -> Self {
        Self { left: limits.work, limit: limits.work }
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<()> {
        self.left = self.left.checked_sub(steps).ok_or_else(|| self.exhausted())?;
        Ok(())
    }

    pub fn store(&mut self, items: usize) -> Result<()> {
        self.spend(items.saturating_mul(Self::ITEM))
    }

    pub fn sort(&mut self, items: usize) -> Result<()> {
        self.spend(items * (items.max(1).ilog2() as usize).div_ceil(3))
    }

    pub fn spent(&self) -> usize {
        self.limit - self.left
    }

    pub fn exhausted(&self) -> Error {
        over_limit("this takes too many steps", "work", self.limit)
            .with_hint("use fewer dice or a simpler command")
            .out_of_work()
    }
}
