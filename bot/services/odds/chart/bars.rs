//! The chart in text.

use dicebot_chat::reply::{Align, Block, Table, clip, collapsed, plain};

use super::bins;
use super::columns::ChanceTable;
use crate::odds::answer::{Answer, Side};
use crate::odds::rows::{self, Row};
use crate::odds::wording;

/// With a label and a chance, this fits a phone.
const LONGEST_BAR: usize = 16;
/// With fewer, running totals give up their bars, as people come to look one of them up.
const FEW_ROWS: usize = 8;
const MOST_ABREAST: usize = 4;

/// At most `most` rows. One chance needs no chart.
pub fn bars(answer: &Answer, most: usize) -> Option<Block> {
    let named = rows::named(answer, most);
    let table = match answer.comparison {
        _ if !answer.others.is_empty() => {
            side_by_side(answer, ChanceTable::of(answer, most.max(4) - 1)?)
        }
        _ if answer.cumulative.is_some() => {
            let abreast = if most < FEW_ROWS { MOST_ABREAST } else { 1 };
            let ChanceTable { labels, columns, .. } = ChanceTable::of(answer, most * abreast)?;
            let rows = labels.into_iter().zip(columns.concat());
            let rows = Vec::from_iter(rows.map(|(label, chance)| Row { label, chance }));
            if rows.len() > most { folded(&rows, most) } else { table(&rows, "", Align::Right) }
        }
        None if named.is_empty() => table(&numbers(&answer.first, most), "", Align::Right),
        // The mark keeps a text that someone typed from passing for a roll or a command.
        None => table(&named, "» ", Align::Left),
        Some(_) => table(&named, "", Align::Left),
    };
    (table.rows.len() > 1).then_some(Block::Table(table))
}

/// What the chart says, for a screen reader.
pub fn description(answer: &Answer, bars: Option<&Block>) -> String {
    let rows = plain::text(bars.map_or(&[], std::slice::from_ref)).replace(['█', '▌', '»'], "");
    let rows: Vec<String> = rows.lines().map(collapsed).collect();
    format!("A chart of the odds of {}. {}", wording::question(answer), rows.join("; "))
}

/// A column for each roll, and no room for bars.
fn side_by_side(answer: &Answer, ChanceTable { labels, columns, .. }: ChanceTable) -> Table {
    let (mark, align) = match rows::compares_texts(answer) {
        true => ("» ", Align::Left),
        false => ("", Align::Right),
    };
    let mut rows = vec![[vec!["»".to_owned()], wording::column_names(answer)].concat()];
    for (row, label) in labels.iter().enumerate() {
        let chances = columns.iter().map(|column| match column[row] {
            chance if !chance.is_possible && chance.margin.is_none() => "·".to_owned(),
            chance => chance.to_string(),
        });
        let label = if mark.is_empty() { label.clone() } else { clip(label, LONGEST_BAR) };
        rows.push([format!("{mark}{label}")].into_iter().chain(chances).collect());
    }
    Table { columns: [vec![align], vec![Align::Right; columns.len()]].concat(), rows }
}

fn numbers(side: &Side, most: usize) -> Vec<Row> {
    let bins = side.summary.map(|it| bins::of(side.odds.outcomes(), &it, most)).unwrap_or_default();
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

/// Without bars, and several to a line.
fn folded(rows: &[Row], most: usize) -> Table {
    let abreast = rows.len().div_ceil(most);
    let cells = |line: &[Row]| {
        line.iter().flat_map(|row| [row.label.clone(), row.chance.to_string()]).collect()
    };
    Table {
        columns: vec![Align::Right; 2 * abreast],
        rows: rows.chunks(abreast).map(cells).collect(),
    }
}

/// In whole and half blocks, which every font has.
fn bar(share: f64) -> String {
    let halves = (share * 2.0 * LONGEST_BAR as f64).round() as usize;
    "█".repeat(halves / 2) + &"▌".repeat(halves % 2)
}
