//! How many queries repay an index.
//!
//! Preparing and searching both take time in line with the size of the map, so the number depends
//! on the kind of map and hardly on its size. The figures are rough middles of measured ones.

use crate::{Grid, algorithms::shape::Shape};

/// Mazes, rooms, streets and game maps contract quickly, and leave almost no search.
const AMONG_WALLS: usize = 500;

/// Scattered obstacles take far longer to contract, and leave a core to search.
const AMONG_OBSTACLES: usize = 12_000;

/// The number of queries, or `None` if an index would be no faster.
pub(super) fn break_even(grid: &Grid) -> Option<usize> {
    let Shape { open, corners, .. } = Shape::of(grid);
    if grid.is_thin() {
        return Some(if 2 * corners > open { AMONG_WALLS } else { AMONG_OBSTACLES });
    }
    // A lone block has four corners, and a cell of a wall seldom has one.
    let is_scattered = corners > (grid.rows() * grid.cols()).saturating_sub(open);
    match is_scattered {
        false => Some(AMONG_WALLS),
        // Among few obstacles the open-ground estimate already leads straight to the goal.
        true => (5 * corners > open).then_some(AMONG_OBSTACLES),
    }
}
