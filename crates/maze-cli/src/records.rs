//! Output for programs: JSON Lines or CSV.

use std::io::{self, IsTerminal, Write};

use indicatif::ProgressBar;
use maze_io::record::{CsvTable, write_line};
use serde::Serialize;

use crate::output::{self, Raw};

#[derive(Clone, Copy, clap::Args)]
#[command(about = None, long_about = None)]
pub struct RecordArgs {
    /// Print JSON Lines: the records, then a summary
    #[arg(long, help_heading = "Output")]
    pub json: bool,

    /// Print CSV: a header, then a row for each record
    #[arg(long, help_heading = "Output", conflicts_with = "json")]
    pub csv: bool,
}

pub enum Records {
    Json(Raw),
    Csv(Box<CsvTable<Raw>>),
}

impl RecordArgs {
    pub fn are_wanted(self) -> bool {
        self.json || self.csv
    }

    /// Where records go, if they are wanted. A table has the `columns` of a [`CsvTable`].
    pub fn open(self, columns: &str) -> io::Result<Option<Records>> {
        Ok(match (self.json, self.csv) {
            (true, _) => Some(Records::Json(output::raw())),
            (_, true) => Some(Records::Csv(CsvTable::new(output::raw(), columns)?.into())),
            _ => None,
        })
    }
}

impl Records {
    /// Clears `bar` if the records go to a terminal, where they show the progress themselves.
    pub fn replace(&self, bar: &ProgressBar) {
        if io::stdout().is_terminal() {
            bar.finish_and_clear();
        }
    }

    pub fn write(&mut self, record: &impl Serialize) -> io::Result<()> {
        match self {
            Self::Json(out) => write_line(out, record),
            Self::Csv(table) => table.write(record),
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Json(out) => out.flush(),
            Self::Csv(table) => table.flush(),
        }
    }

    /// Ends the output. A table has no row for the `summary`.
    pub fn finish(&mut self, summary: &impl Serialize) -> io::Result<()> {
        if let Self::Json(out) = self {
            write_line(out, summary)?;
        }
        self.flush()
    }
}
