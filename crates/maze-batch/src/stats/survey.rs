use std::num::NonZeroUsize;

use maze_core::{
    Options, Solver, memory,
    stats::{Fingerprint, Graph, Kind, ShortestRoutes},
};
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
        let mut figures = memory::guarded(|| {
            let kind = (!grid.is_plain()).then(|| Kind::of(grid, moves));
            Ok::<_, Error>(Figures::new(maze, &Graph::of(grid, moves), kind, hash(grid)))
        })?;
        match &maze.tasks[..] {
            [Ok(task)] => {
                // Routes cannot be counted over free ground, nor quickly for every set of things.
                let is_countable = grid.rules().collect.is_empty();
                match is_countable
                    .then(|| ShortestRoutes::of(grid, &task.query, moves).ok())
                    .flatten()
                {
                    Some(routes) => figures.add_routes(routes),
                    None => {
                        let options = Options { moves, ..Options::default() };
                        let route = Solver::new(grid, &options)?.solve(&task.query)?.into_route();
                        figures.solvable = Some(route.is_some());
                        figures.steps = route.as_ref().map(|route| route.steps() as u64);
                        figures.cost = route.map(|route| route.cost(grid, &options).to_f64());
                    }
                }
            }
            [Err(error)] if self.settings.read.names_endpoints() => {
                return Err(error.clone());
            }
            [Err(error)] => figures.no_endpoints = Some(error.to_string()),
            many => figures.no_endpoints = Some(format!("it holds {} queries", many.len())),
        }
        Ok(figures)
    }
}
