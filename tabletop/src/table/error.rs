//! Why a table cannot be saved or rolled, and what its author should know.

use super::range::Range;

/// A row that an error is about.
#[derive(Clone, Debug, PartialEq)]
pub struct WrittenRow {
    /// The row's place among the rows as they were written, from 1.
    pub number: usize,
    pub range: Range,
    pub text: String,
}

/// Why a table was refused.
#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    /// The name is empty, too long, or has other signs than letters, digits, `-` and `_`.
    BadName,
    /// The name looks like the range of the first row, so it was probably left out.
    NameIsRange,
    /// The name is a verb of the table command.
    NameIsVerb(String),
    /// The first row starts with words before its range, which may be the rest of the name.
    NameNotQuoted(String),
    TooManyTables,
    TooManyRows,
    TooManyCells,
    TooMuchText,
    /// A spreadsheet has turned a range into this date.
    RangeIsDate(String),
    /// A heading announces ranges, but the rows lack a range or a text.
    HeadingWithoutRanges,
    NoRows,
    /// The rows that were to change one table are those of several.
    SeveralTables,
    /// This row has no range, though others have one.
    NoRange {
        number: usize,
        text: String,
    },
    /// Rows without ranges cannot be added after the last row of this table.
    RangesNeeded,
    NoText(WrittenRow),
    RowTooLong(WrittenRow),
    Backwards(WrittenRow),
    Overlap {
        lower: Box<WrittenRow>,
        higher: Box<WrittenRow>,
    },
    /// The row has mistyped dice in its brackets.
    BadRoll {
        row: WrittenRow,
        roll: String,
        cause: diceparser::Error,
    },
    /// No row has the lowest totals of the die. `die` is `None` unless the author named it.
    GapAtStart {
        gap: Range,
        die: Option<String>,
        first: Box<WrittenRow>,
    },
    GapAtEnd {
        gap: Range,
        die: String,
        last: Box<WrittenRow>,
    },
    GapBetween {
        gap: Range,
        lower: Box<WrittenRow>,
        higher: Box<WrittenRow>,
    },
    /// The totals of the named die cannot be shared equally among rows without ranges.
    UnevenRows {
        die: String,
        totals: usize,
        rows: usize,
    },
    /// The die has no sides, or more than [`MOST_SIDES`](super::MOST_SIDES).
    DieSides,
    /// The named die is no quick roll of whole numbers.
    UnfitDie(String),
    /// No usual die starts with this first range.
    NoDieFrom(Range),
    /// No usual die has this first and this last range.
    NoDieBetween(Range, Range),
    /// Every row of the table with this name leads into a loop.
    Endless(String),
}

/// Something about a valid table that its author may not expect.
#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// These lines were taken as headings, and left out.
    Headings(Vec<String>),
    /// The rows were read as columns side by side.
    SideBySide,
    /// This many lines had no range, and were joined to the row above.
    JoinedLines(usize),
    /// The file has just one row, whose commas may be meant to part several.
    OneRow,
    /// The die reaches this many rows only with a modifier.
    OutOfReach { die: String, rows: usize },
    /// A row mentions dice, but no row has the double brackets that roll them.
    DiceOutsideBrackets,
}

/// Why a table could not be rolled, or its odds not be given.
#[derive(Clone, Debug, PartialEq)]
pub enum RollError {
    Dice(diceparser::Error),
    /// The die that was asked for cannot be a table's.
    BadDie(Box<Error>),
    /// The tables did not end within [`MOST_ROLLS`](super::MOST_ROLLS).
    TooManyRolls,
    /// The count is not from 1 to [`MOST_TIMES`](super::MOST_TIMES).
    BadCount,
    /// More different rows were asked for than the table has.
    TooFewRows {
        table: String,
        rows: usize,
    },
    /// A die, a modifier or a count came out as something other than a number.
    NotANumber,
    /// The modifier has too many results to work out the odds.
    TooManyOutcomes,
    /// Loading another table would take more work than is left.
    TooMuchToLoad,
    /// A table could not be loaded.
    NotLoaded,
    /// A table was deleted during the roll.
    Deleted,
}

impl From<diceparser::Error> for RollError {
    fn from(error: diceparser::Error) -> Self {
        Self::Dice(error)
    }
}
