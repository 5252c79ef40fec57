//! Reads a character from names and values, in the cells of a spreadsheet or a note, or on lines such as `Str: 16`.

pub(super) mod headings;
mod party;
mod values;

use dicebot_tabletop::sheet::{GAME, LONGEST_ROLL, MOST_STATS};
use dicebot_tabletop::spreadsheet::{self, MOST_CELLS, Row};
use dicebot_tabletop::text::collapsed;
use diceparser::{Stats, WordList};

use self::headings::{Role, key};
use super::{ABILITIES, Entry, Field, Format, Request, Sheet, Skipped};
use crate::source::markdown::Block;
use crate::source::workbook::Worksheet;
use crate::{Error, Unit, names};

const MOST_MEGABYTES: usize = 2;

/// Headings and descriptions take rows too.
const MOST_ROWS: usize = 4 * MOST_STATS;

/// The signs that part a name from its value on a line.
const COLONS: [char; 3] = [':', '=', '：'];

pub fn of_text(text: &str, request: &Request) -> Result<Sheet, Error> {
    Error::check_size(text.len(), MOST_MEGABYTES, Unit::TextMegabytes)?;
    let mut reader = Reader::new(request);
    let has_cells = |line: &&str| regex!(r#"^[^:=：]*:?[,;|\t]"#).is_match(line);
    let with_cells = text.lines().filter(has_cells).count();
    let with_pairs = text.lines().filter(|line| !has_cells(line) && line.contains(COLONS)).count();
    if with_cells > with_pairs {
        let too_many = |_| Error::OverLimit { most: MOST_CELLS, unit: Unit::Cells };
        reader.add_grid(spreadsheet::rows(text).map_err(too_many)?)?;
    } else {
        let lines = text.lines().zip(1..).filter(|(text, _)| !text.trim().is_empty());
        let rows = lines.map(|(text, line)| Row { line, cells: vec![text.to_owned()] });
        reader.add_lines(own_lines(rows.take(MOST_ROWS + 1).collect(), request)?)?;
    }
    Ok(reader.finish())
}

/// Where several lines start a character with `Name:`, gives the lines of the one that is asked for.
fn own_lines(mut rows: Vec<Row>, request: &Request) -> Result<Vec<Row>, Error> {
    let name_in = |(at, row): (usize, &Row)| {
        let (heading, name) = row.cells[0].split_once(COLONS)?;
        (key(heading) == "name").then(|| (at, name.trim().to_owned()))
    };
    let (starts, names): (Vec<_>, Vec<_>) = rows.iter().enumerate().filter_map(name_in).unzip();
    if starts.len() > 1 && rows.len() <= MOST_ROWS {
        let own = party::choose(names, request)?;
        rows.truncate(starts.get(own + 1).copied().unwrap_or(rows.len()));
        rows.drain(..starts[own]);
    }
    Ok(rows)
}

/// Reads the worksheet that has the character's name, or else the first that has a number.
pub fn of_workbook(mut sheets: Vec<Worksheet>, request: &Request) -> Result<Sheet, Error> {
    let has_number = |sheet: &Worksheet| {
        sheet.rows.iter().any(|row| row.cells[1..].iter().any(|cell| values::is_number(cell)))
    };
    let place = party::find_wanted(sheets.iter().map(|sheet| &*sheet.name), request)
        .or(sheets.iter().position(has_number));
    let chosen =
        (!sheets.is_empty()).then(|| sheets.remove(place.unwrap_or(0))).ok_or(Error::NoStats)?;
    let mut reader = Reader::new(request);
    reader.add_grid(chosen.rows)?;
    let mut sheet = reader.finish();
    // Each worksheet may be another character, whose stats must not land on the active one.
    if request.active.is_some() && sheets.iter().any(has_number) {
        sheet.title.get_or_insert(chosen.name);
    }
    sheet.skipped.extend(sheets.into_iter().map(|other| Skipped::Worksheet(other.name)));
    Ok(sheet)
}

pub fn of_note(blocks: Vec<Block>, request: &Request) -> Result<Sheet, Error> {
    let mut reader = Reader::new(request);
    for block in blocks {
        match block {
            Block::Heading(title) => {
                reader.is_in_saves = headings::is_saves(&title);
                reader.sheet.title = reader.sheet.title.or(names::of_creature(&title));
            }
            Block::FrontMatter(rows) | Block::Lines { rows, .. } => reader.add_lines(rows)?,
            Block::Table { rows, .. } => reader.add_grid(rows)?,
            Block::Id(_) => {}
        }
    }
    Ok(reader.finish())
}

/// The short name of the ability that a `name` is.
fn ability(name: &str) -> Option<&'static str> {
    let is_named = |ability: &&str| [*ability, &ability[..3]].contains(&&*key(name));
    ABILITIES.into_iter().find(is_named).map(|ability| &ability[..3])
}

struct Reader<'r> {
    request: &'r Request,
    sheet: Sheet,
    /// Under a heading for saves, an ability's name stands for its save.
    is_in_saves: bool,
}

/// What the latest row of headings says of each column.
struct Columns(Vec<Option<Role>>);

impl Columns {
    fn with(&self, role: Role) -> Option<usize> {
        self.0.iter().skip(1).position(|own| *own == Some(role)).map(|at| at + 1)
    }

    /// The column of a stat's value, and the other one that it needs if it is a counter or an attack.
    fn read(&self) -> (usize, Option<usize>) {
        let both = |first, second| Some((self.with(first)?, Some(self.with(second)?)));
        both(Role::Current, Role::Maximum)
            .or(both(Role::Value, Role::Maximum))
            .or(both(Role::ToHit, Role::Damage))
            .unwrap_or((self.with(Role::Total).or(self.with(Role::Value)).unwrap_or(1), None))
    }

    fn value(&self, cells: &[String]) -> String {
        let cell = |column: usize| cells.get(column).filter(|cell| !values::is_blank(cell));
        let (first, second) = self.read();
        let is_counter = second == self.with(Role::Maximum);
        match (cell(first).map(|cell| collapsed(cell)), second.and_then(cell)) {
            (Some(now), Some(top)) if is_counter && ability(&cells[0]).is_none() => {
                format!("{now} of {top}")
            }
            (Some(to_hit), Some(damage)) if !is_counter => {
                values::attack(&to_hit, damage).unwrap_or_default()
            }
            (first, second) => first.or(second.cloned()).unwrap_or_default(),
        }
    }
}

impl<'r> Reader<'r> {
    fn new(request: &'r Request) -> Self {
        Self { request, sheet: Sheet::new(Format::Rows, None, ""), is_in_saves: false }
    }

    fn ensure_room(&self, rows: &[Row]) -> Result<(), Error> {
        let count = self.sheet.fields.len() + self.sheet.skipped.len() + rows.len();
        if count > MOST_ROWS { Err(Error::TooManyStats) } else { Ok(()) }
    }

    fn pass_over(&mut self, name: &str) {
        self.sheet.skipped.push(Skipped::Named(collapsed(name)));
    }

    /// Adds rows of one cell, each of which is `Name: value`, several such as `STR 16, DEX 12`, or a heading.
    fn add_lines(&mut self, rows: Vec<Row>) -> Result<(), Error> {
        self.ensure_room(&rows)?;
        for Row { line, cells } in rows {
            // Obsidian's Dataview writes a field with two colons.
            let text = cells[0].replace("::", ":");
            let text = text.trim_start_matches(['-', '*', '•', ' ', '\t']).trim_end();
            match text.split(", ").all(|piece| piece.contains(": ")) {
                true => {
                    text.split(", ").take(MOST_ROWS).for_each(|piece| self.add_line(piece, line))
                }
                false => self.add_line(text, line),
            }
            self.ensure_room(&[])?;
        }
        Ok(())
    }

    fn add_line(&mut self, text: &str, line: usize) {
        let split = text.split_once(COLONS).map(|(name, value)| (name.trim(), value.trim()));
        let is_title = |pairs: &Vec<(&str, &str)>| {
            self.sheet.fields.is_empty()
                && self.sheet.title.is_none()
                && matches!(pairs[..], [(name, _)] if !headings::is_usual_stat(name))
        };
        let pairs = values::pairs(text).filter(|pairs| split.is_some() || !is_title(pairs));
        match (pairs, split) {
            _ if !text.contains(char::is_alphanumeric) => {}
            (Some(pairs), _) => self.add_pairs(pairs, line),
            (_, Some((name, ""))) if headings::is_saves(name) => self.is_in_saves = true,
            (_, Some((name, list)))
                if (headings::is_saves(name) || headings::is_list_of_stats(name))
                    && values::pairs(list).is_some() =>
            {
                self.is_in_saves = headings::is_saves(name);
                self.add_pairs(values::pairs(list).unwrap_or_default(), line);
                self.is_in_saves = false;
            }
            (_, Some((name, value)))
                if !value.is_empty()
                    && !spreadsheet::is_date(value)
                    && Stats::check_name(name).is_ok() =>
            {
                self.add_pair(name, collapsed(value), line);
            }
            (_, Some((name, _))) => {
                self.is_in_saves = false;
                self.pass_over(name);
            }
            (None, None) => self.add_heading(text),
        }
    }

    fn add_pairs(&mut self, pairs: Vec<(&str, &str)>, line: usize) {
        pairs.into_iter().for_each(|(name, value)| self.add_pair(name, value.to_owned(), line));
    }

    fn add_heading(&mut self, text: &str) {
        self.is_in_saves = headings::is_saves(text);
        match self.sheet.fields.is_empty() && self.sheet.title.is_none() {
            _ if self.is_in_saves => {}
            true => self.sheet.title = Some(collapsed(text)),
            false => self.pass_over(text),
        }
    }

    /// Adds rows of a name and a value, or those that the character's own row or column makes.
    fn add_grid(&mut self, rows: Vec<Row>) -> Result<(), Error> {
        self.ensure_room(&rows)?;
        for block in party::blocks(rows) {
            let pairs = party::as_pairs(block, self.request, &mut self.sheet.skipped)?;
            self.ensure_room(&pairs)?;
            self.add_cells(pairs)?;
        }
        Ok(())
    }

    fn add_cells(&mut self, rows: Vec<Row>) -> Result<(), Error> {
        let mut known = Stats::new();
        rows.iter().for_each(|row| known.set_number(&row.cells[0], 0.into()));
        let (mut columns, before) = (Columns(vec![None; 2]), self.sheet.fields.len());
        for Row { line, cells } in rows {
            let name = collapsed(cells[0].trim_end_matches(':'));
            let second = cells.get(1).map(|value| collapsed(value)).unwrap_or_default();
            let is_description = WordList::DESCRIPTION.has(&name)
                || WordList::DEFENCE.has(&name)
                || key(&name) == GAME;
            let has_roles = !is_description
                && !cells.iter().any(|cell| values::is_number(cell))
                && cells[1..].iter().any(|cell| Role::of(cell).is_some())
                && (cells.len() > 2
                    || Role::of(&second) == Some(Role::Value) && !known.has(&second));
            let is_first_heading = self.sheet.fields.len() == before
                && !is_description
                && !cells[1..].iter().take(columns.0.len()).any(|cell| values::is_number(cell))
                && !second.contains(|c: char| c.is_ascii_digit())
                && known.named_in(&second).is_empty();
            let value = columns.value(&cells);
            match cells.len() {
                1 => self.add_heading(&name),
                _ if has_roles || is_first_heading => {
                    columns = Columns(cells.iter().map(|cell| Role::of(cell)).collect());
                    self.is_in_saves = headings::is_saves(&name);
                    match has_roles || name.is_empty() {
                        true => {}
                        false if headings::is_name(&name) => self.add_pair(&name, second, line),
                        false => self.pass_over(&name),
                    }
                    let (first, other) = columns.read();
                    let unread = (1..cells.len().min(20))
                        .filter(|&at| at != first && Some(at) != other && !cells[at].is_empty());
                    self.sheet.skipped.extend(unread.map(|at| Skipped::Column(cells[at].clone())));
                }
                _ if spreadsheet::is_date(&value) => return Err(Error::Date { line, cell: value }),
                count if count > columns.0.len() => return Err(Error::RowTooWide { line, count }),
                // A row of two cells needs no heading, also under those of a wider table.
                2 => self.add_pair(&name, second, line),
                _ => self.add_pair(&name, value, line),
            }
        }
        Ok(())
    }

    fn add_pair(&mut self, name: &str, value: String, line: usize) {
        let name = collapsed(name);
        let is_description = WordList::DESCRIPTION.has(&name);
        let value = if is_description {
            values::unguarded(&value).to_owned()
        } else {
            values::plain(&value)
        };
        let is_long_text = is_description && value.chars().nth(LONGEST_ROLL).is_some();
        let is_name = headings::is_name(&name) && !values::is_number(&value);
        if is_name && self.sheet.name.is_none() {
            self.sheet.name = names::of_creature(&value);
        } else if is_long_text
            || is_name
            || (headings::is_person(&name) && value.parse::<i16>().is_err())
            || (values::is_blank(&value) && !name.is_empty())
        {
            self.pass_over(&name);
        } else {
            // The saves end at any other stat, and at an ability that has its save already.
            let save = ability(&name).map(|ability| format!("{ability} save"));
            let save = save.filter(|save| self.is_in_saves && !self.sheet.has(save));
            self.is_in_saves = save.is_some();
            let (name, entry) = (save.unwrap_or(name), Entry::Typed(value));
            self.sheet.fields.push(Field { name, entry, notation: None, line: Some(line) });
        }
    }

    /// Gives the sheet, with one counter for rows such as `HP` and `Max HP`. A maximum that a formula names stays too.
    fn finish(self) -> Sheet {
        let mut sheet = self.sheet;
        let named = |pattern: &regex::Regex| {
            let field = sheet.fields.iter().find(|field| pattern.is_match(&key(&field.name)))?;
            let Entry::Typed(value) = &field.entry else { return None };
            Some((field.name.clone(), value.parse::<i32>().ok().map(i64::from)))
        };
        let top = named(regex!(r"^(max(imum)? ?(hp|hit points)|(hp|hit points?) ?max(imum)?)$"));
        let now = named(regex!(r"^(current ?)?(hp|hit points|health)( ?current)?$"));
        let (Some((top_name, Some(top))), None | Some((_, Some(_)))) = (top, &now) else {
            return sheet;
        };
        let is_needed = sheet.fields.iter().any(|field| {
            matches!(&field.entry, Entry::Typed(value) if key(value).contains(&key(&top_name)))
        });
        let (now_name, now) = now.unwrap_or_default();
        sheet
            .fields
            .retain(|field| field.name != now_name && (is_needed || field.name != top_name));
        let is_own_name = ["hit points", "health"].contains(&&*key(&now_name));
        sheet.counter(if is_own_name { &now_name } else { "hp" }, now, Some(top), None);
        sheet
    }
}
