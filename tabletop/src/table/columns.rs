//! A table in columns: finding its ranges among them, and exporting it as CSV.

use super::die::is_die;
use super::error::Error;
use super::range::Range;
use super::state::Table;
use crate::spreadsheet;

/// A spreadsheet takes a cell that starts with one of these for a formula, but not after a `'`.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// A title and the headings stand within so many rows from the top.
const MOST_HEADING_ROWS: usize = 5;

/// A wider table is rolled only whole.
pub const MOST_COLUMNS: usize = 24;

/// Rows of cells.
pub type Grid = Vec<Vec<String>>;

/// A row's cell for the range, and its other cells.
pub(super) type RangedRow = (String, Vec<String>);

pub(super) fn cells(text: &str) -> Result<Grid, Error> {
    let rows = spreadsheet::rows(text).map_err(|_| Error::TooManyCells)?;
    Ok(rows.into_iter().map(|row| row.cells).collect())
}

/// Takes the range out of each row. `None` if no column has ranges or weights.
pub(super) fn ranged(mut rows: Grid) -> Option<Vec<RangedRow>> {
    let weighted =
        column_of_weights(&rows).inspect(|&column| ranges_from_weights(&mut rows, column));
    let column = weighted.or_else(|| column_of_ranges(&rows))?;
    join_from_and_to(&mut rows, column);
    let range_and_others = |mut cells: Vec<String>| {
        let range = if column < cells.len() { cells.remove(column) } else { String::new() };
        (range, cells)
    };
    Some(rows.into_iter().map(range_and_others).collect())
}

/// Joins the cells of a row as its text.
pub(super) fn joined(cells: &[String]) -> String {
    let texts = cells.iter().filter(|cell| !cell.is_empty()).map(|cell| unguarded(cell));
    Vec::from_iter(texts).join(", ")
}

/// Whether a cell is empty, or has only the dash by which books leave one empty.
pub(super) fn is_blank(cell: &str) -> bool {
    cell.trim_matches(['-', '–', '—']).is_empty()
}

/// Splits a grid in which several columns have ranges that each start at 1, as `Forest | Swamp | Encounter` and
/// `d4 | Sky | d6 | Wind` have. Gives the heading and the rows of each such table.
pub(super) fn with_own_ranges(rows: &Grid) -> Option<Vec<(String, Grid)>> {
    let has_range = |row: &Vec<String>| row.iter().any(|cell| Range::whole(cell).is_some());
    let first = rows.iter().take(MOST_HEADING_ROWS + 1).position(has_range)?;
    let (headings, body) = (&rows[first.checked_sub(1)?], &rows[first..]);
    let counts_from_one = |column: &usize| {
        let cells = body.iter().filter_map(|row| row.get(*column)).filter(|cell| !is_blank(cell));
        let ranges: Vec<Range> =
            cells.map(|cell| Range::whole(cell)).collect::<Option<_>>().unwrap_or_default();
        // A last `00` stands for the top of the die.
        let follows =
            |pair: &[Range]| [pair[0].high().saturating_add(1), 0].contains(&pair[1].low());
        ranges.first().is_some_and(|first| first.from == Some(1))
            && ranges.windows(2).all(follows)
            && (is_die(&headings[*column]) || ranges.iter().any(|range| range.is_span()))
    };
    let columns = Vec::from_iter((0..headings.len().min(MOST_COLUMNS)).filter(counts_from_one));
    let is_text = |column: &usize| !columns.contains(column);
    let take_turns =
        columns.iter().all(|column| is_text(&(column + 1)) && column + 1 < headings.len());
    let table_at = |&column: &usize| {
        let texts = match take_turns {
            true => Vec::from_iter((column + 1..headings.len()).take_while(is_text)),
            false => Vec::from_iter((0..headings.len()).filter(is_text)),
        };
        let name = texts.first().filter(|_| is_die(&headings[column])).unwrap_or(&column);
        let own_cells = |row: &Vec<String>| {
            let cells = [&column].into_iter().chain(&texts);
            Vec::from_iter(cells.map(|&at| row.get(at).cloned().unwrap_or_default()))
        };
        let filled = body.iter().map(own_cells).filter(|cells| !is_blank(&cells[0]));
        (headings[*name].clone(), [own_cells(headings)].into_iter().chain(filled).collect())
    };
    (columns.len() > 1).then(|| columns.iter().map(table_at).collect())
}

/// The first cell that starts a row as `03-Jan` or `1/3/2026` does, which spreadsheets save for `1-3`.
pub(super) fn range_made_a_date(rows: &Grid) -> Option<&str> {
    let mut firsts = rows.iter().filter(|row| row.len() > 1).map(|row| row[0].as_str());
    firsts.find(|cell| spreadsheet::is_date(cell))
}

/// The lines that are not empty, without a spreadsheet's quotes if it has just one column.
pub(super) fn lines(text: &str) -> Vec<String> {
    // One line that ends in a comma proves nothing, as a book's line may do so too.
    let is_sheet = text.lines().any(|line| line.starts_with(['"', '\'', ',', ';']))
        || text.lines().all(|line| line.is_empty() || line.ends_with([',', ';']));
    match spreadsheet::rows(text) {
        Ok(rows)
            if is_sheet && rows.iter().all(|row| row.cells.len() == 1) && is_quoted_whole(text) =>
        {
            rows.iter().map(|row| unguarded(&row.cells[0]).to_owned()).collect()
        }
        _ => {
            let is_empty = |line: &&str| line.trim_matches([' ', '\t', ',', ';']).is_empty();
            text.lines().filter(|line| !is_empty(line)).map(str::to_owned).collect()
        }
    }
}

/// Whether all quotes wrap whole lines, unlike those of `"Help!" he cries`, which belong to the text.
fn is_quoted_whole(text: &str) -> bool {
    let is_speech = |line: &str| {
        let line = line.trim_end_matches([' ', '\t', ',', ';']);
        line.starts_with('"') && !line.ends_with('"') && line.matches('"').count().is_multiple_of(2)
    };
    !text.lines().any(is_speech) && text.matches('"').count().is_multiple_of(2)
}

/// The column whose heading fits. Headings are looked for in the first rows, as a title may come first.
fn column_named(rows: &[Vec<String>], fits: impl Fn(&str) -> bool) -> Option<usize> {
    let headings = rows
        .iter()
        .take(MOST_HEADING_ROWS)
        .take_while(|row| row.iter().all(|cell| Range::whole(cell).is_none()));
    headings.filter(|row| row.len() > 1).find_map(|row| row.iter().position(|cell| fits(cell)))
}

fn heads_ranges(cell: &str) -> bool {
    is_die(cell) || ["roll", "range"].contains(&&*cell.to_lowercase())
}

/// The column that gives each row's chance. Beside a die or ranges there is none, as a weight is then
/// what an item weighs.
fn column_of_weights(rows: &[Vec<String>]) -> Option<usize> {
    let cells = |column: usize| rows.iter().filter_map(move |row| row.get(column));
    let has_spans =
        |column| cells(column).filter_map(|cell| Range::whole(cell)).any(Range::is_span);
    let has_ranges = column_of_ranges(rows).is_some_and(|column| {
        column_named(rows, heads_ranges) == Some(column) || has_spans(column)
    });
    let is_chance = |cell: &str| ["chance", "probability", "%"].contains(&&*cell.to_lowercase());
    let chances = column_named(rows, is_chance).filter(|&column| {
        let sum: f64 = cells(column).filter_map(|cell| weight(cell)).sum();
        cells(column).any(|cell| cell.ends_with('%'))
            || [1.0, 100.0].iter().any(|whole| (sum - whole).abs() < 1e-6)
    });
    column_named(rows, |cell| cell.eq_ignore_ascii_case("weight"))
        .or(chances)
        .filter(|_| !has_ranges)
}

/// Reads a weight or a percentage, which may have a decimal comma.
fn weight(cell: &str) -> Option<f64> {
    let number = cell.trim_end_matches([' ', '%']).replace(',', ".").parse().ok();
    number.filter(|number| *number > 0.0 && *number <= f64::from(u16::MAX))
}

fn column_of_ranges(rows: &[Vec<String>]) -> Option<usize> {
    let ranges = |column: usize| {
        // `1,000 gold` is one cell.
        let full = rows.iter().filter(|row| row.len() > 1 && !row[1].starts_with("000"));
        full.filter_map(move |row| Range::whole(row.get(column)?))
    };
    let with_spans = (1..10).find(|&column| ranges(column).any(Range::is_span));
    // A title and the headings may stand above the ranges.
    let is_filled = |column: &usize| {
        let count = ranges(*column).count();
        2 * count >= rows.len().max(1) || (count > 1 && count + 5 >= rows.len())
    };
    let named = column_named(rows, heads_ranges);
    let filled = [named, Some(0), with_spans].into_iter().flatten().find(is_filled);
    filled.or(named.filter(|&column| ranges(column).any(Range::is_span)))
}

/// Turns the weights in `column` into ranges. Fractions are first made whole, so `0.25` has 25 totals. A weight
/// that is no number above 0 with at most three decimals gives no range.
fn ranges_from_weights(rows: &mut [Vec<String>], column: usize) {
    let whole =
        |weight: f64| ((weight - weight.round()).abs() < 1e-6).then(|| weight.round() as i64);
    let weights = Vec::from_iter(rows.iter().filter_map(|row| weight(row.get(column)?)));
    let makes_whole = |scale: &f64| weights.iter().all(|weight| whole(weight * scale).is_some());
    let scale = [1.0, 10.0, 100.0, 1_000.0].into_iter().find(makes_whole).unwrap_or(1.0);
    let mut total = 0;
    for cell in rows.iter_mut().filter_map(|row| row.get_mut(column)) {
        *cell = match weight(cell).and_then(|weight| whole(weight * scale)) {
            Some(weight @ 1..) => {
                total += weight;
                Range::new(total - weight + 1, total).to_string()
            }
            _ => format!("({cell})"),
        };
    }
}

/// Joins a column of first totals and one of last totals. Many authors keep them apart, because a
/// spreadsheet makes a date of `1-3`.
fn join_from_and_to(rows: &mut [Vec<String>], column: usize) {
    let is_ranged =
        |row: &[String]| row.get(column).is_some_and(|cell| Range::whole(cell).is_some());
    let joined = |row: &[String]| {
        let to = row.get(column + 1).filter(|_| row.len() > 2)?;
        let to = if to.is_empty() { &row[column] } else { to };
        Range::whole(&format!("{}-{to}", row[column])).filter(|range| range.low() <= range.high())
    };
    let ranged = rows.iter().filter(|row| is_ranged(row));
    let Some(ranges) = ranged.map(|row| joined(row)).collect::<Option<Vec<_>>>() else { return };
    // A second column of numbers may also be prices, under rows that count up by themselves.
    if ranges.windows(2).all(|pair| pair[0].low() + 1 == pair[1].low())
        && ranges.windows(2).any(|pair| pair[0].is_span())
    {
        return;
    }
    for heading in rows.iter_mut().filter(|row| !is_ranged(row) && row.len() > column + 2) {
        heading.remove(column + 1);
    }
    for (row, range) in rows.iter_mut().filter(|row| is_ranged(row)).zip(ranges) {
        row.splice(column..column + 2, [range.to_string()]);
    }
}

/// A cell without the `'` that kept a spreadsheet from taking it for a formula.
fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell)
}

fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(FORMULA_SIGNS)
}

impl Table {
    /// The table as CSV, under a heading of its die and its name.
    pub fn to_csv(&self, name: &str) -> String {
        let guarded = |text: &str| format!("{}{text}", if needs_guard(text) { "'" } else { "" });
        // Texts are quoted, or a spreadsheet that splits at `;` would find formulas inside them. The
        // byte-order mark tells Excel that the file is UTF-8.
        let mut writer = csv::WriterBuilder::new()
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer("\u{feff}".as_bytes().to_vec());
        let rows = self.rows.iter().map(|row| [row.range.to_string(), guarded(&row.text)]);
        for record in [[guarded(&self.die), guarded(name)]].into_iter().chain(rows) {
            writer.write_record(record).expect("records of one length can be written to memory");
        }
        String::from_utf8_lossy(&writer.into_inner().expect("memory can be flushed")).into_owned()
    }
}
