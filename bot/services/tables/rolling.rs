//! Rolls a table's die, and then what its row holds, from left to right.

use std::collections::{BTreeSet, HashSet};

use dicebot_app::{RequestDice, Workers};
use dicebot_chat::reply::{clip, with_commas};
use dicebot_framework::{Dialect, Spent};
use diceparser::{Error, Limits, Notation, Roll};

use super::catalog::Catalog;
use super::die;
use super::query::{Misread, Query};
use super::table::nested;
use crate::brackets::{self, is_meant_as_roll};

const MOST_TIMES: i64 = 100;
/// Of tables and of the brackets in their rows, together.
const MOST_ROLLS: usize = 1_000;
/// So that the text of one message stays under a megabyte.
const STEPS_A_BYTE: usize = 20;

/// A row with its brackets filled in.
#[derive(Default)]
pub struct Filled {
    pub text: String,
    /// Each roll that led to it, such as `road 1d4 (2)`.
    pub working: Vec<String>,
}

#[derive(Default)]
pub struct Results {
    pub rows: Vec<Filled>,
    pub warnings: BTreeSet<String>,
}

/// What is still to do. They are a stack and not a recursion, as tables may nest deeply.
pub enum Step {
    /// Starts another of the [`Results::rows`].
    NewResult,
    Text(String),
    /// A text with brackets, and what their rolls are read in.
    Fill(String, Notation),
    Bracket(String, Notation),
    /// Its rows are results of their own, unless it is nested.
    Query {
        query: Query,
        is_nested: bool,
    },
    Pick {
        query: Query,
        is_nested: bool,
        left: i64,
        picked: HashSet<usize>,
    },
}

struct Rolling<'a> {
    catalog: &'a mut Catalog,
    dialect: &'a Dialect,
    dice: &'a mut RequestDice,
    pending: Vec<Step>,
    results: Results,
    /// That of the result that is being filled in.
    working: Vec<String>,
    work_left: usize,
    rolls: usize,
}

pub fn run(
    mut pending: Vec<Step>,
    catalog: &mut Catalog,
    dialect: &Dialect,
    dice: &mut RequestDice,
) -> Result<Spent<Results>, Error> {
    pending.reverse();
    let (results, work_left) = (Results::default(), dialect.limits.work);
    let mut rolling = Rolling {
        catalog,
        dialect,
        dice,
        pending,
        results,
        working: Vec::new(),
        work_left,
        rolls: 0,
    };
    while let Some(step) = rolling.pending.pop() {
        rolling.work_on(step)?;
    }
    let Rolling { results, work_left, dice, .. } = rolling;
    let texts: Vec<&str> = results.rows.iter().map(|row| row.text.as_str()).collect();
    dice.describe(&texts.join("; "));
    Ok(Spent(results, dialect.limits.work - work_left))
}

impl Rolling<'_> {
    fn work_on(&mut self, step: Step) -> Result<(), Error> {
        match step {
            Step::NewResult => self.results.rows.push(Filled::default()),
            Step::Text(text) => self.write(&text),
            Step::Fill(text, notation) => {
                let mut end = text.len();
                for at in brackets::doubled(&text).into_iter().rev() {
                    self.pending.push(Step::Text(text[at.end..end].to_owned()));
                    end = at.start;
                    self.pending
                        .push(Step::Bracket(brackets::inside(&text, at).to_owned(), notation));
                }
                self.write(&text[..end]);
            }
            Step::Bracket(typed, notation) => self.bracket(&typed, notation)?,
            Step::Query { query, is_nested } => {
                let left = self.times(&query, is_nested)?;
                self.pending.push(Step::Pick { query, is_nested, left, picked: HashSet::new() });
            }
            Step::Pick { left: ..=0, .. } => self.write("nothing"),
            Step::Pick { query, is_nested, left, mut picked } => {
                let table = self.catalog.table(&query.name, &mut self.work_left)?;
                let (total, working) = self.total(&query, &table.die)?;
                let index = table.row_at(total);
                let (is_first, is_new) = (picked.is_empty(), picked.insert(index));
                if query.is_different && !is_new {
                    self.pending.push(Step::Pick { query, is_nested, left, picked });
                    return Ok(());
                }
                if left > 1 {
                    self.pending.push(Step::Pick { query, is_nested, left: left - 1, picked });
                }
                self.pending.push(Step::Fill(table.rows[index].text.clone(), table.notation));
                match is_nested {
                    false => self.results.rows.push(Filled::default()),
                    true if !is_first => self.write(", "),
                    true => {}
                }
                self.working.push(working);
            }
        }
        Ok(())
    }

    fn write(&mut self, text: &str) {
        self.spend(text.len() * STEPS_A_BYTE);
        if self.results.rows.is_empty() {
            self.results.rows.push(Filled::default());
        }
        if let Some(row) = self.results.rows.last_mut() {
            row.text.push_str(text);
            row.working.append(&mut self.working);
        }
    }

    /// Once nothing is left, the next roll fails for want of work.
    fn spend(&mut self, steps: usize) {
        self.work_left = self.work_left.saturating_sub(steps);
    }

    /// Those of one more roll.
    fn limits(&mut self) -> Result<Limits, Error> {
        self.rolls += 1;
        if self.rolls > MOST_ROLLS {
            let most = with_commas(MOST_ROLLS);
            return Err(Error::new(format!(
                "these tables did not end within {most} rolls, which is the limit"
            )));
        }
        // A text that is no roll does not say what reading it took, so each has a small share.
        let mut limits = self.dialect.limits;
        limits.work = self.work_left.min(limits.work.max(Workers::LIGHT_WORK) / 100);
        Ok(limits)
    }

    fn pick(&mut self, command: &diceparser::Command) -> Result<Roll, Error> {
        let roll = self.dice.pick(command)?;
        self.spend(command.work() + roll.work());
        self.results.warnings.extend(roll.warnings().iter().map(ToString::to_string));
        Ok(roll)
    }

    fn bracket(&mut self, typed: &str, notation: Notation) -> Result<(), Error> {
        let limits = self.limits()?;
        let warning = match nested(typed).map(|asked| Query::read(asked, &self.catalog.names)) {
            Some(Ok(query)) => {
                self.pending.push(Step::Query { query, is_nested: true });
                return Ok(());
            }
            Some(Err(Misread::NoSuchTable(name))) => {
                Some(format!("there is no table {}", clip(&name, 40)))
            }
            Some(Err(Misread::Unexpected(name, word))) => {
                Some(format!("{} means nothing after table {name}", clip(&word, 30)))
            }
            None => {
                let parsed = self.dialect.context().limits(limits).notation(notation).parse(typed);
                let is_number = typed.parse::<i64>().is_ok();
                if is_number
                    || is_meant_as_roll(typed, &parsed)
                    || parsed.as_ref().is_err_and(Error::is_out_of_work)
                {
                    let roll = self.pick(&parsed?)?;
                    // A game system's result may hold its own working.
                    let shown = Some(working(&roll))
                        .filter(|it| !roll.result().starts_with(it.trim_end_matches('…')));
                    self.working.extend(shown.filter(|_| !roll.dice().is_empty()));
                    self.write(format!("{} {}", roll.result(), roll.comment()).trim_end());
                    return Ok(());
                }
                self.spend(limits.work);
                None
            }
        };
        self.results.warnings.extend(warning);
        self.write(&format!("[[{typed}]]"));
        Ok(())
    }

    /// A number that may be typed as dice or a stat, and then its working.
    fn number(&mut self, typed: &str) -> Result<(i64, Option<String>), Error> {
        if let Ok(number) = typed.parse::<i32>() {
            return Ok((number.into(), None));
        }
        let limits = self.limits()?;
        let roll = self.pick(&self.dialect.context().limits(limits).parse(&as_sum(typed))?)?;
        let working = working(&roll);
        Ok((whole(&roll)?, Some(working.strip_prefix("0 ").unwrap_or(&working).to_owned())))
    }

    fn times(&mut self, query: &Query, is_nested: bool) -> Result<i64, Error> {
        let Some(typed) = &query.times else { return Ok(1) };
        let (times, working) = self.number(typed)?;
        let rows = self.catalog.table(&query.name, &mut self.work_left)?.rows.len() as i64;
        let is_rolled = working.is_some() || is_nested;
        if times > MOST_TIMES || (times < 1 && !is_rolled) {
            return Err(Error::new(format!("a table is rolled 1 to {MOST_TIMES} times")));
        }
        if query.is_different && times > rows && !is_rolled {
            return Err(Error::new(format!(
                "the table {} has only {rows} different rows",
                query.name
            )));
        }
        self.working.extend(working.map(|working| format!("{working} times")));
        Ok(if query.is_different { times.min(rows) } else { times })
    }

    /// With its working: `road 1d4 (2)`, `road 2d6 (3, 4) + 2 = 9`.
    fn total(&mut self, query: &Query, own_die: &str) -> Result<(i64, String), Error> {
        let limits = self.limits()?;
        let (mut total, mut shown, mut is_sum) = match query.total {
            Some(total) => (total, format!("{total}, not rolled"), false),
            None => {
                let die = query.die.as_deref().unwrap_or(own_die);
                let roll = self.pick(&die::command(die, limits)?)?;
                let total = whole(&roll)?;
                let faces: Vec<String> =
                    roll.dice().iter().take(20).map(|it| format!("{it:#}")).collect();
                let faces = faces.join(", ");
                (total, format!("{die} ({faces})"), faces != total.to_string())
            }
        };
        if let Some(typed) = &query.modifier {
            let (modifier, working) = self.number(typed)?;
            let plain = || format!("{} {}", if modifier < 0 { '-' } else { '+' }, modifier.abs());
            shown = format!("{shown} {}", working.unwrap_or_else(plain));
            (total, is_sum) = (total.saturating_add(modifier), true);
        }
        let sum = if is_sum { format!(" = {total}") } else { String::new() };
        Ok((total, format!("{} {shown}{sum}", query.name)))
    }
}

/// A modifier as a roll of its own.
pub fn as_sum(typed: &str) -> String {
    format!("{}{typed}", if typed.starts_with(['+', '-']) { "0" } else { "" })
}

/// Rounded down.
fn whole(roll: &Roll) -> Result<i64, Error> {
    let number = roll.number().filter(|_| roll.comment().is_empty());
    let number =
        number.ok_or_else(|| Error::new("a table's die, modifier and count must be numbers"))?;
    Ok(number.to_f64().floor() as i64)
}

/// `2d6 (3, 4) + 1`: the result stands in the text.
fn working(roll: &Roll) -> String {
    let working = roll.working();
    clip(working.split_once(" = ").map_or(&working, |(_, how)| how), 100)
}
