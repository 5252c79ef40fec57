//! A community's random tables, which rolls, odds, prose and decks can all use.
//!
//! `reading` and `columns` make a draft of what was written, `table` checks it, and `catalog` keeps it.
//! `query` reads what to roll, and `rolling` rolls it.

pub mod catalog;
pub mod columns;
pub mod die;
pub mod query;
pub mod range;
pub mod reading;
pub mod roll;
pub mod rolling;
pub mod table;

use dicebot_framework::{Call, Suggestion, Typing};
pub use roll::{asked, fill, is_meant_in_prose, odds, perform};
pub use table::Table;

/// The word of the command that rolls a table. It also starts a table's roll within other commands.
pub const COMMAND_NAME: &str = "table";

/// The tables' names, and then what has been typed, which may say more.
pub async fn names(call: &Call<'_>, typing: &Typing<'_>) -> Vec<Suggestion> {
    let names = call.app.store.names::<Table>(&call.request.community).await.unwrap_or_default();
    names.into_iter().chain([typing.text.to_owned()]).map(Suggestion::from).collect()
}
