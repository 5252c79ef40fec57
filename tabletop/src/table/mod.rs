//! Random tables: reading their rows, checking them, and rolling them.
//!
//! [`read_typed`], [`read_file`] and [`read_grid`] make a [`Draft`] of what was written, and [`Table::new`] checks it.
//! A [`Query`] says what to roll, for a player or for a row that names another table, and [`Rolling`] rolls it.
//!
//! ```
//! use dicebot_tabletop::table::{Table, read_typed};
//! use diceparser::{Context, Notation};
//!
//! let draft = read_typed("2-6: sour | 7-12: glad")?;
//! let table = Table::new(draft, Notation::DiceParser, &Context::new())?;
//! assert_eq!((&*table.die, &*table.rows[table.row_at(7)].text), ("2d6", "glad"));
//! # Ok::<(), dicebot_tabletop::table::Error>(())
//! ```

mod columns;
mod die;
mod draft;
mod error;
mod grid;
mod names;
mod nesting;
mod query;
mod range;
mod reading;
mod results;
mod rolling;
mod state;
#[cfg(test)]
mod tests;

pub use columns::{Grid, MOST_COLUMNS};
pub use die::{MOST_SIDES, is_die};
pub use draft::{Draft, LONGEST_ROW, MOST_BYTES, MOST_ROWS, Row, Rows};
pub use error::{Error, Note, RollError, WrittenRow};
pub use grid::{Reading, has_ranges, read_file, read_grid};
pub use names::{KEYWORD, LONGEST_NAME, MOST_TABLES, Names, after_keyword, key, new_name};
pub use nesting::{LoopCheck, NestingWarning, nesting_warnings};
pub use query::{DIFFERENT, Partial, Query, QueryError, UnknownName};
pub use range::Range;
pub use reading::{list_readings, read_lines, read_typed};
pub use results::{Base, Modifier, Piece, Results, RollWarning, RolledRow, Working};
pub use rolling::{MOST_ROLLS, MOST_TIMES, Rolling, Tables};
pub use state::Table;
