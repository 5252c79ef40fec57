//! Why a roll and its words cannot be read.

/// A fault that is found between the text and the grammar, such as a stat that nobody has.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's sentence says what it is")]
pub enum ReadingError {
    #[error("there is no stat named {name}")]
    UnknownStat { name: String },
}
