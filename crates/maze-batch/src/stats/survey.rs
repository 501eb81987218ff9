use std::num::NonZeroUsize;

use maze_core::stats::{Fingerprint, Graph, ShortestRoutes};
use maze_io::{Error, Maze};

use super::figures::Figures;
use crate::Settings;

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

impl Survey {
    /// The figures of `maze`. One whose file settles no endpoints gets all but those of its route;
    /// it fails only on endpoints that the settings give.
    pub fn describe(&self, maze: &Maze) -> Result<Figures, Error> {
        let (grid, moves) = (&maze.grid, self.settings.moves.or(maze.moves)?);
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
}
