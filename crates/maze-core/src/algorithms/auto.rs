//! What `auto` chooses. The choice depends on the grid and the options alone.

use super::{
    Algorithm, Feature, Guarantee,
    buckets::{self, BUCKETS},
    fringe::FRINGE,
    held_karp::HELD_KARP,
    jps::JPS,
    shape::{Shape, has_diagonals},
    sweep::{self, SWEEP},
    textbook::{best_first::ASTAR, bfs::BFS},
};
use crate::{Grid, Moves, Options};

/// Where no diagonal move fits, eight moves are four.
static SWEEP_WITHOUT_DIAGONALS: Algorithm = Algorithm {
    features: &[Feature::EightMoves, Feature::ThinWalls],
    guarantee: Guarantee::Shortest,
    ..SWEEP
};

/// With four moves, a grid of fewer cells is not worth sampling and copying for jumps.
const LEAST_TO_JUMP: usize = 1 << 12;

/// The fastest search that guarantees a shortest route.
pub(crate) fn fastest(grid: &Grid, options: &Options) -> &'static Algorithm {
    let takes = |algorithm: &Algorithm| algorithm.check(grid, options).is_ok();
    let jumps = || takes(&JPS) && Shape::of(grid).is_open(options.moves);
    match options.moves {
        _ if grid.rules().only_collect() && takes(&HELD_KARP) => &HELD_KARP,
        _ if !takes(&BUCKETS) || !buckets::suits(options) => plainest(grid, options),
        _ if !takes(&FRINGE) => &BUCKETS,
        Moves::Four if grid.rows() * grid.cols() >= LEAST_TO_JUMP && jumps() => &JPS,
        Moves::Four if sweep::pays(grid) => &SWEEP,
        Moves::Four => plainest(grid, options),
        Moves::Eight if sweep::pays(grid) && !has_diagonals(grid) => &SWEEP_WITHOUT_DIAGONALS,
        Moves::Eight if jumps() => &JPS,
        Moves::Eight | Moves::CutCorners => &FRINGE,
    }
}

/// The plainest search that guarantees a shortest route.
pub(crate) fn plainest(grid: &Grid, options: &Options) -> &'static Algorithm {
    if BFS.is_shortest_on(grid, options) && BFS.check(grid, options).is_ok() {
        &BFS
    } else {
        &ASTAR
    }
}
