use super::{Algorithm, Feature::*, Guarantee, Search, best_first::BestFirst, goals::Goals};
use crate::{Cost, Grid, Moves, Outcome, Pos, Query, Weight, event::Observer};

pub(super) static ASTAR: Algorithm = Algorithm {
    name: "astar",
    about: "A*: expand first the cell whose cost plus open-ground distance to the goal is least",
    features: &[FourMoves, EightMoves, CutCorners, ThinWalls, Weights, Trace],
    guarantee: Guarantee::Shortest,
    build: |grid, options| Box::new(AStar::new(grid, options.moves)),
};

struct AStar<'a> {
    search: BestFirst<'a>,
    moves: Moves,
    /// The estimate assumes that every cell is this cheap, so it is never too high.
    lightest: Weight,
}

impl<'a> AStar<'a> {
    fn new(grid: &'a Grid, moves: Moves) -> Self {
        let weights = grid.is_weighted().then(|| grid.open.ones().map(|at| grid.weight(at)));
        let lightest = weights.and_then(Iterator::min).unwrap_or(Weight::ONE);
        Self { search: BestFirst::new(grid, moves), moves, lightest }
    }
}

impl Search for AStar<'_> {
    fn run(&mut self, query: &Query, observer: &mut impl Observer) -> Outcome {
        let rank = |goals: &Goals, at: Pos, cost: Cost| {
            let (rows, cols) = goals.gap(at);
            cost + Cost::across(rows, cols, self.moves, self.lightest)
        };
        self.search.run(query, rank, observer)
    }
}
