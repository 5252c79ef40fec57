//! Finds the random tables in a file, and names them.

mod bcdice;
mod datasworn;
mod foundry;
mod notes;
mod obsidian;
mod sealdice;

use std::collections::HashSet;

use dicebot_tabletop::table::{self, Draft, LONGEST_NAME, MOST_TABLES, Reading};
use diceparser::Context;

use crate::source::workbook::Worksheet;
use crate::source::{self, Source, json};
use crate::{Error, Kind, Unit, Wanted, names};

/// A table of a file, which is yet to be checked.
pub struct Found {
    pub name: String,
    pub draft: Result<Draft, table::Error>,
    /// The table is one column of the table before it.
    pub is_column: bool,
}

#[derive(Default)]
pub struct Tables {
    pub found: Vec<Found>,
    /// The titles of what is laid out as a table or a list, but is not for rolling.
    pub passed_over: Vec<String>,
    /// The file says that no row of a table comes twice.
    pub is_deck: bool,
}

/// What a file's tables are called after.
pub struct Naming {
    /// The name that was typed. It is that of a file's only table, and starts those of several.
    pub given: Option<String>,
    /// The name of the file, for a table that has no title.
    pub file: String,
}

impl Naming {
    /// Gives each of the `titles` a name of its own.
    fn assign(&self, titles: &[impl AsRef<str>]) -> Result<Vec<String>, Error> {
        Error::check(titles.len(), MOST_TABLES, Unit::Tables)?;
        let stem = self.file.rsplit_once('.').map_or(&*self.file, |(stem, _)| stem);
        let mut taken = HashSet::new();
        let name = |title: &str| match (&self.given, names::of_table(title)) {
            (Some(given), own) if titles.len() == 1 || own.is_empty() => given.clone(),
            (Some(given), own) => format!("{given}-{own}"),
            (None, own) if own.is_empty() => names::of_table(stem),
            (None, own) => own,
        };
        Ok(titles.iter().map(|title| unique(&name(title.as_ref()), &mut taken)).collect())
    }
}

/// Shortens a name to fit, and numbers it if it is `taken`.
fn unique(name: &str, taken: &mut HashSet<String>) -> String {
    let fitting =
        |most: usize| String::from_iter(name.chars().take(most)).trim_end_matches('-').to_owned();
    let numbered = (2..).map(|number| format!("{}-{number}", fitting(LONGEST_NAME - 6)));
    let mut candidates = [fitting(LONGEST_NAME)].into_iter().chain(numbered);
    candidates.find(|name| taken.insert(name.clone())).unwrap_or_default()
}

impl Tables {
    /// Gives the tables that were read under these `names`, each followed by its columns.
    fn of(
        names: Vec<String>,
        readings: impl IntoIterator<Item = Result<Reading, table::Error>>,
    ) -> Self {
        let (mut taken, mut found) = (HashSet::from_iter(names.clone()), Vec::new());
        for (name, reading) in names.into_iter().zip(readings) {
            let (whole, columns) = match reading {
                Ok(Reading { whole, columns }) => (whole.map(Ok), columns),
                Err(error) => (Some(Err(error)), Vec::new()),
            };
            let is_column = whole.is_some();
            found.extend(whole.map(|draft| Found { name: name.clone(), draft, is_column: false }));
            for (heading, draft) in columns {
                let name = unique(&format!("{name}-{}", names::of_table(&heading)), &mut taken);
                found.push(Found { name, draft: Ok(draft), is_column });
            }
        }
        Self { found, ..Self::default() }
    }
}

/// Whether a text that is pasted after a command is in a file's format, and not rows as people type them.
pub fn is_in_a_format(text: &str) -> bool {
    let has_lines = text.trim().contains('\n');
    let is_json = text.trim_start_matches(['`', ' ']).starts_with('{');
    (!source::is_plain(text) && (has_lines || is_json || !text.contains('|')))
        || bcdice::read(text).is_some()
        || (has_lines && text.contains('\t'))
}

pub fn read(content: &[u8], naming: &Naming) -> Result<Tables, Error> {
    let wrong_kind = |kind| Error::WrongKind(kind, Wanted::Table);
    let tables = match Source::read(content, Wanted::Table)? {
        Source::Form(_) => return Err(wrong_kind(Kind::Pdf)),
        Source::Workbook(sheets) => of_worksheets(sheets, naming)?,
        Source::Json(json) => [foundry::read, datasworn::read, sealdice::read]
            .into_iter()
            .find_map(|read| read(&json.value, naming))
            .ok_or_else(|| wrong_kind(json::kind(&json.value)))??,
        Source::Markdown(blocks) => notes::read(blocks, naming)?,
        Source::Text(text) if is_configuration(&text) => {
            return Err(wrong_kind(Kind::Configuration));
        }
        Source::Text(text) => {
            let (title, reading) = match bcdice::read(&text) {
                Some((title, draft)) => (title, Ok(draft.into())),
                None => (String::new(), table::read_file(&text)),
            };
            Tables::of(naming.assign(&[title])?, [reading])
        }
    };
    if tables.found.is_empty() { Err(wrong_kind(Kind::Prose)) } else { Ok(tables) }
}

/// Whether a text has keys with lists or further keys under them, which would be nonsense as rows.
fn is_configuration(text: &str) -> bool {
    let nested = regex!(r#"(?m)^[^\s0-9][^\n:]*: *\n( +| *- +)\w+: |^"?\w+"? *= *\[[ \n]*["']"#);
    let lists = regex!(r"(?m)^[^\s0-9][^\n:]*: *\n *- ");
    nested.is_match(text) || lists.find_iter(text).nth(1).is_some()
}

fn of_worksheets(sheets: Vec<Worksheet>, naming: &Naming) -> Result<Tables, Error> {
    let is_alone = sheets.len() == 1;
    let titles =
        Vec::from_iter(sheets.iter().map(|sheet| if is_alone { "" } else { &*sheet.name }));
    let names = naming.assign(&titles)?;
    let read = |sheet: Worksheet| {
        let mut rows = Vec::from_iter(sheet.rows.into_iter().map(|row| row.cells));
        // A title above the headings of several columns has a row to itself.
        let first_wide = rows.iter().take(5).position(|row| row.len() > 1);
        rows.drain(..first_wide.filter(|_| !table::has_ranges(&rows)).unwrap_or(0));
        table::read_grid(&rows, first_wide.is_some())
    };
    Ok(Tables::of(names, sheets.into_iter().map(read)))
}

/// Puts another program's dice in double brackets, if they are a roll here too.
fn in_brackets(dice: &str) -> Option<String> {
    let dice = dice.trim();
    let is_roll = dice.len() <= 60
        && regex!(r"^[-+*/() 0-9dDkhlx]*[dD][0-9][-+*/() 0-9dDkhlx]*$").is_match(dice)
        && Context::new().parse(dice).is_ok_and(|roll| roll.comment().is_empty());
    is_roll.then(|| format!("[[{dice}]]"))
}
