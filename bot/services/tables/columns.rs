//! A table in columns: from a spreadsheet or Markdown, and exported as CSV.

use dicebot_chat::spreadsheet;

use super::die::is_die;
use super::range::Range;
use super::reading::Written;
use super::table::Table;

/// A spreadsheet takes a cell that starts with one of these for a formula, but not after a `'`.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// `None` if no column has ranges or weights, so that it is rather lines with commas in them.
pub fn ranged(text: &str) -> anyhow::Result<Option<Vec<Written>>> {
    // Markdown's, under the headings.
    let is_rule = |cells: &Vec<String>| {
        cells.iter().all(|it| it.contains('-') && it.trim_matches([':', '-']).is_empty())
    };
    let rows = spreadsheet::rows(text)?.into_iter().map(|row| row.cells);
    let mut rows: Vec<Vec<String>> = rows.filter(|cells| !is_rule(cells)).collect();
    let weighted = column_of_weights(&rows).map(|column| ranges_from_weights(&mut rows, column));
    let Some(column) = weighted.or_else(|| column_of_ranges(&rows)) else { return Ok(None) };
    join_from_and_to(&mut rows, column);
    let written = |mut cells: Vec<String>| {
        let range = if column < cells.len() { cells.remove(column) } else { String::new() };
        let texts = cells.iter().filter(|cell| !cell.is_empty()).map(|cell| unguarded(cell));
        Written::of_cells(&range, &texts.collect::<Vec<_>>().join(", "))
    };
    Ok(Some(rows.into_iter().map(written).collect()))
}

/// The first cell that starts a row as `03-Jan` or `1/3/2026` does, which spreadsheets save for `1-3`.
pub fn range_made_a_date(text: &str) -> Option<&str> {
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
pub fn lines(text: &str) -> Vec<String> {
    // A book's line may end in a comma too.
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

/// Not so with `"Help!" he cries`, whose quotes are its own.
fn is_quoted_whole(text: &str) -> bool {
    let is_speech = |line: &str| {
        let line = line.trim_end_matches([' ', '\t', ',', ';']);
        line.starts_with('"') && !line.ends_with('"') && line.matches('"').count().is_multiple_of(2)
    };
    !text.lines().any(is_speech) && text.matches('"').count().is_multiple_of(2)
}

/// Among the first rows, where a title and the headings are.
fn column_named(rows: &[Vec<String>], is_it: impl Fn(&str) -> bool) -> Option<usize> {
    let headings =
        rows.iter().take(5).take_while(|row| row.iter().all(|it| Range::whole(it).is_none()));
    headings.filter(|row| row.len() > 1).find_map(|row| row.iter().position(|cell| is_it(cell)))
}

fn heads_ranges(cell: &str) -> bool {
    is_die(cell) || ["roll", "range"].contains(&&*cell.to_lowercase())
}

/// Beside a die or ranges, a weight is what the loot weighs.
fn column_of_weights(rows: &[Vec<String>]) -> Option<usize> {
    let cells = |column: usize| rows.iter().filter_map(move |row| row.get(column));
    let has_spans = |column| cells(column).filter_map(|it| Range::whole(it)).any(Range::is_span);
    let has_ranges = column_of_ranges(rows).is_some_and(|column| {
        column_named(rows, heads_ranges) == Some(column) || has_spans(column)
    });
    let is_chance = |cell: &str| ["chance", "probability"].contains(&&*cell.to_lowercase());
    let percentages =
        column_named(rows, is_chance).filter(|&column| cells(column).any(|it| it.ends_with('%')));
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
    // Above them there may be a title and the headings.
    let is_filled = |column: &usize| {
        let count = ranges(*column).count();
        2 * count >= rows.len().max(1) || (count > 1 && count + 5 >= rows.len())
    };
    [column_named(rows, heads_ranges), Some(0), with_spans].into_iter().flatten().find(is_filled)
}

/// Gives `column` back. A weight that is no whole number above 0 leaves its row without a range.
fn ranges_from_weights(rows: &mut [Vec<String>], column: usize) -> usize {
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
    column
}

/// Many keep the two ends in two columns, as a spreadsheet makes a date of `1-3`.
fn join_from_and_to(rows: &mut [Vec<String>], column: usize) {
    let is_ranged = |row: &[String]| row.get(column).is_some_and(|it| Range::whole(it).is_some());
    let joined = |row: &[String]| {
        let to = row.get(column + 1).filter(|_| row.len() > 2)?;
        let to = if to.is_empty() { &row[column] } else { to };
        Range::whole(&format!("{}-{to}", row[column])).filter(|it| it.low() <= it.high())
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

fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell)
}

fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(FORMULA_SIGNS)
}

/// Under a heading of the die and the name. The byte-order mark tells Excel that it is UTF-8.
pub fn export(name: &str, table: &Table) -> anyhow::Result<String> {
    let guarded = |text: &str| format!("{}{text}", if needs_guard(text) { "'" } else { "" });
    // In quotes, or a spreadsheet that splits at `;` would find formulas inside a text.
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer("\u{feff}".as_bytes().to_vec());
    writer.write_record([guarded(&table.die), guarded(name)])?;
    for row in &table.rows {
        writer.write_record([row.range.to_string(), guarded(&row.text)])?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}
