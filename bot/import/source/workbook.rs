//! Reads the cells of an .xlsx workbook.
//!
//! The library reads .xls and .ods too, but only into an array as large as the sheet claims to be, which a small
//! file can make gigabytes. An .xlsx can be read cell by cell.

use std::io::{Cursor, Read};

use calamine::{DataRef, Reader, SheetVisible, Xlsx};
use dicebot_tabletop::spreadsheet::{self, MOST_CELLS, Row};
use zip::ZipArchive;

use crate::{Error, Kind, Unit, Wanted};

const MOST_UNPACKED_MEGABYTES: usize = 32;
/// A style takes far more memory than its few bytes, so the parts that may hold styles have a limit of their own.
const MOST_STYLE_MEGABYTES: usize = 2;
const MOST_TEXT_MEGABYTES: usize = 8;
const MOST_WORKSHEETS: usize = 200;
/// The sheets of a workbook may all be the same part, which is then read for each.
const MOST_READ_MEGABYTES: usize = 256;

pub struct Worksheet {
    pub name: String,
    pub rows: Vec<Row>,
}

/// Gives the sheets that are visible and not empty.
pub fn read(content: &[u8], wanted: Wanted) -> Result<Vec<Worksheet>, Error> {
    let largest_part = check_parts(content, wanted)?;
    let mut workbook = Xlsx::new(Cursor::new(content)).map_err(|_| Error::Damaged)?;
    let visible =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.visible == SheetVisible::Visible);
    let names = Vec::from_iter(visible.map(|sheet| sheet.name.clone()));
    Error::check(names.len(), MOST_WORKSHEETS, Unit::Worksheets)?;
    Error::check_size(names.len() * largest_part, MOST_READ_MEGABYTES, Unit::WorksheetMegabytes)?;
    let (mut sheets, mut cells, mut bytes) = (Vec::new(), 0, 0);
    for name in names {
        // A sheet that is only a chart has no cells.
        let Ok(mut reader) = workbook.worksheet_cells_reader(&name) else { continue };
        let mut rows = Vec::<Row>::new();
        while let Some(cell) = reader.next_cell().map_err(|_| Error::Damaged)? {
            let ((line, column), text) = (cell.get_position(), shown(cell.get_value()));
            if text.is_empty() {
                continue;
            }
            let (line, column) = (line as usize + 1, column as usize);
            let mut row =
                rows.pop_if(|row| row.line == line).unwrap_or(Row { line, cells: Vec::new() });
            (cells, bytes) =
                (cells + 1 + column.saturating_sub(row.cells.len()), bytes + text.len());
            Error::check(cells, MOST_CELLS, Unit::Cells)?;
            Error::check_size(bytes, MOST_TEXT_MEGABYTES, Unit::TextMegabytes)?;
            row.cells.resize(column.max(row.cells.len()), String::new());
            row.cells.push(text);
            rows.push(row);
        }
        spreadsheet::remove_margin(&mut rows);
        sheets.extend((!rows.is_empty()).then_some(Worksheet { name, rows }));
    }
    Ok(sheets)
}

/// Refuses an archive that is no workbook or unpacks to too much, and gives the size of its largest part.
fn check_parts(content: &[u8], wanted: Wanted) -> Result<usize, Error> {
    let mut archive = ZipArchive::new(Cursor::new(content)).map_err(|_| Error::Damaged)?;
    let has = |name: &str| archive.index_for_name(name).is_some();
    let other_kind = match () {
        () if has("xl/workbook.xml") => (wanted == Wanted::Monster).then_some(Kind::Workbook),
        () if has("word/document.xml") => Some(Kind::Document),
        () if has("content.xml") || has("xl/workbook.bin") || has("Index/Document.iwa") => {
            Some(Kind::OtherOffice)
        }
        () => Some(Kind::Archive),
    };
    other_kind.map_or(Ok(()), |kind| Err(Error::WrongKind(kind, wanted)))?;
    let (mut total, mut largest) = (0, 0);
    for index in 0..archive.len() {
        // The size that an archive states may be a lie.
        let (part, mut bytes) = (archive.by_index(index).map_err(|_| Error::Damaged)?, Vec::new());
        let most = (MOST_UNPACKED_MEGABYTES << 20) + 1 - total;
        part.take(most as u64).read_to_end(&mut bytes).map_err(|_| Error::Damaged)?;
        (total, largest) = (total + bytes.len(), largest.max(bytes.len()));
        Error::check_size(total, MOST_UNPACKED_MEGABYTES, Unit::UnpackedMegabytes)?;
        if bytes.windows(7).any(|word| word == b"cellXfs") {
            Error::check_size(bytes.len(), MOST_STYLE_MEGABYTES, Unit::StyleMegabytes)?;
        }
    }
    Ok(largest)
}

/// A cell's text. A date is written so that the readers know it for one, as it was probably a range or a counter.
fn shown(value: &DataRef<'_>) -> String {
    match value {
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => ((number * 1e9).round() / 1e9).to_string(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.trim().to_owned()
        }
        DataRef::SharedString(text) => text.trim().to_owned(),
        DataRef::Bool(truth) => truth.to_string(),
        DataRef::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        DataRef::Error(error) => error.to_string(),
        DataRef::Empty => String::new(),
    }
}
