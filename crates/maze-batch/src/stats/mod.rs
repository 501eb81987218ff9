//! Describes mazes as graphs and, over many, gives distributions and finds duplicates.
//!
//! ```
//! use maze_batch::stats::Survey;
//!
//! let maze = maze_io::read(b"S..\n.#.\n..E\n", &Default::default())?.remove(0)?;
//! let figures = Survey::default().describe(&maze)?;
//! assert_eq!((figures.loops, figures.shortest_routes.as_deref()), (1, Some("2")));
//! # Ok::<(), maze_io::Error>(())
//! ```

mod distribution;
mod record;
mod summary;

use std::{io, num::NonZeroUsize};

use maze_core::stats::{Fingerprint, Graph, ShortestRoutes};
use maze_io::{Error, Maze};

pub use distribution::Distribution;
pub use record::{Figures, StatsLine, StatsRecord, StatsStatus};
pub use summary::{Duplicates, Place, StatsSummary};

use crate::{Input, Pool, Settings};
use summary::Tally;

/// How to describe mazes. The default infers everything.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// How to read each maze, and its moves. Turns and the search play no part.
    pub settings: Settings,
    /// Whether a maze's rotations and reflections share its fingerprint, and so are duplicates.
    pub symmetry: bool,
    /// The number of threads, in place of one for each core.
    pub jobs: Option<NonZeroUsize>,
}

/// What became of one maze.
#[derive(Clone, Debug)]
pub struct Described {
    /// The figures as `--json` prints them.
    pub record: StatsRecord,
    /// Why there are none.
    pub error: Option<Error>,
}

impl Survey {
    /// The figures of `maze`. One whose file settles no endpoints gets all but those of its route;
    /// it fails only on endpoints that the settings give.
    pub fn describe(&self, maze: &Maze) -> Result<Figures, Error> {
        let (grid, moves) = (&maze.grid, self.settings.options(maze).moves);
        let hash = if self.symmetry { Fingerprint::up_to_symmetry } else { Fingerprint::of };
        let graph = maze_core::memory::guarded(|| Ok::<_, Error>(Graph::of(grid, moves)))?;
        let mut figures = Figures::new(maze, &graph, hash(grid));
        match &maze.tasks[..] {
            [Ok(task)] => figures.add_routes(ShortestRoutes::of(grid, &task.query, moves)?),
            [Err(error)] if self.settings.read.names_endpoints() => {
                return Err(error.clone());
            }
            [Err(error)] => figures.no_endpoints = Some(error.to_string()),
            many => figures.no_endpoints = Some(format!("it holds {} queries", many.len())),
        }
        Ok(figures)
    }

    /// Describes every maze of `inputs` in parallel, and gives `sink` the records in order. Of each
    /// maze it keeps only the name and the fingerprint.
    pub fn run(
        &self,
        inputs: impl Iterator<Item = Input> + Send,
        mut sink: impl FnMut(Described) -> io::Result<()>,
    ) -> io::Result<StatsSummary> {
        let mut tally = Tally::default();
        let deliver = |file: Vec<Described>| {
            file.iter().for_each(|described| tally.add(&described.record));
            file.into_iter().try_for_each(&mut sink)
        };
        Pool::new(self.jobs)?.map(inputs, |input| self.describe_file(&input), deliver)?;
        Ok(tally.finish())
    }

    fn describe_file(&self, input: &Input) -> Vec<Described> {
        let describe = |(index, maze): (usize, Result<Maze, Error>)| {
            let outcome = maze.and_then(|maze| self.describe(&maze));
            let error = outcome.as_ref().err().cloned();
            Described { record: StatsRecord::new(input.name(), index, outcome), error }
        };
        let mazes = input.read(&self.settings).unwrap_or_else(|error| vec![Err(error)]);
        mazes.into_iter().enumerate().map(describe).collect()
    }
}
