//! The chart in text.

use super::bins;
use crate::odds::answer::{Answer, Side};
use crate::odds::rows::{self, Row};
use crate::reply::{Align, Block, Table};

/// With a label and a chance, this fits a phone.
const LONGEST_BAR: usize = 16;

/// At most `most` rows. One chance needs no chart.
pub fn bars(answer: &Answer, most: usize) -> Option<Block> {
    let named = rows::named(answer, most);
    let table = match answer.comparison {
        None if named.is_empty() => table(&numbers(&answer.first, most), "", Align::Right),
        // The mark keeps a text that someone typed from passing for a roll or a command.
        None => table(&named, "» ", Align::Left),
        Some(_) => table(&named, "", Align::Left),
    };
    (table.rows.len() > 1).then_some(Block::Table(table))
}

fn numbers(side: &Side, most: usize) -> Vec<Row> {
    let bins = side.summary.map(|it| bins::of(&side.odds, &it, most)).unwrap_or_default();
    let mut passed = 0;
    let row = |bin: &bins::Bin<'_>| {
        let mut chance = side.chance(bin.chance(|_| true), bins.len());
        chance.is_possible |= side.has_tail_before(passed);
        passed += bin.outcomes.len();
        Row { label: bin.label.clone(), chance }
    };
    bins.iter().map(row).collect()
}

fn table(rows: &[Row], mark: &str, labels: Align) -> Table {
    let likeliest = rows.iter().map(|row| row.chance.p).fold(f64::MIN_POSITIVE, f64::max);
    let cells = |Row { label, chance }: &Row| {
        vec![format!("{mark}{label}"), chance.to_string(), bar(chance.p / likeliest)]
    };
    let columns = vec![labels, Align::Right, Align::Left];
    Table { columns, rows: rows.iter().map(cells).collect() }
}

/// In whole and half blocks, which every font has.
fn bar(share: f64) -> String {
    let halves = (share * 2.0 * LONGEST_BAR as f64).round() as usize;
    "█".repeat(halves / 2) + &"▌".repeat(halves % 2)
}
