//! Routes that never step away from the goal. None can be shorter, and open ground usually has one.

use super::{exits::Exits, nearest_goal};
use crate::{Direction, Grid, Moves, Pos, Query, Route, memory};

/// A route with no detour to the [`nearest_goal`], if there is one.
pub(super) fn route(grid: &Grid, query: &Query) -> Option<Route> {
    let goal = nearest_goal(query, query.start);
    if query.start.col <= goal.col {
        Flood::new(grid, query.start, goal).run().map(Route::reversed)
    } else {
        Flood::new(grid, goal, query.start).run()
    }
}

/// Spreads through the box between two cells, only rightwards and towards the row of the second.
struct Flood<'a> {
    grid: &'a Grid,
    from: Pos,
    to: Pos,
    vertical: Direction,
    height: usize,
    /// The cells reached: `height` words for each band of 64 columns that the flood has entered.
    reached: Vec<u64>,
}

impl<'a> Flood<'a> {
    fn new(grid: &'a Grid, from: Pos, to: Pos) -> Self {
        let vertical = if to.row < from.row { Direction::Up } else { Direction::Down };
        let height = from.row.abs_diff(to.row) + 1;
        Self { grid, from, to, vertical, height, reached: Vec::new() }
    }

    /// The route back from the second cell to the first.
    fn run(mut self) -> Option<Route> {
        // The rows in which the flood enters the next band.
        let mut inlets = memory::zeros(self.height);
        inlets[0] = true;
        for left in (self.from.col..=self.to.col).step_by(64) {
            self.flood_band(left, &mut inlets)?;
        }
        self.has_reached(self.to).then(|| self.trace())
    }

    /// Replaces the `inlets` of a band with its outlets. Fails if there are no inlets.
    fn flood_band(&mut self, left: usize, inlets: &mut [bool]) -> Option<()> {
        let first = inlets.iter().position(|&inlet| inlet)?;
        let last = inlets.iter().rposition(|&inlet| inlet)?;
        let band = self.reached.len();
        memory::lengthen(&mut self.reached, band + self.height);
        let exits = Exits::from_col(self.grid, left);
        let (mut inflow, (down, _)) = (0, self.vertical.delta());
        for (i, inlet) in inlets.iter_mut().enumerate().skip(first) {
            let sources = inflow | u64::from(*inlet);
            if sources == 0 && i > last {
                break;
            }
            let ways = exits.row(self.from.row as isize + i as isize * down);
            let right = ways[Direction::Right as usize];
            // A carry runs from each source to the end of its stretch.
            let reached = right.wrapping_add(sources & right) ^ right | sources;
            self.reached[band + i] = reached;
            *inlet = (reached & right) >> 63 != 0;
            inflow = reached & ways[self.vertical as usize];
        }
        Some(())
    }

    /// `cell` must be in the box.
    fn has_reached(&self, cell: Pos) -> bool {
        let (row, col) = (cell.row.abs_diff(self.from.row), cell.col - self.from.col);
        self.reached[col / 64 * self.height + row] >> (col % 64) & 1 != 0
    }

    /// Walks back, turning only when it cannot go straight on.
    fn trace(&self) -> Route {
        let (mut at, mut route) = (self.to, Route::new(self.to));
        let (mut ahead, mut aside) = (Direction::Left, self.vertical.opposite());
        while at != self.from {
            let in_box = match ahead {
                Direction::Left => at.col != self.from.col,
                _ => at.row != self.from.row,
            };
            match self.grid.step(at, ahead, Moves::Four) {
                Some(next) if in_box && self.has_reached(next) => at = next,
                _ => {
                    route.push(at);
                    (ahead, aside) = (aside, ahead);
                }
            }
        }
        route.push(at);
        route
    }
}
