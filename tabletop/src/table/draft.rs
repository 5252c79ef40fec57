//! A table before it is checked, and the checks of its rows.

use diceparser::{Context, Notation};
use serde::{Deserialize, Serialize};

use super::die;
use super::error::{Error, Note, WrittenRow};
use super::range::Range;
use crate::brackets;

pub const MOST_ROWS: usize = 10_000;
/// The limit on the text of all rows.
pub const MOST_BYTES: usize = 2 << 20;
/// The limit on the characters of one row.
pub const LONGEST_ROW: usize = 2_000;
/// Rolls that work only with the community's macros are tried with those, up to this many.
const MOST_TRIED_WITH_MACROS: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    pub range: Range,
    pub text: String,
}

/// A table as it was typed or imported, not yet checked.
pub struct Draft {
    /// The die that the author named.
    pub die: Option<String>,
    pub(super) rows: Rows,
    /// What was left out or joined while the rows were read.
    pub notes: Vec<Note>,
}

impl Draft {
    pub fn new(die: Option<String>, rows: Rows) -> Self {
        Self { die, rows, notes: Vec::new() }
    }

    pub fn has_ranges(&self) -> bool {
        matches!(self.rows, Rows::Ranged(_))
    }

    /// The rows as they are typed without their ranges, if they have any.
    pub fn without_ranges(&self) -> Option<String> {
        let Rows::Ranged(rows) = &self.rows else { return None };
        Some(Vec::from_iter(rows.iter().map(|row| &*row.text)).join(" | "))
    }
}

pub enum Rows {
    Ranged(Vec<Row>),
    /// Rows without ranges have equal chances, or one total each of a named die.
    Plain(Vec<String>),
}

/// Gives each text one total, counting up from `first`.
pub(super) fn counted_from(first: i64, texts: Vec<String>) -> Vec<Row> {
    (first..)
        .zip(texts)
        .map(|(total, text)| Row { range: Range::new(total, total), text })
        .collect()
}

/// Shares the totals of a named die equally among texts.
pub(super) fn shared_out(die: &str, texts: Vec<String>) -> Result<Vec<Row>, Error> {
    let (totals, rows) = (die::totals(die)?, texts.len());
    let is_flat = totals.iter().all(|(_, chance)| (chance - totals[0].1).abs() < 1e-12);
    if totals.len() != rows && !(is_flat && totals.len().is_multiple_of(rows)) {
        return Err(Error::UnevenRows { die: die.to_owned(), totals: totals.len(), rows });
    }
    let shares = totals.chunks(totals.len() / rows);
    let ranges = shares.map(|share| Range::new(share[0].0, share[share.len() - 1].0));
    Ok(ranges.zip(texts).map(|(range, text)| Row { range, text }).collect())
}

pub(super) fn check_sizes(rows: &[WrittenRow]) -> Result<(), Error> {
    if rows.len() > MOST_ROWS {
        return Err(Error::TooManyRows);
    }
    if rows.iter().map(|row| row.text.len()).sum::<usize>() > MOST_BYTES {
        return Err(Error::TooMuchText);
    }
    rows.iter().try_for_each(|row| match row.text.chars().count() {
        0 => Err(Error::NoText(row.clone())),
        length if length > LONGEST_ROW => Err(Error::RowTooLong(row.clone())),
        _ if row.range.low() > row.range.high() => Err(Error::Backwards(row.clone())),
        _ => Ok(()),
    })
}

/// Refuses mistyped dice. A roll with a name passes, as the name may be a stat of whoever rolls.
pub(super) fn check_rolls(
    rows: &[WrittenRow],
    notation: Notation,
    context: &Context<'_>,
) -> Result<(), Error> {
    let plain = Context::new().notation(notation);
    let is_doubtful = |roll: &str| {
        brackets::mentions_dice(roll) && !brackets::has_name(roll) && plain.parse(roll).is_err()
    };
    let rolls =
        rows.iter().flat_map(|row| brackets::contents(&row.text).map(move |roll| (row, roll)));
    for (row, roll) in rolls.filter(|(_, roll)| is_doubtful(roll)).take(MOST_TRIED_WITH_MACROS) {
        if let Err(cause) = context.parse(roll) {
            return Err(Error::BadRoll { row: row.clone(), roll: roll.to_owned(), cause });
        }
    }
    Ok(())
}

/// Refuses a total with two rows. `rows` must be in rising order.
pub(super) fn check_overlaps(rows: &[WrittenRow]) -> Result<(), Error> {
    match rows.windows(2).find(|pair| pair[1].range.low() <= pair[0].range.high()) {
        Some(pair) => {
            Err(Error::Overlap { lower: pair[0].clone().into(), higher: pair[1].clone().into() })
        }
        None => Ok(()),
    }
}

/// Refuses a total without a row. `rows` must be in rising order, and must not overlap.
pub(super) fn check_gaps(rows: &[WrittenRow], die: &str, is_die_named: bool) -> Result<(), Error> {
    let totals = Vec::from_iter(die::totals(die)?.into_iter().map(|(total, _)| total));
    let rows_below = |total: i64| rows.partition_point(|row| row.range.high() < total);
    let is_missing =
        |&total: &i64| rows.get(rows_below(total)).is_none_or(|row| row.range.low() > total);
    // Rows that only a modifier reaches must follow each other without a gap too.
    let reach = *totals.first().unwrap_or(&0)..=*totals.last().unwrap_or(&0);
    let edges =
        rows.windows(2).flat_map(|pair| [pair[0].range.high() + 1, pair[1].range.low() - 1]);
    let beyond = edges.filter(|total| !reach.contains(total));
    let mut missing = totals.iter().copied().chain(beyond).filter(is_missing);
    let Some(from) = missing.next() else { return Ok(()) };
    let place = rows_below(from);
    let to = missing.take_while(|&total| rows_below(total) == place).last();
    let (gap, die) = (Range::new(from, to.unwrap_or(from)), die.to_owned());
    let boxed = |row: &WrittenRow| Box::new(row.clone());
    Err(match (rows[..place].last().map(boxed), rows.get(place).map(boxed)) {
        (None, Some(first)) => Error::GapAtStart { gap, die: is_die_named.then_some(die), first },
        (Some(last), None) => Error::GapAtEnd { gap, die, last },
        (Some(lower), Some(higher)) => Error::GapBetween { gap, lower, higher },
        (None, None) => Error::NoRows,
    })
}
