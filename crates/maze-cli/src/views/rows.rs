//! The views for programs.

use std::io::{self, Write};

use maze_batch::{Reply, Sink};
use maze_core::{Event, Grid};
use maze_io::{
    printable,
    record::{Record, Status, Summary},
};

use super::View;
use crate::{
    output::{self, Raw, Verdict},
    records::Records,
};

impl Sink for Records {
    fn answer(&mut self, reply: Reply) -> io::Result<()> {
        self.write(&Record::from(&reply.record))
    }

    fn event(&mut self, event: Event, grid: &Grid) -> io::Result<()> {
        self.write(&Record::from(event.map(|at| grid.place(at))))
    }

    fn idle(&mut self) -> io::Result<()> {
        self.flush()
    }
}

impl View for Records {
    fn finish(&mut self, summary: &Summary) -> io::Result<Verdict> {
        Records::finish(self, &Record::Summary(*summary)).map(|()| summary.into())
    }
}

/// A line for each route in its notation, and nothing else but the names of several files.
pub struct Bare {
    pub out: Raw,
    pub names_files: bool,
}

impl Sink for Bare {
    fn answer(&mut self, Reply { record, query, .. }: Reply) -> io::Result<()> {
        let line = match (record.status, &query) {
            (Status::Skipped, _) => return Ok(()),
            (_, Err(error)) => {
                output::complain(&record.file, error);
                return Ok(());
            }
            (Status::Unreachable, _) => "no route".into(),
            (other, _) => record.moves.unwrap_or_else(|| other.to_string()),
        };
        if self.names_files {
            write!(self.out, "{}\t", printable(&record.file))?;
        }
        writeln!(self.out, "{line}")
    }
}

impl View for Bare {
    fn finish(&mut self, summary: &Summary) -> io::Result<Verdict> {
        self.out.flush().map(|()| summary.into())
    }
}
