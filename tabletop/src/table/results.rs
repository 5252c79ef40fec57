//! What a roll of a table came to, and how.

use super::query::QueryError;

#[derive(Debug, Default, PartialEq)]
pub struct Results {
    pub rows: Vec<RolledRow>,
    pub warnings: Vec<RollWarning>,
    /// The steps of the work limit that were spent.
    pub work: usize,
}

/// A row with its brackets filled in.
#[derive(Debug, Default, PartialEq)]
pub struct RolledRow {
    pub pieces: Vec<Piece>,
    /// Each roll that led to the row's text, in order.
    pub working: Vec<Working>,
}

#[derive(Debug, PartialEq)]
pub enum Piece {
    Text(String),
    /// A table stood here whose count came out as zero.
    Nothing,
}

#[derive(Debug, PartialEq)]
pub enum Working {
    /// The working of a roll in a row's brackets, such as `2d6 (3, 4) + 1`.
    Roll(String),
    /// The working of the roll that said how often to roll a table.
    Count(String),
    /// A row was looked up. `total` is the sum of the base and the modifier.
    Row { table: String, base: Base, modifier: Option<Modifier>, total: i64 },
}

/// Where a table's total came from, before any modifier.
#[derive(Debug, PartialEq)]
pub enum Base {
    /// The player named this total.
    Given(i64),
    /// The die was rolled. `faces` are its first dice as the dice language shows them.
    Rolled { die: String, faces: Vec<String> },
}

#[derive(Debug, PartialEq)]
pub struct Modifier {
    pub value: i64,
    /// The working of dice or a stat, with its sign. A plain number has none.
    pub working: Option<String>,
}

#[derive(Debug, PartialEq)]
pub enum RollWarning {
    /// A table in a row's brackets could not be rolled, so the brackets stay as text.
    Query(QueryError),
    Dice(diceparser::Warning),
}
