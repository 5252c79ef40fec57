//! A table in columns: from a spreadsheet or Markdown, and exported as CSV.

use super::die::is_die;
use super::error::Error;
use super::range::Range;
use super::state::Table;
use crate::spreadsheet;

/// A spreadsheet takes a cell that starts with one of these for a formula, but not after a `'`.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// The cell with the range and the text of each row. `None` if no column has ranges or weights, as
/// the text is then more likely to be lines with commas in them.
pub(super) fn ranged(text: &str) -> Result<Option<Vec<(String, String)>>, Error> {
    // Markdown draws a rule of dashes under the headings.
    let is_rule = |cells: &Vec<String>| {
        cells.iter().all(|cell| cell.contains('-') && cell.trim_matches([':', '-']).is_empty())
    };
    let rows = spreadsheet::rows(text).map_err(|_| Error::TooManyCells)?;
    let mut rows: Vec<Vec<String>> =
        rows.into_iter().map(|row| row.cells).filter(|cells| !is_rule(cells)).collect();
    let weighted =
        column_of_weights(&rows).inspect(|&column| ranges_from_weights(&mut rows, column));
    let Some(column) = weighted.or_else(|| column_of_ranges(&rows)) else { return Ok(None) };
    join_from_and_to(&mut rows, column);
    let range_and_text = |mut cells: Vec<String>| {
        let range = if column < cells.len() { cells.remove(column) } else { String::new() };
        let texts = cells.iter().filter(|cell| !cell.is_empty()).map(|cell| unguarded(cell));
        (range, texts.collect::<Vec<_>>().join(", "))
    };
    Ok(Some(rows.into_iter().map(range_and_text).collect()))
}

/// The first cell that starts a row as `03-Jan` or `1/3/2026` does, which spreadsheets save for `1-3`.
pub(super) fn range_made_a_date(text: &str) -> Option<&str> {
    const MONTHS: &str = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec";
    let is_date = |(day, month): (&str, &str)| {
        day.parse::<u8>().is_ok() && MONTHS.split(' ').any(|known| known == month)
    };
    let is_in_figures = |cell: &str| {
        let parts: Vec<&str> = cell.split(['/', '.', '-']).collect();
        parts.len() == 3 && parts.iter().all(|part| part.parse::<u16>().is_ok())
    };
    let mut cells = text.lines().filter_map(|line| Some(line.split_once([',', ';', '\t'])?.0));
    cells.find(|cell| {
        is_in_figures(cell)
            || cell.split_once('-').is_some_and(|(a, b)| is_date((a, b)) || is_date((b, a)))
    })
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
    let headings =
        rows.iter().take(5).take_while(|row| row.iter().all(|cell| Range::whole(cell).is_none()));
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
    let is_chance = |cell: &str| ["chance", "probability"].contains(&&*cell.to_lowercase());
    let percentages = column_named(rows, is_chance)
        .filter(|&column| cells(column).any(|cell| cell.ends_with('%')));
    column_named(rows, |cell| cell.eq_ignore_ascii_case("weight"))
        .or(percentages)
        .filter(|_| !has_ranges)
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
    [column_named(rows, heads_ranges), Some(0), with_spans].into_iter().flatten().find(is_filled)
}

/// Turns the weights in `column` into ranges. A weight that is no whole number above 0 gives no range.
fn ranges_from_weights(rows: &mut [Vec<String>], column: usize) {
    let mut total = 0;
    for cell in rows.iter_mut().filter_map(|row| row.get_mut(column)) {
        *cell = match cell.trim_end_matches([' ', '%']).parse::<u16>().map(i64::from) {
            Ok(weight @ 1..) => {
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
