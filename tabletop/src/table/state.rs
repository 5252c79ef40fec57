//! A valid table, as it is stored.

use diceparser::{Context, Notation};
use serde::{Deserialize, Serialize};

use super::die;
use super::draft::{self, Draft, Row, Rows};
use super::error::{Error, Note, RollError, WrittenRow};
use super::query::{Query, as_sum};
use super::range::Range;
use crate::brackets::mentions_dice;

/// The limit on the totals of a die times those of a modifier, when odds are worked out.
const MOST_PAIRS: usize = 1_000_000;

/// A table in which every total of its die has exactly one row. Its name is kept by whoever stores it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub die: String,
    /// A die that the author did not name follows from the ranges, also when they change.
    is_die_named: bool,
    /// The notation of the rolls in the rows.
    pub notation: Notation,
    /// At least one row, in rising order.
    pub rows: Vec<Row>,
}

impl Table {
    /// Checks a draft. `context` has the macros that the rolls in its rows may use.
    pub fn new(draft: Draft, notation: Notation, context: &Context<'_>) -> Result<Self, Error> {
        let is_die_named = draft.die.is_some();
        let (named, rows) = match (draft.rows, draft.die) {
            (Rows::Ranged(rows), typed) => {
                let starts_at_one = rows.iter().any(|row| row.range.from == Some(1));
                (typed.map(|typed| die::as_stored(&typed, |_| starts_at_one)), rows)
            }
            (Rows::Plain(texts), Some(typed)) if !texts.is_empty() => {
                let named = die::as_stored(&typed, |sides| sides == texts.len());
                let rows = draft::shared_out(&named, texts)?;
                (Some(named), rows)
            }
            (Rows::Plain(texts), _) => (None, draft::counted_from(1, texts)),
        };
        if rows.is_empty() {
            return Err(Error::NoRows);
        }
        let written = |(number, Row { range, text })| WrittenRow { number, range, text };
        let mut rows = Vec::from_iter((1..).zip(rows).map(written));
        draft::check_sizes(&rows)?;
        draft::check_rolls(&rows, notation, context)?;
        rows.sort_by_key(|row| row.range.low());
        draft::check_overlaps(&rows)?;

        let ranges = Vec::from_iter(rows.iter().map(|row| row.range));
        let die = match named {
            Some(die) => die::read_from_zero(&die, &ranges).unwrap_or(die),
            None => die::following_from(&ranges)?,
        };
        draft::check_gaps(&rows, &die, is_die_named)?;
        let rows = rows.into_iter().map(|row| Row { range: row.range, text: row.text }).collect();
        Ok(Self { die, is_die_named, notation, rows })
    }

    /// The index of the row for a total. A total beyond either end gets the row at that end.
    pub fn row_at(&self, total: i64) -> usize {
        self.rows.partition_point(|row| row.range.high() < total).min(self.rows.len() - 1)
    }

    /// The rows that the table's die can give without a modifier.
    pub(super) fn reachable_rows(&self) -> Vec<&Row> {
        let totals = die::totals(&self.die).unwrap_or_default();
        let mut indexes: Vec<usize> = totals.iter().map(|&(total, _)| self.row_at(total)).collect();
        indexes.dedup();
        indexes.into_iter().map(|index| &self.rows[index]).collect()
    }

    /// What the table's author may not expect of it.
    pub fn advice(&self) -> Option<Note> {
        let rows = self.rows.len() - self.reachable_rows().len();
        if rows > 0 {
            return Some(Note::OutOfReach { die: self.die.clone(), rows });
        }
        let has_brackets = self.rows.iter().any(|row| row.text.contains("[["));
        (!has_brackets && self.rows.iter().any(|row| mentions_dice(&row.text)))
            .then_some(Note::DiceOutsideBrackets)
    }

    /// The chance of each row in one roll, with the query's die and modifier.
    pub fn chances(&self, query: &Query, context: &Context<'_>) -> Result<Vec<f64>, RollError> {
        let totals = die::totals(query.die.as_ref().unwrap_or(&self.die));
        let totals = totals.map_err(|error| RollError::BadDie(error.into()))?;
        let modifier = query.modifier.as_deref().unwrap_or("0");
        let shifts = match modifier.parse::<i32>() {
            Ok(shift) => vec![(shift.into(), 1.0)],
            Err(_) => (context.parse(&as_sum(modifier))?.quick_odds()?.outcomes().iter())
                .map(|(shift, chance)| (shift.to_f64().floor() as i64, *chance))
                .collect(),
        };
        if totals.len() * shifts.len() > MOST_PAIRS {
            return Err(RollError::TooManyOutcomes);
        }
        let mut chances = vec![0.0; self.rows.len()];
        for (total, of_total) in &totals {
            for (shift, of_shift) in &shifts {
                chances[self.row_at(total.saturating_add(*shift))] += of_total * of_shift;
            }
        }
        Ok(chances)
    }

    /// A draft in which `changes` replace whatever had their totals. Rows without ranges go at the end.
    pub fn changed_by(self, changes: Draft) -> Result<Draft, Error> {
        let (mut rows, mut die) = (self.rows, self.is_die_named.then_some(self.die));
        let added = match changes.rows {
            Rows::Ranged(added) => added,
            Rows::Plain(texts) => {
                let last = rows.last().and_then(|row| row.range.to).ok_or(Error::RangesNeeded)?;
                // Only a die with one side for each total can grow with the table.
                if die.take().is_some_and(|die| !die.ends_with(&format!("d{last}"))) {
                    return Err(Error::RangesNeeded);
                }
                draft::counted_from(last + 1, texts)
            }
        };
        for new in &added {
            rows = rows.into_iter().flat_map(|old| outside(old, new.range)).flatten().collect();
        }
        // The new rows come first, so that an error numbers them as they were typed.
        rows.splice(..0, added);
        Ok(Draft { die: changes.die.or(die), rows: Rows::Ranged(rows), notes: changes.notes })
    }
}

/// What is left of a row below and above `taken`.
fn outside(row: Row, taken: Range) -> [Option<Row>; 2] {
    if row.range.high() < taken.low() || row.range.low() > taken.high() {
        return [Some(row), None];
    }
    let part = |from, to| Row { range: Range { from, to }, text: row.text.clone() };
    [
        (row.range.low() < taken.low()).then(|| part(row.range.from, Some(taken.low() - 1))),
        (row.range.high() > taken.high()).then(|| part(Some(taken.high() + 1), row.range.to)),
    ]
}
