//! A table as it is stored, and what makes one valid.

use anyhow::{bail, ensure};
use dicebot_chat::reply::{clip, counted, with_commas};
use dicebot_chat::words::first_word;
use dicebot_store::Stored;
use diceparser::{Context, Notation};
use serde::{Deserialize, Serialize};

use super::die;
use super::range::Range;
use crate::brackets::{self, mentions_dice};

pub const MOST_ROWS: usize = 10_000;
pub const MOST_BYTES: usize = 2 << 20;
const LONGEST_ROW: usize = 2_000;
/// Rolls that work only with the community's macros are tried with those, up to this many.
const MOST_TRIED_WITH_MACROS: usize = 10;

/// Its document has its name.
#[derive(Clone, Serialize, Deserialize)]
pub struct Table {
    pub die: String,
    /// If not, it follows from the ranges, also when they change.
    pub is_die_named: bool,
    /// What the rolls in its rows are read in.
    pub notation: Notation,
    /// At least one, in rising order.
    pub rows: Vec<Row>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Row {
    pub range: Range,
    pub text: String,
}

impl Stored for Table {
    const KIND: &'static str = "table";
    const KEPT_DAYS: Option<u32> = None;
}

/// A table as it was typed or imported, not yet checked.
pub struct Draft {
    pub die: Option<String>,
    pub rows: Rows,
    /// What the reader left out or joined, for the reply.
    pub notes: Vec<String>,
}

pub enum Rows {
    Ranged(Vec<Row>),
    /// With equal chances, or one for each total of a named die.
    Plain(Vec<String>),
}

/// What follows `table` in a row's `[[table purse]]`.
pub fn nested(bracket: &str) -> Option<&str> {
    let (word, rest) = first_word(bracket.trim_start_matches('!'));
    (word.eq_ignore_ascii_case("table") && !rest.is_empty()).then_some(rest)
}

impl Row {
    /// As an error names it. `index` counts from 0, in the order in which they were written.
    fn named(&self, index: usize) -> String {
        format!("row {} ({}: {})", index + 1, self.range, clip(&self.text, 24))
    }
}

impl Table {
    /// `context` has the macros that its rolls may use.
    pub fn new(draft: Draft, notation: Notation, context: &Context<'_>) -> anyhow::Result<Self> {
        let is_die_named = draft.die.is_some();
        let (named, rows) = match draft.rows {
            Rows::Ranged(rows) => {
                let starts_at_one = rows.iter().any(|row| row.range.from == Some(1));
                (draft.die.map(|typed| die::named(&typed, |_| starts_at_one)), rows)
            }
            Rows::Plain(texts) => {
                let named = draft.die.map(|typed| die::named(&typed, |sides| sides == texts.len()));
                let rows = numbered(texts, named.as_deref())?;
                (named, rows)
            }
        };
        check_sizes(&rows)?;
        check_rolls(&rows, notation, context)?;

        let mut rows: Vec<(usize, Row)> = rows.into_iter().enumerate().collect();
        rows.sort_by_key(|(_, row)| row.range.low());
        for ((index, row), (next_index, next)) in rows.iter().zip(rows.iter().skip(1)) {
            if next.range.low() <= row.range.high() {
                let (row, next) = (row.named(*index), next.named(*next_index));
                bail!("{next} overlaps {row}; give each total one row");
            }
        }
        let ranges: Vec<Range> = rows.iter().map(|(_, row)| row.range).collect();
        let named = named.map(|die| die::read_from_zero(&die, &ranges).unwrap_or(die));
        let die = named.map_or_else(|| die::following_from(&ranges), Ok)?;
        check_gaps(&rows, &die, is_die_named)?;
        let rows = rows.into_iter().map(|(_, row)| row).collect();
        Ok(Self { die, is_die_named, notation, rows })
    }

    /// The index of the row for a total. One beyond either end gets the row at that end.
    pub fn row_at(&self, total: i64) -> usize {
        self.rows.partition_point(|row| row.range.high() < total).min(self.rows.len() - 1)
    }

    /// Those that its die can give without a modifier.
    pub fn reachable_rows(&self) -> Vec<&Row> {
        let totals = die::totals(&self.die).unwrap_or_default();
        let mut indexes: Vec<usize> = totals.iter().map(|&(total, _)| self.row_at(total)).collect();
        indexes.dedup();
        indexes.into_iter().map(|index| &self.rows[index]).collect()
    }

    /// `4 rows, on 1d4`.
    pub fn outline(&self) -> String {
        format!("{}, on {}", counted(self.rows.len(), "row"), self.die)
    }

    /// What its author may not expect.
    pub fn advice(&self) -> Option<String> {
        let unreachable = self.rows.len() - self.reachable_rows().len();
        if unreachable > 0 {
            return Some(format!(
                "⚠ {} reaches {unreachable} of them only with a modifier.",
                self.die
            ));
        }
        let has_brackets = self.rows.iter().any(|row| row.text.contains("[["));
        (!has_brackets && self.rows.iter().any(|row| mentions_dice(&row.text)))
            .then(|| "Dice in a row are rolled only in double brackets: [[1d4]].".to_owned())
    }

    /// With `changes` in the place of whatever had their totals. Plain rows go at the end.
    pub fn changed_by(self, changes: Draft) -> anyhow::Result<Draft> {
        let (mut rows, mut die) = (self.rows, self.is_die_named.then_some(self.die));
        let added = match changes.rows {
            Rows::Ranged(added) => added,
            Rows::Plain(texts) => {
                let last = rows.last().and_then(|row| row.range.to);
                let is_plain =
                    |die: &String| last.is_some_and(|it| die.ends_with(&format!("d{it}")));
                let (Some(last), true) = (last, die.as_ref().is_none_or(is_plain)) else {
                    bail!("this table's rows need their ranges, as in 4: a pedlar");
                };
                die = None;
                let row = |(total, text)| Row { range: Range::new(total, total), text };
                (last + 1..).zip(texts).map(row).collect()
            }
        };
        for new in &added {
            rows = rows.into_iter().flat_map(|old| outside(old, new.range)).flatten().collect();
        }
        // First, so that an error names a new row by its place in what was typed.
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

/// Shares the die's totals out among plain rows.
fn numbered(texts: Vec<String>, die: Option<&str>) -> anyhow::Result<Vec<Row>> {
    ensure!(!texts.is_empty(), "it has no rows");
    let Some(die) = die else {
        let row = |(total, text)| Row { range: Range::new(total, total), text };
        return Ok((1..).zip(texts).map(row).collect());
    };
    let (totals, count) = (die::totals(die)?, texts.len());
    let is_even = totals.iter().all(|(_, chance)| (chance - totals[0].1).abs() < 1e-12);
    ensure!(
        totals.len() == count || (is_even && totals.len() % count == 0),
        "{die} has {}, for {}; give each row its range, or leave the die out",
        counted(totals.len(), "total"),
        counted(count, "row")
    );
    let ranges =
        totals.chunks(totals.len() / count).map(|it| Range::new(it[0].0, it[it.len() - 1].0));
    Ok(ranges.zip(texts).map(|(range, text)| Row { range, text }).collect())
}

fn check_sizes(rows: &[Row]) -> anyhow::Result<()> {
    ensure!(!rows.is_empty(), "it has no rows");
    ensure!(rows.len() <= MOST_ROWS, "a table has at most {} rows", with_commas(MOST_ROWS));
    let bytes: usize = rows.iter().map(|row| row.text.len()).sum();
    ensure!(bytes <= MOST_BYTES, "a table has at most {} MB of text", MOST_BYTES >> 20);
    for (index, row) in rows.iter().enumerate() {
        let (range, longest) = (row.range, with_commas(LONGEST_ROW));
        ensure!(!row.text.is_empty(), "row {} ({range}) has no text", index + 1);
        let is_short = row.text.chars().count() <= LONGEST_ROW;
        ensure!(is_short, "{} is over {longest} characters", row.named(index));
        ensure!(range.low() <= range.high(), "{} runs backwards", row.named(index));
    }
    Ok(())
}

/// Refuses mistyped dice. A name may be a stat of whoever rolls, and is let through.
fn check_rolls(rows: &[Row], notation: Notation, context: &Context<'_>) -> anyhow::Result<()> {
    let (plain, mut tries) = (Context::new().notation(notation), 0..MOST_TRIED_WITH_MACROS);
    for (index, row) in rows.iter().enumerate() {
        let rolls =
            brackets::contents(&row.text).filter(|it| mentions_dice(it) && !brackets::has_name(it));
        for roll in rolls.filter(|roll| plain.parse(roll).is_err()) {
            if tries.next().is_none() {
                return Ok(());
            }
            if let Err(error) = context.parse(roll) {
                let (row, roll) = (row.named(index), clip(roll, 40));
                bail!("in {row}, [[{roll}]] is no roll: {}", error.message());
            }
        }
    }
    Ok(())
}

/// `rows` are in rising order, each with its index as written.
fn check_gaps(rows: &[(usize, Row)], die: &str, is_die_named: bool) -> anyhow::Result<()> {
    let totals = die::totals(die)?;
    let after = |total: i64| rows.partition_point(|(_, row)| row.range.high() < total);
    let is_missing =
        |total: &i64| rows.get(after(*total)).is_none_or(|it| it.1.range.low() > *total);
    // Rows that only a modifier reaches must follow on too.
    let ends = totals.first().map_or(0, |it| it.0)..=totals.last().map_or(0, |it| it.0);
    let after_rows = rows
        .iter()
        .zip(&rows[1..])
        .map(|((_, row), (_, next))| row.range.high() + 1..next.range.low());
    let beyond =
        after_rows.flat_map(|gap| [gap.start, gap.end - 1]).filter(|it| !ends.contains(it));
    let mut missing = totals.iter().map(|&(total, _)| total).chain(beyond).filter(is_missing);
    let name = |place: usize| rows[place].1.named(rows[place].0);
    if let Some(first) = missing.next() {
        let place = after(first);
        let gap =
            Range::new(first, missing.take_while(|it| after(*it) == place).last().unwrap_or(first));
        match place {
            0 if is_die_named => bail!("{die} leaves a gap: no row has {gap}, before {}", name(0)),
            0 => bail!(
                "there is a gap: no row has {gap}, before {}; add one, or name a die such as 2d6 before the rows",
                name(0)
            ),
            _ if place == rows.len() => {
                bail!("{die} leaves a gap: no row has {gap}, after {}", name(place - 1))
            }
            _ => bail!(
                "there is a gap: no row has {gap}, between {} and {}",
                name(place - 1),
                name(place)
            ),
        }
    }
    Ok(())
}
