//! A table of files, with footnotes under it and each file's error on standard error.

use std::io::{self, Write};

use indicatif::ProgressBar;
use maze_io::{Error, printable};

use crate::{
    output::{self, DIM},
    table::{Align, Cell, Table},
};

pub struct Sheet {
    table: Table,
    notes: Vec<String>,
    errors: Vec<(String, Error)>,
    bar: ProgressBar,
}

impl Sheet {
    /// A column for the footnotes' marks follows `columns`.
    pub fn new(columns: &[(&'static str, Align)], bar: &ProgressBar) -> Self {
        let table = Table::new(&[columns, &[("notes", Align::Left)]].concat());
        Self { table, notes: Vec::new(), errors: Vec::new(), bar: bar.clone() }
    }

    /// Adds a row, and writes the block that it fills. Rows share a note that they repeat.
    pub fn push(
        &mut self,
        mut row: Vec<Cell>,
        notes: impl Iterator<Item = String>,
        error: Option<(String, Error)>,
    ) -> io::Result<()> {
        let marks: String = notes.map(|note| format!("[{}]", self.number(note))).collect();
        row.push(Cell::new(marks).styled(DIM));
        self.table.push(row);
        self.errors.extend(error);
        match self.table.len() {
            Table::BLOCK => self.bar.clone().suspend(|| self.write_block()),
            _ => Ok(()),
        }
    }

    /// Clears the progress bar and writes the rows that are left.
    pub fn finish(&mut self) -> io::Result<()> {
        self.bar.finish_and_clear();
        if self.table.len() > 0 { self.write_block() } else { Ok(()) }
    }

    fn number(&mut self, note: String) -> usize {
        let known = self.notes.iter().position(|known| *known == note);
        known.map_or_else(
            || {
                self.notes.push(note);
                self.notes.len()
            },
            |place| place + 1,
        )
    }

    fn write_block(&mut self) -> io::Result<()> {
        let mut out = output::styled();
        self.table.drain(&mut out)?;
        if !self.notes.is_empty() {
            writeln!(out)?;
        }
        for (number, note) in (1..).zip(self.notes.drain(..)) {
            writeln!(out, "{DIM}[{number}] {}{DIM:#}", printable(&note))?;
        }
        writeln!(out)?;
        out.flush()?;
        self.errors.drain(..).for_each(|(file, error)| output::complain(&file, &error));
        Ok(())
    }
}
