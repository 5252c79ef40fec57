//! Reads the tables in rows of cells, or in a file's text, which may be such rows or a row a line.

use super::columns::{self, Grid, MOST_COLUMNS, RangedRow};
use super::draft::{Draft, MOST_ROWS, Rows};
use super::error::{Error, Note};
use super::range::Range;
use super::reading::{self, MOST_PIECES, list_readings, read_lines, read_ranged, read_typed};
use crate::text::collapsed;

/// A table, and one for each of its columns if it has several.
pub struct Reading {
    /// Columns that each have their own ranges make no whole.
    pub whole: Option<Draft>,
    /// Each column's heading, with its table.
    pub columns: Vec<(String, Draft)>,
}

impl From<Draft> for Reading {
    fn from(whole: Draft) -> Self {
        Self { whole: Some(whole), columns: Vec::new() }
    }
}

/// Whether a column of a grid has ranges or weights, which shows that it is meant to be rolled.
pub fn has_ranges(rows: &Grid) -> bool {
    columns::ranged(rows.clone()).is_some()
}

/// Reads a file's text. Without ranges or headings, commas are likelier to belong to its rows than to part cells.
pub fn read_file(text: &str) -> Result<Reading, Error> {
    let has_text = |piece: &&str| piece.contains(|c: char| !c.is_whitespace() && !",;".contains(c));
    if text.split(['\n', '|']).filter(has_text).count() > MOST_PIECES {
        return Err(Error::TooManyRows);
    }
    let rows = columns::cells(text)?;
    if let Some(reading) = with_ranges(&rows)? {
        return Ok(reading);
    }
    let Some(headings) = rows.first() else { return Err(Error::NoRows) };
    let is_even = rows.iter().all(|row| row.len() <= headings.len());
    if ["roll", "range"].contains(&&*headings[0].to_lowercase()) {
        return Err(Error::HeadingWithoutRanges);
    } else if headings.len() > 1
        && is_even
        && (reading::is_heading(&headings[0]) || text.contains('\t'))
    {
        return read_grid(&rows, true);
    }
    Ok(Reading::from(match &columns::lines(text)[..] {
        [only] => {
            let mut draft = read_typed(only)?;
            draft.notes.extend(list_readings(only).map(|_| Note::OneRow));
            draft
        }
        lines => read_lines(lines)?,
    }))
}

/// Reads rows of cells, none of which is empty. If they have no ranges, `has_headings` says what the first row is.
pub fn read_grid(rows: &Grid, has_headings: bool) -> Result<Reading, Error> {
    if let Some(reading) = with_ranges(rows)? {
        return Ok(reading);
    }
    let Some((headings, body)) = rows.split_first().filter(|_| has_headings) else {
        return Ok(read_lines(&Vec::from_iter(rows.iter().map(|row| columns::joined(row))))?.into());
    };
    let plain = |texts: Vec<String>| Draft::new(None, Rows::Plain(texts));
    let heading = columns::joined(headings);
    let lines = Vec::from_iter(body.iter().map(|row| collapsed(&columns::joined(row))));
    // The cells of a single column may start with their ranges.
    let mut whole =
        read_lines(&lines).ok().filter(Draft::has_ranges).unwrap_or_else(|| plain(lines));
    whole.die = reading::die_of_heading(&heading);
    whole.notes.insert(0, Note::Headings(vec![heading]));
    let of_column = |(at, heading): (usize, &String)| {
        let cells =
            body.iter().filter_map(|row| row.get(at)).filter(|cell| !columns::is_blank(cell));
        (heading.clone(), plain(cells.map(|cell| collapsed(cell)).collect()))
    };
    Ok(Reading { whole: Some(whole), columns: named(headings).map(of_column).collect() })
}

/// The place and the heading of each column that has one, if several have.
fn named(headings: &[String]) -> impl Iterator<Item = (usize, &String)> {
    let all = || headings.iter().enumerate().filter(|(_, heading)| !heading.is_empty());
    let are_several = (2..=MOST_COLUMNS).contains(&all().count());
    all().filter(move |_| are_several)
}

fn with_ranges(rows: &Grid) -> Result<Option<Reading>, Error> {
    if let Some(date) = columns::range_made_a_date(rows) {
        return Err(Error::RangeIsDate(date.to_owned()));
    }
    if let Some(tables) = columns::with_own_ranges(rows) {
        let read = |(heading, rows): (String, Grid)| {
            let rows = rows.into_iter().map(|mut cells| (cells.remove(0), cells));
            Ok((heading, read_ranged(&Vec::from_iter(rows))?))
        };
        let columns = tables.into_iter().map(read).collect::<Result<_, Error>>()?;
        return Ok(Some(Reading { whole: None, columns }));
    }
    let Some(rows) = columns::ranged(rows.clone()) else { return Ok(None) };
    let whole = read_ranged(&rows)?;
    let is_ranged = |(range, _): &&RangedRow| Range::whole(range).is_some();
    let headings = rows.iter().take_while(|row| !is_ranged(row)).last();
    let headings = headings
        .filter(|_| !whole.notes.contains(&Note::SideBySide) && rows.len() <= 2 * MOST_ROWS);
    let of_column = |(at, heading): (usize, &String)| {
        let own_cell = |(range, cells): &RangedRow| {
            let cell = cells.get(at).filter(|cell| !cell.is_empty());
            (range.clone(), vec![cell.map_or("—", String::as_str).to_owned()])
        };
        let draft = read_ranged(&Vec::from_iter(rows.iter().filter(is_ranged).map(own_cell)))?;
        Ok((heading.clone(), Draft { die: whole.die.clone(), ..draft }))
    };
    let columns = headings.into_iter().flat_map(|(_, cells)| named(cells)).map(of_column);
    let columns = columns.collect::<Result<_, Error>>()?;
    Ok(Some(Reading { whole: Some(whole), columns }))
}
