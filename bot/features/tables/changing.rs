//! The steps that typed rows and files share on their way into a community's tables.

use dicebot_chat::reply::Reply;
use dicebot_framework::{Call, Outcome, Refusal};
use dicebot_store::Replacement;
use dicebot_tabletop::table::Table;

use super::saving::{self, NotSaved};
use super::view;

/// Reading more than this is heavy work.
pub const FEW_BYTES: usize = 8_000;

pub fn new_name(call: &Call<'_>, typed: &str) -> Result<String, Refusal> {
    Ok(saving::new_name(typed, call.command).map_err(NotSaved::Table)?)
}

/// Makes the `changes`, and adds to the `reply` what their author should know of the tables that they roll.
pub async fn commit(call: &Call<'_>, changes: Vec<Replacement<Table>>, reply: Reply) -> Outcome {
    let warnings = saving::replace(&call.app.store, &call.request.community, changes).await?;
    Ok(reply.lines(warnings.iter().map(|warning| format!("⚠ {}", view::warning(warning)).into())))
}
