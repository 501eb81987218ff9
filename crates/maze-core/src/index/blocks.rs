use crate::{BitGrid, Direction, Error, Grid, Moves, Pos};

/// The open cells of `grid` as a block maze, and how many times its coordinates have been doubled.
///
/// A thin-wall maze gains a tile between each two cells, and a post between each four that is open
/// only if a diagonal may cross it. Routes keep their shape, and still turn only in real cells.
pub(super) fn as_blocks(grid: &Grid) -> Result<(BitGrid, u32), Error> {
    if !grid.is_thin() {
        return Ok((grid.open.clone(), 0));
    }
    let is_open = |tile: Pos| {
        let cell = Pos::new(tile.row / 2, tile.col / 2);
        match Direction::from_delta(tile.row as isize % 2, tile.col as isize % 2) {
            Some(way) => grid.step(cell, way, Moves::Eight).is_some(),
            None => grid.is_open(cell),
        }
    };
    Ok((BitGrid::from_fn(2 * grid.rows() - 1, 2 * grid.cols() - 1, is_open)?, 1))
}
