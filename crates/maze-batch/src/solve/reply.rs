use std::{io, sync::Arc};

use maze_core::{Event, Grid, Query};
use maze_io::{Error, Maze, record::ResultRecord};

/// What became of one maze or query.
#[derive(Clone, Debug)]
pub struct Reply {
    /// The answer as `--json` prints it.
    pub record: ResultRecord,
    /// The maze, if it could be read.
    pub maze: Option<Arc<Maze>>,
    /// The endpoints, or why there is no answer.
    pub query: Result<Query, Error>,
}

impl Reply {
    pub(crate) fn failed(error: Error, maze: Option<Arc<Maze>>) -> Self {
        Self { record: ResultRecord::failed(&error), maze, query: Err(error) }
    }
}

/// Takes the answers of a run in order, on the calling thread. An error ends the run. Any
/// `FnMut(Reply) -> io::Result<()>` is one.
pub trait Sink {
    /// Takes the next answer.
    fn answer(&mut self, answer: Reply) -> io::Result<()>;

    /// In a traced run, takes an event of the search whose answer comes next.
    fn event(&mut self, _event: Event, _grid: &Grid) -> io::Result<()> {
        Ok(())
    }

    /// Called every few milliseconds while the next answer is awaited: the time to flush output,
    /// or to notice that the run should stop.
    fn idle(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl<F: FnMut(Reply) -> io::Result<()>> Sink for F {
    fn answer(&mut self, answer: Reply) -> io::Result<()> {
        self(answer)
    }
}
