//! The fastest search for one four-move query. `docs/internals/single-query.md` has the design.

mod exits;
mod narrow;
mod survey;
#[cfg(test)]
mod tests;
mod wide;

use fearless_simd::Level;

use super::{Algorithm, Feature::*, Guarantee, Search};
use crate::{Grid, Outcome, Query, Route, event::Observer};
use narrow::{Narrow, Rooms};
use survey::Survey;
use wide::Wide;

pub(super) static SWEEP: Algorithm = Algorithm {
    name: "sweep",
    about: "Breadth-first search from both ends that fills dead ends and takes many cells at once",
    features: &[FourMoves, ThinWalls],
    guarantee: Guarantee::Shortest,
    build: |grid, _| Box::new(Sweep::new(grid)),
};

/// Whether this beats a plain breadth-first search on `grid`, with four moves.
pub(super) fn pays(grid: &Grid) -> bool {
    grid.rows() * grid.cols() >= 400
}

/// The wave that spreads from the start.
const FORWARD: usize = 0;
/// The wave that spreads from the goals.
const BACKWARD: usize = 1;

/// The searches that suit a grid, best first. Each is set up when it is first needed.
struct Sweep<'a> {
    grid: &'a Grid,
    survey: Survey,
    by_room: Option<Narrow<'a>>,
    by_cell: Option<Narrow<'a>>,
    by_tile: Option<Wide<'a>>,
}

impl<'a> Sweep<'a> {
    fn new(grid: &'a Grid) -> Self {
        Self { grid, survey: Survey::of(grid), by_room: None, by_cell: None, by_tile: None }
    }
}

impl Search for Sweep<'_> {
    fn run(&mut self, query: &Query, _: &mut impl Observer) -> Outcome {
        if query.goals.contains(&query.start) {
            return Outcome::Solved(Route::new(query.start));
        }
        let Self { grid, survey, by_room, by_cell, by_tile } = self;
        let rooms = survey.lattice.map(|lattice| Rooms::of_lattice(grid, lattice));
        let cells = survey.is_narrow.then(|| Rooms::of_cells(grid));
        for (search, rooms) in [(by_room, rooms), (by_cell, cells)] {
            if let Some(rooms) = rooms.filter(Narrow::fits)
                && let search = search.get_or_insert_with(|| Narrow::new(rooms, Level::new()))
                && let Ok(outcome) = search.run(query)
            {
                return outcome;
            }
        }
        by_tile.get_or_insert_with(|| Wide::new(grid)).run(query)
    }
}
