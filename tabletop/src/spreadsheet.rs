//! The rows of a spreadsheet that was saved as text, or pasted.

/// The signs that may part cells. Where two fit equally many lines, the later one wins.
const DELIMITERS: [u8; 4] = *b"|,;\t";

/// A file with more cells is refused before they are all in memory.
pub const MOST_CELLS: usize = 300_000;

/// The spreadsheet has more than [`MOST_CELLS`].
#[derive(Debug, PartialEq)]
pub struct TooManyCells;

#[derive(Debug, PartialEq)]
pub struct Row {
    /// The line on which the row starts, from 1.
    pub line: usize,
    /// At least one cell. Cells are trimmed, and empty ones at the end of the row are left out.
    pub cells: Vec<String>,
}

/// Reads the rows of `text`, whose lines must end in `\n`. Empty rows, and empty columns at the left,
/// are left out.
pub fn rows(text: &str) -> Result<Vec<Row>, TooManyCells> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter(text))
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut rows, mut record, mut all_cells) = (Vec::new(), csv::StringRecord::new(), 0);
    // A flexible reader of valid text in memory has no way to fail.
    while let Ok(true) = reader.read_record(&mut record) {
        let count =
            record.len() - record.iter().rev().take_while(|cell| cell.trim().is_empty()).count();
        if count == 0 {
            continue;
        }
        all_cells += count;
        if all_cells > MOST_CELLS {
            return Err(TooManyCells);
        }
        let cells = record.iter().take(count).map(|cell| cell.trim().to_owned()).collect();
        // A record's position is before the empty lines that the reader passed over.
        let line = record.position().map_or(1, |at| {
            let skipped = text.bytes().skip(at.byte() as usize).take_while(|&byte| byte == b'\n');
            at.line() as usize + skipped.count()
        });
        rows.push(Row { line, cells });
    }
    remove_margin(&mut rows);
    Ok(rows)
}

/// Removes the columns at the left that are empty in every row.
pub fn remove_margin(rows: &mut [Row]) {
    let indent = |row: &Row| row.cells.iter().take_while(|cell| cell.is_empty()).count();
    let margin = rows.iter().map(indent).min().unwrap_or_default();
    rows.iter_mut().for_each(|row| drop(row.cells.drain(..margin)));
}

/// Whether a cell is a date such as `03-Jan` or `1/3/2026`, which a spreadsheet makes of `1-3` and `10/12`.
pub fn is_date(cell: &str) -> bool {
    const MONTHS: [&str; 12] =
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let is_in_figures =
        |sign: char| cell.split(sign).count() == 3 && cell.split(sign).all(is_number);
    let is_day = |day: &str, month: &str| is_number(day) && MONTHS.contains(&month);
    ['/', '-', '.'].into_iter().any(is_in_figures)
        || cell.split_once('-').is_some_and(|(a, b)| is_day(a, b) || is_day(b, a))
}

/// The sign that ends the first cell of the most lines. Only first cells count, because later
/// cells hold rolls, which may have any of these signs.
fn delimiter(text: &str) -> u8 {
    let first = |line: &str| {
        let unquoted = line.split('"').step_by(2);
        unquoted.flat_map(str::bytes).find(|byte| DELIMITERS.contains(byte))
    };
    let lines_with = |sign: &u8| text.lines().filter(|line| first(line) == Some(*sign)).count();
    DELIMITERS.into_iter().max_by_key(lines_with).unwrap_or(b',')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_usual_delimiter_gives_the_same_rows() {
        for sign in [",", ";", "\t", "|"] {
            let text = "^Ragna^\n\n^^\n^str^ 3 ^\n^axe^\"d20 hit; max(1,d6)\"\n".replace('^', sign);
            let found = rows(&text).unwrap();
            let found: Vec<_> = found.iter().map(|row| (row.line, row.cells.join("="))).collect();
            let wanted = [(1, "Ragna"), (4, "str=3"), (5, "axe=d20 hit; max(1,d6)")];
            assert_eq!(found, wanted.map(|(line, cells)| (line, cells.to_owned())), "{sign}");
        }
    }
}
