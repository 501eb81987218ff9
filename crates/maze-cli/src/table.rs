//! Text in aligned columns.

use std::io::{self, Write};

use anstyle::Style;
use maze_io::printable;
use unicode_width::UnicodeWidthStr;

use crate::output::{BOLD, PLAIN};

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Right,
}

/// The text of a table's cell, made safe for a terminal.
pub struct Cell {
    text: String,
    style: Style,
}

impl Cell {
    pub fn new(value: impl ToString) -> Self {
        Self { text: printable(&value.to_string()).into(), style: PLAIN }
    }

    /// Blank without a value.
    pub fn maybe(value: Option<impl ToString>) -> Self {
        value.map_or_else(|| Self::new(""), Self::new)
    }

    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }
}

pub struct Table {
    columns: Vec<(&'static str, Align)>,
    rows: Vec<Vec<Cell>>,
}

impl Table {
    /// A longer table is written in blocks of this many rows, so that memory stays flat.
    pub const BLOCK: usize = 1000;

    pub fn new(columns: &[(&'static str, Align)]) -> Self {
        Self { columns: columns.into(), rows: Vec::new() }
    }

    /// Adds a row, which has a cell for each column.
    pub fn push(&mut self, row: impl Into<Vec<Cell>>) {
        self.rows.push(row.into());
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Writes the rows under a header and forgets them. A column that is all blank is left out.
    pub fn drain(&mut self, out: &mut impl Write) -> io::Result<()> {
        let rows = std::mem::take(&mut self.rows);
        let width = |column: usize| {
            let widest = rows.iter().map(|row| row[column].text.width()).max()?;
            (widest > 0).then(|| (column, widest.max(self.columns[column].0.width())))
        };
        let widths: Vec<(usize, usize)> = (0..self.columns.len()).filter_map(width).collect();
        let header = self.columns.iter().map(|(name, _)| Cell::new(name).styled(BOLD)).collect();
        for row in (!rows.is_empty()).then_some(&header).into_iter().chain(&rows) {
            // Padding is written only before text, so that no line ends in spaces.
            let mut owed = 0;
            for &(column, width) in &widths {
                let Cell { text, style } = &row[column];
                let spare = width - text.width();
                let before = if let Align::Right = self.columns[column].1 { spare } else { 0 };
                owed += before;
                if !text.is_empty() {
                    let gap = " ".repeat(std::mem::take(&mut owed));
                    write!(out, "{gap}{style}{text}{style:#}")?;
                }
                owed += spare - before + 2;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
