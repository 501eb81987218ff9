use std::iter;

use crate::{
    Cost, Direction, Grid, Options, Pos, Turns, Weight,
    memory::{self, Grow},
};

/// A walk from one cell to another, held as its ends and its turning points. In a maze that is not
/// [plain](Grid::is_plain) a step may lead anywhere, so there every cell is held.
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
    /// If every cell is held, the direction of each step that has one.
    ways: Vec<Option<Direction>>,
    /// And what those steps cost.
    paid: Cost,
}

impl Route {
    /// The route of no steps at `start`.
    pub fn new(start: Pos) -> Self {
        Self::from_corners(vec![start])
    }

    pub(crate) fn from_corners(corners: Vec<Pos>) -> Self {
        Self { corners, ways: Vec::new(), paid: Cost::ZERO }
    }

    /// Takes one step to `to`, wherever that is. All of the route must be made so.
    pub fn hop(&mut self, to: Pos, way: Option<Direction>, cost: Cost) {
        assert!(self.corners.len() == self.ways.len() + 1, "the route is held as its corners");
        self.corners.push_or_bail(to);
        self.ways.push_or_bail(way);
        self.paid = self.paid + cost;
    }

    /// Whether it is made of [hops](Self::hop), so that its [corners](Self::corners) are its cells.
    pub fn is_listed(&self) -> bool {
        !self.ways.is_empty()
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
        self.ways = self.ways.iter().rev().map(|way| way.map(Direction::opposite)).collect();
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

    /// The direction and the number of steps of each straight stretch. A step along an edge, through
    /// a portal or up a stair has no direction, and is in none.
    pub fn legs(&self) -> impl Iterator<Item = (Direction, usize)> + '_ {
        let corners = if self.is_listed() { &[] } else { &self.corners[..] };
        let between = corners.array_windows().filter_map(|&[from, to]| {
            Some((from.toward(to)?, from.row.abs_diff(to.row).max(from.col.abs_diff(to.col))))
        });
        between
            .chain(self.ways.chunk_by(PartialEq::eq).filter_map(|run| Some((run[0]?, run.len()))))
    }

    /// The direction of each step that has one.
    pub fn directions(&self) -> impl Iterator<Item = Direction> + '_ {
        self.legs().flat_map(|(direction, steps)| iter::repeat_n(direction, steps))
    }

    /// Whether every step has a direction.
    pub fn has_directions(&self) -> bool {
        !self.ways.contains(&None)
    }

    /// Every cell from start to end: one more than there are steps.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + '_ {
        let mut ahead = &self.corners[1..];
        iter::successors(Some(self.start()), move |&at| {
            let corner = *ahead.first()?;
            let next =
                at.toward(corner).filter(|_| !self.is_listed()).map_or(corner, |way| at.step(way));
            ahead = &ahead[usize::from(next == corner)..];
            Some(next)
        })
    }

    /// The number of moves.
    pub fn steps(&self) -> usize {
        if self.is_listed() { self.ways.len() } else { self.legs().map(|(_, steps)| steps).sum() }
    }

    /// The number of changes of direction, counting one away from `facing` at the start.
    pub fn turns(&self, facing: Option<Direction>) -> usize {
        let first = self.legs().next().zip(facing);
        let between = match self.is_listed() {
            true => self.legs().zip(self.legs().skip(1)).filter(|(a, b)| a.0 != b.0).count(),
            false => self.corners.len().saturating_sub(2),
        };
        between + usize::from(first.is_some_and(|((heading, _), facing)| heading != facing))
    }

    /// What the route costs on `grid`, weights and turns included. It must stay on the grid.
    pub fn cost(&self, grid: &Grid, options: &Options) -> Cost {
        if self.is_listed() {
            return self.paid;
        }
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
        Self { corners: memory::copied(&self.corners), ways: memory::copied(&self.ways), ..*self }
    }
}

impl Extend<Pos> for Route {
    fn extend<I: IntoIterator<Item = Pos>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.push(cell));
    }
}
