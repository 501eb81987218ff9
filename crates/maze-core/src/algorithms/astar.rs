use super::{Algorithm, Build, Feature::*, Guarantee, best_first::ranked};

pub(super) static ASTAR: Algorithm = Algorithm {
    name: "astar",
    about: "A*: expand first the cell whose cost plus open-ground distance to the goal is least",
    features: &[FourMoves, EightMoves, CutCorners, ThinWalls, Weights, Turns, Trace],
    guarantee: Guarantee::Shortest,
    build: Build::Engine(|grid, options| {
        // The estimate assumes that every cell is the cheapest, so it is never too high.
        let (moves, weight) = (options.moves, grid.lightest());
        ranked(grid, options, move |goals, at| goals.estimate(at, moves, weight))
    }),
};
