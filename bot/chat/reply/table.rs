//! Lists with columns.

use super::Line;

#[derive(Debug, Clone)]
pub struct Table {
    pub columns: Vec<Align>,
    pub rows: Vec<Vec<String>>,
}

#[derive(Debug, Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

impl Table {
    /// Pads the rows for a fixed-width font, with a space between the columns.
    pub fn padded(&self) -> Vec<Line> {
        let width = |column: usize| {
            let cells = self.rows.iter().filter_map(|row| row.get(column));
            cells.map(|cell| cell.chars().count()).max().unwrap_or_default()
        };
        let widths: Vec<usize> = (0..self.columns.len()).map(width).collect();
        let line = |row: &Vec<String>| {
            let pad = |((cell, align), &width): ((&String, &Align), &usize)| match align {
                Align::Left => format!("{cell:<width$}"),
                Align::Right => format!("{cell:>width$}"),
            };
            let cells: Vec<String> = row.iter().zip(&self.columns).zip(&widths).map(pad).collect();
            Line::from(cells.join(" ").trim_end())
        };
        self.rows.iter().map(line).collect()
    }
}
