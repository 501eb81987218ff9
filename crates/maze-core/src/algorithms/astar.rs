use super::{Algorithm, Feature::*, Guarantee, best_first::ranked};
use crate::{Grid, Weight};

pub(super) static ASTAR: Algorithm = Algorithm {
    name: "astar",
    about: "A*: expand first the cell whose cost plus open-ground distance to the goal is least",
    features: &[FourMoves, EightMoves, CutCorners, ThinWalls, Weights, Turns, Trace],
    guarantee: Guarantee::Shortest,
    build: |grid, options| {
        // The estimate assumes that every cell is the cheapest, so it is never too high.
        let (moves, weight) = (options.moves, lightest(grid));
        ranked(grid, options, move |goals, at| goals.estimate(at, moves, weight))
    },
};

fn lightest(grid: &Grid) -> Weight {
    let weights = grid.is_weighted().then(|| grid.open.ones().map(|at| grid.weight(at)));
    weights.and_then(Iterator::min).unwrap_or(Weight::ONE)
}
