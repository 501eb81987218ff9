//! The test kit's grids and reference, in the shapes that the property tests want.
#![allow(dead_code, unused_imports)]

use std::collections::HashMap;

use maze_core::{Grid, Moves, Options, Pos, Query, Route};
pub use maze_test::{
    Dice, Shape,
    naive::{self, is_legal, step_cost},
};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn shapes() -> impl Strategy<Value = Shape> {
    prop_oneof![
        3 => (0..12usize).prop_map(|n| Shape::Noise(n * 5)),
        2 => prop_oneof![Just(0), 1..30usize].prop_map(Shape::Lattice),
        2 => (0..60usize).prop_map(Shape::Thin),
        1 => Just(Shape::Weighted),
    ]
}

/// Rows and columns: small, or with one side around a word boundary.
pub fn sizes() -> impl Strategy<Value = (usize, usize)> {
    let long = || prop_oneof![61..68usize, 125..132usize];
    prop_oneof![3 => (1..20usize, 1..20usize), 2 => (1..12usize, long()), 1 => (long(), 1..12usize)]
}

pub fn moves() -> impl Strategy<Value = Moves> {
    prop_oneof![3 => Just(Moves::Four), 2 => Just(Moves::Eight), 1 => Just(Moves::CutCorners)]
}

pub fn naive_costs(grid: &Grid, start: Pos, moves: Moves) -> HashMap<Pos, f64> {
    let scores = naive::scores(grid, start, &Options { moves, ..Options::default() });
    scores.into_iter().map(|(at, score)| (at, score.cost)).collect()
}

pub fn naive_cost(grid: &Grid, query: &Query, moves: Moves) -> Option<f64> {
    naive::best(grid, query, &Options { moves, ..Options::default() }).map(|score| score.cost)
}

/// Asserts that `route` legally answers `query`, and returns what its moves cost.
pub fn walk(grid: &Grid, query: &Query, moves: Moves, route: &Route) -> f64 {
    let score = naive::Score::of(route, grid, query, &Options { moves, ..Options::default() });
    score.unwrap_or_else(|| panic!("{route:?} does not answer {query:?} on {grid:?}")).cost
}
