//! A prepared map: a contracted graph of the cells at the corners of walls, topped with hub labels
//! or with landmarks. `docs/internals/queries.md` has the design.

mod blocks;
mod climb;
mod contract;
mod core_search;
mod graph;
mod hierarchy;
mod labels;
mod landmarks;
mod limits;
mod links;
mod lookup;
mod numbering;
mod path;
mod payoff;
mod regions;
mod subgoals;
#[cfg(test)]
mod tests;
mod witness;

use std::{borrow::Borrow, fmt};

use self::{
    hierarchy::Hierarchy, limits::Limits, lookup::Lookup, regions::Regions, subgoals::Subgoals,
};
use crate::{
    BitGrid, Error, Feature, Grid, Moves, Options, Query, Solver, algorithms::shape::count_corners,
    memory,
};

/// The most cells at the corners of walls that an index takes on.
const MAX_SUBGOALS: usize = 1 << 22;

/// Work done once on a grid to make its many queries fast. Every route is a shortest one.
///
/// It serves four and eight moves, thin walls and sets of goals. It keeps its own copy of the grid,
/// and any number of threads can share it.
///
/// ```
/// use maze_core::{Grid, Index, Options, Outcome, Pos, Query};
///
/// let grid = Grid::from_rows(&["...#.", ".#.#.", "...#."])?;
/// let index = Index::new(&grid, &Options::default())?;
/// let mut solver = index.solver();
///
/// let solution = solver.solve(&Query::new(Pos::new(1, 0), Pos::new(1, 2)))?;
/// assert_eq!(solution.route().map(|route| route.steps()), Some(4));
/// let solution = solver.solve(&Query::new(Pos::new(1, 0), Pos::new(1, 4)))?;
/// assert_eq!(solution.outcome, Outcome::Unreachable);
/// # Ok::<(), maze_core::Error>(())
/// ```
pub struct Index {
    grid: Grid,
    moves: Moves,
    /// 1 if thin walls were made blocks, which doubles every coordinate.
    doublings: u32,
    regions: Regions,
    subgoals: Subgoals,
    hierarchy: Hierarchy,
}

impl Index {
    /// Prepares `grid`. The same grid and options always give the same index.
    ///
    /// Fails on weights, cut corners, turn costs, a direction order or a named algorithm, and on a
    /// grid with more than 2^22 cells at the corners of walls.
    pub fn new(grid: &Grid, options: &Options) -> Result<Self, Error> {
        Self::check(grid, options)?;
        memory::guarded(|| Self::build(grid, options))
    }

    /// [`blocks::as_blocks`], within the limits of an index.
    fn blocks(grid: &Grid) -> Result<(BitGrid, u32), Error> {
        let too_large = || {
            let limits = "2^22 cells at the corners of walls, or 2^28 cells with thin walls";
            Error::Invalid(format!("the maze is too large to prepare: an index takes {limits}"))
        };
        let (open, doublings) = blocks::as_blocks(grid)
            .map_err(|error| if error == Error::OutOfMemory { error } else { too_large() })?;
        if count_corners(&open) > MAX_SUBGOALS { Err(too_large()) } else { Ok((open, doublings)) }
    }

    fn build(grid: &Grid, options: &Options) -> Result<Self, Error> {
        let (open, doublings) = Self::blocks(grid)?;
        let (regions, subgoals) = (Regions::new(&open), Subgoals::new(open, options.moves));
        let limits = Limits::for_subgoals(subgoals.count());
        let hierarchy = Hierarchy::new(&subgoals, options.moves, limits);
        Ok(Self {
            grid: grid.clone(),
            moves: options.moves,
            doublings,
            regions,
            subgoals,
            hierarchy,
        })
    }

    fn check(grid: &Grid, options: &Options) -> Result<(), Error> {
        use Feature::{EightMoves, FourMoves, ThinWalls};
        if let Some(algorithm) = options.algorithm {
            let name = algorithm.name;
            return Err(Error::Invalid(format!("a prepared index cannot search with {name}")));
        }
        let lacking = |feature: &Feature| !matches!(feature, FourMoves | EightMoves | ThinWalls);
        match Feature::needed(grid, options).find(lacking) {
            Some(feature) => Err(Error::Unsupported { algorithm: "a prepared index", feature }),
            None => Ok(()),
        }
    }

    /// Whether an index can be built and `queries` are likely to repay it.
    ///
    /// This searches a few of them and counts the work, so the answer is the same on every machine.
    /// It compares processor time, and preparation uses one thread.
    pub fn pays(grid: &Grid, options: &Options, queries: &[impl Borrow<Query>]) -> bool {
        let weigh = || -> Result<bool, Error> {
            Self::check(grid, options)?;
            let unprepared = payoff::unprepared(Solver::new(grid, options)?, grid, queries);
            if unprepared <= payoff::least_prepared(grid) {
                return Ok(false);
            }
            let subgoals = Subgoals::new(Self::blocks(grid)?.0, options.moves);
            Ok(payoff::prepared(&subgoals, queries.len(), unprepared) < unprepared)
        };
        queries.len() >= payoff::QUERIES_PER_SAMPLE && memory::guarded(weigh) == Ok(true)
    }

    /// A solver that answers from the index. Give each thread its own.
    pub fn solver(&self) -> Solver<'_> {
        Solver::with_engine(&self.grid, "index", true, || Box::new(Lookup::new(self)))
    }
}

impl fmt::Debug for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rows, cols, subgoals) = (self.grid.rows(), self.grid.cols(), self.subgoals.count());
        write!(f, "Index of {rows} x {cols} cells, {subgoals} at corners")
    }
}
