//! The bounds that make every command end quickly.

use dicebot_locales::text;

use crate::error::Result;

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
    /// A command may be typed with this many characters: 6,000 by default.
    pub typed_chars: usize,
    /// A command may have this many bytes after macros and variables: 64 KiB by default.
    pub expanded_bytes: usize,
    /// Brackets may nest this deep: 64 by default, which nearly fills a 2 MiB stack in a debug
    /// build.
    pub nesting: usize,
    /// A roll may draw this many faces: 1,000,000 by default.
    pub faces: usize,
    /// A `repeat` may have this many runs: 1,000 by default.
    pub repeats: usize,
    /// A roll may produce this many bytes of text: 1 MiB by default.
    pub text_bytes: usize,
    /// All other time and memory is counted in steps of a few nanoseconds or bytes. Expanding
    /// macros may take this many, and so may each roll: 20,000,000 by default.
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

/// The limit that a command has met. Each variant is named for a field of [`Limits`], and holds
/// that field's value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "Each variant's sentence describes it.")]
pub enum LimitError {
    #[error("{}", text!("dice-limit-typed-chars", most = .0))]
    TypedChars(usize),
    #[error("{}", text!("dice-limit-expanded-bytes", most = .0))]
    ExpandedBytes(usize),
    #[error("{}", text!("dice-limit-nesting", most = .0))]
    Nesting(usize),
    #[error("{}", text!("dice-limit-faces", most = .0))]
    Faces(usize),
    #[error("{}", text!("dice-limit-repeats", most = .0))]
    Repeats(usize),
    #[error("{}", text!("dice-limit-text-bytes", most = .0))]
    TextBytes(usize),
    #[error("{}", text!("dice-limit-work", most = .0))]
    Work(usize),
}

/// What is left of [`Limits::work`].
#[derive(Debug)]
pub(crate) struct Budget {
    left: usize,
    limit: usize,
}

impl Budget {
    /// The cost in steps of anything that is kept in memory: a die, a face, a piece of text.
    pub const ITEM: usize = 8;

    pub fn new(limits: &Limits) -> Self {
        Self { left: limits.work, limit: limits.work }
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<()> {
        self.left = self.left.checked_sub(steps).ok_or(LimitError::Work(self.limit))?;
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
}
