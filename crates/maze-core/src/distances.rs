use crate::{
    Cost, Error, Grid, Moves, Pos, Route, algorithms::best_first::BestFirst, memory,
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
pub struct Distances<'a>(BestFirst<'a>);

impl<'a> Distances<'a> {
    /// Fails unless `start` is an open cell.
    pub fn new(grid: &'a Grid, start: Pos, moves: Moves) -> Result<Self, Error> {
        check_endpoint(grid, "start", start)?;
        memory::guarded(|| {
            let mut search = BestFirst::new(grid, moves);
            search.search(start, |_| false, |_| Cost::ZERO, &mut ());
            Ok(Self(search))
        })
    }

    /// The cost of reaching `pos`, if it can be reached.
    pub fn get(&self, pos: Pos) -> Option<Cost> {
        self.0.cost_to(pos)
    }

    /// A cheapest route to `pos`, if it can be reached.
    pub fn route_to(&self, pos: Pos) -> Option<Route> {
        self.get(pos).map(|_| self.0.route_to(pos))
    }
}
