//! The chart in text.

use dicebot_chat::reply::{Align, Block, Span, Table, clip, collapsed};

use super::bins;
use super::columns::ChanceTable;
use crate::odds::answer::{Answer, Side};
use crate::odds::rows::{self, OddsRow};
use crate::odds::view;

/// A bar of this many characters fits a phone, together with a label and a chance.
const LONGEST_BAR: usize = 16;
/// With fewer rows than this, running totals drop their bars and share lines, as people come to
/// look up one of them.
const FEW_ROWS: usize = 8;
const MOST_ABREAST: usize = 4;

pub struct TextChart {
    columns: Vec<Align>,
    rows: Vec<Vec<Cell>>,
}

enum Cell {
    Plain(String),
    /// A user wrote this text, so it gets a mark that keeps it from passing for a roll or a command.
    Marked(String),
    /// A bar of this share of the longest.
    Bar(f64),
}

impl TextChart {
    /// Charts the answer in at most `most` rows. A single chance gets no chart.
    pub fn of(answer: &Answer, most: usize) -> Option<Self> {
        let named = rows::named(answer, most);
        let chart = match answer.comparison {
            _ if !answer.others.is_empty() => {
                side_by_side(answer, ChanceTable::of(answer, most.max(4) - 1)?)
            }
            _ if answer.cumulative.is_some() => {
                let abreast = if most < FEW_ROWS { MOST_ABREAST } else { 1 };
                let ChanceTable { labels, columns, .. } = ChanceTable::of(answer, most * abreast)?;
                let rows = labels.into_iter().zip(columns.concat());
                let rows = Vec::from_iter(rows.map(|(label, chance)| OddsRow { label, chance }));
                if rows.len() > most {
                    folded(&rows, most)
                } else {
                    with_bars(&rows, Cell::Plain, Align::Right)
                }
            }
            None if named.is_empty() => {
                with_bars(&numbers(&answer.first, most), Cell::Plain, Align::Right)
            }
            None => with_bars(&named, Cell::Marked, Align::Left),
            Some(_) => with_bars(&named, Cell::Plain, Align::Left),
        };
        (chart.rows.len() > 1).then_some(chart)
    }

    pub fn block(&self) -> Block {
        let drawn = |cell: &Cell| match cell {
            Cell::Plain(text) => text.clone(),
            Cell::Marked(text) if text.is_empty() => "»".to_owned(),
            Cell::Marked(text) => format!("» {text}"),
            // Every font has whole and half blocks.
            Cell::Bar(share) => {
                let halves = (share * 2.0 * LONGEST_BAR as f64).round() as usize;
                "█".repeat(halves / 2) + &"▌".repeat(halves % 2)
            }
        };
        let rows = self.rows.iter().map(|row| row.iter().map(drawn).collect()).collect();
        Block::Table(Table { columns: self.columns.clone(), rows })
    }

    /// Each row without its bars and marks, for a screen reader.
    pub fn spoken_rows(&self) -> Vec<String> {
        let spoken = |row: &Vec<Cell>| {
            let texts = row.iter().map(|cell| match cell {
                Cell::Plain(text) | Cell::Marked(text) => text.as_str(),
                Cell::Bar(_) => "",
            });
            collapsed(Span::plain(Vec::from_iter(texts).join(" ")).text())
        };
        self.rows.iter().map(spoken).collect()
    }
}

/// Gives each roll a column, which leaves no room for bars.
fn side_by_side(answer: &Answer, ChanceTable { labels, columns, .. }: ChanceTable) -> TextChart {
    let by_texts = rows::compares_texts(answer);
    let mut letters = view::column_letters(answer);
    let names = answer.sides().map(|side| match letters.as_mut().and_then(Iterator::next) {
        Some(letter) => Cell::Plain(letter.into()),
        None => Cell::Plain(view::short_name(side)),
    });
    let mut rows = vec![[Cell::Marked(String::new())].into_iter().chain(names).collect()];
    for (row, label) in labels.iter().map(ToString::to_string).enumerate() {
        let chances = columns.iter().map(|column| match column[row] {
            chance if !chance.is_possible && chance.margin.is_none() => "·".to_owned(),
            chance => chance.to_string(),
        });
        let label =
            if by_texts { Cell::Marked(clip(&label, LONGEST_BAR)) } else { Cell::Plain(label) };
        rows.push([label].into_iter().chain(chances.map(Cell::Plain)).collect());
    }
    let align = if by_texts { Align::Left } else { Align::Right };
    TextChart { columns: [vec![align], vec![Align::Right; columns.len()]].concat(), rows }
}

fn numbers(side: &Side, most: usize) -> Vec<OddsRow> {
    let Some(summary) = &side.summary else { return Vec::new() };
    let bins = bins::of(side.odds.outcomes(), summary, most);
    let mut passed = 0;
    let row = |bin: &bins::Bin<'_>| {
        let mut chance = side.chance(bin.chance(|_| true), bins.len());
        chance.is_possible |= side.has_tail_before(passed);
        passed += bin.outcomes.len();
        OddsRow { label: bin.label.clone(), chance }
    };
    bins.iter().map(row).collect()
}

fn with_bars(rows: &[OddsRow], label_cell: fn(String) -> Cell, labels: Align) -> TextChart {
    let likeliest = rows.iter().map(|row| row.chance.p).fold(f64::MIN_POSITIVE, f64::max);
    let cells = |OddsRow { label, chance }: &OddsRow| {
        let bar = Cell::Bar(chance.p / likeliest);
        vec![label_cell(label.to_string()), Cell::Plain(chance.to_string()), bar]
    };
    let columns = vec![labels, Align::Right, Align::Left];
    TextChart { columns, rows: rows.iter().map(cells).collect() }
}

/// Fits the rows into `most` lines by putting several on a line, without bars.
fn folded(rows: &[OddsRow], most: usize) -> TextChart {
    let abreast = rows.len().div_ceil(most);
    let cells = |row: &OddsRow| [row.label.to_string(), row.chance.to_string()].map(Cell::Plain);
    TextChart {
        columns: vec![Align::Right; 2 * abreast],
        rows: rows.chunks(abreast).map(|line| line.iter().flat_map(cells).collect()).collect(),
    }
}
