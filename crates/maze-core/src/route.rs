use std::iter;

use crate::{
    Cost, Direction, Grid, Options, Pos, Turns, Weight,
    memory::{self, Grow},
};

/// A walk from one cell to another, held as its ends and its turning points.
///
/// ```
/// use maze_core::{Pos, Route};
///
/// let mut route = Route::new(Pos::new(0, 0));
/// route.extend([Pos::new(0, 1), Pos::new(0, 3), Pos::new(2, 3)]);
/// assert_eq!((route.steps(), route.corners().len(), route.cells().count()), (5, 3, 6));
/// ```
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Route {
    pub(crate) corners: Vec<Pos>,
}

impl Route {
    /// The route of no steps at `start`.
    pub fn new(start: Pos) -> Self {
        Self { corners: vec![start] }
    }

    /// Walks on to `to`, which must be in a straight or diagonal line from the end.
    #[inline]
    pub fn push(&mut self, to: Pos) {
        let end = self.end();
        let (rows, cols) = (end.row.abs_diff(to.row), end.col.abs_diff(to.col));
        assert!(rows == 0 || cols == 0 || rows == cols, "{to} is not in line with {end}");
        match &mut self.corners[..] {
            _ if to == end => {}
            [.., before, last] if before.toward(end) == end.toward(to) => *last = to,
            _ => self.corners.push_or_bail(to),
        }
    }

    /// The walk from `at` that undoes each move that `way_into` gives, until it gives none.
    pub(crate) fn retraced(mut at: Pos, way_into: impl Fn(Pos) -> Option<Direction>) -> Self {
        let mut back = Self::new(at);
        while let Some(entered) = way_into(at) {
            at = at.step(entered.opposite());
            back.push(at);
        }
        back
    }

    /// The same walk, the other way.
    pub fn reversed(mut self) -> Self {
        self.corners.reverse();
        self
    }

    /// The first cell.
    pub fn start(&self) -> Pos {
        self.corners[0]
    }

    /// The last cell.
    #[inline]
    pub fn end(&self) -> Pos {
        self.corners[self.corners.len() - 1]
    }

    /// The start, each cell where the direction changes, and the end.
    pub fn corners(&self) -> &[Pos] {
        &self.corners
    }

    /// The direction and the number of steps of each straight stretch.
    pub fn legs(&self) -> impl Iterator<Item = (Direction, usize)> + '_ {
        self.corners.array_windows().filter_map(|&[from, to]| {
            Some((from.toward(to)?, from.row.abs_diff(to.row).max(from.col.abs_diff(to.col))))
        })
    }

    /// The direction of each step.
    pub fn directions(&self) -> impl Iterator<Item = Direction> + '_ {
        self.legs().flat_map(|(direction, steps)| iter::repeat_n(direction, steps))
    }

    /// Every cell from start to end: one more than there are steps.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + '_ {
        let mut directions = self.directions();
        iter::successors(Some(self.start()), move |at| Some(at.step(directions.next()?)))
    }

    /// The number of moves.
    pub fn steps(&self) -> usize {
        self.legs().map(|(_, steps)| steps).sum()
    }

    /// The number of changes of direction, counting one away from `facing` at the start.
    pub fn turns(&self, facing: Option<Direction>) -> usize {
        let first = self.legs().next().zip(facing);
        self.corners.len().saturating_sub(2)
            + usize::from(first.is_some_and(|((heading, _), facing)| heading != facing))
    }

    /// What the route costs on `grid`, weights and turns included. It must stay on the grid.
    pub fn cost(&self, grid: &Grid, options: &Options) -> Cost {
        let moving: Cost = if grid.is_weighted() {
            let entered = self.directions().zip(self.cells().skip(1));
            entered.map(|(way, at)| Cost::of_moves(1, way, grid.weight(at))).sum()
        } else {
            self.legs().map(|(way, steps)| Cost::of_moves(steps, way, Weight::ONE)).sum()
        };
        let Turns::Cost(quarter) = options.turns else { return moving };
        let headings = || options.facing.into_iter().chain(self.legs().map(|(way, _)| way));
        let turns = headings().zip(headings().skip(1));
        moving + turns.map(|(from, to)| Cost::of_turn(from, to, quarter)).sum()
    }
}

impl Clone for Route {
    fn clone(&self) -> Self {
        Self { corners: memory::copied(&self.corners) }
    }
}

impl Extend<Pos> for Route {
    fn extend<I: IntoIterator<Item = Pos>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.push(cell));
    }
}
