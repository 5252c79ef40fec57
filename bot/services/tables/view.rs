//! Words a table's roll and its odds, and why a table is refused.

use super::parse::{CommandError, Offer};
use std::collections::BTreeSet;

use dicebot_chat::reply::{Line, Reply, bold, clip, code, counted, joined, with_commas};
use dicebot_chat::sentence;
use dicebot_chat::typed::spaced;
use dicebot_framework::{Call, Offered, Refusal};
use dicebot_locales::text;
use dicebot_tabletop::spreadsheet::MOST_CELLS;
use dicebot_tabletop::table::{
    Base, Error, KEYWORD, LONGEST_NAME, LONGEST_ROW, MOST_BYTES, MOST_ROLLS, MOST_ROWS, MOST_SIDES,
    MOST_TABLES, MOST_TIMES, Modifier, Names, Piece, Query, QueryError, Results, RollError,
    RollWarning, RolledRow, Row, Table, Working, WrittenRow,
};
use diceparser::Stats;

use crate::odds::Chance;

const MOST_SUGGESTED: usize = 8;

fn text(row: &RolledRow) -> String {
    String::from_iter(row.pieces.iter().map(|piece| match piece {
        Piece::Text(text) => text,
        Piece::Nothing => "nothing",
    }))
}

/// The texts of all rows, for the history and the log.
pub fn summary(results: &Results) -> String {
    Vec::from_iter(results.rows.iter().map(text)).join("; ")
}

/// One step of a row's working, such as `road 1d4 (2)` or `road 2d6 (3, 4) + 2 = 9`.
fn working(step: &Working) -> String {
    let (table, base, modifier, total) = match step {
        Working::Roll(working) => return working.clone(),
        Working::Count(working) => return format!("{working} times"),
        Working::Row { table, base, modifier, total } => (table, base, modifier, total),
    };
    let (base, shows_total) = match base {
        Base::Given(given) => (format!("{table} {given}, not rolled"), true),
        Base::Rolled { die, faces } => {
            (format!("{table} {die} ({})", faces.join(", ")), *faces == [total.to_string()])
        }
    };
    match modifier {
        None if shows_total => base,
        None => format!("{base} = {total}"),
        Some(Modifier { working: Some(working), .. }) => format!("{base} {working} = {total}"),
        Some(Modifier { value: value @ 0.., .. }) => format!("{base} + {value} = {total}"),
        Some(Modifier { value, .. }) => format!("{base} - {} = {total}", value.unsigned_abs()),
    }
}

fn warning(warning: &RollWarning) -> String {
    match warning {
        RollWarning::Dice(warning) => warning.to_string(),
        RollWarning::Query(QueryError::NoSuchTable(name)) => {
            format!("there is no table {}", clip(name, 40))
        }
        RollWarning::Query(QueryError::Unexpected { table, word }) => {
            format!("{} means nothing after table {table}", clip(word, 30))
        }
    }
}

/// A line for each row, and one for any warnings. The mark `»` keeps a row that someone wrote from
/// passing for a roll of dice.
pub fn lines(results: &Results, comment: &str) -> Vec<Line> {
    let line = |row: &RolledRow| {
        let (text, steps) =
            (bold(text(row).trim()), Vec::from_iter(row.working.iter().map(working)));
        match steps.is_empty() {
            true => sentence!("tables-text", text),
            false => {
                sentence!("tables-text-steps", text, steps = steps.join(", ")).working_after(2)
            }
        }
    };
    let mut lines = Vec::from_iter(results.rows.iter().map(line));
    if !comment.is_empty() {
        let last = lines.pop().unwrap_or_default();
        lines.push(last.text(format!(" # {}", clip(comment, 300))));
    }
    let warnings = Vec::from_iter(BTreeSet::from_iter(results.warnings.iter().map(warning)));
    if !warnings.is_empty() {
        lines.push(format!("⚠ {}", clip(&warnings.join("; "), 300)).into());
    }
    lines
}

pub fn rolled(results: &Results, comment: &str) -> Reply {
    Reply { is_roll: true, ..Reply::default() }.lines(lines(results, comment))
}

pub fn odds_title(query: &Query, table: &Table) -> String {
    let modifier = clip(query.modifier.as_deref().unwrap_or_default(), 40);
    text!(
        "tables-odds-on",
        name = query.name,
        die = query.die.as_ref().unwrap_or(&table.die),
        modifier
    )
}

pub fn row_with_chance(row: &Row, p: f64, is_certain: bool) -> Line {
    let chance = bold(Chance { p, is_possible: p > 0.0, is_certain, margin: None });
    sentence!("tables-chance-range-text", chance, range = row.range, text = clip(&row.text, 60))
}

pub fn odds_need_one_roll(call: &Call<'_>, query: &Query) -> Refusal {
    let odds = call.to_type(&format!("odds table {}", query.name));
    Refusal::new(sentence!("tables-give-odds-one-roll", odds))
}

/// Refuses an unknown name, and suggests the table or the verb that may have been meant.
pub fn no_such_table(call: &Call<'_>, name: &str, names: &Names) -> Refusal {
    let forms = call.commands.find(KEYWORD).into_iter().flat_map(|command| command.forms);
    let verb = match name.split('-').next().unwrap_or_default() {
        "new" | "create" | "make" => Some("add"),
        "delete" | "del" | "remove" => Some("rm"),
        "edit" => Some("set"),
        word => Stats::nearest(word, forms.map(|form| form.verb)),
    };
    // The tables of one file have names such as `loot-gems`, of which people type one part.
    let has_part = |known: &&str| format!("-{known}-").contains(&format!("-{name}-"));
    let longer = Vec::from_iter(names.iter().filter(has_part).take(MOST_SUGGESTED).map(code));
    let advice = match (Stats::nearest(name, names.iter()), verb) {
        _ if !longer.is_empty() => sentence!("tables-did-mean", names = joined(longer, ", ")),
        (Some(nearest), _) => sentence!("tables-there-is-nearest", nearest = code(nearest)),
        (_, Some(verb)) => {
            sentence!("tables-may-have-meant", meant = call.to_type(&format!("table {verb}")))
        }
        _ if names.iter().next().is_none() => {
            let add = format!("table add {} 1-3: [[1d4]] bandits | 4: a pedlar", clip(name, 32));
            sentence!("tables-make-it-with-add", add = call.to_type(&add))
        }
        _ => sentence!(
            "tables-see-list-or-help",
            list = call.to_type("table list"),
            help = call.to_type("help table")
        ),
    };
    Refusal::new(sentence!("tables-no-table", name = clip(name, 40), advice))
}

/// `lead` is what was typed before `table`, which the offers repeat.
pub fn command_error(call: &Call<'_>, lead: &str, error: CommandError, names: &Names) -> Refusal {
    let (cause, offers) = match error {
        CommandError::NoSuchTable(name) => return no_such_table(call, &name, names),
        CommandError::SeveralTables(offers) => {
            ("Each table needs the word table before it.".into(), offers)
        }
        CommandError::Unexpected { word, offers } => {
            (sentence!("tables-not-rolled-did-not", word = code(clip(&word, 30))), offers)
        }
        CommandError::RuleInLabel { word, offers } => {
            (sentence!("tables-not-rolled-may-belong", word = code(clip(&word, 30))), offers)
        }
    };
    let typed = |Offer { query, is_secret }: &Offer| {
        call.typed(&spaced(&[if *is_secret { "secret" } else { lead }, KEYWORD, query]))
    };
    Refusal::new(cause).offering(Offered::plainly(offers.iter().map(typed)))
}

/// Words an error as one of the dice language, which is how work on the dice threads fails.
pub fn roll_error(error: RollError) -> diceparser::Error {
    diceparser::Error::new(match error {
        RollError::Dice(error) => return error,
        RollError::TooMuchToLoad => {
            return diceparser::Error::new("these tables are too much to read at once")
                .out_of_work();
        }
        RollError::BadDie(error) => table_error(*error),
        RollError::TooManyRolls => format!(
            "these tables did not end within {} rolls, which is the limit",
            with_commas(MOST_ROLLS)
        ),
        RollError::BadCount => format!("a table is rolled 1 to {MOST_TIMES} times"),
        RollError::TooFewRows { table, rows } => {
            format!("the table {table} has only {rows} different rows")
        }
        RollError::NotANumber => "a table's die, modifier and count must be numbers".into(),
        RollError::TooManyOutcomes => "that modifier has too many results to weigh".into(),
        RollError::NotLoaded => "I cannot read my database just now".into(),
        RollError::Deleted => "a table has just been deleted".into(),
    })
}

pub fn failed_roll(call: &Call<'_>, error: &diceparser::Error) -> Refusal {
    match error.is_out_of_work() {
        true => Refusal::new(text!("tables-takes-too-many-steps")),
        false => call.explain(error),
    }
}

fn row(WrittenRow { number, range, text }: WrittenRow) -> String {
    format!("row {number} ({range}: {})", clip(&text, 24))
}

/// Says why a table was refused. The words follow a colon, in chat and on the command line.
pub fn table_error(error: Error) -> String {
    match error {
        Error::BadName => {
            format!(
                "a table's name comes first, and is 1 to {LONGEST_NAME} letters, digits, - or _"
            )
        }
        Error::NameIsRange => {
            "the table's name comes before its rows, as in road 1-3: bandits".into()
        }
        Error::NameIsVerb(name) => {
            format!("{name} is a word of the table command; choose another name")
        }
        Error::NameNotQuoted(text) => format!(
            "row 1 ({}) has no range; a name of several words goes in quotes, as in \"wild magic\" 1-3: fizz",
            clip(&text, 24)
        ),
        Error::TooManyTables => format!("a community has at most {MOST_TABLES} tables"),
        Error::TooManyRows => format!("a table has at most {} rows", with_commas(MOST_ROWS)),
        Error::TooManyCells => {
            format!("it has over {} cells, which is the limit", with_commas(MOST_CELLS))
        }
        Error::TooMuchText => format!("a table has at most {} MB of text", MOST_BYTES >> 20),
        Error::RangeIsDate(date) => format!(
            "the spreadsheet has made a date of a range ({date}); format that column as text, and type it again"
        ),
        Error::HeadingWithoutRanges => {
            "under its heading, each row needs a range and a text".into()
        }
        Error::SeveralTables => "those are several tables, which only table import takes".into(),
        Error::NoRows => "it has no rows".into(),
        Error::NoRange { number, text } => format!(
            "row {number} ({}) has no range; give one to every row, as in 1-3: bandits, or to none",
            clip(&text, 24)
        ),
        Error::RangesNeeded => "this table's rows need their ranges, as in 4: a pedlar".into(),
        Error::NoText(empty) => format!("row {} ({}) has no text", empty.number, empty.range),
        Error::RowTooLong(long) => {
            format!("{} is over {} characters", row(long), with_commas(LONGEST_ROW))
        }
        Error::Backwards(backwards) => format!("{} runs backwards", row(backwards)),
        Error::Overlap { lower, higher } => {
            format!("{} overlaps {}; give each total one row", row(*higher), row(*lower))
        }
        Error::BadRoll { row: faulty, roll, cause } => {
            format!("in {}, [[{}]] is no roll: {}", row(faulty), clip(&roll, 40), cause.message())
        }
        Error::GapAtStart { gap, die: Some(die), first } => {
            format!("{die} leaves a gap: no row has {gap}, before {}", row(*first))
        }
        Error::GapAtStart { gap, die: None, first } => format!(
            "there is a gap: no row has {gap}, before {}; add one, or name a die such as 2d6 before the rows",
            row(*first)
        ),
        Error::GapAtEnd { gap, die, last } => {
            format!("{die} leaves a gap: no row has {gap}, after {}", row(*last))
        }
        Error::GapBetween { gap, lower, higher } => {
            format!(
                "there is a gap: no row has {gap}, between {} and {}",
                row(*lower),
                row(*higher)
            )
        }
        Error::UnevenRows { die, totals, rows } => format!(
            "{die} has {}, for {}; give each row its range, or leave the die out",
            counted(totals, "total"),
            counted(rows, "row")
        ),
        Error::DieSides => {
            format!("a table's die has 1 to {} sides", with_commas(MOST_SIDES as usize))
        }
        Error::UnfitDie(die) => {
            format!("{} cannot be a table's die; name one such as 2d6", clip(&die, 40))
        }
        Error::NoDieFrom(first) => {
            format!("no die follows from {first}; name one before the rows, such as 2d6")
        }
        Error::NoDieBetween(first, last) => {
            format!("no die follows from {first} to {last}; name one before the rows, such as 2d6")
        }
        Error::Endless(name) => format!(
            "{name} can never end: each of its rows leads to a table that rolls another; add a row that does not"
        ),
    }
}
