//! The rows of a spreadsheet, with the reason in words if it cannot be read.

pub use dicebot_tabletop::spreadsheet::Row;
use dicebot_tabletop::spreadsheet::{self, MOST_CELLS};
use dicebot_tabletop::text::with_commas;

pub fn rows(text: &str) -> anyhow::Result<Vec<Row>> {
    spreadsheet::rows(text).map_err(|_| anyhow::anyhow!(too_many_cells()))
}

pub fn too_many_cells() -> String {
    format!("it has over {} cells, which is the limit", with_commas(MOST_CELLS))
}
