use std::io::{self, IsTerminal, Write};

use indicatif::ProgressBar;
use maze_batch::{Reply, Sink};
use maze_core::Event;
use maze_io::record::{Record, Summary, write_line};

use super::View;
use crate::output::{self, Verdict};

/// JSON Lines.
pub struct Json(output::Raw);

impl Json {
    pub fn new(bar: &ProgressBar) -> Self {
        // On a terminal the lines themselves show the progress.
        if io::stdout().is_terminal() {
            bar.finish_and_clear();
        }
        Self(output::raw())
    }
}

impl Sink for Json {
    fn answer(&mut self, answer: Reply) -> io::Result<()> {
        write_line(&mut self.0, &Record::from(&answer.record))
    }

    fn event(&mut self, event: Event) -> io::Result<()> {
        write_line(&mut self.0, &Record::from(event))
    }

    fn idle(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl View for Json {
    fn finish(&mut self, summary: &Summary) -> io::Result<Verdict> {
        write_line(&mut self.0, &Record::Summary(*summary))?;
        self.0.flush().map(|()| summary.into())
    }
}
