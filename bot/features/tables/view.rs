//! The replies of the table command. The command line shares its notes and warnings.

use dicebot_chat::reply::{Block, File, Line, Reply, bold, clip, code, joined};
use dicebot_chat::sentence;
use dicebot_chat::words::quoted_if_needed;
use dicebot_framework::{Call, Outcome, Page, Refusal};
use dicebot_locales::text;
use dicebot_services::tables::table_error;
use dicebot_store::{Document, Replacement};
use dicebot_tabletop::table::{NestingWarning, Note, Row, Table};

use super::saving::Imported;

/// A reply names so many of the tables of a file.
const NAMES_SHOWN: usize = 10;

/// A table that was just saved is shown whole if it has no more rows than this.
const ROWS_SHOWN: usize = 4;

/// How much of a table a command has written.
pub enum Saved {
    Whole,
    SomeRows,
}

/// A table's size and die, such as `4 rows, on 1d4`.
pub fn outline(table: &Table) -> String {
    text!("tables-outline", rows = table.rows.len(), die = table.die)
}

fn row_line(row: &Row, chars: usize) -> Line {
    sentence!("tables-row", range = bold(row.range), text = clip(&row.text, chars))
}

pub fn list(call: &Call<'_>, page: Page, tables: Vec<Document<Table>>) -> Outcome {
    if tables.is_empty() {
        let add = call.to_type("table add road 1-3: [[1d4]] bandits | 4: a pedlar");
        return Ok(Reply::new(sentence!("tables-no-tables-yet-try", add)));
    }
    page.continued_by(call, "table list", &text!("tables-title"), tables, |document| {
        let outline = document.value.as_ref().map(outline).unwrap_or_default();
        sentence!("tables-list-row", name = code(document.name()), outline)
    })
}

pub fn rows(call: &Call<'_>, page: Page, name: &str, table: Table) -> Outcome {
    let (title, command) = (format!("{name}: {}", outline(&table)), format!("table show {name}"));
    let chars = 1_600 / table.rows.len().min(call.page_size()).min(12);
    page.continued_by(call, &command, &title, table.rows, |row| row_line(&row, chars))
}

pub fn exported(call: &Call<'_>, name: &str, table: &Table) -> Reply {
    let export = code(format!("dicebot table export {name} --owner '{}'", call.request.community));
    let by_host = sentence!("tables-cannot-send-files-my", export);
    let file = File {
        name: format!("{name}.csv"),
        is_saved: false,
        content: table.to_csv(name).into_bytes(),
        description: None,
        fallback: vec![Block::Line(by_host)],
    };
    let line = text!("tables-exported", name, rows = table.rows.len(), die = table.die);
    Reply { file: Some(file), ..Reply::new(line) }
}

/// The reply for `table`, which takes the place of what the document has.
pub fn saved(
    call: &Call<'_>,
    how: Saved,
    old: &Document<Table>,
    table: &Table,
    notes: &[Note],
) -> Reply {
    let (name, outline) = (bold(old.name()), outline(table));
    let done = match (how, &old.value) {
        (Saved::Whole, None) => sentence!("tables-saved-name-outline", name, outline),
        (Saved::Whole, Some(_)) => sentence!("tables-replaced-name-outline", name, outline),
        (Saved::SomeRows, _) => sentence!("tables-changed-name-outline", name, outline),
    };
    let (roll, undo) = (call.to_type(&format!("table {}", old.name())), call.to_type("table undo"));
    let next = match old.value {
        None => sentence!("tables-roll-it-with-roll", roll),
        Some(_) => {
            sentence!("tables-roll-go-back", roll, undo)
        }
    };
    let shown = table.rows.iter().filter(|_| table.rows.len() <= ROWS_SHOWN);
    Reply::new(joined([done, next], " "))
        .lines(shown.map(|row| row_line(row, 60)))
        .lines(notes.iter().map(note).map(Line::from))
}

pub fn note(note: &Note) -> String {
    match note {
        Note::Headings(lines) => {
            text!("tables-taken-heading", lines = clip(&lines.join(" / "), 100))
        }
        Note::SideBySide => text!("tables-read-columns-side-side"),
        Note::JoinedLines(lines) => {
            text!("tables-joined-row-above-want", count = lines)
        }
        Note::OneRow => text!("tables-one-row-put-between"),
        Note::OutOfReach { die, rows } => {
            text!("tables-reaches-them-only-modifier", die, rows)
        }
        Note::DiceOutsideBrackets => {
            text!("tables-dice-row-rolled-only")
        }
    }
}

pub fn warning(warning: &NestingWarning) -> String {
    match warning {
        NestingWarning::Unexpected { row, table, word } => {
            text!("tables-row-cannot-roll-means", row, table, word = clip(word, 30))
        }
        NestingWarning::Missing(names) => {
            let names = Vec::from_iter(names.iter().map(String::as_str)).join(", ");
            text!("tables-rolls-what-no-table", names = clip(&names, 200))
        }
    }
}

pub fn removed(call: &Call<'_>, name: &str, table: &Table) -> Reply {
    let (outline, undo) = (outline(table), call.to_type("table undo"));
    Reply::new(sentence!("tables-removed-get-back", name = bold(name), outline, undo))
}

pub fn undone(changes: &[Replacement<Table>]) -> Outcome {
    Ok(Reply::new(match changes {
        [] => return Err(Refusal::new(text!("tables-no-change-undo"))),
        [(document, Some(table))] => sentence!(
            "tables-undone-has-undo-again",
            name = bold(document.name()),
            rows = table.rows.len(),
            die = table.die
        ),
        [(document, None)] => {
            sentence!("tables-undone-gone-undo-again", name = bold(document.name()))
        }
        _ => sentence!("tables-undone-tables-they-were", count = changes.len()),
    }))
}

/// The reply for the tables of a file, which make these `changes`.
pub fn imported(call: &Call<'_>, imported: &Imported, changes: &[Replacement<Table>]) -> Reply {
    let names = |changes: &[Replacement<Table>]| {
        some_of(changes.iter().map(|(document, _)| code(document.name())))
    };
    let replaced = Vec::from_iter(
        changes
            .iter()
            .filter(|(document, _)| document.value.is_some())
            .map(|(document, _)| code(document.name())),
    );
    let reply = match changes {
        [(document, Some(table)), columns @ ..] if imported.is_one => {
            saved(call, Saved::Whole, document, table, &imported.notes).lines(
                (!columns.is_empty())
                    .then(|| sentence!("tables-each-column-table-too", names = names(columns))),
            )
        }
        _ => Reply::new(sentence!(
            "tables-saved-count-names",
            count = changes.len(),
            names = names(changes)
        ))
        .line(sentence!(
            "tables-roll-one-see-all",
            roll = call.to_type(&format!("table {}", changes[0].0.name())),
            list = call.to_type("table list"),
            undo = call.to_type("table undo")
        )),
    };
    let is_said = replaced.is_empty() || (imported.is_one && changes[0].0.value.is_some());
    reply
        .lines(
            (!is_said)
                .then(|| sentence!("tables-replaced-names", names = some_of(replaced.into_iter()))),
        )
        .lines(remarks(imported).into_iter().map(Line::from))
}

fn some_of(names: impl ExactSizeIterator<Item = Line>) -> Line {
    match (names.len().saturating_sub(NAMES_SHOWN), joined(names.take(NAMES_SHOWN), ", ")) {
        (0, names) => names,
        (more, names) => sentence!("tables-names-and-more", names, more),
    }
}

/// Says what of a file is not as its author had it.
pub fn remarks(imported: &Imported) -> Vec<String> {
    let passed_over = imported.passed_over.iter().map(|(name, fault)| match fault {
        Some(fault) => format!("{name} ({})", table_error(fault.clone())),
        None => text!("tables-has-no-die", name = clip(name, 40)),
    });
    let passed_over = passed_over.reduce(|list, next| format!("{list}; {next}"));
    let passed_over = passed_over.map(|list| {
        text!("tables-passed-over", count = imported.passed_over.len(), list = clip(&list, 500))
    });
    let deck = imported.is_deck.then(|| text!("tables-file-no-row-comes"));
    passed_over.into_iter().chain(deck).collect()
}

pub fn would_replace(call: &Call<'_>, taken: &str, typed: &str) -> Refusal {
    let import = call.to_type(&format!("table import {}", quoted_if_needed(typed)));
    Refusal::new(sentence!("tables-table-already-replace-send", taken, import))
}

pub fn exists_already(call: &Call<'_>, name: &str, offers: Vec<String>) -> Refusal {
    let question = sentence!(
        "tables-table-already-puts-these",
        name,
        set = code("set"),
        replace = code("replace")
    );
    call.ask_among(question, offers)
}

pub fn several_rows_or_one(call: &Call<'_>, offers: Vec<String>) -> Refusal {
    call.ask_among(text!("tables-those-several-rows-one"), offers)
}

/// `name` is `None` if no valid one was typed.
pub fn nothing_to_import(call: &Call<'_>, name: Option<String>) -> Refusal {
    let (name, owner) = (name.as_deref().unwrap_or("NAME"), &call.request.community);
    let import = code(format!("dicebot table import {name} FILE --owner '{owner}'"));
    Refusal::new(text!("tables-attach-file-command-paste"))
        .line(sentence!("tables-my-host-can-also", import))
}
