//! Rolls a table's die, and then what its row holds, from left to right.

use std::collections::HashSet;
use std::sync::Arc;

use diceparser::{Command, Context, Limits, Notation, Roll};

use super::die;
use super::error::RollError;
use super::names::{Names, after_keyword};
use super::query::{Query, as_sum};
use super::results::{Base, Modifier, Piece, Results, RollWarning, RolledRow, Working};
use super::state::Table;
use crate::brackets::{self, is_meant_as_roll};
use crate::text::clip;

pub const MOST_TIMES: i64 = 100;
/// The limit on the rolls of tables and of the brackets in their rows, together.
pub const MOST_ROLLS: usize = 1_000;
/// What a byte of a result costs, which keeps the text of one message under a megabyte.
const STEPS_A_BYTE: usize = 20;
/// One roll may take a hundredth of the work limit, or this many steps if that is more.
const LEAST_STEPS_A_ROLL: usize = 4_000;
const MOST_FACES_SHOWN: usize = 20;

/// The tables that a roll can come to.
pub trait Tables {
    fn names(&self) -> &Names;

    /// Gives a table, and pays for any work of loading it from `steps_left`.
    fn load(&mut self, name: &str, steps_left: &mut usize) -> Result<Arc<Table>, RollError>;
}

type RollCommand<'a> = dyn FnMut(&Command) -> Result<Roll, diceparser::Error> + 'a;

/// What is still to do. Steps are a stack and not a recursion, as tables may nest deeply.
enum PendingWork {
    NewRow,
    Write(String),
    /// Rolls each bracket of a text.
    Fill(String, Notation),
    Bracket(String, Notation),
    Pick(Picking),
}

/// A query whose rows are being picked.
struct Picking {
    query: Query,
    /// A nested query writes into the row that holds it. Any other has a row for each result.
    is_nested: bool,
    left: i64,
    picked: HashSet<usize>,
}

/// One roll of tables, with all that their rows hold.
pub struct Rolling<'a> {
    tables: &'a mut dyn Tables,
    context: Context<'a>,
    limits: Limits,
    dice: &'a mut RollCommand<'a>,
    pending: Vec<PendingWork>,
    results: Results,
    /// The working that waits for the next text, as its row may not have begun yet.
    working: Vec<Working>,
    work_left: usize,
    rolls: usize,
}

impl<'a> Rolling<'a> {
    /// `context` has the macros and stats of whoever rolls, and `dice` rolls each command.
    pub fn new(
        tables: &'a mut dyn Tables,
        context: Context<'a>,
        limits: Limits,
        dice: &'a mut RollCommand<'a>,
    ) -> Self {
        let (pending, results, working) = Default::default();
        Self {
            tables,
            context,
            limits,
            dice,
            pending,
            results,
            working,
            work_left: limits.work,
            rolls: 0,
        }
    }

    pub fn roll(mut self, query: &Query) -> Result<Results, RollError> {
        self.start(query.clone(), false)?;
        self.finish()
    }

    /// Rolls the brackets of `texts`, each of which becomes a row of the results.
    pub fn fill(mut self, texts: &[String], notation: Notation) -> Result<Results, RollError> {
        let steps =
            |text: &String| [PendingWork::Fill(text.clone(), notation), PendingWork::NewRow];
        self.pending.extend(texts.iter().rev().flat_map(steps));
        self.finish()
    }

    fn finish(mut self) -> Result<Results, RollError> {
        while let Some(step) = self.pending.pop() {
            match step {
                PendingWork::NewRow => self.results.rows.push(RolledRow::default()),
                PendingWork::Write(text) => self.write(&text),
                PendingWork::Fill(text, notation) => self.split_at_brackets(&text, notation),
                PendingWork::Bracket(typed, notation) => self.roll_bracket(&typed, notation)?,
                PendingWork::Pick(Picking { left: ..=0, .. }) => self.add(Piece::Nothing),
                PendingWork::Pick(picking) => self.pick_row(picking)?,
            }
        }
        Ok(Results { work: self.limits.work - self.work_left, ..self.results })
    }

    /// Works out how often a query is rolled, and makes its first pick the next step.
    fn start(&mut self, query: Query, is_nested: bool) -> Result<(), RollError> {
        let mut left = 1;
        if let Some(typed) = &query.times {
            let (times, working) = self.number(typed)?;
            let rows = self.tables.load(&query.name, &mut self.work_left)?.rows.len();
            // A count that the player typed as a number is refused where any other is cut to fit.
            let is_typed = working.is_none() && !is_nested;
            if times > MOST_TIMES || (times < 1 && is_typed) {
                return Err(RollError::BadCount);
            }
            left = if query.is_different { times.min(rows as i64) } else { times };
            if left < times && is_typed {
                return Err(RollError::TooFewRows { table: query.name, rows });
            }
            self.working.extend(working.map(Working::Count));
        }
        self.pending.push(PendingWork::Pick(Picking {
            query,
            is_nested,
            left,
            picked: HashSet::new(),
        }));
        Ok(())
    }

    fn pick_row(&mut self, mut picking: Picking) -> Result<(), RollError> {
        let table = self.tables.load(&picking.query.name, &mut self.work_left)?;
        let (total, working) = self.total(&picking.query, &table.die)?;
        let (index, is_first) = (table.row_at(total), picking.picked.is_empty());
        if !picking.picked.insert(index) && picking.query.is_different {
            self.pending.push(PendingWork::Pick(picking));
            return Ok(());
        }
        match picking.is_nested {
            false => self.results.rows.push(RolledRow::default()),
            true if !is_first => self.write(", "),
            true => {}
        }
        self.working.push(working);
        picking.left -= 1;
        self.pending.extend((picking.left > 0).then_some(PendingWork::Pick(picking)));
        self.pending.push(PendingWork::Fill(table.rows[index].text.clone(), table.notation));
        Ok(())
    }

    fn total(&mut self, query: &Query, own_die: &str) -> Result<(i64, Working), RollError> {
        let limits = self.limits_of_next_roll()?;
        let (total, base) = match query.total {
            Some(total) => (total, Base::Given(total)),
            None => {
                let die = query.die.as_deref().unwrap_or(own_die).to_owned();
                let roll = self.roll_command(&die::command(&die, limits)?)?;
                let faces = roll.dice().iter().take(MOST_FACES_SHOWN).map(|die| format!("{die:#}"));
                (rounded_down(&roll)?, Base::Rolled { die, faces: faces.collect() })
            }
        };
        let modifier = query.modifier.as_ref().map(|typed| self.number(typed)).transpose()?;
        let modifier = modifier.map(|(value, working)| Modifier { value, working });
        let total = total.saturating_add(modifier.as_ref().map_or(0, |modifier| modifier.value));
        Ok((total, Working::Row { table: query.name.clone(), base, modifier, total }))
    }

    fn split_at_brackets(&mut self, text: &str, notation: Notation) {
        let mut end = text.len();
        for at in brackets::doubled(text).into_iter().rev() {
            self.pending.push(PendingWork::Write(text[at.end..end].to_owned()));
            end = at.start;
            self.pending
                .push(PendingWork::Bracket(brackets::inside(text, at).to_owned(), notation));
        }
        self.write(&text[..end]);
    }

    /// Rolls the table or the dice in a bracket. Anything else stays as text.
    fn roll_bracket(&mut self, typed: &str, notation: Notation) -> Result<(), RollError> {
        let limits = self.limits_of_next_roll()?;
        match after_keyword(typed).map(|text| Query::read(text, self.tables.names())) {
            Some(Ok(query)) => return self.start(query, true),
            Some(Err(error)) => self.results.warnings.push(RollWarning::Query(error)),
            None => {
                let parsed = self.context.clone().limits(limits).notation(notation).parse(typed);
                let is_too_long = parsed.as_ref().is_err_and(diceparser::Error::is_out_of_work);
                if typed.parse::<i64>().is_ok() || is_meant_as_roll(typed, &parsed) || is_too_long {
                    let roll = self.roll_command(&parsed?)?;
                    let working = working(&roll);
                    // A game system's result may hold its own working.
                    let is_in_result = roll.result().starts_with(working.trim_end_matches('…'));
                    if !is_in_result && !roll.dice().is_empty() {
                        self.working.push(Working::Roll(working));
                    }
                    self.write(format!("{} {}", roll.result(), roll.comment()).trim_end());
                    return Ok(());
                }
                // A text that is no roll does not say what reading it took, so it pays for all it may.
                self.spend(limits.work);
            }
        }
        self.write(&format!("[[{typed}]]"));
        Ok(())
    }

    /// The value of a count or a modifier, and its working if it is dice or a stat.
    fn number(&mut self, typed: &str) -> Result<(i64, Option<String>), RollError> {
        if let Ok(number) = typed.parse::<i32>() {
            return Ok((number.into(), None));
        }
        let limits = self.limits_of_next_roll()?;
        let roll =
            self.roll_command(&self.context.clone().limits(limits).parse(&as_sum(typed))?)?;
        let working = working(&roll);
        Ok((rounded_down(&roll)?, Some(working.strip_prefix("0 ").unwrap_or(&working).to_owned())))
    }

    /// Counts one more roll, and gives the limits for it.
    fn limits_of_next_roll(&mut self) -> Result<Limits, RollError> {
        self.rolls += 1;
        let mut limits = self.limits;
        limits.work = self.work_left.min(LEAST_STEPS_A_ROLL.max(limits.work / 100));
        if self.rolls > MOST_ROLLS { Err(RollError::TooManyRolls) } else { Ok(limits) }
    }

    fn roll_command(&mut self, command: &Command) -> Result<Roll, RollError> {
        let roll = (self.dice)(command)?;
        self.spend(command.work() + roll.work());
        self.results.warnings.extend(roll.warnings().iter().cloned().map(RollWarning::Dice));
        Ok(roll)
    }

    fn write(&mut self, text: &str) {
        self.spend(text.len() * STEPS_A_BYTE);
        self.add(Piece::Text(text.to_owned()));
    }

    fn add(&mut self, piece: Piece) {
        let mut row = self.results.rows.pop().unwrap_or_default();
        row.pieces.push(piece);
        row.working.append(&mut self.working);
        self.results.rows.push(row);
    }

    /// Pays for work. Once nothing is left, the next roll fails.
    fn spend(&mut self, steps: usize) {
        self.work_left = self.work_left.saturating_sub(steps);
    }
}

fn rounded_down(roll: &Roll) -> Result<i64, RollError> {
    let number = roll.number().filter(|_| roll.comment().is_empty());
    Ok(number.ok_or(RollError::NotANumber)?.to_f64().floor() as i64)
}

/// A roll's working without its result, which stands in the row's text: `2d6 (3, 4) + 1`.
fn working(roll: &Roll) -> String {
    clip(&roll.derivation().unwrap_or_else(|| roll.result().to_owned()), 100)
}
