use super::{Algorithm, Build, Feature::*, Guarantee, best_first::ranked};
use crate::Cost;

pub(super) static DIJKSTRA: Algorithm = Algorithm {
    name: "dijkstra",
    about: "Dijkstra's algorithm: expand the cheapest cell first",
    features: &[FourMoves, EightMoves, CutCorners, ThinWalls, Weights, Turns, Trace],
    guarantee: Guarantee::Shortest,
    build: Build::Engine(|grid, options| ranked(grid, options, |_, _| Cost::ZERO)),
};
