//! Finds one character in a grid that has a character in each row, or in each column.

use dicebot_tabletop::spreadsheet::Row;

use super::headings::{self, Role, key};
use super::values::{is_blank, is_number};
use crate::Error;
use crate::sheets::{Request, Skipped};

/// A title and the headings stand within so many rows from the top.
const MOST_HEADING_ROWS: usize = 5;

/// No sheet that people keep has more columns.
const MOST_COLUMNS: usize = 1_000;

/// The place of the name that was `typed`, or of the only one that starts so.
pub fn find<'n>(names: impl Iterator<Item = &'n str>, typed: &str) -> Option<usize> {
    let (keys, typed) = (Vec::from_iter(names.map(key)), key(typed));
    let starting =
        Vec::from_iter((0..keys.len()).filter(|&at| keys[at].starts_with(&format!("{typed} "))));
    keys.iter()
        .position(|known| *known == typed)
        .or(starting.first().copied().filter(|_| starting.len() == 1))
}

/// The place among all `names` of the character that was named, or else of the active one.
pub fn find_wanted<'n>(names: impl Iterator<Item = &'n str>, request: &Request) -> Option<usize> {
    find(names, request.name.as_ref().or(request.active.as_ref())?)
}

/// Gives the place of the character that is asked for. Among several, none is ever taken by default.
pub fn choose(names: Vec<String>, request: &Request) -> Result<usize, Error> {
    let found = find_wanted(names.iter().map(String::as_str), request);
    found.or((names.len() == 1).then_some(0)).ok_or(Error::WhichCharacter(names))
}

fn cell(row: &Row, column: usize) -> &str {
    row.cells.get(column).map_or("", String::as_str)
}

fn pair(line: usize, name: &str, value: &str) -> Row {
    Row { line, cells: vec![name.to_owned(), value.to_owned()] }
}

fn stats_across(row: &Row) -> usize {
    row.cells[1..].iter().take(MOST_COLUMNS).filter(|cell| headings::is_usual_stat(cell)).count()
}

/// Finds the row of headings among those above the first number. A title has fewer cells, and names fewer stats.
fn heading_row(rows: &[Row]) -> Option<usize> {
    let above = rows.iter().take(MOST_HEADING_ROWS);
    let above = above.take_while(|row| !row.cells.iter().any(|cell| is_number(cell)));
    let filled = |row: &Row| row.cells[1..].iter().filter(|cell| !cell.is_empty()).count();
    let best = above.enumerate().filter(|(_, row)| row.cells.len() > 1);
    let best =
        best.max_by_key(|(at, row)| (stats_across(row), filled(row), std::cmp::Reverse(*at)));
    best.map(|(at, _)| at).filter(|at| at + 1 < rows.len())
}

/// Gives rows that each start with a stat's name and its value. Rows that are so already stay as they are.
pub fn as_pairs(
    rows: Vec<Row>,
    request: &Request,
    skipped: &mut Vec<Skipped>,
) -> Result<Vec<Row>, Error> {
    let Some(top) = heading_row(&rows) else { return Ok(rows) };
    let (above, body) = (&rows[top], &rows[top + 1..]);
    let corner = cell(above, 0);
    let has_number = |&column: &usize| body.iter().any(|row| is_number(cell(row, column)));
    let numeric = Vec::from_iter((1..above.cells.len().min(MOST_COLUMNS)).filter(has_number));
    let wanted = find_wanted(numeric.iter().map(|&column| cell(above, column)), request)
        .map(|at| numeric[at]);
    // A column such as `Total` is no character, but one called Max may be.
    let is_plain = |column: usize| Role::of(cell(above, column)).is_none();
    let is_wanted_above = wanted.is_some() && numeric.iter().any(|&column| is_plain(column));
    let numeric = Vec::from_iter(
        numeric
            .iter()
            .copied()
            .filter(|&column| is_plain(column) || is_wanted_above && Some(column) == wanted),
    );
    let down = body.iter().filter(|row| headings::is_usual_stat(&row.cells[0])).count();
    let has_names = corner.is_empty() || above.cells.iter().any(|cell| headings::is_name(cell));
    let is_bare_row = body.len() == 1 && body[0].cells.len() > 2 && is_number(&body[0].cells[0]);
    let has_several = numeric.len() > 1;

    if !is_wanted_above
        && (stats_across(above) > down || is_bare_row || (has_several && has_names && down == 0))
    {
        own_row(above, body, request, skipped)
    } else if has_several && (is_wanted_above || has_names || headings::is_list_of_stats(corner)) {
        let names = numeric.iter().map(|&column| cell(above, column).to_owned());
        let column = numeric[choose(names.collect(), request)?];
        let pairs = body.iter().filter(|row| !is_blank(cell(row, column)));
        let pairs = pairs.map(|row| pair(row.line, &row.cells[0], cell(row, column)));
        Ok([pair(above.line, "name", cell(above, column))].into_iter().chain(pairs).collect())
    } else {
        Ok(rows)
    }
}

/// Pairs the headings `above` with the cells of the character's own row.
fn own_row(
    above: &Row,
    body: &[Row],
    request: &Request,
    skipped: &mut Vec<Skipped>,
) -> Result<Vec<Row>, Error> {
    let columns = || 0..above.cells.len().min(MOST_COLUMNS);
    let heading = |column: usize| cell(above, column);
    let may_be_name = |&column: &usize| {
        !headings::is_usual_stat(heading(column))
            && !headings::is_person(heading(column))
            && !is_number(cell(&body[0], column))
    };
    let names = columns()
        .find(|&column| headings::is_character(heading(column)))
        .or(columns().find(|&column| headings::is_name(heading(column))))
        .or(columns().take(2).find(may_be_name));
    let all = body.iter().map(|row| cell(row, names.unwrap_or(0)).to_owned());
    let own = &body[choose(all.collect(), request)?];
    let keys = Vec::from_iter(columns().map(|column| key(heading(column))));
    let mut pairs = Vec::new();
    for (column, value) in own.cells.iter().enumerate().filter(|(_, value)| !is_blank(value)) {
        // A heading such as `Mod` is repeated after each ability.
        let is_repeated = |own: &String| keys.iter().filter(|other| *other == own).count() > 1;
        if Some(column) == names {
            pairs.push(pair(own.line, "name", value));
        } else if headings::is_name(heading(column)) || keys.get(column).is_none_or(is_repeated) {
            skipped.push(Skipped::Column(
                if column < keys.len() { heading(column) } else { value }.to_owned(),
            ));
        } else {
            pairs.push(pair(own.line, heading(column), value));
        }
    }
    skipped.dedup();
    // A first row of a name and a number shows that no heading stands above the stats.
    pairs.sort_by_key(|pair| !is_number(&pair.cells[1]));
    Ok(pairs)
}

/// Cuts a grid at each empty column after which another list of names and values starts.
pub fn blocks(mut rows: Vec<Row>) -> Vec<Vec<Row>> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(50);
    let starts_block = |&column: &usize| {
        rows.iter().all(|row| cell(row, column - 1).is_empty() && !is_number(cell(row, column)))
            && rows
                .iter()
                .any(|row| !cell(row, column).is_empty() && is_number(cell(row, column + 1)))
            && rows.iter().any(|row| headings::is_usual_stat(&row.cells[0]))
    };
    let (starts, mut all) = (Vec::from_iter((3..width).filter(starts_block)), Vec::new());
    for start in starts.into_iter().rev().chain([0]) {
        let cut = |row: &mut Row| {
            let mut cells = row.cells.split_off(start.min(row.cells.len()));
            while cells.pop_if(|last| last.is_empty()).is_some() {}
            (!cells.is_empty()).then_some(Row { line: row.line, cells })
        };
        all.insert(0, rows.iter_mut().filter_map(cut).collect());
    }
    all
}
