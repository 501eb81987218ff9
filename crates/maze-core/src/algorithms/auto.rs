//! What `auto` chooses. The choice depends on the grid and the options alone.

use super::{Algorithm, astar::ASTAR, bfs::BFS, sweep};
use crate::{Grid, Options};

/// The fastest search that guarantees a shortest route.
pub(crate) fn fastest(grid: &Grid, options: &Options) -> &'static Algorithm {
    if sweep::SWEEP.check(grid, options).is_ok() && sweep::pays(grid) {
        return &sweep::SWEEP;
    }
    textbook(grid, options)
}

/// The plainest search that guarantees a shortest route.
pub(crate) fn textbook(grid: &Grid, options: &Options) -> &'static Algorithm {
    if BFS.is_shortest(options.moves) && BFS.check(grid, options).is_ok() { &BFS } else { &ASTAR }
}
