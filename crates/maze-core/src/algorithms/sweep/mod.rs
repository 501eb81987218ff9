//! The fastest search for one four-move query. `docs/internals/single-query.md` has the design.

mod direct;
mod exits;
mod narrow;
mod survey;
#[cfg(test)]
mod tests;
mod wide;

use fearless_simd::Level;

use super::{Algorithm, Build, Engine, Feature::*, Guarantee, Work};
use crate::{Grid, Outcome, Pos, Query, event::Observer};
use narrow::{Narrow, Rooms};
use survey::Survey;
use wide::Wide;

pub(super) static SWEEP: Algorithm = Algorithm {
    name: "sweep",
    about: "Breadth-first search from both ends that fills dead ends and takes many cells at once",
    features: &[FourMoves, ThinWalls],
    guarantee: Guarantee::Shortest,
    build: Build::Engine(|grid, _| Box::new(Sweep::new(grid))),
};

/// Whether this beats a plain breadth-first search on `grid`, with four moves.
pub(super) fn pays(grid: &Grid) -> bool {
    let cells = grid.rows() * grid.cols();
    // Along a ribbon, words and tiles are mostly padding, which at this size is gigabytes.
    let is_vast_ribbon = grid.rows().min(grid.cols()) < 16 && cells > 1 << 24;
    cells >= 400 && !is_vast_ribbon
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

impl Engine for Sweep<'_> {
    fn run(&mut self, query: &Query, _: &mut impl Observer) -> Outcome {
        let Self { grid, survey, by_room, by_cell, by_tile } = self;
        if let Some(route) = direct::route(grid, query) {
            return Outcome::Solved(route);
        }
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
        by_tile.get_or_insert_with(|| Wide::new(grid, Level::new())).run(query)
    }

    fn work(&self) -> Option<Work> {
        let narrow = self.by_room.iter().chain(&self.by_cell).map(Narrow::work);
        Some(narrow.chain(self.by_tile.iter().map(|wide| wide.work)).sum())
    }
}

/// The first of the goals that would be nearest to `cell` if there were no walls.
fn nearest_goal(query: &Query, cell: Pos) -> Pos {
    let steps = |goal: &Pos| goal.row.abs_diff(cell.row) + goal.col.abs_diff(cell.col);
    query.goals.iter().copied().min_by_key(steps).expect("a checked query has a goal")
}
