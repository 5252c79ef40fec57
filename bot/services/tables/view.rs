//! Words a table's roll and its odds, and why a table is refused.

use super::parse::{CommandError, Offer};
use std::collections::BTreeSet;

use dicebot_chat::reply::{Line, Reply, bold, clip, code, joined, with_digit_groups};
use dicebot_chat::sentence;
use dicebot_chat::typed::spaced;
use dicebot_framework::{Call, Offered, Refusal};
use dicebot_locales::{Language, text};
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
        Piece::Text(text) => text.clone(),
        Piece::Nothing => text!("tables-no-row-rolled"),
    }))
}

/// The texts of all rows, for the history and the log, which are stored in English.
pub fn summary(results: &Results) -> String {
    Language::ENGLISH.scope(|| Vec::from_iter(results.rows.iter().map(text)).join("; "))
}

/// One step of a row's working, such as `road 1d4 (2)` or `road 2d6 (3, 4) + 2 = 9`.
fn working(step: &Working) -> String {
    let (table, base, modifier, total) = match step {
        Working::Roll(working) => return working.clone(),
        Working::Count(working) => return text!("tables-step-times", count = working),
        Working::Row { table, base, modifier, total } => (table, base, modifier, total),
    };
    let (base, shows_total) = match base {
        Base::Given(given) => (text!("tables-step-not-rolled", table, total = given), true),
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
            text!("tables-roll-no-such-table", name = clip(name, 40))
        }
        RollWarning::Query(QueryError::Unexpected { table, word }) => {
            text!("tables-roll-unexpected-word", word = clip(word, 30), table)
        }
    }
}

/// A line for each row, and one for any warnings. The mark `»` keeps a row that someone wrote from
/// passing for a roll of dice.
pub fn lines(results: &Results, comment: &str) -> Vec<Line> {
    let line = |row: &RolledRow| {
        let (text, steps) =
            (bold(text(row).trim()), Vec::from_iter(row.working.iter().map(working)));
        let line = Line::from("» ").append(text);
        match steps.is_empty() {
            true => line,
            false => line.text(format!(" ← {}", steps.join(", "))).working_after(2),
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
        CommandError::SeveralTables(offers) => (sentence!("tables-each-table-needs-word"), offers),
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
            return diceparser::Error::new(text!("tables-roll-too-much-to-load")).out_of_work();
        }
        RollError::BadDie(error) => table_error(*error),
        RollError::TooManyRolls => {
            text!("tables-roll-too-many-rolls", most_rolls = with_digit_groups(MOST_ROLLS))
        }
        RollError::BadCount => text!("tables-roll-bad-count", MOST_TIMES),
        RollError::TooFewRows { table, rows } => {
            text!("tables-roll-too-few-rows", table, rows)
        }
        RollError::NotANumber => text!("tables-roll-not-a-number"),
        RollError::TooManyOutcomes => text!("tables-roll-too-many-outcomes"),
        RollError::NotLoaded => text!("tables-roll-not-loaded"),
        RollError::Deleted => text!("tables-roll-deleted"),
    })
}

pub fn failed_roll(call: &Call<'_>, error: &diceparser::Error) -> Refusal {
    match error.is_out_of_work() {
        true => Refusal::new(text!("tables-takes-too-many-steps")),
        false => call.explain(error),
    }
}

/// Quotes the start of a row, as in `1-3: bandits`.
fn quoted(row: &WrittenRow) -> String {
    format!("{}: {}", row.range, clip(&row.text, 24))
}

/// Says why a table was refused. The words follow a colon, in chat and on the command line.
pub fn table_error(error: Error) -> String {
    match error {
        Error::BadName => {
            text!("tables-fault-bad-name", LONGEST_NAME)
        }
        Error::NameIsRange => {
            text!("tables-fault-name-is-range")
        }
        Error::NameIsVerb(name) => {
            text!("tables-fault-name-is-verb", name)
        }
        Error::NameNotQuoted(text) => text!("tables-fault-name-not-quoted", row = clip(&text, 24)),
        Error::TooManyTables => text!("tables-fault-too-many-tables", MOST_TABLES),
        Error::TooManyRows => {
            text!("tables-fault-too-many-rows", most_rows = with_digit_groups(MOST_ROWS))
        }
        Error::TooManyCells => {
            text!("tables-fault-too-many-cells", most_cells = with_digit_groups(MOST_CELLS))
        }
        Error::TooMuchText => text!("tables-fault-too-much-text", megabytes = MOST_BYTES >> 20),
        Error::RangeIsDate(date) => text!("tables-fault-range-is-date", date),
        Error::HeadingWithoutRanges => {
            text!("tables-fault-heading-without-ranges")
        }
        Error::SeveralTables => text!("tables-fault-several-tables"),
        Error::NoRows => text!("tables-fault-no-rows"),
        Error::NoRange { number, text } => {
            text!("tables-fault-no-range", number, row = clip(&text, 24))
        }
        Error::RangesNeeded => text!("tables-fault-ranges-needed"),
        Error::NoText(empty) => {
            text!("tables-fault-no-text", number = empty.number, range = empty.range)
        }
        Error::RowTooLong(long) => {
            text!(
                "tables-fault-row-too-long",
                number = long.number,
                row = quoted(&long),
                most = with_digit_groups(LONGEST_ROW)
            )
        }
        Error::Backwards(row) => {
            text!("tables-fault-backwards", number = row.number, row = quoted(&row))
        }
        Error::Overlap { lower, higher } => {
            text!(
                "tables-fault-overlap",
                number = higher.number,
                row = quoted(&higher),
                other_number = lower.number,
                other_row = quoted(&lower)
            )
        }
        Error::BadRoll { row, roll, cause } => {
            text!(
                "tables-fault-bad-roll",
                number = row.number,
                row = quoted(&row),
                roll = clip(&roll, 40),
                cause = cause.message()
            )
        }
        Error::GapAtStart { gap, die: Some(die), first } => {
            text!(
                "tables-fault-die-gap-before",
                die,
                gap,
                number = first.number,
                row = quoted(&first)
            )
        }
        Error::GapAtStart { gap, die: None, first } => {
            text!("tables-fault-gap-before", gap, number = first.number, row = quoted(&first))
        }
        Error::GapAtEnd { gap, die, last } => {
            text!("tables-fault-die-gap-after", die, gap, number = last.number, row = quoted(&last))
        }
        Error::GapBetween { gap, lower, higher } => {
            text!(
                "tables-fault-gap-between",
                gap,
                number = lower.number,
                row = quoted(&lower),
                other_number = higher.number,
                other_row = quoted(&higher)
            )
        }
        Error::UnevenRows { die, totals, rows } => {
            text!("tables-fault-uneven-rows", die, totals, rows)
        }
        Error::DieSides => {
            text!("tables-fault-die-sides", most_sides = with_digit_groups(MOST_SIDES as usize))
        }
        Error::UnfitDie(die) => {
            text!("tables-fault-unfit-die", die = clip(&die, 40))
        }
        Error::NoDieFrom(first) => {
            text!("tables-fault-no-die-from", first)
        }
        Error::NoDieBetween(first, last) => {
            text!("tables-fault-no-die-between", first, last)
        }
        Error::Endless(name) => text!("tables-fault-endless", name),
    }
}
