use crate::{
    Cost, Direction, Error, Grid, Moves, Pos, Route, algorithms::buckets::Chart, memory,
    query::check_endpoint,
};

/// The cost of the cheapest route from one cell to every other, weights included.
///
/// ```
/// use maze_core::{Distances, Grid, Moves, Pos};
///
/// let grid = Grid::from_rows(&["...#."])?;
/// let distances = Distances::new(&grid, Pos::new(0, 0), Moves::Four)?;
/// assert_eq!(distances.get(Pos::new(0, 2)).map(|cost| cost.to_f64()), Some(2.0));
/// assert_eq!(distances.get(Pos::new(0, 4)), None);
/// # Ok::<(), maze_core::Error>(())
/// ```
pub struct Distances<'a>(Chart<'a>);

impl<'a> Distances<'a> {
    /// Fails unless `start` is an open cell.
    pub fn new(grid: &'a Grid, start: Pos, moves: Moves) -> Result<Self, Error> {
        check_endpoint(grid, "start", start)?;
        memory::guarded(|| Ok(Self(Chart::new(grid, &[start], moves, false))))
    }

    /// The cost of reaching `pos`, if it can be reached.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<Cost> {
        self.0.cost(pos)
    }

    /// A cheapest route to `pos`, if it can be reached.
    pub fn route_to(&self, pos: Pos) -> Option<Route> {
        self.0.retrace(pos).map(Route::reversed)
    }
}

/// For every cell, the cost of the cheapest route to any of some goals, and its first move. One
/// search thus steers any number of walkers.
///
/// ```
/// use maze_core::{Direction, FlowField, Grid, Moves, Pos};
///
/// let grid = Grid::from_rows(&["......"])?;
/// let field = FlowField::new(&grid, &[Pos::new(0, 0), Pos::new(0, 5)], Moves::Four)?;
/// assert_eq!(field.get(Pos::new(0, 3)).map(|cost| cost.to_f64()), Some(2.0));
/// assert_eq!(field.next_move(Pos::new(0, 3)), Some(Direction::Right));
/// # Ok::<(), maze_core::Error>(())
/// ```
pub struct FlowField<'a>(Chart<'a>);

impl<'a> FlowField<'a> {
    /// Fails unless there is a goal, and each is an open cell.
    pub fn new(grid: &'a Grid, goals: &[Pos], moves: Moves) -> Result<Self, Error> {
        goals.first().ok_or(Error::NoGoal)?;
        goals.iter().try_for_each(|&goal| check_endpoint(grid, "goal", goal))?;
        memory::guarded(|| Ok(Self(Chart::new(grid, goals, moves, true))))
    }

    /// The cost from `pos` to a goal, if one can be reached.
    #[inline]
    pub fn get(&self, pos: Pos) -> Option<Cost> {
        self.0.cost(pos)
    }

    /// The move to make from `pos`. There is none at a goal, or where no goal can be reached.
    #[inline]
    pub fn next_move(&self, pos: Pos) -> Option<Direction> {
        self.0.way_into(pos).map(Direction::opposite)
    }

    /// The route that those moves make from `pos`, if a goal can be reached.
    pub fn route_from(&self, pos: Pos) -> Option<Route> {
        self.0.retrace(pos)
    }
}
